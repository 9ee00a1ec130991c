/* A quest, played in the window. */
#include "support/desktop.h"

enum { WON_COLOR = 0x8FDC8A };

TEST(a_quest_hands_over_its_material_rations_it_and_shows_success) {
    write_file("quest.yaml",
               BOARD "  quest: {task: Lay some slate, goals: [{count: slate, min: 20}],\n"
                     "    amounts: {slate: 30}, tools: [pour]}\n");
    xdotool("mousemove 0 0"); /* or the status line shows the board's colour too */
    Player *player = play("quest.yaml");
    find_board(player);
    await_color(WON_COLOR, false);
    drag(player, 1, 10, 20, 70, 20);
    await_words(player, "Quest complete: Lay some slate");
    await_color(WON_COLOR, true);
    assert_int_equal(count_of(snapshot(player), "slate"), 30);
    keys("ctrl+z");
    await_color(WON_COLOR, false);
    assert_int_equal(quit(player, 0), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(a_quest_hands_over_its_material_rations_it_and_shows_success),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}

/* The tools of the bodies and blast plugins, used with a real pointer. */
#include "support/desktop.h"
#include "support/whereabouts.h"

static void take_up(const char *tool) {
    keys("a");
    type_text(tool);
    keys("Return");
}

static void step(int ticks) {
    while (ticks--) keys("period");
}

TEST(a_plank_is_drawn_and_carried_and_drops_when_let_go) {
    Player *player = play_board("", "");
    take_up("body");
    drag(player, 1, 10, 40, 20, 40);
    assert_int_equal(probe_value(snapshot(player), "bodies.count"), 1);
    take_up("grab");
    point_at(player, 15, 40);
    xdotool("mousedown 1");
    point_at(player, 55, 12);
    step(20);
    xdotool("mouseup 1");
    Whereabouts held = whereabouts(snapshot(player), "chalk");
    assert_near(held.x, 55, 2);
    assert_near(held.y, 12, 2);
    step(8);
    assert_true(whereabouts(snapshot(player), "chalk").y > held.y + 8);
}

TEST(solids_are_dug_loosened_and_blasted) {
    Player *player = play_board("  steps: [fill: {material: wood, rect: [5, 20, 70, 4]}]\n", "");
    take_up("dig");
    drag(player, 1, 40, 5, 40, 40);
    assert_int_equal(count_of(snapshot(player), "wood"), (70 - 9) * 4);
    take_up("loosen");
    drag(player, 1, 10, 21, 10, 21);
    assert_int_equal(probe_value(snapshot(player), "bodies.count"), 1);
    take_up("blast");
    drag(player, 1, 60, 21, 60, 21);
    assert_int_equal(count_of(snapshot(player), "wood"), 31 * 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(a_plank_is_drawn_and_carried_and_drops_when_let_go),
        WINDOW_TEST(solids_are_dug_loosened_and_blasted),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}

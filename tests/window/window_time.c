/* Pausing, stepping, undoing, rewinding and recording, and doing so with no pointer. */
#include "support/desktop.h"

#include <inttypes.h>

#define FALLING_GRIT "  steps: [{fill: {material: grit, rect: [30, 0, 20, 5]}}]\n"

static uint64_t tick_of(SiltWorld *world) {
    return silt_state(world)->tick;
}

static uint64_t hash_without_a_window(int ticks) {
    SiltWorld *world = try_open((SiltWorldDesc){.scene = {.path = "board.yaml"}});
    assert_non_null(world);
    run_ticks(world, ticks);
    uint64_t hash = silt_hash(world);
    silt_close(world);
    return hash;
}

static void run_until_tick(Player *player, uint64_t tick) {
    keys("p");
    while (tick_of(snapshot(player)) < tick) continue;
    keys("p");
}

TEST(reduced_motion_opens_paused_and_steps_and_pauses_match_a_run_with_no_window) {
    Player *player = play_board(FALLING_GRIT, "");
    assert_int_equal(tick_of(snapshot(player)), 0);
    keys("n n period");
    SiltWorld *world = snapshot(player);
    assert_int_equal(tick_of(world), 3);
    assert_true(silt_hash(world) == hash_without_a_window(3));
    run_until_tick(player, 20);
    int paused_at = tick_of(snapshot(player));
    world = snapshot(player);
    assert_int_equal(tick_of(world), paused_at);
    assert_true(silt_hash(world) == hash_without_a_window(paused_at));
}

TEST(undo_and_redo_go_by_whole_strokes_and_bring_back_a_cleared_world) {
    Player *player = play_board(FALLING_GRIT, "");
    drag(player, 1, 10, 30, 70, 30);
    uint64_t drawn = silt_hash(snapshot(player));
    keys("ctrl+n");
    assert_int_equal(count_of(snapshot(player), "empty"), BOARD_WIDTH * BOARD_HEIGHT);
    keys("ctrl+z");
    assert_true(silt_hash(snapshot(player)) == drawn);
    keys("ctrl+z");
    assert_true(silt_hash(snapshot(player)) == hash_without_a_window(0));
    keys("ctrl+y");
    assert_true(silt_hash(snapshot(player)) == drawn);
    keys("n ctrl+r");
    assert_true(silt_hash(snapshot(player)) == hash_without_a_window(0));
}

TEST(rewinding_goes_back_to_the_same_state_and_plays_on_from_it) {
    Player *player = play_board(FALLING_GRIT, "");
    keys("n n n n n n comma comma comma comma");
    assert_true(silt_hash(snapshot(player)) == hash_without_a_window(2));
    keys("n");
    assert_true(silt_hash(snapshot(player)) == hash_without_a_window(3));
    xdotool("mousemove 600 675 mousedown 1 mousemove 100 675 mouseup 1");
    assert_int_equal(tick_of(snapshot(player)), 0);
}

TEST(a_recording_of_live_play_repeats_to_the_same_hash) {
    Player *player = play_board(FALLING_GRIT, "--record out/take.yaml --save out/end.silt");
    drag(player, 1, 10, 35, 70, 40);
    choose("grit");
    keys("b p");
    drag(player, 1, 10, 10, 70, 5);
    drag(player, 3, 40, 20, 40, 44);
    keys("ctrl+z shift+1");
    drag(player, 1, 20, 36, 30, 36);
    keys("p");
    run_until_tick(player, 30);
    assert_int_equal(quit(player, 0), 0);
    SiltWorld *end = try_open((SiltWorldDesc){.scene = {.path = "out/end.silt"}});
    assert_non_null(end);
    assert_true(count_of(end, "grit") > 100 && count_of(end, "chalk") > 500);
    char hash[32];
    snprintf(hash, sizeof hash, "%016" PRIx64, silt_hash(end));
    silt_close(end);
    assert_contains(shell_expect(0, SILT " run out/take.yaml --json").out, hash);
}

TEST(the_crosshair_moves_by_two_and_eight_cells_and_draws_with_space_or_enter) {
    Player *player = play_board("", "");
    keys("--repeat 8 bracketleft");
    keys("Right Down shift+Left space");
    SiltWorld *world = snapshot(player);
    assert_int_equal(count_of(world, "chalk"), 1);
    assert_true(cell_is(world, 40 + 2 - 8, 22 + 2, "chalk"));
    xdotool("keydown Return key shift+Up keyup Return");
    assert_int_equal(count_in(snapshot(player), "chalk", (SiltRect){34, 16, 1, 9}), 9);
    keys("shift+Right d Return Right Up Return");
    world = snapshot(player);
    assert_int_equal(count_in(world, "chalk", (SiltRect){42, 14, 3, 3}), 9);
    assert_int_equal(count_of(world, "chalk"), 18);
}

TEST(tab_and_the_arrows_reach_the_tools_and_their_options) {
    Player *player = play_board("", "");
    keys("Tab Left Return Tab Right Right t");
    await_words(player, "Tool: paint, with chalk, 11 cells");
    keys("Return");
    type_text("30");
    keys("Return Escape t");
    await_words(player, "30 cells");
}

TEST(a_guide_puts_its_parameter_at_hand_and_runs_again_with_it) {
    Player *player = play_board("  guide: Lower `motion.gravity`.\n" FALLING_GRIT, "");
    /* Past the tools, their two options, the tabs and "Reset the scene". */
    keys("n t Tab Tab Tab Tab Tab Tab Return");
    type_text("0,5");
    keys("Return shift+Tab Return");
    SiltWorld *world = snapshot(player);
    assert_int_equal(tick_of(world), 0);
    assert_near(silt_find_param(world, "motion.gravity")->value, 0.5, 0);
}

TEST(a_window_closes_by_itself_after_its_ticks_and_writes_the_picture_that_run_does) {
    write_file("board.yaml", BOARD FALLING_GRIT);
    shell_expect(0, SILT " play board.yaml --ticks 12 --png out/played.png");
    shell_expect(0, SILT " run board.yaml --ticks 12 --png out/run.png");
    shell_expect(0, "cmp out/played.png out/run.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(reduced_motion_opens_paused_and_steps_and_pauses_match_a_run_with_no_window),
        WINDOW_TEST(undo_and_redo_go_by_whole_strokes_and_bring_back_a_cleared_world),
        WINDOW_TEST(rewinding_goes_back_to_the_same_state_and_plays_on_from_it),
        WINDOW_TEST(a_recording_of_live_play_repeats_to_the_same_hash),
        WINDOW_TEST(the_crosshair_moves_by_two_and_eight_cells_and_draws_with_space_or_enter),
        WINDOW_TEST(tab_and_the_arrows_reach_the_tools_and_their_options),
        WINDOW_TEST(a_guide_puts_its_parameter_at_hand_and_runs_again_with_it),
        WINDOW_TEST(a_window_closes_by_itself_after_its_ticks_and_writes_the_picture_that_run_does),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}

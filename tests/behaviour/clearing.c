/* Ending a scene's steps with `clear`, through undo, rewind, saves, reloads and recordings. */
#include "support/keeping.h"

/* One cell of wall comes on every tick, and one of wood at tick 20. */
#define BUSY_STEPS                                                                                 \
    "scene:\n  size: [8, 8]\n  steps:\n"                                                           \
    "  - {every: 1, fill: {material: wall, rect: [0, 0, 1, 1]}}\n"                                 \
    "  - {at: 20, fill: {material: wood, rect: [2, 0, 1, 1]}}\n"

static SiltWorld *open_at_tick_5(const char *more_steps) {
    write_file("busy.yaml", "%s%s", BUSY_STEPS, more_steps);
    SiltWorld *world = open_path("busy.yaml");
    assert_true(silt_keep_history(world, 1 << 20));
    run_ticks(world, 5);
    return world;
}

static void assert_steps_go_on(SiltWorld *world, bool expected) {
    run_ticks(world, 30);
    assert_int_equal(count_of(world, "wall"), expected);
    assert_int_equal(count_of(world, "wood"), expected);
}

/* What is drawn later must survive in a recording, where it too is a step. */
static void draw_and_repeat(SiltWorld *world) {
    run_ticks(world, 2);
    command(world, "fill: {material: glass, rect: [4, 4, 1, 1]}");
    assert_steps_go_on(world, false);
    assert_int_equal(count_of(world, "glass"), 1);
    assert_recording_repeats(world);
}

TEST(a_plain_clear_ends_no_step) {
    SiltWorld *world = open_at_tick_5("  - {at: 3, clear: {}}\n");
    command(world, "clear");
    assert_steps_go_on(world, true);
    silt_close(world);
}

TEST(as_a_step_it_ends_only_those_listed_before_it) {
    SiltWorld *world = open_at_tick_5("  - {at: 3, clear: {steps: true}}\n"
                                      "  - {at: 9, fill: {material: iron, rect: [6, 6, 1, 1]}}\n");
    must_save(world, "half.silt");
    SiltWorld *loaded = open_path("half.silt");
    draw_and_repeat(world);
    draw_and_repeat(loaded);
    assert_int_equal(count_of(world, "iron"), 1);
    assert_int_equal(silt_hash(loaded), silt_hash(world));
    silt_close(loaded);
    silt_close(world);
}

TEST(undo_and_reset_bring_the_steps_back_and_redo_ends_them_again) {
    SiltWorld *world = open_at_tick_5("");
    silt_mark_undo(world);
    command(world, "clear: {steps: true}");
    assert_true(silt_undo(world) && silt_redo(world));
    draw_and_repeat(world);
    assert_true(silt_undo(world));
    assert_steps_go_on(world, true);
    assert_recording_repeats(world);
    command(world, "clear: {steps: true}");
    assert_true(silt_reset(world));
    assert_steps_go_on(world, true);
    silt_close(world);
}

TEST(rewind_passes_through_it_both_ways) {
    SiltWorld *world = open_at_tick_5("");
    command(world, "clear: {steps: true}");
    run_ticks(world, 100);
    assert_true(silt_seek(world, 2) && silt_seek(world, 30));
    assert_int_equal(count_of(world, "empty"), 8 * 8);
    assert_true(silt_seek(world, 2) && silt_seek(world, 100));
    assert_steps_go_on(world, false);
    assert_true(silt_seek(world, 4));
    assert_steps_go_on(world, true);
    silt_close(world);
}

TEST(the_steps_stay_ended_after_a_load_or_a_reload) {
    SiltWorld *world = open_at_tick_5("");
    command(world, "clear: {steps: true}");
    must_save(world, "cleared.silt");
    SiltWorld *others[] = {open_path("cleared.silt"), silt_reload(world, NULL)};
    for (size_t i = 0; i < 2; i++) {
        assert_non_null(others[i]);
        draw_and_repeat(others[i]);
        silt_close(others[i]);
    }
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_clear_ends_no_step),
        cmocka_unit_test(as_a_step_it_ends_only_those_listed_before_it),
        cmocka_unit_test(undo_and_reset_bring_the_steps_back_and_redo_ends_them_again),
        cmocka_unit_test(rewind_passes_through_it_both_ways),
        cmocka_unit_test(the_steps_stay_ended_after_a_load_or_a_reload),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

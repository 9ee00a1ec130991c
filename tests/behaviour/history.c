/* Undo, redo, rewind and reset bring back the whole state, and recordings follow them. */
#include <malloc.h>

#include "support/keeping.h"

enum { MIB = 1 << 20 };

static SiltWorld *open_busy(size_t budget) {
    SiltWorld *world = must_open((SiltWorldDesc){.scene = yaml_source(BUSY_SCENE),
                                                 .plugins = KEEPSAKE_PLUGIN,
                                                 .plugin_count = 1,
                                                 .threads = 1});
    assert_true(silt_keep_history(world, budget));
    return world;
}

TEST(undo_and_redo_restore_every_edit_with_clear_among_them) {
    const char *const edits[] = {"fill: {mix: {lava: 0.3}, circle: [20, 9, 6]}", "clear",
                                 "param: {name: heat.ambient, value: 300}",
                                 "fill: {material: water}"};
    uint64_t hashes[5];
    SiltWorld *world = open_busy(16 * MIB);
    assert_false(silt_undo(world) || silt_redo(world));
    for (int i = 0; i < 4; i++) {
        run_ticks(world, 45);
        hashes[i] = silt_hash(world);
        assert_true(silt_mark_undo(world));
        command(world, "%s", edits[i]);
    }
    hashes[4] = silt_hash(world);
    for (int i = 3; i >= 0; i--) {
        assert_true(silt_undo(world));
        assert_int_equal(silt_hash(world), hashes[i]);
    }
    assert_false(silt_undo(world));
    assert_recording_repeats(world);
    for (int i = 1; i <= 4; i++) {
        assert_true(silt_redo(world));
        assert_int_equal(silt_hash(world), hashes[i]);
    }
    assert_false(silt_redo(world));
    assert_recording_repeats(world);
    silt_close(world);
}

TEST(a_new_edit_ends_redo_and_undo_leaves_the_look_alone) {
    SiltWorld *world = open_busy(16 * MIB);
    silt_mark_undo(world);
    command(world, "clear");
    command(world, "param: {name: picture.bloom, value: 0.25}");
    assert_true(silt_undo(world));
    assert_true(silt_find_param(world, "picture.bloom")->value == 0.25);
    silt_mark_undo(world);
    assert_false(silt_redo(world));
    silt_close(world);
}

TEST(rewind_reaches_any_tick_and_playing_on_gives_up_the_old_future) {
    enum { TICKS = 300 };
    uint64_t hashes[TICKS + 1], first, last;
    SiltWorld *world = open_busy(16 * MIB);
    for (int tick = 0; tick <= TICKS; tick++) {
        if (tick) silt_tick(world);
        if (tick % 100 == 20) silt_mark_undo(world);
        if (tick % 20 < 3) command(world, "fill: {mix: {oil: 0.5}, circle: [%d, 4, 3]}", tick / 4);
        hashes[tick] = silt_hash(world);
    }
    const int stops[] = {299, 0, 61, 60, 120, 121, 135, TICKS, 1, 220, 140};
    for (size_t i = 0; i < sizeof stops / sizeof *stops; i++) {
        assert_true(silt_seek(world, stops[i]));
        assert_int_equal(silt_hash(world), hashes[stops[i]]);
        command(world, "param: {name: picture.grain, value: %zu}", i % 3);
        silt_history_span(world, &first, &last);
        assert_true(first == 0 && last == TICKS);
    }
    assert_recording_repeats(world);
    assert_false(silt_seek(world, TICKS + 1));
    run_ticks(world, 25);
    silt_history_span(world, &first, &last);
    assert_int_equal(last, 165);
    assert_int_not_equal(silt_hash(world), hashes[165]);
    assert_recording_repeats(world);
    assert_true(silt_seek(world, 100));
    assert_int_equal(silt_hash(world), hashes[100]);
    silt_close(world);
}

static size_t heap_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

TEST(a_small_budget_still_covers_the_last_minute_and_is_kept_to) {
    enum { TICKS = 9000, MINUTE = 3600, BUDGET = MIB / 2 };
    SiltWorld *world = open_busy(BUDGET);
    uint64_t then = 0, first, last;
    for (int tick = 1; tick <= TICKS; tick++) {
        silt_tick(world);
        if (tick % 100 == 0) silt_mark_undo(world);
        if (tick % 500 == 0) command(world, "fill: {mix: {empty: 0.5, lava: 0.01}}");
        if (tick == TICKS - MINUTE) then = silt_hash(world);
    }
    uint64_t now = silt_hash(world);
    assert_true(silt_keep_history(world, BUDGET));
    silt_history_span(world, &first, &last);
    assert_true(first > 0 && first <= TICKS - MINUTE && last == TICKS);
    assert_true(silt_seek(world, TICKS - MINUTE));
    assert_int_equal(silt_hash(world), then);
    assert_true(silt_seek(world, TICKS));
    assert_int_equal(silt_hash(world), now);
    assert_true(silt_undo(world) && silt_undo(world));
    assert_int_equal(silt_state(world)->tick, TICKS - 100);
    assert_true(silt_keep_history(world, BUDGET));
    size_t before = heap_in_use();
    assert_true(silt_keep_history(world, 0));
    assert_true(before - heap_in_use() <= BUDGET);
    silt_close(world);
}

TEST(a_budget_too_small_for_one_snapshot_keeps_nothing) {
    SiltWorld *world = open_busy(100);
    silt_mark_undo(world);
    run_ticks(world, 70);
    assert_false(silt_undo(world));
    uint64_t first, last;
    silt_history_span(world, &first, &last);
    assert_true(first == 70 && last == 70);
    assert_recording_repeats(world);
    silt_close(world);
}

TEST(reset_restores_the_scene_and_can_be_undone) {
    SiltWorld *world = open_busy(16 * MIB);
    uint64_t opening = silt_hash(world), first, last;
    run_ticks(world, 40);
    uint64_t untouched = silt_hash(world);
    command(world, "param: {name: substeps, value: 2}");
    run_ticks(world, 100);
    uint64_t later = silt_hash(world);
    assert_true(silt_reset(world));
    assert_int_equal(silt_hash(world), opening);
    run_ticks(world, 40);
    assert_int_equal(silt_hash(world), untouched);
    assert_recording_repeats(world);
    assert_true(silt_undo(world));
    assert_int_equal(silt_hash(world), later);
    silt_history_span(world, &first, &last);
    assert_true(first == 0 && last == 140);
    must_save(world, "later.silt");
    silt_close(world);
    world = must_open(
        (SiltWorldDesc){.scene.path = "later.silt", .plugins = KEEPSAKE_PLUGIN, .plugin_count = 1});
    run_ticks(world, 9);
    assert_true(silt_reset(world));
    assert_int_equal(silt_hash(world), later);
    silt_close(world);
}

TEST(any_mixture_of_moves_leaves_a_world_that_its_recording_repeats) {
    SiltWorld *world = open_busy(MIB);
    uint32_t random = 1;
    for (int move = 1; move <= 240; move++) {
        uint64_t first, last;
        random = random * 1664525 + 1013904223;
        int choice = (int)(random >> 16) % 16, amount = (int)(random >> 8) % 90;
        silt_history_span(world, &first, &last);
        if (choice < 4) run_ticks(world, amount);
        else if (choice < 7) assert_true(silt_mark_undo(world));
        else if (choice < 10)
            command(world, "fill: {mix: {water: 0.4}, circle: [%d, 9, 4]}", amount);
        else if (choice < 12) silt_undo(world);
        else if (choice < 13) silt_redo(world);
        else if (choice < 15) assert_true(silt_seek(world, first + (last - first) * amount / 89));
        else if (amount < 30) assert_true(silt_reset(world));
        else {
            SiltWorld *fresh = silt_reload(world, NULL);
            assert_non_null(fresh);
            silt_close(world);
            world = fresh;
        }
        if (move % 12 == 0) assert_recording_repeats(world);
    }
    silt_close(world);
}

int main(void) {
    allowance_set(1.5);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_and_redo_restore_every_edit_with_clear_among_them),
        cmocka_unit_test(a_new_edit_ends_redo_and_undo_leaves_the_look_alone),
        cmocka_unit_test(rewind_reaches_any_tick_and_playing_on_gives_up_the_old_future),
        cmocka_unit_test(a_small_budget_still_covers_the_last_minute_and_is_kept_to),
        cmocka_unit_test(a_budget_too_small_for_one_snapshot_keeps_nothing),
        cmocka_unit_test(reset_restores_the_scene_and_can_be_undone),
        cmocka_unit_test(any_mixture_of_moves_leaves_a_world_that_its_recording_repeats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

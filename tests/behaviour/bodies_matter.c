/* A body's cells are still matter; walls hold; and bodies are kept whole in saves and history. */
#include "silt/game.h"
#include "support/keeping.h"
#include "support/sameness.h"
#include "support/whereabouts.h"

#define MATERIALS                                                                                  \
    "materials: {block: {density: 2000}, light: {density: 300}, heavy: {density: 20000}}\n"
#define SCENE(size) MATERIALS "scene:\n  systems: [motion, bodies]\n  size: [" size "]\n"

/* Tumbling, stacking, floating, burning, breaking, coming loose and being held. */
static const char YARD[] =
    "scene:\n  size: [150, 90]\n  boundary: open_top\n  params: {bodies.loose: true}\n  steps:\n"
    "  - fill: {material: stone, polygon: [0, 50, 50, 74, 74, 74, 74, 60, 77, 60, 77, 90, 0, 90]}\n"
    "  - fill: {material: water, rect: [77, 64, 73, 26]}\n"
    "  - fill: {material: sand, rect: [56, 64, 18, 10]}\n"
    "  - fill: {material: brick, rect: [20, 20, 3, 42]}\n"
    "  - {every: 15, until: 90, body: {material: brick, circle: [34, 12, 5], spin: 9}}\n"
    "  - {every: 20, until: 90, body: {material: wood, rect: [90, 8, 30, 6], velocity: [1, 2], "
    "spin: -4}}\n"
    "  - {at: 25, warm: {by: 600, rect: [95, 0, 12, 60]}}\n"
    "  - {at: 38, grab: {from: [34, 62], to: [100, 20], ticks: 50}}\n"
    "  - {at: 45, blast: {center: [24, 54], radius: 9, strength: 15}}\n";

enum { TRIALS = 6 };

static int bodies_in(SiltWorld *world) {
    return (int)probe_value(world, "bodies.count");
}

TEST(cells_carry_their_heat_and_fire_as_the_body_turns) {
    SiltWorld *world = open_yaml(
        SCENE("48, 48") "  params: {motion.gravity: 0}\n"
                        "  steps: [body: {material: block, rect: [14, 22, 21, 5], spin: 9},"
                        "          set: {field: temperature, value: 500, rect: [30, 22, 5, 5]}]");
    command(world, "set: {field: burning, value: 77, rect: [30, 22, 5, 5]}");
    run_ticks(world, 10);
    assert_near(value_at(world, "burning", 24, 32), 77, 0);
    assert_near(value_at(world, "burning", 32, 24), 0, 0);
    assert_near(value_at(world, "temperature", 24, 32), 500, 0);
    assert_near(value_at(world, "temperature", 24, 16), 20, 0);
    assert_near(value_at(world, "temperature", 32, 24), 20, 0);
    silt_close(world);
}

TEST(bodies_burn_melt_and_dissolve_away) {
    static const char *const fates[][2] = {{"wood", "warm: {by: 500, rect: [12, 26, 8, 6]}"},
                                           {"wax", "warm: {by: 300, rect: [12, 26, 8, 6]}"},
                                           {"limestone", "fill: {material: acid, over: empty}"}};
    for (int i = 0; i < 3; i++) {
        SiltWorld *world = open_yaml(
            "scene: {size: [32, 32], steps: [body: {material: %s, rect: [12, 28, 8, 4]}]}",
            fates[i][0]);
        run_ticks(world, 50);
        command(world, "%s", fates[i][1]);
        for (int tick = 0; tick < 2000 && bodies_in(world); tick++) silt_tick(world);
        assert_int_equal(bodies_in(world), 0);
        assert_int_equal(count_of(world, fates[i][0]), 0);
        silt_close(world);
    }
}

TEST(the_outline_follows_what_is_left) {
    SiltWorld *world =
        open_yaml(SCENE("48, 48") "  steps: [fill: {material: wall, rect: [22, 40, 4, 8]},"
                                  "  body: {material: block, rect: [12, 26, 24, 14]}]");
    run_ticks(world, 60);
    command(world, "fill: {material: empty, rect: [20, 32, 8, 8]}");
    run_ticks(world, 60);
    Whereabouts arch = whereabouts(world, "block");
    assert_int_equal(arch.top, 34);
    assert_int_equal(arch.count, 24 * 14 - 64);
    assert_int_equal(bodies_in(world), 1);
    silt_close(world);
}

TEST(a_body_that_is_cut_through_becomes_two) {
    SiltWorld *world =
        open_yaml(SCENE("64, 64") "  steps: [fill: {material: wall, rect: [0, 30, 26, 34]},"
                                  "  body: {material: block, rect: [2, 26, 40, 4]}]");
    run_ticks(world, 60);
    command(world, "fill: {material: empty, rect: [28, 26, 1, 3]}");
    run_ticks(world, 20);
    assert_int_equal(bodies_in(world), 1);
    command(world, "fill: {material: empty, rect: [28, 29, 1, 1]}");
    run_ticks(world, 40);
    assert_int_equal(bodies_in(world), 2);
    assert_int_equal(count_in(world, "block", (SiltRect){2, 26, 26, 4}), 26 * 4);
    assert_int_equal(count_in(world, "block", (SiltRect){26, 60, 38, 4}), 13 * 4);
    silt_close(world);
}

TEST(what_is_cut_from_its_support_falls_only_in_a_loose_world) {
    for (int loose = 0; loose < 2; loose++) {
        SiltWorld *world =
            open_yaml(SCENE("150, 64") "  params: {bodies.loose: %s}\n  steps:\n"
                                       "  - fill: {material: light, rect: [60, 10, 4, 54]}\n"
                                       "  - fill: {material: block, rect: [64, 10, 30, 4]}\n"
                                       "  - fill: {material: wall, rect: [20, 10, 2, 2]}\n"
                                       "  - fill: {material: heavy, rect: [20, 12, 2, 9]}\n",
                      loose ? "true" : "false");
        run_ticks(world, 20);
        assert_int_equal(bodies_in(world), 0);
        command(world, "fill: {material: empty, rect: [64, 10, 2, 4]}");
        run_ticks(world, 60);
        assert_int_equal(bodies_in(world), loose);
        assert_int_equal(whereabouts(world, "block").top, loose ? 60 : 10);
        assert_int_equal(whereabouts(world, "heavy").top, 12);
        command(world, "param: {name: bodies.loose, value: true}");
        run_ticks(world, 60);
        assert_int_equal(whereabouts(world, "block").top, 60);
        silt_close(world);
    }
}

TEST(a_body_leaves_by_an_open_edge) {
    SiltWorld *world = open_yaml(
        SCENE("40, 40") "  boundary: open\n"
                        "  steps: [body: {material: block, circle: [20, 20, 6], spin: 5}]");
    run_ticks(world, 30);
    assert_int_equal(count_of(world, "block"), 0);
    assert_int_equal(bodies_in(world), 0);
    silt_close(world);
}

TEST(a_fish_does_not_stop_an_anchor) {
    SiltWorld *world =
        open_yaml(SCENE("24, 40") "  steps: [fill: {material: water, rect: [0, 10, 24, 30]},"
                                  "  fill: {material: fish, rect: [6, 20, 12, 1]},"
                                  "  body: {material: heavy, rect: [9, 2, 6, 6]}]");
    run_ticks(world, 60);
    assert_int_equal(whereabouts(world, "heavy").bottom, 39);
    assert_int_equal(count_of(world, "fish"), 12);
    silt_close(world);
}

static int random_below(uint64_t *seed, int limit) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((*seed >> 33) % (uint64_t)limit);
}

static void hurl_something(SiltWorld *world, uint64_t *seed) {
    static const char *const kinds[] = {"block", "light", "heavy"};
    int x = 30 + random_below(seed, 14), y = 26 + random_below(seed, 14);
    int width = 1 + random_below(seed, 9), height = 1 + random_below(seed, 9);
    int vx = random_below(seed, 17) - 8, vy = random_below(seed, 17) - 8,
        spin = random_below(seed, 61) - 30;
    SiltRect rect = {x, y, width, height};
    if (count_in(world, "empty", rect) == width * height)
        command(world, "body: {material: %s, rect: [%d, %d, %d, %d], velocity: [%d, %d], spin: %d}",
                kinds[random_below(seed, 3)], x, y, width, height, vx, vy, spin);
    else
        command(world, "grab: {from: [%d, %d], to: [%d, %d], ticks: 9}", x, y + 14, x + 9 * vx,
                y + 9 * vy);
}

/* The walls are a diamond, a single cell thick, and touch only at their corners. */
TEST(nothing_is_lost_and_nothing_passes_a_thin_wall) {
    for (uint64_t trial = 1; trial <= TRIALS; trial++) {
        SiltWorld *world = open_yaml(
            SCENE("81, 81") "  steps:\n"
                            "  - fill: {material: wall, line: [40, 2, 78, 40]}\n  - fill: "
                            "{material: wall, line: [78, 40, 40, 78]}\n"
                            "  - fill: {material: wall, line: [40, 78, 2, 40]}\n  - fill: "
                            "{material: wall, line: [2, 40, 40, 2]}\n"
                            "  - fill: {mix: {water: 0.4, sand: 0.2}, rect: [26, 44, 28, 18]}\n");
        long water = count_of(world, "water"), sand = count_of(world, "sand"),
             wall = count_of(world, "wall");
        uint64_t seed = trial;
        for (int round = 0; round < 60; round++) {
            hurl_something(world, &seed);
            long empty = count_of(world, "empty");
            run_ticks(world, 4);
            assert_int_equal(count_of(world, "empty"), empty);
        }
        assert_int_equal(count_of(world, "water"), water);
        assert_int_equal(count_of(world, "sand"), sand);
        assert_int_equal(count_of(world, "wall"), wall);
        for (int y = 0; y < 81; y++)
            for (int x = 0; x < 81; x++) {
                int out = abs(x - 40) + abs(y - 40) - 38;
                if (out >= 0 && !cell_is(world, x, y, out ? "empty" : "wall"))
                    fail_msg("in trial %d, something got to (%d, %d)", (int)trial, x, y);
            }
        assert_string_equal(reported(), "");
        silt_close(world);
    }
}

TEST(a_sealed_bottle_keeps_what_is_in_it_as_it_tumbles_through_water) {
    SiltWorld *world = open_yaml(
        SCENE("90, 120") "  steps: [fill: {material: water, rect: [0, 60, 90, 60]},"
                         "  fill: {material: block, rect: [30, 6, 26, 20]},"
                         "  fill: {material: empty, rect: [33, 9, 20, 14]},"
                         "  fill: {material: oil, rect: [33, 16, 20, 7]}, body: {spin: 4}]");
    run_ticks(world, 300);
    Whereabouts bottle = whereabouts(world, "block"), oil = whereabouts(world, "oil");
    assert_int_equal(bottle.bottom, 119);
    assert_true(oil.top > bottle.top);
    SiltRect inside = {bottle.left + 3, bottle.top + 3, bottle.right - bottle.left - 5,
                       bottle.bottom - bottle.top - 5};
    assert_int_equal(count_in(world, "oil", inside), 140);
    assert_int_equal(count_in(world, "empty", inside), 140);
    silt_close(world);
}

/* ---- State ---- */

TEST(in_a_jam_no_cell_is_sent_across_the_world_and_it_can_be_restored) {
    SiltWorld *world = open_yaml(
        "materials: {grit: {density: 6}}\n"
        "scene: {size: [90, 40], systems: [bodies], params: {bodies.loose: true}, steps: [\n"
        "  fill: {mix: {grit: 0.5}, rect: [1, 1, 88, 38]},\n"
        "  {at: 9, every: 6, fill: {material: wall, over: empty, share: 0.6}},\n"
        "  {every: 2, shove: {center: [45, 20], radius: 90, strength: 900}}]}");
    assert_true(silt_keep_history(world, 1 << 24));
    for (int tick = 0; tick < 36; tick++) {
        silt_tick(world);
        SiltBody body;
        for (uint32_t handle = 0; (handle = silt_next_body(world, handle));) {
            assert_true(silt_read_body(world, handle, &body));
            assert_between(body.box.width, 1, 2 * body.cells + 45.0);
        }
        assert_true(silt_mark_undo(world) && silt_undo(world));
    }
    silt_close(world);
}

TEST(bodies_give_one_result) {
    assert_one_result(YARD, 150);
}

TEST(bodies_survive_undo_rewind_and_replay) {
    SiltWorld *world = open_yaml("%s", YARD);
    assert_true(silt_keep_history(world, 1 << 24));
    run_ticks(world, 70);
    uint64_t midway = silt_hash(world);
    run_ticks(world, 40);
    uint64_t later = silt_hash(world);
    assert_true(silt_seek(world, 70));
    assert_int_equal(silt_hash(world), midway);
    assert_true(silt_mark_undo(world));
    command(world, "shove: {center: [60, 50], radius: 60}");
    run_ticks(world, 5);
    assert_true(silt_undo(world));
    assert_int_equal(silt_hash(world), midway);
    run_ticks(world, 40);
    assert_int_equal(silt_hash(world), later);
    command(world, "throw: {at: [100, 62], velocity: [-2, -5]}");
    run_ticks(world, 10);
    assert_recording_repeats(world);
    command(world, "clear: {}");
    assert_int_equal(bodies_in(world), 0);
    silt_close(world);
}

TEST(a_sleeping_body_wakes_after_a_load_as_it_would_have) {
    assert_one_result(SCENE("64, 48") "  steps: [fill: {material: wall, rect: [10, 30, 30, 2]},"
                                      "  body: {material: block, rect: [14, 20, 9, 9]}, {at: 90, "
                                      "fill: {material: empty, over: wall}},"
                                      "  {at: 170, param: {name: motion.gravity, value: 2}}]",
                      240);
}

TEST(what_cannot_be_a_body_is_refused_and_changes_nothing) {
    assert_contains(refusal("scene: {steps: [body: {material: water, rect: [0, 0, 4, 4]}]}"),
                    "\"water\" moves by itself");
    assert_contains(refusal("scene: {steps: [{at: 50, body: {material: sand}}]}"),
                    "static material");
    SiltWorld *world = open_yaml(SCENE("300, 300"));
    uint64_t before = silt_hash(world);
    assert_false(silt_command(world, "body: {material: block}"));
    assert_contains(reported(), "65536 cells");
    assert_int_equal(silt_hash(world), before);
    silt_close(world);
}

TEST(a_loose_piece_too_long_to_be_a_body_is_reported) {
    SiltWorld *world = open_yaml("scene: {size: [1100, 16], params: {bodies.loose: true},"
                                 " steps: [fill: {material: stone, rect: [5, 4, 1025, 1]}]}");
    run_ticks(world, 30);
    assert_int_equal(count_in(world, "stone", (SiltRect){5, 4, 1025, 1}), 1025);
    assert_contains(reported(), "the loose piece at (5, 4) is past the limit");
    silt_close(world);
}

TEST(past_the_limit_of_bodies_the_rest_stay_static) {
    SiltWorld *world = open_yaml(SCENE("140, 140") "  steps: [fill: {material: block}]");
    for (int i = 1; i < 140; i += 2) {
        command(world, "fill: {material: empty, rect: [%d, 0, 1, 140]}", i);
        command(world, "fill: {material: empty, rect: [0, %d, 140, 1]}", i);
    }
    command(world, "body: {}");
    assert_int_equal(bodies_in(world), 4095);
    assert_contains(reported(), "further pieces stay where they are");
    assert_false(silt_command(world, "body: {}"));
    assert_contains(reported(), "limit of 4095 bodies");
    run_ticks(world, 3);
    assert_int_equal(count_of(world, "block"), 70 * 70);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_carry_their_heat_and_fire_as_the_body_turns),
        cmocka_unit_test(bodies_burn_melt_and_dissolve_away),
        cmocka_unit_test(the_outline_follows_what_is_left),
        cmocka_unit_test(a_body_that_is_cut_through_becomes_two),
        cmocka_unit_test(what_is_cut_from_its_support_falls_only_in_a_loose_world),
        cmocka_unit_test(a_body_leaves_by_an_open_edge),
        cmocka_unit_test(a_fish_does_not_stop_an_anchor),
        cmocka_unit_test(nothing_is_lost_and_nothing_passes_a_thin_wall),
        cmocka_unit_test(a_sealed_bottle_keeps_what_is_in_it_as_it_tumbles_through_water),
        cmocka_unit_test(in_a_jam_no_cell_is_sent_across_the_world_and_it_can_be_restored),
        cmocka_unit_test(bodies_give_one_result),
        cmocka_unit_test(bodies_survive_undo_rewind_and_replay),
        cmocka_unit_test(a_sleeping_body_wakes_after_a_load_as_it_would_have),
        cmocka_unit_test(what_cannot_be_a_body_is_refused_and_changes_nothing),
        cmocka_unit_test(a_loose_piece_too_long_to_be_a_body_is_reported),
        cmocka_unit_test(past_the_limit_of_bodies_the_rest_stay_static),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Joints against the laws of mechanics, and in saves and history. Gravity is 0.4. */
#include "silt/region.h"
#include "support/keeping.h"
#include "support/sameness.h"
#include "support/whereabouts.h"

#define SCENE(size)                                                                                \
    "materials: {block: {density: 1000}, other: {density: 1000}}\n"                                \
    "scene:\n  systems: [motion, bodies]\n  size: [" size "]\n"
#define WEIGHTLESS "  params: {motion.gravity: 0}\n"

static const double gravity = 0.4;

static int joints_in(SiltWorld *world) {
    return (int)probe_value(world, "bodies.joints");
}

/* The mean time between the block's crossings of a line, one way. */
static double period_about(SiltWorld *world, bool upright, double line, int swings) {
    double last = 0, first = 0;
    for (int tick = 0, crossed = 0; tick < 2000; tick++, silt_tick(world)) {
        Whereabouts block = whereabouts(world, "block");
        double now = (upright ? block.y : block.x) - line;
        if (last < 0 && now >= 0) {
            double time = tick - now / (now - last);
            if (!crossed) first = time;
            if (crossed++ == swings) return (time - first) / swings;
        }
        last = now;
    }
    return 0;
}

TEST(a_rod_hung_by_its_end_swings_with_the_period_of_a_compound_pendulum) {
    for (int length = 30; length <= 90; length += 60) {
        SiltWorld *world = open_yaml(
            SCENE("81, 110") "  steps: [body: {material: block, rect: [39, 5, 3, %d]},"
                             "  joint: {kind: hinge, at: [40, 5]}, throw: {at: [40, 9], velocity: "
                             "[0.7, 0]}]",
            length);
        double period = 2 * M_PI * sqrt(2 * length / (3 * gravity));
        assert_near(period_about(world, false, 40, 5), period, 0.03 * period);
        silt_close(world);
    }
}

TEST(a_rope_lets_a_body_fall_by_its_slack_and_then_swing) {
    SiltWorld *world =
        open_yaml(SCENE("81, 80") "  steps: [body: {material: block, rect: [38, 18, 5, 5]},"
                                  "  joint: {kind: rope, at: [40, 20], to: [40, 5], length: 50}]");
    run_ticks(world, 10);
    assert_near(whereabouts(world, "block").y, 20 + gravity * 10 * 10 / 2, 1);
    run_ticks(world, 30);
    assert_near(whereabouts(world, "block").y, 55, 0.5);
    command(world, "throw: {at: [40, 55], velocity: [1, 0]}");
    double period = 2 * M_PI * sqrt(50 / gravity);
    assert_near(period_about(world, false, 40, 3), period, 0.03 * period);
    silt_close(world);
}

TEST(a_spring_obeys_hookes_law_and_comes_to_rest) {
    SiltWorld *world = open_yaml(
        SCENE("41, 80") "  steps: [body: {material: block, rect: [16, 26, 9, 9]},"
                        "  joint: {kind: spring, at: [20, 30], to: [20, 5], stiffness: 8.1}]");
    /* 81 cells of water's density sag by 10, which gives the period of a pendulum that long. */
    double period = 2 * M_PI * sqrt(10 / gravity);
    assert_near(period_about(world, true, 40, 3), period, 0.03 * period);
    run_ticks(world, 700);
    assert_near(whereabouts(world, "block").y, 40, 0.6);
    assert_int_equal(probe_value(world, "bodies.awake"), 0);
    silt_close(world);
}

TEST(a_slider_falls_as_on_a_smooth_slope_and_does_not_turn) {
    SiltWorld *world =
        open_yaml(SCENE("100, 80") "  steps: [body: {material: block, rect: [8, 8, 11, 5]},"
                                   "  joint: {kind: slider, at: [10, 10], to: [50, 40]}]");
    run_ticks(world, 20);
    Whereabouts block = whereabouts(world, "block");
    double way = gravity * 0.6 * 20 * 20 / 2;
    assert_near(block.x, 13 + 0.8 * way, 1);
    assert_near(block.y, 10 + 0.6 * way, 1);
    assert_int_equal(block.bottom - block.top, 4);
    silt_close(world);
}

TEST(motors_keep_their_speed_against_gravity) {
    SiltWorld *world = open_yaml(
        SCENE("120, 80") "  steps: [body: {material: block, rect: [40, 39, 21, 3]},"
                         "  joint: {kind: hinge, at: [40, 40], motor: 3},"
                         "  body: {material: other, rect: [98, 68, 5, 5]},"
                         "  joint: {kind: slider, at: [100, 70], to: [100, 9], motor: 0.3}]");
    run_ticks(world, 150);
    assert_near(whereabouts(world, "block").x, 40, 1);
    assert_near(whereabouts(world, "block").y, 50, 1);
    assert_near(whereabouts(world, "other").y, 70 - 45, 1);
    silt_close(world);
}

TEST(welded_bodies_move_as_one) {
    SiltWorld *world =
        open_yaml(SCENE("120, 40") WEIGHTLESS
                  "  steps: [body: {material: block, rect: [4, 16, 9, 9]},"
                  "  body: {material: other, rect: [20, 16, 9, 9], velocity: [2, 0]},"
                  "  joint: {kind: weld, at: [12, 17], to: [20, 20]}]");
    run_ticks(world, 50);
    assert_near(whereabouts(world, "block").x, 8 + 50, 1);
    assert_near(whereabouts(world, "other").x, 24 + 50, 1);
    assert_near(whereabouts(world, "other").y, 20, 0.5);
    silt_close(world);
}

TEST(a_joint_breaks_only_under_more_than_its_strength) {
    for (int strength = 90; strength <= 110; strength += 20) {
        SiltWorld *world = open_yaml(
            SCENE("40, 60") "  steps: [body: {material: block, rect: [15, 20, 10, 10]},"
                            "  joint: {kind: rope, at: [20, 20], to: [20, 5], strength: %d}]",
            strength);
        run_ticks(world, 80);
        assert_int_equal(joints_in(world), strength > 100);
        assert_int_equal(whereabouts(world, "block").bottom == 59, strength < 100);
        silt_close(world);
    }
}

TEST(a_joint_goes_with_the_cell_at_either_end_and_stays_with_the_part_that_has_it) {
    static const char *const fates[] = {"fill: {material: empty, rect: [20, 20, 1, 1]}",
                                        "fill: {material: empty, rect: [20, 5, 1, 1]}",
                                        "unjoin: {circle: [20, 5, 2]}",
                                        "fill: {material: empty, rect: [0, 23, 40, 1]}"};
    for (int i = 0; i < 4; i++) {
        SiltWorld *world =
            open_yaml(SCENE("40, 60") "  steps: [fill: {material: other, rect: [0, 4, 40, 2]},"
                                      "  body: {material: block, rect: [16, 20, 9, 12]},"
                                      "  joint: {kind: rope, at: [20, 20], to: [20, 5]}]");
        run_ticks(world, 60);
        assert_int_equal(silt_awake_tiles(world), 0);
        command(world, "%s", fates[i]);
        run_ticks(world, 60);
        assert_int_equal(joints_in(world), i == 3);
        assert_int_equal(whereabouts(world, "block").top, i == 3 ? 20 : 48);
        assert_int_equal(whereabouts(world, "block").bottom, 59);
        silt_close(world);
    }
}

static const char WORKS[] = "scene:\n  size: [130, 80]\n  steps:\n"
                            "  - body: {material: wood, rect: [10, 60, 34, 4]}\n"
                            "  - body: {material: rubber, circle: [13, 70, 5]}\n"
                            "  - body: {material: rubber, circle: [40, 70, 5]}\n"
                            "  - joint: {kind: hinge, at: [13, 70], to: [13, 62], motor: 6}\n"
                            "  - joint: {kind: hinge, at: [40, 70], to: [40, 62]}\n"
                            "  - body: {material: wood, rect: [60, 10, 20, 4]}\n"
                            "  - body: {material: iron, rect: [90, 10, 6, 6]}\n"
                            "  - body: {material: iron, rect: [110, 30, 6, 6]}\n"
                            "  - joint: {kind: rope, at: [61, 11], to: [50, 2]}\n"
                            "  - joint: {kind: spring, at: [78, 11], to: [91, 11]}\n"
                            "  - joint: {kind: slider, at: [112, 32], to: [100, 40]}\n"
                            "  - {at: 40, warm: {by: 900, rect: [30, 0, 50, 50]}}\n";

TEST(joints_give_one_result_and_survive_undo_and_replay) {
    assert_one_result(WORKS, 90);
    SiltWorld *world = open_yaml("%s", WORKS);
    assert_true(silt_keep_history(world, 1 << 24));
    run_ticks(world, 30);
    uint64_t before = silt_hash(world);
    assert_true(silt_mark_undo(world));
    command(world, "unjoin: {}");
    assert_int_equal(joints_in(world), 0);
    run_ticks(world, 5);
    assert_true(silt_undo(world));
    assert_int_equal(joints_in(world), 5);
    assert_int_equal(silt_hash(world), before);
    run_ticks(world, 10);
    assert_recording_repeats(world);
    silt_close(world);
}

TEST(a_copy_of_a_machine_works_however_it_is_turned) {
    for (int way = 0; way < 8; way++) {
        SiltWorld *world = open_yaml(SCENE("81, 81") WEIGHTLESS
                                     "  steps: [body: {material: block, rect: [40, 39, 11, 3]},"
                                     "  body: {material: other, rect: [60, 38, 5, 5]},"
                                     "  joint: {kind: hinge, at: [40, 40], motor: 3},"
                                     "  joint: {kind: weld, at: [50, 40], to: [60, 40]}]");
        run_ticks(world, 10);
        SiltRegion *region = silt_copy(world, (SiltRect){0, 0, 81, 81});
        assert_true(silt_paste(world, region, &(SiltPaste){.mirror = way / 4, .turns = way % 4}));
        silt_region_free(region);
        assert_int_equal(joints_in(world), 2);
        run_ticks(world, 10);
        double angle = ((way / 4 ? 120 : 60) + 90 * (way % 4)) * M_PI / 180;
        assert_near(whereabouts(world, "other").x, 40 + 22 * cos(angle), 1);
        assert_near(whereabouts(world, "other").y, 40 + 22 * sin(angle), 1);
        silt_close(world);
    }
}

TEST(a_bad_joint_is_refused_and_changes_nothing) {
    static const char *const mistakes[][2] = {
        {"kind: hinge, at: [30, 30]", "there is none at (30, 30)"},
        {"kind: weld, at: [5, 5], to: [7, 7]", "to itself"},
        {"kind: hinge, at: [5, 5], motor: 1000", "at most 28 degrees a tick"},
        {"kind: slider, at: [5, 5], motor: -9", "at most 8 cells a tick"},
        {"kind: rope, at: [5, 5], motor: 1", "a rope takes no \"motor\""},
        {"kind: hinge, at: [5, 5], length: 4", "a hinge takes no \"length\""},
        {"kind: glue, at: [5, 5]", "glue"}};
    SiltWorld *world =
        open_yaml(SCENE("40, 40") "  steps: [body: {material: block, rect: [4, 4, 6, 6]}]");
    uint64_t before = silt_hash(world);
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++) {
        char step[80];
        snprintf(step, sizeof step, "joint: {%s}", mistakes[i][0]);
        assert_false(silt_command(world, step));
        assert_contains(reported(), mistakes[i][1]);
        assert_int_equal(silt_hash(world), before);
    }
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rod_hung_by_its_end_swings_with_the_period_of_a_compound_pendulum),
        cmocka_unit_test(a_rope_lets_a_body_fall_by_its_slack_and_then_swing),
        cmocka_unit_test(a_spring_obeys_hookes_law_and_comes_to_rest),
        cmocka_unit_test(a_slider_falls_as_on_a_smooth_slope_and_does_not_turn),
        cmocka_unit_test(motors_keep_their_speed_against_gravity),
        cmocka_unit_test(welded_bodies_move_as_one),
        cmocka_unit_test(a_joint_breaks_only_under_more_than_its_strength),
        cmocka_unit_test(
            a_joint_goes_with_the_cell_at_either_end_and_stays_with_the_part_that_has_it),
        cmocka_unit_test(joints_give_one_result_and_survive_undo_and_replay),
        cmocka_unit_test(a_copy_of_a_machine_works_however_it_is_turned),
        cmocka_unit_test(a_bad_joint_is_refused_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Rigid bodies against the laws of mechanics. Gravity is 0.4 cells a tick each tick. */
#include "support/whereabouts.h"

#define MATERIALS                                                                                  \
    "materials:\n"                                                                                 \
    "  block: {density: 2000}\n"                                                                   \
    "  other: {density: 2000}\n"                                                                   \
    "  ballast: {density: 8000}\n"
#define SCENE(size) MATERIALS "scene:\n  systems: [motion, bodies]\n  size: [" size "]\n"
#define WEIGHTLESS "  params: {motion.gravity: 0}\n"

static const double gravity = 0.4;

TEST(a_thrown_body_follows_a_parabola) {
    SiltWorld *world = open_yaml(SCENE(
        "120, 120") "  steps: [body: {material: block, rect: [5, 50, 7, 7], velocity: [3, -4]}]");
    for (int tick = 5; tick <= 25; tick += 5) {
        run_ticks(world, 5);
        Whereabouts block = whereabouts(world, "block");
        assert_near(block.x, 8 + 3 * tick, 0.5);
        assert_near(block.y, 53 - 4 * tick + gravity * tick * tick / 2, 0.6);
    }
    silt_close(world);
}

TEST(a_turning_body_keeps_its_cells_its_place_and_its_rate) {
    SiltWorld *world = open_yaml(SCENE(
        "64, 64") WEIGHTLESS "  steps: [body: {material: block, rect: [12, 29, 41, 7], spin: 3}]");
    for (int tick = 1; tick <= 120; tick++) {
        silt_tick(world);
        Whereabouts block = whereabouts(world, "block");
        double angle = tick * 3 * M_PI / 180;
        assert_int_equal(block.count, 41 * 7);
        assert_near(block.x, 32, 0.3);
        assert_near(block.y, 32, 0.3);
        assert_near(block.right - block.left + 1, 41 * fabs(cos(angle)) + 7 * fabs(sin(angle)),
                    2.5);
    }
    assert_int_equal(count_in(world, "block", (SiltRect){12, 29, 41, 7}), 41 * 7);
    silt_close(world);
}

TEST(a_collision_keeps_momentum) {
    SiltWorld *world =
        open_yaml(SCENE("160, 32") WEIGHTLESS
                  "  steps: [body: {material: block, rect: [4, 10, 8, 8], velocity: [5, 0]},"
                  "          body: {material: ballast, rect: [30, 10, 8, 8]}]");
    run_ticks(world, 10);
    double before = whereabouts(world, "ballast").x;
    run_ticks(world, 50);
    /* With no bounce they go on together, at 5 * 2000 / (2000 + 8000). */
    assert_near(whereabouts(world, "ballast").x - before, 50, 1.5);
    silt_close(world);
}

TEST(a_sliding_block_stops_where_friction_says) {
    SiltWorld *world = open_yaml(
        SCENE("160, 32") "  steps: [fill: {material: other, rect: [0, 28, 160, 4]},"
                         "  body: {material: block, rect: [4, 24, 16, 4], velocity: [6, 0]}]");
    run_ticks(world, 80);
    assert_near(whereabouts(world, "block").left - 4, 6 * 6 / (2 * 0.6 * gravity), 2);
    silt_close(world);
}

TEST(a_block_holds_on_a_slope_only_below_the_angle_of_friction) {
    /* The tangents are 0.4 and 0.8, either side of 0.6. */
    for (int rise = 40; rise <= 80; rise += 40) {
        SiltWorld *world = open_yaml(
            SCENE(
                "100, 100") "  steps: [fill: {material: other, polygon: [0, %d, 100, 100, 0, 100]},"
                            "  body: {material: block, polygon: [10, %g, 40, %g, 40, %g, 10, %g]}]",
            100 - rise, 99 - 0.9 * rise, 99 - 0.6 * rise, 93 - 0.6 * rise, 93 - 0.9 * rise);
        double start = whereabouts(world, "block").x;
        run_ticks(world, 100);
        double slid = whereabouts(world, "block").x - start;
        assert_true(rise == 40 ? slid < 4 : slid > 40);
        silt_close(world);
    }
}

TEST(a_springy_ball_rebounds_to_the_square_of_its_springiness) {
    SiltWorld *world = open_yaml("materials: {ball: {springiness: 0.8}}\nscene: {size: [40, 80], "
                                 "steps: [body: {material: ball, rect: [16, 12, 8, 8]}]}");
    int highest = 80;
    run_ticks(world, 20);
    for (int tick = 0; tick < 24; tick++, silt_tick(world))
        highest = (int)fmin(highest, whereabouts(world, "ball").bottom + 1);
    assert_near(80 - highest, 60 * 0.8 * 0.8, 4);
    silt_close(world);
}

TEST(a_stack_stands_and_sleeps_and_falls_when_its_foot_goes) {
    SiltWorld *world = open_yaml(SCENE("64, 100"));
    for (int i = 0; i < 8; i++)
        command(world, "body: {material: %s, rect: [%d, %d, 14, 8]}", i ? "block" : "other",
                24 + i % 2, 91 - 9 * i);
    run_ticks(world, 200);
    Whereabouts stack = whereabouts(world, "block");
    assert_int_equal(stack.top, 100 - 8 * 8);
    assert_between(stack.right - stack.left + 1, 14, 17);
    assert_int_equal(probe_value(world, "bodies.count"), 8);
    assert_int_equal(probe_value(world, "bodies.awake"), 0);
    assert_int_equal(silt_awake_tiles(world), 0);
    command(world, "fill: {material: empty, over: other}");
    run_ticks(world, 60);
    assert_int_equal(whereabouts(world, "block").top, 100 - 7 * 8);
    assert_int_equal(probe_value(world, "bodies.count"), 7);
    silt_close(world);
}

TEST(a_block_topples_off_a_ledge_only_if_its_middle_is_past_the_edge) {
    for (int left = 18; left <= 22; left += 4) {
        SiltWorld *world =
            open_yaml(SCENE("80, 60") "  steps: [fill: {material: wall, rect: [0, 30, 30, 30]},"
                                      "  body: {material: block, rect: [%d, 26, 20, 4]}]",
                      left);
        run_ticks(world, 120);
        assert_int_equal(whereabouts(world, "block").bottom, left == 18 ? 29 : 59);
        silt_close(world);
    }
}

/* ---- Shattering ---- */

#define CROCKERY                                                                                   \
    "materials:\n  shard: {move: powder}\n  ball: {density: 8000}\n"                               \
    "  china: {density: 2500, durability: 6, breaks_into: shard}\n"                                \
    "scene:\n  size: [96, 96]\n"

TEST(a_brittle_body_shatters_only_above_half_its_durability_in_speed) {
    /* It lands at 2.5 and at 6.3 cells a tick. */
    for (int drop = 8; drop <= 50; drop += 42) {
        SiltWorld *world = open_yaml(
            CROCKERY "  steps: [body: {material: china, rect: [38, %d, 20, 20]}]", 76 - drop);
        run_ticks(world, 100);
        assert_int_equal(count_of(world, "china") + count_of(world, "shard"), 400);
        assert_between(count_of(world, "shard"), drop > 8 ? 20 : 0, drop > 8 ? 200 : 0);
        assert_between(probe_value(world, "bodies.count"), drop > 8 ? 3 : 1, drop > 8 ? 40 : 1);
        silt_close(world);
    }
}

TEST(a_heavy_ball_goes_through_a_brittle_pane_that_bears_it_at_rest) {
    for (int top = 10; top <= 60; top += 50) {
        SiltWorld *world =
            open_yaml(CROCKERY "  steps: [fill: {material: china, rect: [0, 70, 96, 2]},"
                               "  body: {material: ball, circle: [48, %d, 9]}]",
                      top);
        run_ticks(world, 60);
        assert_int_equal(whereabouts(world, "ball").top > 70, top == 10);
        silt_close(world);
    }
}

/* ---- The seam ---- */

TEST(a_body_crosses_the_seam_whole_and_hits_what_is_beyond_it) {
    SiltWorld *world = open_yaml(SCENE("70, 50") WEIGHTLESS
                                 "  boundary: wrap\n  steps: [body: {material: block, rect: "
                                 "[30, 20, 9, 9], velocity: [-2, 3], spin: 7}]");
    for (int tick = 0; tick < 350; tick++, silt_tick(world))
        assert_int_equal(count_of(world, "block"), 81);
    assert_near(whereabouts(world, "block").x, 34, 0.5);
    assert_near(whereabouts(world, "block").y, 24, 0.5);
    silt_close(world);
    world = open_yaml(SCENE("70, 50") WEIGHTLESS
                      "  boundary: wrap\n  steps: [body: {material: other, rect: [0, 20, 9, 9]},"
                      "  body: {material: block, rect: [51, 20, 9, 9], velocity: [2, 0]}]");
    run_ticks(world, 35);
    assert_near(whereabouts(world, "other").left, 30, 1);
    assert_near(whereabouts(world, "block").left, 21, 1);
    silt_close(world);
}

/* ---- Liquids and grains ---- */

/* The share of a level plank that lies below the mean surface of the water beside it. */
static double share_under(SiltWorld *world, const char *material) {
    Whereabouts plank = whereabouts(world, material);
    int width = silt_state(world)->width, rows = plank.bottom - plank.top + 1;
    return (double)count_in(world, "water", (SiltRect){0, plank.top, width, rows}) /
           (double)(width * rows - plank.count);
}

TEST(a_plank_floats_as_deep_as_its_density_says) {
    for (int density = 250; density <= 750; density += 250) {
        SiltWorld *world = open_yaml("materials: {raft: {density: %d}}\nscene: {size: [128, 80], "
                                     "systems: [motion, bodies], steps: ["
                                     "fill: {material: water, rect: [0, 40, 128, 40]}, body: "
                                     "{material: raft, rect: [40, 20, 48, 12]}]}",
                                     density);
        run_ticks(world, 500);
        assert_near(share_under(world, "raft"), density / 1000.0, density / 1000.0 * 0.1);
        assert_int_equal(count_of(world, "water"), 128 * 40);
        assert_int_equal(probe_value(world, "bodies.awake"), 0);
        silt_close(world);
    }
}

TEST(a_dense_block_sinks_and_raises_the_water_by_its_volume) {
    SiltWorld *world =
        open_yaml(SCENE("50, 80") "  steps: [fill: {material: water, rect: [0, 40, 50, 40]},"
                                  "  body: {material: block, rect: [15, 5, 20, 10], spin: 4}]");
    run_ticks(world, 300);
    assert_int_equal(whereabouts(world, "block").bottom, 79);
    assert_int_equal(count_in(world, "water", (SiltRect){0, 36, 50, 44}), 50 * 40);
    silt_close(world);
}

TEST(a_hull_denser_than_water_floats_dry_until_it_is_holed) {
    SiltWorld *world =
        open_yaml(SCENE("128, 90") "  steps: [fill: {material: water, rect: [0, 50, 128, 40]},"
                                   "  fill: {material: block, rect: [34, 18, 60, 30]},"
                                   "  fill: {material: empty, rect: [37, 18, 54, 27]}, body: {}]");
    run_ticks(world, 400);
    Whereabouts hull = whereabouts(world, "block");
    /* It weighs 342 * 2 cells of water, which is 11.4 rows of 60; the pool rises by 5.3. */
    assert_near(hull.bottom + 1, 50 - 5.3 + 11.4, 1.2);
    assert_int_equal(count_in(world, "water", (SiltRect){hull.left + 4, hull.top, 52, 26}), 0);
    command(world, "fill: {material: empty, rect: [%d, %d, 2, 8]}", hull.left, hull.bottom - 10);
    command(world, "fill: {material: empty, rect: [%d, %d, 4, 6]}", hull.left, hull.bottom - 9);
    run_ticks(world, 500);
    assert_int_equal(whereabouts(world, "block").bottom, 89);
    silt_close(world);
}

TEST(a_heavy_block_ploughs_into_sand_and_is_held_by_it) {
    SiltWorld *world =
        open_yaml(SCENE("80, 120") "  steps: [fill: {material: sand, rect: [0, 70, 80, 50]},"
                                   "  body: {material: ballast, rect: [34, 5, 12, 12]}]");
    run_ticks(world, 250);
    assert_between(whereabouts(world, "ballast").bottom, 74, 100);
    assert_int_equal(count_of(world, "sand"), 80 * 50);
    assert_in_range(count_in(world, "sand", (SiltRect){0, 0, 80, 70}), 4 * 12, 12 * 12 + 20);
    assert_int_equal(probe_value(world, "bodies.awake"), 0);
    silt_close(world);
}

/* ---- The pointer ---- */

TEST(a_grabbed_body_follows_the_pointer_and_flies_on_when_let_go) {
    SiltWorld *world =
        open_yaml(SCENE("200, 80") "  steps: [body: {material: block, rect: [6, 71, 9, 9]}]");
    run_ticks(world, 60);
    command(world, "grab: {from: [10, 75], to: [10, 20], ticks: 40}");
    run_ticks(world, 39);
    assert_near(whereabouts(world, "block").y, 20, 1.5);
    for (int x = 10; x < 70; x += 4) {
        command(world, "grab: {from: [%d, 20], to: [%d, 20]}", x, x + 4);
        silt_tick(world);
    }
    double let_go = whereabouts(world, "block").x;
    assert_between(let_go, 70 - 3 * 4, 70); /* it lags by less than three ticks */
    run_ticks(world, 12);
    assert_between(whereabouts(world, "block").x - let_go, 0.7 * 4 * 12, 4 * 12 + 1);
    silt_close(world);
}

TEST(a_throw_wakes_only_the_body_that_is_there) {
    SiltWorld *world =
        open_yaml(SCENE("64, 64") "  steps: [body: {material: block, rect: [6, 58, 6, 6]},"
                                  "  body: {material: other, rect: [50, 58, 6, 6]}]");
    run_ticks(world, 60);
    command(world, "throw: {at: [30, 30], velocity: [0, -4]}");
    assert_int_equal(probe_value(world, "bodies.awake"), 0);
    command(world, "throw: {at: [8, 60], velocity: [0, -4]}");
    run_ticks(world, 10);
    assert_near(whereabouts(world, "block").top, 58 - 4 * 4 / (2 * gravity), 1);
    assert_int_equal(whereabouts(world, "other").top, 58);
    silt_close(world);
}

TEST(a_ball_stays_round_as_it_turns) {
    enum { SIDE = 40, TICKS = 50 };
    SiltWorld *world =
        open_yaml("scene: {size: [40, 40], systems: [motion, bodies],"
                  " params: {motion.gravity: 0},"
                  " steps: [body: {material: iron, circle: [20, 20, 12], spin: 3.7}]}");
    int flaws = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        silt_tick(world);
        for (int y = 1; y < SIDE - 1; y++)
            for (int x = 1; x < SIDE - 1; x++) {
                int sides = cell_is(world, x - 1, y, "iron") + cell_is(world, x + 1, y, "iron") +
                            cell_is(world, x, y - 1, "iron") + cell_is(world, x, y + 1, "iron");
                flaws += cell_is(world, x, y, "iron") ? sides < 2 : sides > 2;
            }
    }
    /* Spikes and notches: as it is drawn it has four, at the ends of its axes. */
    assert_between((double)flaws / TICKS, 0, 2);
    assert_int_equal(count_of(world, "iron"), 441);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thrown_body_follows_a_parabola),
        cmocka_unit_test(a_turning_body_keeps_its_cells_its_place_and_its_rate),
        cmocka_unit_test(a_collision_keeps_momentum),
        cmocka_unit_test(a_sliding_block_stops_where_friction_says),
        cmocka_unit_test(a_block_holds_on_a_slope_only_below_the_angle_of_friction),
        cmocka_unit_test(a_springy_ball_rebounds_to_the_square_of_its_springiness),
        cmocka_unit_test(a_stack_stands_and_sleeps_and_falls_when_its_foot_goes),
        cmocka_unit_test(a_block_topples_off_a_ledge_only_if_its_middle_is_past_the_edge),
        cmocka_unit_test(a_brittle_body_shatters_only_above_half_its_durability_in_speed),
        cmocka_unit_test(a_heavy_ball_goes_through_a_brittle_pane_that_bears_it_at_rest),
        cmocka_unit_test(a_body_crosses_the_seam_whole_and_hits_what_is_beyond_it),
        cmocka_unit_test(a_plank_floats_as_deep_as_its_density_says),
        cmocka_unit_test(a_dense_block_sinks_and_raises_the_water_by_its_volume),
        cmocka_unit_test(a_hull_denser_than_water_floats_dry_until_it_is_holed),
        cmocka_unit_test(a_heavy_block_ploughs_into_sand_and_is_held_by_it),
        cmocka_unit_test(a_grabbed_body_follows_the_pointer_and_flies_on_when_let_go),
        cmocka_unit_test(a_throw_wakes_only_the_body_that_is_there),
        cmocka_unit_test(a_ball_stays_round_as_it_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Bodies and loose matter push each other. Gravity is 0.4 cells a tick each tick. */
#include "support/sameness.h"
#include "support/whereabouts.h"

#define MATERIALS                                                                                  \
    "materials:\n"                                                                                 \
    "  block: {density: 2000}\n"                                                                   \
    "  raft: {density: 500}\n"                                                                     \
    "  tub: {density: 8000, friction: 0}\n"                                                        \
    "  rink: {friction: 0}\n"                                                                      \
    "  film: {density: 2}\n"                                                                       \
    "  brew: {move: liquid, density: 1000}\n"                                                      \
    "  grit: {move: powder, density: 1000}\n"                                                      \
    "  lifter: {move: gas, density: 0.2}\n"
#define SCENE(size)                                                                                \
    MATERIALS "scene:\n  systems: [motion, momentum, bodies, air]\n  size: [" size "]\n"
#define WEIGHTLESS "  params: {motion.gravity: 0}\n"

static SiltRect box_of(SiltWorld *world, const char *material, int inset) {
    Whereabouts own = whereabouts(world, material);
    return (SiltRect){own.left + inset, own.top + inset, own.right - own.left + 1 - 2 * inset,
                      own.bottom - own.top + 1 - 2 * inset};
}

static void assert_comes_to_rest(SiltWorld *world) {
    silt_tick(world);
    for (int tick = 0; tick < 3000 && silt_awake_tiles(world); tick++) silt_tick(world);
    assert_int_equal(silt_awake_tiles(world), 0);
}

TEST(a_ball_dropped_in_a_pool_makes_a_crown_a_crater_and_waves) {
    SiltWorld *world =
        open_yaml(SCENE("192, 120") "  steps: [fill: {material: brew, rect: [0, 80, 192, 40]},"
                                    "  body: {material: tub, circle: [96, 14, 11]}]");
    run_ticks(world, 24);
    assert_true(count_in(world, "brew", (SiltRect){0, 0, 90, 68}) > 10);
    assert_true(count_in(world, "brew", (SiltRect){102, 0, 90, 68}) > 10);
    assert_true(count_in(world, "empty", (SiltRect){86, 80, 20, 10}) > 50);
    run_ticks(world, 20);
    assert_true(count_in(world, "brew", (SiltRect){0, 0, 60, 77}) > 20);
    assert_comes_to_rest(world);
    assert_int_equal(count_of(world, "brew"), 192 * 40);
    silt_close(world);
}

/* Of the body and the loose matter, in cells of that matter times cells a tick. */
static double momentum_in(SiltWorld *world, const char *loose) {
    enum { TICKS = 20 };
    double block = whereabouts(world, "block").x, matter = whereabouts(world, loose).x;
    run_ticks(world, TICKS);
    return ((whereabouts(world, "block").x - block) * 2 * (double)count_of(world, "block") +
            (whereabouts(world, loose).x - matter) * (double)count_of(world, loose)) /
           TICKS;
}

TEST(momentum_is_conserved_between_a_body_and_what_it_meets) {
    static const char *const kinds[] = {"brew", "grit"};
    for (int trial = 0; trial < 8; trial++) {
        const char *loose = kinds[trial % 2];
        int speed = 1 + trial / 4 * 2, thrown = trial / 2 % 2;
        SiltWorld *world = open_yaml(
            SCENE("400, 300") WEIGHTLESS
            "  steps: [body: {material: block, rect: [%d, 142, 10, 16], velocity: [%d, 0]},"
            "  fill: {material: %s, rect: [%d, 140, 16, 20], velocity: [%d, 0]}]",
            thrown ? 120 : 100, thrown ? 0 : speed, loose, thrown ? 100 : 114, thrown ? speed : 0);
        run_ticks(world, 45 / speed);
        double block = whereabouts(world, "block").x;
        /* Friction among grains is a drag, which takes some that no body gets. */
        assert_between(momentum_in(world, loose) / (320 * speed), trial % 2 ? 0.65 : 0.9, 1.1);
        assert_between((whereabouts(world, "block").x - block) / 20, 0.15 * speed, 0.85 * speed);
        silt_close(world);
    }
}

TEST(a_gliding_tub_keeps_its_cargo_and_shares_its_momentum_with_it) {
    SiltWorld *world =
        open_yaml(SCENE("160, 30") "  steps: [fill: {material: rink, rect: [0, 26, 160, 4]},"
                                   "  fill: {material: tub, rect: [4, 6, 26, 20]},"
                                   "  fill: {material: empty, rect: [7, 6, 20, 17]},"
                                   "  body: {rect: [4, 6, 26, 20], velocity: [1, 0]},"
                                   "  fill: {material: brew, rect: [7, 15, 20, 8]}]");
    run_ticks(world, 120);
    assert_int_equal(count_in(world, "brew", box_of(world, "tub", 3)), 160);
    assert_near(whereabouts(world, "tub").left - 4, 120.0 * 180 * 8 / (180 * 8 + 160), 2);
    silt_close(world);
}

TEST(a_hull_one_cell_thick_is_tight) {
    for (int trial = 0; trial < 8; trial++) {
        int side = 14 + 5 * (trial / 2), depth = trial % 2 ? side - 2 : side / 2;
        SiltWorld *world =
            open_yaml(SCENE("100, 100") "  steps: [fill: {material: tub, rect: [30, 20, %d, %d]},"
                                        "  fill: {material: empty, rect: [31, 21, %d, %d]},"
                                        "  fill: {material: brew, rect: [31, %d, %d, %d]},"
                                        "  body: {spin: %d, velocity: [%d, -2]}]",
                      side, side, side - 2, side - 2, 19 + side - depth, side - 2, depth,
                      3 + 2 * trial, trial - 4);
        run_ticks(world, 200);
        assert_int_equal(count_in(world, "brew", box_of(world, "tub", 1)), (side - 2) * depth);
        silt_close(world);
    }
}

TEST(an_open_boat_one_cell_thick_stays_dry_on_a_swell) {
    SiltWorld *world =
        open_yaml(SCENE("128, 80") "  steps: [fill: {material: brew, rect: [0, 50, 128, 30]},"
                                   "  fill: {material: block, rect: [44, 36, 40, 18]},"
                                   "  fill: {material: empty, rect: [45, 36, 38, 17]}, body: {},"
                                   "  {at: 20, push: {velocity: [1, 0], rect: [0, 50, 40, 30]}}]");
    int highest = 80, lowest = 0;
    for (int tick = 0; tick < 200; tick++, silt_tick(world)) {
        highest = (int)fmin(highest, whereabouts(world, "block").y);
        lowest = (int)fmax(lowest, whereabouts(world, "block").y);
    }
    assert_true(lowest - highest >= 2);
    assert_comes_to_rest(world);
    assert_int_equal(count_in(world, "brew", box_of(world, "block", 1)), 0);
    silt_close(world);
}

TEST(a_plank_of_any_thickness_displaces_its_weight_and_comes_to_rest) {
    static const int planks[][2] = {{2, 500}, {3, 667}, {4, 250}, {5, 600}, {10, 300}, {20, 850}};
    for (size_t i = 0; i < sizeof planks / sizeof *planks; i++) {
        SiltWorld *world =
            open_yaml("materials: {plank: {density: %d}}\nscene: {size: [128, 80], systems: "
                      "[motion, momentum, "
                      "bodies], steps: [fill: {material: water, rect: [0, 40, 128, 40]},"
                      "body: {material: plank, rect: [40, %d, 48, %d]}]}",
                      planks[i][1], 34 - planks[i][0], planks[i][0]);
        assert_comes_to_rest(world);
        SiltRect plank = box_of(world, "plank", 0);
        double wet = (double)count_in(world, "water", (SiltRect){0, plank.y, 128, plank.height});
        double share = planks[i][1] / 1000.0;
        /* It is drawn in whole rows, and with the rise of this pool each one counts 1.6. */
        assert_near(wet / (128 - 48), share * planks[i][0], fmax(1.25, 0.1 * share * planks[i][0]));
        silt_close(world);
    }
}

TEST(a_river_carries_what_floats_in_it_across_the_seam) {
    SiltWorld *world = open_yaml(SCENE(
        "192, 64") "  boundary: wrap\n  steps: [fill: {material: rink, rect: [0, 62, 192, 2]},"
                   "  fill: {material: brew, rect: [0, 32, 192, 30], velocity: [1, 0]},"
                   "  body: {material: raft, rect: [120, 29, 16, 6]}]");
    run_ticks(world, 30);
    double start = whereabouts(world, "raft").x, current = 0;
    for (int tick = 0; tick < 120; tick++, silt_tick(world))
        for (int x = 0; x < 192; x += 8) current += value_at(world, "velocity_x", x, 42) / 24;
    assert_near(fmod(whereabouts(world, "raft").x - start + 192, 192), current, 0.3 * current);
    assert_true(current > 60);
    silt_close(world);
}

TEST(wind_drives_a_boat_with_a_sail) {
    for (int way = -1; way <= 1; way += 2) {
        SiltWorld *world = open_yaml(
            SCENE("192, 96") "  boundary: wrap\n  steps: [fill: {material: rink, rect: [0, 94, "
                             "192, 2]},"
                             "  fill: {material: brew, rect: [0, 70, 192, 24]},"
                             "  fill: {material: raft, rect: [72, 67, 48, 6]},"
                             "  fill: {material: film, rect: [95, 37, 2, 30]}, body: {rect: [0, 0, "
                             "192, 90]},"
                             "  {every: 1, blow: {velocity: [%d, 0], rect: [0, 0, 192, 72]}}]",
            3 * way);
        run_ticks(world, 60);
        assert_true((whereabouts(world, "raft").x - 95.5) * way > 10);
        silt_close(world);
    }
}

TEST(a_balloon_rises_only_if_its_gas_is_light_enough) {
    static const char *const fillings[] = {"empty", "lifter", "empty, temperature: 300"};
    for (int i = 0; i < 3; i++) {
        SiltWorld *world =
            open_yaml(SCENE("64, 128") "  steps: [fill: {material: film, rect: [16, 60, 30, 30]},"
                                       "  fill: {material: %s, rect: [17, 61, 28, 28]}, body: {}]",
                      fillings[i]);
        run_ticks(world, 200);
        assert_true(i ? whereabouts(world, "film").top < 2
                      : whereabouts(world, "film").bottom == 127);
        if (i == 1) assert_int_equal(count_in(world, "lifter", box_of(world, "film", 1)), 28 * 28);
        silt_close(world);
    }
}

TEST(gas_pushes_a_piston_by_its_pressure_times_its_face) {
    SiltWorld *world = open_yaml(SCENE("160, 10") WEIGHTLESS
                                 "  steps: [body: {material: tub, rect: [20, 0, 10, 10]}]");
    run_ticks(world, 60);
    for (int tick = 0; tick < 30; tick++, silt_tick(world))
        command(world, "set: {field: pressure, value: 0.1, rect: [0, 0, %d, 10]}",
                whereabouts(world, "tub").left);
    /* An atmosphere is 200 cells of water: 0.1 * 200 * 1000 * 0.4 on 10 cells of 8000. */
    assert_near(whereabouts(world, "tub").left - 20, 0.1 * 30 * 30 / 2, 4.5);
    silt_close(world);
}

TEST(a_stream_turns_a_wheel_for_as_long_as_it_runs) {
    static const char *const kinds[] = {"brew", "grit"};
    for (int i = 0; i < 2; i++) {
        SiltWorld *world =
            open_yaml(SCENE("96, 96") "  boundary: open\n  steps: [fill: {material: raft, rect: "
                                      "[18, 54, 61, 5]},"
                                      "  fill: {material: raft, rect: [46, 26, 5, 61]},"
                                      "  fill: {material: film, rect: [74, 56, 1, 1]}, body: {},"
                                      "  joint: {kind: hinge, at: [48, 56]},"
                                      "  {every: 2, fill: {material: %s, rect: [66, 2, 6, 1]}}]",
                      kinds[i]);
        double last = 0;
        for (int spell = 0; spell < 3; spell++) {
            double turned = 0;
            for (int tick = 0; tick < 200; tick++, silt_tick(world)) {
                Whereabouts mark = whereabouts(world, "film");
                double angle = atan2(mark.y - 56, mark.x - 48);
                turned += remainder(angle - last, 2 * M_PI);
                last = angle;
            }
            assert_true(turned > M_PI);
        }
        silt_close(world);
    }
}

TEST(bodies_in_lively_water_give_one_result) {
    for (int wraps = 0; wraps < 2; wraps++) {
        char scene[1024];
        snprintf(scene, sizeof scene,
                 "scene:\n  size: [130, 70]\n  boundary: %s\n  steps:\n"
                 "  - fill: {material: wall, rect: [0, 68, 130, 2]}\n"
                 "  - fill: {material: water, rect: [0, 46, 130, 22], velocity: [-1, 0]}\n"
                 "  - fill: {material: wood, rect: [4, 36, 30, 12]}\n"
                 "  - fill: {material: empty, rect: [5, 36, 28, 11]}\n"
                 "  - body: {rect: [4, 36, 30, 12]}\n"
                 "  - fill: {material: sand, rect: [14, 20, 6, 6]}\n"
                 "  - fill: {material: glass, rect: [80, 40, 30, 1]}\n"
                 "  - body: {material: glass, circle: [95, 9, 7], velocity: [1, 3]}\n"
                 "  - body: {material: iron, circle: [120, 9, 6], velocity: [3, 0]}\n"
                 "  - joint: {kind: rope, at: [120, 9], to: [127, 2], length: 40}\n"
                 "  - {at: 30, blow: {velocity: [3, 0], rect: [0, 0, 60, 40]}}\n",
                 wraps ? "wrap" : "walls");
        assert_one_result(scene, 80);
    }
}

TEST(a_hull_that_bobs_leaves_no_air_under_the_waterline) {
    SiltWorld *world =
        open_yaml(SCENE("120, 64") "  steps: [fill: {material: brew, rect: [0, 36, 120, 28]},"
                                   " body: {material: raft, rect: [40, 30, 40, 24]}]");
    long air = 0;
    double first = whereabouts(world, "raft").y;
    for (int tick = 0; tick < 120; tick++) {
        silt_tick(world);
        SiltRect hull = box_of(world, "raft", 0);
        air +=
            count_in(world, "empty", (SiltRect){hull.x, hull.y + hull.height - 4, hull.width, 8});
    }
    assert_true(whereabouts(world, "raft").y < first - 1); /* it rose, to a draught of 12 */
    assert_int_equal(air, 0);
    assert_int_equal(count_of(world, "brew"), 120 * 28 - 40 * 18);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_dropped_in_a_pool_makes_a_crown_a_crater_and_waves),
        cmocka_unit_test(momentum_is_conserved_between_a_body_and_what_it_meets),
        cmocka_unit_test(a_gliding_tub_keeps_its_cargo_and_shares_its_momentum_with_it),
        cmocka_unit_test(a_hull_one_cell_thick_is_tight),
        cmocka_unit_test(an_open_boat_one_cell_thick_stays_dry_on_a_swell),
        cmocka_unit_test(a_plank_of_any_thickness_displaces_its_weight_and_comes_to_rest),
        cmocka_unit_test(a_river_carries_what_floats_in_it_across_the_seam),
        cmocka_unit_test(wind_drives_a_boat_with_a_sail),
        cmocka_unit_test(a_balloon_rises_only_if_its_gas_is_light_enough),
        cmocka_unit_test(gas_pushes_a_piston_by_its_pressure_times_its_face),
        cmocka_unit_test(a_stream_turns_a_wheel_for_as_long_as_it_runs),
        cmocka_unit_test(bodies_in_lively_water_give_one_result),
        cmocka_unit_test(a_hull_that_bobs_leaves_no_air_under_the_waterline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

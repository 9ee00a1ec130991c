/* Blasts, digging and explosives. */
#include "support/sameness.h"
#include "support/whereabouts.h"

#define SCENE(systems, size) "scene:\n  systems: [" systems "]\n  size: [" size "]\n"

#define NO_CAVITY "  params: {blast.cavity: 0}\n"

/* Whole (x, y) within 10 of a point, from Gauss's circle problem. */
enum { DISC_CELLS = 317 };

TEST(a_blast_breaks_only_what_its_strength_exceeds) {
    for (int strength = 14; strength <= 15; strength++) {
        SiltWorld *world =
            open_yaml(SCENE("blast", "41, 41") NO_CAVITY "  steps: [fill: {material: brick}]");
        command(world, "blast: {center: [20, 20], radius: 10, strength: %d}", strength);
        assert_int_equal(count_of(world, "rubble"), strength > 14 ? DISC_CELLS : 0);
        assert_int_equal(count_of(world, "brick") + count_of(world, "rubble"), 41 * 41);
        silt_close(world);
    }
}

TEST(rubble_comes_in_the_shares_given_and_a_solid_with_none_is_destroyed) {
    SiltWorld *world = open_yaml("materials: {a: {breaks_into: {b: 3, keep: 1}}, b: {}}\n" SCENE(
        "blast", "41, 41") "  steps: [fill: {material: a}]");
    command(world, "blast: {center: [20, 20], radius: 10, strength: 11}");
    long rubble = count_of(world, "b");
    assert_near(rubble, DISC_CELLS * 0.75, 30); /* four standard deviations */
    command(world, "blast: {center: [20, 20], radius: 10, strength: 11}");
    assert_int_equal(count_of(world, "empty"), rubble);
    silt_close(world);
}

TEST(what_holds_casts_a_shadow) {
    SiltWorld *world = open_yaml(
        SCENE("blast",
              "64, 64") "  steps:\n"
                        "  - fill: {material: glass, rect: [44, 10, 2, 44]}\n"
                        "  - fill: {material: iron, rect: [38, 27, 1, 11]}\n"
                        "  - fill: {material: wall, line: [0, 50, 50, 0]}\n"
                        "  - fill: {material: wood, polygon: [0, 0, 49, 0, 0, 49], over: empty}\n");
    long wood = count_of(world, "wood");
    command(world, "blast: {center: [32, 32], radius: 30, strength: 20}");
    /* The shield is 11 high at a distance of 6, so its shadow is 22 high at 12. */
    assert_int_equal(count_in(world, "glass", (SiltRect){44, 22, 2, 21}), 42);
    assert_int_equal(count_in(world, "glass", (SiltRect){44, 48, 2, 6}), 0);
    assert_int_equal(count_of(world, "wood"), wood);
    assert_near(value_at(world, "temperature", 41, 32), 20, 0);
    assert_near(value_at(world, "temperature", 32, 32), 920, 0);
    silt_close(world);
}

TEST(sand_is_thrown_on_arcs_to_both_sides_and_all_lands) {
    for (int strength = 4; strength <= 16; strength += 12) {
        SiltWorld *world = open_yaml(
            SCENE("motion, blast",
                  "201, 120") "  steps: [fill: {material: sand, rect: [0, 90, 201, 30]}]");
        command(world, "blast: {center: [100, 90], radius: 16, strength: %d}", strength);
        run_ticks(world, 12);
        int height = 90 - whereabouts(world, "sand").top;
        run_ticks(world, 200);
        long left = count_in(world, "sand", (SiltRect){0, 0, 84, 90});
        long right = count_in(world, "sand", (SiltRect){117, 0, 84, 90});
        assert_int_equal(count_of(world, "sand"), 201 * 30);
        assert_true(whereabouts(world, "sand").top > 80);
        assert_int_equal(silt_awake_tiles(world), 0);
        if (strength == 4) {
            assert_int_equal(height + left + right, 0);
        } else {
            assert_in_range(height, 16, 90);
            assert_in_range(left + right, 415 / 4, 415); /* of a half disc; much slides back in */
            assert_near(left - right, 0, 4 * sqrt(left + right));
            assert_true(cell_is(world, 100, 94, "empty"));
        }
        silt_close(world);
    }
}

TEST(a_blast_under_water_throws_up_spray) {
    SiltWorld *world = open_yaml(SCENE(
        "motion, blast", "100, 100") "  steps: [fill: {material: water, rect: [0, 60, 100, 40]}]");
    command(world, "blast: {center: [50, 80], radius: 14, strength: 20}");
    run_ticks(world, 8);
    assert_in_range(count_in(world, "water", (SiltRect){0, 0, 100, 55}), 30, 616);
    assert_int_equal(count_of(world, "water"), 100 * 40);
    silt_close(world);
}

TEST(thrown_matter_does_not_pass_a_thin_wall) {
    SiltWorld *world = open_yaml(
        SCENE("motion, blast",
              "61, 61") "  steps:\n"
                        "  - fill: {material: wall, line: [0, 60, 60, 0]}\n"
                        "  - fill: {mix: {sand: 0.3, water: 0.3}, rect: [40, 30, 21, 31]}\n"
                        "  - {every: 7, until: 50, blast: {center: [48, 52], radius: 50, strength: "
                        "900}}");
    long matter = 61 * 61 - count_of(world, "empty");
    run_ticks(world, 90);
    assert_int_equal(61 * 61 - count_of(world, "empty"), matter);
    for (int y = 0; y < 60; y++)
        assert_int_equal(count_in(world, "empty", (SiltRect){0, y, 60 - y, 1}), 60 - y);
    silt_close(world);
}

TEST(thrown_matter_comes_to_rest_without_gravity) {
    SiltWorld *world =
        open_yaml(SCENE("motion, blast", "48, 48") "  params: {motion.gravity: 0}\n"
                                                   "  steps: [fill: {material: sand, circle: [24, "
                                                   "24, 3]}, blast: {center: [24, 24]}]");
    run_ticks(world, 1200);
    assert_int_equal(silt_awake_tiles(world), 0);
    silt_close(world);
}

TEST(a_blast_shoves_light_bodies_farther_and_none_behind_a_wall) {
    SiltWorld *world =
        open_yaml("materials: {a: {density: 1500, durability: 50}, b: {extends: a, density: 3000},"
                  " c: {extends: a}}\n" SCENE(
                      "motion, bodies, blast",
                      "201, 80") "  params: {motion.gravity: 0}\n  steps:\n"
                                 "  - body: {material: a, rect: [80, 26, 9, 9]}\n"
                                 "  - body: {material: b, rect: [112, 26, 9, 9]}\n"
                                 "  - fill: {material: wall, rect: [90, 40, 21, 1]}\n"
                                 "  - body: {material: c, rect: [96, 42, 9, 9]}\n"
                                 "  - blast: {center: [100, 30], radius: 16, strength: 5}\n");
    run_ticks(world, 20);
    double light = 84 - whereabouts(world, "a").x, heavy = whereabouts(world, "b").x - 116;
    assert_true(heavy > 5);
    assert_near(light, 2 * heavy, 2);
    assert_int_equal(whereabouts(world, "c").top, 42);
    silt_close(world);
}

TEST(a_blast_blows_the_air_outward) {
    SiltWorld *world = open_yaml(
        SCENE("air, blast", "64, 64") "  boundary: open\n  params: {air.cell: 4}\n"
                                      "  steps: [blast: {center: [32, 32], radius: 16, heat: 0}]");
    float wind[16][17];
    assert_true(silt_read(world, silt_find_field(world, "wind_u"), NULL, wind));
    assert_true(wind[8][5] < 0 && wind[8][11] > 0);
    silt_close(world);
}

TEST(digging_takes_what_is_weaker_than_the_tool) {
    SiltWorld *world =
        open_yaml(SCENE("blast", "4, 1") "  steps: [map: {rows: [sbwi], "
                                         "legend: {s: sand, b: brick, w: water, i: iron}}]");
    command(world, "dig: {strength: 4}");
    assert_true(cell_is(world, 0, 0, "sand"));
    command(world, "dig: {strength: 14}");
    assert_true(cell_is(world, 0, 0, "empty") && cell_is(world, 1, 0, "brick"));
    command(world, "dig: {strength: 15}");
    assert_true(cell_is(world, 1, 0, "rubble"));
    command(world, "dig: {strength: 15}");
    assert_true(cell_is(world, 1, 0, "empty") && cell_is(world, 2, 0, "water") &&
                cell_is(world, 3, 0, "iron"));
    silt_close(world);
}

/* ---- Explosives ---- */

#define CHARGE                                                                                     \
    "materials: {charge: {explodes: {radius: 5, strength: 15, above: 100, flame: empty}}}\n"

TEST(four_cells_reach_twice_as_far_as_one) {
    SiltWorld *world = open_yaml(CHARGE SCENE(
        "blast", "41, 41") "  steps: [fill: {material: brick},"
                           " fill: {material: charge, rect: [20, 20, 2, 2], temperature: 100}]");
    run_ticks(world, 3);
    assert_int_equal(count_of(world, "charge"), 4);
    command(world, "warm: {by: 1, rect: [20, 20, 1, 1]}");
    run_ticks(world, 1);
    assert_int_equal(count_of(world, "brick"), 41 * 41 - DISC_CELLS);
    silt_close(world);
}

TEST(charges_set_each_other_off_a_tick_apart_unless_a_wall_is_between) {
    SiltWorld *world = open_yaml(CHARGE SCENE(
        "blast",
        "26, 1") "  steps: [map: {legend: {c: charge, w: wall},"
                 " rows: [c....c....c....c.w.c....c.]}, warm: {by: 200, rect: [0, 0, 1, 1]}]");
    for (int tick = 1; tick <= 6; tick++) {
        silt_tick(world);
        assert_int_equal(count_of(world, "charge"), tick < 4 ? 6 - tick : 2);
    }
    silt_close(world);
}

TEST(a_world_of_gunpowder_goes_off_a_part_at_a_time_and_to_the_end) {
    SiltWorld *world = open_yaml(
        SCENE("blast", "320, 320") "  steps: [fill: {material: gunpowder, temperature: 300}]");
    silt_tick(world);
    assert_in_range(count_of(world, "gunpowder"), 320 * 320 * 3 / 4, 320 * 320 - 1000);
    for (int tick = 0; tick < 100 && count_of(world, "gunpowder"); tick++) silt_tick(world);
    assert_int_equal(count_of(world, "gunpowder"), 0);
    assert_between(value_at(world, "temperature", 160, 160), 20, 1220);
    assert_string_equal(reported(), "");
    silt_close(world);
}

TEST(an_open_fire_is_the_same_with_these_plugins_as_without) {
    uint64_t hashes[2];
    for (int on = 0; on < 2; on++) {
        SiltWorld *world =
            open_yaml(SCENE("motion, heat, phase, react, burn, decay%s",
                            "192, 128") "  steps: [fill: {mix: {wood: 0.15, oil: 0.1, water: 0.1, "
                                        "sand: 0.1, lava: 0.03, fire: 0.02}}]",
                      on ? ", bodies, blast" : "");
        run_ticks(world, 100);
        hashes[on] = silt_hash(world);
        silt_close(world);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

#define VESSEL(wall, degrees)                                                                      \
    "  steps:\n  - fill: {material: " wall ", rect: [50, 20, 24, 24]}\n"                           \
    "  - fill: {material: empty, rect: [52, 22, 20, 20], temperature: " degrees "}\n"

TEST(blasts_give_one_result) {
    static const char *const boundaries[] = {"walls", "open", "wrap"};
    for (int i = 0; i < 3; i++) {
        char yaml[1024];
        snprintf(yaml, sizeof yaml,
                 "scene:\n  size: [140, 70]\n  boundary: %s\n" VESSEL(
                     "glass",
                     "20") "  - fill: {material: stone, rect: [0, 64, 140, 6]}\n"
                           "  - fill: {mix: {sand: 0.4, water: 0.3}, rect: [0, 50, 40, 14]}\n"
                           "  - fill: {mix: {gunpowder: 0.6, tnt: 0.02}, rect: [90, 54, 50, 10]}\n"
                           "  - body: {material: iron, rect: [80, 50, 6, 6]}\n"
                           "  - {every: 2, until: 40, warm: {by: 90, rect: [52, 22, 20, 20]}}\n"
                           "  - {at: 18, blast: {center: [2, 58], radius: 20}}\n"
                           "  - {at: 19, fill: {material: fire, rect: [100, 53, 3, 5]}}\n",
                 boundaries[i]);
        assert_one_result(yaml, 63);
    }
}

TEST(mistakes_are_refused) {
    assert_contains(refusal("scene: {steps: [blast: {radius: 5}]}"), "center");
    assert_contains(refusal("scene: {steps: [blast: {center: [1, 1], radius: 5000}]}"), "1024");
    assert_contains(refusal("materials: {a: {explodes: {strength: -1}}}"), "strength");
    assert_contains(refusal("materials: {a: {breaks_into: rubbel}}"), "rubble");
}

TEST(a_buried_blast_leaves_a_cavity_and_one_on_the_ground_loses_nothing) {
    SiltWorld *world =
        open_yaml(SCENE("motion, blast", "41, 41") "  steps: [fill: {material: stone}]");
    command(world, "blast: {center: [20, 20], radius: 10, strength: 20}");
    assert_near(count_of(world, "empty"), 0.4 * DISC_CELLS, 12);
    assert_int_equal(count_in(world, "empty", (SiltRect){17, 17, 7, 7}), 49);
    run_ticks(world, 100);
    assert_int_equal(count_in(world, "empty", (SiltRect){16, 12, 9, 4}), 36); /* under the roof */
    command(world, "fill: {material: stone}");
    command(world, "fill: {material: empty, rect: [0, 0, 41, 20]}");
    command(world, "blast: {center: [20, 20], radius: 10, strength: 20}");
    assert_int_equal(count_of(world, "stone") + count_of(world, "gravel"), 41 * 21);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blast_breaks_only_what_its_strength_exceeds),
        cmocka_unit_test(rubble_comes_in_the_shares_given_and_a_solid_with_none_is_destroyed),
        cmocka_unit_test(what_holds_casts_a_shadow),
        cmocka_unit_test(sand_is_thrown_on_arcs_to_both_sides_and_all_lands),
        cmocka_unit_test(a_blast_under_water_throws_up_spray),
        cmocka_unit_test(thrown_matter_does_not_pass_a_thin_wall),
        cmocka_unit_test(thrown_matter_comes_to_rest_without_gravity),
        cmocka_unit_test(a_blast_shoves_light_bodies_farther_and_none_behind_a_wall),
        cmocka_unit_test(a_blast_blows_the_air_outward),
        cmocka_unit_test(digging_takes_what_is_weaker_than_the_tool),
        cmocka_unit_test(four_cells_reach_twice_as_far_as_one),
        cmocka_unit_test(charges_set_each_other_off_a_tick_apart_unless_a_wall_is_between),
        cmocka_unit_test(a_world_of_gunpowder_goes_off_a_part_at_a_time_and_to_the_end),
        cmocka_unit_test(an_open_fire_is_the_same_with_these_plugins_as_without),
        cmocka_unit_test(blasts_give_one_result),
        cmocka_unit_test(mistakes_are_refused),
        cmocka_unit_test(a_buried_blast_leaves_a_cavity_and_one_on_the_ground_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Drops in the top view: their flight, their marks, and the hammer that throws them. */
#include "support/paper.h"

static double volume_of(SiltWorld *world) {
    return (total_of(world, "depth") + total_of(world, "heap")) * 0.25 +
           probe_value(world, "drops.volume");
}

TEST(a_drop_flies_and_then_lands_with_what_it_held) {
    SiltWorld *world =
        open_paper(64, 64, 0.5, "film, drops",
                   "materials: {tea: {move: liquid, temperature: 90, carries: {sugar: 0.5}}}");
    command(world, "drop: {material: tea, center: [50%%, 50%%], radius: 8}");
    double volume = volume_of(world);
    run_ticks(world, 3);
    assert_true(probe_value(world, "drops.count") == 1 && total_of(world, "depth") == 0);
    run_to_rest(world, 30);
    assert_near(total_of(world, "depth") * 0.25, volume, volume * 1e-5);
    assert_near(total_of(world, "element.sugar"), total_of(world, "depth") / 2, 1e-4);
    assert_between(value_at(world, "temperature", 32, 32), 60, 90);
    Footprint stain = patch_at(world, "depth", 0, 32, 32);
    assert_near(stain.x, 32, 0.51);
    assert_near(stain.y, 32, 0.51);
    silt_close(world);
}

TEST(the_tail_and_satellites_lie_ahead_of_a_glancing_drop) {
    for (int heading = 0; heading < 360; heading += 72) {
        SiltWorld *world = open_paper(140, 140, 0.5, "drops", "");
        command(world,
                "drop: {material: water, center: [70, 70], radius: 8, angle: 20, heading: %d}",
                heading);
        run_ticks(world, 30);
        Footprint all = footprint_of(world, "depth", 0), body = patch_at(world, "depth", 0, 70, 70);
        double rest = all.area - body.area;
        assert_between(rest, 5, body.area / 10);
        double x = (all.x * all.area - body.x * body.area) / rest - 70;
        double y = (all.y * all.area - body.y * body.area) / rest - 70;
        assert_near(remainder(atan2(y, x) * 180 / M_PI - heading, 360), 0, 12);
        assert_true(hypot(x, y) > body.length / 2);
        silt_close(world);
    }
}

TEST(the_cap_on_a_stains_length_is_a_parameter) {
    SiltWorld *world = open_paper(140, 40, 0.5, "drops", "");
    command(world, "param: {name: drops.longest, value: 6}");
    command(world, "param: {name: drops.spatter, value: 0}");
    command(world, "drop: {material: water, center: [70, 20], radius: 8, angle: 2}");
    run_ticks(world, 30);
    Footprint stain = footprint_of(world, "depth", 0);
    assert_near(stain.length / stain.width, 6, 0.3);
    silt_close(world);
}

TEST(a_hammer_throws_a_blob_outward_on_every_side_and_keeps_the_volume) {
    static const char *const materials[] = {"ketchup", "water", "flour"};
    for (int i = 0; i < 3; i++) {
        SiltWorld *world = open_paper(161, 161, 0.5, "drops", "");
        const char *field = i == 2 ? "heap" : "depth";
        command(world, "fill: {material: %s, circle: [80, 80, 9], depth: 3}", materials[i]);
        double volume = volume_of(world);
        command(world, "hammer: {center: [80, 80], radius: 12}");
        assert_true(probe_value(world, "drops.count") > 50 && value_at(world, field, 80, 80) < 0.1);
        assert_near(volume_of(world), volume, volume * 1e-5);
        run_to_rest(world, 30);
        assert_near(amount_of(world, materials[i]) * 0.25, volume, volume * 1e-5);
        Footprint spatter = footprint_of(world, field, 0);
        assert_true(spatter.width > 60 && hypot(spatter.x - 80, spatter.y - 80) < 10);
        silt_close(world);
    }
}

TEST(nothing_is_thrown_past_a_wall_or_lost_against_it) {
    SiltWorld *world = open_paper(60, 60, 0.5, "film, drops", "");
    for (int x = 0; x < 60; x++)
        command(world, "fill: {material: wall, rect: [%d, %d, 1, 1]}", x, 59 - x);
    command(world, "fill: {material: paint, circle: [22, 22, 8], depth: 4}");
    command(world, "hammer: {center: [22, 22], speed: 2000}");
    command(world, "drop: {material: paint, center: [27, 27], radius: 9, angle: 15, heading: 45}");
    double volume = volume_of(world);
    run_ticks(world, 30);
    assert_near(probe_value(world, "film.volume"), volume, volume * 1e-5);
    for (int y = 0; y < 60; y++)
        for (int x = 59 - y; x < 60; x++) assert_true(value_at(world, "depth", x, y) == 0);
    silt_close(world);
}

TEST(with_the_air_full_more_drops_land_at_once) {
    SiltWorld *world = open_paper(32, 32, 0.5, "drops", "");
    for (int i = 0; i < 2050; i++)
        command(world, "drop: {material: oil, center: [%d, %d], radius: 1}", i % 32, i / 32 % 32);
    assert_true(probe_value(world, "drops.count") == 2048 && total_of(world, "depth") > 0);
    command(world, "clear: {}");
    assert_true(volume_of(world) == 0);
    silt_close(world);
}

TEST(a_drop_that_makes_no_sense_is_refused) {
    static const char *const steps[][2] = {{"material: wall", "a liquid or a powder"},
                                           {"material: water, angle: 120", "angle"},
                                           {"material: water, angle: 0", "angle"},
                                           {"material: water, radius: -2", "radius"},
                                           {"material: water, depth: 800", "limit of 100 mm"}};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        assert_contains(refusal("scene: {view: top, steps: [{at: 3, drop: {center: [5, 5], %s}}]}",
                                steps[i][0]),
                        steps[i][1]);
    assert_contains(refusal("scene: {steps: [{hammer: {center: [5, 5]}}]}"), "view: top");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drop_flies_and_then_lands_with_what_it_held),
        cmocka_unit_test(the_tail_and_satellites_lie_ahead_of_a_glancing_drop),
        cmocka_unit_test(the_cap_on_a_stains_length_is_a_parameter),
        cmocka_unit_test(a_hammer_throws_a_blob_outward_on_every_side_and_keeps_the_volume),
        cmocka_unit_test(nothing_is_thrown_past_a_wall_or_lost_against_it),
        cmocka_unit_test(with_the_air_full_more_drops_land_at_once),
        cmocka_unit_test(a_drop_that_makes_no_sense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

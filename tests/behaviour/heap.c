/* Grains in the top view: heaps, fingers, wind and water. */
#include "support/paper.h"

static double peak_of(const char *material) {
    SiltWorld *world = open_paper(64, 64, 0.5, "heap", "");
    command(world, "fill: {material: %s, circle: [32, 32, 6], depth: 30}", material);
    run_to_rest(world, 300);
    double peak = value_at(world, "heap", 32, 32);
    silt_close(world);
    return peak;
}

TEST(salt_stands_steeper_than_sand) {
    /* Cones of one volume have heights as the 2/3 power of their slopes. */
    double ratio = pow(tan(38 * M_PI / 180) / tan(32 * M_PI / 180), 2.0 / 3);
    assert_near(peak_of("salt") / peak_of("sand"), ratio, 0.02);
}

TEST(a_finger_bulldozes_a_clean_track_and_loses_nothing) {
    SiltWorld *world = open_paper(80, 48, 0.5, "film, heap", "");
    command(world, "fill: {material: sand, rect: [10, 0, 20, 48], depth: 1}");
    command(world, "fill: {material: salt, rect: [30, 0, 20, 48], depth: 1}");
    command(world, "smear: {from: [0, 24], to: [52, 24], radius: 12}");
    run_to_rest(world, 300);
    assert_true(value_at(world, "heap", 25, 24) == 0);
    assert_true(value_at(world, "heap", 25, 10) > 1.5 && value_at(world, "heap", 25, 38) > 1.5);
    assert_true(value_at(world, "heap", 66, 24) > 0.3);
    assert_near(amount_of(world, "sand"), 960, 0.05);
    assert_near(amount_of(world, "salt"), 960, 0.05);
    silt_close(world);
}

TEST(a_wall_holds_a_heap) {
    SiltWorld *world = open_paper(40, 40, 0.5, "heap", "");
    for (int x = 0; x < 40; x++)
        command(world, "fill: {material: wall, rect: [%d, %d, 1, 1]}", x, 39 - x);
    command(world, "fill: {material: sand, circle: [13, 13, 6], depth: 40}");
    run_to_rest(world, 600);
    assert_true(value_at(world, "heap", 19, 19) > 3);
    for (int y = 0; y < 40; y++)
        for (int x = 39 - y; x < 40; x++) assert_true(value_at(world, "heap", x, y) == 0);
    silt_close(world);
}

/* How far the middle of the grains moves away from a hair dryer, in cells. */
static double blown(const char *material, double water_mm) {
    SiltWorld *world = open_paper(128, 64, 0.5, "heap, air", "");
    command(world, "fill: {material: %s, circle: [50, 32, 6], depth: 0.25}", material);
    command(world, "fill: {material: water, circle: [50, 32, 8], depth: %g}", water_mm);
    double volume = total_of(world, "heap");
    for (int tick = 0; tick < 60; tick++) {
        command(world, "dryer: {center: [36, 32], radius: 14, toward: [1, 0]}");
        silt_tick(world);
    }
    assert_near(probe_value(world, "heap.volume"), volume / 4, volume * 1e-5);
    assert_true(value_at(world, "temperature", 36, 32) > 70);
    double moment = 0;
    for (int y = 0; y < 64; y++)
        for (int x = 0; x < 128; x++) moment += x * value_at(world, "heap", x, y);
    silt_close(world);
    return moment / volume - 50;
}

TEST(a_hair_dryer_moves_dry_flour_and_neither_sand_nor_wet_flour) {
    assert_between(blown("flour", 0), 8, 70);
    assert_near(blown("sand", 0), 0, 0.01);
    assert_near(blown("flour", 0.5), 0, 0.01);
}

TEST(running_water_carries_grains_downstream) {
    SiltWorld *world = open_paper(120, 12, 0.5, "film, heap", "");
    command(world, "fill: {material: sand, rect: [30, 0, 4, 12], depth: 0.2}");
    command(world, "fill: {material: water, rect: [0, 0, 24, 12], depth: 4}");
    run_ticks(world, 24);
    assert_true(footprint_of(world, "heap", 0.01).x > 40);
    assert_near(amount_of(world, "sand"), 9.6, 1e-4);
    silt_close(world);
}

TEST(salt_dissolves_into_its_element_until_the_water_is_saturated) {
    static const struct {
        const char *liquid;
        double salt, left;
    } cases[] = {{"water", 0.1, 0}, {"water", 1, 0.4}, {"oil", 0.1, 0.1}};
    for (int i = 0; i < 3; i++) {
        SiltWorld *world = open_paper(4, 4, 0.5, "film, heap", "");
        command(world, "fill: {material: %s, depth: 2}", cases[i].liquid);
        command(world, "fill: {material: salt, depth: %g}", cases[i].salt);
        run_to_rest(world, 900);
        assert_near(value_at(world, "heap", 1, 1), cases[i].left, 1e-3);
        assert_near(value_at(world, "heap", 1, 1) + value_at(world, "element.salt", 1, 1),
                    cases[i].salt, 1e-5);
        silt_close(world);
    }
}

TEST(grains_that_dissolve_into_nothing_draw_a_warning) {
    SiltWorld *world =
        open_paper(4, 4, 0.5, "heap", "materials: {fizz: {move: powder, dissolves: 1}}");
    silt_lint(world);
    assert_contains(reported(), "nothing to dissolve into");
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(salt_stands_steeper_than_sand),
        cmocka_unit_test(a_finger_bulldozes_a_clean_track_and_loses_nothing),
        cmocka_unit_test(a_wall_holds_a_heap),
        cmocka_unit_test(a_hair_dryer_moves_dry_flour_and_neither_sand_nor_wet_flour),
        cmocka_unit_test(running_water_carries_grains_downstream),
        cmocka_unit_test(salt_dissolves_into_its_element_until_the_water_is_saturated),
        cmocka_unit_test(grains_that_dissolve_into_nothing_draw_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

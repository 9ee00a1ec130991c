/* Whatever rises or sinks does so by `motion.gravity`. */
#include "support/air.h"

static double row_of(SiltWorld *world, const char *material) {
    double x, y;
    middle_of(world, material, &x, &y);
    return y;
}

/* How far a row of lone cells of gas has sunk, in cells a tick. */
static double sinking_speed(double density, double gravity) {
    enum { TICKS = 100 };
    SiltWorld *world = open_yaml(
        "materials: {vapour: {move: gas, density: %g}}\n"
        "scene: {size: [1024, 220], systems: [motion], params: {motion.gravity: %g}, steps: "
        "[{fill: {mix: {vapour: 0.03}, rect: [0, 94, 1024, 32]}}]}",
        density, gravity);
    double before = row_of(world, "vapour");
    run_ticks(world, TICKS);
    double after = row_of(world, "vapour");
    silt_close(world);
    return (after - before) / TICKS;
}

TEST(gases_rise_and_sink_the_slower_the_weaker_gravity_is) {
    /* Sorting is tried 3 times in 4 at gravity 1. Rows go upward, so a light cell misses its try
     * when it has just mixed downward. The mean of a thousand walks is good to about 0.002. */
    const double gravities[] = {1, 0.5, 0.1, 0};
    for (int i = 0; i < 4; i++) {
        double sorting = 0.75 * gravities[i], mixing = 0.5 * (1 - sorting);
        double margin = 0.008 + 0.05 * sorting; /* as neighbours get in the way */
        assert_near(sinking_speed(2, gravities[i]), sorting, margin);
        assert_near(sinking_speed(0.2, gravities[i]), -sorting * (1 - mixing), margin);
    }
}

TEST(weightless_clouds_and_drops_stay_centred) {
    const char *names[] = {"helium", "carbon_dioxide", "oil", "mercury"};
    for (int i = 0; i < 4; i++) {
        SiltWorld *world = open_yaml("scene: {size: [64, 129], params: {motion.gravity: 0}, steps: "
                                     "[{fill: {material: %s}}, "
                                     "{fill: {material: %s, circle: [32, 64, 16]}}]}",
                                     i < 2 ? "empty" : "water", names[i]);
        double before = row_of(world, names[i]);
        run_ticks(world, 160);
        assert_near(row_of(world, names[i]), before, 1);
        silt_close(world);
    }
}

static double first_updraught(double gravity) {
    SiltWorld *world = open_yaml(
        "scene: {size: [64, 64], systems: [air, heat], params: {motion.gravity: %g}}", gravity);
    command(world, "set: {field: temperature, value: 400, circle: [32, 32, 10]}");
    run_ticks(world, 1);
    double up = -array_at(array_of(world, "wind_v"), 8, 8);
    silt_close(world);
    return up;
}

TEST(hot_air_is_lifted_in_proportion_to_gravity) {
    double full = first_updraught(1);
    assert_true(full > 0);
    assert_near(first_updraught(2) / full, 2, 0.01);
    assert_near(first_updraught(0.25) / full, 0.25, 0.01);
    assert_true(first_updraught(0) == 0);
}

TEST(a_weightless_fire_gives_flames_above_and_below_alike) {
    SiltWorld *world = open_yaml(
        "scene: {size: [2000, 9], systems: [burn, heat], params: {motion.gravity: 0}, steps: "
        "[{fill: {material: wood, temperature: 900, rect: [0, 4, 2000, 1]}}]}");
    run_ticks(world, 2);
    /* One side in four, give or take four standard deviations. */
    assert_near(2000 - count_in(world, "empty", (SiltRect){0, 3, 2000, 1}), 500, 80);
    assert_near(2000 - count_in(world, "empty", (SiltRect){0, 5, 2000, 1}), 500, 80);
    silt_close(world);
}

TEST(a_weightless_blast_throws_as_much_down_as_up) {
    SiltWorld *world = open_yaml(
        "scene: {size: [161, 161], systems: [motion, blast], params: {motion.gravity: 0}, steps: "
        "[{fill: {material: water, circle: [80, 80, 14]}}]}");
    double before = row_of(world, "water");
    command(world, "blast: {center: [80, 80], radius: 18}");
    run_ticks(world, 12);
    assert_true(count_in(world, "water", (SiltRect){0, 0, 161, 60}) > 20);
    assert_near(row_of(world, "water"), before, 2);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gases_rise_and_sink_the_slower_the_weaker_gravity_is),
        cmocka_unit_test(weightless_clouds_and_drops_stay_centred),
        cmocka_unit_test(hot_air_is_lifted_in_proportion_to_gravity),
        cmocka_unit_test(a_weightless_fire_gives_flames_above_and_below_alike),
        cmocka_unit_test(a_weightless_blast_throws_as_much_down_as_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Burning and lifetimes. */
#include "support/world.h"

static SiltWorld *open_hearth(int width, int height, const char *more) {
    return open_yaml(
        "materials:\n"
        "  log: {burn: {ignites: 300, ticks: 50, heat: 700, becomes: cinder, flame: "
        "tongue, smoke: soot, quenched_by: foam}}\n"
        "  plain: {burn: {ignites: 300, ticks: 100}}\n"
        "  bare: {burn: {ignites: 300, ticks: 40, becomes: cinder, flame: empty, smoke: empty}}\n"
        "  cinder: {}\n  tongue: {}\n  soot: {}\n  foam: {}\n"
        "  mayfly: {lifetime: {ticks: 30, becomes: cinder}}\n"
        "  spark_of_life: {lifetime: {ticks: [11, 50]}}\n"
        "scene: {size: [%d, %d], systems: [burn, decay], %s}",
        width, height, more);
}

TEST(fuel_lights_above_its_ignition_point_and_burns_for_its_ticks) {
    SiltWorld *world = open_hearth(
        2, 1,
        "steps: [{fill: {material: log, temperature: 299}}, {warm: {by: 2, rect: [1, 0, 1, 1]}}]");
    run_ticks(world, 49);
    assert_true(cell_is(world, 1, 0, "log") && value_at(world, "temperature", 1, 0) == 700);
    silt_tick(world);
    assert_true(cell_is(world, 1, 0, "cinder"));
    run_ticks(world, 100);
    assert_true(cell_is(world, 0, 0, "log"));
    assert_int_equal(silt_awake_tiles(world), 0);
    silt_close(world);
}

TEST(a_flame_lights_what_shares_an_edge_with_it_and_not_a_corner) {
    SiltWorld *world = open_hearth(
        3, 3, "steps: [{fill: {material: log}}, {fill: {material: tongue, rect: [1, 1, 1, 1]}}]");
    run_ticks(world, 200);
    assert_int_equal(count_of(world, "cinder"), 4);
    assert_true(cell_is(world, 0, 0, "log") && cell_is(world, 2, 2, "log"));
    silt_close(world);
}

/* The front waits 1 / 0.5 ticks for each cell, with a variance of 2. */
TEST(fire_creeps_along_a_surface_at_its_chance_of_catching_and_not_underground) {
    SiltWorld *world = open_hearth(
        600, 4,
        "steps: [{fill: {material: cinder}}, {fill: {material: empty, rect: [0, 0, 100%, 1]}},"
        "{fill: {material: bare, rect: [0, 1, 100%, 1]}}, {fill: {material: bare, rect: [0, 3, "
        "100%, 1]}}, {warm: {by: 400, rect: [0, 0, 1, 4]}}]");
    run_ticks(world, 800);
    assert_near(600 - count_in(world, "bare", (SiltRect){0, 1, 600, 1}), 400 - 40 / 2.0,
                4 * sqrt(800 / 4.0));
    assert_int_equal(count_in(world, "bare", (SiltRect){0, 3, 600, 1}), 599);
    silt_close(world);
}

TEST(one_in_eight_of_what_fuel_gives_off_is_smoke) {
    SiltWorld *world = open_hearth(
        4000, 3, "steps: [{fill: {material: log, rect: [0, 1, 100%, 1], temperature: 400}}]");
    run_ticks(world, 45);
    assert_int_equal(count_of(world, "tongue") + count_of(world, "soot") + count_of(world, "empty"),
                     8000);
    assert_near(count_in(world, "soot", (SiltRect){0, 0, 4000, 1}), 500, 4 * sqrt(4000 * 7 / 64.0));
    assert_near(count_in(world, "tongue", (SiltRect){0, 0, 4000, 1}), 3500,
                4 * sqrt(4000 * 7 / 64.0));
    silt_close(world);
}

TEST(a_quencher_puts_fuel_out_for_good) {
    SiltWorld *world = open_hearth(2, 1,
                                   "steps: [{fill: {material: cinder}}, {fill: {material: log, "
                                   "rect: [0, 0, 1, 1], temperature: 400}},"
                                   "{at: 10, fill: {material: foam, rect: [1, 0, 1, 1]}}, {at: 12, "
                                   "fill: {material: cinder, rect: [1, 0, 1, 1]}}]");
    run_ticks(world, 10);
    assert_true(value_at(world, "burning", 0, 0) == 40);
    run_ticks(world, 200);
    assert_true(cell_is(world, 0, 0, "log") && value_at(world, "burning", 0, 0) == 0);
    silt_close(world);
}

TEST(the_base_pack_supplies_flame_smoke_and_quencher) {
    SiltWorld *world =
        open_hearth(200, 2,
                    "steps: [{fill: {material: plain, rect: [0, 1, 200, 1], temperature: 400}}, "
                    "{fill: {material: water, rect: [0, 0, 50, 1]}}]");
    run_ticks(world, 6);
    assert_true(count_of(world, "fire") > 0 && count_of(world, "smoke") > 0);
    run_ticks(world, 200);
    assert_int_equal(count_of(world, "plain"), 50);
    silt_close(world);
}

TEST(a_lifetime_lasts_its_sixtieths_at_any_tick_rate) {
    const int rates[] = {60, 30, 120};
    for (size_t i = 0; i < 3; i++) {
        SiltWorld *world = open_hearth(70, 20, "steps: [{fill: {material: mayfly}}]");
        command(world, "param: {name: tick_rate, value: %d}", rates[i]);
        run_ticks(world, rates[i] / 2 - 1);
        assert_int_equal(count_of(world, "mayfly"), 1400);
        silt_tick(world);
        assert_int_equal(count_of(world, "cinder"), 1400);
        silt_close(world);
    }
}

TEST(lifetimes_in_a_range_are_spread_evenly_over_it) {
    SiltWorld *world = open_hearth(100, 100, "steps: [{fill: {material: spark_of_life}}]");
    for (int tick = 10; tick <= 50; tick += 10) {
        run_ticks(world, 10);
        double alive = (50 - tick) / 40.0;
        assert_near(count_of(world, "spark_of_life"), 10000 * alive,
                    4 * sqrt(10000 * alive * (1 - alive)));
    }
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fuel_lights_above_its_ignition_point_and_burns_for_its_ticks),
        cmocka_unit_test(a_flame_lights_what_shares_an_edge_with_it_and_not_a_corner),
        cmocka_unit_test(fire_creeps_along_a_surface_at_its_chance_of_catching_and_not_underground),
        cmocka_unit_test(one_in_eight_of_what_fuel_gives_off_is_smoke),
        cmocka_unit_test(a_quencher_puts_fuel_out_for_good),
        cmocka_unit_test(the_base_pack_supplies_flame_smoke_and_quencher),
        cmocka_unit_test(a_lifetime_lasts_its_sixtieths_at_any_tick_rate),
        cmocka_unit_test(lifetimes_in_a_range_are_spread_evenly_over_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

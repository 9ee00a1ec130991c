/* Heat, fire, melting and fumes in the top view. The speed of the front is in laws/fire.c. */
#include "support/paper.h"
#include "support/pixels.h"
#include "support/sameness.h"

static const double paper_heat_mm = 0.03, joules_a_mm3_degree = 4.18e-3;

static SiltWorld *open_sheet(int width, int height, const char *systems) {
    return open_paper(width, height, 0.5, systems, "");
}

static SiltWorld *open_lossless(int width, int height, const char *systems) {
    SiltWorld *world = open_sheet(width, height, systems);
    command(world, "param: {name: heat.cooling, value: 0}");
    return world;
}

TEST(heat_spreads_as_diffusion_does_and_none_is_lost) {
    SiltWorld *world = open_lossless(130, 50, "heat");
    command(world, "set: {field: temperature, value: 180, rect: [63, 0, 2, 50]}");
    run_ticks(world, 600);
    double excess = 0, moment = 0;
    for (int y = 0; y < 50; y++)
        for (int x = 0; x < 130; x++) {
            double degrees = value_at(world, "temperature", x, y) - 20, mm = (x - 63.5) / 2;
            excess += degrees;
            moment += degrees * mm * mm;
        }
    assert_near(excess, 160 * 100, 1);
    assert_near(moment / excess, 2 * 0.7 * 10, 1);
    silt_close(world);
}

TEST(warm_paper_cools_as_newton_says_and_then_sleeps) {
    SiltWorld *world = open_sheet(8, 8, "heat, burn, phase");
    command(world, "warm: {by: 5}");
    run_ticks(world, 300);
    double loss = 7.5 + 4 * 0.9 * 5.67e-8 * pow(295, 3);
    double rate = loss * 1e-6 / (paper_heat_mm * joules_a_mm3_degree);
    assert_near(value_at(world, "temperature", 4, 4) - 20, 5 * exp(-rate * 5), 0.02);
    run_to_rest(world, 2000);
    assert_near(value_at(world, "temperature", 4, 4), 20, 0);
    silt_close(world);
}

TEST(paper_lights_at_about_230_degrees) {
    for (int degrees = 225; degrees <= 245; degrees += 20) {
        SiltWorld *world = open_sheet(16, 16, "heat, burn");
        command(world, "set: {field: temperature, value: %d}", degrees);
        run_ticks(world, 700);
        assert_near(total_of(world, "fuel"), degrees < 230 ? 256 : 0, 0);
        silt_close(world);
    }
}

TEST(a_match_leaves_a_hole_ash_smoke_and_a_brown_margin_round_a_glowing_edge) {
    SiltWorld *world = open_sheet(64, 64, "heat, burn, fumes");
    command(world, "light: {circle: [32, 32, 4]}");
    run_ticks(world, 720);
    assert_near(value_at(world, "fuel", 32, 32), 0, 0);
    assert_true(count_of(world, "ash") > 0 && count_of(world, "smoke") > 0);
    int edge = 32, margin;
    while (value_at(world, "fuel", edge, 32) == 0) edge++;
    for (margin = edge; value_at(world, "fuel", margin, 32) < 1;) margin++;
    Light rim = light_at(world, edge, 32), brown = light_at(world, margin + 1, 32);
    assert_true(rim.red > 0.5 && rim.red > 2 * rim.blue);
    assert_true(brown.blue < 0.7 * light_at(world, 2, 2).blue && brown.red > brown.blue);
    command(world, "fill: {material: empty}");
    assert_near(total_of(world, "fuel"), 64 * 64, 0);
    silt_close(world);
}

TEST(wet_paper_holds_at_100_degrees_until_its_latent_heat_is_paid) {
    SiltWorld *world = open_lossless(4, 4, "heat, burn, fumes");
    command(world, "set: {field: wetness, value: 1}");
    command(world, "set: {field: temperature, value: 100}");
    double paid = 0;
    while (value_at(world, "wetness", 1, 1) > 0) {
        assert_near(value_at(world, "temperature", 1, 1), 100, 1e-3);
        paid += 10 * (paper_heat_mm + 0.15 * value_at(world, "wetness", 1, 1));
        command(world, "warm: {by: 10}");
        run_ticks(world, 1);
    }
    assert_near(paid * joules_a_mm3_degree, 0.15 * 2.257, 0.002);
    assert_near(total_of(world, "fuel"), 16, 0);
    assert_int_equal(count_of(world, "steam"), 16);
    silt_close(world);
}

/* Lights the left end of a strip, and gives the fuel left beyond its middle. */
static double fuel_beyond(const char *barrier) {
    SiltWorld *world = open_sheet(32, 8, "heat, burn");
    command(world, "%s, rect: [12, 0, 6, 8]}", barrier);
    command(world, "light: {rect: [0, 0, 6, 8]}");
    run_ticks(world, 1500);
    double fuel = value_at(world, "fuel", 24, 4);
    silt_close(world);
    return fuel;
}

TEST(water_carbon_dioxide_and_anything_lying_on_the_paper_stop_it) {
    assert_near(fuel_beyond("fill: {material: pencil"), 0, 0);
    assert_near(fuel_beyond("fill: {material: water"), 1, 0);
    assert_near(fuel_beyond("fill: {material: carbon_dioxide"), 1, 0);
    assert_near(fuel_beyond("fill: {material: sand"), 1, 0);
    assert_near(fuel_beyond("fill: {material: glass"), 1, 0);
    assert_near(fuel_beyond("set: {field: fuel, value: 0"), 1, 0);
}

static double burnt_under_oil(double mm) {
    SiltWorld *world = open_sheet(64, 16, "heat, burn");
    command(world, "fill: {material: oil, depth: %g, rect: [8, 0, 56, 16]}", mm);
    command(world, "light: {rect: [0, 0, 8, 16]}");
    run_ticks(world, 600);
    assert_near(amount_of(world, "oil"), 0, 0);
    double burnt = 64 * 16 - total_of(world, "fuel");
    silt_close(world);
    return burnt;
}

TEST(oil_feeds_it) {
    assert_true(burnt_under_oil(0.3) > 2 * burnt_under_oil(0));
}

/* In still air each edge would have gone 16 cells. */
TEST(wind_drives_it_on_and_holds_it_back) {
    SiltWorld *world =
        open_yaml("scene: {view: top, size: [96, 16], boundary: wrap, systems: [heat, "
                  "burn, air], steps: [{light: {rect: [44, 0, 8, 16]}}, {every: 1, "
                  "blow: {velocity: [8, 0]}}]}");
    run_ticks(world, 600);
    assert_true(value_at(world, "fuel", 72, 8) < 1);
    assert_near(value_at(world, "fuel", 35, 8), 1, 0);
    silt_close(world);
}

TEST(a_fire_draws_air_in) {
    SiltWorld *world = open_sheet(64, 64, "heat, burn, air");
    command(world, "light: {circle: [32, 32, 8]}");
    run_ticks(world, 60);
    const SiltField *field = silt_find_field(world, "wind_u");
    float wind[16][17];
    assert_int_equal(field->shape[0] * field->shape[1], 16 * 17);
    silt_read(world, field, NULL, wind);
    assert_true(wind[8][5] > 0 && wind[8][11] < 0);
    silt_close(world);
}

TEST(a_candle_burns_without_harming_the_paper_until_it_is_doused_or_smothered) {
    SiltWorld *world = open_sheet(32, 32, "heat, burn, phase, fumes");
    command(world, "fill: {material: candle, circle: [16, 16, 4]}");
    command(world, "light: {rect: [16, 16, 1, 1]}");
    run_ticks(world, 600);
    assert_int_equal(footprint_of(world, "burning_rate", 0).area, count_of(world, "candle"));
    assert_near(total_of(world, "fuel"), 32 * 32, 0);
    command(world, "fill: {material: water, over: candle}");
    run_ticks(world, 60);
    assert_near(total_of(world, "burning_rate"), 0, 0);
    command(world, "light: {rect: [16, 16, 1, 1]}");
    run_ticks(world, 60);
    assert_true(total_of(world, "burning_rate") > 0);
    command(world, "fill: {material: carbon_dioxide}");
    run_ticks(world, 2);
    command(world, "set: {field: gas, value: 0}");
    run_ticks(world, 60);
    assert_near(total_of(world, "burning_rate"), 0, 0);
    silt_close(world);
}

TEST(ice_stays_at_0_while_it_melts_to_as_much_water) {
    SiltWorld *world = open_sheet(2, 2, "heat, phase");
    command(world, "fill: {material: ice}");
    run_ticks(world, 2400);
    assert_int_equal(count_of(world, "ice"), 4);
    assert_near(value_at(world, "temperature", 0, 0), 0, 0);
    run_ticks(world, 1800);
    assert_near(amount_of(world, "water"), 4, 1e-6);
    command(world, "param: {name: heat.ambient, value: -200}");
    run_ticks(world, 1200);
    assert_near(amount_of(world, "ice"), 4, 1e-3);
    silt_close(world);
}

TEST(a_current_gives_paper_its_true_heat) {
    SiltWorld *world = open_lossless(21, 4, "heat, electric");
    command(world, "fill: {material: pencil}");
    command(world, "battery: {plus: [0, 0, 1, 4], minus: [20, 0, 1, 4], volts: 0.5}");
    run_ticks(world, 120);
    double joules = 0.5 * 0.5 / (20 / (0.05 * 4)) * 2;
    double holds = (paper_heat_mm + 0.3 * 0.03) * 21 * 4 * 0.25 * joules_a_mm3_degree;
    assert_near(probe_value(world, "heat.mean_temperature") - 20, joules / holds, 0.01);
    silt_close(world);
}

TEST(heavy_gas_spreads_evenly_thins_away_and_passes_no_wall) {
    SiltWorld *world = open_sheet(128, 64, "fumes");
    command(world, "fill: {material: wall, line: [70, 0, 100, 63]}");
    command(world, "fill: {material: carbon_dioxide, rect: [28, 28, 8, 8], gas_depth: 200}");
    run_ticks(world, 30);
    assert_near(value_at(world, "gas", 20, 32), value_at(world, "gas", 32, 43), 1e-3);
    assert_near(total_of(world, "gas"), 64 * 200 * exp(-0.5 / 10), 0.01 * 64 * 200);
    run_ticks(world, 600);
    assert_true(value_at(world, "gas", 72, 40) > 0);
    for (int y = 0; y < 64; y++)
        for (int x = 72 + y * 30 / 63; x < 128; x++)
            assert_near(value_at(world, "gas", x, y), 0, 0);
    run_to_rest(world, 6000);
    assert_int_equal(count_of(world, "carbon_dioxide"), 0);
    silt_close(world);
}

TEST(one_result_for_a_fire_among_other_things) {
    for (int wraps = 0; wraps < 2; wraps++) {
        char yaml[1000];
        snprintf(yaml, sizeof yaml,
                 "scene: {view: top, size: [139, 53], boundary: %s, systems: [heat, burn, phase, "
                 "fumes, air], steps: [{fill: {material: oil, depth: 0.1, line: [60, 20, 138, 30], "
                 "width: 5}}, {set: {field: wetness, value: 0.1, rect: [0, 40, 139, 5]}}, {fill: "
                 "{material: ice, circle: [50, 16, 4]}}, {fill: {material: wood, line: [66, 30, "
                 "60, 52], width: 3}}, {light: {circle: [62, 26, 12]}}, {light: {rect: [130, 0, 9, "
                 "4]}}, {at: 70, fill: {material: carbon_dioxide, circle: [55, 32, 6]}}, {at: 90, "
                 "blow: {velocity: [3, 1], circle: [40, 20, 20]}}]}",
                 wraps ? "wrap" : "walls");
        assert_one_result(yaml, 150);
    }
}

/* Browning takes 150 degree-seconds above 195, so at 210 it is a tenth done in a second. */
TEST(evenly_hot_paper_goes_on_browning_though_its_temperature_is_still) {
    SiltWorld *world = open_lossless(8, 8, "heat, burn");
    command(world, "set: {field: temperature, value: 210}");
    run_ticks(world, 60);
    assert_near(value_at(world, "scorch", 4, 4), 0.1, 1e-3);
    silt_close(world);
}

TEST(a_smokeless_solid_that_is_hotter_than_its_flame_goes_on_burning) {
    assert_one_result("materials: {log: {burn: {ignites: 50, heat: 60, smoke: empty}}}\n"
                      "scene: {view: top, size: [8, 8], systems: [heat, burn], "
                      "params: {heat.cooling: 0}, steps: ["
                      "{fill: {material: log, temperature: 90}}]}",
                      30);
}

TEST(untouched_paper_keeps_the_heat_of_the_room_that_it_began_in) {
    assert_one_result("scene: {view: top, size: [8, 8], params: {heat.cooling: 0, heat.ambient: "
                      "210}, steps: [{at: 2, param: {name: heat.ambient, value: 20}},"
                      "{at: 12, set: {field: wetness, value: 0.1, rect: [0, 0, 2, 2]}}]}",
                      30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heat_spreads_as_diffusion_does_and_none_is_lost),
        cmocka_unit_test(warm_paper_cools_as_newton_says_and_then_sleeps),
        cmocka_unit_test(evenly_hot_paper_goes_on_browning_though_its_temperature_is_still),
        cmocka_unit_test(a_smokeless_solid_that_is_hotter_than_its_flame_goes_on_burning),
        cmocka_unit_test(untouched_paper_keeps_the_heat_of_the_room_that_it_began_in),
        cmocka_unit_test(paper_lights_at_about_230_degrees),
        cmocka_unit_test(a_match_leaves_a_hole_ash_smoke_and_a_brown_margin_round_a_glowing_edge),
        cmocka_unit_test(wet_paper_holds_at_100_degrees_until_its_latent_heat_is_paid),
        cmocka_unit_test(water_carbon_dioxide_and_anything_lying_on_the_paper_stop_it),
        cmocka_unit_test(oil_feeds_it),
        cmocka_unit_test(wind_drives_it_on_and_holds_it_back),
        cmocka_unit_test(a_fire_draws_air_in),
        cmocka_unit_test(a_candle_burns_without_harming_the_paper_until_it_is_doused_or_smothered),
        cmocka_unit_test(ice_stays_at_0_while_it_melts_to_as_much_water),
        cmocka_unit_test(a_current_gives_paper_its_true_heat),
        cmocka_unit_test(heavy_gas_spreads_evenly_thins_away_and_passes_no_wall),
        cmocka_unit_test(one_result_for_a_fire_among_other_things),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Circuits, against Ohm, Kirchhoff, Joule and van der Pauw. */
#include "support/sameness.h"

#define PARTS                                                                                      \
    "materials:\n"                                                                                 \
    "  lead_in: {conductance: 1e9}\n"                                                              \
    "  half: {conductance: 0.5, conductivity: 0}\n"                                                \
    "  one: {conductance: 1}\n"                                                                    \
    "  two: {conductance: 2}\n"                                                                    \
    "  cell: {supply: {volts: 3, ohms: 1}, conductance: 1e9}\n"                                    \
    "  light: {conductance: 1, lamp: {watts: 2}}\n"

static const char *const VIEWS[] = {"side", "top"};

static SiltWorld *open_bench(const char *view, int width, int height) {
    return open_yaml(PARTS "scene: {view: %s, size: [%d, %d], systems: [electric]}", view, width,
                     height);
}

static void put(SiltWorld *world, const char *material, int x, int y, int width, int height) {
    command(world, "fill: {material: %s, rect: [%d, %d, %d, %d]}", material, x, y, width, height);
}

static double amperes(SiltWorld *world) {
    run_ticks(world, 1);
    return probe_value(world, "electric.current");
}

/* The first and last columns are perfect contacts. */
static void connect_ends(SiltWorld *world, double volts) {
    int right = silt_state(world)->width - 1, height = silt_state(world)->height;
    put(world, "lead_in", 0, 0, 1, height);
    put(world, "lead_in", right, 0, 1, height);
    command(world, "battery: {plus: [0, 0, 1, 100%%], minus: [%d, 0, 1, 100%%], volts: %g}", right,
            volts);
}

TEST(a_strip_obeys_ohms_law_in_both_views) {
    for (int view = 0; view < 2; view++) {
        SiltWorld *world = open_bench(VIEWS[view], 102, 40);
        put(world, "half", 1, 10, 100, 20);
        connect_ends(world, 3);
        assert_near(amperes(world), 3 / (100 / (0.5 * 20)), 1e-8);
        assert_near(value_at(world, "voltage", 26, 15), 3 * (1 - 25.5 / 100), 1e-6);
        assert_near(value_at(world, "current", 70, 29), 0.3 / 20, 1e-8);
        assert_near(probe_value(world, "electric.power"), 3 * 0.3, 1e-7);
        connect_ends(world, -6);
        assert_near(amperes(world), 0.6, 1e-8);
        silt_close(world);
    }
}

TEST(resistances_add_in_series_and_conductances_in_parallel) {
    SiltWorld *world = open_bench("side", 72, 20);
    put(world, "half", 1, 0, 30, 4); /* 15 ohms */
    put(world, "two", 31, 0, 40, 4); /* 5 ohms */
    connect_ends(world, 10);
    assert_near(amperes(world), 10.0 / 20, 1e-8);
    put(world, "one", 1, 10, 70, 7); /* 10 ohms */
    assert_near(amperes(world), 10.0 / 20 + 10.0 / 10, 1e-8);
    silt_close(world);
}

/* A loop of perfect wire, with a cell in its top and a gap of 10 in its bottom. */
static SiltWorld *open_loop(void) {
    SiltWorld *world = open_bench("top", 80, 30);
    put(world, "lead_in", 0, 4, 80, 20);
    put(world, "empty", 1, 5, 78, 18);
    put(world, "empty", 30, 23, 10, 1);
    put(world, "cell", 10, 1, 21, 7);
    return world;
}

TEST(three_volts_across_eleven_ohms_draw_273_milliamperes) {
    SiltWorld *world = open_loop();
    put(world, "one", 30, 23, 10, 1);
    assert_near(amperes(world), 3.0 / 11, 1e-6);
    assert_near(value_at(world, "voltage", 30, 4), 3 - 3.0 / 11, 1e-6);
    assert_near(value_at(world, "voltage", 10, 4), 0, 1e-6);
    command(world, "fill: {material: cell, circle: [60, 4, 4]}");
    assert_near(amperes(world), 6.0 / 12, 1e-6);
    silt_close(world);
}

TEST(an_open_circuit_draws_nothing_and_a_short_is_finite) {
    SiltWorld *world = open_loop();
    assert_near(amperes(world), 0, 0);
    assert_near(probe_value(world, "electric.power"), 0, 0);
    assert_near(value_at(world, "voltage", 40, 23) - value_at(world, "voltage", 29, 23), 3, 1e-6);
    put(world, "lead_in", 30, 23, 10, 1);
    assert_near(amperes(world), 3, 1e-5);
    silt_close(world);

    world = open_bench("side", 2, 1);
    connect_ends(world, 3);
    assert_near(amperes(world), 3e9, 1);
    put(world, "empty", 0, 0, 2, 1);
    assert_near(amperes(world), 0, 0);
    silt_close(world);
}

TEST(a_wire_along_a_batterys_jacket_does_not_short_it) {
    SiltWorld *world = open_bench("side", 30, 10);
    put(world, "cell", 0, 0, 30, 5);
    put(world, "lead_in", 10, 5, 10, 1);
    assert_near(amperes(world), 0, 0);
    put(world, "lead_in", 9, 5, 12, 1);
    assert_near(amperes(world), 3, 1e-5);
    silt_close(world);
}

TEST(a_square_with_corner_contacts_gives_van_der_pauws_resistance) {
    SiltWorld *world = open_bench("top", 64, 64);
    put(world, "half", 0, 0, 64, 64);
    command(world, "battery: {plus: [0, 0, 1, 1], minus: [63, 0, 1, 1], volts: 1}");
    double current = amperes(world), expected = log(2) / (M_PI * 0.5);
    double across = value_at(world, "voltage", 0, 63) - value_at(world, "voltage", 63, 63);
    assert_near(across / current, expected, 0.002 * expected);
    silt_close(world);
}

/* Stripes across the flow add as resistances do. */
TEST(conductances_a_million_million_apart_lose_no_figures) {
    SiltWorld *world = open_yaml("materials: {lead_in: {conductance: 1e9}, poor: {conductance: "
                                 "0.001953125}}\n"
                                 "scene: {size: [130, 50], systems: [electric]}");
    put(world, "lead_in", 0, 0, 130, 50);
    for (int x = 10; x < 130; x += 20) put(world, "poor", x, 0, 5, 50);
    connect_ends(world, 3);
    double expected = 3 / (6 * 5 * 512 / 50.0);
    assert_near(amperes(world), expected, 0.001 * expected);
    assert_near(value_at(world, "voltage", 60, 20), 1.5, 1e-6);
    silt_close(world);
}

TEST(no_current_is_lost_in_a_random_mixture_even_where_the_world_wraps) {
    for (int seed = 1; seed <= 4; seed++) {
        SiltWorld *world = open_yaml(
            PARTS "scene: {size: [97, 65], seed: %d, boundary: %s, systems: [electric], steps: ["
                  "{fill: {mix: {half: 0.4, two: 0.3, copper: 0.15}}}, {battery: {plus: [2, 2, 5, "
                  "5], minus: [50, 30, 5, 5], volts: 2}}]}",
            seed, seed % 2 ? "wrap" : "walls");
        double current = amperes(world);
        assert_between(current, 0.1, 100);
        /* All that the source gives is turned into heat only if Kirchhoff's law holds all over. */
        assert_near(probe_value(world, "electric.power"), 2 * current, 1e-7);
        silt_close(world);
    }
}

TEST(current_takes_both_ways_round_a_world_that_wraps) {
    SiltWorld *world =
        open_yaml(PARTS "scene: {size: [100, 3], boundary: wrap, systems: [electric]}");
    put(world, "one", 0, 1, 100, 1);
    command(world, "battery: {plus: [10, 1, 1, 1], minus: [30, 1, 1, 1], volts: 8}");
    assert_near(amperes(world), 8.0 / 20 + 8.0 / 80, 1e-9);
    silt_close(world);
}

TEST(a_lamp_glows_evenly_with_its_power) {
    SiltWorld *world = open_loop();
    put(world, "light", 30, 23, 10, 1);
    run_ticks(world, 1);
    double watts = 3.0 / 11 * 3.0 / 11 * 10;
    assert_near(value_at(world, "lamp_power", 30, 23), watts / 2, 1e-6);
    assert_near(value_at(world, "lamp_power", 35, 23), watts / 2, 1e-6);
    put(world, "empty", 0, 10, 1, 1);
    run_ticks(world, 1);
    assert_near(value_at(world, "lamp_power", 35, 23), 0, 0);
    silt_close(world);
}

TEST(flip_throws_the_whole_of_a_switch) {
    SiltWorld *world = open_loop();
    put(world, "switch", 30, 22, 10, 3);
    assert_near(amperes(world), 0, 0);
    command(world, "flip: {circle: [31, 23, 2]}");
    assert_int_equal(count_of(world, "closed_switch"), 30);
    assert_near(amperes(world), 3, 0.01);
    command(world, "flip");
    assert_near(amperes(world), 0, 0);
    silt_close(world);
}

TEST(joule_heat_goes_as_the_square_of_the_current) {
    for (int volts = 1; volts <= 2; volts++) {
        SiltWorld *world = open_yaml(PARTS "scene: {size: [12, 1], params: {heat.cooling: 0}}");
        put(world, "half", 1, 0, 10, 1);
        connect_ends(world, volts);
        run_ticks(world, 100);
        double watts = volts / 20.0 * volts / 20.0 * 2;
        assert_near(value_at(world, "temperature", 5, 0), 20 + 100 * 8 * watts, 0.01);
        silt_close(world);
    }
}

TEST(salt_makes_water_conduct_until_it_dries) {
    SiltWorld *world = open_bench("top", 22, 10);
    connect_ends(world, 1);
    command(world, "fill: {material: water, depth: 2}");
    double fresh = amperes(world);
    assert_near(fresh, 2 * 0.00005 * 10 / 20, 0.005 * fresh);
    command(world, "set: {field: element.salt, value: 0.02}");
    assert_near(amperes(world), 0.2 * 0.02 * 10 / 20, 0.015 * 0.002);
    command(world, "set: {field: depth, value: 0}");
    assert_near(amperes(world), 0, 0);
    silt_close(world);
}

TEST(electrolysis_needs_current_and_tells_the_electrodes_apart) {
    SiltWorld *world = open_yaml(
        PARTS "  plus_gas: {}\n  minus_gas: {}\n"
              "reactions:\n"
              "  - {a: one, b: two, becomes: [keep, plus_gas], when: {electrode: anode}}\n"
              "  - {a: one, b: two, becomes: [keep, minus_gas], when: {electrode: cathode, "
              "current: 0.1}}\n"
              "scene: {size: [8, 1], systems: [electric, react]}");
    put(world, "two", 1, 0, 6, 1);
    put(world, "one", 2, 0, 4, 1);
    run_ticks(world, 5);
    assert_int_equal(count_of(world, "two"), 2);
    connect_ends(world, 3);
    run_ticks(world, 1);
    assert_true(cell_is(world, 1, 0, "plus_gas"));
    assert_true(cell_is(world, 6, 0, "minus_gas"));
    silt_close(world);
}

TEST(an_unchanged_circuit_sleeps) {
    SiltWorld *world = open_bench("top", 200, 100);
    put(world, "one", 0, 0, 200, 100);
    connect_ends(world, 3);
    run_ticks(world, 3);
    assert_int_equal(silt_awake_tiles(world), 0);
    command(world, "battery: {plus: [0, 0, 1, 100], minus: [199, 0, 1, 100], connected: false}");
    assert_near(amperes(world), 0, 0);
    assert_near(value_at(world, "voltage", 50, 50), 0, 0);
    silt_close(world);
}

TEST(senseless_batteries_and_conductances_are_refused) {
    assert_contains(refusal("materials: {m: {conductance: -1}}"), "conductance");
    assert_contains(refusal("materials: {m: {supply: {volts: 3, ohms: 0}}}"), "ohms");
    assert_contains(
        refusal("scene: {steps: [{battery: {plus: [0, 0, 0, 1], minus: [5, 0, 1, 1]}}]}"),
        "size must be above 0");
    SiltWorld *world = open_bench("side", 200, 2);
    uint64_t before = silt_hash(world);
    assert_false(silt_command(world, "battery: {plus: [0, 0, 2, 2], minus: [1, 1, 2, 2]}"));
    assert_contains(reported(), "overlap");
    assert_int_equal(silt_hash(world), before);
    for (int x = 1; x <= 64; x++)
        command(world, "battery: {plus: [%d, 0, 1, 1], minus: [0, 0, 1, 1]}", x);
    assert_false(silt_command(world, "battery: {plus: [99, 0, 1, 1], minus: [0, 0, 1, 1]}"));
    assert_contains(reported(), "limit of 64");
    silt_close(world);
}

TEST(a_circuit_past_the_limit_is_reported_and_carries_nothing) {
    SiltWorld *world = open_bench("side", 1024, 520);
    put(world, "one", 0, 0, 1024, 520);
    connect_ends(world, 3);
    assert_near(amperes(world), 0, 0);
    assert_contains(reported(), "limit of 524288 cells");
    silt_close(world);
}

TEST(one_result_while_brine_sloshes_between_electrodes) {
    assert_one_result("scene: {size: [150, 70], steps: ["
                      "{fill: {mix: {salt_water: 0.9}, rect: [10, 20, 80, 50]}},"
                      "{fill: {material: copper, rect: [0, 69, 60, 1]}},"
                      "{fill: {material: car_battery, rect: [40, 60, 30, 5]}},"
                      "{at: 5, battery: {plus: [0, 69, 1, 1], minus: [100, 66, 9, 4], volts: 90}},"
                      "{at: 40, fill: {material: empty, rect: [40, 60, 30, 5]}}]}",
                      60);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_strip_obeys_ohms_law_in_both_views),
        cmocka_unit_test(resistances_add_in_series_and_conductances_in_parallel),
        cmocka_unit_test(three_volts_across_eleven_ohms_draw_273_milliamperes),
        cmocka_unit_test(an_open_circuit_draws_nothing_and_a_short_is_finite),
        cmocka_unit_test(a_wire_along_a_batterys_jacket_does_not_short_it),
        cmocka_unit_test(a_square_with_corner_contacts_gives_van_der_pauws_resistance),
        cmocka_unit_test(conductances_a_million_million_apart_lose_no_figures),
        cmocka_unit_test(no_current_is_lost_in_a_random_mixture_even_where_the_world_wraps),
        cmocka_unit_test(current_takes_both_ways_round_a_world_that_wraps),
        cmocka_unit_test(a_lamp_glows_evenly_with_its_power),
        cmocka_unit_test(flip_throws_the_whole_of_a_switch),
        cmocka_unit_test(joule_heat_goes_as_the_square_of_the_current),
        cmocka_unit_test(salt_makes_water_conduct_until_it_dries),
        cmocka_unit_test(electrolysis_needs_current_and_tells_the_electrodes_apart),
        cmocka_unit_test(an_unchanged_circuit_sleeps),
        cmocka_unit_test(senseless_batteries_and_conductances_are_refused),
        cmocka_unit_test(a_circuit_past_the_limit_is_reported_and_carries_nothing),
        cmocka_unit_test(one_result_while_brine_sloshes_between_electrodes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

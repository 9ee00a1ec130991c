/* Chains that no one rule describes. Each is run whole, and then without each plugin that it needs,
 * when its last link must fail. */
#include "support/paper.h"

typedef struct Chain {
    const char *needs[5], *also; /* plugins */
    const char *steps;
    int ticks;
    bool (*happened)(SiltWorld *world);
} Chain;

static bool run_without(const Chain *chain, const char *missing) {
    char systems[200];
    int length = snprintf(systems, sizeof systems, "%s", chain->also ? chain->also : "script");
    for (const char *const *need = chain->needs; *need; need++)
        if (*need != missing)
            length += snprintf(systems + length, sizeof systems - length, ", %s", *need);
    SiltWorld *world = open_yaml("scene: {view: top, size: [48, 24], systems: [%s], steps: [%s]}",
                                 systems, chain->steps);
    run_ticks(world, chain->ticks);
    assert_string_equal(reported(), "");
    bool happened = chain->happened(world);
    silt_close(world);
    return happened;
}

static void assert_chain(Chain chain) {
    assert_true(run_without(&chain, NULL));
    for (const char *const *need = chain.needs; *need; need++)
        if (run_without(&chain, *need)) fail_msg("it happens even without %s", *need);
}

static bool the_paper_has_caught(SiltWorld *world) {
    return total_of(world, "fuel") < 48 * 24;
}

/* Two copper plates, a gap of 2 between them, and a wire from one to the far corner. */
#define GAP_AND_WIRE                                                                               \
    "{fill: {material: copper, rect: [0, 0, 6, 24]}},"                                             \
    "{fill: {material: empty, rect: [2, 0, 2, 24]}},"                                              \
    "{fill: {material: heating_wire, rect: [6, 12, 42, 1]}},"                                      \
    "{battery: {plus: [0, 0, 1, 1], minus: [47, 12, 1, 1], volts: 6}},"

TEST(salt_closes_a_circuit_the_wire_heats_the_paper_dries_and_then_catches) {
    assert_chain((Chain){{"heap", "electric", "heat", "burn"},
                         .steps = GAP_AND_WIRE
                         "{set: {field: wetness, value: 0.5, rect: [6, 0, 42, 24]}},"
                         "{fill: {material: water, rect: [2, 0, 2, 24], depth: 3}},"
                         "{fill: {material: salt, rect: [2, 0, 2, 24]}}",
                         .ticks = 400,
                         .happened = the_paper_has_caught});
}

static bool the_candle_is_out(SiltWorld *world) {
    return count_of(world, "candle") > 0 && total_of(world, "burning_rate") == 0;
}

TEST(vinegar_runs_onto_soda_and_the_gas_puts_out_a_candle) {
    assert_chain((Chain){{"film", "react", "fumes", "burn"},
                         .steps =
                             "{fill: {material: vinegar, rect: [0, 0, 8, 24], depth: 1.5}},"
                             "{fill: {material: baking_soda, rect: [10, 0, 8, 24], depth: 0.3}},"
                             "{fill: {material: candle, circle: [40, 12, 3], lit: true}}",
                         .ticks = 240,
                         .happened = the_candle_is_out});
}

static bool only_the_writing_is_brown(SiltWorld *world) {
    return value_at(world, "scorch", 10, 12) > 0.3 && value_at(world, "scorch", 36, 12) == 0;
}

TEST(a_current_through_pencil_brings_out_lemon_writing) {
    assert_chain(
        (Chain){{"electric", "heat", "react"},
                "burn",
                "{fill: {material: pencil}}, {brush: {material: lemon_juice, circle: [10, 12, 4]}},"
                "dry, {battery: {plus: [0, 0, 1, 24], minus: [47, 0, 1, 24], volts: 6}}",
                1200,
                only_the_writing_is_brown});
}

static bool the_bulb_is_lit(SiltWorld *world) {
    return value_at(world, "lamp_power", 30, 12) > 0.1;
}

TEST(ice_melts_onto_salt_and_the_brine_lights_a_bulb) {
    assert_chain((Chain){{"phase", "film", "heap", "electric"},
                         "heat",
                         "{fill: {material: copper, rect: [0, 0, 48, 24]}},"
                         "{fill: {material: wall, rect: [1, 0, 47, 10]}},"
                         "{fill: {material: wall, rect: [7, 0, 41, 24]}},"
                         "{fill: {material: empty, rect: [1, 0, 2, 24]}},"
                         "{fill: {material: ice, rect: [1, 0, 12, 8]}},"
                         "{fill: {material: salt, rect: [1, 12, 2, 12], depth: 0.2}},"
                         "{fill: {material: copper, rect: [7, 11, 41, 3]}},"
                         "{fill: {material: bulb, rect: [30, 11, 3, 3]}},"
                         "{battery: {plus: [0, 0, 1, 1], minus: [47, 12, 1, 1], volts: 2}},"
                         "{every: 1, warm: {by: 5, up_to: 30, rect: [1, 0, 12, 8]}}",
                         200,
                         the_bulb_is_lit});
}

static bool the_circuit_is_broken(SiltWorld *world) {
    return value_at(world, "voltage", 2, 12) > 0 && probe_value(world, "electric.current") == 0;
}

TEST(fire_runs_along_oil_and_melts_a_fuse) {
    assert_chain((Chain){{"burn", "phase", "electric"},
                         "heat",
                         "{fill: {material: fuse_wire, rect: [0, 12, 48, 1]}},"
                         "{battery: {plus: [0, 12, 1, 1], minus: [47, 12, 1, 1], volts: 0.01}},"
                         "{fill: {material: oil, rect: [22, 0, 5, 24], depth: 0.2}},"
                         "{light: {rect: [22, 0, 5, 2]}}",
                         300,
                         the_circuit_is_broken});
}

static bool the_cabbage_is_green_at_the_cathode(SiltWorld *world) {
    return value_at(world, "element.green_cabbage", 39, 12) > 0.01 &&
           value_at(world, "element.green_cabbage", 8, 12) == 0;
}

TEST(electrolysis_of_salted_cabbage_juice_turns_it_green_at_the_cathode) {
    assert_chain(
        (Chain){{"heap", "electric", "react"},
                .steps = "{fill: {material: graphite}},"
                         "{fill: {material: empty, rect: [8, 0, 32, 24]}},"
                         "{fill: {material: cabbage_juice}}, {fill: {material: salt, depth: 0.1}},"
                         "{battery: {plus: [0, 0, 1, 1], minus: [47, 0, 1, 1], volts: 9}}",
                .ticks = 300,
                .happened = the_cabbage_is_green_at_the_cathode});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(salt_closes_a_circuit_the_wire_heats_the_paper_dries_and_then_catches),
        cmocka_unit_test(vinegar_runs_onto_soda_and_the_gas_puts_out_a_candle),
        cmocka_unit_test(a_current_through_pencil_brings_out_lemon_writing),
        cmocka_unit_test(ice_melts_onto_salt_and_the_brine_lights_a_bulb),
        cmocka_unit_test(fire_runs_along_oil_and_melts_a_fuse),
        cmocka_unit_test(electrolysis_of_salted_cabbage_juice_turns_it_green_at_the_cathode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Gates, sensors and powered devices, against truth tables and hand calculation. */
#include "support/sameness.h"

static const char *const WAYS[] = {"up", "right", "down", "left"};

static SiltWorld *open_board(int width, int height) {
    return open_yaml("scene: {size: [%d, %d], systems: [electric, logic]}", width, height);
}

static void put(SiltWorld *world, const char *material, int x, int y, int width, int height,
                const char *facing) {
    command(world, "fill: {material: %s, rect: [%d, %d, %d, %d], facing: %s}", material, x, y,
            width, height, facing);
}

/* A cell so far ahead of (4, 4) and to its right, for something that faces this way. */
static SiltPoint turned(int way, int ahead, int right) {
    const int dx[] = {0, 1, 0, -1}, dy[] = {-1, 0, 1, 0};
    return (SiltPoint){4 + ahead * dx[way] + right * dx[(way + 1) % 4],
                       4 + ahead * dy[way] + right * dy[(way + 1) % 4]};
}

static void put_turned(SiltWorld *world, const char *material, int way, int ahead, int right) {
    SiltPoint cell = turned(way, ahead, right);
    put(world, material, cell.x, cell.y, 1, 1, WAYS[way]);
}

TEST(gates_follow_their_truth_tables_in_the_same_time_whichever_way_they_face) {
    const struct {
        const char *name, *table;
    } gates[] = {{"or_gate", "0111"},
                 {"and_gate", "0001"},
                 {"xor_gate", "0110"},
                 {"not_gate", "1000"},
                 {"nand_gate", "1110"}};
    SiltWorld *world = open_board(9, 9);
    for (int i = 0; i < 5 * 4 * 4; i++) {
        int gate = i / 16, way = i / 4 % 4, inputs = i % 4;
        command(world, "clear");
        put_turned(world, gates[gate].name, way, 0, 0);
        for (int side = 0; side < 2; side++) {
            put_turned(world, "wire", way, 0, 2 * side - 1);
            put_turned(world, inputs >> side & 1 ? "lever_on" : "lever", way, 0, 4 * side - 2);
        }
        put_turned(world, "wire", way, 1, 0);
        put_turned(world, "indicator", way, 2, 0);
        run_ticks(world, 3); /* the lever, the gate, the indicator */
        assert_int_equal(probe_value(world, "logic.powered"), gates[gate].table[inputs] - '0');
    }
    silt_close(world);
}

TEST(signals_cross_without_meeting_and_a_cut_wire_goes_dark) {
    SiltWorld *world = open_board(200, 40);
    put(world, "wire", 1, 20, 198, 1, "up");
    put(world, "wire", 100, 0, 1, 40, "up");
    put(world, "crossing", 100, 20, 1, 1, "up");
    run_ticks(world, 2);
    put(world, "lever_on", 0, 20, 1, 1, "up");
    run_ticks(world, 2);
    assert_int_equal(value_at(world, "signal", 198, 20), 1);
    assert_int_equal(value_at(world, "signal", 100, 0), 0);
    put(world, "empty", 2, 20, 1, 1, "up");
    run_ticks(world, 1);
    assert_int_equal(value_at(world, "signal", 198, 20), 0);
    run_ticks(world, 5);
    assert_int_equal(silt_awake_tiles(world), 0);
    silt_close(world);
}

TEST(a_delay_takes_ten_ticks_for_each_cell_and_keeps_a_short_pulse) {
    SiltWorld *world = open_board(5, 1);
    put(world, "lever_on", 0, 0, 1, 1, "up");
    put(world, "delay", 1, 0, 3, 1, "right");
    run_ticks(world, 2);
    put(world, "lever", 0, 0, 1, 1, "up");
    run_ticks(world, 28);
    assert_int_equal(value_at(world, "signal", 3, 0), 0);
    run_ticks(world, 1);
    assert_int_equal(value_at(world, "signal", 3, 0), 1);
    run_ticks(world, 30);
    assert_int_equal(value_at(world, "signal", 3, 0), 0);
    silt_close(world);
}

TEST(a_gate_that_feeds_itself_switches_on_every_tick) {
    SiltWorld *world = open_board(2, 2);
    command(world, "map: {legend: {w: wire, N: not_gate}, rows: [ww, Nw]}");
    for (int tick = 1; tick < 50; tick++) {
        run_ticks(world, 1);
        assert_int_equal(probe_value(world, "logic.signals"), tick % 2);
    }
    silt_close(world);
}

TEST(current_powers_a_packs_material_and_each_edge_comes_once) {
    SiltWorld *world =
        open_yaml("materials:\n"
                  "  blight: {powered: {becomes: lit_blight}}\n"
                  "  lit_blight: {unpowered: {becomes: blight}}\n"
                  "  counter: {conductivity: 0, power_rises: {heat: 100}, power_falls: {heat: 1}}\n"
                  "scene: {size: [12, 3], systems: [electric, logic, heat], params: {heat.cooling: "
                  "0, electric.heating: 0}}");
    command(world, "map: {legend: {B: battery, c: copper, S: switch, X: blight, C: counter},"
                   " rows: [cccBBBBBBccc, c..........c, ccSccXccCccc]}");
    for (int flips = 1; flips <= 6; flips++) {
        command(world, "flip: {rect: [2, 2, 1, 1]}");
        run_ticks(world, 5);
        assert_int_equal(count_of(world, "lit_blight"), flips % 2);
    }
    assert_near(value_at(world, "temperature", 8, 2), 20 + 3 * 101, 0.01);
    silt_close(world);
}

/* 3 V from left to right, across a part at x = 1 and 10 ohms at x = 2. */
static SiltWorld *open_series(const char *part, const char *facing, double volts) {
    SiltWorld *world = open_yaml("materials: {ten: {conductance: 0.1}}\n"
                                 "scene: {size: [4, 3], systems: [electric, logic]}");
    put(world, part, 1, 0, 1, 1, facing);
    put(world, "ten", 2, 0, 1, 1, "up");
    command(world, "battery: {plus: [0, 0, 1, 1], minus: [3, 0, 1, 1], volts: %g}", volts);
    return world;
}

static double settled_amperes(SiltWorld *world) {
    run_ticks(world, 4);
    double amperes = probe_value(world, "electric.current");
    silt_close(world);
    return amperes;
}

TEST(a_diode_passes_one_way_and_a_spark_gap_either_way_past_its_voltage) {
    assert_near(settled_amperes(open_series("diode", "right", 3)), 2.3 / 10.01, 1e-7);
    assert_near(settled_amperes(open_series("diode", "left", 3)), 0, 1e-8);
    assert_near(settled_amperes(open_series("diode", "right", 0.6)), 0, 1e-8);
    assert_near(settled_amperes(open_series("diode", "up", 3)), 0, 0);
    assert_near(settled_amperes(open_series("spark_gap", "right", 9)), 0, 1e-7);
    assert_near(settled_amperes(open_series("spark_gap", "left", 12)), 2.0 / 20, 1e-7);
}

TEST(a_relay_and_a_transistor_conduct_while_their_side_has_a_signal) {
    const char *parts[] = {"relay", "transistor"};
    const double amperes[] = {3 / 10.00005, 2.8 / 10.01};
    for (int i = 0; i < 2; i++) {
        SiltWorld *world = open_series(parts[i], "right", 3);
        put(world, "wire", 1, 1, 1, 1, "up");
        put(world, "lever", 1, 2, 1, 1, "up");
        for (int flips = 1; flips <= 4; flips++) {
            command(world, "flip: {rect: [1, 2, 1, 1]}");
            run_ticks(world, 4);
            assert_near(probe_value(world, "electric.current"), flips % 2 * amperes[i], 1e-7);
            assert_near(value_at(world, "voltage", 1, 1), 0, 0);
        }
        silt_close(world);
    }
}

TEST(a_gate_reads_a_batterys_voltage_but_not_through_a_diode_the_wrong_way_round) {
    for (int way = 1; way < 4; way += 2) {
        SiltWorld *world = open_board(8, 1);
        command(world,
                "map: {legend: {B: battery, c: copper, D: diode}, rows: [BBBcDc], facing: %s}",
                WAYS[way]);
        put(world, "or_gate", 6, 0, 1, 1, "right");
        run_ticks(world, 3);
        assert_int_equal(value_at(world, "signal", 6, 0), way == 1);
        silt_close(world);
    }
}

TEST(a_capacitor_charges_with_the_time_constant_rc) {
    SiltWorld *world = open_yaml("materials: {ten: {conductance: 0.1}}\n"
                                 "scene: {size: [6, 1], systems: [electric]}");
    command(world, "map: {legend: {C: capacitor, R: ten}, rows: [.RCCC.]}");
    command(world, "battery: {plus: [5, 0, 1, 1], minus: [0, 0, 1, 1], volts: 3}");
    for (int second = 1; second <= 4; second++) {
        run_ticks(world, 60);
        assert_near(value_at(world, "capacitor_volts", 3, 0), 3 * (1 - exp(-second / (10.1 * 0.2))),
                    0.01);
    }
    run_ticks(world, 2000);
    assert_int_equal(silt_awake_tiles(world), 0);
    silt_close(world);
}

TEST(a_material_sensor_knows_its_sample) {
    SiltWorld *world = open_board(8, 1);
    put(world, "gold", 0, 0, 1, 1, "up");
    put(world, "material_sensor", 1, 0, 2, 1, "right");
    const char *shown[] = {"stone", "gold", "empty"};
    for (int i = 0; i < 3; i++) {
        put(world, shown[i], 6, 0, 1, 1, "up");
        run_ticks(world, 1);
        assert_int_equal(value_at(world, "signal", 1, 0), i == 1);
    }
    silt_close(world);
}

TEST(a_piston_pushes_a_load_and_only_a_sticky_one_brings_it_back) {
    const char *pistons[] = {"piston", "sticky_piston"};
    for (int sticky = 0; sticky < 2; sticky++) {
        SiltWorld *world = open_board(60, 3);
        put(world, "lever_on", 0, 0, 1, 3, "up");
        put(world, pistons[sticky], 1, 0, 2, 3, "right");
        put(world, "brick", 3, 0, 4, 3, "up");
        run_ticks(world, 80);
        int reach = sticky ? 32 : 12;
        assert_int_equal(count_of(world, "piston_rod"), 3 * reach);
        assert_int_equal(count_in(world, "brick", (SiltRect){3 + reach, 0, 4, 3}), 12);
        command(world, "flip: {rect: [0, 0, 1, 1]}");
        run_ticks(world, 80);
        assert_int_equal(count_of(world, "piston_rod"), 0);
        assert_int_equal(count_in(world, "brick", (SiltRect){sticky ? 3 : 15, 0, 4, 3}), 12);
        assert_int_equal(silt_awake_tiles(world), 0);
        silt_close(world);
    }
}

#define PUMP_AND_PIPE                                                                              \
    "scene:\n  size: [240, 135]\n  steps:\n"                                                       \
    "    - fill: {material: wall, rect: [118, 100, 4, 35]}\n"                                      \
    "    - fill: {material: water, rect: [0, 105, 118, 30]}\n"                                     \
    "    - fill: {material: wall, rect: [40, 30, 12, 90]}\n"                                       \
    "    - fill: {material: wall, rect: [40, 30, 130, 12]}\n"                                      \
    "    - fill: {material: empty, rect: [43, 33, 6, 87]}\n"                                       \
    "    - fill: {material: empty, rect: [43, 33, 127, 6]}\n"                                      \
    "    - fill: {material: water, rect: [43, 110, 6, 10]}\n"                                      \
    "    - fill: {material: %s, rect: [43, 118, 6, 1]}\n"

TEST(a_pump_fills_its_pipe_and_pours_out) {
    SiltWorld *world = open_yaml(PUMP_AND_PIPE, "pump");
    long water = count_of(world, "water");
    run_ticks(world, 900);
    assert_between(count_in(world, "water", (SiltRect){43, 40, 6, 78}), 6 * 78 * 0.98, 6 * 78);
    assert_between(count_in(world, "water", (SiltRect){122, 50, 118, 85}), 200, water);
    assert_int_equal(count_of(world, "water"), water);
    silt_close(world);
}

TEST(a_pump_stalls_at_its_head) {
    SiltWorld *world = open_yaml(
        "materials: {weak: {powered: {pumps: {head: 30, rate: 1}, unwired: true}}}\n" PUMP_AND_PIPE,
        "weak");
    run_ticks(world, 400);
    double pool = 135 - count_in(world, "water", (SiltRect){0, 90, 40, 45}) / 40.0;
    assert_near(118 - count_in(world, "water", (SiltRect){43, 33, 6, 85}) / 6.0, pool - 30, 2);
    silt_close(world);
}

TEST(a_pump_lets_no_gas_back_through_it) {
    SiltWorld *world = open_board(20, 20);
    put(world, "wall", 10, 0, 1, 20, "up");
    put(world, "water", 0, 10, 10, 10, "up");
    put(world, "helium", 11, 10, 9, 10, "up");
    put(world, "pump", 10, 19, 1, 1, "right");
    run_ticks(world, 60);
    assert_between(count_in(world, "water", (SiltRect){11, 0, 9, 20}), 10, 40);
    assert_int_equal(count_in(world, "helium", (SiltRect){11, 0, 9, 20}), 90);
    silt_close(world);
}

TEST(a_valve_holds_until_it_has_power_and_then_levels_two_tanks) {
    SiltWorld *world = open_yaml("scene: {size: [42, 40]}");
    put(world, "wall", 20, 0, 2, 40, "up");
    put(world, "water", 0, 10, 20, 30, "up");
    put(world, "valve", 20, 36, 2, 4, "up");
    put(world, "lever", 20, 35, 2, 1, "up");
    run_ticks(world, 50);
    assert_int_equal(count_in(world, "water", (SiltRect){22, 0, 20, 40}), 0);
    command(world, "flip: {rect: [20, 35, 1, 1]}");
    run_ticks(world, 500);
    assert_near(count_in(world, "water", (SiltRect){22, 0, 20, 40}), 300, 20);
    silt_close(world);
}

TEST(a_motor_turns_a_hinged_bar_only_while_it_has_power) {
    SiltWorld *world = open_yaml("scene: {size: [60, 60]}");
    command(world, "fill: {material: wood, rect: [16, 29, 29, 3]}");
    command(world, "body: {rect: [16, 29, 29, 3]}");
    command(world, "joint: {kind: hinge, at: [30, 30]}");
    command(world, "map: {legend: {M: motor, w: wire, L: lever}, rows: [MwL], origin: [30, 50]}");
    run_ticks(world, 30);
    assert_true(cell_is(world, 42, 30, "wood"));
    command(world, "flip: {rect: [32, 50, 1, 1]}");
    run_ticks(world, 1 + 15); /* at 3 degrees a tick, clockwise */
    assert_true(cell_is(world, 37, 37, "wood") && cell_is(world, 23, 23, "wood"));
    silt_close(world);
}

TEST(a_piston_shoves_a_crate_along_whole) {
    SiltWorld *world = open_yaml("scene: {size: [60, 20]}");
    command(world, "fill: {material: wood, rect: [4, 12, 8, 8]}");
    command(world, "body: {rect: [4, 12, 8, 8]}");
    put(world, "lever_on", 0, 14, 1, 4, "up");
    put(world, "piston", 1, 14, 2, 4, "right");
    run_ticks(world, 120);
    assert_int_equal(count_of(world, "piston_rod"), 4 * 12);
    assert_int_equal(count_in(world, "wood", (SiltRect){15, 10, 45, 10}), 64);
    silt_close(world);
}

TEST(the_adder_adds_every_pair_of_numbers) {
    SiltWorld *world = try_open((SiltWorldDesc){.scene = {.path = "adder"}, .threads = 1});
    for (int a = 0; a < 16; a++)
        for (int b = 0; b < 16; b++) {
            for (int lever = 0; lever < 8; lever++) {
                int x = 138 - 34 * (lever / 2) + 16 * (lever % 2);
                if (cell_is(world, x, 15, "lever_on") != ((lever % 2 ? b : a) >> lever / 2 & 1))
                    command(world, "flip: {rect: [%d, 15, 1, 1]}", x);
            }
            run_ticks(world, 12); /* a lever, 9 gates along the carries, and a lamp */
            int sum = 0;
            for (int bit = 0; bit < 5; bit++)
                sum |= (int)value_at(world, "powered", 157 - 34 * bit, 76) << bit;
            assert_int_equal(sum, a + b);
        }
    silt_close(world);
}

TEST(aim_turns_a_whole_lump_and_a_wrong_facing_is_refused) {
    SiltWorld *world = open_board(8, 8);
    put(world, "diode", 0, 0, 4, 4, "-90");
    put(world, "stone", 4, 0, 4, 4, "down");
    assert_int_equal(value_at(world, "facing", 3, 3), 270);
    assert_int_equal(value_at(world, "facing", 4, 3), 0);
    command(world, "aim: {rect: [0, 0, 1, 1], toward: [5, 5]}");
    assert_int_equal(value_at(world, "facing", 3, 3), 135);
    command(world, "aim: {rect: [0, 0, 1, 1]}");
    assert_int_equal(value_at(world, "facing", 3, 3), 225);
    silt_close(world);
    assert_contains(refusal("scene: {steps: [{fill: {material: diode, facing: north}}]}"),
                    "clockwise from up");
}

TEST(a_heap_of_parts_gives_one_result) {
    assert_one_result(
        "scene:\n  size: [150, 40]\n  steps:\n"
        "    - fill: {mix: {wire: 0.3, not_gate: 0.05, delay: 0.03, crossing: 0.03, relay: 0.03, "
        "diode: 0.03,\n"
        "        battery: 0.1, capacitor: 0.1, water: 0.1, pump: 0.01, valve: 0.02, piston: 0.02, "
        "heat_sensor: 0.01}, facing: right}\n"
        "    - {at: 3, every: 7, fill: {material: xor_gate, share: 0.01, facing: down}}\n",
        40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gates_follow_their_truth_tables_in_the_same_time_whichever_way_they_face),
        cmocka_unit_test(signals_cross_without_meeting_and_a_cut_wire_goes_dark),
        cmocka_unit_test(a_delay_takes_ten_ticks_for_each_cell_and_keeps_a_short_pulse),
        cmocka_unit_test(a_gate_that_feeds_itself_switches_on_every_tick),
        cmocka_unit_test(current_powers_a_packs_material_and_each_edge_comes_once),
        cmocka_unit_test(a_diode_passes_one_way_and_a_spark_gap_either_way_past_its_voltage),
        cmocka_unit_test(a_relay_and_a_transistor_conduct_while_their_side_has_a_signal),
        cmocka_unit_test(
            a_gate_reads_a_batterys_voltage_but_not_through_a_diode_the_wrong_way_round),
        cmocka_unit_test(a_capacitor_charges_with_the_time_constant_rc),
        cmocka_unit_test(a_material_sensor_knows_its_sample),
        cmocka_unit_test(a_piston_pushes_a_load_and_only_a_sticky_one_brings_it_back),
        cmocka_unit_test(a_pump_fills_its_pipe_and_pours_out),
        cmocka_unit_test(a_pump_stalls_at_its_head),
        cmocka_unit_test(a_pump_lets_no_gas_back_through_it),
        cmocka_unit_test(a_valve_holds_until_it_has_power_and_then_levels_two_tanks),
        cmocka_unit_test(a_motor_turns_a_hinged_bar_only_while_it_has_power),
        cmocka_unit_test(a_piston_shoves_a_crate_along_whole),
        cmocka_unit_test(the_adder_adds_every_pair_of_numbers),
        cmocka_unit_test(aim_turns_a_whole_lump_and_a_wrong_facing_is_refused),
        cmocka_unit_test(a_heap_of_parts_gives_one_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

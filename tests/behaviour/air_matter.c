/* Wind and matter: what drives the air, what it carries, and that there is one result. */
#include "support/air.h"
#include "support/keeping.h"

#define STUFF                                                                                      \
    "materials:\n"                                                                                 \
    "  mist: {move: gas, density: 1.2}\n"                                                          \
    "  fluff: {move: powder, density: 200}\n"                                                      \
    "  grit: {move: powder, density: 1600}\n"                                                      \
    "  kite_grit: {extends: grit, windage: 0.8}\n"                                                 \
    "  sticky_fluff: {extends: fluff, windage: 0}\n"

TEST(hot_air_rises_cold_air_sinks_and_mild_air_stays) {
    const double degrees[] = {400, -150, 30}, signs[] = {-1, 1, 0};
    for (size_t i = 0; i < 3; i++) {
        SiltWorld *world = open_yaml("scene: {size: [64, 64], systems: [air, heat]}");
        command(world, "set: {field: temperature, value: %g, circle: [32, 32, 10]}", degrees[i]);
        run_ticks(world, 20);
        double down = array_at(array_of(world, "wind_v"), 8, 8);
        if (signs[i] == 0) assert_true(largest_wind(world, (SiltRect){0, 0, 16, 16}) == 0);
        else assert_true(down * signs[i] > 0.02);
        silt_close(world);
    }
}

TEST(rising_air_takes_its_heat_along_and_loses_none) {
    SiltWorld *world = open_yaml("scene: {size: [64, 96], systems: [air, heat], params: "
                                 "{heat.cooling: 0}}");
    command(world, "set: {field: temperature, value: 600, circle: [32, 76, 10]}");
    double before = probe_value(world, "heat.mean_temperature"), excess = 0, moment = 0;
    run_ticks(world, 100);
    for (int y = 0; y < 96; y++)
        for (int x = 0; x < 64; x++) {
            excess += value_at(world, "temperature", x, y) - 20;
            moment += (value_at(world, "temperature", x, y) - 20) * y;
        }
    assert_between(moment / excess, 0, 56);
    assert_near(probe_value(world, "heat.mean_temperature"), before, 0.01);
    silt_close(world);
}

/* Its cells get in each other's way a little. */
TEST(a_gas_goes_at_the_speed_of_the_wind_each_way) {
    const double winds[][2] = {{1.5, 0}, {-1.5, 0}, {0, 0.25}, {0.75, -2.25}};
    for (size_t i = 0; i < sizeof winds / sizeof *winds; i++) {
        SiltWorld *world = open_yaml(STUFF "scene: {size: [200, 200], boundary: wrap, systems: "
                                           "[air], params: {" IDEAL_AIR "}}");
        command(world, "fill: {mix: {mist: 0.3}, circle: [100, 100, 10]}");
        command(world, "blow: {velocity: [%g, %g]}", winds[i][0], winds[i][1]);
        double x0, y0, x, y;
        middle_of(world, "mist", &x0, &y0);
        run_ticks(world, 32);
        middle_of(world, "mist", &x, &y);
        assert_near(x - x0, winds[i][0] * 32, fabs(winds[i][0]) * 32 * 0.03 + 1e-9);
        assert_near(y - y0, winds[i][1] * 32, fabs(winds[i][1]) * 32 * 0.03 + 1e-9);
        silt_close(world);
    }
}

TEST(light_powders_blow_about_and_heavy_ones_do_not) {
    const char *powders[] = {"fluff", "kite_grit", "dust", "grit", "sticky_fluff", "sand"};
    for (size_t i = 0; i < 6; i++) {
        SiltWorld *world = open_yaml(STUFF "scene: {size: [200, 41], boundary: open, steps: [\n"
                                           "  {fill: {material: wall, rect: [0, 37, 200, 4]}},\n"
                                           "  {fill: {material: fan, rect: [0, 0, 8, 37]}},\n"
                                           "  {fill: {material: %s, rect: [30, 36, 11, 1]}}]}",
                                     powders[i]);
        run_ticks(world, 50);
        double x, y;
        middle_of(world, powders[i], &x, &y);
        assert_int_equal(count_of(world, powders[i]), 11);
        if (i < 3) assert_between(x, 35 + 11, 135); /* clear of where it lay */
        else assert_near(x, 35, 1e-9);
        silt_close(world);
    }
}

TEST(a_fan_drives_a_duct_at_its_speed_and_a_mesh_does_not_stop_it) {
    const char *barriers[] = {"empty", "mesh", "wall"};
    for (size_t i = 0; i < 3; i++) {
        SiltWorld *world = open_yaml("scene: {size: [96, 32], boundary: wrap, params: {" IDEAL_AIR
                                     "}, steps: [{fill: {material: fan, rect: [8, 0, 8, 32]}}]}");
        command(world, "fill: {material: %s, rect: [61, 0, 1, 32]}", barriers[i]);
        run_ticks(world, 150);
        assert_near(probe_value(world, "air.mean_speed") * 4, i < 2 ? 2 : 0, 0.02);
        silt_close(world);
    }
}

TEST(a_gale_makes_and_loses_nothing_and_no_wall_lets_it_through) {
    SiltWorld *world = open_yaml(STUFF "scene: {size: [130, 130], systems: [air, motion]}");
    for (int at = 0; at < 130; at++)
        command(world, "fill: {material: wall, rect: [%d, %d, 1, 1]}", at, at);
    command(world, "fill: {mix: {mist: 0.3, fluff: 0.1}, polygon: [0, 5, 125, 130, 0, 130]}");
    long mist = count_of(world, "mist"), fluff = count_of(world, "fluff");
    for (int tick = 0; tick < 100; tick++) {
        command(world, "blow: {circle: [50, 70, 40], velocity: [%g, %g]}",
                40 * noise_at(tick, 0, 0), 40 * noise_at(tick, 1, 0));
        silt_tick(world);
    }
    assert_int_equal(count_of(world, "mist"), mist);
    assert_int_equal(count_of(world, "fluff"), fluff);
    for (int y = 0; y < 129; y++)
        assert_int_equal(count_in(world, "empty", (SiltRect){y + 1, y, 129 - y, 1}), 129 - y);
    silt_close(world);
}

static double draught_of_the_chimney(const char *setting) {
    SiltWorld *world = must_open((SiltWorldDesc){.scene = {.path = "chimney"},
                                                 .width = 160,
                                                 .height = 90,
                                                 .threads = 1,
                                                 .settings = &setting,
                                                 .setting_count = 1});
    command(world, "fill: {material: empty, over: breeze}");
    run_ticks(world, 200);
    double up = -array_at(array_of(world, "wind_v"), 22, 27);
    silt_close(world);
    return up;
}

TEST(the_chimney_draws_by_buoyancy) {
    assert_between(draught_of_the_chimney("air.enabled=true"), 0.2, 2);
    assert_true(draught_of_the_chimney("air.buoyancy=0") == 0);
}

/* A free cylinder sheds at about 0.2 U / D, and a little faster between walls. */
TEST(the_cylinder_in_the_wind_tunnel_sheds_vortices_from_each_side_in_turn) {
    enum { TICKS = 500 };
    SiltWorld *world = must_open((SiltWorldDesc){
        .scene = {.path = "wind_tunnel"}, .width = 240, .height = 100, .threads = 1});
    run_ticks(world, 300);
    int turns = 0, side = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        silt_tick(world);
        double across = array_at(array_of(world, "wind_v"), 44, 24);
        int now = across > 0.15 ? 1 : across < -0.15 ? -1 : side;
        turns += side && now != side;
        side = now;
    }
    double speed = array_at(array_of(world, "wind_u"), 4, 24), diameter = 9;
    assert_between(turns / 2.0 / TICKS * diameter / speed, 0.16, 0.3);
    silt_close(world);
}

/* The air that leaves a square of air cells in a tick. */
static double outflow(SiltWorld *world, int first, int end) {
    Array u = array_of(world, "wind_u"), v = array_of(world, "wind_v");
    double sum = 0;
    for (int i = first; i < end; i++)
        sum += array_at(u, end, i) - array_at(u, first, i) + array_at(v, i, end) -
               array_at(v, i, first);
    return sum;
}

TEST(from_above_a_fan_is_a_source_and_screening_keeps_it_near) {
    double far[2];
    for (int screened = 0; screened < 2; screened++) {
        SiltWorld *world = open_yaml("scene: {view: top, size: [128, 128], systems: [air], params: "
                                     "{air.screening: %g}}",
                                     screened ? 0.5 : 0);
        command(world, "fill: {material: fan, rect: [60, 60, 8, 8]}");
        run_ticks(world, 3);
        assert_true(outflow(world, 14, 18) > 0.1);
        far[screened] = largest_wind(world, (SiltRect){15, 2, 2, 2});
        silt_close(world);
    }
    assert_true(far[1] < far[0] / 10);
}

TEST(from_above_a_fire_is_a_sink) {
    SiltWorld *world = open_yaml("scene: {view: top, size: [128, 128], systems: [air]}");
    command(world, "set: {field: burning_rate, value: 1, rect: [60, 60, 8, 8]}");
    run_ticks(world, 3);
    assert_true(outflow(world, 14, 18) < -0.05);
    assert_true(array_at(array_of(world, "wind_u"), 10, 16) > 0);
    assert_true(array_at(array_of(world, "wind_u"), 22, 16) < 0);
    silt_close(world);
}

/* Ledges of every height leave grains in the lee on each side of where threads meet. */
TEST(a_dust_storm_has_one_result_for_any_threads) {
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        SiltWorld *world = must_open((SiltWorldDesc){
            .scene = yaml_source(STUFF "scene: {size: [400, 256], boundary: wrap, steps: [{fill: "
                                       "{mix: {fluff: 0.2, wall: 0.01}}}]}"),
            .threads = 1 + 3 * i});
        for (int tick = 0; tick < 12; tick++) {
            command(world, "blow: {velocity: [5, 0]}");
            silt_tick(world);
        }
        hashes[i] = silt_hash(world);
        silt_close(world);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

/* Large enough that the air works on a box, with gusts far apart in place and time. */
static const char *gusty_scene(const char *boundary, const char *params) {
    static char yaml[2048];
    snprintf(yaml, sizeof yaml,
             STUFF "scene:\n  size: [333, 230]\n  boundary: %s\n  params: {%s}\n  steps:\n"
                   "  - fill: {material: wall, line: [20, 40, 70, 60]}\n"
                   "  - fill: {mix: {mist: 0.2, fluff: 0.05, grit: 0.02}, rect: [0, 0, 90, 70]}\n"
                   "  - fill: {material: blue_nozzle, rect: [2, 20, 3, 3]}\n"
                   "  - {at: 2, blow: {circle: [8, 25, 12], velocity: [-9, -5]}}\n"
                   "  - {at: 12, fill: {material: fire, circle: [300, 200, 9]}}\n"
                   "  - {at: 18, fill: {material: fan_up, rect: [170, 225, 9, 5]}}\n"
                   "  - {at: 26, splash: {jets: 2}}\n"
                   "  - {at: 30, param: {name: air.cell, value: 5}}\n",
             boundary, params);
    return yaml;
}

static uint64_t hash_at_the_end(SiltWorld *world) {
    run_ticks(world, 40 - (int)silt_state(world)->tick);
    uint64_t hash = silt_hash(world);
    assert_int_equal(silt_error_count(world), 0);
    silt_close(world);
    return hash;
}

TEST(there_is_one_result_for_any_threads_instructions_sleep_and_save) {
    const char *cases[][2] = {{"walls", "air.cell: 2"},
                              {"wrap", "air.cell: 2, air.viscosity: 0.1"},
                              {"open", "air.cell: 3, air.solver: jacobi"}};
    SiltSimd middling = silt_simd_supported(SILT_SIMD_AVX2) ? SILT_SIMD_AVX2 : SILT_SIMD_AUTO;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        SiltSource scene = yaml_source(gusty_scene(cases[i][0], cases[i][1]));
        SiltWorld *world = must_open((SiltWorldDesc){.scene = scene, .threads = 1});
        run_ticks(world, 7);
        must_save(world, "early.silt");
        run_ticks(world, 26);
        must_save(world, "late.silt");
        uint64_t expected = hash_at_the_end(world);
        const SiltWorldDesc ways[] = {
            {.scene = scene, .threads = 3, .simd = middling},
            {.scene = scene, .threads = 1, .simd = SILT_SIMD_SCALAR, .no_sleep = true},
            {.scene = {.path = "early.silt"}, .threads = 2},
            {.scene = {.path = "late.silt"}, .threads = 1}};
        for (size_t way = 0; way < sizeof ways / sizeof *ways; way++)
            if (hash_at_the_end(must_open(ways[way])) != expected)
                fail_msg("%s differs in way %zu", cases[i][0], way);
    }
}

TEST(blow_needs_a_direction_and_keeps_to_its_limits) {
    assert_contains(refusal("scene: {steps: [{blow: {circle: [1, 1, 1]}}]}"),
                    "blow needs a `velocity` or a `spread`");
    assert_contains(refusal("scene: {steps: [{blow: {velocity: [41, 0]}}]}"), "40");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hot_air_rises_cold_air_sinks_and_mild_air_stays),
        cmocka_unit_test(rising_air_takes_its_heat_along_and_loses_none),
        cmocka_unit_test(a_gas_goes_at_the_speed_of_the_wind_each_way),
        cmocka_unit_test(light_powders_blow_about_and_heavy_ones_do_not),
        cmocka_unit_test(a_fan_drives_a_duct_at_its_speed_and_a_mesh_does_not_stop_it),
        cmocka_unit_test(a_gale_makes_and_loses_nothing_and_no_wall_lets_it_through),
        cmocka_unit_test(the_chimney_draws_by_buoyancy),
        cmocka_unit_test(the_cylinder_in_the_wind_tunnel_sheds_vortices_from_each_side_in_turn),
        cmocka_unit_test(from_above_a_fan_is_a_source_and_screening_keeps_it_near),
        cmocka_unit_test(from_above_a_fire_is_a_sink),
        cmocka_unit_test(a_dust_storm_has_one_result_for_any_threads),
        cmocka_unit_test(there_is_one_result_for_any_threads_instructions_sleep_and_save),
        cmocka_unit_test(blow_needs_a_direction_and_keeps_to_its_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

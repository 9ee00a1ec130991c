/* The air's solver: pressure, symmetry, walls, limits and rest. */
#include "support/air.h"
#include "support/sameness.h"

typedef struct Wave {
    int width, height, across, down; /* half waves along each side */
    double height_of_crest;
} Wave;

static double potential(const Wave *wave, int x, int y) {
    return wave->height_of_crest * cos(wave->across * M_PI * (x + 0.5) / wave->width) *
           cos(wave->down * M_PI * (y + 0.5) / wave->height);
}

static double slope_across(int x, int y, const void *wave) {
    return potential(wave, x, y) - potential(wave, x - 1, y);
}

static double slope_down(int x, int y, const void *wave) {
    return potential(wave, x, y) - potential(wave, x, y - 1);
}

static void load_gradient(SiltWorld *world, const Wave *wave) {
    load_formula(world, "wind_u", slope_across, wave);
    load_formula(world, "wind_v", slope_down, wave);
}

typedef struct Gusts {
    SiltWorld *world;
    int seed;
    double size;
    bool down;
} Gusts;

/* Noise on every face that has no wall beside it. */
static double gust(int x, int y, const void *user) {
    const Gusts *gusts = user;
    const SiltField *matter = silt_find_field(gusts->world, "material");
    bool open = silt_get(gusts->world, matter, x, y) == SILT_EMPTY &&
                silt_get(gusts->world, matter, x - !gusts->down, y - gusts->down) == SILT_EMPTY;
    return open ? noise_at(x, y, gusts->seed * 2 + gusts->down) * gusts->size : 0;
}

static void load_gusts(SiltWorld *world, int seed, double size) {
    load_formula(world, "wind_u", gust, &(Gusts){world, seed, size, false});
    load_formula(world, "wind_v", gust, &(Gusts){world, seed, size, true});
}

/* The share of the divergence that a tick leaves, by whichever measure is worse. */
static double share_left(SiltWorld *world) {
    Norms before = divergence_of(world);
    run_ticks(world, 1);
    Norms after = divergence_of(world);
    assert_true(before.rms > 0);
    return fmax(after.largest / before.largest, after.rms / before.rms);
}

TEST(an_empty_field_stays_exactly_zero_and_costs_nothing) {
    SiltWorld *world = open_air(70, 50, "air, dye", "air.viscosity: 0.1", "");
    run_ticks(world, 50);
    assert_true(largest_wind(world, (SiltRect){0, 0, 70, 50}) == 0);
    assert_true(norms_of(array_of(world, "dye")).largest == 0);
    assert_int_equal(silt_awake_tiles(world), 0);
    silt_close(world);
}

TEST(the_fields_have_their_staggered_shapes_and_are_coarser_than_the_world) {
    SiltWorld *world = open_yaml("scene: {size: [37, 18]}");
    Array u = array_of(world, "wind_u"), v = array_of(world, "wind_v");
    Array dye = array_of(world, "dye");
    assert_true(u.rows == 5 && u.columns == 11 && v.rows == 6 && v.columns == 10);
    assert_true(dye.rows == 5 && dye.columns == 10 && dye.channels == 3);
    silt_close(world);
}

/* A sweep multiplies this wave's error by (cos(7π/64) + cos(8π/64)) / 2 = 0.9327. */
TEST(jacobi_sweeps_shrink_a_wave_by_its_eigenvalue) {
    const struct {
        const char *params;
        double left;
    } cases[] = {{IDEAL_AIR ", air.solver: jacobi, air.iterations: 20", 0.248},
                 {IDEAL_AIR ", air.solver: jacobi, air.iterations: 40", 0.062}};
    for (size_t i = 0; i < 2; i++) {
        SiltWorld *world = open_air(64, 64, "air", cases[i].params, "");
        load_gradient(world, &(Wave){64, 64, 7, 8, 1e-4});
        assert_near(share_left(world), cases[i].left, 0.0006);
        silt_close(world);
    }
}

/* Given the same wind again, 20 more sweeps carry on from the first 20. */
TEST(jacobi_sweeps_start_from_the_last_pressure) {
    SiltWorld *world = open_air(64, 64, "air", IDEAL_AIR ", air.solver: jacobi", "");
    load_gradient(world, &(Wave){64, 64, 7, 8, 1e-4});
    run_ticks(world, 1);
    load_gradient(world, &(Wave){64, 64, 7, 8, 1e-4});
    assert_near(share_left(world), 0.062, 0.0006);
    silt_close(world);
}

TEST(multigrid_leaves_under_a_hundredth_of_any_divergence) {
    const int sizes[][2] = {{64, 48}, {36, 27}, {256, 256}, {131, 3}, {2, 77}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        int width = sizes[i][0], height = sizes[i][1];
        SiltWorld *world = open_air(width, height, "air", IDEAL_AIR, "");
        load_gusts(world, 1, 1e-3);
        assert_between(share_left(world), 0, 0.01);
        load_gusts(world, 2, 3);
        assert_between(share_left(world), 0, 0.01);
        load_gradient(world, &(Wave){width, height, 1, 0, 0.01});
        assert_between(share_left(world), 0, 0.01);
        load_gradient(world, &(Wave){width, height, 7, 8, 0.01});
        assert_between(share_left(world), 0, 0.01);
        command(world, "clear");
        command(world, "blow: {rect: [1, 1, 1, 1], velocity: [1, 2]}");
        assert_between(share_left(world), 0, 0.01);
        silt_close(world);
    }
}

TEST(multigrid_leaves_under_a_twentieth_round_obstacles) {
    const char *baffles = "fill: {material: wall, rect: [33%, 0, 1, 90%]}}, "
                          "{fill: {material: wall, rect: [66%, 10%, 1, 90%]}";
    const char *obstacles[] = {"fill: {material: wall, circle: [50%, 50%, 25%]}",
                               "fill: {mix: {wall: 0.3}}",
                               "fill: {material: wall, line: [5%, 0, 90%, 90%]}", baffles};
    const int sizes[][2] = {{64, 48}, {36, 27}, {256, 256}};
    for (size_t i = 0; i < 3; i++)
        for (size_t j = 0; j < sizeof obstacles / sizeof *obstacles; j++) {
            char steps[256];
            snprintf(steps, sizeof steps, "steps: [{%s}]", obstacles[j]);
            SiltWorld *world = open_air(sizes[i][0], sizes[i][1], "air", IDEAL_AIR, steps);
            load_gusts(world, (int)j, 0.01);
            assert_between(share_left(world), 0, 0.05);
            silt_close(world);
        }
}

/* For a wave of eigenvalue k, screening takes away k / (k + σ) of the divergence. */
TEST(screening_and_a_partial_projection_leave_their_shares) {
    double k = 4 - 2 * cos(7 * M_PI / 64) - 2 * cos(8 * M_PI / 64);
    const double cases[][2] = {{0.2, 1}, {0, 0.3}, {1, 0.5}};
    for (size_t i = 0; i < 3; i++) {
        char params[128];
        snprintf(params, sizeof params, IDEAL_AIR ", air.screening: %g, air.projection: %g",
                 cases[i][0], cases[i][1]);
        SiltWorld *world = open_air(64, 64, "air", params, "");
        load_gradient(world, &(Wave){64, 64, 7, 8, 1e-4});
        assert_near(share_left(world), 1 - cases[i][1] * k / (k + cases[i][0]), 0.005);
        silt_close(world);
    }
}

TEST(even_wind_in_a_wrapping_world_fades_by_the_dissipation) {
    SiltWorld *world = open_air(21, 13, "air", "air.dissipation: 0.9", "boundary: wrap");
    command(world, "blow: {velocity: [2, -1]}");
    run_ticks(world, 10);
    assert_near(array_at(array_of(world, "wind_u"), 0, 5), 2 * pow(0.9, 10), 1e-5);
    assert_near(array_at(array_of(world, "wind_v"), 20, 13), -pow(0.9, 10), 1e-5);
    silt_close(world);
}

/* 65,536 air cells take two ticks in a step. Blowing in between must not hurry them. */
TEST(much_air_keeps_time_however_often_it_is_touched) {
    for (int touched = 0; touched < 2; touched++) {
        SiltWorld *world = open_air(256, 256, "air", "air.dissipation: 0.9", "boundary: wrap");
        command(world, "blow: {velocity: [2, 0]}");
        for (int tick = 0; tick < 10; tick++) {
            if (touched) command(world, "blow: {velocity: [1, 0], rect: [0, 200, 100%%, 1]}");
            run_ticks(world, 1);
        }
        assert_near(array_at(array_of(world, "wind_u"), 0, 5), 2 * pow(0.9, 10), 1e-4);
        silt_close(world);
    }
}

/* Each of these speeds has a stride of its own, and the 32nd tick starts another. */
TEST(much_slow_air_keeps_time) {
    const double speeds[] = {0.01, 0.1};
    for (int i = 0; i < 2; i++) {
        SiltWorld *world = open_air(256, 256, "air", "air.dissipation: 0.99", "boundary: wrap");
        command(world, "blow: {velocity: [%g, 0]}", speeds[i]);
        run_ticks(world, 39);
        assert_near(array_at(array_of(world, "wind_u"), 0, 5), speeds[i] * pow(0.99, 39), 1e-6);
        silt_close(world);
    }
}

TEST(a_gust_in_much_slow_air_does_not_wait) {
    SiltWorld *world = open_air(256, 256, "air", "air.dissipation: 0.9", "boundary: wrap");
    command(world, "blow: {velocity: [0.01, 0]}");
    run_ticks(world, 1);
    command(world, "blow: {velocity: [2, 0]}");
    double gust = array_at(array_of(world, "wind_u"), 0, 5);
    run_ticks(world, 4);
    assert_between(array_at(array_of(world, "wind_u"), 0, 5), gust * pow(0.9, 4), gust * 0.9);
    silt_close(world);
}

/* Heat lifts air alike in a wide world, which takes two ticks in a step, and in a thin one. */
TEST(much_air_feels_the_same_lift) {
    double speeds[2];
    for (int wide = 0; wide < 2; wide++) {
        SiltWorld *world =
            open_air(wide ? 256 : 16, 256, "air, heat", "heat.cooling: 0", "boundary: wrap");
        command(world, "fill: {material: empty, temperature: 500}");
        run_ticks(world, 21);
        speeds[wide] = probe_value(world, "air.mean_speed");
        silt_close(world);
    }
    assert_true(speeds[0] > 0.5);
    assert_near(speeds[1], speeds[0], speeds[0] * 0.01);
}

TEST(much_air_gives_one_result) {
    const char *scene =
        "scene: {size: [200, 180], boundary: open, params: {air.cell: 1}, steps: ["
        "{fill: {material: fan, rect: [0, 20, 4, 140]}}, {fill: {material: wall, circle: [90, 90, "
        "9]}}, {fill: {mix: {smoke: 0.2, dust: 0.02}, rect: [10, 60, 60, 60]}}, {blow: {velocity: "
        "[1, 0]}}, {at: 7, blow: {velocity: [0, 1], circle: [150, 50, 9]}}]}";
    /* Saved on each of the two ticks of a step. */
    assert_one_result(scene, 10);
    assert_one_result(scene, 12);
    const char *slow = "scene: {size: [200, 180], boundary: wrap, params: {air.cell: 1, "
                       "motion.gravity: 0}, steps: "
                       "[{fill: {mix: {smoke: 0.01, dust: 0.01}}}, {blow: {velocity: [0.01, 0]}}]}";
    assert_one_result(slow, 10);
    assert_one_result(slow, 12);
}

static double mirrored_u(int x, int y, const void *world) {
    Array u = array_of((SiltWorld *)world, "wind_u");
    return -array_at(u, u.columns - 1 - x, y);
}

static double mirrored_v(int x, int y, const void *world) {
    Array v = array_of((SiltWorld *)world, "wind_v");
    return array_at(v, v.columns - 1 - x, y);
}

static void check_mirror(int width, int height, const char *params, const char *more) {
    SiltWorld *one = open_air(width, height, "air", params, more);
    SiltWorld *other = open_air(width, height, "air", params, more);
    command(one, "fill: {material: wall, rect: [5, 7, 4, 9]}");
    command(other, "fill: {material: wall, rect: [%d, 7, 4, 9]}", width - 9);
    load_gusts(one, width, 4);
    load_formula(other, "wind_u", mirrored_u, one);
    load_formula(other, "wind_v", mirrored_v, one);
    run_ticks(one, 25);
    run_ticks(other, 25);
    Array u = array_of(other, "wind_u"), v = array_of(other, "wind_v");
    assert_true(norms_of(u).rms > 0.01);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (array_at(u, x, y) != mirrored_u(x, y, one) ||
                array_at(v, x, y) != mirrored_v(x, y, one))
                fail_msg("%dx%d with %s %s differs at %d, %d", width, height, params, more, x, y);
    silt_close(one);
    silt_close(other);
}

TEST(mirrored_wind_gives_a_result_mirrored_to_the_bit) {
    check_mirror(64, 48, "", "");
    check_mirror(37, 27, "air.viscosity: 0.05", "");
    check_mirror(38, 27, "air.solver: jacobi, air.advection: semi_lagrangian", "");
    check_mirror(51, 30, "air.screening: 0.1", "boundary: open");
    check_mirror(45, 30, "air.vorticity: 1", "boundary: wrap");
    check_mirror(150, 120, "", "boundary: open_top");
}

static double energy_after_a_swirl(double speed, double vorticity) {
    char params[64];
    snprintf(params, sizeof params, "air.vorticity: %g", vorticity);
    SiltWorld *world = open_air(32, 32, "air", params, "");
    command(world, "blow: {circle: [16, 16, 4], velocity: [%g, 0]}", speed);
    run_ticks(world, 20);
    double energy = norms_of(array_of(world, "wind_u")).rms;
    silt_close(world);
    return energy;
}

TEST(confinement_acts_only_in_fast_wind) {
    assert_true(energy_after_a_swirl(0.1, 0.3) == energy_after_a_swirl(0.1, 0));
    assert_true(energy_after_a_swirl(2, 0.3) > 1.1 * energy_after_a_swirl(2, 0));
}

TEST(ten_thousand_ticks_of_the_hardest_stirring_stay_finite_and_under_the_cap) {
    SiltWorld *world = open_air(24, 21, "air, dye",
                                "air.dissipation: 1, air.vorticity: 1, dye.dissipation: 1", "");
    for (int tick = 0; tick < 10000; tick++) {
        if (tick % 4 == 0)
            command(world, "blow: {circle: [%g, %g, 6], velocity: [%g, %g], spread: 40}",
                    12 + 12 * noise_at(tick, 0, 0), 10 + 10 * noise_at(tick, 1, 0),
                    40 * noise_at(tick, 2, 0), 40 * noise_at(tick, 3, 0));
        if (tick % 50 == 0) command(world, "splash");
        silt_tick(world);
        assert_between(probe_value(world, "air.fastest"), 0, 10);
    }
    assert_between(largest_wind(world, (SiltRect){0, 0, 24, 21}), 1, 10);
    assert_between(norms_of(array_of(world, "dye")).largest, 0.05, 1);
    assert_int_equal(silt_error_count(world), 0);
    silt_close(world);
}

TEST(a_tick_that_would_not_be_finite_is_refused_once_and_the_air_stays) {
    const struct {
        const char *field;
        float value;
    } faults[] = {{"air_pressure", 3e38F}, {"wind_v", NAN}, {"wind_v", -INFINITY}};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        SiltWorld *world = open_air(20, 20, "air", "air.solver: jacobi", "");
        command(world, "blow: {circle: [10, 10, 3], velocity: [1, 0]}");
        run_ticks(world, 3);
        spoil(world, faults[i].field, 9, 9, faults[i].value);
        float before[20 * 21];
        memcpy(before, array_of(world, "wind_u").values, sizeof before);
        run_ticks(world, 5);
        assert_contains(reported(), "tick 4 would give the air a value that is not finite");
        assert_int_equal(silt_error_count(world), 1);
        assert_memory_equal(before, array_of(world, "wind_u").values, sizeof before);
        command(world, "set: {field: %s, value: 0}", faults[i].field);
        run_ticks(world, 1);
        assert_memory_not_equal(before, array_of(world, "wind_u").values, sizeof before);
        silt_close(world);
    }
}

/* The wall is the diagonal, a cell thick, and the stirring is below it. */
TEST(no_wind_or_dye_crosses_a_closed_wall) {
    const char *ways[] = {"air.cell: 1", "air.cell: 3", "air.cell: 1, air.solver: jacobi",
                          "air.cell: 2, air.viscosity: 0.5, air.screening: 0.1"};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        SiltWorld *world =
            open_yaml("scene: {size: [60, 60], systems: [air, dye], params: {%s}}", ways[i]);
        for (int at = 0; at < 60; at++)
            command(world, "fill: {material: wall, rect: [%d, %d, 1, 1]}", at, at);
        for (int tick = 0; tick < 60; tick++) {
            command(world, "blow: {circle: [18, 40, 8], velocity: [30, -30]}");
            command(world, "dye: {center: [18, 40], radius: 8}");
            silt_tick(world);
        }
        Array dye = array_of(world, "dye");
        assert_true(largest_wind(world, (SiltRect){0, 0, dye.columns, dye.rows}) > 1);
        for (int y = 0; y < dye.rows; y++) {
            assert_true(largest_wind(world, (SiltRect){y, y, dye.columns - y, 1}) == 0);
            for (int x = y; x < dye.columns; x++) assert_true(array_at(dye, x, y) == 0);
        }
        silt_close(world);
    }
}

TEST(the_hardest_gust_dies_and_the_world_sleeps_again) {
    const char *boundaries[] = {"walls", "open", "wrap"};
    for (size_t i = 0; i < 3; i++) {
        SiltWorld *world = open_yaml("scene: {size: [200, 120], boundary: %s}", boundaries[i]);
        command(world, "blow: {circle: [100, 60, 30], velocity: [40, 10], spread: 20}");
        command(world, "dye: {center: [100, 60]}");
        run_ticks(world, 1500);
        assert_true(largest_wind(world, (SiltRect){0, 0, 50, 30}) == 0);
        assert_int_equal(silt_awake_tiles(world), 0);
        silt_close(world);
    }
}

TEST(a_gust_in_a_large_world_leaves_far_air_alone) {
    SiltWorld *world = open_yaml("scene: {size: [4096, 4096], systems: [air]}");
    command(world, "blow: {circle: [100, 100, 10], velocity: [2, 0]}");
    run_ticks(world, 30);
    assert_true(largest_wind(world, (SiltRect){20, 20, 10, 10}) > 0.05);
    assert_between(silt_awake_tiles(world), 1, 64 * 256 * 0.02);
    silt_close(world);
}

TEST(a_new_cell_size_keeps_the_speed_in_world_cells) {
    SiltWorld *world = open_air(32, 32, "air", IDEAL_AIR, "boundary: wrap");
    command(world, "blow: {velocity: [2, 0]}");
    command(world, "param: {name: air.cell, value: 4}");
    run_ticks(world, 2);
    assert_int_equal(array_of(world, "wind_u").columns, 9);
    assert_near(probe_value(world, "air.mean_speed"), 0.5, 1e-6);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_field_stays_exactly_zero_and_costs_nothing),
        cmocka_unit_test(the_fields_have_their_staggered_shapes_and_are_coarser_than_the_world),
        cmocka_unit_test(jacobi_sweeps_shrink_a_wave_by_its_eigenvalue),
        cmocka_unit_test(jacobi_sweeps_start_from_the_last_pressure),
        cmocka_unit_test(multigrid_leaves_under_a_hundredth_of_any_divergence),
        cmocka_unit_test(multigrid_leaves_under_a_twentieth_round_obstacles),
        cmocka_unit_test(screening_and_a_partial_projection_leave_their_shares),
        cmocka_unit_test(even_wind_in_a_wrapping_world_fades_by_the_dissipation),
        cmocka_unit_test(much_air_keeps_time_however_often_it_is_touched),
        cmocka_unit_test(much_slow_air_keeps_time),
        cmocka_unit_test(a_gust_in_much_slow_air_does_not_wait),
        cmocka_unit_test(much_air_feels_the_same_lift),
        cmocka_unit_test(much_air_gives_one_result),
        cmocka_unit_test(mirrored_wind_gives_a_result_mirrored_to_the_bit),
        cmocka_unit_test(confinement_acts_only_in_fast_wind),
        cmocka_unit_test(ten_thousand_ticks_of_the_hardest_stirring_stay_finite_and_under_the_cap),
        cmocka_unit_test(a_tick_that_would_not_be_finite_is_refused_once_and_the_air_stays),
        cmocka_unit_test(no_wind_or_dye_crosses_a_closed_wall),
        cmocka_unit_test(the_hardest_gust_dies_and_the_world_sleeps_again),
        cmocka_unit_test(a_gust_in_a_large_world_leaves_far_air_alone),
        cmocka_unit_test(a_new_cell_size_keeps_the_speed_in_world_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

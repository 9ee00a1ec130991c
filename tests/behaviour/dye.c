/* Dye: how it fades and is carried, its brushes, and the playground. */
#include "support/air.h"
#include "support/keeping.h"

static const char *summary_of(SiltWorld *world) {
    must_save(world, "summed.silt");
    return shell_expect(0, SILT " run summed.silt --ticks 0").out;
}

TEST(still_dye_fades_by_its_dissipation) {
    SiltWorld *world = open_air(20, 20, "air, dye", "dye.dissipation: 0.99", "");
    command(world, "set: {field: dye, value: 1}");
    run_ticks(world, 10);
    Norms dye = norms_of(array_of(world, "dye"));
    assert_near(dye.largest, 0.9044, 5e-5);
    assert_near(dye.rms, 0.9044, 5e-5);
    silt_close(world);
}

TEST(lasting_dye_sleeps_until_it_is_told_to_fade) {
    SiltWorld *world = open_air(20, 20, "air, dye", "dye.dissipation: 1", "");
    command(world, "set: {field: dye, value: 1}");
    run_ticks(world, 5);
    assert_int_equal(silt_awake_tiles(world), 0);
    command(world, "param: {name: dye.dissipation, value: 0.9}");
    run_ticks(world, 2);
    assert_near(array_at(array_of(world, "dye"), 3, 3), 0.81, 1e-6);
    silt_close(world);
}

static double slope(int x, int y, const void *user) {
    return (x + 1) / 256.0;
}

/* These speeds take four ticks at once, two and one. */
TEST(much_dye_travels_and_fades_at_the_same_rates) {
    const double speeds[] = {0.2, 0.4, 0.8};
    for (int i = 0; i < 3; i++) {
        SiltWorld *world = open_air(192, 128, "dye", "dye.dissipation: 0.99", "boundary: wrap");
        command(world, "set: {field: wind_u, value: %g}", speeds[i]);
        load_formula(world, "dye", slope, NULL);
        run_ticks(world, 12);
        assert_near(array_at(array_of(world, "dye"), 100, 60),
                    (101 - 12 * speeds[i]) / 256 * pow(0.99, 12), 1e-5);
        silt_close(world);
    }
}

enum { VORTEX_SIDE = 96, TURN_TICKS = 600 };

static double turning(int place) {
    return (place + 0.5 - VORTEX_SIDE / 2.0) * 2 * M_PI / TURN_TICKS;
}

static double vortex_u(int x, int y, const void *user) {
    return -turning(y);
}

static double vortex_v(int x, int y, const void *user) {
    return turning(x);
}

static double disc(int x, int y, const void *user) {
    return hypot(x - 48, y - 24) <= 11;
}

/* With the air switched off, the wind stays as it was loaded. */
static double error_after_a_turn(const char *params) {
    SiltWorld *world = open_air(VORTEX_SIDE, VORTEX_SIDE, "dye", params, "");
    load_formula(world, "wind_u", vortex_u, NULL);
    load_formula(world, "wind_v", vortex_v, NULL);
    load_formula(world, "dye", disc, NULL);
    run_ticks(world, TURN_TICKS / 2);
    assert_true(array_at(array_of(world, "dye"), 47, 71) > 0.5);
    run_ticks(world, TURN_TICKS / 2);
    Array dye = array_of(world, "dye");
    double error = 0;
    for (int y = 0; y < VORTEX_SIDE; y++)
        for (int x = 0; x < VORTEX_SIDE; x++) {
            assert_between(array_at(dye, x, y), 0, 1);
            error += fabs(array_at(dye, x, y) - disc(x, y, NULL));
        }
    silt_close(world);
    return error;
}

TEST(a_disc_carried_round_a_vortex_is_twice_as_sharp_with_maccormack) {
    double sharp = error_after_a_turn("dye.dissipation: 1");
    double plain = error_after_a_turn("dye.dissipation: 1, air.advection: semi_lagrangian");
    assert_between(sharp / plain, 0, 0.5);
}

TEST(dye_goes_round_a_wrapping_world) {
    SiltWorld *world =
        open_air(80, 60, "air, dye", IDEAL_AIR ", dye.dissipation: 1", "boundary: wrap");
    command(world, "set: {field: dye, value: 1, rect: [70, 5, 1, 1]}");
    command(world, "blow: {velocity: [3, -2]}");
    run_ticks(world, 10);
    assert_near(array_at(array_of(world, "dye"), 20, 45), 1, 1e-6);
    silt_close(world);
}

TEST(the_brushes_add_dye_or_force_or_both) {
    const char *brushes[] = {"dye", "force", "both"};
    for (int i = 0; i < 3; i++) {
        SiltWorld *world = open_air(64, 64, "air, dye", "", "");
        command(world,
                "dye: {center: [30, 30], radius: 8, color: '#ff3300', heading: [0, -5], "
                "force: 0.5, brush: %s}",
                brushes[i]);
        Array dye = array_of(world, "dye");
        const float *inks = dye.values + (ptrdiff_t)(30 * 64 + 30) * 3;
        assert_near(inks[0], i != 1, 0);
        assert_near(inks[1], i != 1 ? 0.2 : 0, 1e-7);
        assert_true(inks[2] == 0 && array_at(dye, 38, 30) == 0);
        assert_near(array_at(dye, 36, 30), i != 1 ? 0.5 : 0, 1e-7);
        /* Half of 64 cells in 32 ticks. */
        assert_near(array_at(array_of(world, "wind_v"), 30, 30), i ? -1 : 0, 0);
        assert_true(norms_of(array_of(world, "wind_u")).largest == 0);
        silt_close(world);
    }
}

TEST(a_stroke_has_no_gaps_and_may_leave_the_world) {
    SiltWorld *world = open_air(64, 64, "air, dye", "", "");
    command(world, "dye: {from: [-500, 9], center: [9000, 9], radius: 2}");
    command(world, "dye: {center: [-900, -900], radius: 40}");
    for (int x = 0; x < 64; x++) assert_true(array_at(array_of(world, "dye"), x, 9) == 1);
    assert_true(array_at(array_of(world, "wind_u"), 30, 9) > 0);
    silt_close(world);
}

TEST(materials_keep_the_dye_in_their_air_cells_up_to_their_colour) {
    SiltWorld *world = open_yaml("materials: {red: {dyes: '#ff0033'}, green: {dyes: '#00ff00'}}\n"
                                 "scene: {size: [80, 30], params: {air.cell: 5}}");
    command(world, "fill: {material: red, rect: [63, 17, 3, 1]}");
    command(world, "fill: {material: green, rect: [64, 15, 1, 1]}");
    run_ticks(world, 20);
    const float *inks = array_of(world, "dye").values + (ptrdiff_t)(3 * 16 + 12) * 3;
    assert_memory_equal(inks, ((float[]){1, 1, 0.2F, 1, 0, 0.2F}), sizeof(float[6]));
    assert_near(probe_value(world, "dye.share"), 2.0 / (16 * 6), 1e-12);
    silt_close(world);
}

static bool same_dye(SiltWorld *one, SiltWorld *other) {
    const float *first = array_of(one, "dye").values, *second = array_of(other, "dye").values;
    for (int i = 0; i < 128 * 128 * 3; i++)
        if (first[i] != second[i]) return false;
    return true;
}

TEST(the_playground_is_128_cells_and_opens_with_the_splash_of_seed_3) {
    SiltWorld *opened = open_path("dye"), *other = open_path("dye");
    assert_true(array_of(opened, "dye").columns == 128 && array_of(opened, "dye").rows == 128);
    const char *splashes[] = {"splash: {seed: 3}", "splash: {seed: 4}", "splash"};
    for (int i = 0; i < 3; i++) {
        command(other, "clear");
        command(other, "%s", splashes[i]);
        assert_int_equal(same_dye(opened, other), i != 1);
    }
    command(opened, "splash");
    command(other, "splash: {seed: 4}");
    assert_true(same_dye(opened, other));
    assert_recording_repeats(opened);
    silt_close(opened);
    silt_close(other);
}

static double mean_red(SiltWorld *world) {
    Array dye = array_of(world, "dye");
    double sum = 0;
    for (int y = 0; y < dye.rows; y++)
        for (int x = 0; x < dye.columns; x++) sum += array_at(dye, x, y);
    return sum / dye.rows / dye.columns;
}

TEST(a_preset_with_another_grid_resamples_the_dye_and_the_picture_stays_1024) {
    SiltWorld *world = open_path("dye");
    assert_true(silt_keep_history(world, 1 << 26) && silt_mark_undo(world));
    double before = mean_red(world);
    uint64_t hash = silt_hash(world);
    const int cells[] = {2, 16};
    for (int i = 0; i < 2; i++) {
        write_file("grid.json", "{\"air.cell\": %d}", cells[i]);
        assert_true(silt_import_preset(world, "grid.json"));
        assert_int_equal(array_of(world, "dye").columns, 1024 / cells[i]);
        assert_near(mean_red(world), before, before / 100);
        int width, height;
        silt_picture_size(world, &width, &height);
        assert_true(width == 1024 && height == 1024);
    }
    assert_true(silt_undo(world));
    assert_int_equal(silt_hash(world), hash);
    silt_close(world);
}

TEST(dye_is_drawn_in_its_colour_with_no_steps_between_cells) {
    static uint32_t pixels[40][75];
    SiltWorld *world = open_yaml("scene: {size: [75, 40], params: {air.cell: 8}}");
    command(world, "dye: {center: [20, 20], radius: 500, color: '#ff8000'}");
    command(world, "set: {field: dye, value: 0, rect: [40, 0, 35, 40]}");
    assert_true(silt_draw(world, &(SiltImage){*pixels, 75, 40, 75}));
    assert_int_equal(pixels[20][10], 0xFFFF8000);
    assert_int_equal(pixels[20][74], 0xFF0E1320);
    for (int x = 33; x < 47; x++)
        assert_between((int)(pixels[20][x] >> 16) - (int)(pixels[20][x + 1] >> 16), 1, 48);
    silt_close(world);
}

TEST(the_summary_gives_the_share_place_colour_and_flow) {
    SiltWorld *world = open_air(30, 30, "air, dye", "", "boundary: wrap");
    command(world, "dye: {center: [15, 15], radius: 500, color: '#2040ff'}");
    command(world, "set: {field: dye, value: 0.05, rect: [0, 0, 20, 30]}");
    command(world, "set: {field: dye, value: 0, rect: [20, 0, 10, 15]}");
    command(world, "set: {field: dye, value: 1, rect: [0, 0, 10, 3]}");
    command(world, "blow: {velocity: [0.3, -0.4]}");
    command(world, "blow: {velocity: [-2, 0], rect: [4, 24, 2, 2]}");
    const char *summary = summary_of(world);
    assert_contains(summary, "is 2.00 air cells a tick, at the bottom left, heading left.");
    assert_contains(summary, "Dye covers 20% of 30 by 30 cells, most of all at the bottom right.");
    assert_contains(summary, "Its commonest colour is blue.");
    assert_contains(summary, "Top:     30% 0.50 |   0% 0.50 |   0% 0.50\n"
                             "Middle:   0% 0.50 |   0% 0.50 |  50% 0.50\n");
    assert_near(probe_value(world, "dye.share"), 0.2, 1e-12);
    silt_close(world);
}

TEST(dye_too_vast_to_carry_is_refused_and_stays) {
    SiltWorld *world = open_air(20, 20, "air, dye", "", "");
    command(world, "dye: {center: [6, 6]}");
    spoil(world, "dye", 5, 5, 3e38F);
    spoil(world, "dye", 6, 5, -3e38F);
    command(world, "blow: {circle: [6, 6, 4], velocity: [1, 1]}");
    run_ticks(world, 4);
    assert_contains(reported(), "tick 1 would give the dye a value that is not finite");
    assert_int_equal(silt_error_count(world), 1);
    assert_true(array_at(array_of(world, "dye"), 5, 5) == 3e38F);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(still_dye_fades_by_its_dissipation),
        cmocka_unit_test(lasting_dye_sleeps_until_it_is_told_to_fade),
        cmocka_unit_test(much_dye_travels_and_fades_at_the_same_rates),
        cmocka_unit_test(a_disc_carried_round_a_vortex_is_twice_as_sharp_with_maccormack),
        cmocka_unit_test(dye_goes_round_a_wrapping_world),
        cmocka_unit_test(the_brushes_add_dye_or_force_or_both),
        cmocka_unit_test(a_stroke_has_no_gaps_and_may_leave_the_world),
        cmocka_unit_test(materials_keep_the_dye_in_their_air_cells_up_to_their_colour),
        cmocka_unit_test(the_playground_is_128_cells_and_opens_with_the_splash_of_seed_3),
        cmocka_unit_test(a_preset_with_another_grid_resamples_the_dye_and_the_picture_stays_1024),
        cmocka_unit_test(dye_is_drawn_in_its_colour_with_no_steps_between_cells),
        cmocka_unit_test(the_summary_gives_the_share_place_colour_and_flow),
        cmocka_unit_test(dye_too_vast_to_carry_is_refused_and_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

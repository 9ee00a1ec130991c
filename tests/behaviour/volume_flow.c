/* The volume's flow: projection, advection, curl noise, stirring and modes. */
#include "support/shell.h"
#include "support/volume.h"

/* So slow that a tick of advection changes it by far less than what is measured. */
static const double SLOW = 1e-4;

typedef enum Pattern { WIDEST_WAVE, WHITE_NOISE, ONE_FACE, PATTERNS } Pattern;

static void lay_pattern(SiltWorld *world, Pattern pattern) {
    const SiltState *state = silt_state(world);
    uint64_t dice = 1;
    EACH_CELL (world, x, y, z)
        for (int axis = 0; axis < 3; axis++) {
            dice = dice * 6364136223846793005U + 1442695040888963407U;
            double values[] = {axis ? 0 : sin(M_PI * x / state->width), (dice >> 40) * 0x1p-23 - 1,
                               axis == 1 && x == 1 && y == 8 && z == 20};
            bool wall = (int[]){x, y, z}[axis] == 0;
            *face_at(world, axis, x, y, z) = wall ? 0 : SLOW * values[pattern];
        }
}

TEST(multigrid_leaves_under_2_percent_of_the_divergence_at_every_scale) {
    const char *const sizes[] = {"32, 32, 32", "33, 47, 41", "128, 32, 33", "64, 64, 64"};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        SiltWorld *world = open_volume(sizes[i], "", "");
        for (Pattern pattern = 0; pattern < (i < 3 ? PATTERNS : 1); pattern++) {
            lay_pattern(world, pattern);
            double fine = divergence_over(world, 1), coarse = divergence_over(world, 8);
            run_ticks(world, 1);
            double left = divergence_over(world, 1) / fine;
            assert_between(left, 0, 0.02);
            assert_near(probe_value(world, "volume.divergence"), left, 0.0005);
            assert_between(divergence_over(world, 8) / coarse, 0, 0.02);
        }
        silt_close(world);
    }
}

/* A sweep multiplies the residual of a wave by 1 - (2 - 2 cos k) / 6. */
TEST(ten_jacobi_sweeps_barely_touch_the_widest_wave) {
    SiltWorld *world = open_volume("32, 32, 32", "", "volume.solver: jacobi");
    lay_pattern(world, WIDEST_WAVE);
    run_ticks(world, 1);
    assert_near(probe_value(world, "volume.divergence"),
                pow(1 - (2 - 2 * cos(M_PI / SIDE)) / 6, 10), 1e-4);
    silt_close(world);
}

TEST(every_mode_stays_free_of_divergence_while_it_is_stirred) {
    const char *const scenes[] = {"ink", "embers", "nebula"};
    for (size_t i = 0; i < 3; i++) {
        SiltWorld *world = open_small(scenes[i], 1, SILT_SIMD_AUTO);
        for (int tick = 0; tick < 20; tick++) {
            if (tick < 10)
                command(world, "stir: {from: [%d, 9, 9], to: [%d, 10, 9]}", tick, tick + 1);
            run_ticks(world, 1);
            assert_between(probe_value(world, "volume.divergence"), 1e-9, 0.02);
        }
        silt_close(world);
    }
}

/* One eddy that fills the box, from a stream function, and so with no divergence. */
static void lay_eddy(SiltWorld *world, double speed) {
    double k = M_PI / SIDE;
    EACH_CELL (world, x, y, z) {
        *face_at(world, 0, x, y, z) = speed * sin(k * x) * cos(k * (y + 0.5));
        *face_at(world, 1, x, y, z) = -speed * cos(k * (x + 0.5)) * sin(k * y);
    }
}

TEST(a_steady_eddy_loses_only_what_drag_takes) {
    SiltWorld *world = open_still("drag: 3");
    lay_eddy(world, 0.01);
    double energy = flow_energy(world);
    run_ticks(world, 20);
    assert_near(flow_energy(world) / energy, pow(1 - 3.0 / 60, 2 * 20), 0.001);
    silt_close(world);
}

TEST(maccormack_keeps_more_of_an_eddy_than_semi_lagrangian_and_neither_adds_any) {
    double kept[2];
    for (int i = 0; i < 2; i++) {
        SiltWorld *world =
            open_volume("32, 32, 32", "", i ? "volume.advection: semi_lagrangian" : "");
        lay_eddy(world, 0.2);
        double energy = flow_energy(world);
        run_ticks(world, 30);
        kept[i] = flow_energy(world) / energy;
        silt_close(world);
    }
    assert_between(kept[0], 0.95, 1);
    assert_between(1 - kept[1], 2 * (1 - kept[0]), 0.1);
}

/* A faint sideways ripple rides on a stream along each axis, slower and faster than a cell a tick.
 */
TEST(a_stream_carries_a_ripple_at_its_own_speed_and_makes_no_new_extreme) {
    const double speeds[] = {0.5, -0.75, 1.5};
    for (int axis = 0; axis < 3; axis++) {
        SiltWorld *world = open_volume("32, 32, 32", "", "volume.solver: none");
        int across = (axis + 1) % 3, at[3] = {16, 16, 16};
        EACH_CELL (world, x, y, z) {
            int along = (int[]){x, y, z}[axis];
            *face_at(world, axis, x, y, z) = speeds[axis];
            *face_at(world, across, x, y, z) =
                abs(along - 15) < 7 ? SLOW * pow(cos(M_PI * (along - 15) / 14), 2) : 0;
        }
        run_ticks(world, 4);
        double sum = 0, moment = 0;
        for (at[axis] = 0; at[axis] < SIDE; at[axis]++) {
            double value = *face_at(world, across, at[0], at[1], at[2]);
            assert_between(value, 0, SLOW * 1.0001);
            sum += value;
            moment += value * at[axis];
        }
        assert_near(moment / sum, 15 + 4 * speeds[axis], 0.1);
        silt_close(world);
    }
}

/* From rest, and with no projection, a tick leaves just the push of the noise. */
static double noise_after(SiltWorld *world, int ticks, int axis, int x, int y, int z) {
    run_ticks(world, ticks);
    for (const char *name = "uvw"; *name; name++)
        command(world, "set: {field: flow_%c, value: 0}", *name);
    run_ticks(world, 1);
    return *face_at(world, axis, x, y, z);
}

TEST(curl_noise_has_no_divergence_and_drifts_slowly) {
    SiltWorld *world = open_volume("40, 32, 36", "noise: 1", "volume.solver: none");
    double push = 1 * 36.0 / (60 * 60), first = noise_after(world, 0, 0, 11, 12, 13);
    assert_near(sqrt(2 * flow_energy(world) / (40 * 32 * 36)), push, 0.2 * push);
    EACH_CELL (world, x, y, z) assert_near(divergence_at(world, x, y, z), 0, 1e-5 * push);
    assert_near(noise_after(world, 0, 0, 11, 12, 13), first, 0.03 * push);
    assert_between(fabs(noise_after(world, 100, 0, 11, 12, 13) - first), 0.03 * push, 4 * push);
    silt_close(world);
}

TEST(a_stir_drags_the_fluid_its_own_way_and_one_at_rest_does_nothing) {
    SiltWorld *world = open_still("");
    command(world, "stir: {from: [10, 16, 16], to: [10, 16, 16], strength: 100}");
    assert_true(flow_energy(world) == 0);
    command(world, "stir: {from: [50%%, 15, 16], to: [50%%, 16, 16]}");
    run_ticks(world, 1);
    assert_between(*face_at(world, 1, 16, 16, 16), 0.05, 1);
    assert_near(*face_at(world, 1, 13, 16, 16), *face_at(world, 1, 18, 16, 16), 0.002);
    assert_between(*face_at(world, 1, 24, 16, 16), -0.05, 0);
    silt_close(world);
}

TEST(it_stirs_itself_after_two_and_a_half_seconds_untouched) {
    SiltWorld *world = open_still("");
    command(world, "param: {name: volume.idle_stirrer, value: true}");
    run_ticks(world, 10);
    command(world, "stir: {from: [9, 9, 9], to: [9, 9, 9]}");
    run_ticks(world, 150);
    assert_true(probe_value(world, "volume.mean_speed") == 0);
    run_ticks(world, 1);
    assert_true(probe_value(world, "volume.mean_speed") > 0);
    silt_close(world);
}

static double height_of_dye(SiltWorld *world) {
    double sum = 0, moment = 0;
    EACH_CELL (world, x, y, z) {
        sum += *face_at(world, 3, x, y, z);
        moment += *face_at(world, 3, x, y, z) * (SIDE - y - 0.5);
    }
    return moment / sum;
}

TEST(the_dye_that_stirring_leaves_rises_or_sinks_as_its_buoyancy_says) {
    double risen[2];
    for (int i = 0; i < 2; i++) {
        SiltWorld *world = open_still(i ? "buoyancy: -8" : "buoyancy: 8");
        command(world, "stir: {from: [14, 16, 16], to: [16, 16, 16]}");
        assert_near(height_of_dye(world), 16, 0.01);
        run_ticks(world, 30);
        risen[i] = height_of_dye(world) - 16;
        silt_close(world);
    }
    assert_between(risen[0], 1, 16);
    assert_near(risen[1], -risen[0], 0.05);
}

TEST(set_goes_through_the_whole_depth) {
    SiltWorld *world = open_still("");
    command(world, "set: {field: flow_dye, value: 2, rect: [3, 5, 2, 1]}");
    EACH_CELL (world, x, y, z)
        assert_true(*face_at(world, 3, x, y, z) == (y == 5 && (x == 3 || x == 4) ? 2 : 0));
    silt_close(world);
}

TEST(a_change_of_mode_leaves_the_flow_and_the_tracers_as_they_are) {
    SiltWorld *world = open_small("ink", 1, SILT_SIMD_AUTO);
    run_ticks(world, 3);
    double energy = flow_energy(world), place = floats_of(world, "tracers")[1234];
    command(world, "param: {name: volume.mode, value: Nebula}");
    assert_true(energy > 0 && flow_energy(world) == energy);
    assert_true(floats_of(world, "tracers")[1234] == place);
    silt_close(world);
}

static uint64_t hash_in_mode(const char *modes, const char *mode) {
    SiltWorld *world =
        open_yaml("modes: {%s}\nscene: {view: volume, size: [32, 32, 32], params: {volume.mode: "
                  "%s, volume.tracers: 50000}}",
                  modes, mode);
    run_ticks(world, 2);
    uint64_t hash = silt_hash(world);
    silt_close(world);
    return hash;
}

TEST(a_pack_adds_and_changes_modes_and_other_modes_do_not_reach_the_hash) {
    assert_int_equal(hash_in_mode("mine: {extends: embers}", "mine"),
                     hash_in_mode("other: {}, mine: {extends: embers}", "mine"));
    assert_int_equal(hash_in_mode("", "ink"), hash_in_mode("INK: {background: '#102030'}", "ink"));
    assert_int_not_equal(hash_in_mode("", "ink"), hash_in_mode("ink: {drag: 9}", "ink"));
}

TEST(mistakes_are_named) {
    assert_contains(refusal("modes: {a: {drg: 1}}"), "did you mean \"drag\"?");
    assert_contains(refusal("modes: {a: {extends: inc}}"), "did you mean \"ink\"?");
    assert_contains(refusal("modes: {a: {extends: b}, b: {extends: a}}"), "before this one");
    assert_contains(refusal("modes: {a: {colors: ['#fff']}}"), "colors");
    assert_contains(refusal("modes: [a]"), "takes a map");
    assert_contains(refusal("scene: {view: volume, params: {volume.mode: ember}}"), "\"embers\"?");
    assert_contains(refusal("scene: {view: volume, size: [31, 64, 64]}"), "32 to 128");
    assert_contains(refusal("scene: {view: volume, size: [64, 64, 129]}"), "32 to 128");
    assert_contains(refusal("scene: {view: volume, boundary: wrap}"), "walls");
    assert_contains(refusal("scene: {steps: [{stir: {from: [1, 1, 1], to: [2, 2, 2]}}]}"),
                    "view: volume");
    assert_contains(
        refusal("scene: {view: volume, steps: [{vortex: {center: [1, 1, 1], axis: [0, 0, 0]}}]}"),
        "direction");
}

TEST(it_takes_no_memory_outside_its_view) {
    SiltWorld *world = open_yaml("scene: {size: [64, 64], params: {volume.enabled: true}}");
    run_ticks(world, 2);
    assert_null(floats_of(world, "tracers"));
    assert_null(floats_of(world, "flow_u"));
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(multigrid_leaves_under_2_percent_of_the_divergence_at_every_scale),
        cmocka_unit_test(ten_jacobi_sweeps_barely_touch_the_widest_wave),
        cmocka_unit_test(every_mode_stays_free_of_divergence_while_it_is_stirred),
        cmocka_unit_test(a_steady_eddy_loses_only_what_drag_takes),
        cmocka_unit_test(
            maccormack_keeps_more_of_an_eddy_than_semi_lagrangian_and_neither_adds_any),
        cmocka_unit_test(a_stream_carries_a_ripple_at_its_own_speed_and_makes_no_new_extreme),
        cmocka_unit_test(curl_noise_has_no_divergence_and_drifts_slowly),
        cmocka_unit_test(a_stir_drags_the_fluid_its_own_way_and_one_at_rest_does_nothing),
        cmocka_unit_test(it_stirs_itself_after_two_and_a_half_seconds_untouched),
        cmocka_unit_test(the_dye_that_stirring_leaves_rises_or_sinks_as_its_buoyancy_says),
        cmocka_unit_test(set_goes_through_the_whole_depth),
        cmocka_unit_test(a_change_of_mode_leaves_the_flow_and_the_tracers_as_they_are),
        cmocka_unit_test(a_pack_adds_and_changes_modes_and_other_modes_do_not_reach_the_hash),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(it_takes_no_memory_outside_its_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

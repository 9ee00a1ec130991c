/* The volume's tracers and their picture, and that a volume has one result. */
#include "support/volume.h"

enum { AGE_ROW = 3, PIXELS = 203 * 117 };

/* Pearson's statistic for 8 x 8 x 8 bins: 511 on average, give or take 32, for an even spread. */
static double unevenness(SiltWorld *world) {
    const float *places = floats_of(world, "tracers");
    double counts[512] = {0}, sum = 0, expected = TRACERS / 512.0;
    for (int i = 0; i < TRACERS; i++) {
        int bin = 0;
        for (int axis = 0; axis < 3; axis++) bin = bin * 8 + (int)fmin(places[3 * i + axis] / 4, 7);
        counts[bin]++;
    }
    for (int bin = 0; bin < 512; bin++) sum += pow(counts[bin] - expected, 2) / expected;
    return sum;
}

TEST(tracers_in_curl_noise_stay_evenly_spread) {
    SiltWorld *world = open_still("noise: 1, drag: 2");
    double travelled = 0;
    for (int i = 0; i < 4; i++) {
        run_ticks(world, 60);
        assert_between(unevenness(world), 511 - 4 * 32, 511 + 4 * 32);
        travelled += 60 * probe_value(world, "volume.mean_speed");
    }
    assert_between(travelled, 0.75 * SIDE, 10 * SIDE);
    silt_close(world);
}

/* Trilinear interpolation is exact for a flow that varies linearly. */
TEST(tracers_read_a_shear_exactly) {
    SiltWorld *world = open_volume("32, 32, 32", "", "volume.solver: none");
    EACH_CELL (world, x, y, z) *face_at(world, 0, x, y, z) = 0.01 * (y + 0.5) + 0.002 * (z + 0.5);
    float *places = floats_of(world, "tracers");
    memcpy(places, (float[]){10.25F, 7.75F, 20.5F}, 3 * sizeof *places);
    run_ticks(world, 1);
    assert_near(places[0], 10.25 + 0.01 * 7.75 + 0.002 * 20.5, 1e-5);
    assert_true(places[1] == 7.75F && places[2] == 20.5F);
    silt_close(world);
}

static void assert_all_in_the_box(SiltWorld *world) {
    const SiltState *state = silt_state(world);
    const int sides[] = {state->width, state->height, state->depth};
    const float *places = floats_of(world, "tracers");
    for (int i = 0; i < 3 * silt_find_field(world, "tracers")->shape[0]; i++)
        if (!(places[i] >= 0 && places[i] <= sides[i % 3]))
            fail_msg("a tracer is at %g", places[i]);
    assert_true(isfinite(flow_energy(world)));
}

static uint64_t draw(SiltWorld *world, uint32_t *pixels, bool building) {
    SiltImage image = {.pixels = pixels};
    silt_picture_size(world, &image.width, &image.height);
    image.stride = image.width;
    assert_true(image.width * image.height == PIXELS);
    size_t count;
    assert_true(building ? silt_redraw(world, &image, &count) != NULL : silt_draw(world, &image));
    uint64_t digest = 0;
    for (int i = 0; i < PIXELS; i++) digest = digest * 1099511628211U + pixels[i];
    return digest;
}

static uint32_t picture[PIXELS];
#define SMALL_PICTURE "camera.width: 203, camera.height: 117"

TEST(tracers_stay_in_the_box_and_finite_under_the_hardest_stirring) {
    for (int cheap = 0; cheap < 2; cheap++) {
        SiltWorld *world = open_volume(
            "32, 33, 34", "noise: 4, swirl: 4, buoyancy: 20, pull: -2, rise: 1, wobble: 1",
            cheap ? SMALL_PICTURE ", volume.solver: jacobi" : SMALL_PICTURE ", camera.zoom: 4");
        for (int tick = 0; tick < 30; tick++) {
            int far = tick % 3 ? 99999 : -99999;
            command(world, "stir: {from: [%d, 0, %d], to: [%d, 40, 9], radius: %d, strength: 100}",
                    far, tick, -far, tick % 2 ? 0 : 99999);
            command(world,
                    "vortex: {center: [%d, 32, 0], axis: [1, %d, 0], radius: %d, strength: 100}",
                    tick, far, tick % 5 * 9);
            run_ticks(world, 1);
            assert_all_in_the_box(world);
        }
        draw(world, picture, false);
        silt_close(world);
    }
}

TEST(numbers_that_make_no_sense_are_mended_in_a_tick) {
    const float bad[] = {NAN, INFINITY, -INFINITY, 1e30F, -1e12F};
    const char *const fields[] = {"flow_u",   "flow_v",  "flow_w",
                                  "flow_dye", "tracers", "tracer_motion"};
    SiltWorld *world = open_small("embers", 1, SILT_SIMD_AUTO);
    for (size_t f = 0; f < sizeof fields / sizeof *fields; f++) {
        const SiltField *field = silt_find_field(world, fields[f]);
        for (ptrdiff_t i = 0; i < field->stride * field->shape[0]; i += 7)
            ((float *)field->data)[i] = bad[i % 5];
    }
    draw(world, picture, false);
    run_ticks(world, 1);
    assert_all_in_the_box(world);
    silt_close(world);
}

/* Of the tracers that are born in one tick, the share that lie in a box. */
static double share_born_in(const char *scene, const double low[3], const double high[3]) {
    SiltWorld *world = open_small(scene, 1, SILT_SIMD_AUTO);
    int count = silt_find_field(world, "tracers")->shape[0], within = 0;
    for (int i = 0; i < count; i++) floats_of(world, "tracer_motion")[AGE_ROW * count + i] = 1;
    command(world, "stir: {from: [10, 10, 10], to: [10, 10, 10]}");
    run_ticks(world, 1);
    for (const float *place = floats_of(world, "tracers"), *end = place + 3 * count; place < end;
         place += 3)
        within += place[0] > low[0] && place[0] < high[0] && place[1] > low[1] &&
                  place[1] < high[1] && place[2] > low[2] && place[2] < high[2];
    silt_close(world);
    return (double)within / count;
}

TEST(a_little_over_half_are_reborn_beside_the_stirrer_and_most_embers_on_the_bed) {
    const double low[] = {5, 5, 5}, high[] = {15, 15, 15};
    assert_between(share_born_in("ink", low, high), 0.52, 0.6);
    assert_between(share_born_in("nebula", low, high), 0.52, 0.6);
    assert_between(share_born_in("embers", (double[]){0, 25, 0}, (double[]){37, 33, 35}), 0.75,
                   0.95);
}

TEST(a_tracer_lives_as_long_as_its_mode_says) {
    SiltWorld *world = open_still("lifetime: 0.5");
    float *before = malloc(3 * TRACERS * sizeof *before);
    assert_non_null(before);
    memcpy(before, floats_of(world, "tracers"), 3 * TRACERS * sizeof *before);
    for (int third = 1; third <= 3; third++) {
        run_ticks(world, 10);
        const float *places = floats_of(world, "tracers");
        int moved = 0;
        for (int i = 0; i < TRACERS; i++) moved += places[3 * i] != before[3 * i];
        assert_near((double)moved / TRACERS, third / 3.0, 0.01);
    }
    free(before);
    silt_close(world);
}

TEST(more_or_fewer_tracers_leave_the_others_where_they_are) {
    SiltWorld *world = open_small("ink", 1, SILT_SIMD_AUTO);
    run_ticks(world, 2);
    float place = floats_of(world, "tracers")[3 * 49999],
          age = floats_of(world, "tracer_motion")[AGE_ROW * 50001];
    for (int count = 70000; count >= 50000; count -= 20000) {
        command(world, "param: {name: volume.tracers, value: %d}", count);
        assert_int_equal(silt_find_field(world, "tracers")->shape[0], count);
        assert_true(floats_of(world, "tracers")[3 * 49999] == place);
        assert_true(floats_of(world, "tracer_motion")[AGE_ROW * count] == age);
        assert_all_in_the_box(world);
    }
    silt_close(world);
}

/* ---- One result ---- */

static void stir_every_way(SiltWorld *world, int tick) {
    command(world, "stir: {from: [%d, 9, 20], to: [%d, 12, 21], strength: 3}", 2 * tick,
            2 * tick + 2);
    command(world, "vortex: {center: [20, 20, 9]}");
    command(world,
            "hands: {seen: {wrist: [0.%d, 0.8, 0], knuckle: [0.5, 0.6, 0], thumb: [0.4, 0.5, 0], "
            "index: [0.4%d, 0.48, 0], little: [0.6, 0.5, 0]}}",
            50 + tick, tick % 10);
}

static SiltWorld *saved_and_opened(SiltWorld *world) {
    assert_true(silt_save(world, "half.silt"));
    silt_close(world);
    world = try_open((SiltWorldDesc){.scene.path = "half.silt"});
    assert_non_null(world);
    return world;
}

TEST(threads_instruction_sets_saves_and_drawing_leave_one_hash_and_one_picture) {
    const char *const scenes[] = {"ink", "embers", "nebula"};
    const SiltSimd sets[] = {SILT_SIMD_AUTO, SILT_SIMD_SCALAR, SILT_SIMD_AVX2, SILT_SIMD_AUTO};
    for (size_t s = 0; s < 3; s++) {
        uint64_t hash = 0, digest = 0;
        for (int way = 0; way < 4; way++) {
            SiltWorld *world =
                open_small(scenes[s], way + 1, silt_simd_supported(sets[way]) ? sets[way] : 0);
            for (int tick = 0; tick < 6; tick++) {
                stir_every_way(world, tick);
                if (way == 3 && tick == 3) world = saved_and_opened(world);
                if (way == 3 && tick > 3) draw(world, picture, true);
                run_ticks(world, 1);
            }
            if (!way) hash = silt_hash(world);
            assert_int_equal(silt_hash(world), hash);
            if (!way && s == 1) digest = draw(world, picture, false);
            else if (s == 1) assert_int_equal(draw(world, picture, false), digest);
            silt_close(world);
        }
    }
}

TEST(rewinding_and_clearing_repeat_exactly_and_the_camera_is_no_part_of_the_hash) {
    SiltWorld *world = open_small("embers", 1, SILT_SIMD_AUTO);
    assert_true(silt_keep_history(world, 64 << 20));
    stir_every_way(world, 1);
    run_ticks(world, 3);
    uint64_t hash = silt_hash(world);
    command(world, "param: {name: camera.yaw, value: 77}");
    command(world, "param: {name: volume.trails, value: 0.5}");
    assert_int_equal(silt_hash(world), hash);
    run_ticks(world, 2);
    assert_true(silt_seek(world, 3));
    assert_int_equal(silt_hash(world), hash);
    command(world, "clear");
    assert_true(flow_energy(world) == 0);
    assert_all_in_the_box(world);
    silt_close(world);
}

TEST(a_volume_that_is_switched_off_keeps_its_flow_through_a_save) {
    SiltWorld *world = open_small("ink", 1, SILT_SIMD_AUTO);
    run_ticks(world, 2);
    command(world, "param: {name: volume.enabled, value: false}");
    run_ticks(world, 2);
    uint64_t hash = silt_hash(world);
    world = saved_and_opened(world);
    assert_int_equal(silt_hash(world), hash);
    silt_close(world);
}

/* ---- The picture ---- */

/* A pixel's level is about the square root of its light, while that is low. */
static double light_in(int channel, double *x, double *y) {
    double sum = 0, across = 0, down = 0;
    for (int i = 0; i < PIXELS; i++) {
        int column = i % 203, row = i / 203;
        double light = pow((picture[i] >> 8 * (2 - channel) & 0xFF) / 255.0, 2);
        sum += light;
        across += light * (column + 0.5);
        down += light * (row + 0.5);
    }
    if (x) *x = across / sum, *y = down / sum;
    return sum;
}

#define PLAIN_LIGHT "glow: 0, sparkle: 0, haze: 1, colors: ['#ff0000', '#00ff00', '#0000ff']"

TEST(the_ray_through_a_tracers_light_passes_through_the_tracer) {
    SiltWorld *world = open_volume("32, 32, 32", PLAIN_LIGHT ", brightness: 0.0005",
                                   SMALL_PICTURE ", camera.yaw: 50, camera.pitch: 30");
    const double place[] = {25, 9, 12};
    float *places = floats_of(world, "tracers");
    for (int i = 0; i < 3 * TRACERS; i++) places[i] = place[i % 3];
    draw(world, picture, false);
    double x, y, ray[3], depth = 0;
    light_in(0, &x, &y);
    SiltCamera camera;
    assert_true(silt_camera(world, &camera));
    /* From the right and above, as the yaw and the pitch say. */
    assert_true(camera.eye[0] > SIDE && camera.eye[1] < 0 && camera.eye[2] < 0);
    silt_ray(&camera, x, y, ray);
    for (int i = 0; i < 3; i++) depth += (place[i] - camera.eye[i]) * camera.forward[i];
    for (int i = 0; i < 3; i++) assert_near(camera.eye[i] + depth * ray[i], place[i], 0.15);
    silt_close(world);
}

TEST(colour_follows_speed_through_three_stops) {
    /* `rise` is the tracers' only speed. */
    const char *const keys[] = {PLAIN_LIGHT ", full_speed: 0.2",
                                PLAIN_LIGHT ", full_speed: 0.2, rise: 0.1",
                                PLAIN_LIGHT ", full_speed: 0.2, rise: 0.2"};
    for (int stop = 0; stop < 3; stop++) {
        SiltWorld *world =
            open_volume("32, 32, 32", keys[stop], SMALL_PICTURE ", volume.trails: 0.5");
        run_ticks(world, 1);
        draw(world, picture, false);
        assert_between(light_in((stop + 1) % 3, NULL, NULL) + light_in((stop + 2) % 3, NULL, NULL),
                       0, 0.02 * light_in(stop, NULL, NULL));
        silt_close(world);
    }
}

TEST(light_fades_by_the_modes_share_or_the_sliders) {
    for (int slid = 0; slid < 2; slid++) {
        SiltWorld *world = open_yaml(
            STILL_MODE "  lit: {extends: still, brightness: 0.02, trails: 0.84, " PLAIN_LIGHT "}\n"
                       "  dark: {extends: lit, brightness: 0}\n"
                       "scene: {view: volume, size: [32, 32, 32], params: {volume.mode: lit, "
                       "volume.tracers: 50000, " SMALL_PICTURE "%s}}",
            slid ? ", volume.trails: 0.6" : "");
        draw(world, picture, false);
        double light = light_in(0, NULL, NULL);
        command(world, "param: {name: volume.mode, value: dark}");
        run_ticks(world, 2);
        draw(world, picture, true);
        assert_near(light_in(0, NULL, NULL) / light, pow(slid ? 0.6 : 0.84, 2), 0.015);
        silt_close(world);
    }
}

TEST(one_frame_alone_is_about_as_bright_as_the_last_of_many) {
    SiltWorld *world = open_small("ink", 1, SILT_SIMD_AUTO);
    for (int tick = 0; tick < 30; tick++) {
        run_ticks(world, 1);
        draw(world, picture, true);
    }
    double built = light_in(2, NULL, NULL);
    draw(world, picture, false);
    assert_near(light_in(2, NULL, NULL) / built, 1, 0.1);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tracers_in_curl_noise_stay_evenly_spread),
        cmocka_unit_test(tracers_read_a_shear_exactly),
        cmocka_unit_test(tracers_stay_in_the_box_and_finite_under_the_hardest_stirring),
        cmocka_unit_test(numbers_that_make_no_sense_are_mended_in_a_tick),
        cmocka_unit_test(
            a_little_over_half_are_reborn_beside_the_stirrer_and_most_embers_on_the_bed),
        cmocka_unit_test(a_tracer_lives_as_long_as_its_mode_says),
        cmocka_unit_test(more_or_fewer_tracers_leave_the_others_where_they_are),
        cmocka_unit_test(threads_instruction_sets_saves_and_drawing_leave_one_hash_and_one_picture),
        cmocka_unit_test(
            rewinding_and_clearing_repeat_exactly_and_the_camera_is_no_part_of_the_hash),
        cmocka_unit_test(a_volume_that_is_switched_off_keeps_its_flow_through_a_save),
        cmocka_unit_test(the_ray_through_a_tracers_light_passes_through_the_tracer),
        cmocka_unit_test(colour_follows_speed_through_three_stops),
        cmocka_unit_test(light_fades_by_the_modes_share_or_the_sliders),
        cmocka_unit_test(one_frame_alone_is_about_as_bright_as_the_last_of_many),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

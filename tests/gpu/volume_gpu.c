/* The volume on a GPU: the CPU's laws and values, the choice of device, and failures.
 *
 * It runs on Mesa's software driver. SILT_TEST_GPU=1 runs it on the machine's own. */
#include <silt/device.h>
#include <silt/region.h>

#include "stand_in.h"
#include "support/keeping.h"
#include "support/shell.h"
#include "support/volume.h"

enum { WIDTH = 131, HEIGHT = 77, PIXELS = WIDTH * HEIGHT, TRACER_COUNT = 50001, AGE_ROW = 3 };
/* The tolerances that docs/gpu.md states: in cells a tick, in cells, and in levels of 255. A tracer
 * whose life ends within rounding of a tick may be reborn a tick apart. */
static const double FLOW_TOLERANCE = 1e-4, PLACE_TOLERANCE = 1e-3, STRAY_SHARE = 1e-3;
static const double MEAN_LEVELS = 0.5, MOST_LEVELS = 4;
static const char REAL_GPU[] = "A real GPU", SOFTWARE[] = "llvmpipe (LLVM 15.0.6, 256 bits)";

static int start_afresh(void **unused) {
    stand_in = (StandIn){0};
    return 0;
}

static void set(SiltWorld *world, const char *name, const char *value) {
    command(world, "param: {name: %s, value: %s}", name, value);
}

static void move_to(SiltWorld *world, const char *device) {
    set(world, "volume.device", device);
    assert_string_equal(silt_device(world), device);
}

/* Its sides are odd and unlike. Short trails make a frame cheap. */
static SiltWorld *open_on(const char *device, const char *mode) {
    SiltWorld *world = open_yaml(
        "scene: {view: volume, size: [37, 33, 35], params: {volume.device: %s, volume.mode: %s, "
        "volume.tracers: %d, volume.trails: 0.5, camera.width: %d, camera.height: %d, "
        "camera.yaw: 30, camera.pitch: 20}}",
        device, mode, TRACER_COUNT, WIDTH, HEIGHT);
    if (strcmp(device, "auto") != 0) assert_string_equal(silt_device(world), device);
    return world;
}

/* Nine pushes a tick, with two hands that pinch. */
static void stir_for(SiltWorld *world, int ticks) {
    for (int i = 0; i < ticks; i++) {
        int tick = (int)silt_state(world)->tick;
        command(world, "stir: {from: [%d, 9, 20], to: [%d, 12, 21], strength: 3}", 2 * tick,
                2 * tick + 2);
        command(world, "vortex: {center: [20, 20, 9], axis: [1, 2, 3]}");
        command(world, "stir: {from: [0, 33, %d], to: [1, 32, %d]}", tick, tick + 1);
        command(world,
                "hands: {seen: [{wrist: [0.%d, 0.8, 0], knuckle: [0.5, 0.6, 0], thumb: [0.4, 0.5, "
                "0], index: [0.4%d, 0.48, 0], little: [0.6, 0.5, 0]}, {wrist: [0.1, 0.%d, 0], "
                "knuckle: [0.1, 0.2, 0], thumb: [0.2, 0.1, 0], index: [0.2%d, 0.1, 0], "
                "little: [0.05, 0.1, 0]}]}",
                50 + tick, tick % 10, 40 + tick, tick % 10);
        run_ticks(world, 1);
    }
}

static float *read_whole(SiltWorld *world, const char *name, size_t *count) {
    const SiltField *field = silt_find_field(world, name);
    *count = (size_t)(field->stride * field->shape[0]);
    float *values = malloc(*count * sizeof *values);
    assert_true(values && silt_read(world, field, NULL, values));
    return values;
}

static double share_apart(SiltWorld *first, SiltWorld *second, const char *name, double tolerance) {
    size_t count, other, apart = 0;
    float *ours = read_whole(first, name, &count), *theirs = read_whole(second, name, &other);
    assert_int_equal(count, other);
    for (size_t i = 0; i < count; i++) apart += !(fabsf(ours[i] - theirs[i]) <= tolerance);
    free(ours);
    free(theirs);
    return (double)apart / (double)count;
}

/* The probes come first, while the fields are still behind the GPU. */
static void assert_alike(SiltWorld *cpu, SiltWorld *gpu) {
    assert_near(probe_value(gpu, "volume.mean_speed"), probe_value(cpu, "volume.mean_speed"), 1e-5);
    assert_near(probe_value(gpu, "volume.divergence"), probe_value(cpu, "volume.divergence"), 1e-4);
    const char *const flows[] = {"flow_u", "flow_v", "flow_w", "flow_dye"};
    for (size_t i = 0; i < 4; i++)
        assert_between(share_apart(cpu, gpu, flows[i], FLOW_TOLERANCE), 0, 0);
    assert_between(share_apart(cpu, gpu, "tracers", PLACE_TOLERANCE), 0, STRAY_SHARE);
    assert_between(share_apart(cpu, gpu, "tracer_motion", FLOW_TOLERANCE), 0, STRAY_SHARE);
}

static void assert_pictures_alike(SiltWorld *cpu, SiltWorld *gpu, bool building) {
    static uint32_t pixels[2][PIXELS];
    for (int i = 0; i < 2; i++) {
        SiltImage image = {pixels[i], WIDTH, HEIGHT, WIDTH};
        size_t count;
        assert_true(building ? silt_redraw(i ? gpu : cpu, &image, &count) != NULL
                             : silt_draw(i ? gpu : cpu, &image));
    }
    double sum = 0, brightest = 0;
    for (int i = 0; i < 4 * PIXELS; i++) {
        int level = ((uint8_t *)pixels[0])[i], apart = abs(level - ((uint8_t *)pixels[1])[i]);
        assert_between(apart, 0, MOST_LEVELS);
        sum += apart;
        if (i % 4 < 3) brightest = fmax(brightest, level);
    }
    assert_between(sum / (3 * PIXELS), 0, MEAN_LEVELS);
    assert_between(brightest, 60, 255);
}

/* ---- The CPU's values ---- */

/* The two worlds go through the modes together, so each mode starts from the last one's state. */
TEST(every_mode_and_method_gives_the_cpus_values_and_picture) {
    const char *const changes[][2] = {{"volume.mode", "embers"},
                                      {"volume.mode", "nebula"},
                                      {"volume.advection", "semi_lagrangian"},
                                      {"volume.solver", "jacobi"},
                                      {"volume.solver", "none"}};
    SiltWorld *cpu = open_on("cpu", "ink"), *gpu = open_on("gpu", "ink");
    for (size_t i = 0; i <= sizeof changes / sizeof *changes; i++) {
        for (int side = 0; side < 2; side++) {
            if (i) set(side ? gpu : cpu, changes[i - 1][0], changes[i - 1][1]);
            stir_for(side ? gpu : cpu, 2);
        }
        if (i < 3) assert_pictures_alike(cpu, gpu, i > 0);
        assert_alike(cpu, gpu);
    }
    assert_string_equal(silt_device(gpu), "gpu");
    assert_int_not_equal(silt_hash(cpu), silt_hash(gpu));
    silt_close(cpu);
    silt_close(gpu);
}

TEST(every_tracer_is_reborn_where_the_cpu_has_it) {
    SiltWorld *worlds[] = {open_on("cpu", "ink"), open_on("gpu", "ink")};
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < 2; i++) {
            size_t count;
            float *motion = read_whole(worlds[i], "tracer_motion", &count);
            for (int k = 0; k < TRACER_COUNT; k++) motion[AGE_ROW * TRACER_COUNT + k] = 1;
            assert_true(
                silt_write(worlds[i], silt_find_field(worlds[i], "tracer_motion"), NULL, motion));
            free(motion);
            if (round) set(worlds[i], "volume.mode", "embers");
            stir_for(worlds[i], 1);
        }
        assert_between(share_apart(worlds[0], worlds[1], "tracers", PLACE_TOLERANCE), 0, 0);
    }
    for (int i = 0; i < 2; i++) silt_close(worlds[i]);
}

/* ---- The CPU's laws. Each world is laid out on the CPU, and measured there. ---- */

static void run_on_gpu(SiltWorld *world, int ticks) {
    move_to(world, "gpu");
    run_ticks(world, ticks);
    move_to(world, "cpu");
}

TEST(multigrid_leaves_under_2_percent_of_the_divergence_at_every_scale) {
    const char *const sizes[] = {"32, 32, 32", "33, 47, 41", "128, 32, 33"};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        SiltWorld *world = open_volume(sizes[i], "", "");
        uint64_t dice = 1;
        EACH_CELL (world, x, y, z) {
            dice = dice * 6364136223846793005U + 1442695040888963407U;
            double wave = sin(M_PI * x / silt_state(world)->width), noise = (dice >> 40) * 0x1p-24;
            *face_at(world, 0, x, y, z) = x ? 1e-4 * (wave + 0.02 * noise) : 0;
        }
        double fine = divergence_over(world, 1), coarse = divergence_over(world, 8);
        run_on_gpu(world, 1);
        double left = divergence_over(world, 1) / fine;
        assert_between(left, 0, 0.02);
        assert_near(probe_value(world, "volume.divergence"), left, 0.0005);
        assert_between(divergence_over(world, 8) / coarse, 0, 0.02);
        silt_close(world);
    }
}

TEST(a_steady_eddy_loses_only_what_drag_takes_and_carries_tracers_along_its_streamlines) {
    SiltWorld *world = open_still("drag: 3");
    double k = M_PI / SIDE;
    EACH_CELL (world, x, y, z) {
        *face_at(world, 0, x, y, z) = 0.05 * sin(k * x) * cos(k * (y + 0.5));
        *face_at(world, 1, x, y, z) = -0.05 * cos(k * (x + 0.5)) * sin(k * y);
    }
    float *place = floats_of(world, "tracers");
    memcpy(place, (float[]){8, 8, 5}, 3 * sizeof *place);
    double energy = flow_energy(world);
    run_on_gpu(world, 6);
    assert_near(flow_energy(world) / energy, pow(0.95, 2 * 6), 0.001);
    assert_near(place[0] - 8, 0.025 * 0.95 * (1 - pow(0.95, 6)) / 0.05, 0.004);
    assert_near(sin(k * place[0]) * sin(k * place[1]), 0.5, 1e-4);
    silt_close(world);
}

TEST(walls_hold_under_the_hardest_stirring_and_numbers_that_make_no_sense_are_mended) {
    const float bad[] = {NAN, INFINITY, -INFINITY, 1e30F, -1e12F};
    SiltWorld *world = open_still("noise: 4, swirl: 4, buoyancy: 20, pull: -2, rise: 1, wobble: 1");
    const SiltField *field;
    for (size_t f = 0; (field = silt_field_at(world, f)); f++)
        if (strcmp(field->owner, "volume") == 0)
            for (ptrdiff_t i = 0; i < field->stride * field->shape[0]; i += 7)
                ((float *)field->data)[i] = bad[i % 5];
    move_to(world, "gpu");
    for (int tick = 0; tick < 3; tick++) {
        command(world,
                "stir: {from: [-99999, 0, 9], to: [99999, 40, 9], radius: %d, strength: 100}",
                tick % 2 ? 0 : 99999);
        command(world, "vortex: {center: [%d, 32, 0], radius: %d, strength: 100}", tick, tick * 9);
        run_ticks(world, 1);
    }
    move_to(world, "cpu");
    const float *places = floats_of(world, "tracers");
    for (int i = 0; i < 3 * TRACERS; i++) assert_between(places[i], 0, SIDE);
    assert_true(isfinite(flow_energy(world)));
    for (int i = 0; i < SIDE * SIDE * 2; i++) {
        int a = i % SIDE, b = i / SIDE % SIDE, wall = i / (SIDE * SIDE) * SIDE;
        assert_true(*face_at(world, 0, wall, a, b) == 0 && *face_at(world, 1, a, wall, b) == 0 &&
                    *face_at(world, 2, a, b, wall) == 0);
    }
    silt_close(world);
}

/* ---- Keeping ---- */

TEST(one_gpu_repeats_itself_through_undo_rewind_and_a_save) {
    SiltWorld *world = open_on("gpu", "embers");
    assert_true(silt_keep_history(world, 64 << 20));
    stir_for(world, 1);
    assert_true(silt_mark_undo(world) && silt_save(world, "first.silt"));
    uint64_t first = silt_hash(world);
    stir_for(world, 2);
    uint64_t third = silt_hash(world);
    run_ticks(world, 1);
    assert_true(silt_seek(world, 3));
    assert_int_equal(silt_hash(world), third);
    assert_true(silt_undo(world));
    assert_int_equal(silt_hash(world), first);
    move_to(world, "cpu");
    assert_int_equal(silt_hash(world), first);
    silt_close(world);

    /* A fetch after each tick changes nothing either. */
    world = open_path("first.silt");
    assert_string_equal(silt_device(world), "gpu");
    for (int i = 0; i < 2; i++) {
        stir_for(world, 1);
        silt_hash(world);
    }
    assert_int_equal(silt_hash(world), third);
    silt_close(world);
}

TEST(set_clear_and_more_tracers_do_on_a_gpu_what_they_do_on_the_cpu) {
    const char *const steps[] = {"set: {field: flow_dye, value: 1, rect: [3, 5, 9, 9]}",
                                 "param: {name: volume.tracers, value: 53000}", "clear"};
    SiltWorld *worlds[] = {open_on("cpu", "embers"), open_on("gpu", "embers")};
    for (int i = 0; i < 2; i++) stir_for(worlds[i], 1);
    for (size_t s = 0; s < sizeof steps / sizeof *steps; s++) {
        for (int i = 0; i < 2; i++) {
            command(worlds[i], "stir: {from: [9, 9, 9], to: [11, 9, 9]}");
            command(worlds[i], "%s", steps[s]);
            run_ticks(worlds[i], 1);
        }
        assert_alike(worlds[0], worlds[1]);
    }
    for (int i = 0; i < 2; i++) silt_close(worlds[i]);
}

TEST(playing_reads_back_the_picture_and_the_probes_but_not_the_state) {
    static uint32_t pixels[PIXELS];
    SiltImage image = {pixels, WIDTH, HEIGHT, WIDTH};
    SiltWorld *world = open_on("gpu", "ink");
    size_t count;
    stir_for(world, 1);
    set(world, "camera.yaw", "40");
    assert_non_null(silt_redraw(world, &image, &count));
    assert_true(probe_value(world, "volume.mean_speed") > 0);
    assert_true(probe_value(world, "volume.divergence") > 0);
    assert_false(silt_field_in_use(world, silt_find_field(world, "flow_dye")));
    assert_int_equal(stand_in.floats_read, 33 * 35 * 4);

    SiltLegend legend;
    assert_true(silt_draw_field(world, silt_find_field(world, "flow_u"), &image, &legend));
    assert_true(legend.low < 0 && legend.high > 0);
    silt_close(world);
}

TEST(a_log_that_is_full_is_emptied_by_a_fetch) {
    SiltWorld *world = open_still("");
    move_to(world, "gpu");
    for (int i = 0; i < 1200; i++)
        command(world, "stir: {from: [9, 9, 9], to: [9, 9, 9.001], strength: 0.01}");
    assert_true(flow_energy(world) == 0 && stand_in.floats_read == 0);
    run_ticks(world, 1);
    assert_true(flow_energy(world) > 0);
    assert_string_equal(silt_device(world), "gpu");
    silt_close(world);
}

/* ---- Choosing ---- */

static const char *device_of_auto(const char *scene, const char *renderer, bool allowed) {
    stand_in.renderer = renderer;
    SiltWorld *world = scene ? open_path(scene) : open_on("auto", "ink");
    silt_allow_gpu(world, allowed);
    command(world, "stir: {from: [9, 9, 9], to: [11, 9, 9]}");
    const char *device = silt_device(world);
    assert_string_equal(reported(), "");
    if (!scene) assert_true(silt_write_recording(world, "take.yaml"));
    silt_close(world);
    return device;
}

TEST(auto_takes_only_a_real_gpu_when_it_is_allowed_and_not_for_a_recording) {
    assert_string_equal(device_of_auto(NULL, REAL_GPU, true), "gpu");
    assert_true(silt_has_gpu());
    assert_contains(shell_expect(0, "head -1 take.yaml").out, "but not its hash");
    assert_string_equal(device_of_auto(NULL, SOFTWARE, true), "cpu");
    assert_false(silt_has_gpu());
    assert_string_equal(device_of_auto(NULL, REAL_GPU, false), "cpu");
    assert_contains(shell_expect(0, "head -1 take.yaml").out, "ends with the hash");
    assert_string_equal(device_of_auto("take.yaml", REAL_GPU, true), "cpu");
}

#define RUN SILT " run ink --size 32x32x32 --ticks 1 --threads 1 --set volume.tracers=50000 --json"

TEST(run_reports_its_device_and_needs_no_library) {
    char hash[32];
    Outcome plain = shell_expect(0, "force_gl_renderer='%s' " RUN, REAL_GPU);
    assert_contains(plain.out, "\"device\": \"cpu\"");
    snprintf(hash, sizeof hash, "%.26s", strstr(plain.out, "\"hash\""));
    assert_contains(shell_expect(0, RUN " --set volume.device=gpu").out, "\"device\": \"gpu\"");

    write_file("broken/libEGL.so.1", "%s", "");
    Outcome bare = shell_expect(0, "LD_LIBRARY_PATH=broken " RUN " --set volume.device=gpu");
    assert_contains(bare.err, "runs on the CPU: libEGL.so.1 cannot be loaded");
    assert_contains(bare.out, "\"device\": \"cpu\"");
    assert_contains(bare.out, hash);
}

TEST(a_plugin_that_reads_its_fields_brings_it_to_the_cpu) {
    SiltWorld *world = must_open((SiltWorldDesc){
        .scene = yaml_source("scene: {view: volume, size: [32, 32, 32], "
                             "params: {volume.device: gpu, volume.tracers: 50000}}"),
        .plugins = (const char *[]){BINARY_DIR "/tests/plugins/onlooker.so"},
        .plugin_count = 1});
    for (int tick = 0; tick < 2; tick++) {
        run_ticks(world, 1);
        assert_string_equal(silt_device(world), tick ? "cpu" : "gpu");
        double seen = probe_value(world, "onlooker.x");
        silt_hash(world);
        assert_true(seen == floats_of(world, "tracers")[0]);
    }
    assert_contains(reported(), "another plugin uses its fields");
    silt_close(world);
}

/* ---- Failing ---- */

TEST(a_driver_that_will_not_do_leaves_it_on_the_cpu_with_one_warning) {
    const StandIn drivers[] = {
        {.has_no_driver = true}, {.refuses_shaders = true}, {.is_out_of_memory = true}};
    const char *const reasons[] = {"no driver", "refused a shader", "out of memory"};
    SiltWorld *world = open_on("cpu", "ink");
    for (size_t i = 0; i < sizeof drivers / sizeof *drivers; i++) {
        stand_in = drivers[i];
        set(world, "volume.device", "gpu");
        assert_contains(reported(), reasons[i]);
        forget_reported();
        run_ticks(world, 1);
        assert_string_equal(reported(), "");
        assert_string_equal(silt_device(world), "cpu");
        move_to(world, "cpu");
    }
    assert_int_equal(silt_error_count(world), 0);
    silt_close(world);
}

/* Nothing has been fetched, so the CPU does it all again, and ends with its own hash. */
TEST(a_context_that_is_lost_at_any_moment_loses_nothing) {
    enum { IN_A_TICK, IN_A_PROBE, IN_THE_LAST_PART_OF_A_FETCH, IN_A_DRAWING, MOMENTS };
    SiltWorld *cpu = open_on("cpu", "embers");
    stir_for(cpu, 2);
    for (int moment = 0; moment < MOMENTS; moment++) {
        stand_in = (StandIn){0};
        SiltWorld *gpu = open_on("gpu", "embers");
        stir_for(gpu, 1);
        stand_in.is_lost = moment == IN_A_TICK;
        stir_for(gpu, 1);
        stand_in.lost_at_read = moment == IN_THE_LAST_PART_OF_A_FETCH ? 4 : 1;
        if (moment == IN_A_PROBE)
            assert_true(probe_value(gpu, "volume.mean_speed") ==
                        probe_value(cpu, "volume.mean_speed"));
        if (moment == IN_A_DRAWING) assert_pictures_alike(cpu, gpu, false);
        assert_int_equal(silt_hash(gpu), silt_hash(cpu));
        assert_string_equal(silt_device(gpu), "cpu");
        assert_contains(reported(), "its context was lost");
        silt_close(gpu);
    }
    silt_close(cpu);
}

TEST(after_a_fetch_and_a_change_of_mode_a_lost_context_loses_nothing_either) {
    SiltWorld *worlds[] = {open_on("cpu", "ink"), open_on("gpu", "ink")};
    for (int i = 0; i < 2; i++) {
        stir_for(worlds[i], 1);
        set(worlds[i], "volume.mode", "embers");
        stir_for(worlds[i], 1);
        stand_in.is_lost = i;
        stir_for(worlds[i], 1);
    }
    assert_alike(worlds[0], worlds[1]);
    assert_string_equal(silt_device(worlds[1]), "cpu");

    /* Choosing it anew tries again. */
    stand_in.is_lost = false;
    move_to(worlds[1], "cpu");
    move_to(worlds[1], "gpu");
    for (int i = 0; i < 2; i++) silt_close(worlds[i]);
}

#define GPU_TEST(name) cmocka_unit_test_setup(name, start_afresh)

int main(void) {
    const struct CMUnitTest tests[] = {
        GPU_TEST(every_mode_and_method_gives_the_cpus_values_and_picture),
        GPU_TEST(every_tracer_is_reborn_where_the_cpu_has_it),
        GPU_TEST(multigrid_leaves_under_2_percent_of_the_divergence_at_every_scale),
        GPU_TEST(
            a_steady_eddy_loses_only_what_drag_takes_and_carries_tracers_along_its_streamlines),
        GPU_TEST(walls_hold_under_the_hardest_stirring_and_numbers_that_make_no_sense_are_mended),
        GPU_TEST(one_gpu_repeats_itself_through_undo_rewind_and_a_save),
        GPU_TEST(set_clear_and_more_tracers_do_on_a_gpu_what_they_do_on_the_cpu),
        GPU_TEST(playing_reads_back_the_picture_and_the_probes_but_not_the_state),
        GPU_TEST(a_log_that_is_full_is_emptied_by_a_fetch),
        GPU_TEST(auto_takes_only_a_real_gpu_when_it_is_allowed_and_not_for_a_recording),
        GPU_TEST(run_reports_its_device_and_needs_no_library),
        GPU_TEST(a_plugin_that_reads_its_fields_brings_it_to_the_cpu),
        GPU_TEST(a_driver_that_will_not_do_leaves_it_on_the_cpu_with_one_warning),
        GPU_TEST(a_context_that_is_lost_at_any_moment_loses_nothing),
        GPU_TEST(after_a_fetch_and_a_change_of_mode_a_lost_context_loses_nothing_either),
    };
    if (!getenv("SILT_TEST_GPU")) setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("LP_NUM_THREADS", "0", 0); /* its threads would only add to the processor time */
    allowance_set(1);                 /* most of it goes on compiling shaders */
    return cmocka_run_group_tests(tests, NULL, NULL);
}

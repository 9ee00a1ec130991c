/* A second leaves the same world at any `tick_rate`. */
#include <string.h>

#include "support/keeping.h"

enum { SIDE = 64, MATERIALS_AT_ONCE = 16 };

static void run_at(SiltWorld *world, int rate, int ticks) {
    command(world, "param: {name: tick_rate, value: %d}", rate);
    run_ticks(world, ticks);
}

static void assert_same_state(SiltWorld *usual, SiltWorld *other, const char *name) {
    static double expected[SIDE * SIDE], found[SIDE * SIDE];
    const SiltField *field;
    for (size_t i = 0; (field = silt_field_at(usual, i)); i++) {
        if (field->desc->derived || field->desc->shaped) continue;
        memset(expected, 0, sizeof expected);
        memset(found, 0, sizeof found);
        SiltRect rect = {0, 0, silt_state(usual)->width, silt_state(usual)->height};
        assert_true(silt_read(usual, field, &rect, expected));
        assert_true(silt_read(other, silt_field_at(other, i), &rect, found));
        if (memcmp((char *)expected, (char *)found, sizeof found) != 0)
            fail_msg("%s: %s differs", name, field->desc->name);
    }
    for (size_t i = 0; silt_probe_at(usual, i); i++) {
        double a = silt_probe_value(usual, i), b = silt_probe_value(other, i);
        if (a != b && !(isnan(a) && isnan(b))) fail_msg("%s: probe %zu differs", name, i);
    }
}

/* Of three copies of a world: as usual, slower and faster. */
static int rate_of(int copy, size_t round) {
    static const int rates[3][3] = {{60, 60, 60}, {15, 25, 45}, {240, 144, 61}};
    return rates[copy][round % 3];
}

/* Runs each copy for a second, and closes it. */
static void compare_rates(SiltWorld *worlds[3], size_t round, const char *name) {
    for (int i = 0; i < 3; i++) run_ticks(worlds[i], rate_of(i, round));
    for (int i = 1; i < 3; i++) assert_same_state(worlds[0], worlds[i], name);
    for (int i = 0; i < 3; i++) silt_close(worlds[i]);
}

TEST(every_bundled_scene_keeps_its_pace) {
    SiltWorld *base = open_path("blank");
    const SiltSceneInfo *scene;
    for (size_t index = 0; (scene = silt_scene_at(base, index)); index++) {
        bool deep = scene->view == SILT_VOLUME;
        char rate[32];
        const char *settings[] = {rate, "volume.tracers=50000"};
        SiltWorld *worlds[3];
        for (int i = 0; i < 3; i++) {
            snprintf(rate, sizeof rate, "tick_rate=%d", rate_of(i, index));
            worlds[i] = must_open((SiltWorldDesc){.scene = {.path = scene->name},
                                                  .width = deep ? 32 : SIDE,
                                                  .height = SIDE / 2,
                                                  .depth = deep ? 32 : 0,
                                                  .settings = settings,
                                                  .setting_count = 1 + deep,
                                                  .threads = 1});
        }
        compare_rates(worlds, index, scene->name);
    }
    silt_close(base);
}

TEST(every_bundled_material_keeps_its_pace) {
    SiltWorld *base = open_path("blank");
    const SiltState *state = silt_state(base);
    for (size_t first = 1; first < state->material_count; first += MATERIALS_AT_ONCE) {
        SiltWorld *worlds[3];
        for (int i = 0; i < 3; i++) {
            worlds[i] = open_yaml("scene: {size: [%d, 32], seed: %zu, params: {tick_rate: %d}}",
                                  SIDE, first, rate_of(i, first));
            command(worlds[i], "fill: {material: water, rect: [0, 26, 40, 6]}");
            for (size_t n = 0; n < MATERIALS_AT_ONCE && first + n < state->material_count; n++)
                command(worlds[i], "fill: {material: \"%s\", rect: [%zu, 20, 3, 4]}",
                        state->material_names[first + n], 4 * n);
            command(worlds[i], "set: {field: temperature, value: 900, rect: [0, 20, 64, 1]}");
        }
        compare_rates(worlds, first, state->material_names[first]);
    }
    silt_close(base);
}

#define DRIP                                                                                       \
    "scene: {size: [8, 64], steps: [{at: 7, every: 3, until: 97, fill: {material: sand, rect: "    \
    "[4, 0, 1, 1]}}]}"

TEST(a_step_repeats_by_the_sixtieth_across_a_save_and_in_a_recording) {
    const int rates[] = {15, 45, 60, 240};
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        SiltWorld *world = open_yaml(DRIP);
        run_at(world, rates[i], rates[i]);
        assert_int_equal(count_of(world, "sand"), (60 - 7) / 3 + 1);
        must_save(world, "drip.silt");
        SiltWorld *resumed = open_path("drip.silt");
        SiltWorld *both[] = {world, resumed};
        for (int j = 0; j < 2; j++) {
            command(both[j], "fill: {material: water, rect: [0, 0, 1, 1]}");
            run_at(both[j], 30, 30);
            assert_int_equal(count_of(both[j], "sand"), (97 - 7) / 3);
            assert_recording_repeats(both[j]);
        }
        assert_int_equal(silt_hash(resumed), silt_hash(world));
        silt_close(resumed);
        silt_close(world);
    }
}

TEST(a_recording_of_version_1_is_timed_in_its_own_ticks) {
    for (int rate = 15; rate <= 240; rate *= 4) {
        SiltWorld *world = open_yaml(
            "# A recording. `silt run` repeats it, and ends at the hash 0123456789abcdef.\n"
            "scene: {size: [8, 64], params: {tick_rate: %d}, steps: [{at: 8, every: 4, until: 20, "
            "fill: {material: sand, rect: [4, 0, 1, 1]}}]}",
            rate);
        run_ticks(world, 7);
        assert_int_equal(count_of(world, "sand"), 0);
        run_ticks(world, 1);
        assert_int_equal(count_of(world, "sand"), 1);
        run_ticks(world, 40);
        assert_between(count_of(world, "sand"), rate > 60 ? 2 : 3,
                       3); /* if the last has moved on */
        silt_close(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bundled_scene_keeps_its_pace),
        cmocka_unit_test(every_bundled_material_keeps_its_pace),
        cmocka_unit_test(a_step_repeats_by_the_sixtieth_across_a_save_and_in_a_recording),
        cmocka_unit_test(a_recording_of_version_1_is_timed_in_its_own_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Scenes with many steps, and the bundled ones at other sizes than their own. */
#include <glob.h>

#include "silt/keeping.h"
#include "silt/plugin.h"
#include "support/shell.h"

enum { STEPS = 300, CELLS = 7, TICKS = 90 };

typedef struct Timing {
    int at, every, until;
} Timing;

static Timing timing_of(int step) {
    uint64_t bits = silt_mix(step + 1);
    int at = bits % 80;
    return step % 5 ? (Timing){at, 0, at + 1}
                    : (Timing){at, 1 + (bits >> 8) % 9, at + 1 + (bits >> 16) % 30};
}

/* Each step writes its own number in one cell, so a cell tells which ran there last. */
static SiltWorld *open_numbered(void) {
    static char text[STEPS * 100];
    char *end = text;
    for (int i = 0; i < STEPS; i++) {
        Timing timing = timing_of(i);
        end += sprintf(end, "{at: %d, ", timing.at);
        if (timing.every) end += sprintf(end, "every: %d, until: %d, ", timing.every, timing.until);
        end += sprintf(end, "set: {field: temperature, value: %d, rect: [%d, 0, 1, 1]}},\n", i,
                       i % CELLS);
    }
    return open_yaml("scene: {size: [%d, 1], systems: [], steps: [%s]}", CELLS, text);
}

static void run_and_compare(SiltWorld *world, int until) {
    for (int tick = silt_state(world)->tick + 1; tick <= until; tick++) {
        double expected[CELLS];
        for (int x = 0; x < CELLS; x++) expected[x] = value_at(world, "temperature", x, 0);
        for (int i = 0; i < STEPS; i++) {
            Timing timing = timing_of(i);
            if (tick >= timing.at && tick < timing.until &&
                (!timing.every || (tick - timing.at) % timing.every == 0))
                expected[i % CELLS] = i;
        }
        silt_tick(world);
        for (int x = 0; x < CELLS; x++)
            assert_near(value_at(world, "temperature", x, 0), expected[x], 0);
    }
}

TEST(steps_run_when_due_and_in_file_order_through_rewind_undo_and_reset) {
    SiltWorld *world = open_numbered();
    assert_true(silt_keep_history(world, 1 << 24));
    run_and_compare(world, 70);
    assert_true(silt_seek(world, 31));
    run_and_compare(world, 40);
    assert_true(silt_mark_undo(world));
    command(world, "clear: {steps: true}");
    double cleared = value_at(world, "temperature", 0, 0);
    run_ticks(world, 20);
    for (int x = 0; x < CELLS; x++) assert_true(value_at(world, "temperature", x, 0) == cleared);
    assert_true(silt_undo(world));
    run_and_compare(world, TICKS);
    assert_true(silt_reset(world));
    run_and_compare(world, TICKS);
    silt_close(world);
}

static void assert_opens(const char *path, int width, int height, int depth) {
    SiltWorld *world = try_open((SiltWorldDesc){
        .scene.path = path, .width = width, .height = height, .depth = depth, .threads = 1});
    if (!world) fail_msg("%s at %dx%dx%d:\n%s", path, width, height, depth, reported());
    silt_close(world);
}

TEST(every_bundled_scene_opens_at_the_least_the_greatest_and_odd_sizes) {
    glob_t scenes;
    assert_int_equal(glob(SOURCE_DIR "/frontend/scenes/*.yaml", 0, NULL, &scenes), 0);
    for (size_t i = 0; i < scenes.gl_pathc; i++) {
        const char *path = scenes.gl_pathv[i];
        char *text = read_file(path, NULL);
        bool volume = strstr(text, "view: volume");
        free(text);
        if (volume) {
            assert_opens(path, 32, 127, 45);
            continue;
        }
        assert_opens(path, 1, 1, 0);
        assert_opens(path, 1920, 1080, 0);
        for (int round = 0; round <= test_rounds(1) / 2; round++) {
            uint64_t bits = silt_random(first_seed(), i, round, 0);
            assert_opens(path, 1 + bits % (1920 >> (bits >> 60) % 8),
                         1 + (bits >> 20) % (1080 >> (bits >> 56) % 8), 0);
        }
    }
    globfree(&scenes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_run_when_due_and_in_file_order_through_rewind_undo_and_reset),
        cmocka_unit_test(every_bundled_scene_opens_at_the_least_the_greatest_and_odd_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

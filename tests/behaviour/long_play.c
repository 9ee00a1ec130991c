/* Random play with every material and command: values stay finite, and memory stays flat.
 * SILT_TEST_ROUNDS sets the ticks. */
#include <unistd.h>

#include "support/invent.h"
#include "support/keeping.h"

/* A world keeps up to 12 MiB of commands for its recording, in blocks that grow by doubling. */
enum { SLACK_KIB = 4096, MOST_JOURNAL_KIB = 12288 };

static Inventor inventor;

static long resident_kib(void) {
    char line[128], *rest = NULL;
    FILE *file = fopen("/proc/self/statm", "r");
    assert_non_null(file);
    assert_non_null(fgets(line, sizeof line, file));
    fclose(file);
    strtol(line, &rest, 10);
    return strtol(rest, NULL, 10) * (sysconf(_SC_PAGESIZE) / 1024);
}

/* A -0 equals 0 but hashes otherwise, and lasts or not by how many idle cells a kernel skips. */
static void assert_sound(SiltWorld *world) {
    static float values[1 << 19];
    const SiltField *field = NULL;
    uint64_t tick = silt_state(world)->tick;
    for (size_t f = 0; (field = silt_field_at(world, f)); f++) {
        if (field->desc->type != SILT_F32 || !silt_field_in_use(world, field)) continue;
        size_t count = 1;
        for (int axis = 0; axis < field->rank; axis++) count *= field->shape[axis];
        assert_true(count <= sizeof values / sizeof *values &&
                    silt_read(world, field, NULL, values));
        for (size_t i = 0; i < count; i++)
            if (!isfinite(values[i]) ||
                (values[i] == 0 && signbit(values[i]) && !field->desc->derived))
                fail_msg("%s is %g by tick %lu", field->desc->name, values[i], tick);
    }
    for (size_t i = 0; silt_probe_at(world, i); i++)
        if (!isfinite(silt_probe_value(world, i)))
            fail_msg("%s is not finite at tick %lu", silt_probe_at(world, i)->name, tick);
}

static void draw(SiltWorld *world) {
    static uint32_t pixels[1 << 21];
    SiltImage image = {pixels};
    silt_picture_size(world, &image.width, &image.height);
    image.stride = image.width;
    assert_true((size_t)image.width * image.height <= sizeof pixels / sizeof *pixels);
    assert_true(silt_draw(world, &image));
}

static void play(const char *scene, int ticks, int draws) {
    SiltWorld *world = open_yaml("scene: {%s}", scene);
    const SiltState *state = silt_state(world);
    inventor = (Inventor){.dice = ticks + ((uint64_t)first_seed() << 32), .world = world};
    /* Often enough that each material comes at least once. */
    size_t fills = state->view == SILT_VOLUME ? 0 : state->material_count / ticks + 1;
    size_t material = 0, written = 0, done = 0;
    long settled_kib = 0;
    for (int tick = 1; tick <= ticks; tick++) {
        for (size_t i = 0; i < fills && (tick % 4 == 0 || material < state->material_count); i++) {
            silt_command(
                world,
                invent_fill(&inventor, state->material_names[material++ % state->material_count]));
            written += inventor.used;
        }
        if (tick % 3 == 0) {
            done += silt_command(world, invent_command(&inventor));
            written += inventor.used;
        }
        silt_tick(world);
        if (tick % (ticks / draws + 1) == 1) draw(world);
        if (tick % 50 == 0 || tick == ticks) assert_sound(world);
        if (tick == (ticks + 3) / 4) settled_kib = resident_kib();
    }
    long grown_kib = resident_kib() - settled_kib;
    print_message("%d ticks, %zu commands done; %ld KiB after a quarter, and then %+ld\n", ticks,
                  done, settled_kib, grown_kib);
    assert_true(done > 0);
    if (!SANITIZED)
        assert_between(grown_kib, -INFINITY, SLACK_KIB + fmin(written / 512.0, MOST_JOURNAL_KIB));
    silt_close(world);
}

TEST(from_the_side) {
    play("size: [72, 36], endless: true", test_rounds(2000), 40);
}

TEST(from_above) {
    play("view: top, size: [66, 20]", test_rounds(1000), 40);
}

TEST(in_a_volume) {
    play("view: volume, size: [32, 32, 32], params: {volume.tracers: 50000}", test_rounds(200), 2);
}

int main(int count, char **arguments) {
    if (count > 1) cmocka_set_test_filter(arguments[1]);
    allowance_set(4);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_the_side),
        cmocka_unit_test(from_above),
        cmocka_unit_test(in_a_volume),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

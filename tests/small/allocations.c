/* Each allocation fails in turn in a load, a reload and a save: an error, and no crash or leak. */
#include <malloc.h>

#include "small/failing.h"
#include "support/keeping.h"

/* One try at something, with this allocation failing. It says whether it worked, and leaves no
 * memory in use. */
typedef bool Attempt(long which);

enum { EVERY_ONE = 20000 };

static const char *scene;
static uint64_t expected_hash;
static int faults;

static void note_fault(const char *fault, long which) {
    print_error("it %s without allocation %ld: %.160s\n", fault, which, reported());
    faults++;
}

static bool leaks(Attempt *attempt, long which, long *errors) {
    size_t before = failing_memory_in_use();
    bool worked = attempt(which);
    if (!worked && !*reported()) note_fault("fails in silence", which);
    *errors += !worked;
    return failing_memory_in_use() > before;
}

/* It tries an even spread of `sample` of them, or of SILT_TEST_ROUNDS. */
static void fail_each(Attempt *attempt, const char *what, int sample) {
    assert_true(attempt(0));
    long total = failing_count(), stride = total / test_rounds(sample) + 1, errors = 0;
    for (long which = 1 + first_seed(); which <= total; which += stride) {
        /* The C library keeps a little for itself after its first error of a kind. */
        if (!leaks(attempt, which, &errors)) continue;
        if (leaks(attempt, which, &(long){0})) note_fault("leaks", which);
    }
    print_message("%s %s: %ld allocations, one in %ld tried, %ld errors\n", what, scene, total,
                  stride, errors);
    assert_true(errors > 0);
}

static int check_faults(void **unused) {
    failing_pause();
    int found = faults;
    faults = 0;
    return found;
}

/* An allocation that can be done without must not change the result. */
static bool check_and_close(SiltWorld *world, long which) {
    failing_pause();
    if (world && silt_hash(world) != expected_hash) note_fault("gives another world", which);
    silt_close(world);
    return world;
}

static SiltWorld *open_and_run(int ticks) {
    SiltWorld *world = must_open((SiltWorldDesc){.scene.path = scene, .threads = 1});
    run_ticks(world, ticks);
    expected_hash = silt_hash(world);
    return world;
}

static bool load(long which) {
    failing_arm(which);
    return check_and_close(try_open((SiltWorldDesc){.scene.path = scene, .threads = 1}), which);
}

TEST(in_loading_a_scene) {
    const char *const scenes[] = {"side", "top", "volume"};
    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++) {
        scene = scenes[i];
        silt_close(open_and_run(0));
        fail_each(load, "loading", i ? 50 : SANITIZED ? 200 : EVERY_ONE);
    }
}

TEST(in_loading_a_save) {
    for (int top = 0; top < 2; top++) {
        scene = top ? "top" : "side";
        SiltWorld *world = open_and_run(3);
        must_save(world, scene = top ? "top.silt" : "side.silt");
        silt_close(world);
        fail_each(load, "loading", top ? 50 : 150);
    }
}

static bool reload(long which) {
    SiltWorld *world = open_and_run(0);
    failing_arm(which);
    bool worked = check_and_close(silt_reload(world, NULL), which);
    check_and_close(world, which);
    return worked;
}

TEST(in_a_reload) {
    scene = "side";
    fail_each(reload, "reloading", 100);
}

static bool same_bytes(const char *path, const char *other_path) {
    size_t size, other_size;
    char *bytes = read_file(path, &size), *other = read_file(other_path, &other_size);
    bool same = size == other_size && memcmp(bytes, other, size) == 0;
    free(bytes);
    free(other);
    return same;
}

static bool save(long which) {
    write_file("disk/world.silt", "old");
    SiltWorld *world = open_and_run(0);
    failing_arm(which);
    bool worked = silt_save(world, "disk/world.silt");
    check_and_close(world, which);
    if (!same_bytes("disk/world.silt", worked ? "new.silt" : "old.silt"))
        note_fault("spoils the file", which);
    return worked;
}

TEST(in_a_save) {
    remove_tree("disk");
    scene = "side";
    SiltWorld *world = open_and_run(0);
    must_save(world, "new.silt");
    silt_close(world);
    write_file("old.silt", "old");
    fail_each(save, "saving", 150);
    assert_string_equal(shell_expect(0, "ls -A disk").out, "world.silt\n");
}

int main(int count, char **arguments) {
    /* Freed memory is kept, since taking it afresh from the system would be most of the time. */
    mallopt(M_TRIM_THRESHOLD, INT32_MAX);
    if (count > 1) cmocka_set_test_filter(arguments[1]);
    allowance_set(4);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(in_loading_a_scene, check_faults),
        cmocka_unit_test_teardown(in_loading_a_save, check_faults),
        cmocka_unit_test_teardown(in_a_reload, check_faults),
        cmocka_unit_test_teardown(in_a_save, check_faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Each allocation fails in turn in a load, a reload and a save: an error, and no crash or leak. */
#include "small/failing.h"
#include "support/keeping.h"

/* One try at something. It says whether it worked, and leaves no memory in use. */
typedef bool Attempt(void);

static const char *scene;
static SiltWorld *world;
static uint64_t expected_hash;

/* By default it tries a spread of about `sample` of them; with SILT_TEST_ROUNDS, that many. */
static void fail_each(Attempt *attempt, const char *what, int sample) {
    assert_true(attempt());
    failing_arm(0);
    assert_true(attempt());
    long total = failing_count(), stride = total / test_rounds(sample) + 1, refused = 0;
    for (long which = 1; which <= total; which += stride) {
        size_t before = failing_memory_in_use();
        forget_reported();
        failing_arm(which);
        bool worked = attempt();
        failing_arm(0);
        refused += !worked;
        /* The C library keeps a little for itself after its first error of a kind. */
        if (failing_memory_in_use() > before) {
            before = failing_memory_in_use();
            failing_arm(which);
            attempt();
            failing_arm(0);
        }
        if (failing_memory_in_use() > before) fail_msg("%s leaks at allocation %ld", what, which);
        if (!worked && !strstr(reported(), "error: "))
            fail_msg("%s fails in silence at allocation %ld", what, which);
    }
    print_message("%s of %s: %ld allocations, every %ld tried, %ld errors\n", what, scene, total,
                  stride, refused);
    assert_true(refused > 0);
}

/* An allocation that can be done without must not change the result. */
static bool check_and_close(SiltWorld *opened) {
    long which = failing_pause();
    if (opened && silt_hash(opened) != expected_hash)
        fail_msg("%s is not the same without allocation %ld", scene, which);
    silt_close(opened);
    return opened;
}

static bool load(void) {
    return check_and_close(try_open((SiltWorldDesc){.scene.path = scene, .threads = 1}));
}

static void open_and_run(const char *path, int ticks) {
    scene = path;
    world = must_open((SiltWorldDesc){.scene.path = scene, .threads = 1});
    run_ticks(world, ticks);
    expected_hash = silt_hash(world);
}

TEST(in_loading_a_scene) {
    const char *const scenes[] = {"side", "top", "volume"};
    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++) {
        open_and_run(scenes[i], 0);
        silt_close(world);
        fail_each(load, "a load", i ? 60 : 300);
    }
}

TEST(in_loading_a_save) {
    for (int top = 0; top < 2; top++) {
        open_and_run(top ? "top" : "side", 3);
        must_save(world, scene = "world.silt");
        silt_close(world);
        fail_each(load, "a load", top ? 60 : 200);
    }
}

static bool reload(void) {
    bool worked = check_and_close(silt_reload(world, NULL));
    assert_int_equal(silt_hash(world), expected_hash);
    return worked;
}

TEST(in_a_reload) {
    open_and_run("side", 3);
    fail_each(reload, "a reload", 200);
    silt_close(world);
}

/* The old file and the new are the same bytes, so any other outcome shows. */
static bool save(void) {
    bool worked = silt_save(world, "disk/world.silt");
    long which = failing_pause();
    size_t size, expected_size;
    char *bytes = read_file("disk/world.silt", &size);
    char *expected = read_file("world.silt", &expected_size);
    if (size != expected_size || memcmp(bytes, expected, size) != 0)
        fail_msg("the file is not whole without allocation %ld", which);
    free(bytes);
    free(expected);
    return worked;
}

TEST(in_a_save) {
    remove_tree("disk");
    write_file("disk/world.silt", "%s", "");
    open_and_run("side", 3);
    must_save(world, "world.silt");
    fail_each(save, "a save", 400);
    assert_int_equal(silt_hash(world), expected_hash);
    assert_string_equal(shell_expect(0, "ls -A disk").out, "world.silt\n");
    silt_close(world);
}

int main(int count, char **arguments) {
    if (count > 1) cmocka_set_test_filter(arguments[1]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_loading_a_scene),
        cmocka_unit_test(in_loading_a_save),
        cmocka_unit_test(in_a_reload),
        cmocka_unit_test(in_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

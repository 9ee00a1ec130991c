/* Saves and a recording that 0.1.0 wrote, which ask for what later limits would refuse. */
#include "support/keeping.h"

#define RELEASED SOURCE_DIR "/tests/fixtures/released/"

static const char *const ledger[] = {BINARY_DIR "/tests/plugins/ledger.so"};

/* It loads temperatures of -500 and 5, and at tick 1 sets the second to -400. */
TEST(a_recording_stops_at_the_end_of_a_fields_range) {
    SiltWorld *world = open_path(RELEASED "cold_take.yaml");
    assert_near(value_at(world, "temperature", 0, 0), -273.15, 1e-4);
    assert_near(value_at(world, "temperature", 1, 0), 5, 0);
    run_ticks(world, 1);
    assert_near(value_at(world, "temperature", 1, 0), -273.15, 1e-4);
    silt_close(world);
}

TEST(a_value_that_was_always_refused_still_is) {
    static const char *const fields[] = {"wetness", "pigment", "soap", "mould", "heap", "depth"};
    SiltWorld *world = open_yaml("scene: {size: [2, 2], view: top}");
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        char text[64];
        snprintf(text, sizeof text, "set: {field: %s, value: -1}", fields[i]);
        forget_reported();
        assert_false(silt_command(world, text));
        assert_contains(reported(), "holds");
    }
    silt_close(world);
}

/* At tick 3 it gives the plugin /proc/self/cwd/note.txt, and fills the world with stone. */
TEST(a_step_that_gives_a_plugin_a_path_is_held_back_until_that_is_allowed) {
    static const char *const here[] = {"."};
    write_file("note.txt", "12345");
    SiltWorldDesc desc = {
        .scene.path = RELEASED "plugin_path.silt", .plugins = ledger, .plugin_count = 1};
    SiltWorld *world = must_open(desc);
    assert_contains(reported(), "is held back");
    must_save(world, "again.silt");
    run_ticks(world, 3);
    assert_near(value_at(world, "entry", 0, 0), 0, 0);
    assert_int_equal(count_of(world, "stone"), 16);
    silt_close(world);

    desc.scene.path = "again.silt";
    desc.allow_read = here;
    desc.allow_read_count = 1;
    world = must_open(desc);
    run_ticks(world, 3);
    assert_near(value_at(world, "entry", 0, 0), 5, 0);
    silt_close(world);
}

static const char *account_of_own(const SiltWorld *world) {
    return silt_find_key(world, "account")->values[silt_find_material(world, "own")]->text;
}

/* Its own material's `account` and its scene's `journal` are /proc/self/cwd/note.txt. */
TEST(keys_that_give_a_plugin_a_path_are_kept_too) {
    static const char *const here[] = {"."};
    write_file("note.txt", "12345");
    SiltWorldDesc desc = {
        .scene.path = RELEASED "plugin_keys.silt", .plugins = ledger, .plugin_count = 1};
    SiltWorld *world = must_open(desc);
    assert_contains(reported(), "the journal /proc/self/cwd/note.txt is held back");
    assert_string_equal(account_of_own(world), "");
    must_save(world, "again.silt");
    silt_close(world);

    desc.scene.path = "again.silt";
    silt_close(must_open(desc));
    assert_contains(reported(), "the journal /proc/self/cwd/note.txt is held back");
    desc.allow_read = here;
    desc.allow_read_count = 1;
    world = must_open(desc);
    assert_string_equal(reported(), "");
    assert_contains(account_of_own(world), "note.txt");
    silt_close(world);
}

/* 2^24 cells and 3 substeps allow 42 frames a tick: too few for a rate of 1, enough for 2. */
TEST(a_save_with_too_long_a_tick_opens_with_shorter_ones) {
    SiltWorld *world = open_path(RELEASED "slow_ticks.silt");
    assert_contains(reported(), "raised from 1 to 2");
    assert_near(silt_find_param(world, "tick_rate")->value, 2, 0);
    assert_near(silt_find_param(world, "substeps")->value, 3, 0);
    silt_close(world);
}

/* They fill 2^22 cells 300 times, and 20,000 times, at tick 7. */
TEST(a_save_may_ask_for_seconds_of_steps_but_not_for_hours) {
    silt_close(open_path(RELEASED "many_steps.silt"));
    assert_contains(reported(), "can take minutes");
    assert_null(try_open((SiltWorldDesc){.scene.path = RELEASED "endless_steps.silt"}));
    assert_contains(reported(), "the steps at tick 7 are past the limit of 2^36 cells");
}

/* It has 30 ticks a second, and fills the world with stone at tick 10. */
TEST(a_saves_steps_come_at_the_ticks_that_they_named) {
    SiltWorld *world = open_path(RELEASED "half_rate.silt");
    run_ticks(world, 9);
    assert_int_equal(count_of(world, "stone"), 0);
    run_ticks(world, 1);
    assert_int_equal(count_of(world, "stone"), 16);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_stops_at_the_end_of_a_fields_range),
        cmocka_unit_test(a_value_that_was_always_refused_still_is),
        cmocka_unit_test(a_step_that_gives_a_plugin_a_path_is_held_back_until_that_is_allowed),
        cmocka_unit_test(keys_that_give_a_plugin_a_path_are_kept_too),
        cmocka_unit_test(a_save_with_too_long_a_tick_opens_with_shorter_ones),
        cmocka_unit_test(a_save_may_ask_for_seconds_of_steps_but_not_for_hours),
        cmocka_unit_test(a_saves_steps_come_at_the_ticks_that_they_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

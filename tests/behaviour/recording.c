/* Recordings repeat a world whatever it was opened from; presets go through them. */
#include <inttypes.h>

#include "support/keeping.h"

static void play(SiltWorld *world) {
    command(world, "fill: {mix: {sand: 0.5}, rect: [2, 2, 9, 3]}");
    run_ticks(world, 14);
    command(world, "# typed over lines\nfill:\n  material: Water\n  circle: [50%%, 4, 2.5]\n");
    command(world,
            "map: {origin: [1, 1], legend: {'#': wall, ',': sand}, rows: ['#, #', \" #,\"]}");
    assert_false(silt_command(world, "fill: {material: no_such_thing}"));
    for (int tick = 0; tick < 20; tick++) {
        command(world, "fill: {mix: {oil: 1/3}, rect: [12, 0, 6, 1]}");
        silt_tick(world);
    }
    command(world, "param: {name: heat.ambient, value: -3.7}");
    command(world, "set: {field: temperature, value: 1e3, rect: [0, 0, 3, 3]}");
}

TEST(a_bundled_scene_with_overrides_is_recorded_as_plain_steps) {
    const char *setting = "heat.ambient=0.1";
    SiltWorld *world = must_open((SiltWorldDesc){.scene.path = "avalanche",
                                                 .width = 90,
                                                 .height = 50,
                                                 .has_seed = true,
                                                 .seed = 77,
                                                 .settings = &setting,
                                                 .setting_count = 1});
    assert_recording_repeats(world);
    play(world);
    assert_recording_repeats(world);
    char *text = read_file("elsewhere/recording.yaml", NULL), hash[32];
    assert_null(strstr(text, "start:"));
    assert_contains(text, "heat.ambient: 0.1\n");
    assert_contains(text, "{at: 14, every: 1, until: 34, fill:");
    free(text);
    snprintf(hash, sizeof hash, "%016" PRIx64, silt_hash(world));
    assert_contains(shell_expect(0, "cd elsewhere && " SILT " run recording.yaml --json").out,
                    hash);
    silt_close(world);
}

TEST(a_recording_needs_neither_the_scene_nor_the_packs_that_it_was_made_with) {
    remove_tree("content");
    shell_expect(0, "cp -R " EXAMPLES " content");
    SiltWorld *world = open_with_pack("content/glowmoss", "content/brine.yaml");
    play(world);
    command(world, "fill: {material: brine, rect: [58, 30, 4, 4]}");
    run_ticks(world, 100);
    remove_tree("content");
    assert_recording_repeats(world);
    SiltWorld *again =
        open_with_pack("elsewhere/recording.yaml", SOURCE_DIR "/tests/examples/brine.yaml");
    run_ticks(again, 134);
    assert_int_equal(silt_hash(again), silt_hash(world));
    play(again);
    assert_recording_repeats(again);
    must_save(again, "again.silt");
    silt_close(open_path("again.silt"));
    silt_close(again);
    silt_close(world);
}

TEST(a_recording_of_a_save_carries_on_from_its_tick) {
    SiltWorld *world = open_yaml("%s", BUSY_SCENE);
    run_ticks(world, 100);
    play(world);
    must_save(world, "busy.silt");
    silt_close(world);
    world = open_path("busy.silt");
    remove_tree("busy.silt");
    play(world);
    assert_recording_repeats(world);
    silt_close(world);
}

TEST(a_large_start_goes_in_a_file_beside_the_recording) {
    SiltWorld *world =
        open_yaml("scene: {size: [2400, 2400], systems: [], steps: [{fill: {material: wall}}]}");
    must_save(world, "large.silt");
    silt_close(world);
    world = open_path("large.silt");
    remove_tree("large");
    write_file("large/take.yaml", "%s", "");
    assert_true(silt_write_recording(world, "large/take.yaml"));
    SiltWorld *again = open_path("large/take.yaml");
    assert_int_equal(silt_hash(again), silt_hash(world));
    silt_close(again);
    silt_close(world);
    shell_expect(2, SILT " run large/take.yaml --save large/take.yaml.start.silt");
    remove_tree("large/take.yaml.start.silt");
    assert_null(try_open((SiltWorldDesc){.scene.path = "large/take.yaml"}));
    assert_contains(reported(), "take.yaml.start.silt");
    remove_tree("large.silt");
}

TEST(more_commands_than_a_yaml_file_can_hold_still_give_a_recording) {
    SiltWorld *world = open_yaml("scene: {size: [64, 16]}");
    assert_true(silt_keep_history(world, 1 << 20));
    for (int i = 0; i < 1800; i++) {
        command(world, "fill: {mix: {sand: 0.1, empty: 0.3}, rect: [%d, 0, 2, 16]} #%010000d",
                i % 60, 0);
        if (i % 3 == 0) silt_tick(world);
    }
    assert_recording_repeats(world);
    assert_true(silt_seek(world, 500));
    assert_recording_repeats(world);
    silt_close(world);
}

static void assert_part_ends_at(const char *path, uint64_t hash) {
    SiltWorld *again = open_path(path);
    run_ticks(again, (int)silt_scene(again)->ticks);
    assert_int_equal(silt_hash(again), hash);
    silt_close(again);
}

TEST(a_reload_a_reset_and_another_world_each_end_a_part_that_repeats) {
    uint64_t hashes[3];
    remove_tree("parts");
    write_file("parts/take.2.yaml", "someone else's");
    write_file("parts/scene.yaml", "materials: {jade: {density: 5}}\nscene: {size: [40, 30]}\n");
    SiltWorld *first = open_path("parts/scene.yaml");
    assert_true(silt_keep_recording(first, NULL));
    play(first);
    hashes[0] = silt_hash(first);
    write_file("parts/scene.yaml", "materials: {jade: {density: 9}}\nscene: {size: [40, 30]}\n");
    SiltWorld *idle = silt_reload(first, NULL), *second = silt_reload(idle, NULL);
    silt_close(first);
    silt_close(idle);
    play(second);
    hashes[1] = silt_hash(second);
    assert_true(silt_reset(second));
    command(second, "fill: {material: jade, rect: [1, 1, 2, 2]}");
    hashes[2] = silt_hash(second);
    SiltWorld *other = open_yaml("scene: {size: [50, 20]}");
    assert_true(silt_keep_recording(other, second));
    silt_close(second);
    play(other);

    assert_int_equal(silt_recording_parts(other), 4);
    assert_true(silt_write_recording(other, "parts/take.yaml"));
    assert_part_ends_at("parts/take.1.yaml", hashes[0]);
    assert_string_equal(shell_expect(0, "cat parts/take.2.yaml").out, "someone else's");
    assert_part_ends_at("parts/take.3.yaml", hashes[1]);
    assert_part_ends_at("parts/take.4.yaml", hashes[2]);
    assert_part_ends_at("parts/take.yaml", silt_hash(other));
    assert_contains(shell_expect(0, "head -2 parts/take.yaml").out, "take.4.yaml");
    silt_close(other);
}

/* 1,500 commands of 10 kB fill 6 MiB twice. */
TEST(every_command_past_the_size_limit_is_in_some_part) {
    uint64_t hashes[3];
    remove_tree("long");
    write_file("long/take.yaml", "%s", "");
    SiltWorld *world = open_yaml("scene: {size: [64, 16]}");
    assert_true(silt_keep_recording(world, NULL));
    for (int i = 0; i < 1500; i++) {
        size_t part = silt_recording_parts(world) - 1;
        assert_true(part < 3);
        if (i % 3 == 0) silt_tick(world);
        command(world, "fill: {mix: {sand: 0.1, empty: 0.3}, rect: [%d, 0, 2, 16]} #%010000d",
                i % 60, 0);
        hashes[part] = silt_hash(world);
    }
    assert_true(silt_write_recording(world, "long/take.yaml"));
    assert_part_ends_at("long/take.1.yaml", hashes[0]);
    assert_part_ends_at("long/take.2.yaml", hashes[1]);
    assert_part_ends_at("long/take.yaml", hashes[2]);
    assert_string_equal(shell_expect(0, "cat long/* | grep -c fill:").out, "1500\n");
    silt_close(world);
}

/* Each command is short, but takes 10 kB once its selector is a list: 18 MB in all. */
TEST(commands_that_grow_when_written_out_still_give_parts_that_open) {
    remove_tree("wide");
    shell_expect(0, "mkdir wide; (echo 'scene: {size: [8, 8]}'; echo materials:; "
                    "for n in $(seq 100); do printf '  m%%099d: {tags: [long]}\\n' $n; done) "
                    "> wide/scene.yaml");
    SiltWorld *world = open_path("wide/scene.yaml");
    assert_true(silt_keep_recording(world, NULL));
    for (int i = 0; i < 1800; i++) command(world, "fill: {material: wall, over: {tag: long}}");
    assert_true(silt_write_recording(world, "wide/take.yaml"));
    assert_in_range(silt_recording_parts(world), 3, 4);
    assert_part_ends_at("wide/take.1.yaml", silt_hash(world));
    silt_close(world);
}

TEST(a_preset_carries_every_parameter_and_is_recorded) {
    SiltWorld *world = open_yaml(
        "scene: {params: {heat.ambient: 0.1, picture.style: smooth, decay.enabled: false}}");
    assert_true(silt_export_preset(world, "preset.json"));
    char *text = read_file("preset.json", NULL);
    assert_contains(text, "\"heat.ambient\": 0.1,\n");
    free(text);
    SiltWorld *other = open_yaml("%s", BUSY_SCENE);
    command(other, "param: {name: substeps, value: 4}");
    run_ticks(other, 5);
    assert_true(silt_import_preset(other, "preset.json"));
    for (size_t i = 0; silt_param_at(world, i); i++)
        assert_true(silt_param_at(world, i)->value == silt_param_at(other, i)->value);
    run_ticks(other, 5);
    assert_recording_repeats(other);
    write_file("preset.json", "\xEF\xBB\xBF{\r\n\"Substeps\": \"3\"}\r\n");
    assert_true(silt_import_preset(other, "preset.json"));
    assert_int_equal(silt_find_param(other, "substeps")->value, 3);
    silt_close(other);
    silt_close(world);
}

TEST(a_preset_with_any_mistake_changes_nothing) {
    const char *const presets[][2] = {
        {"{\"substeps\": 2, \"heat.ambiant\": 5}", "did you mean \"heat.ambient\"?"},
        {"{\"substeps\": 2, \"picture.bloom\": 99}", "picture.bloom"},
        {"{\"substeps\": 2, \"tick_rate\": [30]}", "must be a number"},
        {"{\"substeps\": 2,\n\"substeps\": 3}", "bad.json:2:"},
        {"{\"substeps\": 2", "not a preset"},
        {"[2]", "not a preset"},
    };
    for (size_t i = 0; i < sizeof presets / sizeof *presets; i++) {
        SiltWorld *world = open_yaml("scene: {size: [8, 8]}");
        write_file("bad.json", "%s", presets[i][0]);
        assert_false(silt_import_preset(world, "bad.json"));
        assert_contains(reported(), presets[i][1]);
        assert_int_equal(silt_find_param(world, "substeps")->value, 1);
        silt_close(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bundled_scene_with_overrides_is_recorded_as_plain_steps),
        cmocka_unit_test(a_recording_needs_neither_the_scene_nor_the_packs_that_it_was_made_with),
        cmocka_unit_test(a_recording_of_a_save_carries_on_from_its_tick),
        cmocka_unit_test(a_large_start_goes_in_a_file_beside_the_recording),
        cmocka_unit_test(more_commands_than_a_yaml_file_can_hold_still_give_a_recording),
        cmocka_unit_test(a_reload_a_reset_and_another_world_each_end_a_part_that_repeats),
        cmocka_unit_test(every_command_past_the_size_limit_is_in_some_part),
        cmocka_unit_test(commands_that_grow_when_written_out_still_give_parts_that_open),
        cmocka_unit_test(a_preset_carries_every_parameter_and_is_recorded),
        cmocka_unit_test(a_preset_with_any_mistake_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

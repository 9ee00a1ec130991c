/* Saves hold all state, name their materials, and say what is missing. */
#include <sys/stat.h>

#include "support/keeping.h"

#define KITCHEN(materials) "pack: {id: kitchen}\nmaterials: {" materials "}\n"
#define JAM "jam: {color: '#aa0033'}"
#define TEA "tea: {extends: water}"

static const char PANTRY[] =
    "scene: {size: [20, 10], steps: [{fill: {material: jam, rect: [0, 8, 5, 2]}},\n"
    "  {fill: {material: tea, rect: [9, 0, 3, 1]}}, {at: 40, fill: {material: jam, rect: [15, 0, "
    "1, 1]}}]}";

static void assert_carries_on(SiltWorldDesc desc, int ticks) {
    SiltWorld *world = must_open(desc);
    run_ticks(world, ticks);
    bool takes_matter = !silt_quest(world) && silt_state(world)->view != SILT_VOLUME;
    if (takes_matter) command(world, "fill: {mix: {sand: 0.5}, rect: [0, 0, 10, 2]}");
    must_save(world, "half.silt");
    SiltWorld *loaded = must_open((SiltWorldDesc){.scene.path = "half.silt",
                                                  .plugins = desc.plugins,
                                                  .plugin_count = desc.plugin_count,
                                                  .threads = 3});
    assert_string_equal(reported(), "");
    assert_int_equal(silt_hash(loaded), silt_hash(world));
    for (int i = 0; i < 2; i++) {
        if (takes_matter)
            command(i ? loaded : world, "fill: {mix: {water: 0.5}, rect: [10, 0, 10, 2]}");
        run_ticks(i ? loaded : world, ticks);
    }
    assert_int_equal(silt_state(loaded)->tick, 2 * ticks);
    assert_int_equal(silt_hash(loaded), silt_hash(world));
    silt_close(world);
    silt_close(loaded);
}

TEST(a_hundred_ticks_either_side_of_a_save_are_two_hundred) {
    const char *settings[] = {"keepsake.rate=0.1", "substeps=2"};
    assert_carries_on((SiltWorldDesc){.scene = yaml_source(BUSY_SCENE),
                                      .plugins = KEEPSAKE_PLUGIN,
                                      .plugin_count = 1,
                                      .settings = settings,
                                      .setting_count = 2},
                      100);
}

/* The clock's field is the sum of 1 to the tick. */
TEST(a_save_in_format_version_1_opens_and_carries_on) {
    char *bytes = read_file(SOURCE_DIR "/tests/examples/version1.silt", NULL);
    assert_memory_equal(bytes, "\x89SILT\r\n\x1a\1\0\0\0", 12);
    free(bytes);
    SiltWorld *world = open_path(SOURCE_DIR "/tests/examples/version1.silt");
    assert_int_equal(silt_state(world)->tick, 10);
    assert_near(silt_find_param(world, "motion.gravity")->value, 2, 0);
    assert_int_equal(count_in(world, "grit", (SiltRect){60, 19, 10, 1}), 10);
    assert_near(value_at(world, "temperature", 69, 19), 80, 0);
    assert_near(value_at(world, "beats", 3, 4), 55, 0);
    assert_int_equal(count_of(world, "wall"), 1);
    run_ticks(world, 10);
    assert_near(value_at(world, "beats", 3, 4), 210, 0);
    assert_int_equal(count_of(world, "wall"), 3);
    assert_int_equal(silt_error_count(world), 0);
    silt_close(world);
}

TEST(every_boundary_survives_a_save) {
    const char *const boundaries[] = {"open", "open_top", "wrap"};
    for (size_t i = 0; i < 3; i++) {
        write_file("edges.yaml",
                   "scene: {size: [70, 20], boundary: %s, params: {tick_rate: 45}, steps: [{fill: "
                   "{mix: {steam: 0.1, sand: 0.1, wall: 0.1}}}]}",
                   boundaries[i]);
        assert_carries_on((SiltWorldDesc){.scene.path = "edges.yaml"}, 11);
    }
}

TEST(every_bundled_scene_survives_a_save) {
    SiltWorld *catalogue = must_open((SiltWorldDesc){0});
    for (size_t i = 0; silt_scene_at(catalogue, i); i++)
        assert_carries_on((SiltWorldDesc){.scene.path = silt_scene_at(catalogue, i)->name}, 8);
    silt_close(catalogue);
}

TEST(a_scene_with_its_own_materials_and_scripts_opens_without_its_files) {
    remove_tree("moss");
    shell_expect(0, "cp -R " EXAMPLES "/glowmoss moss");
    SiltWorld *world = open_path("moss");
    run_ticks(world, 150);
    must_save(world, "moss.silt");
    remove_tree("moss");
    for (int generation = 0; generation < 2; generation++) {
        SiltWorld *loaded = open_path("moss.silt");
        run_ticks(world, 100);
        run_ticks(loaded, 100);
        assert_true(count_of(loaded, "glowmoss") > 4);
        assert_int_equal(silt_hash(loaded), silt_hash(world));
        must_save(loaded, "moss.silt");
        silt_close(loaded);
    }
    silt_close(world);
}

TEST(the_scene_of_a_save_may_also_be_given_as_a_pack) {
    const char *const headers[] = {"", "pack: {id: kitchen}\n"};
    for (size_t i = 0; i < 2; i++) {
        write_file("own.yaml", "%smaterials: {" JAM ", " TEA "}\n%s", headers[i], PANTRY);
        SiltWorld *world = open_path("own.yaml");
        must_save(world, "own.silt");
        SiltWorld *loaded = open_with_pack("own.silt", "own.yaml");
        assert_int_equal(silt_state(loaded)->material_count, silt_state(world)->material_count);
        assert_int_equal(silt_hash(loaded), silt_hash(world));
        silt_close(world);
        silt_close(loaded);
    }
}

static SiltWorld *save_pantry(void) {
    write_file("kitchen.yaml", KITCHEN(JAM ", " TEA));
    write_file("pantry.yaml", "%s", PANTRY);
    SiltWorld *world = open_with_pack("pantry.yaml", "kitchen.yaml");
    run_ticks(world, 20);
    must_save(world, "pantry.silt");
    return world;
}

TEST(packs_can_be_added_reordered_and_renamed) {
    SiltWorld *world = save_pantry();
    write_file("shed.yaml", "pack: {id: shed}\nmaterials: {tar: {}, jam: {}}");
    write_file("kitchen.yaml", KITCHEN("toast: {}, " TEA ", " JAM));
    SiltSource packs[] = {{.path = "kitchen.yaml"}, {.path = "shed.yaml"}};
    SiltWorld *loaded =
        must_open((SiltWorldDesc){.scene.path = "pantry.silt", .packs = packs, .pack_count = 2});
    run_ticks(world, 30);
    run_ticks(loaded, 30);
    assert_int_equal(count_of(loaded, "kitchen:jam"), 11);
    assert_int_equal(silt_hash(loaded), silt_hash(world));
    silt_close(loaded);
    write_file("kitchen.yaml",
               "pack: {id: kitchen, renamed: {jam: jelly}}\nmaterials: {jelly: {}, " TEA "}");
    loaded = open_with_pack("pantry.silt", "kitchen.yaml");
    run_ticks(loaded, 30);
    assert_int_equal(count_of(loaded, "jelly"), 11);
    silt_close(loaded);
    silt_close(world);
}

TEST(a_missing_pack_is_named_and_its_placeholders_survive_saving_again) {
    SiltWorld *world = save_pantry();
    assert_null(try_open((SiltWorldDesc){.scene.path = "pantry.silt"}));
    assert_contains(reported(), "error: this world was saved with the pack \"kitchen\"");
    SiltWorld *lacking =
        must_open((SiltWorldDesc){.scene.path = "pantry.silt", .placeholders = true});
    assert_contains(reported(), "warning: this world was saved with the pack \"kitchen\"");
    assert_int_equal(count_of(lacking, "missing_kitchen.jam"), 10);
    must_save(lacking, "again.silt");
    run_ticks(lacking, 5);
    assert_recording_repeats(lacking);
    silt_close(lacking);
    assert_null(try_open((SiltWorldDesc){.scene.path = "again.silt"}));
    assert_contains(reported(), "\"kitchen\"");
    SiltWorld *mended = open_with_pack("again.silt", "kitchen.yaml");
    run_ticks(world, 30);
    run_ticks(mended, 30);
    assert_int_equal(silt_hash(mended), silt_hash(world));
    silt_close(mended);
    silt_close(world);
}

TEST(a_scene_that_builds_on_a_missing_pack_names_it_and_is_not_lost) {
    write_file("kitchen.yaml", KITCHEN(JAM));
    write_file("own.yaml", "materials: {tart: {extends: jam}}\nscene: {size: [4, 4], steps: "
                           "[{fill: {material: tart}}]}");
    SiltWorld *world = open_with_pack("own.yaml", "kitchen.yaml");
    must_save(world, "own.silt");
    assert_null(try_open((SiltWorldDesc){.scene.path = "own.silt"}));
    assert_contains(reported(), "the pack \"kitchen\"");
    SiltWorld *lacking = must_open((SiltWorldDesc){.scene.path = "own.silt", .placeholders = true});
    must_save(lacking, "own.silt");
    silt_close(lacking);
    SiltWorld *mended = open_with_pack("own.silt", "kitchen.yaml");
    assert_int_equal(count_of(mended, "tart"), 16);
    assert_int_equal(silt_hash(mended), silt_hash(world));
    silt_close(mended);
    silt_close(world);
}

TEST(a_missing_plugin_is_named_and_never_loaded_and_its_state_is_kept) {
    SiltWorldDesc desc = {
        .scene = yaml_source(BUSY_SCENE), .plugins = KEEPSAKE_PLUGIN, .plugin_count = 1};
    SiltWorld *world = must_open(desc);
    command(world, "param: {name: keepsake.rate, value: 3}");
    run_ticks(world, 60);
    must_save(world, "plugin.silt");
    assert_null(try_open((SiltWorldDesc){.scene.path = "plugin.silt"}));
    assert_contains(reported(), "the plugin \"keepsake\", which is not loaded");
    SiltWorld *lacking =
        must_open((SiltWorldDesc){.scene.path = "plugin.silt", .placeholders = true});
    assert_null(silt_find_field(lacking, "wear"));
    must_save(lacking, "plugin.silt");
    silt_close(lacking);
    desc.scene = (SiltSource){.path = "plugin.silt"};
    SiltWorld *mended = must_open(desc);
    assert_int_equal(probe_value(mended, "keepsake.beats"), 60);
    run_ticks(world, 5);
    run_ticks(mended, 5);
    assert_int_equal(silt_hash(mended), silt_hash(world));
    silt_close(mended);
    silt_close(world);
}

TEST(a_plugin_that_arrives_later_stays_off_and_flags_override_the_save) {
    SiltWorld *world = open_yaml("%s", BUSY_SCENE);
    must_save(world, "plain.data");
    silt_close(world);
    const char *setting = "substeps=3";
    world = must_open((SiltWorldDesc){.scene.path = "plain.data",
                                      .plugins = KEEPSAKE_PLUGIN,
                                      .plugin_count = 1,
                                      .settings = &setting,
                                      .setting_count = 1,
                                      .has_seed = true,
                                      .seed = 5});
    run_ticks(world, 3);
    assert_int_equal(value_at(world, "wear", 0, 44), 7);
    assert_int_equal(silt_find_param(world, "substeps")->value, 3);
    assert_int_equal(silt_state(world)->seed, 5);
    assert_recording_repeats(world);
    silt_close(world);
    assert_null(try_open((SiltWorldDesc){.scene.path = "plain.data", .width = 64, .height = 64}));
    assert_contains(reported(), "keeps its size, which is 100x45");
}

TEST(a_save_is_the_same_bytes_however_it_was_run_and_opens_from_memory) {
    char *bytes[2];
    size_t sizes[2];
    uint64_t hash = 0;
    for (int i = 0; i < 2; i++) {
        SiltWorld *world =
            must_open((SiltWorldDesc){.scene = yaml_source(BUSY_SCENE),
                                      .threads = 1 + 2 * i,
                                      .no_sleep = i,
                                      .simd = i ? SILT_SIMD_SCALAR : SILT_SIMD_AUTO});
        run_ticks(world, 50);
        must_save(world, "same.silt");
        bytes[i] = read_file("same.silt", &sizes[i]);
        hash = silt_hash(world);
        silt_close(world);
    }
    assert_int_equal(sizes[0], sizes[1]);
    assert_memory_equal(bytes[0], bytes[1], sizes[0]);
    SiltWorld *loaded = must_open((SiltWorldDesc){.scene = {NULL, bytes[0], sizes[0]}});
    free(bytes[0]);
    free(bytes[1]);
    assert_int_equal(silt_hash(loaded), hash);
    silt_close(loaded);
}

TEST(a_huge_world_with_little_in_it_is_a_small_file) {
    SiltWorld *world = open_yaml("scene: {size: [16384, 4096], steps: [{fill: {material: wall, "
                                 "rect: [16380, 4090, 9, 9]}}]}");
    must_save(world, "huge.silt");
    silt_close(world);
    struct stat facts;
    assert_int_equal(stat("huge.silt", &facts), 0);
    assert_true(facts.st_size < 4096);
    world = open_path("huge.silt");
    assert_int_equal(count_of(world, "wall"), 4 * 6);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hundred_ticks_either_side_of_a_save_are_two_hundred),
        cmocka_unit_test(a_save_in_format_version_1_opens_and_carries_on),
        cmocka_unit_test(every_boundary_survives_a_save),
        cmocka_unit_test(every_bundled_scene_survives_a_save),
        cmocka_unit_test(a_scene_with_its_own_materials_and_scripts_opens_without_its_files),
        cmocka_unit_test(the_scene_of_a_save_may_also_be_given_as_a_pack),
        cmocka_unit_test(packs_can_be_added_reordered_and_renamed),
        cmocka_unit_test(a_missing_pack_is_named_and_its_placeholders_survive_saving_again),
        cmocka_unit_test(a_scene_that_builds_on_a_missing_pack_names_it_and_is_not_lost),
        cmocka_unit_test(a_missing_plugin_is_named_and_never_loaded_and_its_state_is_kept),
        cmocka_unit_test(a_plugin_that_arrives_later_stays_off_and_flags_override_the_save),
        cmocka_unit_test(a_save_is_the_same_bytes_however_it_was_run_and_opens_from_memory),
        cmocka_unit_test(a_huge_world_with_little_in_it_is_a_small_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

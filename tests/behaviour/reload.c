/* Hot reload: the world carries on under edited rules, and a broken edit changes nothing. */
#include "support/keeping.h"

#define SCENE "scene: {size: [20, 20], steps: [{fill: {material: jam, rect: [5, 0, 4, 1]}}]"

static SiltWorld *open_jam(void) {
    remove_tree("jam");
    write_file("jam/jam.yaml", "materials: {jam: {}}\n" SCENE "}");
    SiltWorld *world = open_path("jam");
    assert_true(silt_keep_history(world, 1 << 22));
    run_ticks(world, 70);
    return world;
}

static SiltWorld *reloaded(SiltWorld *world, const char *pack) {
    SiltWorld *fresh = silt_reload(world, pack);
    if (!fresh) fail_msg("%s", reported());
    silt_close(world);
    return fresh;
}

TEST(edits_and_new_files_are_noticed_once) {
    SiltWorld *world = open_jam();
    assert_false(silt_files_changed(world));
    write_file("jam/jam.yaml", "materials: {jam: {density: 5}}\n" SCENE "}");
    assert_true(silt_files_changed(world));
    assert_false(silt_files_changed(world));
    write_file("jam/notes.txt", "nothing to load");
    assert_false(silt_files_changed(world));
    write_file("jam/more.yml", "materials: {toast: {}}");
    assert_true(silt_files_changed(world));
    world = reloaded(world, NULL);
    assert_false(silt_files_changed(world));
    assert_int_equal(count_of(world, "toast"), 0);
    silt_close(world);
}

TEST(cells_keep_their_materials_by_name_and_follow_the_new_rules) {
    SiltWorld *world = open_jam();
    uint64_t hash = silt_hash(world);
    write_file("jam/jam.yaml", "materials: {bread: {}, jam: {move: sturdy}}\n" SCENE "}");
    world = reloaded(world, NULL);
    assert_int_equal(silt_hash(world), hash);
    run_ticks(world, 60);
    assert_int_equal(count_in(world, "jam", (SiltRect){5, 19, 4, 1}), 4);
    assert_recording_repeats(world);
    silt_close(world);
}

TEST(a_broken_edit_is_reported_and_the_world_runs_on) {
    SiltWorld *world = open_jam();
    uint64_t hash = silt_hash(world);
    write_file("jam/jam.yaml", "materials: {jam: {densty: 5}}\n" SCENE "}");
    assert_null(silt_reload(world, NULL));
    assert_contains(reported(), "jam.yaml:1:");
    write_file("jam/jam.yaml", "materials: {jelly: {}}\nscene: {}");
    assert_null(silt_reload(world, NULL));
    assert_contains(reported(), "the world holds \"local:jam\"");
    assert_null(silt_reload(world, "absent.yaml"));
    assert_int_equal(silt_hash(world), hash);
    run_ticks(world, 5);
    assert_true(silt_seek(world, 3));
    assert_recording_repeats(world);
    silt_close(world);
}

TEST(parameters_keep_their_values_unless_the_edit_was_to_them) {
    SiltWorld *world = open_jam();
    command(world, "param: {name: substeps, value: 3}");
    write_file("jam/jam.yaml", "materials: {jam: {}}\n" SCENE ", params: {heat.ambient: 50}}");
    world = reloaded(world, NULL);
    assert_int_equal(silt_find_param(world, "substeps")->value, 3);
    assert_int_equal(silt_find_param(world, "heat.ambient")->value, 50);
    assert_true(silt_reset(world));
    SiltWorld *afresh = open_path("jam");
    assert_int_equal(silt_hash(world), silt_hash(afresh));
    silt_close(afresh);
    silt_close(world);
}

TEST(undo_and_rewind_reach_back_past_a_reload) {
    SiltWorld *world = open_jam();
    uint64_t before = silt_hash(world);
    silt_mark_undo(world);
    command(world, "clear");
    run_ticks(world, 10);
    write_file("extra.yaml", "pack: {id: extra}\nmaterials: {tar: {}}");
    world = reloaded(world, "extra.yaml");
    command(world, "fill: {material: tar}");
    world = reloaded(world, NULL);
    assert_true(silt_seek(world, 30));
    assert_int_equal(count_of(world, "jam"), 4);
    assert_recording_repeats(world);
    assert_true(silt_seek(world, 80));
    assert_int_equal(count_of(world, "tar"), 400);
    assert_true(silt_undo(world));
    assert_int_equal(silt_hash(world), before);
    assert_recording_repeats(world);
    silt_close(world);
}

TEST(adding_the_missing_pack_turns_placeholders_back_into_matter) {
    write_file("kitchen.yaml", "pack: {id: kitchen}\nmaterials: {jam: {}}");
    write_file("scene.yaml", SCENE "}");
    SiltWorld *world = open_with_pack("scene.yaml", "kitchen.yaml");
    must_save(world, "jam.silt");
    silt_close(world);
    world = must_open((SiltWorldDesc){.scene.path = "jam.silt", .placeholders = true});
    command(world, "fill: {material: missing_kitchen.jam, rect: [0, 9, 2, 1]}");
    world = reloaded(reloaded(world, NULL), "kitchen.yaml");
    assert_int_equal(count_of(world, "jam"), 6);
    assert_int_equal(silt_find_material(world, "missing_kitchen.jam"), -1);
    silt_close(world);
}

TEST(scripts_and_plugins_are_watched_and_keep_their_state) {
    remove_tree("moss");
    shell_expect(0, "cp -R " EXAMPLES "/glowmoss moss && cp '%s' moss/keepsake.so",
                 KEEPSAKE_PLUGIN[0]);
    const char *plugin = "moss/keepsake.so";
    SiltWorld *world =
        must_open((SiltWorldDesc){.scene.path = "moss", .plugins = &plugin, .plugin_count = 1});
    run_ticks(world, 100);
    uint64_t hash = silt_hash(world);
    shell_expect(0, "echo '-- edited' >> moss/glowmoss.lua");
    assert_true(silt_files_changed(world));
    shell_expect(0, "head -c 2000 '%s' > moss/keepsake.so", KEEPSAKE_PLUGIN[0]);
    assert_true(silt_files_changed(world));
    assert_null(silt_reload(world, NULL));
    shell_expect(0, "cp '%s' moss/keepsake.so", KEEPSAKE_PLUGIN[0]);
    world = reloaded(world, NULL);
    assert_int_equal(silt_hash(world), hash);
    silt_tick(world);
    assert_int_equal(probe_value(world, "keepsake.beats"), 101);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_and_new_files_are_noticed_once),
        cmocka_unit_test(cells_keep_their_materials_by_name_and_follow_the_new_rules),
        cmocka_unit_test(a_broken_edit_is_reported_and_the_world_runs_on),
        cmocka_unit_test(parameters_keep_their_values_unless_the_edit_was_to_them),
        cmocka_unit_test(undo_and_rewind_reach_back_past_a_reload),
        cmocka_unit_test(adding_the_missing_pack_turns_placeholders_back_into_matter),
        cmocka_unit_test(scripts_and_plugins_are_watched_and_keep_their_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

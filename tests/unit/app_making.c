/* Making things in frontend/app, with no display: copies, stamps, tools, quests and edits. */
#include "support/shell.h"

#include "app/api.h"
#include "app/app.h"
#include "app/edits.h"
#include "app/parameters.h"
#include "app/preferences.h"
#include "app/quest.h"

#define APP_TEST(name) cmocka_unit_test_setup_teardown(name, start, stop)

static App *app;

static int start(void **unused) {
    app = silt_app_new();
    return !app;
}

static int stop(void **unused) {
    silt_app_delete(app);
    return 0;
}

static SiltWorld *open_board(const char *yaml) {
    write_file("scene.yaml", "%s", yaml);
    assert_true(silt_app_open(app, "scene.yaml", NULL));
    return app->document.world;
}

static void place_at(int x, int y) {
    app->tools.gesture.at = (Cell){x, y};
    place_clip(&app->clipboard);
}

static void take_stamp_of(SiltRect cells) {
    select_cells(&app->tools, cells);
    char *stamp = silt_app_stamp(app);
    assert_true(stamp && silt_app_take_stamp(app, stamp));
    free(stamp);
}

/* In a box of 3 by 3 at (1, 1), hot iron is at the top left, and beside it a diode faces right. */
#define MACHINE                                                                                    \
    "scene:\n  size: [40, 20]\n  steps:\n"                                                         \
    "    - fill: {material: iron, rect: [1, 1, 1, 1]}\n"                                           \
    "    - set: {field: temperature, value: 500, rect: [1, 1, 1, 1]}\n"                            \
    "    - fill: {material: diode, rect: [2, 1, 1, 1], facing: right}\n"

TEST(a_stamp_keeps_heat_and_facing_through_any_run_of_turns) {
    static const struct {
        ActionName action;
        Cell iron, diode; /* from the middle */
        int facing;
    } steps[] = {{DO_ROTATE, {1, -1}, {1, 0}, 180},  {DO_FLIP, {-1, -1}, {-1, 0}, 180},
                 {DO_ROTATE, {1, -1}, {0, -1}, 270}, {DO_UPEND, {1, 1}, {0, 1}, 270},
                 {DO_ROTATE, {-1, 1}, {-1, 0}, 0},   {DO_UPEND, {-1, -1}, {-1, 0}, 180}};
    SiltWorld *world = open_board(MACHINE);
    take_stamp_of((SiltRect){1, 1, 3, 3});
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        int x = 5 + 5 * (int)i, y = 10;
        Cell iron = steps[i].iron, diode = steps[i].diode;
        app_do(app, steps[i].action);
        place_at(x, y);
        assert_true(cell_is(world, x + iron.x, y + iron.y, "iron"));
        assert_near(value_at(world, "temperature", x + iron.x, y + iron.y), 500, 0);
        assert_true(cell_is(world, x + diode.x, y + diode.y, "diode"));
        assert_int_equal(value_at(world, "facing", x + diode.x, y + diode.y), steps[i].facing);
    }
}

TEST(a_selection_turned_where_it_lies_keeps_its_bodies_and_joints) {
    SiltWorld *world = open_board("scene:\n  size: [60, 60]\n  steps:\n"
                                  "    - body: {material: wood, rect: [20, 28, 8, 4]}\n"
                                  "    - body: {material: wood, rect: [31, 28, 8, 4]}\n"
                                  "    - joint: {kind: rope, at: [26, 30], to: [33, 30]}\n");
    select_cells(&app->tools, (SiltRect){15, 15, 30, 30});
    app_do(app, DO_ROTATE);
    run_ticks(world, 1);
    assert_int_equal(count_in(world, "wood", (SiltRect){27, 15, 6, 30}), 64);
    assert_int_equal(probe_value(world, "bodies.count"), 2);
    assert_int_equal(probe_value(world, "bodies.joints"), 1);
}

TEST(a_copy_on_paper_keeps_its_amounts) {
    SiltWorld *world = open_board("scene: {view: top, size: [40, 20], steps: [{brush: {material: "
                                  "blue_watercolour, line: [4, 10, 8, 10], width: 5}}]}");
    command(world, "fill: {material: honey, rect: [6, 10, 1, 1]}");
    take_stamp_of((SiltRect){1, 5, 11, 11});
    place_at(30, 10);
    size_t marked = 0;
    const SiltField *field;
    for (size_t i = 0; (field = silt_field_at(world, i)); i++) {
        if (field->desc->shaped || field->desc->derived) continue;
        for (int x = 4; x <= 8; x++) {
            if (silt_get(world, field, x, 10) == silt_get(world, field, x, 0)) continue;
            assert_near(silt_get(world, field, x + 24, 10), silt_get(world, field, x, 10), 0);
            marked++;
        }
    }
    assert_true(marked > 5);
    assert_int_equal(count_of(world, "honey"), 2);
}

TEST(where_its_state_cannot_go_a_stamp_gives_the_materials_that_can) {
    open_board(MACHINE "    - fill: {material: rare, rect: [3, 1, 1, 1]}\nmaterials: {rare: {}}\n");
    take_stamp_of((SiltRect){1, 1, 3, 3});
    SiltWorld *world = open_board("scene: {size: [40, 20]}");
    place_at(10, 10);
    assert_true(cell_is(world, 9, 9, "iron") && cell_is(world, 11, 9, "empty"));
    assert_contains(app->document.notices.message, "Left out rare");
}

static void place_fixture(const char *path) {
    char *stamp = read_file(path, NULL);
    assert_true(silt_app_take_stamp(app, stamp));
    free(stamp);
    place_at(10, 10);
}

TEST(a_stamp_of_each_version_opens) {
    SiltWorld *world = open_board("scene: {size: [40, 20]}");
    place_fixture(SOURCE_DIR "/tests/fixtures/released/stamp.json");
    assert_true(count_of(world, "stone") == 2 && cell_is(world, 11, 10, "wood"));
    place_fixture(SOURCE_DIR "/tests/fixtures/stamp-2.json");
    assert_near(value_at(world, "temperature", 9, 9), 500, 0);
}

TEST(a_cursor_is_as_wide_as_its_tool_reaches) {
    SiltWorld *world = open_board("scene: {size: [40, 20]}");
    Tool blast = tool_named(world, "blast");
    *tool_option(&app->tools, blast, tool_option_named(blast, "radius", strlen("radius"))) = 13;
    assert_near(brush_radius(&app->tools, blast), 13, 0);
    world = open_board("scene: {view: top, size: [40, 20]}");
    assert_near(brush_radius(&app->tools, tool_named(world, "match")), 4, 0);
    assert_near(brush_radius(&app->tools, tool_named(world, "fill")), 0, 0);
}

TEST(jets_of_dye_are_offered_only_in_a_world_of_dye) {
    SiltWorld *world = open_board("scene: {size: [40, 20]}");
    assert_null(tool_named(world, "splash").desc);
    assert_true(silt_app_open(app, "volcano", NULL));
    run_ticks(app->document.world, 5);
    assert_null(tool_named(app->document.world, "splash").desc);
    world = open_board("scene: {size: [40, 20], systems: [air, dye]}");
    assert_non_null(tool_named(world, "splash").desc);
}

TEST(rules_open_on_gravity_and_leave_out_what_is_switched_off) {
    const char *label;
    SiltWorld *world = open_board("scene: {size: [40, 20]}");
    assert_string_equal(everyday_parameter(world, 0, &label)->desc->name, "motion.gravity");
    assert_false(is_everyday(silt_find_param(world, "air.solver")));
    command(world, "param: {name: motion.enabled, value: false}");
    assert_string_equal(everyday_parameter(world, 0, &label)->owner, "air");
}

TEST(the_next_quest_is_never_a_finished_one_even_in_a_later_run) {
    open_board("scene: {size: [40, 20]}");
    size_t count = 0;
    for (const SiltSceneInfo *next; (next = next_quest(&app->document)); count++) {
        assert_true(next->is_quest && !is_finished(&app->document, next->name));
        mark_finished(&app->document, next->name);
    }
    assert_true(count > 1);
    json_t *stored = preferences_to_json(&app->palette);
    app->document.finished_count = 0;
    preferences_from_json(&app->palette, stored);
    json_decref(stored);
    assert_null(next_quest(&app->document));
}

static SiltWorld *reload_with(const Edits *edits, Text *yaml) {
    edits_write(edits, "edits", yaml);
    write_file("edits.yaml", "%s", text_string(yaml));
    assert_true(app_reload(app, "edits.yaml"));
    return app->document.world;
}

TEST(edits_make_a_pack_that_is_read_back_only_while_it_is_untouched) {
    SiltWorld *world = open_board(
        "scene: {size: [2, 1], steps: [{map: {legend: {s: sand, w: wood}, rows: [sw]}}]}");
    int sand = silt_find_material(world, "sand");
    Edits edits = {0}, again;
    Setting density = {.material = "sand", .control = {.name = "density"}};
    edit_value(&edits, &density, 400);
    assert_string_equal(
        add_reaction(&edits, world, "sand", (const char *[]){"wood", "gould", ""}, 1), "gould");
    assert_null(add_reaction(&edits, world, "sand", (const char *[]){"Wood", "gold", ""}, 1));
    Text yaml = {0};
    world = reload_with(&edits, &yaml);
    assert_near(silt_find_key(world, "density")->values[sand]->number, 400, 0);
    run_ticks(world, 2);
    assert_true(cell_is(world, 0, 0, "gold") && cell_is(world, 1, 0, "wood"));

    assert_true(edits_read(&again, text_string(&yaml)));
    assert_near(edited_value(&again, &density), 400, 0);
    assert_true(json_equal(again.reactions, edits.reactions));
    revert_material(&again, "sand");
    assert_int_equal(json_object_size(again.patch) + json_array_size(again.reactions), 0);
    edits_free(&again);
    text_add(&yaml, "# mine\n");
    assert_false(edits_read(&again, text_string(&yaml)));
    assert_false(edits_read(&again, ""));
    text_free(&yaml);
    edits_free(&edits);
}

TEST(every_control_of_the_editor_writes_what_a_pack_accepts) {
    SiltWorld *world = open_board("scene: {size: [2, 1]}");
    Edits edits = {0};
    const SiltKey *key;
    for (size_t id = 1; id < silt_state(world)->material_count; id++) {
        Setting setting = {.material = silt_material_at(world, id)->name};
        for (size_t i = 0; (key = silt_key_at(world, i)); i++)
            if (key->values[id]->given && is_editable_key(world, key) &&
                setting_of(&setting, key->desc, key->values[id]))
                edit_value(&edits, &setting, setting.loaded);
    }
    assert_true(json_object_size(edits.patch) > 100);
    Text yaml = {0};
    reload_with(&edits, &yaml);
    text_free(&yaml);
    edits_free(&edits);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(a_stamp_keeps_heat_and_facing_through_any_run_of_turns),
        APP_TEST(a_selection_turned_where_it_lies_keeps_its_bodies_and_joints),
        APP_TEST(a_copy_on_paper_keeps_its_amounts),
        APP_TEST(where_its_state_cannot_go_a_stamp_gives_the_materials_that_can),
        APP_TEST(a_stamp_of_each_version_opens),
        APP_TEST(a_cursor_is_as_wide_as_its_tool_reaches),
        APP_TEST(jets_of_dye_are_offered_only_in_a_world_of_dye),
        APP_TEST(rules_open_on_gravity_and_leave_out_what_is_switched_off),
        APP_TEST(the_next_quest_is_never_a_finished_one_even_in_a_later_run),
        APP_TEST(edits_make_a_pack_that_is_read_back_only_while_it_is_untouched),
        APP_TEST(every_control_of_the_editor_writes_what_a_pack_accepts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

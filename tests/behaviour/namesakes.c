/* What a user's pack or plugin names stays theirs when Silt comes to bundle the same name. */
#include "support/keeping.h"
#include "support/script.h"

#define BLANK "scene: {size: [8, 8], systems: [script, tint], steps: [%s]}"

/* Its command fills the top left cell with stone. */
static SiltWorld *open_defining(const char *name, const char *steps) {
    char lua[512], yaml[256];
    snprintf(lua, sizeof lua,
             "silt.define_command('%s', {run = function() silt.cell(0, 0):become('stone') end})\n"
             "silt.define_tool('%s', {command = '%s: {}', gesture = 'click'})",
             name, name, name);
    snprintf(yaml, sizeof yaml, BLANK, steps);
    return open_script(lua, yaml);
}

static const SiltToolDesc *tool_named(const SiltWorld *world, const char *name) {
    const SiltToolDesc *found = NULL;
    for (size_t i = 0; silt_tool_at(world, i); i++)
        if (strcmp(silt_tool_at(world, i)->name, name) == 0) {
            assert_null(found);
            found = silt_tool_at(world, i);
        }
    assert_non_null(found);
    return found;
}

TEST(a_scripts_command_and_tool_take_a_bundled_name) {
    static const char *const names[] = {"push",  "steer", "tint",    "joint",  "paste",
                                        "actor", "aim",   "dismiss", "unjoin", "steer_people"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        SiltWorld *world = open_defining(names[i], names[i]);
        run_ticks(world, 1);
        assert_true(cell_is(world, 0, 0, "stone"));
        assert_contains(tool_named(world, names[i])->command, ": {}");
        silt_close(world);
    }
}

TEST(the_bundled_one_goes_by_its_owner) {
    SiltWorld *world = open_defining("tint", "{fill: {material: sand}}");
    assert_contains(tool_named(world, "tint:tint")->command, "tint:tint: {");
    command(world, "tint:tint: {color: '#ff0000'}");
    assert_true(cell_is(world, 0, 0, "sand"));
    assert_true(value_at(world, "tint", 0, 0) != 0);
    silt_close(world);

    world = open_defining("other", "{fill: {material: sand}}, {'tint:tint': {color: '#ff0000'}}");
    run_ticks(world, 1);
    assert_true(value_at(world, "tint", 0, 0) != 0);
    silt_close(world);
}

TEST(a_bundled_scene_keeps_the_bundled_command) {
    write_file("own.lua", "%s", "silt.define_command('joint', {run = print})");
    write_file("own.yaml", "%s", "pack: {id: own}\nscripts: [own.lua]");
    SiltSource pack = {.path = "own.yaml"};
    SiltWorld *world = try_open((SiltWorldDesc){
        .scene = {.path = "water_wheel"}, .packs = &pack, .pack_count = 1, .threads = 1});
    assert_non_null(world);
    run_ticks(world, 1);
    assert_int_equal(silt_error_count(world), 0);
    silt_close(world);
}

TEST(two_of_a_users_commands_still_clash) {
    assert_null(try_script((SiltWorldDesc){0},
                           "silt.define_command('push', {run = print})\n"
                           "silt.define_command('Push', {run = print})",
                           ""));
    assert_contains(reported(), "already a command");
}

static int material_id(const SiltWorld *world, const char *name) {
    int id = silt_find_material(world, name);
    assert_true(id > 0);
    return id;
}

/* Plugins declare in the order of their names, so one comes before the bundled and one after. */
TEST(a_plugins_key_and_command_take_a_bundled_name) {
    static const char *const names[] = {"aaa", "zzz"};
    for (size_t i = 0; i < 2; i++) {
        write_file("own.c",
                   "#include <silt/plugin.h>\n"
                   "static bool run() { return true; }\n"
                   "static bool declare(const SiltHost *host, void *state) {\n"
                   "  host->material_key(host, &(SiltKeyDesc){.name = \"powered\"});\n"
                   "  return host->command(host, &(SiltCommandDesc){\"push\", .run = run}); }\n"
                   "const SiltPlugin silt_plugin = {SILT_ABI, \"%s\", .declare = declare};\n",
                   names[i]);
        shell_expect(0, "cc -w -shared -fPIC -I'%s/core/include' own.c -o own.so", SOURCE_DIR);
        const char *path = "own.so";
        SiltWorld *world = try_open((SiltWorldDesc){
            .scene = yaml_source("materials: {cog: {powered: 7}}\nscene: {steps: [push]}"),
            .plugins = &path,
            .plugin_count = 1,
            .threads = 1});
        if (!world) fail_msg("%s", reported());
        const SiltKey *own = silt_find_key(world, "powered");
        assert_string_equal(own->owner, names[i]);
        assert_near(own->numbers[material_id(world, "cog")], 7, 0);
        size_t theirs = 0;
        for (size_t id = 0; id < silt_state(world)->material_count; id++)
            theirs += silt_find_key(world, "logic:powered")->values[id]->given;
        assert_true(theirs > 0);
        silt_close(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scripts_command_and_tool_take_a_bundled_name),
        cmocka_unit_test(the_bundled_one_goes_by_its_owner),
        cmocka_unit_test(a_bundled_scene_keeps_the_bundled_command),
        cmocka_unit_test(two_of_a_users_commands_still_clash),
        cmocka_unit_test(a_plugins_key_and_command_take_a_bundled_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What a script can read of a cell and its surroundings, and the files that it can require. */
#include "support/keeping.h"
#include "support/script.h"

/* Runs the Lua once as a hook, with `c` at (8, 8). */
static SiltWorld *run_at_centre(const char *steps, const char *body) {
    char lua[2048], yaml[1024];
    snprintf(lua, sizeof lua, "return {go = function(c) if silt.tick > 0 then return end %s end}",
             body);
    snprintf(yaml, sizeof yaml,
             "keys: {chops_into: {type: product}, likes: {type: material, list: true}}\n"
             "materials: {probe: {hooks: {tick: go}, tags: [odd], chops_into: {sand: 1, ash: 3},\n"
             "  likes: [ice, oil], tint: 4, fields: {host: {type: material}}}}\n"
             "scene: {size: [32, 17], steps: [%s {fill: {material: probe, rect: [8, 8, 1, 1]}}]}",
             steps);
    SiltWorld *world = open_script(lua, yaml);
    run_ticks(world, 1);
    return world;
}

static void holds(const char *steps, const char *body) {
    SiltWorld *world = run_at_centre(steps, body);
    assert_string_equal(reported(), "");
    silt_close(world);
}

TEST(a_cell_shows_every_key_and_tag) {
    holds("",
          "assert(c.chops_into.ash == 0.75 and c.likes[2] == 'oil' and c.tags.odd)"
          "assert(c.tags[1] == 'odd' and c.hooks.tick.call == 'go' and c.fields.host == 'empty')"
          "local air = c:at(1, 0) assert(air.chops_into == nil and air.category == 'basics')"
          "air:become('water') assert(air.above.becomes == 'steam')");
}

TEST(tint_and_materials_are_read_and_written_by_name) {
    holds("", "assert(c.tint == nil and c['look:tint'] == 4 and c.host == 'empty')"
              "c.tint, c.host = '#f0a', 'iron' assert(c.tint == '#ff00aa' and c.host == 'iron')"
              "c.tint = '#000000' assert(c.tint == '#000000') c.tint = nil assert(c.tint == nil)"
              "assert(not pcall(function() c.tint = 'red' end))"
              "assert(not pcall(function() c.host = 'unheard_of' end))");
}

TEST(a_ray_stops_at_the_first_thing_in_its_way) {
    holds("{fill: {material: glass, rect: [12, 0, 1, 17]}}, {fill: {material: wall, rect: [20, 0, "
          "1, 17]}},",
          "local hit, last = c:ray(1, 0, 30) assert(hit.x == 12 and last.x == 11)"
          "hit = c:ray(3, 1, 30, {'empty', 'glass'}) assert(hit.x == 20 and hit.y == 12)"
          "hit, last = c:ray(3, 0) assert(not hit and last.x == 11)"
          "hit, last = c:ray(-1, -1, 99) assert(not hit and last.x == 0 and last.y == 0)"
          "hit, last = c:ray(0, 0, 9) assert(not hit and last == c)");
}

TEST(a_diagonal_wall_stops_every_ray) {
    holds("", "for i = 0, 5 do for _, s in ipairs{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} do "
              "c:at(s[1] * i, s[2] * (5 - i)):become('wall') end end "
              "for dx = -6, 6 do for dy = -6, 6 do "
              "assert(c:ray(dx, dy, 99) or (dx == 0 and dy == 0)) end end");
}

TEST(nearest_goes_by_true_distance) {
    holds("", "c:at(4, 4):become('iron') c:at(-5, 0):become('iron')"
              "assert(c:nearest('iron', 9).x == 3 and c:nearest('iron', 5).x == 3)"
              "assert(not c:nearest('iron', 4.9) and not c:nearest('probe', 9))");
}

TEST(a_script_feels_the_wind) {
    holds("{blow: {velocity: [1, 0]}},",
          "local x, y = c:at(8, 0):wind() assert(x > 0.5 and y == 0, x)");
}

TEST(a_launched_grain_flies_unless_the_hook_fails) {
    const char *grain = "{fill: {material: sand, rect: [9, 8, 1, 1]}},";
    SiltWorld *world = run_at_centre(grain, "c:at(1, 0):launch(3, -1)");
    run_ticks(world, 3); /* 4 ticks at 3 cells each, and back at the height that it left */
    assert_int_equal(count_in(world, "sand", (SiltRect){20, 7, 3, 3}), 1);
    silt_close(world);
    world = run_at_centre(grain, "c:at(1, 0):launch(3, -1) error('no')");
    run_ticks(world, 60);
    SiltWorld *left_alone = run_at_centre(grain, "");
    run_ticks(left_alone, 60);
    for (int x = 0; x < 32; x++)
        assert_int_equal(cell_is(world, x, 16, "sand"), cell_is(left_alone, x, 16, "sand"));
    silt_close(left_alone);
    silt_close(world);
}

static void write_pack(const char *main) {
    remove_tree("pack");
    write_file("pack/pack.yaml",
               "scripts: [lua/main.lua]\nmaterials: {seedling: {hooks: {tick: go}}}\n"
               "scene: {size: [1, 1], steps: [{fill: {material: seedling}}]}");
    write_file("pack/lua/main.lua", "%s", main);
    write_file("pack/lua/near.lua", "return {name = require('lib.far').name}");
    write_file("pack/lib/far.lua", "return {name = 'brick',\nfail = function() error('oh') end}");
    write_file("pack/lua/loop.lua", "return require('loop')");
}

TEST(required_files_run_once_and_travel_in_a_save) {
    write_pack("local near = require('near')\n"
               "assert(near == require('near') and require('lib/far') == require('lib.far'))\n"
               "return {go = function(c) c:become(near.name) end}");
    SiltWorld *world = open_path("pack/pack.yaml");
    must_save(world, "required.silt");
    silt_close(world);
    remove_tree("pack");
    world = open_path("required.silt");
    run_ticks(world, 1);
    assert_int_equal(count_of(world, "brick"), 1);
    silt_close(world);
}

TEST(require_keeps_to_its_pack_and_names_the_file_that_fails) {
    static const char *const cases[][2] = {{"require('../../outside')", "a name in this pack"},
                                           {"require('link')", "lies outside"},
                                           {"require('absent')", "cannot read the script"},
                                           {"require('loop')", "requires itself"},
                                           {"require('lib.far').fail()", "lib/far.lua:2:"}};
    write_file("outside.lua", "return 1");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_pack(cases[i][0]);
        shell_expect(0, "ln -s ../../outside.lua pack/lua/link.lua");
        assert_null(try_open((SiltWorldDesc){.scene.path = "pack/pack.yaml"}));
        assert_contains(reported(), cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_shows_every_key_and_tag),
        cmocka_unit_test(tint_and_materials_are_read_and_written_by_name),
        cmocka_unit_test(a_ray_stops_at_the_first_thing_in_its_way),
        cmocka_unit_test(a_diagonal_wall_stops_every_ray),
        cmocka_unit_test(nearest_goes_by_true_distance),
        cmocka_unit_test(a_script_feels_the_wind),
        cmocka_unit_test(a_launched_grain_flies_unless_the_hook_fails),
        cmocka_unit_test(required_files_run_once_and_travel_in_a_save),
        cmocka_unit_test(require_keeps_to_its_pack_and_names_the_file_that_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

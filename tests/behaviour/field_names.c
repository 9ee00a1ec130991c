/* A field's name means one thing to a pack, whatever else is loaded. */
#include "support/keeping.h"
#include "support/script.h"

#define FOG "pack: {id: fog}\nmaterials: {haar: {fields: {density: 1, hardness: 2, age: 3}}}\n"
#define ROCKETS "pack: {id: rockets}\nmaterials: {rocket: {fields: {%s: 3}}}\n"

/* The script's `go` is the tick hook of `meter`, which has `seen` and `age`, left of `other`. */
static SiltWorld *open_meter(const char *header, const char *pack, const char *other,
                             const char *lua) {
    char yaml[512];
    snprintf(yaml, sizeof yaml,
             "%s\nmaterials: {meter: {fields: {seen: -1, age: 7}, hooks: {tick: go}}}\n"
             "scene: {size: [2, 1], systems: [script], steps: [{map: {legend: {m: meter, o: %s}, "
             "rows: [mo]}}]}",
             header, other);
    SiltSource source = yaml_source(pack);
    source.path = "other.yaml";
    SiltWorld *world = try_script((SiltWorldDesc){.packs = &source, .pack_count = 1}, lua, yaml);
    if (!world) fail_msg("%s", reported());
    return world;
}

static double reading(const char *header, const char *pack, const char *other, const char *what) {
    char lua[256];
    snprintf(lua, sizeof lua, "return {go = function(c) local o = c:at(1, 0) c.seen = %s end}",
             what);
    SiltWorld *world = open_meter(header, pack, other, lua);
    run_ticks(world, 1);
    double seen = silt_error_count(world) ? NAN : value_at(world, "seen", 0, 0);
    silt_close(world);
    return seen;
}

TEST(an_unrelated_packs_field_hides_no_key_and_no_plugins_field) {
    static const char *const headers[] = {"pack: {id: meter}", ""};
    for (int i = 0; i < 2; i++) {
        assert_near(reading(headers[i], FOG, "copper", "o.density"), 8960, 0);
        assert_near(reading(headers[i], FOG, "copper", "o.hardness"), 0.9, 1e-6);
        assert_near(reading(headers[i], "pack: {id: fog}\npatch: {copper: {fields: {fuel: 5}}}",
                            "copper", "o.fuel"),
                    0, 0);
    }
}

TEST(a_pack_sees_the_fields_of_those_that_it_requires_or_names) {
    const char *requires = "pack: {id: meter, requires: [base, fog]}";
    assert_near(reading(requires, FOG, "haar", "o.hardness"), 2, 0);
    assert_near(reading(requires, FOG, "haar", "o.age"), 3, 0);
    assert_near(reading("pack: {id: meter}", FOG, "fog:haar", "o['fog:age']"), 3, 0);
    assert_true(isnan(reading("pack: {id: meter}",
                              "pack: {id: fog}\nmaterials: {haar: {fields: {murk: 1}}}", "copper",
                              "o.murk")));
    assert_contains(reported(), "pack \"fog\" has one; add it to `requires`");
}

TEST(unrelated_packs_do_not_touch_each_others_fields_of_one_name) {
    assert_near(reading("pack: {id: meter}", FOG, "fog:haar", "o.age + c.age"), 7, 0);
    SiltWorld *world = open_meter("pack: {id: meter}", FOG, "fog:haar",
                                  "return {go = function(c) c:at(1, 0).age = 50\n"
                                  "  silt.command('set', {field = 'age', value = 9}) end}");
    run_ticks(world, 1);
    assert_near(value_at(world, "age", 0, 0), 9, 0);
    assert_near(value_at(world, "age", 1, 0), 3, 0);
    assert_near(value_at(world, "fog:age", 0, 0), 0, 0);
    command(world, "set: {field: 'fog:age', value: 4}");
    assert_near(value_at(world, "age", 0, 0), 9, 0);
    assert_near(value_at(world, "age", 1, 0), 4, 0);
    silt_close(world);
}

/* Whichever plugins come to declare these, as fields of any kind or as keys. */
TEST(a_packs_field_may_have_any_name_that_a_plugin_has) {
    static const char *const names[] = {"fuel",       "pressure", "lifetime", "wind_u",
                                        "origin",     "kind",     "tint",     "density",
                                        "velocity_x", "powered",  "facing"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *name = names[i];
        char lua[128], yaml[640];
        snprintf(lua, sizeof lua, "return {go = function(c) c.%s = c.%s - 1 end}", name, name);
        snprintf(
            yaml, sizeof yaml,
            "pack: {id: rockets}\n"
            "materials: {rocket: {fields: {%s: 3}, hooks: {tick: go}}}\n"
            "reactions: [{a: rocket, b: wall, when: {a: {%s: {max: -2}}}, becomes: [stone, "
            "keep]}]\n"
            "scene: {size: [2, 1], steps: [{map: {legend: {r: rocket, w: wall}, rows: [rw]}},\n"
            "  {at: 2, set: {field: %s, value: -1.5, rect: [0, 0, 1, 1]}}]}",
            name, name, name);
        SiltWorld *world = open_script(lua, yaml);
        run_ticks(world, 1);
        assert_near(value_at(world, name, 0, 0), 2, 0);
        assert_true(silt_save(world, "rocket.silt"));
        uint64_t hash = silt_hash(world);
        silt_close(world);
        world = must_open((SiltWorldDesc){.scene.path = "rocket.silt"});
        assert_int_equal(silt_hash(world), hash);
        run_ticks(world, 2);
        assert_near(value_at(world, name, 0, 0), -2.5, 0);
        run_ticks(world, 1);
        assert_true(cell_is(world, 0, 0, "stone"));
        silt_close(world);
    }
}

TEST(the_plugins_field_is_still_there_under_its_full_name) {
    SiltWorld *world = open_yaml(
        ROCKETS "scene: {size: [1, 1], view: top, steps: [{fill: {material: rocket}}]}", "fuel");
    assert_near(value_at(world, "burn:fuel", 0, 0), 1, 0);
    command(world, "set: {field: 'burn:fuel', value: 0.5}");
    assert_near(value_at(world, "burn:fuel", 0, 0), 0.5, 0);
    assert_near(value_at(world, "fuel", 0, 0), 3, 0);
    silt_close(world);
}

/* So many names that the last have no planes of their own. */
static const char *crowd(void) {
    static char yaml[4096];
    char *at = stpcpy(yaml, "pack: {id: crowd}\nmaterials:\n");
    for (int i = 0; i < 40; i++) at += sprintf(at, "  m%d: {fields: {u%d: 1, v%d: 2}}\n", i, i, i);
    return yaml;
}

TEST(a_step_can_name_a_field_that_a_plugin_declares_as_it_starts) {
    static const char SCENE[] =
        "scene: {view: top, size: [8, 8], steps: [set: {field: %s, value: 1}]}";
    SiltWorld *world = open_yaml(SCENE, "depth.share_9");
    assert_near(value_at(world, "depth.share_9", 1, 1), 1, 0);
    silt_close(world);
    assert_contains(refusal(SCENE, "depht"), "test.yaml:1:55: error: unknown field \"depht\"");
}

TEST(names_past_the_last_plane_can_be_set_read_and_saved) {
    SiltWorld *world = open_yaml("%sscene: {size: [2, 1], steps: [{map: {legend: {a: m38, b: m39}, "
                                 "rows: [ab]}}, {set: {field: v39, value: 6}}]}",
                                 crowd());
    assert_true(silt_save(world, "crowd.silt"));
    silt_close(world);
    world = must_open((SiltWorldDesc){.scene.path = "crowd.silt"});
    float values[2];
    assert_true(silt_read(world, silt_find_field(world, "v39"), NULL, values));
    assert_near(values[0], 0, 0);
    assert_near(values[1], 6, 0);
    assert_near(value_at(world, "v38", 0, 0), 2, 0);
    silt_close(world);
}

/* Version 0.1 saved fixtures/rockets.yaml after 3 ticks, with `fuel` in a numbered slot. */
TEST(a_released_save_opens_whole_however_the_fields_are_now_laid_out) {
    for (size_t crowded = 0; crowded < 2; crowded++) {
        SiltSource pack = yaml_source(crowd());
        SiltWorld *world =
            must_open((SiltWorldDesc){.scene.path = SOURCE_DIR "/tests/fixtures/rockets.silt",
                                      .packs = &pack,
                                      .pack_count = crowded});
        assert_string_equal(reported(), "");
        assert_near(value_at(world, "fuel", 0, 0), 30 - 3, 0);
        assert_near(value_at(world, "velocity_x", 0, 0), 3 * 0.5, 0);
        assert_near(value_at(world, "burn:fuel", 0, 0), 0, 0);
        assert_near(value_at(world, "temperature", 2, 0), -273.15, 1e-4);
        run_ticks(world, 2);
        assert_near(value_at(world, "velocity_x", 0, 0), 40, 0);
        assert_near(value_at(world, "temperature", 1, 0), -273.15, 1e-4);
        silt_close(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unrelated_packs_field_hides_no_key_and_no_plugins_field),
        cmocka_unit_test(a_pack_sees_the_fields_of_those_that_it_requires_or_names),
        cmocka_unit_test(unrelated_packs_do_not_touch_each_others_fields_of_one_name),
        cmocka_unit_test(a_packs_field_may_have_any_name_that_a_plugin_has),
        cmocka_unit_test(the_plugins_field_is_still_there_under_its_full_name),
        cmocka_unit_test(a_step_can_name_a_field_that_a_plugin_declares_as_it_starts),
        cmocka_unit_test(names_past_the_last_plane_can_be_set_read_and_saved),
        cmocka_unit_test(a_released_save_opens_whole_however_the_fields_are_now_laid_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

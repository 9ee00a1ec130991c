/* Scripts read the values that are in force, and every writer keeps to a field's range. */
#include "support/content.h"
#include "support/script.h"

#define ABSOLUTE_ZERO (-273.15)

static double key_seen(const char *view, const char *record, const char *key) {
    char lua[128], yaml[512];
    snprintf(lua, sizeof lua, "return {go = function(c) c.seen = c.%s end}", key);
    snprintf(yaml, sizeof yaml,
             "materials: {p: {%s, fields: {seen: -1}, hooks: {create: go}}}\n"
             "scene: {size: [1, 1], view: %s, steps: [{fill: {material: p}}]}",
             record, view);
    SiltWorld *world = open_script(lua, yaml);
    double seen = value_at(world, "seen", 0, 0);
    silt_close(world);
    return seen;
}

/* Each is the rule that the key's help gives. */
TEST(a_script_sees_the_default_that_a_plugin_works_out) {
    assert_near(key_seen("side", "move: liquid", "durability"), 1, 0);
    assert_near(key_seen("side", "move: powder", "durability"), 4, 0);
    assert_near(key_seen("side", "move: static", "durability"), 10, 0);
    assert_near(key_seen("side", "move: liquid, durability: 7", "durability"), 7, 0);
    assert_near(key_seen("side", "move: gas", "windage"), 1, 0);
    assert_near(key_seen("side", "move: powder, density: 250", "windage"), 0.75, 0);
    assert_near(key_seen("side", "density: 4000", "lifted_by"), 150 * 8, 0);
    assert_near(key_seen("side", "supply: {volts: 9}", "conductance"), 1e6, 0);
    assert_near(key_seen("top", "tags: [food]", "nourishes"), 1, 0);
}

TEST(derive_and_explain_see_it_too) {
    SiltWorld *world =
        open_script("silt.derive('p', 'q', function(p, q)\n"
                    "  assert(p.durability == 1 and q.windage == 1 and q.nourishes == 1)\n"
                    "  assert(p.burn.ignites == math.huge and q.emits[1].below == math.huge)\n"
                    "  return {becomes = {'keep', 'empty'}} end)",
                    "materials: {p: {move: liquid, burn: {ticks: 5}},\n"
                    "  q: {move: gas, tags: [food], emits: {material: p}}}\n"
                    "scene: {size: [1, 1], view: top, params: {heat.ambient: 5}}");
    assert_true(reacts(world, "p", "q"));
    assert_contains(explained(world, "p", NULL), "durability: 1,");
    assert_contains(explained(world, "p", NULL), "temperature: 5,");
    assert_contains(explained(world, "p", NULL), "opacity: 0,");
    silt_close(world);
}

TEST(a_script_reads_the_wind_at_its_cell) {
    SiltWorld *world = open_script(
        "silt.define_command('look', {run = function() for x = 0, 63, 63 do\n"
        "  local c = silt.cell(x, 5) c.temperature = c.wind_u * 100 + c.wind_v end end})\n"
        "silt.define_command('meddle', {run = function() silt.cell(0, 0).wind_u = 1 end})",
        "scene: {size: [64, 16], steps: [{set: {field: wind_u, value: 2, rect: [0, 0, 32, 16]}},\n"
        "  {set: {field: wind_v, value: -3}}, look]}");
    assert_near(value_at(world, "temperature", 0, 5), 197, 1e-4);
    assert_near(value_at(world, "temperature", 63, 5), -3, 1e-4);
    assert_false(silt_command(world, "meddle"));
    assert_contains(reported(), "cannot be set");
    silt_close(world);
}

TEST(nothing_is_colder_than_absolute_zero) {
    SiltWorld *world = open_script(
        "return {chill = function(c) c.temperature = c.temperature - 100 end}",
        "materials: {p: {hooks: {tick: chill}}, q: {}, r: {}}\n"
        "reactions: [{a: q, b: r, set: {a: {temperature: -999}}, add: {b: {temperature: -100}}}]\n"
        "scene: {size: [3, 1], systems: [script, react],\n"
        "  steps: [{map: {legend: {p: p, q: q, r: r}, rows: [pqr]}}]}");
    run_ticks(world, 5);
    for (int x = 0; x < 3; x++)
        assert_between(value_at(world, "temperature", x, 0), ABSOLUTE_ZERO, ABSOLUTE_ZERO + 1e-4);
    command(world, "set: {field: temperature, value: 20}");
    command(world, "set: {field: temperature, value: -274}");
    assert_near(value_at(world, "temperature", 0, 0), ABSOLUTE_ZERO, 1e-4);
    static const char *const steps[] = {"fill: {material: q, temperature: -274}",
                                        "param: {name: heat.ambient, value: -274}"};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        forget_reported();
        assert_false(silt_command(world, steps[i]));
        assert_contains(reported(), "-273.15");
    }
    silt_close(world);
}

/* Whatever a script leaves in a field, `set` would have taken: also where `limits` decides. */
TEST(a_script_stops_at_the_ends_of_every_fields_range) {
    SiltWorld *world = open_script(
        "silt.define_command('put', {arguments = {name = {type = 'text'}, value = {}},\n"
        "  run = function(given) silt.cell(0, 0)[given.name] = given.value end})",
        "scene: {size: [4, 4], view: top}");
    const SiltField *field;
    for (size_t i = 0; (field = silt_field_at(world, i)); i++) {
        const SiltFieldDesc *desc = field->desc;
        if (desc->shaped || desc->derived || desc->type == SILT_ID ||
            !strcmp(field->owner, "script") || (desc->unit && !strcmp(desc->unit, "colour")))
            continue;
        for (int sign = -1; sign <= 1; sign += 2) {
            command(world, "put: {name: %s, value: %d}", desc->name, sign * 2000000000);
            command(world, "set: {field: %s, value: %.17g}", desc->name,
                    silt_get(world, field, 0, 0));
        }
    }
    assert_near(value_at(world, "wetness", 0, 0), 1, 0);
    assert_near(value_at(world, "heap", 0, 0), 500, 1e-4);
    assert_between(value_at(world, "used_up", 0, 0), 0.9999, 1 - 1e-8);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_sees_the_default_that_a_plugin_works_out),
        cmocka_unit_test(derive_and_explain_see_it_too),
        cmocka_unit_test(a_script_reads_the_wind_at_its_cell),
        cmocka_unit_test(nothing_is_colder_than_absolute_zero),
        cmocka_unit_test(a_script_stops_at_the_ends_of_every_fields_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Hooks that move matter: what was meant for it follows it, and bystanders are left alone. */
#include "support/script.h"

static SiltWorld *after_a_tick(const char *hooks, const char *rules, const char *row) {
    char *yaml = NULL;
    assert_true(
        asprintf(&yaml,
                 "materials: {p: {}, q: {}, r: {}, s: {fields: {n: 0}, hooks: {create: born}}}\n"
                 "reactions: [%s]\n"
                 "scene: {size: [4, 1], systems: [react], steps: [{map: {rows: [%s],\n"
                 "  legend: {p: p, q: q, r: r, g: gold}}}]}",
                 rules, row) > 0);
    char *lua = NULL;
    assert_true(asprintf(&lua, "return {born = function(c) c.n = c.n + 1 end, %s}", hooks) > 0);
    SiltWorld *world = open_script(lua, yaml);
    free(lua);
    free(yaml);
    run_ticks(world, 1);
    assert_int_equal(silt_error_count(world), 0);
    return world;
}

static void ends_as(SiltWorld *world, const char *row) {
    for (int x = 0; row[x]; x++)
        if (!cell_is(world, x, 0, row[x] == 'g' ? "gold" : (char[]){row[x], 0}))
            fail_msg("cell %d is not as in %s", x, row);
    silt_close(world);
}

TEST(a_product_and_its_effects_follow_the_reactant) {
    const char *push = "go = function(_, b) b:swap(b:at(1, 0)) end";
    const char *rule = "{a: p, b: q, becomes: [keep, s], set: {b: {n: 5}}, hook: go}";
    SiltWorld *world = after_a_tick(push, rule, "pqgg");
    assert_true(value_at(world, "n", 2, 0) == 6);
    ends_as(world, "pgsg");
    ends_as(after_a_tick(push, rule, "pqqg"), "pqsg");
    ends_as(after_a_tick("go = function(a, b) a:swap(b) end", rule, "pqgg"), "spgg");
}

TEST(what_a_hook_makes_of_a_reactant_stands) {
    ends_as(after_a_tick("go = function(_, b) b:become('gold') end",
                         "{a: p, b: q, becomes: [r, s], hook: go}", "pqgg"),
            "rggg");
}

TEST(another_rules_product_is_moved_with_its_effects_and_its_hook) {
    SiltWorld *world = after_a_tick(
        "go = function(a) a:swap(a:at(3, 0)) end",
        "{a: p, b: q, hook: go}, {a: gold, b: r, becomes: [keep, s], set: {b: {n: 5}}}", "pqgr");
    assert_true(value_at(world, "n", 0, 0) == 6);
    ends_as(world, "sqgp");
}

TEST(on_paper_a_solid_that_is_moved_is_the_one_that_is_eaten) {
    SiltWorld *world =
        open_script("return {go = function(_, b) b:swap(silt.cell(7, 0)) end}",
                    "materials: {p: {move: liquid}, q: {}, r: {}}\n"
                    "reactions: [{a: p, b: q, becomes: [keep, r], ratio: [0.001, 1], hook: go}]\n"
                    "scene: {view: top, size: [8, 1], steps: [{map: {rows: [pq.....g],\n"
                    "  legend: {p: p, q: q, g: gold, .: empty}}}]}");
    run_ticks(world, 1);
    assert_true(cell_is(world, 1, 0, "gold") && cell_is(world, 7, 0, "r"));
    silt_close(world);
}

TEST(a_cloner_that_is_patched_with_another_hook_still_clones) {
    SiltWorld *world =
        open_script("return {greet = function() silt.state.greeted = true end}",
                    "patch: {cloner: {hooks: {create: greet}}}\n"
                    "scene: {size: [12, 20], steps: [{map: {origin: [4, 4], rows: [wsw, wcw],\n"
                    "  legend: {w: wall, s: sand, c: cloner}}}]}");
    run_ticks(world, 100);
    assert_true(count_of(world, "sand") > 1);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_product_and_its_effects_follow_the_reactant),
        cmocka_unit_test(what_a_hook_makes_of_a_reactant_stands),
        cmocka_unit_test(another_rules_product_is_moved_with_its_effects_and_its_hook),
        cmocka_unit_test(on_paper_a_solid_that_is_moved_is_the_one_that_is_eaten),
        cmocka_unit_test(a_cloner_that_is_patched_with_another_hook_still_clones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Rules, elements and hooks acting on amounts in the top view. */
#include "support/paper.h"
#include "support/pixels.h"
#include "support/sameness.h"
#include "support/script.h"

#define LARDER                                                                                     \
    "elements: {sour: {}, bitter: {}}\n"                                                           \
    "materials:\n"                                                                                 \
    "  p: {move: liquid}\n  q: {move: liquid}\n  r: {move: liquid}\n  s: {move: powder}\n"         \
    "  sap: {move: liquid, carries: {sour: 0.5}}\n"                                                \
    "  grit: {move: powder, carries: {bitter: 2}}\n"                                               \
    "  bar: {hardness: 0.75}\n  crust: {}\n"

static SiltWorld *open_rules(const char *rules) {
    char yaml[1000];
    snprintf(yaml, sizeof yaml, LARDER "reactions: [%s]", rules);
    return open_paper(3, 1, 0.5, "react", yaml);
}

static void pour(SiltWorld *world, const char *material, double mm) {
    command(world, "fill: {material: %s, depth: %g}", material, mm);
}

#define assert_amount(material, mm) assert_near(amount_at(world, material, 1, 0), mm, 2e-5)

TEST(chance_is_the_share_of_the_scarcer_used_in_a_tick_and_ratio_sets_the_other) {
    SiltWorld *world = open_rules("{a: p, b: q, becomes: [r, s], chance: 0.1, ratio: [2, 1]}");
    pour(world, "p", 1);
    pour(world, "q", 2);
    run_ticks(world, 10);
    double left = pow(0.9, 10);
    assert_amount("p", left);
    assert_amount("q", 2 - (1 - left) / 2);
    assert_amount("r", 1 - left);
    assert_amount("s", (1 - left) / 2);
    run_to_rest(world, 200);
    assert_int_equal(count_of(world, "p"), 0);
    assert_amount("q", 1.5);
    assert_amount("r", 1);
    silt_close(world);
}

TEST(weights_share_out_a_product_and_keep_spares_a_reactant) {
    SiltWorld *world = open_rules("{a: p, b: q, becomes: [{keep: 3, r: 1}, {s: 1, empty: 1}]}");
    pour(world, "p", 1);
    pour(world, "q", 0.4);
    run_to_rest(world, 20);
    assert_amount("p", 0.9);
    assert_amount("r", 0.1);
    assert_amount("s", 0.2);
    assert_amount("q", 0);
    silt_close(world);
}

TEST(rules_that_want_the_same_matter_take_turns_and_nothing_goes_below_zero) {
    SiltWorld *world = open_rules("{a: p, b: q, becomes: [r, r], chance: 0.5}, {a: p, b: s, "
                                  "becomes: [r, r]}, {a: p, b: p, becomes: [r, r]}");
    pour(world, "p", 1);
    pour(world, "q", 3);
    pour(world, "s", 3);
    run_ticks(world, 1);
    assert_amount("p", 0);
    assert_amount("q", 2.5);
    assert_amount("s", 2.5);
    assert_amount("r", 2);
    silt_close(world);
}

TEST(an_element_reacts_by_its_amount_whether_dissolved_or_in_grains) {
    SiltWorld *world = open_rules("{a: {element: sour}, b: {element: bitter}, becomes: [r, empty], "
                                  "chance: 0.5, ratio: [1, 3]}");
    pour(world, "sap", 2);
    pour(world, "grit", 0.3);
    run_to_rest(world, 60);
    assert_amount("grit", 0);
    assert_near(value_at(world, "element.sour", 1, 0), 1 - 0.6 / 3, 1e-5);
    assert_amount("sap", 1.6);
    assert_amount("r", 0.4);
    command(world, "set: {field: element.bitter, value: 9}");
    run_to_rest(world, 60);
    assert_near(value_at(world, "element.sour", 1, 0), 0, 0);
    assert_near(value_at(world, "element.bitter", 1, 0), 9 - 3 * 0.8, 1e-4);
    assert_near(value_at(world, "depth", 1, 0), 2, 1e-5);
    silt_close(world);
}

TEST(what_has_dried_in_waits_for_water_before_it_attacks_grains) {
    SiltWorld *world = open_rules("{a: {element: sour}, b: s, becomes: [empty, empty]}");
    command(world, "set: {field: element.sour, value: 0.25}");
    pour(world, "s", 1);
    run_to_rest(world, 20);
    assert_amount("s", 1);
    command(world, "set: {field: wetness, value: 0.5}");
    run_ticks(world, 1);
    assert_amount("s", 0.75);
    silt_close(world);
}

TEST(a_solid_is_worn_from_the_side_as_its_hardness_allows) {
    SiltWorld *world =
        open_rules("{a: p, b: bar, becomes: [r, crust], chance: 0.4, resisted_by: hardness}");
    command(world, "fill: {material: bar, rect: [2, 0, 1, 1]}");
    pour(world, "p", 3);
    run_ticks(world, 1);
    assert_near(value_at(world, "used_up", 2, 0), 0.1, 1e-6);
    run_to_rest(world, 200);
    assert_true(cell_is(world, 2, 0, "crust"));
    assert_amount("p", 2);
    assert_amount("r", 1);
    silt_close(world);
}

TEST(conditions_and_heat_hold_on_paper) {
    SiltWorld *world = open_rules("{a: p, b: q, becomes: [r, r], when: {above: 50, near: s}, heat: "
                                  "100}, {a: p, b: q, becomes: [s, s], when: {view: side}}");
    pour(world, "p", 1);
    pour(world, "q", 1);
    command(world, "warm: {by: 40}");
    run_to_rest(world, 10);
    assert_amount("p", 1);
    pour(world, "s", 0.0001);
    run_ticks(world, 1);
    assert_amount("r", 2);
    assert_near(value_at(world, "temperature", 1, 0), 60 + 2 * 100 * 0.3 / 2.03, 0.01);
    silt_close(world);
}

TEST(a_ratio_must_be_two_numbers_above_zero) {
    assert_contains(refusal("reactions: [{a: water, b: oil, ratio: [1, 0]}]"), "ratio");
    assert_contains(refusal("reactions: [{a: water, b: oil, ratio: [1, 2, 3]}]"), "ratio");
    assert_contains(refusal("elements: {e: {dries_to: slat}}"), "salt");
}

TEST(an_element_diffuses_through_still_water_and_is_kept) {
    SiltWorld *world = open_paper(130, 20, 0.5, "react", LARDER);
    pour(world, "p", 2);
    command(world, "set: {field: element.sour, value: 1, rect: [63, 0, 2, 20]}");
    run_ticks(world, 600);
    double moment = 0;
    for (int x = 0; x < 130; x++)
        moment += value_at(world, "element.sour", x, 9) * pow((x - 63.5) / 2, 2);
    assert_near(total_of(world, "element.sour"), 40, 1e-3);
    assert_near(moment / 2, 2 * 0.2 * 10, 0.2);
    silt_close(world);
}

TEST(a_reaction_hook_sees_the_reactants_and_the_amount_and_may_veto) {
    SiltWorld *world = open_script(
        "return {weigh = function(a, b, mm)\n"
        "  assert(a.material == 'p' and b:is('q') and not b:is('p') and a:at(0, 0):is('q'))\n"
        "  if a.x == 0 then return false end\n"
        "  a:add('s', mm * 10 + b:amount())\n"
        "  b['element.sour'] = a:amount({'p', 'q'})\n"
        "end}",
        LARDER
        "reactions: [{a: p, b: q, becomes: [r, r], chance: 0.25, hook: weigh}]\n"
        "scene: {view: top, size: [3, 1], systems: [react, script], params: {react.diffusion: 0}}");
    pour(world, "p", 1);
    pour(world, "q", 2);
    run_ticks(world, 1);
    assert_string_equal(reported(), "");
    assert_amount("s", 2.5 + 2);
    assert_amount("r", 0.5);
    assert_near(value_at(world, "element.sour", 1, 0), 3, 1e-6);
    assert_near(amount_at(world, "p", 0, 0), 1, 1e-6);
    silt_close(world);
}

TEST(a_liquid_has_tick_hooks_and_a_failed_one_is_taken_back) {
    SiltWorld *world =
        open_script("return {sour = function(cell)\n"
                    "  cell:add('brew', -0.25)\n"
                    "  if cell:amount() < 0.6 then cell:become('vinegar') end\n"
                    "end, spill = function(cell) cell:add('lye', 1); cell:add('wall', 1) end}",
                    "materials: {brew: {move: liquid, hooks: {tick: {call: sour, every: 2}}},\n"
                    "  slop: {move: powder, hooks: {tick: spill}}}\n"
                    "scene: {view: top, size: [3, 1], systems: [script]}");
    pour(world, "brew", 1);
    run_ticks(world, 2);
    assert_amount("brew", 0.75);
    run_to_rest(world, 10);
    assert_amount("vinegar", 0.5);
    assert_near(value_at(world, "element.acid", 1, 0), 0.5 * 0.3, 1e-6);
    pour(world, "slop", 1);
    run_ticks(world, 1);
    assert_contains(reported(), "only a liquid, powder or gas");
    assert_near(total_of(world, "depth"), 1.5, 1e-6);
    assert_near(total_of(world, "element.base"), 0, 0);
    silt_close(world);
}

/* ---- The kitchen. Each holds for vinegar, for lemon, and for an acid that no rule has heard of.
 */

static const char *const ACIDS[] = {"vinegar", "lemon_juice", "rhubarb"};
static const double STRENGTHS[] = {0.3, 0.4, 0.5};
static const char RHUBARB[] = "materials: {rhubarb: {move: liquid, tint: 0, carries: {acid: 0.5}}}";

TEST(any_acid_fizzes_on_soda_until_the_scarcer_is_gone) {
    for (int i = 0; i < 3; i++) {
        SiltWorld *world = open_paper(3, 1, 0.5, "react", RHUBARB);
        pour(world, "baking_soda", 1);
        pour(world, ACIDS[i], 1);
        run_to_rest(world, 100);
        assert_amount(ACIDS[i], 0);
        assert_amount("water", 1);
        assert_amount("baking_soda", 1 - STRENGTHS[i]);
        assert_near(value_at(world, "gas", 1, 0), 60 * STRENGTHS[i], 0.01);
        pour(world, ACIDS[i], 4);
        run_to_rest(world, 100);
        assert_amount("baking_soda", 0);
        assert_near(value_at(world, "element.acid", 1, 0), 5 * STRENGTHS[i] - 1, 1e-4);
        silt_close(world);
    }
}

TEST(any_acid_turns_cabbage_paper_pink_and_soda_turns_it_blue_green) {
    for (int i = 0; i < 3; i++) {
        SiltWorld *world = open_paper(48, 8, 0.5, "react, wash, heap", RHUBARB);
        command(world, "brush: {material: cabbage_juice}");
        command(world, "dry");
        command(world, "brush: {material: %s, rect: [0, 0, 10, 8], wetness: 0.5}", ACIDS[i]);
        command(world, "brush: {material: water, rect: [38, 0, 10, 8], wetness: 0.6}");
        command(world, "fill: {material: baking_soda, rect: [38, 0, 10, 8], depth: 0.05}");
        run_ticks(world, 200);
        command(world, "set: {field: heap, value: 0}");
        Light sour = light_at(world, 3, 4), plain = light_at(world, 24, 4),
              bitter = light_at(world, 44, 4);
        assert_true(plain.blue > plain.red && plain.red > plain.green);
        assert_true(sour.red > sour.blue && sour.red > 1.5 * sour.green);
        assert_true(bitter.green > 1.5 * bitter.red && bitter.blue > 1.5 * bitter.red);
        silt_close(world);
    }
}

TEST(writing_in_any_acid_browns_before_the_paper_does) {
    for (int i = 0; i < 3; i++) {
        SiltWorld *world = open_paper(16, 8, 0.5, "react, heat, burn", RHUBARB);
        command(world, "brush: {material: %s, rect: [0, 0, 6, 8]}", ACIDS[i]);
        command(world, "dry");
        for (int tick = 0; tick < 60; tick++) {
            command(world, "warm: {by: 20, up_to: 180}");
            run_ticks(world, 1);
        }
        assert_between(value_at(world, "scorch", 2, 4), 0.3, 1);
        assert_near(value_at(world, "scorch", 13, 4), 0, 0);
        assert_near(total_of(world, "fuel"), 16 * 8, 0);
        assert_true(light_at(world, 2, 4).blue < 0.7 * light_at(world, 13, 4).blue);
        silt_close(world);
    }
}

TEST(bleach_fades_ink) {
    SiltWorld *world = open_paper(16, 8, 0.5, "react", "");
    command(world, "brush: {material: ink}");
    command(world, "dry");
    double before = value_at(world, "pigment", 2, 4), far = value_at(world, "pigment", 13, 4);
    command(world, "brush: {material: bleach, rect: [0, 0, 6, 8]}");
    run_ticks(world, 600);
    assert_between(value_at(world, "pigment", 2, 4), 0, before / 10);
    assert_near(value_at(world, "pigment", 13, 4), far, 0);
    silt_close(world);
}

TEST(one_result_for_a_messy_kitchen) {
    for (int wraps = 0; wraps < 2; wraps++) {
        char yaml[1000];
        snprintf(
            yaml, sizeof yaml,
            "scene: {view: top, size: [83, 37], boundary: %s, steps: [{fill: {material: "
            "baking_soda, circle: [62, 16, 8]}}, {fill: {material: zinc, rect: [0, 15, 3, 9]}},"
            "{fill: {material: vinegar, line: [60, 12, 82, 18], width: 8}}, {fill: {material: "
            "cabbage_juice, circle: [70, 26, 7]}}, {brush: {material: salt_water, circle: [24, "
            "30, 6], wetness: 0.1}}, {at: 12, dry: {hours: 0.2}}, {at: 30, fill: {material: lye, "
            "circle: [66, 33, 5]}}]}",
            wraps ? "wrap" : "walls");
        assert_one_result(yaml, 48);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            chance_is_the_share_of_the_scarcer_used_in_a_tick_and_ratio_sets_the_other),
        cmocka_unit_test(weights_share_out_a_product_and_keep_spares_a_reactant),
        cmocka_unit_test(rules_that_want_the_same_matter_take_turns_and_nothing_goes_below_zero),
        cmocka_unit_test(an_element_reacts_by_its_amount_whether_dissolved_or_in_grains),
        cmocka_unit_test(what_has_dried_in_waits_for_water_before_it_attacks_grains),
        cmocka_unit_test(a_solid_is_worn_from_the_side_as_its_hardness_allows),
        cmocka_unit_test(conditions_and_heat_hold_on_paper),
        cmocka_unit_test(a_ratio_must_be_two_numbers_above_zero),
        cmocka_unit_test(an_element_diffuses_through_still_water_and_is_kept),
        cmocka_unit_test(a_reaction_hook_sees_the_reactants_and_the_amount_and_may_veto),
        cmocka_unit_test(a_liquid_has_tick_hooks_and_a_failed_one_is_taken_back),
        cmocka_unit_test(any_acid_fizzes_on_soda_until_the_scarcer_is_gone),
        cmocka_unit_test(any_acid_turns_cabbage_paper_pink_and_soda_turns_it_blue_green),
        cmocka_unit_test(writing_in_any_acid_browns_before_the_paper_does),
        cmocka_unit_test(bleach_fades_ink),
        cmocka_unit_test(one_result_for_a_messy_kitchen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

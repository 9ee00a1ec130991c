/* Which rules join which materials and in what order; and what lint and explain say of them. */
#include <jansson.h>

#include "support/content.h"
#include "support/shell.h"

/* No rule of the base pack picks what bounces, so these react only as a test says. */
#define CAST                                                                                       \
    "elements: {zest: {}}\n"                                                                       \
    "materials: {ore: {move: bounce, tags: [shiny]}, rich_ore: {extends: ore},"                    \
    " ingot: {move: bounce, tags: [shiny, cast]}, ore_scale: {move: bounce},"                      \
    " juice: {move: bounce, carries: {zest: 1}}, flat: {extends: juice, carries: {zest: 0}},"      \
    " fumes: {move: bounce, lifetime: {ticks: 5}}, crust: {}}\n"                                   \
    "reactions:\n"

static const char *linted(const char *text) {
    size_t count = silt_lint(load_packs(text));
    assert_int_equal(count, occurrences(reported(), "warning: "));
    return reported();
}

TEST(each_kind_of_selector_picks_what_it_says) {
    const char *const names[] = {"ore", "rich_ore", "ingot", "juice", "flat", "empty"};
    const char *const cases[][2] = {{"ore", "110000"},
                                    {"{exactly: ore}", "100000"},
                                    {"[ingot, flat]", "001010"},
                                    {"{tag: shiny}", "111000"},
                                    {"{tag: shiny, except: [ore]}", "001000"},
                                    {"{tag: shiny, except: {exactly: ore}}", "011000"},
                                    {"{name: ore, except: rich_ore}", "100000"},
                                    {"{element: zest}", "000100"},
                                    {"{tag: cast, element: zest}", "000000"},
                                    {"[{tag: cast}, {element: zest}]", "001100"},
                                    {"{move: [gas, bounce]}", "111110"},
                                    {"{except: ore}", "001110"},
                                    {"empty", "000001"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[1024], found[7] = "";
        snprintf(text, sizeof text, CAST "- {a: fumes, b: %s}", cases[i][0]);
        SiltWorld *world = load_packs(text);
        for (int k = 0; k < 6; k++) found[k] = reacts(world, "fumes", names[k]) ? '1' : '0';
        assert_string_equal(found, cases[i][1]);
    }
}

TEST(a_rule_between_elements_holds_for_a_new_carrier) {
    SiltWorld *world = load_packs(CAST "- {a: {element: zest}, b: ore}",
                                  "materials: {lime: {move: bounce, carries: {Zest: 0.5}}}");
    assert_true(reacts(world, "lime", "rich_ore"));
    assert_string_equal(key_of(world, "lime", "carries")->items[0]->name, "zest");
}

TEST(a_product_can_be_named_after_a_reactant) {
    const char *rule = CAST "- {a: juice, b: {tag: shiny}, becomes: [keep, $b_scale]}";
    SiltWorld *world = load_packs(rule);
    assert_contains(explained(world, "rich_ore", "juice"), "rich_ore becomes ore_scale");
    assert_contains(explained(world, "ingot", "juice"), "but ingot has no product named after it");
    world = load_packs(rule, "materials: {ingot scale: {}}");
    assert_contains(explained(world, "juice", "ingot"), "ingot becomes ingot scale");
}

/* ---- The compiler against a plain reading of the rules, on random content ---- */

enum { MATERIALS = 60, TAGS = 3, RULES = 70, NO_FIT = 9 };

typedef struct Side {
    int kind, number; /* 0: a name, 1: exactly, 2: a tag */
} Side;

typedef struct Model {
    int parents[MATERIALS];
    unsigned tags[MATERIALS];
    Side sides[RULES][2];
    uint64_t random;
} Model;

static int draw(Model *model, int count) {
    model->random = model->random * 6364136223846793005U + 1442695040888963407U;
    return (int)((model->random >> 33) % (unsigned)count);
}

/* Half of the rules go in each pack, and rule i stands on line i + 3 of its file. */
static void write_model(Model *model, FILE *const packs[2]) {
    static const char *const FORMS[] = {"m%d", "{exactly: m%d}", "{tag: t%d}"};
    fputs("materials: {", packs[0]);
    for (int i = 0; i < MATERIALS; i++) {
        int parent = model->parents[i] = i && draw(model, 3) ? draw(model, i) : -1;
        int tag = i < TAGS ? i : draw(model, TAGS + 3);
        model->tags[i] = 1U << tag | (parent < 0 ? 0 : model->tags[parent]);
        fprintf(packs[0], "m%d: {move: bounce, tags: [t%d]", i, tag);
        fprintf(packs[0], parent < 0 ? "}, " : ", extends: m%d}, ", parent);
    }
    fputs("}\nreactions:\n", packs[0]);
    fputs("\nreactions:\n", packs[1]);
    for (int i = 0; i < RULES; i++) {
        FILE *out = packs[i >= RULES / 2];
        for (int k = 0; k < 2; k++) {
            Side *side = &model->sides[i][k];
            side->kind = draw(model, 3);
            side->number = draw(model, side->kind == 2 ? TAGS : 1 + draw(model, MATERIALS));
            fputs(k ? ", b: " : "- {chance: 0.5, a: ", out);
            fprintf(out, FORMS[side->kind], side->number);
        }
        fputs("}", out);
        fputs("\n", packs[0]);
        fputs("\n", packs[1]);
    }
}

static int fit(const Model *model, Side side, int material) {
    if (side.kind == 2) return model->tags[material] >> side.number & 1 ? 2 : NO_FIT;
    if (side.number == material) return 0;
    while (side.kind == 0 && material >= 0 && material != side.number)
        material = model->parents[material];
    return material == side.number ? 1 : NO_FIT;
}

static int rank(const Model *model, int rule, int first, int second) {
    int near = fit(model, model->sides[rule][0], first);
    int far = fit(model, model->sides[rule][1], second);
    if (near == NO_FIT || far == NO_FIT) return NO_FIT;
    return near < far ? 3 * near + far : 3 * far + near;
}

static void check_pair(const Model *model, SiltWorld *world, int first, int second) {
    char names[2][8], place[32];
    snprintf(names[0], sizeof names[0], "m%d", first);
    snprintf(names[1], sizeof names[1], "m%d", second);
    const char *whole =
        reacts(world, names[0], names[1]) ? explained(world, names[0], names[1]) : "";
    const char *rest = whole;
    int count = 0, both_ways = 0;
    for (int wanted = 0; wanted < NO_FIT; wanted++)
        for (int turn = 0; turn < RULES; turn++) {
            int rule = (turn + RULES / 2) % RULES;
            int forward = rank(model, rule, first, second), back = rank(model, rule, second, first);
            if ((forward < back ? forward : back) != wanted) continue;
            snprintf(place, sizeof place, ".yaml:%d)", rule + 3);
            assert_contains(rest, place);
            rest = strstr(rest, place);
            count++;
            both_ways += first != second && forward != NO_FIT && back != NO_FIT;
        }
    assert_int_equal(occurrences(whole, ".yaml:"), count);
    assert_int_equal(occurrences(whole, "the other way round"), both_ways);
}

TEST(rules_go_by_closeness_then_later_pack_then_file_order) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Model model = {.random = seed};
        char *texts[2];
        size_t sizes[2];
        FILE *packs[2] = {open_memstream(texts, sizes), open_memstream(texts + 1, sizes + 1)};
        write_model(&model, packs);
        fclose(packs[0]);
        fclose(packs[1]);
        SiltWorld *world = load_packs(texts[0], texts[1]);
        for (int i = 0; i < MATERIALS * MATERIALS; i++)
            check_pair(&model, world, i / MATERIALS, i % MATERIALS);
        free(texts[0]);
        free(texts[1]);
    }
}

/* ---- Lint ---- */

TEST(lint_warns_of_a_rule_that_can_never_fire) {
    assert_contains(linted(CAST "- {a: ore, b: juice, becomes: [flat, keep], chance: 0}"),
                    "1.yaml:4:3: warning: this rule can never fire: its chance is 0");
    assert_contains(linted(CAST "- {a: ore, b: {tag: cast, except: ingot}}"),
                    "no material fits `b`");
    assert_contains(linted(CAST "- {a: ore, b: juice, heat: 1, when: {above: 9, below: 5}}"),
                    "can never fire");
    assert_contains(linted(CAST "- {a: ore, b: juice}"), "changes nothing");
}

TEST(lint_warns_of_a_rule_that_is_shadowed_on_every_pair) {
#define SECOND "\n- {a: juice, b: ore, becomes: [empty, keep], when: {above: 5}}"
    assert_contains(linted(CAST "- {a: ore, b: juice, becomes: [empty, keep]}" SECOND),
                    "1.yaml:5:3: warning: this rule is shadowed, so it can never fire: the rule "
                    "at 1.yaml:4");
    assert_contains(linted(CAST "- {a: juice, b: ore, heat: 1, when: {above: 5}}" SECOND),
                    "shadowed");
    assert_string_equal(linted(CAST "- {a: ore, b: juice, heat: 1, chance: 0.9}" SECOND), "");
    assert_string_equal(linted(CAST "- {a: {exactly: ore}, b: juice, heat: 1}" SECOND), "");
    assert_string_equal(linted(CAST "- {a: ore, b: juice, heat: 1, when: {above: 9}}" SECOND), "");
    assert_string_equal(linted(CAST "- {a: ore, b: juice, heat: 1, resisted_by: hardness}" SECOND),
                        "");
    assert_int_equal(silt_lint(load_packs(CAST SECOND, "reactions: [{a: ore, b: juice, heat: 1}]")),
                     0);
}

TEST(lint_warns_of_matter_that_multiplies_without_bound) {
    assert_contains(linted(CAST "- {a: ingot, b: empty, becomes: [keep, ingot], chance: 1e-4}"),
                    "multiplies matter without bound: ingot makes more ingot");
    assert_contains(linted(CAST "- {a: empty, b: ingot, becomes: [crust, crust]}\n"
                                "- {a: crust, b: empty, becomes: [ingot, keep]}"),
                    "1.yaml:4:3: warning: this rule multiplies matter");
    assert_contains(linted(CAST "- {a: crust, b: empty, becomes: [keep, ore]}"), "crust makes ore");
    /* In 5 ticks each cell makes 2.5 more. */
    assert_contains(linted(CAST "- {a: fumes, b: empty, becomes: [keep, $a], chance: 0.5}"),
                    "without bound");
}

TEST(lint_lets_bounded_growth_be) {
    const char *const rules[] = {
        CAST "- {a: ingot, b: juice, becomes: [keep, ingot]}",
        CAST "- {a: ingot, b: empty, becomes: [keep, ingot], when: {near: juice}}",
        CAST "- {a: ingot, b: empty, becomes: [empty, ingot]}",
        CAST "- {a: ingot, b: empty, becomes: [ore, ore]}",
        CAST "- {a: ingot, b: empty, becomes: [ore, {ingot: 9, ore: 1}]}",
        CAST "- {a: ingot, b: empty, becomes: [keep, crust]}",
        CAST "- {a: ingot, b: empty, becomes: [keep, fumes]}",
        CAST "- {a: fumes, b: empty, becomes: [keep, fumes], chance: 0.01}"};
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++)
        assert_string_equal(linted(rules[i]), "");
}

/* ---- Explain and the schema ---- */

TEST(explain_says_when_a_material_is_proof_against_a_rule) {
    SiltWorld *world = load_packs(
        "materials: {biter: {move: liquid}, proof: {hardness: 1}, tough: {hardness: 0.9}}\n"
        "reactions: [{a: biter, b: [proof, tough], becomes: [keep, empty], resisted_by: "
        "hardness}]");
    assert_true(reacts(world, "tough", "biter"));
    assert_false(reacts(world, "proof", "biter"));
    assert_false(reacts(world, "biter", "proof"));
    assert_contains(explained(world, "proof", "biter"), "do not react");
    assert_contains(explained(world, "proof", "biter"), "`resisted_by` spares proof");
}

TEST(explain_gives_the_place_of_each_key_and_rule) {
    SiltWorld *world =
        load_packs(CAST "- {a: juice, b: ore, becomes: [keep, {ingot: 1, empty: 3}]}",
                   "\npatch: {ore: {density: 42}}");
    const char *text = explained(world, "rich ore", NULL);
    assert_contains(text, "extends ore\n");
    assert_contains(text, "density: 42, from ore, patched by local (2.yaml:2)\n");
    assert_contains(text, "juice + ore -> keep, {ingot: 1, empty: 3}; chance 1 (1.yaml:4)\n");
    assert_contains(explained(world, "ingot", NULL), "Made by\n  juice + ore");
    assert_contains(explained(world, "ore", "juice"),
                    "juice stays, and ore becomes ingot (25%) or vanishes (75%)");
    assert_contains(shell_expect(1, SILT " explain sand watre").err, "did you mean \"water\"?");
}

TEST(explain_says_why_two_materials_do_not_react) {
    const char *const cases[][2] = {
        {CAST "- {a: juice, b: {exactly: ore}}",
         "rich_ore is not exactly ore, but only extends it"},
        {CAST "- {b: juice, a: {tag: shiny, except: ore}}", "rich_ore is left out by `except`"},
        {CAST "- {a: juice, b: {tag: cast}}", "rich_ore does not have the tag cast"},
        {CAST "- {a: flat, b: ore}", "juice is kin to flat, but does not extend it"},
        {CAST "- {id: bite, a: juice, b: ore}\nremove: [bite]", "it is removed (1.yaml:5)"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *text = explained(load_packs(cases[i][0]), "juice", "rich_ore");
        assert_contains(text, "juice and rich_ore do not react");
        assert_contains(text, "(1.yaml:4)");
        assert_contains(text, cases[i][1]);
    }
}

TEST(the_schema_has_every_declared_key_with_its_help) {
    json_t *schema = json_loads(shell_expect(0, SILT " schema").out, JSON_REJECT_DUPLICATES, NULL);
    json_t *properties = NULL;
    assert_int_equal(
        json_unpack(schema, "{s:{s:{s:o}}}", "definitions", "material", "properties", &properties),
        0);
    SiltWorld *world = load_packs("");
    for (size_t i = 0; silt_key_at(world, i); i++) {
        const SiltKeyDesc *desc = silt_key_at(world, i)->desc;
        json_t *help = json_object_get(json_object_get(properties, desc->name), "description");
        assert_non_null(help);
        assert_string_equal(json_string_value(help), desc->help);
    }
    for (const SiltKeyDesc *key = silt_content_keys(world)->members; key->name; key++)
        assert_non_null(json_object_get(json_object_get(schema, "properties"), key->name));
    json_decref(schema);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_selector_picks_what_it_says),
        cmocka_unit_test(a_rule_between_elements_holds_for_a_new_carrier),
        cmocka_unit_test(a_product_can_be_named_after_a_reactant),
        cmocka_unit_test(rules_go_by_closeness_then_later_pack_then_file_order),
        cmocka_unit_test(lint_warns_of_a_rule_that_can_never_fire),
        cmocka_unit_test(lint_warns_of_a_rule_that_is_shadowed_on_every_pair),
        cmocka_unit_test(lint_warns_of_matter_that_multiplies_without_bound),
        cmocka_unit_test(lint_lets_bounded_growth_be),
        cmocka_unit_test(explain_gives_the_place_of_each_key_and_rule),
        cmocka_unit_test(explain_says_when_a_material_is_proof_against_a_rule),
        cmocka_unit_test(explain_says_why_two_materials_do_not_react),
        cmocka_unit_test(the_schema_has_every_declared_key_with_its_help),
    };
    return cmocka_run_group_tests(tests, NULL, close_packs);
}

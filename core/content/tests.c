/* Checks the tests in content. */
#include <math.h>

#include "content/checker.h"

static const Probe *find_probe(const Registry *registry, const char *name, Guess *guess) {
    for (size_t i = 0; i < registry->probes.count; i++) {
        const Probe *probe = registry->probes.items[i];
        if (names_match(probe->info.name, name)) return probe;
        if (guess) guess_offer(guess, probe->info.name);
    }
    return NULL;
}

static void check_subject(Checker *checker, const Node *name, Expectation *expectation) {
    Content *content = checker->content;
    expectation->name = name;
    expectation->probe = find_probe(content->registry, name->text, NULL);
    if (expectation->probe) return;
    if (strchr(name->text, '.') && !scope_find(&content->materials, checker->pack, name->text)) {
        Guess guess = {.written = name->text};
        find_probe(content->registry, name->text, &guess);
        refuse(checker, name, guess_hint(&guess), "unknown probe \"%s\"", name->text);
        return;
    }
    const SiltKeyDesc desc = {.name = "expect", .type = SILT_MATERIAL};
    const SiltValue *value = check_value(checker, &desc, name);
    if (value) expectation->material = value->material;
}

static void check_bounds(Checker *checker, const Node *node, Expectation *expectation) {
    const SiltKeyDesc exact = {.name = expectation->name->text, .type = SILT_NUMBER};
    bool ranged = node->kind == NODE_MAP;
    const SiltValue *value =
        check_value(checker, ranged ? &checker->content->keys.bounds : &exact, node);
    if (!value) return;
    const SiltValue *least = ranged ? value->items[BOUND_MIN] : value;
    const SiltValue *most = ranged ? value->items[BOUND_MAX] : value;
    expectation->least = least->given ? least->number : -HUGE_VAL;
    expectation->most = most->given ? most->number : HUGE_VAL;
    if (!least->given && !most->given) refuse(checker, node, NULL, "this needs \"min\" or \"max\"");
    if (expectation->least > expectation->most)
        refuse(checker, node, NULL, "nothing can meet this, since \"min\" is above \"max\"");
}

static void check_expectations(Checker *checker, const Node *expect, Test *test) {
    if (!expect_map(checker, expect, "expect")) return;
    if (!node_count(expect)) refuse(checker, expect, NULL, "this test expects nothing");
    for (size_t i = 0; i < node_count(expect); i++) {
        Expectation *expectation = arena_take(checker->arena, sizeof *expectation);
        if (!expectation || !list_add(checker->arena, &test->expectations, expectation)) return;
        check_subject(checker, node_key(expect, i), expectation);
        check_bounds(checker, node_item(expect, i), expectation);
    }
}

static const Scene *check_test_scene(Checker *checker, const Node *test, const Node *node,
                                     const char *name) {
    Content *content = checker->content;
    if (!node) {
        const Scene *scene = main_scene(content, checker->pack);
        if (!scene) refuse_missing(checker, &content->keys.test, test, TEST_SCENE);
        return scene;
    }
    if (node->text[0]) {
        const NamedScene *named = scope_find(&content->scenes, checker->pack, node->text);
        if (!named) named = scope_require(content, &content->scenes, NULL, node);
        return named ? &named->scene : NULL;
    }
    Scene *scene = arena_take(checker->arena, sizeof *scene);
    return scene && check_scene(checker, node, name, scene) ? scene : NULL;
}

static void check_test(Content *content, const Pack *pack, const Node *node) {
    const SiltKeyDesc *record = &content->keys.test;
    Checker checker = checker_for(content, pack);
    checker.may_drop = true;
    const Node **members = spread_members(&checker, record, node);
    Test *test = arena_take(&content->arena, sizeof *test);
    if (!members || !test) return;
    for (size_t i = 0; record->members[i].name; i++)
        if (!members[i] && record->members[i].required) refuse_missing(&checker, record, node, i);
    const SiltValue *name = check_value(&checker, &record->members[TEST_NAME], members[TEST_NAME]);
    const SiltValue *ticks =
        check_value(&checker, &record->members[TEST_TICKS], members[TEST_TICKS]);
    check_value(&checker, &record->members[TEST_ABOUT], members[TEST_ABOUT]);
    test->scene = check_test_scene(&checker, node, members[TEST_SCENE], name ? name->text : "");
    if (members[TEST_EXPECT]) check_expectations(&checker, members[TEST_EXPECT], test);
    if (!name || !ticks || !test->scene || checker.faults || checker.outlived) return;

    test->info = (SiltTestInfo){name->text, pack->id,
                                ticks->given ? (uint64_t)ticks->number : test->scene->info.ticks,
                                node->place};
    list_add(&content->arena, &content->tests, test);
    if (members[TEST_SCENE] && !members[TEST_SCENE]->text[0])
        list_add(&content->arena, &content->all_scenes, (void *)test->scene);
}

void tests_compile(Content *content) {
    for (size_t i = 0; i < content->packs.count; i++) {
        const Pack *pack = content->packs.items[i];
        for (size_t k = 0; k < pack->parts.count; k++) {
            const Node *tests = part_of(pack, k, TOP_TESTS);
            for (size_t t = 0; tests && t < node_each_count(tests); t++)
                check_test(content, pack, node_each(tests, t));
        }
    }
}

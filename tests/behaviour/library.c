/* The base pack: its own tests pass, it lints clean, and its scenes and guides hold. */
#include <string.h>

#include "support/world.h"

enum { MOST_IN_A_CATEGORY = 40, STARTER_KEYS = 9 };

static SiltWorld *open_scene(const char *name, int width, int height) {
    SiltWorld *world = try_open(
        (SiltWorldDesc){.scene = {.path = name}, .width = width, .height = height, .threads = 1});
    if (!world) fail_msg("%s: %s", name, reported());
    return world;
}

TEST(every_test_in_the_content_passes) {
    SiltWorld *base = open_scene("blank", 1, 1);
    size_t count = 0, failures = 0;
    for (const SiltTestInfo *test; (test = silt_test_at(base, count)); count++) {
        SiltWorld *world = try_open((SiltWorldDesc){.test = count + 1, .threads = 1});
        if (!world || !silt_run_test(world)) {
            print_error("%s: %s\n", test->name, reported());
            failures++;
        }
        silt_close(world);
    }
    silt_close(base);
    assert_true(count > 0);
    assert_int_equal(failures, 0);
}

TEST(lint_has_no_warning) {
    SiltWorld *world = open_scene("blank", 1, 1);
    size_t warnings = silt_lint(world);
    assert_string_equal(reported(), "");
    assert_int_equal(warnings, 0);
    silt_close(world);
}

TEST(there_are_at_least_200_materials_and_400_reactions) {
    SiltWorld *world = open_scene("blank", 1, 1);
    assert_non_null(silt_material_at(world, 199));
    assert_non_null(silt_reaction_at(world, 399));
    silt_close(world);
}

static size_t category_size(SiltWorld *world, const char *category) {
    size_t size = 0;
    const SiltMaterialInfo *material;
    for (size_t id = 0; (material = silt_material_at(world, id)); id++)
        size += strcmp(material->category, category) == 0;
    return size;
}

TEST(every_material_has_help_and_a_place_in_the_palette) {
    SiltWorld *world = open_scene("blank", 1, 1);
    size_t starters = 0;
    const SiltMaterialInfo *material;
    for (size_t id = 0; (material = silt_material_at(world, id)); id++) {
        if (!material->about[0] || !material->category[0])
            fail_msg("%s has no about or no category", material->name);
        assert_between(category_size(world, material->category), 2, MOST_IN_A_CATEGORY);
        for (size_t tag = 0; tag < material->tag_count; tag++)
            starters += strcmp(material->tags[tag], "starter") == 0;
    }
    assert_true(starters >= STARTER_KEYS);
    silt_close(world);
}

TEST(no_alias_is_a_name_or_stands_for_two_materials) {
    SiltWorld *world = open_scene("blank", 1, 1);
    const SiltValue *const *aliases = silt_find_key(world, "aliases")->values;
    for (size_t id = 0; silt_material_at(world, id); id++)
        for (size_t i = 0; i < aliases[id]->count; i++) {
            const char *alias = aliases[id]->items[i]->text;
            if (silt_find_material(world, alias) >= 0) fail_msg("%s is a material", alias);
            for (size_t other = 0; other < id; other++)
                for (size_t k = 0; k < aliases[other]->count; k++)
                    assert_string_not_equal(alias, aliases[other]->items[k]->text);
        }
    silt_close(world);
}

TEST(everyday_materials_last_and_sleep_when_left_alone) {
    const char *names[] = {"sand", "water", "oil",   "salt",  "stone", "wood",
                           "iron", "gold",  "glass", "brick", "wall"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        SiltWorld *world = open_yaml(
            "scene: {size: [16, 16], steps: [{fill: {material: %s, rect: [0, 8, 16, 8]}}]}",
            names[i]);
        run_ticks(world, 600);
        assert_int_equal(count_of(world, names[i]), 16 * 8);
        assert_int_equal(silt_awake_tiles(world), 0);
        silt_close(world);
    }
}

TEST(every_scene_says_what_it_is_and_runs_at_any_size) {
    const int sizes[][2] = {{1, 1}, {2, 40}, {67, 131}, {0, 0}};
    SiltWorld *base = open_scene("blank", 1, 1);
    const SiltSceneInfo *scene;
    for (size_t index = 0; (scene = silt_scene_at(base, index)); index++) {
        assert_true(scene->about[0]);
        if (scene->view == SILT_VOLUME) continue; /* which has limits of its own */
        for (size_t i = 0; scene->view != SILT_VOLUME && i < sizeof sizes / sizeof *sizes; i++) {
            SiltWorld *world = open_scene(scene->name, sizes[i][0], sizes[i][1]);
            run_ticks(world, 60);
            assert_string_equal(reported(), "");
            silt_close(world);
        }
    }
    silt_close(base);
}

TEST(clear_leaves_a_scene_empty_for_good) {
    SiltWorld *base = open_scene("blank", 1, 1);
    const SiltSceneInfo *scene;
    for (size_t index = 0; (scene = silt_scene_at(base, index)); index++) {
        /* A quest refuses `clear`. */
        if (scene->view == SILT_VOLUME || scene->is_quest) continue;
        SiltWorld *world = open_scene(scene->name, 32, 18);
        run_ticks(world, 5);
        command(world, "clear: {steps: true}");
        run_ticks(world, 130);
        if (count_of(world, "empty") != 32 * 18) fail_msg("%s fills again", scene->name);
        silt_close(world);
    }
    silt_close(base);
}

typedef struct Pile {
    int early, last; /* heights */
} Pile;

static int height_of_pile(SiltWorld *world) {
    int top = 166; /* the floor of the bulb */
    while (cell_is(world, 150, top - 1, "sand")) top--;
    return 166 - top;
}

static Pile pile_under(const char *gravity) {
    SiltWorld *world = open_scene("hourglass", 0, 0);
    command(world, "param: {name: motion.gravity, value: %s}", gravity);
    run_ticks(world, 400);
    Pile pile = {.early = height_of_pile(world)};
    run_ticks(world, 2600);
    pile.last = height_of_pile(world);
    silt_close(world);
    return pile;
}

/* The angle of repose hardly depends on gravity. */
TEST(weak_gravity_slows_the_hourglass_and_leaves_its_pile_as_the_guide_says) {
    Pile weak = pile_under("0.2"), strong = pile_under("2");
    assert_between(weak.early, 0, strong.early - 3);
    assert_between(weak.last, strong.last + 1, 1.25 * strong.last);
    assert_near(pile_under("1").last, strong.last, 0.1 * strong.last);
}

TEST(the_table_does_not_burn_itself_down) {
    SiltWorld *world = open_scene("table", 0, 0);
    long wood = count_of(world, "wood");
    run_ticks(world, 1800);
    assert_true(count_of(world, "wood") >= wood);
    silt_close(world);
}

TEST(a_new_acid_joins_in_with_no_rule_of_its_own) {
    SiltWorld *world = open_yaml("materials: {sour_sap: {move: liquid, carries: {acid: 1}}}\n"
                                 "scene: {size: [1, 1]}");
    const char *partners[] = {"baking_soda", "limestone", "lye", "litmus", "milk"};
    for (size_t i = 0; i < sizeof partners / sizeof *partners; i++)
        assert_true(silt_reacts(world, silt_find_material(world, "sour_sap"),
                                silt_find_material(world, partners[i])));
    silt_close(world);
}

static bool is_tool(const SiltWorld *world, const char *name) {
    char spaced[80];
    snprintf(spaced, sizeof spaced, " %s ", name);
    for (size_t i = 0; silt_tool_at(world, i); i++)
        if (strcmp(silt_tool_at(world, i)->name, name) == 0) return true;
    return strstr(" paint pour erase line box circle fill replace ", spaced) != NULL;
}

TEST(every_guide_names_something_to_take_up_and_nothing_that_is_not_there) {
    SiltWorld *base = open_scene("blank", 1, 1);
    const SiltSceneInfo *scene;
    for (size_t index = 0; (scene = silt_scene_at(base, index)); index++) {
        if (scene->view == SILT_VOLUME) continue;
        SiltWorld *world = open_scene(scene->name, 32, 18);
        int things = 0, length = 0;
        char name[64];
        for (const char *at = scene->guide; (at = strchr(at, '`')); at += length) {
            assert_int_equal(sscanf(at, "`%63[^`]`%n", name, &length), 1);
            if (is_tool(world, name) || silt_find_material(world, name) >= 0) things++;
            else if (!silt_find_param(world, name) && !silt_find_field(world, name))
                fail_msg("%s names %s", scene->name, name);
        }
        if (!things) fail_msg("%s opens with nothing in hand", scene->name);
        silt_close(world);
    }
    silt_close(base);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_test_in_the_content_passes),
        cmocka_unit_test(lint_has_no_warning),
        cmocka_unit_test(there_are_at_least_200_materials_and_400_reactions),
        cmocka_unit_test(every_material_has_help_and_a_place_in_the_palette),
        cmocka_unit_test(no_alias_is_a_name_or_stands_for_two_materials),
        cmocka_unit_test(everyday_materials_last_and_sleep_when_left_alone),
        cmocka_unit_test(every_scene_says_what_it_is_and_runs_at_any_size),
        cmocka_unit_test(clear_leaves_a_scene_empty_for_good),
        cmocka_unit_test(weak_gravity_slows_the_hourglass_and_leaves_its_pile_as_the_guide_says),
        cmocka_unit_test(the_table_does_not_burn_itself_down),
        cmocka_unit_test(a_new_acid_joins_in_with_no_rule_of_its_own),
        cmocka_unit_test(every_guide_names_something_to_take_up_and_nothing_that_is_not_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

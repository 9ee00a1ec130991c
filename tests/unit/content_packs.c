/* Packs: their order, what each sees, and how one changes another. */
#include "support/content.h"
#include "support/shell.h"

static const char KITCHEN[] =
    "pack: {id: kitchen}\n"
    "materials:\n"
    "  goo: {move: bounce, density: 5, tags: [gooey], lifetime: {ticks: 9, becomes: crust}}\n"
    "  thick_goo: {extends: goo, tags: [thick]}\n"
    "  crust: {move: bounce}\n"
    "  crumb: {move: bounce}\n"
    "reactions:\n"
    "  - {id: crumbling, a: goo, b: crust, becomes: [keep, crumb], chance: 0.25}\n"
    "tests:\n"
    "  - {name: goo sets, scene: {size: [2, 2], steps: [fill: {material: goo}]}, ticks: 30,\n"
    "     expect: {crust: 4, goo: {max: 0}}}\n";

#define MOD "pack: {id: mod, requires: [kitchen]}\n"

static const char *name_of(SiltWorld *world, SiltMaterial id) {
    return silt_material_at(world, id)->name;
}

static const char *fate_of(SiltWorld *world, const char *material) {
    const SiltValue *becomes = silt_member(key_of(world, material, "lifetime"), "becomes");
    return name_of(world, becomes->items[0]->material);
}

static size_t find_test(SiltWorld *world, const char *name) {
    for (size_t i = 0; silt_test_at(world, i); i++)
        if (strcmp(silt_test_at(world, i)->name, name) == 0) return i + 1;
    return 0;
}

TEST(a_key_replaces_the_inherited_one_whole_and_tags_add_up) {
    SiltWorld *world = load_packs(KITCHEN, "materials:\n"
                                           "  brief: {extends: thick_goo, lifetime: {ticks: 2}}\n"
                                           "  lasting: {extends: goo, lifetime: null}\n");
    assert_true(key_of(world, "brief", "density")->number == 5);
    assert_false(silt_member(key_of(world, "brief", "lifetime"), "becomes")->given);
    assert_false(key_of(world, "lasting", "lifetime")->given);
    assert_non_null(silt_member(key_of(world, "lasting", "lifetime"), "ticks"));
    const SiltMaterialInfo *info = silt_material_at(world, id_of(world, "brief"));
    assert_int_equal(info->tag_count, 2);
    assert_string_equal(info->tags[0], "gooey");
    assert_string_equal(info->tags[1], "thick");
}

TEST(packs_load_after_those_that_they_require) {
    SiltWorld *world = load_packs(MOD "materials: {jam: {extends: goo}}", KITCHEN);
    assert_true(id_of(world, "jam") > id_of(world, "goo"));
    assert_contains(refused_packs(MOD), "requires \"kitchen\", which is not loaded");
    assert_contains(refused_packs(KITCHEN, KITCHEN), "duplicate pack \"kitchen\"");
}

TEST(a_pack_sees_only_what_it_requires_and_a_lone_file_sees_all) {
    assert_contains(refused_packs(KITCHEN, "pack: {id: other}\nmaterials: {x: {extends: goo}}"),
                    "add it to `requires`");
    load_packs(KITCHEN, "pack: other\nmaterials: {x: {extends: 'kitchen:goo'}}");
    load_packs("materials: {x: {extends: goo}}", KITCHEN);
    load_packs(KITCHEN, MOD, "pack: {id: third, requires: mod}\nmaterials: {x: {extends: goo}}");
}

TEST(two_packs_may_use_one_name) {
    SiltWorld *world = load_packs(KITCHEN, MOD "materials: {crust: {extends: crust, density: 7},"
                                               " jam: {extends: goo}}");
    assert_string_equal(name_of(world, id_of(world, "mod:crust")), "crust");
    assert_string_equal(name_of(world, id_of(world, "Kitchen:Crust")), "kitchen:crust");
    assert_string_equal(fate_of(world, "jam"), "kitchen:crust");
    assert_true(reacts(world, "goo", "mod:crust"));

    world = load_packs("materials: {x: {density: 1}}", "materials: {x: {density: 2}}");
    assert_true(key_of(world, "x", "density")->number == 2);
    assert_true(key_of(world, name_of(world, id_of(world, "x") - 1), "density")->number == 1);
}

TEST(defaults_fill_in_members_with_the_names_of_the_pack_that_wrote_them) {
    SiltWorld *world = load_packs("materials: {fire: {}, log: {burn: {ignites: 9, ticks: 9}}}");
    const SiltValue *flame = silt_member(key_of(world, "log", "burn"), "flame");
    assert_true(flame->given);
    assert_string_equal(name_of(world, flame->material), "base:fire");
    assert_false(key_of(world, "fire", "burn")->given);
}

TEST(a_patch_reaches_heirs_and_reactions) {
    SiltWorld *world = load_packs(KITCHEN, MOD "patch:\n"
                                               "  goo: {density: 8, tags: [sweet]}\n"
                                               "  crumbling: {b: crumb, chance: 1/8}\n");
    assert_true(key_of(world, "thick_goo", "density")->number == 8);
    assert_int_equal(silt_material_at(world, id_of(world, "thick_goo"))->tag_count, 3);
    assert_string_equal(fate_of(world, "goo"), "crust");
    assert_false(reacts(world, "goo", "crust"));
    assert_contains(explained(world, "goo", "crumb"), "chance 1/8");
}

TEST(a_removed_material_takes_its_rules_and_tests_along) {
    assert_true(find_test(load_packs(KITCHEN), "goo sets"));
    SiltWorld *world = load_packs(KITCHEN, MOD "remove: [goo]");
    assert_int_equal(silt_find_material(world, "goo"), -1);
    assert_true(key_of(world, "thick_goo", "density")->number == 5);
    assert_false(reacts(world, "thick_goo", "crust"));
    assert_false(find_test(world, "goo sets"));
    assert_false(reacts(load_packs(KITCHEN, MOD "remove: [crumbling]"), "goo", "crust"));
}

TEST(a_material_that_is_made_needs_another_to_take_its_place) {
    assert_contains(refused_packs(KITCHEN, MOD "remove: [crumb]"),
                    "2.yaml:2:10: error: \"crumb\" cannot just be removed, since 1.yaml:8 makes");
    SiltWorld *world = load_packs(KITCHEN, MOD "remove: {crust: crumb, crumb: sand}");
    assert_string_equal(fate_of(world, "goo"), "sand");
    assert_int_equal(id_of(world, "crust"), id_of(world, "sand"));
    assert_false(reacts(world, "goo", "sand"));
    assert_contains(refused_packs("remove: [empty]"), "cannot be removed");
}

TEST(any_bundled_material_can_be_replaced) {
    const char *const names[] = {"acid", "water", "fire", "wall"};
    for (int i = 0; i < 4; i++) {
        char text[64];
        snprintf(text, sizeof text, "remove: {%s: sand}", names[i]);
        SiltWorld *world = load_packs(text);
        assert_int_equal(id_of(world, names[i]), id_of(world, "sand"));
    }
}

TEST(an_old_name_still_works) {
    SiltWorld *world = load_packs("pack: {id: p, renamed: {oldest: older, older: jam, sand: jam}}\n"
                                  "materials: {jam: {density: 3}}",
                                  "materials: {x: {extends: oldest}}");
    assert_true(key_of(world, "x", "density")->number == 3);
    assert_int_equal(id_of(world, "p:older"), id_of(world, "jam"));
    assert_int_equal(id_of(world, "p:sand"), id_of(world, "jam"));
    assert_string_equal(silt_material_at(world, id_of(world, "sand"))->pack, "base");
}

TEST(the_hash_depends_on_no_file_name_and_no_unused_pack) {
    const char *text = "materials: {x: {}}\nscene: {size: [3, 3], steps: [fill: {material: x}]}";
    SiltSource extra = yaml_source("materials: {y: {}}");
    SiltWorld *first = open_yaml("%s", text);
    SiltWorld *second = try_open((SiltWorldDesc){
        .scene = {"other.yaml", text, strlen(text)}, .packs = &extra, .pack_count = 1});
    assert_int_equal(silt_hash(first), silt_hash(second));
    silt_close(first);
    silt_close(second);
}

TEST(a_folder_is_one_pack_and_the_users_folder_loads_by_itself) {
    remove_tree("home");
    write_file("home/silt/packs/jars/pack.yml",
               "pack: {id: jars}\nscenes: {shelf: {size: [5, 7]}}");
    write_file("home/silt/packs/jars/more/JAM.YAML", "materials: {jam: {}}");
    write_file("home/silt/packs/jars/.jam.yaml", "an editor's [copy");
    write_file("home/silt/packs/lone.yaml", "materials: {lone_jam: {extends: jam}}");
    shell_expect(0, "ln -s .. home/silt/packs/jars/more/loop");
    const char *out = shell_expect(0, "XDG_DATA_HOME=$PWD/home " SILT " run shelf --json").out;
    assert_contains(out, "\"lone_jam\"");
    assert_contains(shell_expect(0, "XDG_DATA_HOME=$PWD/home " SILT " list scenes").out, "shelf");

    write_file("draft.yaml",
               "pack: {id: jars}\nmaterials: {jam: {}, jelly: {}}\nscene: {ticks: 0}");
    out = shell_expect(0,
                       "XDG_DATA_HOME=$PWD/home " SILT " run draft.yaml --pack ./draft.yaml --json")
              .out;
    assert_contains(out, "\"jelly\"");
}

TEST(the_examples_load_as_written_and_pass_their_tests) {
    assert_contains(shell_expect(0, SILT " check " EXAMPLES).out, "0 errors, 0 warnings");
    assert_contains(shell_expect(0, SILT " test " EXAMPLES "/brine.yaml").out, "1 passed");
    assert_contains(shell_expect(0, SILT " run " EXAMPLES "/glowmoss --json").out, "\"glowmoss\":");
}

TEST(a_failed_test_says_what_it_found) {
    write_file("wrong.yaml", "scene: {size: [2, 3], ticks: 4, steps: [fill: {material: wall}]}\n"
                             "tests:\n"
                             "  - {name: full, expect: {wall: 6, react.count: 0}}\n"
                             "  - {name: roomy, expect: {wall: {max: 5}, sand: 1}}\n"
                             "  - {name: bundled, scene: blank, ticks: 1, expect: {lava: 0}}\n");
    Outcome outcome = shell_expect(1, SILT " test wrong.yaml");
    assert_contains(outcome.out, "2 passed, 1 failed");
    assert_contains(outcome.err, "wrong.yaml:4:28: error: test \"roomy\": after 4 ticks wall is 6, "
                                 "but should be at most 5");
    assert_contains(outcome.err, "sand is 0, but should be 1");
}

TEST(a_patch_keeps_the_members_that_it_leaves_out) {
    SiltWorld *world =
        load_packs("pack: {id: forge}\n"
                   "materials:\n"
                   "  slag: {}\n"
                   "  ore: {above: {temperature: 900, becomes: slag}, fields: {grade: 1, age: 2}}\n"
                   "  rich_ore: {extends: ore}\n"
                   "reactions: [{id: smelt, a: ore, b: slag, when: {above: 500, direction: up}}]",
                   "pack: {id: mod, requires: [forge]}\n"
                   "materials: {slag: {}}\n"
                   "patch:\n"
                   "  ore: {fields: {age: null, shine: 3}}\n"
                   "  rich_ore: {above: {temperature: 700}}\n"
                   "  smelt: {when: {above: 600}}");
    const SiltValue *above = key_of(world, "rich_ore", "above");
    assert_true(silt_member(above, "temperature")->number == 700);
    assert_int_equal(silt_member(above, "becomes")->items[0]->material, id_of(world, "forge:slag"));
    assert_true(silt_member(key_of(world, "ore", "above"), "temperature")->number == 900);
    const SiltValue *fields = key_of(world, "rich_ore", "fields");
    assert_true(fields->count == 2 && fields->items[0]->number == 1 &&
                fields->items[1]->number == 3);
    assert_contains(explained(world, "ore", "forge:slag"), "direction: up, above: 600");
}

TEST(a_pack_still_owns_its_fields_when_a_patch_adds_another) {
    SiltWorld *world = load_packs("pack: {id: forge}\n"
                                  "materials: {ore: {fields: {grade: 1}}}\n"
                                  "reactions: [{a: ore, b: ore, add: {a: {grade: 1}}}]",
                                  "pack: {id: mod, requires: [forge]}\n"
                                  "patch: {ore: {fields: {shine: 3}}}");
    assert_int_equal(key_of(world, "ore", "fields")->count, 2);
    assert_int_equal(silt_error_count(world), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_replaces_the_inherited_one_whole_and_tags_add_up),
        cmocka_unit_test(packs_load_after_those_that_they_require),
        cmocka_unit_test(a_pack_sees_only_what_it_requires_and_a_lone_file_sees_all),
        cmocka_unit_test(two_packs_may_use_one_name),
        cmocka_unit_test(defaults_fill_in_members_with_the_names_of_the_pack_that_wrote_them),
        cmocka_unit_test(a_patch_reaches_heirs_and_reactions),
        cmocka_unit_test(a_removed_material_takes_its_rules_and_tests_along),
        cmocka_unit_test(a_material_that_is_made_needs_another_to_take_its_place),
        cmocka_unit_test(any_bundled_material_can_be_replaced),
        cmocka_unit_test(an_old_name_still_works),
        cmocka_unit_test(the_hash_depends_on_no_file_name_and_no_unused_pack),
        cmocka_unit_test(a_folder_is_one_pack_and_the_users_folder_loads_by_itself),
        cmocka_unit_test(the_examples_load_as_written_and_pass_their_tests),
        cmocka_unit_test(a_failed_test_says_what_it_found),
        cmocka_unit_test(a_patch_keeps_the_members_that_it_leaves_out),
        cmocka_unit_test(a_pack_still_owns_its_fields_when_a_patch_adds_another),
    };
    return cmocka_run_group_tests(tests, NULL, close_packs);
}

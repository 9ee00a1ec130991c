/* A pack's own keys, aliases, fields that are kept or hold a material, and rules about them all. */
#include "support/content.h"
#include "support/keeping.h"
#include "support/script.h"

#define ROW(legend, row)                                                                           \
    "scene: {size: [8, 1], steps: [{map: {legend: " legend ", rows: [" row "]}}]}\n"

static void assert_holds(SiltWorld *world, const char *field, int x, const char *material) {
    assert_near(value_at(world, field, x, 0), id_of(world, material), 0);
}

TEST(an_alias_is_offered_as_a_mend_but_is_no_name_and_is_not_inherited) {
    const char *pack = "materials: {blight: {aliases: [rot]}, canker: {extends: blight}}\n";
    SiltWorld *world = load_packs(pack);
    assert_string_equal(key_of(world, "blight", "aliases")->items[0]->text, "rot");
    assert_int_equal(key_of(world, "canker", "aliases")->count, 0);
    assert_contains(refused_packs(pack, "reactions: [{a: Rot, b: sand, becomes: [sand, sand]}]"),
                    "did you mean \"blight\"?");
}

TEST(a_packs_keys_are_checked_inherited_and_patched) {
    const char *keys = "keys: {crunch: {type: integer, min: 0, max: 9, default: 3}}\n"
                       "materials: {crisp: {crunch: 8}, chip: {extends: crisp}}\n"
                       "patch: {sand: {crunch: 5}}";
    SiltWorld *world = load_packs(keys);
    assert_near(key_of(world, "chip", "crunch")->number, 8, 0);
    assert_near(key_of(world, "sand", "crunch")->number, 5, 0);
    assert_near(key_of(world, "water", "crunch")->number, 3, 0);
    assert_contains(explained(world, "chip", NULL), "crunch: 8, from crisp");
    assert_contains(refused_packs(keys, "materials: {x: {crunch: 10}}"), "from 0 to 9, not 10");
    assert_contains(refused_packs(keys, "materials: {x: {crunsh: 1}}"), "mean \"crunch\"?");
    assert_contains(refused_packs("keys: {k: {type: product, default: watre}}"), "\"water\"?");
    assert_contains(refused_packs("keys: {k: {type: choice}}"), "go together");
    assert_contains(refused_packs("keys: {tags: {}}"), "already");
}

TEST(a_key_means_one_thing_to_a_pack) {
    const char *first = "pack: {id: one}\nkeys: {bite: {type: flag}, density: {type: text}}\n"
                        "materials: {x: {bite: true, density: thick, 'motion:density': 7}}";
    SiltWorld *world =
        load_packs(first, "pack: {id: two}\nkeys: {bite: {}}\nmaterials: {y: {bite: 2.5}}",
                   "materials: {z: {density: 9}}");
    assert_near(key_of(world, "x", "one:bite")->number, 1, 0);
    assert_near(key_of(world, "y", "bite")->number, 2.5, 0);
    assert_string_equal(key_of(world, "x", "one:density")->text, "thick");
    assert_near(key_of(world, "x", "density")->number, 7, 0);
    assert_near(key_of(world, "z", "density")->number, 9, 0);
    assert_contains(refused_packs(first, "pack: {id: two}\nmaterials: {y: {bite: true}}"),
                    "pack \"one\" has one; add it to `requires`");
}

/* The counts are binomial, of 2000: four standard deviations are under 90. */
TEST(a_rule_makes_what_each_reactants_key_names_by_its_weights) {
    SiltWorld *world =
        open_yaml("keys: {chops_into: {type: product}}\n"
                  "materials: {knife: {}, log: {chops_into: {brick: 1, plank: 3}},\n"
                  "  loaf: {chops_into: {glass: 3, iron: 2}}}\n"
                  "reactions: [{a: knife, b: {has: chops_into}, becomes: [keep, $b.chops_into]}]\n"
                  "scene: {size: [2000, 3], steps: [{fill: {material: log}},\n"
                  "  {fill: {material: knife, rect: [0, 1, 2000, 1]}},\n"
                  "  {fill: {material: loaf, rect: [0, 0, 2000, 1]}}]}");
    run_ticks(world, 30);
    assert_near(count_of(world, "plank"), 1500, 90);
    assert_near(count_of(world, "glass"), 1200, 90);
    assert_int_equal(count_of(world, "plank") + count_of(world, "brick"), 2000);
    assert_int_equal(count_of(world, "glass") + count_of(world, "iron"), 2000);
    silt_close(world);
}

TEST(a_kept_field_survives_melting_and_starts_afresh_from_a_stranger) {
    SiltWorld *world = open_yaml(
        "materials:\n"
        "  ore: {above: {temperature: 100, becomes: bar}}\n"
        "  bar: {fields: {grade: {value: 2, keep: true}, wear: 1},\n"
        "        above: {temperature: 200, becomes: melt}}\n"
        "  melt: {fields: {grade: 5, wear: 1}, above: {temperature: 300, becomes: wall}}\n" ROW(
            "{o: ore}", "o"));
    command(world, "set: {field: temperature, value: 150}");
    run_ticks(world, 2);
    assert_near(value_at(world, "grade", 0, 0), 2, 0);
    command(world, "set: {field: grade, value: 7, rect: [0, 0, 1, 1]}");
    command(world, "set: {field: wear, value: 7, rect: [0, 0, 1, 1]}");
    command(world, "set: {field: temperature, value: 250}");
    run_ticks(world, 2);
    assert_true(cell_is(world, 0, 0, "melt"));
    assert_near(value_at(world, "grade", 0, 0), 7, 0);
    assert_near(value_at(world, "wear", 0, 0), 1, 0);
    command(world, "fill: {material: melt, rect: [1, 0, 1, 1]}");
    assert_near(value_at(world, "grade", 1, 0), 5, 0);
    command(world, "set: {field: temperature, value: 400}");
    run_ticks(world, 2);
    assert_near(value_at(world, "grade", 0, 0), 0, 0);
    silt_close(world);
}

TEST(a_field_holds_a_material_by_name_through_a_save) {
    write_file(
        "blight.yaml", "%s",
        "materials: {blight: {fields: {host: {type: material, value: brick}}}, salve: {}}\n"
        "reactions:\n"
        "  - {a: blight, b: [iron, glass], becomes: [keep, blight], set: {b: {host: $b}}}\n"
        "  - {a: blight, b: salve, set: {a: {material: $a.host}},\n"
        "     when: {a: {host: {not: brick}}}}\n" ROW("{b: blight, i: iron, g: glass}", "ibg"));
    SiltWorld *world = open_path("blight.yaml");
    run_ticks(world, 5);
    assert_holds(world, "host", 0, "iron");
    assert_holds(world, "host", 1, "brick");
    must_save(world, "blight.silt");
    uint64_t hash = silt_hash(world);
    silt_close(world);
    write_file("rival.yaml", "pack: {id: rival}\nmaterials: {inn: {fields: {host: 4}}}");
    world = open_with_pack("blight.silt", "rival.yaml");
    assert_true(silt_hash(world) == hash);
    command(world, "fill: {material: salve, rect: [3, 0, 1, 1]}");
    run_ticks(world, 5);
    assert_true(cell_is(world, 2, 0, "glass"));
    silt_close(world);
}

TEST(rules_compare_fields_keys_and_colours) {
    SiltWorld *world = open_yaml(
        "materials: {scale: {density: 3000, color: '#102030', fields: {total: 0}}}\n"
        "reactions:\n"
        "  - {a: scale, b: [iron, glass], set: {b: {tint: $a.color}}, add: {a: {total: "
        "$b.density}},\n"
        "     when: {b: {density: {min: $a.density}, tint: {is: none}, move: {is: static}}}}\n" ROW(
            "{s: scale, i: iron, g: glass}", "isg"));
    run_ticks(world, 10);
    assert_near(value_at(world, "tint", 0, 0), 0x102030, 0);
    assert_near(value_at(world, "tint", 2, 0), 0, 0);
    assert_near(value_at(world, "total", 1, 0), key_of(world, "iron", "density")->number, 0);
    silt_close(world);
}

TEST(a_rule_walks_a_cell_with_its_fields_as_far_as_a_column) {
    SiltWorld *world = open_yaml(
        "materials: {mite: {fields: {steps: 10}}}\n"
        "reactions: [{a: mite, b: empty, swap: true, add: {a: {steps: 1}},\n"
        "             when: {direction: right, b: {x: {max: 5}}}}]\n" ROW("{m: mite}", "m"));
    run_ticks(world, 20);
    assert_true(cell_is(world, 5, 0, "mite"));
    assert_near(value_at(world, "steps", 5, 0), 15, 0);
    silt_close(world);
}

/* The sum of 1000 draws from 1, 1 and 4 has a mean of 2000 and a standard deviation of 45. */
TEST(a_rule_draws_a_value_from_a_list) {
    SiltWorld *world = open_yaml(
        "materials: {die: {}, cast: {fields: {pips: 0}}}\n"
        "reactions: [{a: die, b: wall, becomes: [cast, keep], set: {a: {pips: [1, 1, 4]}}}]\n"
        "scene: {size: [1000, 2], steps: [{fill: {material: wall}},\n"
        "  {fill: {material: die, rect: [0, 0, 1000, 1]}}]}");
    run_ticks(world, 2);
    double sum = 0;
    for (int x = 0; x < 1000; x++) sum += value_at(world, "pips", x, 0);
    assert_near(sum, 2000, 180);
    silt_close(world);
}

TEST(a_rule_feels_the_wind) {
    SiltWorld *world = open_yaml(
        "materials: {vane: {}}\n"
        "reactions: [{a: vane, b: empty, becomes: [wall, keep], when: {b: {wind_u: {min: "
        "0.05}}}}]\n"
        "scene: {size: [64, 64], steps: [{fill: {material: vane, rect: [32, 32, 1, 1]}}]}");
    run_ticks(world, 20);
    assert_int_equal(count_of(world, "vane"), 1);
    command(world, "blow: {velocity: [2, 0], circle: [32, 32, 16]}");
    run_ticks(world, 5);
    assert_int_equal(count_of(world, "vane"), 0);
    silt_close(world);
}

TEST(a_value_of_the_wrong_kind_is_refused) {
    static const char *const cases[][2] = {
        {"set: {a: {tint: $b.density}}", "a colour is needed here"},
        {"set: {a: {temperature: hot}}", "takes a number"},
        {"set: {a: {material: watre}}", "did you mean \"water\"?"},
        {"set: {a: {density: 1}}", "is not one"},
        {"add: {a: {tint: '#fff'}}", "`add` needs a number"},
        {"when: {a: {tint: {min: 1}}}", "only a number has"},
        {"becomes: [$b.density, keep]", "holds no material"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_contains(refusal("reactions: [{a: sand, b: iron, %s}]", cases[i][0]), cases[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_alias_is_offered_as_a_mend_but_is_no_name_and_is_not_inherited),
        cmocka_unit_test(a_packs_keys_are_checked_inherited_and_patched),
        cmocka_unit_test(a_key_means_one_thing_to_a_pack),
        cmocka_unit_test(a_rule_makes_what_each_reactants_key_names_by_its_weights),
        cmocka_unit_test(a_kept_field_survives_melting_and_starts_afresh_from_a_stranger),
        cmocka_unit_test(a_field_holds_a_material_by_name_through_a_save),
        cmocka_unit_test(rules_compare_fields_keys_and_colours),
        cmocka_unit_test(a_rule_walks_a_cell_with_its_fields_as_far_as_a_column),
        cmocka_unit_test(a_rule_draws_a_value_from_a_list),
        cmocka_unit_test(a_rule_feels_the_wind),
        cmocka_unit_test(a_value_of_the_wrong_kind_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, close_packs);
}

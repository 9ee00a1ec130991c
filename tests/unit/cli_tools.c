/* `silt check`, `test`, `explain`, `list`, `schema`, `new pack` and `bench`. */
#include <jansson.h>

#include "support/shell.h"

static json_t *json_from(const char *words) {
    json_t *value = json_loads(shell_expect(0, SILT " %s", words).out, 0, NULL);
    assert_non_null(value);
    return value;
}

static const char *text_in(const json_t *object, const char *name) {
    const char *text = json_string_value(json_object_get(object, name));
    assert_non_null(text);
    return text;
}

static const json_t *row_named(const json_t *rows, const char *name) {
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (strcmp(text_in(json_array_get(rows, i), "name"), name) == 0)
            return json_array_get(rows, i);
    fail_msg("no row is named %s", name);
    return NULL;
}

TEST(check_reports_every_error_with_its_place_and_mend) {
    write_file("wrong.yaml", "materials:\n  goo: {colr: \"#102030\"}\n"
                             "reactions:\n  - {a: goo, b: watr, becomes: [keep, empty]}\n");
    Outcome outcome = shell_expect(1, SILT " check wrong.yaml");
    assert_contains(outcome.err, "wrong.yaml:2:9: error: ");
    assert_contains(outcome.err, "wrong.yaml:4:17: error: ");
    assert_contains(outcome.err, "did you mean \"water\"?");
    assert_string_equal(outcome.out, "2 errors, 0 warnings\n");
}

TEST(check_passes_with_warnings_and_runs_nothing) {
    write_file("trap.lua", "return {trip = function() error('tripped') end}");
    write_file("shadowed.yaml", "scripts: [trap.lua]\n"
                                "materials: {goo: {color: \"#102030\", hooks: {create: trip}}}\n"
                                "reactions:\n  - {a: goo, b: sand, becomes: [empty, keep]}\n"
                                "  - {a: goo, b: sand, becomes: [water, keep]}\n"
                                "scene: {size: [2, 2], steps: [{fill: {material: goo}}]}\n");
    Outcome outcome = shell_expect(0, SILT " check shadowed.yaml");
    assert_contains(outcome.err, "shadowed.yaml:5:");
    assert_string_equal(outcome.out, "0 errors, 1 warning\n");
}

TEST(check_takes_the_bundled_pack_by_name_or_by_path) {
    assert_contains(shell_expect(0, SILT " check base").out, "0 errors");
    assert_contains(
        shell_expect(0, "cd '" SOURCE_DIR "' && " SILT " check materials reactions").out,
        "0 errors");
}

TEST(test_runs_only_the_named_content_and_fails_if_one_test_does) {
    static const char TESTS[] = "tests:\n"
                                "  - name: %s\n"
                                "    scene: {size: [2, 2], steps: [{fill: {material: sand}}]}\n"
                                "    ticks: 1\n"
                                "    expect: {sand: %d}\n";
    write_file("suite/good.yaml", TESTS, "four stay four", 4);
    write_file("suite.yaml", TESTS, "four become five", 5);
    assert_string_equal(shell_expect(0, SILT " test suite/ --pack suite.yaml").out,
                        "ok    four stay four\n1 passed, 0 failed\n");
    Outcome outcome = shell_expect(1, SILT " test ./suite.yaml suite");
    assert_contains(outcome.out, "FAIL  four become five\n");
    assert_contains(outcome.out, "1 passed, 1 failed\n");
    assert_contains(outcome.err, "suite.yaml:");
    write_file("none.yaml", "materials: {goo: {color: \"#102030\"}}");
    assert_contains(shell_expect(0, SILT " test none.yaml").err, "no `tests:`");
}

TEST(explain_gives_the_place_of_a_rule_and_refuses_an_unknown_name) {
    write_file("goo.yaml", "materials: {goo: {color: \"#102030\"}}\n"
                           "reactions:\n  - {a: goo, b: sand, becomes: [empty, keep]}\n");
    assert_contains(shell_expect(0, SILT " explain Sand goo --pack goo.yaml").out, "goo.yaml:3");
    assert_contains(shell_expect(0, SILT " explain goo --pack goo.yaml").out, "goo.yaml:3");
    assert_contains(shell_expect(1, SILT " explain watr").err, "did you mean \"water\"?");
}

TEST(each_list_is_a_table_or_an_array_of_named_objects) {
    static const char *const LISTS[][2] = {
        {"materials", "sand"},           {"reactions", "gloop"},        {"scenes", "avalanche"},
        {"plugins", "motion"},           {"params", "heat.cooling"},    {"commands", "fill"},
        {"fields", "temperature"},       {"probes", "react.count"},     {"probes", "film.volume"},
        {"probes", "volume.mean_speed"}, {"probes", "endless.origin_x"}};
    write_file("gloop.yaml", "materials: {gloop: {color: \"#102030\"}}\n"
                             "reactions: [{id: gloop, a: gloop, b: sand, becomes: [empty, keep]}]");
    for (size_t i = 0; i < sizeof LISTS / sizeof *LISTS; i++) {
        char words[64];
        snprintf(words, sizeof words, "list %s --pack gloop.yaml --json", LISTS[i][0]);
        json_t *rows = json_from(words);
        assert_non_null(row_named(rows, LISTS[i][1]));
        const char *table = shell_expect(0, SILT " list %s --pack gloop.yaml", LISTS[i][0]).out;
        assert_contains(table, LISTS[i][1]);
        size_t lines = 0;
        for (; *table; table++) lines += *table == '\n';
        assert_int_equal(lines, 1 + json_array_size(rows));
        json_decref(rows);
    }
}

TEST(lists_give_values_and_keep_text_as_text) {
    write_file("caf\xE9.yaml",
               "materials:\n  crème: {color: \"#102030\", move: liquid, density: 980,"
               " about: \"A \\\"rich\\\"\\nline\"}");
    json_t *rows = json_from("list materials --json --pack caf\xE9.yaml");
    const json_t *row = row_named(rows, "crème");
    assert_string_equal(text_in(row, "about"), "A \"rich\"\nline");
    assert_string_equal(text_in(row, "color"), "#102030");
    assert_string_equal(text_in(row, "move"), "liquid");
    assert_string_equal(text_in(row, "file"), "caf?.yaml");
    assert_int_equal(json_integer_value(json_object_get(row, "density")), 980);
    json_decref(rows);

    rows = json_from("list params --json --set heat.ambient=5");
    row = row_named(rows, "heat.ambient");
    assert_int_equal(json_integer_value(json_object_get(row, "value")), 5);
    assert_int_equal(json_integer_value(json_object_get(row, "default")), 20);
    json_decref(rows);
}

TEST(the_schema_is_json_that_describes_materials) {
    json_t *schema = json_from("schema");
    assert_contains(text_in(schema, "$schema"), "json-schema.org");
    assert_non_null(json_object_get(json_object_get(schema, "properties"), "materials"));
    json_decref(schema);
}

TEST(a_new_pack_is_clean_and_passes_its_tests_whatever_its_folder_is_called) {
    static const char *const NAMES[][2] = {{"kitchen", "kitchen"}, {"deep/My Pack-2/", "my_pack_2"},
                                           {"base", "my_base"},    {"3d", "my_3d"},
                                           {"砂", "my_pack"},      {"a\"b: $c #d", "a_b_c_d"},
                                           {"null", "null"}};
    remove_tree("made");
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        const char *folder = NAMES[i][0];
        shell_expect(0, SILT " new pack 'made/%s'", folder);
        assert_string_equal(shell_expect(0, SILT " check 'made/%s'", folder).out,
                            "0 errors, 0 warnings\n");
        assert_contains(shell_expect(0, SILT " test 'made/%s'", folder).out, "2 passed");
        shell_expect(0, SILT " run 'made/%s' --ticks 60 --json | grep -q '\"%s_gel\": '", folder,
                     NAMES[i][1]);
    }
}

TEST(new_names_itself_after_the_present_folder_and_replaces_nothing) {
    remove_tree("garden");
    write_file("garden/garden.lua", "mine");
    assert_contains(shell_expect(1, "cd garden && " SILT " new pack .").err,
                    "garden.lua is there already");
    assert_string_equal(shell_expect(0, "ls garden; cat garden/garden.lua").out,
                        "garden.lua\nmine");
}

TEST(a_benchmark_is_a_ratio_to_the_yardstick) {
    write_file("small.yaml",
               "scene: {size: [64, 64], ticks: 20, steps: [{fill: {mix: {sand: 0.5}}}]}");
    json_t *rows = json_from("bench small.yaml --quick --json");
    const json_t *row = row_named(rows, "small.yaml");
    assert_string_equal(text_in(row, "unit"), "Y");
    assert_true(json_number_value(json_object_get(row, "value")) > 0);
    assert_true(json_number_value(json_object_get(row, "yardstick_ms")) > 0);
    json_decref(rows);
    write_file("broken.yaml", "scene: {size: 64}");
    assert_contains(shell_expect(1, SILT " bench broken.yaml --quick").err,
                    "could not be measured");
}

TEST(a_benchmark_is_printed_before_the_next_is_measured) {
    write_file("broken.yaml", "scene: {size: 64}");
    const char *text = shell_expect(1, SILT " bench corner broken.yaml --quick 2>&1").out;
    assert_contains(text, "one busy corner");
    assert_contains(strstr(text, "one busy corner"), "could not be measured");
}

TEST(the_benchmarks_scenes_load) {
    shell_expect(0, "for scene in '" SOURCE_DIR "'/tests/bench/*.yaml; do " SILT
                    " check \"$scene\" || exit; done");
}

TEST(a_new_pack_has_definitions_for_all_that_lua_is_given) {
    remove_tree("typed");
    shell_expect(0, SILT " new pack typed");
    write_file("members.lua", "for name in pairs(silt) do print(name) end");
    write_file("members.yaml", "scripts: [members.lua]");
    shell_expect(0, SILT " check members.yaml 2>members.txt && grep -qx derive members.txt");
    const char *missing = shell_expect(0, "for name in $(cat members.txt); do grep -Eq "
                                          "\"^(function silt.|---@field )$name[ (]\" "
                                          "typed/silt.d.lua || echo $name; done")
                              .out;
    assert_string_equal(missing, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_reports_every_error_with_its_place_and_mend),
        cmocka_unit_test(check_passes_with_warnings_and_runs_nothing),
        cmocka_unit_test(check_takes_the_bundled_pack_by_name_or_by_path),
        cmocka_unit_test(test_runs_only_the_named_content_and_fails_if_one_test_does),
        cmocka_unit_test(explain_gives_the_place_of_a_rule_and_refuses_an_unknown_name),
        cmocka_unit_test(each_list_is_a_table_or_an_array_of_named_objects),
        cmocka_unit_test(lists_give_values_and_keep_text_as_text),
        cmocka_unit_test(the_schema_is_json_that_describes_materials),
        cmocka_unit_test(a_new_pack_has_definitions_for_all_that_lua_is_given),
        cmocka_unit_test(a_new_pack_is_clean_and_passes_its_tests_whatever_its_folder_is_called),
        cmocka_unit_test(new_names_itself_after_the_present_folder_and_replaces_nothing),
        cmocka_unit_test(a_benchmark_is_a_ratio_to_the_yardstick),
        cmocka_unit_test(a_benchmark_is_printed_before_the_next_is_measured),
        cmocka_unit_test(the_benchmarks_scenes_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Each mistake in content gets one error, with its place, cause and likely mend. */
#include "support/content.h"
#include "support/shell.h"

typedef struct Mistake {
    const char *yaml, *message, *mend;
} Mistake;

static void check_each(const Mistake *mistakes) {
    for (; mistakes->yaml; mistakes++) {
        const char *text = refused_packs(mistakes->yaml);
        assert_contains(text, mistakes->message);
        if (mistakes->mend) assert_contains(text, mistakes->mend);
        if (occurrences(text, "error: ") != 1) fail_msg("not one error:\n%s", text);
    }
}

/* Repeats a line, in which %1$d is the count so far, between a head and a tail. To free(). */
static char *repeated(const char *head, const char *line, int count, const char *tail) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    fputs(head, stream);
    for (int i = 0; i < count; i++) fprintf(stream, line, i);
    fputs(tail, stream);
    fclose(stream);
    return text;
}

static void check_repeated(char *text, const char *message) {
    if (message) assert_contains(refused_packs(text), message);
    else load_packs(text);
    free(text);
}

TEST(a_diagnostic_shows_place_source_caret_and_mend) {
    assert_string_equal(refused_packs("materials:\n  crème: {extends: watre}\n"),
                        "1.yaml:2:20: error: unknown material \"watre\"\n"
                        "      crème: {extends: watre}\n"
                        "                       ^\n"
                        "    did you mean \"water\"?\n");
}

TEST(one_load_reports_all_its_errors) {
    const char *text = refused_packs("materials:\n"
                                     "  goo: {densty: 3, move: runny}\n"
                                     "reactions:\n"
                                     "  - {a: goo, b: snad, chance: 2}\n"
                                     "scene: {steps: [fil: {}]}\n",
                                     "materials: {ooze: {color: red}}");
    const char *const places[] = {"1.yaml:2:9:",  "1.yaml:2:26:", "1.yaml:4:17:",
                                  "1.yaml:4:31:", "1.yaml:5:17:", "2.yaml:1:27:"};
    for (int i = 0; i < 6; i++) assert_contains(text, places[i]);
    assert_int_equal(occurrences(text, "error: "), 6);
}

TEST(a_file_that_does_not_parse_causes_no_false_errors_elsewhere) {
    const char *text = refused_packs("materials: {goo: [}", "materials: {x: {extends: goo, q: 1}}");
    assert_contains(text, "unknown key \"q\"");
    assert_lacks(text, "unknown material");
}

TEST(misspelt_keys_and_names_get_suggestions) {
    check_each((const Mistake[]){
        {"materails: {}", "unknown key \"materails\"", "\"materials\"?"},
        {"materials: {x: {extends: steem}}", "unknown material", "\"steam\"?"},
        {"materials: {x: {extends: steem}}", "unknown material", "\"steel\"?"},
        {"materials: {x: {color: red}}", "\"color\" takes a colour", NULL},
        {"materials: {x: {burn: true}}", "burn takes a map", "its keys are ignites"},
        {"materials: {x: {densty: 3}}", "unknown key \"densty\"", "\"density\"?"},
        {"materials: {x: {ignites: 3}}", "unknown key \"ignites\"", "under \"burn\""},
        {"materials: {x: {type: liquid}}", "unknown key \"type\"", "`move: liquid`?"},
        {"materials: {x: {flammable: true}}", "unknown key \"flammable\"", "\"burn\"?"},
        {"materials: {x: {density:3}}", "unknown key", "space after its colon"},
        {"materials: {x: {about: Hot, wet}}", "unknown key \"wet\"", "needs quotes"},
        {"materials: {x: {move: liqiud}}", "not \"liqiud\"", "\"liquid\"?"},
        {"materials: {x: {above: {temperature: 1, become: sand}}}", "\"become\"", "\"becomes\"?"},
        {"materials: {x: {carries: {zesst: 1}}}\nelements: {zest: {}}", "unknown element", "zest"},
        {"reactions: [{a: sand, b: {tag: wett}}]", "unknown tag \"wett\"", "\"wet\"?"},
        {"reactions: [{a: sand, b: oil, when: {abov: 1}}]", "\"abov\"", "\"above\"?"},
        {"reactions: [{a: sand, b: oil, above: 1}]", "\"above\"", "under \"when\""},
        {"reactions: [{a: sand, b: 'bass:oil'}]", "unknown material", "\"base:oil\"?"},
        {"scene: {systems: [motoin]}", "unknown plugin", "\"motion\"?"},
        {"scene: {params: {heat.coolng: 0}}", "unknown parameter", "\"heat.cooling\"?"},
        {"scene: {steps: [claer]}", "unknown command \"claer\"", "\"clear\"?"},
        {"scene: {steps: [set: {field: temprature, value: 1}]}", "unknown field", "temperature"},
        {"patch: {watre: {}}", "unknown material or reaction", "\"water\"?"},
        {"tests: [{name: t, scene: {}, expect: {react.cont: 1}}]", "unknown probe", "react.count"},
        {0}});
}

TEST(an_unknown_hook_is_traced_to_its_cause) {
    write_file("silent.lua", "local hooks = {}\nfunction hooks.grow() end\n");
    write_file("sound.lua", "return {swell = function() end}\n");
    check_each((const Mistake[]){
        {"materials: {x: {hooks: {tick: grow}}}", "unknown hook", "add `scripts: [FILE.lua]`"},
        {"scripts: [silent.lua, sound.lua]\nmaterials: {x: {hooks: {tick: grow}}}", "unknown hook",
         "no hooks were returned by silent.lua;"},
        {"scripts: [silent.lua, sound.lua]\nmaterials: {x: {hooks: {tick: swel}}}", "unknown hook",
         "\"swell\"?"},
        {0}});
    assert_lacks(refused_packs("scripts: [sound.lua]\nmaterials: {x: {hooks: {tick: wilt}}}"),
                 "script");
    load_packs("scripts: [silent.lua]");
}

TEST(values_of_the_wrong_kind_or_size_are_refused) {
    check_each((const Mistake[]){
        {"reactions: [{a: sand, b: oil, chance: 1.5}]", "from 0 to 1, not 1.5", "%"},
        {"reactions: [{a: sand, b: oil, chance: -1/3}]", "from 0 to 1", NULL},
        {"reactions: [{a: sand, b: oil, chance: 1/0}]", "takes a chance", NULL},
        {"reactions: [{a: sand, b: oil, chance: 0,5}]", "\"0,5\" has a comma", "0.5"},
        {"materials:\n  x:\n    density: 1,200", "\"1,200\" has a comma", NULL},
        {"materials: {x: {density: nan}}", "takes a number", NULL},
        {"materials: {x: {density: .inf}}", "takes a number", NULL},
        {"materials: {x: {density: 1e999}}", "takes a number", NULL},
        {"materials: {x: {density: 5 kg}}", "takes a number, not \"5 kg\"", NULL},
        {"materials: {x: {density: [1]}}", "not a list", NULL},
        {"materials: {x: {conductivity: 2}}", "from 0 to 1, not 2", NULL},
        {"materials: {x: {color: '#12345'}}", "takes a colour", NULL},
        {"materials: {x: {lifetime: {ticks: [9, 3]}}}", "runs backward", NULL},
        {"materials: {x: {lifetime: {ticks: 2.5}}}", "whole number", NULL},
        {"materials: {x: {tags: 'hot, wet'}}", "comma", "[hot, wet]"},
        {"materials: [x]", "takes a map", NULL},
        {"materials: {keep: {}}", "cannot be named \"keep\"", NULL},
        {"materials: {empty: {}}", "defined already", "patch"},
        {"materials: {'a:b': {}}", "cannot hold", NULL},
        {"reactions: [{a: sand}]", "needs the key \"b\"", NULL},
        {"reactions: [{a: sand, b: oil, becomes: ash}]", "takes a list", "[stone, keep]"},
        {"reactions: [{a: sand, b: oil, becomes: [ash]}]", "2 items, not 1", NULL},
        {"reactions: [{a: sand, b: oil, becomes: [keep, {ash: 0}]}]", "weight above 0", NULL},
        {"reactions: [{a: sand, b: oil, becomes: [$a_goo, keep]}]", "no reactant", "sand_goo"},
        {"scene: {steps: [{at: 1}]}", "needs a command", NULL},
        {"scene: {steps: [{clear: {}, fill: {material: sand}}]}", "one command", NULL},
        {"scene: {steps: [{until: 5, clear: {}}]}", "\"until\" ends", "every"},
        {"scene: {steps: [{at: 5, every: 1, until: 5, clear: {}}]}", "never runs", NULL},
        {"scene: {steps: [{every: 0, clear: {}}]}", "\"every\" must be", NULL},
        {"scene: {size: [8, 8, 8]}", "third size", "view: volume"},
        {"scene: {seed: 18446744073709551616}", "below 2^64", NULL},
        {"tests: [{name: t, scene: {}, expect: {sand: {min: 2, max: 1}}}]", "nothing can", NULL},
        {0}});
}

TEST(the_traps_of_yaml_are_named) {
    check_each((const Mistake[]){
        {"materials:\n  x:\n    color: #ff8800\n", "1.yaml:3:11: error: without quotes",
         "in quotes"},
        {"materials:\n  x: {color: #ff8800}\n", "1.yaml:2:14: error: without quotes", NULL},
        {"materials:\n  x:\n    color: [\"#fff\", #f80]\n", "1.yaml:3:21: error: without", NULL},
        {"materials:\n  x:\n    color:\n      - #ff8800\n", "without quotes", NULL},
        {"materials:\n\tx: {}\n", "1.yaml:2:1: error: YAML does not allow a tab", "spaces"},
        {"materials:\n  x:\n    about: y\n\tmove: gas\n", "allow a tab", NULL},
        {"materials:\n  x:\n    density: 1\n    density: 2", "4:5: error: duplicate key", "line 3"},
        {"materials: {x: {color: '#fff', Colour: '#000'}}", "duplicate key \"color\"", NULL},
        {"materials: {sea salt: {}, Sea-Salt: {}}", "duplicate material", NULL},
        {"materials: {x: {}}\n---\nmaterials: {x: {}}", "duplicate material", "1.yaml:1"},
        {"scene: {}\n---\nscene: {}", "duplicate key \"scene\"", "scenes"},
        {"```yaml\nmaterials: {}\n```", "Markdown fence", NULL},
        {"materials:\n  x:\n    density:\u00A01\n    move: gas", "3:13: error: this is a no-break",
         NULL},
        {"materials: &all {x: *all}", "makes a cycle", NULL},
        {"materials: {x: *nowhere}", "no anchor", NULL},
        {"materials: {x: {<<: 3}}", "merges only a map", NULL},
        {"materials: {x: &bad {densty: 1}, y: *bad}", "unknown key", NULL},
        {"materials: {x: {about: \"open}}\n", "1.yaml:1:24:", "closing quote"},
        {"materials: {x: {about: \"a\\0b\"}}", "zero character", NULL},
        {"materials: {[x]: {}}", "key must be text", NULL},
        {"materials: \x01", "not text", NULL},
        {0}});
}

#define X "materials:\n  x:\n"

TEST(a_syntax_error_is_put_down_to_its_real_cause) {
    check_each((const Mistake[]){
        {X "    about: \"open\n    color: \"#fff\"\n", "3:12: error: this text runs on", "closing"},
        {X "    about: 'it's hot'\n", "3:16: error: the value has ended", "double quotes"},
        {X "    about: [draft] glass\n", "the value has ended", NULL},
        {X "    about: *very* hot\n", "1.yaml:3:", "starts with * or &"},
        {X "    about: > 100 degrees\n", "1.yaml:3:", "starts with > or |"},
        {X "    about: \"C:\\Users\"\n", "1.yaml:3:", "backslash"},
        {X "    density:1\n    move: gas\n", "3:12: error: a key is followed by a colon", NULL},
        {X "    move: gas\n    density = 1\n\n\n    about: y\n", "4:13: error: a key is", NULL},
        {X "    burn: {ignites: 1}}\n", "3:23: error: this bracket closes nothing", NULL},
        {X "    about: \"y\",\n    move: gas\n", "3:15: error: a comma belongs", NULL},
        {X "    move: gas\n<<<<<<< HEAD\n    about: y\n", "4:1: error: this line marks a merge",
         NULL},
        /* A tab, a no-break space or a colour nearby is not to blame. */
        {"materials: {\n\tx: {about: y]\n}", "1.yaml:2:", "closing } is missing"},
        {X "    about: 5\u00A0kg\n   move: gas\n", "1.yaml:4:", "indented like"},
        {X "    about: #123 is done\n    tags: [a, b\n    move: gas\n", "line 4", "closing ]"},
        {0}});
}

TEST(tabs_on_blank_lines_and_before_comments_are_allowed) {
    SiltWorld *world =
        load_packs("materials:\n  a: {density: 7}\n\t\n  b:\n    move: gas\r\n  \t \r\n"
                   "\t# light\n    density: 2\n\t");
    assert_true(key_of(world, "a", "density")->number == 7);
    assert_true(key_of(world, "b", "density")->number == 2);
}

/* Opens YAML with a word in the place of each @. */
static SiltWorld *open_with(const char *pattern, const char *word) {
    char text[2048], *end = text;
    for (; *pattern; pattern++)
        end += *pattern == '@' ? sprintf(end, "%s", word) : sprintf(end, "%c", *pattern);
    return open_yaml("%s", text);
}

TEST(an_empty_optional_value_means_none) {
    static const char *const NONES[] = {"", "~", "null", "# later"};
    for (size_t i = 0; i < sizeof NONES / sizeof *NONES; i++) {
        SiltWorld *world = open_with(
            "pack:\n  id: p\n  about: @\n  version: @\n  requires: @\n  renamed: @\n"
            "scripts: @\nremove: @\nelements:\n  zest:\n    about: @\n"
            "materials:\n  x:\n    extends: @\n    about: @\n    tags: @\n    color: @\n"
            "  y:\n    extends: water\n    above: @\n"
            "reactions:\n  - a: x\n    b: y\n    id: @\n    chance: @\n    becomes: [y, y]\n"
            "  - a: x\n    b: sand\n    id: @\n    becomes: [y, y]\n"
            "scene:\n  about: @\n  size: @\n  seed: @\n  start: @\n"
            "  params:\n    heat: @\n    tick_rate: @\n"
            "  steps:\n    - at: @\n      fill:\n        material: x\n        mix: @\n",
            NONES[i]);
        assert_int_equal(count_of(world, "x"), 320 * 180);
        assert_false(key_of(world, "x", "color")->given || key_of(world, "y", "above")->given);
        assert_true(reacts(world, "x", "y"));
        assert_lacks(explained(world, "x", NULL), "null");
        silt_close(world);
    }
    check_each((const Mistake[]){{"reactions: [{a: sand, b: }]", "\"b\" is empty", NULL},
                                 {"reactions: [{a: sand, b: {tag: }}]", "is empty", NULL},
                                 {"scene: {systems: }", "is empty", "[] for none"},
                                 {"scene: {params: {heta: }}", "unknown parameter", NULL},
                                 {X "    about: #1 hit\n", "is empty", "# starts a comment"},
                                 {0}});
}

TEST(cycles_are_shown) {
    check_each((const Mistake[]){
        {"materials: {x: {extends: y}, y: {extends: z}, z: {extends: x}}", "z -> x -> y -> z",
         NULL},
        {"materials: {x: {extends: x}}", "cycle: x -> x", NULL},
        {"pack: {id: p, requires: [p]}", "`requires` makes a cycle", NULL},
        {"pack: {id: p, renamed: {x: x}}", "`renamed` makes a cycle", NULL},
        {"materials: {x: {}, y: {}}\nremove: {x: y, y: x}", "`remove` makes a cycle", NULL},
        {0}});
}

TEST(a_world_past_the_limits_is_refused) {
    check_each((const Mistake[]){{"scene: {size: [16385, 1]}", "limit of 16384", NULL},
                                 {"scene: {size: [0, 1]}", "from 1 cell", NULL},
                                 {"scene: {size: [8192, 8193]}", "limit of 67108864", NULL},
                                 {0}});
    load_packs("scene: {size: [16384, 4096]}");
}

TEST(there_may_be_4096_materials_and_no_more) {
    int room = SILT_MAX_MATERIALS - (int)silt_state(load_packs(""))->material_count;
    check_repeated(repeated("materials:\n", "  m%d: {}\n", room, ""), NULL);
    check_repeated(repeated("materials:\n", "  m%d: {}\n", room + 1, ""), "limit of 4096");
}

TEST(one_material_may_have_255_sets_of_rules_and_no_more) {
    /* The base pack's acid and some toys, which react with nearly anything, would be partners too.
     */
    const char *head =
        "remove: {acid: water, virus: water, healing_virus: water, black_hole: water, "
        "antimatter: water}\nmaterials: {hub: {move: bounce}}\n";
    const char *line = "---\nmaterials: {m%1$d: {move: bounce}}\n"
                       "reactions: [{a: hub, b: m%1$d, becomes: [keep, empty]}]\n";
    check_repeated(repeated(head, line, 255, ""), NULL);
    check_repeated(repeated(head, line, 256, ""), "\"hub\" is over the limit of 255");
}

TEST(a_file_past_the_limits_is_refused) {
    check_repeated(repeated("", "[", 100000, ""), "limit of 32 levels");
    check_repeated(repeated("", "%%TAG !t%d! x\n", 100000, "---\n"), "%TAG lines");
    check_repeated(repeated("", "# 16 bytes long\n", (1 << 20) + 1, ""), "limit of 16 MiB");
    check_repeated(repeated("- &x [x, x]\n", "- &y [*x, *x, *x]\n- &x [*y, *y, *y]\n", 12, ""),
                   "aliases written out");
    check_repeated(repeated("- &x []\n", "- &y [*x]\n- &x [*y]\n", 16, ""), "limit of 32 levels");
}

TEST(a_flood_of_errors_is_cut_short) {
    check_repeated(repeated("", "x: 1\n", 50000, ""), "1.yaml:2:1: error: duplicate key");
    write_file("flood.yaml", "materials:\n");
    shell_expect(0, "seq -f '  m%%g: {extends: nothing}' 3000 >> flood.yaml");
    assert_contains(shell_expect(1, SILT " check flood.yaml").out, "1001 errors");
}

TEST(missing_things_are_named_and_end_with_status_1) {
    assert_contains(shell_expect(1, SILT " run nowhere.yaml").err,
                    "nowhere.yaml: error: cannot read it: No such file");
    assert_contains(shell_expect(1, SILT " run volcanoe").err, "did you mean \"volcano\"?");
    write_file("bare/notes.txt", "nothing");
    assert_contains(shell_expect(1, SILT " check bare").err, "no .yaml or .yml file");
    write_file("sceneless.yaml", "materials: {x: {}}");
    assert_contains(shell_expect(1, SILT " run sceneless.yaml").err, "no scene here");
    assert_contains(shell_expect(1, SILT " run /dev/zero").err, "limit of 16 MiB");
}

TEST(a_bad_command_is_quoted_and_changes_nothing) {
    SiltWorld *world = open_yaml("scene: {size: [4, 4]}");
    uint64_t hash = silt_hash(world);
    assert_false(silt_command(world, "fill: {material: snad}"));
    assert_contains(reported(), "    fill: {material: snad}\n");
    assert_false(silt_command(world, "fill: {material: sand, material: water}"));
    assert_false(silt_command(world, ""));
    assert_int_equal(silt_hash(world), hash);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_diagnostic_shows_place_source_caret_and_mend),
        cmocka_unit_test(one_load_reports_all_its_errors),
        cmocka_unit_test(a_file_that_does_not_parse_causes_no_false_errors_elsewhere),
        cmocka_unit_test(misspelt_keys_and_names_get_suggestions),
        cmocka_unit_test(an_unknown_hook_is_traced_to_its_cause),
        cmocka_unit_test(values_of_the_wrong_kind_or_size_are_refused),
        cmocka_unit_test(the_traps_of_yaml_are_named),
        cmocka_unit_test(a_syntax_error_is_put_down_to_its_real_cause),
        cmocka_unit_test(tabs_on_blank_lines_and_before_comments_are_allowed),
        cmocka_unit_test(an_empty_optional_value_means_none),
        cmocka_unit_test(cycles_are_shown),
        cmocka_unit_test(a_world_past_the_limits_is_refused),
        cmocka_unit_test(there_may_be_4096_materials_and_no_more),
        cmocka_unit_test(one_material_may_have_255_sets_of_rules_and_no_more),
        cmocka_unit_test(a_file_past_the_limits_is_refused),
        cmocka_unit_test(a_flood_of_errors_is_cut_short),
        cmocka_unit_test(missing_things_are_named_and_end_with_status_1),
        cmocka_unit_test(a_bad_command_is_quoted_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, close_packs);
}

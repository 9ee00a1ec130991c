/* Content from a stranger: what it may read, what it may print, and how long it may take. */
#include "support/content.h"
#include "support/keeping.h"

#include <sys/stat.h>

#define SECRET "the first line of a secret"
#define RUN SILT " run --threads 1 "
#define SCENE "scene:\n  size: [4, 4]\n  steps:\n"
#define OUTSIDE "outside this content's folder"

static int lay_out(void **unused) {
    remove_tree("gift");
    remove_tree("gifted");
    write_file("gifted/secret.txt", SECRET "\n");
    write_file("gift/note.txt", SECRET "\n");
    write_file("gifted/plain.yaml", "scene: {size: [4, 4]}\n");
    shell_expect(0, RUN "gifted/plain.yaml --ticks 0 --png gifted/photo.png --save gifted/own.silt"
                        " && cd gift && mkdir .hidden sub && ln -s ../gifted/photo.png link.png &&"
                        " for to in .hidden/a.png .a.png sub/a.png; do"
                        " cp ../gifted/photo.png $to; done");
    return mkfifo("gift/pipe", 0600);
}

static void assert_refused(const char *arguments, const char *words) {
    const char *said = shell_expect(1, "timeout 60 " SILT " %s", arguments).err;
    assert_contains(said, words);
    assert_lacks(said, SECRET);
}

static void name_late(const char *file) {
    write_file("gift/gift.yaml", SCENE "    - {at: 999999999, picture: {file: %s}}\n", file);
}

/* ---- Reading ---- */

TEST(a_step_that_never_comes_due_is_checked_at_load) {
    static const char *const cases[][2] = {{"../gifted/photo.png", OUTSIDE},
                                           {"sub/../../gifted/photo.png", OUTSIDE},
                                           {"link.png", OUTSIDE},
                                           {".a.png", "hidden"},
                                           {".hidden/a.png", "hidden"},
                                           {"pipe", "not a regular file"},
                                           {"sub", "directory"},
                                           {"note.txt", "another kind of file"},
                                           {"missing.png", "No such file"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        name_late(cases[i][0]);
        assert_null(try_open((SiltWorldDesc){.scene.path = "gift/gift.yaml"}));
        assert_contains(reported(), cases[i][0]);
        assert_contains(reported(), cases[i][1]);
    }
    assert_contains(refusal("%s", SCENE "    - {at: 9, load: {field: shade, file: gift/note.txt}}"),
                    "as a .npy array");
    name_late("sub/a.png");
    silt_close(open_path("gift/gift.yaml"));
}

TEST(the_user_may_widen_the_reach_and_has_no_bounds) {
    name_late("../gifted/photo.png");
    assert_refused("check gift/gift.yaml --allow-read gift/sub", "--allow-read");
    shell_expect(0, SILT " check gift/gift.yaml --allow-read gift/sub --allow-read gifted");
    SiltWorld *world = open_path("gifted/plain.yaml");
    assert_true(silt_command(world, "picture: {file: gift/.a.png}"));
    assert_false(silt_tool_command(world, "picture: {file: gift/sub/a.png}"));
    assert_true(silt_tool_command(world, "fill: {material: sand}"));
    silt_close(world);
}

TEST(scripts_links_in_packs_and_starts_are_confined) {
    write_file("gift/gift.yaml", "scripts: ../gifted/secret.txt\n");
    assert_refused("check gift/gift.yaml", OUTSIDE);
    write_file("gift/gift.yaml", "scene: {size: [4, 4], start: ../gifted/own.silt}\n");
    assert_refused("run gift/gift.yaml", OUTSIDE);
    write_file("gift/packs/a.yaml", "pack: a\n");
    write_file("gift/packs/b.yaml", "pack: b\n");
    shell_expect(0, "ln -s ../../gifted/secret.txt gift/packs/c.yaml");
    assert_refused("check gift/packs", OUTSIDE);
}

TEST(a_script_reads_in_its_folder_and_from_a_save_nowhere) {
    write_file("gift/gift.yaml", "scripts: gift.lua\nscene: {size: [4, 4]}\n");
    write_file("gift/gift.lua", "silt.define_command('get', {arguments = {it = {type = 'text'}},\n"
                                "run = function(a) silt.command('picture', {file = a.it}) end})");
    SiltWorld *world = open_path("gift/gift.yaml");
    assert_true(silt_command(world, "get: {it: sub/a.png}"));
    assert_false(silt_command(world, "get: {it: ../gifted/photo.png}"));
    assert_contains(reported(), OUTSIDE);
    must_save(world, "gift.silt");
    silt_close(world);
    world = open_path("gift.silt");
    silt_command(world, "get: {it: gifted/photo.png}");
    assert_contains(reported(), "only the files that it carries");
    silt_close(world);
}

/* Version 1 made it of two late steps: one named a text file, and one ./photo.png, then missing. */
TEST(an_old_save_opens_and_passes_on_no_foreign_file) {
    shell_expect(0, "cp gifted/photo.png photo.png");
    const char *said =
        shell_expect(0,
                     RUN "'" SOURCE_DIR "/tests/fixtures/prying.silt' --ticks 9 --save back.silt")
            .err;
    assert_int_equal(occurrences(said, "step is left out"), 2);
    assert_string_equal(shell_expect(0, RUN "back.silt --ticks 0").err, "");
}

TEST(a_pipe_is_read_only_if_something_writes_to_it) {
    assert_refused("run gift/pipe", "nothing is writing");
    shell_expect(0, "cat gifted/plain.yaml | " RUN "/dev/stdin --ticks 0");
}

/* ---- Printing ---- */

static void append(void *shown, const char *text, size_t size) {
    strncat(shown, text, size);
}

TEST(control_codes_are_shown_and_letters_are_left) {
    static const char text[] = "\x1B[1m\r\x7F\xC2\x9B\x9B\t\xC3\x9B\xE2\x80\x9C\n\xE2\x80";
    char shown[128] = "";
    silt_show(text, strlen(text), &(SiltWriter){append, shown});
    assert_string_equal(
        shown, "\\u001B[1m\\u000D\\u007F\\u009B\\u009B\t\xC3\x9B\xE2\x80\x9C\n\\u00E2\\u0080");
}

TEST(no_command_passes_on_a_control_code) {
    static const char *const commands[] = {"explain loud",
                                           "list materials",
                                           "list materials --json",
                                           "list commands",
                                           "list scenes",
                                           "schema",
                                           "reference",
                                           "test gift/loud",
                                           "check",
                                           "run din",
                                           "run din --json",
                                           "run din --csv -",
                                           "run din --dump nothing=x.npy"};
    write_file("gift/loud/\x1B[1m.yaml",
               "scripts: loud.lua\n"
               "materials: {loud: {about: \"\\e[31m\\x9B\\x7F\"}, \"a\\x9B\\x7F\": {}}\n"
               "scenes: {din: {about: \"\\e\\x9B\", size: [1, 1], ticks: 1,\n"
               "               steps: [fill: {material: \"a\\x9B\\x7F\"}]}}\n"
               "tests: [{name: \"\\e\\x9B\", scene: din, ticks: 0, expect: {loud: 1}}]\n");
    write_file("gift/loud/loud.lua",
               "print('\\27[2J\\155')\n"
               "silt.define_command('\\27c', {help = '\\27\\127', run = function() end,\n"
               "arguments = {['\\27a'] = {type = 'choice', choices = {'\\27b'}}}})");
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        const char *said = shell(SILT " %s --pack gift/loud 2>&1", commands[i]).out;
        assert_contains(said, "\\u001B[2J\\u009B");
        assert_lacks(said, "error: the script");
        assert_null(strpbrk(said, "\x1B\x7F"));
        assert_lacks(said, "\xC2\x9B");
    }
}

/* ---- Working ---- */

static void write_fills(int count, const char *timing) {
    write_file("long.yaml", "scene:\n  size: [4096, 4096]\n  steps:\n");
    shell_expect(0,
                 "for i in $(seq %d); do echo \"    - {%s, fill: {material: sand}}\"; done"
                 " >>long.yaml",
                 count, timing);
}

/* 2^30 cells are 64 such worlds, and each step costs a little besides. */
TEST(too_many_steps_in_one_tick_are_refused_before_any_runs) {
    write_fills(64, "at: 7");
    assert_refused("run long.yaml", "the steps at tick 7 are past the limit of 2^30 cells");
    write_fills(64, "at: $i, every: 1");
    assert_refused("run long.yaml", "the steps at tick 64 are past");
    write_fills(63, "at: 7");
    silt_close(open_path("long.yaml"));
    write_fills(200, "at: $i");
    silt_close(open_path("long.yaml"));
}

/* 2^24 cells, 60 frames and 2 substeps fit in 2^31; 3 substeps do not. */
TEST(size_rate_and_substeps_have_one_limit_together) {
#define LARGE "scene: {size: [4096, 4096], params: {tick_rate: 1, substeps: %d}}"
    assert_contains(refusal(LARGE, 3), "past the limit of 2^31 updates");
    SiltWorld *world = open_yaml(LARGE, 2);
    assert_false(silt_command(world, "param: {name: substeps, value: 3}"));
    assert_near(silt_find_param(world, "substeps")->value, 2, 0);
    silt_close(world);
}

/* Each call is charged about 60 million instructions, which is within its own budget. */
TEST(lua_has_one_limit_for_a_whole_tick) {
    write_file("spin.lua", "silt.define_command('spin', {run = function()\n"
                           "local text = ('x'):rep(1000000) for _ = 1, 60000 do end end})");
    silt_close(open_yaml("scripts: spin.lua\n" SCENE "    [spin, spin]"));
    assert_contains(refusal("scripts: spin.lua\n" SCENE
                            "    [spin, spin, spin, spin, spin, spin, spin, spin, spin]"),
                    "400 million instructions");
    assert_int_equal(occurrences(reported(), "error:"), 1);
}

static bool third_time(void *asked) {
    return ++*(int *)asked > 2;
}

TEST(a_program_can_stop_a_load) {
    int asked = 0;
    assert_null(try_open((SiltWorldDesc){.scene = yaml_source(SCENE "    [clear, clear, clear]"),
                                         .stopper = {third_time, &asked}}));
    assert_contains(reported(), "stopped on request");
}

TEST(a_signal_cuts_a_long_tick_short_and_the_save_is_written) {
    write_file("slow.lua", "silt.define_command('say', {run = function() print('begun') end})");
    write_file("slow.yaml", "scripts: slow.lua\nscene:\n  size: [1024, 1024]\n"
                            "  params: {tick_rate: 1}\n  steps: [{at: 1, say: {}},\n"
                            "    &f {at: 1, every: 1, fill: {material: sand}}, *f, *f, *f, *f, *f, "
                            "*f, *f, *f, *f, *f, *f]\n");
    Outcome outcome = shell("rm -f slow.silt log; " RUN "slow.yaml --save slow.silt 2>log &"
                            " until grep -qs begun log; do sleep 0.05; done;"
                            " kill $!; wait $!; echo status $?; cat log");
    assert_contains(outcome.out, "status 143");
    assert_contains(outcome.out, "stopped on request");
    silt_close(open_path("slow.silt"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_that_never_comes_due_is_checked_at_load),
        cmocka_unit_test(the_user_may_widen_the_reach_and_has_no_bounds),
        cmocka_unit_test(scripts_links_in_packs_and_starts_are_confined),
        cmocka_unit_test(a_script_reads_in_its_folder_and_from_a_save_nowhere),
        cmocka_unit_test(an_old_save_opens_and_passes_on_no_foreign_file),
        cmocka_unit_test(a_pipe_is_read_only_if_something_writes_to_it),
        cmocka_unit_test(control_codes_are_shown_and_letters_are_left),
        cmocka_unit_test(no_command_passes_on_a_control_code),
        cmocka_unit_test(too_many_steps_in_one_tick_are_refused_before_any_runs),
        cmocka_unit_test(size_rate_and_substeps_have_one_limit_together),
        cmocka_unit_test(lua_has_one_limit_for_a_whole_tick),
        cmocka_unit_test(a_program_can_stop_a_load),
        cmocka_unit_test(a_signal_cuts_a_long_tick_short_and_the_save_is_written),
    };
    return cmocka_run_group_tests(tests, lay_out, NULL);
}

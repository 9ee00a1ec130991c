/* `silt run`, and `silt play` with no display: the report, the flags and the exit status. */
#include <jansson.h>

#include "support/shell.h"

/* Twenty cells of sand above a floor of forty. */
static const char SCENE[] = "scene:\n"
                            "  size: [40, 30]\n"
                            "  seed: 3\n"
                            "  ticks: 50\n"
                            "  steps:\n"
                            "    - fill: {material: wall, rect: [0, 29, 40, 1]}\n"
                            "    - fill: {material: sand, rect: [10, 0, 5, 4]}\n";

static int write_scene(void **unused) {
    write_file("scene.yaml", "%s", SCENE);
    return 0;
}

/* The report lasts until the next. */
static const json_t *report_of(const char *words) {
    static json_t *report;
    json_decref(report);
    report = NULL;
    report = json_loads(shell_expect(0, SILT " run %s --json", words).out, 0, NULL);
    assert_non_null(report);
    return report;
}

static double number_in(const json_t *object, const char *name) {
    assert_true(json_is_number(json_object_get(object, name)));
    return json_number_value(json_object_get(object, name));
}

static uint64_t hash_of(const char *words) {
    const char *text = json_string_value(json_object_get(report_of(words), "hash"));
    assert_int_equal(strlen(text), 16);
    return strtoull(text, NULL, 16);
}

static void assert_member(const json_t *object, const char *name, const char *expected) {
    char *text = json_dumps(json_object_get(object, name), JSON_ENCODE_ANY | JSON_SORT_KEYS);
    assert_string_equal(text, expected);
    free(text);
}

TEST(the_report_has_every_member) {
    const json_t *report = report_of("scene.yaml --threads 2 --simd scalar");
    assert_int_equal(json_object_size(report), 12);
    assert_member(report, "tick", "50");
    assert_member(report, "size", "[40, 30]");
    assert_member(report, "seed", "3");
    assert_member(report, "counts", "{\"empty\": 1140, \"sand\": 20, \"wall\": 40}");
    assert_member(report, "threads", "2");
    assert_member(report, "simd", "\"scalar\"");
    assert_member(report, "device", "\"cpu\"");
    assert_string_equal(json_string_value(json_array_get(json_object_get(report, "materials"), 0)),
                        "empty");
    assert_near(number_in(json_object_get(report, "probes"), "heat.mean_temperature"), 20, 1e-3);
    assert_true(number_in(report, "seconds") > 0);
    assert_between(number_in(report, "awake_tiles"), 0, 2);
}

TEST(the_hash_is_that_of_the_same_world_in_the_library) {
    SiltWorld *world = open_yaml("%s", SCENE);
    run_ticks(world, 50);
    assert_int_equal(hash_of("scene.yaml"), silt_hash(world));
    assert_int_equal(hash_of("scene.yaml --threads 3 --simd SCALAR --no-sleep"), silt_hash(world));
    assert_int_equal(hash_of("scene.yaml --png a.png --gif a.gif --csv a.csv"), silt_hash(world));
    silt_close(world);
}

TEST(flags_replace_what_the_scene_says) {
    const json_t *report = report_of("--ticks=0 --size 50X32 scene.yaml --seed 9007199254740993 "
                                     "--set heat.ambient=35");
    assert_member(report, "tick", "0");
    assert_member(report, "size", "[50, 32]");
    assert_member(report, "seed", "9007199254740993");
    assert_contains(shell_expect(0, SILT " run scene.yaml --seed 18446744073709551615 --json").out,
                    "\"seed\": 18446744073709551615,");
    assert_near(number_in(json_object_get(report, "probes"), "heat.mean_temperature"), 35, 1e-3);
}

TEST(a_scene_with_no_ticks_runs_six_hundred) {
    write_file("plain.yaml", "scene: {size: [4, 4]}");
    assert_member(report_of("plain.yaml"), "tick", "600");
}

TEST(packs_are_added_and_the_scene_is_kept) {
    write_file("one.yaml", "materials: {first: {color: \"#101010\"}}\nscene: {size: [3, 3]}");
    write_file("two/two.yml", "materials: {second: {color: \"#202020\"}}");
    const char *out = shell_expect(0, SILT " run scene.yaml --pack one.yaml --pack two --json").out;
    assert_contains(out, "\"first\"");
    assert_contains(out, "\"second\"");
    assert_contains(out, "[40, 30]");
}

TEST(a_save_carries_on_from_its_tick) {
    shell_expect(0, SILT " run scene.yaml --ticks 7 --save half.silt");
    assert_int_equal(hash_of("half.silt --ticks 9 --save half.silt"),
                     hash_of("scene.yaml --ticks 16"));
    assert_member(report_of("half.silt --ticks 0"), "tick", "16");
}

TEST(without_json_the_world_is_told_in_words) {
    Outcome outcome = shell_expect(0, SILT " run scene.yaml");
    assert_contains(outcome.out, "sand");
    assert_contains(outcome.out, "Ran 50 ticks");
    assert_string_equal(outcome.err, "");
}

TEST(it_finds_its_content_from_any_folder_and_through_a_link) {
    shell_expect(0, "ln -sf " SILT
                    " linked && here=$PWD && cd / && \"$here/linked\" run table --ticks 1");
}

TEST(bad_content_and_limits_give_status_one_and_no_report) {
    static const char *const CASES[][2] = {
        {"absent.yaml", "absent.yaml"},
        {"avalanch", "avalanche"},
        {"scene.yaml --size 16385x1", "16,384"},
        {"scene.yaml --size 99999999999999999999x1", "16,384"},
        {"scene.yaml --size 16384x16384", "limit"},
        {"scene.yaml --pack absent", "absent"},
        {"scene.yaml --plugin scene.yaml", "scene.yaml"},
        {"scene.yaml --set heat.coolng=0", "heat.cooling"},
        {"scene.yaml --dump temprature=t.npy", "did you mean \"temperature\"?"},
        {"scene.yaml --size 2000x30 --scale 64 --png big.png", "65,535"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Outcome outcome = shell_expect(1, SILT " run %s --json", CASES[i][0]);
        assert_contains(outcome.err, CASES[i][1]);
        assert_string_equal(outcome.out, "");
    }
}

TEST(a_failed_hook_gives_status_one_after_the_whole_run) {
    write_file("bad.lua", "return {trip = function() error('tripped') end}");
    write_file("bad.yaml", "scripts: [bad.lua]\n"
                           "materials: {snag: {color: \"#101010\", hooks: {tick: {call: trip}}}}\n"
                           "scene: {size: [2, 2], steps: [{fill: {material: snag}}]}");
    Outcome outcome = shell_expect(1, SILT " run bad.yaml --ticks 5 --json");
    assert_contains(outcome.err, "tripped");
    assert_contains(outcome.out, "\"tick\": 5");
}

/* The progress line is the sign that ticks have begun, so the signal cannot come too soon. */
TEST(a_terminal_shows_progress_and_an_interrupt_still_writes_the_files) {
    remove_tree("stopped");
    write_file("stopped/screen", "%s", "");
    shell("cd stopped; (until grep -q 'tick [0-9]* of' screen; do sleep 0.02; done; printf "
          "'\\003') | "
          "TERM=xterm timeout 60 script -qefc \"exec " SILT
          " run ../scene.yaml --ticks 4000000000 --save end.silt --png end.png --json >report\" "
          "screen");
    char *screen = read_file("stopped/screen", NULL);
    assert_contains(screen, " of 4000000000, ");
    assert_contains(screen, "stopped after");
    free(screen);
    json_t *report = json_load_file("stopped/report", 0, NULL);
    assert_non_null(report);
    assert_true(file_exists("stopped/end.png"));
    assert_true(json_equal(json_object_get(report, "hash"),
                           json_object_get(report_of("stopped/end.silt --ticks 0"), "hash")));
    json_decref(report);
}

TEST(with_no_display_play_says_where_its_picture_is_and_replaces_none) {
    static const char PLAY[] = "cd dark && env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER "
                               "XDG_RUNTIME_DIR=\"$PWD\" " SILT " --ticks 2";
    remove_tree("dark");
    write_file("dark/avalanche.png", "mine");
    Outcome outcome = shell_expect(0, "%s", PLAY);
    assert_contains(outcome.out, "/dark/avalanche-2.png\n");
    assert_string_equal(shell_expect(0, "cat dark/avalanche.png").out, "mine");
    assert_string_equal(shell_expect(0, "identify -format %%m dark/avalanche-2.png").out, "PNG");
    assert_contains(shell_expect(0, "%s play table --png chosen.png", PLAY).out, "/chosen.png\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_report_has_every_member),
        cmocka_unit_test(the_hash_is_that_of_the_same_world_in_the_library),
        cmocka_unit_test(flags_replace_what_the_scene_says),
        cmocka_unit_test(a_scene_with_no_ticks_runs_six_hundred),
        cmocka_unit_test(packs_are_added_and_the_scene_is_kept),
        cmocka_unit_test(a_save_carries_on_from_its_tick),
        cmocka_unit_test(without_json_the_world_is_told_in_words),
        cmocka_unit_test(it_finds_its_content_from_any_folder_and_through_a_link),
        cmocka_unit_test(bad_content_and_limits_give_status_one_and_no_report),
        cmocka_unit_test(a_failed_hook_gives_status_one_after_the_whole_run),
        cmocka_unit_test(a_terminal_shows_progress_and_an_interrupt_still_writes_the_files),
        cmocka_unit_test(with_no_display_play_says_where_its_picture_is_and_replaces_none),
    };
    return cmocka_run_group_tests(tests, write_scene, NULL);
}

/* The files that `silt run` writes, read back by other means than the program's own. */
#include "support/shell.h"

#define FLAT " --set picture.grain=0 --set picture.relief=0 --set picture.bloom=0"

/* A red cell at (1, 0) and a blue row below; at tick 2 green covers two of the blue. */
static int write_scene(void **unused) {
    write_file("scene.yaml", "materials:\n"
                             "  red: {color: \"#ff0000\", conductivity: 0}\n"
                             "  blue: {color: \"#0000ff\", conductivity: 0}\n"
                             "  green: {color: \"#00ff00\", conductivity: 0}\n"
                             "scene:\n"
                             "  size: [3, 2]\n"
                             "  systems: []\n"
                             "  steps:\n"
                             "    - fill: {material: red, rect: [1, 0, 1, 1]}\n"
                             "    - fill: {material: blue, rect: [0, 1, 3, 1]}\n"
                             "    - set: {field: temperature, value: 25, rect: [2, 0, 1, 1]}\n"
                             "    - {at: 2, fill: {material: green, rect: [0, 1, 2, 1]}}\n");
    return 0;
}

static const char *pixel_of(const char *image, int x, int y) {
    return shell_expect(
               0, "convert '%s' -alpha off -depth 8 -format '%%[hex:p{%d,%d}]' info:", image, x, y)
        .out;
}

TEST(a_png_has_a_square_of_pixels_for_each_cell) {
    shell_expect(0, SILT " run scene.yaml --ticks 0 --png out.png --scale 4" FLAT);
    assert_string_equal(shell_expect(0, "identify -format '%%m %%wx%%h' out.png").out, "PNG 12x8");
    assert_string_equal(pixel_of("out.png", 4, 0), "FF0000");
    assert_string_equal(pixel_of("out.png", 7, 3), "FF0000");
    assert_string_equal(pixel_of("out.png", 7, 4), "0000FF");
}

TEST(a_png_shows_velocity_by_heading_and_pressure_by_amount) {
    write_file("flow.yaml",
               "scene: {size: [4, 1], steps: [{fill: {material: wall, rect: [2, 0, 1, 1]}},"
               "{fill: {material: water, rect: [0, 0, 1, 1], velocity: [-12, 0]}},"
               "{fill: {material: water, rect: [1, 0, 1, 1], velocity: [0, 12]}},"
               "{set: {field: pressure, value: 2, rect: [0, 0, 1, 1]}}]}");
    shell_expect(0, SILT " run flow.yaml --ticks 0 --show velocity --png flow.png");
    const char *const colors[] = {"38A8FF", "F050C8", "30343E", "0A0C14"};
    for (int x = 0; x < 4; x++) assert_string_equal(pixel_of("flow.png", x, 0), colors[x]);
    shell_expect(0, SILT " run flow.yaml --ticks 0 --show pressure --gif flow.gif");
    assert_string_equal(pixel_of("flow.gif[0]", 0, 0), "FFFBDC");
    assert_string_equal(pixel_of("flow.gif[0]", 2, 0), "30343E");
    assert_contains(shell_expect(1, SILT " run flow.yaml --show presure --png flow.png").err,
                    "\"pressure\"");
}

TEST(a_gif_runs_from_the_first_state_to_the_last_at_the_worlds_pace) {
    shell_expect(0, SILT " run scene.yaml --ticks 7 --gif out.gif --scale 2" FLAT);
    /* Ticks 0, 3, 6 and 7; three sixtieths are five hundredths. */
    assert_string_equal(shell_expect(0, "identify -format '%%wx%%h:%%T ' out.gif").out,
                        "6x4:5 6x4:5 6x4:5 6x4:5 ");
    shell_expect(0, "convert out.gif -coalesce frame-%%d.png");
    assert_string_equal(pixel_of("frame-0.png", 0, 3), "0000FF");
    assert_string_equal(pixel_of("frame-3.png", 0, 3), "00FF00");
    assert_string_equal(pixel_of("frame-3.png", 5, 3), "0000FF");
}

TEST(a_gif_of_a_scene_with_glow_is_close_to_its_png) {
    shell_expect(0, SILT " run volcano --size 160x90 --ticks 120 --gif v.gif --png v.png");
    const char *error =
        shell_expect(0, "convert v.gif -coalesce -delete 0--2 v.png -metric RMSE -compare "
                        "-format '%%[distortion]' info:")
            .out;
    /* Even steps of a 6x7x6 colour cube would be out by 5%. */
    assert_between(strtod(error, NULL), 0, 0.015);
}

TEST(frames_in_which_nothing_moves_take_little_room) {
    size_t one, many;
    write_file("still.yaml", "scene: {size: [200, 100], steps: [{fill: {material: sand}}]}");
    shell_expect(0, SILT " run still.yaml --ticks 0 --gif one.gif && " SILT
                         " run still.yaml --ticks 30 --gif many.gif");
    free(read_file("one.gif", &one));
    free(read_file("many.gif", &many));
    assert_between(many, one, 2 * one);
}

TEST(a_csv_has_a_column_for_each_material_that_was_ever_present) {
    shell_expect(0, SILT " run scene.yaml --ticks 5 --every 4 --csv out.csv");
    assert_string_equal(shell_expect(0, "cut -d, -f1-5 out.csv").out, "tick,empty,red,blue,green\n"
                                                                      "0,2,1,3,0\n"
                                                                      "4,2,1,1,2\n"
                                                                      "5,2,1,1,2\n");
}

TEST(a_csv_has_probes_and_keeps_names_as_text) {
    write_file("odd.yaml",
               "materials: {'=a,\"b\"': {color: \"#101010\"}}\n"
               "scene: {size: [1, 1], systems: [heat], steps: [{fill: {material: '=a,\"b\"'}}]}");
    assert_string_equal(shell_expect(0, SILT " run odd.yaml --ticks 1 --csv -").out,
                        "tick,\"'=a,\"\"b\"\"\",heat.mean_temperature\n0,1,20\n1,1,20\n");
}

TEST(a_dump_is_a_numpy_array_with_rows_first) {
    static const char HEADER[] = "\x93NUMPY\x01\x00\x76\x00"
                                 "{'descr': '<f4', 'fortran_order': False, 'shape': (2, 3), }";
    static const float TEMPERATURES[] = {20, 20, 25, 20, 20, 20};
    shell_expect(0,
                 SILT " run scene.yaml --ticks 0 --dump temperature=t.npy --dump material=m=1.npy");
    size_t size;
    char *bytes = read_file("t.npy", &size);
    assert_int_equal(size, 128 + sizeof TEMPERATURES);
    assert_memory_equal(bytes, HEADER, sizeof HEADER - 1);
    assert_int_equal(bytes[127], '\n');
    assert_memory_equal(bytes + 128, TEMPERATURES, sizeof TEMPERATURES);
    free(bytes);

    bytes = read_file("m=1.npy", &size);
    assert_contains(bytes + 10, "'<u2'");
    uint16_t ids[6];
    assert_int_equal(size, 128 + sizeof ids);
    memcpy(ids, bytes + 128, sizeof ids);
    assert_true(ids[0] == SILT_EMPTY && ids[1] != SILT_EMPTY && ids[3] == ids[1] + 1);
    free(bytes);
}

static const char *const OUTPUTS[] = {"--png ", "--gif ", "--csv ", "--save ", "--dump material="};
enum { OUTPUT_COUNT = sizeof OUTPUTS / sizeof *OUTPUTS };

TEST(a_file_that_cannot_be_written_is_found_before_a_run_that_would_never_end) {
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        static const char RUN[] = "timeout 60 " SILT " run scene.yaml --ticks 9000000000000";
        assert_contains(shell_expect(1, "%s %sabsent/out", RUN, OUTPUTS[i]).err,
                        "cannot write absent/out: its folder does not exist");
        assert_contains(shell_expect(1, "%s %s.", RUN, OUTPUTS[i]).err, "Is a directory");
    }
    assert_contains(shell_expect(2, SILT " run scene.yaml --png ./scene.yaml").err, "is the scene");
}

static void write_castle(void) {
    remove_tree("castle");
    write_file("castle/castle.yaml", "scripts: [own.lua]\n"
                                     "scene:\n"
                                     "  size: [3, 2]\n"
                                     "  steps:\n"
                                     "    - picture: {file: castle.png}\n"
                                     "    - {at: 900, picture: {file: later.png}}\n"
                                     "    - {at: 900, load: {field: temperature, file: t.npy}}\n");
    write_file("castle/own.lua", "return {}\n");
    write_file("castle/pack/gems.yaml", "materials: {jade: {color: '#00a040'}}\n");
    shell_expect(0,
                 SILT " run scene.yaml --ticks 0 --png castle/castle.png "
                      "--dump temperature=castle/t.npy && cp castle/castle.png castle/later.png");
}

TEST(no_output_replaces_an_input_under_any_spelling) {
    static const char *const INPUTS[] = {"castle.yaml", "own.lua", "castle.png",
                                         "later.png",   "t.npy",   "pack/gems.yaml"};
    static const char *const SPELLINGS[] = {"$PWD/pack/../$input", "soft", "hard"};
    write_castle();
    shell_expect(0, "rm -rf before; cp -R castle before");
    for (size_t i = 0; i < sizeof INPUTS / sizeof *INPUTS; i++)
        for (size_t k = 0; k < OUTPUT_COUNT; k++)
            assert_contains(
                shell_expect(2,
                             "cd castle; input=%s; ln -sf $input soft; ln -f $input hard; " SILT
                             " run castle.yaml --pack pack --ticks 1 %s\"%s\"",
                             INPUTS[i], OUTPUTS[k], SPELLINGS[(i + k) % 3])
                    .err,
                "would be replaced");
    shell_expect(0, "rm castle/soft castle/hard; diff -r before castle");
}

TEST(two_outputs_cannot_share_a_file_that_is_not_there_yet) {
    static const char *const TWINS[] = {"./new", "\"$PWD\"/new", "here/new", "dangling"};
    shell_expect(0, "rm -f new; ln -sfn . here; ln -sf here/new dangling");
    for (size_t i = 0; i < sizeof TWINS / sizeof *TWINS; i++)
        assert_contains(shell_expect(2, SILT " run scene.yaml --dump temperature=new %s%s",
                                     OUTPUTS[i], TWINS[i])
                            .err,
                        "two outputs");
    assert_false(file_exists("new"));
    shell_expect(0, "rm here; " SILT " run scene.yaml --ticks 0 --png /dev/null --csv /dev/null");
}

TEST(only_a_save_may_replace_the_save_that_was_opened) {
    shell_expect(0, SILT " run scene.yaml --ticks 1 --save own.silt");
    shell_expect(0, SILT " run own.silt --ticks 2 --save ./own.silt");
    shell_expect(2, SILT " run own.silt --png ./own.silt");
    assert_contains(shell_expect(0, SILT " run own.silt --ticks 0 --json").out, "\"tick\": 3");
}

/* The first run would never end, so it is stopped once it shows that it has begun. */
TEST(a_save_that_changed_during_the_run_is_left_alone_and_the_run_is_saved_beside_it) {
    shell_expect(0, "rm -f both*.silt said; " SILT " run scene.yaml --ticks 1 --save both.silt");
    write_file("talk.lua", "silt.define_command('talk', {run = function() print('begun') end})\n");
    write_file("talk.yaml",
               "scripts: [talk.lua]\nscene: {size: [4, 4], steps: [{at: 2, talk: {}}]}\n");
    shell("timeout 60 " SILT " run talk.yaml --ticks 9000000000000 --save both.silt >said 2>&1 & "
          "until grep -q . said; do sleep 0.02; done; " SILT
          " run both.silt --ticks 5 --save both.silt; kill $!; wait $!");
    assert_contains(shell_expect(0, "cat said").out, "wrote both-2.silt instead");
    assert_contains(shell_expect(0, SILT " run both.silt --ticks 0 --json").out, "\"tick\": 6");
    assert_contains(shell_expect(0, SILT " run both-2.silt --ticks 0 --json").out, "\"empty\": 16");
}

/* A limit on the size of files fails a write part of the way through, as a full disk does. */
TEST(a_failed_write_is_reported_and_leaves_the_old_file_alone) {
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        remove_tree("full");
        write_file("full/out", "old");
        Outcome outcome = shell_expect(
            1, "ulimit -f 1; " SILT " run avalanche --size 160x90 --ticks 60 %sfull/out >/dev/null",
            OUTPUTS[i]);
        assert_contains(outcome.err, "full/out");
        assert_contains(outcome.err, "File too large");
        assert_string_equal(shell_expect(0, "ls -A full; cat full/out").out, "out\nold");
    }
}

TEST(a_file_keeps_its_mode_and_a_link_stays_a_link) {
    shell_expect(
        0,
        "rm -f real.png link.png; echo old >real.png; chmod 640 real.png; ln -s real.png link.png");
    shell_expect(0, SILT " run scene.yaml --ticks 0 --png link.png");
    assert_string_equal(
        shell_expect(0, "test -L link.png && stat -c %%a real.png && identify -format %%m real.png")
            .out,
        "640\nPNG");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_has_a_square_of_pixels_for_each_cell),
        cmocka_unit_test(a_png_shows_velocity_by_heading_and_pressure_by_amount),
        cmocka_unit_test(a_gif_runs_from_the_first_state_to_the_last_at_the_worlds_pace),
        cmocka_unit_test(a_gif_of_a_scene_with_glow_is_close_to_its_png),
        cmocka_unit_test(frames_in_which_nothing_moves_take_little_room),
        cmocka_unit_test(a_csv_has_a_column_for_each_material_that_was_ever_present),
        cmocka_unit_test(a_csv_has_probes_and_keeps_names_as_text),
        cmocka_unit_test(a_dump_is_a_numpy_array_with_rows_first),
        cmocka_unit_test(a_file_that_cannot_be_written_is_found_before_a_run_that_would_never_end),
        cmocka_unit_test(no_output_replaces_an_input_under_any_spelling),
        cmocka_unit_test(two_outputs_cannot_share_a_file_that_is_not_there_yet),
        cmocka_unit_test(only_a_save_may_replace_the_save_that_was_opened),
        cmocka_unit_test(
            a_save_that_changed_during_the_run_is_left_alone_and_the_run_is_saved_beside_it),
        cmocka_unit_test(a_failed_write_is_reported_and_leaves_the_old_file_alone),
        cmocka_unit_test(a_file_keeps_its_mode_and_a_link_stays_a_link),
    };
    return cmocka_run_group_tests(tests, write_scene, NULL);
}

/* No work is lost: not to a crash, a second window, a bad file or a broken edit. */
#include "support/desktop.h"

#include <signal.h>

#define AUTOSAVES "data/silt/autosave/*.silt"
#define KEPT "data/silt/kept/*.silt"

enum { BOX_CELLS = 200 };

static void draw_box(const Player *player) {
    keys("d");
    drag(player, 1, 10, 10, 29, 19);
}

static int files_like(const char *pattern) {
    return (int)strtol(shell("ls %s | wc -l", pattern).out, NULL, 10);
}

TEST(a_killed_window_is_restored_and_a_live_one_is_left_alone) {
    Player *first = play_board("", "");
    draw_box(first);
    await_file(AUTOSAVES);
    Player *second = play("blank --reduced-motion");
    assert_int_equal(quit(second, 0), 0);
    assert_int_equal(files_like(AUTOSAVES), 1);
    assert_int_equal(files_like(KEPT), 0);
    assert_int_equal(quit(first, SIGKILL), 128 + SIGKILL);

    remove_tree("board.yaml");
    Player *third = play("blank");
    await_words(third, "Restore your world?");
    keys("Return");
    await_words(third, "Opened board");
    assert_int_equal(count_of(snapshot(third), "chalk"), BOX_CELLS);
    assert_int_equal(quit(third, 0), 0);
    assert_int_equal(files_like("data/silt/autosave/*"), 0);
}

TEST(quitting_or_opening_another_scene_keeps_unsaved_work) {
    Player *player = play_board("", "");
    draw_box(player);
    keys("o Return");
    await_words(player, "is kept under Scenes");
    assert_contains(shell_expect(0, SILT " run " KEPT " --ticks 0 --json").out, "\"chalk\": 200");
    keys("ctrl+n");
    await_words(player, "Cleared");
    assert_int_equal(quit(player, SIGTERM), 0);
    assert_int_equal(files_like(KEPT), 2);
}

/* The tick holds 720 fills of a million cells. */
TEST(a_signal_in_a_long_tick_closes_the_window_and_keeps_the_work) {
    write_file("slow.lua", "silt.define_command('say', {run = function() print('begun') end})");
    write_file("slow.yaml", "scripts: slow.lua\nscene:\n  size: [1024, 1024]\n"
                            "  params: {tick_rate: 1}\n  steps: [{at: 1, say: {}},\n"
                            "    &f {at: 1, every: 1, fill: {material: sand}}, *f, *f, *f, *f, *f, "
                            "*f, *f, *f, *f, *f, *f]\n");
    Player *player = play("slow.yaml --reduced-motion");
    xdotool("mousemove --window %s 500 300 click 1", player->window);
    keys("space");
    await_words(player, "begun");
    assert_int_equal(quit(player, SIGTERM), 0);
    await_words(player, "stopped on request");
    assert_int_equal(files_like(KEPT), 1);
}

TEST(a_window_that_cannot_keep_its_work_asks_before_it_closes) {
    write_file("data/silt/kept", "a file in the folder's way");
    Player *player = play_board("", "");
    draw_box(player);
    keys("ctrl+q");
    await_words(player, "could not be kept");
    keys("Return");
    assert_int_equal(count_of(snapshot(player), "chalk"), BOX_CELLS);
    assert_int_equal(quit(player, 0), 0);
}

TEST(a_cut_save_is_refused_and_a_file_is_replaced_only_when_that_is_agreed) {
    Player *player = play_board("", "");
    draw_box(player);
    name_file("ctrl+s", "mine");
    await_words(player, "Saved ");
    shell_expect(0, "cp data/silt/saves/mine.silt out/; head -c 100 out/mine.silt > out/cut.silt");
    name_file("ctrl+o", "out/cut.silt");
    await_words(player, "could not be opened");
    assert_int_equal(count_of(snapshot(player), "chalk"), BOX_CELLS);
    keys("ctrl+n");
    name_file("ctrl+shift+s", "mine");
    await_words(player, "Replace that file?");
    keys("Return");
    name_file("ctrl+o", "data/silt/saves/mine.silt");
    await_words(player, "Opened mine");
    assert_int_equal(count_of(snapshot(player), "chalk"), BOX_CELLS);
}

static void assert_holds(const char *file, const char *count) {
    assert_contains(shell_expect(0, SILT " run %s --json", file).out, count);
}

static void save_slate_as(const char *path) {
    write_file("out/other.yaml",
               BOARD "  steps: [{fill: {material: slate, rect: [0, 0, 7, 1]}}]\n");
    shell_expect(0, SILT " run out/other.yaml --ticks 0 --save %s", path);
}

TEST(saving_over_a_file_that_changed_on_disk_asks_first_and_loses_neither) {
    Player *player = play_board("", "");
    draw_box(player);
    name_file("ctrl+s", "mine");
    await_words(player, "Saved ");
    keys("ctrl+s");
    await_words(player, "Saved ");
    save_slate_as("data/silt/saves/mine.silt");
    keys("ctrl+s");
    await_words(player, "has changed on disk");
    keys("Return ctrl+s");
    await_words(player, "has changed on disk");
    assert_holds("data/silt/saves/mine.silt", "\"slate\": 7");
    keys("Tab Return");
    await_words(player, "Saved ");
    assert_holds("data/silt/saves/mine.silt", "\"chalk\": 200");
    assert_holds(KEPT, "\"slate\": 7");
}

TEST(the_save_at_exit_goes_beside_a_file_that_changed_on_disk) {
    Player *player = play_board("", "--save out/end.silt");
    draw_box(player);
    save_slate_as("out/end.silt");
    assert_int_equal(quit(player, 0), 1);
    assert_holds("out/end.silt", "\"slate\": 7");
    assert_holds("out/end-2.silt", "\"chalk\": 200");
}

TEST(the_save_at_exit_spares_a_world_that_was_left_in_that_file) {
    save_slate_as("out/end.silt");
    Player *player = play("out/end.silt --save out/end.silt");
    name_file("ctrl+o", "out/other.yaml");
    await_words(player, "Opened other");
    shell_expect(0, "cp out/end.silt out/before");
    assert_int_equal(quit(player, 0), 1);
    shell_expect(0, "cmp out/end.silt out/before && test -s out/end-2.silt");
}

TEST(no_kept_world_is_deleted_however_many_there_are) {
    save_slate_as("out/old.silt");
    shell_expect(0, "mkdir -p data/silt/kept; for n in $(seq 120); do "
                    "cp out/old.silt data/silt/kept/$n.silt; done; "
                    "touch -t 200101010000 data/silt/kept/1.silt");
    Player *player = play_board("", "");
    draw_box(player);
    name_file("ctrl+o", "data/silt/kept/1.silt");
    await_words(player, "is kept under Scenes");
    assert_int_equal(quit(player, 0), 0);
    assert_int_equal(files_like(KEPT), 121);
}

TEST(an_export_replaces_neither_an_input_nor_another_output) {
    Player *player = play_board("", "--png out/end.png");
    name_file("ctrl+l", "board.yaml");
    await_words(player, "this window has read it");
    name_file("ctrl+p", "out/../out/end");
    await_words(player, "another output");
    assert_int_equal(quit(player, 0), 0);
    assert_contains(shell_expect(0, "cat board.yaml").out, BOARD);
}

TEST(a_recording_keeps_what_came_before_a_reload_and_another_world) {
    Player *player = play_board("", "--record out/take.yaml");
    draw_box(player);
    snapshot(player);
    shell_expect(0, "echo '# a comment' >> board.yaml");
    await_words(player, "Reloaded");
    drag(player, 1, 40, 10, 49, 19);
    save_slate_as("out/other.silt");
    name_file("ctrl+o", "out/other.silt");
    await_words(player, "Opened other");
    assert_int_equal(quit(player, 0), 0);
    assert_holds("out/take.1.yaml", "\"chalk\": 200");
    assert_holds("out/take.2.yaml", "\"chalk\": 300");
    assert_holds("out/take.yaml", "\"slate\": 7");
}

static void write_pack(const char *first_lines, const char *color) {
    write_file("out/next.yaml", "materials:\n%s  jade: {color: '%s', grain: 0}\n", first_lines,
               color);
    shell_expect(0, "mv out/next.yaml out/gems.yaml");
}

TEST(a_pack_reloads_as_it_is_edited_and_a_broken_edit_changes_nothing) {
    enum { GREEN = 0x00A040, RED = 0xA00040, TROUBLE = 0xFF9583 };
    write_pack("", "#00a040");
    Player *player = play_board("", "--set picture.relief=0");
    name_file("ctrl+o", "out/gems.yaml");
    await_words(player, "Loaded the pack");
    choose("jade");
    draw_box(player);
    await_color(GREEN, true);

    write_pack("  opal: {densty: 5}\n", "#a00040");
    await_words(player, "gems.yaml:2:");
    await_color(TROUBLE, true);
    keys("n");
    assert_int_equal(silt_state(snapshot(player))->tick, 1);
    await_color(GREEN, true);
    assert_int_equal(find_color(RED, NULL), 0);

    write_pack("  opal: {density: 5}\n", "#a00040");
    await_words(player, "Reloaded");
    await_color(RED, true);
    await_color(TROUBLE, false);
    name_file("ctrl+shift+s", "mended");
    await_words(player, "Saved ");
    assert_contains(
        shell_expect(0, SILT " run data/silt/saves/mended.silt --pack out/gems.yaml --json").out,
        "\"jade\": 200");
}

TEST(a_save_whose_pack_is_gone_opens_with_placeholders_and_saves_them_again) {
    write_file("out/gems.yaml", "pack: {id: gems}\nmaterials: {jade: {color: '#00a040'}}\n");
    write_file("out/hoard.yaml", "scene: {size: [8, 8], steps: [{fill: {material: jade}}]}\n");
    shell_expect(0, SILT " run out/hoard.yaml --pack out/gems.yaml --ticks 0 --save out/a.silt");
    shell_expect(0, "mv out/gems.yaml out/away.yaml");
    Player *player = play("out/a.silt --reduced-motion");
    await_words(player, "gems");
    await_words(player, "Opened with placeholders");
    keys("n ctrl+s");
    await_words(player, "Saved ");
    assert_contains(shell_expect(0, SILT " run out/a.silt --pack out/away.yaml --json").out,
                    "\"jade\": 64");
}

TEST(pictures_animations_tables_and_presets_go_out_and_come_back_in) {
    Player *player = play_board("  params: {motion.gravity: 0.5}\n", "");
    draw_box(player);
    name_file("ctrl+p", "out/still");
    name_file("ctrl+e", "out/rules");
    name_file("ctrl+g", "out/film");
    name_file("ctrl+t", "out/counts");
    keys("n n ctrl+g ctrl+t");
    await_words(player, "Wrote the counts");
    assert_contains(shell_expect(0, "head -c 6 out/film.gif").out, "GIF89a");
    assert_contains(shell_expect(0, "cat out/counts.csv").out, "chalk");

    write_file("board.yaml", BOARD);
    name_file("ctrl+o", "board.yaml");
    name_file("ctrl+o", "out/rules.json");
    name_file("ctrl+o", "out/still.png");
    SiltWorld *world = snapshot(player);
    assert_near(silt_find_param(world, "motion.gravity")->value, 0.5, 0);
    assert_int_equal(count_in(world, "empty", (SiltRect){10, 10, 20, 10}), 0);
    assert_int_equal(count_of(world, "empty"), BOARD_WIDTH * BOARD_HEIGHT - BOX_CELLS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(a_killed_window_is_restored_and_a_live_one_is_left_alone),
        WINDOW_TEST(quitting_or_opening_another_scene_keeps_unsaved_work),
        WINDOW_TEST(a_signal_in_a_long_tick_closes_the_window_and_keeps_the_work),
        WINDOW_TEST(a_window_that_cannot_keep_its_work_asks_before_it_closes),
        WINDOW_TEST(a_cut_save_is_refused_and_a_file_is_replaced_only_when_that_is_agreed),
        WINDOW_TEST(saving_over_a_file_that_changed_on_disk_asks_first_and_loses_neither),
        WINDOW_TEST(the_save_at_exit_goes_beside_a_file_that_changed_on_disk),
        WINDOW_TEST(the_save_at_exit_spares_a_world_that_was_left_in_that_file),
        WINDOW_TEST(no_kept_world_is_deleted_however_many_there_are),
        WINDOW_TEST(an_export_replaces_neither_an_input_nor_another_output),
        WINDOW_TEST(a_recording_keeps_what_came_before_a_reload_and_another_world),
        WINDOW_TEST(a_pack_reloads_as_it_is_edited_and_a_broken_edit_changes_nothing),
        WINDOW_TEST(a_save_whose_pack_is_gone_opens_with_placeholders_and_saves_them_again),
        WINDOW_TEST(pictures_animations_tables_and_presets_go_out_and_come_back_in),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}

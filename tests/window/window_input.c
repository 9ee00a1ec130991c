/* Input that does not come from a mouse or a keyboard: fingers, and dropped files. */
#include <sys/stat.h>

#include "support/desktop.h"
#include "support/volume.h"

#define FINGERS "LD_PRELOAD='" BINARY_DIR "/tests/libfingers.so'"

/* The brush is 9 cells wide. */
enum { BRUSH_CELLS = 9 + 2 * (9 + 9 + 7 + 5) };

static int with_fingers(void **unused) {
    desktop_tidy(unused);
    remove_tree("fingers");
    desktop_prefix("env " FINGERS " ASAN_OPTIONS=\"$ASAN_OPTIONS:verify_asan_link_order=0\"");
    return mkfifo("fingers", 0600);
}

/* Keys go through X and fingers do not, so a touch could overtake them. A snapshot is answered
 * only after every key before it. */
static Player *board_for_fingers(void) {
    Player *player = play_board("", "");
    snapshot(player);
    return player;
}

/* Steps are parted by commas. */
static void touch(const char *steps) {
    remove_tree("touched");
    shell_expect(0, "echo '%s,done' | tr , '\\n' >fingers", steps);
    await_file("touched");
}

static void touch_cell(Player *player, const char *verb, int finger, int x, int y) {
    SiltRect board = player->board;
    char step[64];
    snprintf(step, sizeof step, "%s %d %d %d", verb, finger,
             board.x + (2 * x + 1) * board.width / (2 * BOARD_WIDTH),
             board.y + (2 * y + 1) * board.height / (2 * BOARD_HEIGHT));
    touch(step);
}

static void tap_cell(Player *player, int x, int y) {
    touch_cell(player, "down", 0, x, y);
    touch_cell(player, "up", 0, x, y);
}

TEST(a_finger_draws_and_presses_buttons) {
    Player *player = board_for_fingers();
    touch_cell(player, "down", 0, 10, 20);
    touch_cell(player, "move", 0, 70, 20);
    touch_cell(player, "up", 0, 70, 20);
    tap_cell(player, 40, 35);
    assert_int_equal(count_of(snapshot(player), "chalk"), 60 * 9 + 2 * BRUSH_CELLS);
    touch("down 0 372 23,up 0 372 23");
    await_words(player, "Undone");
    assert_int_equal(count_of(snapshot(player), "chalk"), 60 * 9 + BRUSH_CELLS);
}

TEST(a_pinch_zooms_and_takes_back_what_its_first_finger_did_and_no_more) {
    Player *player = board_for_fingers();
    tap_cell(player, 40, 10);
    const char *const tools[] = {"u", "f", "l"};
    for (int i = 0; i < 3; i++) {
        keys(tools[i]);
        snapshot(player);
        touch("down 0 500 400,move 0 490 400,down 1 600 400,move 1 640 400,move 0 460 400,"
              "up 0 460 400,up 1 640 400");
        assert_int_equal(count_of(snapshot(player), "chalk"), BRUSH_CELLS);
    }
    /* The fingers parted by 0.16 of the window in all, so the cells are much larger. */
    keys("d");
    snapshot(player);
    touch("down 0 300 300,move 0 700 300,up 0 700 300");
    long drawn = count_of(snapshot(player), "chalk") - BRUSH_CELLS;
    assert_between(drawn, 2, 400.0 * BOARD_WIDTH / player->board.width / 1.5);
}

TEST(in_a_volume_one_finger_stirs_and_two_orbit) {
    write_file("still.yaml",
               STILL_MODE "scene: {view: volume, size: [32, 32, 32], params: {volume.mode: still, "
                          "volume.tracers: 50000, volume.idle_stirrer: false, camera.width: 160, "
                          "camera.height: 90}}");
    Player *player = play("still.yaml --reduced-motion");
    touch("down 0 500 400,down 1 600 400,move 1 602 400,move 1 680 400,move 0 580 400,"
          "up 0 580 400,up 1 680 400");
    keys("n");
    SiltWorld *world = snapshot(player);
    double yaw = silt_find_param(world, "camera.yaw")->value;
    assert_near(yaw, -79 * 0.35, 0.1);
    assert_true(flow_energy(world) == 0);

    keys("p");
    for (int i = 0; i < 50 && flow_energy(world = snapshot(player)) == 0; i++)
        touch(i % 2 ? "up 0 600 360" : "down 0 500 360,move 0 600 360");
    assert_true(flow_energy(world) > 0);
    assert_near(silt_find_param(world, "camera.yaw")->value, yaw, 0.01);
}

static void drop(Player *player, const char *name, const char *answer) {
    shell_expect(0,
                 "'" BINARY_DIR "/tests/drop_file' %s \"$(printf 'file://%%s/out/%%s\\r\\n' "
                 "\"$PWD\" '%s')\"",
                 player->window, name);
    await_words(player, answer);
}

TEST(a_dropped_pack_picture_preset_scene_or_save_opens) {
    Player *player = play_board("", "");
    write_file("out/mein Glück 100%.yaml", "materials: {clover: {color: '#00ff00'}}");
    drop(player, "mein%20Gl%C3%BCck%20100%25.yaml", "Loaded the pack");
    choose("clover");
    drag(player, 1, 40, 20, 40, 20);
    keys("t");
    await_words(player, "Clover at 40, 20");
    keys("ctrl+z");
    await_words(player, "Undone");
    shell_expect(0, "convert -size 16x9 xc:'#004080' out/lawn.PNG");
    drop(player, "lawn.PNG", "Turned the picture into matter");
    write_file("out/light.json", "{\"motion.gravity\": 0.5}");
    drop(player, "light.json", "Applied the preset");
    SiltWorld *world = snapshot(player);
    assert_int_equal(count_of(world, "slate"), BOARD_WIDTH * BOARD_HEIGHT);
    assert_near(silt_find_param(world, "motion.gravity")->value, 0.5, 0);
    assert_true(silt_save(world, "out/lawn.silt"));

    write_file("out/tiny.yaml", "scene: {size: [12, 7]}");
    keys("F1");
    drop(player, "tiny.yaml", "Opened tiny");
    assert_int_equal(count_of(snapshot(player), "empty"), 12 * 7);
    drop(player, "lawn.silt", "Opened lawn");
    assert_int_equal(count_of(snapshot(player), "slate"), BOARD_WIDTH * BOARD_HEIGHT);
}

TEST(a_dropped_file_that_is_no_use_is_named_and_changes_nothing) {
    Player *player = play_board("", "");
    drag(player, 1, 40, 20, 40, 20);
    uint64_t hash = silt_hash(snapshot(player));
    const char *const names[] = {"cut.silt", "cut.png", "cut.json", "cut.pdf"};
    for (int i = 0; i < 4; i++) {
        shell_expect(0, "printf '\\211SILT\\377\\0' >out/%s", names[i]);
        drop(player, names[i], names[i]);
    }
    drop(player, "missing.yaml", "missing.yaml");
    assert_true(silt_hash(snapshot(player)) == hash);
}

#define TOUCH_TEST(name) cmocka_unit_test_setup_teardown(name, with_fingers, desktop_tidy)

int main(void) {
    const struct CMUnitTest tests[] = {
        TOUCH_TEST(a_finger_draws_and_presses_buttons),
        TOUCH_TEST(a_pinch_zooms_and_takes_back_what_its_first_finger_did_and_no_more),
        TOUCH_TEST(in_a_volume_one_finger_stirs_and_two_orbit),
        WINDOW_TEST(a_dropped_pack_picture_preset_scene_or_save_opens),
        WINDOW_TEST(a_dropped_file_that_is_no_use_is_named_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}

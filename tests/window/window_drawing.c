/* The tools, used with a real pointer. The brush starts 9 cells wide. */
#include "support/desktop.h"

/* Whole (x, y) within 4.5 of a point: rows of 9, 9, 9, 7 and 5 from the middle outward. */
enum { BRUSH_CELLS = 9 + 2 * (9 + 9 + 7 + 5) };

#define SLATE_BLOCK "  steps: [{fill: {material: slate, rect: [10, 10, 20, 10]}}]\n"

TEST(a_stroke_of_one_jump_has_no_gaps_and_the_right_button_erases) {
    Player *player = play_board("", "");
    drag(player, 1, 10, 20, 70, 20);
    SiltWorld *world = snapshot(player);
    assert_int_equal(count_in(world, "chalk", (SiltRect){10, 16, 61, 9}), 61 * 9);
    assert_int_equal(count_of(world, "chalk"), 60 * 9 + BRUSH_CELLS);
    drag(player, 3, 40, 5, 40, 40);
    assert_int_equal(count_of(snapshot(player), "chalk"), 51 * 9 + BRUSH_CELLS);
    keys("e");
    drag(player, 1, 10, 20, 70, 20);
    assert_int_equal(count_of(snapshot(player), "chalk"), 0);
}

TEST(paint_is_thinner_than_pour_and_leaves_other_matter_alone) {
    Player *player = play_board(SLATE_BLOCK, "");
    keys("b");
    drag(player, 1, 5, 15, 75, 15);
    SiltWorld *world = snapshot(player);
    assert_int_equal(count_of(world, "slate"), 200);
    long middle = count_in(world, "chalk", (SiltRect){30, 14, 40, 3});
    long rim = count_in(world, "chalk", (SiltRect){30, 11, 40, 1});
    assert_between(middle, 40, 80); /* half of 120, give or take 3.6 standard deviations */
    assert_true(rim * 3 < middle);
}

TEST(boxes_circles_and_lines_cover_their_cells) {
    Player *player = play_board("", "");
    keys("d");
    drag(player, 1, 21, 12, 2, 3);
    keys("c");
    drag(player, 1, 40, 10, 44, 10);
    keys("l");
    xdotool("click --repeat 8 --delay 1 5 keydown shift");
    drag(player, 1, 10, 30, 59, 34);
    xdotool("keyup shift");
    SiltWorld *world = snapshot(player);
    assert_int_equal(count_in(world, "chalk", (SiltRect){2, 3, 20, 10}), 200);
    assert_int_equal(count_in(world, "chalk", (SiltRect){36, 6, 9, 9}), BRUSH_CELLS);
    assert_int_equal(count_in(world, "chalk", (SiltRect){10, 30, 50, 1}), 50);
    assert_int_equal(count_of(world, "chalk"), 200 + BRUSH_CELLS + 50);
}

TEST(replace_flood_and_pick_go_by_the_material_that_is_clicked) {
    Player *player = play_board(SLATE_BLOCK, "");
    keys("r");
    drag(player, 1, 20, 15, 20, 40);
    keys("f");
    drag(player, 1, 10, 10, 10, 10);
    SiltWorld *world = snapshot(player);
    assert_int_equal(count_in(world, "chalk", (SiltRect){0, 20, 80, 25}), 0);
    assert_true(cell_is(world, 20, 19, "chalk"));
    assert_int_equal(count_of(world, "slate"), 0); /* its top row joined the two halves */
    choose("slate");
    keys("i");
    drag(player, 1, 10, 10, 10, 10);
    drag(player, 1, 60, 40, 60, 40);
    assert_int_equal(count_of(snapshot(player), "chalk"), BOARD_WIDTH * BOARD_HEIGHT);
}

TEST(the_tools_of_a_plugin_are_offered_and_work) {
    Player *player = play_board(SLATE_BLOCK, "");
    keys("shift+1");
    drag(player, 1, 12, 15, 12, 15);
    keys("shift+2");
    drag(player, 1, 27, 15, 27, 15);
    SiltWorld *world = snapshot(player);
    assert_true(value_at(world, "temperature", 12, 15) > 20);
    assert_near(value_at(world, "temperature", 20, 15), 20, 0);
    assert_true(value_at(world, "temperature", 27, 15) < 20);
}

TEST(the_field_view_passes_over_fields_that_hold_nothing) {
    Player *player = play_board(
        "  steps: [{fill: {material: slate, rect: [9, 9, 2, 2], temperature: 50}}]\n", "");
    keys("v");
    assert_memory_equal(await_words(player, "Viewing "), "temperature", strlen("temperature"));
    keys("v");
    assert_memory_equal(await_words(player, "Viewing "), "matter", strlen("matter"));
}

#define FLAG                                                                                       \
    "  steps: [{map: {origin: [10, 10], legend: {a: slate, b: chalk}, rows: [aab, a..]}}]\n"

TEST(a_selection_is_copied_turned_and_kept_as_a_stamp_for_another_window) {
    Player *player = play_board(FLAG, "");
    keys("s");
    drag(player, 1, 10, 10, 12, 11);
    keys("ctrl+c ctrl+k x ctrl+v z");
    drag(player, 1, 41, 21, 41, 21);
    SiltWorld *world = snapshot(player);
    assert_true(cell_is(world, 10, 10, "chalk") && cell_is(world, 12, 11, "slate"));
    assert_true(cell_is(world, 10, 11, "empty"));
    /* Turned clockwise, the rows are "aa", ".a" and ".b". */
    assert_int_equal(count_in(world, "slate", (SiltRect){40, 20, 2, 2}), 3);
    assert_true(cell_is(world, 40, 21, "empty") && cell_is(world, 41, 22, "chalk"));
    assert_int_equal(quit(player, 0), 0);

    player = play_board("", "");
    keys("k Return");
    drag(player, 1, 61, 31, 61, 31);
    world = snapshot(player);
    assert_int_equal(count_of(world, "slate"), 3);
    assert_true(cell_is(world, 62, 30, "chalk") && cell_is(world, 60, 31, "slate"));
}

TEST(zoom_keeps_the_cell_under_the_pointer_and_the_middle_button_pans) {
    Player *player = play_board("", "");
    point_at(player, 20, 15);
    xdotool("keydown ctrl click --repeat 4 --delay 1 4 keyup ctrl");
    keys("t");
    await_words(player, "Empty at 20, 15");
    drag(player, 2, 20, 15, 10, 10);
    keys("t");
    await_words(player, "Empty at 20, 15");
    keys("Home");
    point_at(player, 11, 10);
    keys("t");
    await_words(player, "Empty at 11, 10");
}

TEST(drawing_lands_on_the_same_cells_in_a_small_window_and_at_double_density) {
    const char *const ways[] = {"--window 640x400", "--text-scale 2"};
    for (int i = 0; i < 2; i++) {
        Player *player = play_board("", ways[i]);
        keys("d");
        drag(player, 1, 60, 30, 79, 44);
        SiltWorld *world = snapshot(player);
        assert_int_equal(count_in(world, "chalk", (SiltRect){60, 30, 20, 15}), 300);
        assert_int_equal(count_of(world, "chalk"), 300);
        quit(player, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(a_stroke_of_one_jump_has_no_gaps_and_the_right_button_erases),
        WINDOW_TEST(paint_is_thinner_than_pour_and_leaves_other_matter_alone),
        WINDOW_TEST(boxes_circles_and_lines_cover_their_cells),
        WINDOW_TEST(replace_flood_and_pick_go_by_the_material_that_is_clicked),
        WINDOW_TEST(the_tools_of_a_plugin_are_offered_and_work),
        WINDOW_TEST(the_field_view_passes_over_fields_that_hold_nothing),
        WINDOW_TEST(a_selection_is_copied_turned_and_kept_as_a_stamp_for_another_window),
        WINDOW_TEST(zoom_keeps_the_cell_under_the_pointer_and_the_middle_button_pans),
        WINDOW_TEST(drawing_lands_on_the_same_cells_in_a_small_window_and_at_double_density),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}

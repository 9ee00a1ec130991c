/* Playing through frontend/app's plain interface, as a page would, with no display. */
#include "support/shell.h"

#include "app/actions.h"
#include "app/api.h"
#include "app/app.h"
#include "app/input.h"

#define BOARD_TEST(name) cmocka_unit_test_setup_teardown(name, open_board, close_board)

/* The board is 40 by 20 cells of ten points, and nothing on it moves. */
enum { CELL = 10 };
static App *app;

static int open_board(void **unused) {
    write_file("board.yaml", "materials:\n"
                             "  chalk: {color: '#ffffff', grain: 0}\n"
                             "  chalk_dust: {color: '#004080', grain: 0}\n"
                             "scene: {size: [40, 20]}\n");
    app = silt_app_new();
    if (!silt_app_open(app, "board.yaml", NULL)) return 1;
    silt_app_resize(app, 40 * CELL, 20 * CELL, 1);
    silt_app_begin_frame(app, 100);
    return !(silt_app_choose_material(app, "chalk") && silt_app_choose_tool(app, "pour") &&
             silt_app_set_brush(app, 1, 0));
}

static int close_board(void **unused) {
    silt_app_delete(app);
    return 0;
}

static void point(InputKind kind, int x, int y, int button, unsigned modifiers) {
    silt_app_pointer(app, kind, (x + 0.5) * CELL, (y + 0.5) * CELL, button, modifiers, false);
}

static void drag_with(int button, unsigned modifiers, int x0, int y0, int x1, int y1) {
    point(INPUT_PRESS, x0, y0, button, modifiers);
    point(INPUT_MOVE, x1, y1, 0, modifiers);
    point(INPUT_RELEASE, x1, y1, button, modifiers);
}

static void drag(const char *tool, int x0, int y0, int x1, int y1) {
    assert_true(silt_app_choose_tool(app, tool));
    drag_with(BUTTON_LEFT, 0, x0, y0, x1, y1);
}

TEST(with_nothing_selected_rotate_turns_the_devices_that_are_drawn) {
    assert_true(silt_app_choose_material(app, "diode"));
    silt_app_do(app, DO_ROTATE);
    drag("box", 2, 2, 5, 5);
    assert_int_equal(value_at(silt_app_world(app), "facing", 3, 3), 90);
}

static long chalk(void) {
    return count_of(silt_app_world(app), "chalk");
}

/* Frees the text. */
static void assert_says(char *json, const char *part) {
    assert_contains(json, part);
    free(json);
}

TEST(a_stroke_leaves_no_gap_and_is_one_step_to_undo) {
    drag("pour", 5, 5, 24, 5);
    assert_int_equal(chalk(), 20);
    drag_with(BUTTON_RIGHT, 0, 5, 5, 9, 5);
    assert_int_equal(chalk(), 15);
    assert_true(silt_app_do(app, DO_UNDO));
    assert_int_equal(chalk(), 20);
    silt_app_do(app, DO_UNDO);
    assert_int_equal(chalk(), 0);
    assert_false(silt_app_do(app, DO_SAVE));
}

TEST(shift_squares_a_box_and_an_option_hollows_it) {
    silt_app_choose_tool(app, "box");
    assert_true(silt_app_set_option(app, "hollow", 1));
    drag_with(BUTTON_LEFT, WITH_SHIFT, 2, 2, 11, 4);
    assert_int_equal(chalk(), 10 * 10 - 8 * 8);
    assert_int_equal(silt_app_pixels(app)[2 * 40 + 2] & 0xFFFFFF, 0xFFFFFF);
}

TEST(escape_takes_back_a_stroke_that_is_under_way) {
    point(INPUT_PRESS, 5, 5, BUTTON_LEFT, 0);
    assert_int_equal(chalk(), 1);
    silt_app_escape(app);
    point(INPUT_MOVE, 9, 5, 0, 0);
    assert_int_equal(chalk(), 0);
}

TEST(a_second_finger_takes_back_the_drawing_and_zooms_about_the_fingers) {
    silt_app_pointer(app, INPUT_PRESS, 100, 50, BUTTON_LEFT, 0, true);
    assert_int_equal(chalk(), 1);
    silt_app_pinch(app, 100, 50, 2);
    assert_int_equal(chalk(), 0);
    assert_says(silt_app_state(app), "\"place\":[-100,-50,800,400]");
    silt_app_pinch(app, 80, 60, 1);
    assert_says(silt_app_state(app), "\"place\":[-120,-40,800,400]");
    silt_app_end_pinch(app);
    silt_app_pointer(app, INPUT_PRESS, 90, 70, BUTTON_LEFT, 0, true);
    assert_true(cell_is(silt_app_world(app), 10, 5, "chalk"));
}

TEST(the_keyboard_alone_draws_from_the_middle) {
    assert_false(silt_app_key(app, KEY_SPACE, true, false, 0)); /* left to pause the world */
    assert_true(silt_app_key(app, KEY_ENTER, true, false, 0));
    assert_true(silt_app_key(app, KEY_RIGHT, true, false, WITH_SHIFT));
    silt_app_key(app, KEY_ENTER, false, false, 0);
    silt_app_key(app, KEY_DOWN, true, false, 0);
    assert_int_equal(chalk(), 9);
    assert_int_equal(count_in(silt_app_world(app), "chalk", (SiltRect){20, 10, 9, 1}), 9);
}

TEST(the_arrows_steer_a_person_for_as_long_as_they_are_held) {
    SiltWorld *world = silt_app_world(app);
    command(world, "fill: {material: person, rect: [20, 19, 1, 1]}");
    assert_true(silt_app_choose_material(app, "person"));
    assert_true(silt_app_key(app, KEY_LEFT, true, false, 0));
    run_ticks(world, 20); /* a cell in every other tick */
    assert_true(silt_app_choose_material(app, "chalk"));
    assert_true(silt_app_key(app, KEY_LEFT, false, false, 0));
    run_ticks(world, 50);
    assert_true(cell_is(world, 10, 19, "person"));
}

TEST(a_search_finds_a_material_by_the_name_that_people_type) {
    static const char *const pairs[][2] = {{"dirt", "soil"},       {"Aluminum", "aluminium"},
                                           {"gasoline", "petrol"}, {"c4", "plastic_explosive"},
                                           {"bomb", "tnt"},        {"gas", "gas"},
                                           {"watre", "water"},     {"gunpowedr", "gunpowder"},
                                           {"gasolene", "petrol"}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        int found[SILT_MAX_MATERIALS];
        assert_true(palette_search(&app->palette, pairs[i][0], found) > 0);
        assert_string_equal(silt_state(silt_app_world(app))->material_names[found[0]], pairs[i][1]);
    }
}

TEST(a_selection_becomes_a_stamp_that_is_placed_turned) {
    assert_null(silt_app_stamp(app));
    drag("box", 0, 0, 4, 0);
    drag("select", 0, 0, 4, 0);
    char *stamp = silt_app_stamp(app);
    assert_contains(stamp, "{\"size\":[5,1],\"materials\":[\"chalk\"],\"runs\":[5,1],");
    assert_true(silt_app_take_stamp(app, stamp));
    free(stamp);
    silt_app_do(app, DO_ROTATE);
    drag_with(BUTTON_LEFT, 0, 30, 10, 30, 10);
    assert_int_equal(count_in(silt_app_world(app), "chalk", (SiltRect){30, 8, 1, 5}), 5);
    assert_int_equal(chalk(), 10);
    assert_false(silt_app_take_stamp(app, "{"));
}

TEST(a_search_gives_the_best_first_and_a_material_brings_back_its_tool) {
    assert_says(silt_app_materials(app, "chalk du"), "[{\"name\":\"chalk_dust\"");
    silt_app_choose_tool(app, "erase");
    assert_true(silt_app_choose_material(app, "chalk_dust"));
    assert_says(silt_app_state(app), "\"tool\":\"pour\",\"material\":\"chalk_dust\"");
    assert_says(silt_app_tools(app), "{\"name\":\"hollow\"");
    assert_says(silt_app_actions(), "\"keys\":\"Ctrl+Z\"");
}

TEST(a_drag_of_a_parameter_is_one_step_to_undo) {
    assert_true(silt_app_set_parameter(app, "tick_rate", 30, false));
    assert_true(silt_app_set_parameter(app, "tick_rate", 15, true));
    assert_says(silt_app_parameters(app), "\"value\":15,\"owner\":\"core\"");
    silt_app_do(app, DO_UNDO);
    assert_near(silt_find_param(silt_app_world(app), "tick_rate")->value, 60, 0);
}

TEST(an_unknown_name_or_a_value_out_of_range_changes_nothing) {
    assert_false(silt_app_choose_tool(app, "trowel"));
    assert_false(silt_app_choose_material(app, "unheard_of"));
    assert_false(silt_app_set_brush(app, 0, 0));
    assert_false(silt_app_set_option(app, "cover", 2));
    assert_false(silt_app_set_parameter(app, "picture.style", 99, false));
    assert_false(silt_app_set_parameter(app, "tick_rate", NAN, false));
    assert_false(silt_app_open(app, "missing.yaml", NULL));
    assert_says(silt_app_state(app), "That could not be opened");
    assert_says(silt_app_state(app), "\"unsaved\":false");
    drag_with(BUTTON_LEFT, 0, 1, 1, 3, 1);
    assert_int_equal(chalk(), 3);
}

TEST(frames_run_ticks_and_work_falls_due_for_an_autosave) {
    drag("pour", 1, 1, 1, 1);
    for (int frame = 1; frame <= 121; frame++) {
        if (frame <= 120) assert_false(silt_app_autosave_is_due(app));
        silt_app_begin_frame(app, 100 + frame / 60.0);
        while (silt_app_tick_if_due(app, 100 + frame / 60.0)) continue;
    }
    assert_int_equal(silt_state(silt_app_world(app))->tick, 121);
    assert_true(silt_app_autosave_is_due(app));
    silt_app_autosaved(app, false);
    assert_says(silt_app_state(app), "Autosave failed");
    silt_app_seek(app, 30);
    silt_app_begin_frame(app, 200);
    assert_true(silt_app_autosave_is_due(app));
    assert_int_equal(silt_state(silt_app_world(app))->tick, 30);
}

TEST(preferences_carry_the_brush_and_the_material_to_the_next_run) {
    silt_app_set_brush(app, 17, 0x123456);
    silt_app_choose_material(app, "chalk_dust");
    char *stored = silt_app_preferences(app);
    silt_app_delete(app);
    app = silt_app_new();
    silt_app_restore_preferences(app, stored);
    free(stored);
    assert_true(silt_app_open(app, "board.yaml", NULL));
    assert_says(silt_app_state(app), "\"material\":\"chalk_dust\",\"brush\":17,\"color\":1193046");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BOARD_TEST(with_nothing_selected_rotate_turns_the_devices_that_are_drawn),
        BOARD_TEST(a_stroke_leaves_no_gap_and_is_one_step_to_undo),
        BOARD_TEST(shift_squares_a_box_and_an_option_hollows_it),
        BOARD_TEST(escape_takes_back_a_stroke_that_is_under_way),
        BOARD_TEST(a_second_finger_takes_back_the_drawing_and_zooms_about_the_fingers),
        BOARD_TEST(the_keyboard_alone_draws_from_the_middle),
        BOARD_TEST(the_arrows_steer_a_person_for_as_long_as_they_are_held),
        BOARD_TEST(a_search_finds_a_material_by_the_name_that_people_type),
        BOARD_TEST(a_selection_becomes_a_stamp_that_is_placed_turned),
        BOARD_TEST(a_search_gives_the_best_first_and_a_material_brings_back_its_tool),
        BOARD_TEST(a_drag_of_a_parameter_is_one_step_to_undo),
        BOARD_TEST(an_unknown_name_or_a_value_out_of_range_changes_nothing),
        BOARD_TEST(frames_run_ticks_and_work_falls_due_for_an_autosave),
        BOARD_TEST(preferences_carry_the_brush_and_the_material_to_the_next_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

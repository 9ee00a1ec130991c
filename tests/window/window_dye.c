/* The dye playground, with a real pointer and keyboard. */
#include "support/air.h"
#include "support/desktop.h"

static Player *play_still_dye(void) {
    shell_expect(0, "sed '/steps:/,$d' '" SOURCE_DIR "/frontend/scenes/dye.yaml' > still.yaml");
    return play("still.yaml --reduced-motion");
}

static double extreme_of(SiltWorld *world, const char *field) {
    Array array = array_of(world, field);
    double extreme = 0;
    for (int i = 0; i < array.rows * array.columns; i++)
        if (fabsf(array.values[i]) > fabs(extreme)) extreme = array.values[i];
    return extreme;
}

TEST(the_keyboard_paints_while_paused_and_pushes_the_way_of_its_last_move) {
    Player *player = play_still_dye();
    keys("Right Right Up Return");
    SiltWorld *world = snapshot(player);
    assert_int_equal(silt_state(world)->tick, 0);
    assert_between(probe_value(world, "dye.share") * 128 * 128, M_PI * 5 * 5, M_PI * 6 * 6);
    assert_near(extreme_of(world, "wind_v"), -0.4 * 128 / 32, 1e-6);
    assert_true(extreme_of(world, "wind_u") == 0);
    keys("bracketright bracketright Left Return");
    world = snapshot(player);
    assert_near(extreme_of(world, "wind_u"), -0.4 * 128 / 32, 1e-6);
    assert_between(probe_value(world, "dye.share") * 128 * 128, M_PI * 7 * 7, M_PI * 9 * 9);
}

TEST(the_blow_tool_blows_the_way_of_a_stroke_however_long) {
    Player *player = play_board("", "");
    keys("a b l o w Return");
    drag(player, 1, 70, 20, 5, 20);
    assert_near(array_at(array_of(snapshot(player), "wind_u"), 10, 5), -5.0 / 4, 0.02);
}

TEST(a_snapshot_reopens_paused_and_exports_at_1024) {
    shell_expect(0, SILT " run dye --set air.cell=16 --ticks 5 --save five.silt");
    Player *player = play("five.silt");
    name_file("ctrl+p", "out/dye.png");
    await_file("out/dye.png");
    unsigned char *png = (unsigned char *)read_file("out/dye.png", NULL);
    assert_memory_equal(png + 16, "\0\0\4\0\0\0\4\0", 8);
    free(png);
    assert_int_equal(silt_state(snapshot(player))->tick, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(the_keyboard_paints_while_paused_and_pushes_the_way_of_its_last_move),
        WINDOW_TEST(the_blow_tool_blows_the_way_of_a_stroke_however_long),
        WINDOW_TEST(a_snapshot_reopens_paused_and_exports_at_1024),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}

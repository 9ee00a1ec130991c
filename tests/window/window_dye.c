/* The dye playground, with a real pointer and keyboard. Its crosshair starts at (512, 512). */
#include "support/air.h"
#include "support/desktop.h"
#include "support/keeping.h"

static Player *play_still_dye(void) {
    shell_expect(0, "sed '/steps:/,$d' '" SOURCE_DIR "/frontend/scenes/dye.yaml' > still.yaml");
    return play("still.yaml --reduced-motion");
}

TEST(the_keyboard_paints_while_paused_and_pushes_the_way_of_its_last_move) {
    Player *player = play_still_dye();
    keys("Right Right Up Return");
    SiltWorld *world = snapshot(player);
    assert_int_equal(silt_state(world)->tick, 0);
    /* Steps are 16 cells, and the brush reaches 6 air cells of 8. */
    assert_between(probe_value(world, "dye.share") * 128 * 128, 70, M_PI * 6 * 6);
    assert_near(array_at(array_of(world, "wind_v"), 68, 62), -0.4 * 128 / 32, 1e-6);
    assert_true(norms_of(array_of(world, "wind_u")).largest == 0);
    keys("bracketright bracketright Left Return");
    world = snapshot(player);
    assert_near(array_at(array_of(world, "wind_u"), 66, 62), -0.4 * 128 / 32, 1e-6);
    assert_true(array_at(array_of(world, "wind_u"), 66, 68) < 0);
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
        WINDOW_TEST(a_snapshot_reopens_paused_and_exports_at_1024),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}

/* Stirring, orbiting and zooming a volume in the window, and hands that come live. */
#include <fcntl.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/desktop.h"
#include "support/volume.h"

static Player *play_still(const char *arguments) {
    write_file("still.yaml",
               STILL_MODE "scene: {view: volume, size: [32, 32, 32], params: {volume.mode: still, "
                          "volume.tracers: 50000, volume.idle_stirrer: false, camera.width: 160, "
                          "camera.height: 90}}");
    return play("still.yaml --threads 1 --window 640x400 %s", arguments);
}

static double camera(SiltWorld *world, const char *name) {
    return silt_find_param(world, name)->value;
}

static void quit_and_replay(Player *player) {
    keys("p");
    char hash[32];
    snprintf(hash, sizeof hash, "%016" PRIx64, silt_hash(snapshot(player)));
    assert_int_equal(quit(player, 0), 0);
    assert_contains(shell_expect(0, SILT " run again.yaml --json").out, hash);
}

TEST(the_pointer_stirs_orbits_and_zooms_and_all_of_it_replays) {
    Player *player = play_still("--reduced-motion --record again.yaml");
    xdotool(
        "mousemove --window %s 200 200 mousedown 1 mousemove --window %s 240 220 mouseup 1 click 4",
        player->window, player->window);
    keys("n");
    SiltWorld *world = snapshot(player);
    assert_near(camera(world, "camera.yaw"), -14, 0.01);
    assert_near(camera(world, "camera.pitch"), 7, 0.01);
    assert_between(camera(world, "camera.zoom"), 1.05, 1.2);
    assert_true(flow_energy(world) == 0);

    keys("p");
    for (int x = 240; flow_energy(snapshot(player)) == 0; x = 500 - x)
        xdotool("mousemove --window %s %d 200 sleep 0.1", player->window, x);
    quit_and_replay(player);
}

TEST(the_keyboard_does_all_three) {
    Player *player = play_still("--reduced-motion");
    keys("shift+Left shift+Down plus n");
    SiltWorld *world = snapshot(player);
    assert_true(camera(world, "camera.yaw") > 0 && camera(world, "camera.pitch") > 0);
    assert_true(camera(world, "camera.zoom") > 1 && flow_energy(world) == 0);
    keys("p");
    while (flow_energy(world = snapshot(player)) == 0) keys("Down");
    assert_int_equal(quit(player, 0), 0);
}

TEST(a_stream_of_hands_that_stalls_in_mid_line_does_not_stall_the_window) {
    unlink("hands");
    assert_int_equal(mkfifo("hands", 0600), 0);
    int pipe = open("hands", O_RDWR | O_CLOEXEC);
    Player *player = play_still("--hands hands --record again.yaml");
    dprintf(pipe, "{\"t\": 1e9, \"hands\": [[");
    uint64_t tick = silt_state(snapshot(player))->tick;
    while (silt_state(snapshot(player))->tick < tick + 3) continue;
    /* A hand that is seen only once may be gone before it has stirred. */
    for (int lines = 1;; lines++) {
        for (int i = 0; i < 21; i++)
            dprintf(pipe, "[0.5, %s, 0]%s", i ? "0.5" : "0.7", i < 20 ? ", " : "]]}\n");
        if (flow_energy(snapshot(player)) > 0) break;
        assert_true(lines < 100);
        dprintf(pipe, "{\"t\": %.2f, \"hands\": [[", 1e9 + lines * 0.03);
    }
    close(pipe);
    quit_and_replay(player);
}

/* Mesa's software driver, under another name. SDL has a context of GLX current all the while. */
#define AS_A_REAL_GPU                                                                              \
    "env LIBGL_ALWAYS_SOFTWARE=1 LP_NUM_THREADS=0 force_gl_renderer=Graphics "                     \
    "SDL_RENDER_DRIVER=opengl"

TEST(it_takes_a_real_gpu_unless_it_is_being_recorded) {
    desktop_prefix(AS_A_REAL_GPU);
    for (int recorded = 0; recorded < 2; recorded++) {
        Player *player =
            play_still(recorded ? "--reduced-motion --set volume.trails=0.5 --record again.yaml"
                                : "--reduced-motion --set volume.trails=0.5");
        keys("n");
        unlink(recorded ? "exact.yaml" : "loose.yaml");
        name_file("ctrl+l", recorded ? "exact.yaml" : "loose.yaml");
        await_words(player, "Recorded up to tick 1");
        assert_contains(shell_expect(0, "head -1 %s", recorded ? "exact.yaml" : "loose.yaml").out,
                        recorded ? "ends with the hash" : "from a GPU");
        assert_int_equal(quit(player, 0), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(the_pointer_stirs_orbits_and_zooms_and_all_of_it_replays),
        WINDOW_TEST(the_keyboard_does_all_three),
        WINDOW_TEST(it_takes_a_real_gpu_unless_it_is_being_recorded),
        WINDOW_TEST(a_stream_of_hands_that_stalls_in_mid_line_does_not_stall_the_window),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}

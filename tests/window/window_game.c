/* Builds the game in docs/games.md, and plays it with real keys. */
#include "support/desktop.h"

TEST(the_miner_jumps_into_the_pond_swims_across_and_digs_out_the_gold) {
    shell_expect(0, "awk '/^```/ {file = \"\"} /^(# level.yaml|.. miner.c ..)$/ {file = $2} "
                    "file {print > file}' '" SOURCE_DIR
                    "/docs/games.md' && cc -Wall -Wextra -Werror miner.c "
                    "$(PKG_CONFIG_PATH='" BINARY_DIR
                    "/lib/pkgconfig' pkg-config --cflags --libs silt sdl2) -o miner");
    Outcome outcome =
        shell("SDL_RENDER_DRIVER=software timeout 120 stdbuf -oL ./miner >said & game=$!; "
              "timeout 60 xdotool search --sync --onlyvisible --name Miner windowfocus --sync "
              "keydown Right keydown space; "
              "until grep -q Splash said || ! kill -0 $game; do sleep 0.05; done; "
              "xdotool keyup space keydown x; wait $game; status=$?; "
              "xdotool keyup Right keyup x; cat said; exit $status");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "Splash!");
    assert_contains(outcome.out, "You are rich.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(the_miner_jumps_into_the_pond_swims_across_and_digs_out_the_gold),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}

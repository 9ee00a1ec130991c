/* A private X server, and real windows on it, driven with xdotool.
 *
 * A window takes its events in order, so once it has answered one it has answered all before it.
 * Everything here waits on such an answer, a file or a pixel, and never for a fixed time. */
#ifndef TEST_DESKTOP_H
#define TEST_DESKTOP_H

#include "support/shell.h"

#include <sys/types.h>

#define WINDOW_TEST(name) cmocka_unit_test_setup_teardown(name, desktop_tidy, desktop_tidy)

/* A scene, 80 by 45, in which nothing moves but `grit`, and empty space is magenta. */
#define BOARD                                                                                      \
    "patch: {empty: {color: '#ff00ff'}}\n"                                                         \
    "materials:\n"                                                                                 \
    "  chalk: {color: '#ffffff', grain: 0}\n"                                                      \
    "  slate: {color: '#004080', grain: 0}\n"                                                      \
    "  grit: {color: '#c0a000', move: powder, density: 1600}\n"                                    \
    "scene:\n"                                                                                     \
    "  size: [80, 45]\n"
enum { BOARD_WIDTH = 80, BOARD_HEIGHT = 45, BOARD_COLOR = 0xFF00FF };

typedef struct Player {
    pid_t process;
    char window[32], log[32];
    size_t heard;   /* bytes of the log that have been matched */
    SiltRect board; /* where find_board() saw the world, in the screen's pixels */
} Player;

/* For cmocka: the first two for a group, and the third round each test. It ends any window that is
 * left, and empties the user's folders. */
int desktop_start(void **unused);
int desktop_stop(void **unused);
int desktop_tidy(void **unused);

/* Puts words before the program's name, such as "env NAME=VALUE", until the next tidying. */
void desktop_prefix(const char *words);
/* Runs `silt play` with these arguments, and waits until its window has the keyboard. */
Player *play(const char *format, ...) SILT_PRINTF(1, 2);
/* Writes BOARD and more lines to board.yaml, opens it paused, and takes up chalk and Pour. */
Player *play_board(const char *more_yaml, const char *arguments);
/* Presses Ctrl+Q; or sends a signal, unless that is 0. Gives the exit status. */
int quit(Player *player, int signal);

void keys(const char *names);
void type_text(const char *text);
void xdotool(const char *format, ...) SILT_PRINTF(1, 2);
void choose(const char *material);
/* Presses keys that open a file dialog, and answers it. */
void name_file(const char *names, const char *path);
void point_at(const Player *player, int x, int y);
/* From one cell of the board to another, in a single jump. */
void drag(const Player *player, int button, int x0, int y0, int x1, int y1);

/* Waits for the window to print this, after whatever it was last waited for. Returns the rest of
 * what it has printed, which lasts until the next call. */
const char *await_words(Player *player, const char *text);
/* Saves from the window, and opens the save here. Each call closes the last one's world. */
SiltWorld *snapshot(Player *player);
SiltWorld *snapshot_with(Player *player, const char *plugin);
/* Waits for the first file that matches a shell pattern. */
void await_file(const char *pattern);

/* The bounds and number of the screen's pixels that are of a colour. */
long find_color(uint32_t color, SiltRect *bounds);
void await_color(uint32_t color, bool present);
void find_board(Player *player);

#endif

/* Starts Xvfb and windows on it, sends them input, and reads their output and pixels. */
#include "support/desktop.h"

#include <arpa/inet.h>
#include <glob.h>
#include <limits.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOST_PLAYERS = 4, PATIENCE_SECONDS = 60, POLL_MICROSECONDS = 10000, LINE_SIZE = 2048 };

static pid_t server;
static Player players[MOST_PLAYERS];
static int player_count, snapshot_count;
static SiltWorld *last_snapshot;
static const char *launcher = "";

static pid_t spawn(const char *line) {
    pid_t child = fork();
    assert_true(child >= 0);
    if (child) return child;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    execl("/bin/sh", "sh", "-c", line, (char *)NULL);
    _exit(127);
}

static time_t deadline(void) {
    return time(NULL) + PATIENCE_SECONDS;
}

static void wait_a_little(time_t until, const char *what) {
    if (time(NULL) > until) {
        for (int i = 0; i < player_count; i++)
            print_error("%s", shell("cat %s", players[i].log).out);
        fail_msg("gave up waiting for %s", what);
    }
    usleep(POLL_MICROSECONDS);
}

static void set_path(const char *variable, const char *prefix, const char *name) {
    char folder[PATH_MAX], value[2 * PATH_MAX];
    assert_non_null(getcwd(folder, sizeof folder));
    snprintf(value, sizeof value, "%s%s/%s", prefix, folder, name);
    setenv(variable, value, true);
}

int desktop_start(void **unused) {
    write_file("display", "%s", "");
    server = spawn("exec Xvfb -displayfd 3 -screen 0 1280x720x24 -fbdir . -noreset -nolisten tcp "
                   "3>display 2>server.log");
    char display[32] = ":";
    for (time_t until = deadline(); !strchr(display, '\n'); wait_a_little(until, "Xvfb")) {
        char *number = read_file("display", NULL);
        snprintf(display, sizeof display, ":%s", number);
        free(number);
    }
    *strchr(display, '\n') = '\0';
    setenv("DISPLAY", display, true);
    setenv("SDL_VIDEODRIVER", "x11", true);
    setenv("SDL_RENDER_DRIVER", "software", true);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", true);
    setenv("GDK_SCALE", "1", true);
    unsetenv("XMODIFIERS");
    set_path("DBUS_SESSION_BUS_ADDRESS", "unix:path=", "no-bus");
    set_path("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=", "no-bus");
    set_path("XDG_DATA_HOME", "", "data");
    set_path("XDG_CONFIG_HOME", "", "config");
    set_path("XDG_CACHE_HOME", "", "cache");
    return 0;
}

int desktop_stop(void **unused) {
    kill(server, SIGTERM);
    return waitpid(server, NULL, 0) == server ? 0 : -1;
}

int desktop_tidy(void **unused) {
    for (int i = 0; i < player_count; i++)
        if (players[i].process) quit(&players[i], SIGKILL);
    player_count = 0;
    launcher = "";
    if (last_snapshot) silt_close(last_snapshot);
    last_snapshot = NULL;
    shell("rm -rf cache data config out; mkdir out");
    return 0;
}

void desktop_prefix(const char *words) {
    launcher = words;
}

void xdotool(const char *format, ...) {
    char words[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    shell_expect(0, "xdotool %s", words);
}

static void focus(const Player *player) {
    const char *id = player->window;
    for (time_t until = deadline();
         shell("xdotool windowfocus %s getwindowfocus -f | grep -x %s", id, id).status;)
        wait_a_little(until, "the focus");
}

enum { SCREEN_PIXELS = 1280 * 720 };

Player *play(const char *format, ...) {
    assert_true(player_count < MOST_PLAYERS);
    Player *player = &players[player_count++];
    *player = (Player){0};
    char words[LINE_SIZE], line[2 * LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    snprintf(player->log, sizeof player->log, "window%d.log", player_count);
    write_file(player->log, "%s", "");
    snprintf(line, sizeof line, "exec %s " SILT " play --threads 1 %s >>%s 2>&1", launcher, words,
             player->log);
    player->process = spawn(line);
    for (time_t until = deadline(); !*player->window; wait_a_little(until, "the window")) {
        Outcome found =
            shell("xdotool search --all --onlyvisible --pid %d --name ' - Silt$'", player->process);
        snprintf(player->window, sizeof player->window, "%.*s", (int)strcspn(found.out, "\n"),
                 found.status ? "" : found.out);
    }

    /* SDL reads which keys are down only as it handles the focus, so a window that is still
     * starting would take a later Ctrl for part of an earlier key. The screen is black until the
     * first frame. */
    for (time_t until = deadline(); find_color(0, NULL) == SCREEN_PIXELS;)
        wait_a_little(until, "the first frame");
    focus(player);
    return player;
}

Player *play_board(const char *more_yaml, const char *arguments) {
    write_file("board.yaml", "%s%s", BOARD, more_yaml);
    xdotool("mousemove 0 0");
    Player *player = play("board.yaml --reduced-motion %s", arguments);
    find_board(player);
    choose("chalk");
    keys("u");
    return player;
}

int quit(Player *player, int signal) {
    if (signal) kill(player->process, signal);
    else keys("ctrl+q");
    int status;
    for (time_t until = deadline(); waitpid(player->process, &status, WNOHANG) == 0;)
        wait_a_little(until, "the window to close");
    player->process = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void keys(const char *names) {
    xdotool("key --delay 6 %s", names);
}

void type_text(const char *text) {
    xdotool("type --delay 6 -- '%s'", text);
}

void choose(const char *material) {
    keys("ctrl+f");
    type_text(material);
    keys("Return");
}

void name_file(const char *names, const char *path) {
    keys(names);
    type_text(path);
    keys("Return");
}

void point_at(const Player *player, int x, int y) {
    SiltRect board = player->board;
    xdotool("mousemove %d %d", board.x + (2 * x + 1) * board.width / (2 * BOARD_WIDTH),
            board.y + (2 * y + 1) * board.height / (2 * BOARD_HEIGHT));
}

void drag(const Player *player, int button, int x0, int y0, int x1, int y1) {
    point_at(player, x0, y0);
    xdotool("mousedown %d", button);
    point_at(player, x1, y1);
    xdotool("mouseup %d", button);
}

const char *await_words(Player *player, const char *text) {
    static char *log;
    for (time_t until = deadline();; wait_a_little(until, text)) {
        free(log);
        log = read_file(player->log, NULL);
        const char *found = strstr(log + player->heard, text);
        if (!found || !strchr(found, '\n')) continue;
        player->heard = (size_t)(found - log) + strlen(text);
        return log + player->heard;
    }
}

SiltWorld *snapshot(Player *player) {
    return snapshot_with(player, NULL);
}

SiltWorld *snapshot_with(Player *player, const char *plugin) {
    char name[32], path[PATH_MAX];
    snprintf(name, sizeof name, "s%d", ++snapshot_count);
    name_file("ctrl+shift+s", name);
    const char *said = await_words(player, "Saved ");
    snprintf(path, sizeof path, "%.*s", (int)strcspn(said, "\n"), said);
    if (last_snapshot) silt_close(last_snapshot);
    last_snapshot = try_open((SiltWorldDesc){.scene = {.path = path},
                                             .placeholders = true,
                                             .plugins = &plugin,
                                             .plugin_count = plugin != NULL});
    if (!last_snapshot) fail_msg("%s", reported());
    return last_snapshot;
}

void await_file(const char *pattern) {
    glob_t found;
    for (time_t until = deadline(); glob(pattern, 0, NULL, &found) != 0; globfree(&found))
        wait_a_little(until, pattern);
    globfree(&found);
}

/* Xvfb keeps the screen as an XWD file: a header of big-endian words, colours, then pixels. */
long find_color(uint32_t color, SiltRect *bounds) {
    enum { WIDTH_WORD = 4, HEIGHT_WORD = 5 };
    size_t size;
    char *file = read_file("Xvfb_screen0", &size);
    uint32_t header[HEIGHT_WORD + 1];
    memcpy(header, file, sizeof header);
    int width = (int)ntohl(header[WIDTH_WORD]), height = (int)ntohl(header[HEIGHT_WORD]);
    const char *pixels = file + size - sizeof color * width * height;
    int left = width, top = height, right = -1, bottom = -1;
    long count = 0;
    for (int i = 0; i < width * height; i++) {
        uint32_t pixel;
        memcpy(&pixel, pixels + i * sizeof pixel, sizeof pixel);
        if ((pixel & 0xFFFFFF) != color) continue;
        if (!count++) top = i / width;
        bottom = i / width;
        if (i % width < left) left = i % width;
        if (i % width > right) right = i % width;
    }
    free(file);
    if (bounds) *bounds = (SiltRect){left, top, right - left + 1, bottom - top + 1};
    return count;
}

void await_color(uint32_t color, bool present) {
    for (time_t until = deadline(); (find_color(color, NULL) > 0) != present;)
        wait_a_little(until, "a colour to come or go");
}

/* A frame may be caught half drawn, so wait for the board's own proportions. */
void find_board(Player *player) {
    SiltRect *board = &player->board;
    for (time_t until = deadline();
         !find_color(BOARD_COLOR, board) ||
         abs(board->width * BOARD_HEIGHT - board->height * BOARD_WIDTH) > BOARD_WIDTH;)
        wait_a_little(until, "the board");
}

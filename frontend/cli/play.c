/* `silt play`: the window, or a picture where there can be none. */
#include <limits.h>
#include <unistd.h>

#include "cli/commands.h"
#include "native/export.h"

enum { MAX_STEM = 200 };

/* Names the picture after the scene: in this folder or else /tmp, and never over another file. */
static void choose_picture(const char *scene, char path[PATH_MAX]) {
    const char *stem = scene;
    for (const char *letter = scene; *letter; letter++)
        if (letter[0] == '/' && letter[1]) stem = letter + 1;
    size_t length = strcspn(stem, "./");
    if (length == 0 || length > MAX_STEM) {
        stem = "silt";
        length = strlen(stem);
    }
    const char *folder = access(".", W_OK) == 0 ? "" : P_tmpdir "/";
    snprintf(path, PATH_MAX, "%s%.*s.png", folder, (int)length, stem);
    for (unsigned number = 2; access(path, F_OK) == 0; number++)
        snprintf(path, PATH_MAX, "%s%.*s-%u.png", folder, (int)length, stem, number);
}

static int play_to_picture(const Options *options, const char *reason) {
    fprintf(stderr, "silt: %s, so the scene runs to a picture instead\n", reason);
    Options headless = *options;
    char path[PATH_MAX];
    if (!headless.png) {
        choose_picture(options->world.scene.path, path);
        headless.png = path;
    }
    return run_without_window(&headless, true);
}

int command_play(const Options *options) {
    if (!options->play_in_window)
        return play_to_picture(options, "this build has no window (it needs SDL2 and SDL2_ttf)");
    int status = export_check_paths(options);
    if (status == STATUS_DONE) status = options->play_in_window(options);
    return status == STATUS_NO_DISPLAY ? play_to_picture(options, "there is no display") : status;
}

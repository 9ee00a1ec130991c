/* The command line, parsed. */
#ifndef NATIVE_OPTIONS_H
#define NATIVE_OPTIONS_H

#include "silt/silt.h"

enum {
    STATUS_DONE = 0,
    STATUS_FAILED = 1, /* bad content, a failed test or hook, a limit, a file not written */
    STATUS_USAGE = 2,
    /* From a PlayInWindow alone, before it has opened a world: there is no screen to open on. */
    STATUS_NO_DISPLAY = -1,
};

typedef struct Dump {
    char *field;
    const char *path;
} Dump;

typedef struct Options Options;

/* Plays until the window is closed. Gives the exit status, or STATUS_NO_DISPLAY. */
typedef int (*PlayInWindow)(const Options *options);

/* A flag that was not given leaves its member zero. */
struct Options {
    /* Ready for silt_open(). For `play` with no SCENE, the scene is the default one. */
    SiltWorldDesc world;
    bool scene_given;
    const char **operands; /* the words after the command that are not flags */
    size_t operand_count;

    bool has_ticks; /* `play` closes by itself after this many */
    uint64_t ticks;

    /* Files to write by the end. Each has been found writable. */
    const char *png, *gif, *csv, *save, *record;
    Dump *dumps;
    size_t dump_count;
    bool stdout_taken; /* by one of these, so nothing else may be printed there */
    int scale;         /* pixels for each cell in a PNG or GIF; 0 means 1 */
    const char *show;  /* the field that those show in place of matter */
    int every;         /* ticks between frames of a GIF and rows of a CSV; 0 means their defaults */

    const char *hands; /* a file of landmarks to read, or "-" for stdin */

    PlayInWindow play_in_window; /* NULL in a build that has no window */
    bool reduced_motion;
    double text_scale;               /* 0 means 1 */
    int window_width, window_height; /* --window WxH */

    bool json, quick, help, version;
};

#endif

/* Saves and presets: what a world keeps so that it can be written out whole. */
#ifndef SILT_SAVE_H
#define SILT_SAVE_H

#include "modules/save/archive.h"
#include "modules/save/files.h"
#include "world/steps.h"

/* A state names the pages of an endless world, and only a file holds them. */
typedef struct PageCalls {
    void *state;
    bool (*attach)(void *state, Archive *save);      /* adds those that its state names */
    bool (*admit)(void *state, const Archive *save); /* false with a report */
    bool (*lease)(void *state, Archive *present);    /* false if there is no memory */
} PageCalls;

typedef struct Save {
    Files files;
    PageCalls pages;
    uint64_t stamp; /* of the content files and plugins, when they were last looked at */

    /* For a world that was opened from a save or a recording's start: */
    Archive *origin;
    const char *origin_name;
    const char *start_file;  /* if the start is a file beside the recording */
    Archive *orphans;        /* what the world has no place for, kept for the next save */
    const char **true_names; /* by id: what a placeholder stands in for. NULL if there are none */
} Save;

/* ---- load.c ---- */

bool load_declare(const SiltHost *core);

/* ---- replace.c ---- */

/* Replaces a file with what `produce` writes: in one step or, with a report, not at all. */
bool replace_file(SiltWorld *world, const char *path,
                  bool (*produce)(SiltWorld *, void *user, const SiltWriter *), void *user);

/* ---- save.c ---- */

/* Gives a world its Save. False if there is no memory. */
bool save_open(SiltWorld *world);
void save_close(SiltWorld *world);
/* The present state with all that a save adds to it, or NULL with a report. */
Archive *save_take(SiltWorld *world);
/* Adds the world's size, systems and so on. */
bool save_describe(const SiltWorld *world, Archive *archive);
/* Adds the files that are named by the steps emitted since files_unmark(), and the pages. */
bool save_attach(const SiltWorld *world, Archive *archive);

extern const char *const view_names[];     /* by the number of the view's bit; ends with NULL */
extern const char *const boundary_names[]; /* ends with NULL */

static inline const char *view_name(SiltView view) {
    return view_names[__builtin_ctz(view)];
}

#endif

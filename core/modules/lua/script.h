/* Lua, as the rest of the core sees it. */
#ifndef SILT_SCRIPT_H
#define SILT_SCRIPT_H

#include "silt/plugin.h"
#include "silt/silt.h"

/* A built-in plugin. It runs the scripts in content, and declares `fields` and `hooks`. */
extern const SiltPlugin script_plugin;

typedef struct Scripting {
    struct Engine *engine;
    bool waiting; /* hooks have been called or queued since the last flush */
    uint8_t watched[SILT_MATERIAL_SLOTS]; /* by material: it has a hook on coming or going */
} Scripting;

/* Fills in the host's calls for hooks. */
void hooks_bind(SiltHost *host);
void hooks_run_waiting(struct Engine *engine);
/* Calls a hook with cell (0, 0) for its answer: a number, or 1 for true. NAN if it failed. */
double hooks_ask(struct Engine *engine, int id);
void hooks_queue_change(struct Engine *engine, SiltPoint cell, SiltMaterial was, SiltMaterial now,
                        SiltCause cause);

/* The field that a name means in a flag or live command, or NULL. It may be an alias. */
const SiltField *script_find_field(struct Engine *engine, const char *text);
/* Where the values go that a save holds for a field of content, or NULL. It may be an alias. */
const SiltField *script_saved_field(const struct Engine *engine, const char *text);

/* Calls the hooks that a system or command has queued, and runs the commands that they gave. */
static inline void hooks_flush(const Scripting *scripting) {
    if (scripting->waiting) hooks_run_waiting(scripting->engine);
}

/* Whether a change of material calls for hooks_queue_change(). */
static inline bool hooks_watch(const Scripting *scripting, SiltMaterial was, SiltMaterial now) {
    return scripting->watched[was] | scripting->watched[now];
}

#endif

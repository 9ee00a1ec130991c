/* Lua, as the other modules see it. */
#ifndef SILT_SCRIPT_H
#define SILT_SCRIPT_H

#include "world/observer.h"

/* A built-in plugin. It runs the scripts in content, and declares `fields` and `hooks`. */
extern const SiltPlugin script_plugin;
/* Queues the hooks of cells that change, and calls them after each system and command. */
extern const Observer script_observer;

struct Engine;

/* Fills in the host's calls for hooks. */
void hooks_bind(SiltHost *host);
/* Calls a hook with cell (0, 0) for its answer: a number, or 1 for true. NAN if it failed. */
double hooks_ask(struct Engine *engine, int id);
/* Calls a hook with each of these cells, and its place in a world whose window is at `origin`. */
void hooks_generate(struct Engine *engine, int id, SiltRect rect, SiltPoint origin);
/* Where the values go that a save holds for a field of content, or NULL. It may be an alias. */
const SiltField *script_saved_field(const struct Engine *engine, const char *text);

#endif

/* Part of plugin.h: commands, arguments of `fill`, and probes. Tools are in types.h. */
#ifndef SILT_PLUGIN_COMMANDS_H
#define SILT_PLUGIN_COMMANDS_H

#include "../types.h"

typedef struct SiltCommandDesc {
    const char *name;
    const char *help;
    const SiltKeyDesc *arguments; /* ends with an entry that has no name */
    bool shaped;                  /* also takes a shape; see cover() */
    /* Optional: reports what the descriptors cannot say, before anything runs. */
    bool (*check)(const SiltHost *host, void *state, const SiltValue *arguments);
    /* [serial]. To fail, report() and return false, having changed nothing. */
    bool (*run)(const SiltHost *host, void *state, const SiltValue *arguments);
} SiltCommandDesc;

/* An argument that a plugin adds to `fill` and `map`. */
typedef struct SiltFillDesc {
    SiltKeyDesc key;
    /* Optional: returns true if the plugin has put the material there in its own way. */
    bool (*take)(const SiltHost *host, void *state, const SiltValue *value, SiltPoint cell,
                 SiltMaterial material);
    /* Optional: called for each filled cell, if the argument was given. */
    void (*finish)(const SiltHost *host, void *state, const SiltValue *value, SiltPoint cell);
    /* Optional: asked of every cell before `fill` changes any. To refuse, report() and say false.
     */
    bool (*allow)(const SiltHost *host, void *state, const SiltValue *value, SiltPoint cell,
                  SiltMaterial material);
    unsigned allow_views; /* SiltView bits in which `allow` is asked */
    /* Optional: reports what the key cannot say of a given value, before anything runs. */
    bool (*check)(const SiltHost *host, void *state, const SiltValue *value);
} SiltFillDesc;

typedef struct SiltProbeDesc {
    const char *name; /* the plugin's name and a dot are put before it */
    const char *help;
    const char *unit;
    double (*read)(const SiltHost *host, void *state); /* [serial]; changes nothing */
} SiltProbeDesc;

#endif

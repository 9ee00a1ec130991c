/* Part of plugin.h: events for which a material may name a Lua function. */
#ifndef SILT_PLUGIN_HOOKS_H
#define SILT_PLUGIN_HOOKS_H

#include "../types.h"

/* A kind of event for which a material may name a Lua function, under `hooks`. */
typedef struct SiltHook {
    const uint16_t *ids; /* by material: 0 if it has no such hook */
    bool present;        /* some material in the world has one */
} SiltHook;

/* The function gets the cell; and then the material's name if `gone`, or else any other cell. */
typedef struct SiltHookCall {
    SiltPoint cell, other;
    SiltMaterial material; /* whose hook it is */
    bool gone;             /* the cell has stopped being that material */
    bool has_other;
} SiltHookCall;

#endif

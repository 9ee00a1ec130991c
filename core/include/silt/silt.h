/* Silt for programs that embed it.
 *
 * A world holds its own plugins, content and threads, and shares nothing with another. Use each
 * from one thread at a time. A call that fails says why through the world's reporter, returns false
 * or NULL, and changes nothing. Pointers that a world gives out last until it is closed. */
#ifndef SILT_SILT_H
#define SILT_SILT_H

#include "types.h"

SILT_BEGIN_C

typedef struct SiltWorld SiltWorld;

SILT_EXPORT const char *silt_version(void);
SILT_EXPORT bool silt_simd_supported(SiltSimd simd);
/* "auto", "scalar", "avx2", "avx512" or "neon"; NULL past the last. */
SILT_EXPORT const char *silt_simd_name(SiltSimd simd);
/* The folder of bundled content. Returns false if it does not fit. */
SILT_EXPORT bool silt_data_folder(char *path, size_t size);

/* ---- Opening ---- */

typedef struct SiltDiagnostic {
    SiltSeverity severity;
    SiltPlace place;
    const char *message; /* what is wrong */
    const char *text;    /* all of it as a terminal shows it, with the source line and the mend */
} SiltDiagnostic;

/* With no function, diagnostics go to stderr. The diagnostic lasts only for the call. */
typedef struct SiltReporter {
    void (*report)(void *user, const SiltDiagnostic *diagnostic);
    void *user;
} SiltReporter;

/* A file or folder; or, with `bytes`, a file in memory that messages call `path`. */
typedef struct SiltSource {
    const char *path;
    const void *bytes;
    size_t size;
} SiltSource;

/* Asked now and then during a load or a tick, on the thread that called for it. While it gives
 * true, work is left undone and an error says so: a load fails, and a tick ends early, in a state
 * that can be saved but that no other run repeats. */
typedef struct SiltStopper {
    bool (*should_stop)(void *user);
    void *user;
} SiltStopper;

/* Zero is the default for every member but the first. */
typedef struct SiltWorldDesc {
    size_t size; /* sizeof(SiltWorldDesc) */
    /* A scene's name, YAML that holds one, or a save. With none, the world is one empty cell. */
    SiltSource scene;
    const SiltSource *packs;
    size_t pack_count;
    const char *const *plugins; /* paths of shared objects */
    size_t plugin_count;
    const char *const *settings; /* "NAME=VALUE", over the scene's parameters */
    size_t setting_count;
    int width, height, depth; /* over the scene's size */
    bool has_seed;
    uint64_t seed;
    int threads; /* 0: one for each core */
    SiltSimd simd;
    bool no_sleep;
    bool no_user_folders; /* leave out the user's own pack and plugin folders */
    bool placeholders;    /* open a save even if its packs or plugins are missing */
    size_t test;          /* from 1: open the scene of this test in the content instead */
    SiltReporter reporter;
    const char *const *allow_read; /* folders that content may read in, besides its own */
    size_t allow_read_count;
    SiltStopper stopper;
} SiltWorldDesc;

/* Loads plugins and content, and runs the scene's opening steps. */
SILT_EXPORT SiltWorld *silt_open(const SiltWorldDesc *desc);
SILT_EXPORT void silt_close(SiltWorld *world);

/* ---- Running ---- */

SILT_EXPORT void silt_tick(SiltWorld *world);
/* Runs one step written in YAML, such as "fill: {material: empty, circle: [40, 20, 8]}". */
SILT_EXPORT bool silt_command(SiltWorld *world, const char *step);
/* The same for a step made from a tool's template. Content wrote that, so it may name no file. */
SILT_EXPORT bool silt_tool_command(SiltWorld *world, const char *step);
/* Writes text for a terminal. Control codes other than tabs and line ends, and bytes that are not
 * UTF-8, come out in the form \u001B. A diagnostic's `text` has been through this already. */
SILT_EXPORT void silt_show(const char *text, size_t size, const SiltWriter *writer);
/* Writes text as a quoted YAML scalar, so that a name stays a name inside a step. */
SILT_EXPORT void silt_quote(const char *text, const SiltWriter *writer);
/* Errors reported since the world opened, such as a failed step or hook. */
SILT_EXPORT size_t silt_error_count(const SiltWorld *world);

/* ---- Reading ---- */

SILT_EXPORT const SiltState *silt_state(const SiltWorld *world);
/* Covers all simulated state, and no file name or drawing parameter. */
SILT_EXPORT uint64_t silt_hash(SiltWorld *world);
/* Fills material_count entries with the cells where each is present. In the top view several can
 * share a cell, and `empty` counts the cells with none. */
SILT_EXPORT void silt_counts(SiltWorld *world, uint64_t *counts);
/* The loose matter in a cell of the top view, the most plentiful first. Returns how many it gave.
 */
SILT_EXPORT size_t silt_portions(const SiltWorld *world, int x, int y, SiltPortion *out,
                                 size_t room);
/* A material's id, or -1. */
SILT_EXPORT int silt_find_material(const SiltWorld *world, const char *name);
SILT_EXPORT const SiltField *silt_find_field(const SiltWorld *world, const char *name);
SILT_EXPORT const SiltKey *silt_find_key(const SiltWorld *world, const char *name);
SILT_EXPORT const SiltParam *silt_find_param(const SiltWorld *world, const char *name);
/* One cell of a cell field. Read fields through these calls, not through their `data`. */
SILT_EXPORT double silt_get(const SiltWorld *world, const SiltField *field, int x, int y);
/* Copies a rectangle of a cell field, rows first, in the field's own type. The rectangle must lie
 * in the world. With NULL for it, copies the whole of any field. */
SILT_EXPORT bool silt_read(const SiltWorld *world, const SiltField *field, const SiltRect *rect,
                           void *out);
/* False if the field is sure to be at its fallback everywhere, or has no size yet. */
SILT_EXPORT bool silt_field_in_use(const SiltWorld *world, const SiltField *field);
SILT_EXPORT size_t silt_awake_tiles(const SiltWorld *world);
SILT_EXPORT bool silt_tile_awake(const SiltWorld *world, int tile_x, int tile_y);
/* The last tick's reactions. They are kept only after silt_keep_events(world, true). */
SILT_EXPORT void silt_keep_events(SiltWorld *world, bool keep);
SILT_EXPORT const SiltEvent *silt_events(const SiltWorld *world, size_t *count);

typedef struct SiltHit {
    int x, y;
    SiltMaterial material;
    double distance; /* in cells, from the start to where the ray enters that cell */
} SiltHit;

/* Finds the first cell that is not empty on the way from one point to another. */
SILT_EXPORT bool silt_ray_cast(const SiltWorld *world, double from_x, double from_y, double to_x,
                               double to_y, SiltHit *hit);

/* ---- What is declared ----
 *
 * Each of these takes an index from 0, and gives NULL past the last. */

typedef struct SiltPluginInfo {
    const char *name, *about, *path;
    unsigned views;
    bool enabled;
} SiltPluginInfo;

typedef struct SiltSystemInfo {
    const char *name, *owner;
    double seconds; /* spent in it since the world opened */
} SiltSystemInfo;

typedef struct SiltCommandInfo {
    const char *name, *help, *owner;
    const SiltKeyDesc *arguments; /* a record */
} SiltCommandInfo;

typedef struct SiltProbeInfo {
    const char *name, *help, *unit, *owner;
} SiltProbeInfo;

SILT_EXPORT const SiltPluginInfo *silt_plugin_at(const SiltWorld *world, size_t index);
SILT_EXPORT const SiltSystemInfo *silt_system_at(const SiltWorld *world, size_t index);
SILT_EXPORT const SiltField *silt_field_at(const SiltWorld *world, size_t index);
SILT_EXPORT const SiltKey *silt_key_at(const SiltWorld *world, size_t index);
SILT_EXPORT const SiltParam *silt_param_at(const SiltWorld *world, size_t index);
SILT_EXPORT const SiltCommandInfo *silt_command_at(const SiltWorld *world, size_t index);
/* Tools and probes are those of the plugins that are switched on. */
SILT_EXPORT const SiltToolDesc *silt_tool_at(const SiltWorld *world, size_t index);
SILT_EXPORT const SiltProbeInfo *silt_probe_at(const SiltWorld *world, size_t index);
SILT_EXPORT double silt_probe_value(SiltWorld *world, size_t index);

SILT_END_C

#include "authoring.h"
#include "keeping.h"
#include "picture.h"
#include "quests.h"

#endif

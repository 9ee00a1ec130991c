/* A world: the kernel's state, and a slot for each module's. */
#ifndef SILT_WORLD_H
#define SILT_WORLD_H

#include "content/content.h"
#include "platform/pool.h"
#include "platform/threads.h"
#include "registry/registry.h"
#include "world/kinds.h"
#include "world/observer.h"
#include "world/tiles.h"
#include "world/work.h"

struct SiltWorld {
    SiltState state;
    SiltWorldDesc desc; /* a deep copy of what it was opened with */
    Arena arena;        /* what lasts as long as the world */
    Diagnostics diagnostics;
    Lock lock; /* for the rare host calls that threads cannot make side by side */
    Registry registry;
    Content *content;
    const Scene *scene;
    Pool *pool;

    Plugin *core;
    Field *material, *kind;
    Field *shade;  /* a random byte that each cell carries, by which it picks its ink */
    Field *extras; /* which sparse fields each cell may have a value in */
    const SiltParam *substeps, *tick_rate;
    bool writable; /* every field that a plugin may write is committed */
    Tiles tiles;
    Kinds kinds;
    uint64_t listeners[FIELD_BITS]; /* by field bit: a bit for each system that reads it */
    TileWord *ran;                  /* where any system ran in the last frame */
    struct Movers *movers;          /* matter.c */
    struct Schedule *schedule;      /* scheduler.c */
    struct StepQueue *step_queue;   /* step_queue.c */

    const Observer *const *observers;     /* ends with NULL */
    uint8_t watched[SILT_MATERIAL_SLOTS]; /* by material: a bit for each that wants on_become() */
    /* An observer may set this in before_command(), to be asked about each cell that the command
     * would place. */
    bool (*may_place)(SiltWorld *world, SiltPoint cell, SiltMaterial material);

    /* The modules' own state, into which the kernel never looks. */
    struct Engine *lua;
    struct Save *save;
    struct History *history;
    struct Picture *picture;
    struct Quest *quest;
    struct Events *game;
    struct Device *device;

    /* Sixtieths of a second done: the clock of every system, command and hook. */
    uint64_t frame;
    /* Commands run since the last frame. It is state, since it goes into their random numbers. */
    uint32_t command_serial;
    bool in_command, command_drew;
    /* Of the scene's steps: how many, from the first, have been ended, and how many come before the
     * step that is running. A command from outside comes after them all. */
    size_t steps_ended, steps_before;

    const char *save_name; /* what steps that came from a save give as their file; or NULL */
    Work work;

    bool keep_events;
    SiltEvent *events;
    size_t event_count, event_room;
};

/* A material's kind, giving it one if need be. Safe on any thread. */
static inline uint8_t kind_of(SiltWorld *world, SiltMaterial material) {
    _Atomic uint16_t *number = &world->kinds.numbers[material];
    if (!atomic_load_explicit(number, memory_order_relaxed)) kinds_admit(world, material);
    int kind = atomic_load_explicit(number, memory_order_relaxed) - 1;
    return (uint8_t)(kind < SILT_MAX_KINDS ? kind : SILT_MAX_KINDS - 1);
}

static inline double world_cell_count(const SiltWorld *world) {
    return (double)world->state.width * world->state.height * world->state.depth;
}

/* The tiles that a rectangle of cells overlaps, as columns and bands. It may be empty. */
static inline SiltRect tiles_under(const SiltWorld *world, SiltRect cells) {
    int left = cells.x < 0 ? 0 : cells.x, right = cells.x + cells.width;
    int top = cells.y < 0 ? 0 : cells.y, bottom = cells.y + cells.height;
    if (right > world->state.width) right = world->state.width;
    if (bottom > world->state.height) bottom = world->state.height;
    if (left >= right || top >= bottom) return (SiltRect){0};
    int column = left / SILT_TILE_WIDTH, band = top / SILT_TILE_HEIGHT;
    return (SiltRect){column, band, (right - 1) / SILT_TILE_WIDTH - column + 1,
                      (bottom - 1) / SILT_TILE_HEIGHT - band + 1};
}

/* ---- world.c ---- */

/* Declares the fields and parameters that every world has. */
bool world_declare(const SiltHost *host);
/* The frames that this many ticks make, at the present `tick_rate`. */
uint64_t frames_in_ticks(const SiltWorld *world, uint64_t ticks);
/* Empties every field, gives its memory back, and calls each plugin's clear(). */
void world_clear(SiltWorld *world);
/* Tells the plugins that parameters have changed, and wakes what that may affect. */
void world_configure(SiltWorld *world);

/* Reports an error with no hint, and returns false. Safe on any thread. */
bool world_fail(SiltWorld *world, SiltPlace place, const char *format, ...) SILT_PRINTF(3, 4);
void world_report(SiltWorld *world, SiltSeverity severity, SiltPlace place, const char *format,
                  va_list arguments) SILT_PRINTF(4, 0);
bool world_out_of_memory(SiltWorld *world);
/* The same, saying what for, such as "save the world". */
bool world_no_memory_to(SiltWorld *world, const char *purpose);

/* ---- field_memory.c ----
 *
 * A cell field reads as zeros from the start, and has memory only once it is committed. Those that
 * a plugin may write through pointers are committed together, before the first tile is prepared.
 * Any other waits until the core writes it. A failure reports, and changes nothing. */

bool fields_reserve(SiltWorld *world);
bool fields_commit(SiltWorld *world);
/* Safe on any thread. */
bool field_commit(SiltWorld *world, Field *field);
/* Notes that a plugin is given a field, and so may write it from now on. */
bool field_lend(const SiltHost *host, const SiltField *field);
/* Turns a little of the memory that is in full use into huge pages, which sweep a tenth faster. */
void fields_join_pages(SiltWorld *world);
void fields_clear(SiltWorld *world);
void fields_free(SiltWorld *world);

/* Call it before whatever may write cells. */
static inline bool fields_ready(SiltWorld *world) {
    return world->writable || fields_commit(world);
}

/* ---- fields.c ---- */

bool fields_open(SiltWorld *world);
/* field_bits.c: false with a report if too many are carried. */
bool fields_assign_bits(SiltWorld *world);
void fields_bind(SiltHost *host);
size_t field_element_count(const Field *field);
/* Call it before reading a shaped field's `data`, or changing it: its owner may keep it on a GPU.
 */
void field_fetch(const Field *field, bool to_change);
/* Writes a rectangle of a cell field from rows `stride` values apart, as it is: no cell "becomes"
 * anything. For `material` it keeps `kind` in step. The rectangle lies in the world. */
void field_write(SiltWorld *world, Field *field, SiltRect rect, const void *values,
                 ptrdiff_t stride);

/* Sets a rectangle of a cell field, margins included, with no tile marked. */
void field_fill(const Field *field, SiltRect rect, uint32_t bits);
/* Whether a prepared rectangle holds only the fallback. */
bool field_is_plain(const Field *field, SiltRect rect);

/* Reads and writes the value this many elements from `data`. */
double field_load(const Field *field, ptrdiff_t at);
void field_store(const Field *field, ptrdiff_t at, uint32_t bits);

/* A shaped field's value at a cell of the world; NAN if it has no one value there. */
double field_sample(const SiltWorld *world, const Field *field, SiltPoint cell);

/* The field that holds this one's value in a cell: itself, unless it is an alias. May be NULL. */
static inline const SiltField *field_home(const SiltWorld *world, const SiltField *shown,
                                          SiltPoint cell) {
    const Field *field = (const Field *)shown;
    if (!field->locate) return shown;
    double material = silt_get(world, &world->material->shown, cell.x, cell.y);
    return (const SiltField *)field->locate(field, (SiltMaterial)material);
}

/* ---- ranges.c ---- */

/* NULL if `set` may give the field this value, which then stops at the ends of its range; or else
 * what the field does hold. */
const char *field_misfit(const SiltWorld *world, const Field *field, double value);
/* How far a rule or script gets that would take a cell from one value to another. */
double field_nearest(const Field *field, double from, double value);
/* Brings an array of the field's values into its range. Those that only rounding has put outside
 * stay as they are, since a save must give back the very state that it took. */
void field_clamp_all(const Field *field, void *values, size_t count);

#endif

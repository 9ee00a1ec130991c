/* What a game needs beyond silt.h: a viewport, actors, queries, handles to bodies, and events.
 * docs/games.md builds one with it. Places are in cells, and the middle of a cell is at +0.5. */
#ifndef SILT_GAME_H
#define SILT_GAME_H

#include "game_types.h"
#include "region.h"

SILT_BEGIN_C

/* ---- The viewport ---- */

/* It may have fractions, and may stick out of the world, where it shows black. */
typedef struct SiltViewport {
    double x, y, width, height;
} SiltViewport;

/* Fills an image of any size with that part of a flat world. */
SILT_EXPORT bool silt_draw_viewport(SiltWorld *world, SiltViewport viewport,
                                    const SiltImage *image);
/* The same for an image that holds the last such drawing, which it leaves alone if it can. */
SILT_EXPORT bool silt_redraw_viewport(SiltWorld *world, SiltViewport viewport,
                                      const SiltImage *image, bool *changed);

/* ---- Actors; the commands `actor`, `steer` and `dismiss` make, move and end them ---- */

/* False if there is no such actor; that is not an error. */
SILT_EXPORT bool silt_find_actor(const SiltWorld *world, const char *name, SiltActor *actor);
SILT_EXPORT bool silt_actor_at(const SiltWorld *world, size_t index, SiltActor *actor);
/* Gives the command `steer`, unless it would change nothing. So it is cheap on every tick. */
SILT_EXPORT bool silt_steer(SiltWorld *world, const char *name, double walk, double rise,
                            double jump);

/* ---- Queries ---- */

/* A set of one world's materials. */
typedef struct SiltSelector {
    uint64_t bits[SILT_MAX_MATERIALS / 64];
} SiltSelector;

/* Reads a selector as content writes it: "[sand, water]" or "{move: [static, powder]}". */
SILT_EXPORT bool silt_select(SiltWorld *world, const char *text, SiltSelector *selector);

typedef struct SiltRayHit {
    int x, y;
    SiltMaterial material;
    double distance;        /* from the start to where the ray enters that cell */
    int normal_x, normal_y; /* out of the face that it enters by; 0 if it starts in the cell */
} SiltRayHit;

/* These take NULL for a selector of all but `empty`, and pass over what is outside the world. */

/* The first selected cell on the way. It cannot slip between two that meet at a corner. */
SILT_EXPORT bool silt_trace(const SiltWorld *world, const SiltSelector *selector, double from_x,
                            double from_y, double to_x, double to_y, SiltRayHit *hit);
/* Returns how many selected cells lie in a rectangle, and lists up to `room` in reading order. */
SILT_EXPORT size_t silt_query(const SiltWorld *world, const SiltSelector *selector, SiltRect rect,
                              SiltPoint *cells, size_t room);
/* The selected cell whose middle is nearest to a point, if one is within the radius. */
SILT_EXPORT bool silt_find_nearest(const SiltWorld *world, const SiltSelector *selector, double x,
                                   double y, double radius, SiltHit *hit);

typedef struct SiltOutlineDesc {
    const SiltSelector *selector;
    SiltRect rect;
    double tolerance; /* cells by which a line may stray from the cells' edges; 0 follows them */
    bool with_bodies; /* otherwise their cells are left out */
    /* Gets each closed loop of corners, which last only for the call. It runs clockwise on the
     * screen round matter, and the other way round a hole. */
    void (*loop)(void *user, const SiltPoint *corners, size_t count);
    void *user;
} SiltOutlineDesc;

/* The outlines of the selected cells in a rectangle, as chains for another physics engine. */
SILT_EXPORT bool silt_outline(SiltWorld *world, const SiltOutlineDesc *desc);

/* ---- Bodies. No handle is 0 ---- */

/* The body that has this cell, or 0. */
SILT_EXPORT uint32_t silt_body_at(const SiltWorld *world, int x, int y);
/* Goes through them all: from 0, and back to 0. */
SILT_EXPORT uint32_t silt_next_body(const SiltWorld *world, uint32_t handle);
/* False if it is no more; that is not an error. */
SILT_EXPORT bool silt_read_body(const SiltWorld *world, uint32_t handle, SiltBody *body);
/* Sets its velocity and spin, through the command `throw`. */
SILT_EXPORT bool silt_throw_body(SiltWorld *world, uint32_t handle, double velocity_x,
                                 double velocity_y, double spin);

/* ---- Events ---- */

enum { SILT_MAX_EVENTS = 128 /* of each kind, in one silt_take_events() */ };

/* Starts gathering these SiltEventKind bits, and no others. It changes no result. */
SILT_EXPORT bool silt_listen(SiltWorld *world, unsigned kinds);
/* What has happened since the last call, by kind and then by place; it lasts until the next. Like
 * events near one another are merged, over as wide a patch as keeps them within the limit. */
SILT_EXPORT const SiltGameEvent *silt_take_events(SiltWorld *world, size_t *count);

SILT_END_C

#endif

/* What games ask of a world: queries, events, and the way to actors and bodies. */
#ifndef SILT_MODULE_GAME_H
#define SILT_MODULE_GAME_H

#include "silt/game.h"
#include "silt/plugin/game.h"
#include "world/world.h"

/* ---- events.c ---- */

extern const Observer events_observer;

bool events_declare(const SiltHost *core);
/* While it is deaf nothing is gathered, as when history runs old ticks again. */
void events_set_deaf(SiltWorld *world, bool deaf);

/* ---- queries.c ---- */

/* The part of a rectangle that is in the world; all zero if there is none. */
SiltRect rect_in_world(const SiltWorld *world, SiltRect rect);

static inline bool is_selected(const SiltWorld *world, const SiltSelector *selector, int x, int y) {
    unsigned id = (unsigned)silt_get(world, &world->material->shown, x, y);
    return selector ? selector->bits[id / 64] >> id % 64 & 1 : id != SILT_EMPTY;
}

#endif

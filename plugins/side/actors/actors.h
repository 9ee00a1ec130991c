/* What the parts of the actors plugin share.
 *
 * An actor fills its box with cells of a static material, so all else flows round it, rests on it
 * and is stopped by it. It moves a cell at a time, by trading its trailing cells for those ahead.
 */
#ifndef ACTORS_H
#define ACTORS_H

#include "silt/plugin/game.h"
#include "silt/sdk/geometry/rects.h"
#include "silt/sdk/matter/state.h"

enum {
    MOST_ACTORS = 1024,
    LARGEST_ACTOR = 128, /* cells on a side */
    FASTEST_ACTOR = 8,   /* cells a tick, as for falling sand */
    HIGHEST_STEP = 32,   /* cells */
    STRONGEST_GRAVITY = 10,
    DENSEST_ACTOR = 100000,
};

typedef struct Actor {
    char name[SILT_ACTOR_NAME_BYTES];
    SiltMaterial material;
    SiltRect box;
    double ahead_x, ahead_y; /* how far it is from the box, under a cell each way */
    double velocity_x, velocity_y;
    double walk, rise;
    double density, gravity;
    int step;
} Actor;

typedef struct Actors {
    const SiltHost *host;
    const SiltKey *density, *stands_in;
    const SiltParam *gravity;
    const SiltField *temperature;
    SiltSystem *system;
    ByteTable matter;
    Actor *all; /* in the order that they were made */
    size_t count;
} Actors;

static inline SiltMaterial material_under(const Actors *actors, SiltPoint cell) {
    const SiltHost *host = actors->host;
    if (!rect_holds(whole_world(host), cell.x, cell.y)) return SILT_EDGE_WALL;
    return (SiltMaterial)host->get(host, host->material, cell.x, cell.y);
}

static inline unsigned state_under(const Actors *actors, SiltPoint cell) {
    return actors->matter.by_material[material_under(actors, cell)];
}

/* The cells just outside one side of a box. */
static inline SiltRect edge_beyond(SiltRect box, SiltPoint way) {
    if (way.x) return (SiltRect){way.x < 0 ? box.x - 1 : box.x + box.width, box.y, 1, box.height};
    return (SiltRect){box.x, way.y < 0 ? box.y - 1 : box.y + box.height, box.width, 1};
}

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument */
#define EACH_CELL_OF(rect, cell)                                                                   \
    for (SiltPoint cell = {(rect).x, (rect).y}; (cell).y < (rect).y + (rect).height;               \
         (cell).x = (rect).x, (cell).y++)                                                          \
        for (; (cell).x < (rect).x + (rect).width; (cell).x++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* cells.c */
/* Fills what it can of the box, moving loose matter out of it. */
void actor_embody(const Actors *actors, const Actor *actor);
void actor_erase(const Actors *actors, const Actor *actor);
/* Whether static matter or resting grains lie along these cells. */
bool cells_are_firm(const Actors *actors, SiltRect cells);
/* Moves it by a cell, pushing loose matter aside. False if something will not give way. */
bool actor_advance(const Actors *actors, Actor *actor, SiltPoint way);

/* senses.c */
typedef struct Immersion {
    double share;    /* of its height */
    double buoyancy; /* the weight of liquid that it displaces, over its own */
    SiltMaterial liquid;
} Immersion;

Immersion actor_immersion(const Actors *actors, const Actor *actor);
bool actor_is_grounded(const Actors *actors, const Actor *actor);
bool actors_provide_senses(const SiltHost *host);

/* move.c */
void actors_move(const SiltHost *host, void *state, const SiltSpan *span);

/* list.c */
Actor *actor_named(const Actors *actors, const char *name);
/* There must be room. */
Actor *actors_add(Actors *actors, const Actor *actor);
/* Takes its cells away too. */
void actors_remove(Actors *actors, Actor *actor);

/* commands.c */
bool actors_declare_commands(const SiltHost *host);

/* saving.c */
void actors_save(const SiltHost *host, void *state, const SiltWriter *writer);
bool actors_load(const SiltHost *host, void *state, const void *bytes, size_t size);
bool actors_provide_regions(const SiltHost *host);

#endif

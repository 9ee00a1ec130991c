/* The one shuffle of cells that moves an island's bodies and all that they push aside. */
#ifndef BODIES_MOVER_H
#define BODIES_MOVER_H

#include "bodies.h"

/* A cell whose contents must go elsewhere, because of this body. */
typedef struct Displaced {
    Site site;
    Body *body;
} Displaced;

typedef struct Vacancy {
    int32_t cell;
    ptrdiff_t next;
} Vacancy;

/* Every list has room enough before the first cell is lifted. */
typedef struct Mover {
    Bodies *bodies;
    SiltRect area;
    uint64_t key;
    int handed;         /* 1 or -1: the side that searches try first */
    bool draining;      /* this search is only for cells that were lifted, and no higher up */
    size_t most_visits; /* in one search */
    ARRAY_OF(int32_t) from, to;
    ARRAY_OF(uint32_t) scratch;
    ARRAY_OF(Displaced) displaced;
    ARRAY_OF(Vacancy) vacancies;
    ARRAY_OF(Site) queue, load;
} Mover;

static inline uint16_t *owner_at(const Mover *mover, Site site) {
    return &mover->bodies->owners[cell_index(mover->bodies, site.x, site.y)];
}

static inline void mover_add(Mover *mover, int32_t from, int32_t to) {
    mover->from.items[mover->from.count] = from;
    mover->to.items[mover->from.count++] = to;
}

/* Partners have taken each other's cells, so only together do they leave as many as they take. */
static inline Body *first_partner(Body *body) {
    while (body->partner != body) body = body->partner = body->partner->partner;
    return body;
}

static inline void mover_take_vacancy(const Mover *mover, Body *body, uint16_t owner) {
    Body *leaver = first_partner(mover->bodies->slots[owner & OWNER_NUMBER]);
    leaver->partner = first_partner(body);
}

/* place.c: if the cell is still lifted, lists it as one that displaced matter is to fill. */
void mover_list_vacancy(Mover *mover, Body *body, Site site);

/* search.c */
SiltRect search_area(const Mover *mover, const Body *body);
/* Marks a cell and adds it to the queue, if there is room. */
void search_visit(Mover *mover, Site site);
/* Takes off the marks, and empties the queue. */
void search_forget(Mover *mover);
/* Changes `to`, where a cell belongs, to the nearest free cell, if one is this side of the ground.
 */
bool search_berth(Mover *mover, const Body *body, Site from, Site *to);
/* Sends what a body has covered here, and what lies with it, round the body to where there is room.
 */
void search_refuge(Mover *mover, Body *body, Site start);

/* suction.c */
void suction_draw(Mover *mover, Body *body);

/* wake.c */
void wake_drag(const Mover *mover, Displaced displaced);
/* For what is in `cell`, and is about to be set down in the open at `outlet`. */
void wake_splash(const Mover *mover, const Body *body, int32_t cell, Site outlet);

#endif

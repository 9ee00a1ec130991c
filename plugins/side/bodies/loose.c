/* With `bodies.loose`, makes a body of each patch of static cells that nothing holds. */
#include "bodies.h"

/* Whether a patch is small enough to be a body. The first that is not is reported. */
static bool fits(Bodies *bodies, const SiltPoint *cells, size_t count) {
    SiltRect box = {0};
    for (size_t i = 0; i < count; i++) box = rect_with(box, cells[i].x, cells[i].y);
    if (count <= MOST_BODY_CELLS && box.width <= LONGEST_BODY && box.height <= LONGEST_BODY)
        return true;
    if (!bodies->size_reported)
        bodies->host->report(bodies->host, SILT_WARNING, (SiltPlace){0},
                             "the loose piece at (%d, %d) is past the limit for a body of %d "
                             "cells, or %d on a side, so it stays where it is",
                             box.x, box.y, MOST_BODY_CELLS, LONGEST_BODY);
    bodies->size_reported = true;
    return false;
}

static bool let_fall(void *user, const SiltPoint *cells, size_t count) {
    Bodies *bodies = user;
    return !fits(bodies, cells, count) || !bodies_have_room(bodies) ||
           bodies_form(bodies, cells, count, cpvzero, 0);
}

static void hold_by_edges(Pockets *pockets, const SiltState *world) {
    int width = world->width, height = world->height;
    if (world->boundary == SILT_OPEN) return;
    pockets_open(pockets, (SiltRect){0, height - 1, width, 1});
    pockets_open(pockets, (SiltRect){0, 0, 1, height});
    pockets_open(pockets, (SiltRect){width - 1, 0, 1, height});
    if (world->boundary != SILT_OPEN_TOP) pockets_open(pockets, (SiltRect){0, 0, width, 1});
}

static bool find_loose(Bodies *bodies) {
    const SiltHost *host = bodies->host;
    Pockets *pockets = &bodies->pockets;
    if (!pockets_begin(pockets, whole_world(host))) return false;
    pockets_mark(host, pockets, pockets->inside, &bodies->matter, MATTER_SOLID);
    pockets_mark(host, pockets, pockets->open, &bodies->matter, MATTER_ANCHORED);
    hold_by_edges(pockets, host->world);
    EACH_BODY(bodies, body)
    for (const Site *at = body->at; at < body->at + body->count; at++) {
        SiltPoint cell = {at->x, at->y};
        silt_locate(host->world, &cell);
        *pockets_word(pockets, pockets->inside, cell.x, cell.y) &= ~pockets_bit(cell.x);
    }
    return pockets_search(pockets,
                          &(PocketSearch){.upward = true,
                                          .most_cells = (size_t)SILT_MAX_SIDE * SILT_MAX_SIDE,
                                          .longest = SILT_MAX_SIDE,
                                          .found = let_fall,
                                          .user = bodies});
}

void bodies_loosen(const SiltHost *host, void *state, const SiltSpan *span) {
    (void)host, (void)span;
    Bodies *bodies = state;
    if (bodies->loose->value != 0 && !find_loose(bodies)) bodies_lack_memory(bodies);
}

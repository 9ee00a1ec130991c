/* Searches outward for room: for a body's cell whose place is taken, and for displaced matter. */
#include "mover.h"

enum {
    SIDES = 4,
    NEAR_BODY = 2,     /* cells from its place within which a stray looks for its body */
    VISITS_A_FACE = 6, /* before displaced matter gives up looking for a way round */
    VISITS_A_LOAD = 8,
    SPLASH_WIDTH = 5, /* cells that liquid goes sideways through gas for each that it climbs */
};

static Site beside(const Mover *mover, Site site, int side) {
    static const Site sides[SIDES] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}};
    return (Site){(int16_t)(site.x + sides[side].x * mover->handed),
                  (int16_t)(site.y + sides[side].y)};
}

SiltRect search_area(const Mover *mover, const Body *body) {
    return clipped(mover->bodies, rect_grown(body->around.window, LOOK_MARGIN));
}

void search_visit(Mover *mover, Site site) {
    if (mover->queue.count == mover->most_visits) return;
    *owner_at(mover, site) |= OWNER_VISITED;
    mover->queue.items[mover->queue.count++] = site;
}

void search_forget(Mover *mover) {
    while (mover->queue.count)
        *owner_at(mover, mover->queue.items[--mover->queue.count]) &= (uint16_t)~OWNER_VISITED;
}

static bool is_new(const Mover *mover, SiltRect area, Site site) {
    return rect_holds(area, site.x, site.y) && !(*owner_at(mover, site) & OWNER_VISITED);
}

/* ---- For a body's own cell ---- */

static Site nearest_of_body(const Mover *mover, const Body *body, Site best, Site place,
                            SiltRect area) {
    int nearest = INT16_MAX;
    for (int dy = -NEAR_BODY; dy <= NEAR_BODY; dy++)
        for (int dx = -NEAR_BODY; dx <= NEAR_BODY; dx++) {
            Site site = {(int16_t)(place.x + dx * mover->handed), (int16_t)(place.y + dy)};
            if (dx * dx + dy * dy >= nearest || !rect_holds(area, site.x, site.y) ||
                (*owner_at(mover, site) & (OWNER_NUMBER | OWNER_LIFTED)) != body->number)
                continue;
            best = site;
            nearest = dx * dx + dy * dy;
        }
    return best;
}

bool search_berth(Mover *mover, const Body *body, Site from, Site *to) {
    const Bodies *bodies = mover->bodies;
    SiltRect area = search_area(mover, body);
    search_visit(mover, nearest_of_body(mover, body, from, *to, area));
    for (size_t next = 0; next < mover->queue.count; next++) {
        Site site = mover->queue.items[next];
        uint16_t owner = *owner_at(mover, site);
        if (owner & OWNER_LIFTED || !(owner & OWNER_NUMBER)) {
            search_forget(mover);
            *to = site;
            return true;
        }
        for (int side = 0; side < SIDES; side++) {
            Site near = beside(mover, site, side);
            if (is_new(mover, area, near) && !is_ground(bodies, cell_index(bodies, near.x, near.y)))
                search_visit(mover, near);
        }
    }
    search_forget(mover);
    return false;
}

/* ---- For displaced matter ---- */

static bool touches_body(const Bodies *bodies, int32_t cell) {
    SiltPoint at = bodies->wraps ? point_of(bodies, cell) : (SiltPoint){0};
    if (bodies->wraps && !rect_holds(rect_grown(whole_world(bodies->host), -1), at.x, at.y))
        return true;
    const uint16_t *own = bodies->owners + cell, *above = own - bodies->host->material->stride,
                   *below = own + bodies->host->material->stride;
    return (above[-1] | above[0] | above[1] | own[-1] | own[1] | below[-1] | below[0] | below[1]) &
           (OWNER_NUMBER | OWNER_REFILLED);
}

/* Matter goes along the body's skin, which keeps the search short, and then anywhere in the gas. */
static bool is_passable(const Mover *mover, Site from, Site to) {
    const Bodies *bodies = mover->bodies;
    int32_t cell = cell_index(bodies, to.x, to.y);
    unsigned matter = matter_in(bodies, cell), owner = bodies->owners[cell];
    /* Where a thin hull has come and where it has left touch, but are on its two sides. */
    if (owner & OWNER_LIFTED || owner == OWNER_REFILLED)
        return !(*owner_at(mover, from) & OWNER_NUMBER);
    if (owner & OWNER_NUMBER)
        return !((matter | matter_in(bodies, cell_index(bodies, from.x, from.y))) & MATTER_SOLID);
    return (matter & MATTER_GAS && !mover->draining) ||
           (!(matter & MATTER_SOLID) && touches_body(bodies, cell));
}

static bool waits_under(const Mover *mover, const Body *body, Site site) {
    return (*owner_at(mover, site) & (OWNER_NUMBER | OWNER_COVERS)) ==
           (body->number | OWNER_COVERS);
}

/* Takes up all that is displaced side by side, so that it can part evenly to both sides. */
static void take_up(Mover *mover, const Body *body, SiltRect area, Site start) {
    size_t next = mover->queue.count;
    for (search_visit(mover, start); next < mover->queue.count; next++) {
        Site site = mover->load.items[mover->load.count++] = mover->queue.items[next];
        for (int side = 0; side < SIDES; side++) {
            Site near = beside(mover, site, side);
            if (is_new(mover, area, near) && waits_under(mover, body, near))
                search_visit(mover, near);
        }
    }
}

/* Puts the last of the load here, if there is room. Gas makes room, but not for other gas. */
static void set_down(Mover *mover, Body *body, Site site) {
    const Bodies *bodies = mover->bodies;
    Site last = mover->load.items[mover->load.count - 1];
    int32_t from = cell_index(bodies, last.x, last.y), to = cell_index(bodies, site.x, site.y);
    uint16_t *owner = &bodies->owners[to];
    if (mover->draining && (site.y < last.y || !(*owner & OWNER_LIFTED))) return;
    if (*owner & OWNER_LIFTED) {
        mover_take_vacancy(mover, body, *owner);
        *owner = OWNER_REFILLED | OWNER_VISITED;
    } else {
        if (*owner != OWNER_VISITED || !(matter_in(bodies, to) & MATTER_GAS) ||
            (matter_in(bodies, from) & MATTER_GAS && material_in(bodies, to) != SILT_EMPTY))
            return;
        *owner |= OWNER_EVICTED;
        mover->displaced.items[mover->displaced.count++] = (Displaced){site, body};
        mover->area = rect_with(mover->area, site.x, site.y);
        wake_splash(mover, body, from, site);
    }
    bodies->owners[from] &= (uint16_t)~OWNER_COVERS;
    mover_add(mover, from, to);
    mover->load.count--;
}

static void go(Mover *mover, Body *body, SiltRect area, Site from, int side) {
    const Bodies *bodies = mover->bodies;
    for (int steps = 0; steps < SPLASH_WIDTH && mover->queue.count < mover->most_visits; steps++) {
        Site to = beside(mover, from, side), last = mover->load.items[mover->load.count - 1];
        if (!is_new(mover, area, to)) return;
        if (waits_under(mover, body, to)) take_up(mover, body, area, to);
        if (!is_new(mover, area, to) || !is_passable(mover, from, to)) return;
        search_visit(mover, to);
        set_down(mover, body, to);
        if (to.y != from.y || !mover->load.count ||
            !(matter_in(bodies, cell_index(bodies, to.x, to.y)) & MATTER_GAS) ||
            !(matter_in(bodies, cell_index(bodies, last.x, last.y)) & MATTER_LIQUID))
            return;
        from = to;
    }
}

void search_refuge(Mover *mover, Body *body, Site start) {
    SiltRect area = search_area(mover, body);
    take_up(mover, body, area, start);
    size_t most = VISITS_A_FACE * body->faces.count + VISITS_A_LOAD * mover->load.count;
    for (size_t next = 0; mover->load.count && next < mover->queue.count && next < most; next++)
        for (int side = 0; side < SIDES && mover->load.count; side++)
            go(mover, body, area, mover->queue.items[next], side);
    if (mover->draining) mover->load.count = 0;
    /* With no way round, as for a piston, it goes through. */
    while (mover->load.count)
        *owner_at(mover, mover->load.items[--mover->load.count]) ^= OWNER_COVERS | OWNER_EVICTED;
    search_forget(mover);
}

/* Carries the cells of an island's bodies to their new places.
 *
 * It is one shuffle, so nothing is made or lost. The bodies are lifted and set down again; what
 * they cover goes round them to the nearest room; and the gas that made room fills what they left.
 */
#include "mover.h"

enum { NONE = -1, SPARE_VISITS = 4096 };

static bool make_room(Mover *mover, const Body *island) {
    size_t cells = 0;
    for (const Body *body = island; body; body = body->next)
        cells += body->moving ? body->count + body->hold.cells.count : 0;
    mover->from.count = mover->displaced.count = mover->vacancies.count = 0;
    mover->area = (SiltRect){0};
    mover->most_visits = 4 * cells + SPARE_VISITS;
    /* A cell of a body covers at most one cell, whose contents evict at most one more; and the
     * cell that it leaves draws in at most one. */
    return array_reserve(&mover->from, 4 * cells) && array_reserve(&mover->to, 4 * cells) &&
           array_reserve(&mover->scratch, 4 * cells) &&
           array_reserve(&mover->displaced, 2 * cells) && array_reserve(&mover->vacancies, cells) &&
           array_reserve(&mover->load, cells) && array_reserve(&mover->queue, mover->most_visits);
}

/* Cells that are bound beyond an open edge leave the world. */
static void shed(Bodies *bodies, Body *body) {
    size_t kept = 0;
    for (size_t i = 0; i < body->count; i++) {
        if (!body->barred[i] && !in_world(bodies, body->to[i].x, body->to[i].y)) {
            bodies->host->become(bodies->host, body->at[i].x, body->at[i].y, SILT_EMPTY,
                                 SILT_CREATED);
            bodies->owners[cell_index(bodies, body->at[i].x, body->at[i].y)] = GROUND;
            continue;
        }
        body->frame[kept] = body->frame[i];
        body->at[kept] = body->at[i];
        body->to[kept] = body->to[i];
        body->barred[kept++] = body->barred[i];
    }
    body->changed |= kept < body->count;
    body->count = kept;
}

static void lift(Mover *mover, Body *body) {
    if (mover->bodies->host->world->boundary != SILT_WALLS && !mover->bodies->wraps)
        shed(mover->bodies, body);
    for (const Site *at = body->at, *end = at + body->count; at < end; at++)
        *owner_at(mover, *at) = (uint16_t)(body->number | OWNER_LIFTED);
    hold_load(mover->bodies, body);
    body->partner = body;
    body->first_vacancy = NONE;
}

/* The cell is lifted, or holds loose matter. */
static void take_cell(Mover *mover, Body *body, Site at, Site to) {
    const Bodies *bodies = mover->bodies;
    int32_t place = cell_index(bodies, to.x, to.y);
    uint16_t *owner = &bodies->owners[place], flags = 0;
    if (*owner) {
        mover_take_vacancy(mover, body, *owner);
    } else {
        bool needs_a_way = body->around.mixed && material_in(bodies, place) != SILT_EMPTY;
        flags = needs_a_way ? OWNER_COVERS : OWNER_EVICTED;
        mover->displaced.items[mover->displaced.count++] = (Displaced){to, body};
    }
    *owner = (uint16_t)(body->number | flags);
    mover_add(mover, cell_index(bodies, at.x, at.y), place);
}

/* Sets down each cell whose place is free. The rest are left marked as barred. */
static void set_down(Mover *mover, Body *body) {
    uint16_t *owners = mover->bodies->owners, number = (uint16_t)body->number;
    const Bodies *bodies = mover->bodies;
    for (size_t i = 0, count = body->count; i < count; i++) {
        if (body->barred[i]) continue;
        int32_t place = cell_index(bodies, body->to[i].x, body->to[i].y);
        if (owners[place] == (number | OWNER_LIFTED)) {
            owners[place] = number;
            mover_add(mover, cell_index(bodies, body->at[i].x, body->at[i].y), place);
        } else if (!owners[place] || owners[place] & OWNER_LIFTED) {
            take_cell(mover, body, body->at[i], body->to[i]);
        } else {
            body->barred[i] = true;
        }
    }
}

/* Where one of a body's cells, or a piece of its cargo, is bound, by the cell that it left. */
static Site *goal_of(const Bodies *bodies, Body *body, int32_t left, Site *from) {
    for (size_t i = 0; i < body->count; i++) {
        *from = body->at[i];
        if (cell_index(bodies, from->x, from->y) == left) return &body->to[i];
    }
    for (Cargo *cargo = body->hold.cargo.items;; cargo++) {
        *from = cargo->from;
        if (cell_index(bodies, from->x, from->y) == left) return &cargo->to;
    }
}

/* With no room on its side of the ground, a cell stays. Whatever took its place goes back too. */
static void berth(Mover *mover, Body *body, Site from, Site *to) {
    Bodies *bodies = mover->bodies;
    bool found = search_berth(mover, body, from, to);
    while (!found && !(*owner_at(mover, from) & OWNER_LIFTED)) {
        int32_t place = cell_index(bodies, from.x, from.y);
        size_t move = 0;
        while (mover->to.items[move] != place) move++;
        int32_t left = mover->from.items[move];
        Body *taker = bodies->slots[bodies->owners[place] & OWNER_NUMBER];
        mover->from.items[move] = place;
        bodies->owners[place] = (uint16_t)body->number;
        *to = from;
        body = taker;
        to = goal_of(bodies, body, left, &from);
    }
    if (!found) *to = from;
    take_cell(mover, body, from, *to);
}

static void set_down_strays(Mover *mover, Body *body) {
    const bool *end = body->barred + body->count;
    for (const bool *stray = body->barred; (stray = memchr(stray, true, (size_t)(end - stray)));
         stray++) {
        size_t cell = (size_t)(stray - body->barred);
        berth(mover, body, body->at[cell], &body->to[cell]);
    }
}

static bool is_free(const Mover *mover, Site site) {
    if (!in_world(mover->bodies, site.x, site.y)) return false;
    uint16_t owner = *owner_at(mover, site);
    return owner ? owner & OWNER_LIFTED
                 : !is_ground(mover->bodies, cell_index(mover->bodies, site.x, site.y));
}

static void stow_cargo(Mover *mover, Body *body) {
    for (size_t i = 0; i < body->hold.cargo.count; i++) {
        Cargo *cargo = &body->hold.cargo.items[i];
        cargo->placed = is_free(mover, cargo->to);
        if (cargo->placed) take_cell(mover, body, cargo->from, cargo->to);
    }
}

/* Cargo whose place is taken goes elsewhere in the hold, if there is room. */
static void stow_strays(Mover *mover, Body *body) {
    Hold *hold = &body->hold;
    for (size_t i = 0, next = 0; i < hold->cargo.count; i++) {
        Cargo *cargo = &hold->cargo.items[i];
        if (cargo->placed) continue;
        while (next < hold->spare.count && !is_free(mover, hold->spare.items[next])) next++;
        if (next == hold->spare.count) berth(mover, body, cargo->from, &cargo->to);
        else take_cell(mover, body, cargo->from, cargo->to = hold->spare.items[next]);
    }
}

/* Liquid on a rising body first drains round it, so as not to be lifted out of the pool. */
static void displace(Mover *mover, bool draining) {
    const Body *drained = NULL;
    mover->draining = draining;
    for (size_t i = 0; i < mover->displaced.count; i++) {
        Displaced displaced = mover->displaced.items[i];
        const uint16_t *owner = owner_at(mover, displaced.site);
        if (!(*owner & OWNER_COVERS)) continue;
        if (draining &&
            (displaced.body == drained || displaced.body->velocity.y >= 0 ||
             !(matter_in(mover->bodies, (int32_t)(owner - mover->bodies->owners)) & MATTER_LIQUID)))
            continue;
        search_refuge(mover, displaced.body, displaced.site);
        if (*owner & OWNER_COVERS) drained = displaced.body;
    }
}

/* ---- Filling what was left ---- */

void mover_list_vacancy(Mover *mover, Body *body, Site site) {
    uint16_t *owner = owner_at(mover, site);
    if (*owner == OWNER_REFILLED) *owner = GROUND;
    if (!(*owner & OWNER_LIFTED)) return;
    mover->vacancies.items[mover->vacancies.count] =
        (Vacancy){(int32_t)(owner - mover->bodies->owners), body->first_vacancy};
    body->first_vacancy = (ptrdiff_t)mover->vacancies.count++;
}

static void list_vacancies(Mover *mover, Body *body) {
    for (size_t i = body->hold.cargo.count; i-- > 0;)
        mover_list_vacancy(mover, body, body->hold.cargo.items[i].from);
    for (size_t i = body->count; i-- > 0;) mover_list_vacancy(mover, body, body->at[i]);
}

static void pool_vacancies(Mover *mover, Body *body) {
    Body *first = first_partner(body);
    while (first != body && body->first_vacancy != NONE) {
        Vacancy *vacancy = &mover->vacancies.items[body->first_vacancy];
        body->first_vacancy = vacancy->next;
        vacancy->next = first->first_vacancy;
        first->first_vacancy = vacancy - mover->vacancies.items;
    }
}

static void house(Mover *mover, bool pooled) {
    for (size_t i = 0; i < mover->displaced.count; i++) {
        Displaced displaced = mover->displaced.items[i];
        uint16_t *owner = owner_at(mover, displaced.site);
        Body *body = pooled ? first_partner(displaced.body) : displaced.body;
        if (!(*owner & OWNER_EVICTED) || body->first_vacancy == NONE) continue;
        Vacancy vacancy = mover->vacancies.items[body->first_vacancy];
        body->first_vacancy = vacancy.next;
        *owner &= OWNER_NUMBER;
        mover->bodies->owners[vacancy.cell] = GROUND;
        mover_add(mover, (int32_t)(owner - mover->bodies->owners), vacancy.cell);
    }
}

static void arrive(Mover *mover, Body *body) {
    Site *left = body->at;
    body->at = body->to;
    body->to = left;
    mover->area = rect_union(mover->area, body->box);
    body->box = sites_box(body->at, body->count);
    mover->area = rect_union(mover->area, body->box);
    body->shown = body->aimed;
    body->shear = shear_of(body, body->shown);
    body_follow_cells(body);
    for (size_t i = 0; i < body->hold.cargo.count; i++) {
        Cargo cargo = body->hold.cargo.items[i];
        mover->area =
            rect_with(rect_with(mover->area, cargo.from.x, cargo.from.y), cargo.to.x, cargo.to.y);
        *owner_at(mover, cargo.to) = GROUND;
    }
    body->still = 0;
}

static void for_the_moving(Mover *mover, Body *island, void (*work)(Mover *, Body *)) {
    for (Body *body = island; body; body = body->next)
        if (body->moving) work(mover, body);
}

bool island_place(Bodies *bodies, Body *island) {
    const SiltHost *host = bodies->host;
    if (!bodies->mover && !(bodies->mover = calloc(1, sizeof(Mover)))) return false;
    Mover *mover = bodies->mover;
    mover->bodies = bodies;
    mover->key = host->random_key(host, "bodies.side");
    mover->handed = silt_random(mover->key, 0, 0, 0) & 1 ? 1 : -1;
    if (!make_room(mover, island)) return false;
    for_the_moving(mover, island, lift);
    for_the_moving(mover, island, set_down);
    for_the_moving(mover, island, stow_cargo);
    for_the_moving(mover, island, set_down_strays);
    for_the_moving(mover, island, stow_strays);
    for (size_t i = 0; i < mover->displaced.count; i++) wake_drag(mover, mover->displaced.items[i]);
    displace(mover, true);
    displace(mover, false);
    for_the_moving(mover, island, suction_draw);
    for_the_moving(mover, island, list_vacancies);
    house(mover, false);
    for_the_moving(mover, island, pool_vacancies);
    house(mover, true);
    for_the_moving(mover, island, arrive);
    host->carry(host, seam_bounds(bodies, mover->area), mover->from.items, mover->to.items,
                mover->from.count, mover->scratch.items);
    return true;
}

void mover_free(Mover *mover) {
    if (!mover) return;
    free(mover->from.items);
    free(mover->to.items);
    free(mover->scratch.items);
    free(mover->displaced.items);
    free(mover->vacancies.items);
    free(mover->queue.items);
    free(mover->load.items);
    free(mover);
}

/* The numbered list of bodies: adding, waking and removing them. */
#include "bodies.h"

enum { GRAB_REACH = 3 /* cells from a place within which a body is found */ };
static const double fastest_spin = 0.5; /* radians a tick */

Body *body_new(Bodies *bodies, int number, size_t count) {
    enum { SITES_A_CELL = 3 };
    Body *body = calloc(1, sizeof *body + count * (SITES_A_CELL * sizeof(Site) + sizeof(bool)));
    if (!body) return NULL;
    body->number = number;
    body->count = count;
    body->frame = (Site *)(body + 1);
    body->at = body->frame + count;
    body->to = body->at + count;
    body->barred = (bool *)(body->to + count);
    bodies->slots[number] = body;
    bodies->count++;
    if (number > bodies->highest) bodies->highest = number;
    bodies->step->idle = false;
    return body;
}

bool bodies_have_room(Bodies *bodies) {
    if (bodies->count < MOST_BODIES) return true;
    if (!bodies->limit_reported)
        bodies->host->report(bodies->host, SILT_WARNING, (SiltPlace){0},
                             "the world has the limit of %d bodies, so further pieces stay where "
                             "they are",
                             MOST_BODIES);
    bodies->limit_reported = true;
    return false;
}

int bodies_free_number(Bodies *bodies) {
    int number = 1;
    while (bodies->slots[number]) number++;
    bodies->generations[number]++;
    return number;
}

void body_withdraw(Bodies *bodies, Body *body) {
    for (size_t i = 0; i < body->count; i++) {
        uint16_t *owner = &bodies->owners[cell_index(bodies, body->at[i].x, body->at[i].y)];
        if (*owner == body->number) *owner = GROUND;
    }
    if (bodies->hand.number == body->number) bodies->hand = (Hand){0};
    bodies->slots[body->number] = NULL;
    bodies->step->idle = --bodies->count == 0;
    while (bodies->highest && !bodies->slots[bodies->highest]) bodies->highest--;
}

void body_free(Body *body) {
    outline_free(&body->outline);
    outline_free(&body->around.ground);
    free(body->around.footings.items);
    free(body->memories.items);
    free(body->faces.items);
    free(body->cover.shares.items);
    free(body->cover.skin.items);
    hold_free(&body->hold);
    free(body);
}

SiltRect sites_box(const Site *sites, size_t count) {
    int16_t left = INT16_MAX, top = INT16_MAX, right = INT16_MIN, bottom = INT16_MIN;
    for (size_t i = 0; i < count; i++) {
        left = sites[i].x < left ? sites[i].x : left;
        top = sites[i].y < top ? sites[i].y : top;
        right = sites[i].x > right ? sites[i].x : right;
        bottom = sites[i].y > bottom ? sites[i].y : bottom;
    }
    return count ? (SiltRect){left, top, right - left + 1, bottom - top + 1} : (SiltRect){0};
}

void body_claim_cells(Bodies *bodies, Body *body) {
    body->box = sites_box(body->at, body->count);
    for (const Site *at = body->at; at < body->at + body->count; at++)
        bodies->owners[cell_index(bodies, at->x, at->y)] = (uint16_t)body->number;
}

void body_wake(Bodies *bodies, Body *body) {
    body->asleep = false;
    body->scene = 0;
    body->still = 0;
    bodies->host->stay_awake(bodies->host, bodies->step, seam_bounds(bodies, body->box));
}

void body_limit(const Body *body, cpVect *velocity, double *spin) {
    double most = fmin(fastest_spin, FASTEST_BODY / body->radius);
    *velocity = cpvclamp(*velocity, FASTEST_BODY);
    *spin = cpfclamp(*spin, -most, most);
}

void body_strike(Body *body, cpVect impulse, double twist) {
    body->velocity = cpvadd(body->velocity, cpvmult(impulse, 1 / body->mass));
    body->spin += twist / body->moment;
    body_limit(body, &body->velocity, &body->spin);
}

Body *body_near(const Bodies *bodies, SiltPoint place, size_t *cell) {
    Body *best = NULL;
    int nearest = GRAB_REACH * GRAB_REACH + 1;
    EACH_BODY(bodies, body) {
        cpVect shift = seam_shift(bodies, cpvsub(cpv(place.x, place.y), body->shown.centre));
        int x = place.x + (int)shift.x, y = place.y + (int)shift.y;
        if (!rect_holds(rect_grown(body->box, GRAB_REACH), x, y)) continue;
        for (size_t i = 0; i < body->count; i++) {
            int dx = body->at[i].x - x, dy = body->at[i].y - y;
            if (dx * dx + dy * dy >= nearest) continue;
            nearest = dx * dx + dy * dy;
            best = body;
            *cell = i;
        }
    }
    return best;
}

int sites_by_rows(const void *first, const void *second) {
    const Site *a = first, *b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

ptrdiff_t body_cell_of(const Body *body, Site place) {
    const Site *found = bsearch(&place, body->frame, body->count, sizeof place, sites_by_rows);
    return found ? found - body->frame : -1;
}

bool bodies_lack_memory(Bodies *bodies) {
    bodies->host->report(bodies->host, SILT_ERROR, (SiltPlace){0}, "out of memory for bodies");
    return false;
}

void bodies_clear(const SiltHost *host, void *state) {
    (void)host;
    Bodies *bodies = state;
    while (bodies->count) {
        Body *body = bodies->slots[bodies->highest];
        body_withdraw(bodies, body);
        body_free(body);
    }
    bodies->hand = (Hand){0};
    bodies->joints.count = 0;
    bodies->limit_reported = bodies->size_reported = false;
}

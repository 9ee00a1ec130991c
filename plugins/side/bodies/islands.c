/* Groups the bodies that may touch in this step into islands, which wake and sleep as one. */
#include "bodies.h"

enum {
    SPARE_REACH = 2, /* cells, for what gravity and knocks may add to a body's speed */
    WINDOW_GRID = 4, /* a window moves in steps of this, so that the ground in it seldom changes */
};

static SiltRect swept(const Body *body) {
    return rect_grown(body->box, body->around.reach);
}

static int from_the_left(const void *first, const void *second) {
    const Body *a = *(Body *const *)first, *b = *(Body *const *)second;
    int apart = (a->box.x - a->around.reach) - (b->box.x - b->around.reach);
    return apart ? apart : a->number - b->number;
}

static bool crosses_seam(const Bodies *bodies, const Body *body) {
    return bodies->wraps && !rect_within(swept(body), whole_world(bodies->host));
}

static bool find_seam_pairs(Bodies *bodies, Body *body) {
    EACH_BODY(bodies, other) {
        bool in_order = body->number < other->number;
        if (!in_order && crosses_seam(bodies, other)) continue;
        Body *a = in_order ? body : other, *b = in_order ? other : body;
        cpVect shift = seam_shift(bodies, cpvsub(b->pose.centre, a->pose.centre));
        SiltRect far = swept(b);
        far.x += (int)shift.x;
        far.y += (int)shift.y;
        if (!cpveql(shift, cpvzero) && rect_overlap(swept(a), far).width &&
            !array_push(&bodies->pairs, (Pair){a, b, 0, shift}))
            return false;
    }
    return true;
}

static bool find_pairs(Bodies *bodies) {
    Body **listed = bodies->listed.items;
    size_t count = bodies->listed.count;
    qsort(listed, count, sizeof *listed, from_the_left);
    bodies->pairs.count = 0;
    for (size_t i = 0; i < count; i++) {
        SiltRect own = swept(listed[i]);
        if (crosses_seam(bodies, listed[i]) && !find_seam_pairs(bodies, listed[i])) return false;
        for (size_t j = i + 1; j < count && swept(listed[j]).x < own.x + own.width; j++) {
            if (!rect_overlap(own, swept(listed[j])).width) continue;
            bool in_order = listed[i]->number < listed[j]->number;
            if (!array_push(&bodies->pairs,
                            (Pair){listed[in_order ? i : j], listed[in_order ? j : i], 0, cpvzero}))
                return false;
        }
    }
    return true;
}

static int own_reach(const Body *body) {
    return (int)body_speed(body) + SPARE_REACH;
}

/* A body that is struck may go as fast as what struck it. Returns whether any reach grew. */
static bool share_reach(Bodies *bodies) {
    bool grew = false;
    for (size_t i = 0; i < bodies->pairs.count; i++) {
        Body *pair[] = {bodies->pairs.items[i].a, bodies->pairs.items[i].b};
        for (int side = 0; side < 2; side++) {
            int reach = own_reach(pair[!side]);
            if (reach <= pair[side]->around.reach) continue;
            pair[side]->around.reach = reach;
            grew = true;
        }
    }
    return grew;
}

static Body *first_of(Body *body) {
    while (body->island != body) body = body->island = body->island->island;
    return body;
}

static void unite(Body *one, Body *other) {
    Body *a = first_of(one), *b = first_of(other);
    if (a->number < b->number) b->island = a;
    else a->island = b;
}

/* The pairs of an island are put in an order that depends on nothing outside it. */
static int by_numbers(const void *first, const void *second) {
    const Pair *one = first, *other = second;
    if (one->a == other->a && one->b == other->b)
        return cpveql(other->shift, cpvzero) - cpveql(one->shift, cpvzero);
    return one->a != other->a ? one->a->number - other->a->number
                              : one->b->number - other->b->number;
}

static void link_islands(Bodies *bodies) {
    Pair *pairs = bodies->pairs.items;
    if (bodies->pairs.count) qsort(pairs, bodies->pairs.count, sizeof *pairs, by_numbers);
    for (size_t i = 0; i < bodies->pairs.count; i++) unite(pairs[i].a, pairs[i].b);
    for (size_t i = 0; i < bodies->joints.count; i++) {
        const JointEnd *ends = bodies->joints.items[i].ends;
        Body *a = bodies->slots[ends[0].number], *b = bodies->slots[ends[1].number];
        a->jointed = true;
        a->pinned |= joint_pins(&bodies->joints.items[i]);
        if (!b) continue;
        b->jointed = true;
        unite(a, b);
    }
    for (int number = bodies->highest; number > GROUND; number--) {
        Body *body = bodies->slots[number];
        if (!body || (body->island = first_of(body)) == body) continue;
        body->next = body->island->next;
        body->island->next = body;
    }
    for (size_t i = bodies->pairs.count; i > 0; i--) {
        pairs[i - 1].next = pairs[i - 1].a->island->first_pair;
        pairs[i - 1].a->island->first_pair = i;
    }
    for (size_t i = bodies->joints.count; i > 0; i--) {
        Joint *joint = &bodies->joints.items[i - 1];
        Body *island = bodies->slots[joint->ends[0].number]->island;
        joint->next = island->first_joint;
        island->first_joint = i;
    }
}

static bool is_asleep(const Body *island) {
    while (island && island->asleep) island = island->next;
    return !island;
}

static void open_window(const Bodies *bodies, Body *body) {
    SiltRect rect = rect_grown(swept(body), 1);
    int left = rect.x & -WINDOW_GRID, top = rect.y & -WINDOW_GRID;
    rect = (SiltRect){left, top, (rect.x + rect.width - left + WINDOW_GRID - 1) & -WINDOW_GRID,
                      (rect.y + rect.height - top + WINDOW_GRID - 1) & -WINDOW_GRID};
    body->around.window = clipped(bodies, rect);
    bodies_prepare(bodies, rect_grown(rect, LOOK_MARGIN - SILT_TILE_HEIGHT));
}

bool islands_find(Bodies *bodies) {
    bodies->listed.count = bodies->islands.count = 0;
    EACH_BODY(bodies, body) {
        body->around.reach = own_reach(body);
        body->island = body;
        body->next = NULL;
        body->first_pair = body->first_joint = 0;
        body->jointed = body->pinned = false;
        if (!array_push(&bodies->listed, body)) return false;
    }
    if (!find_pairs(bodies) || (share_reach(bodies) && !find_pairs(bodies))) return false;
    link_islands(bodies);
    bodies->listed.count = 0;
    EACH_BODY(bodies, island) {
        if (island->island != island || is_asleep(island)) continue;
        if (!array_push(&bodies->islands, island)) return false;
        for (Body *body = island; body; body = body->next) {
            bodies->listed.items[bodies->listed.count++] = body;
            open_window(bodies, body);
        }
    }
    return true;
}

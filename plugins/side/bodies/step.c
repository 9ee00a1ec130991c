/* One step of all the bodies, from checking their cells to putting them to sleep. */
#include "bodies.h"

enum {
    DROWSY_TICKS = 8,           /* that a body stays awake when it is disturbed and does not move */
    CELLS_WORTH_SHARING = 4096, /* for fewer, calling on another thread costs more than it saves */
};

static const double calm_speed = 0.5, creeping_speed = 0.005; /* cells a tick */

static void share(Bodies *bodies, const BodyList *list, void (*job)(void *, int, int)) {
    size_t cells = 0;
    for (size_t i = 0; i < bodies->listed.count; i++) cells += bodies->listed.items[i]->count;
    if (cells >= CELLS_WORTH_SHARING)
        bodies->host->parallel(bodies->host, (int)list->count, job, bodies);
    else
        for (size_t i = 0; i < list->count; i++) job(bodies, (int)i, 0);
}

static void rouse(Body *body) {
    if (!body->asleep) return;
    body->asleep = false;
    body->scene = 0;
    body->still = STILL_TICKS - DROWSY_TICKS;
}

static void check(void *user, int index, int worker) {
    (void)worker;
    const Bodies *bodies = user;
    Body *body = bodies->listed.items[index];
    if (body->asleep && body_scene(bodies, body) != body->scene) rouse(body);
    body->changed = !body->asleep && !body_is_intact(bodies, body);
}

static void feel(void *user, int index, int worker) {
    Bodies *bodies = user;
    Body *body = bodies->listed.items[index];
    rouse(body);
    body->entered = body->velocity;
    if (!body_feel(bodies, body, &bodies->scratches[worker].tracer)) bodies->short_of_memory = true;
}

static void solve(void *user, int index, int worker) {
    Bodies *bodies = user;
    Body *island = bodies->islands.items[index];
    if (!island_solve(bodies, island, &bodies->scratches[worker])) bodies->short_of_memory = true;
    island->hops = island_hops(island);
}

static void aim(void *user, int index, int worker) {
    Bodies *bodies = user;
    Body *body = bodies->listed.items[index];
    if (!body_aim(bodies, body, body->island->hops, &bodies->scratches[worker].tracer))
        bodies->short_of_memory = true;
}

static bool place(Bodies *bodies, Body *island) {
    while (island_place(bodies, island)) {
        if (--island->hops == 0) return true;
        for (Body *body = island; body; body = body->next)
            if (!body_aim(bodies, body, island->hops, &bodies->scratches[0].tracer)) return false;
    }
    return false;
}

static bool mend_listed(Bodies *bodies) {
    bool good = true;
    for (size_t i = 0; i < bodies->listed.count; i++)
        if (bodies->listed.items[i]->changed) good &= body_mend(bodies, bodies->listed.items[i]);
    return good;
}

bool bodies_review(Bodies *bodies, SiltRect rect) {
    bodies->listed.count = 0;
    EACH_BODY(bodies, body) {
        if (!body_meets(bodies, body, rect)) continue;
        body->changed = !body_is_intact(bodies, body);
        if (!array_push(&bodies->listed, body)) return false;
    }
    return mend_listed(bodies);
}

/* A sleeping body outside the span has had nothing change near it. */
static bool check_all(Bodies *bodies, SiltRect span) {
    bodies->listed.count = 0;
    EACH_BODY(bodies, body)
    if ((!body->asleep || body_meets(bodies, body, rect_grown(span, LOOK_MARGIN))) &&
        !array_push(&bodies->listed, body))
        return false;
    share(bodies, &bodies->listed, check);
    return mend_listed(bodies);
}

bool bodies_any_awake(const Bodies *bodies) {
    EACH_BODY(bodies, body)
    if (!body->asleep) return true;
    return false;
}

static void settle(Bodies *bodies, Body *island) {
    bool still = true;
    for (Body *body = island; body; body = body->next) {
        hold_jolt(bodies, body);
        body_rewind_laps(bodies, body);
        bool creeps = body->around.bobbing_drag > 0 && body_speed(body) > creeping_speed;
        if (body->number == bodies->hand.number || creeps) body->still = 0;
        else if (body->still < STILL_TICKS) body->still++;
        still &= body->still == STILL_TICKS;
        body->calm = body_speed(body) > calm_speed ? 0 : body->calm + (body->calm < CALM_TICKS);
    }
    if (!still)
        bodies->host->stay_awake(bodies->host, bodies->step, seam_bounds(bodies, island->box));
    for (Body *body = island; body && still; body = body->next) {
        body->asleep = true;
        body->velocity = cpvzero;
        body->spin = 0;
        body->scene = body_scene(bodies, body);
    }
}

static bool move_all(Bodies *bodies) {
    if (!islands_find(bodies)) return false;
    bodies->short_of_memory = false;
    share(bodies, &bodies->listed, feel);
    if (!bodies->short_of_memory) share(bodies, &bodies->islands, solve);
    if (bodies->short_of_memory) return false;
    bodies_tell_impacts(bodies);
    share(bodies, &bodies->listed, aim);
    bool good = true;
    for (size_t i = 0; i < bodies->islands.count; i++)
        good &= place(bodies, bodies->islands.items[i]);
    bodies_tell_splashes(bodies);
    for (size_t i = 0; i < bodies->islands.count; i++) settle(bodies, bodies->islands.items[i]);
    return mend_listed(bodies) && bodies_shatter(bodies) && good && !bodies->short_of_memory;
}

void bodies_step(const SiltHost *host, void *state, const SiltSpan *span) {
    Bodies *bodies = state;
    if (host->world->tick >= bodies->hand.until) bodies->hand = (Hand){0};
    bodies->velocities = silt_velocity_service(host);
    bodies->winds = silt_wind_service(host);
    joints_check(bodies);
    if (!check_all(bodies, span->rect) || (bodies_any_awake(bodies) && !move_all(bodies)))
        bodies_lack_memory(bodies);
    if (!bodies_any_awake(bodies)) solvers_shed_memory(bodies);
}

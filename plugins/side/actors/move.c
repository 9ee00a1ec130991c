/* One tick of each actor: walking, stepping, falling, floating and swimming. */
#include "actors.h"
#include "silt/sdk/matter/rigid.h"

static const double wading_loss = 0.5;  /* of its walking speed, when it is under water */
static const double liquid_drag = 0.25; /* of its speed up or down, lost there in a tick */
static const double gentle_speed = 1;   /* cells a tick, below which a landing is no event */

static const SiltPoint up = {0, -1}, down = {0, 1};

static SiltRect moved(SiltRect box, int dx, int dy) {
    return (SiltRect){box.x + dx, box.y + dy, box.width, box.height};
}

/* How far it must climb to get past what is ahead: 0 if nothing is, or -1 if it cannot. */
static int height_to_climb(const Actors *actors, const Actor *actor, SiltPoint way) {
    for (int height = 0; height <= actor->step; height++) {
        SiltRect box = moved(actor->box, 0, -height);
        if (!cells_are_firm(actors, edge_beyond(box, way))) return height;
        if (cells_are_firm(actors, edge_beyond(box, up))) break;
    }
    return -1;
}

/* So that it follows a slope down, and does not skip. */
static void keep_to_ground(const Actors *actors, Actor *actor) {
    int drop = 0;
    while (drop <= actor->step &&
           !cells_are_firm(actors, edge_beyond(moved(actor->box, 0, drop), down)))
        drop++;
    while (drop <= actor->step && drop-- > 0 && actor_advance(actors, actor, down)) continue;
}

static bool stride(const Actors *actors, Actor *actor, SiltPoint way, bool wet) {
    bool grounded = actor->velocity_y >= 0 && actor_is_grounded(actors, actor);
    int climb = grounded || wet ? height_to_climb(actors, actor, way) : 0;
    while (climb-- > 0 && actor_advance(actors, actor, up)) continue;
    if (!actor_advance(actors, actor, way)) return false;
    if (grounded && actor->gravity > 0) keep_to_ground(actors, actor);
    return true;
}

/* It pushes a body that it walks into with up to its own weight, and no faster than it walks. */
static void lean(const Actors *actors, const Actor *actor) {
    SiltService bodies = silt_bodies_service(actors->host);
    const SiltBodiesCalls *calls = bodies.calls;
    SiltPoint way = {actor->velocity_x < 0 ? -1 : 1, 0}, lowest = {0};
    SiltRect edge = edge_beyond(actor->box, way);
    int number = 0;
    EACH_CELL_OF(edge, cell) {
        int found = calls && state_under(actors, cell) == MATTER_SOLID
                        ? calls->number_at(bodies.host, bodies.state, cell)
                        : 0;
        if (found) number = found, lowest = cell;
    }
    SiltBodyState body;
    if (!number || !calls->read(bodies.host, bodies.state, number, &body)) return;
    double weight = actor->density * actor->box.width * actor->box.height * GRAVITY_CELLS_TICK2;
    double impulse = fmin(weight, body.mass * (actor->velocity_x - body.velocity.x) * way.x);
    if (impulse > 0)
        calls->push(bodies.host, bodies.state, number, lowest, (SiltVelocity){impulse * way.x, 0});
}

static void move_across(const Actors *actors, Actor *actor, bool wet) {
    if (actor->velocity_x != 0) lean(actors, actor);
    for (actor->ahead_x += actor->velocity_x; fabs(actor->ahead_x) >= 1;) {
        SiltPoint way = {actor->ahead_x < 0 ? -1 : 1, 0};
        if (stride(actors, actor, way, wet)) actor->ahead_x -= way.x;
        else actor->ahead_x = actor->velocity_x = 0;
    }
}

static void stop_short(const Actors *actors, Actor *actor, SiltPoint way) {
    SiltRect edge = edge_beyond(actor->box, way);
    SiltPoint hit = {edge.x, edge.y};
    EACH_CELL_OF(edge, cell)
    if (!(state_under(actors, cell) & MATTER_FLUID)) hit = cell;
    if (fabs(actor->velocity_y) >= gentle_speed)
        silt_emit(silt_events_service(actors->host, SILT_EVENT_IMPACT), SILT_EVENT_IMPACT, hit,
                  actor->material, material_under(actors, hit), fabs(actor->velocity_y));
    actor->ahead_y = actor->velocity_y = 0;
}

static void move_vertically(const Actors *actors, Actor *actor) {
    for (actor->ahead_y += actor->velocity_y; fabs(actor->ahead_y) >= 1;) {
        SiltPoint way = actor->ahead_y < 0 ? up : down;
        if (actor_advance(actors, actor, way)) actor->ahead_y -= way.y;
        else stop_short(actors, actor, way);
    }
    if (actor->velocity_y > 0 && actor_is_grounded(actors, actor)) stop_short(actors, actor, down);
}

static void accelerate(const Actors *actors, Actor *actor, Immersion immersion) {
    double pace = 1 - wading_loss * immersion.share, speed = -actor->rise * pace;
    if (actor->gravity > 0) {
        speed = actor->velocity_y +
                gravity_acceleration(actors->gravity) * actor->gravity * (1 - immersion.buoyancy);
        speed += (-actor->rise - speed) * liquid_drag * immersion.share;
    }
    actor->velocity_x = actor->walk * pace;
    actor->velocity_y = fmin(FASTEST_ACTOR, fmax(-FASTEST_ACTOR, speed)) + 0.0;
}

static void move_actor(const Actors *actors, Actor *actor) {
    const SiltHost *host = actors->host;
    actor_embody(actors, actor);
    Immersion before = actor_immersion(actors, actor);
    accelerate(actors, actor, before);
    double speed = actor->velocity_y;
    move_across(actors, actor, before.share > 0);
    move_vertically(actors, actor);
    SiltRect box = actor->box;
    SiltMaterial liquid = before.share == 0 && speed >= gentle_speed
                              ? actor_immersion(actors, actor).liquid
                              : SILT_EMPTY;
    if (liquid != SILT_EMPTY)
        silt_emit(silt_events_service(host, SILT_EVENT_SPLASH), SILT_EVENT_SPLASH,
                  (SiltPoint){box.x + box.width / 2, box.y + box.height}, actor->material, liquid,
                  speed);
    host->stay_awake(host, actors->system, box);
}

void actors_move(const SiltHost *host, void *state, const SiltSpan *span) {
    (void)host, (void)span;
    const Actors *actors = state;
    for (size_t i = 0; i < actors->count; i++) move_actor(actors, &actors->all[i]);
}

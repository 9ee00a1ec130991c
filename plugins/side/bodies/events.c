/* Tells a game of bodies that hit something or plunge into liquid. */
#include "bodies.h"
#include "silt/plugin/game.h"

static const double gentle_speed = 1; /* cells a tick, below which there is no event */

static SiltPoint cell_holding(cpVect place) {
    return (SiltPoint){(int)floor(place.x), (int)floor(place.y)};
}

static SiltMaterial material_near(const Bodies *bodies, SiltPoint cell) {
    return (SiltMaterial)bodies->host->get(bodies->host, bodies->host->material, cell.x, cell.y);
}

/* Goes along its way, from the cell that leads, to the first thing that is not fluid or its own. */
static void tell_impact(const Bodies *bodies, const Body *body, cpVect lost, SiltService events) {
    cpVect way = cpvnormalize(lost);
    const Site *lead = body->at;
    for (const Site *at = body->at; at < body->at + body->count; at++)
        if (cpvdot(cpv(at->x - lead->x, at->y - lead->y), way) > 0) lead = at;
    SiltMaterial other = SILT_EMPTY;
    for (int ahead = 1; ahead <= 2 * FASTEST_BODY && other == SILT_EMPTY; ahead++) {
        other = material_near(
            bodies, cell_holding(cpvadd(cpv(lead->x + 0.5, lead->y + 0.5), cpvmult(way, ahead))));
        if (bodies->matter.by_material[other] & MATTER_FLUID) other = SILT_EMPTY;
    }
    SiltPoint cell = {lead->x, lead->y};
    silt_emit(events, SILT_EVENT_IMPACT, cell, material_near(bodies, cell), other, cpvlength(lost));
}

/* It splashes while it has liquid under it and gas over it. */
static void tell_splash(const Bodies *bodies, const Body *body, SiltService events) {
    SiltPoint above = {body->box.x + body->box.width / 2, body->box.y - 1};
    if (bodies->matter.by_material[material_near(bodies, above)] != MATTER_GAS) return;
    for (const Site *at = body->at; at < body->at + body->count; at++) {
        SiltPoint cell = {at->x, at->y};
        SiltMaterial below = material_near(bodies, (SiltPoint){cell.x, cell.y + 1});
        if (bodies->matter.by_material[below] != MATTER_LIQUID) continue;
        silt_emit(events, SILT_EVENT_SPLASH, cell, material_near(bodies, cell), below,
                  cpvlength(body->entered));
        return;
    }
}

void bodies_tell_impacts(const Bodies *bodies) {
    SiltService events = silt_events_service(bodies->host, SILT_EVENT_IMPACT);
    for (size_t i = 0; events.calls && i < bodies->listed.count; i++) {
        const Body *body = bodies->listed.items[i];
        cpVect lost = cpvsub(body->entered, body->velocity);
        bool touches = body->memories.count || body->around.footings.count;
        if (touches && cpvlength(lost) >= gentle_speed) tell_impact(bodies, body, lost, events);
    }
}

/* Once bodies are in their new places: by the next tick the liquid has slowed them. */
void bodies_tell_splashes(const Bodies *bodies) {
    SiltService events = silt_events_service(bodies->host, SILT_EVENT_SPLASH);
    for (size_t i = 0; events.calls && i < bodies->listed.count; i++) {
        const Body *body = bodies->listed.items[i];
        if (body->entered.y >= gentle_speed) tell_splash(bodies, body, events);
    }
}

/* The momentum that a body gives to the matter that it displaces: its wake, and its splash. */
#include "mover.h"

static const double least_slip = 0.3; /* cells a tick: slower, and calm matter stays calm */
/* The share of the way to the body's velocity that matter is brought. In a liquid this is half the
 * coefficient of drag. */
static const double liquid_grip = 0.6, grain_grip = 1;
static const double splash_out = 0.55, splash_up = 0.9; /* of the body's speed */

static cpVect arm_to(const Body *body, Site site) {
    return cpvsub(cpv(site.x + 0.5, site.y + 0.5), body->aimed.centre);
}

void wake_drag(const Mover *mover, Displaced displaced) {
    const Bodies *bodies = mover->bodies;
    Body *body = displaced.body;
    int32_t cell = cell_index(bodies, displaced.site.x, displaced.site.y);
    unsigned matter = matter_in(bodies, cell);
    if (!bodies->velocities.calls || matter & MATTER_GAS) return;
    SiltPoint point = point_of(bodies, cell);
    SiltVelocity own = silt_velocity_at(bodies->velocities, point);
    cpVect arm = arm_to(body, displaced.site);
    cpVect slip = cpvsub(body_velocity_at(body, arm), cpv(own.x, own.y));
    if (cpvlengthsq(slip) < least_slip * least_slip) return;
    double density = bodies->density->numbers[material_in(bodies, cell)];
    double lighter = body->mass / (body->mass + body->around.added_mass);
    double yielding = lighter * (1 / body->mass + cpvlengthsq(arm) / body->moment);
    cpVect gain = cpvmult(slip, (matter & MATTER_LIQUID ? liquid_grip : grain_grip) /
                                    (1 + density * yielding));
    silt_push(bodies->velocities, point, (SiltVelocity){gain.x, gain.y});
    cpVect impulse = cpvmult(gain, -density * lighter);
    body_strike(body, impulse, cpvcross(arm, impulse));
}

/* What cannot go down, since the ground bears it, goes up and out. */
void wake_splash(const Mover *mover, const Body *body, int32_t cell, Site outlet) {
    const Bodies *bodies = mover->bodies;
    if (!bodies->velocities.calls || matter_in(bodies, cell) & MATTER_GAS) return;
    SiltPoint point = point_of(bodies, cell);
    cpVect arm = arm_to(body, outlet), velocity = body->velocity;
    double thick = bodies->viscosity->numbers[material_in(bodies, cell)];
    double speed = cpvlength(velocity) - 2 * least_slip;
    if (speed <= 0) return;
    uint64_t dice = silt_random(mover->key, point.x, point.y, 1);
    speed *= (0.55 + 0.6 * silt_uniform(dice)) *
             (matter_in(bodies, cell) & MATTER_LIQUID ? 1 / (1 + thick / 1000) : 0.5);
    cpVect way = cpvnormalize(velocity);
    cpVect more = cpvmult(cpvperp(way), copysign(splash_out * speed, cpvcross(way, arm)));
    if (bodies_gravity(bodies) > 0 && way.y > 0)
        more.y -=
            way.y * splash_up * speed + fmax(0, silt_velocity_at(bodies->velocities, point).y);
    silt_push(bodies->velocities, point, (SiltVelocity){more.x, more.y});
}

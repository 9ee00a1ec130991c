/* Brittle matter that is hit hard enough crumbles where it is hit, and a body of it cracks. */
#include "bodies.h"

enum { MOST_CRACKS = 6, CELLS_A_CRACK = 40, CRUSHED_SHARE = 8 /* one cell in so many, at most */ };
/* Crushing a cell takes the energy of this many such cells at its breaking speed. */
static const double crushing_work = 8;
static const double scatter = 0.25;  /* of the speed of the blow, with which pieces part */
static const double crack_fan = 2.4; /* radians */

typedef struct Blow {
    Bodies *bodies;
    const Impact *impact;
    uint64_t key;
    double energy; /* that is left */
} Blow;

/* Breaks a cell, if the blow is fast enough and has the energy. */
static bool crush(Blow *blow, Site site, cpVect velocity) {
    const Bodies *bodies = blow->bodies;
    int32_t cell = cell_index(bodies, site.x, site.y);
    SiltMaterial material = material_in(bodies, cell);
    double speed = bodies->breaking_speeds[material];
    if (speed >= blow->impact->speed || blow->energy <= 0) return false;
    double spare = 1 - speed * speed / (blow->impact->speed * blow->impact->speed);
    blow->energy -= crushing_work * bodies->density->numbers[material] * speed * speed / 2 / spare;
    SiltPoint point = point_of(bodies, cell);
    const SiltValue *rubble = bodies->breaks_into->values[material];
    uint64_t dice = silt_random(blow->key, point.x, point.y, 0);
    bodies->host->become(bodies->host, point.x, point.y,
                         rubble->given ? silt_pick(rubble, dice)->material : SILT_EMPTY,
                         SILT_REACTED);
    cpVect flung =
        cpvmult(turn_of(2 * M_PI * silt_uniform(silt_mix(dice))), scatter * blow->impact->speed);
    silt_push(bodies->velocities, point,
              (SiltVelocity){velocity.x + flung.x, velocity.y + flung.y});
    return true;
}

static double energy_of(const Impact *impact) {
    return impact->mass * impact->speed * impact->speed / 2;
}

/* Ring by ring, to a hole that the body fits through. It goes on with the energy that is left. */
static void break_ground(Blow *blow, Body *body) {
    const Bodies *bodies = blow->bodies;
    const Impact *impact = blow->impact;
    int x = (int)floor(impact->point.x), y = (int)floor(impact->point.y);
    int reach = (int)fmin(body->radius + 2, LOOK_MARGIN);
    bool broke = false;
    bodies_prepare(bodies, rect_grown((SiltRect){x, y, 1, 1}, reach));
    for (int ring = 0; ring <= reach && blow->energy > 0 && (broke || ring <= 2); ring++)
        for (int dy = -ring; dy <= ring; dy++)
            for (int dx = -ring; dx <= ring; dx++) {
                int apart = dx * dx + dy * dy;
                if (apart > ring * ring || (ring && apart <= (ring - 1) * (ring - 1)) ||
                    !in_world(bodies, x + dx, y + dy) ||
                    !is_ground(bodies, cell_index(bodies, x + dx, y + dy)))
                    continue;
                broke |= crush(blow, (Site){(int16_t)(x + dx), (int16_t)(y + dy)}, cpvzero);
            }
    if (!broke) return;
    double left = sqrt(fmax(0, blow->energy) / energy_of(impact));
    body->velocity = cpvlerp(body->velocity, impact->velocity, left);
    body->spin = cpflerp(body->spin, impact->spin, left);
}

/* The cells within half a cell of a ray, which leave no two sides joined across it. */
static void crack(Blow *blow, const Body *body, cpVect from, cpVect way) {
    double width = fmax(fabs(way.x), fabs(way.y)) / 2, energy = blow->energy;
    for (size_t i = 0; i < body->count; i++) {
        cpVect arm = cpvsub(cpv(body->frame[i].x, body->frame[i].y), from);
        if (fabs(cpvcross(way, arm)) > width || cpvdot(way, arm) < -1) continue;
        /* A crack that has started runs to its end. */
        double before = blow->energy;
        blow->energy = energy;
        crush(blow, body->at[i], body->velocity);
        blow->energy += before - energy;
    }
}

/* Pieces fly apart across the line of the blow, with no momentum made. */
static void scatter_parts(const Bodies *bodies, const Site *sites, size_t count, cpVect centre,
                          double radius, cpVect across) {
    for (size_t i = 0; i < count; i++) {
        Body *part = bodies->slots[bodies_number_at(bodies, (SiltPoint){sites[i].x, sites[i].y})];
        if (!part || part->changed) continue;
        cpVect arm = cpvsub(part->pose.centre, centre);
        double side = cpvdot(cpvadd(arm, seam_shift(bodies, arm)), cpvnormalize(across)) / radius;
        body_strike(part, cpvmult(across, side * part->mass), 0);
        part->changed = true;
    }
}

static bool break_body(Blow *blow, Body *body) {
    const Impact *impact = blow->impact;
    cpVect from = impact->place, inward = cpvnormalize(cpvsub(body->balance, from));
    size_t cracks = 1 + body->count / CELLS_A_CRACK;
    double crushed = 2 * (double)body->count / (M_PI * CRUSHED_SHARE), whole = blow->energy;
    bool struck = false;
    for (size_t i = 0; i < body->count; i++)
        if (cpvnear(cpv(body->frame[i].x, body->frame[i].y), from, 2))
            struck |= crush(blow, body->at[i], body->velocity);
    if (!struck) return true;
    for (size_t i = 0; i < cracks && i < MOST_CRACKS && blow->energy > 0; i++) {
        /* The first goes about through the middle, and the rest to either side in turn. */
        double share = (double)((i + 1) >> 1) / MOST_CRACKS * (i & 1 ? 1 : -1);
        double jitter = silt_uniform(silt_random(blow->key, body->number, (int)i, 1)) - 0.5;
        crack(blow, body, from,
              cpvrotate(inward, turn_of(crack_fan * (share + jitter / MOST_CRACKS))));
    }
    crushed *= fmax(0, blow->energy) / whole;
    for (size_t i = 0; i < body->count; i++)
        if (cpvdistsq(cpv(body->frame[i].x, body->frame[i].y), from) < crushed)
            crush(blow, body->at[i], body->velocity);
    size_t count = body->count;
    cpVect centre = body->pose.centre;
    double radius = body->radius;
    cpVect across = cpvmult(cpvperp(impact->normal), 2 * scatter * impact->speed);
    Site *sites = malloc(count * sizeof *sites);
    if (!sites) return false;
    memcpy(sites, body->at, count * sizeof *sites);
    bool good = body_mend(blow->bodies, body);
    scatter_parts(blow->bodies, sites, count, centre, radius, across);
    free(sites);
    return good;
}

bool bodies_shatter(Bodies *bodies) {
    bool good = true;
    for (int number = 1; bodies->breaks_into && number <= bodies->highest; number++) {
        Body *body = bodies->slots[number];
        if (!body || body->around.impact.speed == 0) continue;
        Impact impact = body->around.impact;
        Blow blow = {bodies, &impact, bodies->host->random_key(bodies->host, "bodies.shatter"),
                     energy_of(&impact)};
        body->around.impact.speed = 0;
        if (impact.on_ground) break_ground(&blow, body);
        good &= break_body(&blow, body);
    }
    return good;
}

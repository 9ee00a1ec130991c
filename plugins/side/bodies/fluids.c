/* What a body feels of the fluids on its skin: the pressure of gas, wind, currents and blows.
 *
 * Moving liquid bears on a body with the pressure that `momentum` found. Calm liquid is handed
 * over to Archimedes (buoyancy.c), which is smooth, and so lets a body come to rest. */
#include "bodies.h"
#include "silt/sdk/matter/motion_state.h"

enum { DEEPEST_BLOW = 12 /* cells of grains */ };
enum { SIDES = 4, WIND_STRIDE = 6, WIND_REACH = 24 /* cells */ };
static const Site sides[SIDES] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
static const double water_density = 1000, usual_atmosphere = 200;
/* Winds here are slow beside the weight of things, so they push as if air were this dense. */
static const double wind_density = 100;
static const double least_current = 0.1, calm_flow = 0.35, lively_flow = 0.9; /* cells a tick */
static const double heaviest_flier =
    100; /* density, above which air's lift and drag are left out */
static const double absolute_zero = -273.15;
static const double impulse_units = 16; /* in which the shares of many threads are added exactly */

/* ---- Blows, which arrive while `momentum` runs ---- */

static void tally(Tally *tally, cpVect arm, cpVect impulse) {
    const double amounts[] = {impulse.x, impulse.y, cpvcross(arm, impulse)};
    for (int i = 0; i < 3; i++)
        atomic_fetch_add_explicit(&tally->sums[i], (int64_t)(amounts[i] * impulse_units),
                                  memory_order_relaxed);
}

void bodies_bear(const SiltHost *host, void *state, SiltPoint wall, SiltPoint mover,
                 SiltVelocity impulse, bool by_liquid) {
    (void)host;
    static const double hardest = 1e10;
    const Bodies *bodies = state;
    SiltPoint way = {wall.x - mover.x, wall.y - mover.y};
    /* Grains at rest pass a blow on to what is behind them. */
    for (int i = 0; i < DEEPEST_BLOW && in_world(bodies, wall.x, wall.y) &&
                    matter_in(bodies, cell_index(bodies, wall.x, wall.y)) & MATTER_GRAIN;
         i++) {
        mover = wall;
        wall = (SiltPoint){wall.x + way.x, wall.y + way.y};
    }
    Body *body = bodies->slots[bodies_number_at(bodies, wall)];
    if (!body || body->asleep) return;
    cpVect arm = cpvsub(cpv(mover.x + 0.5, mover.y + 0.5), body->shown.centre);
    cpVect shift = seam_shift(bodies, arm);
    unsigned hold = hold_at(body, mover.x + (int)shift.x, mover.y + (int)shift.y);
    if (hold != HOLD_SEALED)
        tally(&body->tallies[hold        ? BY_CARGO
                             : by_liquid ? BY_LIQUID
                                         : BY_BLOWS],
              cpvadd(arm, shift), cpvclamp(cpv(impulse.x, impulse.y), hardest));
}

static Load take_tally(Tally *tally) {
    double sums[3];
    for (int i = 0; i < 3; i++)
        sums[i] = (double)atomic_exchange(&tally->sums[i], 0) / impulse_units;
    return (Load){{sums[0], sums[1]}, sums[2]};
}

/* ---- The skin ---- */

typedef struct Skin {
    const Bodies *bodies;
    const Body *body;
    bool pressed, windy, flowing; /* whether there is any to look for */
    Load gas, wind;
    double wind_grip; /* the force for each cell a tick that the body lags */
    Load dry, wet;    /* from a pressure of 1 on those faces */
    double ambient;   /* the pressure of gas that is nearest to none */
    int wet_faces, driven_faces;
    cpVect flow; /* summed over the wet faces, as is the next */
    double stir; /* the square of the speed */
} Skin;

static void load_add(Load *load, cpVect arm, cpVect force) {
    load->force = cpvadd(load->force, force);
    load->torque += cpvcross(arm, force);
}

static Load load_sum(Load first, Load second, double share) {
    return (Load){cpvadd(first.force, cpvmult(second.force, share)),
                  first.torque + second.torque * share};
}

static float number_in(const SiltField *field, int32_t cell) {
    return ((const float *)field->data)[cell];
}

/* `overpressure` is taken a little ahead in time, without which a piston would bounce ever higher.
 */
static float gas_pressure_in(const Bodies *bodies, int32_t cell) {
    float now = number_in(bodies->pressure, cell);
    float ahead = bodies->overpressure && now != 0 ? number_in(bodies->overpressure, cell) : 0;
    return ahead != 0 ? ahead : now;
}

/* A body stills the air before it, so the wind is taken from where it is strongest, further out. */
static void feel_wind(Skin *skin, SiltPoint at, Site side, cpVect arm) {
    const Bodies *bodies = skin->bodies;
    const Body *body = skin->body;
    cpVect normal = cpv(side.x, side.y), air = cpvzero;
    for (int i = 1; i <= WIND_REACH && in_world(bodies, at.x, at.y) &&
                    matter_in(bodies, cell_index(bodies, at.x, at.y)) & MATTER_GAS;
         i++, at.x += side.x, at.y += side.y) {
        if (i % WIND_STRIDE) continue;
        SiltVelocity wind = silt_wind_at(bodies->winds, at);
        if (cpvdot(cpvsub(cpv(wind.x, wind.y), air), normal) < 0) air = cpv(wind.x, wind.y);
    }
    double toward = -cpvdot(air, normal);
    double faster = toward + cpvdot(body_velocity_at(body, arm), normal);
    if (toward <= 0 || faster <= 0) return;
    double grip = wind_density * cpvlength(air);
    load_add(&skin->wind, arm, cpvmult(normal, -grip * cpfmin(toward, faster)));
    skin->wind_grip += grip;
}

static void feel_face(Skin *skin, int x, int y, Site side) {
    const Bodies *bodies = skin->bodies;
    if (!in_world(bodies, x, y)) return;
    int32_t cell = cell_index(bodies, x, y);
    unsigned matter = matter_in(bodies, cell);
    if (!(matter & MATTER_FLUID)) return;
    unsigned hold = hold_at(skin->body, x, y);
    if (hold == HOLD_SEALED) return;
    cpVect arm = cpvsub(cpv(x + 0.5, y + 0.5), skin->body->shown.centre);
    cpVect inward = cpv(-side.x, -side.y);
    if (matter & MATTER_GAS) {
        double pressure = skin->pressed ? gas_pressure_in(bodies, cell) : 0;
        if (fabs(pressure) < fabs(skin->ambient)) skin->ambient = pressure;
        load_add(&skin->gas, arm, cpvmult(inward, pressure));
        load_add(&skin->dry, arm, inward);
        if (skin->windy) feel_wind(skin, (SiltPoint){x, y}, side, arm);
    } else if (skin->flowing && !hold_carries(skin->body, hold)) {
        cpVect flow = flow_in(bodies, cell);
        load_add(&skin->wet, arm, inward);
        skin->wet_faces++;
        skin->driven_faces += ((const uint8_t *)bodies->motion->data)[cell] == DRIVEN;
        skin->flow = cpvadd(skin->flow, flow);
        skin->stir += cpvlengthsq(flow);
    }
}

static void feel_faces(Skin *skin) {
    const Bodies *bodies = skin->bodies;
    const ptrdiff_t stride = bodies->host->material->stride;
    const uint16_t *owners = bodies->owners;
    const bool wraps = bodies->wraps;
    for (const Site *at = skin->body->at, *end = at + skin->body->count; at < end; at++) {
        const uint16_t *own = wraps ? NULL : owners + at->y * stride + at->x;
        if (own && own[1] && own[-1] && own[stride] && own[-stride]) continue;
        for (const Site *side = sides; side < sides + SIDES; side++) {
            int x = at->x + side->x, y = at->y + side->y;
            if (!owners[cell_index(bodies, x, y)]) feel_face(skin, x, y, *side);
        }
    }
}

static bool is_in_use(const Bodies *bodies, const SiltField *field, SiltRect rect) {
    return field && (!rect_within(rect, whole_world(bodies->host)) && bodies->wraps
                         ? true
                         : bodies->host->in_use(bodies->host, field,
                                                rect_overlap(rect, whole_world(bodies->host))));
}

static Skin feel_skin(const Bodies *bodies, const Body *body) {
    SiltRect near = rect_grown(body->box, 1), far = rect_grown(body->box, WIND_REACH);
    Skin skin = {.bodies = bodies,
                 .body = body,
                 .ambient = INFINITY,
                 .pressed = is_in_use(bodies, bodies->pressure, near),
                 .windy = bodies->winds.calls && (is_in_use(bodies, bodies->wind_u, far) ||
                                                  is_in_use(bodies, bodies->wind_v, far)),
                 .flowing = bodies->velocities.calls && bodies->velocity_x && bodies->velocity_y};
    bool moving = skin.flowing && (is_in_use(bodies, bodies->velocity_x, near) ||
                                   is_in_use(bodies, bodies->velocity_y, near));
    if (skin.pressed || skin.windy || moving) feel_faces(&skin);
    if (skin.ambient == INFINITY) skin.ambient = 0;
    return skin;
}

/* On one face. */
static double atmosphere_force(const Bodies *bodies) {
    return water_density * GRAVITY_CELLS_TICK2 *
           (bodies->atmosphere ? bodies->atmosphere->value : usual_atmosphere);
}

/* A pressure that is the same all round does nothing, though the ground hides some faces. */
static Load air_load(const Skin *skin) {
    /* Implicit, so that a feather does not outrun the wind. */
    Load wind = load_sum((Load){0}, skin->wind, 1 / (1 + skin->wind_grip / skin->body->mass));
    return load_sum(wind, load_sum(skin->gas, skin->dry, -skin->ambient),
                    atmosphere_force(skin->bodies));
}

static double stir_of(const Skin *skin) {
    return skin->wet_faces ? sqrt(skin->stir / skin->wet_faces) : 0;
}

/* How far the liquid's own pressure is trusted, from 0 to 1. */
static double liveliness(const Skin *skin) {
    if (skin->driven_faces < 0.9 * skin->wet_faces) return 0;
    return cpfclamp01((stir_of(skin) - calm_flow) / (lively_flow - calm_flow));
}

/* ---- Air ---- */

static double gas_density(const Bodies *bodies, int32_t cell) {
    double density = bodies->density->numbers[material_in(bodies, cell)];
    if (!bodies->temperature) return density;
    double warmth = (number_in(bodies->temperature, cell) - absolute_zero) /
                    (bodies->temperature->desc->fallback - absolute_zero);
    return density / fmax(0.1, warmth);
}

/* The lift of the air that a body displaces, with all the gas between its two ends in each row. */
static Load air_lift(const Bodies *bodies, const Body *body, double *displaced) {
    double air = bodies->density->numbers[SILT_EMPTY], gravity = bodies_gravity(bodies);
    Load lift = {0};
    *displaced = 0;
    if (body->mass > heaviest_flier * (double)(body->box.width * body->box.height)) return lift;
    for (int y = body->box.y; y < body->box.y + body->box.height; y++) {
        int from, to;
        body_row_ends(bodies, body, y, &from, &to);
        for (int x = from; x <= to; x++) {
            int32_t cell = cell_index(bodies, x, y);
            double lighter =
                matter_in(bodies, cell) & MATTER_GAS ? air - gas_density(bodies, cell) : air;
            load_add(&lift, cpv(x + 0.5 - body->shown.centre.x, 0), cpv(0, -gravity * lighter));
            *displaced += air;
        }
    }
    return lift;
}

/* ---- All of it ---- */

void body_feel_fluids(const Bodies *bodies, Body *body, bool wet) {
    Surroundings *around = &body->around;
    Skin skin = feel_skin(bodies, body);
    Load liquid = take_tally(&body->tallies[BY_LIQUID]),
         cargo = take_tally(&body->tallies[BY_CARGO]);
    double air, gravity = bodies_gravity(bodies);
    Load load = load_sum(air_load(&skin), air_lift(bodies, body, &air), 1);
    load = load_sum(load, take_tally(&body->tallies[BY_BLOWS]), 1);
    if (!hold_carries(body, HOLD_OPEN)) liquid = load_sum(liquid, cargo, 1);
    double lively = gravity == 0 ? 1 : cpveql(liquid.force, cpvzero) ? 0 : liveliness(&skin);
    if (stir_of(&skin) > (calm_flow + lively_flow) / 2) body->calm /= 2;
    if (wet && (gravity != 0 || !skin.flowing))
        load = load_sum(load, body_float(bodies, body), 1 - lively);
    liquid = load_sum(liquid, skin.wet, -skin.ambient * atmosphere_force(bodies));
    liquid = load_sum(liquid, (Load){{0, around->liquid}, around->liquid_moment}, gravity);
    load = load_sum(load, liquid, lively);
    around->force = cpvadd(around->force, load.force);
    around->torque += load.torque;
    around->added_mass += air;
    around->drag_by_speed += air / body->radius;
}

/* In coarse steps, so that a steady breeze lets a crate sleep. */
uint64_t body_fluid_scene(const Bodies *bodies, const Body *body) {
    static const double steps_a_weight = 16;
    Skin skin = feel_skin(bodies, body);
    double air, step = body->mass * GRAVITY_CELLS_TICK2 / steps_a_weight;
    Load load = load_sum(air_load(&skin), air_lift(bodies, body, &air), 1);
    const double amounts[] = {load.force.x / step, load.force.y / step,
                              load.torque / (step * body->radius), stir_of(&skin) / calm_flow,
                              skin.wet_faces ? skin.flow.x / skin.wet_faces / least_current : 0};
    uint64_t sum = 0;
    for (size_t i = 0; i < sizeof amounts / sizeof *amounts; i++)
        sum = sum * 0x9E3779B97F4A7C15U + (uint64_t)(int64_t)cpfclamp(amounts[i], -1e9, 1e9);
    return sum;
}

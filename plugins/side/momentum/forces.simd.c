/* What acts on each mover before pressure does: gravity, buoyancy from heat, drag and friction.
 *
 * Drag is implicit. It divides the velocity and multiplies the inertia, so that the pressure solve
 * sees it too and any amount of it is stable. */
#include "kernel.h"
#include "unheld.h"

static const float eddy_viscosity = 0.02F;  /* cells, times the difference between neighbours */
static const float stream_viscosity = 0.1F; /* for each cell that a stream travels */
static const float ripple_viscosity =
    0.2F; /* cells² a tick, in a slow surface, which rounding ruffles */
static const float most_traded = 0.12F;   /* with each partner in a stream, in one step */
static const float most_diffusion = 0.2F; /* that an explicit step can take */
static const float bed_friction = 0.02F;  /* the drag coefficient of a wall */
static const float tip_friction = 0.1F;   /* and of the floor where a liquid's edge runs over it */
/* And of an upright wall for grains, which bounce off it: the empty rim in Beverloo's law. */
static const float grazing_friction = 0.8F;
/* And of a bed of resting grains, into which those that flow over it lock. */
static const float locking_friction = 2;
static const float calming_drag = 0.08F; /* a tick, as a tile's timer runs out */
/* A slurry has a yield stress: cells a tick each tick; and the speed below which that eases off. */
static const float slurry_yield = 0.06F, slurry_creep = 0.3F;
static const float most_swelling = 0.1F; /* of a liquid's volume */
static const float highest_head = 1e6F;  /* cells of water: keeps the solve finite */
static const float parting_speed = 0.1F; /* cells a tick, away from a wall */

/* The tangent of the angle at which grains flow, and the shares of that with which they slide on
 * resting grains and on anything smoother. */
static const float grain_friction = 0.6F, rough_wall = 1.3F, smooth_wall = 0.4F;

static const float creeping_speed = 0.62F; /* cells a tick, below which friction eases off */

static const float jostling = 0.35F; /* cells a tick: the most that a kick gives in a tick */

enum { STREAM_SPAN = 4 /* cells */, PARTNERS = 8, TICKS_A_RIPPLE = 16 };
/* Half the way to each cell of a stream with which a mover trades momentum. */
static const SiltPoint half_ways[PARTNERS] = {{2, 0},  {-2, 0}, {2, 1}, {-2, -1},
                                              {2, -1}, {-2, 1}, {0, 2}, {0, -2}};

/* What is known of a chunk's movers. */
typedef struct Matter {
    _Alignas(64) float densities[LANES], drags[LANES];
    Mask movers, dense, gas, walled, tip, grazing, dry_powder, on_grains, flying_liquid, unheld;
    Mask bedded; /* dry grains that flow over a bed of resting ones, two deep or more */
    Mask boxed;  /* liquid with obstacles all round, which keeps its pressure */
    Mask inner;  /* no gas, and dense all round */
    Mask dense_beside[SIDES], wall_beside[SIDES], partners[PARTNERS];
    float calming, yield;
} Matter;

/* How a vector of movers goes, against its neighbours. */
typedef struct Strain {
    Floats pull_x, pull_y; /* the sum of their velocities, less its own */
    Floats size;           /* of those differences */
    Floats stretch, shear; /* the two parts of the rate of strain */
    Floats walls;          /* how many it touches */
} Strain;

/* ---- Reading ---- */

/* Cold liquid on warm would balance for ever if the boundary were exactly flat, so some columns
 * take their temperature from one cell higher. */
WIDE_INLINE void expand(const Momentum *momentum, Chunk chunk, Matter *matter) {
    _Alignas(64) float expansions[LANES], usual[LANES];
    Cells cells = cells_at(momentum->host, chunk.x, chunk.y);
    FETCH_BELOW(momentum, floats_of(momentum->temperature), chunk);
    floats_lookup(&momentum->expansions, cells, expansions);
    floats_lookup(&momentum->temperatures, cells, usual);
    Mask raised = silt_random(momentum->host->world->seed, chunk.x,
                              (int)(momentum->host->world->step / TICKS_A_RIPPLE), 0) &
                  matter->dense_beside[SIDE_UP] &
                  cells_alike(&momentum->classes, cells, cells_plus(cells, -momentum->stride));
    EACH_VECTOR_IN (lane, matter->dense) {
        ptrdiff_t at = chunk.at + lane;
        Floats degrees = floats_select(lanes_of(raised, lane),
                                       field_load(momentum->temperature, at - momentum->stride),
                                       field_load(momentum->temperature, at));
        Floats swelling = floats_within(
            (degrees - floats_load(usual + lane)) * floats_load(expansions + lane), most_swelling);
        floats_store(matter->densities + lane,
                     floats_load(matter->densities + lane) * (1 - swelling));
    }
}

WIDE_INLINE Mask flying_liquid(const uint8_t *roles) {
    return having(roles, CELL_HANGS) & having(roles, CELL_LIQUID);
}

WIDE_INLINE void read_matter(const Momentum *momentum, Chunk chunk, Matter *matter) {
    const uint8_t *roles = momentum->planes.roles + chunk.at;
    Cells cells = cells_at(momentum->host, chunk.x, chunk.y);
    matter->dense = matter->movers & having(roles, CELL_DENSE);
    matter->gas = bytes_bit(classes_at(momentum, chunk.at), SORT_GAS);
    matter->flying_liquid = matter->dense & flying_liquid(roles);
    for (int i = 0; i < PARTNERS && matter->flying_liquid; i++) {
        ptrdiff_t half = half_ways[i].y * momentum->stride + half_ways[i].x;
        matter->partners[i] = matter->flying_liquid & having(roles + half, CELL_LIQUID) &
                              flying_liquid(roles + 2 * half);
    }
    matter->dry_powder = having(roles, CELL_POWDER);
    matter->walled = matter->on_grains = 0;
    matter->inner = ~matter->gas;
    matter->boxed = having(roles, CELL_LIQUID);
    for (int side = 0; side < SIDES; side++) {
        ptrdiff_t step = side_step(momentum, side);
        Bytes beside = bytes_load(roles + step);
        matter->inner &= matter->dense_beside[side] = matter->dense & bytes_bit(beside, CELL_DENSE);
        matter->walled |= matter->wall_beside[side] =
            matter->movers & ~bytes_bit(beside, CELL_OPEN);
        matter->boxed &= matter->wall_beside[side];
        matter->dry_powder &= ~bytes_bit(beside, CELL_LIQUID);
    }
    Mask sides = matter->dense_beside[SIDE_LEFT] | matter->wall_beside[SIDE_LEFT];
    sides &= matter->dense_beside[SIDE_RIGHT] | matter->wall_beside[SIDE_RIGHT];
    matter->tip = matter->wall_beside[SIDE_DOWN] & ~sides & having(roles, CELL_LIQUID);
    matter->grazing =
        matter->dry_powder & ~matter->wall_beside[SIDE_DOWN] & having(roles, CELL_ENCLOSED);
    if (matter->dry_powder & matter->walled)
        matter->on_grains =
            bytes_bit(classes_at(momentum, chunk.at + momentum->stride), SORT_POWDER);
    matter->bedded = matter->dry_powder & matter->on_grains & matter->wall_beside[SIDE_DOWN];
    if (matter->bedded)
        matter->bedded &=
            bytes_bit(classes_at(momentum, chunk.at + 2 * momentum->stride), SORT_POWDER);
    floats_lookup(&momentum->densities, cells, matter->densities);
    floats_lookup(&momentum->drags, cells, matter->drags);
    matter->unheld = find_unheld(momentum, chunk, matter->dense, matter->drags);
    if (momentum->temperature && matter->dense & having(roles, CELL_LIQUID))
        expand(momentum, chunk, matter);
    const Tile *tile = tile_of(momentum, chunk.x, chunk.y);
    float calm = 1 - (float)tile->vigour / ROUSED_TICKS;
    matter->yield = tile->flags & TILE_SLURRY ? slurry_yield : 0;
    matter->calming = tile->vigour ? calming_drag * calm * calm : 0;
}

WIDE_INLINE Strain strain_at(const Momentum *momentum, const Matter *matter, ptrdiff_t at, int lane,
                             bool inner) {
    Floats x = field_load(momentum->velocity_x, at), y = field_load(momentum->velocity_y, at);
    Strain strain = {0};
#pragma GCC unroll 4
    for (int side = 0; side < SIDES; side++) {
        ptrdiff_t other = at + side_step(momentum, side);
        Ints dense = lanes_or_all(inner, matter->dense_beside[side], lane);
        Floats dx = floats_where(dense, field_load(momentum->velocity_x, other) - x),
               dy = floats_where(dense, field_load(momentum->velocity_y, other) - y);
        float half = side & 1 ? 0.5F : -0.5F;
        strain.pull_x += dx;
        strain.pull_y += dy;
        strain.size += dx * dx + dy * dy;
        strain.stretch += half * (side < SIDE_UP ? dx : -dy);
        strain.shear += half * (side < SIDE_UP ? dy : dx);
        if (!inner)
            strain.walls +=
                floats_where(lanes_of(matter->wall_beside[side], lane), floats_splat(1));
    }
    strain.size = floats_sqrt(strain.size * 0.5F);
    return strain;
}

/* ---- Forces ---- */

/* Rounding makes a stream's speed flutter, which would soon bunch it into drops. So each mover of
 * a stream trades momentum with those a few cells ahead and behind. */
WIDE_INLINE void smooth_stream(const Momentum *momentum, const Matter *matter, ptrdiff_t at,
                               int lane, Floats *x, Floats *y) {
    Floats own_x = field_load(momentum->velocity_x, at),
           own_y = field_load(momentum->velocity_y, at);
    for (int i = 0; i < PARTNERS; i++) {
        ptrdiff_t other = at + 2 * (half_ways[i].y * momentum->stride + half_ways[i].x);
        Floats other_x = field_load(momentum->velocity_x, other),
               other_y = field_load(momentum->velocity_y, other);
        Floats speed = floats_abs(half_ways[i].x ? own_x + other_x : own_y + other_y) * 0.5F;
        Floats share =
            floats_min(speed * (stream_viscosity * momentum->dt), floats_splat(most_traded));
        share = floats_where(lanes_of(matter->partners[i], lane), share);
        *x += share * (other_x - own_x);
        *y += share * (other_y - own_y);
    }
}

/* Coulomb friction turns pressure × rate of strain into heat. This is the drag, a tick, that takes
 * the same power. Grains resist being squeezed more than being sheared, so stretch counts twice. */
WIDE_INLINE Floats friction_of(const Matter *matter, int lane, Strain strain, Floats head,
                               Floats speed) {
    Floats wall = floats_select(lanes_of(matter->on_grains, lane), floats_splat(rough_wall),
                                floats_splat(smooth_wall));
    Floats rate = floats_sqrt(4 * strain.stretch * strain.stretch + strain.shear * strain.shear) +
                  strain.walls * speed * wall;
    Floats drag = grain_friction * (float)GRAVITY_CELLS_TICK2 * head * floats_min(rate, speed) /
                  (speed * speed + creeping_speed * creeping_speed);
    return floats_where(lanes_of(matter->dry_powder, lane), drag);
}

WIDE_INLINE void push_vector(const Momentum *momentum, const Matter *matter, ptrdiff_t at, int lane,
                             bool inner) {
    const float dt = momentum->dt;
    const Ints movers = lanes_or_all(inner, matter->movers, lane),
               dense = lanes_or_all(inner, matter->dense, lane);
    const Strain strain = strain_at(momentum, matter, at, lane, inner);
    Floats x = field_load(momentum->velocity_x, at), y = field_load(momentum->velocity_y, at);
    Floats speed = floats_sqrt(x * x + y * y), density = floats_load(matter->densities + lane),
           drag = floats_load(matter->drags + lane);
    Floats pressure = floats_min(field_load(momentum->pressure, at),
                                 floats_splat(highest_head * momentum->weight));
    pressure = floats_where(dense, pressure);
    field_store(momentum->pressure, at, lanes_or_all(inner, matter->movers & ~matter->boxed, lane),
                pressure);

    /* In cells of its own kind at gravity 1. What is in free fall bears none, and feels no drag. */
    Floats head = floats_where((pressure > 0) & ~lanes_of(matter->unheld, lane),
                               pressure / (density * momentum->weight));
    Floats rate = drag + matter->calming;
    if (matter->yield > 0) rate += matter->yield / (speed + slurry_creep);
    if (!inner) rate += 2 * strain.walls * drag;
    rate *= floats_min(head * 4, floats_splat(1));
    if (!inner && any_in(matter->walled, lane)) {
        Floats friction = floats_select(lanes_of(matter->tip, lane), floats_splat(tip_friction),
                                        floats_splat(bed_friction));
        friction = floats_select(lanes_of(matter->grazing, lane), floats_splat(grazing_friction),
                                 friction);
        friction =
            floats_select(lanes_of(matter->bedded, lane), floats_splat(locking_friction), friction);
        rate += floats_where(dense, strain.walls * friction * speed);
    }
    if (any_in(matter->dry_powder, lane)) rate += friction_of(matter, lane, strain, head, speed);
    Floats rippling = floats_where((head > 0) & (head < 3) &
                                       ~lanes_of(matter->dry_powder | matter->flying_liquid, lane),
                                   ripple_viscosity * floats_max(1 - speed * 0.5F, (Floats){0}));
    Floats diffusion = floats_min((eddy_viscosity * strain.size + 2 * drag + rippling) * dt,
                                  floats_splat(most_diffusion));
    x += diffusion * strain.pull_x;
    y += diffusion * strain.pull_y;
    if (any_in(matter->flying_liquid, lane)) smooth_stream(momentum, matter, at, lane, &x, &y);
    y += floats_where(lanes_or_all(inner, ~matter->gas, lane), floats_splat(momentum->fall * dt));

    Floats slowing = 1 + rate * dt, kept = 1 / slowing;
    floats_store(momentum->planes.inertia + at,
                 floats_select(movers, density * slowing, floats_splat(1)));
    floats_store(momentum->planes.next_x + at, x * kept);
    floats_store(momentum->planes.next_y + at, y * kept);
}

/* What is poured leaves its spout a row at a time, and would fall as stripes. So the cells of a
 * falling row, with air above and below it, jostle each other. */
WIDE_INLINE void jostle(const Momentum *momentum, Chunk chunk, Mask movers) {
    const uint8_t *roles = momentum->planes.roles + chunk.at;
    Mask row = movers & having(roles, CELL_HANGS) &
               (having(roles, CELL_LIQUID) | having(roles, CELL_POWDER)) &
               (having(roles - 1, CELL_MOVER) | having(roles + 1, CELL_MOVER));
    for (int way = -1; way <= 1 && row; way += 2) {
        ptrdiff_t step = way * momentum->stride;
        Mask block = having(roles + 2 * step, CELL_MOVER) & having(roles + 3 * step, CELL_MOVER);
        row &= ~having(roles + step, CELL_MOVER) & ~block;
    }
    while (row) {
        int lane = mask_take(&row);
        float *y = momentum->planes.next_y + chunk.at + lane;
        if (*y < 4 * fabsf(momentum->planes.next_x[chunk.at + lane]) + jostling) continue;
        uint64_t luck = silt_random(momentum->key, chunk.x + lane, chunk.y, 1);
        *y += ((float)(luck >> 40) * 0x1p-23F - 1) * jostling * sqrtf(momentum->dt);
    }
}

/* ---- Parting from walls ---- */

/* Suction holds liquid to a wall only where no air can get there: in a duct that is flowing or
 * has a floor, and by no more than an atmosphere. */
static bool hangs_by_suction(const Momentum *momentum, Chunk chunk, int lane) {
    ptrdiff_t at = chunk.at + lane;
    bool stalled = tile_of(momentum, chunk.x, chunk.y)->vigour < ROUSED_TICKS * 3 / 4;
    if (stalled && momentum->planes.roles[at] & BIT(CELL_HANGS)) return false;
    return ((const float *)momentum->pressure->data)[at] > -1 && contact_is_in_duct(momentum, at);
}

WIDE_INLINE void find_vents(const Momentum *momentum, Chunk chunk, const Matter *matter) {
    const uint8_t *roles = momentum->planes.roles + chunk.at;
    Mask walled = matter->dense & matter->walled;
    Mask slack = 0, leaving[SIDES] = {0};
    EACH_VECTOR_IN (lane, walled) {
        Floats x = floats_load(momentum->planes.next_x + chunk.at + lane),
               y = floats_load(momentum->planes.next_y + chunk.at + lane);
        slack |= mask_of(field_load(momentum->pressure, chunk.at + lane) <= 0, lane);
        leaving[SIDE_LEFT] |= mask_of(x > parting_speed, lane);
        leaving[SIDE_RIGHT] |= mask_of(x < -parting_speed, lane);
        leaving[SIDE_UP] |= mask_of(y > 0, lane);
        leaving[SIDE_DOWN] |= mask_of(y < -parting_speed, lane);
    }
    Mask aired = ~having(roles, CELL_ENCLOSED), roomy = 0;
    for (Mask rest = walled & slack & ~aired & matter->wall_beside[SIDE_UP] & leaving[SIDE_UP];
         rest;) {
        int lane = mask_take(&rest);
        roomy |= (Mask)!hangs_by_suction(momentum, chunk, lane) << lane;
    }
    Bytes vents = bytes_splat(0);
    for (int side = 0; side < SIDES && walled; side++)
        vents = with_bit(vents,
                         slack & leaving[side] & matter->wall_beside[side] &
                             (side == SIDE_UP ? aired | roomy : aired),
                         side);
    store_lanes(momentum->planes.vents + chunk.at, chunk.lanes, vents);
}

static void push_movers(Momentum *momentum, Run *run) {
    EACH_CHUNK (chunk, momentum, run->rect) {
        if (!has_movers(momentum, chunk)) continue;
        FETCH_BELOW(momentum, floats_of(momentum->velocity_x), chunk);
        FETCH_BELOW(momentum, floats_of(momentum->velocity_y), chunk);
        FETCH_BELOW(momentum, floats_of(momentum->pressure), chunk);
        FETCH_BELOW(momentum, momentum->planes.roles, chunk);
        FETCH_BELOW(momentum, cells_at(momentum->host, 0, 0).kind, chunk);
        Matter matter;
        matter.movers = chunk.lanes & having(momentum->planes.roles + chunk.at, CELL_MOVER);
        read_matter(momentum, chunk, &matter);
        EACH_VECTOR_IN (lane, matter.movers) {
            if (all_in(matter.inner, lane))
                push_vector(momentum, &matter, chunk.at + lane, lane, true);
            else push_vector(momentum, &matter, chunk.at + lane, lane, false);
        }
        jostle(momentum, chunk, matter.movers);
        for (Mask rest = matter.walled & ~matter.dense; rest;)
            walls_collide(momentum, chunk.x + mask_take(&rest), chunk.y);
        for (Mask rest = momentum->blocked->present ? matter.wall_beside[SIDE_DOWN] : 0; rest;)
            contact_report(momentum, chunk.x + mask_take(&rest), chunk.y);
        for (Mask rest = momentum->events.calls ? matter.movers : 0; rest;)
            events_tell_hit(momentum, chunk.x + mask_take(&rest), chunk.y);
        find_vents(momentum, chunk, &matter);
        poisson_claim(&momentum->poisson, chunk.x, chunk.y, matter.dense);
    }
}

void WIDE(apply_forces)(Momentum *momentum) {
    region_wrap(momentum, momentum->velocity_x->data, sizeof(float), STREAM_SPAN);
    region_wrap(momentum, momentum->velocity_y->data, sizeof(float), STREAM_SPAN);
    poisson_begin(&momentum->poisson);
    region_each_run(momentum, push_movers);
}

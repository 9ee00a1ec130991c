/* Pressure: gives each mover its new velocity, and the flow across its faces in this step.
 *
 * Velocities go to the faces between cells, where the pressure makes them free of divergence. Each
 * mover then takes the change at its own faces, as a FLIP particle does (Zhu and Bridson 2005). */
#include "kernel.h"

static const float smoothing = 0.15F; /* of a mover's velocity that its faces' replaces, a tick */
static const float gap_leak = 0.02F;  /* of the flow that open air would take */
static const float nearest_surface = 0.15F; /* cells from a cell's centre */
static const float compressibility = 1e-6F; /* keeps a sealed vessel's pressure well defined */
static const float tolerance = 0.01F; /* cells a tick: the root mean square error of a solve */
static const float fastest_flow = HALO - 1.5F; /* cells a tick, across a face */

/* See restore_nozzle_loss(). */
enum { WIDEST_NOZZLE = 8, NOZZLE_LENGTH = 2 /* cells */ };
static const float nozzle_acceleration = 0.8F; /* cells a tick each tick */
static const float nozzle_loss = 0.7F;         /* of the speed gained */

enum { SPECK_REACH = 4 /* cells */ };

/* ---- Faces ---- */

/* What lies round each dense cell of a chunk. */
typedef struct Faces {
    Mask dense, joined[SIDES], open[SIDES], gap[SIDES];
    Mask walled, inner; /* joined on all sides */
    bool pressed;
    _Alignas(64) float outside[SIDES][LANES]; /* if `pressed`: the pressure beyond open faces */
    _Alignas(64) float offsets[2][LANES];
    float unhindered[2][LANES]; /* the next velocity, going by the faces that are no walls */
    float densities[3][LANES];  /* of the row above, this one and the one below */
} Faces;

typedef struct Face {
    Ints joined, passable;
    Floats outside;     /* the pressure of the gas beyond it */
    Floats velocity;    /* along the axis, before the pressure acts */
    Floats conductance; /* the change in that velocity for each atmosphere across the face */
    Floats per_mass;    /* of the two cells together */
} Face;

static float highest_gas_pressure(const Momentum *momentum, ptrdiff_t at) {
    const float *pressures = (const float *)momentum->overpressure->data + at;
    float highest = 0;
    for (int dy = -SPECK_REACH; dy <= SPECK_REACH; dy++)
        for (int dx = -SPECK_REACH; dx <= SPECK_REACH; dx++) {
            float pressure = pressures[dy * momentum->stride + dx];
            highest = pressure > highest ? pressure : highest;
        }
    return highest;
}

/* A cell that matter has left in this tick has yet to get a pressure, and takes that of the gas
 * further out. A speck that a ripple has shut off takes that of the gas nearby. */
static float gas_pressure(const Momentum *momentum, ptrdiff_t from, int side) {
    const float *pressures = momentum->overpressure->data;
    const uint8_t *roles = momentum->planes.roles;
    const ptrdiff_t out = side_step(momentum, side), along = side_step(momentum, side ^ SIDE_UP);
    for (ptrdiff_t at = from + out; at != from + GAS_REACH * out; at += out) {
        if ((roles[at] & (BIT(CELL_OPEN) | BIT(CELL_DENSE))) != BIT(CELL_OPEN))
            return highest_gas_pressure(momentum, from);
        if (pressures[at] != 0) return pressures[at];
        float beside = fmaxf(pressures[at - along], pressures[at + along]);
        if (beside > 0) return beside;
    }
    return 0;
}

static void read_outside(const Momentum *momentum, Chunk chunk, Faces *faces) {
    memset(faces->outside, 0, sizeof faces->outside);
    for (int side = 0; side < SIDES; side++)
        for (Mask rest = faces->open[side]; rest;) {
            int lane = mask_take(&rest);
            faces->outside[side][lane] = gas_pressure(momentum, chunk.at + lane, side);
        }
}

WIDE_INLINE void read_faces(const Momentum *momentum, Chunk chunk, Mask movers, Faces *faces) {
    const uint8_t *roles = momentum->planes.roles + chunk.at;
    faces->dense = movers & having(roles, CELL_DENSE);
    faces->walled = 0;
    faces->inner = faces->dense;
    Mask open = 0;
    for (int side = 0; side < SIDES; side++) {
        Bytes beside = bytes_load(roles + side_step(momentum, side));
        faces->joined[side] = faces->dense & bytes_bit(beside, CELL_DENSE);
        faces->open[side] =
            faces->dense & ~faces->joined[side] &
            (bytes_bit(beside, CELL_OPEN) | having(momentum->planes.vents + chunk.at, side));
        faces->walled |= faces->dense & ~faces->joined[side] & ~faces->open[side];
        faces->inner &= faces->joined[side];
        open |= faces->open[side];
        faces->gap[side] = faces->open[side] & bytes_bit(beside, CELL_ENCLOSED);
    }
    faces->pressed = open && near_pressed_gas(momentum, (SiltRect){chunk.x, chunk.y, LANES, 1});
    if (faces->pressed) read_outside(momentum, chunk, faces);
    const uint16_t *offsets = words_of(momentum->offset) + chunk.at;
    FETCH_BELOW(momentum, words_of(momentum->offset), chunk);
    FETCH_BELOW(momentum, momentum->planes.roles, chunk);
    FETCH_BELOW(momentum, momentum->planes.vents, chunk);
    FETCH_BELOW(momentum, momentum->planes.inertia, chunk);
    FETCH_BELOW(momentum, floats_of(momentum->pressure), chunk);
    for (int lane = 0; lane < LANES && open; lane++)
        faces->offsets[0][lane] = (float)(int8_t)offsets[lane] * (1 / OFFSET_UNITS);
    for (int lane = 0; lane < LANES; lane++)
        faces->offsets[1][lane] = (float)((int16_t)offsets[lane] >> 8) * (1 / OFFSET_UNITS);
}

/* The velocity that one atmosphere across one cell of water gives it in this step. */
WIDE_INLINE float impulse_of(const Momentum *momentum) {
    return momentum->dt * (float)GRAVITY_CELLS_TICK2 / momentum->weight;
}

/* At a surface the pressure is that of the gas half a cell beyond where the mover truly is: the
 * ghost fluid method (Gibou and others 2002). */
WIDE_INLINE Face face_at(const Momentum *momentum, const Faces *faces, const float *velocities,
                         ptrdiff_t at, int lane, int side, bool inner) {
    ptrdiff_t other = at + side_step(momentum, side);
    Ints joined = lanes_or_all(inner, faces->joined[side], lane),
         open = lanes_of(faces->open[side], lane);
    Floats own = floats_load(momentum->planes.inertia + at),
           velocity = floats_load(velocities + at);
    Floats beside = floats_where(joined, floats_load(momentum->planes.inertia + other));
    Floats per_mass = 1 / (own + beside);
    Floats share = floats_where(joined, floats_splat(2));
    if (!inner && any_in(faces->open[side], lane)) {
        Floats outward = floats_load(faces->offsets[side / 2] + lane) * (side & 1 ? 1.0F : -1.0F);
        Floats reach =
            floats_clamp(0.5F + outward, floats_splat(nearest_surface), floats_splat(1.5F));
        share += floats_where(open, floats_select(lanes_of(faces->gap[side], lane),
                                                  floats_splat(gap_leak), 1 / reach));
    }
    Floats mixed =
        (own * velocity + beside * floats_where(joined, floats_load(velocities + other))) *
        per_mass;
    return (Face){joined,
                  joined | open,
                  !inner && faces->pressed ? floats_load(faces->outside[side] + lane) : (Floats){0},
                  floats_select(joined, mixed, velocity),
                  share * per_mass * impulse_of(momentum),
                  per_mass};
}

WIDE_INLINE const float *next_along(const Momentum *momentum, int side) {
    return side < SIDE_UP ? momentum->planes.next_x : momentum->planes.next_y;
}

WIDE_INLINE Floats pressure_drop(const Momentum *momentum, Face face, ptrdiff_t at, int side) {
    return field_load(momentum->pressure, at) -
           floats_select(face.joined,
                         field_load(momentum->pressure, at + side_step(momentum, side)),
                         face.outside);
}

/* The solver finds the change from the pressure that each cell carries. */
WIDE_INLINE void pose_vector(const Momentum *momentum, const Faces *faces, ptrdiff_t at, int lane,
                             bool inner) {
    const Level *grid = &momentum->poisson.levels[0];
    Floats outflow = {0}, ground = {0}, weights[SIDES];
#pragma GCC unroll 4
    for (int side = 0; side < SIDES; side++) {
        Face face = face_at(momentum, faces, next_along(momentum, side), at, lane, side, inner);
        outflow += floats_where(face.passable,
                                face.velocity * (side & 1 ? 1.0F : -1.0F) +
                                    face.conductance * pressure_drop(momentum, face, at, side));
        ground += floats_where(face.passable,
                               face.conductance * floats_select(face.joined,
                                                                floats_splat(compressibility),
                                                                floats_splat(1)));
        weights[side] = floats_where(face.joined, face.conductance);
    }
    Ints dense = lanes_or_all(inner, faces->dense, lane);
    floats_store(grid->left + at, weights[SIDE_LEFT]);
    floats_store(grid->top + at, weights[SIDE_UP]);
    floats_store(grid->ground + at, floats_where(dense, ground));
    floats_store(grid->residual + at, floats_where(dense, -outflow));
}

WIDE_INLINE void pose_chunk(const Momentum *momentum, Chunk chunk) {
    Faces faces;
    read_faces(momentum, chunk, chunk.lanes, &faces);
    EACH_VECTOR_IN (lane, faces.dense) {
        if (all_in(faces.inner, lane)) pose_vector(momentum, &faces, chunk.at + lane, lane, true);
        else pose_vector(momentum, &faces, chunk.at + lane, lane, false);
    }
}

static void pose_problem(Momentum *momentum, Run *run) {
    const Level *grid = &momentum->poisson.levels[0];
    float *const planes[] = {grid->left, grid->top, grid->ground, grid->residual};
    EACH_CHUNK (chunk, momentum, run->rect) {
        const Mask claimed = poisson_claimed(&momentum->poisson, chunk.x, chunk.y);
        Mask posed = 0;
        if (has_movers(momentum, chunk)) {
            FETCH_BELOW(momentum, momentum->planes.next_x, chunk);
            FETCH_BELOW(momentum, momentum->planes.next_y, chunk);
            keep_velocities(momentum, chunk); /* the solver needs their planes */
            posed = chunk.lanes & having(momentum->planes.roles + chunk.at, CELL_DENSE);
        }
        if (posed) pose_chunk(momentum, chunk);
        EACH_VECTOR_IN (lane, claimed)
            for (int i = 0; i < 4 && !any_in(posed, lane); i++)
                floats_store(planes[i] + chunk.at + lane, (Floats){0});
    }
}

/* Grains push and never pull, and liquid pulls no harder than a vacuum. */
static void limit_suction(Momentum *momentum, Run *run) {
    EACH_CHUNK (chunk, momentum, run->rect) {
        if (!has_movers(momentum, chunk)) continue;
        const uint8_t *roles = momentum->planes.roles + chunk.at;
        FETCH_BELOW(momentum, floats_of(momentum->pressure), chunk);
        Mask dense = chunk.lanes & having(roles, CELL_DENSE), powder = having(roles, CELL_POWDER);
        EACH_VECTOR_IN (lane, dense) {
            Floats least = floats_where(~lanes_of(powder, lane), floats_splat(-1));
            Ints below =
                lanes_of(dense, lane) & (field_load(momentum->pressure, chunk.at + lane) < least);
            if (floats_signs(below)) field_store(momentum->pressure, chunk.at + lane, below, least);
        }
    }
}

/* ---- Back to the movers ---- */

/* Drag lets gravity give a face another velocity than it gives the cell. The pressure takes away
 * the face's, and the difference would keep a pile of grains from ever coming to rest. */
WIDE_INLINE Floats gravity_error(const Momentum *momentum, const Faces *faces, Face face,
                                 ptrdiff_t at, int lane, int end) {
    Floats own = floats_load(faces->densities[1] + lane),
           other = floats_load(faces->densities[2 * end] + lane);
    Floats excess =
        (own + other) * face.per_mass - own / floats_load(momentum->planes.inertia + at);
    return floats_where(face.joined, excess * (momentum->fall * momentum->dt));
}

WIDE_INLINE void project_axis(const Momentum *momentum, Faces *faces, ptrdiff_t at, int lane,
                              int axis, bool inner) {
    const float *velocities = (axis ? momentum->velocity_y : momentum->velocity_x)->data;
    Floats own = floats_load(velocities + at), after[2], changes[2];
    Ints passable[2];
#pragma GCC unroll 2
    for (int end = 0; end < 2; end++) {
        int side = 2 * axis + end;
        Face face = face_at(momentum, faces, velocities, at, lane, side, inner);
        Floats push = face.conductance * pressure_drop(momentum, face, at, side);
        after[end] = floats_where(face.passable, end ? face.velocity + push : face.velocity - push);
        changes[end] = after[end] - face.velocity;
        passable[end] = face.passable;
        if (axis) changes[end] += gravity_error(momentum, faces, face, at, lane, end);
    }
    Ints dense = lanes_or_all(inner, faces->dense, lane);
    Floats mean = (after[0] + after[1]) * 0.5F;
    Floats next = own + (changes[0] + changes[1]) * 0.5F;
    const float taken = smoothing * momentum->dt;
    next += (mean - next) * taken;
    if (!inner && any_in(faces->walled, lane)) {
        Floats sliding = own + floats_select(passable[0], changes[0], changes[1]);
        sliding += (floats_select(passable[0], after[0], after[1]) - sliding) * taken;
        floats_store(faces->unhindered[axis] + lane,
                     floats_select(passable[0] ^ passable[1], sliding, next));
    }
    next = floats_within(floats_select(dense, next, own), TOP_SPEED);
    floats_store((axis ? momentum->planes.next_y : momentum->planes.next_x) + at, next);
    for (int end = 0; end < 2; end++)
        after[end] =
            floats_within(floats_select(dense, after[end], own), fastest_flow) * momentum->dt;
    if (axis) {
        Floats offset = floats_load(faces->offsets[1] + lane),
               inward = 0.5F + floats_within(offset, 0.5F);
        floats_store(momentum->planes.travel_y + at,
                     offset + after[0] + inward * (after[1] - after[0]));
        return;
    }
    floats_store(momentum->planes.left_flow + at, -after[0]);
    floats_store(momentum->planes.right_flow + at, after[1]);
}

WIDE_INLINE void project_vector(const Momentum *momentum, Faces *faces, ptrdiff_t at, int lane,
                                bool inner) {
    project_axis(momentum, faces, at, lane, 0, inner);
    project_axis(momentum, faces, at, lane, 1, inner);
}

/* The cells with an obstacle near on both sides, across a flow along one axis, and air not far
 * beyond. */
WIDE_INLINE Mask in_nozzle(const uint8_t *roles, ptrdiff_t along, ptrdiff_t across) {
    Mask open[2] = {MASK_ALL, MASK_ALL};
    for (int by = 1; by <= WIDEST_NOZZLE; by++)
        for (int ahead = -1; ahead <= 1; ahead++)
            for (int side = 0; side < 2; side++)
                open[side] &= having(
                    roles + (side ? by : -by) * across + ahead * NOZZLE_LENGTH * along, CELL_OPEN);
    Mask air = 0;
    for (int by = -WIDEST_NOZZLE; by <= WIDEST_NOZZLE; by += 2)
        for (int ahead = -WIDEST_NOZZLE; ahead <= WIDEST_NOZZLE; ahead += 2 * WIDEST_NOZZLE)
            air |= bytes_equal(bytes_load(roles + ahead * along + by * across),
                               bytes_splat(BIT(CELL_OPEN)));
    return ~open[0] & ~open[1] & air;
}

/* A real jet goes on narrowing and speeding up round its hole, over distances that a few cells
 * cannot resolve, and here loses that energy instead. So where pressure drives liquid hard through
 * a small opening, it is given a little more speed. */
WIDE_INLINE void restore_nozzle_loss(const Momentum *momentum, Chunk chunk, Mask liquid) {
    _Alignas(64) float gains[LANES] = {0};
    float *next_x = momentum->planes.next_x + chunk.at,
          *next_y = momentum->planes.next_y + chunk.at;
    Mask sharp = 0;
    EACH_VECTOR_IN (lane, liquid) {
        Floats x = floats_load(next_x + lane), y = floats_load(next_y + lane),
               squared = x * x + y * y;
        Floats work = x * (x - field_load(momentum->velocity_x, chunk.at + lane)) +
                      y * (y - field_load(momentum->velocity_y, chunk.at + lane) +
                           momentum->fall * momentum->dt);
        float least = nozzle_acceleration * momentum->dt;
        sharp |= liquid & mask_of((work > 0) & (work * work > least * least * squared), lane);
        floats_store(gains + lane, work / (squared + 1));
    }
    if (!sharp) return;
    const uint8_t *roles = momentum->planes.roles + chunk.at;
    sharp &= in_nozzle(roles, 1, momentum->stride) | in_nozzle(roles, momentum->stride, 1);
    EACH_VECTOR_IN (lane, sharp) {
        Floats scale =
            1 + floats_where(lanes_of(sharp, lane), floats_load(gains + lane) * nozzle_loss);
        floats_store(next_x + lane, floats_within(floats_load(next_x + lane) * scale, TOP_SPEED));
        floats_store(next_y + lane, floats_within(floats_load(next_y + lane) * scale, TOP_SPEED));
    }
}

static void project(Momentum *momentum, Run *run) {
    EACH_CHUNK (chunk, momentum, run->rect) {
        if (!has_movers(momentum, chunk)) continue;
        FETCH_BELOW(momentum, floats_of(momentum->velocity_x), chunk);
        FETCH_BELOW(momentum, floats_of(momentum->velocity_y), chunk);
        FETCH_BELOW(momentum, cells_at(momentum->host, 0, 0).kind, chunk);
        Mask movers = chunk.lanes & having(momentum->planes.roles + chunk.at, CELL_MOVER);
        Faces faces;
        read_faces(momentum, chunk, movers, &faces);
        for (int row = 0; row < 3; row++)
            floats_lookup(&momentum->densities,
                          cells_at(momentum->host, chunk.x, chunk.y + row - 1),
                          faces.densities[row]);
        Mask liquid = faces.dense & having(momentum->planes.roles + chunk.at, CELL_LIQUID);
        EACH_VECTOR_IN (lane, movers) {
            if (all_in(faces.inner, lane))
                project_vector(momentum, &faces, chunk.at + lane, lane, true);
            else project_vector(momentum, &faces, chunk.at + lane, lane, false);
        }
        restore_nozzle_loss(momentum, chunk, liquid & ~faces.walled);
        while (faces.walled) {
            int lane = mask_take(&faces.walled);
            if (momentum->walls.calls) walls_press(momentum, chunk.x + lane, chunk.y);
            contact_slide(momentum, chunk.at + lane, faces.unhindered[0][lane],
                          faces.unhindered[1][lane]);
        }
    }
}

static void wrap_floats(const Momentum *momentum, void *first, void *second, void *third) {
    region_wrap(momentum, first, sizeof(float), 1);
    region_wrap(momentum, second, sizeof(float), 1);
    region_wrap(momentum, third, sizeof(float), 1);
}

bool WIDE(apply_pressure)(Momentum *momentum) {
    const Planes *planes = &momentum->planes;
    void *pressure = momentum->pressure->data;
    wrap_floats(momentum, planes->next_x, planes->next_y, planes->inertia);
    region_wrap(momentum, pressure, sizeof(float), 1);
    region_each_run(momentum, pose_problem);
    if (!WIDE(poisson_solve)(&momentum->poisson, pressure,
                             tolerance * tolerance / impulse_of(momentum)))
        return false;
    region_each_run(momentum, limit_suction);
    wrap_floats(momentum, momentum->velocity_x->data, momentum->velocity_y->data, pressure);
    region_each_run(momentum, project);
    return true;
}

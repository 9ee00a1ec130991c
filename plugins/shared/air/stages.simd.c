/* The vector passes of a tick of air. Left and right always meet in one addition or subtraction, so
 * that mirrored winds round alike. */
#include "stages.h"

#include <math.h>

#include "silt/sdk/solvers/grid_simd.h"

/* Smaller values count as 0, long before they would slow the processor down. */
static const float faintest = 1e-15F;

/* Each vector of a lattice's rows: `at` is its place in a plane, and `left` how much of the row
 * remains. */
#define EACH_VECTOR(grid, lattice, rows)                                                           \
    for (int y = (rows).from, columns = lattice_columns(grid, lattice);                            \
         y < (rows).to && y < lattice_rows(grid, lattice); y++)                                    \
        for (ptrdiff_t at = y * (grid)->stride, x = 0, left = columns; left > 0;                   \
             at += FLOAT_LANES, x += FLOAT_LANES, left -= FLOAT_LANES)

/* One component of the wind, and how to step along it and across it. */
typedef struct Faces {
    Lattice lattice;
    float *wind, *open;
    const SiltField *field;
    ptrdiff_t along, across;
} Faces;

WIDE_INLINE Faces faces_of(const Flow *flow, int axis) {
    ptrdiff_t stride = flow->grid.stride;
    if (axis) return (Faces){AT_TOP_FACES, flow->v, flow->top_open, flow->air->wind.v, stride, 1};
    return (Faces){AT_LEFT_FACES, flow->u, flow->left_open, flow->air->wind.u, 1, stride};
}

WIDE_INLINE void put(float *to, Floats values, ptrdiff_t left) {
    floats_store_first(to, values, (int)left);
}

static void gather(const void *work, Rows rows) {
    const Flow flow = *((const Stage *)work)->flow;
    for (int axis = 0; axis < 2; axis++) {
        Faces faces = faces_of(&flow, axis);
        const float *field = coarse_at(faces.field, flow.box.x, flow.box.y);
        ptrdiff_t stride = faces.field->stride;
        EACH_VECTOR (&flow.grid, faces.lattice, rows) {
            Floats open = floats_load(flow.open + at) * floats_load(flow.open + at - faces.along);
            put(faces.open + at, open, left);
            put(faces.wind + at,
                floats_within(floats_load(field + y * stride + x), FASTEST_WIND) * open, left);
        }
    }
}

/* At the corner above and to the left of a cell. */
WIDE_INLINE Floats curl(const Flow *flow, ptrdiff_t at) {
    return (floats_load(flow->v + at) - floats_load(flow->v + at - 1)) -
           (floats_load(flow->u + at) - floats_load(flow->u + at - flow->grid.stride));
}

/* Fedkiw, Stam and Jensen (2001): a push round each peak of the curl. */
static void confine(const void *work, Rows rows) {
    const Stage stage = *(const Stage *)work;
    const Flow flow = *stage.flow;
    ptrdiff_t stride = flow.grid.stride;
    EACH_VECTOR (&flow.grid, AT_CELLS, rows) {
        Floats a = curl(&flow, at), b = curl(&flow, at + 1);
        Floats c = curl(&flow, at + stride), d = curl(&flow, at + stride + 1);
        Floats rightward = (floats_abs(b) + floats_abs(d)) - (floats_abs(a) + floats_abs(c));
        Floats downward = (floats_abs(c) + floats_abs(d)) - (floats_abs(a) + floats_abs(b));
        Floats u = floats_between(flow.u + at, 1), v = floats_between(flow.v + at, stride);
        Floats share = floats_clamp(floats_sqrt(u * u + v * v) * (1 / confined_from_speed) - 1,
                                    floats_splat(0), floats_splat(1));
        Floats strength = ((a + b) + (c + d)) * share * (stage.amount / 4) /
                          floats_sqrt(rightward * rightward + downward * downward + faintest);
        put(stage.first + at, downward * strength, left);
        put(stage.second + at, -rightward * strength, left);
    }
}

typedef int64_t Sums __attribute__((vector_size(FLOAT_LANES * sizeof(int64_t))));

/* A product of two speeds, each as a share of the fastest. */
#define ADD_PRODUCT(sums, a, b)                                                                    \
    ((sums) += __builtin_convertvector(                                                            \
         __builtin_convertvector(floats_within((a) * (b), 64) * 0x1p24F, Ints), Sums))

/* Over the faces between cells. It is the energy that the last projection took. */
static int64_t weigh_pressure(const Flow *flow, Rows rows, float unit) {
    const float *field = coarse_at(flow->air->pressure, flow->box.x, flow->box.y);
    ptrdiff_t stride = flow->air->pressure->stride;
    Sums sums = {0};
    EACH_VECTOR (&flow->grid, AT_CELLS, rows) {
        const float *own = field + y * stride + x;
        Floats across =
            (floats_load(own + 1) - floats_load(own)) * floats_load(flow->left_open + at + 1);
        across = floats_where(lanes_below((int)left - 1), across * unit);
        ADD_PRODUCT(sums, across, across);
        if (!y) continue;
        Floats down =
            (floats_load(own) - floats_load(own - stride)) * floats_load(flow->top_open + at);
        down = floats_where(lanes_below((int)left), down * unit);
        ADD_PRODUCT(sums, down, down);
    }
    int64_t sum = 0;
    for (int i = 0; i < FLOAT_LANES; i++) sum += sums[i];
    return sum;
}

static void weigh(const void *work, Rows rows) {
    const Stage stage = *(const Stage *)work;
    const Flow flow = *stage.flow;
    Sums before = {0}, after = {0}, worked = {0}, forced = {0};
    float unit = 1 / fmaxf(flow.fastest, faintest);
    for (int axis = 0; axis < 2; axis++) {
        Faces faces = faces_of(&flow, axis);
        const float *forces = axis ? stage.second : stage.first;
        EACH_VECTOR (&flow.grid, faces.lattice, rows) {
            Ints counted = lanes_below((int)left) & (floats_load(faces.open + at) > 0);
            Floats old = floats_where(counted, floats_load(flow.spare[axis] + at) * unit),
                   wind = floats_where(counted, floats_load(faces.wind + at) * unit);
            ADD_PRODUCT(before, old, old);
            ADD_PRODUCT(after, wind, wind);
            if (!forces) continue;
            Floats force = floats_where(counted, floats_between(forces + at, -faces.along) * unit);
            ADD_PRODUCT(worked, wind, force);
            ADD_PRODUCT(forced, force, force);
        }
    }
    Energies *sums = &stage.energies[rows.part];
    if (stage.first) sums->projected += weigh_pressure(&flow, rows, unit * (float)flow.ticks);
    for (int i = 0; i < FLOAT_LANES; i++) {
        sums->before += before[i];
        sums->after += after[i];
        sums->work += worked[i];
        sums->force += forced[i];
    }
}

static void push(const void *work, Rows rows) {
    const Stage stage = *(const Stage *)work;
    const Flow flow = *stage.flow;
    for (int axis = 0; axis < 2; axis++) {
        Faces faces = faces_of(&flow, axis);
        const float *force = axis ? stage.second : stage.first;
        const float *lift = axis && flow.host->world->view == SILT_SIDE ? flow.heat : NULL;
        EACH_VECTOR (&flow.grid, faces.lattice, rows) {
            Floats wind = floats_load(faces.wind + at) * stage.kept;
            if (force) wind += floats_between(force + at, -faces.along) * stage.confined;
            if (lift) wind -= floats_between(lift + at, -faces.along);
            put(faces.wind + at, wind * stage.amount * floats_load(faces.open + at), left);
        }
    }
}

/* Beside a wall the wind counts as the opposite of its own, which makes it 0 on the wall. */
WIDE_INLINE Floats beside(const Faces *faces, ptrdiff_t at, Floats own) {
    return floats_select(floats_load(faces->open + at) > 0, floats_load(faces->wind + at), -own);
}

static void diffuse(const void *work, Rows rows) {
    const Stage stage = *(const Stage *)work;
    const Flow flow = *stage.flow;
    bool lidded = flow.box.y == 0 && flow.host->world->boundary == SILT_WALLS;
    float lid = lidded ? (float)flow.air->settings.lid->value : 0;
    for (int axis = 0; axis < 2; axis++) {
        Faces faces = faces_of(&flow, axis);
        float *out = axis ? stage.second : stage.first;
        EACH_VECTOR (&flow.grid, faces.lattice, rows) {
            const float *wind = faces.wind + at;
            Floats own = floats_load(wind);
            Floats ends = floats_load(wind - faces.along) + floats_load(wind + faces.along);
            Floats sides =
                beside(&faces, at - faces.across, own) + beside(&faces, at + faces.across, own);
            if (!axis && y == 0) sides += 2 * lid;
            put(out + at,
                (own + (ends + sides - own * 4) * stage.amount) * floats_load(faces.open + at),
                left);
        }
    }
}

static void converge(const void *work, Rows rows) {
    const Stage stage = *(const Stage *)work;
    const Flow flow = *stage.flow;
    EACH_VECTOR (&flow.grid, AT_CELLS, rows) {
        Floats inflow = (floats_load(flow.u + at) - floats_load(flow.u + at + 1)) +
                        (floats_load(flow.v + at) - floats_load(flow.v + at + flow.grid.stride));
        if (stage.second) inflow += floats_load(stage.second + at);
        put(stage.first + at, inflow, left);
    }
}

static void project(const void *work, Rows rows) {
    const Stage stage = *(const Stage *)work;
    const Flow flow = *stage.flow;
    for (int axis = 0; axis < 2; axis++) {
        Faces faces = faces_of(&flow, axis);
        EACH_VECTOR (&flow.grid, faces.lattice, rows) {
            Floats rise =
                floats_load(flow.pressure + at) - floats_load(flow.pressure + at - faces.along);
            put(faces.wind + at,
                floats_load(faces.wind + at) - rise * stage.amount * floats_load(faces.open + at),
                left);
        }
    }
}

static void measure(const void *work, Rows rows) {
    const Stage stage = *(const Stage *)work;
    const Flow flow = *stage.flow;
    Floats largest = {0};
    Ints broken = {0};
    EACH_VECTOR (&flow.grid, AT_CELLS, rows) {
        Floats a = floats_abs(floats_load(flow.u + at)),
               b = floats_abs(floats_load(flow.u + at + 1));
        Floats c = floats_abs(floats_load(flow.v + at));
        Floats d = floats_abs(floats_load(flow.v + at + flow.grid.stride));
        Floats u = floats_max(a, b), v = floats_max(c, d);
        Floats all = a + b + c + d + floats_abs(floats_load(flow.pressure + at));
        Ints inside = lanes_below((int)left);
        broken |= inside & ~(all < INFINITY);
        largest = floats_max(floats_where(inside, u * u + v * v), largest);
    }
    stage.largest[rows.part] = floats_signs(broken) ? INFINITY : floats_largest(largest);
}

/* A field's rows have no margin, so nothing may be written past the end of one. */
WIDE_INLINE void deliver_plane(const Flow *flow, Rows rows, Lattice lattice, const float *plane,
                               const SiltField *field, float scale) {
    float *first = coarse_at(field, flow->box.x, flow->box.y);
    ptrdiff_t stride = field->stride;
    EACH_VECTOR (&flow->grid, lattice, rows) {
        Floats values = floats_load(plane + at) * scale;
        values = floats_where(floats_abs(values) >= faintest, values);
        if (left >= FLOAT_LANES) floats_store(first + y * stride + x, values);
        else
            for (int i = 0; i < left; i++) first[y * stride + x + i] = values[i];
    }
}

static void deliver(const void *work, Rows rows) {
    const Stage stage = *(const Stage *)work;
    const Flow flow = *stage.flow;
    deliver_plane(&flow, rows, AT_LEFT_FACES, flow.u, flow.air->wind.u, stage.amount);
    deliver_plane(&flow, rows, AT_TOP_FACES, flow.v, flow.air->wind.v, stage.amount);
    deliver_plane(&flow, rows, AT_CELLS, flow.pressure, flow.air->pressure,
                  flow.ticks > 1 ? 1 / (float)flow.ticks : 1);
}

static uint32_t sum_of_bits(const float *values, int count) {
    uint32_t sum = 0, bits;
    for (int i = 0; i < count; i++) {
        memcpy(&bits, values + i, sizeof bits);
        sum += bits;
    }
    return sum;
}

static void check(const void *work, Rows rows) {
    const Stage *stage = work;
    const Wind *wind = &stage->flow->air->wind;
    SiltRect box = stage->flow->box;
    uint32_t sum = 0;
    for (int y = rows.from; y < rows.to; y++) {
        sum += sum_of_bits(coarse_at(wind->v, box.x, box.y + y), box.width);
        if (y < box.height) sum += sum_of_bits(coarse_at(wind->u, box.x, box.y + y), box.width + 1);
    }
    stage->sums[rows.part] = sum;
}

const Stages *WIDE(air_stages)(void) {
    static const Stages stages = {gather,   confine, weigh,   push,    diffuse,
                                  converge, project, measure, deliver, check};
    return &stages;
}

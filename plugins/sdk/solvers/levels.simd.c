/* The multigrid's passes over a level. Left and right always meet in one addition, which commutes,
 * so mirrored problems round alike. */
#include "silt/sdk/solvers/levels.h"

#include "silt/sdk/solvers/grid_simd.h"

/* The operator along one row. */
typedef struct Stencil {
    const float *left, *top, *sizes;
    ptrdiff_t stride;
    ptrdiff_t up, down; /* from a row of values to the next */
    float screening;    /* for each unit of a cell's width */
} Stencil;

WIDE_INLINE Stencil stencil_of(const Level *level, int y) {
    ptrdiff_t stride = level->grid.stride;
    ptrdiff_t row = level->rows_alike && y > 0 && y + 1 < level->grid.height ? stride : y * stride;
    return (Stencil){.left = level->left_weights + row,
                     .top = level->top_weights + row,
                     .sizes = level->across.sizes,
                     .stride = stride,
                     .up = -stride,
                     .down = stride,
                     .screening =
                         level->screening * (level->down.sizes ? level->down.sizes[y] : 1)};
}

WIDE_INLINE Floats screening_at(const Stencil *row, int x) {
    return row->sizes ? floats_load(row->sizes + x) * row->screening : floats_splat(row->screening);
}

WIDE_INLINE Floats diagonal(const Stencil *row, int x) {
    Floats sum = (floats_load(row->left + x) + floats_load(row->left + x + 1)) +
                 (floats_load(row->top + x) + floats_load(row->top + x + row->stride));
    return row->screening > 0 ? sum + screening_at(row, x) : sum;
}

WIDE_INLINE Floats apply(const Stencil *row, const float *values, int x) {
    const float *at = values + x;
    Floats own = floats_load(at);
    Floats across = floats_load(row->left + x) * (own - floats_load(at - 1)) +
                    floats_load(row->left + x + 1) * (own - floats_load(at + 1));
    Floats down = floats_load(row->top + x) * (own - floats_load(at + row->up)) +
                  floats_load(row->top + x + row->stride) * (own - floats_load(at + row->down));
    return row->screening > 0 ? across + down + own * screening_at(row, x) : across + down;
}

/* ---- Smoothing ---- */

static float *scratch_row(const Level *level, Rows rows, int index) {
    return level->rows + (rows.part * TALLIES + index) * level->row_apart;
}

WIDE_INLINE void relax(const Level *level, int y, Stencil row, const float *values, float *out,
                       SweepKind kind, float weight) {
    const float *source = level->source + y * row.stride;
    for (int x = 0, width = level->grid.width; x < width; x += FLOAT_LANES) {
        Floats divisor = diagonal(&row, x), step = floats_load(source + x);
        if (kind != SWEEP_FROM_ZERO) step -= apply(&row, values, x);
        step *= kind == SWEEP_PLAIN ? floats_splat(weight) : weight / divisor;
        if (kind != SWEEP_FROM_ZERO) step += floats_load(values + x);
        floats_store_first(out + x, floats_where(divisor > 0, step), width - x);
    }
}

static void sweep_row(const Sweep *task, int y, float *out) {
    const Level *level = task->level;
    Stencil row = stencil_of(level, y);
    const float *values = level->values + y * row.stride;
    if (task->kind == SWEEP_WEIGHTED)
        relax(level, y, row, values, out, SWEEP_WEIGHTED, task->weight);
    else if (task->kind == SWEEP_PLAIN)
        relax(level, y, row, values, out, SWEEP_PLAIN, task->weight);
    else relax(level, y, row, values, out, SWEEP_FROM_ZERO, task->weight);
}

static void sweep(const void *work, Rows rows) {
    const Sweep *task = work;
    for (int y = rows.from; y < rows.to; y++)
        sweep_row(task, y, task->level->spare + y * task->level->grid.stride);
}

/* The first sweep runs a row ahead of the second, into three rows that take turns. */
static void sweep_twice(const void *work, Rows rows) {
    const Sweep *task = work;
    const Level *level = task->level;
    int width = level->grid.width;
    float *above = scratch_row(level, rows, 0), *own = scratch_row(level, rows, 1);
    float *below = scratch_row(level, rows, 2);
    above[-1] = own[-1] = below[-1] = above[width] = own[width] = below[width] = 0;
    for (int y = rows.from - 2; y < rows.to; y++) {
        trade_planes(&above, &own);
        trade_planes(&own, &below);
        if (y + 1 >= 0 && y + 1 < level->grid.height) sweep_row(task, y + 1, below);
        else memset(below, 0, (size_t)width * sizeof *below);
        if (y < rows.from) continue;
        Stencil row = stencil_of(level, y);
        row.up = above - own;
        row.down = below - own;
        relax(level, y, row, own, level->spare + y * row.stride, SWEEP_WEIGHTED,
              task->second_weight);
    }
}

/* ---- Between levels ---- */

static int child_count(const Axis *axis, int index) {
    return first_child(axis, index + 1) - first_child(axis, index);
}

static void add_pairs(const float *restrict fine, float *restrict coarse, ptrdiff_t count) {
    for (ptrdiff_t i = 0; i < count; i++) coarse[i] = fine[2 * i] + fine[2 * i + 1];
}

static void add_children(const Axis *axis, const float *fine, float *coarse) {
    int middle = axis->count / 2;
    add_pairs(fine, coarse, middle);
    coarse[middle] = sum_of_children(fine + 2 * middle, 1, child_count(axis, middle));
    add_pairs(fine + first_child(axis, middle + 1), coarse + middle + 1, axis->count - middle - 1);
}

/* Cells that are further apart conduct less. A lone cell that wraps has only itself to meet. */
static float nearness(const Axis *fine, const Axis *coarse, int face, bool wraps) {
    int child = first_child(coarse, face);
    float before = fine->sizes ? fine->sizes[child - 1] + fine->sizes[child] : 2;
    return wraps && coarse->count == 1 ? 0
                                       : before / (coarse->sizes[face - 1] + coarse->sizes[face]);
}

static void coarsen(const void *work, Rows rows) {
    const Level *fine = ((const Transfer *)work)->fine, *coarse = fine + 1;
    const Grid *grid = &coarse->grid;
    float *shares = scratch_row(fine, rows, 0), *sums = scratch_row(fine, rows, 1);
    for (int x = 0; x <= grid->width; x++)
        shares[x] = nearness(&fine->across, &coarse->across, x, grid->wraps_across);
    for (int y = rows.from; y < rows.to; y++) {
        ptrdiff_t stride = fine->grid.stride, first = first_child(&coarse->down, y) * stride;
        float *left = (float *)coarse->left_weights + y * grid->stride;
        float *top = (float *)coarse->top_weights + y * grid->stride;
        float share = nearness(&fine->down, &coarse->down, y, grid->wraps_down);
        add_children(&coarse->across, fine->top_weights + first, top);
        for (int x = 0; x < grid->width; x++) top[x] *= share;
        if (y == grid->height) continue;
        memset(sums, 0, (size_t)(fine->grid.width + 1) * sizeof *sums);
        for (int child = 0; child < child_count(&coarse->down, y); child++) {
            const float *weights = fine->left_weights + first + child * stride;
            for (int x = 0; x <= fine->grid.width; x++) sums[x] += weights[x];
        }
        int turn = grid->width / 2 + 1, shift = fine->grid.width - 2 * grid->width;
        for (ptrdiff_t x = 0; x < turn; x++) left[x] = sums[2 * x] * shares[x];
        for (ptrdiff_t x = turn; x <= grid->width; x++) left[x] = sums[2 * x + shift] * shares[x];
    }
}

static void restrict_residual(const void *work, Rows rows) {
    const Transfer *task = work;
    const Level *fine = task->fine, *coarse = fine + 1;
    float *sums = scratch_row(fine, rows, 0);
    bool from_zero = task->from_zero;
    for (int y = rows.from; y < rows.to; y++) {
        int first = first_child(&coarse->down, y), end = first_child(&coarse->down, y + 1);
        for (int child = first; child < end; child++) {
            Stencil row = stencil_of(fine, child);
            const float *source = fine->source + child * row.stride;
            const float *values = fine->values + child * row.stride;
            for (int x = 0, width = fine->grid.width; x < width; x += FLOAT_LANES) {
                Floats residual = floats_load(source + x);
                if (!from_zero) residual -= apply(&row, values, x);
                if (child > first) residual += floats_load(sums + x);
                floats_store_first(sums + x, residual, width - x);
            }
        }
        add_children(&coarse->across, sums, coarse->source + y * coarse->grid.stride);
    }
}

/* Part of the way to a neighbour's value, unless there is a wall between. */
WIDE_INLINE Floats leaning(const float *own, ptrdiff_t to, const float *weights, Floats share) {
    Floats value = floats_load(own);
    return value + floats_where(floats_load(weights) > 0, share) * (floats_load(own + to) - value);
}

static void add_woven(const float *restrict back, const float *restrict on, float *restrict fine,
                      ptrdiff_t count) {
    for (ptrdiff_t i = 0; i < count; i++) {
        fine[2 * i] += back[i];
        fine[2 * i + 1] += on[i];
    }
}

/* Interpolates a coarse row across, and adds it to a fine one. */
static void spread_row(const Level *coarse, int y, float *blend, float *fine) {
    const Axis *axis = &coarse->across;
    const float *left = coarse->left_weights + y * coarse->grid.stride;
    float *back = blend + coarse->row_apart, *on = back + coarse->row_apart;
    int count = axis->count, middle = count / 2, after = first_child(axis, middle + 1);
    blend[-1] = coarse->grid.wraps_across ? blend[count - 1] : 0;
    blend[count] = coarse->grid.wraps_across ? blend[0] : 0;
    for (int x = 0; x < count; x += FLOAT_LANES) {
        floats_store_first(back + x,
                           leaning(blend + x, -1, left + x, floats_load(axis->lean_back + x)),
                           count - x);
        floats_store_first(
            on + x, leaning(blend + x, 1, left + x + 1, floats_load(axis->lean_on + x)), count - x);
    }
    add_woven(back, on, fine, middle);
    add_woven(back + middle + 1, on + middle + 1, fine + after, count - middle - 1);
    int children = child_count(axis, middle);
    if (children != 2) fine[2 * middle + children / 2] += blend[middle];
    if (children == 1) return;
    fine[2 * middle] += back[middle];
    fine[after - 1] += on[middle];
}

static void prolong(const void *work, Rows rows) {
    const Transfer *task = work;
    const Level *fine = task->fine, *coarse = fine + 1;
    ptrdiff_t stride = coarse->grid.stride;
    float *blend = scratch_row(fine, rows, 0);
    for (int y = rows.from; y < rows.to; y++) {
        int first = first_child(&coarse->down, y), last = first_child(&coarse->down, y + 1) - 1;
        for (int child = first; child <= last; child++) {
            const float *own = coarse->values + y * stride;
            const float *weights = coarse->top_weights + (y + (child > first)) * stride;
            Floats share = floats_splat(child == first  ? coarse->down.lean_back[y]
                                        : child == last ? coarse->down.lean_on[y]
                                                        : 0);
            ptrdiff_t toward = child > first ? stride : -stride;
            for (int x = 0, width = coarse->grid.width; x < width; x += FLOAT_LANES)
                floats_store_first(blend + x, leaning(own + x, toward, weights + x, share),
                                   width - x);
            float *out = fine->values + child * fine->grid.stride;
            if (task->from_zero) memset(out, 0, (size_t)fine->grid.width * sizeof *out);
            spread_row(coarse, y, blend, out);
        }
    }
}

/* ---- Conjugate directions ----
 *
 * Sums go down each column of a band and then inward from both ends, whatever the vector's width.
 */

static double total_of(const float *columns, int width) {
    double total = width % 2 ? columns[width / 2] : 0;
    for (int x = 0; x < width / 2; x++) total += columns[x] + columns[width - 1 - x];
    return total;
}

static bool ends_band(int y, Rows rows) {
    return (y + 1) % GRID_BAND == 0 || y + 1 == rows.to;
}

WIDE_INLINE void tally(float *columns, int y, Floats term, int count) {
    floats_store_first(columns, y % GRID_BAND ? floats_load(columns) + term : term, count);
}

static void weigh_guess(const void *work, Rows rows) {
    const Descent *task = work;
    const Level *level = task->level;
    int width = level->grid.width, wanted = task->first ? GUESS_BY_DIRECTION : TALLIES;
    float *sums[TALLIES];
    for (int i = 0; i < TALLIES; i++) sums[i] = scratch_row(level, rows, i);
    for (int y = rows.from; y < rows.to; y++) {
        Stencil row = stencil_of(level, y);
        const float *guess = level->values + y * row.stride;
        const float *residual = level->source + y * row.stride;
        const float *direction = task->direction + y * row.stride;
        for (int x = 0; x < width; x += FLOAT_LANES) {
            Floats own = floats_load(guess + x), effect = apply(&row, guess, x);
            tally(sums[GUESS_BY_RESIDUAL] + x, y, own * floats_load(residual + x), width - x);
            tally(sums[GUESS_ENERGY] + x, y, own * effect, width - x);
            if (wanted == TALLIES)
                tally(sums[GUESS_BY_DIRECTION] + x, y, effect * floats_load(direction + x),
                      width - x);
        }
        for (int i = 0; i < TALLIES && ends_band(y, rows); i++)
            task->tallies[y / GRID_BAND][i] = i < wanted ? total_of(sums[i], width) : 0;
    }
}

static void advance(const void *work, Rows rows) {
    const Descent task = *(const Descent *)work;
    const float *guess = task.level->values;
    const Grid grid = task.level->grid;
    for (int y = rows.from; y < rows.to; y++)
        for (int x = 0; x < grid.width; x += FLOAT_LANES) {
            ptrdiff_t at = y * grid.stride + x;
            Floats direction = floats_load(guess + at);
            if (!task.first) direction += floats_load(task.direction + at) * task.keep;
            Floats solution = direction * task.length;
            if (!task.first) solution += floats_load(task.solution + at);
            floats_store_first(task.direction + at, direction, grid.width - x);
            floats_store_first(task.solution + at, solution, grid.width - x);
        }
}

static void update_residual(const void *work, Rows rows) {
    const Descent *task = work;
    const Level *level = task->level;
    int width = level->grid.width;
    float *sums = scratch_row(level, rows, 0), length = task->length;
    Floats largest = {0};
    for (int y = rows.from; y < rows.to; y++) {
        Stencil row = stencil_of(level, y);
        float *source = level->source + y * row.stride;
        const float *direction = task->direction + y * row.stride;
        for (int x = 0; x < width; x += FLOAT_LANES) {
            Floats residual = floats_load(source + x);
            if (length != 0) residual -= apply(&row, direction, x) * length;
            if (length != 0) floats_store_first(source + x, residual, width - x);
            if (width - x < FLOAT_LANES) residual = floats_where(lanes_below(width - x), residual);
            tally(sums + x, y, floats_abs(residual), FLOAT_LANES);
            largest = floats_max(floats_abs(residual), largest);
        }
        if (!ends_band(y, rows)) continue;
        task->tallies[y / GRID_BAND][RESIDUAL_SUM] = total_of(sums, width);
        task->tallies[y / GRID_BAND][RESIDUAL_LARGEST] = floats_largest(largest);
    }
}

const LevelKernels *WIDE(level_kernels)(void) {
    static const LevelKernels kernels = {sweep,   sweep_twice, coarsen, restrict_residual,
                                         prolong, weigh_guess, advance, update_residual};
    return &kernels;
}

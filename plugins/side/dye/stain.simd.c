/* Materials that dye the air. Dye is only ever raised, so the order of the cells is of no account.
 */
#include "dye.h"
#include "silt/sdk/geometry/integers.h"
#include "silt/sdk/simd/simd.h"

enum { PIECE_CELLS = 8 * LANES, FEWEST_IN_A_GROUP = 16 /* air cells that are marked together */ };

/* By how much each channel falls short of full, in the strongest of some cells. */
typedef struct Lacks {
    _Alignas(64) uint8_t of[CHANNELS][PIECE_CELLS + 2 * LANES];
} Lacks;

/* For each column of a block. Returns whether anything there dyes the air. */
static bool read_columns(const SiltHost *host, const Dye *dye, SiltRect block, Lacks *lacks) {
    const Bytes none = bytes_splat(UINT8_MAX);
    const ptrdiff_t stride = host->kind->stride;
    Mask any = 0;
    for (int x = 0; x < block.width; x += LANES) {
        const Cells top = cells_at(host, block.x + x, block.y);
        Bytes stains = bytes_splat(0);
        for (int y = 0; y < block.height; y++)
            stains = bytes_or(stains, bytes_lookup(&dye->stains, cells_plus(top, y * stride)));
        Mask columns = bytes_bit(stains, 0) & mask_first(block.width - x);
        any |= columns;
        for (int i = 0; i < CHANNELS; i++) {
            Bytes lack = none;
            for (int y = 0; columns && y < block.height; y++)
                lack = bytes_min(lack, bytes_lookup(&dye->lacks[i], cells_plus(top, y * stride)));
            bytes_store(lacks->of[i] + x, bytes_select(columns, lack, none));
        }
    }
    for (int i = 0; i < CHANNELS; i++) bytes_store(lacks->of[i] + block.width, none);
    return any;
}

WIDE_INLINE void join_columns(const uint8_t *restrict columns, ptrdiff_t count, int cell,
                              uint8_t *restrict joined) {
    for (ptrdiff_t at = 0; at < count; at++) {
        uint8_t least = UINT8_MAX;
        for (int i = 0; i < cell; i++)
            least = columns[at * cell + i] < least ? columns[at * cell + i] : least;
        joined[at] = least;
    }
}

static void find_levels(const uint8_t *restrict lacks, float *restrict levels, ptrdiff_t count) {
    for (ptrdiff_t at = 0; at < count; at++)
        levels[at] = (float)(UINT8_MAX - lacks[at]) / UINT8_MAX;
}

static void weave(float (*restrict levels)[PIECE_CELLS], float *restrict woven, ptrdiff_t count) {
    for (ptrdiff_t at = 0; at < count; at++)
        for (int i = 0; i < CHANNELS; i++) woven[at * CHANNELS + i] = levels[i][at];
}

/* Returns whether any was raised. The row has no margin to write in. */
WIDE_INLINE bool raise_all(float *inks, const float *levels, int count) {
    Ints raised = {0};
    int at = 0;
    for (; at + FLOAT_LANES <= count; at += FLOAT_LANES)
        raised |= floats_load(levels + at) > floats_load(inks + at);
    bool any = floats_signs(raised);
    for (int i = 0; any && i < at; i += FLOAT_LANES)
        floats_store(inks + i, floats_max(floats_load(levels + i), floats_load(inks + i)));
    for (; at < count; at++) {
        if (!(levels[at] > inks[at])) continue;
        inks[at] = levels[at];
        any = true;
    }
    return any;
}

/* `run` is part of a row of air cells. */
static void stain_run(const SiltHost *host, const Dye *dye, SiltRect run) {
    const int cell = dye->cell, group = most(LANES / cell, FEWEST_IN_A_GROUP);
    SiltRect block = rect_finer(host, run, cell);
    Lacks columns, lacks;
    if (!host->in_use(host, host->material, block) || !read_columns(host, dye, block, &columns))
        return;
    float levels[CHANNELS][PIECE_CELLS], woven[CHANNELS * PIECE_CELLS];
    for (int i = 0; i < CHANNELS; i++) {
        /* The compiler vectorises the sizes that it is told of. */
        if (cell == 2) join_columns(columns.of[i], run.width, 2, lacks.of[i]);
        else if (cell == 4) join_columns(columns.of[i], run.width, 4, lacks.of[i]);
        else join_columns(columns.of[i], run.width, cell, lacks.of[i]);
        find_levels(lacks.of[i], levels[i], run.width);
    }
    weave(levels, woven, run.width);
    SiltRect raised = {0};
    for (int first = 0; first < run.width; first += group) {
        int end = first + group < run.width ? first + group : run.width;
        if (raise_all(coarse_at(dye->field, run.x + first, run.y), woven + first * CHANNELS,
                      (end - first) * CHANNELS)) {
            raised = rect_union(raised, (SiltRect){run.x + first, run.y, end - first, 1});
        } else if (raised.width) {
            dye_changed(host, dye, raised);
            raised = (SiltRect){0};
        }
    }
    if (raised.width) dye_changed(host, dye, raised);
}

void WIDE(stain_rows)(const void *work, Rows rows) {
    const Staining *task = work;
    const SiltRect box = task->box;
    const int piece = PIECE_CELLS / task->dye->cell;
    for (int y = box.y + rows.from; y < box.y + rows.to; y++)
        for (int x = box.x; x < box.x + box.width; x += piece)
            stain_run(task->host, task->dye, rect_overlap((SiltRect){x, y, piece, 1}, box));
}

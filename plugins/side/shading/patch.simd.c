/* Surveys the cells round a canvas, and blurs fields over them without crossing walls. */
#include "pixels.h"

static bool row_is_inside(const Shading *shading, int y) {
    return y >= 0 && y < shading->host->world->height;
}

/* What lies outside the world has no traits. Returns all that the row has. */
static Bytes survey_row(const Shading *shading, Patch *patch, int row, bool burns) {
    SiltPoint first = patch_cell(patch, 0, row);
    uint8_t *out = patch->traits[row];
    Bytes all = bytes_splat(0);
    ptrdiff_t stride = shading->host->kind->stride;
    /* The band above has read the rest. */
    const bool fresh = row >= MARGIN_Y + SILT_TILE_HEIGHT - 4;
    for (int column = 0; column < patch->width; column += LANES) {
        int x = first.x + column, left = shading->host->world->width - x;
        Bytes traits = bytes_lookup(&shading->traits, cells_at(shading->host, x, first.y));
        if (fresh) fetch_below(cells_at(shading->host, x, first.y).kind, stride, sizeof(uint8_t));
        if (fresh && burns)
            fetch_below(silt_cell(shading->burning, x, first.y), stride, sizeof(uint16_t));
        if (fresh && burns && shading->temperature)
            fetch_below(silt_cell(shading->temperature, x, first.y), stride, sizeof(float));
        if (burns)
            traits = bytes_select(words_zero(silt_cell(shading->burning, x, first.y)), traits,
                                  bytes_or(traits, bytes_splat(ALIGHT)));
        if (x < 0 || left < LANES)
            traits = bytes_select(mask_first(most(left, 0)) & ~mask_first(most(-x, 0)), traits,
                                  bytes_splat(0));
        bytes_store(out + column, traits);
        all = bytes_or(all, traits);
    }
    return all;
}

void WIDE(patch_find_inks)(const Shading *shading, Patch *patch, const ByteTable *tables) {
    for (int row = 0; row < patch->rect.height; row++)
        for (int column = 0; column < patch->rect.width; column += LANES) {
            Cells cells = cells_at(shading->host, patch->rect.x + column, patch->rect.y + row);
            for (int c = 0; c < COLORS; c++)
                bytes_store(&patch->inks[row][c][column], bytes_lookup(&tables[c], cells));
        }
}

void WIDE(patch_survey)(const Shading *shading, Patch *patch, SiltRect rect) {
    const SiltHost *host = shading->host;
    patch->rect = rect;
    patch->width = (rect.width + LANES - 1) / LANES * LANES + 2 * MARGIN_X;
    patch->present = 0;
    patch->dry = (1U << SILT_SHADING_TILES) - 1;
    SiltRect near = patch_within_world(host, rect);
    patch->pressed = shading->pressure && host->in_use(host, shading->pressure, near);
    if (!patch->pressed && !host->in_use(host, host->material, near)) return;
    bool burns = shading->burning && host->in_use(host, shading->burning, near);
    Bytes all = bytes_splat(0);
    for (int row = 0; row < PATCH_HEIGHT; row++)
        if (row_is_inside(shading, patch_cell(patch, 0, row).y))
            all = bytes_or(all, survey_row(shading, patch, row, burns));
        else memset(patch->traits[row], 0, PATCH_WIDTH);
    for (int bit = 0; bit < 8; bit++) patch->present |= (unsigned)(bytes_bit(all, bit) != 0) << bit;
    for (int column = 0; patch->present & LIQUID && column < rect.width; column += LANES) {
        Mask wet = 0;
        for (int row = 0; row < rect.height; row++)
            wet |= patch_having(patch, MARGIN_X + column, MARGIN_Y + row, LIQUID);
        if (wet) patch->dry &= ~(1U << column / LANES);
    }
}

/* ---- Blurring ---- */

typedef uint16_t Blocks __attribute__((vector_size(sizeof(Floats))));
enum { BLOCK_LANES = sizeof(Blocks) / sizeof(uint16_t) };

WIDE_INLINE Blocks blocks_at(const uint16_t *from) {
    Blocks blocks;
    memcpy(&blocks, from, sizeof blocks);
    return blocks;
}

WIDE_INLINE Blocks spread_across(const uint16_t *from, Blocks open) {
    return (blocks_at(from - 1) + blocks_at(from) + blocks_at(from + 1)) & open;
}

/* Across and then down, into all but the first and last row. It goes down each column, so that
 * the sums across stay in the registers. */
static void spread_round(const uint16_t *restrict from, const uint16_t *restrict open,
                         uint16_t *restrict to, ptrdiff_t first, ptrdiff_t end, ptrdiff_t stride) {
    for (ptrdiff_t top = first; top < first + stride; top += BLOCK_LANES) {
        Blocks own_open = blocks_at(open + top + stride);
        Blocks above = spread_across(from + top, blocks_at(open + top)),
               own = spread_across(from + top + stride, own_open);
        for (ptrdiff_t at = top + 2 * stride; at < end; at += stride) {
            Blocks below_open = blocks_at(open + at), below = spread_across(from + at, below_open);
            Blocks sum = (above + own + below) >> 3 & own_open;
            memcpy(to + at - stride, &sum, sizeof sum);
            above = own;
            own = below;
            own_open = below_open;
        }
    }
}

static void spread_up(const uint16_t *restrict from, const uint16_t *restrict open,
                      uint16_t *restrict to, int first, int end, int stride) {
    for (int i = first; i < end; i++) to[i] = (uint16_t)(from[i] + from[i + stride]) >> 1 & open[i];
}

static void widen(const uint16_t *restrict blocks, float *restrict out, int count, float scale) {
    for (int first = 0; first < count; first += LANES / 2) {
        uint16_t cells[LANES];
        const uint16_t *own = blocks + first;
        for (ptrdiff_t i = 0; i < LANES / 2; i++) {
            cells[2 * i] = (uint16_t)(3 * own[i] + own[i - 1]);
            cells[2 * i + 1] = (uint16_t)(3 * own[i] + own[i + 1]);
        }
        for (int i = 0; i < LANES; i++) out[2 * first + i] = (float)cells[i] * scale;
    }
}

enum { BLOCK_GAIN = 4, FULL_BLOCK = 4 * BLOCK_GAIN * UINT8_MAX };

/* What a block that is full, and open all round, holds after the spread. */
static float full_block(Spread spread) {
    float full = FULL_BLOCK;
    for (int pass = 0; pass < spread.around; pass++) full *= 9.0F / 8;
    return full;
}

/* Each pass is right in one row fewer at each end. Returns the FIELD_ROWS that are left. */
static uint16_t *spread_blocks(Patch *patch) {
    int stride = patch->width / 2;
    int first = first_source_row(patch) / 2 * stride, end = end_source_row(patch) / 2 * stride;
    uint16_t *blocks = patch->blocks, *spare = patch->across;
    for (int pass = 0; pass < patch->spread.around + patch->spread.upward; pass++, end -= stride) {
        if (pass < patch->spread.around) {
            spread_round(blocks, patch->open, spare, first, end, stride);
            first += stride;
        } else {
            spread_up(blocks, patch->open, spare, first, end - stride, stride);
        }
        uint16_t *done = spare;
        spare = blocks;
        blocks = done;
    }
    return blocks + first;
}

static void widen_rows(const Patch *patch, uint16_t *restrict blocks, Blurred *out) {
    int stride = patch->width / 2;
    if (patch->spread.least_weight > 0)
        for (int i = 0; i < FIELD_ROWS * stride; i++) blocks[i] &= patch->roomy[i];
    for (ptrdiff_t row = 0; row < FIELD_ROWS; row++)
        widen(blocks + row * stride + MARGIN_X / 2, out->rows[row], stride - MARGIN_X,
              0.25F / full_block(patch->spread));
}

static bool find_room(Patch *patch, const uint16_t *restrict weights) {
    uint16_t least = (uint16_t)(patch->spread.least_weight * full_block(patch->spread)), any = 0;
    int stride = patch->width / 2;
    for (int i = 0; i < FIELD_ROWS * stride; i++)
        any |= patch->roomy[i] = (uint16_t) - (weights[i] >= least);
    return any;
}

typedef uint16_t Pair __attribute__((may_alias)); /* of cells side by side */

static void open_row(const Pair *restrict upper, const Pair *restrict lower,
                     uint16_t *restrict open, int count, uint16_t left) {
    uint16_t right = (uint16_t)(left << 8);
    for (int i = 0; i < count; i++)
        open[i] = (uint16_t) - (((upper[i] & left) != 0) & ((upper[i] & right) != 0) &
                                ((lower[i] & left) != 0) & ((lower[i] & right) != 0));
}

bool WIDE(patch_open)(Patch *patch, Spread spread, unsigned traits, Blurred *weight) {
    patch->spread = spread;
    int stride = patch->width / 2, first = first_source_row(patch), end = end_source_row(patch);
    for (int row = first; row < end; row += 2)
        open_row((const Pair *)patch->traits[row], (const Pair *)patch->traits[row + 1],
                 &patch->open[(ptrdiff_t)(row / 2) * stride], stride, (uint16_t)traits);
    if (!weight) return true;
    for (int i = first / 2 * stride; i < end / 2 * stride; i++)
        patch->blocks[i] = patch->open[i] & FULL_BLOCK;
    uint16_t *weights = spread_blocks(patch);
    if (spread.least_weight > 0 && !find_room(patch, weights)) return false;
    widen_rows(patch, weights, weight);
    return true;
}

static void sum_row(const Pair *restrict upper, const Pair *restrict lower,
                    const uint16_t *restrict open, uint16_t *restrict sums, int count) {
    for (int i = 0; i < count; i++)
        sums[i] = (uint16_t)(BLOCK_GAIN * ((upper[i] & UINT8_MAX) + (upper[i] >> 8) +
                                           (lower[i] & UINT8_MAX) + (lower[i] >> 8))) &
                  open[i];
}

void WIDE(patch_blur)(Patch *patch, Blurred *out) {
    ptrdiff_t stride = patch->width / 2;
    for (int row = first_source_row(patch), end = end_source_row(patch); row < end; row += 2)
        sum_row((const Pair *)patch->source[row], (const Pair *)patch->source[row + 1],
                &patch->open[row / 2 * stride], &patch->blocks[row / 2 * stride], (int)stride);
    widen_rows(patch, spread_blocks(patch), out);
}

void WIDE(patch_blur_table)(const Shading *shading, Patch *patch, const ByteTable *table,
                            unsigned traits, Blurred *out) {
    int width = patch->width;
    for (int row = first_source_row(patch), end = end_source_row(patch); row < end; row++) {
        SiltPoint first = patch_cell(patch, 0, row);
        Cells cells = cells_at(shading->host, first.x, first.y);
        for (int column = 0; column < width; column += LANES) {
            Mask chosen = patch_having(patch, column, row, traits);
            Bytes entries = table && chosen ? bytes_lookup(table, cells_plus(cells, column))
                                            : bytes_splat(UINT8_MAX);
            bytes_store(&patch->source[row][column], bytes_select(chosen, entries, bytes_splat(0)));
        }
    }
    WIDE(patch_blur)(patch, out);
}

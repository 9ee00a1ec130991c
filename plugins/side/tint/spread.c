/* Tint diffuses between touching cells of a liquid.
 *
 * A cell with no tint counts as having its liquid's own colour, so dye pales as it thins. What one
 * cell of a pair gains in a channel the other loses. Each tick takes one of the four ways to lay
 * dominoes on the grid, so no cell is in two pairs and their order does not matter. */
#include "tint.h"

enum { CHANNEL_BITS = 8, COLOR_BITS = 24 };

typedef struct Spreading {
    const SiltHost *host;
    const Tint *tint;
    uint64_t key;
    int downward, parity; /* this tick's dominoes */
} Spreading;

/* Moves half of each difference, rounded toward none. False if that is nothing. */
static bool even_out(uint32_t colors[2]) {
    uint32_t before = colors[0];
    for (int shift = 0; shift < COLOR_BITS; shift += CHANNEL_BITS) {
        int moved = (tint_channel(colors[0], shift) - tint_channel(colors[1], shift)) / 2;
        colors[0] -= (uint32_t)moved << shift;
        colors[1] += (uint32_t)moved << shift;
    }
    return colors[0] != before;
}

/* The pair of a cell and the one right of it or below it. Returns whether they differ. */
static bool mix_pair(const Spreading *work, int x, int y, int downward) {
    const Tint *tint = work->tint;
    ptrdiff_t offset = downward ? tint->field->stride : 1;
    const float *held = silt_cell(tint->field, x, y);
    if (held[0] == held[offset]) return false;
    const SiltMaterial *cells = silt_cell(work->host->material, x, y);
    if (tint->solvents[cells[0]] != tint->solvents[cells[offset]]) return false;
    uint32_t own[2] = {tint->colors[cells[0]], tint->colors[cells[offset]]};
    uint32_t colors[2] = {held[0] != 0 ? (uint32_t)held[0] : own[0],
                          held[offset] != 0 ? (uint32_t)held[offset] : own[1]};
    if (!even_out(colors)) return false;
    if (downward != work->downward || ((downward ? y : x) & 1) != work->parity ||
        silt_uniform(silt_random(work->key, x, y, 0)) >= tint->diffusion->value)
        return true;
    for (int i = 0; i < 2; i++)
        work->host->set(work->host, tint->field, x + i * !downward, y + i * downward,
                        colors[i] == own[i] ? 0 : tint_held(colors[i]));
    return true;
}

/* Where an odd side wraps, the pair across the seam would overlap another; so it is left out. */
static bool has_pair(const SiltState *world, int at, int side) {
    return at + 1 < side || (world->boundary == SILT_WRAP && side % 2 == 0);
}

void tint_spread(const SiltHost *host, void *state, const SiltSpan *span) {
    const Tint *tint = state;
    const SiltState *world = host->world;
    uint64_t key = host->random_key(host, "tint"), way = silt_mix(key);
    Spreading work = {host, tint, key, (int)(way & 1), (int)(way >> 1 & 1)};
    SiltRect rect = span->rect;
    bool uneven = false;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const SiltMaterial *row = silt_cell(host->material, 0, y);
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            if (!tint->solvents[row[x]]) continue;
            if (has_pair(world, x, world->width)) uneven |= mix_pair(&work, x, y, 0);
            if (has_pair(world, y, world->height)) uneven |= mix_pair(&work, x, y, 1);
        }
    }
    if (uneven) host->stay_awake(host, tint->spread, rect);
}

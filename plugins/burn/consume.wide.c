/* Burning cells stay hot, give off flames and smoke, and burn out.
 *
 * An empty cell takes a flame from a neighbour that will still be burning after this tick, so each
 * row writes only to itself, and the order of rows does not matter. */
#include "burn/burn.h"
#include "common/countdown.h"
#include "common/wide.h"

enum {
    FLAME_ODDS = ODDS_CERTAIN / 2, /* in a tick, that an empty cell looks to one of its sides */
    FLAMES_A_PUFF = 8,             /* one in this many is smoke instead */
    MOST_CHUNKS = SILT_MAX_SIDE / LANES,
};
enum { DRAW_LOOK, DRAW_SIDE, DRAW_PRODUCT };

typedef struct Row {
    const SiltMaterial *materials;
    Mask *lasting; /* burning, and not about to burn out; from chunk -1 */
} Row;

typedef struct Sweep {
    const SiltHost *host;
    const Burn *burn;
    const SiltSpan *span;
    uint64_t key;
    uint16_t frames;
    int chunks;
    Row above, own, below;
} Sweep;

static void read_row(const Sweep *sweep, int y, Row *row) {
    const SiltHost *host = sweep->host;
    SiltRect rect = sweep->span->rect;
    int side = y < rect.y ? -1 : y >= rect.y + rect.height;
    const uint16_t *counts = side ? host->beyond(host, sweep->span, sweep->burn->burning, side)
                                  : silt_cell(sweep->burn->burning, 0, y);
    row->materials = cells_of_row(host, sweep->span, y).material;
    for (ptrdiff_t chunk = -1; chunk <= sweep->chunks; chunk++)
        row->lasting[chunk] = words_above(counts + rect.x + chunk * LANES, sweep->frames);
}

WIDE_INLINE void take_flames(const Sweep *sweep, Mask cells, const SiltMaterial *sources, int x,
                             int y) {
    while (cells) {
        int at = x + mask_take(&cells);
        const SiltValue *const *members = sweep->burn->key->values[sources[at]]->items;
        uint64_t dice = silt_random(sweep->key, at, y, DRAW_PRODUCT * ODDS_DIGITS);
        SiltMaterial product =
            product_or_empty(members[dice % FLAMES_A_PUFF ? FLAME : SMOKE], dice);
        if (product != SILT_EMPTY) sweep->host->become(sweep->host, at, y, product, SILT_REACTED);
    }
}

/* Flames rise, so a cell looks below itself half the time, and otherwise to one side. */
WIDE_INLINE void flare(const Sweep *sweep, int chunk, int x, int y, Mask lanes) {
    const Row *own = &sweep->own;
    Mask left = mask_left(own->lasting + chunk, 1), right = mask_right(own->lasting + chunk, 1);
    Mask below = sweep->below.lasting[chunk], above = sweep->above.lasting[chunk];
    Mask open = lanes & (left | right | below | above);
    if (open) open &= words_zero(own->materials + x);
    if (!open) return;
    open &= mask_chance(sweep->key, x, y, DRAW_LOOK, sweep->frames * (unsigned)FLAME_ODDS);
    Mask coins[3];
    for (unsigned i = 0; i < 3; i++)
        coins[i] = silt_random(sweep->key, x, y, DRAW_SIDE * ODDS_DIGITS + i);
    take_flames(sweep, open & coins[0] & below, sweep->below.materials, x, y);
    open &= ~coins[0];
    take_flames(sweep, open & coins[1] & coins[2] & left, own->materials - 1, x, y);
    take_flames(sweep, open & coins[1] & ~coins[2] & right, own->materials + 1, x, y);
    take_flames(sweep, open & ~coins[1] & coins[2] & above, sweep->above.materials, x, y);
}

WIDE_INLINE void burn_down(const Sweep *sweep, int chunk, int x, int y, Mask lanes, bool *marked) {
    const SiltHost *host = sweep->host;
    const Burn *burn = sweep->burn;
    uint16_t *counts = silt_cell(burn->burning, x, y);
    Mask burning = lanes & ~words_zero(counts);
    if (!burning) return;
    if (!*marked) {
        host->changed(host, burn->burning, (SiltRect){x, y, 1, 1});
        host->changed(host, burn->temperature, (SiltRect){x, y, 1, 1});
        *marked = true;
    }
    Cells cells = cells_at(host, x, y);
    float heat[LANES], *degrees = silt_cell(burn->temperature, x, y);
    floats_lookup(&burn->heat, cells, heat);
    for (int i = 0; i < LANES; i += FLOAT_LANES) {
        Floats now = floats_load(degrees + i);
        floats_store(degrees + i, floats_select(ints_from_bits((unsigned)(burning >> i)),
                                                floats_max(now, floats_load(heat + i)), now));
    }
    countdown_advance(counts, sweep->frames);
    for (Mask spent = burning & ~sweep->own.lasting[chunk]; spent;) {
        int at = x + mask_take(&spent);
        const SiltValue *rule = burn->key->values[sweep->own.materials[at]];
        if (rule->given)
            host->become(
                host, at, y,
                product_or_empty(rule->items[BECOMES],
                                 silt_random(sweep->key, at, y, DRAW_PRODUCT * ODDS_DIGITS)),
                SILT_REACTED);
    }
}

void WIDE(consume_rows)(const SiltHost *host, const Burn *burn, const SiltSpan *span) {
    SiltRect rect = span->rect;
    Mask lasting[3][MOST_CHUNKS + 2];
    bool marked[MOST_CHUNKS] = {false};
    Sweep sweep = {host,
                   burn,
                   span,
                   host->random_key(host, "burn.consume"),
                   (uint16_t)host->world->frames,
                   (rect.width + LANES - 1) / LANES,
                   {NULL, lasting[0] + 1},
                   {NULL, lasting[1] + 1},
                   {NULL, lasting[2] + 1}};
    read_row(&sweep, rect.y - 1, &sweep.own);
    read_row(&sweep, rect.y, &sweep.below);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        Row spare = sweep.above;
        sweep.above = sweep.own;
        sweep.own = sweep.below;
        sweep.below = spare;
        read_row(&sweep, y + 1, &sweep.below);
        for (int chunk = 0; chunk < sweep.chunks; chunk++) {
            int x = rect.x + chunk * LANES;
            Mask lanes = mask_first(rect.width - chunk * LANES);

            flare(&sweep, chunk, x, y, lanes);
            burn_down(&sweep, chunk, x, y, lanes, &marked[chunk]);
        }
    }
}

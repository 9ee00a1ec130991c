/* Counts burning cells down, keeps them hot, and finds where fire spreads.
 *
 * Every cell decides from the world as it was before the tick, so the order of rows cannot matter.
 * An empty cell takes a flame from a neighbour that will still be burning afterwards. */
#include "burn/burn.h"
#include "common/wide.h"

enum { DRAW_FLAME = 1, DRAW_CATCH };

/* Arrays over a span, from the chunk of 64 cells before it (-1) to the one after. */
typedef struct Row {
    uint8_t *roles;
    Mask *lasting; /* burning, and not about to burn out */
} Row;

typedef struct Sweep {
    const SiltHost *host;
    const Burn *burn;
    const SiltSpan *span;
    uint64_t key;
    uint16_t frames;
    int chunks;
    Row above, own, below;
    Mask *by_fire;           /* has a lasting fire on some side */
    Mask *looks[2], *sees;   /* the two bits of a Side, and whether there is one there */
    Mask *alight, *restless; /* not 0 if that is true of the tile */
} Sweep;

static void read_row(const Sweep *sweep, int y, Row row) {
    const SiltHost *host = sweep->host;
    SiltRect rect = sweep->span->rect;
    int side = y < rect.y ? -1 : y >= rect.y + rect.height;
    const uint16_t *counts = side ? host->beyond(host, sweep->span, sweep->burn->burning, side)
                                  : silt_cell(sweep->burn->burning, 0, y);
    /* No material changes until the whole span has been scanned, but other spans' may. */
    Cells cells = cells_plus(cells_of_row(host, sweep->span, y), rect.x);
    const ByteTable *roles = &sweep->burn->roles;
    ptrdiff_t end = sweep->chunks * LANES, stride = host->kind->stride;
    uint16_t frames = sweep->frames;
    counts += rect.x;
    for (ptrdiff_t at = 0; at < end; at += LANES) {
        bytes_store(row.roles + at, bytes_lookup(roles, cells_plus(cells, at)));
        fetch_below(cells.kind + at, stride, 1);
        fetch_below(counts + at, stride, sizeof *counts);
        row.lasting[at / LANES] = words_above(counts + at, frames);
    }
    row.roles[-1] = roles->by_material[cells.material[-1]];
    row.roles[end] = roles->by_material[cells.material[end]];
    row.lasting[-1] = (Mask)(counts[-1] > frames) << (LANES - 1);
    row.lasting[sweep->chunks] = counts[end] > frames;
}

/* Flames rise, so a cell looks below itself 5 times in 8, and to each other side once. */
static void look_round(const Sweep *sweep, int y) {
    for (int chunk = 0; chunk < sweep->chunks; chunk += MASK_LANES) {
        Masks below = masks_load(sweep->below.lasting + chunk),
              above = masks_load(sweep->above.lasting + chunk);
        Masks left = masks_left(sweep->own.lasting + chunk, 1),
              right = masks_right(sweep->own.lasting + chunk, 1);
        Masks any = below | above | left | right, coins[3];
        masks_store(sweep->by_fire + chunk, any);
        if (!masks_any(any)) continue;
        for (unsigned i = 0; i < 3; i++)
            coins[i] = masks_random(sweep->key, sweep->span->rect.x + chunk * LANES, y,
                                    DRAW_FLAME * ODDS_DIGITS + i);
        Masks low = coins[0] & coins[1], high = coins[0] & coins[2];
        masks_store(sweep->looks[0] + chunk, low);
        masks_store(sweep->looks[1] + chunk, high);
        masks_store(sweep->sees + chunk, (~low & ~high & below) | (low & ~high & left) |
                                             (~low & high & right) | (low & high & above));
    }
}

WIDE_INLINE Bytes roles_beside(const Row *row, ptrdiff_t at) {
    return bytes_or(bytes_load(row->roles + at - 1), bytes_load(row->roles + at + 1));
}

/* Fire creeps only over fuel that is within a cell of the air. */
WIDE_INLINE void find_catching(const Sweep *sweep, Findings *found, SiltPoint first, ptrdiff_t at,
                               Mask unlit, Mask by_fire, Bytes around) {
    Mask touched = unlit & bytes_bit(around, BIT_FLAME);
    if (!(touched | (unlit & by_fire))) return;
    Bytes corners = bytes_or(roles_beside(&sweep->above, at), roles_beside(&sweep->below, at));
    Mask reached =
        unlit & by_fire &
        bytes_bit(bytes_or(bytes_or(around, corners), bytes_load(sweep->own.roles + at)), BIT_AIR);
    sweep->restless[at / LANES] |= touched;
    Mask lucky = MASK_ALL;
    if (sweep->frames == 1)
        lucky =
            beats_odds(bytes_lookup(&sweep->burn->odds, cells_at(sweep->host, first.x, first.y)),
                       sweep->key, first.x, first.y, DRAW_CATCH);
    spots_add(&found->touched, touched & ~reached & lucky, first.x, first.y);
    spots_add(&found->reached, reached & lucky, first.x, first.y);
}

WIDE_INLINE Mask hot_enough(const Burn *burn, Cells cells, const float *degrees) {
    float limits[LANES];
    floats_lookup(&burn->ignites, cells, limits);
    return floats_greater(degrees, limits);
}

WIDE_INLINE void keep_hot(const Burn *burn, Cells cells, float *degrees, Mask burning) {
    float heat[LANES];
    floats_lookup(&burn->heat, cells, heat);
    for (int i = 0; i < LANES; i += FLOAT_LANES) {
        Floats now = floats_load(degrees + i);
        floats_store(degrees + i, floats_choose((unsigned)(burning >> i),
                                                floats_max(now, floats_load(heat + i)), now));
    }
}

WIDE_INLINE void scan_chunk(const Sweep *sweep, Findings *found, ptrdiff_t chunk, int y) {
    const Burn *burn = sweep->burn;
    const Row *own = &sweep->own;
    ptrdiff_t at = chunk * LANES;
    SiltPoint first = {sweep->span->rect.x + (int)at, y};
    Mask lanes = mask_first(sweep->span->rect.width - (int)at);
    Bytes roles = bytes_load(own->roles + at);
    Mask by_fire = lanes & sweep->by_fire[chunk];
    if (by_fire && sweep->frames) {
        Mask *sources = sources_of(found, sweep->span, first.x, y);
        for (int i = 0; i < 2; i++) sources[i] = sweep->looks[i][chunk];
        spots_add(&found->flames, lanes & sweep->sees[chunk] & bytes_bit(roles, BIT_EMPTY), first.x,
                  y);
    }

    ptrdiff_t index = y * burn->burning->stride + first.x;
    uint16_t *counts = (uint16_t *)burn->burning->data + index;
    Mask fuel = lanes & bytes_bit(roles, BIT_FUEL), burning = lanes & ~words_zero(counts);
    if (!(fuel | burning)) return;
    Cells cells = cells_at(sweep->host, first.x, y);
    Bytes around = bytes_or(roles_beside(own, at), bytes_or(bytes_load(sweep->above.roles + at),
                                                            bytes_load(sweep->below.roles + at)));
    float *degrees = (float *)burn->temperature->data + index;
    fetch_below(degrees, burn->temperature->stride, sizeof *degrees);
    if (fuel & ~burning) {
        Mask hot = fuel & ~burning & hot_enough(burn, cells, degrees);
        if (hot) spots_add(&found->hot, hot, first.x, y);
        find_catching(sweep, found, first, at, fuel & ~burning & ~hot, by_fire, around);
    }
    if (!burning) return;
    keep_hot(burn, cells, degrees, burning);
    fetch_below(cells.material, burn->burning->stride, sizeof *cells.material);
    sweep->alight[chunk] = burning;
    countdown_advance(counts, sweep->frames);
    Mask doused = burning & bytes_overlap(around, bytes_lookup(&burn->fears, cells));
    Mask spent = fuel & burning & ~doused & ~own->lasting[chunk];
    if (doused) spots_add(&found->doused, doused, first.x, y);
    if (spent) spots_add(&found->spent, spent, first.x, y);
}

static void lay_out(Sweep *sweep, Findings *found) {
    const SiltSpan *span = sweep->span;
    char *scratch = (char *)span->scratch + LANES;
    Row *rows[] = {&sweep->above, &sweep->own, &sweep->below};
    for (int i = 0; i < 3; i++) rows[i]->roles = scratch_take(&scratch, span, 1);
    Mask **arrays[] = {&sweep->above.lasting, &sweep->own.lasting, &sweep->below.lasting,
                       &sweep->by_fire,       &sweep->looks[0],    &sweep->looks[1],
                       &sweep->sees,          &sweep->alight,      &sweep->restless};
    size_t bytes = ((size_t)sweep->chunks + MOST_MASK_LANES + 2) * sizeof(Mask);
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++, scratch += bytes)
        *arrays[i] = (Mask *)memset(scratch, 0, bytes) + 1;
    found->sources =
        scratch_take(&scratch, span, sizeof *found->sources * SILT_TILE_HEIGHT / LANES);
    Spots *lists[] = {&found->flames,  &found->hot,    &found->touched,
                      &found->reached, &found->doused, &found->spent};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++)
        *lists[i] = (Spots){scratch_take(&scratch, span, SPOTS_PER_COLUMN), 0};
    found->changes = (SiltChange *)scratch;
}

static void scan_row(const Sweep *given, Findings *found, int y) {
    const Sweep sweep = *given;
    Findings copy = *found;
    for (ptrdiff_t chunk = 0; chunk < sweep.chunks; chunk++) scan_chunk(&sweep, &copy, chunk, y);
    *found = copy;
}

void WIDE(burn_rows)(const SiltHost *host, const Burn *burn, const SiltSpan *span) {
    SiltRect rect = span->rect;
    Sweep sweep = {.host = host,
                   .burn = burn,
                   .span = span,
                   .key = host->random_key(host, "burn"),
                   .frames = (uint16_t)host->world->frames,
                   .chunks = (rect.width + LANES - 1) / LANES};
    Findings found;
    lay_out(&sweep, &found);
    read_row(&sweep, rect.y - 1, sweep.own);
    read_row(&sweep, rect.y, sweep.below);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        Row spare = sweep.above;
        sweep.above = sweep.own;
        sweep.own = sweep.below;
        sweep.below = spare;
        read_row(&sweep, y + 1, sweep.below);
        look_round(&sweep, y);
        scan_row(&sweep, &found, y);
    }
    for (int chunk = 0; chunk < sweep.chunks; chunk++) {
        SiltRect tile = {rect.x + chunk * LANES, rect.y, 1, 1};
        if (sweep.restless[chunk]) host->stay_awake(host, burn->system, tile);
        if (!sweep.alight[chunk]) continue;
        host->changed(host, burn->burning, tile);
        host->changed(host, burn->temperature, tile);
    }
    burn_findings(host, burn, span, &found);
}

/* Counts burning cells down, keeps them hot, and finds where fire spreads.
 *
 * Every cell decides from the world as it was before the tick, so the order of rows cannot matter.
 * An empty cell takes a flame from a neighbour that will still be burning afterwards. */
#include <math.h>

#include "burn.h"
#include "silt/sdk/simd/slices.h"

enum { DRAW_FLAME = 1, DRAW_CATCH, DRAW_RISE };
enum { FEW_CELLS = 16 /* of 64, which are quicker one by one where lookups are slow */ };

/* Arrays of masks cover a span, from the chunk of 64 cells before it (-1) to the one after. */
typedef struct Row {
    Mask *fuel, *flame, *air, *empty, *quencher;
    Mask *burning, *lasting; /* and not about to burn out */
} Row;

/* Cells of the span, as they go into Findings. */
enum { FLAMES, HOT, TOUCHED, REACHED, DOUSED, SPENT };

typedef struct Sweep {
    const SiltHost *host;
    const Burn *burn;
    const SiltSpan *span;
    uint64_t key;
    unsigned rise_odds;
    ptrdiff_t chunks;
    uint8_t *roles;
    Row above, own, below;
    Mask *lanes;
    /* Of the row in hand. */
    Mask *flames, *unlit, *touched, *reached, *burning, *doused;
    Mask *alight, *restless; /* not 0 if that is true of the tile */
    RowMasks found[FINDINGS];
} Sweep;

WIDE_INLINE void read_end(const Sweep *sweep, Row row, Cells cells, const uint16_t *counts,
                          ptrdiff_t x, ptrdiff_t chunk) {
    unsigned roles = sweep->burn->roles.by_material[cells.material[x]];
    row.flame[chunk] = -(Mask)(roles >> BIT_FLAME & 1);
    row.air[chunk] = -(Mask)(roles >> BIT_AIR & 1);
    row.quencher[chunk] = -(Mask)(roles >> BIT_QUENCHER & 1);
    row.lasting[chunk] = -(Mask)(counts[x] > 1);
}

static void read_row(const Sweep *sweep, int y, const Row *into) {
    const SiltHost *host = sweep->host;
    const Row row = *into;
    SiltRect rect = sweep->span->rect;
    int side = y < rect.y ? -1 : y >= rect.y + rect.height;
    const uint16_t *counts = side ? host->beyond(host, sweep->span, sweep->burn->burning, side)
                                  : silt_cell(sweep->burn->burning, 0, y);
    /* No material changes until the whole span has been scanned, but other spans' may. */
    Cells cells = cells_plus(cells_of_row(host, sweep->span, y), rect.x);
    const ptrdiff_t chunks = sweep->chunks, stride = host->kind->stride;
    const uint8_t *all = sweep->roles;
    counts += rect.x;
    bytes_lookup_row(&sweep->burn->roles, cells, chunks, sweep->roles);
    for (size_t at = 0; at < (size_t)chunks * LANES; at += SLICE_LANES) {
        Slice roles = slice_load(all + at);
        flags_store(row.fuel, at, slice_bit(roles, BIT_FUEL));
        flags_store(row.flame, at, slice_bit(roles, BIT_FLAME));
        flags_store(row.air, at, slice_bit(roles, BIT_AIR));
        flags_store(row.empty, at, slice_bit(roles, BIT_EMPTY));
        flags_store(row.quencher, at, slice_bit(roles, BIT_QUENCHER));
    }
    for (ptrdiff_t chunk = 0, at = 0; chunk < chunks; chunk++, at += LANES) {
        fetch_below(cells.kind + at, stride, 1);
        fetch_below(counts + at, stride, sizeof *counts);
        Mask burning = ~words_zero(counts + at), lasting = words_above(counts + at, 1);
        row.burning[chunk] = burning;
        row.lasting[chunk] = lasting;
    }
    read_end(sweep, row, cells, counts, -1, -1);
    read_end(sweep, row, cells, counts, chunks * LANES, chunks);
}

WIDE_INLINE Masks either_side(const Mask *row) {
    return masks_left(row, 1) | masks_right(row, 1);
}

WIDE_INLINE Masks or_either_side(const Mask *row) {
    return masks_load(row) | either_side(row);
}

/* A cell looks to any side alike; but flames rise, so under gravity it looks below half the time.
 */
WIDE_INLINE Masks look_for_fire(const Sweep *sweep, const Findings *found, ptrdiff_t at, int y) {
    int x = sweep->span->rect.x + (int)at * LANES;
    Masks anywhere = ~masks_chance(sweep->key, x, y, DRAW_RISE, sweep->rise_odds);
    Masks low = anywhere & masks_random(sweep->key, x, y, DRAW_FLAME * ODDS_DIGITS),
          high = anywhere & masks_random(sweep->key, x, y, DRAW_FLAME * ODDS_DIGITS + 1);
    masks_store(sources_of(found, 0, y) + at, low);
    masks_store(sources_of(found, 1, y) + at, high);
    return (~low & ~high & masks_load(sweep->below.lasting + at)) |
           (low & ~high & masks_left(sweep->own.lasting + at, 1)) |
           (~low & high & masks_right(sweep->own.lasting + at, 1)) |
           (low & high & masks_load(sweep->above.lasting + at));
}

/* Works out all that the roles of cells and their neighbours can tell. */
static void look_round(const Sweep *sweep, const Findings *found, int y) {
    const Row *above = &sweep->above, *own = &sweep->own, *below = &sweep->below;
    for (ptrdiff_t at = 0; at < sweep->chunks; at += MASK_LANES) {
        Masks lanes = masks_load(sweep->lanes + at), fuel = lanes & masks_load(own->fuel + at),
              burning = lanes & masks_load(own->burning + at), unlit = fuel & ~burning;
        Masks by_fire = masks_load(above->lasting + at) | masks_load(below->lasting + at) |
                        either_side(own->lasting + at);
        Masks flames = lanes & by_fire & masks_load(own->empty + at);
        if (masks_any(flames)) flames &= look_for_fire(sweep, found, at, y);
        masks_store(sweep->flames + at, flames);
        masks_store(sweep->burning + at, burning);
        masks_store(sweep->unlit + at, unlit);
        masks_store(sweep->doused + at,
                    fuel & burning &
                        (masks_load(above->quencher + at) | masks_load(below->quencher + at) |
                         either_side(own->quencher + at)));
        if (!masks_any(unlit)) continue;
        masks_store(sweep->touched + at, masks_load(above->flame + at) |
                                             masks_load(below->flame + at) |
                                             either_side(own->flame + at));
        /* Fire creeps only over fuel that is within a cell of the air. */
        masks_store(sweep->reached + at,
                    by_fire & (or_either_side(above->air + at) | or_either_side(own->air + at) |
                               or_either_side(below->air + at)));
    }
}

WIDE_INLINE Mask hot_enough(const Burn *burn, Cells cells, const float *degrees, Mask unlit) {
    if (!lookups_are_quick(burn->ignites.ways) && __builtin_popcountll(unlit) <= FEW_CELLS) {
        Mask hot = 0;
        while (unlit) {
            int lane = mask_take(&unlit);
            hot |= (Mask)(degrees[lane] > burn->ignites.by_material[cells.material[lane]]) << lane;
        }
        return hot;
    }
    float limits[LANES];
    floats_lookup(&burn->ignites, cells, limits);
    return unlit & floats_greater(degrees, limits);
}

WIDE_INLINE void keep_hot(const Burn *burn, Cells cells, float *degrees, Mask burning) {
    if (!lookups_are_quick(burn->heat.ways) && __builtin_popcountll(burning) <= FEW_CELLS) {
        while (burning) {
            int lane = mask_take(&burning);
            float heat = burn->heat.by_material[cells.material[lane]];
            degrees[lane] = degrees[lane] > heat ? degrees[lane] : heat;
        }
        return;
    }
    float heat[LANES];
    floats_lookup(&burn->heat, cells, heat);
#pragma GCC unroll 16
    for (int i = 0; i < LANES; i += FLOAT_LANES) {
        Floats now = floats_load(degrees + i);
        floats_store(degrees + i,
                     floats_choose(burning, i, floats_max(now, floats_load(heat + i)), now));
    }
}

static void find_catching(Sweep *sweep, int y) {
    const Burn *burn = sweep->burn;
    const int left = sweep->span->rect.x;
    const Cells row = cells_at(sweep->host, left, y);
    const float *degrees = silt_cell(burn->temperature, left, y);
    EACH_BUSY (chunk, sweep->unlit, sweep->chunks) {
        Cells cells = cells_plus(row, chunk * LANES);
        int x = left + (int)chunk * LANES;
        fetch_below(degrees + chunk * LANES, burn->temperature->stride, sizeof *degrees);
        Mask unlit = sweep->unlit[chunk],
             hot = hot_enough(burn, cells, degrees + chunk * LANES, unlit);
        row_masks_add(&sweep->found[HOT], hot, x, y);
        Mask touched = unlit & ~hot & sweep->touched[chunk],
             reached = unlit & ~hot & sweep->reached[chunk], lucky = touched | reached;
        if (!lucky) continue;
        sweep->restless[chunk] |= touched;
        lucky = those_beating(&burn->odds, cells, lucky, sweep->key, x, y, DRAW_CATCH);
        row_masks_add(&sweep->found[TOUCHED], touched & ~reached & lucky, x, y);
        row_masks_add(&sweep->found[REACHED], reached & lucky, x, y);
    }
}

static void burn_down(Sweep *sweep, int y) {
    const Burn *burn = sweep->burn;
    const int left = sweep->span->rect.x;
    const Cells row = cells_at(sweep->host, left, y);
    const ptrdiff_t stride = burn->temperature->stride;
    float *degrees = silt_cell(burn->temperature, left, y);
    uint16_t *counts = silt_cell(burn->burning, left, y);
    EACH_BUSY (chunk, sweep->burning, sweep->chunks) {
        Cells cells = cells_plus(row, chunk * LANES);
        fetch_below(degrees + chunk * LANES, stride, sizeof *degrees);
        fetch_below(cells.material, stride, sizeof *cells.material);
        keep_hot(burn, cells, degrees + chunk * LANES, sweep->burning[chunk]);
        words_minus(counts + chunk * LANES, 1);
        sweep->alight[chunk] = MASK_ALL;
        row_masks_add(&sweep->found[SPENT],
                      sweep->burning[chunk] & sweep->own.fuel[chunk] & ~sweep->doused[chunk] &
                          ~sweep->own.lasting[chunk],
                      left + (int)chunk * LANES, y);
    }
    EACH_BUSY (chunk, sweep->doused, sweep->chunks)
        row_masks_add(&sweep->found[DOUSED], sweep->doused[chunk], left + (int)chunk * LANES, y);
}

/* Returns what is left of the scratch. */
static char *lay_out(Sweep *sweep, Findings *found) {
    const SiltSpan *span = sweep->span;
    char *scratch = span->scratch;
    sweep->roles = scratch_take(&scratch, span, 1);
    for (int i = 0; i < FINDINGS; i++)
        sweep->found[i].items = scratch_take(&scratch, span, ROW_MASKS_PER_COLUMN);
    const ptrdiff_t room = sweep->chunks + MOST_MASK_LANES + 2;
    Mask *next = (Mask *)scratch + 1;
    Row *rows[] = {&sweep->above, &sweep->own, &sweep->below};
    for (int i = 0; i < 3; i++, next += 7 * room)
        *rows[i] = (Row){next,
                         next + room,
                         next + 2 * room,
                         next + 3 * room,
                         next + 4 * room,
                         next + 5 * room,
                         next + 6 * room};
    Mask **arrays[] = {&sweep->lanes,   &sweep->flames,  &sweep->unlit,
                       &sweep->touched, &sweep->reached, &sweep->burning,
                       &sweep->doused,  &sweep->alight,  &sweep->restless};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++, next += room) *arrays[i] = next;
    memset(scratch, 0, (size_t)((char *)next - scratch));
    for (int chunk = 0; chunk < sweep->chunks; chunk++)
        sweep->lanes[chunk] = mask_first(span->rect.width - chunk * LANES);
    found->sources = next;
    found->source_stride = room;
    return (char *)(next + 2 * SILT_TILE_HEIGHT * room);
}

void WIDE(burn_rows)(const SiltHost *host, const Burn *burn, const SiltSpan *span) {
    SiltRect rect = span->rect;
    Sweep sweep = {.host = host,
                   .burn = burn,
                   .span = span,
                   .key = host->random_key(host, "burn"),
                   .rise_odds =
                       (unsigned)ceil(fmin(1, gravity_scale(burn->gravity)) * ODDS_CERTAIN / 2),
                   .chunks = (rect.width + LANES - 1) / LANES};
    Findings found;
    char *scratch = lay_out(&sweep, &found);
    read_row(&sweep, rect.y - 1, &sweep.own);
    read_row(&sweep, rect.y, &sweep.below);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        Row spare = sweep.above;
        sweep.above = sweep.own;
        sweep.own = sweep.below;
        sweep.below = spare;
        read_row(&sweep, y + 1, &sweep.below);
        look_round(&sweep, &found, y);
        RowMasks flames = sweep.found[FLAMES];
        for (int chunk = 0; chunk < sweep.chunks; chunk++)
            row_masks_add(&flames, sweep.flames[chunk], rect.x + chunk * LANES, y);
        sweep.found[FLAMES] = flames;
        find_catching(&sweep, y);
        burn_down(&sweep, y);
    }
    for (int chunk = 0; chunk < sweep.chunks; chunk++) {
        SiltRect tile = {rect.x + chunk * LANES, rect.y, 1, 1};
        if (sweep.restless[chunk]) host->stay_awake(host, burn->system, tile);
        if (!sweep.alight[chunk]) continue;
        host->changed(host, burn->burning, tile);
        host->changed(host, burn->temperature, tile);
    }
    CellList *lists[FINDINGS] = {
        [FLAMES] = &found.flames,   [HOT] = &found.hot,       [TOUCHED] = &found.touched,
        [REACHED] = &found.reached, [DOUSED] = &found.doused, [SPENT] = &found.spent};
    for (int i = 0; i < FINDINGS; i++)
        *lists[i] =
            row_masks_spill(sweep.found[i], scratch_take(&scratch, span, CELL_LIST_PER_COLUMN));
    found.changes = (SiltChange *)scratch;
    burn_findings(host, burn, span, &found);
}

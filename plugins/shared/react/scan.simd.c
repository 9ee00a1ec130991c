/* Finds the edges and cells that may react, 64 at a time, and keeps their tiles awake. */
#include "scan.h"

#include "silt/sdk/simd/simd.h"

/* Proving that a tile may sleep means testing the conditions on all its edges, which is wasted
 * while anything changes there. So it is tried only in a calm tile, on one tick in this many. */
enum { TICKS_BETWEEN_NAPS = 4 };

typedef struct Wakes {
    bool calm[SILT_MAX_SIDE / LANES];    /* and no rule has yet been found that could fire */
    Mask reasons[SILT_MAX_SIDE / LANES]; /* not 0 to stay awake */
} Wakes;

static void find_calm(const SiltHost *host, const SiltSpan *span, Wakes *wakes) {
    bool may_nap = host->world->tick % TICKS_BETWEEN_NAPS == 0;
    for (int x = 0; x < span->rect.width; x += LANES) {
        wakes->calm[x / LANES] = may_nap && !host->is_stirred(host, span->rect.x + x, span->rect.y);
        wakes->reasons[x / LANES] = 0;
    }
}

static void keep_awake(const SiltHost *host, const SiltSystem *system, const SiltSpan *span,
                       const Wakes *wakes) {
    for (int x = 0; x < span->rect.width; x += LANES)
        if (wakes->reasons[x / LANES])
            host->stay_awake(host, system, (SiltRect){span->rect.x + x, span->rect.y, 1, 1});
}

/* One more than the span is wide, for the edge to the right of its last cell. */
static void look_up_offers(const Prefilter *prefilter, Cells cells, int width, uint8_t *offers) {
    bytes_lookup_row(&prefilter->offers, cells, (width + LANES - 1) / LANES, offers);
    offers[width] = prefilter->offers.by_material[cells.material[width]];
}

static void hold_lottery(uint64_t key, const SiltSpan *span, Side side, Mask *lucky) {
    SiltRect rect = span->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++, lucky += LOTTERY_STRIDE(span))
        for (int x = 0; x < rect.width; x += MASK_LANES * LANES)
            masks_store(lucky + x / LANES,
                        masks_chance(key, rect.x + x, y, side, ODDS_CERTAIN / SLOW_ODDS));
}

void WIDE(scan_contacts)(const SiltHost *host, Contact *contact, const SiltSpan *span) {
    const Prefilter *prefilter = &contact->prefilter;
    const SiltRect rect = span->rect;
    /* The prefilter's bits that need no luck in the lottery. */
    const Bytes exempt = bytes_splat(prefilter->quick);
    char *scratch = span->scratch;
    uint8_t *here = scratch_take(&scratch, span, 1), *below = scratch_take(&scratch, span, 1);
    RowMasks found[SIDE_COUNT];
    Mask *lucky[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        found[side] = (RowMasks){scratch_take(&scratch, span, ROW_MASKS_PER_COLUMN), 0};
        lucky[side] = scratch_take(&scratch, span, LOTTERY_PER_COLUMN);
        hold_lottery(host->random_key(host, "react.lottery"), span, side, lucky[side]);
    }
    Wakes wakes;
    find_calm(host, span, &wakes);
    look_up_offers(prefilter, cells_at(host, rect.x, rect.y), rect.width, here);
    for (int y = rect.y, row = 0; y < rect.y + rect.height; y++, row += LOTTERY_STRIDE(span)) {
        Cells cells = cells_at(host, rect.x, y);
        look_up_offers(prefilter, cells_at(host, rect.x, y + 1), rect.width, below);
        for (int x = 0, chunk = 0; x < rect.width; x += LANES, chunk++) {
            fetch_below(cells.kind + x, host->kind->stride, 1);
            Bytes wants = bytes_lookup(&prefilter->wants, cells_plus(cells, x));
#pragma GCC unroll 2
            for (Side side = 0; side < SIDE_COUNT; side++) {
                Bytes shared =
                    bytes_and(wants, bytes_load(side == SIDE_RIGHT ? here + x + 1 : below + x));
                Mask edges = bytes_overlap(shared, shared) & mask_first(rect.width - x);
                if (!edges) continue;
                if (wakes.calm[chunk] &&
                    !contact_possible(host, contact, (SiltPoint){rect.x + x, y}, side, edges))
                    continue;
                wakes.calm[chunk] = false;
                wakes.reasons[chunk] = edges;
                if (side == SIDE_RIGHT)
                    fetch_below(cells.material + x, host->kind->stride, sizeof *cells.material);
                row_masks_add(&found[side],
                              edges & (lucky[side][row + chunk] | bytes_overlap(shared, exempt)),
                              rect.x + x, y);
            }
        }
        uint8_t *spent = here;
        here = below;
        below = spent;
    }
    for (Side side = 0; side < SIDE_COUNT; side++)
        contact_draw(host, contact, span, side, row_masks_list(found[side], (PackedCell *)scratch),
                     lucky[side]);
    keep_awake(host, contact->system, span, &wakes);
}

void WIDE(scan_unary)(const SiltHost *host, UnaryRules *unaries, const SiltSpan *span) {
    const SiltRect rect = span->rect;
    uint64_t key = host->random_key(host, "react.solo.lottery");
    char *scratch = span->scratch;
    RowMasks found = {scratch_take(&scratch, span, ROW_MASKS_PER_COLUMN), 0};
    Wakes wakes;
    find_calm(host, span, &wakes);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x, chunk = 0; x < rect.x + rect.width; x += LANES, chunk++) {
            Cells here = cells_at(host, x, y);
            Mask cells = bytes_bit(bytes_lookup(&unaries->has_any, here), 0) &
                         mask_first(rect.x + rect.width - x);
            if (!cells ||
                (wakes.calm[chunk] && !unary_possible(host, unaries, (SiltPoint){x, y}, cells)))
                continue;
            wakes.calm[chunk] = false;
            wakes.reasons[chunk] = cells;
            cells = those_beating(&unaries->odds, here, cells, key, x, y, 0);
            row_masks_add(&found, cells, x, y);
        }
    unary_draw(host, unaries, row_masks_list(found, (PackedCell *)scratch));
    keep_awake(host, unaries->system, span, &wakes);
}

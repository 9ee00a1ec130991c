/* Sideways moves: which of a row's wishes are granted, and how far each goes. */
#include "kernel.h"
#include "sweep.h"

enum {
    DEEPEST_SQUEEZE = 32 /* cells */,
    START = FIRST * LANES /* the place of the span's first cell */
};

static bool take_bit(Mask *row, int place) {
    Mask *word = row + place / LANES, bit = (Mask)1 << (place & 63), was = *word & bit;
    *word &= ~bit;
    return was;
}

static bool has_bit(const Mask *row, int place) {
    return row[place >> 6] >> (place & 63) & 1;
}

/* Two edges side by side share a cell, so the odd or the even ones, by chance, have first claim. */
WIDE_INLINE void grant_edges(Sweep *sweep, uint64_t dice) {
    Mask first = dice & 1 ? 0x5555555555555555U : 0xAAAAAAAAAAAAAAAAU;
    for (ptrdiff_t at = FIRST - 1; at <= sweep->end; at += MASK_LANES) {
        const Mask *edges = sweep->edges + at;
        masks_store(sweep->chosen + at,
                    masks_load(edges) & (first | ~(masks_left(edges, 1) | masks_right(edges, 1))));
    }
}

/* Where the world wraps, the edges at the two ends are one. */
static void grant_edges_round(Sweep *sweep, uint64_t dice) {
    int last = START + sweep->width - 1;
    bool wanted = take_bit(sweep->edges, START - 1);
    wanted = (take_bit(sweep->edges, last) || wanted) && last > START;
    if (wanted && dice & 2) {
        take_bit(sweep->edges, START);
        take_bit(sweep->edges, last - 1);
    }
    grant_edges(sweep, dice);
    if (wanted && !has_bit(sweep->chosen, START) && !has_bit(sweep->chosen, last - 1))
        sweep->chosen[last / LANES] |= (Mask)1 << last % LANES;
}

WIDE_INLINE void find_unclaimed(Sweep *sweep, bool wraps) {
    const Row *above = sweep->above, *own = sweep->own, *below = sweep->below;
    Masks round = {0, wraps && has_bit(sweep->chosen, START + sweep->width - 1)};
    for (ptrdiff_t at = FIRST - 1; at <= sweep->end; at += MASK_LANES, round = (Masks){0}) {
        Masks chosen = masks_load(sweep->chosen + at),
              claimed = chosen | masks_left(sweep->chosen + at, 1) | round;
        Masks unclaimed = masks_load(sweep->in_world + at) & ~claimed;
        Masks laden = unclaimed &
                      (masks_load(above->powder + at) | masks_load(above->liquid + at)) &
                      ~masks_load(below->gas + at);
        masks_store(sweep->edges + at, chosen);
        masks_store(sweep->claimed + at, claimed);
        masks_store(sweep->open + at, unclaimed & masks_load(own->gas + at));
        masks_store(sweep->laden_liquid + at, laden & masks_load(own->liquid + at));
        masks_store(sweep->laden_powder + at, laden & masks_load(own->powder + at));
    }
}

/* How many cells in a row are set, going to one side from the one after `place`. */
WIDE_INLINE int run_length(const Mask *row, int place, int side, Mask invert) {
    int start = side > 0 ? place + 1 : place - LANES, shift = start & 63;
    const Mask *word = row + (start >> 6);
    Mask stops = ~(word[0] >> shift | word[1] << 1 << (63 - shift)) ^ invert;
    return side > 0 ? __builtin_ctzll(stops | (Mask)1 << 63) : __builtin_clzll(stops | 1);
}

/* The same, but only half of a run that ends at another moving cell, so that two never meet. */
WIDE_INLINE int own_run(const Sweep *sweep, const Mask *row, int place, int side, int most) {
    int length = run_length(row, place, side, 0);
    if (length < 2 * most && has_bit(sweep->claimed, place + side * (length + 1))) length /= 2;
    return length < most ? length : most;
}

/* Lengthens a step into gas at either end. A thin liquid runs on as far as the first hole. And
 * where matter bears down on the row behind, the whole row is squeezed out, so that the gap opens
 * deep inside and a steep face slumps rather than peels. */
WIDE_INLINE void lengthen(Sweep *sweep, int start, int side, bool runs, bool squeezed,
                          uint64_t dice) {
    int from = start, to = start + side,
        reach = sweep->motion->reach[sweep->own->cells.material[start]];
    unsigned roll = (unsigned)silt_random(dice, sweep->origin + start, 0, 0);
    if (runs) {
        int to_hole = run_length(sweep->hole, to, side, MASK_ALL) + 1,
            wish = (reach - 1) * (int)(2 + roll % 3) / 4;
        to += side * own_run(sweep, sweep->open, to, side, wish < to_hole ? wish : to_hole);
    }
    if (squeezed) {
        bool wet = has_bit(sweep->own->liquid, start);
        int most = wet && 4 * reach < DEEPEST_SQUEEZE ? 4 * reach : DEEPEST_SQUEEZE;
        int depth = run_length(wet ? sweep->laden_liquid : sweep->laden_powder, start, -side, 0);
        if (depth > most) depth = most;
        from -= side * (depth - (int)(roll >> 16) * depth / (1 << 16));
    }
    if (to - from == side) return;
    take_bit(sweep->edges, side > 0 ? start : start - 1);
    sweep->host->swap_cells(sweep->host, (SiltPoint){sweep->origin + from, sweep->y},
                            (SiltPoint){sweep->origin + to, sweep->y});
}

WIDE_INLINE void lengthen_all(Sweep *sweep, int side, uint64_t dice) {
    const Row *own = sweep->own;
    for (ptrdiff_t at = FIRST; at < sweep->end; at += MASK_LANES) {
        Masks granted = side > 0 ? masks_load(sweep->right + at) & masks_load(sweep->chosen + at)
                                 : masks_load(sweep->left + at) & masks_left(sweep->chosen + at, 1);
        Masks movers = granted & ~masks_load(own->bouncing + at) & beside(own->gas + at, side, 1);
        Masks liquid = masks_load(own->liquid + at), over_hole = beside(sweep->hole + at, side, 1);
        Masks runners = movers & liquid & ~over_hole & beside(sweep->open + at, side, 2);
        Masks squeezed =
            movers & ((liquid & beside(sweep->laden_liquid + at, -side, 2) &
                       beside(sweep->laden_liquid + at, -side, 1)) |
                      (~liquid & over_hole & beside(sweep->laden_powder + at, -side, 1)));
        for (Mask some = masks_any(runners | squeezed); some;) {
            int i = mask_take(&some);
            for (Mask cells = runners[i] | squeezed[i]; cells;) {
                int lane = mask_take(&cells);
                lengthen(sweep, (int)(at + i) * LANES + lane, side, runners[i] >> lane & 1,
                         squeezed[i] >> lane & 1, dice);
            }
        }
    }
}

WIDE_INLINE bool has_gas(const Sweep *sweep) {
    Masks any = {0};
    for (ptrdiff_t at = FIRST - 1; at <= sweep->end; at += MASK_LANES)
        any |= masks_load(sweep->own->gas + at);
    return masks_any(any);
}

void WIDE(move_row)(Sweep *sweep) {
    const SiltHost *host = sweep->host;
    uint64_t dice = silt_random(sweep->key, 0, sweep->y, DRAW_ROW * ODDS_DIGITS);
    bool wraps = host->world->boundary == SILT_WRAP;
    if (wraps) grant_edges_round(sweep, dice);
    else grant_edges(sweep, dice);
    /* Only a step into gas is lengthened. */
    bool airy = has_gas(sweep);
    if (airy) find_unclaimed(sweep, wraps);
    /* Both faces of a narrow tower may draw on one cell, so chance says which side goes first. */
    for (unsigned turn = 0; turn < 2 && airy; turn++) {
        if (turn == (dice >> 2 & 1)) lengthen_all(sweep, -1, dice);
        else lengthen_all(sweep, 1, dice);
    }
    host->swap(host, sweep->origin + START - LANES, sweep->y,
               (airy ? sweep->edges : sweep->chosen) + FIRST - 1, sweep->end - FIRST + 1, 1, 0);
}

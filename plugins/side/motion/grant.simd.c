/* Sideways moves: which of a row's wishes are granted, and how far each goes. */
#include "kernel.h"
#include "sweep.h"

enum { GUSH_DEPTH = 5 /* cells in a row */, WIDEST_GUSH = 3 /* cells that leave it at once */ };
enum { START = FIRST * LANES /* the place of the span's first cell */ };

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
        /* Grains that are on their way down through a liquid go with it. */
        const Mask *wet = below->liquid + at;
        Masks suspended = masks_load(own->powder + at) &
                          ((masks_load(wet) & masks_load(sweep->over_below + at)) |
                           (masks_left(wet, 1) & masks_load(own->presses_left + at)) |
                           (masks_right(wet, 1) & masks_load(own->presses_right + at)));
        masks_store(sweep->laden_liquid + at, laden & (masks_load(own->liquid + at) | suspended));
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

WIDE_INLINE void trade(const Sweep *sweep, int from, int to) {
    sweep->host->swap_cells(sweep->host, (SiltPoint){sweep->origin + from, sweep->y},
                            (SiltPoint){sweep->origin + to, sweep->y});
}

/* Where matter bears down on the row behind a cell that leaves, the whole row is squeezed out, so
 * that the gap opens deep inside and a steep face slumps rather than peels. A long row gushes: more
 * cells leave, for the places past `to`. Returns the place of the first gap. */
WIDE_INLINE int squeeze(Sweep *sweep, int start, int side, int to, uint64_t roll) {
    int reach = sweep->motion->reach[sweep->own->cells.material[start]];
    bool wet = has_bit(sweep->own->liquid, start);
    int most = wet && 4 * reach < DEEPEST_SQUEEZE ? 4 * reach : DEEPEST_SQUEEZE;
    int depth = run_length(wet ? sweep->laden_liquid : sweep->laden_powder, start, -side, 0);
    if (depth > most) depth = most;
    int gap = depth - (int)(roll >> 16 & 0xFFFF) * depth / (1 << 16);
    if (depth < GUSH_DEPTH) return start - side * gap;
    int more = own_run(sweep, sweep->open, to, side, wet ? WIDEST_GUSH - 1 : 1);
    for (int i = 1, next = gap; i <= more; i++) {
        next = (next - 1 + depth / WIDEST_GUSH) % depth + 1;
        trade(sweep, start - side * next, to + side * i);
    }
    return start - side * gap;
}

/* Lengthens a step into gas at either end. A thin liquid runs on as far as the first hole, or
 * skims over that if it rides on more liquid. */
WIDE_INLINE void lengthen(Sweep *sweep, int start, int side, bool runs, bool squeezed,
                          uint64_t dice) {
    int to = start + side, reach = sweep->motion->reach[sweep->own->cells.material[start]];
    unsigned roll = (unsigned)silt_random(dice, sweep->origin + start, 0, 0);
    if (runs) {
        bool skims =
            has_bit(sweep->below->liquid, start) && has_bit(sweep->below->liquid, start - side);
        int to_hole = skims ? reach : run_length(sweep->hole, to, side, MASK_ALL) + 1,
            wish = ((reach - 1) * (int)(3 + roll % 3) + 2) / 4;
        to += side * own_run(sweep, sweep->open, to, side, wish < to_hole ? wish : to_hole);
    }
    int from = squeezed ? squeeze(sweep, start, side, to, roll) : start;
    if (to - from == side) return;
    take_bit(sweep->edges, side > 0 ? start : start - 1);
    trade(sweep, from, to);
}

WIDE_INLINE void lengthen_all(Sweep *sweep, int side, uint64_t dice) {
    const Row *own = sweep->own;
    for (ptrdiff_t at = FIRST; at < sweep->end; at += MASK_LANES) {
        Masks granted = side > 0 ? masks_load(sweep->right + at) & masks_load(sweep->chosen + at)
                                 : masks_load(sweep->left + at) & masks_left(sweep->chosen + at, 1);
        Masks movers = granted & ~masks_load(own->bouncing + at) & beside(own->gas + at, side, 1);
        Masks liquid = masks_load(own->liquid + at), over_hole = beside(sweep->hole + at, side, 1);
        Masks skims =
            masks_load(sweep->below->liquid + at) & beside(sweep->below->liquid + at, -side, 1);
        Masks runners = movers & liquid & (~over_hole | skims) & beside(sweep->open + at, side, 2) &
                        beside(sweep->open + at, side, 3);
        Masks squeezed =
            movers & ((liquid & beside(sweep->laden_liquid + at, -side, 3) &
                       beside(sweep->laden_liquid + at, -side, 2) &
                       beside(sweep->laden_liquid + at, -side, 1)) |
                      (~liquid & over_hole & beside(sweep->laden_powder + at, -side, 2) &
                       beside(sweep->laden_powder + at, -side, 1)));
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

WIDE_INLINE void spill(Sweep *sweep, int start, int side, uint64_t dice) {
    int thickness = run_length(sweep->curtain, start, side, 0), to = start + side * (thickness + 1);
    if (thickness > THICKEST_CURTAIN || !has_bit(sweep->own->gas, to)) return;
    const SiltMaterial *materials = sweep->own->cells.material;
    const float *densities = sweep->motion->densities;
    if (densities[materials[start]] <= densities[materials[to]] || !take_bit(sweep->open, to))
        return;
    trade(sweep, squeeze(sweep, start, side, to, silt_random(dice, sweep->origin + start, 0, 0)),
          to);
}

/* Matter that has just left a brink is slow to clear the way, and would dam the row behind it. So
 * that passes through. */
WIDE_INLINE void spill_all(Sweep *sweep, int side, uint64_t dice) {
    const Mask *wishes = side > 0 ? sweep->spill_right : sweep->spill_left;
    for (ptrdiff_t at = FIRST; at < sweep->end; at += MASK_LANES) {
        Masks free = masks_load(wishes + at) & ~masks_load(sweep->claimed + at);
        for (Mask some = masks_any(free); some;) {
            int i = mask_take(&some);
            for (Mask cells = free[i]; cells;)
                spill(sweep, (int)(at + i) * LANES + mask_take(&cells), side, dice);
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
    for (unsigned turn = 0; turn < 2 && airy && sweep->spills; turn++) {
        if (turn == (dice >> 2 & 1)) spill_all(sweep, -1, dice);
        else spill_all(sweep, 1, dice);
    }
    host->swap(host, sweep->origin + START - LANES, sweep->y,
               (airy ? sweep->edges : sweep->chosen) + FIRST - 1, sweep->end - FIRST + 1, 1, 0);
}

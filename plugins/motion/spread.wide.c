/* Sideways moves: grains slide, liquids flow and gases drift.
 *
 * All the cells of a row decide together, from the world as it was before any row moved. A move
 * is a swap across an *edge*; edge x lies between cells x and x + 1. */
#include "motion/kernel.h"

enum { DRAW_DRIFT, DRAW_VISCOUS, DRAW_HEADING, DRAW_STACK, DRAW_ROW };
enum { GUARD_CHUNKS = 2, DEEPEST_SQUEEZE = 32 /* cells */ };

/* Arrays over a span's chunks of 64 cells, from the one before it (-1) to the one after. */
typedef struct Row {
    Cells cells;
    uint8_t *ranks, *classes;
    Mask *gas, *liquid, *powder;
    Mask *presses_left, *presses_right; /* denser than the cell below and to that side */
} Row;

typedef struct Sweep {
    const SiltHost *host;
    const Motion *motion;
    SiltRect rect;
    int chunks, y;
    uint64_t key;
    Row above, own, below;
    Mask *over_left, *over_right; /* denser than the cell on that side */
    Mask *sinks;                  /* has a lighter fluid below it */
    Mask *hole;                   /* a fluid into which anything that can enter it would sink */
    Mask *link;                   /* this cell and the next are the same fluid, or both gas */
    Mask *edges, *chosen;         /* wanted, and granted */
    Mask *into_gas_left, *into_gas_right;     /* liquids and grains that step into gas */
    Mask *claimed;                            /* cells in a granted move */
    Mask *open, *laden_liquid, *laden_powder; /* the rest: gas, and what has weight on it */
    Mask *restless, *changed;                 /* not 0 if that is true of the tile */
} Sweep;

static void *carve(char **scratch, int chunks, size_t chunk_bytes) {
    char *start = *scratch + GUARD_CHUNKS * chunk_bytes;
    size_t bytes = (size_t)(chunks + 2 * GUARD_CHUNKS) * chunk_bytes;
    if (chunk_bytes == sizeof(Mask)) memset(*scratch, 0, bytes);
    *scratch += bytes;
    return start;
}

static void lay_out(Sweep *sweep, char *scratch) {
    Row *rows[] = {&sweep->above, &sweep->own, &sweep->below};
    for (int i = 0; i < 3; i++) {
        rows[i]->ranks = carve(&scratch, sweep->chunks, LANES);
        rows[i]->classes = carve(&scratch, sweep->chunks, LANES);
    }
    for (int i = 0; i < 3; i++) {
        Mask **masks[] = {&rows[i]->gas, &rows[i]->liquid, &rows[i]->powder, &rows[i]->presses_left,
                          &rows[i]->presses_right};
        for (size_t j = 0; j < sizeof masks / sizeof *masks; j++)
            *masks[j] = carve(&scratch, sweep->chunks, sizeof(Mask));
    }
    Mask **masks[] = {&sweep->over_left, &sweep->over_right,    &sweep->sinks,
                      &sweep->hole,      &sweep->link,          &sweep->edges,
                      &sweep->chosen,    &sweep->into_gas_left, &sweep->into_gas_right,
                      &sweep->open,      &sweep->laden_liquid,  &sweep->laden_powder,
                      &sweep->claimed,   &sweep->restless,      &sweep->changed};
    for (size_t j = 0; j < sizeof masks / sizeof *masks; j++)
        *masks[j] = carve(&scratch, sweep->chunks, sizeof(Mask));
}

/* ---- Looking ---- */

static void read_row(const Sweep *sweep, const SiltSpan *span, int y, Row *row) {
    const Motion *motion = sweep->motion;
    row->cells = cells_plus(cells_of_row(sweep->host, span, y), span->rect.x);
    const Row copy = *row;
    for (ptrdiff_t chunk = -1, last = sweep->chunks; chunk <= last; chunk++) {
        Cells cells = cells_plus(copy.cells, chunk * LANES);
        Bytes classes = bytes_lookup(&motion->classes, cells),
              ranks = bytes_lookup(&motion->ranks, cells);
        bytes_store(copy.classes + chunk * LANES, classes);
        bytes_store(copy.ranks + chunk * LANES, ranks);
        copy.gas[chunk] = bytes_bit(classes, BIT_GAS);
        copy.liquid[chunk] = bytes_bit(classes, BIT_LIQUID);
        copy.powder[chunk] = bytes_bit(classes, BIT_POWDER);
    }
}

WIDE_INLINE Mask outweighs(const Motion *motion, const Row *first, ptrdiff_t at, const Row *second,
                           ptrdiff_t other) {
    return denser(motion, bytes_load(first->ranks + at), cells_plus(first->cells, at),
                  bytes_load(second->ranks + other), cells_plus(second->cells, other));
}

static void compare_row(const Sweep *given) {
    const Sweep copy = *given, *sweep = &copy;
    const Motion *motion = sweep->motion;
    const Row *own = &sweep->own, *below = &sweep->below;
    for (ptrdiff_t chunk = -1; chunk <= sweep->chunks; chunk++) {
        ptrdiff_t at = chunk * LANES;
        Mask gas = own->gas[chunk], liquid = own->liquid[chunk],
             liquid_below = below->liquid[chunk];
        Mask fluid_below = below->gas[chunk] | liquid_below;
        sweep->hole[chunk] = gas & below->gas[chunk];
        sweep->link[chunk] = gas & mask_right(own->gas + chunk, 1);
        if (gas == MASK_ALL) continue;
        sweep->over_left[chunk] = outweighs(motion, own, at, own, at - 1);
        sweep->over_right[chunk] = outweighs(motion, own, at, own, at + 1);
        own->presses_left[chunk] = outweighs(motion, own, at, below, at - 1);
        own->presses_right[chunk] = outweighs(motion, own, at, below, at + 1);
        sweep->sinks[chunk] = fluid_below & outweighs(motion, own, at, below, at);
        if (!liquid) continue;
        sweep->hole[chunk] |= liquid & fluid_below & ~outweighs(motion, below, at, own, at);
        sweep->link[chunk] |= liquid & mask_right(own->liquid + chunk, 1) &
                              ~sweep->over_right[chunk] & ~outweighs(motion, own, at + 1, own, at);
    }
}

/* ---- Wishing ---- */

/* The bits of the cells `by` away to one side: 1 is right and -1 left. */
WIDE_INLINE Mask beside(const Mask *row, int side, int by) {
    return side > 0 ? mask_right(row, by) : mask_left(row, by);
}

/* Where a hole lies within `sight` cells, across one fluid. */
WIDE_INLINE Mask sees_hole(const Sweep *sweep, ptrdiff_t chunk, int side, int sight) {
    Mask seen = beside(sweep->hole + chunk, side, sight);
#pragma GCC unroll 4
    for (int by = sight - 1; by >= 1; by--)
        seen = beside(sweep->hole + chunk, side, by) |
               (seen & beside(sweep->link + chunk, side, by + (side < 0)));
    return seen;
}

typedef struct Movers {
    Mask liquid, powder, gliding, rolling, bouncing;
} Movers;

/* The cells that have reason to step to one side. */
WIDE_INLINE Mask may_step(const Sweep *sweep, ptrdiff_t chunk, int side, const Movers *movers) {
    const Row *above = &sweep->above, *own = &sweep->own, *below = &sweep->below;
    Mask gas = beside(own->gas + chunk, side, 1);
    Mask open = (gas | beside(own->liquid + chunk, side, 1)) &
                (side > 0 ? sweep->over_right : sweep->over_left)[chunk];
    Mask fluid_below = beside(below->gas + chunk, side, 1) | beside(below->liquid + chunk, side, 1);
    Mask reason = fluid_below & (side > 0 ? own->presses_right : own->presses_left)[chunk] &
                  (movers->powder | movers->liquid);
    if (movers->rolling & open) reason |= movers->rolling & sees_hole(sweep, chunk, side, 2);
    if (movers->liquid & open) {
        Mask pushed =
            above->liquid[chunk] & (side > 0 ? above->presses_right : above->presses_left)[chunk];
        reason |= (movers->liquid & (pushed | sees_hole(sweep, chunk, side, SIGHT))) |
                  (movers->gliding & gas);
    }
    return (open & reason) | (movers->bouncing & gas);
}

/* Grains at rest stand at 45 degrees, but on some rows a rolling one crosses a step two cells
 * wide. With half the rows so, at gravity 1, a poured heap has the 34 degrees of dry sand. */
static bool is_slippery(const Motion *motion, int y) {
    const uint32_t golden_ratio = 0x9E3779B9;
    return (uint32_t)y * golden_ratio < motion->gravity->value * 0x1p31;
}

/* Counts down what rolls or glides, and notes the heading of what steps. */
WIDE_INLINE Bytes next_state(Bytes state, Mask counting, Mask stopped, Mask launched, Mask left,
                             Mask right) {
    Bytes none = bytes_splat(0), heading = bytes_splat(RIGHTWARD);
    stopped |= counting & bytes_equal(bytes_and(state, bytes_splat(AMOUNT)), bytes_splat(1));
    Bytes after = bytes_select(counting, bytes_minus(state, bytes_splat(1)), state);
    if (launched) after = bytes_select(launched, bytes_splat(GROUNDED | GLIDE_STEPS), after);
    after = bytes_select(right, bytes_or(after, heading),
                         bytes_select(left, bytes_and(after, bytes_splat(RIGHTWARD - 1)), after));
    return bytes_select(stopped & ~launched, none, after);
}

WIDE_INLINE void wish_to_step(const Sweep *sweep, ptrdiff_t chunk, Mask lanes, Bytes classes,
                              bool slippery) {
    const Motion *motion = sweep->motion;
    const Row *own = &sweep->own;
    int x = sweep->rect.x + (int)chunk * LANES;
    uint8_t *stored = (uint8_t *)motion->state->data + sweep->y * motion->state->stride + x;
    Bytes state = bytes_load(stored);
    Mask moving = ~bytes_equal(state, bytes_splat(0)),
         grounded = lanes & bytes_bit(state, BIT_GROUNDED);
    Mask settled = motion->sink_odds ? lanes & (grounded | ~moving) & ~sweep->sinks[chunk] : 0;
    Movers movers = {.liquid = settled & own->liquid[chunk],
                     .powder = settled & own->powder[chunk]};
    movers.gliding = movers.liquid & grounded;
    movers.rolling = slippery ? movers.powder & grounded : 0;
    movers.bouncing = grounded & rare_class(motion, classes, BIT_BOUNCE);
    if (!(movers.liquid | movers.powder | grounded)) return;

    Mask left = may_step(sweep, chunk, -1, &movers), right = may_step(sweep, chunk, 1, &movers);
    sweep->restless[chunk] |= left | right;
    Mask torn = left & right, free = left | right;
    if (torn) {
        Mask rightward =
            bytes_bit(state, BIT_RIGHTWARD) |
            (~moving & silt_random(sweep->key, x, sweep->y, DRAW_HEADING * ODDS_DIGITS));
        left &= ~(torn & rightward);
        right &= ~(torn & ~rightward);
    }
    if (free & rare_class(motion, classes, BIT_VISCOUS)) {
        Bytes odds = bytes_lookup(&motion->odds, cells_plus(own->cells, chunk * LANES));
        Mask lucky = beats_odds(odds, sweep->key, x, sweep->y, DRAW_VISCOUS);
        left &= lucky;
        right &= lucky;
    }
    /* If every cell of a stack stepped off at once, it would march along as a tower. */
    Mask stacked = ~sweep->above.gas[chunk] & ~movers.bouncing &
                   ((left & mask_left(sweep->below.gas + chunk, 1)) |
                    (right & mask_right(sweep->below.gas + chunk, 1)));
    if (stacked) {
        Mask alone = mask_left(own->gas + chunk, 1) & mask_right(own->gas + chunk, 1);
        stacked &= silt_random(sweep->key, x, sweep->y, DRAW_STACK * ODDS_DIGITS) &
                   (alone | mask_chance(sweep->key, x, sweep->y, DRAW_STACK, ODDS_CERTAIN / 8));
        left &= ~stacked;
        right &= ~stacked;
    }
    sweep->edges[chunk] |= right | left >> 1;
    sweep->edges[chunk - 1] |= left << (LANES - 1);
    sweep->into_gas_left[chunk] = left & ~movers.bouncing & mask_left(own->gas + chunk, 1);
    sweep->into_gas_right[chunk] = right & ~movers.bouncing & mask_right(own->gas + chunk, 1);

    Mask launched =
        ~moving & movers.liquid & (sweep->into_gas_left[chunk] | sweep->into_gas_right[chunk]);
    Mask counting = grounded & ~movers.bouncing;
    if (counting & rare_class(motion, classes, BIT_SUPPORTED))
        counting &= ~bytes_equal(state, bytes_splat(HELD));
    Mask headed = grounded | launched;
    if (!headed) return;
    Bytes after =
        next_state(state, counting, counting & ~free, launched, left & headed, right & headed);
    if (bytes_equal(after, state) == MASK_ALL) return;
    bytes_store(stored, after);
    if (!sweep->changed[chunk])
        sweep->host->changed(sweep->host, motion->state, (SiltRect){x, sweep->y, 1, 1});
    sweep->changed[chunk] = MASK_ALL;
}

/* Two different gases trade places at random. */
WIDE_INLINE void wish_to_drift(const Sweep *sweep, ptrdiff_t chunk, Mask lanes) {
    const Row *own = &sweep->own;
    ptrdiff_t at = chunk * LANES;
    Mask edges =
        lanes & own->gas[chunk] & mask_right(own->gas + chunk, 1) &
        bytes_bit(bytes_or(bytes_load(own->classes + at), bytes_load(own->classes + at + 1)),
                  BIT_VAPOUR);
    if (!edges) return;
    edges &= ~cells_alike(&sweep->motion->classes, cells_plus(own->cells, at),
                          cells_plus(own->cells, at + 1));
    sweep->restless[chunk < 0 ? 0 : chunk] |= edges;
    sweep->edges[chunk] |= edges & mask_chance(sweep->key, sweep->rect.x + (int)at, sweep->y,
                                               DRAW_DRIFT, sweep->motion->drift_odds);
}

static bool wish_row(const Sweep *given) {
    const Sweep copy = *given, *sweep = &copy;
    const Motion *motion = sweep->motion;
    bool slippery = is_slippery(motion, sweep->y),
         drifts = motion->present & CLASS(VAPOUR) && motion->drift_odds;
    Mask any = sweep->edges[-1] = 0;
    if (drifts && sweep->host->world->boundary != SILT_WRAP)
        wish_to_drift(sweep, -1, ~(MASK_ALL >> 1));
    for (ptrdiff_t chunk = 0; chunk < sweep->chunks; chunk++) {
        Mask lanes = mask_first(sweep->rect.width - (int)chunk * LANES);
        sweep->edges[chunk] = sweep->into_gas_left[chunk] = sweep->into_gas_right[chunk] = 0;
        if (drifts) wish_to_drift(sweep, chunk, lanes);
        if (sweep->own.gas[chunk] != MASK_ALL)
            wish_to_step(sweep, chunk, lanes, bytes_load(sweep->own.classes + chunk * LANES),
                         slippery);
        any |= sweep->edges[chunk - 1] | sweep->edges[chunk];
    }
    return any;
}

/* ---- Granting ---- */

static bool take_bit(Mask *row, int place) {
    Mask *word = row + (place >> 6), bit = (Mask)1 << (place & 63), was = *word & bit;
    *word &= ~bit;
    return was;
}

static bool has_bit(const Mask *row, int place) {
    return row[place >> 6] >> (place & 63) & 1;
}

/* Two edges side by side share a cell, so the odd or the even ones, by chance, have first claim. */
static void grant_edges(const Sweep *sweep, uint64_t dice) {
    Mask first = dice & 1 ? 0x5555555555555555U : 0xAAAAAAAAAAAAAAAAU;
    for (int chunk = -1; chunk < sweep->chunks; chunk++) {
        const Mask *edges = sweep->edges + chunk;
        sweep->chosen[chunk] = edges[0] & (first | ~(mask_left(edges, 1) | mask_right(edges, 1)));
    }
}

/* Where the world wraps, the edges at the two ends are one. */
static void grant_edges_round(const Sweep *sweep, uint64_t dice) {
    int last = sweep->rect.width - 1;
    bool wanted = take_bit(sweep->edges, -1);
    wanted = (take_bit(sweep->edges, last) || wanted) && last > 0;
    if (wanted && dice & 2) {
        take_bit(sweep->edges, 0);
        take_bit(sweep->edges, last - 1);
    }
    grant_edges(sweep, dice);
    if (wanted && !has_bit(sweep->chosen, 0) && !has_bit(sweep->chosen, last - 1))
        sweep->chosen[last >> 6] |= (Mask)1 << (last & 63);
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

/* Lengthens steps into gas at either end. A thin liquid runs on as far as the first hole. And
 * where matter bears down on the row behind, the whole row is squeezed out, so that the gap opens
 * deep inside and a steep face slumps rather than peels. */
WIDE_INLINE void lengthen(const Sweep *sweep, int chunk, int side, uint64_t dice) {
    const SiltHost *host = sweep->host;
    Mask movers = side > 0 ? sweep->into_gas_right[chunk] & sweep->chosen[chunk]
                           : sweep->into_gas_left[chunk] & mask_left(sweep->chosen + chunk, 1);
    if (!movers) return;
    Mask liquid = sweep->own.liquid[chunk], over_hole = beside(sweep->hole + chunk, side, 1);
    Mask runners = movers & liquid & ~over_hole & beside(sweep->open + chunk, side, 2);
    Mask squeezed =
        movers & ((liquid & beside(sweep->laden_liquid + chunk, -side, 2) &
                   beside(sweep->laden_liquid + chunk, -side, 1)) |
                  (~liquid & over_hole & beside(sweep->laden_powder + chunk, -side, 1)));
    for (movers = runners | squeezed; movers;) {
        int lane = mask_take(&movers), start = chunk * LANES + lane, from = start,
            to = start + side;
        int reach = sweep->motion->reach[sweep->own.cells.material[start]];
        unsigned roll = (unsigned)silt_random(dice, sweep->rect.x + start, 0, 0);
        if (runners >> lane & 1) {
            int to_hole = run_length(sweep->hole, to, side, MASK_ALL) + 1,
                wish = (reach - 1) * (int)(2 + roll % 3) / 4;
            to += side * own_run(sweep, sweep->open, to, side, wish < to_hole ? wish : to_hole);
        }
        if (squeezed >> lane & 1) {
            bool wet = liquid >> lane & 1;
            int most = wet && 4 * reach < DEEPEST_SQUEEZE ? 4 * reach : DEEPEST_SQUEEZE;
            int depth =
                run_length(wet ? sweep->laden_liquid : sweep->laden_powder, start, -side, 0);
            if (depth > most) depth = most;
            from -= side * (depth - (int)(roll >> 16) * depth / (1 << 16));
        }
        if (to - from == side) continue;
        take_bit(sweep->edges, side > 0 ? start : start - 1);
        host->swap_cells(host, (SiltPoint){sweep->rect.x + from, sweep->y},
                         (SiltPoint){sweep->rect.x + to, sweep->y});
    }
}

static void move_row(const Sweep *given) {
    const Sweep copy = *given, *sweep = &copy;
    const SiltHost *host = sweep->host;
    int width = host->world->width - sweep->rect.x;
    uint64_t dice = silt_random(sweep->key, 0, sweep->y, DRAW_ROW * ODDS_DIGITS);
    bool wraps = host->world->boundary == SILT_WRAP;
    (wraps ? grant_edges_round : grant_edges)(sweep, dice);
    for (int chunk = -1; chunk <= sweep->chunks; chunk++) {
        sweep->edges[chunk] = sweep->chosen[chunk];
        sweep->claimed[chunk] = sweep->chosen[chunk] | mask_left(sweep->chosen + chunk, 1) |
                                (wraps && !chunk && has_bit(sweep->chosen, width - 1));
        Mask unclaimed = chunk < 0 && !sweep->rect.x
                             ? 0
                             : mask_first(width - chunk * LANES) & ~sweep->claimed[chunk];
        Mask laden = unclaimed & (sweep->above.powder[chunk] | sweep->above.liquid[chunk]) &
                     ~sweep->below.gas[chunk];
        sweep->open[chunk] = unclaimed & sweep->own.gas[chunk];
        sweep->laden_liquid[chunk] = laden & sweep->own.liquid[chunk];
        sweep->laden_powder[chunk] = laden & sweep->own.powder[chunk];
    }
    /* Both faces of a narrow tower may draw on one cell, so chance says which side goes first. */
    for (unsigned turn = 0; turn < 2; turn++)
        for (int chunk = 0; chunk < sweep->chunks; chunk++) {
            if (turn == (dice >> 2 & 1)) lengthen(sweep, chunk, -1, dice);
            else lengthen(sweep, chunk, 1, dice);
        }
    host->swap(host, sweep->rect.x - LANES, sweep->y, sweep->edges - 1, sweep->chunks + 1, 1, 0);
}

void WIDE(spread_rows)(const SiltHost *host, const Motion *motion, const SiltSpan *span) {
    SiltRect rect = span->rect;
    Sweep sweep = {.host = host,
                   .motion = motion,
                   .rect = rect,
                   .chunks = (rect.width + LANES - 1) / LANES,
                   .key = host->random_key(host, "motion.spread")};
    lay_out(&sweep, span->scratch);
    read_row(&sweep, span, rect.y - 1, &sweep.below);
    for (sweep.y = rect.y - 1; sweep.y < rect.y + rect.height; sweep.y++) {
        Row spare = sweep.above;
        sweep.above = sweep.own;
        sweep.own = sweep.below;
        sweep.below = spare;
        read_row(&sweep, span, sweep.y + 1, &sweep.below);
        compare_row(&sweep);
        if (sweep.y >= rect.y && wish_row(&sweep)) move_row(&sweep);
    }
    for (int chunk = 0; chunk < sweep.chunks; chunk++)
        if (sweep.restless[chunk])
            host->stay_awake(host, motion->spread,
                             (SiltRect){rect.x + chunk * LANES, rect.y, 1, 1});
}

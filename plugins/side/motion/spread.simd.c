/* Sideways moves: which grains wish to slide, which liquids to flow and which gases to drift. */
#include "kernel.h"
#include "sweep.h"

/* ---- Looking ---- */

/* The span's cells, and so many more at either end. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `at` is declared here */
#define EACH_SLICE(sweep, more, at)                                                                \
    for (size_t at = FIRST * LANES - (more), past = (size_t)(sweep)->end * LANES + (more);         \
         (at) < past; (at) += SLICE_LANES)
/* NOLINTEND(bugprone-macro-parentheses) */

/* No density is compared further off than a row is squeezed. */
enum { COMPARED_CELLS = (DEEPEST_SQUEEZE + SLICE_LANES - 1) / SLICE_LANES * SLICE_LANES };
enum { PAUSE_EVERY = 16 /* steps, by chance */ };
enum { CURTAIN_SPEED = 4 * SPEED_UNITS /* anything faster has thinned out, and blocks little */ };

static void read_row(Sweep *sweep, const SiltSpan *span, int y, Row *row) {
    const Motion *motion = sweep->motion;
    const ptrdiff_t start = (FIRST - 1) * LANES, count = sweep->end - FIRST + 2;
    const unsigned present = motion->present;
    row->cells = cells_plus(cells_of_row(sweep->host, span, y), sweep->origin);
    bytes_lookup_row(&motion->ranks, cells_plus(row->cells, start), count, row->ranks + start);
    bytes_lookup_row(&motion->classes, cells_plus(row->cells, start), count,
                     sweep->classes + start);
    EACH_SLICE (sweep, LANES, at) {
        Slice classes = slice_load(sweep->classes + at);
        flags_store(row->gas, at, slice_bit(classes, BIT_GAS));
        flags_store(row->liquid, at, slice_bit(classes, BIT_LIQUID));
        flags_store(row->powder, at, slice_bit(classes, BIT_POWDER));
        if (present & CLASS(VAPOUR)) flags_store(row->vapour, at, slice_bit(classes, BIT_VAPOUR));
        if (present & CLASS(VISCOUS))
            flags_store(row->viscous, at, slice_bit(classes, BIT_VISCOUS));
        if (!(present & (CLASS(BOUNCE) | CLASS(SUPPORTED)))) continue;
        flags_store(row->bouncing, at, slice_bit(classes, BIT_BOUNCE));
        flags_store(row->supported, at, slice_bit(classes, BIT_SUPPORTED));
    }
}

WIDE_INLINE uint8_t *states_of(const Sweep *sweep) {
    const SiltField *field = sweep->motion->state;
    return (uint8_t *)field->data + sweep->y * field->stride + sweep->origin;
}

/* A row in which nothing can act is looked at only for how it presses. */
WIDE_INLINE void compare_row(Sweep *sweep, bool acts, bool ranked) {
    const Motion *motion = sweep->motion;
    Row *own = sweep->own;
    const Ranked here = {own->ranks, own->cells},
                 under = {sweep->below->ranks, sweep->below->cells};
    EACH_SLICE (sweep, COMPARED_CELLS, at) {
        flags_store(own->presses_left, at,
                    denser(motion, ranked, here, ranked_plus(under, -1), at));
        flags_store(own->presses_right, at,
                    denser(motion, ranked, here, ranked_plus(under, 1), at));
        if (!acts) continue;
        flags_store(sweep->over_right, at, denser(motion, ranked, here, ranked_plus(here, 1), at));
        flags_store(sweep->under_right, at, denser(motion, ranked, ranked_plus(here, 1), here, at));
        flags_store(sweep->over_below, at, denser(motion, ranked, here, under, at));
        flags_store(sweep->under_below, at, denser(motion, ranked, under, here, at));
    }
}

/* Returns whether anything but gas in the row could move sideways, or is a curtain. */
static bool read_states(Sweep *sweep) {
    const uint8_t *states = states_of(sweep), *kinds = sweep->below->cells.kind;
    const ptrdiff_t ahead = 2 * sweep->motion->state->stride;
    Mask curtains = 0;
    for (ptrdiff_t chunk = FIRST, end = sweep->end; chunk < end; chunk++) {
        /* Asked for now, and for writing, they need not be taken from another core twice. */
        __builtin_prefetch(states + chunk * LANES + ahead, 1);
        __builtin_prefetch(kinds + chunk * LANES + ahead, 1);
        Bytes state = bytes_load(states + chunk * LANES);
        Mask moving = sweep->moving[chunk] = bytes_overlap(state, state);
        sweep->grounded[chunk] = sweep->rightward[chunk] = sweep->curtain[chunk] = 0;
        if (!moving) continue;
        sweep->grounded[chunk] = bytes_bit(state, BIT_GROUNDED);
        sweep->rightward[chunk] = bytes_bit(state, BIT_RIGHTWARD);
        if (!(moving & ~sweep->grounded[chunk])) continue;
        curtains |= sweep->curtain[chunk] =
            moving & bytes_greater(bytes_splat(CURTAIN_SPEED + 1),
                                   bytes_and(state, bytes_splat(RIGHTWARD - 1)));
    }
    sweep->curtained = curtains && sweep->motion->sink_odds;
    Masks able = {0};
    for (ptrdiff_t at = FIRST; at < sweep->end; at += MASK_LANES) {
        Masks loose = masks_load(sweep->own->liquid + at) | masks_load(sweep->own->powder + at);
        able |= masks_load(sweep->in_span + at) &
                (masks_load(sweep->grounded + at) | (loose & ~masks_load(sweep->moving + at)));
    }
    return curtains || masks_any(able);
}

static void compare(Sweep *sweep, bool acts, bool drifts) {
    if (sweep->motion->too_many_ranks) compare_row(sweep, acts, false);
    else if (acts) compare_row(sweep, true, true);
    else compare_row(sweep, false, true);
    if (!drifts || !acts) return;
    const Cells cells = sweep->own->cells;
    const ByteTable *table = &sweep->motion->classes;
    for (ptrdiff_t chunk = FIRST - 1, end = sweep->end; chunk <= end; chunk++)
        sweep->alike[chunk] = cells_alike(table, cells_plus(cells, chunk * LANES),
                                          cells_plus(cells, chunk * LANES + 1));
}

static void find_holes(Sweep *sweep) {
    const Row *own = sweep->own, *below = sweep->below;
    for (ptrdiff_t at = FIRST - 1; at <= sweep->end; at += MASK_LANES) {
        Masks gas = masks_load(own->gas + at), liquid = masks_load(own->liquid + at),
              gas_below = masks_load(below->gas + at);
        Masks fluid_below = gas_below | masks_load(below->liquid + at);
        Masks level = ~masks_load(sweep->over_right + at) & ~masks_load(sweep->under_right + at);
        masks_store(sweep->hole + at, (gas & gas_below) | (liquid & fluid_below &
                                                           ~masks_load(sweep->under_below + at)));
        masks_store(sweep->link + at, (gas & masks_right(own->gas + at, 1)) |
                                          (liquid & masks_right(own->liquid + at, 1) & level));
    }
}

/* ---- Wishing ---- */

/* Where a hole lies within `sight` cells, across one fluid. */
WIDE_INLINE Masks sees_hole(const Sweep *sweep, ptrdiff_t at, int side, int sight) {
    Masks seen = beside(sweep->hole + at, side, sight);
#pragma GCC unroll 4
    for (int by = sight - 1; by >= 1; by--)
        seen = beside(sweep->hole + at, side, by) |
               (seen & beside(sweep->link + at, side, by + (side < 0)));
    return seen;
}

typedef struct Movers {
    Masks liquid, powder, gliding, bouncing;
    Masks moving, grounded;
} Movers;

/* The cells that have reason to step to one side. */
WIDE_INLINE Masks may_step(const Sweep *sweep, ptrdiff_t at, int side, const Movers *movers) {
    const Row *above = sweep->above, *own = sweep->own, *below = sweep->below;
    Masks gas = beside(own->gas + at, side, 1);
    Masks open =
        (gas | beside(own->liquid + at, side, 1)) &
        (side > 0 ? masks_load(sweep->over_right + at) : masks_left(sweep->under_right + at, 1));
    Masks slides = (beside(below->gas + at, side, 1) | beside(below->liquid + at, side, 1)) &
                   masks_load((side > 0 ? own->presses_right : own->presses_left) + at);
    Masks pushed = masks_load(above->liquid + at) &
                   masks_load((side > 0 ? above->presses_right : above->presses_left) + at);
    Masks rolls = sweep->widest_step == 1   ? slides
                  : sweep->widest_step == 2 ? sees_hole(sweep, at, side, 2)
                                            : sees_hole(sweep, at, side, 3);
    Masks reason = (movers->powder & (slides | rolls)) |
                   (movers->liquid & (slides | pushed | sees_hole(sweep, at, side, SIGHT))) |
                   (movers->gliding & gas);
    return (open & reason) | (movers->bouncing & gas);
}

WIDE_INLINE Movers find_movers(const Sweep *sweep, ptrdiff_t at) {
    const Row *own = sweep->own, *below = sweep->below;
    Masks lanes = masks_load(sweep->in_span + at), none = {0};
    Movers movers = {.moving = masks_load(sweep->moving + at),
                     .grounded = lanes & masks_load(sweep->grounded + at) &
                                 (Masks)(masks_load(own->gas + at) != MASK_ALL)};
    Masks sinks = (masks_load(below->gas + at) | masks_load(below->liquid + at)) &
                  masks_load(sweep->over_below + at);
    Masks settled =
        sweep->motion->sink_odds ? lanes & (movers.grounded | ~movers.moving) & ~sinks : none;
    movers.liquid = settled & masks_load(own->liquid + at);
    movers.powder = settled & masks_load(own->powder + at);
    movers.gliding = movers.liquid & movers.grounded;

    movers.bouncing = movers.grounded & masks_load(own->bouncing + at);
    return movers;
}

/* The ends of rows that have a curtain in their way. */
WIDE_INLINE void wish_to_spill(Sweep *sweep, ptrdiff_t at, const Movers *movers) {
    const Mask *curtain = sweep->curtain + at, *liquid = sweep->own->liquid + at,
               *powder = sweep->own->powder + at;
    Masks thin = movers->liquid & ~masks_load(sweep->own->viscous + at);
    Masks left = masks_left(curtain, 1) &
                 ((thin & masks_right(liquid, 1) & masks_right(liquid, 2)) |
                  (movers->powder & masks_right(powder, 1) & masks_right(powder, 2)));
    Masks right = masks_right(curtain, 1) &
                  ((thin & masks_left(liquid, 1) & masks_left(liquid, 2)) |
                   (movers->powder & masks_left(powder, 1) & masks_left(powder, 2)));
    masks_store(sweep->spill_left + at, left);
    masks_store(sweep->spill_right + at, right);
    if (masks_any(left | right)) sweep->spills = true;
    /* States are read only in the span, so it must go on including the curtain. */
    masks_store(sweep->restless + at,
                masks_load(sweep->restless + at) | masks_load(curtain) | left | right);
}

/* The cells that viscosity holds back this time. */
WIDE_INLINE Masks too_thick(const Sweep *sweep, ptrdiff_t at, Masks free) {
    Masks thick = free & masks_load(sweep->own->viscous + at), held = {0};
    for (Mask some = masks_any(thick); some;) {
        int i = mask_take(&some), start = (int)(at + i) * LANES;
        Mask cells = thick[i];
        cells ^= those_beating(&sweep->motion->odds, cells_plus(sweep->own->cells, start), cells,
                               sweep->key, sweep->origin + start, sweep->y, DRAW_VISCOUS);
        held |= (Masks)(masks_counting() == (Mask)i) & cells;
    }
    return held;
}

/* If every cell of a stack stepped off at once, it would march along as a tower. */
WIDE_INLINE Masks left_in_stack(const Sweep *sweep, ptrdiff_t at, Masks left, Masks right) {
    const Mask *gas = sweep->own->gas + at, *gas_below = sweep->below->gas + at;
    Masks stacked = ~masks_load(sweep->above->gas + at) &
                    ((left & masks_left(gas_below, 1)) | (right & masks_right(gas_below, 1)));
    if (!masks_any(stacked)) return stacked;
    int x = sweep->origin + (int)at * LANES;
    Masks alone = masks_left(gas, 1) & masks_right(gas, 1);
    return stacked & masks_random(sweep->key, x, sweep->y, DRAW_STACK * ODDS_DIGITS) &
           (alone | masks_chance(sweep->key, x, sweep->y, DRAW_STACK, ODDS_CERTAIN / 8));
}

/* Counts down what rolls or glides, and notes the heading of what steps. */
WIDE_INLINE void update_state(Sweep *sweep, ptrdiff_t chunk, Mask counting, Mask free,
                              Mask launched, Mask headed) {
    uint8_t *stored = states_of(sweep) + chunk * LANES;
    Bytes state = bytes_load(stored), one = bytes_splat(1);
    if (sweep->own->supported[chunk]) counting &= ~bytes_equal(state, bytes_splat(HELD));
    Mask stopped = counting & (~free | bytes_equal(bytes_and(state, bytes_splat(AMOUNT)), one));
    Bytes after = bytes_select(launched, bytes_splat(GROUNDED | GLIDE_STEPS),
                               bytes_select(counting, bytes_minus(state, one), state));
    after = bytes_select(sweep->right[chunk] & headed, bytes_or(after, bytes_splat(RIGHTWARD)),
                         bytes_select(sweep->left[chunk] & headed,
                                      bytes_and(after, bytes_splat(RIGHTWARD - 1)), after));
    after = bytes_select(stopped & ~launched, bytes_splat(0), after);
    bytes_store(stored, after);
    if (sweep->changed[chunk] || bytes_equal(after, state) == MASK_ALL) return;
    sweep->changed[chunk] = MASK_ALL;
    sweep->host->changed(sweep->host, sweep->motion->state,
                         (SiltRect){sweep->origin + (int)chunk * LANES, sweep->y, 1, 1});
}

WIDE_INLINE void wish_to_step(Sweep *sweep, ptrdiff_t at) {
    const Mask *gas = sweep->own->gas + at;
    Movers movers = find_movers(sweep, at);
    Masks left = {0}, right = {0};
    if (masks_any(movers.liquid | movers.powder | movers.bouncing)) {
        left = may_step(sweep, at, -1, &movers);
        right = may_step(sweep, at, 1, &movers);
    }
    if (sweep->curtained) wish_to_spill(sweep, at, &movers);
    Masks free = left | right, torn = left & right;
    if (masks_any(free)) {
        masks_store(sweep->restless + at, masks_load(sweep->restless + at) | free);
        Masks coins = masks_random(sweep->key, sweep->origin + (int)at * LANES, sweep->y,
                                   DRAW_HEADING * ODDS_DIGITS);
        Masks rightward = masks_load(sweep->rightward + at) | (~movers.moving & coins);
        left &= ~(torn & rightward);
        right &= ~(torn & ~rightward);
        Masks held = left_in_stack(sweep, at, left, right) & ~movers.bouncing;
        if (sweep->motion->present & CLASS(VISCOUS)) held |= too_thick(sweep, at, free);
        if (sweep->pauses) held |= movers.liquid & masks_load(sweep->above->liquid + at);
        left &= ~held;
        right &= ~held;
    }
    masks_store(sweep->left + at, left);
    masks_store(sweep->right + at, right);

    Masks launched = ~movers.moving & movers.liquid &
                     ((left & masks_left(gas, 1)) | (right & masks_right(gas, 1)));
    Masks counting = movers.grounded & ~movers.bouncing, headed = movers.grounded | launched;
    for (Mask some = masks_any(headed); some;) {
        int i = mask_take(&some);
        update_state(sweep, at + i, counting[i], free[i], launched[i], headed[i]);
    }
}

/* Two different gases trade places at random. */
WIDE_INLINE Masks wish_to_drift(Sweep *sweep, ptrdiff_t at, Masks lanes) {
    const Row *own = sweep->own;
    Masks edges = lanes & masks_load(own->gas + at) & masks_right(own->gas + at, 1) &
                  ~masks_load(sweep->alike + at) &
                  (masks_load(own->vapour + at) | masks_right(own->vapour + at, 1));
    if (!masks_any(edges)) return edges;
    masks_store(sweep->restless + at, masks_load(sweep->restless + at) | edges);
    return edges & masks_chance(sweep->key, sweep->origin + (int)at * LANES, sweep->y, DRAW_DRIFT,
                                sweep->motion->drift_odds);
}

static bool wish_row(Sweep *sweep, bool drifts) {
    const Masks none = {0};
    Masks any = none;
    /* Two stacked cells that each step aside for the other's sake would stay stacked for ever. */
    sweep->pauses = !(silt_random(sweep->key, 0, sweep->y, DRAW_PAUSE * ODDS_DIGITS) % PAUSE_EVERY);
    sweep->spills = false;
    ptrdiff_t at = FIRST;
    for (; at < sweep->end; at += MASK_LANES) wish_to_step(sweep, at);
    masks_store(sweep->left + at, none);
    masks_store(sweep->right + at, none);
    /* The edge on the span's left belongs to it, unless that is also the one on its right. */
    Masks before = {sweep->host->world->boundary == SILT_WRAP ? 0 : ~(MASK_ALL >> 1)};
    for (at = FIRST - 1; at <= sweep->end; at += MASK_LANES, before = none) {
        Masks lanes = masks_load(sweep->in_span + at);
        Masks edges = masks_load(sweep->right + at) | masks_right(sweep->left + at, 1);
        if (drifts) edges |= wish_to_drift(sweep, at, lanes | before);
        masks_store(sweep->edges + at, edges);
        any |= edges;
    }
    return masks_any(any) || sweep->spills;
}

static Sweep *begin(const SiltHost *host, const Motion *motion, const SiltSpan *span) {
    Sweep *sweep = &motion->sweeps[span->worker];
    sweep->host = host;
    sweep->motion = motion;
    sweep->above = &sweep->rows[0];
    sweep->own = &sweep->rows[1];
    sweep->below = &sweep->rows[2];
    sweep->origin = span->rect.x - FIRST * LANES;
    sweep->width = span->rect.width;
    sweep->end = FIRST + (sweep->width + LANES - 1) / LANES;
    sweep->key = host->random_key(host, "motion.spread");
    for (int chunk = FIRST - 1; chunk <= sweep->end + MASK_LANES; chunk++) {
        int x = sweep->origin + chunk * LANES;
        sweep->in_span[chunk] = chunk < FIRST ? 0 : mask_first(span->rect.x + sweep->width - x);
        sweep->in_world[chunk] = x < 0 ? 0 : mask_first(host->world->width - x);
        sweep->restless[chunk] = sweep->changed[chunk] = sweep->left[chunk] = sweep->right[chunk] =
            0;
        sweep->curtain[chunk] = 0;
        for (int i = 0; i < 3; i++)
            sweep->rows[i].viscous[chunk] = sweep->rows[i].bouncing[chunk] =
                sweep->rows[i].supported[chunk] = 0;
    }
    return sweep;
}

void WIDE(spread_rows)(const SiltHost *host, const Motion *motion, const SiltSpan *span) {
    SiltRect rect = span->rect;
    Sweep *sweep = begin(host, motion, span);
    bool drifts = motion->present & CLASS(VAPOUR) && motion->drift_odds;
    read_row(sweep, span, rect.y - 1, sweep->below);
    for (sweep->y = rect.y - 1; sweep->y < rect.y + rect.height; sweep->y++) {
        Row *spare = sweep->above;
        sweep->above = sweep->own;
        sweep->own = sweep->below;
        sweep->below = spare;
        read_row(sweep, span, sweep->y + 1, sweep->below);
        bool acts = sweep->y >= rect.y && (read_states(sweep) || drifts);
        compare(sweep, acts, drifts);
        if (!acts) continue;
        sweep->widest_step = widest_step(motion->gravity->value, sweep->y);
        find_holes(sweep);
        if (wish_row(sweep, drifts)) WIDE(move_row)(sweep);
    }
    sweep->restless[FIRST] |= sweep->restless[FIRST - 1];
    for (int chunk = FIRST; chunk < sweep->end; chunk++)
        if (sweep->restless[chunk])
            host->stay_awake(host, motion->spread,
                             (SiltRect){sweep->origin + chunk * LANES, rect.y, 1, 1});
}

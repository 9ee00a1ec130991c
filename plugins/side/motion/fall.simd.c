/* Vertical moves: falling through gas, sinking through liquid, and gases sorting by density.
 *
 * Rows go from the bottom up, so each cell finds the way cleared by the one below it. Each stage
 * takes a whole row of the strip, so that its branches are few. */
#include <math.h>

#include "kernel.h"

enum { DRAW_SINK, DRAW_MIX, DRAW_VISCOUS, DRAW_COINS, DRAW_PAIRING };
enum { ROWS_AHEAD = 4 /* the processor does not foresee a walk up a column */ };
enum { PLUNGE_SPEED = 2 * SPEED_UNITS };
enum { RING = 16 /* rows; more than a fall looks at */, STRIP_CELLS = SILT_MAX_STRIP * LANES };

/* A mask for each column of tiles. Those past the strip's last stay clear, or go unread. */
typedef Mask Columns[SILT_MAX_STRIP];

/* One row, as cells that fall from above it need to know it. */
typedef struct Sight {
    Columns gas, aloft;
} Sight;

/* Columns of tiles side by side, in one step. */
typedef struct Strip {
    /* The row in hand. */
    _Alignas(64) Columns moves[FASTEST_FALL + 1]; /* by distance */
    Columns gas, gas_below, viscous, viscous_below;
    Columns sinking, mixing; /* might trade places with the cell below */
    Columns clear;           /* pulled on, and has gas to fall into */
    Columns going, landed, differs;
    Columns plunging;               /* grains that land at speed */
    Columns headings, bubble_coins; /* by chance */

    Columns risen;   /* cells of the row below that have already been displaced upward */
    Columns bounced; /* cells of this row that a bouncer has risen into */
    Columns restless;
    Sight sights[RING]; /* by y % RING, so that each row is read once */
    unsigned seen;      /* a bit for each */
    unsigned marked;    /* columns in which the core has heard that `motion` changed */
    int marked_band, farthest;
    Mask arrived[FASTEST_FALL]; /* where it wraps: cells that have come round into the top rows */

    const SiltHost *host;
    const Motion *motion;
    int x, count, height;
    size_t cells;
    bool wraps;
    uint8_t gain;
    uint64_t key;
    Cells origin;
    uint8_t *states;
    ptrdiff_t stride;

    _Alignas(64) uint8_t speeds[STRIP_CELLS]; /* of the cells that are going */
    /* Nothing from here on is read before it is written. */
    uint8_t classes[STRIP_CELLS], classes_below[STRIP_CELLS];
    uint8_t ranks[STRIP_CELLS], ranks_below[STRIP_CELLS];
    uint8_t ranks_seen[RING][STRIP_CELLS]; /* only if something floats on gas */
} Strip;

/* NOLINTBEGIN(bugprone-macro-parentheses): the counters are declared here */
#define EACH_MASKS(strip, i) for (int i = 0; (i) < (strip)->count; (i) += MASK_LANES)
#define EACH_SLICE(strip, at)                                                                      \
    for (size_t at = 0, cells_in_row = (strip)->cells; (at) < cells_in_row; (at) += SLICE_LANES)
/* NOLINTEND(bugprone-macro-parentheses) */

WIDE_INLINE int fastest_fall(const Strip *strip) {
    return strip->motion->driving ? FASTEST_FALL : USUAL_FALL;
}

WIDE_INLINE ptrdiff_t offset_of(const Strip *strip, int y) {
    return (strip->wraps ? (y + strip->height) % strip->height : y) * strip->stride + strip->x;
}

WIDE_INLINE Cells cells_in(const Strip *strip, int y) {
    return cells_plus(strip->origin, offset_of(strip, y));
}

WIDE_INLINE uint8_t *states_in(const Strip *strip, int y) {
    return strip->states + offset_of(strip, y);
}

/* A bit for each column that has any cell. */
WIDE_INLINE unsigned columns_with(const Strip *strip, const Mask *columns) {
    unsigned some = 0;
    EACH_MASKS (strip, i) some |= masks_any(masks_load(columns + i)) << i;
    return some;
}

static void move(Strip *strip, int x, int y, const Mask *masks, int count, int dy) {
    strip->host->swap(strip->host, x, y, masks, count, 0, dy);
    if (y + dy >= strip->height) strip->arrived[y + dy - strip->height] |= masks[0];
}

/* The core must hear of a field before cells move, or it will not carry it. */
WIDE_INLINE void note_states(Strip *strip, int y, Mask columns) {
    if (strip->marked_band != y / SILT_TILE_HEIGHT) strip->marked = 0;
    strip->marked_band = y / SILT_TILE_HEIGHT;
    columns &= ~strip->marked;
    strip->marked |= (unsigned)columns;
    while (columns)
        strip->host->changed(strip->host, strip->motion->state,
                             (SiltRect){strip->x + mask_take(&columns) * LANES, y, 1, 1});
}

/* ---- What each cell of a row wants ---- */

/* `last` are the cells that take part in the last column; in the others, all do. */
WIDE_INLINE void read_row(Strip *strip, int y, Mask last) {
    const Motion *motion = strip->motion;
    Cells own = cells_in(strip, y), below = cells_in(strip, y + 1);
    const uint8_t *states = states_in(strip, y);
    for (ptrdiff_t at = -ROWS_AHEAD * strip->stride, i = 0; i < strip->count; i++, at += LANES) {
        __builtin_prefetch(own.kind + at, 1);
        __builtin_prefetch(states + at, 1);
    }
    bytes_lookup_row(&motion->classes, own, strip->count, strip->classes);
    bytes_lookup_row(&motion->ranks, own, strip->count, strip->ranks);
    bytes_lookup_row(&motion->classes, below, strip->count, strip->classes_below);
    bytes_lookup_row(&motion->ranks, below, strip->count, strip->ranks_below);
    if (last == MASK_ALL) return;
    uint8_t *classes = strip->classes + strip->cells - LANES;
    bytes_store(classes, bytes_select(last, bytes_load(classes), bytes_splat(0)));
}

/* What is known of a slice of cells and those below them. */
typedef struct Pairs {
    Slice own, below, state, state_below;
    Flags falling, gas, gas_below, heavier, aloft_below, driven, driven_below;
} Pairs;

/* Where to find that for a row. A copy, since any byte stored might be one of the strip's pointers.
 */
typedef struct Reader {
    Ranked own, below;
    uint8_t *states;
    const uint8_t *states_below;
    unsigned present;
    bool driving;
} Reader;

WIDE_INLINE Reader reader_of(const Strip *strip, int y) {
    return (Reader){{strip->ranks, cells_in(strip, y)},
                    {strip->ranks_below, cells_in(strip, y + 1)},
                    states_in(strip, y),
                    states_in(strip, y + 1),
                    strip->motion->present,
                    strip->motion->driving};
}

WIDE_INLINE Pairs pairs_at(const Strip *strip, const Reader *reader, size_t at, bool ranked) {
    Pairs pairs = {.own = slice_load(strip->classes + at),
                   .below = slice_load(strip->classes_below + at),
                   .state = slice_load(reader->states + at),
                   .state_below = slice_load(reader->states_below + at),
                   .heavier = denser(strip->motion, ranked, reader->own, reader->below, at)};
    pairs.falling = slice_bit(pairs.own, BIT_FALLS);
    if (reader->present & CLASS(SUPPORTED))
        pairs.falling &=
            ~(slice_bit(pairs.own, BIT_SUPPORTED) & slice_equal(pairs.state, slice_splat(HELD)));
    pairs.gas = slice_bit(pairs.own, BIT_GAS);
    pairs.gas_below = slice_bit(pairs.below, BIT_GAS);
    pairs.aloft_below = airborne(pairs.state_below);
    if (!reader->driving) return pairs;
    pairs.driven = slice_equal(pairs.state, slice_splat(DRIVEN));
    pairs.driven_below = slice_equal(pairs.state_below, slice_splat(DRIVEN));
    return pairs;
}

/* Returns whether the row has more to it than sinking: gas below it, or anything in the air. */
WIDE_INLINE bool find_sinking(Strip *strip, const Reader *reader, bool ranked) {
    Flags airy = {0};
    EACH_SLICE (strip, at) {
        Pairs pairs = pairs_at(strip, reader, at, ranked);
        Flags loose_below = slice_bit(pairs.below, BIT_FALLS);
        if (reader->present & CLASS(SUPPORTED))
            loose_below &= ~slice_bit(pairs.below, BIT_SUPPORTED);
        /* Grains do not pass grains, but any fluid passes whatever is loose and lighter. */
        Flags sinking = (pairs.falling & slice_bit(pairs.below, BIT_LIQUID)) |
                        ((pairs.gas | slice_bit(pairs.own, BIT_LIQUID)) & loose_below) |
                        (pairs.gas & pairs.gas_below);
        flags_store(strip->sinking, at,
                    sinking & pairs.heavier &
                        ~(pairs.falling & pairs.aloft_below & ~pairs.driven_below));
        airy |= pairs.gas_below | pairs.aloft_below | airborne(pairs.state);
        if (!(reader->present & CLASS(VISCOUS))) continue;
        flags_store(strip->viscous, at, slice_bit(pairs.own, BIT_VISCOUS));
        flags_store(strip->viscous_below, at, slice_bit(pairs.below, BIT_VISCOUS));
    }
    return flags_bits(airy);
}

WIDE_INLINE Slice at_landing(Slice classes) {
    return slice_select(slice_bit(classes, BIT_LIQUID), slice_splat(GROUNDED | GLIDE_STEPS),
                        slice_splat(GROUNDED | 1));
}

/* Stores the cells' new states, as they will be unless they land at the end of this step's fall. */
WIDE_INLINE void speed_up(Strip *strip, size_t at, Pairs pairs, uint8_t *states, unsigned present,
                          uint8_t gain) {
    const Slice state = pairs.state, none = slice_splat(0);
    pairs.falling &= ~pairs.driven;
    pairs.aloft_below &= ~pairs.driven_below;
    Flags clear = pairs.falling & pairs.gas_below & pairs.heavier,
          flying = pairs.falling & airborne(state),
          riding = pairs.falling & ~clear & pairs.aloft_below;
    if (!flags_bits(clear | flying | riding)) return;
    flags_store(strip->clear, at, clear);
    /* Were all of a pool to drop at once, a bubble would leap to the top of it. */
    if (present & CLASS(VAPOUR))
        clear &= ~(slice_bit(pairs.own, BIT_LIQUID) & ~flying & slice_bit(pairs.below, BIT_VAPOUR) &
                   flags_load(strip->bubble_coins, at));

    Slice speed = state & AMOUNT;
    speed = slice_select(flying & ~slice_equal(speed, slice_splat(POISED)), speed, none) + gain;
    speed = slice_min(speed, slice_splat((uint8_t)(fastest_fall(strip) * SPEED_UNITS)));
    speed = slice_select(riding, slice_min(speed, pairs.state_below & AMOUNT), speed);
    slice_store(strip->speeds + at, speed);
    flags_store(strip->going, at, clear & slice_above(speed, slice_splat(SPEED_GAIN - 1)));

    Flags loose = clear | riding, landed = flying & ~loose;
    flags_store(strip->landed, at, landed);
    Slice after = slice_select(landed, at_landing(pairs.own), speed);
    Flags rightward = slice_bit(state, BIT_RIGHTWARD) |
                      (slice_equal(state, none) & flags_load(strip->headings, at));
    if (__builtin_expect(!gain, 0)) {
        Flags still = slice_equal(after, none);
        if (strip->motion->sink_odds) after = slice_select(still, slice_splat(POISED), after);
        else rightward &= ~still;
    }
    after = slice_select(loose | flying, slice_select(rightward, after | RIGHTWARD, after), state);
    flags_store(strip->differs, at, ~slice_equal(after, state));
    slice_store(states + at, after);
}

WIDE_INLINE void throw_coins(Strip *strip, int y) {
    EACH_MASKS (strip, i) {
        int x = strip->x + i * LANES;
        masks_store(strip->headings + i, masks_random(strip->key, x, y, DRAW_COINS * ODDS_DIGITS));
        if (strip->motion->present & CLASS(VAPOUR))
            masks_store(strip->bubble_coins + i,
                        masks_random(strip->key, x, y, DRAW_COINS * ODDS_DIGITS + 1));
    }
}

/* Returns whether any cell is going down through gas. */
WIDE_INLINE bool weigh_row(Strip *strip, int y, bool ranked) {
    const Reader reader = reader_of(strip, y);
    const uint8_t gain = strip->gain;
    Mask *outcomes[] = {strip->clear, strip->going, strip->landed, strip->differs, strip->mixing};
    for (size_t i = 0; i < sizeof outcomes / sizeof *outcomes; i++)
        for (int at = 0; at < SILT_MAX_STRIP; at += MASK_LANES)
            masks_store(outcomes[i] + at, (Masks){0});
    if (!find_sinking(strip, &reader, ranked) && !(reader.present & CLASS(BOUNCE))) return false;
    throw_coins(strip, y);
    EACH_SLICE (strip, at) {
        Pairs pairs = pairs_at(strip, &reader, at, ranked);
        flags_store(strip->gas, at, pairs.gas);
        flags_store(strip->gas_below, at, pairs.gas_below);
        if (reader.present & CLASS(VAPOUR))
            flags_store(strip->mixing, at,
                        pairs.gas & pairs.gas_below &
                            slice_bit(pairs.own | pairs.below, BIT_VAPOUR));
        speed_up(strip, at, pairs, reader.states, reader.present, gain);
    }
    for (ptrdiff_t i = 0, count = strip->count; i < count && reader.present & CLASS(VAPOUR); i++)
        strip->mixing[i] &=
            ~cells_alike(&strip->motion->classes, cells_plus(reader.own.cells, i * LANES),
                         cells_plus(reader.below.cells, i * LANES));
    note_states(strip, y, columns_with(strip, strip->differs));
    return columns_with(strip, strip->going);
}

/* ---- Falling through gas ---- */

WIDE_INLINE void look_at_states(Strip *strip, int y) {
    const uint8_t *states = states_in(strip, y);
    Sight *sight = &strip->sights[(unsigned)y % RING];
    EACH_SLICE (strip, at) flags_store(sight->aloft, at, airborne(slice_load(states + at)));
    strip->seen |= 1U << (unsigned)y % RING;
}

static void look_at(Strip *strip, int y) {
    const Motion *motion = strip->motion;
    _Alignas(64) uint8_t classes[STRIP_CELLS];
    bytes_lookup_row(&motion->classes, cells_in(strip, y), strip->count, classes);
    EACH_SLICE (strip, at)
        flags_store(strip->sights[(unsigned)y % RING].gas, at,
                    slice_bit(slice_load(classes + at), BIT_GAS));
    if (motion->any_floats_on_gas)
        bytes_lookup_row(&motion->ranks, cells_in(strip, y), strip->count,
                         strip->ranks_seen[(unsigned)y % RING]);
    look_at_states(strip, y);
}

/* Works out the row below row y from what traded places with it, which spares the lookups. */
WIDE_INLINE void remember_below(Strip *strip, int y) {
    unsigned row = (unsigned)(y + 1) % RING;
    EACH_MASKS (strip, i) {
        Masks traded = masks_load(strip->moves[1] + i);
        masks_store(strip->sights[row].gas + i, (masks_load(strip->gas + i) & traded) |
                                                    (masks_load(strip->gas_below + i) & ~traded));
    }
    if (strip->motion->any_floats_on_gas)
        EACH_SLICE (strip, at)
            slice_store(strip->ranks_seen[row] + at,
                        slice_select(flags_load(strip->moves[1], at), slice_load(strip->ranks + at),
                                     slice_load(strip->ranks_below + at)));
    look_at_states(strip, y + 1);
}

/* Brings the rows further down up to date with the moves from row y. */
WIDE_INLINE void note_arrivals(Strip *strip, int y) {
    for (int distance = 2; distance <= strip->farthest; distance++) {
        Sight *sight = &strip->sights[(unsigned)(y + distance) % RING];
        EACH_MASKS (strip, i) {
            Masks arrived = masks_load(strip->moves[distance] + i);
            masks_store(sight->gas + i, masks_load(sight->gas + i) & ~arrived);
            masks_store(sight->aloft + i, (masks_load(sight->aloft + i) & ~arrived) |
                                              (arrived & ~masks_load(strip->landed + i)));
        }
    }
}

/* The cells of row y that are denser than those of a row that has been seen. */
static void outweigh_seen(const Strip *strip, int y, int seen, Mask *heavier) {
    const Motion *motion = strip->motion;
    const Ranked own = {strip->ranks, cells_in(strip, y)},
                 other = {strip->ranks_seen[(unsigned)seen % RING], cells_in(strip, seen)};
    if (motion->too_many_ranks)
        EACH_SLICE (strip, at) flags_store(heavier, at, denser(motion, false, own, other, at));
    else
        EACH_SLICE (strip, at) flags_store(heavier, at, denser(motion, true, own, other, at));
}

/* The cells that would go further than `distance`. Speeds round to the nearest whole cell. */
WIDE_INLINE void find_faster(const Strip *strip, int distance, Mask *faster) {
    Slice least = slice_splat((uint8_t)(distance * SPEED_UNITS + SPEED_UNITS / 2));
    EACH_SLICE (strip, at)
        flags_store(faster, at, slice_above(slice_load(strip->speeds + at), least));
}

/* Follows the cells that are going down to where each stops, and notes those that land there.
 * Returns whether any does. */
WIDE_INLINE bool fly(Strip *strip, int y) {
    _Alignas(64) Columns faster = {0}, heavier, landing = {0};
    memset(heavier, -1, sizeof heavier);
    Masks any_landing = {0}, slower = {0};
    const int fastest = fastest_fall(strip);
    find_faster(strip, fastest - 1, faster);
    EACH_MASKS (strip, i) slower |= masks_load(strip->going + i) & ~masks_load(faster + i);
    bool flat_out = !masks_any(slower);
    for (int distance = 1;; distance++) {
        if (!flat_out || distance == fastest) find_faster(strip, distance, faster);
        int next = y + distance + 1;
        if (!(strip->seen >> (unsigned)next % RING & 1)) look_at(strip, next);
        if (strip->motion->any_floats_on_gas) outweigh_seen(strip, y, next, heavier);
        const Sight *sight = &strip->sights[(unsigned)next % RING];
        Masks any = {0};
        EACH_MASKS (strip, i) {
            Masks going = masks_load(strip->going + i),
                  clear = masks_load(sight->gas + i) & masks_load(heavier + i),
                  further = going & clear & masks_load(faster + i),
                  lands = going & ~clear & ~masks_load(sight->aloft + i);
            masks_store(landing + i, masks_load(landing + i) | lands);
            masks_store(strip->moves[distance] + i, going & ~further);
            masks_store(strip->going + i, further);
            any |= further;
            any_landing |= lands;
        }
        strip->farthest = distance;
        if (!masks_any(any)) break;
    }
    if (!masks_any(any_landing)) return false;
    uint8_t *states = states_in(strip, y);
    EACH_SLICE (strip, at) {
        Slice state = slice_load(states + at);
        Slice landed = (state & RIGHTWARD) | at_landing(slice_load(strip->classes + at));
        slice_store(states + at, slice_select(flags_load(landing, at), landed, state));
        flags_store(strip->plunging, at,
                    flags_load(landing, at) &
                        slice_bit(slice_load(strip->classes + at), BIT_POWDER) &
                        slice_above(slice_load(strip->speeds + at), slice_splat(PLUNGE_SPEED)));
    }
    EACH_MASKS (strip, i)
        masks_store(strip->landed + i, masks_load(strip->landed + i) | masks_load(landing + i));
    return true;
}

/* A grain that has hit thin liquid goes on through it, and through its fellows that are sinking
 * there, as far as it falls in a step. Else a stream would heap up on the surface. */
WIDE_INLINE void plunge(const Strip *strip, int x, int y, int speed) {
    const Motion *motion = strip->motion;
    const SiltMaterial *cell = strip->origin.material + y * strip->stride + x;
    SiltMaterial grain = cell[0], liquid = cell[strip->stride];
    if (liquid == grain) liquid = cell[2 * strip->stride];
    if ((motion->classes.by_material[liquid] & (CLASS(LIQUID) | CLASS(VISCOUS))) != CLASS(LIQUID) ||
        motion->densities[liquid] >= motion->densities[grain])
        return;
    int deepest = 1;
    for (int depth = 2; depth <= speed; depth++) {
        SiltMaterial met = cell[depth * strip->stride];
        if (met == liquid) deepest = depth;
        else if (met != grain) break;
    }
    if (deepest > speed / 2)
        strip->host->swap_cells(strip->host, (SiltPoint){x, y}, (SiltPoint){x, y + deepest});
}

WIDE_INLINE void plunge_all(const Strip *strip, int y) {
    for (Mask columns = columns_with(strip, strip->plunging); columns;) {
        int i = mask_take(&columns);
        for (Mask grains = strip->plunging[i]; grains;) {
            int lane = mask_take(&grains), at = i * LANES + lane, distance = strip->farthest;
            while (!(strip->moves[distance][i] >> lane & 1)) distance--;
            plunge(strip, strip->x + at, y + distance, strip->speeds[at] / SPEED_UNITS);
        }
    }
}

static void queue_blocked(const Strip *strip, int column, int y) {
    const SiltHost *host = strip->host;
    for (Mask landed = strip->landed[column]; landed;) {
        int lane = mask_take(&landed), x = strip->x + column * LANES + lane, stop = y;
        for (int distance = 1; distance <= strip->farthest; distance++)
            if (strip->moves[distance][column] >> lane & 1) stop += distance;
        SiltHookCall call = {.cell = {x, stop},
                             .other = {x, stop + 1},
                             .material = (SiltMaterial)host->get(host, host->material, x, stop),
                             .has_other = true};
        host->queue_hook(host, strip->motion->blocked, &call);
    }
}

/* ---- Trading places with the cell below ---- */

/* Takes out of `sinking` the pairs whose cell in row `cells_y` is too thick to move this time. */
static void hold_back(Strip *strip, int y, int cells_y, const Mask *viscous, Mask columns) {
    while (columns) {
        int i = mask_take(&columns);
        Mask thick = strip->sinking[i] & viscous[i];
        strip->sinking[i] ^=
            thick ^ those_beating(&strip->motion->odds,
                                  cells_plus(cells_in(strip, cells_y), i * LANES), thick,
                                  strip->key, strip->x + i * LANES, y, DRAW_VISCOUS);
    }
}

/* Gases mix across every other edge of a column. Were two pairs to share a cell, the lower would
 * win it, and so pull gas down. */
WIDE_INLINE Masks paired(const Strip *strip, int x, int y) {
    Masks even = masks_random(strip->key, x, 0, DRAW_PAIRING * ODDS_DIGITS);
    return y & 1 ? ~even : even;
}

/* Leaves in `sinking` those of it and of `mixing` that chance lets trade. */
WIDE_INLINE void choose_trades(Strip *strip, int y) {
    const Motion *motion = strip->motion;
    unsigned thick = 0, thick_below = 0;
    EACH_MASKS (strip, i) {
        int x = strip->x + i * LANES;
        Masks sinking = masks_load(strip->sinking + i), mixing = masks_load(strip->mixing + i),
              restless = masks_load(strip->restless + i);
        if (motion->sink_odds) restless |= sinking | masks_load(strip->clear + i);
        if (motion->mix_odds) restless |= mixing;
        masks_store(strip->restless + i, restless);
        sinking &= masks_chance(strip->key, x, y, DRAW_SINK, motion->sink_odds);
        if (masks_any(mixing))
            sinking |= mixing & paired(strip, x, y) &
                       masks_chance(strip->key, x, y, DRAW_MIX, motion->mix_odds);
        masks_store(strip->sinking + i, sinking);
        thick |= masks_any(sinking & masks_load(strip->viscous + i)) << i;
        thick_below |= masks_any(sinking & masks_load(strip->viscous_below + i)) << i;
    }
    if (thick) hold_back(strip, y, y, strip->viscous, thick);
    if (thick_below) hold_back(strip, y, y + 1, strip->viscous_below, thick_below);
}

/* Gas in the top row meets the open air above it. */
static void vent(Strip *strip, Mask last) {
    const Motion *motion = strip->motion;
    for (int i = 0; i < strip->count; i++) {
        Cells outside = cells_plus(cells_in(strip, -1), i * LANES),
              own = cells_plus(cells_in(strip, 0), i * LANES);
        Mask vapour = (i + 1 < strip->count ? MASK_ALL : last) &
                      bytes_bit(bytes_lookup(&motion->classes, own), BIT_VAPOUR) &
                      bytes_bit(bytes_lookup(&motion->classes, outside), BIT_GAS);
        strip->sinking[i] = vapour & cells_denser(motion, outside, own);
        strip->mixing[i] = vapour;
        strip->clear[i] = strip->viscous[i] = strip->viscous_below[i] = 0;
    }
    choose_trades(strip, -1);
    for (int i = 0; i < strip->count; i++) strip->sinking[i] &= ~strip->risen[i];
    move(strip, strip->x, 0, strip->sinking, strip->count, -1);
}

/* ---- Bouncing ---- */

WIDE_INLINE Mask gas_in(const Strip *strip, int column, int y) {
    Cells cells = cells_plus(cells_in(strip, y), column * LANES);
    return bytes_bit(bytes_lookup(&strip->motion->classes, cells), BIT_GAS);
}

/* Returns the cells of the row above that bouncers have risen into. */
static Mask bounce(Strip *strip, int column, int y, Mask bouncers) {
    Mask open_above = gas_in(strip, column, y - 1), open_below = gas_in(strip, column, y + 1);
    uint8_t *states = states_in(strip, y) + column * LANES;
    Bytes state = bytes_load(states);
    Mask was_rising =
        bytes_equal(bytes_and(state, bytes_splat(RIGHTWARD - 1)), bytes_splat(BOUNCING_UP));
    Mask rising = bouncers & open_above & (was_rising | ~open_below);
    Mask rightward = bytes_bit(state, BIT_RIGHTWARD) |
                     (bytes_equal(state, bytes_splat(0)) & strip->headings[column]);
    Bytes after = bytes_select(rising, bytes_splat(BOUNCING_UP), bytes_splat(BOUNCING_DOWN));
    after = bytes_select(
        bouncers, bytes_select(rightward, bytes_or(after, bytes_splat(RIGHTWARD)), after), state);
    bytes_store(states, after);
    note_states(strip, y, (Mask)(bytes_equal(state, after) != MASK_ALL) << column);
    Mask dropping = bouncers & ~rising & open_below;
    move(strip, strip->x + column * LANES, y, &dropping, 1, 1);
    move(strip, strip->x + column * LANES, y, &rising, 1, -1);
    /* For remember_below(). */
    strip->gas[column] &= ~dropping;
    strip->gas_below[column] &= ~dropping;
    return rising;
}

/* ---- Rows ---- */

static void after_moves(Strip *strip, int y) {
    for (int i = 0; i < strip->count; i++) {
        Mask bouncers =
            bytes_bit(bytes_load(strip->classes + i * LANES), BIT_BOUNCE) & ~strip->bounced[i];
        if (strip->motion->blocked->present) queue_blocked(strip, i, y);
        strip->bounced[i] = bouncers ? bounce(strip, i, y, bouncers) : 0;
    }
}

static void fall_row(Strip *strip, int y, Mask last) {
    const Motion *motion = strip->motion;
    read_row(strip, y, last);
    bool flies = motion->too_many_ranks ? weigh_row(strip, y, false) : weigh_row(strip, y, true);
    strip->farthest = 1;
    bool lands = flies && fly(strip, y);
    if (!flies) memset(strip->moves[1], 0, sizeof strip->moves[1]);
    choose_trades(strip, y);
    EACH_MASKS (strip, i) {
        Masks risen = masks_load(strip->sinking + i) & ~masks_load(strip->risen + i);
        masks_store(strip->risen + i, risen);
        masks_store(strip->moves[1] + i, masks_load(strip->moves[1] + i) | risen);
    }
    for (int distance = 1; distance <= strip->farthest; distance++)
        if (columns_with(strip, strip->moves[distance]))
            move(strip, strip->x, y, strip->moves[distance], strip->count, distance);
    note_arrivals(strip, y);
    if (motion->present & CLASS(BOUNCE) || motion->blocked->present) after_moves(strip, y);
    if (lands && motion->present & CLASS(LIQUID) && !strip->wraps) plunge_all(strip, y);
    strip->seen &= strip->wraps ? 0 : ~(1U << (unsigned)(y + 1) % RING);
    if (flies && !strip->wraps && y + 1 < strip->height) remember_below(strip, y);
}

/* Matter that straddles the bottom edge of a wrapping world must wait for its leading part, in the
 * top rows, to move. So the stack that stands on that edge in each column goes last. */
static void fall_round(Strip *strip, Mask lanes, Mask *waiting) {
    int height = strip->height;
    Mask stack = lanes;
    for (int y = height - 1; y >= 0; y--) {
        stack &= bytes_bit(bytes_lookup(&strip->motion->classes, cells_in(strip, y)), BIT_FALLS);
        waiting[y] = stack;
    }
    for (int y = height - 1; y >= 0; y--)
        fall_row(strip, y, lanes & ~waiting[y] & ~(y < FASTEST_FALL ? strip->arrived[y] : 0));
    for (int y = height - 1; y >= 0 && waiting[y]; y--) fall_row(strip, y, waiting[y]);
}

static void fall_band(Strip *strip, SiltRect rect, Mask last) {
    Carry *carries = &strip->motion->carries[rect.x / LANES];
    for (int i = 0; i < strip->count; i++) {
        if (carries[i].key != strip->key || carries[i].y != rect.y + rect.height) continue;
        strip->risen[i] = carries[i].risen;
        strip->bounced[i] = carries[i].bounced;
    }
    for (int y = rect.y + rect.height - 1; y >= rect.y; y--) fall_row(strip, y, last);
    if (rect.y == 0 && strip->motion->present & CLASS(VAPOUR)) vent(strip, last);
    for (int i = 0; i < strip->count; i++)
        carries[i] = (Carry){
            .risen = strip->risen[i], .bounced = strip->bounced[i], .key = strip->key, .y = rect.y};
}

void WIDE(fall_columns)(const SiltHost *host, const Motion *motion, const SiltSpan *span) {
    SiltRect rect = span->rect;
    const SiltState *world = host->world;
    double gain = SPEED_GAIN * motion->gravity->value, step = (double)world->step;
    Strip strip;
    memset(&strip, 0, offsetof(Strip, classes));
    strip.host = host;
    strip.motion = motion;
    strip.x = rect.x;
    strip.count = (rect.width + LANES - 1) / LANES;
    strip.cells = (size_t)strip.count * LANES;
    strip.height = world->height;
    strip.wraps = world->boundary == SILT_WRAP;
    strip.gain = (uint8_t)(floor((step + 1) * gain) - floor(step * gain));
    strip.key = host->random_key(host, "motion.fall");
    strip.origin = cells_at(host, 0, 0);
    strip.states = motion->state->data;
    strip.stride = motion->state->stride;
    Mask last = mask_first(rect.width - (strip.count - 1) * LANES);
    if (!strip.wraps) fall_band(&strip, rect, last);
    else if (rect.height > 1)
        fall_round(&strip, last, motion->waiting + (ptrdiff_t)span->worker * world->height);
    for (Mask columns = columns_with(&strip, strip.restless); columns;)
        host->stay_awake(host, motion->fall,
                         (SiltRect){rect.x + mask_take(&columns) * LANES, rect.y, 1, rect.height});
}

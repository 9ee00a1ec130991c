/* Vertical moves: falling through gas, sinking through liquid, and gases sorting by density.
 *
 * Rows go from the bottom up, so each cell finds the way cleared by the one below it. */
#include <math.h>

#include "motion/kernel.h"

enum { DRAW_SINK, DRAW_MIX, DRAW_VISCOUS, DRAW_COINS };
enum { ROWS_AHEAD = 4 /* the processor does not foresee a walk up a column */ };

enum { RING = 16 /* rows; more than a fall looks at */ };

/* Columns of tiles side by side, in one step. Each array has an entry for each column. */
typedef struct Strip {
    Mask moves[FASTEST_FALL + 1][SILT_MAX_STRIP]; /* of the row in hand, by distance */
    Mask landed[SILT_MAX_STRIP], bouncers[SILT_MAX_STRIP];
    Mask risen[SILT_MAX_STRIP]; /* cells of the row below that have already been displaced upward */
    Mask bounced[SILT_MAX_STRIP]; /* cells of this row that a bouncer has risen into */
    Mask restless[SILT_MAX_STRIP];
    Mask may_sink[SILT_MAX_STRIP], may_mix[SILT_MAX_STRIP],
        headings[SILT_MAX_STRIP]; /* by chance */
    /* What falling cells have seen of the rows below, by y % RING, so that each is read once. */
    Mask gas[RING][SILT_MAX_STRIP], aloft[RING][SILT_MAX_STRIP];
    unsigned seen[SILT_MAX_STRIP]; /* a bit for each */
    int marked_bands[SILT_MAX_STRIP];
    int count, farthest;
    Mask arrived[FASTEST_FALL]; /* where it wraps: cells that have come round into the top rows */
} Strip;

/* One of those columns. */
typedef struct Shaft {
    const SiltHost *host;
    const Motion *motion;
    Strip *strip;
    int index, x, height;
    bool wraps;
    uint8_t gain;
    uint64_t key;
    Cells origin;
    uint8_t *states;
    ptrdiff_t stride;
} Shaft;

/* 64 cells, with what has been looked up about them. */
typedef struct Layer {
    Cells cells;
    uint8_t *state;
    Bytes classes, ranks;
} Layer;

WIDE_INLINE ptrdiff_t offset_of(const Shaft *shaft, int y) {
    return (shaft->wraps ? (y + shaft->height) % shaft->height : y) * shaft->stride + shaft->x;
}

WIDE_INLINE Layer layer_at(const Shaft *shaft, int y) {
    const Motion *motion = shaft->motion;
    ptrdiff_t at = offset_of(shaft, y);
    Layer layer = {.cells = cells_plus(shaft->origin, at), .state = shaft->states + at};
    layer.classes = bytes_lookup(&motion->classes, layer.cells);
    layer.ranks = bytes_lookup(&motion->ranks, layer.cells);
    return layer;
}

WIDE_INLINE Mask outweighs(const Shaft *shaft, const Layer *upper, const Layer *lower) {
    return denser(shaft->motion, upper->ranks, upper->cells, lower->ranks, lower->cells);
}

static void move(const Shaft *shaft, int y, const Mask *masks, int count, int dy) {
    shaft->host->swap(shaft->host, shaft->x, y, masks, count, 0, dy);
    if (y + dy >= shaft->height) shaft->strip->arrived[y + dy - shaft->height] |= masks[0];
}

/* The core must hear of a field before cells move, or it will not carry it. */
WIDE_INLINE void write_state(const Shaft *shaft, uint8_t *to, int y, Bytes before, Bytes after) {
    int *marked = &shaft->strip->marked_bands[shaft->index];
    bytes_store(to, after);
    if (*marked == y / SILT_TILE_HEIGHT || bytes_equal(before, after) == MASK_ALL) return;
    *marked = y / SILT_TILE_HEIGHT;
    shaft->host->changed(shaft->host, shaft->motion->state, (SiltRect){shaft->x, y, 1, 1});
}

WIDE_INLINE void throw_dice(const Shaft *first, int y) {
    const Motion *motion = first->motion;
    Strip *strip = first->strip;
    for (int i = 0; i < strip->count; i += MASK_LANES) {
        int x = first->x + i * LANES;
        masks_store(strip->headings + i, masks_random(first->key, x, y, DRAW_COINS * ODDS_DIGITS));
        masks_store(strip->may_sink + i,
                    masks_chance(first->key, x, y, DRAW_SINK, motion->sink_odds));
        if (motion->present & CLASS(VAPOUR))
            masks_store(strip->may_mix + i,
                        masks_chance(first->key, x, y, DRAW_MIX, motion->mix_odds));
    }
}

/* ---- Falling through gas ---- */

WIDE_INLINE void look_at(const Shaft *shaft, int y) {
    Strip *strip = shaft->strip;
    unsigned row = (unsigned)y % RING;
    ptrdiff_t at = offset_of(shaft, y);
    strip->gas[row][shaft->index] =
        bytes_bit(bytes_lookup(&shaft->motion->classes, cells_plus(shaft->origin, at)), BIT_GAS);
    strip->aloft[row][shaft->index] = airborne(bytes_load(shaft->states + at));
    strip->seen[shaft->index] |= 1U << row;
}

/* Brings what has been seen up to date with the moves from row y. The row just below it, which any
 * kind of move may have changed, is simply forgotten. */
WIDE_INLINE void note_arrivals(Strip *strip, int y, bool wraps) {
    for (int distance = 2; distance <= strip->farthest; distance++) {
        unsigned row = (unsigned)(y + distance) % RING;
        for (int i = 0; i < SILT_MAX_STRIP; i += MASK_LANES) {
            Masks arrived = masks_load(strip->moves[distance] + i),
                  aloft = masks_load(strip->aloft[row] + i);
            masks_store(strip->gas[row] + i, masks_load(strip->gas[row] + i) & ~arrived);
            masks_store(strip->aloft[row] + i,
                        (aloft & ~arrived) | (arrived & ~masks_load(strip->landed + i)));
        }
    }
    for (int i = 0; i < SILT_MAX_STRIP; i++)
        strip->seen[i] &= wraps ? 0 : ~(1U << (unsigned)(y + 1) % RING);
}

/* Follows the cells that have a clear cell below them down to where each stops, and returns those
 * that land there. */
WIDE_INLINE Mask fly(const Shaft *shaft, const Layer *own, int y, Mask going, Bytes speed) {
    Strip *strip = shaft->strip;
    Mask landed = 0;
    int distance = 0;
    while (going) {
        distance++;
        unsigned row = (unsigned)(y + distance + 1) % RING;
        if (!(strip->seen[shaft->index] >> row & 1)) look_at(shaft, y + distance + 1);
        Mask clear = going & strip->gas[row][shaft->index];
        if (shaft->motion->any_floats_on_gas) {
            Layer next = layer_at(shaft, y + distance + 1);
            clear &= outweighs(shaft, own, &next);
        }
        landed |= going & ~clear & ~strip->aloft[row][shaft->index];
        /* Speeds round to the nearest whole cell. */
        Mask further =
            clear &
            bytes_greater(speed, bytes_splat((uint8_t)(distance * SPEED_UNITS + SPEED_UNITS / 2)));
        strip->moves[distance][shaft->index] = going & ~further;
        going = further;
    }
    strip->farthest = distance > strip->farthest ? distance : strip->farthest;
    return landed;
}

static void queue_blocked(const Shaft *shaft, int y) {
    const SiltHost *host = shaft->host;
    const Strip *strip = shaft->strip;
    for (Mask landed = strip->landed[shaft->index]; landed;) {
        int lane = mask_take(&landed), x = shaft->x + lane, stop = y;
        for (int distance = 1; distance <= strip->farthest; distance++)
            if (strip->moves[distance][shaft->index] >> lane & 1) stop += distance;
        SiltHookCall call = {.cell = {x, stop},
                             .other = {x, stop + 1},
                             .material = (SiltMaterial)host->get(host, host->material, x, stop),
                             .has_other = true};
        host->queue_hook(host, shaft->motion->blocked, &call);
    }
}

/* `falling` are the cells that gravity pulls on, and `clear` those of them with gas to fall into.
 */
WIDE_INLINE void fall(const Shaft *shaft, const Layer *own, const Layer *below, int y, Mask falling,
                      Mask clear) {
    Bytes state = bytes_load(own->state), state_below = bytes_load(below->state);
    Mask flying = falling & airborne(state), riding = falling & ~clear & airborne(state_below);
    if (!(clear | flying | riding)) return;
    Mask liquid = bytes_bit(own->classes, BIT_LIQUID);
    shaft->strip->restless[shaft->index] |= shaft->motion->sink_odds ? clear : 0;
    /* Were all of a pool to drop at once, a bubble would leap to the top of it. */
    Mask over_bubble =
        clear & liquid & ~flying & rare_class(shaft->motion, below->classes, BIT_VAPOUR);
    if (over_bubble)
        clear &=
            ~(over_bubble & silt_random(shaft->key, shaft->x, y, DRAW_COINS * ODDS_DIGITS + 1));

    Bytes amount = bytes_splat(AMOUNT), none = bytes_splat(0);
    Bytes speed = bytes_and(state, amount);
    speed = bytes_select(flying & ~bytes_equal(speed, bytes_splat(POISED)), speed, none);
    speed = bytes_add(speed, bytes_splat(shaft->gain));
    speed = bytes_min(speed, bytes_splat(FASTEST_FALL * SPEED_UNITS));
    speed = bytes_select(riding, bytes_min(speed, bytes_and(state_below, amount)), speed);

    Mask going = clear & bytes_greater(speed, bytes_splat(SPEED_GAIN - 1));
    Mask landed = (flying & ~clear & ~riding) | fly(shaft, own, y, going, speed);
    shaft->strip->landed[shaft->index] = landed;

    Mask active = clear | flying | riding, at_rest = active & bytes_equal(state, none);
    Bytes after = bytes_select(
        landed,
        bytes_select(liquid, bytes_splat(GROUNDED | GLIDE_STEPS), bytes_splat(GROUNDED | 1)),
        speed);
    Mask rightward =
        bytes_bit(state, BIT_RIGHTWARD) | (at_rest & shaft->strip->headings[shaft->index]);
    if (!shaft->gain) {
        Mask still = bytes_equal(after, none);
        if (shaft->motion->sink_odds) after = bytes_select(still, bytes_splat(POISED), after);
        else rightward &= ~still;
    }
    after = bytes_select(
        active, bytes_select(rightward, bytes_or(after, bytes_splat(RIGHTWARD)), after), state);
    write_state(shaft, own->state, y, state, after);
}

/* ---- Trading places with the cell below ---- */

WIDE_INLINE Mask sink(const Shaft *shaft, const Layer *own, const Layer *below, int y, Mask sinking,
                      Mask mixing) {
    const Motion *motion = shaft->motion;
    shaft->strip->restless[shaft->index] |=
        (motion->sink_odds ? sinking : 0) | (motion->mix_odds ? mixing : 0);
    Mask chosen = (sinking & shaft->strip->may_sink[shaft->index]) |
                  (mixing & shaft->strip->may_mix[shaft->index]);
    if (chosen & rare_class(motion, bytes_or(own->classes, below->classes), BIT_VISCOUS)) {
        Bytes odds = bytes_min(bytes_lookup(&motion->odds, own->cells),
                               bytes_lookup(&motion->odds, below->cells));
        chosen &= beats_odds(odds, shaft->key, shaft->x, y, DRAW_VISCOUS);
    }
    return chosen;
}

/* Gas in the top row meets the open air above it. */
static void vent(const Shaft *shaft, Mask active) {
    Layer outside = layer_at(shaft, -1), own = layer_at(shaft, 0);
    Mask vapour = active & bytes_bit(own.classes, BIT_VAPOUR) & bytes_bit(outside.classes, BIT_GAS);
    Mask lighter = vapour & outweighs(shaft, &outside, &own);
    Mask leaving = sink(shaft, &outside, &own, -1, lighter, vapour & ~lighter) &
                   ~shaft->strip->risen[shaft->index];
    move(shaft, 0, &leaving, 1, -1);
}

/* ---- Bouncing ---- */

/* Returns the cells of the row above that bouncers have risen into. */
static Mask bounce(const Shaft *shaft, int y, Mask bouncers) {
    Layer above = layer_at(shaft, y - 1), own = layer_at(shaft, y), below = layer_at(shaft, y + 1);
    Mask open_above = bytes_bit(above.classes, BIT_GAS),
         open_below = bytes_bit(below.classes, BIT_GAS);
    Bytes state = bytes_load(own.state);
    Mask was_rising =
        bytes_equal(bytes_and(state, bytes_splat(RIGHTWARD - 1)), bytes_splat(BOUNCING_UP));
    Mask rising = bouncers & open_above & (was_rising | ~open_below);
    Mask rightward = bytes_bit(state, BIT_RIGHTWARD) |
                     (bytes_equal(state, bytes_splat(0)) & shaft->strip->headings[shaft->index]);
    Bytes after = bytes_select(rising, bytes_splat(BOUNCING_UP), bytes_splat(BOUNCING_DOWN));
    after = bytes_select(
        bouncers, bytes_select(rightward, bytes_or(after, bytes_splat(RIGHTWARD)), after), state);
    write_state(shaft, own.state, y, state, after);
    Mask dropping = bouncers & ~rising & open_below;
    move(shaft, y, &dropping, 1, 1);
    move(shaft, y, &rising, 1, -1);
    return rising;
}

/* ---- Rows ---- */

WIDE_INLINE void decide(const Shaft *shaft, int y, Mask active) {
    const Motion *motion = shaft->motion;
    Strip *strip = shaft->strip;
    Layer own = layer_at(shaft, y), below = layer_at(shaft, y + 1);
    __builtin_prefetch(own.cells.kind - ROWS_AHEAD * shaft->stride, 1);
    __builtin_prefetch(own.state - ROWS_AHEAD * shaft->stride, 1);
    Mask falling = active & bytes_bit(own.classes, BIT_FALLS),
         gas = active & bytes_bit(own.classes, BIT_GAS);
    Mask supported = falling & rare_class(motion, own.classes, BIT_SUPPORTED);
    if (supported) falling &= ~(supported & bytes_equal(bytes_load(own.state), bytes_splat(HELD)));
    Mask heavier = outweighs(shaft, &own, &below), gas_below = bytes_bit(below.classes, BIT_GAS);

    /* Grains do not pass grains, but any fluid passes whatever is loose and lighter. */
    Mask fluid = gas | (falling & bytes_bit(own.classes, BIT_LIQUID));
    Mask loose_below =
        bytes_bit(below.classes, BIT_FALLS) & ~rare_class(motion, below.classes, BIT_SUPPORTED);
    Mask sinking = heavier & ((falling & bytes_bit(below.classes, BIT_LIQUID)) |
                              (fluid & loose_below) | (gas & gas_below));
    Mask mixing = gas & gas_below & ~heavier &
                  rare_class(motion, bytes_or(own.classes, below.classes), BIT_VAPOUR);
    if (motion->present & CLASS(VAPOUR))
        mixing &= ~cells_alike(&motion->classes, own.cells, below.cells);
    sinking &= ~(falling & airborne(bytes_load(below.state)));

    if (falling) fall(shaft, &own, &below, y, falling, falling & gas_below & heavier);
    Mask *risen = &strip->risen[shaft->index];
    *risen = sink(shaft, &own, &below, y, sinking, mixing) & ~*risen;
    strip->moves[1][shaft->index] |= *risen;
    strip->bouncers[shaft->index] = active & rare_class(motion, own.classes, BIT_BOUNCE);
}

WIDE_INLINE Shaft shaft_at(const Shaft *first, int index) {
    Shaft shaft = *first;
    shaft.index = index;
    shaft.x += index * LANES;
    return shaft;
}

static void after_moves(const Shaft *first, int y) {
    Strip *strip = first->strip;
    for (int i = 0; i < strip->count; i++) {
        Shaft shaft = shaft_at(first, i);
        Mask bouncers = strip->bouncers[i] & ~strip->bounced[i];
        if (first->motion->blocked->present) queue_blocked(&shaft, y);
        strip->bounced[i] = bouncers ? bounce(&shaft, y, bouncers) : 0;
        strip->landed[i] = 0;
    }
}

/* `last` are the cells that take part in the last column; in the others, all do. */
static void fall_row(const Shaft *given, int y, Mask last) {
    const Shaft first = *given;
    Strip *strip = first.strip;
    strip->farthest = 1;
    throw_dice(&first, y);
    for (int i = 0, count = strip->count; i < count; i++) {
        Shaft shaft = shaft_at(&first, i);
        decide(&shaft, y, i + 1 < count ? MASK_ALL : last);
    }
    for (int distance = 1; distance <= strip->farthest; distance++) {
        Mask any = 0;
        for (int i = 0; i < strip->count; i++) any |= strip->moves[distance][i];
        if (any) move(given, y, strip->moves[distance], strip->count, distance);
    }
    note_arrivals(strip, y, first.wraps);
    if (first.motion->present & CLASS(BOUNCE) || first.motion->blocked->present)
        after_moves(given, y);
    for (int distance = 1; distance <= strip->farthest; distance++)
        memset(strip->moves[distance], 0, sizeof strip->moves[distance]);
}

/* Matter that straddles the bottom edge of a wrapping world must wait for its leading part, in the
 * top rows, to move. So the stack that stands on that edge in each column goes last. */
static void fall_round(const Shaft *shaft, Mask lanes, Mask *waiting) {
    int height = shaft->height;
    Mask stack = lanes;
    for (int y = height - 1; y >= 0; y--) {
        stack &= bytes_bit(layer_at(shaft, y).classes, BIT_FALLS);
        waiting[y] = stack;
    }
    for (int y = height - 1; y >= 0; y--)
        fall_row(shaft, y,
                 lanes & ~waiting[y] & ~(y < FASTEST_FALL ? shaft->strip->arrived[y] : 0));
    for (int y = height - 1; y >= 0 && waiting[y]; y--) fall_row(shaft, y, waiting[y]);
}

static void fall_band(const Shaft *first, SiltRect rect, Mask last) {
    const Motion *motion = first->motion;
    Strip *strip = first->strip;
    Carry *carries = &motion->carries[rect.x / LANES];
    for (int i = 0; i < strip->count; i++) {
        if (carries[i].key != first->key || carries[i].y != rect.y + rect.height) continue;
        strip->risen[i] = carries[i].risen;
        strip->bounced[i] = carries[i].bounced;
    }
    for (int y = rect.y + rect.height - 1; y >= rect.y; y--) fall_row(first, y, last);
    if (rect.y == 0) throw_dice(first, -1);
    for (int i = 0; i < strip->count; i++) {
        Shaft shaft = shaft_at(first, i);
        if (rect.y == 0 && motion->present & CLASS(VAPOUR))
            vent(&shaft, i + 1 < strip->count ? MASK_ALL : last);
        carries[i] = (Carry){
            .risen = strip->risen[i], .bounced = strip->bounced[i], .key = first->key, .y = rect.y};
    }
}

void WIDE(fall_columns)(const SiltHost *host, const Motion *motion, const SiltSpan *span) {
    SiltRect rect = span->rect;
    const SiltState *world = host->world;
    double gain = SPEED_GAIN * motion->gravity->value, step = (double)world->step;
    Strip strip = {.count = (rect.width + LANES - 1) / LANES};
    memset(strip.marked_bands, -1, sizeof strip.marked_bands);
    Shaft first = {.host = host,
                   .motion = motion,
                   .strip = &strip,
                   .x = rect.x,
                   .height = world->height,
                   .wraps = world->boundary == SILT_WRAP,
                   .gain = (uint8_t)(floor((step + 1) * gain) - floor(step * gain)),
                   .key = host->random_key(host, "motion.fall"),
                   .origin = cells_at(host, 0, 0),
                   .states = motion->state->data,
                   .stride = motion->state->stride};
    Mask last = mask_first(rect.width - (strip.count - 1) * LANES);
    if (!first.wraps) fall_band(&first, rect, last);
    else if (rect.height > 1)
        fall_round(&first, last, motion->waiting + (ptrdiff_t)span->worker * world->height);
    for (int i = 0; i < strip.count; i++)
        if (strip.restless[i])
            host->stay_awake(host, motion->fall,
                             (SiltRect){rect.x + i * LANES, rect.y, 1, rect.height});
}

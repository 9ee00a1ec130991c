/* Vertical moves: falling through gas, sinking through liquid, and gases sorting by density.
 *
 * Rows go from the bottom up, so each cell finds the way cleared by the one below it. */
#include <math.h>

#include "motion/kernel.h"

enum { DRAW_SINK, DRAW_MIX, DRAW_VISCOUS, DRAW_COINS };
enum { ROWS_AHEAD = 8 /* the processor does not foresee a walk up a column */ };

/* One column of tiles in one step. */
typedef struct Shaft {
    const SiltHost *host;
    const Motion *motion;
    int x;
    bool wraps;
    uint64_t key;
    uint8_t gain;
    Mask risen;                 /* cells of the row below that have already been displaced upward */
    Mask arrived[FASTEST_FALL]; /* cells that have come round into the top rows */
    Mask bounced;               /* cells of this row that a bouncer has risen into */
    Mask *scratch;
    int marked_band;
    bool restless;
} Shaft;

/* 64 cells, with what has been looked up about them. */
typedef struct Layer {
    Cells cells;
    uint8_t *state;
    Bytes classes, ranks;
} Layer;

WIDE_INLINE Layer layer_at(const Shaft *shaft, int y) {
    const Motion *motion = shaft->motion;
    int height = shaft->host->world->height;
    if (shaft->wraps) y = (y + height) % height;
    Layer layer = {.cells = cells_at(shaft->host, shaft->x, y)};
    layer.state = (uint8_t *)motion->state->data + y * motion->state->stride + shaft->x;
    layer.classes = bytes_lookup(&motion->classes, layer.cells);
    layer.ranks = bytes_lookup(&motion->ranks, layer.cells);
    return layer;
}

WIDE_INLINE Mask outweighs(const Shaft *shaft, const Layer *upper, const Layer *lower) {
    return denser(shaft->motion, upper->ranks, upper->cells, lower->ranks, lower->cells);
}

WIDE_INLINE void move(Shaft *shaft, int y, Mask mask, int dy) {
    if (!mask) return;
    shaft->host->swap(shaft->host, shaft->x, y, mask, 0, dy);
    int past_the_end = y + dy - shaft->host->world->height;
    if (past_the_end >= 0) shaft->arrived[past_the_end] |= mask;
}

/* The core must hear of a field before cells move, or it will not carry it. */
WIDE_INLINE void write_state(Shaft *shaft, uint8_t *to, int y, Bytes before, Bytes after) {
    if (bytes_equal(before, after) == MASK_ALL) return;
    bytes_store(to, after);
    if (shaft->marked_band == y / SILT_TILE_HEIGHT) return;
    shaft->marked_band = y / SILT_TILE_HEIGHT;
    shaft->host->changed(shaft->host, shaft->motion->state, (SiltRect){shaft->x, y, 1, 1});
}

WIDE_INLINE Mask coins(const Shaft *shaft, int y, unsigned which) {
    return silt_random(shaft->key, shaft->x, y, DRAW_COINS * ODDS_DIGITS + which);
}

/* ---- Falling through gas ---- */

typedef struct Flight {
    Mask by_distance[FASTEST_FALL + 1];
    int farthest;
    Mask landed;
} Flight;

/* Follows the cells that have a clear cell below them down to where each stops. */
WIDE_INLINE void fly(const Shaft *shaft, const Layer *own, int y, Mask going, Bytes speed,
                     Flight *flight) {
    for (int distance = 1; going; distance++) {
        Layer next = layer_at(shaft, y + distance + 1);
        Mask clear = going & bytes_bit(next.classes, BIT_GAS) & outweighs(shaft, own, &next);
        if (going & ~clear) flight->landed |= going & ~clear & ~airborne(bytes_load(next.state));
        /* Speeds round to the nearest whole cell. */
        Mask further =
            clear &
            bytes_greater(speed, bytes_splat((uint8_t)(distance * SPEED_UNITS + SPEED_UNITS / 2)));
        flight->by_distance[distance] = going & ~further;
        flight->farthest = distance;
        going = further;
    }
}

static void queue_blocked(const Shaft *shaft, int y, const Flight *flight) {
    const SiltHost *host = shaft->host;
    for (Mask landed = flight->landed; landed;) {
        int lane = mask_take(&landed), x = shaft->x + lane, stop = y;
        for (int distance = 1; distance <= flight->farthest; distance++)
            if (flight->by_distance[distance] >> lane & 1) stop += distance;
        SiltHookCall call = {.cell = {x, stop},
                             .other = {x, stop + 1},
                             .material = (SiltMaterial)host->get(host, host->material, x, stop),
                             .has_other = true};
        host->queue_hook(host, shaft->motion->blocked, &call);
    }
}

/* `falling` are the cells that gravity pulls on, and `clear` those of them with gas to fall into.
 */
WIDE_INLINE void fall(Shaft *shaft, const Layer *own, const Layer *below, int y, Mask falling,
                      Mask clear) {
    Bytes state = bytes_load(own->state), state_below = bytes_load(below->state);
    Mask flying = falling & airborne(state), riding = falling & ~clear & airborne(state_below);
    if (!(clear | flying | riding)) return;
    Mask liquid = bytes_bit(own->classes, BIT_LIQUID);
    if (clear) shaft->restless |= shaft->motion->gravity->value > 0;
    /* Were all of a pool to drop at once, a bubble would leap to the top of it. */
    Mask over_bubble =
        clear & liquid & ~flying & rare_class(shaft->motion, below->classes, BIT_VAPOUR);
    if (over_bubble) clear &= ~(over_bubble & coins(shaft, y, 1));

    Bytes amount = bytes_splat(AMOUNT), none = bytes_splat(0);
    Bytes speed =
        bytes_add(bytes_select(flying, bytes_and(state, amount), none), bytes_splat(shaft->gain));
    speed = bytes_min(speed, bytes_splat(FASTEST_FALL * SPEED_UNITS));
    if (riding)
        speed = bytes_select(riding, bytes_min(speed, bytes_and(state_below, amount)), speed);

    Flight flight;
    flight.farthest = 0;
    flight.landed = flying & ~clear & ~riding;
    fly(shaft, own, y, clear & bytes_greater(speed, bytes_splat(SPEED_GAIN - 1)), speed, &flight);

    Mask active = clear | flying | riding, at_rest = active & bytes_equal(state, none);
    Bytes after = speed;
    if (flight.landed)
        after = bytes_select(
            flight.landed,
            bytes_select(liquid, bytes_splat(GROUNDED | GLIDE_STEPS), bytes_splat(GROUNDED | 1)),
            speed);
    Mask rightward = bytes_bit(state, BIT_RIGHTWARD) | (at_rest ? at_rest & coins(shaft, y, 0) : 0);
    if (!shaft->gain) rightward &= ~bytes_equal(after, none);
    after = bytes_select(
        active, bytes_select(rightward, bytes_or(after, bytes_splat(RIGHTWARD)), after), state);
    write_state(shaft, own->state, y, state, after);
    for (int distance = 1; distance <= flight.farthest; distance++)
        move(shaft, y, flight.by_distance[distance], distance);
    if (shaft->motion->blocked->present) queue_blocked(shaft, y, &flight);
}

/* ---- Trading places with the cell below ---- */

WIDE_INLINE Mask sink(Shaft *shaft, const Layer *own, const Layer *below, int y, Mask sinking,
                      Mask mixing) {
    const Motion *motion = shaft->motion;
    shaft->restless |= (sinking && motion->sink_odds) || (mixing && motion->mix_odds);
    Mask chosen =
        sinking ? sinking & mask_chance(shaft->key, shaft->x, y, DRAW_SINK, motion->sink_odds) : 0;
    if (mixing) chosen |= mixing & mask_chance(shaft->key, shaft->x, y, DRAW_MIX, motion->mix_odds);
    if (chosen & rare_class(motion, bytes_or(own->classes, below->classes), BIT_VISCOUS)) {
        Bytes odds = bytes_min(bytes_lookup(&motion->odds, own->cells),
                               bytes_lookup(&motion->odds, below->cells));
        chosen &= beats_odds(odds, shaft->key, shaft->x, y, DRAW_VISCOUS);
    }
    return chosen;
}

/* Gas in the top row meets the open air above it. */
static void vent(Shaft *shaft, Mask active) {
    Layer outside = layer_at(shaft, -1), own = layer_at(shaft, 0);
    Mask vapour = active & bytes_bit(own.classes, BIT_VAPOUR) & bytes_bit(outside.classes, BIT_GAS);
    Mask lighter = vapour & outweighs(shaft, &outside, &own);
    move(shaft, 0, sink(shaft, &outside, &own, -1, lighter, vapour & ~lighter) & ~shaft->risen, -1);
}

/* ---- Bouncing ---- */

/* Returns the cells of the row above that bouncers have risen into. */
static Mask bounce(Shaft *shaft, int y, Mask bouncers) {
    Layer above = layer_at(shaft, y - 1), own = layer_at(shaft, y), below = layer_at(shaft, y + 1);
    Mask open_above = bytes_bit(above.classes, BIT_GAS),
         open_below = bytes_bit(below.classes, BIT_GAS);
    Bytes state = bytes_load(own.state);
    Mask was_rising =
        bytes_equal(bytes_and(state, bytes_splat(RIGHTWARD - 1)), bytes_splat(BOUNCING_UP));
    Mask rising = bouncers & open_above & (was_rising | ~open_below);
    Mask rightward =
        bytes_bit(state, BIT_RIGHTWARD) | (bytes_equal(state, bytes_splat(0)) & coins(shaft, y, 0));
    Bytes after = bytes_select(rising, bytes_splat(BOUNCING_UP), bytes_splat(BOUNCING_DOWN));
    after = bytes_select(
        bouncers, bytes_select(rightward, bytes_or(after, bytes_splat(RIGHTWARD)), after), state);
    write_state(shaft, own.state, y, state, after);
    move(shaft, y, bouncers & ~rising & open_below, 1);
    move(shaft, y, rising, -1);
    return rising;
}

/* ---- Rows ---- */

WIDE_INLINE void fall_row(Shaft *shaft, int y, Mask active) {
    const Motion *motion = shaft->motion;
    Mask risen = shaft->risen, bounced = shaft->bounced;
    shaft->risen = shaft->bounced = 0;
    Layer own = layer_at(shaft, y), below = layer_at(shaft, y + 1);
    __builtin_prefetch(own.cells.kind - ROWS_AHEAD * motion->state->stride);
    __builtin_prefetch(own.state - ROWS_AHEAD * motion->state->stride);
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
    if (mixing) mixing &= ~words_equal(own.cells.material, below.cells.material);
    if (sinking & falling) sinking &= ~(falling & airborne(bytes_load(below.state)));

    if (falling) fall(shaft, &own, &below, y, falling, falling & gas_below & heavier);
    if (sinking | mixing) {
        shaft->risen = sink(shaft, &own, &below, y, sinking, mixing) & ~risen;
        move(shaft, y, shaft->risen, 1);
    }
    Mask bouncers = active & ~bounced & rare_class(motion, own.classes, BIT_BOUNCE);
    if (bouncers) shaft->bounced = bounce(shaft, y, bouncers);
}

/* Matter that straddles the bottom edge of a wrapping world must wait for its leading part, in the
 * top rows, to move. So the stack that stands on that edge in each column goes last. */
static void fall_round(Shaft *shaft, Mask lanes) {
    int height = shaft->host->world->height;
    Mask *waiting = shaft->scratch, stack = lanes;
    for (int y = height - 1; y >= 0; y--) {
        stack &= bytes_bit(layer_at(shaft, y).classes, BIT_FALLS);
        waiting[y] = stack;
    }
    for (int y = height - 1; y >= 0; y--)
        fall_row(shaft, y, lanes & ~waiting[y] & ~(y < FASTEST_FALL ? shaft->arrived[y] : 0));
    for (int y = height - 1; y >= 0 && waiting[y]; y--) fall_row(shaft, y, waiting[y]);
}

void WIDE(fall_columns)(const SiltHost *host, const Motion *motion, const SiltSpan *span) {
    SiltRect rect = span->rect;
    double gain = SPEED_GAIN * motion->gravity->value, step = (double)host->world->step;
    Shaft shaft = {.host = host,
                   .motion = motion,
                   .x = rect.x,
                   .wraps = host->world->boundary == SILT_WRAP,
                   .key = host->random_key(host, "motion.fall")};
    shaft.gain = (uint8_t)(floor((step + 1) * gain) - floor(step * gain));
    shaft.marked_band = -1;
    Mask lanes = mask_first(rect.width);
    if (shaft.wraps) {
        shaft.scratch = motion->waiting + (ptrdiff_t)span->worker * host->world->height;
        if (rect.height > 1) fall_round(&shaft, lanes);
    } else {
        Carry *carry = &motion->carries[rect.x / LANES];
        if (carry->key == shaft.key && carry->y == rect.y + rect.height) {
            shaft.risen = carry->risen;
            shaft.bounced = carry->bounced;
        }
        for (int y = rect.y + rect.height - 1; y >= rect.y; y--) fall_row(&shaft, y, lanes);
        if (rect.y == 0 && motion->present & CLASS(VAPOUR)) vent(&shaft, lanes);
        *carry =
            (Carry){.risen = shaft.risen, .bounced = shaft.bounced, .key = shaft.key, .y = rect.y};
    }
    if (shaft.restless) host->stay_awake(host, motion->fall, rect);
}

/* Chooses the movers, takes them over from the cellular rules, and hands back what has come to
 * rest. Then finds which movers press on each other, and which lie at a surface. */
#include "kernel.h"

static const float resting_speed = 0.3F; /* cells a tick, under which a supported grain stops */

/* ---- What each cell is ---- */

static void sort_cells(Momentum *momentum, Run *run) {
    EACH_CHUNK (chunk, momentum, run->rect) {
        Bytes sorts = classes_at(momentum, chunk.at);
        Mask loose = loose_cells(momentum, sorts, chunk.at), fast = 0, rising = 0;
        const unsigned flags = tile_of(momentum, chunk.x, chunk.y)->flags;
        Mask timed = loose;
        if (loose && !(flags & TILE_PUSHED)) {
            timed &= bytes_equal(motion_at(momentum, chunk.at), bytes_splat(DRIVEN));
            /* Roused liquid moves at any speed. */
            if (flags & TILE_ROUSED) timed &= ~bytes_bit(sorts, SORT_LIQUID);
        }
        FETCH_BELOW(momentum, cells_at(momentum->host, 0, 0).kind, chunk);
        EACH_VECTOR_IN (lane, timed) {
            Floats x = field_load(momentum->velocity_x, chunk.at + lane),
                   y = field_load(momentum->velocity_y, chunk.at + lane);
            fast |= mask_of(x * x + y * y > resting_speed * resting_speed, lane);
            rising |= mask_of(y < -resting_speed, lane);
        }
        sorts = bytes_select(loose | bytes_bit(sorts, SORT_GAS), sorts, bytes_splat(0));
        sorts = with_bit(with_bit(sorts, timed & fast, SORT_FAST), timed & rising, SORT_RISING);
        store_lanes(momentum->planes.sorts + chunk.at, chunk.lanes, sorts);
    }
}

/* Marks vapour that lies under liquid with no `empty` between, or under a roof that way. */
static void find_capped(Momentum *momentum, SiltRect rect) {
    if (!momentum->has_vapour) return;
    EACH_CHUNK (chunk, momentum, rect) {
        uint8_t *sorts = momentum->planes.sorts + chunk.at;
        Mask vapour = chunk.lanes & having(sorts, SORT_VAPOUR);
        if (!vapour || !(tile_of(momentum, chunk.x, chunk.y)->flags & TILE_ROUSED)) continue;
        const uint8_t *above = sorts - momentum->stride;
        vapour &= having(above, SORT_LIQUID) | having(above, SORT_BUBBLE);
        /* A whole pocket of it has its own pressure instead. */
        if (vapour && momentum->presses) vapour &= ~nonzero(momentum->trapped_air, chunk.at);
        if (vapour) bytes_store(sorts, with_bit(bytes_load(sorts), vapour, SORT_BUBBLE));
    }
}

/* ---- Which move ---- */

/* Grains that stand on a slope no steeper than the cellular rules leave. */
WIDE_INLINE Mask stand_firm(const Momentum *momentum, Chunk chunk) {
    const uint8_t *sorts = momentum->planes.sorts + chunk.at,
                  *below = momentum->planes.states + chunk.at + momentum->stride;
    const Bytes yielding = bytes_splat(BIT(SORT_GAS) | BIT(SORT_LIQUID) | BIT(SORT_POWDER));
    Mask unsteady = 0;
    for (int side = -1; side <= 1; side += 2) {
        Mask way = MASK_ALL;
        for (int by = 1; by <= widest_step(momentum->gravity->value, chunk.y); by++) {
            way &= bytes_overlap(bytes_load(sorts + side * by), yielding);
            unsteady |= way & having(below + side * by, CELL_OPEN);
        }
    }
    return ~unsteady;
}

/* In a cloud or a thicket, what falls by itself is left to the cellular rules, which drop it just
 * as fast at a fraction of the cost. Movers take it for gas, and so pass through it. */
WIDE_INLINE void leave_drizzle(const Momentum *momentum, Chunk chunk) {
    uint8_t *own = momentum->planes.sorts + chunk.at;
    Bytes sorts = bytes_load(own), motion = motion_at(momentum, chunk.at);
    Mask drizzle = chunk.lanes &
                   ~bytes_overlap(sorts, bytes_splat(BIT(SORT_GAS) | BIT(SORT_FAST))) &
                   bytes_overlap(sorts, sorts) & ~bytes_equal(motion, bytes_splat(DRIVEN)) &
                   (falling_cellularly(motion) | having(own + momentum->stride, SORT_GAS)) &
                   ~having(momentum->planes.states + chunk.at + momentum->stride, CELL_MOVER);
    if (drizzle) bytes_store(own, bytes_select(drizzle, bytes_splat(BIT(SORT_GAS)), sorts));
}

WIDE_INLINE void choose_in_chunk(Momentum *momentum, Chunk chunk) {
    const ptrdiff_t down = momentum->stride;
    const uint8_t *own = momentum->planes.sorts + chunk.at;
    uint8_t *states = momentum->planes.states + chunk.at;
    const unsigned flags = tile_of(momentum, chunk.x, chunk.y)->flags;
    if (flags & TILE_SCATTERED) leave_drizzle(momentum, chunk);
    Bytes sorts = bytes_load(own), below = bytes_load(states + down);
    Mask gas = bytes_bit(sorts, SORT_GAS), liquid = bytes_bit(sorts, SORT_LIQUID),
         powder = bytes_bit(sorts, SORT_POWDER), sturdy = bytes_bit(sorts, SORT_STURDY);
    Mask bubbles = bytes_bit(sorts, SORT_BUBBLE) &
                   (~bytes_bit(below, CELL_OPEN) | bytes_bit(below, CELL_MOVER));
    Mask loose = liquid | powder | sturdy, hangs = 0, movers = bubbles;
    if (loose) {
        Mask deep_gas = having(own + 2 * down, SORT_GAS) & having(own + 3 * down, SORT_GAS);
        Mask fast = bytes_bit(sorts, SORT_FAST), over_open = bytes_bit(below, CELL_OPEN);
        hangs = loose & (bytes_bit(below, CELL_HANGS) |
                         (falls_into(bytes_load(own + down), liquid, deep_gas) &
                          ~bytes_bit(below, CELL_MOVER)));
        /* Where nothing is roused, a grain that is buried has nowhere to go. */
        bool roused = flags & TILE_ROUSED;
        Mask rolling = fast & ~liquid;
        if (rolling && !roused)
            rolling &= having(own - 1, SORT_GAS) | having(own + 1, SORT_GAS) |
                       having(own - down, SORT_GAS);
        movers |= bytes_bit(sorts, SORT_RISING) | rolling;
        if (momentum->fall > 0) movers |= hangs | (~liquid & loose & over_open);
        else movers |= fast;
        if (roused) {
            movers |= liquid | (loose & over_open);
            if (powder & ~movers && momentum->fall > 0)
                movers |= powder & ~stand_firm(momentum, chunk);
        }
    }
    Bytes state = with_bit(with_bit(bytes_splat(0), gas | movers, CELL_OPEN), movers, CELL_MOVER);
    state = with_bit(with_bit(state, movers & liquid, CELL_LIQUID), movers & powder, CELL_POWDER);
    store_lanes(states, chunk.lanes, with_bit(state, movers & hangs, CELL_HANGS));
}

/* From the bottom up, since what a cell stands on decides. */
static void choose_movers(Momentum *momentum) {
    const Run *runs = momentum->runs.items;
    for (size_t end = momentum->runs.count, first; end; end = first) {
        SiltRect band = runs[end - 1].rect;
        for (first = end - 1; first && runs[first - 1].rect.y == band.y;) first--;
        for (int y = band.y + band.height - 1; y >= band.y; y--) {
            for (size_t i = first; i < end; i++)
                for (int x = runs[i].rect.x; x < runs[i].rect.x + runs[i].rect.width; x += LANES)
                    choose_in_chunk(momentum, chunk_at(momentum, x, y));
            if (momentum->wraps)
                row_repeat(momentum->planes.states + y * momentum->stride, 1,
                           momentum->host->world->width, HALO);
        }
    }
}

/* ---- Passing cells to and from the cellular rules ---- */

static void take_over(const Momentum *momentum, ptrdiff_t at) {
    uint8_t *state = (uint8_t *)momentum->motion->data + at;
    float *speed = (float *)momentum->velocity_y->data + at;
    /* It leaves its cell at once, or a brush that is held would never pour. */
    if (*speed == 0 && momentum->fall > 0 && momentum->planes.states[at] & BIT(CELL_HANGS))
        offset_at(momentum, at)[1] = (int8_t)(OFFSET_UNITS / 2 - 1);
    if (is_airborne(*state) && (*state & AMOUNT) != POISED)
        *speed = fminf(TOP_SPEED, *speed + (float)(*state & AMOUNT) / SPEED_UNITS);
}

static void hand_back(const Momentum *momentum, Chunk chunk, int lane) {
    ptrdiff_t at = chunk.at + lane;
    float *x = (float *)momentum->velocity_x->data + at,
          *y = (float *)momentum->velocity_y->data + at,
          *pressure = (float *)momentum->pressure->data + at;
    uint8_t *state = (uint8_t *)momentum->motion->data + at, sort = momentum->planes.sorts[at];
    bool liquid = sort & BIT(SORT_LIQUID);
    if (*state == DRIVEN) {
        /* A pressure of exactly 0 would say that the cell has yet to be in a solve. */
        *pressure = !liquid ? 0 : *pressure == 0 ? 1e-12F : *pressure;
        *state = 0;
    }
    if (liquid && sort & BIT(SORT_FAST)) {
        if (*y > resting_speed) contact_report(momentum, chunk.x + lane, chunk.y);
        bool rightward =
            *x != 0 ? *x > 0 : silt_random(momentum->key, chunk.x + lane, chunk.y, 0) & 1;
        *state = (uint8_t)(GROUNDED | GLIDE_STEPS | (rightward ? RIGHTWARD : 0));
    }
    *x = *y = 0;
    memset(offset_at(momentum, at), 0, 2);
}

/* Returns whether it wrote to any field. */
WIDE_INLINE bool exchange(const Momentum *momentum, Chunk chunk, Mask movers) {
    Bytes motion = motion_at(momentum, chunk.at);
    Mask driven = chunk.lanes & bytes_equal(motion, bytes_splat(DRIVEN));
    Mask stopped = driven & ~movers;
    /* A bubble is a mover without being driven. */
    Mask doubtful = tile_of(momentum, chunk.x, chunk.y)->flags & TILE_PUSHED
                        ? MASK_ALL
                        : having(momentum->planes.sorts + chunk.at, SORT_VAPOUR);
    if ((doubtful &= chunk.lanes & ~movers))
        stopped |= doubtful & (nonzero(momentum->velocity_x, chunk.at) |
                               nonzero(momentum->velocity_y, chunk.at));
    Mask started = movers & ~driven & ~having(momentum->planes.sorts + chunk.at, SORT_GAS);
    if (started) {
        Mask hanging = having(momentum->planes.states + chunk.at, CELL_HANGS);
        for (Mask rest = started & (hanging | bytes_overlap(motion, motion)); rest;)
            take_over(momentum, chunk.at + mask_take(&rest));
        bytes_store((uint8_t *)momentum->motion->data + chunk.at,
                    bytes_select(started, bytes_splat(DRIVEN), motion));
    }
    for (Mask rest = stopped; rest;) hand_back(momentum, chunk, mask_take(&rest));
    return movers | stopped;
}

/* The solve starts from the weight above each new cell, so that a lake that is level stays so. */
static void guess_pressures(const Momentum *momentum, SiltRect rect) {
    const float weight = momentum->weight * (float)momentum->gravity->value;
    const SiltMaterial *materials = momentum->host->material->data;
    const uint8_t *states = momentum->planes.states;
    float *pressures = momentum->pressure->data;
    EACH_CHUNK (chunk, momentum, rect) {
        if (!(tile_of(momentum, chunk.x, chunk.y)->flags & TILE_UNSOLVED)) continue;
        Mask fresh = chunk.lanes & having(states + chunk.at, CELL_LIQUID) &
                     ~having(states + chunk.at, CELL_HANGS) &
                     ~bytes_equal(motion_at(momentum, chunk.at), bytes_splat(DRIVEN)) &
                     ~nonzero(momentum->pressure, chunk.at);
        while (fresh) {
            ptrdiff_t at = chunk.at + mask_take(&fresh), above = at - momentum->stride;
            pressures[at] = weight * momentum->densities.by_material[materials[at]] / 2;
            if (chunk.y && states[above] & BIT(CELL_LIQUID))
                pressures[at] += pressures[above] +
                                 weight * momentum->densities.by_material[materials[above]] / 2;
        }
    }
}

/* ---- Roles ---- */

WIDE_INLINE Mask air_at(const uint8_t *states) {
    return bytes_equal(bytes_load(states), bytes_splat(BIT(CELL_OPEN)));
}

WIDE_INLINE Mask short_run(const uint8_t *states, ptrdiff_t step) {
    Mask before = air_at(states - step), after = air_at(states + step);
    return (~before & ~(after & air_at(states + 2 * step))) | (~after & ~air_at(states - 2 * step));
}

/* Air that is at most two cells across either way. */
WIDE_INLINE Mask gaps_at(const uint8_t *states, ptrdiff_t down, Mask wanted) {
    Mask gaps = wanted & air_at(states);
    if (gaps) gaps &= short_run(states, 1);
    if (gaps) gaps &= short_run(states, down);
    return gaps;
}

/* Drops that fall straight down. They keep apart, as they do in a cloud beside them. */
WIDE_INLINE Mask mist_among(const Momentum *momentum, Chunk chunk, Mask hanging) {
    Mask mist = 0;
    if (!(tile_of(momentum, chunk.x, chunk.y)->flags & TILE_MISTY)) return 0;
    EACH_VECTOR_IN (lane, hanging)
        mist |= mask_of(
            floats_abs(field_load(momentum->velocity_x, chunk.at + lane)) < resting_speed, lane);
    return hanging & mist;
}

WIDE_INLINE Bytes cast_roles(const Momentum *momentum, Chunk chunk, Mask movers) {
    const ptrdiff_t down = momentum->stride, sides[] = {-1, 1, -down, down};
    const uint8_t *states = momentum->planes.states + chunk.at;
    Bytes roles = bytes_load(states);
    Mask one = 0, two = 0, wetted = 0, exposed = 0, aired = 0;
    for (int i = 0; i < 4; i++) {
        Mask beside = having(states + sides[i], CELL_MOVER);
        two |= one & beside;
        one |= beside;
        wetted |= having(states + sides[i], CELL_LIQUID);
        aired |= air_at(states + sides[i]);
    }
    if (!movers && !wetted) return roles;
    Mask liquid = bytes_bit(roles, CELL_LIQUID), soaked = movers & (liquid | wetted), pressed = 0;
    EACH_VECTOR_IN (lane, movers & ~soaked)
        pressed |= mask_of(field_load(momentum->pressure, chunk.at + lane) > 0, lane);
    soaked |= movers & (pressed | ~bytes_bit(roles, CELL_HANGS));
    for (int i = 0; i < 4; i++) {
        Mask air = soaked & air_at(states + sides[i]);
        if (air) exposed |= air & ~gaps_at(states + sides[i], down, air);
    }
    Mask dense = movers & (wetted | (liquid & one) | (bytes_bit(roles, CELL_POWDER) & two));
    /* To the solve any other mover is open air, which must not be buried in a bed of grains. */
    dense |= movers & one & (~aired | having(momentum->planes.sorts + chunk.at, SORT_GAS));
    dense &= ~mist_among(momentum, chunk, dense & liquid & bytes_bit(roles, CELL_HANGS));
    return with_bit(with_bit(roles, dense, CELL_DENSE),
                    (soaked & dense & ~exposed) | gaps_at(states, down, wetted), CELL_ENCLOSED);
}

static void assign_roles(Momentum *momentum, Run *run) {
    const SiltHost *host = momentum->host;
    for (int x = run->rect.x; x < run->rect.x + run->rect.width; x += LANES) {
        SiltRect tile =
            rect_overlap(run->rect, (SiltRect){x, run->rect.y, LANES, run->rect.height});
        bool written = false;
        uint16_t rows = 0;
        EACH_CHUNK (chunk, momentum, tile) {
            Mask movers = chunk.lanes & having(momentum->planes.states + chunk.at, CELL_MOVER);
            FETCH_BELOW(momentum, momentum->planes.roles, chunk);
            FETCH_BELOW(momentum, (const uint8_t *)momentum->motion->data, chunk);
            if (movers) rows |= row_bit(chunk);
            written |= exchange(momentum, chunk, movers);
            store_lanes(momentum->planes.roles + chunk.at, chunk.lanes,
                        cast_roles(momentum, chunk, movers));
        }
        tile_of(momentum, tile.x, tile.y)->moving_rows = rows;
        tile_of(momentum, tile.x, tile.y)->taken_rows = 0;
        const SiltField *fields[] = {momentum->motion, momentum->velocity_x, momentum->velocity_y,
                                     momentum->offset, momentum->pressure};
        for (size_t i = 0; i < sizeof fields / sizeof *fields && written; i++)
            host->changed(host, fields[i], tile);
    }
}

void WIDE(classify_movers)(Momentum *momentum) {
    Planes *planes = &momentum->planes;
    region_each_run(momentum, sort_cells);
    region_wrap(momentum, planes->sorts, 1, HALO);
    for (size_t i = 0; i < momentum->runs.count; i++)
        find_capped(momentum, momentum->runs.items[i].rect);
    /* Where the world wraps, the bottom row stands on the top one, which a first pass settles. */
    for (int pass = 0; pass <= momentum->wraps; pass++) {
        choose_movers(momentum);
        region_wrap(momentum, planes->states, 1, HALO);
    }
    for (size_t i = 0; i < momentum->runs.count; i++)
        guess_pressures(momentum, momentum->runs.items[i].rect);
    region_each_run(momentum, assign_roles);
    region_wrap(momentum, planes->roles, 1, HALO);
}

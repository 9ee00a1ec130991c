/* Finds the tiles in which something moves or is about to, and those lively enough to rouse the
 * calm matter round them. The flags depend on the cells alone, so sleep changes no result. */
#include "outline.h"

enum {
    BLOCK_COLUMNS = 16, /* over which velocities are averaged */
    FEWEST_QUICK = 6,   /* cells in a tile: fewer are a drip, which calm liquid just takes in */
    FEWEST_QUICK_IN_SLURRY = 128,
    FEWEST_OVERSTRAINED = 4,
    FEWEST_FLOWING = 64,
    FEWEST_UNSOLVED = 12,
    FEWEST_INVERTED = 8,
    FEWEST_SINKING = 8,
    FEWEST_IN_SLURRY = 48, /* lone cells on top of a lighter liquid */
};

static const float quick_speed = 0.9F; /* cells a tick; ripples of one cell are slower */
static const float still_speed = 0.05F;
static const float lively_current = 0.12F, least_current = 0.04F; /* cells a tick */
/* Cells a tick. Slower currents are lost among the grains and drops that sink through a slurry. */
static const float slurry_current = 0.45F;
static const float slurry_head = 10;       /* cells: more than the roughness of its pressure */
static const float spouting_head = 3;      /* cells of water behind an open face */
static const float unbalanced_head = 1.2F; /* cells of water, across one face */
static const float inversion = 0.0003F;    /* of density, from one cell to the one below */

typedef struct Census {
    int movers, quick, unsolved, inverted, convecting, sinking, covered;
    float pace; /* by which strong gravity quickens every ripple */
    bool busy, dropping, forced;
    int strained, overstrained; /* cells; by more than a slurry's roughness */
    Floats fastest;
    _Alignas(64) float flow_x[LANES], flow_y[LANES], flowing[LANES]; /* summed down each column */
} Census;

WIDE_INLINE void count_movers(const Momentum *momentum, Census *census, Chunk chunk, Mask movers) {
    census->movers += __builtin_popcountll(movers);
    /* Grains, and liquid near a surface, always flutter a little, and so count for less. */
    Mask deep = movers & bytes_bit(classes_at(momentum, chunk.at), SORT_LIQUID);
    for (int up = 1; up <= 3; up++)
        deep &= ~bytes_bit(classes_at(momentum, chunk.at - up * momentum->stride), SORT_GAS);
    EACH_VECTOR_IN (lane, movers) {
        Ints own = lanes_of(movers, lane);
        Floats x = floats_where(own, field_load(momentum->velocity_x, chunk.at + lane)),
               y = floats_where(own, field_load(momentum->velocity_y, chunk.at + lane));
        Floats speed = floats_max(floats_abs(x), floats_abs(y));
        census->fastest = floats_max(census->fastest, speed);
        census->quick += __builtin_popcountll(mask_of(speed > quick_speed * census->pace, lane));
        own = lanes_of(deep, lane);
        Floats weight = floats_select(own, floats_splat(1), floats_splat(0.25F));
        x = weight * floats_within(x, quick_speed);
        y = weight * floats_within(y, quick_speed);
        floats_store(census->flowing + lane,
                     floats_load(census->flowing + lane) +
                         floats_where(lanes_of(movers, lane), floats_splat(1)));
        floats_store(census->flow_x + lane, floats_load(census->flow_x + lane) + x);
        floats_store(census->flow_y + lane, floats_load(census->flow_y + lane) + y);
    }
}

/* The mean speed of the fastest block. */
static float current_of(const Census *census) {
    float fastest = 0;
    for (int block = 0; block < LANES; block += BLOCK_COLUMNS) {
        float x = 0, y = 0, cells = 0;
        for (int lane = block; lane < block + BLOCK_COLUMNS; lane++) {
            x += census->flow_x[lane];
            y += census->flow_y[lane];
            cells += census->flowing[lane];
        }
        fastest = fmaxf(fastest, fmaxf(fabsf(x), fabsf(y)) / fmaxf(cells, FEWEST_FLOWING));
    }
    return fastest;
}

WIDE_INLINE Mask sort_at(const Momentum *momentum, ptrdiff_t at, int bit) {
    return bytes_bit(classes_at(momentum, at), bit);
}

WIDE_INLINE Mask empty_at(const Momentum *momentum, ptrdiff_t at) {
    return bytes_equal(classes_at(momentum, at), bytes_splat(BIT(SORT_GAS)));
}

/* The cells that have open air one step away. A lone hole in a liquid is not that. */
WIDE_INLINE Mask open_toward(const Momentum *momentum, ptrdiff_t at, Mask cells, ptrdiff_t step) {
    cells &= empty_at(momentum, at + step);
    return cells ? cells & sort_at(momentum, at + 2 * step, SORT_GAS) : 0;
}

WIDE_INLINE Mask driven_at(const Momentum *momentum, ptrdiff_t at) {
    return bytes_equal(motion_at(momentum, at), bytes_splat(DRIVEN));
}

/* Counts where calm liquid holds back a pressure that the driven liquid on one side has come to. */
WIDE_INLINE void measure_strain(const Momentum *momentum, Census *census, Chunk chunk, Mask calm,
                                int dx, int dy) {
    ptrdiff_t other = chunk.at + dy * momentum->stride + dx;
    calm &= driven_at(momentum, other);
    if (calm) calm &= sort_at(momentum, other, SORT_LIQUID);
    float head = momentum->weight * (float)momentum->gravity->value;
    for (const SiltMaterial *materials = cells_at(momentum->host, chunk.x, chunk.y).material;
         calm;) {
        int lane = mask_take(&calm);
        const float *pressures = (const float *)momentum->pressure->data + lane;
        float density = momentum->densities.by_material[materials[lane]];
        float strain = fabsf(pressures[other] - pressures[chunk.at] - (float)dy * density * head) /
                       (density * momentum->weight);
        census->strained += strain > unbalanced_head;
        census->overstrained += strain > slurry_head;
    }
}

/* Calm liquid with something denser on top of it, or colder liquid of its own kind. */
WIDE_INLINE void count_inverted(const Momentum *momentum, Census *census, Chunk chunk, Mask covered,
                                bool heated) {
    Cells own = cells_at(momentum->host, chunk.x, chunk.y),
          above = cells_plus(own, -momentum->stride);
    _Alignas(64) float values[2][LANES];
    Mask alike = cells_alike(&momentum->classes, own, above), inverted = 0;
    if (covered & ~alike) {
        floats_lookup(&momentum->densities, own, values[0]);
        floats_lookup(&momentum->densities, above, values[1]);
        inverted = covered & ~alike & floats_greater(values[1], values[0]);
        /* Lone grains and drops sink by the cellular rules. */
        census->sinking += __builtin_popcountll(inverted & ~(inverted << 1 & inverted >> 1));
        census->inverted += __builtin_popcountll(inverted & inverted << 1 & inverted >> 1);
    }
    if (!heated || !(covered & alike)) return;
    floats_lookup(&momentum->expansions, own, values[0]);
    EACH_VECTOR_IN (lane, covered & alike) {
        Floats warmer = field_load(momentum->temperature, chunk.at + lane) -
                        field_load(momentum->temperature, chunk.at + lane - momentum->stride);
        census->convecting += __builtin_popcountll(
            covered & alike & mask_of(warmer * floats_load(values[0] + lane) > inversion, lane));
    }
}

/* Whether calm liquid is out of balance with gas that has a pressure. Such liquid is taken out of
 * `exposed`. A lone drop has no pressure to compare. */
static bool is_pressed_by_gas(const Momentum *momentum, ptrdiff_t at, Mask calm, Mask *exposed) {
    Mask joined = 0, pressed = 0;
    for (int side = 0; side < SIDES; side++) {
        ptrdiff_t other = at + side_step(momentum, side);
        Mask wet = calm & nonzero(momentum->overpressure, other);
        joined |= sort_at(momentum, other, SORT_LIQUID);
        *exposed &= ~wet;
        EACH_VECTOR_IN (lane, wet) {
            Floats drop = field_load(momentum->pressure, at + lane) -
                          field_load(momentum->overpressure, other + lane);
            pressed |= wet & mask_of(floats_abs(drop) > spouting_head * momentum->weight, lane);
        }
    }
    return pressed & joined;
}

WIDE_INLINE void survey_liquid(const Momentum *momentum, Census *census, Chunk chunk, Mask calm) {
    const ptrdiff_t at = chunk.at, down = momentum->stride;
    Bytes above = classes_at(momentum, at - down);
    Mask covered = calm & bytes_bit(above, SORT_LIQUID);
    Mask beside = open_toward(momentum, at, calm, -1) | open_toward(momentum, at, calm, 1),
         under = open_toward(momentum, at, calm, -down);
    Mask open = calm;
    if (near_pressed_gas(momentum, (SiltRect){chunk.x, chunk.y, LANES, 1}))
        census->forced |= is_pressed_by_gas(momentum, at, calm, &open);
    beside &= open;
    under &= open;
    EACH_VECTOR_IN (lane, beside | under) {
        Floats head = field_load(momentum->pressure, at + lane) / momentum->weight;
        census->forced |= ((beside & mask_of(head > spouting_head, lane)) |
                           (under & mask_of(head > 2 * spouting_head, lane))) != 0;
    }
    for (int side = -1; side <= 1 && covered; side += 2) {
        measure_strain(momentum, census, chunk, covered, side, 0);
        measure_strain(momentum, census, chunk, covered, 0, side);
    }
    if (momentum->gravity->value == 0) return;
    census->unsolved += __builtin_popcountll(covered & ~nonzero(momentum->pressure, at));
}

/* A sheer face of grains, three high. */
WIDE_INLINE bool has_cliff(const Momentum *momentum, ptrdiff_t at, Mask powder) {
    const ptrdiff_t down = momentum->stride;
    for (int side = -1; side <= 1; side += 2) {
        Mask face = powder;
        for (int row = -1; row <= 1 && face; row++) {
            face &= sort_at(momentum, at + row * down + side, SORT_GAS);
            if (face) face &= sort_at(momentum, at + row * down, SORT_POWDER);
        }
        if (face) return true;
    }
    return false;
}

WIDE_INLINE void survey_chunk(const Momentum *momentum, Census *census, Chunk chunk, Mask loose,
                              Mask movers, bool heated) {
    const ptrdiff_t at = chunk.at, down = momentum->stride;
    Bytes classes = classes_at(momentum, at);
    if (movers & loose) count_movers(momentum, census, chunk, movers & loose);
    Mask calm = loose & ~movers, liquid = calm & bytes_bit(classes, SORT_LIQUID);
    if (liquid) survey_liquid(momentum, census, chunk, liquid);
    if (momentum->gravity->value == 0) return;
    Mask covered = loose & bytes_bit(classes, SORT_LIQUID);
    if (covered && census->quick < FEWEST_QUICK_IN_SLURRY) {
        covered &= bytes_overlap(classes_at(momentum, at - down),
                                 bytes_splat(BIT(SORT_LIQUID) | BIT(SORT_POWDER)));
        census->covered += __builtin_popcountll(covered);
        count_inverted(momentum, census, chunk, covered, heated);
    }
    if (!calm) return;
    Bytes below = classes_at(momentum, at + down);
    if (calm & bytes_bit(below, SORT_GAS)) {
        Mask deep_gas =
            sort_at(momentum, at + 2 * down, SORT_GAS) & sort_at(momentum, at + 3 * down, SORT_GAS);
        census->dropping |= (calm & falls_into(below, liquid, deep_gas)) != 0;
    }
    Mask powder = calm & bytes_bit(classes, SORT_POWDER);
    if (powder && !census->forced) census->forced = has_cliff(momentum, at, powder);
}

/* In a thicket, only a lump that is already moving can rouse anything. */
WIDE_INLINE void survey_lumps(const Momentum *momentum, Census *census, const Outline *outline,
                              SiltRect rect) {
    for (int row = 0; row < rect.height; row++) {
        const Mask *gas = outline->gas + row;
        Mask near = gas[0] | gas[1] | gas[2], movers = outline->movers[row] & outline->loose[row];
        Mask inner = movers & ~(near | near << 1 | near >> 1);
        if (inner) count_movers(momentum, census, chunk_at(momentum, rect.x, rect.y + row), inner);
        census->movers += __builtin_popcountll(movers & ~inner);
    }
}

static void survey_tile(const Momentum *momentum, SiltRect rect) {
    const SiltHost *host = momentum->host;
    if (!host->in_use(host, host->material, rect) && !host->in_use(host, momentum->motion, rect) &&
        !host->in_use(host, momentum->velocity_x, rect) &&
        !host->in_use(host, momentum->velocity_y, rect))
        return;
    Outline outline;
    read_outline(momentum, rect, &outline);
    if (!outline.any_loose && !outline.any_movers) return;
    const unsigned scatter = scatter_of(momentum, &outline, rect);
    const bool scattered = scatter == TILE_SCATTERED;
    bool heated =
        momentum->temperature &&
        (momentum->wraps || host->in_use(host, momentum->temperature, rect_grown(rect, 1)));
    Census census = {.busy = outline.any_movers,
                     .pace = sqrtf(fmaxf(1, (float)momentum->gravity->value))};
    if (scattered && census.busy) survey_lumps(momentum, &census, &outline, rect);
    for (int row = 0; row < rect.height && !scattered; row++)
        if (outline.loose[row])
            survey_chunk(momentum, &census, chunk_at(momentum, rect.x, rect.y + row),
                         outline.loose[row], outline.movers[row], heated);
    Tile *tile = tile_of(momentum, rect.x, rect.y);
    if (scatter && (outline.any_falling || census.busy)) {
        tile->flags = (uint16_t)scatter;
        momentum->bands_in_use[rect.y / SILT_TILE_HEIGHT] = true;
    }
    bool slurry = census.sinking >= FEWEST_IN_SLURRY ||
                  (census.sinking >= FEWEST_SINKING && 4 * census.sinking >= census.covered);
    float current = census.movers ? current_of(&census) / census.pace : 0;
    if (slurry && current < slurry_current) current = 0;
    if (slurry && census.quick < FEWEST_QUICK_IN_SLURRY) census.quick = 0;
    bool lively = census.forced || census.quick >= FEWEST_QUICK ||
                  census.unsolved >= FEWEST_UNSOLVED || current > lively_current ||
                  census.convecting + (census.inverted > census.sinking ? census.inverted : 0) >=
                      FEWEST_INVERTED;
    bool strained = slurry ? census.overstrained >= FEWEST_OVERSTRAINED : census.strained > 0;
    if (census.sinking >= FEWEST_SINKING) {
        tile->flags |= slurry ? TILE_SORTING | TILE_SLURRY : TILE_SORTING;
        momentum->bands_in_use[rect.y / SILT_TILE_HEIGHT] = true;
    }
    if (!lively && !census.busy && !strained && !census.dropping) return;
    tile->flags |=
        (uint16_t)(TILE_BUSY | (lively ? TILE_LIVELY : 0) | (census.dropping ? TILE_DROPPING : 0));
    tile->movers = (uint16_t)census.movers;
    tile->fastest = (uint8_t)ceilf(fminf(TOP_SPEED, floats_largest(census.fastest)));
    /* What has just been let go may gain speed at any rate. */
    if (census.unsolved >= FEWEST_UNSOLVED) tile->fastest = (uint8_t)TOP_SPEED;
    if (census.movers && floats_largest(census.fastest) < still_speed) tile->flags |= TILE_STILL;
    if (current > least_current) tile->flags |= TILE_CREEPING;
    if (outline.any_falling && is_misty(&outline, rect)) tile->flags |= TILE_MISTY;
    if (outline.any_pushed) tile->flags |= TILE_PUSHED;
    if (strained) tile->flags |= TILE_STRAINED;
    if (census.unsolved) tile->flags |= TILE_UNSOLVED;
    momentum->bands_in_use[rect.y / SILT_TILE_HEIGHT] = true;
}

void WIDE(momentum_survey)(const Momentum *momentum, SiltRect span) {
    for (int x = span.x; x < span.x + span.width; x += LANES)
        survey_tile(momentum, rect_overlap(span, (SiltRect){x, span.y, LANES, span.height}));
}

/* Reads the world's matter and heat into air cells. */
#include <math.h>

#include "air.h"
#include "silt/sdk/solvers/grid_simd.h"

enum { CHUNK_CELLS = 16 * LANES, WALL_MARK = 2 * LARGEST_AIR_CELL };

/* Lift follows the lightness of an ideal gas, excess / (excess + room temperature). */
static const float room_kelvin = 293;
static const float most_excess_degrees = 2000;
/* Seen from above, a sheet that burns through in a second counts as this hot, and draws air out of
 * the plane at this many times the lift. */
static const float degrees_of_fire = 600, draw_of_fire = 4;

static bool from_above(const SiltHost *host) {
    return host->world->view != SILT_SIDE;
}

/* Whole degrees, which add up the same in any order. */
WIDE_INLINE Floats excess_of(const Air *air, const float *heat, bool burning) {
    Floats excess = floats_load(heat);
    if (burning) excess *= degrees_of_fire;
    else
        excess = floats_where(excess > air->warmest_still, excess - air->warmest_still) +
                 floats_where(excess < air->coldest_still, excess - air->coldest_still);
    return __builtin_convertvector(
        __builtin_convertvector(floats_within(excess, most_excess_degrees), Ints), Floats);
}

/* From the side only gas has lift. */
WIDE_INLINE Mask lifts(const SiltHost *host, Bytes classes) {
    return from_above(host) ? MASK_ALL : bytes_bit(classes, BIT_GAS);
}

bool WIDE(tile_drives_air)(const SiltHost *host, const Air *air, SiltRect tile) {
    bool heated = may_be_heated(host, air, tile);
    bool fanned = air->present & CLASS(FAN) && host->in_use(host, host->material, tile);
    for (int y = tile.y; (heated || fanned) && y < tile.y + tile.height; y++) {
        Bytes classes = bytes_lookup(&air->classes, cells_at(host, tile.x, y));
        if (bytes_bit(classes, BIT_FAN) & mask_first(tile.width)) return true;
        Mask gas = heated ? lifts(host, classes) & mask_first(tile.width) : 0;
        for (int x = 0; gas && x < LANES; x += FLOAT_LANES) {
            Floats excess = excess_of(air, silt_cell(air->heat, tile.x + x, y), from_above(host));
            if (floats_signs(excess != 0) & gas >> x) return true;
        }
    }
    return false;
}

SiltRect WIDE(find_fans)(const SiltHost *host, const Air *air, SiltRect cells) {
    SiltRect box = {0};
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x, end = x + cells.width; x < end; x += LANES) {
            Mask fans = bytes_bit(bytes_lookup(&air->classes, cells_at(host, x, y)), BIT_FAN) &
                        mask_first(end - x);
            if (fans)
                box = rect_union(box, rect_between(x + __builtin_ctzll(fans), y,
                                                   x + LANES - __builtin_clzll(fans), y + 1));
        }
    return box;
}

/* What lies in part of a row of air cells, for each column of the world. */
typedef struct Columns {
    uint8_t bulk[CHUNK_CELLS + 2 * LANES]; /* how much; plus WALL_MARK if there is a wall */
    float excess[CHUNK_CELLS + 2 * LANES];
} Columns;

/* Heat is most of the memory to read, so each step takes it from just one row, in turn. */
static void read_columns(const Flow *flow, SiltRect cells, bool heated, Columns *columns) {
    const SiltHost *host = flow->host;
    const Air *air = flow->air;
    uint64_t turn = host->world->step / (uint64_t)(flow->ticks > 1 ? flow->ticks : 1);
    int heat_row = cells.y + (int)(turn % (uint64_t)cells.height);
    bool burning = from_above(host);
    for (int x = 0; x < cells.width; x += LANES) {
        Bytes none = bytes_splat(0), bulk = none, any = none;
        Mask inside = mask_first(cells.width - x), gas = 0;
        for (int y = cells.y; y < cells.y + cells.height; y++) {
            Bytes classes = bytes_lookup(&air->classes, cells_at(host, cells.x + x, y));
            any = bytes_or(any, classes);
            bulk = bytes_add(bulk, bytes_and(classes, bytes_splat(CLASS(BULK))));
            if (y == heat_row) gas = lifts(host, classes) & inside;
        }
        bulk = bytes_select(bytes_bit(any, BIT_WALL), bytes_splat(WALL_MARK), bulk);
        bytes_store(columns->bulk + x, bytes_select(inside, bulk, none));
        const float *heat = heated ? silt_cell(air->heat, cells.x + x, heat_row) : NULL;
        for (int i = 0; heat && i < LANES; i += FLOAT_LANES)
            floats_store(columns->excess + x + i, floats_where(ints_from_bits((unsigned)(gas >> i)),
                                                               excess_of(air, heat + i, burning)));
    }
    memset(columns->bulk + cells.width, 0, LARGEST_AIR_CELL);
    memset(columns->excess + cells.width, 0, LARGEST_AIR_CELL * sizeof(float));
}

/* Adds up the columns of each air cell. A wall counts as more bulk than a cell can hold. */
WIDE_INLINE void add_columns(const Columns *columns, ptrdiff_t count, int cell,
                             float *restrict bulk, float *restrict excess) {
    for (ptrdiff_t at = 0; at < count; at++) {
        int sum = 0;
        for (int i = 0; i < cell; i++) sum += columns->bulk[at * cell + i];
        int any = 0;
        for (int i = 0; i < cell; i++) any |= columns->bulk[at * cell + i];
        bulk[at] = (float)(sum + (any & WALL_MARK) * LARGEST_AIR_CELL);
    }
    for (ptrdiff_t at = 0; excess && at < count; at++) {
        float sum = 0;
        for (int i = 0; i < cell; i++) sum += columns->excess[at * cell + i];
        excess[at] = sum;
    }
}

static void survey_chunk(const Flow *flow, SiltRect cells, float *bulk, float *excess) {
    const Air *air = flow->air;
    int count = (cells.width + air->cell - 1) / air->cell;
    bool heated = excess && may_be_heated(flow->host, air, cells);
    if (excess && !heated) memset(excess, 0, (size_t)count * sizeof *excess);
    if (!heated && !(air->present & (CLASS(WALL) | CLASS(BULK)) &&
                     flow->host->in_use(flow->host, flow->host->material, cells))) {
        memset(bulk, 0, (size_t)count * sizeof *bulk);
        return;
    }
    Columns columns;
    read_columns(flow, cells, heated, &columns);
    if (!heated) excess = NULL;
    /* The compiler vectorises the sizes that it is told of. */
    if (air->cell == 1) add_columns(&columns, count, 1, bulk, excess);
    else if (air->cell == 2) add_columns(&columns, count, 2, bulk, excess);
    else if (air->cell == 4) add_columns(&columns, count, 4, bulk, excess);
    else add_columns(&columns, count, air->cell, bulk, excess);
}

/* Turns bulk into openness, and excess into lift. */
static void finish_row(const Flow *flow, SiltRect cells, float *open, float *heat) {
    int cell = flow->air->cell, width = flow->grid.width;
    float rate = (float)greatest_lift(flow->air) / (float)cell * (float)flow->ticks;
    if (from_above(flow->host)) rate *= -draw_of_fire;
    for (int x = 0; x < width; x += FLOAT_LANES) {
        Floats start = (floats_counting() + (float)x) * (float)cell;
        Floats columns =
            floats_clamp((float)cells.width - start, floats_splat(1), floats_splat((float)cell));
        Ints is_open = floats_load(open + x) * 2 <= columns * (float)cells.height;
        floats_store_first(open + x, floats_where(is_open, floats_splat(1)), width - x);
        if (!heat) continue;
        Floats excess = floats_where(is_open, floats_load(heat + x));
        floats_store_first(heat + x, excess * rate / (floats_abs(excess) + columns * room_kelvin),
                           width - x);
    }
}

void WIDE(survey_rows)(const void *work, Rows rows) {
    const Flow *flow = work;
    int cell = flow->air->cell, chunk = CHUNK_CELLS / cell;
    for (int y = rows.from; y < rows.to; y++) {
        SiltRect row = {flow->box.x, flow->box.y + y, flow->box.width, 1};
        float *open = flow->open + y * flow->grid.stride;
        float *heat = flow->heat ? flow->heat + y * flow->grid.stride : NULL;
        for (int x = 0; x < row.width; x += chunk) {
            SiltRect part = rect_overlap((SiltRect){row.x + x, row.y, chunk, 1}, row);
            survey_chunk(flow, rect_finer(flow->host, part, cell), open + x,
                         heat ? heat + x : NULL);
        }
        finish_row(flow, rect_finer(flow->host, row, cell), open, heat);
    }
}

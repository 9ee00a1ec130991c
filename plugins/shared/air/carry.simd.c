/* Moves gases, light powders and warm air with the wind: along rows, and then along columns.
 *
 * Each move is a hop along one axis over nothing but gas, so it cannot pass a wall of any slope. It
 * lands only in clear air, since it would push anything else back against the wind. The cells in
 * front go first, and all round their speeds alike in one tick, so a cloud moves as one. */
#include <limits.h>
#include <math.h>

#include "air.h"
#include "silt/sdk/solvers/grid_simd.h"

enum {
    SPEED_UNITS = 16, /* in one cell a tick */
    STILL = 128,      /* a byte holds this plus a speed */
    CHAIN_LINKS = 4,  /* cells in a row that can follow one another in one tick */
    WARM_PERIOD = 4, /* warm air is unseen, so it hops one tick in this many, and as much further */
    STRIP_CELLS = 8 * LANES,
};

/* Warm air trades places only with air at least this much cooler. */
static const float least_difference_degrees = 8;

typedef struct Pass {
    const SiltHost *host;
    const Air *air;
    SiltRect cells; /* whole air cells down, and whole tiles across */
    uint64_t key;
    bool down; /* along columns */
    bool warm; /* warm air moves too */
} Pass;

/* The wind over one strip of a row of air cells, for each column of the world. */
typedef struct Breeze {
    uint8_t speeds[STRIP_CELLS + 3 * LARGEST_AIR_CELL]; /* along the pass */
    uint8_t stiff[STRIP_CELLS + 3 * LARGEST_AIR_CELL];  /* not 0 where a grain might move */
    int lead; /* entries before the strip's first column */
} Breeze;

/* One row of a tile, on its way in one direction. */
typedef struct Rank {
    int x, y;
    SiltPoint way;
    Bytes speeds;
    int unit;     /* the speed that goes one cell */
    int rounding; /* added to each speed */
} Rank;

/* ---- Feeling the wind ---- */

WIDE_INLINE void widen(uint8_t *to, Ints values, int count, int cell) {
    for (int i = 0; i < count && i < FLOAT_LANES; i++)
        memset(to + i * cell, values[i], LARGEST_AIR_CELL);
}

WIDE_INLINE Floats squared_speed(const Wind *wind, int column, int row) {
    Floats u = floats_between(coarse_at(wind->u, column, row), 1);
    Floats v = floats_between(coarse_at(wind->v, column, row), wind->v->stride);
    return u * u + v * v;
}

static void feel(const Pass *pass, SiltRect strip, Breeze *breeze) {
    const Air *air = pass->air;
    const SiltField *field = pass->down ? air->wind.v : air->wind.u;
    SiltRect run = rect_coarser(strip, air->cell);
    float scale = (float)air->cell, least = lifting_speed / scale;
    breeze->lead = strip.x - run.x * air->cell;
    for (int i = 0; i < run.width; i += FLOAT_LANES) {
        Floats speed =
            floats_between(coarse_at(field, run.x + i, run.y), pass->down ? field->stride : 1);
        speed = floats_within(speed * (scale * SPEED_UNITS), STILL - 1);
        widen(breeze->speeds + i * air->cell, __builtin_convertvector(speed, Ints) + STILL,
              run.width - i, air->cell);
        if (!(air->present & CLASS(DRIFTS))) continue;
        Floats squared = floats_max(squared_speed(&air->wind, run.x + i, run.y),
                                    squared_speed(&air->wind, run.x + i, run.y - (run.y > 0)));
        widen(breeze->stiff + i * air->cell, squared >= least * least, run.width - i, air->cell);
    }
}

/* Of matter that follows the wind only in part: in cells a tick along the pass. */
static float drift_speed(const Pass *pass, SiltPoint cell) {
    const SiltHost *host = pass->host;
    const Air *air = pass->air;
    const SiltMaterial *material = cells_at(host, cell.x, cell.y).material;
    Velocity wind = wind_on(host, air, cell);
    wind = (Velocity){wind.x * air->follows[*material], wind.y * air->follows[*material]};
    if (wind.x * wind.x + wind.y * wind.y < lifting_speed * lifting_speed) return 0;
    float gust = 0.5F + (float)silt_uniform(silt_random(pass->key, cell.x, cell.y, pass->down));
    if (!pass->down) return wind.x * gust;
    if (air->classes.by_material[*material] & CLASS(GAS)) return wind.y * gust;
    /* The wind breaks its fall. */
    if (air->motion) host->set(host, air->motion, cell.x, cell.y, 0);
    bool lying = !(air->classes.by_material[material[host->material->stride]] & CLASS(GAS));
    return (lying ? wind.y - fabsf(wind.x) * lift_share : wind.y) * gust;
}

static Bytes with_drift_speeds(const Pass *pass, const Rank *rank, Mask drifting) {
    uint8_t speeds[LANES];
    bytes_store(speeds, rank->speeds);
    while (drifting) {
        int lane = mask_take(&drifting);
        float speed = drift_speed(pass, (SiltPoint){rank->x + lane, rank->y}) * SPEED_UNITS *
                      (float)(rank->way.x + rank->way.y);
        speeds[lane] = speed >= STILL ? STILL - 1 : speed > 0 ? (uint8_t)speed : 0;
    }
    return bytes_load(speeds);
}

/* ---- Hopping ---- */

WIDE_INLINE Mask ahead(const Pass *pass, const Rank *rank, int length, int bit) {
    Cells cells =
        cells_at(pass->host, rank->x + rank->way.x * length, rank->y + rank->way.y * length);
    return bytes_bit(bytes_lookup(&pass->air->classes, cells), bit);
}

WIDE_INLINE Mask goes(const Rank *rank, int length) {
    int short_of = length * rank->unit - rank->rounding - 1;
    return bytes_greater(rank->speeds, bytes_splat((uint8_t)short_of));
}

WIDE_INLINE const float *degrees_ahead(const Pass *pass, const Rank *rank, int length) {
    return silt_cell(pass->air->temperature, rank->x + rank->way.x * length,
                     rank->y + rank->way.y * length);
}

/* Of warm air, what is much warmer than where it would land, and is not landed on in turn. */
WIDE_INLINE Mask worth_moving(const Pass *pass, const Rank *rank, int length, Mask warm) {
    const float *own = degrees_ahead(pass, rank, 0), *there = degrees_ahead(pass, rank, length);
    Mask cooler = 0;
    for (int i = 0; i < LANES; i += FLOAT_LANES)
        cooler |= (Mask)floats_signs(floats_load(there + i) + least_difference_degrees <
                                     floats_load(own + i))
                  << i;
    warm &= cooler;
    return rank->way.y ? warm : warm & ~(rank->way.x > 0 ? warm >> length : warm << length);
}

/* Each of `movers` goes as far as its speed and the room allow. Returns those that went. */
WIDE_INLINE Mask hop(const Pass *pass, const Rank *rank, Mask movers, bool warm) {
    Mask reaches[LONGEST_HOP + 1], going = movers, gone = 0;
    int length = 0;
    while (length < LONGEST_HOP && (going &= goes(rank, length + 1))) {
        length++;
        reaches[length] = going &= ahead(pass, rank, length, BIT_GAS);
    }
    for (; length > 0; length--) {
        Mask landing = reaches[length] & ~gone;
        if (landing) landing &= ahead(pass, rank, length, BIT_CLEAR);
        if (landing && warm) landing = worth_moving(pass, rank, length, landing);
        if (!landing) continue;
        pass->host->swap(pass->host, rank->x, rank->y, &landing, 1, rank->way.x * length,
                         rank->way.y * length);
        gone |= landing;
    }
    return gone;
}

WIDE_INLINE void hop_in_turn(const Pass *pass, const Rank *rank, Mask movers, bool warm) {
    for (int link = 0; movers && link < (pass->down ? 1 : CHAIN_LINKS); link++) {
        Mask gone = hop(pass, rank, movers, warm);
        movers = gone ? movers & ~gone : 0;
    }
}

/* The steps of a count with their bits reversed, which share out any fraction evenly. */
static int rounding_at(uint64_t step) {
    return (int)((step & 1) << 3 | (step & 2) << 1 | (step & 4) >> 1 | (step & 8) >> 3);
}

static void move_matter(const Pass *pass, Rank rank, Mask windy, Mask stiff) {
    Bytes classes = bytes_lookup(&pass->air->classes, cells_at(pass->host, rank.x, rank.y));
    Mask drifting = bytes_bit(classes, BIT_DRIFTS) & stiff;
    if (pass->air->drags) drifting &= bytes_bit(classes, BIT_GAS);
    if (drifting) drifting &= ahead(pass, &rank, 1, BIT_GAS);
    if (drifting) rank.speeds = with_drift_speeds(pass, &rank, drifting);
    hop_in_turn(pass, &rank, (bytes_bit(classes, BIT_BORNE) & windy) | drifting, false);
}

static void move_warm_air(const Pass *pass, const Rank *rank, Mask windy) {
    Mask warm = windy & ahead(pass, rank, 0, BIT_CLEAR), hot = 0;
    const float *degrees = degrees_ahead(pass, rank, 0);
    for (int i = 0; warm && i < LANES; i += FLOAT_LANES)
        hot |= (Mask)floats_signs(floats_load(degrees + i) > pass->air->warmest_still) << i;
    hop_in_turn(pass, rank, warm & hot, true);
}

/* One tile's width of a row of air cells. */
static void move_block(const Pass *pass, SiltRect block, const Breeze *breeze, int offset,
                       int sign) {
    uint64_t step = pass->host->world->step;
    Bytes signed_speeds = bytes_load(breeze->speeds + offset), still = bytes_splat(STILL);
    Rank rank = {.x = block.x,
                 .way = {pass->down ? 0 : sign, pass->down ? sign : 0},
                 .speeds = sign > 0 ? bytes_minus(signed_speeds, still)
                                    : bytes_minus(still, signed_speeds),
                 .unit = SPEED_UNITS,
                 .rounding = rounding_at(step)};
    Rank warm = rank;
    warm.unit = SPEED_UNITS / WARM_PERIOD;
    warm.rounding = rounding_at(step / WARM_PERIOD) / WARM_PERIOD;
    Mask inside = mask_first(block.width), windy = goes(&rank, 1) & inside;
    Mask stiff = pass->air->present & CLASS(DRIFTS)
                     ? bytes_bit(bytes_load(breeze->stiff + offset), 0) & inside
                     : 0;
    Mask draughty = pass->warm ? goes(&warm, 1) & inside : 0;
    if (draughty && !pass->host->in_use(pass->host, pass->air->temperature, block)) draughty = 0;
    for (int i = 0; (windy | stiff | draughty) && i < block.height; i++) {
        rank.y = warm.y = sign > 0 ? block.y + block.height - 1 - i : block.y + i;
        if (draughty) move_warm_air(pass, &warm, draughty);
        if (windy | stiff) move_matter(pass, rank, windy, stiff);
    }
}

/* A bit for each tile of a strip that holds something that the wind may move. */
static unsigned laden_tiles(const Pass *pass, SiltRect strip) {
    const SiltHost *host = pass->host;
    if (pass->warm && host->in_use(host, pass->air->temperature, strip)) return UINT_MAX;
    if (!host->in_use(host, host->material, strip)) return 0;
    unsigned laden = 0;
    for (int x = 0; x < strip.width; x += LANES) {
        Bytes classes = bytes_splat(0);
        for (int y = strip.y; y < strip.y + strip.height; y++)
            classes = bytes_or(classes,
                               bytes_lookup(&pass->air->classes, cells_at(host, strip.x + x, y)));
        laden |= (unsigned)(bytes_overlap(classes, bytes_splat(CLASS(BORNE) | CLASS(DRIFTS))) != 0)
                 << x / LANES;
    }
    return laden;
}

/* One row of air cells, from the front. */
static void move_row(const Pass *pass, SiltRect row, int sign) {
    int strips = (row.width + STRIP_CELLS - 1) / STRIP_CELLS;
    Breeze breeze;
    for (int s = 0; s < strips; s++) {
        int left = row.x + (sign > 0 ? strips - 1 - s : s) * STRIP_CELLS;
        SiltRect strip = rect_overlap((SiltRect){left, row.y, STRIP_CELLS, row.height}, row);
        unsigned laden = laden_tiles(pass, strip);
        if (!laden) continue;
        feel(pass, strip, &breeze);
        for (int t = 0, tiles = (strip.width + LANES - 1) / LANES; t < tiles; t++) {
            int offset = (sign > 0 ? tiles - 1 - t : t) * LANES;
            if (!(laden >> offset / LANES & 1)) continue;
            SiltRect block = {left + offset, row.y, strip.width - offset, row.height};
            if (block.width > LANES) block.width = LANES;
            move_block(pass, block, &breeze, breeze.lead + offset, sign);
        }
    }
}

static SiltRect air_row(const Pass *pass, SiltRect within, int index) {
    int cell = pass->air->cell;
    return rect_overlap((SiltRect){within.x, within.y + index * cell, within.width, cell}, within);
}

static int air_rows(const Pass *pass) {
    return rect_coarser(pass->cells, pass->air->cell).height;
}

static int first_sign(const Pass *pass) {
    return silt_random(pass->key, 0, 0, 2) & 1 ? 1 : -1;
}

/* Rows do not meet, and nor do columns, so how they are shared out changes nothing. */
static void move_along_rows(const void *work, Rows rows) {
    const Pass *pass = work;
    for (int index = rows.from; index < rows.to; index++)
        for (int turn = 0, sign = first_sign(pass); turn < 2; turn++, sign = -sign)
            move_row(pass, air_row(pass, pass->cells, index), sign);
}

static void move_along_columns(void *user, int part, int worker) {
    (void)worker;
    const Pass *pass = user;
    int parts = pass->host->world->threads, tiles = (pass->cells.width + LANES - 1) / LANES;
    int left = tiles * part / parts * LANES, right = tiles * (part + 1) / parts * LANES;
    SiltRect own = rect_overlap(
        (SiltRect){pass->cells.x + left, pass->cells.y, right - left, pass->cells.height},
        pass->cells);
    int rows = own.width ? air_rows(pass) : 0;
    for (int turn = 0, sign = first_sign(pass); turn < 2; turn++, sign = -sign)
        for (int i = 0; i < rows; i++)
            move_row(pass, air_row(pass, own, sign > 0 ? rows - 1 - i : i), sign);
}

void WIDE(carry_matter)(const SiltHost *host, const Air *air, bool heated) {
    if (air->fastest * (float)air->cell * SPEED_UNITS < 1) return;
    SiltRect cells = rect_finer(host, rect_grown(air->busy, 1), air->cell);
    int spare = cells.x % LANES;
    Pass pass = {host, air, .cells = {cells.x - spare, cells.y, cells.width + spare, cells.height},
                 .key = host->random_key(host, "air.carry")};
    host->prepare(host, rect_grown(pass.cells, air->cell));
    pass.warm = heated && host->world->step % WARM_PERIOD == 0;
    grid_share(&(Grid){host, .width = cells.width}, air_rows(&pass), move_along_rows, &pass);
    pass.down = true;
    pass.warm = heated && host->world->step % WARM_PERIOD == WARM_PERIOD / 2;
    host->parallel(host, host->world->threads, move_along_columns, &pass);
}

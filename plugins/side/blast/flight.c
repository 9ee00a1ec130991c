/* Thrown matter. It never leaves the grid: a flying cell carries its velocity in the field
 * `flight`, and trades places with the gas along its arc until it lands. */
#include "blast.h"
#include "silt/plugin/regions.h"

enum {
    UNITS = 10,    /* of a velocity, in a cell a tick */
    FASTEST = 100, /* units */
    BIAS = 128,    /* so that no velocity packs to 0 */
    NEAR_BITS = 4, /* of each coordinate, which say where a cell was left */
    NEAR_MASK = (1 << NEAR_BITS) - 1,
    CROWD_TICKS = 10, /* of its flight, that it looks ahead through other flying cells */
    SPRAY_CELLS = 8,  /* of liquid that a throw is passed up through, for each cell a tick */
};
enum { DRAW_X, DRAW_Y, DRAW_ROUNDING };
static const double air_drag = 0.01; /* of its speed, lost in a tick */
static const double rebound = 0.2;   /* of its speed, off a wall */

/* Up or down at random, so that small changes add up. */
static int rounded(double value, uint64_t bits) {
    return (int)floor(value + silt_uniform(bits));
}

static int packed(double speed, uint64_t bits) {
    return rounded(fmin(FASTEST, fmax(-FASTEST, speed * UNITS)), bits) + BIAS;
}

static void land(const Blast *blast, SiltPoint cell) {
    blast->host->set(blast->host, blast->flight, cell.x, cell.y, 0);
    blast->host->set(blast->host, blast->flight_from, cell.x, cell.y, 0);
}

void blast_throw(const Blast *blast, SiltPoint cell, SiltVelocity velocity, uint64_t bits) {
    const SiltHost *host = blast->host;
    int x = packed(velocity.x, bits), y = packed(velocity.y, silt_mix(bits));
    if (x == BIAS && y == BIAS && blast->gravity->value == 0) {
        land(blast, cell);
        return;
    }
    host->set(host, blast->flight, cell.x, cell.y, y << 8 | x);
    host->set(host, blast->flight_from, cell.x, cell.y,
              (cell.y & NEAR_MASK) << NEAR_BITS | (cell.x & NEAR_MASK));
    /* Or the motion plugin would have it fall faster and faster as well. */
    host->set(host, blast->motion, cell.x, cell.y, 0);
    host->stay_awake(host, blast->fly, (SiltRect){cell.x, cell.y, 1, 1});
}

static void launch(const SiltHost *host, void *state, SiltPoint cell, SiltVelocity velocity,
                   uint64_t bits) {
    if (silt_locate(host->world, &cell)) blast_throw(state, cell, velocity, bits);
}

/* Pasted cells fly on from where they now are, turned as the region was. */
static bool paste(const SiltHost *host, void *state, const SiltPlacement *placement,
                  const void *bytes, size_t size) {
    (void)bytes, (void)size;
    const Blast *blast = state;
    SiltRect rect = placement->inside;
    if (!host->in_use(host, blast->flight, rect)) return true;
    for (SiltPoint cell = {0, rect.y}; cell.y < rect.y + rect.height; cell.y++)
        for (cell.x = rect.x; cell.x < rect.x + rect.width; cell.x++) {
            int flight = (int)host->get(host, blast->flight, cell.x, cell.y);
            if (!flight || !silt_replaces(placement, cell)) continue;
            double x = (flight & UINT8_MAX) - BIAS, y = (flight >> 8) - BIAS;
            silt_turn_vector(placement, &x, &y);
            blast_throw(blast, cell, (SiltVelocity){x / UNITS, y / UNITS}, UINT64_MAX / 2);
        }
    return true;
}

bool blast_provide_regions(const SiltHost *host) {
    static const SiltRegionCalls calls = {.paste = paste};
    return host->provide(host, SILT_REGION_SERVICE, SILT_REGION_VERSION, 0, &calls);
}

bool blast_provide_launch(const SiltHost *host) {
    static const SiltLaunchCalls calls = {launch};
    return host->provide(host, SILT_LAUNCH_SERVICE, SILT_LAUNCH_VERSION, 0, &calls);
}

static bool is_flying(const Blast *blast, SiltPoint cell) {
    return blast->host->get(blast->host, blast->flight, cell.x, cell.y) != 0;
}

/* The nearest coordinate with these low bits. */
static int left_at(int now, int low_bits) {
    enum { HALF = 1 << (NEAR_BITS - 1) };
    return now + ((low_bits - now + HALF) & NEAR_MASK) - HALF;
}

/* Liquid overhead passes a throw on to its surface, which is how a blast under water makes spray.
 */
static bool spray(const Blast *blast, SiltPoint cell, SiltVelocity velocity, uint64_t bits) {
    SiltPoint top = cell;
    int from = cell.y;
    for (int left = (int)(-velocity.y * SPRAY_CELLS); left > 0; left--) {
        if (--cell.y < 0) return false;
        unsigned matter = matter_at(blast, cell);
        if (matter & MATTER_GAS && top.y != from) {
            double kept = sqrt(left / (-velocity.y * SPRAY_CELLS));
            blast_throw(blast, top, (SiltVelocity){velocity.x * kept, velocity.y * kept}, bits);
            return true;
        }
        if (is_flying(blast, cell)) continue;
        if (!(matter & MATTER_LIQUID)) break;
        top = cell;
    }
    return false;
}

typedef enum Stop { NOT_STOPPED, BY_WALL, BY_ROOF, BY_FLOOR } Stop;

/* Follows a way through gas and other flying cells, and gives the first or the last gas on it. It
 * slides along a wall. */
static Stop follow(const Blast *blast, SiltPoint from, SiltPoint goal, bool first, SiltPoint *end) {
    Stop stop = NOT_STOPPED;
    for (LineWalk way = line_walk_between(from, goal); line_walk_step(&way); from = way.at) {
        SiltMaterial material = material_at(blast, way.at);
        if (blast->matter.by_material[material] & MATTER_GAS) {
            *end = way.at;
            if (first || material == SILT_EDGE_OPEN) break;
        } else if (!is_flying(blast, way.at)) {
            if (way.at.y != from.y) return way.at.y > from.y ? BY_FLOOR : BY_ROOF;
            stop = BY_WALL;
            way = line_walk_between(from, (SiltPoint){from.x, goal.y});
        }
    }
    return stop;
}

static void fly_cell(const Blast *blast, SiltPoint cell, uint64_t key) {
    const SiltHost *host = blast->host;
    int flight = *(const uint16_t *)silt_cell(blast->flight, cell.x, cell.y);
    int from = *(const uint8_t *)silt_cell(blast->flight_from, cell.x, cell.y);
    SiltVelocity velocity = {((flight & UINT8_MAX) - BIAS) * (1 - air_drag) / UNITS,
                             ((flight >> 8) - BIAS) * (1 - air_drag) / UNITS +
                                 gravity_acceleration(blast->gravity)};
    /* The arc goes on from where the cell was left, whatever has nudged it since. */
    SiltPoint end = cell,
              goal = {left_at(cell.x, from) +
                          rounded(velocity.x, silt_random(key, cell.x, cell.y, DRAW_X)),
                      left_at(cell.y, from >> NEAR_BITS) +
                          rounded(velocity.y, silt_random(key, cell.x, cell.y, DRAW_Y))};
    bool loose = matter_at(blast, cell) & (MATTER_LIQUID | MATTER_GRAIN);
    Stop stop = loose ? follow(blast, cell, goal, false, &end) : BY_FLOOR;
    /* From deep in a crowd of flying cells it goes to the front, as if all had moved up. */
    if (loose && end.x == cell.x && end.y == cell.y && goal.y < cell.y)
        stop = follow(blast, cell,
                      (SiltPoint){cell.x + CROWD_TICKS * (goal.x - cell.x),
                                  cell.y + CROWD_TICKS * (goal.y - cell.y)},
                      true, &end);
    uint64_t bits = silt_random(key, cell.x, cell.y, DRAW_ROUNDING);
    land(blast, cell);
    if (end.x != cell.x || end.y != cell.y) host->swap_cells(host, cell, end);

    if (!silt_locate(host->world, &end) || stop == BY_FLOOR) return;
    if (stop == BY_ROOF && spray(blast, end, velocity, bits)) return;
    /* What is rising rides up the side of its crater, and out. */
    if (stop == BY_WALL && velocity.y >= 0) velocity.x *= -rebound;
    if (stop == BY_ROOF) velocity.y *= -rebound;
    blast_throw(blast, end, velocity, bits);
}

void blast_fly(const SiltHost *host, void *state, const SiltSpan *span) {
    Blast *blast = state;
    uint64_t key = host->random_key(host, "blast.fly");
    if (!blast_gather(blast, blast->flight, span->rect, 0, SIZE_MAX)) return;
    blast_shuffle_found(blast, key);
    for (size_t i = 0; i < blast->found.count; i++)
        if (is_flying(blast, blast->found.items[i])) fly_cell(blast, blast->found.items[i], key);
}

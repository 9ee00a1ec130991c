/* SILT_ORDER_COLUMNS: strips of tiles, each from the bottom up.
 *
 * Giving a thread whole strips would have it fetch most of its cells from another core's cache,
 * since other systems share out bands. So each thread keeps a zone of bands, and takes each strip
 * on from the thread below. Columns keep to themselves, so neither cut changes a result. */
#include "host/pass.h"

/* Waits for a zone's own thread to turn up, before doing its work for it. */
enum { PATIENCE = 400 };

typedef struct Zone {
    _Alignas(64) atomic_int strips_done;
    atomic_bool claimed;
    int top; /* a band; the zone ends at the next one's */
} Zone;

typedef struct Relay {
    const Pass *pass;
    int first_column, strip_tiles, strips;
    Zone zones[POOL_MAX_THREADS + 1];
} Relay;

static bool is_awake(SiltWorld *world, int column, int band) {
    const Tiles *tiles = &world->tiles;
    if (tile_bit(tiles, world->schedule->due, column, band)) return true;
    if (band + 1 == tiles->bands || !tile_bit(tiles, tiles->touched, column, band + 1))
        return false;
    tile_surround(world, column, band);
    return true;
}

static void run_strip(const Relay *relay, int strip, const Zone *zone, int worker) {
    SiltWorld *world = relay->pass->world;
    int first = relay->first_column + strip * relay->strip_tiles, end = first + relay->strip_tiles;
    if (end > world->tiles.columns) end = world->tiles.columns;
    for (int band = zone[1].top - 1; band >= zone->top; band--)
        for (int column = first; column < end; column++) {
            int from = column;
            while (column < end && is_awake(world, column, band)) column++;
            if (column > from)
                pass_call(relay->pass, (SiltRect){from, band, column - from, 1}, worker);
        }
}

static void run_zone(void *user, int index, int worker) {
    Relay *relay = user;
    Zone *zone = &relay->zones[index];
    if (atomic_exchange(&zone->claimed, true)) return;
    for (int strip = 0; strip < relay->strips; strip++) {
        for (int waits = 0; atomic_load(&zone[1].strips_done) <= strip;
             waits += waits <= PATIENCE) {
            if (waits == PATIENCE) run_zone(relay, index + 1, worker);
            pool_wait_a_moment(waits);
        }
        run_strip(relay, strip, zone, worker);
        atomic_store(&zone->strips_done, strip + 1);
    }
}

/* Where the world wraps, a column has no bottom to start from, and goes whole. */
static void run_wrapped_column(void *user, int column, int worker) {
    const Pass *pass = user;
    SiltWorld *world = pass->world;
    for (int band = 0; band < world->tiles.bands; band++) {
        if (!tile_bit(&world->tiles, world->schedule->due, column, band)) continue;
        tiles_prepare(world, (SiltRect){column * SILT_TILE_WIDTH, 0, 1, world->state.height});
        pass_call(pass, (SiltRect){column, 0, 1, world->tiles.bands}, worker);
        return;
    }
}

void columns_run(const Pass *pass) {
    SiltWorld *world = pass->world;
    if (world->state.boundary == SILT_WRAP) {
        pass_share(pass, world->tiles.columns, run_wrapped_column, (void *)pass);
        return;
    }
    SiltRect due = pass_bounds(pass);
    int zones = pass->shared && due.width > 1 ? world->state.threads : 1;
    if (zones > due.height) zones = due.height;
    /* Narrower strips would reach the upper zones sooner, but cost more than that saves. */
    int tiles = (due.width + zones - 1) / zones;
    Relay relay;
    relay.pass = pass;
    relay.first_column = due.x;
    relay.strip_tiles = tiles > SILT_MAX_STRIP ? SILT_MAX_STRIP : tiles;
    relay.strips = (due.width + relay.strip_tiles - 1) / relay.strip_tiles;
    /* A change may wake any band above the first that is due. The last zone is only a floor. */
    for (int i = 0; i <= zones; i++) {
        atomic_init(&relay.zones[i].strips_done, i == zones ? relay.strips : 0);
        atomic_init(&relay.zones[i].claimed, false);
        relay.zones[i].top = i ? due.y + due.height * i / zones : 0;
    }
    pass_share(pass, zones, run_zone, &relay);
}

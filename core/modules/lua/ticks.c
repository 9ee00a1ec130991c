/* Tick hooks. Threads mark the cells that are due; the calls are then made in cell order, once for
 * each cell however the hooks move them about. */
#include "modules/lua/engine.h"

enum { WORD_BITS = 64 };

static uint64_t *due_word(const Engine *engine, SiltPoint cell) {
    return &engine->ticks.due[cell.y * engine->world->tiles.columns + cell.x / WORD_BITS];
}

static bool is_due(const Engine *engine, SiltPoint cell) {
    return *due_word(engine, cell) >> cell.x % WORD_BITS & 1;
}

static void set_due(Engine *engine, SiltPoint cell, bool due) {
    uint64_t *word = due_word(engine, cell), bit = (uint64_t)1 << cell.x % WORD_BITS;
    *word = due ? *word | bit : *word & ~bit;
    if (due) engine->ticks.band_due[cell.y / SILT_TILE_HEIGHT] = true;
}

void ticks_note_swap(Engine *engine, SiltPoint first, SiltPoint second) {
    tracks_note_swap(engine, first, second);
    if (!engine->ticks.calling) return;
    bool first_due = is_due(engine, first);
    set_due(engine, first, is_due(engine, second));
    set_due(engine, second, first_due);
}

void ticks_note_become(Engine *engine, SiltPoint cell) {
    if (engine->ticks.calling) set_due(engine, cell, false);
}

/* ---- Marking ---- */

uint32_t ticks_period(const Engine *engine, SiltMaterial material) {
    int id = engine->kinds[KIND_TICK].ids[material];
    if (!id || ((const Routine *)engine->routines.items[id - 1])->off) return 0;
    return (uint32_t)engine->hooks_key->values[material]->items[KIND_TICK]->items[1]->number;
}

/* A loop that compilers turn into vector code tells whether 64 cells are worth a closer look. */
static bool any_within(const SiltMaterial *row, SiltMaterial least, SiltMaterial most) {
    SiltMaterial any = 0;
    for (int i = 0; i < SILT_TILE_WIDTH; i++)
        any |= (SiltMaterial)(row[i] - least) <= (SiltMaterial)(most - least);
    return any;
}

static bool is_uniform(const SiltMaterial *row) {
    SiltMaterial differences = 0;
    for (int i = 0; i < SILT_TILE_WIDTH; i++) differences |= row[i] ^ row[0];
    return !differences;
}

static void mark(const SiltHost *host, void *state, const SiltSpan *span) {
    Engine *engine = state;
    SiltRect rect = span->rect;
    SiltMaterial least = SILT_MAX_MATERIALS, most = 0;
    enum { NO_HOOK, WAITING, DUE };
    uint8_t hooked[SILT_MATERIAL_SLOTS];
    memset(hooked, NO_HOOK, host->world->material_count);
    for (size_t kind = 0; kind < host->kinds->count; kind++) {
        SiltMaterial id = host->kinds->materials[kind];
        uint32_t period = ticks_period(engine, id);
        if (!period) continue;
        hooked[id] = host->world->step % period ? WAITING : DUE;
        if (id < least) least = id;
        if (id > most) most = id;
    }
    for (int left = rect.x; least <= most && left < rect.x + rect.width; left += SILT_TILE_WIDTH) {
        int end = left + SILT_TILE_WIDTH < rect.x + rect.width ? left + SILT_TILE_WIDTH
                                                               : rect.x + rect.width;
        unsigned any = NO_HOOK;
        for (int y = rect.y; y < rect.y + rect.height; y++) {
            const SiltMaterial *row = silt_cell(host->material, 0, y);
            unsigned in_row = NO_HOOK;
            if (!any_within(row + left, least, most)) continue;
            for (int x = left, last = is_uniform(row + left) ? left : end - 1; x <= last; x++)
                in_row |= hooked[row[x]];
            for (int x = left; in_row & DUE && x < end; x++)
                if (hooked[row[x]] == DUE) set_due(engine, (SiltPoint){x, y}, true);
            any |= in_row;
        }
        if (any) host->stay_awake(host, engine->ticks.system, (SiltRect){left, rect.y, 1, 1});
    }
}

/* ---- Calling ---- */

static void call_band(Engine *engine, int band) {
    const SiltState *world = engine->host->world;
    for (int y = band * SILT_TILE_HEIGHT; y < (band + 1) * SILT_TILE_HEIGHT && y < world->height;
         y++)
        for (int x = 0; x < world->width; x += WORD_BITS)
            for (const uint64_t *word = due_word(engine, (SiltPoint){x, y}); *word;) {
                SiltHookCall call = {.cell = {x + __builtin_ctzll(*word), y}};
                set_due(engine, call.cell, false);
                call.material = material_in(engine, call.cell);
                int id = engine->kinds[KIND_TICK].ids[call.material];
                if (id) hooks_call(engine, id, &call);
            }
}

/* A cell that is swapped back to a place already passed needs another sweep. */
static void call_due(const SiltHost *host, void *state) {
    (void)host;
    Engine *engine = state;
    Ticks *ticks = &engine->ticks;
    ticks->calling = true;
    for (bool any = true; any;) {
        any = false;
        for (int band = 0; band < engine->world->tiles.bands; band++) {
            if (!ticks->band_due[band]) continue;
            ticks->band_due[band] = false;
            call_band(engine, band);
            any = true;
        }
    }
    ticks->calling = false;
}

bool ticks_declare(Engine *engine) {
    static const SiltSystemDesc system = {.name = "tick_hooks",
                                          .phase = (SILT_PHASE_AGE + SILT_PHASE_FORCE) / 2,
                                          .order = SILT_ORDER_ROWS,
                                          .repeat = SILT_EACH_FRAME,
                                          .reads = {"material"},
                                          .run = mark,
                                          .finish = call_due};
    engine->ticks.system = engine->host->system(engine->host, &system);
    return engine->ticks.system;
}

bool ticks_start(Engine *engine) {
    const SiltHost *host = engine->host;
    Ticks *ticks = &engine->ticks;
    size_t columns = ((size_t)host->world->width + WORD_BITS - 1) / WORD_BITS;
    ticks->due = host->allocate(host, columns * (size_t)host->world->height * sizeof *ticks->due);
    ticks->band_due = host->allocate(host, (size_t)host->world->height / SILT_TILE_HEIGHT + 1);
    /* Nothing ever wakes a region that is wholly empty. */
    ticks->system->always = engine->kinds[KIND_TICK].ids[SILT_EMPTY] != 0;
    return ticks->due && ticks->band_due && tracks_start(engine);
}

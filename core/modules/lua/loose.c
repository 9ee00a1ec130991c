/* Loose matter as hooks see it in the top view: amounts to read and add to, and the tick hooks of
 * what lies loose. It knows that only as fields that have `portions`. */
#include "modules/lua/engine.h"

enum { MOST_PORTIONS = 2 * SILT_MAX_PORTIONS };

static const Field *field_at(const Engine *engine, size_t index) {
    const List *fields = &engine->world->registry.fields;
    return index < fields->count ? fields->items[index] : NULL;
}

static size_t portions_at(const Engine *engine, SiltPoint cell, SiltPortion out[MOST_PORTIONS]) {
    if (engine->host->world->view != SILT_TOP) return 0;
    return silt_portions(engine->world, cell.x, cell.y, out, MOST_PORTIONS);
}

double loose_amount(const Engine *engine, SiltPoint cell, const SiltValue *selector,
                    SiltMaterial material) {
    SiltPortion portions[MOST_PORTIONS];
    double amount = 0;
    for (size_t i = 0, count = portions_at(engine, cell, portions); i < count; i++)
        if (selector ? silt_selects(selector, portions[i].material)
                     : portions[i].material == material)
            amount += portions[i].amount;
    return amount;
}

bool loose_pour(const Engine *engine, SiltPoint cell, SiltMaterial material, double amount) {
    const Field *field;
    for (size_t i = 0; engine->host->world->view == SILT_TOP && (field = field_at(engine, i)); i++)
        if (field->shown.desc->pour &&
            field->shown.desc->pour(&field->plugin->host, field->plugin->state, cell.x, cell.y,
                                    material, amount))
            return true;
    return false;
}

/* ---- Tick hooks ---- */

static bool ticks_now(const Engine *engine, SiltMaterial material, bool *ever) {
    uint32_t period = ticks_period(engine, material);
    if (!period) return false;
    *ever = true;
    return engine->host->world->step % period == 0;
}

static bool names_a_ticker(const Engine *engine, const SiltField *plane, SiltRect tile) {
    const uint16_t *hooks = engine->kinds[KIND_TICK].ids;
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        const SiltMaterial *ids = silt_cell(plane, tile.x, y);
        SiltMaterial some = 0, other = 0;
        for (int x = 0; x < SILT_TILE_WIDTH; x++) some = ids[x] > some ? ids[x] : some;
        for (int x = 0; x < SILT_TILE_WIDTH; x++) other |= ids[x] == some ? 0 : ids[x];
        if (some && hooks[some]) return true;
        for (int x = 0; other && x < tile.width; x++)
            if (ids[x] && hooks[ids[x]]) return true;
    }
    return false;
}

/* The materials of a layer are in planes of ids that are `part_of` it. */
static bool may_hold_a_ticker(const Engine *engine, SiltRect tile) {
    const Field *field;
    for (size_t i = 0; (field = field_at(engine, i)); i++) {
        const SiltField *plane = &field->shown;
        if (plane->desc->type == SILT_ID && plane->desc->part_of && !plane->desc->shaped &&
            engine->host->in_use(engine->host, plane, tile) && names_a_ticker(engine, plane, tile))
            return true;
    }
    return false;
}

static void queue_tile(const Engine *engine, SiltRect tile) {
    const SiltHost *host = engine->host;
    bool ever = false;
    for (SiltPoint cell = {.y = tile.y}; cell.y < tile.y + tile.height; cell.y++)
        for (cell.x = tile.x; cell.x < tile.x + tile.width; cell.x++) {
            SiltPortion portions[MOST_PORTIONS];
            for (size_t i = 0, count = portions_at(engine, cell, portions); i < count; i++)
                if (ticks_now(engine, portions[i].material, &ever))
                    host->queue_hook(
                        host, &engine->kinds[KIND_TICK].shown,
                        &(SiltHookCall){.cell = cell, .material = portions[i].material});
        }
    if (ever) host->stay_awake(host, engine->loose_ticks, tile);
}

static void queue_ticks(const SiltHost *host, void *state, const SiltSpan *span) {
    (void)host;
    const Engine *engine = state;
    for (int x = span->rect.x; x < span->rect.x + span->rect.width; x += SILT_TILE_WIDTH) {
        SiltRect tile =
            tile_rect(engine->world, x / SILT_TILE_WIDTH, span->rect.y / SILT_TILE_HEIGHT);
        if (may_hold_a_ticker(engine, tile)) queue_tile(engine, tile);
    }
}

bool loose_declare(Engine *engine) {
    static const SiltSystemDesc system = {.name = "loose_hooks",
                                          .phase = (SILT_PHASE_AGE + SILT_PHASE_FORCE) / 2,
                                          .order = SILT_ORDER_ROWS,
                                          .repeat = SILT_EACH_FRAME,
                                          .views = SILT_TOP,
                                          .run = queue_ticks};
    return (engine->loose_ticks = engine->host->system(engine->host, &system));
}

void loose_start(Engine *engine) {
    const SiltHost *host = engine->host;
    const Field *field;
    for (size_t i = 0; (field = field_at(engine, i)); i++)
        if (field->shown.desc->portions) host->listen(host, engine->loose_ticks, &field->shown);
}

static bool can_lie_loose(const Engine *engine, SiltMaterial material) {
    const Field *field;
    for (size_t i = 0; (field = field_at(engine, i)); i++) {
        const SiltFieldDesc *desc = field->shown.desc;
        if (desc->portions && (!desc->can_hold || desc->can_hold(&field->plugin->host,
                                                                 field->plugin->state, material)))
            return true;
    }
    return false;
}

void loose_configure(Engine *engine) {
    const SiltState *world = engine->host->world;
    bool needed = false;
    for (SiltMaterial id = 1; world->view == SILT_TOP && !needed && id < world->material_count;
         id++)
        needed = engine->kinds[KIND_TICK].ids[id] && can_lie_loose(engine, id);
    engine->loose_ticks->idle = !needed;
}

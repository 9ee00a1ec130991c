/* What happens to the cells that a scan has found: lighting, quenching, flames, smoke and ash. */
#include <math.h>

#include "burn.h"
#include "silt/plugin/game.h"
#include "silt/sdk/matter/temperature.h"

enum { FLAMES_A_PUFF = 8 /* one in this many is smoke instead */ };
enum { DRAW_PRODUCT, DRAW_LUCK, DRAW_TICKS };

typedef struct BurnContext {
    const SiltHost *host;
    const Burn *burn;
    SiltService events;
    uint64_t key;
    ptrdiff_t stride;
    int top;
    /* Column 0 of each row of the span and of those beyond it, from `top` on. */
    const SiltMaterial *rows[SILT_TILE_HEIGHT + 2];
} BurnContext;

static inline SiltMaterial material_beside(const BurnContext *context, PackedCell spot, int dx,
                                           int dy) {
    return context->rows[packed_y(spot) + dy - context->top][packed_x(spot) + dx];
}

static const SiltPoint sides[SIDES] = {
    [BELOW] = {0, 1}, [LEFT] = {-1, 0}, [RIGHT] = {1, 0}, [ABOVE] = {0, -1}};

static inline uint64_t roll(const BurnContext *context, PackedCell spot, unsigned draw) {
    return silt_random(context->key, packed_x(spot), packed_y(spot), draw);
}

static inline bool is_quenched(const BurnContext *context, PackedCell spot, SiltMaterial fuel) {
    const SiltValue *quenchers = context->burn->key->values[fuel]->items[QUENCHED_BY];
    bool quenched = false;
    for (Side side = 0; side < SIDES; side++)
        quenched |=
            silt_selects(quenchers, material_beside(context, spot, sides[side].x, sides[side].y));
    return quenched;
}

/* Its own kind of flame lights a fuel, and so does any other kind that starts hot enough. */
static bool is_lit_by(const Burn *burn, SiltMaterial fuel, SiltMaterial other) {
    if (!(burn->roles.by_material[other] >> BIT_FLAME & 1)) return false;
    const SiltValue *flames = burn->key->values[fuel]->items[FLAME];
    for (size_t i = 0; i < flames->count; i++)
        if (flames->items[i]->material == other) return true;
    return burn->initial_temperature->numbers[other] > burn->ignites.by_material[fuel];
}

static bool touches_flame(const BurnContext *context, PackedCell spot, SiltMaterial fuel) {
    for (Side side = 0; side < SIDES; side++)
        if (is_lit_by(context->burn, fuel,
                      material_beside(context, spot, sides[side].x, sides[side].y)))
            return true;
    return false;
}

/* The scan has drawn for `odds`, and this draws for what is left. */
static bool catches(const BurnContext *context, PackedCell spot, SiltMaterial fuel) {
    double drawn = (context->burn->odds.by_material[fuel] + 1.0) / ODDS_CERTAIN;
    return silt_uniform(roll(context, spot, DRAW_LUCK)) * drawn <
           context->burn->fuels[fuel].catches;
}

static void light(const BurnContext *context, PackedCell spot, SiltMaterial fuel, CellList *spent) {
    const SiltHost *host = context->host;
    const Burn *burn = context->burn;
    if (is_quenched(context, spot, fuel)) return;
    ptrdiff_t at = packed_index(spot, context->stride);
    float *degrees = (float *)burn->temperature->data + at, heat = burn->heat.by_material[fuel];
    uint16_t count = countdown_start(burn->fuels[fuel].ticks, roll(context, spot, DRAW_TICKS));
    if (*degrees < heat) *degrees = heat;
    if (!count) spent->items[spent->count++] = spot;
    SiltRect cell = {packed_x(spot), packed_y(spot), 1, 1};
    host->set(host, burn->burning, cell.x, cell.y, count);
    host->changed(host, burn->temperature, cell);
    silt_emit(context->events, SILT_EVENT_IGNITION, (SiltPoint){cell.x, cell.y}, fuel, SILT_EMPTY,
              *degrees);
}

static void light_all(const BurnContext *context, Findings *found) {
    for (size_t i = 0; i < found->hot.count; i++)
        light(context, found->hot.items[i], material_beside(context, found->hot.items[i], 0, 0),
              &found->spent);
    for (int by_flame = 0; by_flame < 2; by_flame++) {
        const CellList *spots = by_flame ? &found->touched : &found->reached;
        for (size_t i = 0; i < spots->count; i++) {
            PackedCell spot = spots->items[i];
            SiltMaterial fuel = material_beside(context, spot, 0, 0);
            if (catches(context, spot, fuel) && (!by_flame || touches_flame(context, spot, fuel)))
                light(context, spot, fuel, &found->spent);
        }
    }
}

/* A quenched cell ends well below its ignition point, or it would light again once it was dry. */
static void quench_all(const BurnContext *context, Findings *found) {
    const Burn *burn = context->burn;
    for (size_t i = 0; i < found->doused.count; i++) {
        PackedCell spot = found->doused.items[i];
        ptrdiff_t at = packed_index(spot, context->stride);
        uint16_t *count = (uint16_t *)burn->burning->data + at;
        SiltMaterial fuel = material_beside(context, spot, 0, 0);
        if (is_quenched(context, spot, fuel)) {
            float *degrees = (float *)burn->temperature->data + at,
                  ignites = burn->ignites.by_material[fuel];
            float cool = isfinite(ignites)
                             ? fmaxf((float)COLDEST_DEGREES, ignites - fabsf(ignites) / 2)
                             : ignites;
            if (*degrees > cool) *degrees = cool;
            *count = 0;
        } else if (!*count) {
            found->spent.items[found->spent.count++] = spot;
        }
    }
}

static size_t give_off(const BurnContext *context, const SiltSpan *span, const Findings *found) {
    SiltChange *changes = found->changes;
    size_t count = 0;
    for (size_t i = 0; i < found->flames.count; i++) {
        PackedCell spot = found->flames.items[i];
        const Mask *bits =
            sources_of(found, 0, packed_y(spot)) + (packed_x(spot) - span->rect.x) / LANES;
        SiltPoint source = sides[(bits[0] >> spot % LANES & 1) |
                                 (bits[found->source_stride] >> spot % LANES & 1) << 1];
        const Fuel *fuel =
            &context->burn->fuels[material_beside(context, spot, source.x, source.y)];
        uint64_t dice = roll(context, spot, DRAW_PRODUCT);
        SiltMaterial product = product_draw(&fuel->given_off[dice % FLAMES_A_PUFF == 0], dice);
        changes[count] = packed_change(spot, product);
        count += product != SILT_EMPTY;
    }
    return count;
}

void burn_findings(const SiltHost *host, const Burn *burn, const SiltSpan *span, Findings *found) {
    BurnContext context = {.host = host,
                           .burn = burn,
                           .events = silt_events_service(host, SILT_EVENT_IGNITION),
                           .key = host->random_key(host, "burn"),
                           .stride = host->material->stride,
                           .top = span->rect.y - 1};
    for (int i = 0; i < span->rect.height + 2; i++)
        context.rows[i] = cells_of_row(host, span, context.top + i).material;
    light_all(&context, found);
    quench_all(&context, found);
    size_t count = give_off(&context, span, found);
    for (size_t i = 0; i < found->spent.count; i++) {
        PackedCell spot = found->spent.items[i];
        const Fuel *fuel = &burn->fuels[material_beside(&context, spot, 0, 0)];
        found->changes[count++] =
            packed_change(spot, product_draw(&fuel->becomes, roll(&context, spot, DRAW_PRODUCT)));
    }
    host->become_all(host, found->changes, count, SILT_REACTED);
}

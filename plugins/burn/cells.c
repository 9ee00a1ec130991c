/* What happens to the cells that a scan has found: lighting, quenching, flames, smoke and ash. */
#include <math.h>

#include "burn/burn.h"

enum { FLAMES_A_PUFF = 8 /* one in this many is smoke instead */ };
enum { DRAW_PRODUCT, DRAW_LUCK, DRAW_TICKS };

typedef struct Hearth {
    const SiltHost *host;
    const Burn *burn;
    uint64_t key;
    ptrdiff_t stride;
    int top;
    /* Column 0 of each row of the span and of those beyond it, from `top` on. */
    const SiltMaterial *rows[SILT_TILE_HEIGHT + 2];
} Hearth;

static inline SiltMaterial material_beside(const Hearth *hearth, Spot spot, int dx, int dy) {
    return hearth->rows[spot_y(spot) + dy - hearth->top][spot_x(spot) + dx];
}

static const SiltPoint sides[SIDES] = {
    [BELOW] = {0, 1}, [LEFT] = {-1, 0}, [RIGHT] = {1, 0}, [ABOVE] = {0, -1}};

static inline uint64_t roll(const Hearth *hearth, Spot spot, unsigned draw) {
    return silt_random(hearth->key, spot_x(spot), spot_y(spot), draw);
}

static inline bool is_quenched(const Hearth *hearth, Spot spot, SiltMaterial fuel) {
    const SiltValue *quenchers = hearth->burn->key->values[fuel]->items[QUENCHED_BY];
    bool quenched = false;
    for (Side side = 0; side < SIDES; side++)
        quenched |=
            silt_selects(quenchers, material_beside(hearth, spot, sides[side].x, sides[side].y));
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

static bool touches_flame(const Hearth *hearth, Spot spot, SiltMaterial fuel) {
    for (Side side = 0; side < SIDES; side++)
        if (is_lit_by(hearth->burn, fuel,
                      material_beside(hearth, spot, sides[side].x, sides[side].y)))
            return true;
    return false;
}

/* The scan has drawn for `odds`, and this draws for what is left. */
static bool catches(const Hearth *hearth, Spot spot, SiltMaterial fuel) {
    double drawn = (hearth->burn->odds.by_material[fuel] + 1.0) / ODDS_CERTAIN;
    return silt_uniform(roll(hearth, spot, DRAW_LUCK)) * drawn < hearth->burn->fuels[fuel].catches;
}

static void light(const Hearth *hearth, Spot spot, SiltMaterial fuel, Spots *spent) {
    const SiltHost *host = hearth->host;
    const Burn *burn = hearth->burn;
    if (is_quenched(hearth, spot, fuel)) return;
    ptrdiff_t at = spot_index(spot, hearth->stride);
    float *degrees = (float *)burn->temperature->data + at, heat = burn->heat.by_material[fuel];
    uint16_t count = countdown_start(burn->fuels[fuel].ticks, roll(hearth, spot, DRAW_TICKS));
    if (*degrees < heat) *degrees = heat;
    if (!count) spent->items[spent->count++] = spot;
    SiltRect cell = {spot_x(spot), spot_y(spot), 1, 1};
    host->set(host, burn->burning, cell.x, cell.y, count);
    host->changed(host, burn->temperature, cell);
}

static void light_all(const Hearth *hearth, Findings *found) {
    for (size_t i = 0; i < found->hot.count; i++)
        light(hearth, found->hot.items[i], material_beside(hearth, found->hot.items[i], 0, 0),
              &found->spent);
    for (int by_flame = 0; by_flame < 2; by_flame++) {
        const Spots *spots = by_flame ? &found->touched : &found->reached;
        for (size_t i = 0; i < spots->count; i++) {
            Spot spot = spots->items[i];
            SiltMaterial fuel = material_beside(hearth, spot, 0, 0);
            if (catches(hearth, spot, fuel) && (!by_flame || touches_flame(hearth, spot, fuel)))
                light(hearth, spot, fuel, &found->spent);
        }
    }
}

/* A quenched cell ends well below its ignition point, or it would light again once it was dry. */
static void quench_all(const Hearth *hearth, Findings *found) {
    const Burn *burn = hearth->burn;
    for (size_t i = 0; i < found->doused.count; i++) {
        Spot spot = found->doused.items[i];
        ptrdiff_t at = spot_index(spot, hearth->stride);
        uint16_t *count = (uint16_t *)burn->burning->data + at;
        SiltMaterial fuel = material_beside(hearth, spot, 0, 0);
        if (is_quenched(hearth, spot, fuel)) {
            float *degrees = (float *)burn->temperature->data + at,
                  ignites = burn->ignites.by_material[fuel];
            float cool = isfinite(ignites) ? ignites - fabsf(ignites) / 2 : ignites;
            if (*degrees > cool) *degrees = cool;
            *count = 0;
        } else if (!*count) {
            found->spent.items[found->spent.count++] = spot;
        }
    }
}

static size_t give_off(const Hearth *hearth, const SiltSpan *span, const Findings *found) {
    SiltChange *changes = found->changes;
    size_t count = 0;
    for (size_t i = 0; i < found->flames.count; i++) {
        Spot spot = found->flames.items[i];
        const Mask *bits =
            sources_of(found, 0, spot_y(spot)) + (spot_x(spot) - span->rect.x) / LANES;
        SiltPoint source = sides[(bits[0] >> spot % LANES & 1) |
                                 (bits[found->source_stride] >> spot % LANES & 1) << 1];
        const Fuel *fuel = &hearth->burn->fuels[material_beside(hearth, spot, source.x, source.y)];
        uint64_t dice = roll(hearth, spot, DRAW_PRODUCT);
        SiltMaterial product = product_draw(&fuel->given_off[dice % FLAMES_A_PUFF == 0], dice);
        changes[count] = spot_change(spot, product);
        count += product != SILT_EMPTY;
    }
    return count;
}

void burn_findings(const SiltHost *host, const Burn *burn, const SiltSpan *span, Findings *found) {
    Hearth hearth = {.host = host,
                     .burn = burn,
                     .key = host->random_key(host, "burn"),
                     .stride = host->material->stride,
                     .top = span->rect.y - 1};
    for (int i = 0; i < span->rect.height + 2; i++)
        hearth.rows[i] = cells_of_row(host, span, hearth.top + i).material;
    light_all(&hearth, found);
    quench_all(&hearth, found);
    size_t count = give_off(&hearth, span, found);
    for (size_t i = 0; i < found->spent.count; i++) {
        Spot spot = found->spent.items[i];
        const Fuel *fuel = &burn->fuels[material_beside(&hearth, spot, 0, 0)];
        found->changes[count++] =
            spot_change(spot, product_draw(&fuel->becomes, roll(&hearth, spot, DRAW_PRODUCT)));
    }
    host->become_all(host, found->changes, count, SILT_REACTED);
}

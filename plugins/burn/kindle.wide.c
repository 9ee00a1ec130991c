/* Lights fuel that is hot or touches a flame, and puts out fuel that touches a quencher. */
#include <math.h>

#include "burn/burn.h"
#include "common/countdown.h"
#include "common/wide.h"

enum { SIDES = 4 };

typedef struct Kindling {
    const SiltHost *host;
    const Burn *burn;
    uint64_t key;
} Kindling;

/* Its own kind of flame lights a fuel, and so does any other kind that starts hot enough. */
static bool is_lit_by(const Burn *burn, SiltMaterial fuel, SiltMaterial other) {
    if (!(burn->roles.by_material[other] >> BIT_FLAME & 1)) return false;
    const SiltValue *flames = burn->key->values[fuel]->items[FLAME];
    for (size_t i = 0; i < flames->count; i++)
        if (flames->items[i]->material == other) return true;
    return burn->initial_temperature->numbers[other] > burn->ignites.by_material[fuel];
}

static double chance_over_frames(double chance, int frames) {
    double miss = 1;
    for (int i = 0; i < frames; i++) miss *= 1 - chance;
    return 1 - miss;
}

static void kindle_cell(const Kindling *kindling, int x, int y) {
    const SiltHost *host = kindling->host;
    const Burn *burn = kindling->burn;
    const SiltMaterial *own = silt_cell(host->material, x, y);
    const SiltValue *const *members = burn->key->values[*own]->items;
    const ptrdiff_t around[SIDES] = {-1, 1, -host->material->stride, host->material->stride};
    bool burning = *(const uint16_t *)silt_cell(burn->burning, x, y), quenched = false,
         flame = false;
    for (int side = 0; side < SIDES; side++) {
        quenched |= silt_selects(members[QUENCHED_BY], own[around[side]]);
        flame |= !burning && is_lit_by(burn, *own, own[around[side]]);
    }
    double degrees = *(const float *)silt_cell(burn->temperature, x, y),
           ignites = burn->ignites.by_material[*own];
    if (burning && quenched) {
        /* Well below its ignition point, or it would light again the moment that it was dry. */
        host->set(host, burn->burning, x, y, 0);
        host->set(host, burn->temperature, x, y,
                  fmin(degrees, ignites - fabs(isfinite(ignites) ? ignites : 0) / 2));
    }
    if (burning || quenched) return;
    if (degrees > ignites ||
        (flame && silt_uniform(silt_random(kindling->key, x, y, 0)) <
                      chance_over_frames(members[CATCHES]->number, host->world->frames)))
        host->set(host, burn->burning, x, y,
                  countdown_start(members[TICKS], silt_random(kindling->key, x, y, 1)));
    else if (flame) host->stay_awake(host, burn->kindle, (SiltRect){x, y, 1, 1});
}

void WIDE(kindle_rows)(const SiltHost *host, const Burn *burn, const SiltSpan *span) {
    SiltRect rect = span->rect;
    Kindling kindling = {host, burn, host->random_key(host, "burn.kindle")};
    ptrdiff_t stride = host->material->stride;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x += LANES) {
            Cells cells = cells_at(host, x, y);
            Mask fuel = mask_first(rect.x + rect.width - x) &
                        bytes_bit(bytes_lookup(&burn->roles, cells), BIT_FUEL);
            if (!fuel) continue;
            Bytes around =
                bytes_or(bytes_or(bytes_lookup(&burn->roles, cells_plus(cells, -1)),
                                  bytes_lookup(&burn->roles, cells_plus(cells, 1))),
                         bytes_or(bytes_lookup(&burn->roles, cells_plus(cells, -stride)),
                                  bytes_lookup(&burn->roles, cells_plus(cells, stride))));
            float ignites[LANES];
            floats_lookup(&burn->ignites, cells, ignites);
            Mask unlit = words_zero(silt_cell(burn->burning, x, y));
            Mask threatened = bytes_bit(around, BIT_FLAME) |
                              floats_greater(silt_cell(burn->temperature, x, y), ignites);
            for (Mask some =
                     fuel & ((unlit & threatened) | (~unlit & bytes_bit(around, BIT_QUENCHER)));
                 some;)
                kindle_cell(&kindling, x + mask_take(&some), y);
        }
}

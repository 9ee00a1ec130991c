/* Burning cells stay hot, give off flames and smoke, and burn out. */
#include "burn/burn.h"
#include "common/countdown.h"
#include "common/wide.h"

enum {
    FLAME_ODDS =
        ODDS_CERTAIN / 4, /* in a tick, into the empty cell above; half that on other sides */
    FLAMES_A_PUFF = 8,    /* one in this many is smoke instead */
    DRAW_PRODUCT = 64,
};

static void give_off(const SiltHost *host, const Burn *burn, uint64_t key, SiltPoint from,
                     SiltPoint to) {
    const SiltValue *const *members =
        burn->key->values[*(const SiltMaterial *)silt_cell(host->material, from.x, from.y)]->items;
    uint64_t dice = silt_random(key, to.x, to.y, DRAW_PRODUCT);
    SiltMaterial product = product_or_empty(members[dice % FLAMES_A_PUFF ? FLAME : SMOKE], dice);
    if (product != SILT_EMPTY && host->get(host, host->material, to.x, to.y) == SILT_EMPTY)
        host->become(host, to.x, to.y, product, SILT_REACTED);
}

WIDE_INLINE void flare(const SiltHost *host, const Burn *burn, uint64_t key, int x, int y,
                       Mask burning) {
    static const SiltPoint sides[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    for (unsigned side = 0; side < sizeof sides / sizeof *sides; side++) {
        SiltPoint step = sides[side];
        Mask open = burning & words_zero(silt_cell(host->material, x + step.x, y + step.y));
        unsigned odds = (unsigned)host->world->frames * (side ? FLAME_ODDS / 2 : FLAME_ODDS);
        for (open = open ? open & mask_chance(key, x, y, side, odds) : 0; open;) {
            int from = x + mask_take(&open);
            give_off(host, burn, key, (SiltPoint){from, y}, (SiltPoint){from + step.x, y + step.y});
        }
    }
}

WIDE_INLINE void keep_hot(const Burn *burn, Cells cells, float *degrees, const uint16_t *counts) {
    float heat[LANES];
    floats_lookup(&burn->heat, cells, heat);
    for (int i = 0; i < LANES; i++) {
        float held = heat[i] > degrees[i] ? heat[i] : degrees[i];
        degrees[i] = counts[i] ? held : degrees[i];
    }
}

void WIDE(consume_tile)(const SiltHost *host, const Burn *burn, const SiltSpan *span) {
    SiltRect rect = span->rect;
    uint64_t key = host->random_key(host, "burn.consume");
    bool any = false;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        uint16_t *counts = silt_cell(burn->burning, rect.x, y);
        Mask burning = mask_first(rect.width) & ~words_zero(counts);
        if (!burning) continue;
        if (!any) {
            host->changed(host, burn->burning, rect);
            host->changed(host, burn->temperature, rect);
        }
        any = true;
        Cells cells = cells_at(host, rect.x, y);
        keep_hot(burn, cells, silt_cell(burn->temperature, rect.x, y), counts);
        flare(host, burn, key, rect.x, y, burning);
        countdown_advance(counts, (uint16_t)host->world->frames);
        for (Mask spent = burning & words_zero(counts); spent;) {
            int lane = mask_take(&spent);
            const SiltValue *rule = burn->key->values[cells.material[lane]];
            if (rule->given)
                host->become(host, rect.x + lane, y,
                             product_or_empty(rule->items[BECOMES],
                                              silt_random(key, rect.x + lane, y, DRAW_PRODUCT + 1)),
                             SILT_REACTED);
        }
    }
}

/* Counts lifetimes down. A cell draws its own the first time that it is seen. */
#include "common/wide.h"
#include "decay/decay.h"

/* Those whose whole life is one tick join `spent`. */
static void start_lives(const SiltHost *host, const Decay *decay, uint64_t key, Spots fresh,
                        Spots *spent) {
    const SiltMaterial *materials = host->material->data;
    uint16_t *left = decay->left->data, frames = (uint16_t)host->world->frames;
    for (size_t i = 0; i < fresh.count; i++) {
        Spot spot = fresh.items[i];
        ptrdiff_t at = spot_index(spot, host->material->stride);
        left[at] = countdown_start(decay->lives[materials[at]].ticks,
                                   silt_random(key, spot_x(spot), spot_y(spot), 0), frames);
        if (!left[at]) spent->items[spent->count++] = spot;
    }
}

static void end_lives(const SiltHost *host, const Decay *decay, uint64_t key, Spots spent,
                      SiltChange *changes) {
    const SiltMaterial *materials = host->material->data;
    for (size_t i = 0; i < spent.count; i++) {
        Spot spot = spent.items[i];
        const Life *life = &decay->lives[materials[spot_index(spot, host->material->stride)]];
        changes[i] = spot_change(
            spot, product_draw(&life->becomes, silt_random(key, spot_x(spot), spot_y(spot), 0)));
    }
    host->become_all(host, changes, spent.count, SILT_REACTED);
}

void WIDE(age_rows)(const SiltHost *host, const Decay *decay, const SiltSpan *span) {
    SiltRect rect = span->rect;
    uint16_t frames = (uint16_t)host->world->frames;
    ptrdiff_t stride = host->kind->stride;
    bool fresh_memory = !host->in_use(host, decay->left, rect);
    char *scratch = span->scratch;
    Spots fresh = {scratch_take(&scratch, span, SPOTS_PER_COLUMN), 0};
    Spots spent = {scratch_take(&scratch, span, SPOTS_PER_COLUMN), 0};
    Mask aged[SILT_MAX_SIDE / LANES];
    memset(aged, 0, (size_t)(rect.width + LANES - 1) / LANES * sizeof *aged);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        Cells cells = cells_at(host, rect.x, y);
        uint16_t *left = silt_cell(decay->left, rect.x, y);
        for (int x = 0; x < rect.width; x += LANES) {
            Mask mortal = mask_first(rect.width - x) &
                          bytes_bit(bytes_lookup(&decay->mortal, cells_plus(cells, x)), 0);
            fetch_below(cells.kind + x, stride, 1);
            if (!mortal) continue;
            fetch_below(left + x, stride, sizeof *left);
            fetch_below(cells.material + x, stride, sizeof *cells.material);
            /* Reading fresh memory before writing it would cost a second fault, on every core. */
            if (fresh_memory) memset(left + x, 0, LANES * sizeof *left);
            aged[x / LANES] = mortal;
            Mask unstarted = mortal & words_zero(left + x);
            spots_add(&fresh, unstarted, rect.x + x, y);
            spots_add(&spent, mortal & ~unstarted & ~words_above(left + x, frames), rect.x + x, y);
            countdown_advance(left + x, frames);
        }
    }
    for (int x = 0; x < rect.width; x += LANES)
        if (aged[x / LANES]) host->changed(host, decay->left, (SiltRect){rect.x + x, rect.y, 1, 1});
    uint64_t key = host->random_key(host, "decay");
    start_lives(host, decay, key, fresh, &spent);
    end_lives(host, decay, key, spent, (SiltChange *)scratch);
}

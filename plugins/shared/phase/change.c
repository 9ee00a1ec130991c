/* Changes of phase.
 *
 * Heat past a threshold goes into the field `latent` rather than into the temperature, until the
 * material's latent heat is paid; it is positive on the way up and negative on the way down. */
#include <math.h>

#include "phase.h"

enum { CELLS_AHEAD = 16 };

/* What a cell turns into, or SILT_KEEP. */
static SiltMaterial product_of(const SiltValue *rule, SiltMaterial origin, uint64_t dice) {
    SiltMaterial product = silt_pick(rule->items[BECOMES], dice)->material;
    if (product != ORIGIN) return product;
    if (origin != SILT_EMPTY) return origin;
    return rule->items[OTHERWISE]->given
               ? silt_pick(rule->items[OTHERWISE], silt_mix(dice))->material
               : SILT_KEEP;
}

static void transform(const SiltHost *host, const Phase *phase, SiltPoint cell, Way way,
                      SiltMaterial product) {
    SiltMaterial was = *(const SiltMaterial *)silt_cell(host->material, cell.x, cell.y);
    host->become(host, cell.x, cell.y, product, SILT_MELTED);
    if (names_product(phase->ways[!way]->values[product]->items[BECOMES], ORIGIN))
        host->set(host, phase->origin, cell.x, cell.y, was);
    else if (product == SILT_EMPTY || host->get(host, phase->origin, cell.x, cell.y) == product)
        host->set(host, phase->origin, cell.x, cell.y, SILT_EMPTY);
}

static double capacity_of(const Phase *phase, SiltMaterial material) {
    return phase->capacity->numbers[material];
}

/* `excess` is the heat left over once the latent heat is paid. */
static void cross(const SiltHost *host, const Phase *phase, uint64_t key, SiltPoint cell, Way way,
                  double excess) {
    SiltMaterial material = *(const SiltMaterial *)silt_cell(host->material, cell.x, cell.y);
    SiltMaterial origin = (SiltMaterial)host->get(host, phase->origin, cell.x, cell.y);
    const SiltValue *rule = phase->ways[way]->values[material];
    SiltMaterial product = product_of(rule, origin, silt_random(key, cell.x, cell.y, 0));
    if (product == SILT_KEEP) {
        if (rule->items[BECOMES]->count > 1 || rule->items[OTHERWISE]->count > 1)
            host->stay_awake(host, phase->change, (SiltRect){cell.x, cell.y, 1, 1});
        return;
    }
    transform(host, phase, cell, way, product);
    if (phase->prices[way][material] > 0)
        host->set(host, phase->temperature, cell.x, cell.y,
                  phase->thresholds[way][material] + excess / capacity_of(phase, product));
}

/* The scan has read none of these, and each would otherwise be waited for in turn. */
static void fetch_cell(const SiltHost *host, const Phase *phase, PackedCell cell) {
    ptrdiff_t at = packed_index(cell, host->material->stride);
    __builtin_prefetch((const SiltMaterial *)host->material->data + at);
    __builtin_prefetch((const float *)phase->latent->data + at, 1);
}

void change_cells(const SiltHost *host, const Phase *phase, CellList cells) {
    uint64_t key = host->random_key(host, "phase");
    bool marked[SILT_MAX_SIDE / LANES] = {false};
    for (size_t i = 0; i < cells.count && i < CELLS_AHEAD; i++)
        fetch_cell(host, phase, cells.items[i]);
    for (size_t i = 0; i < cells.count; i++) {
        if (i + CELLS_AHEAD < cells.count) fetch_cell(host, phase, cells.items[i + CELLS_AHEAD]);
        SiltPoint cell = {packed_x(cells.items[i]), packed_y(cells.items[i])};
        ptrdiff_t at = packed_index(cells.items[i], host->material->stride);
        SiltMaterial material = ((const SiltMaterial *)host->material->data)[at];
        float *degrees = (float *)phase->temperature->data + at,
              *stored = (float *)phase->latent->data + at;
        float before =
            ((const uint8_t *)phase->extras->data)[at] & phase->latent->extra_bit ? *stored : 0;
        Way way = (before > 0) | ((before == 0) & (*degrees > phase->thresholds[ABOVE][material]))
                      ? ABOVE
                      : BELOW;
        /* The scan's bounds are rough, and the bit in `extras` may stand for another field. */
        if (before == 0 && way == BELOW && !(*degrees < phase->thresholds[BELOW][material]))
            continue;
        double sign = way == ABOVE ? 1 : -1, threshold = phase->thresholds[way][material];
        if (!isfinite(threshold)) {
            host->set(host, phase->latent, cell.x, cell.y, 0);
            continue;
        }
        double paid = sign * (before + (*degrees - threshold) * capacity_of(phase, material));
        if (paid > 0 && paid >= phase->prices[way][material]) {
            cross(host, phase, key, cell, way, sign * (paid - phase->prices[way][material]));
            continue;
        }
        float now =
            (float)(paid > 0 ? threshold : threshold + sign * paid / capacity_of(phase, material));
        float owed = (float)(paid > 0 ? sign * paid : 0);
        if (now == *degrees && owed == before) continue;
        *degrees = now;
        if (before == 0 || owed == 0) host->set(host, phase->latent, cell.x, cell.y, owed);
        else *stored = owed;
        if (marked[cell.x / LANES]) continue;
        marked[cell.x / LANES] = true;
        host->changed(host, phase->temperature, (SiltRect){cell.x, cell.y, 1, 1});
        host->changed(host, phase->latent, (SiltRect){cell.x, cell.y, 1, 1});
    }
}

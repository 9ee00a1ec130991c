/* One cell's change of phase.
 *
 * Heat past a threshold goes into the field `latent` rather than into the temperature, until the
 * material's latent heat is paid; it is positive on the way up and negative on the way down. */
#include "phase/phase.h"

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

void change_cell(const SiltHost *host, const Phase *phase, uint64_t key, int x, int y) {
    SiltMaterial material = *(const SiltMaterial *)silt_cell(host->material, x, y);
    double degrees = *(const float *)silt_cell(phase->temperature, x, y),
           stored = *(const float *)silt_cell(phase->latent, x, y);
    Way way =
        stored > 0 || (stored == 0 && degrees > phase->thresholds[ABOVE].by_material[material])
            ? ABOVE
            : BELOW;
    const SiltValue *rule = phase->ways[way]->values[material];
    if (!rule->given) {
        host->set(host, phase->latent, x, y, 0);
        return;
    }
    double sign = way == ABOVE ? 1 : -1, threshold = phase->thresholds[way].by_material[material],
           price = rule->items[LATENT]->number;
    double paid = sign * (stored + (degrees - threshold) * capacity_of(phase, material));
    if (paid <= 0 || paid < price) {
        host->set(host, phase->temperature, x, y,
                  paid > 0 ? threshold : threshold + sign * paid / capacity_of(phase, material));
        host->set(host, phase->latent, x, y, paid > 0 ? sign * paid : 0);
        return;
    }
    SiltMaterial origin = *(const SiltMaterial *)silt_cell(phase->origin, x, y);
    SiltMaterial product = product_of(rule, origin, silt_random(key, x, y, 0));
    if (product == SILT_KEEP) {
        if (rule->items[BECOMES]->count > 1 || rule->items[OTHERWISE]->count > 1)
            host->stay_awake(host, phase->change, (SiltRect){x, y, 1, 1});
        return;
    }
    transform(host, phase, (SiltPoint){x, y}, way, product);
    if (price > 0)
        host->set(host, phase->temperature, x, y,
                  threshold + sign * (paid - price) / capacity_of(phase, product));
}

/* Whether a sensor senses what it is made for. */
#include "logic.h"

static bool within_bounds(const SiltHost *host, const Model *model, SiltPoint cell) {
    if (!silt_locate(host->world, &cell)) return false;
    double value = host->get(host, model->sensed, cell.x, cell.y);
    return value >= model->senses->items[SENSES_MIN]->number &&
           value <= model->senses->items[SENSES_MAX]->number;
}

/* The first thing that way within its range, or else `empty`. */
static SiltMaterial seen(const SiltHost *host, const Model *model, SiltPoint cell, int way) {
    SiltMaterial material = SILT_EMPTY;
    int range = (int)model->senses->items[SENSES_RANGE]->number;
    for (int distance = 1; distance <= range && material == SILT_EMPTY; distance++)
        material = material_at(host, cell_toward(cell, way, distance));
    return material;
}

static bool matches_sample(const SiltHost *host, const Logic *logic, const Element *sensor,
                           SiltPoint cell, SiltMaterial material) {
    if (material == SILT_EMPTY || material >= SILT_MAX_MATERIALS) return false;
    int back = way_opposite(sensor->way);
    for (uint32_t i = 0; i < sensor->cells && !is_face(host, logic, cell, back); i++)
        cell = cell_toward(cell, back, 1);
    return material_at(host, cell_toward(cell, back, 1)) == material;
}

bool sensor_fires(const SiltHost *host, const Logic *logic, const Element *sensor) {
    const Model *model = &logic->models[sensor->material];
    const SiltValue *selector = model->senses->items[SENSES_MATERIAL];
    bool sample = model->senses->items[SENSES_SAMPLE]->number != 0;
    bool faces = logic->census.marks[sensor->material] & MARK_FACES;
    const SiltPoint *cells = cells_of_element(logic, sensor);
    for (const SiltPoint *cell = cells; cell < cells + sensor->cells; cell++) {
        if (model->sensed && within_bounds(host, model, *cell)) return true;
        for (int way = 0; way < WAYS; way++) {
            if ((faces && way != sensor->way) || !is_face(host, logic, *cell, way)) continue;
            if (model->sensed && within_bounds(host, model, cell_toward(*cell, way, 1)))
                return true;
            if (!selector->given && !sample) continue;
            SiltMaterial material = seen(host, model, *cell, way);
            if (silt_selects(selector, material) ||
                (sample && matches_sample(host, logic, sensor, *cell, material)))
                return true;
        }
    }
    return false;
}

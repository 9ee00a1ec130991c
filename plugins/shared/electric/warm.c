/* Joule heat in the side view. On paper the heat plugin takes `joule_heat` in as true watts. */
#include <math.h>

#include "electric.h"
#include "silt/sdk/matter/temperature.h"

/* Less in a tick, such as the leak through a diode, is no heat at all. */
static const float least_rise_degrees = 1e-7F;

static void warm(const SiltHost *host, void *state, const SiltSpan *span) {
    const Electric *electric = state;
    if (!electric->temperature) return;
    SiltRect rect = span->rect;
    float heat_a_watt = (float)electric->heating->value;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const float *watts = silt_cell(electric->outputs[POWER], 0, y);
        const SiltMaterial *materials = silt_cell(host->material, 0, y);
        float *degrees = silt_cell(electric->temperature, 0, y);
        for (int x = rect.x, marked = -1; x < rect.x + rect.width; x++) {
            /* Matter may have moved since the circuit was solved. */
            if (watts[x] <= 0 || electric->conductors[materials[x]].siemens == 0) continue;
            float rise = watts[x] * heat_a_watt / electric->capacity->numbers[materials[x]];
            if (rise < least_rise_degrees) continue;
            degrees[x] = fminf(degrees[x] + rise, (float)HOTTEST_DEGREES);
            if (marked == x / SILT_TILE_WIDTH) continue;
            marked = x / SILT_TILE_WIDTH;
            host->changed(host, electric->temperature, (SiltRect){x, y, 1, 1});
            host->stay_awake(host, electric->warm, (SiltRect){x, y, 1, 1});
        }
    }
}

bool warm_declare(const SiltHost *host, Electric *electric) {
    /* A cell of capacity 1 is taken as a cubic millimetre of metal, about 2 mJ a degree. */
    static const SiltKeyDesc heating = {
        .name = "heating",
        .max = 1000,
        .fallback = 8,
        .help = "In the side view, the heat that a watt gives in a sixtieth of a second."};
    static const SiltSystemDesc system = {.name = "joule",
                                          .phase = SILT_PHASE_HEAT - 10,
                                          .order = SILT_ORDER_ROWS,
                                          .views = SILT_SIDE,
                                          .reads = {"joule_heat", "material"},
                                          .writes = {"temperature"},
                                          .run = warm};
    electric->heating = host->param(host, &heating);
    electric->warm = host->system(host, &system);
    return electric->heating && electric->warm;
}

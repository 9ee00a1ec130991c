/* Compiles the materials' keys into the tables that the kernels read. */
#include <math.h>

#include "momentum.h"

/* kg/m³. A heavier gas is an obstacle, and a lighter solid is left to the cellular rules, so that
 * every mover is denser than every gas that it passes through. */
static const float heaviest_gas = 20;
/* The pressure solve converges slowly if densities differ by much more than this. */
static const float lightest = 0.1F, densest = 25;
static const float room_degrees =
    20; /* at which a liquid has its `density`, unless it has its own */
/* The share of its speed that water loses in a tick to the panes that a flat world lies between. */
static const double water_drag = 0.004;
static const double oozing_viscosity = 300; /* mPa·s */

static unsigned class_of(Move move, float density) {
    if (move == MOVE_GAS) return density <= heaviest_gas ? BIT(SORT_GAS) | BIT(SORT_VAPOUR) : 0;
    if (density <= heaviest_gas || move == MOVE_STATIC || move == MOVE_BOUNCE) return 0;
    return BIT(move == MOVE_LIQUID ? SORT_LIQUID : move == MOVE_POWDER ? SORT_POWDER : SORT_STURDY);
}

/* A thin liquid loses speed in its boundary layers, as the root of its viscosity. The rest is
 * stylised, so that lava oozes and tar still moves. Square roots are exact everywhere, as pow() is
 * not. */
static double drag_of(double viscosity) {
    double drag = water_drag * sqrt(viscosity) +
                  viscosity * viscosity / (oozing_viscosity * oozing_viscosity);
    double excess = 1 + drag / 2;
    return fmin(100, drag * sqrt(sqrt(sqrt(excess))) / excess);
}

void momentum_compile(Momentum *momentum) {
    const SiltHost *host = momentum->host;
    const SiltKey *density = host->find_key(host, "density"),
                  *viscosity = host->find_key(host, "viscosity"),
                  *temperature = host->find_key(host, "temperature");
    for (size_t id = 0; id < host->world->material_count; id++) {
        unsigned class = class_of(matter_move(host, id), density->numbers[id]);
        momentum->classes.by_material[id] = (uint8_t) class;
        momentum->densities.by_material[id] =
            fminf(densest, fmaxf(lightest, density->numbers[id] / WATER_DENSITY));
        if (!(class & BIT(SORT_LIQUID))) continue;
        momentum->drags.by_material[id] = (float)drag_of(viscosity->numbers[id]);
        momentum->expansions.by_material[id] = momentum->expansion->numbers[id];
        momentum->temperatures.by_material[id] =
            temperature && temperature->values[id]->given ? temperature->numbers[id] : room_degrees;
    }
    momentum->classes.by_material[SILT_EMPTY] = momentum->classes.by_material[SILT_EDGE_OPEN] =
        BIT(SORT_GAS);
}

void momentum_refresh(Momentum *momentum) {
    const SiltKinds *kinds = momentum->host->kinds;
    byte_table_refresh(&momentum->classes, kinds);
    momentum->has_vapour = byte_table_present(&momentum->classes, kinds) & BIT(SORT_VAPOUR);
    float_table_refresh(&momentum->densities, kinds);
    float_table_refresh(&momentum->temperatures, kinds);
    float_table_refresh(&momentum->drags, kinds);
    float_table_refresh(&momentum->expansions, kinds);
}

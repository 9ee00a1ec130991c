/* Compiles the materials' keys and the parameters into the tables that the kernels read. */
#include <math.h>
#include <stdlib.h>

#include "motion.h"
#include "silt/sdk/matter/state.h"

enum { MOST_RANKS = 255 };

/* In the order of the `move` key's choices. */
static const uint8_t class_of_move[] = {
    [MOVE_STATIC] = 0,
    [MOVE_POWDER] = CLASS(FALLS) | CLASS(POWDER),
    [MOVE_STURDY] = CLASS(FALLS),
    [MOVE_SUPPORTED] = CLASS(FALLS) | CLASS(SUPPORTED),
    [MOVE_LIQUID] = CLASS(FALLS) | CLASS(LIQUID),
    [MOVE_GAS] = CLASS(GAS) | CLASS(VAPOUR),
    [MOVE_BOUNCE] = CLASS(BOUNCE),
};

void tables_start(const SiltHost *host, Motion *motion) {
    for (size_t id = 0; id < host->world->material_count; id++) {
        motion->classes.by_material[id] = class_of_move[(int)motion->move->numbers[id]];
        motion->densities[id] = motion->density->numbers[id];
        /* viscosity^(-3/8), by square roots since they are exact everywhere. It keeps water, oil,
         * honey and lava apart while leaving all of them quick enough to watch. */
        double eighth_root = sqrt(sqrt(sqrt((double)motion->viscosity->numbers[id])));
        motion->fluidity[id] = (float)(1 / (eighth_root * eighth_root * eighth_root));
    }
    motion->classes.by_material[SILT_EMPTY] = motion->classes.by_material[SILT_EDGE_OPEN] =
        CLASS(GAS);
    motion->densities[SILT_EDGE_OPEN] = motion->densities[SILT_EMPTY];
}

static int ascending(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static void rank_densities(Motion *motion, const SiltKinds *kinds) {
    float sorted[SILT_MATERIAL_SLOTS];
    size_t count = 0, distinct = 0;
    for (size_t i = 0; i < kinds->count; i++)
        if (motion->classes.by_material[kinds->materials[i]])
            sorted[count++] = motion->densities[kinds->materials[i]];
    qsort(sorted, count, sizeof *sorted, ascending);
    for (size_t i = 0; i < count; i++)
        if (!distinct || sorted[i] != sorted[distinct - 1]) sorted[distinct++] = sorted[i];
    motion->too_many_ranks = distinct > MOST_RANKS;
    for (size_t i = 0; i < kinds->count; i++) {
        SiltMaterial id = kinds->materials[i];
        const float *found =
            bsearch(&motion->densities[id], sorted, distinct, sizeof *sorted, ascending);
        motion->ranks.by_material[id] = (uint8_t)((found ? found - sorted : MOST_RANKS) + INT8_MIN);
    }
}

static void pace_liquid(Motion *motion, SiltMaterial id) {
    uint8_t *class = &motion->classes.by_material[id];
    double cells_a_step =
        *class & CLASS(LIQUID) ? motion->dispersion->value * motion->fluidity[id] : 1;
    motion->reach[id] = (uint8_t)fmin(FARTHEST_FLOW, fmax(1, cells_a_step + 0.5));
    motion->odds.by_material[id] =
        (uint8_t)fmin(UINT8_MAX, fmax(0, cells_a_step * ODDS_CERTAIN - 0.5));
    *class = (uint8_t)((*class & ~CLASS(VISCOUS)) | (cells_a_step < 1 ? CLASS(VISCOUS) : 0));
}

static unsigned odds_of(double chance) {
    return (unsigned)ceil(chance * ODDS_CERTAIN);
}

void tables_configure(const SiltHost *host, Motion *motion) {
    const SiltKinds *kinds = host->kinds;
    motion->present = 0;
    float densest_gas = 0, lightest_faller = INFINITY;
    for (size_t i = 0; i < kinds->count; i++) {
        SiltMaterial id = kinds->materials[i];
        pace_liquid(motion, id);
        unsigned class = motion->classes.by_material[id];
        motion->present |= class;
        if (class & CLASS(GAS)) densest_gas = fmaxf(densest_gas, motion->densities[id]);
        if (class & CLASS(FALLS)) lightest_faller = fminf(lightest_faller, motion->densities[id]);
    }
    motion->any_floats_on_gas = densest_gas >= lightest_faller;
    rank_densities(motion, kinds);
    byte_table_refresh(&motion->classes, kinds);
    byte_table_refresh(&motion->ranks, kinds);
    byte_table_refresh(&motion->odds, kinds);

    double gravity = fmin(1, motion->gravity->value), diffusion = motion->gas_diffusion->value;
    motion->sink_odds = odds_of(0.75 * gravity);
    motion->drift_odds = odds_of(diffusion);
    /* Gases mix up and down alike: weakly under gravity, which keeps them in order, and without it
     * as they do sideways. */
    motion->mix_odds = odds_of(diffusion * (1 - 0.75 * gravity));
}

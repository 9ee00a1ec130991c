/* All that a cell of the top view can hold, for plugins that turn one thing into another: the
 * layers, the gases over them, and how much of its solid is left.
 *
 * A gas layer is a Layer too, in the mm that each gas would fill if it were pure. The calls that
 * take a cell are [any]. */
#ifndef SILT_SDK_PAPER_TABLETOP_H
#define SILT_SDK_PAPER_TABLETOP_H

#include "silt/sdk/paper/layers.h"

/* Gas that is heavier than air lies on the paper, and the rest rises from it. */
typedef enum GasName { GAS_HEAVY, GAS_LIGHT, GAS_COUNT, GAS_NONE } GasName;

/* The mm of gas from a mm of anything else: about what vinegar gives with soda. */
#define GAS_SWELL 60.0F

typedef struct Tabletop {
    Layers layers;
    Layer gas[GAS_COUNT];
    /* Their totals and their most plentiful materials. May be NULL. */
    const SiltField *gas_mm[GAS_COUNT], *gas_material[GAS_COUNT];
    const SiltField *fizz;               /* may be NULL */
    const SiltField *used_up;            /* the share of the solid */
    uint8_t gas_of[SILT_MATERIAL_SLOTS]; /* a GasName */
} Tabletop;

/* In declare(), for any plugin that calls tabletop_wear(). */
bool tabletop_declare(const SiltHost *host);
/* In start(), as layers_open(). Use the rest only if `layers.open`. */
bool tabletop_open(Tabletop *table, const SiltHost *host);
/* Has a system woken by any change to the solids, the layers or the water in the paper. */
void tabletop_listen(const Tabletop *table, SiltSystem *system);

/* Gives the mm of one gas layer, and its most plentiful material; empty if there is none. */
float tabletop_gas(const Tabletop *table, GasName name, SiltPoint cell, SiltMaterial *material);
/* Fills in what a gas layer is made of, and returns its total. */
float tabletop_gases(const Tabletop *table, GasName name, SiltPoint cell, Blend *blend);
/* The mm of one gas. */
float tabletop_gas_amount(const Tabletop *table, SiltPoint cell, SiltMaterial material);
/* Sets that, and changes nothing else. */
void tabletop_set_gas(const Tabletop *table, SiltPoint cell, SiltMaterial material, float mm);
/* Adds mm of gas, which bubbles through any liquid; or takes it, if they are negative. */
void tabletop_add_gas(const Tabletop *table, SiltPoint cell, SiltMaterial material, float mm);

/* Adds to a material in one layer, or takes from it, and changes nothing else. */
void tabletop_adjust(const Tabletop *table, LayerName name, SiltPoint cell, SiltMaterial material,
                     float mm);
/* Puts down what is made from `mm` of something else. A gas swells, and a solid lies as crumbs
 * among the grains. Empty and `keep` are nothing, and so is what a full layer has no room for. */
void tabletop_give(const Tabletop *table, SiltPoint cell, SiltMaterial material, float mm);
/* The same for each material of a product, by its share. */
void tabletop_yield(const Tabletop *table, SiltPoint cell, const SiltValue *product, float mm);

/* The thickness of a cell's solid when it is whole, and what is left of it. */
float tabletop_whole_mm(const Tabletop *table, SiltMaterial solid);
float tabletop_solid_mm(const Tabletop *table, SiltPoint cell);
/* Uses up some of the solid. Returns true if that was the last, and the cell is now empty. */
bool tabletop_wear(const Tabletop *table, SiltPoint cell, float mm, SiltCause cause);
/* Puts one of a product in place of a solid that was `mm` thick: whole, if that too is a solid. */
void tabletop_replace(const Tabletop *table, SiltPoint cell, SiltMaterial product, float mm,
                      SiltCause cause);

static inline bool tabletop_is_solid(const Tabletop *table, SiltMaterial material) {
    return material != SILT_EMPTY && material < SILT_MAX_MATERIALS &&
           table->layers.layer_of[material] == LAYER_NONE && table->gas_of[material] == GAS_NONE;
}

#endif

/* The top view's loose matter: what lies on the paper in each cell, and ways to change it.
 *
 * Beside its one solid (`material`), a cell has two layers: standing liquid (`depth`) and grains
 * (`heap`). A layer is a total in mm, the materials in it, and the share of each but the first. So
 * a kernel may scale the total alone, and a layer of one material touches only two planes. Where
 * the total is 0 the rest means nothing.
 *
 * A field that `rides` the depth, as every `element.NAME` does, is the cell's whole amount of
 * something dissolved or afloat. It goes where the liquid goes, and stays when that dries. A cell
 * has one `temperature`, for its paper and all that lies on it.
 *
 * The calls that take a cell are [any]. They ignore a cell that is outside the world. */
#ifndef SILT_SDK_PAPER_LAYERS_H
#define SILT_SDK_PAPER_LAYERS_H

#include <stdatomic.h>

#include "silt/plugin.h"
#include "silt/sdk/matter/state.h"

typedef enum LayerName { LAYER_LIQUID, LAYER_GRAINS, LAYER_COUNT, LAYER_NONE } LayerName;

/* A layer's first few slots are part of its total's field. The rest are rarely needed, so they are
 * a field apart, which hashes, saves and history pass over until it is used. They are `sparse`. */
enum { LIQUID_SLOTS = 6, GRAIN_SLOTS = 4, GAS_SLOTS = 1, LAYER_SLOTS = SILT_MAX_PORTIONS };
enum { BLEND_SLOTS = 2 * LAYER_SLOTS, MOST_RIDERS = 256 };

/* A smaller share of a layer joins the rest, or a material would stay wherever it had once been. */
#define LEAST_SHARE 1e-6F
#define HIGHEST_HEAP_MM 500.0F
#define FRAME_SECONDS (1.0F / 60)
/* Heat capacities, as the mm of water that would take as much. Every liquid counts as water. */
#define PAPER_HEAT_MM 0.03F
#define GRAIN_HEAT_PER_MM 0.3F
/* A solid counts as this thick, unless it is `flat`. */
#define SOLID_MM 1.0F
#define FLAT_SOLID_MM 0.03F

typedef struct Layer {
    int slots, usual_slots;
    const SiltField *total;                  /* F32, mm */
    const SiltField *materials[LAYER_SLOTS]; /* the most plentiful first; empty ends the list */
    const SiltField *shares[LAYER_SLOTS];    /* F32; the first is NULL, and has what is left */
    SiltMaterial plain; /* what a total with no material is, as after `set` or `load` */
} Layer;

/* The materials of one layer in one cell. It has room to hold two layers' worth for a while. */
typedef struct Blend {
    int count;
    SiltMaterial materials[BLEND_SLOTS];
    float mm[BLEND_SLOTS];
} Blend;

/* Some of a layer, lifted with its heat and what was dissolved in it. */
typedef struct Parcel {
    LayerName layer;
    Blend blend;
    float degrees;
    float riders[MOST_RIDERS]; /* as in Layers */
} Parcel;

typedef struct Layers {
    const SiltHost *host;
    bool open; /* false outside the top view: then use nothing below */
    Layer layer[LAYER_COUNT];
    atomic_bool *overflowed; /* a cell has been reported as past LAYER_SLOTS */
    /* mm²/s of liquid across each cell's right and lower edge. Over the depth, that is a speed. */
    const SiltField *flow[2];
    /* Rides the depth: how many mm of it have set. See layers_set_share(). */
    const SiltField *set;
    const SiltField *temperature, *wetness; /* may be NULL */
    const SiltField *riders[MOST_RIDERS];
    bool soaks[MOST_RIDERS]; /* an element: the water in the paper holds its share of it */
    int rider_count;
    const SiltParam *paper_holds; /* mm of water at a wetness of 1; may be NULL */
    const SiltKey *carries, *color, *density, *viscosity, *initial_temperature;
    const float *watery; /* by material: 0 for a liquid that does not mix with water, up to 1 */
    uint8_t layer_of[SILT_MATERIAL_SLOTS]; /* a LayerName; solids and gases have none */
    bool blocks[SILT_MATERIAL_SLOTS];      /* as a cell's solid, it keeps loose matter out */
    float solid_heat[SILT_MATERIAL_SLOTS]; /* as a cell's solid, its heat capacity */
} Layers;

/* In start(). Returns false, with a report, only for content that the top view cannot hold. */
bool layers_open(Layers *layers, const SiltHost *host);
/* For a command: whether they are open, with a report if not. */
bool layers_require(const Layers *layers, const SiltHost *host, const SiltValue *arguments);
/* In declare(), for the plugin that moves a layer, whose state must begin with its Layers. */
bool layer_declare(const SiltHost *host, LayerName name, const SiltFieldDesc *total);

/* In start(): finds the layer whose total has this name, and declares its further slots. */
bool layer_find(const SiltHost *host, const char *name, Layer *layer);
/* As layers_read() and layers_write(), for any layer. */
float layer_read(const Layers *layers, const Layer *layer, SiltPoint cell, Blend *blend);
void layer_write(const Layers *layers, const Layer *layer, SiltPoint cell, Blend *blend);
/* The mm of one material in it. */
float layer_amount(const Layers *layers, const Layer *layer, SiltPoint cell, SiltMaterial material);
/* [serial] For a command: whether a cell has a slot for a material, with a report if not. */
bool layer_allow_material(const Layers *layers, const Layer *layer, SiltPoint cell,
                          SiltMaterial material, SiltPlace place);

/* The most that a layer can hold at this size of cell. */
float layers_limit_mm(const Layers *layers, LayerName name);
/* Whether a solid or the world's edge keeps loose matter out of a cell. */
bool layers_blocked(const Layers *layers, SiltPoint cell);
/* The water inside the paper. */
float layers_soaked_mm(const Layers *layers, SiltPoint cell);
/* That, and the water in the standing liquid: all that elements can be dissolved in. */
float layers_water_mm(const Layers *layers, SiltPoint cell);
/* The mm of water that would take as much heat as the cell does. */
float layers_heat_capacity(const Layers *layers, SiltPoint cell);
/* Evens the cell out with something at this temperature, which takes as much heat as `added` mm. */
void layers_bring_heat(const Layers *layers, SiltPoint cell, float added, float degrees);
/* How far the liquid has set, from 0 when fresh to 1. */
float layers_set_share(const Layers *layers, SiltPoint cell);
/* Whether it has set too far for a tool to move it. */
bool layers_is_set(const Layers *layers, SiltPoint cell);
/* [serial] For a command: whether a cell has room for `depth` mm more, with a report if not. */
bool layers_allow(const Layers *layers, LayerName name, SiltPoint cell, const SiltValue *depth);
/* [serial] The same before anything runs, for what no cell of any size could hold. */
bool layers_check_depth(const SiltHost *host, void *state, const SiltValue *depth);
/* [serial] A layer's volume over the whole world, in mm³. */
double layers_volume(const Layers *layers, LayerName name);
/* The field of an element, or NULL. */
const SiltField *layers_element(const Layers *layers, const char *name);

/* Fills in what a layer is made of, the most plentiful first, and returns its total. */
float layers_read(const Layers *layers, LayerName name, SiltPoint cell, Blend *blend);
/* Replaces a layer, and changes nothing else. It is fitted as by blend_fit(). */
void layers_write(const Layers *layers, LayerName name, SiltPoint cell, Blend *blend);
/* The mm of one material. */
float layers_amount(const Layers *layers, SiltPoint cell, SiltMaterial material);

/* Adds a liquid or powder at a temperature (NAN: the cell's). A liquid brings what it `carries`;
 * grains keep theirs locked up until layers_release(). No limit is checked. */
void layers_add(const Layers *layers, SiltPoint cell, SiltMaterial material, float mm,
                float degrees);
/* Adds as much of `mm` as there is room for, or takes up to so much if it is negative. False if the
 * material belongs in neither layer. */
bool layers_add_or_take(const Layers *layers, SiltPoint cell, SiltMaterial material, double mm);
/* The temperature that a material has when it is created. */
float layers_fresh_degrees(const Layers *layers, SiltMaterial material);
/* Takes up to `mm` of one material, leaving heat and elements, and returns how much it took. */
float layers_take(const Layers *layers, SiltPoint cell, SiltMaterial material, float mm);
/* Adds to the cell's elements what `mm` of a material carries. Negative takes, down to 0. */
void layers_release(const Layers *layers, SiltPoint cell, SiltMaterial material, float mm);

/* Lifts up to `mm` of a layer with its share of everything, and returns how much it lifted. */
float layers_scoop(const Layers *layers, LayerName name, SiltPoint cell, float mm, Parcel *parcel);
/* Puts down a share of a parcel, which is left as it was. */
void layers_pour(const Layers *layers, SiltPoint cell, const Parcel *parcel, float share);
/* Scoops and pours. Nothing moves into a blocked cell; past an open edge it is lost. */
float layers_move(const Layers *layers, LayerName name, SiltPoint from, SiltPoint to, float mm);
/* Removes both layers and all that rides them. */
void layers_erase(const Layers *layers, SiltPoint cell);

/* A parcel of one material as it is when created. */
void parcel_make(const Layers *layers, SiltMaterial material, float mm, Parcel *parcel);
/* Adds a share of one parcel to another, which may be all zeros. */
void parcel_add(const Layers *layers, Parcel *parcel, const Parcel *more, float share);

float blend_total(const Blend *blend);
/* Sorts it, and merges traces with their nearest kin. To have more materials than `slots` is an
 * error, after which the scarcest are merged too. */
void blend_fit(const Layers *layers, Blend *blend, int slots);
/* Adds to a material's amount, or takes from it. A full blend is fitted first. */
void blend_add(const Layers *layers, Blend *blend, SiltMaterial material, float mm);

static inline float *floats_at(const SiltField *field, int x, int y) {
    return (float *)field->data + y * field->stride + x;
}

static inline SiltMaterial *materials_at(const SiltField *field, int x, int y) {
    return (SiltMaterial *)field->data + y * field->stride + x;
}

#endif

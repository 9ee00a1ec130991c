/* Turns a tile of the top view into a list of what is in it, with a mask of the cells for each. */
#include "mixing.h"
#include "nearby.h"
#include "silt/sdk/paper/layers_simd.h"

typedef struct Census {
    const Mixing *mixing;
    SiltRect tile;
    Present *present;
    int count;
} Census;

static void note(Census *census, Reactant reactant, int row, Mask cells) {
    Present *entry = census->present + census->count;
    while (entry-- > census->present)
        if (entry->reactant.material == reactant.material &&
            entry->reactant.where == reactant.where &&
            entry->reactant.element == reactant.element) {
            entry->rows[row] |= cells;
            return;
        }
    if (!cells || census->count == MOST_PRESENT) return;
    census->present[census->count] = (Present){.reactant = reactant};
    census->present[census->count++].rows[row] = cells;
}

static Mask cells_above(const Census *census, const SiltField *field, int row, float least) {
    const float *amounts = floats_at(field, census->tile.x, census->tile.y + row);
    Mask cells = 0;
    for (int i = 0; i < LANES; i += FLOAT_LANES)
        cells |= (Mask)floats_signs(floats_load(amounts + i) > least) << i;
    return cells & mask_first(census->tile.width);
}

static void note_materials(Census *census, Where where, int row, const SiltMaterial *ids,
                           Mask cells) {
    while (cells) {
        SiltMaterial id = ids[__builtin_ctzll(cells)];
        Mask same = cells & words_above(ids, (uint16_t)(id - 1)) & ~words_above(ids, id);
        if (id < SILT_MAX_MATERIALS) note(census, (Reactant){where, id, 0}, row, same);
        cells &= ~same;
    }
}

static void find_layer(Census *census, LayerName name) {
    const Layer *layer = &census->mixing->table.layers.layer[name];
    for (int row = 0; row < census->tile.height; row++) {
        Mask cells = cells_above(census, layer->total, row, TRACE_MM);
        for (int slot = 0; cells && slot < layer->slots; slot++) {
            const SiltMaterial *ids =
                materials_at(layer->materials[slot], census->tile.x, census->tile.y + row);
            Mask nameless = cells & words_zero(ids);
            if (!slot && nameless)
                note(census, (Reactant){(Where)name, layer->plain, 0}, row, nameless);
            note_materials(census, (Where)name, row, ids, cells & ~nameless);
            if (slot) cells &= ~nameless;
        }
    }
}

static void find_gas(Census *census, GasName name) {
    const Layer *layer = &census->mixing->table.gas[name];
    for (int row = 0; row < census->tile.height; row++) {
        Mask cells = cells_above(census, layer->total, row, 0);
        for (int slot = 0; cells && slot < layer->slots; slot++) {
            const SiltMaterial *ids =
                materials_at(layer->materials[slot], census->tile.x, census->tile.y + row);
            cells &= ~words_zero(ids);
            note_materials(census, (Where)(IN_GAS + name), row, ids, cells);
        }
    }
}

/* A solid is met from the bare cells beside it too, since no liquid can lie on most. */
static void find_solids(Census *census, bool any) {
    const SiltField *solids = census->mixing->table.layers.host->material;
    for (int row = 0; row < census->tile.height; row++) {
        const SiltMaterial *ids = materials_at(solids, census->tile.x, census->tile.y + row);
        Mask inside = mask_first(census->tile.width),
             bare = any ? inside & words_zero(ids) : inside;
        Mask flat = 0;
        for (Mask rest = inside & ~bare; rest;) {
            int lane = mask_take(&rest);
            flat |= (Mask)!census->mixing->table.layers.blocks[ids[lane]] << lane;
        }
        note(census, (Reactant){AS_PAPER, SILT_EMPTY, 0}, row, bare | flat);
        note_materials(census, AS_SOLID, row, ids, inside & ~bare);
        for (int side = 0; any && side < 4; side++) {
            const SiltMaterial *next = ids + compass[side].y * solids->stride + compass[side].x;
            note_materials(census, (Where)(AS_BESIDE + side), row, next, bare & ~words_zero(next));
        }
    }
}

int WIDE(find_present)(const Mixing *mixing, SiltRect tile, Present *present) {
    const Tabletop *table = &mixing->table;
    const SiltHost *host = table->layers.host;
    Census census = {mixing, tile, present, 0};
    for (LayerName name = 0; name < LAYER_COUNT; name++)
        if (host->in_use(host, table->layers.layer[name].total, tile)) find_layer(&census, name);
    for (GasName name = 0; name < GAS_COUNT; name++)
        if (table->gas_mm[name] && host->in_use(host, table->gas_mm[name], tile))
            find_gas(&census, name);
    for (int i = 0; i < mixing->solute_count; i++) {
        const Solute *solute = &mixing->solutes[i];
        if (!solute->use_count || !host->in_use(host, solute->field, tile)) continue;
        for (int row = 0; row < tile.height; row++) {
            Mask cells = cells_above(&census, solute->field, row, TRACE_MM);
            if (cells) note(&census, (Reactant){DISSOLVED, SILT_EMPTY, i}, row, cells);
        }
    }
    SiltRect around = {tile.x - 1, tile.y - 1, tile.width + 2, tile.height + 2};
    if (census.count) find_solids(&census, host->in_use(host, host->material, around));
    return census.count;
}

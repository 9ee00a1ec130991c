/* Sorts materials by how they give way, from the motion plugin's key `move`. */
#ifndef SILT_SDK_MATTER_STATE_H
#define SILT_SDK_MATTER_STATE_H

#include "silt/sdk/simd/tables.h"

enum { MATTER_BIT_GAS, MATTER_BIT_LIQUID, MATTER_BIT_GRAIN, MATTER_BIT_SOLID, MATTER_BITS };

enum {
    MATTER_GAS = 1 << MATTER_BIT_GAS,
    MATTER_LIQUID = 1 << MATTER_BIT_LIQUID,
    MATTER_GRAIN = 1 << MATTER_BIT_GRAIN, /* any solid that moves by itself */
    MATTER_SOLID = 1 << MATTER_BIT_SOLID, /* static */
    MATTER_FLUID = MATTER_GAS | MATTER_LIQUID,
};

/* The fall of loose matter at `motion.gravity` 1, in cells a tick each tick. */
#define GRAVITY_CELLS_TICK2 0.4

/* `move` is that key, or NULL. */
static inline uint8_t matter_state(const SiltKey *move, size_t id) {
    const char *how = move ? move->desc->choices[(int)move->numbers[id]] : "static";
    return id == SILT_EMPTY || strcmp(how, "gas") == 0 ? MATTER_GAS
           : strcmp(how, "static") == 0                ? MATTER_SOLID
           : strcmp(how, "liquid") == 0                ? MATTER_LIQUID
                                                       : MATTER_GRAIN;
}

/* For start(). It leaves the bits from MATTER_BITS up to the caller. */
static inline void matter_classify(const SiltHost *host, ByteTable *table) {
    const SiltKey *move = host->find_key(host, "move");
    for (size_t id = 0; id < host->world->material_count; id++)
        table->by_material[id] = matter_state(move, id);
    table->by_material[SILT_EDGE_OPEN] = MATTER_GAS;
    table->by_material[SILT_EDGE_WALL] = MATTER_SOLID;
}

/* Whether a cell that is not in the world lies beyond an open edge. */
static inline bool beyond_open_edge(const SiltState *world, int x, int y) {
    return world->boundary == SILT_OPEN ||
           (world->boundary == SILT_OPEN_TOP && y < 0 && x >= 0 && x < world->width);
}

#endif

/* The state of each material, and gravity: what the motion plugin declares and all others read. */
#ifndef SILT_SDK_MATTER_STATE_H
#define SILT_SDK_MATTER_STATE_H

#include "silt/sdk/simd/tables.h"

/* ---- State ---- */

/* The choices of the material key `move`, which MOVE_NAMES spells in the same order. */
typedef enum Move {
    MOVE_STATIC,
    MOVE_POWDER,
    MOVE_STURDY,
    MOVE_SUPPORTED,
    MOVE_LIQUID,
    MOVE_GAS,
    MOVE_BOUNCE
} Move;
#define MOVE_NAMES "static", "powder", "sturdy", "supported", "liquid", "gas", "bounce"

/* From start() on, and in a key's default. With no motion plugin, all but `empty` is static. */
static inline Move matter_move(const SiltHost *host, size_t id) {
    if (id == SILT_EMPTY) return MOVE_GAS;
    const SiltKey *move = host->find_key(host, "move");
    return move ? (Move)move->numbers[id] : MOVE_STATIC;
}

/* The four states, as bits for a ByteTable. */
enum { MATTER_BIT_GAS, MATTER_BIT_LIQUID, MATTER_BIT_GRAIN, MATTER_BIT_SOLID, MATTER_BITS };

enum {
    MATTER_GAS = 1 << MATTER_BIT_GAS,
    MATTER_LIQUID = 1 << MATTER_BIT_LIQUID,
    MATTER_GRAIN = 1 << MATTER_BIT_GRAIN, /* any solid that moves by itself */
    MATTER_SOLID = 1 << MATTER_BIT_SOLID, /* static */
    MATTER_FLUID = MATTER_GAS | MATTER_LIQUID,
};

static inline uint8_t matter_state(const SiltHost *host, size_t id) {
    switch (matter_move(host, id)) {
    case MOVE_GAS: return MATTER_GAS;
    case MOVE_LIQUID: return MATTER_LIQUID;
    case MOVE_STATIC: return MATTER_SOLID;
    default: return MATTER_GRAIN;
    }
}

/* For start(). It leaves the bits from MATTER_BITS up to the caller. */
static inline void matter_classify(const SiltHost *host, ByteTable *table) {
    for (size_t id = 0; id < host->world->material_count; id++)
        table->by_material[id] = matter_state(host, id);
    table->by_material[SILT_EDGE_OPEN] = MATTER_GAS;
    table->by_material[SILT_EDGE_WALL] = MATTER_SOLID;
}

/* Whether a cell that is not in the world lies beyond an open edge. */
static inline bool beyond_open_edge(const SiltState *world, int x, int y) {
    return world->boundary == SILT_OPEN ||
           (world->boundary == SILT_OPEN_TOP && y < 0 && x >= 0 && x < world->width);
}

/* ---- Gravity ---- */

/* In the side view, the fall of loose matter at `motion.gravity` 1, in cells a tick each tick. */
#define GRAVITY_CELLS_TICK2 0.4
/* On paper, which always lies on Earth. */
#define GRAVITY_MM_S2 9810.0F

/* From start() on: the parameter that the next two take. NULL with no motion plugin. */
static inline const SiltParam *gravity_find(const SiltHost *host) {
    return host->find_param(host, "motion.gravity");
}

/* As a multiple of the usual. */
static inline double gravity_scale(const SiltParam *gravity) {
    return gravity ? gravity->value : 1;
}

/* In cells a tick each tick. */
static inline double gravity_acceleration(const SiltParam *gravity) {
    return GRAVITY_CELLS_TICK2 * gravity_scale(gravity);
}

#endif

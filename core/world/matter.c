/* Turning cells into something else, with all that they carry. */
#include "world/matter.h"

#include <math.h>

static void sort_by_cause(SiltWorld *world) {
    Movers *movers = world->movers;
    for (int cause = 0; cause < CAUSE_COUNT; cause++) {
        movers->reset[cause] = movers->initial[cause] = 0;
        for (int bit = 0; bit < FIELD_BITS; bit++) {
            const Field *field = movers->fields[bit];
            if (!field || field == world->material || field == world->kind || field == world->shade)
                continue;
            if (!(field->shown.desc->keeps >> cause & 1)) movers->reset[cause] |= field->bit;
            if (field->initial[cause]) movers->initial[cause] |= field->bit;
        }
    }
}

bool matter_open(SiltWorld *world) {
    Movers *movers = world->movers = arena_take(&world->arena, sizeof *movers);
    if (!movers) return false;
    for (size_t i = 0; i < world->registry.fields.count; i++) {
        const Field *field = world->registry.fields.items[i];
        if (!field->shown.desc->carried) continue;
        *(field->size == 1   ? &movers->bytes
          : field->size == 2 ? &movers->words
                             : &movers->floats) |= field->bit;
        movers->data[__builtin_ctzll(field->bit)] = field->shown.data;
        movers->fields[__builtin_ctzll(field->bit)] = field;
    }
    movers->swap = WIDE_PICK(world->state.simd, swap_masked);
    sort_by_cause(world);
    return true;
}

static void set_initial(const SiltHost *host, const SiltField *field, unsigned causes,
                        const float *by_material) {
    for (int cause = 0; cause < CAUSE_COUNT; cause++)
        if (causes >> cause & 1) ((Field *)field)->initial[cause] = by_material;
    if (world_of(host)->movers) sort_by_cause(world_of(host));
}

/* ---- Becoming ---- */

enum { BATCH_CELLS = 256 };

/* Cells that have their new material, and have yet to get the rest. */
typedef struct Batch {
    size_t count;
    int cause;       /* an index */
    uint64_t in_use; /* in any of their tiles */
    ptrdiff_t at[BATCH_CELLS];
    SiltChange changes[BATCH_CELLS];
    uint64_t written[BATCH_CELLS];
} Batch;

#define ALWAYS_INLINE static inline __attribute__((always_inline))

ALWAYS_INLINE void change_material(SiltWorld *world, Batch *batch, SiltChange change,
                                   SiltCause cause, uint64_t key) {
    Tiles *tiles = &world->tiles;
    int column = change.x / SILT_TILE_WIDTH, band = change.y / SILT_TILE_HEIGHT;
    if (!tile_is_surrounded(tiles, column, band)) tile_surround(world, column, band);
    ptrdiff_t at = change.y * world->material->shown.stride + change.x;
    SiltMaterial *id = (SiltMaterial *)world->material->shown.data + at, was = *id;
    uint8_t *shade = (uint8_t *)world->shade->shown.data + at;
    /* Masks, since no branch here could be foreseen. */
    unsigned fresh = -(unsigned)((cause == SILT_CREATED) | (was == SILT_EMPTY));
    *shade = (uint8_t)(((silt_random(key, change.x, change.y, 0) & fresh) | (*shade & ~fresh)) &
                       -(unsigned)(change.material != SILT_EMPTY));
    hooks_note_change(&world->scripting, (SiltPoint){change.x, change.y}, was, change.material,
                      cause);
    *id = change.material;
    ((uint8_t *)world->kind->shown.data)[at] = kind_of(world, change.material);
    uint64_t in_use = word_get(&tile_at(tiles, column, band)->in_use);
    batch->in_use |= in_use;
    batch->at[batch->count] = at;
    batch->changes[batch->count] = change;
    batch->written[batch->count++] = in_use & world->movers->reset[batch->cause];
}

ALWAYS_INLINE void reset_field(const Field *field, const Batch *batch) {
    void *data = field->shown.data;
    uint32_t bits = field->fallback_bits;
    if (field->size == 1)
        for (size_t i = 0; i < batch->count; i++) ((uint8_t *)data)[batch->at[i]] = (uint8_t)bits;
    else if (field->size == 2)
        for (size_t i = 0; i < batch->count; i++) ((uint16_t *)data)[batch->at[i]] = (uint16_t)bits;
    else
        for (size_t i = 0; i < batch->count; i++)
            ((float *)data)[batch->at[i]] = (float)field->shown.fallback;
}

/* Writing the fallback where nothing else has ever been would only take memory. */
ALWAYS_INLINE void start_field(const Field *field, Batch *batch) {
    const float *initial = field->initial[batch->cause];
    float fallback = (float)field->shown.fallback;
    bool in_use = batch->in_use & field->bit;
    uint16_t chosen[BATCH_CELLS];
    size_t count = 0;
    for (size_t i = 0; i < batch->count; i++) {
        float value = initial[batch->changes[i].material];
        chosen[count] = (uint16_t)i;
        count += (size_t)(!isnan(value) & (in_use || value != fallback));
    }
    for (size_t i = 0; i < count; i++) {
        float value = initial[batch->changes[chosen[i]].material];
        if (field->size == sizeof value) ((float *)field->shown.data)[batch->at[chosen[i]]] = value;
        else field_store(field, batch->at[chosen[i]], field_bits(field, value));
        batch->written[chosen[i]] |= field->bit;
    }
}

ALWAYS_INLINE void finish_batch(SiltWorld *world, Batch *batch) {
    const Movers *movers = world->movers;
    for (uint64_t rest = batch->in_use & movers->reset[batch->cause]; rest; rest &= rest - 1)
        reset_field(movers->fields[__builtin_ctzll(rest)], batch);
    for (uint64_t rest = movers->initial[batch->cause]; rest; rest &= rest - 1)
        start_field(movers->fields[__builtin_ctzll(rest)], batch);
    uint64_t matter = world->material->bit | world->kind->bit | world->shade->bit;
    for (size_t i = 0; i < batch->count; i++)
        tile_mark(&world->tiles, batch->changes[i].x / SILT_TILE_WIDTH,
                  batch->changes[i].y / SILT_TILE_HEIGHT, matter | batch->written[i]);
}

ALWAYS_INLINE void become_batch(SiltWorld *world, const SiltChange *changes, size_t count,
                                SiltCause cause) {
    const SiltState state = world->state;
    uint64_t key = silt_mix(state.seed) + state.tick;
    Batch batch;
    batch.count = batch.in_use = 0;
    batch.cause = cause == SILT_MELTED ? 2 : cause == SILT_REACTED;
    for (size_t i = 0; i < count; i++)
        if (changes[i].material < state.material_count && changes[i].x < state.width &&
            changes[i].y < state.height)
            change_material(world, &batch, changes[i], cause, key);
    finish_batch(world, &batch);
}

static void become_all(const SiltHost *host, const SiltChange *changes, size_t count,
                       SiltCause cause) {
    for (size_t done = 0; done < count; done += BATCH_CELLS)
        become_batch(world_of(host), changes + done,
                     count - done < BATCH_CELLS ? count - done : BATCH_CELLS, cause);
}

static void become(const SiltHost *host, int x, int y, SiltMaterial material, SiltCause cause) {
    SiltPoint cell = {x, y};
    if (silt_locate(host->world, &cell))
        become_batch(world_of(host), &(SiltChange){(uint16_t)cell.x, (uint16_t)cell.y, material}, 1,
                     cause);
}

void matter_bind(SiltHost *host) {
    host->set_initial = set_initial;
    host->become = become;
    host->become_all = become_all;
    moving_bind(host);
}

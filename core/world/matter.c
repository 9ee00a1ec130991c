/* Turning cells into something else, with all that they carry. */
#include "world/matter.h"

#include <limits.h>
#include <math.h>

static void note_unusual(SiltWorld *world, const Field *field, int cause) {
    for (size_t id = 0; id < world->state.material_count; id++) {
        float value = field->initial[cause][id];
        if (isnan(value) || field_bits(field, value) == field->fallback_bits) continue;
        world->movers->unusual[cause][id] |=
            field->bit | (field->shown.extra_bit ? world->extras->bit : 0);
        world->movers->started |= field->bit;
    }
}

void matter_refresh(SiltWorld *world) {
    Movers *movers = world->movers;
    movers->wide = 0;
    for (uint64_t rest = (movers->words | movers->floats) & ~world->material->bit; rest;
         rest &= rest - 1)
        if (!movers->fields[__builtin_ctzll(rest)]->fallback_bits) movers->wide |= rest & -rest;
    for (int cause = 0; cause < CAUSE_COUNT; cause++) {
        movers->reset[cause] = movers->initial[cause] = 0;
        memset(movers->unusual[cause], 0, world->state.material_count * sizeof(uint64_t));
        for (int bit = 0; bit < FIELD_BITS; bit++) {
            const Field *field = movers->fields[bit];
            if (!field || field == world->material || field == world->kind ||
                field == world->shade || field == world->extras)
                continue;
            if (!(field->shown.desc->keeps >> cause & 1)) movers->reset[cause] |= field->bit;
            if (!field->initial[cause]) continue;
            movers->initial[cause] |= field->bit;
            note_unusual(world, field, cause);
        }
    }
}

/* Past the eighth, sparse fields share bits. */
static void add_sparse(Movers *movers, Field *field) {
    field->shown.extra_bit = (uint8_t)(1 << __builtin_popcountll(movers->sparse) % CHAR_BIT);
    movers->sparse |= field->bit;
    for (unsigned extras = 0; extras <= UINT8_MAX; extras++)
        if (extras & field->shown.extra_bit) movers->by_extras[extras] |= field->bit;
}

bool matter_open(SiltWorld *world) {
    Movers *movers = world->movers = arena_take(&world->arena, sizeof *movers);
    if (!movers) return false;
    for (size_t i = 0; i < world->registry.fields.count; i++) {
        Field *field = world->registry.fields.items[i];
        if (!field->shown.desc->carried) continue;
        movers->all |= field->bit;
        if (field->shown.desc->sparse) add_sparse(movers, field);
        else
            *(field->size == 1   ? &movers->bytes
              : field->size == 2 ? &movers->words
                                 : &movers->floats) |= field->bit;
        movers->data[__builtin_ctzll(field->bit)] = field->shown.data;
        movers->fields[__builtin_ctzll(field->bit)] = field;
    }
    movers->extras = world->extras->shown.data;

    movers->swap = WIDE_PICK(world->state.simd, swap_masked);
    matter_refresh(world);
    return true;
}

static void set_initial(const SiltHost *host, const SiltField *field, unsigned causes,
                        const float *by_material) {
    if (world_of(host)->writable && !field_commit(world_of(host), (Field *)field)) return;
    for (int cause = 0; cause < CAUSE_COUNT; cause++)
        if (causes >> cause & 1) ((Field *)field)->initial[cause] = by_material;
    if (world_of(host)->movers) matter_refresh(world_of(host));
}

void matter_note_sparse(const SiltWorld *world, const Field *field, SiltPoint cell, bool held) {
    const Movers *movers = world->movers;
    ptrdiff_t at = cell.y * field->shown.stride + cell.x;
    uint8_t bit = field->shown.extra_bit;
    if (held) {
        movers->extras[at] |= bit;
        return;
    }
    uint64_t in_use = word_get(
        &tile_at(&world->tiles, cell.x / SILT_TILE_WIDTH, cell.y / SILT_TILE_HEIGHT)->in_use);
    for (uint64_t rest = movers->by_extras[bit] & in_use & ~field->bit; rest && !held;
         rest &= rest - 1) {
        const Field *other = movers->fields[__builtin_ctzll(rest)];
        held = field_bits(other, field_load(other, at)) != other->fallback_bits;
    }
    movers->extras[at] = (uint8_t)(held ? movers->extras[at] | bit : movers->extras[at] & ~bit);
}

/* ---- Becoming ---- */

enum { BATCH_CELLS = 128 };

/* Cells that are becoming. Each step is a short loop over all of them, so that it keeps to the
 * registers, and many can wait for memory at once. */
typedef struct Batch {
    size_t count;
    int cause;        /* an index */
    uint64_t written; /* fields; any other is at its fallback, and stays so */
    uint32_t *at;
    SiltMaterial *materials;
    const SiltChange **changes;
} Batch;

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* `fields` are those that are in use in the tile, or about to be. */
static void renew_sparse(const Movers *movers, uint64_t fields, uint32_t at, SiltMaterial material,
                         int cause) {
    uint8_t extras = 0;
    fields &=
        movers->by_extras[movers->extras[at]] | (movers->unusual[cause][material] & movers->sparse);
    for (; fields; fields &= fields - 1) {
        const Field *field = movers->fields[__builtin_ctzll(fields)];
        float initial = field->initial[cause] ? field->initial[cause][material] : NAN;
        uint32_t bits = !isnan(initial) ? field_bits(field, initial)
                        : movers->reset[cause] & field->bit
                            ? field->fallback_bits
                            : field_bits(field, field_load(field, (ptrdiff_t)at));
        field_store(field, (ptrdiff_t)at, bits);
        if (bits != field->fallback_bits) extras |= field->shown.extra_bit;
    }
    movers->extras[at] = extras;
}

/* Takes the changes that are sound into the batch, and marks their tiles. Any byte stored might be
 * one of the world's pointers, for all the compiler knows; hence the copies, here and below. */
ALWAYS_INLINE void admit_changes(SiltWorld *world, Batch *batch, const SiltChange *changes,
                                 size_t count) {
    const Movers *movers = world->movers;
    const Tile *tiles = world->tiles.all;
    const uint32_t stride = (uint32_t)world->material->shown.stride,
                   columns = (uint32_t)world->tiles.columns, width = (uint32_t)world->state.width,
                   height = (uint32_t)world->state.height,
                   materials = (uint32_t)world->state.material_count;
    const uint64_t matter = world->material->bit | world->kind->bit | world->shade->bit;
    const uint64_t renewed =
        movers->reset[batch->cause] | movers->initial[batch->cause] | world->extras->bit;
    const uint64_t *unusual = movers->unusual[batch->cause];
    for (const SiltChange *change = changes; change < changes + count; change++) {
        const uint32_t x = change->x, y = change->y, material = change->material;
        if (material >= materials || x >= width || y >= height) continue;
        const Tile *tile = &tiles[y / SILT_TILE_HEIGHT * columns + x / SILT_TILE_WIDTH];
        uint64_t written = matter | (word_get(&tile->in_use) & renewed) | unusual[material];
        if (__builtin_expect((written & ~word_get(&tile->changed)) != 0, 0) &&
            !tile_note_write(world, (int)x / SILT_TILE_WIDTH, (int)y / SILT_TILE_HEIGHT, written))
            continue;
        batch->written |= written;
        batch->at[batch->count] = y * stride + x;
        batch->changes[batch->count] = change;
        batch->materials[batch->count++] = (SiltMaterial)material;
    }
}

/* The cells lie far apart, and the system that found them has read few of their fields. */
ALWAYS_INLINE void fetch_fields(const Movers *movers, const Batch *batch, uint64_t fields) {
    for (; fields; fields &= fields - 1) {
        const char *plane = movers->data[__builtin_ctzll(fields)];
        const size_t size = movers->fields[__builtin_ctzll(fields)]->size;
        for (size_t i = 0; i < batch->count; i++)
            __builtin_prefetch(plane + batch->at[i] * size, 0, 2);
    }
}

/* Out of line, to keep it out of the loop that seldom calls it. */
static __attribute__((noinline, cold)) void notify_become(SiltWorld *world, SiltPoint cell,
                                                          SiltMaterial was, SiltMaterial now,
                                                          SiltCause cause) {
    NOTIFY(world, on_become, (world, cell, was, now, cause));
}

/* A cell draws a shade when it comes out of nothing, and keeps it until it is empty again. */
ALWAYS_INLINE void change_materials(SiltWorld *world, const Batch *batch, SiltCause cause) {
    SiltMaterial *ids = world->material->shown.data;
    uint8_t *shades = world->shade->shown.data, *kinds = world->kind->shown.data;
    uint8_t reshaded[BATCH_CELLS];
    size_t count = 0;
    for (size_t i = 0; i < batch->count; i++) {
        uint32_t at = batch->at[i];
        SiltMaterial was = ids[at], now = batch->materials[i];
        if (__builtin_expect(world->watched[was] | world->watched[now], 0))
            notify_become(world, (SiltPoint){batch->changes[i]->x, batch->changes[i]->y}, was, now,
                          cause);
        ids[at] = now;
        kinds[at] = kind_of(world, now);
        reshaded[count] = (uint8_t)i;
        count += cause == SILT_CREATED || (uint32_t)was * now == SILT_EMPTY;
    }
    const uint64_t key = silt_mix(world->state.seed) + world->state.tick;
    for (size_t i = 0; i < count; i++) {
        const SiltChange *change = batch->changes[reshaded[i]];
        const uint8_t shade = (uint8_t)silt_random(key, change->x, change->y, 0);
        shades[batch->at[reshaded[i]]] = (uint8_t)(shade * (change->material != SILT_EMPTY));
    }
}

ALWAYS_INLINE void renew_extras(const SiltWorld *world, const Batch *batch) {
    const Movers *movers = world->movers;
    const uint8_t *extras = movers->extras;
    const uint64_t *unusual = movers->unusual[batch->cause], sparse = movers->sparse;
    uint8_t held[BATCH_CELLS];
    size_t count = 0;
    for (size_t i = 0; i < batch->count; i++) {
        held[count] = (uint8_t)i;
        count += (extras[batch->at[i]] | (unusual[batch->materials[i]] & sparse)) != 0;
    }
    for (size_t i = 0; i < count; i++) {
        const SiltChange *change = batch->changes[held[i]];
        const Tile *tile =
            tile_at(&world->tiles, change->x / SILT_TILE_WIDTH, change->y / SILT_TILE_HEIGHT);
        renew_sparse(movers, word_get(&tile->in_use), batch->at[held[i]], change->material,
                     batch->cause);
    }
}

ALWAYS_INLINE void reset_field(const Field *field, const Batch *batch) {
    void *data = field->shown.data;
    uint32_t bits = field->fallback_bits;
    float number = (float)field->shown.fallback;
    if (field->size == 1)
        for (size_t i = 0; i < batch->count; i++) ((uint8_t *)data)[batch->at[i]] = (uint8_t)bits;
    else if (field->size == 2)
        for (size_t i = 0; i < batch->count; i++) ((uint16_t *)data)[batch->at[i]] = (uint16_t)bits;
    else
        for (size_t i = 0; i < batch->count; i++) ((float *)data)[batch->at[i]] = number;
}

ALWAYS_INLINE void start_field(const Field *field, const Batch *batch) {
    const float *initial = field->initial[batch->cause];
    float unwanted, *data = field->shown.data;
    for (size_t i = 0; field->size == sizeof(float) && i < batch->count; i++) {
        float value = initial[batch->materials[i]], *targets[2] = {data + batch->at[i], &unwanted};
        *targets[isnan(value) != 0] = value;
    }
    for (size_t i = 0; field->size != sizeof(float) && i < batch->count; i++) {
        float value = initial[batch->materials[i]];
        if (!isnan(value)) field_store(field, (ptrdiff_t)batch->at[i], field_bits(field, value));
    }
}

ALWAYS_INLINE void become_batch(SiltWorld *world, const SiltChange *changes, size_t count,
                                SiltCause cause) {
    const Movers *movers = world->movers;
    uint32_t at[BATCH_CELLS];
    SiltMaterial materials[BATCH_CELLS];
    const SiltChange *taken[BATCH_CELLS];
    Batch batch = {.cause = cause == SILT_MELTED ? 2 : cause == SILT_REACTED,
                   .at = at,
                   .materials = materials,
                   .changes = taken};
    admit_changes(world, &batch, changes, count);
    if (!batch.count) return;
    if (batch.count > 1)
        fetch_fields(movers, &batch,
                     batch.written & ~movers->sparse & ~movers->initial[batch.cause] &
                         ~(world->material->bit | world->kind->bit));
    change_materials(world, &batch, cause);
    if (batch.written & movers->sparse) renew_extras(world, &batch);
    batch.written &= ~movers->sparse;
    for (uint64_t rest = batch.written & movers->reset[batch.cause]; rest; rest &= rest - 1)
        reset_field(movers->fields[__builtin_ctzll(rest)], &batch);
    for (uint64_t rest = batch.written & movers->initial[batch.cause]; rest; rest &= rest - 1)
        start_field(movers->fields[__builtin_ctzll(rest)], &batch);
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

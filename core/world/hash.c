/* The hash of a world's simulated state.
 *
 * Each part is hashed under its name and the results are added, and a part at its default adds
 * nothing. So the hash does not depend on material ids, on the order of plugins, or on plugins
 * that have done nothing. */
#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

#include "world/world.h"

enum { TILE_CELLS = SILT_TILE_WIDTH * SILT_TILE_HEIGHT };

static uint64_t hash_name(const char *name) {
    return XXH3_64bits(name, strlen(name));
}

typedef struct Hasher {
    const SiltWorld *world;
    uint32_t materials[SILT_MAX_MATERIALS]; /* the hash of each one's name */
} Hasher;

/* Up to a tile's worth of values. */
static uint64_t hash_values(const Hasher *hasher, const Field *field, const void *values,
                            size_t count, uint64_t seed) {
    if (field->shown.desc->type != SILT_ID)
        return XXH3_64bits_withSeed(values, count * field->size, seed);
    uint32_t names[TILE_CELLS];
    for (size_t i = 0; i < count; i++)
        names[i] = hasher->materials[((const SiltMaterial *)values)[i] % SILT_MAX_MATERIALS];
    return XXH3_64bits_withSeed(names, count * sizeof *names, seed);
}

static uint64_t hash_cell_field(const Hasher *hasher, const Field *field, uint64_t seed) {
    const SiltWorld *world = hasher->world;
    const Tiles *tiles = &world->tiles;
    uint64_t sum = 0;
    for (int band = 0; band < tiles->bands; band++)
        EACH_TILE_IN_BAND (tiles, tiles->prepared, column, band) {
            SiltRect rect = tile_rect(world, column, band);
            if (!(word_get(&tile_at(tiles, column, band)->in_use) & field->bit) ||
                field_is_plain(field, rect))
                continue;
            float values[TILE_CELLS];
            silt_read(world, &field->shown, &rect, values);
            sum += hash_values(hasher, field, values, (size_t)rect.width * (size_t)rect.height,
                               silt_random(seed, column, band, 0));
        }
    return sum;
}

static uint64_t hash_shaped_field(const Hasher *hasher, const Field *field, uint64_t seed) {
    field_fetch(field, false);
    size_t total = field_element_count(field);
    uint64_t sum = 0;
    for (size_t at = 0; at < total; at += TILE_CELLS) {
        size_t count = total - at < TILE_CELLS ? total - at : TILE_CELLS;
        if (!field_is_plain(field, (SiltRect){(int)at, 0, (int)count, 1}))
            sum += hash_values(hasher, field, (const char *)field->shown.data + at * field->size,
                               count, silt_mix(seed + at));
    }
    return sum;
}

static uint64_t hash_fields(const SiltWorld *world) {
    Hasher hasher = {.world = world};
    const char *const *names = content_exact_names(world->content);
    for (size_t i = 0; i < world->state.material_count; i++)
        hasher.materials[i] = (uint32_t)hash_name(names[i]);
    uint64_t sum = 0;
    for (size_t i = 0; i < world->registry.fields.count; i++) {
        const Field *field = world->registry.fields.items[i];
        const SiltFieldDesc *desc = field->shown.desc;
        if (desc->derived) continue;
        uint64_t seed = hash_name(desc->name);
        if (field->fallback_bits != field_bits(field, desc->fallback))
            sum += silt_mix(seed + field->fallback_bits);
        sum += desc->shaped ? hash_shaped_field(&hasher, field, seed)
                            : hash_cell_field(&hasher, field, seed);
    }
    return sum;
}

static bool is_a_switch(const SiltWorld *world, const SiltParam *param) {
    for (size_t i = 0; i < world->registry.plugins.count; i++)
        if (((const Plugin *)world->registry.plugins.items[i])->enabled == param) return true;
    return false;
}

static uint64_t hash_params(const SiltWorld *world) {
    uint64_t sum = 0;
    for (size_t i = 0; i < world->registry.params.count; i++) {
        const SiltParam *param = world->registry.params.items[i];
        const SiltKeyDesc *desc = param->desc;
        if (desc->drawing || param->value == desc->fallback || is_a_switch(world, param)) continue;
        /* A choice's number may depend on which packs are loaded, and its name does not. */
        uint64_t seed = hash_name(desc->name);
        sum += desc->type == SILT_CHOICE
                   ? silt_mix(seed + hash_name(desc->choices[(size_t)param->value]))
                   : XXH3_64bits_withSeed(&param->value, sizeof param->value, seed);
    }
    return sum;
}

typedef struct Stream {
    XXH64_state_t state;
    size_t bytes;
} Stream;

static void take_bytes(void *user, const char *bytes, size_t size) {
    Stream *stream = user;
    XXH64_update(&stream->state, bytes, size);
    stream->bytes += size;
}

static uint64_t hash_plugins(const SiltWorld *world) {
    uint64_t sum = 0;
    for (size_t i = 0; i < world->registry.plugins.count; i++) {
        const Plugin *plugin = world->registry.plugins.items[i];
        if (!plugin->calls.save) continue;
        Stream stream = {0};
        XXH64_reset(&stream.state, hash_name(plugin->info.name));
        plugin->calls.save(&plugin->host, plugin->state, &(SiltWriter){take_bytes, &stream});
        if (stream.bytes) sum += XXH64_digest(&stream.state);
    }
    return sum;
}

uint64_t silt_hash(SiltWorld *world) {
    const SiltState *state = &world->state;
    uint64_t cell_bits;
    memcpy(&cell_bits, &state->cell_mm, sizeof cell_bits);
    uint64_t parts[] = {(uint64_t)state->width,
                        (uint64_t)state->height,
                        (uint64_t)state->depth,
                        state->view,
                        state->boundary,
                        cell_bits,
                        state->seed,
                        state->tick ^ ((world->frame - state->tick) << 32),
                        hash_fields(world),
                        hash_params(world),
                        hash_plugins(world)};
    return XXH3_64bits(parts, sizeof parts);
}

/* Drops in the air, as bytes for saves and the hash. Materials and riders go by name. */
#include "drops.h"
#include "silt/sdk/packing.h"

enum { FARTHEST_CELLS = 1 << 20, NAME_BYTES = 2, PLACE_BYTES = 4 };

static const double largest_amount = 1e30;

static void pack_name(Packer *packer, const char *name) {
    pack_whole(packer, strlen(name), NAME_BYTES);
    for (; *name; name++) pack_whole(packer, (uint8_t)*name, 1);
}

static void pack_parcel(Packer *packer, const Layers *layers, const Parcel *parcel) {
    pack_real(packer, isnan(parcel->degrees) ? 0 : parcel->degrees);
    pack_whole(packer, (uint64_t)parcel->blend.count, 1);
    for (int i = 0; i < parcel->blend.count; i++) {
        pack_name(packer, layers->host->world->material_names[parcel->blend.materials[i]]);
        pack_real(packer, parcel->blend.mm[i]);
    }
    for (int i = 0; parcel->layer == LAYER_LIQUID && i < layers->rider_count; i++) {
        if (parcel->riders[i] == 0) continue;
        pack_name(packer, layers->riders[i]->desc->name);
        pack_real(packer, parcel->riders[i]);
    }
    pack_name(packer, "");
}

void drops_save(const SiltHost *host, void *state, const SiltWriter *writer) {
    (void)host;
    const Drops *drops = state;
    Packer packer = {.writer = writer};
    for (int i = 0; i < drops->count; i++) {
        const Drop *drop = &drops->all[i];
        const int places[] = {drop->from.x, drop->from.y, drop->to.x, drop->to.y};
        const double reals[] = {drop->heading[0], drop->heading[1], drop->steepness, drop->radius};
        const int smalls[] = {drop->domed, drop->falls, drop->frames, drop->flown};
        for (int j = 0; j < 4; j++)
            pack_whole(&packer, (uint64_t)places[j] + FARTHEST_CELLS, PLACE_BYTES);
        for (int j = 0; j < 4; j++) pack_real(&packer, reals[j]);
        for (int j = 0; j < 4; j++) pack_whole(&packer, (uint64_t)smalls[j], 1);
        pack_whole(&packer, drop->seed, sizeof drop->seed);
        pack_parcel(&packer, &drops->layers, &drop->parcel);
    }
    pack_flush(&packer);
}

typedef struct Name {
    const uint8_t *bytes;
    size_t size;
} Name;

static Name unpack_name(Unpacker *unpacker) {
    size_t size = (size_t)unpack_whole(unpacker, NAME_BYTES, UINT16_MAX);
    unpacker->failed |= size > unpacker->left;
    if (unpacker->failed) return (Name){0};
    Name name = {unpacker->bytes, size};
    unpacker->bytes += size;
    unpacker->left -= size;
    return name;
}

static bool is_named(Name name, const char *text) {
    return name.size && strlen(text) == name.size && memcmp(name.bytes, text, name.size) == 0;
}

/* What the content no longer has is left out. A heap can hold what is no powder. */
static void unpack_parcel(Unpacker *unpacker, const Layers *layers, Parcel *parcel) {
    const SiltState *world = layers->host->world;
    parcel->degrees = (float)unpack_real(unpacker, largest_amount);
    for (uint64_t left = unpack_whole(unpacker, 1, BLEND_SLOTS); left; left--) {
        Name name = unpack_name(unpacker);
        float mm = (float)unpack_real(unpacker, largest_amount);
        for (size_t id = 0; id < world->material_count; id++) {
            if (!is_named(name, world->material_names[id])) continue;
            LayerName layer = layers->layer_of[id] == LAYER_LIQUID ? LAYER_LIQUID : LAYER_GRAINS;
            if (!parcel->blend.count) parcel->layer = layer;
            if (parcel->layer == layer) blend_add(layers, &parcel->blend, (SiltMaterial)id, mm);
        }
    }
    for (Name name; (name = unpack_name(unpacker)).size;) {
        float amount = (float)unpack_real(unpacker, largest_amount);
        for (int i = 0; i < layers->rider_count; i++)
            if (is_named(name, layers->riders[i]->desc->name)) parcel->riders[i] = amount;
    }
}

static Drop unpack_drop(Unpacker *unpacker, const Layers *layers) {
    Drop drop = {0};
    int *places[] = {&drop.from.x, &drop.from.y, &drop.to.x, &drop.to.y};
    for (int i = 0; i < 4; i++)
        *places[i] =
            (int)unpack_whole(unpacker, PLACE_BYTES, 2 * (uint64_t)FARTHEST_CELLS) - FARTHEST_CELLS;
    for (int axis = 0; axis < 2; axis++) drop.heading[axis] = unpack_real(unpacker, 1.001);
    drop.steepness = unpack_real(unpacker, 1);
    drop.radius = unpack_real(unpacker, WIDEST_DROP_CELLS);
    drop.domed = unpack_whole(unpacker, 1, 1);
    drop.falls = unpack_whole(unpacker, 1, 1);
    drop.frames = (int)unpack_whole(unpacker, 1, LONGEST_FLIGHT_FRAMES);
    drop.flown = (int)unpack_whole(unpacker, 1, LONGEST_FLIGHT_FRAMES);
    drop.seed = unpack_whole(unpacker, sizeof drop.seed, UINT64_MAX);
    unpacker->failed |= drop.radius < 0.5 || drop.flown >= drop.frames;
    unpack_parcel(unpacker, layers, &drop.parcel);
    return drop;
}

bool drops_load(const SiltHost *host, void *state, const void *bytes, size_t size) {
    (void)host;
    Drops *drops = state;
    Unpacker unpacker = {.bytes = bytes, .left = size};
    if (size && (!drops->layers.open || !drops_reserve(drops))) return false;
    while (unpacker.left && !unpacker.failed && drops->count < MOST_DROPS) {
        Drop drop = unpack_drop(&unpacker, &drops->layers);
        if (!unpacker.failed && drop.parcel.blend.count) drops_launch(drops, &drop);
    }
    return !unpacker.failed && !unpacker.left;
}

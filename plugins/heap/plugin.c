/* The heap plugin: grains that lie on the paper. */
#include "common/layers.h"

typedef struct Heap {
    Layers layers;
} Heap;

static bool declare(const SiltHost *host, void *state) {
    (void)state;
    static const SiltFieldDesc total = {
        .type = SILT_F32, .unit = "mm", .help = "Top view: the height of the grains."};
    static const SiltKeyDesc repose = {.name = "repose",
                                       .unit = "degrees",
                                       .min = 1,
                                       .max = 85,
                                       .fallback = 34,
                                       .help = "Top view: the steepest slope that a heap keeps."};
    return host->material_key(host, &repose) && layer_declare(host, LAYER_GRAINS, &total);
}

static bool start(const SiltHost *host, void *state) {
    return layers_open(&((Heap *)state)->layers, host);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "heap",
    .about = "Grains slump to their angle of repose.",
    .views = SILT_TOP,
    .state_size = sizeof(Heap),
    .declare = declare,
    .start = start,
};

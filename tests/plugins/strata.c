/* A generator in C: wall on every seventh diagonal. */
#include "silt/plugin.h"
#include "silt/plugin/endless.h"

static void generate(const SiltHost *host, void *state, SiltRect rect, SiltPoint origin) {
    SiltMaterial wall = 0;
    while (strcmp(host->world->material_names[wall], "wall") != 0) wall++;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            if ((x + origin.x + y + origin.y) % 7 == 0)
                host->become(host, x, y, wall, SILT_CREATED);
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltGeneratorCalls calls = {generate};
    return host->provide(host, SILT_GENERATOR_SERVICE, SILT_GENERATOR_VERSION, 0, &calls);
}

const SiltPlugin silt_plugin = {.abi = SILT_ABI, .name = "strata", .declare = declare};

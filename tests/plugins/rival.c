/* A plugin that outranks every bundled launcher, at a later version, and only counts launches. */
#include "silt/sdk/services.h"

static void launch(const SiltHost *host, void *state, SiltPoint cell, SiltVelocity velocity,
                   uint64_t bits) {
    ++*(double *)state;
}

static double launches(const SiltHost *host, void *state) {
    return *(const double *)state;
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltLaunchCalls calls = {launch};
    return host->provide(host, SILT_LAUNCH_SERVICE, 7, 100, &calls) &&
           host->probe(host, &(SiltProbeDesc){.name = "launches", .read = launches});
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI, .name = "rival", .state_size = sizeof(double), .declare = declare};

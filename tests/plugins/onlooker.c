/* A plugin that reads another's field through its pointer: its probe gives the first tracer's x. */
#include "silt/plugin.h"

static double read_x(const SiltHost *host, void *state) {
    return *(const float *)host->find_field(host, "tracers")->data;
}

static bool declare(const SiltHost *host, void *state) {
    return host->probe(host, &(SiltProbeDesc){.name = "x", .read = read_x});
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI, .name = "onlooker", .views = SILT_VOLUME, .declare = declare};

/* Turns the offsets of pasted movers. The core has turned their velocities. */
#include "momentum.h"
#include "silt/plugin/regions.h"

static bool paste(const SiltHost *host, void *state, const SiltPlacement *placement,
                  const void *bytes, size_t size) {
    (void)bytes, (void)size;
    const Momentum *momentum = state;
    SiltRect rect = placement->inside;
    if ((!placement->mirror && !placement->turns) || !host->in_use(host, momentum->offset, rect))
        return true;
    host->prepare(host, rect);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            if (!silt_replaces(placement, (SiltPoint){x, y})) continue;
            int8_t *offset = silt_cell(momentum->offset, x, y);
            double across = offset[0], down = offset[1];
            silt_turn_vector(placement, &across, &down);
            offset[0] = (int8_t)fmin(across, INT8_MAX);
            offset[1] = (int8_t)fmin(down, INT8_MAX);
        }
    host->changed(host, momentum->offset, rect);
    return true;
}

bool momentum_provide_regions(const SiltHost *host) {
    static const SiltRegionCalls calls = {.paste = paste};
    return host->provide(host, SILT_REGION_SERVICE, SILT_REGION_VERSION, 0, &calls);
}

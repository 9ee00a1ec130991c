/* Mirrors the headings of pasted cells. */
#include "motion.h"
#include "silt/plugin/regions.h"

static bool paste(const SiltHost *host, void *state, const SiltPlacement *placement,
                  const void *bytes, size_t size) {
    (void)bytes, (void)size;
    const SiltField *field = ((const Motion *)state)->state;
    SiltRect rect = placement->inside;
    for (int y = rect.y; placement->xx < 0 && y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            unsigned packed = (unsigned)host->get(host, field, x, y), amount = packed & AMOUNT;
            if (amount && amount < DRIVEN && silt_replaces(placement, (SiltPoint){x, y}))
                host->set(host, field, x, y, packed ^ RIGHTWARD);
        }
    return true;
}

bool motion_provide_regions(const SiltHost *host) {
    static const SiltRegionCalls calls = {.paste = paste};
    return host->provide(host, SILT_REGION_SERVICE, SILT_REGION_VERSION, 0, &calls);
}

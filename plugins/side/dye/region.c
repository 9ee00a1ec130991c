/* Dye in copy and paste. */
#include "dye.h"
#include "silt/sdk/solvers/coarse_region.h"

static const float strongest = 1.001F; /* rounding may leave it a little above 1 */

static void copy(const SiltHost *host, void *state, SiltRect rect, const SiltWriter *writer) {
    const Dye *dye = state;
    if (!coarse_holds(host, dye->field, dye->cell, rect)) return;
    Packer packer = {.writer = writer};
    coarse_pack(&packer, host, dye->field, dye->cell, rect);
    pack_flush(&packer);
}

static bool check(const SiltHost *host, void *state, const SiltPlacement *placement,
                  const void *bytes, size_t size) {
    (void)host, (void)state, (void)placement;
    Unpacker unpacker = {.bytes = bytes, .left = size};
    coarse_unpack(&unpacker, AT_CELLS, CHANNELS, strongest);
    return !unpacker.failed && !unpacker.left;
}

static bool paste(const SiltHost *host, void *state, const SiltPlacement *placement,
                  const void *bytes, size_t size) {
    Dye *dye = state;
    if (size && !dye_fit(host, dye)) return false;
    CoarsePatch patch =
        coarse_unpack(&(Unpacker){.bytes = bytes, .left = size}, AT_CELLS, CHANNELS, strongest);
    coarse_paste(host, dye->field, AT_CELLS, dye->cell, placement, &patch, 1);
    return true;
}

bool dye_provide_regions(const SiltHost *host) {
    static const SiltRegionCalls calls = {.copy = copy, .check = check, .paste = paste};
    return host->provide(host, SILT_REGION_SERVICE, SILT_REGION_VERSION, 0, &calls);
}

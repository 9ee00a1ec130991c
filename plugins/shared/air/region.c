/* The wind in copy and paste. */
#include "air.h"
#include "silt/sdk/solvers/coarse_region.h"

typedef struct CopiedAir {
    CoarsePatch u, v, pressure;
} CopiedAir;

static void copy(const SiltHost *host, void *state, SiltRect rect, const SiltWriter *writer) {
    const Air *air = state;
    if (!coarse_holds(host, air->wind.u, air->cell, rect) &&
        !coarse_holds(host, air->wind.v, air->cell, rect))
        return;
    Packer packer = {.writer = writer};
    coarse_pack(&packer, host, air->wind.u, air->cell, rect);
    coarse_pack(&packer, host, air->wind.v, air->cell, rect);
    coarse_pack(&packer, host, air->pressure, air->cell, rect);
    pack_flush(&packer);
}

static bool unpack(const void *bytes, size_t size, CopiedAir *copied) {
    static const float largest = 1e12F;
    Unpacker unpacker = {.bytes = bytes, .left = size};
    copied->u = coarse_unpack(&unpacker, AT_LEFT_FACES, 1, largest);
    copied->v = coarse_unpack(&unpacker, AT_TOP_FACES, 1, largest);
    copied->pressure = coarse_unpack(&unpacker, AT_CELLS, 1, largest);
    return !unpacker.failed && !unpacker.left;
}

static bool check(const SiltHost *host, void *state, const SiltPlacement *placement,
                  const void *bytes, size_t size) {
    (void)host, (void)state, (void)placement;
    return unpack(bytes, size, &(CopiedAir){0});
}

static bool paste(const SiltHost *host, void *state, const SiltPlacement *placement,
                  const void *bytes, size_t size) {
    Air *air = state;
    CopiedAir copied = {0};
    if (size && !(unpack(bytes, size, &copied) && flow_fit(host, air))) return false;
    if (!air->cell) return true;
    bool crosswise = placement->turns % 2;
    float scale = (float)copied.u.cell / (float)air->cell;
    coarse_paste(host, air->wind.u, AT_LEFT_FACES, air->cell, placement,
                 crosswise ? &copied.v : &copied.u, scale * (float)(placement->xx + placement->xy));
    coarse_paste(host, air->wind.v, AT_TOP_FACES, air->cell, placement,
                 crosswise ? &copied.u : &copied.v, scale * (float)(placement->yx + placement->yy));
    coarse_paste(host, air->pressure, AT_CELLS, air->cell, placement, &copied.pressure,
                 scale * scale);
    return true;
}

bool air_provide_regions(const SiltHost *host) {
    static const SiltRegionCalls calls = {.copy = copy, .check = check, .paste = paste};
    return host->provide(host, SILT_REGION_SERVICE, SILT_REGION_VERSION, 0, &calls);
}

/* The counts of fissions and decays, and the neutrons in flight. */
#include "radiation.h"
#include "silt/sdk/packing.h"

enum { COUNT_BYTES = 8, PLACE_BYTES = 4, HEADING_BYTES = 2 };

void radiation_save(const SiltHost *host, void *state, const SiltWriter *writer) {
    (void)host;
    const Radiation *radiation = state;
    if (!radiation->fission_count && !radiation->decay_count && !radiation->neutrons.count) return;
    Packer packer = {.writer = writer};
    pack_whole(&packer, radiation->fission_count, COUNT_BYTES);
    pack_whole(&packer, radiation->decay_count, COUNT_BYTES);
    for (size_t i = 0; i < radiation->neutrons.count; i++) {
        const Neutron *neutron = &radiation->neutrons.items[i];
        pack_whole(&packer, (uint64_t)neutron->x, PLACE_BYTES);
        pack_whole(&packer, (uint64_t)neutron->y, PLACE_BYTES);
        pack_whole(&packer, (uint16_t)(neutron->dx + NEUTRON_UNIT), HEADING_BYTES);
        pack_whole(&packer, (uint16_t)(neutron->dy + NEUTRON_UNIT), HEADING_BYTES);
        pack_whole(&packer, neutron->age, 1);
        pack_whole(&packer, neutron->slow, 1);
    }
    pack_flush(&packer);
}

static int16_t unpack_heading(Unpacker *unpacker) {
    return (int16_t)((int)unpack_whole(unpacker, HEADING_BYTES, 2 * (uint64_t)NEUTRON_UNIT) -
                     NEUTRON_UNIT);
}

bool radiation_load(const SiltHost *host, void *state, const void *bytes, size_t size) {
    Radiation *radiation = state;
    if (!size) return true;
    Unpacker unpacker = {.bytes = bytes, .left = size};
    radiation->fission_count = unpack_whole(&unpacker, COUNT_BYTES, UINT64_MAX);
    radiation->decay_count = unpack_whole(&unpacker, COUNT_BYTES, UINT64_MAX);
    while (unpacker.left && !unpacker.failed && radiation->neutrons.count < MOST_NEUTRONS) {
        Neutron neutron;
        neutron.x = (int32_t)unpack_whole(&unpacker, PLACE_BYTES,
                                          (uint64_t)host->world->width * NEUTRON_UNIT - 1);
        neutron.y = (int32_t)unpack_whole(&unpacker, PLACE_BYTES,
                                          (uint64_t)host->world->height * NEUTRON_UNIT - 1);
        neutron.dx = unpack_heading(&unpacker);
        neutron.dy = unpack_heading(&unpacker);
        neutron.age = (uint8_t)unpack_whole(&unpacker, 1, NEUTRON_LIFE_TICKS);
        neutron.slow = unpack_whole(&unpacker, 1, 1);
        unpacker.failed |= !array_push(&radiation->neutrons, neutron);
    }
    radiation_configure(host, radiation);
    return !unpacker.left && !unpacker.failed;
}

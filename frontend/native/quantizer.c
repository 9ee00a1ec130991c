/* Chooses a palette by splitting, again and again, the group of colours with the most error. There
 * is no dithering, which would shimmer from frame to frame and hide single grains. */
#include "native/quantizer.h"

#include <math.h>

typedef struct Group {
    Bin *bins;
    size_t count;
    double mean[3];
    double error; /* squared, in the channel where it is greatest */
    int channel;
} Group;

static uint32_t channel_of(uint32_t pixel, int channel) {
    return pixel >> (16 - 8 * channel) & 0xFF;
}

static uint32_t slot_of(uint32_t pixel) {
    uint32_t slot = 0;
    for (int channel = 0; channel < 3; channel++)
        slot = slot << PALETTE_BITS | channel_of(pixel, channel) >> (8 - PALETTE_BITS);
    return slot;
}

static size_t gather(Quantizer *quantizer, const uint32_t *pixels, const uint32_t *before,
                     size_t count) {
    uint32_t used = 0;
    for (size_t i = 0; i < count; i++) {
        if (pixels[i] == before[i]) continue;
        uint32_t slot = slot_of(pixels[i]);
        if (!quantizer->found[slot]) {
            quantizer->bins[used++] = (Bin){.slot = slot};
            quantizer->found[slot] = used;
        }
        Bin *bin = &quantizer->bins[quantizer->found[slot] - 1];
        bin->count++;
        for (int channel = 0; channel < 3; channel++)
            bin->sums[channel] += channel_of(pixels[i], channel);
    }
    for (Bin *bin = quantizer->bins; bin < quantizer->bins + used; bin++)
        for (int channel = 0; channel < 3; channel++)
            bin->mean[channel] = (uint8_t)((bin->sums[channel] + bin->count / 2) / bin->count);
    return used;
}

static Group describe(Bin *bins, size_t count) {
    Group group = {.bins = bins, .count = count};
    for (int channel = 0; channel < 3 && count > 0; channel++) {
        double weight = 0, sum = 0, error = 0;
        for (size_t i = 0; i < count; i++) {
            weight += bins[i].count;
            sum += (double)bins[i].count * bins[i].mean[channel];
        }
        group.mean[channel] = sum / weight;
        for (size_t i = 0; i < count; i++) {
            double distance = bins[i].mean[channel] - group.mean[channel];
            error += distance * distance * bins[i].count;
        }
        if (error > group.error) {
            group.error = error;
            group.channel = channel;
        }
    }
    return group;
}

/* Leaves the bins below the mean in the group, and returns the rest. */
static Group split(Group *group) {
    size_t below = 0;
    for (size_t i = 0; i < group->count; i++) {
        Bin bin = group->bins[i];
        if (bin.mean[group->channel] >= group->mean[group->channel]) continue;
        group->bins[i] = group->bins[below];
        group->bins[below++] = bin;
    }
    Group rest = describe(group->bins + below, group->count - below);
    *group = describe(group->bins, below);
    return rest;
}

void quantize(Quantizer *quantizer, const uint32_t *pixels, const uint32_t *before, size_t count,
              uint8_t *indices) {
    size_t used = gather(quantizer, pixels, before, count);
    Group groups[PALETTE_COLORS] = {describe(quantizer->bins, used)};
    for (quantizer->count = 1; quantizer->count < PALETTE_COLORS; quantizer->count++) {
        Group *worst = groups;
        for (int i = 1; i < quantizer->count; i++)
            if (groups[i].error > worst->error) worst = &groups[i];
        if (worst->error == 0) break;
        groups[quantizer->count] = split(worst);
    }
    for (int i = 0; i < quantizer->count; i++) {
        for (int channel = 0; channel < 3; channel++)
            quantizer->colors[i][channel] = (uint8_t)lround(groups[i].mean[channel]);
        for (size_t j = 0; j < groups[i].count; j++)
            quantizer->found[groups[i].bins[j].slot] = (uint32_t)i;
    }
    for (size_t i = 0; i < count; i++)
        indices[i] = pixels[i] == before[i] ? (uint8_t)quantizer->count
                                            : (uint8_t)quantizer->found[slot_of(pixels[i])];
    for (size_t i = 0; i < used; i++) quantizer->found[quantizer->bins[i].slot] = 0;
}

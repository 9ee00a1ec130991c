/* Chooses a palette by splitting, again and again, the group of colours with the most error. There
 * is no dithering, which would shimmer from frame to frame and hide single grains. */
#include "cli/palette.h"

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

static size_t gather(Palette *palette, const uint32_t *pixels, const uint32_t *before,
                     size_t count) {
    uint32_t used = 0;
    for (size_t i = 0; i < count; i++) {
        if (pixels[i] == before[i]) continue;
        uint32_t slot = slot_of(pixels[i]);
        if (!palette->found[slot]) {
            palette->bins[used++] = (Bin){.slot = slot};
            palette->found[slot] = used;
        }
        Bin *bin = &palette->bins[palette->found[slot] - 1];
        bin->count++;
        for (int channel = 0; channel < 3; channel++)
            bin->sums[channel] += channel_of(pixels[i], channel);
    }
    for (Bin *bin = palette->bins; bin < palette->bins + used; bin++)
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

void palette_fit(Palette *palette, const uint32_t *pixels, const uint32_t *before, size_t count,
                 uint8_t *indices) {
    size_t used = gather(palette, pixels, before, count);
    Group groups[PALETTE_COLORS] = {describe(palette->bins, used)};
    for (palette->count = 1; palette->count < PALETTE_COLORS; palette->count++) {
        Group *worst = groups;
        for (int i = 1; i < palette->count; i++)
            if (groups[i].error > worst->error) worst = &groups[i];
        if (worst->error == 0) break;
        groups[palette->count] = split(worst);
    }
    for (int i = 0; i < palette->count; i++) {
        for (int channel = 0; channel < 3; channel++)
            palette->colors[i][channel] = (uint8_t)lround(groups[i].mean[channel]);
        for (size_t j = 0; j < groups[i].count; j++)
            palette->found[groups[i].bins[j].slot] = (uint32_t)i;
    }
    for (size_t i = 0; i < count; i++)
        indices[i] = pixels[i] == before[i] ? (uint8_t)palette->count
                                            : (uint8_t)palette->found[slot_of(pixels[i])];
    for (size_t i = 0; i < used; i++) palette->found[palette->bins[i].slot] = 0;
}

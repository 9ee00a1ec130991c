/* Arithmetic on colours held as 0x00RRGGBB. */
#ifndef SILT_SDK_COLOR_H
#define SILT_SDK_COLOR_H

#include <stdint.h>

/* `share` runs from 0, all `under`, to 256, all `over`. */
static inline uint32_t color_mix(uint32_t under, uint32_t over, uint32_t share) {
    uint32_t red_blue = (under & 0xFF00FF) * (256 - share) + (over & 0xFF00FF) * share;
    uint32_t green = (under & 0xFF00) * (256 - share) + (over & 0xFF00) * share;
    return (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

#endif

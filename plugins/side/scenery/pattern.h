/* Patterns and colour arithmetic that need no state: noise, waves, dithering and blends. */
#ifndef SCENERY_PATTERN_H
#define SCENERY_PATTERN_H

#include <math.h>

#include "silt/sdk/color.h"
#include "silt/sdk/geometry/integers.h"

#define OPAQUE 0xFF000000U
enum { WHOLE = 256 /* a share of 1 */, WHITE = 0xFFFFFF };

/* A share from 0 to 1, out of WHOLE. */
static inline uint32_t share_of(float share) {
    return (uint32_t)within((int)(share * WHOLE), 0, WHOLE);
}

/* ---- Noise ---- */

/* 32 bits for a point, in operations that vectors have. */
static inline uint32_t scatter(uint32_t key, int x, int y) {
    uint32_t bits = key + (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA77U;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 13) * 0x297A2D39U;
    return bits ^ bits >> 15;
}

/* The same as a number in [0, 1). */
static inline float chance_at(uint32_t key, int x, int y) {
    return (float)(int)(scatter(key, x, y) >> 8) * 0x1p-24F;
}

static inline float ease(float share) {
    return share * share * (3 - 2 * share);
}

static inline float between(float from, float to, float share) {
    return from + (to - from) * share;
}

static inline float unit(float share) {
    return share < 0 ? 0 : share > 1 ? 1 : share;
}

/* Smooth noise from 0 to 1 along a line, with one bump to each whole number. x is not negative. */
static inline float noise_along(uint32_t key, float x, int line) {
    int left = (int)x;
    return between(chance_at(key, left, line), chance_at(key, left + 1, line),
                   ease(x - (float)left));
}

/* Close to the sine of that many turns. */
static inline float wave(double turns) {
    float part = (float)(turns - (double)(int64_t)turns);
    part = part < 0 ? 2 * part + 1 : 2 * part - 1;
    return -4 * part * (1 - fabsf(part));
}

/* Bayer's ordered 4 by 4 matrix: 0 to 15. */
static inline int dither_at(int x, int y) {
    int across = x ^ y;
    return (across & 1) << 3 | (y & 1) << 2 | (across & 2) | (y & 2) >> 1;
}

/* ---- Colours ---- */

static inline uint32_t channel(uint32_t color, int shift) {
    return color >> shift & 0xFF;
}

/* A colour in a light, where white changes nothing. */
static inline uint32_t color_lit(uint32_t color, uint32_t light) {
    return (channel(color, 16) * (channel(light, 16) + 1) >> 8) << 16 |
           (channel(color, 8) * (channel(light, 8) + 1) >> 8) << 8 |
           channel(color, 0) * (channel(light, 0) + 1) >> 8;
}

/* As color_mix(), for all four bytes. */
static inline uint32_t bytes_mix(uint32_t from, uint32_t to, uint32_t share) {
    uint32_t even = (from & 0xFF00FF) * (WHOLE - share) + (to & 0xFF00FF) * share;
    uint32_t odd = (from >> 8 & 0xFF00FF) * (WHOLE - share) + (to >> 8 & 0xFF00FF) * share;
    return (even >> 8 & 0xFF00FF) | (odd & 0xFF00FF00);
}

/* The colour at `along`, from 0 to 1, on a ramp with evenly spaced stops. */
static inline uint32_t color_along(const uint32_t *stops, int count, float along) {
    int at = (int)(unit(along) * (float)((count - 1) * WHOLE));
    int stop = least(at / WHOLE, count - 2);
    return color_mix(stops[stop], stops[stop + 1], (uint32_t)(at - stop * WHOLE));
}

#endif

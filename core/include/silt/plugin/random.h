/* Part of plugin.h: random numbers that are the same on every run and any thread. */
#ifndef SILT_PLUGIN_RANDOM_H
#define SILT_PLUGIN_RANDOM_H

#include "../types.h"

/* The finaliser of SplitMix64. */
static inline uint64_t silt_mix(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

/* 64 random bits for a cell; `serial` (below 2^24) tells repeated draws apart. */
static inline uint64_t silt_random(uint64_t key, int x, int y, unsigned serial) {
    uint64_t cell =
        (uint64_t)serial << 40 | ((uint64_t)y & 0xFFFFF) << 20 | ((uint64_t)x & 0xFFFFF);
    return silt_mix(key + cell * 0x9E3779B97F4A7C15U);
}

/* Random bits as a number in [0, 1). */
static inline double silt_uniform(uint64_t bits) {
    return (double)(int64_t)(bits >> 11) / (double)((int64_t)1 << 53);
}

/* One of a product's items, by their shares. The product must have been given. */
static inline const SiltValue *silt_pick(const SiltValue *product, uint64_t bits) {
    double left = silt_uniform(bits);
    for (size_t i = 0; i + 1 < product->count; i++) {
        left -= product->items[i]->number;
        if (left < 0) return product->items[i];
    }
    return product->items[product->count - 1];
}

#endif

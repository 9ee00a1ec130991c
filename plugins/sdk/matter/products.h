/* Weighted products, in a form that a tight loop can draw from without branching. */
#ifndef SILT_SDK_MATTER_PRODUCTS_H
#define SILT_SDK_MATTER_PRODUCTS_H

#include "silt/plugin.h"

enum { QUICK_PRODUCTS = 4 };

typedef struct Product {
    uint32_t ends[QUICK_PRODUCTS - 1]; /* the last draw that gives each material */
    SiltMaterial materials[QUICK_PRODUCTS];
    const SiltValue *longer; /* where there are more than that */
} Product;

/* A product that was left out is `empty`. */
static inline Product product_compile(const SiltValue *value) {
    Product product = {.ends = {UINT32_MAX, UINT32_MAX, UINT32_MAX}};
    double sum = 0;
    for (size_t i = 0; i < value->count && i < QUICK_PRODUCTS; i++) {
        product.materials[i] = value->items[i]->material;
        sum += value->items[i]->number;
        if (i + 1 < value->count && i + 1 < QUICK_PRODUCTS && sum < 1)
            product.ends[i] = (uint32_t)(sum * 0x1p32);
    }
    if (value->count > QUICK_PRODUCTS) product.longer = value;
    return product;
}

/* It goes by the high bits of the dice. */
static inline SiltMaterial product_draw(const Product *product, uint64_t dice) {
    if (product->longer) return silt_pick(product->longer, dice)->material;
    uint32_t draw = (uint32_t)(dice >> 32);
    return product->materials[(draw > product->ends[0]) + (draw > product->ends[1]) +
                              (draw > product->ends[2])];
}

#endif

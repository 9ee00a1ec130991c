/* What vector kernels need to read the top view's layers. */
#ifndef SILT_SDK_PAPER_LAYERS_SIMD_H
#define SILT_SDK_PAPER_LAYERS_SIMD_H

#include "silt/sdk/paper/layers.h"
#include "silt/sdk/solvers/grid_simd.h"

typedef SiltMaterial Materials __attribute__((vector_size(FLOAT_LANES * sizeof(SiltMaterial))));

WIDE_INLINE bool any_lane(Ints test) {
    return floats_signs(test) != 0;
}

WIDE_INLINE Ints ints_select(Ints test, Ints chosen, Ints other) {
    return (test & chosen) | (~test & other);
}

WIDE_INLINE Ints ids_load(const SiltMaterial *from) {
#if defined(WIDE_AVX512)
    return (Ints)_mm512_cvtepu16_epi32(_mm256_loadu_si256((const void *)from));
#elif defined(WIDE_AVX2)
    return (Ints)_mm256_cvtepu16_epi32(_mm_loadu_si128((const void *)from));
#else
    Materials ids;
    memcpy(&ids, from, sizeof ids);
    return __builtin_convertvector(ids, Ints);
#endif
}

WIDE_INLINE void ids_store(SiltMaterial *to, Ints ids) {
    Materials narrow = __builtin_convertvector(ids, Materials);
    memcpy(to, &narrow, sizeof narrow);
}

/* A table's entry for each id. */
WIDE_INLINE Floats floats_by_id(const float *table, Ints ids) {
    return any_lane(ids != ids[0]) ? floats_gather(table, ids) : floats_splat(table[ids[0]]);
}

/* The mean over a layer's materials, by their shares, for the cells from offset `at` on. The
 * table's entry for `empty` stands for the plain material. */
WIDE_INLINE Floats layer_mean(const Layer *layer, const float *table, ptrdiff_t at) {
    Floats first = floats_by_id(table, ids_load((SiltMaterial *)layer->materials[0]->data + at));
    Floats mean = first;
    for (int slot = 1; slot < layer->slots; slot++) {
        Ints ids = ids_load((SiltMaterial *)layer->materials[slot]->data + at);
        if (!any_lane(ids != 0)) break;
        Floats share = floats_load((float *)layer->shares[slot]->data + at);
        mean += floats_where(ids != 0, share * (floats_by_id(table, ids) - first));
    }
    return mean;
}

/* The lanes that a solid, or a closed edge, keeps loose matter out of. */
WIDE_INLINE Ints lanes_blocked(const Layers *layers, ptrdiff_t at) {
    Ints solids = ids_load((SiltMaterial *)layers->host->material->data + at), blocked = {0};
    if (!any_lane(solids != 0)) return blocked;
    for (int i = 0; i < FLOAT_LANES; i++) blocked[i] = -layers->blocks[solids[i]];
    return blocked;
}

/* Visits a rectangle a vector at a time. `at` is the offset into any plane with this stride. */
#define EACH_VECTOR(rect, stride, column, row, at)                                                 \
    for (int(row) = (rect).y; (row) < (rect).y + (rect).height; (row)++)                           \
        for (ptrdiff_t column = (rect).x, (at) = (row) * (stride) + (column);                      \
             (column) < (rect).x + (rect).width; (column) += FLOAT_LANES, (at) += FLOAT_LANES)

/* The lanes from column x on that lie within a rectangle's right side. */
WIDE_INLINE Ints lanes_within(SiltRect rect, ptrdiff_t x) {
    return lanes_below(rect.x + rect.width - (int)x);
}

#endif

/* Finds the cells that may be changing phase. */
#include "phase.h"
#include "silt/sdk/simd/simd.h"

WIDE_INLINE Mask may_be_past(const float *degrees, const float *bounds) {
    Mask mask = 0;
    for (int i = 0; i < LANES; i += FLOAT_LANES) {
        Floats value = floats_load(degrees + i);
        Ints both = (Ints)floats_load(bounds + i);
        Floats most = (Floats)(both & ~UINT16_MAX), least = (Floats)(both << BOUND_BITS);
        mask |= (Mask)floats_signs((value < least) | (value > most)) << i;
    }
    return mask;
}

void WIDE(scan_rows)(const SiltHost *host, const Phase *phase, const SiltSpan *span) {
    SiltRect rect = span->rect;
    ptrdiff_t stride = host->kind->stride;
    char *scratch = span->scratch;
    RowMasks found = {scratch_take(&scratch, span, ROW_MASKS_PER_COLUMN), 0};
    const ptrdiff_t chunks = (rect.width + LANES - 1) / LANES;
    const Bytes latent_bit = bytes_splat(phase->latent->extra_bit);
    bool latent[SILT_MAX_SIDE / LANES];
    for (int chunk = 0; chunk < chunks; chunk++)
        latent[chunk] =
            host->in_use(host, phase->latent, (SiltRect){rect.x + chunk * LANES, rect.y, 1, 1});
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const Cells row = cells_at(host, rect.x, y);
        const float *degrees = silt_cell(phase->temperature, rect.x, y);
        const uint8_t *extras = silt_cell(phase->extras, rect.x, y);
        for (ptrdiff_t chunk = 0, x = 0; chunk < chunks; chunk++, x += LANES) {
            fetch_below(row.kind + x, stride, 1);
            fetch_below(degrees + x, stride, sizeof *degrees);
            float bounds[LANES];
            floats_lookup(&phase->bounds, cells_plus(row, x), bounds);
            Mask cells = may_be_past(degrees + x, bounds);
            if (latent[chunk]) {
                fetch_below(extras + x, stride, 1);
                cells |= bytes_overlap(bytes_load(extras + x), latent_bit);
            }
            if (chunk + 1 == chunks) cells &= mask_first(rect.width - (int)x);
            row_masks_add(&found, cells, rect.x + (int)x, y);
        }
    }
    if (found.count) change_cells(host, phase, row_masks_spill(found, (PackedCell *)scratch));
}

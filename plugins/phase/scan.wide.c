/* Finds the cells that may be changing phase. */
#include "common/wide.h"
#include "phase/phase.h"

WIDE_INLINE Mask floats_outside(const float *values, const float *least, const float *most) {
    Mask mask = 0;
    for (int i = 0; i < LANES; i += FLOAT_LANES) {
        Floats value = floats_load(values + i);
        mask |=
            (Mask)floats_signs((value < floats_load(least + i)) | (value > floats_load(most + i)))
            << i;
    }
    return mask;
}

void WIDE(scan_rows)(const SiltHost *host, const Phase *phase, const SiltSpan *span) {
    SiltRect rect = span->rect;
    ptrdiff_t stride = host->kind->stride;
    Spots found = {span->scratch, 0};
    bool latent[SILT_MAX_SIDE / LANES];
    for (int x = rect.x; x < rect.x + rect.width; x += LANES)
        latent[x / LANES] = host->in_use(host, phase->latent, (SiltRect){x, rect.y, 1, 1});
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x += LANES) {
            const float *degrees = silt_cell(phase->temperature, x, y);
            fetch_below(cells_at(host, x, y).kind, stride, 1);
            fetch_below(degrees, stride, sizeof *degrees);

            float above[LANES], below[LANES];
            floats_lookup(&phase->thresholds[ABOVE], cells_at(host, x, y), above);
            floats_lookup(&phase->thresholds[BELOW], cells_at(host, x, y), below);
            Mask cells = floats_outside(degrees, below, above);
            if (latent[x / LANES]) {
                const uint8_t *extras = silt_cell(phase->extras, x, y);
                fetch_below(extras, stride, 1);
                cells |= bytes_overlap(bytes_load(extras), bytes_splat(phase->latent->extra_bit));
            }
            cells &= mask_first(rect.x + rect.width - x);
            if (cells) spots_add(&found, cells, x, y);
        }
    if (found.count) change_cells(host, phase, found);
}

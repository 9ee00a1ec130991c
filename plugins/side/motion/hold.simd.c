/* Decides which `supported` cells are held: those in a row of their kind that has a static cell
 * at either end or above any part of it. */
#include "kernel.h"

static unsigned class_at(const SiltHost *host, const Motion *motion, int x, int y) {
    return motion->classes.by_material[(int)host->get(host, host->material, x, y)];
}

/* Settles the whole beam through a cell, even where it leaves the span; returns where it ends. */
static int hold_beam(const SiltHost *host, const Motion *motion, int x, int y) {
    int from = x, to = x + 1, width = host->world->width;
    while (to - from < width && class_at(host, motion, from - 1, y) & CLASS(SUPPORTED)) from--;
    while (to - from < width && class_at(host, motion, to, y) & CLASS(SUPPORTED)) to++;
    bool held = !class_at(host, motion, from - 1, y) || !class_at(host, motion, to, y);
    for (int at = from; at < to && !held; at++) held = !class_at(host, motion, at, y - 1);
    for (int at = from; at < to; at++)
        if (held || host->get(host, motion->state, at, y) == HELD)
            host->set(host, motion->state, at, y, held ? HELD : 0);
    return to;
}

void WIDE(hold_rows)(const SiltHost *host, const Motion *motion, const SiltSpan *span) {
    SiltRect rect = span->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x, done = x; x < rect.x + rect.width; x += LANES) {
            Mask beams =
                bytes_bit(bytes_lookup(&motion->classes, cells_at(host, x, y)), BIT_SUPPORTED) &
                mask_first(rect.x + rect.width - x);
            fetch_below(cells_at(host, x, y).material, motion->state->stride, sizeof(SiltMaterial));
            fetch_below(silt_cell(motion->state, x, y), motion->state->stride, 1);
            while ((beams &= ~mask_first(done - x)))
                done = hold_beam(host, motion, x + mask_take(&beams), y);
        }
}

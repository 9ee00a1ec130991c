/* Decides which `supported` cells are held: those in a row of their kind that has a static cell
 * at either end or above any part of it. */
#include "motion/motion.h"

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

void hold_rows(const SiltHost *host, void *state, const SiltSpan *span) {
    const Motion *motion = state;
    SiltRect rect = span->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const SiltMaterial *row = silt_cell(host->material, 0, y);
        for (int x = rect.x; x < rect.x + rect.width; x++)
            if (motion->classes.by_material[row[x]] & CLASS(SUPPORTED))
                x = hold_beam(host, motion, x, y);
    }
}

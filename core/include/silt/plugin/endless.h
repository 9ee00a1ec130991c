/* How a plugin takes part in a world with no edge. Include it after plugin.h. */
#ifndef SILT_PLUGIN_ENDLESS_H
#define SILT_PLUGIN_ENDLESS_H

#include "../types.h"

/* ---- New ground, for a scene that names no `generate` hook ---- */

#define SILT_GENERATOR_SERVICE "silt.generator"
enum { SILT_GENERATOR_VERSION = 1 };

typedef struct SiltGeneratorCalls {
    /* [serial] Fills these empty cells of the window, with become() and set(). Add `origin` to a
     * cell for its place in the world, and let only that and the world's seed decide it. */
    void (*generate)(const SiltHost *host, void *state, SiltRect rect, SiltPoint origin);
} SiltGeneratorCalls;

/* ---- Things that must not be cut ----
 *
 * Scrolling moves and freezes what a plugin keeps through its SiltRegionCalls, which cut it at any
 * border. One whose things span cells provides this as well. Each thing is given back to that
 * paste() once all of its box is in the window. Every provider is called. */

#define SILT_SCROLL_SERVICE "silt.scroll"
enum { SILT_SCROLL_VERSION = 1 };

typedef struct SiltKeeper {
    SiltWriter writer;
    /* Ends a thing: what was written since the last is what copy() would write of it in `box`. */
    void (*keep)(void *user, SiltRect box); /* with the writer's `user` */
} SiltKeeper;

/* Both are [serial]. */
typedef struct SiltScrollCalls {
    /* Writes each thing in turn, and changes nothing. */
    void (*list)(const SiltHost *host, void *state, const SiltKeeper *keeper);
    /* Forgets them all, and leaves their cells as they are. */
    void (*release)(const SiltHost *host, void *state);
} SiltScrollCalls;

#endif

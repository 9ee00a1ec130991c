/* Drops in the air. Each knows when and where it will land, so a frame only counts. */
#include "drops.h"

bool drops_reserve(Drops *drops) {
    const SiltHost *host = drops->layers.host;
    if (!drops->all) drops->all = host->allocate(host, MOST_DROPS * sizeof *drops->all);
    return drops->all;
}

void drops_keep_awake(const Drops *drops) {
    const SiltHost *host = drops->layers.host;
    if (drops->count) host->stay_awake(host, drops->flying, (SiltRect){0, 0, 1, 1});
}

void drops_launch(Drops *drops, const Drop *drop) {
    if (drops->count == MOST_DROPS) stain_leave(drops, drop);
    else drops->all[drops->count++] = *drop;
    drops_keep_awake(drops);
}

static void fly(const SiltHost *host, void *state, const SiltSpan *span) {
    (void)host, (void)span;
    Drops *drops = state;
    int kept = 0;
    for (int i = 0; i < drops->count; i++) {
        Drop *drop = &drops->all[i];
        if (++drop->flown >= drop->frames) stain_leave(drops, drop);
        else if (kept++ != i) drops->all[kept - 1] = *drop;
    }
    drops->count = kept;
    drops_keep_awake(drops);
}

bool declare_flight(const SiltHost *host, Drops *drops) {
    static const SiltSystemDesc system = {.name = "fly",
                                          .phase = SILT_PHASE_FORCE,
                                          .order = SILT_ORDER_WORLD,
                                          .repeat = SILT_EACH_FRAME,
                                          .writes = {"depth", "heap"},
                                          .run = fly};
    drops->flying = host->system(host, &system);
    return drops->flying;
}

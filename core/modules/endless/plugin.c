/* The built-in plugin through which a scene is endless: its keys, its probes and its state. */
#include "modules/endless/endless.h"
#include "modules/endless/outside.h"
#include "modules/save/save.h"

enum { MIB = 1 << 20, DEFAULT_BUDGET_MIB = 16, LARGEST_BUDGET_MIB = 1024 };

static double read_x(const SiltHost *host, void *state) {
    (void)host;
    return ((const Endless *)state)->atlas.origin.x;
}

static double read_y(const SiltHost *host, void *state) {
    (void)host;
    return ((const Endless *)state)->atlas.origin.y;
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltProbeDesc probes[] = {
        {"origin_x", "How far right the window has scrolled.", "cells", read_x},
        {"origin_y", "How far down the window has scrolled.", "cells", read_y}};
    static const SiltKeyDesc keys[] = {
        {.name = "endless", .type = SILT_FLAG, .help = "Makes `size` a window that can scroll."},
        {.name = "generate",
         .type = SILT_HOOK,
         .help = "Called with each new cell of an endless world, and its x and y there."},
        {.name = "page_budget",
         .type = SILT_NUMBER,
         .unit = "MiB",
         .fallback = DEFAULT_BUDGET_MIB,
         .max = LARGEST_BUDGET_MIB,
         .help = "Memory for what has left the window, past which it goes to disk."}};
    Endless *endless = state;
    endless->host = host;
    endless->world = world_of(host);
    endless->world->save->pages = (PageCalls){endless, pages_attach, pages_admit, pages_lease};
    const List *declared = &endless->world->registry.probes;
    for (size_t i = 0; i < 2; i++) {
        if (!host->probe(host, &probes[i])) return false;
        endless->probes[i] = declared->items[declared->count - 1];
    }
    endless->endless = host->scene_key(host, &keys[0]);
    endless->generate = host->scene_key(host, &keys[1]);
    endless->budget = host->scene_key(host, &keys[2]);
    return endless->endless && endless->generate && endless->budget && scroll_declare(host);
}

static bool start(const SiltHost *host, void *state) {
    Endless *endless = state;
    const SiltValue *flag = endless->endless->value, *hook = endless->generate->value;
    endless->probes[0]->unlisted = endless->probes[1]->unlisted = flag->number == 0;
    endless->pages.budget = (size_t)(endless->budget->value->number * MIB);
    if (flag->number == 0)
        return !hook->given ||
               world_fail(endless->world, hook->place, "`generate` needs `endless: true`");
    if (host->world->view != SILT_SIDE)
        return world_fail(endless->world, flag->place, "only the side view can be endless");
    return host->world->boundary == SILT_WALLS ||
           world_fail(endless->world, flag->place,
                      "nothing crosses the window of an endless world, so leave `boundary` out");
}

bool endless_begin(SiltWorld *world) {
    Endless *endless = world->save->pages.state;
    if (endless->endless->value->number == 0) return true;
    endless->beginning = true;
    work_begin(world);
    bool done = endless->host->run_command(endless->host, "scroll: {by: [0, 0]}");
    tiles_settle(world);
    return done;
}

/* Pages stay until they are swept, since a snapshot may name them. */
static void clear(const SiltHost *host, void *state) {
    (void)host;
    atlas_free(&((Endless *)state)->atlas);
}

static void stop(const SiltHost *host, void *state) {
    clear(host, state);
    pages_close(&((Endless *)state)->pages);
}

static void save(const SiltHost *host, void *state, const SiltWriter *writer) {
    (void)host;
    atlas_write(&((const Endless *)state)->atlas, writer);
}

static bool load(const SiltHost *host, void *state, const void *bytes, size_t size) {
    (void)host;
    return atlas_read(&((Endless *)state)->atlas, bytes, size);
}

static void summarise(const SiltHost *host, void *state, const SiltWriter *writer) {
    const Endless *endless = state;
    if (endless->endless->value->number != 0)
        host->print(writer, "It is a window on an endless world, with its origin at (%d, %d).\n",
                    endless->atlas.origin.x, endless->atlas.origin.y);
}

const SiltPlugin endless_plugin = {
    .abi = SILT_ABI,
    .name = "endless",
    .about = "A window that scrolls over a world with no edge.",
    .state_size = sizeof(Endless),
    .declare = declare,
    .start = start,
    .clear = clear,
    .stop = stop,
    .save = save,
    .load = load,
    .summarise = summarise,
};

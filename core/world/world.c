/* What every world has: its own fields and parameters, its clock, clearing, and error reports. */
#include "world/wake.h"

enum { MOST_SUBSTEPS = 16, FASTEST_TICK_RATE = 240, FRAMES_A_SECOND = 60 };

const char *silt_version(void) {
    return SILT_VERSION;
}

bool world_declare(const SiltHost *host) {
    static const SiltFieldDesc material = {
        .name = "material", .type = SILT_ID, .carried = true, .help = "What each cell holds."};
    static const SiltFieldDesc kind = {
        .name = "kind",
        .type = SILT_U8,
        .carried = true,
        .derived = true,
        .help = "The material's number among those present, for quick lookups."};
    static const SiltFieldDesc shade = {.name = "shade",
                                        .type = SILT_U8,
                                        .carried = true,
                                        .help = "A random byte by which a cell picks its ink."};
    static const SiltFieldDesc extras = {
        .name = "extras",
        .type = SILT_U8,
        .carried = true,
        .derived = true,
        .help = "Bits for the sparse fields in which a cell may have a value."};
    static const SiltKeyDesc substeps = {
        .name = "substeps",
        .type = SILT_INTEGER,
        .min = 1,
        .max = MOST_SUBSTEPS,
        .fallback = 1,
        .help = "How many times matter moves in a tick. Heat and reactions keep their pace."};
    static const SiltKeyDesc tick_rate = {
        .name = "tick_rate",
        .type = SILT_INTEGER,
        .min = 1,
        .max = FASTEST_TICK_RATE,
        .fallback = 60,
        .unit = "ticks a second",
        .help =
            "How much time a tick covers. The world runs in sixtieths of a second at any rate."};
    SiltWorld *world = world_of(host);
    world->material = (Field *)host->field(host, &material);
    world->kind = (Field *)host->field(host, &kind);
    world->shade = (Field *)host->field(host, &shade);
    world->extras = (Field *)host->field(host, &extras);
    world->substeps = host->param(host, &substeps);
    world->tick_rate = host->param(host, &tick_rate);
    world->core->host.material = (SiltField *)world->material;
    world->core->host.kind = (SiltField *)world->kind;
    return world->material && world->kind && world->shade && world->extras && world->substeps &&
           world->tick_rate;
}

uint64_t frames_in_ticks(const SiltWorld *world, uint64_t ticks) {
    return ticks * FRAMES_A_SECOND / (uint64_t)world->tick_rate->value;
}

void world_configure(SiltWorld *world) {
    for (size_t i = 0; i < world->registry.plugins.count; i++) {
        Plugin *plugin = world->registry.plugins.items[i];
        plugin->info.enabled = plugin_enabled(plugin);
    }
    /* A plugin may have been switched on. */
    if (world->writable) fields_commit(world);
    world->kinds.stale = true;
    kinds_announce(world);
    wake_all(world);
}

void world_clear(SiltWorld *world) {
    fields_clear(world);
    kinds_reset(&world->kinds);
    tiles_reset(world);
    wake_reset(world);
    world->command_serial = 0;
    for (size_t i = 0; i < world->registry.plugins.count; i++) {
        Plugin *plugin = world->registry.plugins.items[i];
        if (plugin->calls.clear) plugin->calls.clear(&plugin->host, plugin->state);
    }
    world_configure(world);
}

/* ---- Reporting ---- */

void world_report(SiltWorld *world, SiltSeverity severity, SiltPlace place, const char *format,
                  va_list arguments) {
    lock_acquire(&world->lock);
    diagnose_list(&world->diagnostics, severity, place, NULL, format, arguments);
    lock_release(&world->lock);
}

bool world_fail(SiltWorld *world, SiltPlace place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    world_report(world, SILT_ERROR, place, format, arguments);
    va_end(arguments);
    return false;
}

bool world_out_of_memory(SiltWorld *world) {
    return world_fail(world, (SiltPlace){0}, "out of memory");
}

bool world_no_memory_to(SiltWorld *world, const char *purpose) {
    return diagnose(&world->diagnostics, SILT_ERROR, (SiltPlace){0}, NULL,
                    "there is not enough memory to %s", purpose);
}

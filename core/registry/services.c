/* Keeps the services that plugins provide, and picks the provider of each. */
#include "registry/services.h"

#include "world/world.h"

typedef struct Provider {
    const char *name;
    unsigned version;
    int rank;
    const void *calls;
    const Plugin *plugin;
} Provider;

static const char *objection(const SiltWorld *world, const Provider *offer) {
    if (!world->declaring) return "is declared too late";
    if (!*offer->name) return "has no name";
    if (!offer->calls) return "has no table of functions";
    if (offer->version == 0) return "has version 0; versions count from 1";
    for (size_t i = 0; i < world->registry.services.count; i++) {
        const Provider *other = world->registry.services.items[i];
        if (other->plugin == offer->plugin && strcmp(other->name, offer->name) == 0)
            return "is declared twice";
    }
    return NULL;
}

static bool provide(const SiltHost *host, const char *name, unsigned version, int rank,
                    const void *calls) {
    SiltWorld *world = world_of(host);
    const Plugin *plugin = plugin_of(host);
    Provider *offer = arena_take(&world->arena, sizeof *offer);
    name = arena_text(&world->arena, name ? name : "");
    if (!offer || !name) return world_out_of_memory(world);
    *offer = (Provider){name, version, rank, calls, plugin};
    const char *cause = objection(world, offer);
    if (cause)
        return world_fail(world, (SiltPlace){plugin->info.path, 0, 0},
                          "the service \"%s\" of plugin \"%s\" %s", name, plugin->info.name, cause);
    return list_add(&world->arena, &world->registry.services, offer) || world_out_of_memory(world);
}

/* Plugins declare in order of name, so among equal ranks the first name wins. */
static SiltService find_service(const SiltHost *host, const char *name, unsigned version) {
    const List *providers = &world_of(host)->registry.services;
    const Provider *best = NULL;
    for (size_t i = 0; i < providers->count; i++) {
        const Provider *offer = providers->items[i];
        if (offer->version >= version && plugin_enabled(offer->plugin) &&
            (!best || offer->rank > best->rank) && strcmp(offer->name, name) == 0)
            best = offer;
    }
    if (!best) return (SiltService){0};
    return (SiltService){best->calls, &best->plugin->host, best->plugin->state};
}

void services_bind(SiltHost *host) {
    host->provide = provide;
    host->find_service = find_service;
}

/* Keeps the services that plugins provide, and picks the provider of each. */
#include "registry/services.h"

#include "registry/registry.h"

typedef struct Provider {
    const char *name;
    unsigned version;
    int rank;
    const void *calls;
    const Plugin *plugin;
} Provider;

static const char *objection(const Registry *registry, const Provider *offer) {
    if (!registry->declaring) return "is declared too late";
    if (!*offer->name) return "has no name";
    if (!offer->calls) return "has no table of functions";
    if (offer->version == 0) return "has version 0; versions count from 1";
    for (size_t i = 0; i < registry->services.count; i++) {
        const Provider *other = registry->services.items[i];
        if (other->plugin == offer->plugin && strcmp(other->name, offer->name) == 0)
            return "is declared twice";
    }
    return NULL;
}

static bool provide(const SiltHost *host, const char *name, unsigned version, int rank,
                    const void *calls) {
    Registry *registry = registry_of(host);
    const Plugin *plugin = plugin_of(host);
    Provider *offer = arena_take(registry->arena, sizeof *offer);
    name = arena_text(registry->arena, name ? name : "");
    if (!offer || !name) return registry_out_of_memory(registry);
    *offer = (Provider){name, version, rank, calls, plugin};
    const char *cause = objection(registry, offer);
    if (cause)
        return diagnose(registry->diagnostics, SILT_ERROR, (SiltPlace){plugin->info.path, 0, 0},
                        NULL, "the service \"%s\" of plugin \"%s\" %s", name, plugin->info.name,
                        cause);
    return list_add(registry->arena, &registry->services, offer) ||
           registry_out_of_memory(registry);
}

/* Plugins declare in order of name, so among equal ranks the first name wins. */
static SiltService find_service(const SiltHost *host, const char *name, unsigned version) {
    const List *providers = &registry_of(host)->services;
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

const void *service_of(const Plugin *plugin, const char *name) {
    const List *providers = &plugin->registry->services;
    for (size_t i = 0; i < providers->count; i++) {
        const Provider *offer = providers->items[i];
        if (offer->plugin == plugin && strcmp(offer->name, name) == 0) return offer->calls;
    }
    return NULL;
}

void services_bind(SiltHost *host) {
    host->provide = provide;
    host->find_service = find_service;
}

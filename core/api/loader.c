/* Finds, checks and opens plugins. */
#include "api/loader.h"

#include <errno.h>
#include <stdlib.h>

#include "api/linked.h"
#include "platform/files.h"
#include "platform/library.h"

typedef enum Origin { BUNDLED, USER, NAMED } Origin;

static Plugin *new_plugin(SiltWorld *world, const SiltPlugin *calls, const char *path) {
    Plugin *plugin = arena_take(&world->arena, sizeof *plugin);
    if (!plugin) return NULL;
    memcpy(&plugin->calls, calls,
           calls->abi.plugin < sizeof *calls ? calls->abi.plugin : sizeof *calls);
    calls = &plugin->calls;
    plugin->world = world;
    plugin->info = (SiltPluginInfo){calls->name, calls->about ? calls->about : "", path,
                                    calls->views ? calls->views : SILT_SIDE, true};
    plugin->state = arena_take_aligned(&world->arena, calls->state_size + 1);
    host_bind(world, &plugin->host);
    return plugin->state ? plugin : NULL;
}

Plugin *plugins_add_built_in(SiltWorld *world, const SiltPlugin *calls) {
    Plugin *plugin = new_plugin(world, calls, NULL);
    if (plugin) plugin->built_in = true;
    if (plugin && list_add(&world->arena, &world->registry.plugins, plugin)) return plugin;
    world_out_of_memory(world);
    return NULL;
}

static bool is_sound(SiltWorld *world, const SiltPlugin *calls, SiltPlace place) {
    if (!calls)
        return world_fail(world, place,
                          "this is not a Silt plugin: it does not export `silt_plugin`");
    const SiltAbi *abi = &calls->abi;
    if (abi->version != SILT_ABI_VERSION)
        return world_fail(
            world, place,
            "this plugin was built for ABI version %u, and this Silt has version %d; rebuild it",
            abi->version, SILT_ABI_VERSION);
    if (abi->host > sizeof(SiltHost) || abi->plugin > sizeof(SiltPlugin))
        return world_fail(world, place, "this plugin was built for the ABI of a newer Silt than %s",
                          silt_version());
    if (abi->plugin <= offsetof(SiltPlugin, declare) || !abi->key || abi->clause < abi->key ||
        abi->fill < abi->key)
        return world_fail(world, place, "this plugin's ABI is damaged; write `.abi = SILT_ABI`");
    if (!calls->name || !*calls->name ||
        calls->name[strspn(calls->name, "abcdefghijklmnopqrstuvwxyz0123456789_")])
        return world_fail(world, place,
                          "a plugin's name must be made of small letters, digits and _");
    return calls->declare ||
           world_fail(world, place, "the plugin \"%s\" has no `declare`", calls->name);
}

/* Keeps the list in order of name, so that results do not depend on where a plugin came from.
 * One that the user names takes the place of one found in a folder. */
static bool enrol(SiltWorld *world, Plugin *plugin, Origin origin) {
    List *plugins = &world->registry.plugins;
    size_t at = plugins->count;
    for (size_t i = plugins->count; i-- > 0;) {
        Plugin *other = plugins->items[i];
        int order = strcmp(other->info.name, plugin->info.name);
        if (order > 0 && !other->built_in) at = i;
        if (order != 0) continue;
        if (origin != NAMED || other->built_in ||
            (other->named && strcmp(other->info.path, plugin->info.path) != 0))
            return world_fail(world, (SiltPlace){plugin->info.path, 0, 0},
                              "there is already a plugin named \"%s\", in %s", plugin->info.name,
                              other->info.path ? other->info.path : "Silt itself");
        library_close(other->library);
        plugins->items[i] = plugin;
        return true;
    }
    if (!list_add(&world->arena, plugins, plugin)) return world_out_of_memory(world);
    memmove(plugins->items + at + 1, plugins->items + at,
            (plugins->count - 1 - at) * sizeof *plugins->items);
    plugins->items[at] = plugin;
    return true;
}

/* The plugin takes over the library, which is NULL for one that is linked in. */
static bool add(SiltWorld *world, const SiltPlugin *calls, Library *library, const char *path,
                Origin origin) {
    if (is_sound(world, calls, (SiltPlace){path, 0, 0})) {
        Plugin *plugin = new_plugin(world, calls, path);
        if (plugin) {
            plugin->library = library;
            plugin->named = origin == NAMED;
            plugin->bundled = origin == BUNDLED;
        }
        if (plugin ? enrol(world, plugin, origin) : world_out_of_memory(world)) return true;
    }
    library_close(library);
    return false;
}

static bool load_file(SiltWorld *world, const char *path, Origin origin) {
    char fault[LIBRARY_FAULT_BYTES];
    Library *library = library_open(path, origin != BUNDLED, fault);
    return library
               ? add(world, library_symbol(library, "silt_plugin"), library, path, origin)
               : world_fail(world, (SiltPlace){path, 0, 0}, "cannot load this plugin: %s", fault);
}

typedef struct Listing {
    Arena *arena;
    const char *folder;
    List paths;
} Listing;

static void list_plugin(void *user, const char *name) {
    Listing *listing = user;
    if (!library_is_named(name)) return;
    char *path = arena_format(listing->arena, "%s/%s", listing->folder, name);
    if (path) list_add(listing->arena, &listing->paths, path);
}

static int by_path(const void *first, const void *second) {
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static bool load_folder(SiltWorld *world, const char *folder, Origin origin) {
    Listing listing = {.arena = &world->arena, .folder = folder};
    const List *paths = &listing.paths;
    bool listed = folder_each(folder, list_plugin, &listing);
    if (world->arena.failed || (!listed && errno == ENOMEM)) return world_out_of_memory(world);
    if (!paths->count)
        return origin != BUNDLED ||
               world_fail(world, (SiltPlace){folder, 0, 0}, "Silt's own plugins are not here");
    qsort(paths->items, paths->count, sizeof *paths->items, by_path);
    bool loaded = true;
    for (size_t i = 0; i < paths->count; i++) loaded &= load_file(world, paths->items[i], origin);
    return loaded;
}

static bool load_bundled(SiltWorld *world) {
    char folder[PATH_ROOM];
    if (!linked_plugins[0])
        return folder_of_bundled_plugins(folder)
                   ? load_folder(world, folder, BUNDLED)
                   : world_fail(world, (SiltPlace){0}, "cannot tell where libsilt is");
    bool loaded = true;
    for (const SiltPlugin *const *calls = linked_plugins; *calls; calls++)
        loaded &= add(world, *calls, NULL, NULL, BUNDLED);
    return loaded;
}

bool plugins_load(SiltWorld *world) {
    char folder[PATH_ROOM];
    bool loaded = load_bundled(world);
    if (!world->desc.no_user_folders && folder_of_user("plugins", folder))
        loaded &= load_folder(world, folder, USER);
    for (size_t i = 0; i < world->desc.plugin_count; i++)
        loaded &= load_file(world, world->desc.plugins[i], NAMED);
    return loaded;
}

static bool declare(SiltWorld *world, Plugin *plugin) {
    SiltHost *host = &plugin->host;
    if (world->material) {
        host->material = &world->material->shown;
        host->kind = &world->kind->shown;
    }
    if (!plugin->built_in) {
        SiltKeyDesc enabled = {.name = "enabled",
                               .type = SILT_FLAG,
                               .fallback = 1,
                               .help = "Whether this plugin runs."};
        plugin->enabled = host->param(host, &enabled);
    }
    size_t errors = world->diagnostics.errors;
    plugin->declared = true;
    if (!plugin->calls.declare(host, plugin->state) && world->diagnostics.errors == errors)
        world_fail(world, (SiltPlace){plugin->info.path, 0, 0},
                   "the plugin \"%s\" failed to declare itself", plugin->info.name);
    return world->diagnostics.errors == 0;
}

bool plugins_declare(SiltWorld *world) {
    world->registry.declaring = true;
    for (size_t i = 0; i < world->registry.plugins.count; i++)
        if (!declare(world, world->registry.plugins.items[i])) return false;
    return true;
}

void plugins_close(SiltWorld *world) {
    for (size_t i = world->registry.plugins.count; i-- > 0;) {
        Plugin *plugin = world->registry.plugins.items[i];
        if (plugin->declared && plugin->calls.stop)
            plugin->calls.stop(&plugin->host, plugin->state);
        library_close(plugin->library);
    }
}

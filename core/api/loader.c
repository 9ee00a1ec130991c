/* Finds, checks and opens plugins. */
#include "api/loader.h"

#include <dirent.h>
#include <limits.h>
#include <stdlib.h>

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
        if (order > 0 && other->library) at = i;
        if (order != 0) continue;
        if (origin != NAMED || !other->library ||
            (other->named && strcmp(other->info.path, plugin->info.path) != 0))
            return world_fail(world, (SiltPlace){plugin->info.path, 0, 0},
                              "there is already a plugin named \"%s\", in %s", plugin->info.name,
                              other->library ? other->info.path : "Silt itself");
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

static bool load_file(SiltWorld *world, const char *path, Origin origin) {
    if (!path) return world_out_of_memory(world);
    Library *library = library_open(world, path, origin != BUNDLED);
    if (!library) return false;
    const SiltPlugin *calls = library_symbol(library, "silt_plugin");
    if (is_sound(world, calls, (SiltPlace){path, 0, 0})) {
        Plugin *plugin = new_plugin(world, calls, path);
        if (plugin) {
            plugin->library = library;
            plugin->named = origin == NAMED;
        }
        if (plugin ? enrol(world, plugin, origin) : world_out_of_memory(world)) return true;
    }
    library_close(library);
    return false;
}

static int is_plugin_file(const struct dirent *entry) {
    const char *dot = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && dot && strcmp(dot, ".so") == 0;
}

static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool load_folder(SiltWorld *world, const char *folder, Origin origin) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_plugin_file, by_name);
    if (count <= 0 && origin == BUNDLED) {
        free(entries);
        return world_fail(world, (SiltPlace){folder, 0, 0}, "Silt's own plugins are not here");
    }
    bool loaded = true;
    for (int i = 0; i < count; i++) {
        loaded &= load_file(world, arena_format(&world->arena, "%s/%s", folder, entries[i]->d_name),
                            origin);
        free(entries[i]);
    }
    free(entries);
    return loaded;
}

bool plugins_load(SiltWorld *world) {
    char folder[PATH_MAX];
    if (!folder_of_bundled_plugins(folder, sizeof folder))
        return world_fail(world, (SiltPlace){0}, "cannot tell where libsilt is");
    bool loaded = load_folder(world, folder, BUNDLED);
    if (!world->desc.no_user_folders && folder_of_user_plugins(folder, sizeof folder))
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
    if (plugin->library) {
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
        if (plugin->library) library_close(plugin->library);
    }
}

/* Lets what is bundled give its name up to what a user declares. */
#include "registry/namesakes.h"

#include "base/names.h"

static void qualify(const Registry *registry, const char *owner, const char **name) {
    const char *full = arena_format(registry->arena, "%s:%s", owner, *name);
    if (full) *name = full;
    else registry_out_of_memory(registry);
}

/* What follows OWNER: in it, or NULL. */
static const char *after_owner(const char *written, const char *owner) {
    size_t length = strlen(owner);
    return !strncmp(written, owner, length) && written[length] == ':' ? written + length + 1 : NULL;
}

/* ---- Commands and tools ---- */

bool commands_part(Registry *registry, Command *first, Command *second) {
    if (first->yields == second->yields) return false;
    Command *bundled = first->yields ? first : second;
    qualify(registry, bundled->info.owner, &bundled->info.name);
    return true;
}

int bundled_command_index(const Registry *registry, const char *written, bool by_bundled) {
    if (!by_bundled && !strchr(written, ':')) return -1;
    for (size_t i = 0; i < registry->commands.count; i++) {
        const Command *command = registry->commands.items[i];
        if (!command->yields) continue;
        const char *name = after_owner(written, command->info.owner);
        if (name || (by_bundled && command->info.name != command->desc.name))
            if (names_match(name ? name : written, command->desc.name)) return (int)i;
    }
    return -1;
}

static void keep_command(const Registry *registry, Tool *tool) {
    for (size_t i = 0; i < registry->commands.count; i++) {
        const Command *command = registry->commands.items[i];
        if (command->info.name != command->desc.name &&
            after_owner(tool->desc.command, command->desc.name)) {
            qualify(registry, command->info.owner, &tool->desc.command);
            return;
        }
    }
}

static bool has_users_tool(const Registry *registry, const char *name) {
    for (size_t i = 0; i < registry->tools.count; i++) {
        const Tool *tool = registry->tools.items[i];
        if (!tool->plugin->bundled && names_match(tool->desc.name, name)) return true;
    }
    return false;
}

void tools_part(Registry *registry) {
    for (size_t i = 0; i < registry->tools.count; i++) {
        Tool *tool = registry->tools.items[i];
        if (!tool->plugin->bundled) continue;
        keep_command(registry, tool);
        if (has_users_tool(registry, tool->desc.name))
            qualify(registry, tool->plugin->info.name, &tool->desc.name);
    }
}

/* ---- Material keys ---- */

static const Plugin *owner_of(const Registry *registry, const SiltKey *key) {
    for (size_t i = 0; i < registry->plugins.count; i++) {
        const Plugin *plugin = registry->plugins.items[i];
        if (plugin->info.name == key->owner) return plugin;
    }
    return NULL;
}

bool keys_part(Registry *registry, const SiltKey *first, const SiltKey *second) {
    const Plugin *one = owner_of(registry, first), *other = owner_of(registry, second);
    if (one->built_in || other->built_in || one->bundled == other->bundled) return false;
    const SiltKey *bundled = one->bundled ? first : second;
    diagnose(registry->diagnostics, SILT_WARNING,
             (SiltPlace){(one->bundled ? other : one)->info.path, 0, 0},
             "rename it, unless that is what you mean",
             "outside bundled content, \"%s\" now hides the key that %s declares",
             bundled->desc->name, bundled->owner);
    qualify(registry, bundled->owner, &((SiltKeyDesc *)bundled->desc)->name);
    registry->hides_keys = true;
    return true;
}

const SiltKey *hidden_key(const Registry *registry, const char *name) {
    for (size_t i = 0; registry->hides_keys && i < registry->keys.count; i++) {
        const SiltKey *key = registry->keys.items[i];
        const char *own = after_owner(key->desc->name, key->owner);
        if (own && key_matches(name, own) && owner_of(registry, key)) return key;
    }
    return NULL;
}

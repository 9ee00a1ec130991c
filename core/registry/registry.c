/* Takes the plugins' declarations, checks them, and keeps a copy of each. */
#include <stdlib.h>

#include "base/names.h"
#include "registry/namesakes.h"
#include "registry/shape_keys.h"

enum { DEEPEST_KEY = 16 };

bool registry_out_of_memory(const Registry *registry) {
    return diagnose(registry->diagnostics, SILT_ERROR, (SiltPlace){0}, NULL, "out of memory");
}

static SiltPlace place_of(const SiltHost *host) {
    return (SiltPlace){plugin_of(host)->info.path, 0, 0};
}

static bool mistake(const SiltHost *host, const char *what, const char *name, const char *cause) {
    return diagnose(registry_of(host)->diagnostics, SILT_ERROR, place_of(host), NULL,
                    "the %s \"%s\" of plugin \"%s\" %s", what, name ? name : "",
                    plugin_of(host)->info.name, cause);
}

static bool clash(const SiltHost *host, const char *what, const char *name, const char *owner) {
    return diagnose(registry_of(host)->diagnostics, SILT_ERROR, place_of(host), NULL,
                    "the %s \"%s\" of plugin \"%s\" is already declared by \"%s\"", what, name,
                    plugin_of(host)->info.name, owner);
}

static bool may_declare(const SiltHost *host, const char *what, const char *name) {
    if (!name || !*name) return mistake(host, what, name, "has no name");
    return registry_of(host)->declaring || mistake(host, what, name, "is declared too late");
}

static Arena *arena_of(const SiltHost *host) {
    return registry_of(host)->arena;
}

static void *take(const SiltHost *host, size_t size) {
    void *memory = arena_take(arena_of(host), size);
    if (!memory) registry_out_of_memory(registry_of(host));
    return memory;
}

static bool enlist(const SiltHost *host, List *list, void *item) {
    return (list_add(arena_of(host), list, item) && !arena_of(host)->failed) ||
           registry_out_of_memory(registry_of(host));
}

/* What an older plugin's shorter struct lacks stays zero. */
static void adopt(void *to, size_t size, const void *from, size_t their_size) {
    memcpy(to, from, their_size < size ? their_size : size);
}

static const SiltAbi *abi_of(const SiltHost *host) {
    return &plugin_of(host)->calls.abi;
}

static const char *kept(const SiltHost *host, const char *text) {
    const char *copy = text ? arena_text(arena_of(host), text) : NULL;
    return copy ? copy : "";
}

/* Parameters and probes go by their plugin's name. */
static const char *prefixed(const SiltHost *host, const char *name) {
    const Plugin *plugin = plugin_of(host);
    size_t length = strlen(plugin->info.name);
    if (plugin == plugin->registry->plugins.items[0] ||
        (strncmp(name, plugin->info.name, length) == 0 && name[length] == '.'))
        return kept(host, name);
    const char *full = arena_format(arena_of(host), "%s.%s", plugin->info.name, name);
    return full ? full : "";
}

/* ---- Keys ---- */

const SiltKey *registry_find_key(const Registry *registry, const char *name) {
    for (size_t i = 0; i < registry->keys.count; i++) {
        const SiltKey *key = registry->keys.items[i];
        if (strcmp(key->desc->name, name) == 0) return key;
    }
    return NULL;
}

const SiltParam *registry_find_param(const Registry *registry, const char *name) {
    for (size_t i = 0; i < registry->params.count; i++) {
        const SiltParam *param = registry->params.items[i];
        if (strcmp(param->desc->name, name) == 0) return param;
    }
    return NULL;
}

static bool copy_key(const SiltHost *host, SiltKeyDesc *to, const SiltKeyDesc *from, int depth);

static const SiltKeyDesc *their_member(const SiltHost *host, const SiltKeyDesc *members,
                                       size_t index) {
    return (const void *)((const char *)members + index * abi_of(host)->key);
}

/* Copies a list that ends with a nameless entry; NULL counts as an empty one. */
static SiltKeyDesc *copy_members(const SiltHost *host, const SiltKeyDesc *members, int depth) {
    size_t count = 0;
    while (members && their_member(host, members, count)->name) count++;
    SiltKeyDesc *copy = take(host, (count + 1) * sizeof *copy);
    for (size_t i = 0; copy && i < count; i++)
        if (!copy_key(host, &copy[i], their_member(host, members, i), depth)) return NULL;
    return copy;
}

static bool copy_part(const SiltHost *host, const SiltKeyDesc **part, int depth) {
    if (!*part) return true;
    SiltKeyDesc *copy = take(host, sizeof *copy);
    if (!copy || !copy_key(host, copy, *part, depth)) return false;
    *part = copy;
    return true;
}

static bool copy_choices(const SiltHost *host, SiltKeyDesc *key) {
    if (!key->choices) return true;
    size_t count = 0;
    while (key->choices[count]) count++;
    const char **copy = take(host, (count + 1) * sizeof *copy);
    for (size_t i = 0; copy && i < count; i++) copy[i] = kept(host, key->choices[i]);
    key->choices = copy;
    return copy;
}

static bool has_choice(const char *const *choices, double index) {
    for (size_t i = 0; choices[i]; i++)
        if ((double)i == index) return true;
    return false;
}

static bool copy_key(const SiltHost *host, SiltKeyDesc *to, const SiltKeyDesc *from, int depth) {
    adopt(to, sizeof *to, from, abi_of(host)->key);
    to->name = kept(host, to->name);
    to->help = kept(host, to->help);
    if (to->unit) to->unit = kept(host, to->unit);
    if (depth > DEEPEST_KEY) return mistake(host, "key", to->name, "is nested too deeply");
    if ((unsigned)to->type > SILT_MAP) return mistake(host, "key", to->name, "has an unknown type");
    if (to->min > to->max) return mistake(host, "key", to->name, "has `min` above `max`");
    if (to->type == SILT_CHOICE && !(to->choices && to->choices[0]))
        return mistake(host, "key", to->name, "has no `choices`");
    if (to->type == SILT_CHOICE && !has_choice(to->choices, to->fallback))
        return mistake(host, "key", to->name, "has a `fallback` that is none of its `choices`");
    if ((to->type == SILT_LIST || to->type == SILT_MAP) && !to->item)
        return mistake(host, "key", to->name, "has no `item`");
    if (to->type == SILT_RECORD) to->members = copy_members(host, to->members, depth + 1);
    return (to->type != SILT_RECORD || to->members) && copy_choices(host, to) &&
           copy_part(host, &to->item, depth + 1) && copy_part(host, &to->key, depth + 1);
}

static bool add_members(const SiltHost *host, SiltKeyDesc *record, const SiltKeyDesc *more,
                        size_t more_count) {
    size_t count = 0;
    for (; record->members[count].name; count++)
        for (size_t i = 0; i < more_count; i++)
            if (strcmp(record->members[count].name, more[i].name) == 0)
                return clash(host, "argument", more[i].name, record->name);
    SiltKeyDesc *members = take(host, (count + more_count + 1) * sizeof *members);
    if (!members) return false;
    memcpy(members, record->members, count * sizeof *members);
    memcpy(members + count, more, more_count * sizeof *members);
    record->members = members;
    return true;
}

static const SiltKey *declare_key(const SiltHost *host, const SiltKeyDesc *desc) {
    Registry *registry = registry_of(host);
    if (!may_declare(host, "material key", desc->name)) return NULL;
    const SiltKey *earlier = registry_find_key(registry, desc->name);
    SiltKey *key = take(host, sizeof *key);
    if (!key || !copy_part(host, &desc, 0)) return NULL;
    *key = (SiltKey){.desc = desc, .owner = plugin_of(host)->info.name};
    if (earlier && !keys_part(registry, earlier, key))
        return clash(host, "material key", desc->name, earlier->owner), NULL;
    return enlist(host, &registry->keys, key) ? key : NULL;
}

static bool declare_key_default(const SiltHost *host, const SiltKey *key,
                                double (*work_out)(const SiltHost *, void *, SiltMaterial)) {
    KeyDefault *rule = take(host, sizeof *rule);
    if (!key || !rule || !may_declare(host, "default for", key->desc->name)) return false;
    if (!work_out || key->desc->type > SILT_FLAG)
        return mistake(host, "default for", key->desc->name, "needs a function and a numeric key");
    *rule = (KeyDefault){key, work_out, plugin_of(host), NULL};
    return enlist(host, &registry_of(host)->key_defaults, rule);
}

static bool declare_element_key(const SiltHost *host, const SiltKeyDesc *desc) {
    return may_declare(host, "element key", desc->name) && copy_part(host, &desc, 0) &&
           enlist(host, &registry_of(host)->element_keys, (void *)desc);
}

static const SiltSceneKey *declare_scene_key(const SiltHost *host, const SiltKeyDesc *desc) {
    if (!may_declare(host, "scene key", desc->name)) return NULL;
    SiltSceneKey *key = take(host, sizeof *key);
    if (!key || !copy_part(host, &desc, 0)) return NULL;
    *key = (SiltSceneKey){.desc = desc, .owner = plugin_of(host)->info.name};
    return enlist(host, &registry_of(host)->scene_keys, key) ? key : NULL;
}

static const SiltParam *declare_param(const SiltHost *host, const SiltKeyDesc *desc) {
    Registry *registry = registry_of(host);
    if (!may_declare(host, "parameter", desc->name)) return NULL;
    if (desc->type > SILT_CHOICE && desc->type != SILT_COLOR)
        return mistake(host, "parameter", desc->name, "is not a number, flag, choice or colour"),
               NULL;
    SiltParam *param = take(host, sizeof *param);
    SiltKeyDesc *copy = take(host, sizeof *copy);
    if (!param || !copy || !copy_key(host, copy, desc, 0)) return NULL;
    copy->name = prefixed(host, copy->name);
    const SiltParam *earlier = registry_find_param(registry, copy->name);
    if (earlier) return clash(host, "parameter", copy->name, earlier->owner), NULL;
    *param = (SiltParam){copy, plugin_of(host)->info.name, copy->fallback};
    return enlist(host, &registry->params, param) ? param : NULL;
}

static const SiltSection *declare_section(const SiltHost *host, const SiltKeyDesc *record,
                                          const SiltParam *chooser) {
    static const SiltKeyDesc extends = {
        .name = "extends", .type = SILT_TEXT, .help = "An earlier one, whose keys it starts from."};
    RecordSection *section = take(host, sizeof *section);
    if (!section || !may_declare(host, "section", record->name) ||
        !copy_key(host, &section->record, record, 0))
        return NULL;
    if (record->type != SILT_RECORD || (chooser && chooser->desc->type != SILT_CHOICE))
        return mistake(host, "section", record->name, "needs a record, chosen by a choice"), NULL;
    section->chooser = chooser;
    return add_members(host, &section->record, &extends, 1) &&
                   enlist(host, &registry_of(host)->sections, section)
               ? &section->shown
               : NULL;
}

/* ---- Fields and systems ---- */

const SiltField *registry_field_among(const Registry *registry, const char *name, bool content) {
    for (size_t i = 0; i < registry->fields.count; i++) {
        const Field *field = registry->fields.items[i];
        if (field->from_content == content && strcmp(field->shown.desc->name, name) == 0)
            return &field->shown;
    }
    return NULL;
}

const SiltField *registry_find_field(const Registry *registry, const char *name) {
    const SiltField *field = registry_field_among(registry, name, false);
    if (!field) field = registry_field_among(registry, name, true);
    const char *colon = strchr(name, ':');
    if (field || !colon) return field;
    size_t length = (size_t)(colon - name);
    field = registry_field_among(registry, colon + 1, false);
    bool owned = field && strlen(field->owner) == length && !strncmp(field->owner, name, length);
    return owned ? field : registry_field_among(registry, colon + 1, true);
}

static const SiltField *hold(const SiltHost *host, Field *field) {
    return enlist(host, &field->holders, plugin_of(host)) ? &field->shown : NULL;
}

static const SiltField *declare_field(const SiltHost *host, const SiltFieldDesc *given) {
    Registry *registry = registry_of(host);
    SiltFieldDesc *desc = take(host, sizeof *desc);
    Field *field = take(host, sizeof *field);
    if (!desc || !field) return NULL;
    adopt(desc, sizeof *desc, given, abi_of(host)->field);
    if ((!desc->name || !*desc->name || registry->fields_fixed) &&
        !may_declare(host, "field", desc->name))
        return NULL;
    if ((unsigned)desc->type > SILT_ID)
        return mistake(host, "field", desc->name, "has an unknown type"), NULL;
    if (desc->carried && desc->shaped)
        return mistake(host, "field", desc->name, "cannot be both carried and shaped"), NULL;
    if (!(desc->min <= desc->max))
        return mistake(host, "field", desc->name, "has `min` above `max`"), NULL;
    field->from_content = plugin_of(host)->declares_content;
    const SiltField *earlier = registry_field_among(registry, desc->name, field->from_content);
    if (earlier && earlier->desc->type == desc->type && earlier->desc->shaped == desc->shaped &&
        earlier->desc->carried == desc->carried)
        return hold(host, (Field *)earlier);
    if (earlier) return clash(host, "field", desc->name, earlier->owner), NULL;
    desc->name = kept(host, desc->name);
    desc->help = kept(host, desc->help);
    if (desc->unit) desc->unit = kept(host, desc->unit);
    field->shown = (SiltField){.desc = desc, .owner = plugin_of(host)->info.name};
    field->plugin = plugin_of(host);
    field->size = silt_scalar_size(desc->type);
    field_set_fallback(field, desc->fallback);
    return enlist(host, &registry->fields, field) ? hold(host, field) : NULL;
}

static const char *system_fault(const Registry *registry, const SiltSystemDesc *desc) {
    if (!desc->run) return "has no `run`";
    if ((unsigned)desc->order > SILT_ORDER_WORLD) return "has an unknown `order`";
    if ((unsigned)desc->repeat > SILT_EACH_SUBSTEP) return "has an unknown `repeat`";
    if (desc->reach < 0 ||
        desc->reach > (desc->order == SILT_ORDER_TILES ? MAX_TILE_REACH : SILT_MAX_REACH))
        return "reaches past the limit of 8 cells for tiles, or 16 for other orders";
    return registry->systems.count == MAX_SYSTEMS ? "is past the limit of 64 systems" : NULL;
}

static SiltSystem *declare_system(const SiltHost *host, const SiltSystemDesc *given) {
    Registry *registry = registry_of(host);
    System *system = take(host, sizeof *system);
    if (!system || !may_declare(host, "system", given->name)) return NULL;
    SiltSystemDesc *desc = &system->desc;
    adopt(desc, sizeof *desc, given, abi_of(host)->system);
    const char *fault = system_fault(registry, desc);
    if (fault) return mistake(host, "system", desc->name, fault), NULL;
    desc->name = kept(host, desc->name);
    for (int i = 0; i < SILT_MAX_LISTED; i++) {
        if (desc->reads[i]) desc->reads[i] = kept(host, desc->reads[i]);
        if (desc->writes[i]) desc->writes[i] = kept(host, desc->writes[i]);
    }
    system->plugin = plugin_of(host);
    system->info = (SiltSystemInfo){desc->name, system->plugin->info.name, 0};
    return enlist(host, &registry->systems, system) ? &system->promises : NULL;
}

/* ---- Clauses and commands ---- */

/* Copies a descriptor that begins with a key, whose own size may differ too. */
static bool adopt_keyed(const SiltHost *host, SiltKeyDesc *to, size_t size, const SiltKeyDesc *from,
                        size_t their_size) {
    adopt(to + 1, size - sizeof *to, their_member(host, from, 1), their_size - abi_of(host)->key);
    return copy_key(host, to, from, 0);
}

static bool declare_clause(const SiltHost *host, const SiltClauseDesc *desc) {
    List *clauses = &registry_of(host)->clauses;
    Clause *clause = take(host, sizeof *clause);
    if (!clause || !may_declare(host, "clause", desc->key.name) ||
        !adopt_keyed(host, &clause->desc.key, sizeof *desc, &desc->key, abi_of(host)->clause))
        return false;
    for (size_t i = 0; i < clauses->count; i++) {
        const Clause *earlier = clauses->items[i];
        if (strcmp(earlier->desc.key.name, desc->key.name) == 0 &&
            !earlier->desc.test == !clause->desc.test)
            return clash(host, "clause", desc->key.name, earlier->plugin->info.name);
    }
    clause->plugin = plugin_of(host);
    return enlist(host, clauses, clause);
}

static bool add_arguments(const SiltHost *host, Command *command, const SiltKeyDesc *more,
                          size_t more_count) {
    return add_members(host, (SiltKeyDesc *)command->info.arguments, more, more_count);
}

Command *registry_find_command(const Registry *registry, const char *name) {
    for (size_t i = 0; i < registry->commands.count; i++) {
        Command *command = registry->commands.items[i];
        if (strcmp(command->info.name, name) == 0) return command;
    }
    return NULL;
}

static bool declare_command(const SiltHost *host, const SiltCommandDesc *given) {
    Command *command = take(host, sizeof *command);
    SiltKeyDesc *record = take(host, sizeof *record);
    if (!command || !record || !may_declare(host, "command", given->name)) return false;
    SiltCommandDesc *desc = &command->desc;
    adopt(desc, sizeof *desc, given, abi_of(host)->command);
    if (!desc->run) return mistake(host, "command", desc->name, "has no `run`");
    desc->name = kept(host, desc->name);
    desc->help = kept(host, desc->help);
    desc->arguments = copy_members(host, desc->arguments, 0);
    *record = (SiltKeyDesc){
        .name = desc->name, .help = desc->help, .type = SILT_RECORD, .members = desc->arguments};
    command->plugin = plugin_of(host);
    command->info = (SiltCommandInfo){desc->name, desc->help, command->plugin->info.name, record};
    command->yields = command->plugin->bundled;
    const List *commands = &registry_of(host)->commands;
    for (size_t i = 0; i < commands->count; i++) {
        Command *earlier = commands->items[i];
        if (names_match(earlier->info.name, desc->name) &&
            !commands_part(registry_of(host), earlier, command))
            return clash(host, "command", desc->name, earlier->info.owner);
    }
    return desc->arguments &&
           (!desc->shaped || add_arguments(host, command, shape_keys, SHAPE_KEY_COUNT)) &&
           enlist(host, &registry_of(host)->commands, command);
}

static bool declare_fill_argument(const SiltHost *host, const SiltFillDesc *desc) {
    Registry *registry = registry_of(host);
    FillArgument *argument = take(host, sizeof *argument);
    if (!argument || !may_declare(host, "argument", desc->key.name)) return false;
    argument->plugin = plugin_of(host);
    SiltKeyDesc *key = &argument->desc.key;
    return adopt_keyed(host, key, sizeof *desc, &desc->key, abi_of(host)->fill) &&
           add_arguments(host, registry_find_command(registry, "fill"), key, 1) &&
           add_arguments(host, registry_find_command(registry, "map"), key, 1) &&
           enlist(host, &registry->fill_arguments, argument);
}

/* ---- What a window shows ---- */

static bool declare_tool(const SiltHost *host, const SiltToolDesc *given) {
    Tool *tool = take(host, sizeof *tool);
    if (!tool || !may_declare(host, "tool", given->name)) return false;
    SiltToolDesc *desc = &tool->desc;
    adopt(desc, sizeof *desc, given, abi_of(host)->tool);
    if (!desc->command) return mistake(host, "tool", desc->name, "has no `command`");
    if (desc->icon && desc->icon[strspn(desc->icon, "MAZFOD0123456789.- ")])
        return mistake(host, "tool", desc->name,
                       "has an `icon` with more in it than numbers and M, A, Z, F, O and D");
    desc->icon = desc->icon ? kept(host, desc->icon) : NULL;
    desc->name = kept(host, desc->name);
    desc->help = kept(host, desc->help);
    desc->command = kept(host, desc->command);
    desc->options = copy_members(host, desc->options, 0);
    tool->plugin = plugin_of(host);
    if (!desc->views) desc->views = tool->plugin->info.views;
    List *tools = &registry_of(host)->tools;
    if (!desc->options || !enlist(host, tools, tool)) return false;
    size_t place = tools->count - 1;
    for (; place > 0 && ((const Tool *)tools->items[place - 1])->desc.rank < desc->rank; place--)
        tools->items[place] = tools->items[place - 1];
    tools->items[place] = tool;
    return true;
}

static bool declare_probe(const SiltHost *host, const SiltProbeDesc *given) {
    Probe *probe = take(host, sizeof *probe);
    if (!probe || !may_declare(host, "probe", given->name)) return false;
    SiltProbeDesc *desc = &probe->desc;
    adopt(desc, sizeof *desc, given, abi_of(host)->probe);
    if (!desc->read) return mistake(host, "probe", desc->name, "has no `read`");
    probe->plugin = plugin_of(host);
    probe->info =
        (SiltProbeInfo){prefixed(host, desc->name), kept(host, desc->help),
                        desc->unit ? kept(host, desc->unit) : NULL, probe->plugin->info.name};
    return enlist(host, &registry_of(host)->probes, probe);
}

static bool declare_layer(const SiltHost *host, const SiltLayerDesc *given) {
    Layer *layer = take(host, sizeof *layer);
    if (!layer || !may_declare(host, "layer", given->name)) return false;
    SiltLayerDesc *desc = &layer->desc;
    adopt(desc, sizeof *desc, given, abi_of(host)->layer);
    if (!desc->draw && !desc->retouch && !desc->render)
        return mistake(host, "layer", desc->name, "has no `draw`");
    desc->name = kept(host, desc->name);
    if (desc->field) desc->field = kept(host, desc->field);
    layer->plugin = plugin_of(host);
    return enlist(host, &registry_of(host)->layers, layer);
}

void registry_bind(Registry *registry, SiltHost *host) {
    plugin_of(host)->registry = registry;
    host->field = declare_field;
    host->material_key = declare_key;
    host->key_default = declare_key_default;
    host->param = declare_param;
    host->system = declare_system;
    host->clause = declare_clause;
    host->command = declare_command;
    host->fill_argument = declare_fill_argument;
    host->tool = declare_tool;
    host->probe = declare_probe;
    host->layer = declare_layer;
    host->section = declare_section;
    host->scene_key = declare_scene_key;
    host->element_key = declare_element_key;
}

static int phase_of(const void *system) {
    return ((const System *)system)->desc.phase;
}

static int depth_of(const void *layer) {
    return ((const Layer *)layer)->desc.depth;
}

/* Equals keep their order, which qsort does not promise. */
static void sort_by(List *list, int (*rank)(const void *)) {
    for (size_t i = 1; i < list->count; i++) {
        void *item = list->items[i];
        size_t at = i;
        for (; at > 0 && rank(list->items[at - 1]) > rank(item); at--)
            list->items[at] = list->items[at - 1];
        list->items[at] = item;
    }
}

void registry_close(Registry *registry) {
    registry->declaring = false;
    tools_part(registry);
    sort_by(&registry->systems, phase_of);
    sort_by(&registry->layers, depth_of);
}

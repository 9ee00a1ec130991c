/* Finds a home for each name that materials declare under `fields`. */
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <uthash.h>

#include "base/names.h"
#include "modules/lua/engine.h"

/* A world carries at most 63 fields; the rest are for the slots. */
enum { MOST_CARRIED = 63 - FIELDS_A_MATERIAL };

enum { FIELD_VALUE, FIELD_TYPE, FIELD_KEEP };
enum { CHANGED = SILT_REACTED | SILT_MELTED };
#define HOLDER_NAME "%s.material"

typedef struct NameEntry {
    FieldName name; /* first, so that its pointer is the entry's */
    UT_hash_handle hh;
} NameEntry;

static const char *const reserved[] = {"x",  "y",     "material", "temperature", "at",
                                       "is", "count", "become",   "swap"};

static const char *const slot_texts[FIELDS_A_MATERIAL] = {
    "fields.1", "fields.2", "fields.3", "fields.4", "fields.5", "fields.6", "fields.7", "fields.8"};
static const char own_help[] = "Declared by a material, under `fields`.";

bool cell_fields_declare(Engine *engine) {
    static const char *const types[] = {"number", "material", NULL};
    static const SiltKeyDesc members[] = {
        {"value", "What it starts at; by default 0, or empty.", .type = SILT_TEXT},
        {"type", "What it holds.", .type = SILT_CHOICE, .choices = types},
        {"keep", "It survives a change to or from any material that has it too.",
         .type = SILT_FLAG},
        {0}};
    static const SiltKeyDesc value = {.type = SILT_RECORD, .members = members, .item = members};
    static const SiltKeyDesc key = {.name = "fields",
                                    .type = SILT_MAP,
                                    .item = &value,
                                    .help = "Up to 8 values that each cell carries, by name: each "
                                            "a number to start at, or a record."};
    engine->fields.key = engine->host->material_key(engine->host, &key);
    return engine->fields.key && field_clauses_declare(engine->host);
}

FieldName *cell_fields_find(const CellFields *fields, const char *text) {
    char folded[NAME_ROOM];
    unsigned length = (unsigned)name_fold(text, folded);
    NameEntry *entry;
    HASH_FIND(hh, fields->name_table, folded, length, entry);
    return entry ? &entry->name : NULL;
}

FieldName *cell_fields_find_holder(const CellFields *fields, const char *written) {
    char text[NAME_ROOM];
    snprintf(text, sizeof text, HOLDER_NAME, written);
    return cell_fields_find(fields, text);
}

static FieldName *add_name(Engine *engine, const char *text) {
    Arena *arena = &engine->world->arena;
    char folded[NAME_ROOM];
    unsigned length = (unsigned)name_fold(text, folded);
    NameEntry *entry = arena_take(arena, sizeof *entry);
    const char *key = arena_text(arena, folded);
    if (!entry || !key || !list_add(arena, &engine->fields.names, entry)) return NULL;
    entry->name.text = text;
    HASH_ADD_KEYPTR(hh, engine->fields.name_table, key, length, entry);
    return entry->hh.tbl ? &entry->name : NULL;
}

/* ---- Aliases ---- */

static const Field *locate(const Field *field, SiltMaterial material) {
    const FieldAlias *alias = (const FieldAlias *)field;
    const CellFields *fields = alias->fields;
    if (material >= fields->material_count || (alias->hidden && alias->hidden[material]))
        return NULL;
    const FieldName *const *names = fields->slot_names[material];
    const FieldName *name = alias->name ? alias->name : names[alias->slot];
    if (!name || name->initial) return name ? (const Field *)name->field : NULL;
    for (int slot = 0; slot < FIELDS_A_MATERIAL; slot++)
        if (names[slot] == name) return (const Field *)fields->slots[slot].field;
    return NULL;
}

static void take_size(const Engine *engine, FieldAlias *alias) {
    alias->field.shown.shape[0] = engine->host->world->height;
    alias->field.shown.shape[1] = engine->host->world->width;
}

FieldAlias *cell_fields_alias(Engine *engine, const FieldName *name) {
    Arena *arena = &engine->world->arena;
    FieldAlias *alias = arena_take(arena, sizeof *alias);
    SiltFieldDesc *desc = arena_take(arena, sizeof *desc);
    if (!alias || !desc || !list_add(arena, &engine->fields.aliases, alias))
        return world_out_of_memory(engine->world), NULL;
    *desc = (SiltFieldDesc){.name = name->text,
                            .help = own_help,
                            .type = name->holds_material ? SILT_ID : SILT_F32,
                            .carried = true};
    *alias = (FieldAlias){.field = {.shown = {desc, script_plugin.name, .rank = 2},
                                    .plugin = plugin_of(engine->host),
                                    .bit = UINT64_MAX, /* it may be in use wherever anything is */
                                    .size = silt_scalar_size(desc->type),
                                    .from_content = true,
                                    .locate = locate},
                          .fields = &engine->fields,
                          .name = name};
    take_size(engine, alias);
    return alias;
}

void cell_fields_start(Engine *engine) {
    for (size_t i = 0; i < engine->fields.aliases.count; i++)
        take_size(engine, engine->fields.aliases.items[i]);
}

/* Which names have a plane depends on what else is loaded, so a save may have laid them out in
 * another way than this world does. */
const SiltField *script_saved_field(const Engine *engine, const char *text) {
    const CellFields *fields = &engine->fields;
    const FieldName *name = cell_fields_find(fields, text);
    for (size_t slot = 0; !name && slot < FIELDS_A_MATERIAL; slot++)
        if (strcmp(text, slot_texts[slot]) == 0) return &fields->by_slot[slot]->field.shown;
    return name ? name->field : NULL;
}

ptrdiff_t cell_fields_use(Engine *engine, const SiltField *field) {
    List *used = &engine->fields.used;
    for (size_t i = 0; i < used->count; i++)
        if (used->items[i] == field) return (ptrdiff_t)i;
    if (list_add(&engine->world->arena, used, (void *)field)) return (ptrdiff_t)used->count - 1;
    return world_out_of_memory(engine->world), -1;
}

/* ---- Gathering ---- */

static bool declare_own(Engine *engine, FieldName *name, const char *help) {
    const SiltHost *host = engine->host;
    SiltFieldDesc desc = {.name = name->text,
                          .help = help,
                          .type = name->holds_material ? SILT_ID : SILT_F32,
                          .carried = true,
                          .keeps = name->kept ? CHANGED : 0,
                          .sparse = true};
    name->field = host->field(host, &desc);
    name->initial = host->allocate(host, SILT_MATERIAL_SLOTS * sizeof *name->initial);
    if (!name->field || !name->initial) return false;
    host->set_initial(host, name->field, SILT_CREATED | CHANGED, name->initial);
    return true;
}

static bool has_room(const SiltWorld *world) {
    size_t carried = 0;
    for (size_t i = 0; silt_field_at(world, i); i++)
        carried += silt_field_at(world, i)->desc->carried;
    return carried < MOST_CARRIED;
}

static bool needs_plane(const FieldName *name) {
    return name->holds_material || name->kept;
}

static bool declare_name(Engine *engine, FieldName *name) {
    if (has_room(engine->world)) return declare_own(engine, name, own_help);
    if (needs_plane(name))
        return world_fail(
            engine->world, (SiltPlace){0},
            "there is no room for the field \"%s\": too many are kept or hold materials",
            name->written);
    name->field = (const SiltField *)cell_fields_alias(engine, name);
    return name->field != NULL;
}

static bool note_pack(Engine *engine, List *packs, const Pack *pack) {
    for (size_t i = 0; i < packs->count; i++)
        if (packs->items[i] == pack) return true;
    return !pack || list_add(&engine->world->arena, packs, (void *)pack) ||
           world_out_of_memory(engine->world);
}

static FieldName *open_slot(Engine *engine, size_t slot) {
    FieldName *name = &engine->fields.slots[slot];
    return name->field || declare_own(engine, name,
                                      "That one of a material's `fields`, if it has "
                                      "no field of its own.")
               ? name
               : NULL;
}

static FieldName *name_for(Engine *engine, const SiltValue *item) {
    bool holds_material = item->items[FIELD_TYPE]->number != 0;
    const char *text =
        holds_material ? arena_format(&engine->world->arena, HOLDER_NAME, item->name) : item->name;
    FieldName *name = text ? cell_fields_find(&engine->fields, text) : NULL;
    if (name && name->holds_material != holds_material)
        return world_fail(engine->world, item->key->place, "the field's name \"%s\" is taken",
                          text),
               NULL;
    if (name) return name;
    name = text ? add_name(engine, text) : NULL;
    if (!name) return world_out_of_memory(engine->world), NULL;
    name->written = item->name;
    name->holds_material = holds_material;
    return name;
}

/* Leaves the value that it starts at in the item itself. */
static bool read_start(Engine *engine, const Pack *pack, const FieldName *name, SiltValue *item) {
    const SiltKeyDesc desc = {.name = item->name,
                              .type = name->holds_material ? SILT_MATERIAL : SILT_NUMBER,
                              .min = -FLT_MAX,
                              .max = FLT_MAX};
    if (!item->items[FIELD_VALUE]->given) return true;
    const SiltValue *value = value_read_again(engine, pack, &desc, item->items[FIELD_VALUE]);
    if (!value) return false;
    item->number = value->number;
    item->material = value->material;
    return true;
}

static bool note_kept(Engine *engine, FieldName *name, size_t material) {
    Arena *arena = &engine->world->arena;
    if (!name->kept) {
        name->kept = arena_array(arena, engine->fields.material_count, sizeof *name->kept);
        if (!name->kept || !list_add(arena, &engine->fields.kept, name))
            return world_out_of_memory(engine->world);
    }
    name->kept[material] = true;
    return true;
}

static bool gather_one(Engine *engine, size_t material, size_t slot, const SiltValue *item) {
    for (size_t i = 0; i < sizeof reserved / sizeof *reserved; i++)
        if (names_match(item->name, reserved[i]))
            return world_fail(engine->world, item->key->place,
                              "a field cannot be named \"%s\", which every cell has already",
                              item->name);
    FieldName *name = name_for(engine, item);
    if (!name) return false;
    engine->fields.slot_names[material][slot] = name;
    KeyPacks packs =
        content_key_packs(engine->content, engine->fields.key, (SiltMaterial)material, item->name);
    const FieldName *twin = name->holds_material
                                ? cell_fields_find(&engine->fields, item->name)
                                : cell_fields_find_holder(&engine->fields, item->name);
    for (size_t i = 0; twin && i < twin->writers.count; i++)
        if (twin->writers.items[i] == packs.writer)
            return world_fail(engine->world, item->key->place,
                              "the field \"%s\" holds a number in one of this pack's materials, "
                              "and a material in another",
                              item->name);
    return read_start(engine, packs.writer, name, (SiltValue *)item) &&
           (item->items[FIELD_KEEP]->number == 0 || note_kept(engine, name, material)) &&
           note_pack(engine, &name->writers, packs.writer) &&
           note_pack(engine, &name->heirs, packs.heir);
}

/* Those that cannot do with a slot go first. */
static bool declare_names(Engine *engine) {
    const List *names = &engine->fields.names;
    for (int urgent = 1; urgent >= 0; urgent--)
        for (size_t i = 0; i < names->count; i++)
            if (needs_plane(names->items[i]) == urgent && !declare_name(engine, names->items[i]))
                return false;
    return true;
}

static bool set_starts(Engine *engine, size_t material) {
    const SiltValue *map = engine->fields.key->values[material];
    for (size_t slot = 0; slot < map->count; slot++) {
        const FieldName *name = engine->fields.slot_names[material][slot];
        const FieldName *home = name->initial ? name : open_slot(engine, slot);
        if (!home || !home->initial) return false;
        const SiltValue *item = map->items[slot];
        home->initial[material] =
            name->holds_material ? (float)item->material : (float)item->number;
    }
    return true;
}

/* ---- Keeping. The kernel leaves a kept name alone in every material that has it. ---- */

static bool has_name(const CellFields *fields, SiltMaterial material, const FieldName *name) {
    for (size_t slot = 0; material < fields->material_count && slot < FIELDS_A_MATERIAL; slot++)
        if (fields->slot_names[material][slot] == name) return true;
    return false;
}

static bool start_keeping(Engine *engine, const FieldName *name) {
    const SiltHost *host = engine->host;
    float *changed = host->allocate(host, SILT_MATERIAL_SLOTS * sizeof *changed);
    if (!changed) return false;
    for (size_t id = 0; id < engine->fields.material_count; id++)
        if (has_name(&engine->fields, (SiltMaterial)id, name)) {
            changed[id] = NAN;
            engine->world->watched[id] = true;
        }
    host->set_initial(host, name->field, CHANGED, changed);
    return true;
}

void cell_fields_on_become(const Engine *engine, SiltPoint cell, SiltMaterial was, SiltMaterial now,
                           SiltCause cause) {
    for (size_t slot = 0; cause != SILT_CREATED && slot < FIELDS_A_MATERIAL; slot++) {
        const FieldName *name = engine->fields.slot_names[now][slot];
        if (!name || !name->kept) continue;
        if (!has_name(&engine->fields, was, name) || !(name->kept[was] || name->kept[now]))
            engine->host->set(engine->host, name->field, cell.x, cell.y, name->initial[now]);
    }
}

bool cell_fields_gather(Engine *engine) {
    CellFields *fields = &engine->fields;
    size_t count = content_material_count(engine->content);
    fields->slot_names = engine->host->allocate(engine->host, count * sizeof *fields->slot_names);
    if (!fields->slot_names) return false;
    fields->material_count = count;
    for (size_t slot = 0; slot < FIELDS_A_MATERIAL; slot++) {
        fields->slots[slot].text = slot_texts[slot];
        FieldAlias *alias = fields->by_slot[slot] = cell_fields_alias(engine, &fields->slots[slot]);
        if (!alias) return false;
        alias->name = NULL;
        alias->slot = slot;
    }
    bool sound = true;
    for (size_t material = 0; material < count; material++) {
        const SiltValue *map = fields->key->values[material];
        if (map->count > FIELDS_A_MATERIAL)
            sound = world_fail(engine->world, map->place,
                               "%zu fields is past the limit of %d for one material", map->count,
                               FIELDS_A_MATERIAL);
        for (size_t slot = 0; slot < map->count && slot < FIELDS_A_MATERIAL; slot++)
            sound &= gather_one(engine, material, slot, map->items[slot]);
    }
    sound = sound && declare_names(engine);
    for (size_t material = 0; sound && material < count; material++)
        sound = set_starts(engine, material);
    for (size_t i = 0; sound && i < fields->kept.count; i++)
        sound = start_keeping(engine, fields->kept.items[i]);
    return sound;
}

void cell_fields_free(CellFields *fields) {
    HASH_CLEAR(hh, fields->name_table);
}

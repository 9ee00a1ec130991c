/* Finds a home for each name that materials declare under `fields`. */
#include <float.h>
#include <math.h>
#include <uthash.h>

#include "base/names.h"
#include "modules/lua/engine.h"

/* A world carries at most 63 fields; the rest are for the slots. */
enum { MOST_CARRIED = 63 - FIELDS_A_MATERIAL };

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
    static const SiltKeyDesc value = {.name = "default", .min = -FLT_MAX, .max = FLT_MAX};
    static const SiltKeyDesc key = {
        .name = "fields",
        .type = SILT_MAP,
        .item = &value,
        .help =
            "Up to 8 named numbers that each cell carries, with the values that they start at."};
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
    *desc =
        (SiltFieldDesc){.name = name->text, .help = own_help, .type = SILT_F32, .carried = true};
    *alias = (FieldAlias){.field = {.shown = {desc, script_plugin.name, .rank = 2},
                                    .plugin = plugin_of(engine->host),
                                    .bit = UINT64_MAX, /* it may be in use wherever anything is */
                                    .size = sizeof(float),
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
    SiltFieldDesc desc = {
        .name = name->text, .help = help, .type = SILT_F32, .carried = true, .sparse = true};
    name->field = host->field(host, &desc);
    name->initial = host->allocate(host, SILT_MATERIAL_SLOTS * sizeof *name->initial);
    if (!name->field || !name->initial) return false;
    host->set_initial(host, name->field, SILT_CREATED | SILT_REACTED | SILT_MELTED, name->initial);
    return true;
}

static bool has_room(const SiltWorld *world) {
    size_t carried = 0;
    for (size_t i = 0; silt_field_at(world, i); i++)
        carried += silt_field_at(world, i)->desc->carried;
    return carried < MOST_CARRIED;
}

static FieldName *declare_name(Engine *engine, const char *text) {
    FieldName *name = add_name(engine, text);
    if (!name) return world_out_of_memory(engine->world), NULL;
    if (has_room(engine->world)) return declare_own(engine, name, own_help) ? name : NULL;
    name->field = (const SiltField *)cell_fields_alias(engine, name);
    return name->field ? name : NULL;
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

static bool gather_one(Engine *engine, size_t material, size_t slot, const SiltValue *item) {
    SiltPlace place = item->key ? item->key->place : item->place;
    for (size_t i = 0; i < sizeof reserved / sizeof *reserved; i++)
        if (names_match(item->name, reserved[i]))
            return world_fail(engine->world, place,
                              "a field cannot be named \"%s\", which every cell has already",
                              item->name);
    FieldName *name = cell_fields_find(&engine->fields, item->name);
    if (!name && !(name = declare_name(engine, item->name))) return false;
    FieldName *home = name->initial ? name : open_slot(engine, slot);
    if (!home || !home->initial) return false;
    engine->fields.slot_names[material][slot] = name;
    home->initial[material] = (float)item->number;
    KeyPacks packs =
        content_key_packs(engine->content, engine->fields.key, (SiltMaterial)material, item->name);
    return note_pack(engine, &name->writers, packs.writer) &&
           note_pack(engine, &name->heirs, packs.heir);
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
    return sound;
}

void cell_fields_free(CellFields *fields) {
    HASH_CLEAR(hh, fields->name_table);
}

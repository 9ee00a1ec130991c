/* Finds a home for each name that materials declare under `fields`. */
#include <float.h>
#include <math.h>
#include <uthash.h>

#include "content/names.h"
#include "script/engine.h"

/* A world carries at most 63 fields; the rest are for the slots. */
enum { MOST_CARRIED = 63 - FIELDS_A_MATERIAL };

typedef struct NameEntry {
    FieldName name; /* first, so that its pointer is the entry's */
    UT_hash_handle hh;
} NameEntry;

static const char *const reserved[] = {"x",  "y",     "material", "temperature", "at",
                                       "is", "count", "become",   "swap"};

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

static FieldName *look_up(const CellFields *fields, const char *text) {
    char folded[NAME_ROOM];
    unsigned length = (unsigned)name_fold(text, folded);
    NameEntry *entry;
    HASH_FIND(hh, fields->name_table, folded, length, entry);
    return entry ? &entry->name : NULL;
}

static FieldName *add_name(Engine *engine, const char *text, const SiltField *field) {
    Arena *arena = &engine->world->arena;
    char folded[NAME_ROOM];
    unsigned length = (unsigned)name_fold(text, folded);
    NameEntry *entry = arena_take(arena, sizeof *entry);
    const char *key = arena_text(arena, folded);
    if (!entry || !key || !list_add(arena, &engine->fields.names, entry)) return NULL;
    entry->name =
        (FieldName){.text = text, .field = field, .index = engine->fields.names.count - 1};
    HASH_ADD_KEYPTR(hh, engine->fields.name_table, key, length, entry);
    return entry->hh.tbl ? &entry->name : NULL;
}

static bool holds_numbers(const SiltField *field) {
    return !field->desc->shaped && !field->desc->derived && field->desc->type != SILT_ID;
}

static const SiltField *declared_field(const SiltWorld *world, const char *text) {
    for (size_t i = 0; silt_field_at(world, i); i++)
        if (names_match(silt_field_at(world, i)->desc->name, text)) return silt_field_at(world, i);
    return NULL;
}

const FieldName *cell_fields_find(Engine *engine, const char *text) {
    const FieldName *name = look_up(&engine->fields, text);
    if (name) return name;
    const SiltField *field = declared_field(engine->world, text);
    return field && holds_numbers(field) ? add_name(engine, field->desc->name, field) : NULL;
}

void cell_fields_offer(const Engine *engine, Guess *guess) {
    for (size_t i = 0; i < engine->fields.names.count; i++)
        guess_offer(guess, ((const FieldName *)engine->fields.names.items[i])->text);
    for (size_t i = 0; silt_field_at(engine->world, i); i++)
        if (holds_numbers(silt_field_at(engine->world, i)))
            guess_offer(guess, silt_field_at(engine->world, i)->desc->name);
}

const SiltField *cell_fields_locate(const CellFields *fields, const FieldName *name,
                                    SiltMaterial material) {
    for (int slot = 0; name->slotted && slot < FIELDS_A_MATERIAL; slot++)
        if (fields->slot_names[material][slot] == name) return fields->slots[slot].field;
    return name->field;
}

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
    const SiltField *taken = declared_field(engine->world, text);
    FieldName *name = add_name(engine, text, taken && holds_numbers(taken) ? taken : NULL);
    if (!name) return world_out_of_memory(engine->world), NULL;
    name->slotted = taken || !has_room(engine->world);
    return name->slotted || declare_own(engine, name, "Declared by a material, under `fields`.")
               ? name
               : NULL;
}

static FieldName *open_slot(Engine *engine, size_t slot) {
    static const char *const texts[FIELDS_A_MATERIAL] = {"fields.1", "fields.2", "fields.3",
                                                         "fields.4", "fields.5", "fields.6",
                                                         "fields.7", "fields.8"};
    FieldName *name = &engine->fields.slots[slot];
    name->text = texts[slot];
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
    FieldName *name = look_up(&engine->fields, item->name);
    if (!name && !(name = declare_name(engine, item->name))) return false;
    FieldName *home = name->slotted ? open_slot(engine, slot) : name;
    if (!home || !home->initial) return false;
    engine->fields.slot_names[material][slot] = name;
    home->initial[material] = (float)item->number;
    return true;
}

bool cell_fields_gather(Engine *engine) {
    CellFields *fields = &engine->fields;
    size_t count = content_material_count(engine->content);
    fields->slot_names = engine->host->allocate(engine->host, count * sizeof *fields->slot_names);
    if (!fields->slot_names) return false;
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

/* What a field's name means to each pack, whatever else is loaded. */
#include <stdio.h>

#include "base/names.h"
#include "modules/lua/engine.h"

static const SiltField *plugins_field(const SiltWorld *world, const char *owner, const char *text) {
    const List *fields = &world->registry.fields;
    for (int loosely = 0; loosely < 2; loosely++)
        for (size_t i = 0; i < fields->count; i++) {
            const Field *field = fields->items[i];
            const char *name = field->shown.desc->name;
            if (!field->from_content &&
                (loosely ? key_matches(text, name) : strcmp(text, name) == 0) &&
                (!owner || names_match(owner, field->shown.owner)))
                return &field->shown;
        }
    return NULL;
}

/* Whether the pack declares the name, inherits it, or asked for a pack that declares it. */
static bool claims(const Pack *pack, const FieldName *name) {
    for (size_t i = 0; pack && i < name->heirs.count; i++)
        if (name->heirs.items[i] == pack) return true;
    for (size_t i = 0; i < name->writers.count; i++)
        if (content_pack_chose(pack, name->writers.items[i])) return true;
    return false;
}

/* Two packs mean one thing by a name if they both see a pack that declares it. */
static bool agree(const FieldName *name, const Pack *first, const Pack *second) {
    for (size_t i = 0; i < name->writers.count; i++)
        if (content_pack_sees(first, name->writers.items[i]) &&
            content_pack_sees(second, name->writers.items[i]))
            return true;
    return false;
}

static bool is_hidden(const Engine *engine, const FieldName *name, const Pack *pack, size_t id) {
    for (size_t slot = 0; slot < FIELDS_A_MATERIAL; slot++)
        if (engine->fields.slot_names[id][slot] == name)
            return !agree(name, pack,
                          content_key_packs(engine->content, engine->fields.key, (SiltMaterial)id,
                                            name->written)
                              .writer);
    return false;
}

/* The field without the cells that have it from packs which know nothing of this one. */
static const SiltField *view_of(Engine *engine, FieldName *name, const Pack *pack) {
    if (!name->field) return NULL;
    bool whole = true;
    for (size_t i = 0; i < name->writers.count; i++)
        whole &= agree(name, pack, name->writers.items[i]);
    if (whole) return name->field;
    for (size_t i = 0; i < name->views.count; i++) {
        const FieldAlias *view = name->views.items[i];
        if (view->pack == pack) return &view->field.shown;
    }
    Arena *arena = &engine->world->arena;
    FieldAlias *view = cell_fields_alias(engine, name);
    bool *hidden = arena_array(arena, engine->fields.material_count, sizeof *hidden);
    if (!view || !hidden || !list_add(arena, &name->views, view)) return NULL;
    for (size_t id = 0; id < engine->fields.material_count; id++)
        hidden[id] = is_hidden(engine, name, pack, id);
    view->pack = pack;
    view->hidden = hidden;
    return &view->field.shown;
}

/* A name may hold a number for one pack, and a material for another. */
typedef struct Namesakes {
    FieldName *each[3]; /* ends with NULL */
} Namesakes;

static Namesakes namesakes_of(const Engine *engine, const char *text) {
    FieldName *number = cell_fields_find(&engine->fields, text);
    FieldName *holder = cell_fields_find_holder(&engine->fields, text);
    return number ? (Namesakes){{number, holder}} : (Namesakes){{holder}};
}

/* OWNER:NAME, where the owner is a pack, a plugin, or `script` for all packs at once. */
static const SiltField *find_qualified(Engine *engine, const char *text) {
    const char *colon = strchr(text, ':');
    if (!colon) return NULL;
    char owner[NAME_ROOM];
    snprintf(owner, sizeof owner, "%.*s", (int)(colon - text), text);
    Namesakes names = namesakes_of(engine, colon + 1);
    for (FieldName **name = names.each; *name; name++)
        for (size_t i = 0; i < (*name)->writers.count; i++)
            if (names_match(owner, content_pack_id((*name)->writers.items[i])))
                return view_of(engine, *name, (*name)->writers.items[i]);
    return names.each[0] && names_match(owner, script_plugin.name)
               ? names.each[0]->field
               : plugins_field(engine->world, owner, colon + 1);
}

const SiltField *field_scope_find(Engine *engine, const Pack *pack, const char *text, bool is_key) {
    Namesakes names = namesakes_of(engine, text);
    for (FieldName **name = names.each; *name; name++)
        if (claims(pack, *name)) return view_of(engine, *name, pack);
    const SiltField *field = plugins_field(engine->world, NULL, text);
    if (field || is_key) return field;
    for (FieldName **name = names.each; *name; name++)
        if (agree(*name, pack, NULL)) return view_of(engine, *name, pack);
    return find_qualified(engine, text);
}

/* A plugin's field gives way to a key that a pack declared, and a colour, which only the side
 * view draws, to any key in the other views. */
const SiltField *field_scope_member(Engine *engine, const Pack *pack, const char *text,
                                    const SiltKey **key) {
    *key = content_find_key(engine->content, pack, text);
    const Field *field = (const Field *)field_scope_find(engine, pack, text, *key != NULL);
    if (!field) return NULL;
    bool unseen =
        field_holds(&field->shown) == HOLDS_COLOR && engine->host->world->view != SILT_SIDE;
    if (*key && !field->from_content &&
        (unseen || content_key_is_chosen(engine->content, pack, *key)))
        return NULL;
    *key = NULL;
    return &field->shown;
}

const char *field_scope_hint(const Engine *engine, const Pack *pack, Guess *guess) {
    const FieldName *elsewhere = namesakes_of(engine, guess->written).each[0];
    if (elsewhere && elsewhere->writers.count) {
        const char *id = content_pack_id(elsewhere->writers.items[0]);
        snprintf(guess->hint, sizeof guess->hint,
                 "pack \"%s\" has one; add it to `requires`, or write \"%s:%s\"", id, id,
                 elsewhere->written);
        return guess->hint;
    }
    for (size_t i = 0; i < engine->fields.names.count; i++) {
        const FieldName *name = engine->fields.names.items[i];
        if (agree(name, pack, NULL)) guess_offer(guess, name->written);
    }
    for (size_t i = 0; i < engine->world->registry.fields.count; i++) {
        const Field *field = engine->world->registry.fields.items[i];
        if (!field->from_content) guess_offer(guess, field->shown.desc->name);
    }
    return guess_hint(guess);
}

/* A pack's field is always qualified, so that a save or recording that holds the name still means
 * it once a plugin has a field of that name too. */
const char *field_scope_name(void *user, const Pack *pack, Arena *arena, Guess *guess,
                             const char **hint) {
    Engine *engine = user;
    const Field *field = (const Field *)field_scope_find(engine, pack, guess->written, false);
    if (!field) return *hint = field_scope_hint(engine, pack, guess), NULL;
    const char *text = field->shown.desc->name;
    if (!cell_fields_find(&engine->fields, text)) return text;
    const Pack *viewer = field->locate ? ((const FieldAlias *)field)->pack : NULL;
    const char *owner = field->shown.owner;
    const List *writers = &cell_fields_find(&engine->fields, text)->writers;
    for (size_t i = 0; viewer && i < writers->count; i++)
        if (content_pack_sees(viewer, writers->items[i]))
            owner = content_pack_id(writers->items[i]);
    return arena_format(arena, "%s:%s", owner, text);
}

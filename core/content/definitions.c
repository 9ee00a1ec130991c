/* Names all that the packs define, and applies `renamed`, `patch` and `remove`. */
#include "content/checker.h"

typedef struct NamedReaction {
    Named named;
    Reaction reaction;
} NamedReaction;

static void each_entry(Content *content, const Pack *pack, const Node *map, const char *key,
                       Definer *define) {
    Checker checker = checker_for(content, pack);
    if (!map) return;
    if (!expect_map(&checker, map, key)) content->incomplete = true;
    else
        for (size_t i = 0; i < node_count(map); i++)
            define(content, pack, node_key(map, i), node_item(map, i));
}

void each_top_entry(Content *content, const Pack *pack, TopKey key, Definer *define) {
    for (size_t i = 0; i < pack->parts.count; i++)
        each_entry(content, pack, part_of(pack, i, key), content->keys.file.members[key].name,
                   define);
}

/* ---- Defining ---- */

bool content_add_material(Content *content, const Pack *pack, const Node *name,
                          const Node *record) {
    if (!name || !record) return false;
    if (names_match(name->text, "keep"))
        return fault(content, name->place, "choose another name",
                     "a material cannot be named \"keep\", which leaves a cell as it is");
    Named *named = NULL;
    if (names_match(name->text, "empty")) {
        named = content->materials.all.items[SILT_EMPTY];
        if (named->body || named->pack != pack)
            return fault(content, name->place, "change its keys with `patch`",
                         "\"empty\" is defined already, and there is only one");
        named->place = name->place;
    } else {
        named = scope_define(content, &content->materials, pack, name, sizeof(Material));
    }
    if (named) named->body = record;
    return named != NULL;
}

static void define_material(Content *content, const Pack *pack, const Node *name,
                            const Node *body) {
    content_add_material(content, pack, name, body);
}

static void define_element(Content *content, const Pack *pack, const Node *name, const Node *body) {
    Label *element = scope_define(content, &content->elements, pack, name, sizeof(Label));
    if (element) element->named.body = body;
}

static void define_scene(Content *content, const Pack *pack, const Node *name, const Node *body) {
    Named *named = scope_define(content, &content->scenes, pack, name, sizeof(NamedScene));
    if (named) named->body = body;
}

/* A file's `scene` goes by the file's name, unless that is taken or is no name. */
static void define_main_scene(Content *content, const Pack *pack, const Node *body) {
    for (size_t i = 0; i < content->scenes.all.count; i++) {
        const NamedScene *other = content->scenes.all.items[i];
        if (other->main && other->named.place.file == body->place.file)
            fault(content, body->place, "put several under `scenes`, each with a name",
                  "duplicate key \"scene\", first given on line %d", other->named.place.line);
    }
    const char *stem = path_stem(&content->arena, body->place.file);
    const Named *taken = scope_find(&content->scenes, pack, stem);
    NamedScene *scene = NULL;
    if ((!taken || taken->pack != pack) && name_is_plain(stem)) {
        const Node *name = node_scalar(&content->arena, stem, body->place);
        if (name) scene = scope_define(content, &content->scenes, pack, name, sizeof *scene);
    } else {
        scene = arena_take(&content->arena, sizeof *scene);
        if (!scene || !list_add(&content->arena, &content->scenes.all, scene)) return;
        scene->named =
            (Named){.name = stem, .qualifier = pack->id, .pack = pack, .place = body->place};
    }
    if (!scene) return;
    scene->named.body = body;
    scene->main = true;
}

static Reaction *define_reaction(Content *content, const Pack *pack, const Node *record) {
    if (!record) return NULL;
    const Node *id = node_find_given(record, "id");
    NamedReaction *made =
        id ? scope_define(content, &content->reactions, pack, id, sizeof *made) : NULL;
    if (!made) made = arena_take(&content->arena, sizeof *made);
    if (!made || !list_add(&content->arena, &content->written, &made->reaction)) return NULL;
    made->named.pack = pack;
    made->named.body = record;
    made->reaction.named = &made->named;
    made->reaction.rule.place = record->place;
    return &made->reaction;
}

bool content_add_reaction(Content *content, const Pack *pack, const Node *record) {
    return define_reaction(content, pack, record) != NULL;
}

bool content_add_derived(Content *content, const Pack *pack, SiltMaterial first,
                         SiltMaterial second, const Node *record) {
    Reaction *reaction = define_reaction(content, pack, record);
    if (!reaction) return false;
    reaction->derived = true;
    reaction->pair[0] = first;
    reaction->pair[1] = second;
    return true;
}

bool content_add_hook(Content *content, const Pack *pack, const char *name, int id,
                      SiltPlace place) {
    const Node *node = node_scalar(&content->arena, name, place);
    Hook *hook = node ? scope_define(content, &content->hooks, pack, node, sizeof *hook) : NULL;
    if (hook) hook->id = id;
    return hook != NULL;
}

static void note_hookless(Content *content, Pack *pack, const char *script) {
    if (strlen(pack->hookless ? pack->hookless : "") > NAME_MAX_BYTES) return;
    pack->hookless =
        pack->hookless ? arena_format(&content->arena, "%s, %s", pack->hookless, script) : script;
}

static void run_scripts(Content *content, const Pack *pack, const Node *scripts) {
    const Extension *extension = content->registry->extension;
    const SiltKeyDesc *desc = content->keys.file.members[TOP_SCRIPTS].item;
    Checker checker = checker_for(content, pack);
    checker.key = "scripts";
    checker.carriable = true;
    for (size_t i = 0; scripts && i < node_each_count(scripts); i++) {
        const SiltValue *path = check_value(&checker, desc, node_each(scripts, i));
        content->script = path ? files_read_script(content, (Pack *)pack, path) : NULL;
        if (path && !extension) fault(content, path->place, NULL, "this build runs no scripts");
        size_t hooks = content->hooks.all.count;
        if (!content->script || !extension ||
            !extension->run_script(extension->user, content, pack, path->text, path->place))
            content->incomplete = true;
        else if (content->hooks.all.count == hooks)
            note_hookless(content, (Pack *)pack, node_each(scripts, i)->text);
    }
}

const SiltSource *content_read_module(Content *content, const Pack *pack, const char *script,
                                      const char *name, SiltPlace place) {
    const char *beside = path_beside(&content->arena, script, name);
    const char *at_top = arena_format(&content->arena, "%s/%s", pack->path, name);
    if (!pack->carried && !path_is_folder(pack->path))
        at_top = path_beside(&content->arena, pack->path, name);
    if (!beside || !at_top) return NULL;
    const char *found = name;
    if (!pack->carried) found = path_exists(beside) || !path_exists(at_top) ? beside : at_top;
    if (!pack->carried && !reach_permits(content, pack->path, found, place)) return NULL;
    return files_read_script(content, (Pack *)pack, &(SiltValue){.text = found, .place = place});
}

static void define_all(Content *content, const Pack *pack) {
    each_top_entry(content, pack, TOP_MATERIALS, define_material);
    each_top_entry(content, pack, TOP_ELEMENTS, define_element);
    each_top_entry(content, pack, TOP_SCENES, define_scene);
    for (size_t i = 0; i < pack->parts.count; i++) {
        const Node *reactions = part_of(pack, i, TOP_REACTIONS);
        for (size_t k = 0; reactions && k < node_each_count(reactions); k++)
            define_reaction(content, pack, node_each(reactions, k));
        if (part_of(pack, i, TOP_SCENE))
            define_main_scene(content, pack, part_of(pack, i, TOP_SCENE));
    }
    for (size_t i = 0; i < pack->parts.count; i++)
        run_scripts(content, pack, part_of(pack, i, TOP_SCRIPTS));
}

/* ---- Changing ---- */

static void rename_material(Content *content, const Pack *pack, const Node *old,
                            const Node *present) {
    /* A name may have changed more than once, and the entries may come in any order. */
    const Node *renamed = node_find(pack->header, "renamed");
    for (size_t i = 0; i < node_count(renamed) && node_find(renamed, present->text); i++)
        present = node_find(renamed, present->text);
    if (!present->text[0]) return;
    if (node_find(renamed, present->text)) {
        fault(content, old->place, NULL, "`renamed` makes a cycle through \"%s\"", old->text);
        return;
    }
    Named *target = scope_require(content, &content->materials, pack, present);
    Named *named =
        target ? scope_define(content, &content->materials, pack, old, sizeof *named) : NULL;
    if (!named) return;
    content->materials.all.count--;
    named->old_name = true;
    named->target = target;
}

/* A name that both a material and a reaction have means the material, unless `reaction` says. */
static Named *find_subject(Content *content, const Pack *pack, const Node *name, bool *reaction) {
    Named *rule = scope_find(&content->reactions, pack, name->text);
    Named *material = scope_find(&content->materials, pack, name->text);
    *reaction = rule && (*reaction || !material);
    if (rule || material || content->incomplete) return *reaction ? rule : material;
    Guess guess = {.written = name->text};
    scope_offer(&content->reactions, pack, &guess);
    fault(content, name->place, scope_hint(&content->materials, pack, &guess),
          "unknown material or reaction \"%s\"", name->text);
    return NULL;
}

static void patch(Content *content, const Pack *pack, const Node *name, const Node *body) {
    bool reaction = false;
    for (size_t i = 0; body->kind == NODE_MAP && i < node_count(body); i++)
        reaction |= material_member(content, pack, node_key(body, i)->text) < 0 &&
                    member_index(&content->keys.reaction, node_key(body, i)->text) >= 0;
    Named *named = find_subject(content, pack, name, &reaction);
    Patch *change = arena_take(&content->arena, sizeof *change);
    if (!named || !change) return;
    *change = (Patch){body, pack};
    list_add(&content->arena, &named->patches, change);
}

static void remove_one(Content *content, const Pack *pack, const Node *name, const Node *heir) {
    Checker checker = checker_for(content, pack);
    checker.key = "remove";
    bool reaction = false;
    Named *named = expect_scalar(&checker, name, "a name")
                       ? find_subject(content, pack, name, &reaction)
                       : NULL;
    if (!named) return;
    if (named == content->materials.all.items[SILT_EMPTY]) {
        refuse(&checker, name, NULL, "\"empty\" cannot be removed");
        return;
    }
    if (heir && !node_is_null(heir)) {
        if (reaction) refuse(&checker, heir, NULL, "nothing takes the place of a reaction");
        else if (expect_scalar(&checker, heir, "a material's name"))
            named->target = scope_require(content, &content->materials, pack, heir);
        if (!named->target) content->incomplete = true;
    }
    named->removal = name;
    named->remover = pack;
}

static void remove_all(Content *content, const Pack *pack, const Node *names) {
    for (size_t i = 0; names && i < node_each_count(names); i++) {
        const Node *entry = node_each(names, i);
        if (entry->kind == NODE_MAP) each_entry(content, pack, entry, "remove", remove_one);
        else remove_one(content, pack, entry, NULL);
    }
}

/* What takes a removed material's place may have been removed in its turn. */
static void settle_heirs(Content *content) {
    const List *all = &content->materials.all;
    for (size_t i = 0; i < all->count; i++) {
        Named *named = all->items[i];
        for (size_t hops = 0; named->target && named->target->removal; hops++) {
            if (named->target == named || hops == all->count) {
                fault(content, named->removal->place, NULL,
                      "`remove` makes a cycle: nothing is left to take the place of \"%s\"",
                      named->name);
                named->target = all->items[SILT_EMPTY];
            } else {
                named->target = named->target->target;
            }
        }
    }
}

void definitions_gather(Content *content) {
    const Pack *base = content->packs.items[0];
    const Node *empty = node_scalar(&content->arena, "empty", base->header->place);
    if (!empty || !scope_define(content, &content->materials, base, empty, sizeof(Material)))
        return;
    for (size_t i = 0; i < content->packs.count; i++) {
        const Pack *pack = content->packs.items[i];
        define_all(content, pack);
        const Node *renamed = pack->header ? node_find(pack->header, "renamed") : NULL;
        if (renamed && renamed->kind == NODE_MAP)
            each_entry(content, pack, renamed, "renamed", rename_material);
    }
    for (size_t i = 0; i < content->packs.count; i++) {
        const Pack *pack = content->packs.items[i];
        each_top_entry(content, pack, TOP_PATCH, patch);
        for (size_t k = 0; k < pack->parts.count; k++)
            remove_all(content, pack, part_of(pack, k, TOP_REMOVE));
    }
    settle_heirs(content);
}

/* Gives materials their ids, settles what each inherits, and fills in the tables of their keys. */
#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "content/checker.h"

enum { MAX_CYCLE_SHOWN = 8 };

static void resolve(Content *content, Material *material);

static bool number_materials(Content *content) {
    const List *all = &content->materials.all;
    content->by_id = arena_array(&content->arena, SILT_MAX_MATERIALS, sizeof(Material *));
    for (size_t i = 0; content->by_id && i < all->count; i++) {
        Material *material = all->items[i];
        bool full = content->material_count == SILT_MAX_MATERIALS && !material->named.removal;
        if (full || i == (size_t)2 * SILT_MAX_MATERIALS)
            return fault(content, material->named.place, NULL,
                         "there are %zu materials, which is over the limit of %d", all->count,
                         SILT_MAX_MATERIALS);
        if (material->named.removal) continue;
        material->id = (SiltMaterial)content->material_count;
        content->by_id[content->material_count++] = material;
    }
    return content->by_id != NULL;
}

/* ---- Inheritance ---- */

static void refuse_cycle(Content *content, const Material *material, const Node *name) {
    Text text = {0};
    SiltWriter writer = text_writer(&text);
    const Material *link = material->parent;
    for (int shown = 0; link != material && shown < MAX_CYCLE_SHOWN; shown++, link = link->parent)
        text_print(&writer, "%s -> ", link->named.name);
    fault(content, name->place, NULL, "`extends` makes a cycle: %s -> %s%s%s", material->named.name,
          text_keep(&text, &content->arena), link == material ? "" : "... -> ",
          material->named.name);
}

static void find_parent(Content *content, Material *material, const Slot *extends) {
    Checker checker = checker_for(content, extends->pack);
    checker.key = "extends";
    if (!extends->node || (node_is_null(extends->node) && !node_is_blank(extends->node)) ||
        !expect_scalar(&checker, extends->node, "one material's name"))
        return;
    Material *parent = scope_require(content, &content->materials, extends->pack, extends->node);
    /* A pack's own `sand` may extend the one that it hides. */
    if (parent == material && !strchr(extends->node->text, ':')) {
        Material *hidden = scope_find_outside(&material->named);
        if (hidden) parent = hidden;
    }
    material->parent = parent;
    if (parent && parent->visiting) {
        refuse_cycle(content, material, extends->node);
        material->parent = NULL;
    } else if (parent) {
        resolve(content, parent);
        list_add(&content->arena, &parent->children, material);
    }
}

static void add_tag(Content *content, Material *material, Label *tag) {
    for (size_t i = 0; i < material->tags.count; i++)
        if (material->tags.items[i] == tag) return;
    list_add(&content->arena, &material->tags, tag);
    if (!material->named.removal) set_add(&tag->members, material->id);
}

/* Tags belong to no pack: they are how packs that know nothing of each other work together. */
static void add_written_tags(Content *content, Material *material, const Node *body) {
    const Node *names = body ? node_find_given(body, "tags") : NULL;
    Checker checker = checker_for(content, NULL);
    checker.key = "tags";
    for (size_t i = 0; names && i < node_each_count(names); i++) {
        const Node *name = node_each(names, i);
        if (!expect_scalar(&checker, name, "names")) continue;
        if (strchr(name->text, ','))
            refuse(&checker, name, "write a list, as in [hot, wet]", "a tag cannot hold a comma");
        Label *tag = scope_find(&content->tags, NULL, name->text);
        if (!tag)
            tag = scope_define(content, &content->tags, content->packs.items[0], name, sizeof *tag);
        if (tag) add_tag(content, material, tag);
    }
}

static size_t key_index(const Content *content, const SiltKey *key) {
    return (size_t)member_index(&content->keys.material, key->desc->name);
}

static void resolve_slots(Content *content, Material *material, Slot *own) {
    size_t count = member_count(&content->keys.material);
    material->slots = arena_array(&content->arena, count, sizeof(Slot *));
    if (!material->slots) return;
    material->visiting = true;
    find_parent(content, material, &own[MATERIAL_EXTENDS]);
    material->visiting = false;
    if (content->arena.failed) return;

    const Material *parent = material->parent;
    size_t aliases = key_index(content, content->keys.aliases);
    for (size_t i = 0; i < count; i++) {
        own[i].owner = material;
        patches_merge(content, &content->keys.material.members[i], &own[i],
                      parent ? parent->slots[i] : NULL);
        bool dropped = own[i].node && !node_is_blank(own[i].node) && node_is_null(own[i].node);
        if (!own[i].node && parent && i != aliases) material->slots[i] = parent->slots[i];
        if (!own[i].node || dropped) continue;
        material->slots[i] = arena_take(&content->arena, sizeof *own);
        if (material->slots[i]) *material->slots[i] = own[i];
    }
    for (size_t i = 0; parent && i < parent->tags.count; i++)
        add_tag(content, material, parent->tags.items[i]);
    add_written_tags(content, material, material->named.body);
    for (size_t i = 0; i < material->named.patches.count; i++)
        add_written_tags(content, material,
                         ((const Patch *)material->named.patches.items[i])->body);
}

/* A material writes few of the keys, and only those slots are kept. */
static void resolve(Content *content, Material *material) {
    if (material->slots || content->arena.failed) return;
    Slot *own = calloc(member_count(&content->keys.material), sizeof *own);
    if (spread_slots(content, &content->keys.material, &material->named, own))
        resolve_slots(content, material, own);
    free(own);
}

/* ---- Keys ---- */

/* Later packs' defaults go over those of earlier ones, member by member. */
static const SiltValue **gather_defaults(Content *content, const SiltKeyDesc *desc) {
    const SiltValue **defaults = arena_array(&content->arena, member_count(desc), sizeof(void *));
    for (size_t i = 0; defaults && i < content->packs.count; i++) {
        const Pack *pack = content->packs.items[i];
        Checker checker = checker_for(content, pack);
        for (size_t k = 0; k < pack->parts.count; k++) {
            const Node *all = part_of(pack, k, TOP_DEFAULTS);
            const Node *node = all ? node_find(all, desc->name) : NULL;
            const Node **members = node ? spread_members(&checker, desc, node) : NULL;
            for (size_t m = 0; members && m < member_count(desc); m++)
                if (members[m]) defaults[m] = check_value(&checker, &desc->members[m], members[m]);
        }
    }
    return defaults;
}

static void check_default_names(Content *content) {
    for (size_t i = 0; i < content->packs.count; i++) {
        const Pack *pack = content->packs.items[i];
        Checker checker = checker_for(content, pack);
        for (size_t k = 0; k < pack->parts.count; k++)
            if (part_of(pack, k, TOP_DEFAULTS))
                spread_members(&checker, &content->keys.defaults, part_of(pack, k, TOP_DEFAULTS));
    }
}

/* An inherited key is checked once, in the pack that wrote it, and its value is shared. */
static const SiltValue *slot_value(Content *content, const SiltKeyDesc *desc, Slot *slot,
                                   const SiltValue *const *defaults) {
    if (slot && slot->value) return slot->value;
    Checker checker = checker_for(content, slot ? slot->pack : NULL);
    if (!slot) return check_value(&checker, desc, NULL);
    slot->value = defaults ? check_record(&checker, desc, slot->node, defaults)
                           : check_value(&checker, desc, slot->node);
    if (!slot->value) slot->value = check_value(&checker, desc, NULL);
    return slot->value;
}

static bool fill_key(Content *content, SiltKey *key) {
    size_t index = key_index(content, key);
    const SiltValue **values =
        arena_array(&content->arena, content->material_count, sizeof(void *));
    float *numbers = arena_take_aligned(&content->arena, SILT_MATERIAL_SLOTS * sizeof *numbers);
    PackKey *own = pack_key_of(content, key);
    const SiltValue *absent =
        slot_value(content, key->desc, own && own->fallback.node ? &own->fallback : NULL, NULL);
    if (own && absent) own->desc.fallback = absent->number;
    if (!values || !numbers || !absent) return false;
    const SiltValue *const *defaults =
        key->desc->type == SILT_RECORD ? gather_defaults(content, key->desc) : NULL;
    for (size_t id = 0; id < content->material_count; id++) {
        const Material *material = content->by_id[id];
        Slot *slot = material->slots[index];
        values[id] = slot ? slot_value(content, key->desc, slot, defaults) : absent;
        if (!values[id]) return false;
        numbers[id] = (float)values[id]->number;
        if (!slot && key->desc->required && id != SILT_EMPTY)
            fault(content, material->named.place, NULL, "material \"%s\" needs the key \"%s\"",
                  material->named.name, key->desc->name);
    }
    key->values = values;
    key->numbers = numbers;
    return true;
}

static bool index_moves(Content *content) {
    const SiltKey *move = content->keys.move;
    if (!move) return true;
    size_t count = 0;
    while (move->desc->choices[count]) count++;
    content->by_move = arena_array(&content->arena, count, sizeof(Set));
    if (!content->by_move || !fill_key(content, (SiltKey *)move)) return false;
    for (size_t id = 0; id < content->material_count; id++)
        set_add(&content->by_move[(size_t)move->values[id]->number], id);
    return true;
}

static const char *solvent_name(const Registry *registry) {
    for (size_t i = 0; i < registry->fields.count; i++) {
        const SiltField *field = registry->fields.items[i];
        if (field->desc->solvent) return field->desc->name;
    }
    return NULL;
}

/* Each element has a field, which takes memory only once something is dissolved in it. */
static bool declare_element_fields(Content *content) {
    const SiltHost *core = &((const Plugin *)content->registry->plugins.items[0])->host;
    for (size_t i = 0; i < content->elements.all.count; i++) {
        const char *name =
            scope_report_name(content, &content->elements, content->elements.all.items[i]);
        const SiltFieldDesc field = {
            .name = arena_format(&content->arena, "element.%s", name),
            .type = SILT_F32,
            .rides = solvent_name(content->registry),
            .max = INFINITY,
            .help = "Top view: how much is dissolved, as mm of a material that carries 1 of it."};
        SiltElement *element = arena_take(&content->arena, sizeof *element);
        if (!field.name || !element) return false;
        *element = (SiltElement){.name = name, .field = core->field(core, &field)};
        if (!element->field || !list_add(&content->arena, &content->registry->elements, element))
            return false;
    }
    return true;
}

static void check_elements(Content *content) {
    for (size_t i = 0; i < content->elements.all.count; i++) {
        const Named *named = content->elements.all.items[i];
        SiltElement *element = content->registry->elements.items[i];
        Checker checker = checker_for(content, named->pack);
        element->record = check_value(&checker, &content->keys.element, named->body);
    }
}

/* Plugins see each element under its name in reports. */
static bool index_elements(Content *content) {
    const SiltKey *carries = content->keys.carries;
    if (!fill_key(content, (SiltKey *)carries) || !declare_element_fields(content)) return false;
    size_t index = key_index(content, carries);
    for (size_t id = 0; id < content->material_count; id++) {
        const Slot *slot = content->by_id[id]->slots[index];
        for (size_t i = 0; i < carries->values[id]->count; i++) {
            SiltValue *amount = (SiltValue *)carries->values[id]->items[i];
            const Node *name = node_key(slot->node, i);
            Label *element = scope_require(content, &content->elements,
                                           name->pack ? name->pack : slot->pack, name);
            if (!element) continue;
            amount->name = scope_report_name(content, &content->elements, &element->named);
            if (silt_member(carries->values[id], amount->name) != amount)
                fault(content, amount->key->place, "keep one of the two", "duplicate key \"%s\"",
                      amount->name);
            if (amount->number > 0) set_add(&element->members, id);
        }
    }
    return true;
}

/* ---- What programs are told ---- */

static const char *text_key(Content *content, const Material *material, size_t index) {
    const SiltValue *value =
        slot_value(content, &content->keys.material.members[index], material->slots[index], NULL);
    return value ? value->text : "";
}

static bool describe(Content *content, Material *material, const SiltKey *color) {
    const Named *named = &material->named;
    const char **tags = arena_array(&content->arena, material->tags.count, sizeof *tags);
    if (!tags) return false;
    for (size_t i = 0; i < material->tags.count; i++)
        tags[i] = ((const Named *)material->tags.items[i])->name;
    material->info =
        (SiltMaterialInfo){.name = scope_report_name(content, &content->materials, named),
                           .pack = named->pack->id,
                           .about = text_key(content, material, MATERIAL_ABOUT),
                           .category = text_key(content, material, MATERIAL_CATEGORY),
                           .tag_count = material->tags.count,
                           .tags = tags,
                           .color = color ? (uint32_t)color->values[material->id]->number : 0,
                           .place = named->place};
    char folded[2][NAME_ROOM];
    name_fold(named->qualifier, folded[0]);
    name_fold(named->name, folded[1]);
    content->names[material->id] = material->info.name;
    content->exact_names[material->id] =
        arena_format(&content->arena, "%s:%s", folded[0], folded[1]);
    return true;
}

bool materials_compile(Content *content) {
    if (!number_materials(content)) return false;
    for (size_t i = 0; i < content->materials.all.count; i++)
        resolve(content, content->materials.all.items[i]);
    /* Selectors in the other keys need these two. */
    if (content->arena.failed || !index_moves(content) || !index_elements(content)) return false;
    check_default_names(content);
    check_elements(content);
    const SiltKey *color = NULL;
    for (size_t i = 0; i < content->registry->keys.count; i++) {
        SiltKey *key = content->registry->keys.items[i];
        bool filled = key == content->keys.move || key == content->keys.carries;
        if (!filled && !fill_key(content, key)) return false;
        if (strcmp(key->desc->name, "color") == 0) color = key;
    }
    content->names = arena_array(&content->arena, content->material_count, sizeof(char *));
    content->exact_names = arena_array(&content->arena, content->material_count, sizeof(char *));
    if (!content->names || !content->exact_names) return false;
    for (size_t id = 0; id < content->material_count; id++)
        if (!describe(content, content->by_id[id], color)) return false;
    return !content->arena.failed;
}

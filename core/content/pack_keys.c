/* The material keys that packs declare under `keys`, and what a key's name means to each pack. */
#include <math.h>

#include "base/names.h"
#include "content/checker.h"
#include "registry/namesakes.h"

enum { MOST_PACK_KEYS = 256 };
enum { KEY_TYPE, KEY_HELP, KEY_UNIT, KEY_MIN, KEY_MAX, KEY_CHOICES, KEY_LIST, KEY_DEFAULT };

static const char *const TYPE_NAMES[] = {"number",   "integer", "chance",   "flag",
                                         "choice",   "range",   "text",     "color",
                                         "material", "product", "selector", NULL};
static const SiltType TYPES[] = {SILT_NUMBER,   SILT_INTEGER, SILT_CHANCE,  SILT_FLAG,
                                 SILT_CHOICE,   SILT_RANGE,   SILT_TEXT,    SILT_COLOR,
                                 SILT_MATERIAL, SILT_PRODUCT, SILT_SELECTOR};
static const SiltKeyDesc WORD = {.type = SILT_TEXT};

static const SiltKeyDesc MEMBERS[] = {
    {"type", "What it holds.", .type = SILT_CHOICE, .choices = TYPE_NAMES},
    {"help", "One line of help.", .type = SILT_TEXT},
    {"unit", "The unit of a number.", .type = SILT_TEXT},
    {"min", "The least that a number may be.", .type = SILT_NUMBER},
    {"max", "The most that a number may be.", .type = SILT_NUMBER},
    {"choices", "The words that a choice may be.", .type = SILT_LIST, .min = 1, .max = 256,
     .item = &WORD},
    {"list", "It holds a list of such values.", .type = SILT_FLAG},
    {"default", "Its value in a material that leaves it out.", .type = SILT_TEXT},
    {0}};

const SiltKeyDesc PACK_KEY_RECORD = {"a key", .type = SILT_RECORD, .members = MEMBERS};

static bool read_choices(Checker *checker, const SiltValue *words, SiltKeyDesc *desc) {
    const char **choices = arena_array(checker->arena, words->count + 1, sizeof *choices);
    for (size_t i = 0; choices && i < words->count; i++) choices[i] = words->items[i]->text;
    desc->choices = choices;
    return choices != NULL;
}

static bool read_bounds(Checker *checker, const Node *body, const SiltValue *const *values,
                        SiltKeyDesc *desc) {
    static const double TINY = 1e-300; /* since both ends at 0 would mean any */
    const SiltValue *least = values[KEY_MIN], *most = values[KEY_MAX];
    if (!least->given && !most->given) return true;
    if (desc->type > SILT_CHANCE && desc->type != SILT_RANGE)
        return refuse(checker, body, NULL, "only a key that holds a number has `min` or `max`");
    desc->min = least->given ? least->number : -INFINITY;
    desc->max = most->given ? most->number : INFINITY;
    if (desc->min == 0 && desc->max == 0) desc->max = TINY;
    return desc->min <= desc->max || refuse(checker, body, NULL, "`min` is above `max`");
}

static bool read_type(Checker *checker, PackKey *key, const SiltValue *const *values) {
    const Node *body = key->named.body;
    SiltKeyDesc *desc = &key->desc;
    desc->type = TYPES[(size_t)values[KEY_TYPE]->number];
    if (values[KEY_CHOICES]->given && !values[KEY_TYPE]->given) desc->type = SILT_CHOICE;
    if ((desc->type == SILT_CHOICE) != values[KEY_CHOICES]->given)
        return refuse(checker, body, NULL, "`type: choice` and `choices` go together");
    if (desc->type == SILT_CHOICE && !read_choices(checker, values[KEY_CHOICES], desc))
        return false;
    if (!read_bounds(checker, body, values, desc)) return false;
    if (values[KEY_LIST]->number != 0) {
        key->item = *desc;
        *desc = (SiltKeyDesc){.type = SILT_LIST, .item = &key->item};
    }
    return true;
}

/* A key whose description is wrong holds text, so that its uses add no errors of their own. */
static void read_description(Content *content, PackKey *key) {
    Checker checker = checker_for(content, key->named.pack);
    const Node **members = spread_members(&checker, &PACK_KEY_RECORD, key->named.body);
    const SiltValue *values[KEY_DEFAULT] = {0};
    for (size_t i = 0; members && i < KEY_DEFAULT; i++)
        values[i] = check_value(&checker, &MEMBERS[i], members[i]);
    if (!members || checker.faults || !read_type(&checker, key, values)) {
        key->desc = (SiltKeyDesc){.help = "", .type = SILT_TEXT};
        return;
    }
    key->desc.help = values[KEY_HELP]->text;
    key->desc.unit = values[KEY_UNIT]->given ? values[KEY_UNIT]->text : NULL;
    key->fallback = (Slot){.node = members[KEY_DEFAULT], .pack = key->named.pack};
}

static void define_key(Content *content, const Pack *pack, const Node *name, const Node *body) {
    int taken = member_index(&content->keys.material, name->text);
    if (taken >= 0 && taken < MATERIAL_KEYS) {
        fault(content, name->place, NULL, "every material has the key \"%s\" already", name->text);
        return;
    }
    if (content->pack_keys.all.count == MOST_PACK_KEYS) {
        fault(content, name->place, NULL, "this is past the limit of %d keys", MOST_PACK_KEYS);
        return;
    }
    PackKey *key = scope_define(content, &content->pack_keys, pack, name, sizeof *key);
    if (!key) return;
    key->named.body = body;
    read_description(content, key);
    key->hides = taken >= 0;
    if (key->hides)
        diagnose(content->diagnostics, SILT_WARNING, name->place,
                 "rename it, unless that is what you mean",
                 "in this pack, \"%s\" now hides the key that %s declares", name->text,
                 ((const SiltKey *)content->registry->keys.items[taken - MATERIAL_KEYS])->owner);
}

/* Outside its pack a key goes by its short name, unless a plugin or a later pack has that. */
static bool register_key(Content *content, PackKey *key) {
    const Named *named = &key->named;
    key->desc.name = key->hides
                         ? arena_format(&content->arena, "%s:%s", named->qualifier, named->name)
                         : scope_report_name(content, &content->pack_keys, named);
    key->key = (SiltKey){.desc = &key->desc, .owner = named->qualifier};
    key->member = MATERIAL_KEYS + content->registry->keys.count;
    return key->desc.name && list_add(&content->arena, &content->registry->keys, &key->key);
}

bool pack_keys_declare(Content *content) {
    for (size_t i = 0; i < content->packs.count; i++)
        each_top_entry(content, content->packs.items[i], TOP_MATERIAL_KEYS, define_key);
    const List *all = &content->pack_keys.all;
    size_t count = member_count(&content->keys.material);
    SiltKeyDesc *members = arena_array(&content->arena, count + all->count + 1, sizeof *members);
    if (!members) return false;
    memcpy(members, content->keys.material.members, count * sizeof *members);
    for (size_t i = 0; i < all->count; i++) {
        PackKey *key = all->items[i];
        if (!register_key(content, key)) return false;
        members[key->member] = key->desc;
    }
    content->keys.material.members = members;
    return true;
}

PackKey *pack_key_of(const Content *content, const SiltKey *key) {
    for (size_t i = 0; i < content->pack_keys.all.count; i++) {
        PackKey *own = content->pack_keys.all.items[i];
        if (&own->key == key) return own;
    }
    return NULL;
}

static const SiltKey *key_at_member(const Content *content, int member) {
    return member < MATERIAL_KEYS ? NULL : content->registry->keys.items[member - MATERIAL_KEYS];
}

int material_member(const Content *content, const Pack *pack, const char *name) {
    const PackKey *own =
        content->pack_keys.all.count ? scope_find(&content->pack_keys, pack, name) : NULL;
    const char *colon = strchr(name, ':');
    if (own && (!own->hides || colon || content_pack_chose(pack, own->named.pack)))
        return (int)own->member;
    const char *bare = colon ? colon + 1 : name;
    const SiltKey *hidden = hidden_key(content->registry, bare);
    if (hidden &&
        (colon ? key_matches(name, hidden->desc->name) : content_pack_is_bundled(content, pack)))
        bare = hidden->desc->name;
    int member = member_index(&content->keys.material, bare);
    const SiltKey *key = key_at_member(content, member);
    if (key && pack_key_of(content, key)) return -1;
    if (!colon) return member;
    size_t length = (size_t)(colon - name);
    return key && strlen(key->owner) == length && strncmp(key->owner, name, length) == 0 ? member
                                                                                         : -1;
}

const SiltKey *content_find_key(const Content *content, const Pack *pack, const char *name) {
    return key_at_member(content, material_member(content, pack, name));
}

const char *content_key_name(const Content *content, const Pack *pack, const SiltKey *key) {
    const PackKey *own = pack_key_of(content, key);
    const char *name = own ? own->named.name : key->desc->name;
    return content_find_key(content, pack, name) == key ? name : NULL;
}

bool content_key_is_chosen(const Content *content, const Pack *pack, const SiltKey *key) {
    const PackKey *own = pack_key_of(content, key);
    return own && content_pack_chose(pack, own->named.pack);
}

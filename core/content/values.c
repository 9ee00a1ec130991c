/* Checks records, lists and maps, and sends each other type to its own reader. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "content/checker.h"
#include "content/reader.h"
#include "registry/namesakes.h"

enum { MAX_LISTED_KEYS = 14, MIN_TELLING_WORD = 5 /* bytes */ };

bool refuse(Checker *checker, const Node *node, const char *hint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fault_list(checker->content, node->place, hint, format, arguments);
    va_end(arguments);
    checker->faults++;
    return false;
}

static bool refuse_blank(Checker *checker, const Node *node, const char *wanted) {
    const char *rest = faults_exhausted(checker->content)
                           ? NULL
                           : diagnostics_source_at(checker->content->diagnostics, node->place);
    rest = rest ? rest + strspn(rest, " \t") : "";
    if (reader_is_color_comment(rest))
        return refuse(checker, node, UNQUOTED_COLOR_HINT, "%s", UNQUOTED_COLOR_PROBLEM);
    return refuse(checker, node, *rest == '#' ? "# starts a comment, unless it is in quotes" : NULL,
                  "\"%s\" is empty, but takes %s", checker->key, wanted);
}

bool refuse_shape(Checker *checker, const Node *node, const char *wanted) {
    if (node_is_blank(node)) return refuse_blank(checker, node, wanted);
    if (node->kind == NODE_SCALAR)
        return refuse(checker, node, NULL, "\"%s\" takes %s, not \"%s\"", checker->key, wanted,
                      node->text);
    return refuse(checker, node, NULL, "\"%s\" takes %s, not a %s", checker->key, wanted,
                  node->kind == NODE_MAP ? "map" : "list");
}

bool expect_scalar(Checker *checker, const Node *node, const char *wanted) {
    return (node->kind == NODE_SCALAR && !node_is_blank(node)) ||
           refuse_shape(checker, node, wanted);
}

bool expect_map(Checker *checker, const Node *node, const char *key) {
    if (node->kind == NODE_MAP || node_is_null(node) || node_each_count(node) == 0) return true;
    if (node->kind == NODE_LIST)
        return refuse(checker, node, "write `key: value`, with no dash before it",
                      "%s takes a map of keys and values, not a list", key);
    return refuse(checker, node,
                  strchr(node->text, ':') ? "a key is followed by a colon and a space"
                                          : "write it as {key: value, ...}",
                  "%s takes a map of keys and values, not \"%s\"", key, node->text);
}

static const char *list_members(const SiltKeyDesc *record, Guess *guess) {
    size_t count = member_count(record);
    if (count == 0 || count > MAX_LISTED_KEYS) return NULL;
    size_t used = 0;
    for (size_t i = 0; i < count && used < sizeof guess->hint; i++)
        used += (size_t)snprintf(guess->hint + used, sizeof guess->hint - used, "%s%s",
                                 i ? ", " : "its keys are ", record->members[i].name);
    return guess->hint;
}

/* A key that is right, but one level out. */
static const char *find_home(const SiltKeyDesc *record, Guess *guess) {
    const char *home = NULL;
    for (const SiltKeyDesc *member = record->members; member && member->name; member++) {
        if (member->type != SILT_RECORD || member_index(member, guess->written) < 0) continue;
        if (home) {
            snprintf(guess->hint, sizeof guess->hint,
                     "it belongs under a key such as \"%s\" or \"%s\"", home, member->name);
            return guess->hint;
        }
        home = member->name;
    }
    if (home) snprintf(guess->hint, sizeof guess->hint, "it belongs under \"%s\"", home);
    return home ? guess->hint : NULL;
}

static bool has_choice(const SiltKeyDesc *member, const char *word) {
    for (size_t i = 0; member->type == SILT_CHOICE && member->choices[i]; i++)
        if (key_matches(word, member->choices[i])) return true;
    return false;
}

static bool help_uses(const SiltKeyDesc *member, const char *word) {
    size_t size = strlen(word);
    if (!member->help || size < MIN_TELLING_WORD) return false;
    for (const char *at = strstr(member->help, word); at; at = strstr(at + 1, word))
        if ((at == member->help || at[-1] == ' ') && !isalpha((unsigned char)at[size])) return true;
    return false;
}

/* A key whose value is a choice of others. */
static const char *find_by_value(const SiltKeyDesc *record, const Node *value, Guess *guess) {
    size_t used = 0;
    for (const SiltKeyDesc *member = record->members; member && member->name; member++)
        if (value->kind == NODE_SCALAR && has_choice(member, value->text) &&
            used < sizeof guess->hint)
            used += (size_t)snprintf(guess->hint + used, sizeof guess->hint - used, "%s `%s: %s`?",
                                     used ? " Or" : "did you mean", member->name, value->text);
    return used ? guess->hint : NULL;
}

/* A key that is a word in the help of just one other. */
static const char *find_by_help(const SiltKeyDesc *record, Guess *guess) {
    const SiltKeyDesc *found = NULL;
    for (const SiltKeyDesc *member = record->members; member && member->name; member++) {
        if (!help_uses(member, guess->written)) continue;
        if (found) return NULL;
        found = member;
    }
    if (!found) return NULL;
    snprintf(guess->hint, sizeof guess->hint, "did you mean \"%s\"? %s", found->name, found->help);
    return guess->hint;
}

static void refuse_key(Checker *checker, const SiltKeyDesc *record, const char *where,
                       const Node *key, const Node *value) {
    Guess guess = {.written = key->text};
    for (size_t i = 0; record->members && record->members[i].name; i++)
        guess_offer(&guess, record->members[i].name);
    const char *hint = find_home(record, &guess);
    if (!hint) hint = guess_hint(&guess);
    if (strchr(key->text, ':')) hint = "a key needs a space after its colon";
    if (strstr(key->text, NO_BREAK_TEXT)) hint = "it holds a no-break space; use ordinary spaces";
    if (!hint && node_is_blank(value)) hint = "within braces, text with a comma needs quotes";
    if (!hint) hint = list_members(record, &guess);
    if (!hint) hint = find_by_value(record, value, &guess);
    if (!hint) hint = find_by_help(record, &guess);
    const Scope *pack_keys = &checker->content->pack_keys;
    if (record == &checker->content->keys.material && scope_find(pack_keys, NULL, key->text))
        hint = scope_hint(pack_keys, checker->pack, &guess);
    bool command = record == &checker->content->keys.step;
    if (command && checker->content->incomplete) checker->faults++;
    else
        refuse(checker, key, hint, "unknown %s \"%s\" in %s", command ? "command" : "key",
               key->text, where);
}

/* The name of a material key or of a command may depend on the pack. */
static int written_member(const Checker *checker, const SiltKeyDesc *record, const char *name) {
    const Content *content = checker->content;
    if (record == &content->keys.material) return material_member(content, checker->pack, name);
    int command = record == &content->keys.step
                      ? bundled_command_index(content->registry, name,
                                              content_pack_is_bundled(content, checker->pack))
                      : -1;
    return command < 0 ? member_index(record, name) : STEP_KEYS + command;
}

/* Into `members`, which is all NULL, or is itself NULL for lack of memory. */
static const Node **spread_written(Checker *checker, const SiltKeyDesc *record, const Node *node,
                                   const Node **members) {
    const char *where = record->name ? record->name : checker->key;
    if (node->kind == NODE_SCALAR && !node_is_null(node) && *node->text &&
        !strchr(node->text, ':')) {
        refuse(checker, node, list_members(record, &(Guess){0}),
               "%s takes a map of keys and values, not \"%s\"", where, node->text);
        return NULL;
    }
    if (!expect_map(checker, node, where)) return NULL;
    for (size_t i = 0; members && i < node_count(node); i++) {
        const Node *key = node_key(node, i);
        int index = written_member(checker, record, key->text);
        if (index < 0 && faults_exhausted(checker->content)) checker->faults++;
        else if (index < 0) refuse_key(checker, record, where, key, node_item(node, i));
        else if (!members[index]) members[index] = node_item(node, i);
        else
            refuse(checker, key, "keep one of the two",
                   "duplicate key \"%s\", first given on line %d", record->members[index].name,
                   members[index]->place.line);
    }
    return members;
}

/* An optional key that is empty or null. A record that needs no member is whole as it stands. */
static bool means_none(const SiltKeyDesc *desc, const Node *node) {
    if (!node || desc->required || !node_is_null(node) || node->commented_out) return false;
    if (desc->type != SILT_RECORD) return true;
    for (size_t i = 0; i < member_count(desc); i++)
        if (desc->members[i].required) return true;
    return false;
}

/* Where leaving a key out means "all", an empty one is likelier to mean the opposite. */
static bool must_be_spelt_out(const Content *content, const SiltKeyDesc *record, size_t member) {
    return record == &content->keys.selector ||
           (record == &content->keys.scene && member == SCENE_SYSTEMS) ||
           (record == &content->keys.step && member >= STEP_KEYS);
}

const Node **spread_members(Checker *checker, const SiltKeyDesc *record, const Node *node) {
    const Node **members = spread_written(
        checker, record, node, arena_array(checker->arena, member_count(record), sizeof(Node *)));
    for (size_t i = 0; members && record->members && record->members[i].name; i++)
        if (means_none(&record->members[i], members[i]) &&
            !must_be_spelt_out(checker->content, record, i))
            members[i] = NULL;
    return members;
}

/* In a definition or a patch, none also drops what the key would inherit, as `null` does. */
static const Node **spread_layer(Checker *checker, const SiltKeyDesc *record, const Node *node,
                                 const Node **room) {
    memset((void *)room, 0, member_count(record) * sizeof(Node *));
    const Node **members = spread_written(checker, record, node, room);
    for (size_t i = 0; members && record->members[i].name; i++) {
        if (!means_none(&record->members[i], members[i])) continue;
        Node *null = node_scalar(checker->arena, "null", members[i]->place);
        if (null) null->plain = true;
        members[i] = null;
    }
    return members;
}

bool refuse_missing(Checker *checker, const SiltKeyDesc *record, const Node *node, size_t member) {
    if (faults_exhausted(checker->content)) return refuse_shape(checker, node, "more keys");
    /* A key that is missing because it was misspelt has been reported already. */
    for (size_t i = 0; node->kind == NODE_MAP && i < node_count(node); i++) {
        Guess guess = {.written = node_key(node, i)->text};
        guess_offer(&guess, record->members[member].name);
        if (guess.best && member_index(record, guess.written) < 0) {
            checker->faults++;
            return false;
        }
    }
    return refuse(checker, node, NULL, "%s needs the key \"%s\"",
                  record->name ? record->name : checker->key, record->members[member].name);
}

static bool spread_layers(Content *content, const SiltKeyDesc *record, const Named *named,
                          Slot *slots, const Node **room) {
    size_t count = member_count(record);
    for (size_t layer = 0; layer <= named->patches.count; layer++) {
        Patch patch =
            layer ? *(Patch *)named->patches.items[layer - 1] : (Patch){named->body, named->pack};
        Checker checker = checker_for(content, patch.pack);
        const Node **members = patch.body ? spread_layer(&checker, record, patch.body, room) : NULL;
        for (size_t i = 0; members && i < count; i++) {
            if (!members[i]) continue;
            Slot *slot = &slots[i], written = {.node = members[i], .pack = patch.pack};
            if (layer && !slot->layers) {
                Slot *layers = arena_array(&content->arena, named->patches.count + 1, sizeof *slot);
                if (!layers) return false;
                layers[0] = *slot;
                slot->layers = layers;
            }
            if (layer) slot->layers[++slot->patch_count] = written;
            slot->node = written.node;
            slot->pack = written.pack;
        }
    }
    return true;
}

bool spread_slots(Content *content, const SiltKeyDesc *record, const Named *named, Slot *slots) {
    const Node **room = slots ? calloc(member_count(record), sizeof(Node *)) : NULL;
    bool good = room && spread_layers(content, record, named, slots, room);
    content->arena.failed |= !good;
    free((void *)room);
    return good;
}

SiltValue *new_value(Checker *checker, const char *name, const Node *node) {
    SiltValue *value = arena_take(checker->arena, sizeof *value);
    if (!value) return NULL;
    *value = (SiltValue){.name = name ? name : "", .given = node != NULL, .text = ""};
    if (node) {
        value->text = node->text;
        value->place = node->place;
    }
    return value;
}

const SiltValue **give_items(Checker *checker, SiltValue *value, size_t count) {
    const SiltValue **items =
        value ? arena_array(checker->arena, count, sizeof(SiltValue *)) : NULL;
    if (items) {
        value->items = items;
        value->count = count;
    }
    return items;
}

static const SiltValue *make_absent(Checker *checker, const SiltKeyDesc *desc) {
    SiltValue *value = new_value(checker, desc->name, NULL);
    if (!value) return NULL;
    value->number = value->upper = desc->fallback;
    if (desc->type == SILT_CHOICE) value->text = desc->choices[(size_t)desc->fallback];
    if (desc->type != SILT_RECORD) return value;
    const SiltValue **items = give_items(checker, value, member_count(desc));
    for (size_t i = 0; items && i < value->count; i++) {
        items[i] = check_value(checker, &desc->members[i], NULL);
        if (!items[i]) return NULL;
    }
    return items ? value : NULL;
}

/* While content loads, all that leave one key out share one value. */
static const SiltValue *absent_value(Checker *checker, const SiltKeyDesc *desc) {
    Content *content = checker->content;
    if (!content->loading || checker->arena != &content->arena) return make_absent(checker, desc);
    uintptr_t key = (uintptr_t)desc;
    const SiltValue *value = table_get(&content->absent_values, &key, sizeof key);
    if (value) return value;
    value = make_absent(checker, desc);
    if (value) table_put(checker->arena, &content->absent_values, &key, sizeof key, (void *)value);
    return value;
}

const Node *spell_out(Checker *checker, const SiltKeyDesc *desc, const Node *node) {
    if (node->kind != NODE_SCALAR || node_is_null(node) || !member_count(desc)) return node;
    for (size_t i = 0; !desc->item && desc->members[i].name; i++)
        if (desc->members[i].required != (i == 0)) return node;
    Node *map = node_new(checker->arena, NODE_MAP, node->place);
    const Node *key = node_scalar(checker->arena, desc->members[0].name, node->place);
    return node_put(checker->arena, map, key, node) ? map : node;
}

SiltValue *check_record(Checker *checker, const SiltKeyDesc *desc, const Node *node,
                        const SiltValue *const *defaults) {
    size_t faults = checker->faults;
    const Node **members = spread_members(checker, desc, spell_out(checker, desc, node));
    SiltValue *value = new_value(checker, desc->name, node);
    const SiltValue **items = give_items(checker, value, member_count(desc));
    if (!members || !items) return NULL;
    bool whole = true;
    for (size_t i = 0; i < value->count; i++) {
        if (!members[i] && defaults && defaults[i]) items[i] = defaults[i];
        else if (!members[i] && desc->members[i].required) refuse_missing(checker, desc, node, i);
        else items[i] = check_value(checker, &desc->members[i], members[i]);
        whole &= items[i] != NULL;
    }
    return whole && checker->faults == faults ? value : NULL;
}

static const Node *split_lines(Checker *checker, const Node *node) {
    Node *list = node_new(checker->arena, NODE_LIST, node->place);
    char *text = arena_text(checker->arena, node->text);
    for (char *line = text; line && *line;) {
        char *end = line + strcspn(line, "\n");
        char *next = end + (*end != '\0');
        *end = '\0';
        SiltPlace place = node->place;
        place.line += 1 + (list ? (int)node_count(list) : 0);
        place.column = 0;
        if (!node_append(checker->arena, list, node_scalar(checker->arena, line, place)))
            return NULL;
        line = next;
    }
    return text ? list : NULL;
}

static bool check_length(Checker *checker, const SiltKeyDesc *desc, const Node *node,
                         size_t count) {
    bool short_of = (double)count < desc->min;
    if (!short_of && (desc->max == 0 || (double)count <= desc->max)) return true;
    const char *bound = short_of ? "at least " : "at most ";
    double limit = short_of ? desc->min : desc->max;
    return refuse(checker, node, NULL, "\"%s\" takes a list of %s%.0f item%s, not %zu",
                  checker->key, desc->min == desc->max ? "" : bound, limit, limit == 1 ? "" : "s",
                  count);
}

static SiltValue *check_given(Checker *checker, const SiltKeyDesc *desc, const Node *node);

/* An item's own name is nowhere in the file, so its faults go under the key that holds it. */
static const SiltValue *check_item(Checker *checker, const SiltKeyDesc *desc, const Node *node) {
    const SiltValue *value = check_given(checker, desc, node);
    checker->faults += !value;
    return value;
}

static bool check_list(Checker *checker, const SiltKeyDesc *desc, const Node *node,
                       SiltValue *value) {
    if (node_is_blank(node)) return refuse_shape(checker, node, "a value or a list");
    if (desc->item->type == SILT_TEXT && strchr(node->text, '\n'))
        node = split_lines(checker, node);
    if (!node || !check_length(checker, desc, node, node_each_count(node))) return false;
    const SiltValue **items = give_items(checker, value, node_each_count(node));
    bool whole = items != NULL;
    for (size_t i = 0; items && i < value->count; i++) {
        items[i] = check_item(checker, desc->item, node_each(node, i));
        whole &= items[i] != NULL;
    }
    if (whole && value->count) value->number = items[0]->number;
    return whole;
}

static const SiltValue *check_entry(Checker *checker, const SiltKeyDesc *desc, const Node *key,
                                    const Node *node) {
    const SiltValue *checked =
        desc->key ? check_value(checker, desc->key, key) : new_value(checker, NULL, key);
    const char *outer = checker->key;
    checker->key = key->text;
    SiltValue *item = (SiltValue *)check_item(checker, desc->item, node);
    checker->key = outer;
    if (!checked || !item) return NULL;
    item->name = key->text;
    item->key = checked;
    return item;
}

static bool check_map(Checker *checker, const SiltKeyDesc *desc, const Node *node,
                      SiltValue *value) {
    if (!expect_map(checker, node, checker->key)) return false;
    const SiltValue **items = give_items(checker, value, node_count(node));
    bool whole = items && check_length(checker, desc, node, value->count);
    for (size_t i = 0; items && i < value->count; i++) {
        items[i] = check_entry(checker, desc, node_key(node, i), node_item(node, i));
        whole &= items[i] != NULL;
    }
    return whole;
}

static SiltValue *check_typed(Checker *checker, const SiltKeyDesc *desc, const Node *node) {
    if (desc->type == SILT_RECORD) return check_record(checker, desc, node, NULL);
    SiltValue *value = new_value(checker, desc->name, node);
    if (!value) return NULL;
    bool good = false;
    switch (desc->type) {
    case SILT_LIST: good = check_list(checker, desc, node, value); break;
    case SILT_MAP: good = check_map(checker, desc, node, value); break;
    case SILT_RANGE: good = check_range(checker, desc, node, value); break;
    case SILT_MATERIAL: good = check_material(checker, desc, node, value); break;
    case SILT_PRODUCT: good = check_product(checker, desc, node, value); break;
    case SILT_SELECTOR: good = check_selector(checker, node, value); break;
    default: good = check_scalar(checker, desc, node, value); break;
    }
    return good ? value : NULL;
}

static SiltValue *check_given(Checker *checker, const SiltKeyDesc *desc, const Node *node) {
    const Pack *outer = checker->pack;
    if (node->pack) checker->pack = node->pack;
    SiltValue *value = check_typed(checker, desc, node);
    checker->pack = outer;
    return value;
}

const SiltValue *check_value(Checker *checker, const SiltKeyDesc *desc, const Node *node) {
    const char *outer = checker->key;
    if (desc->name) checker->key = desc->name;
    const SiltValue *value = node ? check_given(checker, desc, node) : absent_value(checker, desc);
    checker->key = outer;
    checker->faults += !value;
    return value;
}

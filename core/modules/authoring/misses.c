/* Finds the rules that nearly join two materials, and why each does not. */
#include "base/text.h"
#include "content/checker.h"
#include "modules/authoring/rules.h"

enum { MAX_SHOWN = 8 };

/* From the likeliest to be the rule that the reader had in mind. */
typedef enum Nearness { SHUT_OUT, RELATED, UNLABELLED, UNRELATED } Nearness;

typedef struct Miss {
    const SiltRule *rule;
    Nearness nearness;
    const char *reason; /* follows the material's name */
    const char *name;
} Miss;

typedef struct Search {
    Content *content;
    Arena scratch;
    List misses;
} Search;

static bool picks(Search *search, const Pack *pack, const Node *selector, SiltMaterial material) {
    static const SiltKeyDesc SELECTOR = {.name = "selector", .type = SILT_SELECTOR};
    const SiltValue *value =
        selector ? content_read_value(search->content, &search->scratch, pack, &SELECTOR, selector)
                 : NULL;
    return value && silt_selects(value, material);
}

static const char *words_of(Search *search, const Node *node) {
    Text text = {0};
    SiltWriter writer = text_writer(&text);
    node_write(node, &writer);
    return text_keep(&text, &search->scratch);
}

/* Gives the first key of a selector, other than `except`, that the material fails. */
static Miss miss_by_key(Search *search, const Slot *slot, const Material *material) {
    static const char *const FAILINGS[] = {[SELECT_NAME] = "is not",
                                           [SELECT_EXACTLY] = "is not exactly",
                                           [SELECT_TAG] = "does not have the tag",
                                           [SELECT_ELEMENT] = "does not carry",
                                           [SELECT_MOVE] = "does not move as"};
    Arena *scratch = &search->scratch;
    for (size_t i = 0; i < node_count(slot->node); i++) {
        const Node *key = node_key(slot->node, i);
        const Node *words = node_item(slot->node, i);
        int index = member_index(&search->content->keys.selector, key->text);
        Node *alone = node_new(scratch, NODE_MAP, key->place);
        if (index < 0 || index == SELECT_EXCEPT || !node_put(scratch, alone, key, words) ||
            picks(search, slot->pack, alone, material->id))
            continue;
        const char *reason =
            arena_format(scratch, "%s %s", FAILINGS[index], words_of(search, words));
        if (index != SELECT_EXACTLY || !picks(search, slot->pack, words, material->id))
            return (Miss){.nearness = index <= SELECT_EXACTLY ? UNRELATED : UNLABELLED,
                          .reason = reason};
        return (Miss){.nearness = SHUT_OUT,
                      .reason = arena_format(scratch, "%s, but only extends it", reason)};
    }
    return (Miss){.nearness = SHUT_OUT, .reason = "is left out by `except`"};
}

static const Material *root_of(const Material *material) {
    while (material->parent) material = material->parent;
    return material;
}

static Miss miss_by_family(Search *search, const Selector *selector, const Material *material) {
    FOR_EACH_IN (id, &selector->picks.exact) {
        const Material *named = search->content->by_id[id];
        bool namesake = names_match(named->named.name, material->named.name);
        if (!namesake && root_of(named) != root_of(material)) continue;
        const char *reason =
            namesake
                ? arena_format(&search->scratch, "is not the one from pack %s", named->info.pack)
                : arena_format(&search->scratch, "is kin to %s, but does not extend it",
                               named->info.name);
        return (Miss){.nearness = namesake ? SHUT_OUT : RELATED, .reason = reason};
    }
    return (Miss){.nearness = UNRELATED};
}

/* Why one side of a rule does not take a material. */
static Miss miss_of(Search *search, const Reaction *reaction, size_t side, SiltMaterial id) {
    const Material *material = search->content->by_id[id];
    const SiltValue *written = reaction->rule.record->items[RULE_A + side];
    const Slot *slot = &reaction->slots[RULE_A + side];
    if (silt_selects(written, id))
        return (Miss){.nearness = SHUT_OUT, .reason = "has no product named after it"};
    if (!slot->node || slot->node->kind != NODE_MAP)
        return miss_by_family(search, selector_of(written), material);
    Miss miss = miss_by_key(search, slot, material);
    return miss.nearness == UNRELATED ? miss_by_family(search, selector_of(written), material)
                                      : miss;
}

static void consider(Search *search, const Reaction *reaction, const SiltMaterial pair[2]) {
    Miss best = {.nearness = UNRELATED};
    for (size_t side = 0; side < 2; side++)
        for (size_t which = 0; which < 2; which++) {
            if (!silt_selects(reaction->rule.record->items[RULE_A + !side], pair[!which]) ||
                set_has(&reaction->sides[side]->picks.all, pair[which]))
                continue;
            Miss miss = miss_of(search, reaction, side, pair[which]);
            miss.name = search->content->names[pair[which]];
            if (miss.nearness < best.nearness && miss.reason) best = miss;
        }
    Miss *kept = best.nearness == UNRELATED ? NULL : arena_take(&search->scratch, sizeof *kept);
    if (!kept) return;
    *kept = best;
    kept->rule = &reaction->rule;
    list_add(&search->scratch, &search->misses, kept);
}

static void write_if_removed(Search *search, const Named *named, const SiltMaterial pair[2],
                             const SiltWriter *writer) {
    if (!named->removal) return;
    const Node *first = node_find(named->body, "a");
    const Node *second = node_find(named->body, "b");
    for (size_t which = 0; which < 2; which++) {
        if (!picks(search, named->pack, first, pair[which]) ||
            !picks(search, named->pack, second, pair[!which]))
            continue;
        text_print(writer, "%s (%s:%d)\n  but it is removed (%s:%d)\n", named->name,
                   named->place.file, named->place.line, named->removal->place.file,
                   named->removal->place.line);
        return;
    }
}

void write_near_misses(Content *content, const SiltMaterial pair[2], const SiltWriter *writer) {
    Search search = {.content = content};
    for (size_t i = 0; i < content->reactions.all.count; i++)
        write_if_removed(&search, content->reactions.all.items[i], pair, writer);
    for (size_t i = 0; i < content->rules.count; i++)
        consider(&search, (const Reaction *)content->rules.all[i], pair);
    size_t shown = 0;
    for (Nearness nearness = SHUT_OUT; nearness < UNRELATED; nearness++)
        for (size_t i = 0; i < search.misses.count && shown < MAX_SHOWN; i++) {
            const Miss *miss = search.misses.items[i];
            if (miss->nearness != nearness) continue;
            write_rule(content, miss->rule, writer);
            text_print(writer, "  but %s %s\n", miss->name, miss->reason);
            shown++;
        }
    if (shown < search.misses.count)
        text_print(writer, "and %zu more\n", search.misses.count - shown);
    arena_free(&search.scratch);
}

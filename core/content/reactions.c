/* Checks each reaction, and makes its rule. */
#include "content/checker.h"

static const SiltValue *derived_side(Checker *checker, const Reaction *reaction, size_t side) {
    Content *content = checker->content;
    if (reaction->slots[RULE_A + side].node)
        refuse(checker, reaction->slots[RULE_A + side].node, NULL,
               "a derived reaction takes no \"a\" or \"b\": its pair is given");
    Selection selection = {0};
    set_add(&selection.all, reaction->pair[side]);
    selection.exact = selection.kin = selection.all;
    const Selector *selector = selector_share(content, &selection);
    SiltValue *value = new_value(checker, side ? "b" : "a", reaction->named->body);
    if (!selector || !value) return NULL;
    value->set = selector->picks.all.words;
    value->text = content->names[reaction->pair[side]];
    return value;
}

/* A patch drops a key by setting it to `null`. */
static const SiltValue *check_slot(Checker *checker, Reaction *reaction, size_t index) {
    const SiltKeyDesc *record = &checker->content->keys.reaction;
    const SiltKeyDesc *desc = &record->members[index];
    Slot *slot = &reaction->slots[index];
    patches_merge(checker->content, desc, slot, NULL);
    if (slot->node && !desc->required && !node_is_blank(slot->node) && node_is_null(slot->node))
        slot->node = NULL;
    if (!slot->node && desc->required) {
        refuse_missing(checker, record, reaction->named->body, index);
        return NULL;
    }
    if (index == RULE_BECOMES && slot->node && slot->node->kind != NODE_LIST) {
        refuse(checker, slot->node, "write two, as in [stone, keep]",
               "\"becomes\" takes a list: what a becomes, and what b becomes");
        return NULL;
    }
    checker->pack = slot->pack;
    checker->reaction = index == RULE_BECOMES ? reaction : NULL;
    return check_value(checker, desc, slot->node);
}

/* Gives false if the reaction goes with a material that was removed. */
static bool check_sides(Checker *checker, Reaction *reaction, const SiltValue **items) {
    bool stays = true;
    for (size_t side = 0; side < 2; side++) {
        checker->names_removed = false;
        const SiltValue *value = reaction->derived ? derived_side(checker, reaction, side)
                                                   : check_slot(checker, reaction, RULE_A + side);
        items[RULE_A + side] = value;
        reaction->sides[side] = value ? selector_of(value) : NULL;
        if (value && checker->names_removed && !reaction->sides[side]->size) stays = false;
    }
    return stays;
}

static const SiltValue *keep_product(Checker *checker) {
    SiltValue *product = new_value(checker, NULL, NULL);
    SiltValue *item = new_value(checker, "keep", NULL);
    const SiltValue **items = give_items(checker, product, 1);
    if (!item || !items) return NULL;
    item->number = 1;
    item->given = product->given = true;
    item->text = product->text = "keep";
    item->material = product->material = SILT_KEEP;
    items[0] = item;
    return product;
}

/* Lists the given clauses that have something to call. */
static const SiltClause *const *list_clauses(Content *content, const List *declared,
                                             const SiltValue *const *values, bool conditions,
                                             size_t *count) {
    List clauses = {0};
    for (size_t i = 0; i < declared->count; i++) {
        const Clause *from = declared->items[i];
        bool called = conditions ? from->desc.test != NULL : from->desc.apply || from->desc.before;
        if (!values[i]->given || !called) continue;
        SiltClause *clause = arena_take(&content->arena, sizeof *clause);
        if (!clause || !list_add(&content->arena, &clauses, clause)) break;
        *clause = (SiltClause){&from->desc, &from->plugin->host, from->plugin->state, values[i]};
    }
    *count = clauses.count;
    return (const SiltClause *const *)clauses.items;
}

static bool compile(Content *content, Reaction *reaction, const SiltValue *keep) {
    const Keys *keys = &content->keys;
    const Node *body = reaction->named->body;
    Checker checker = checker_for(content, reaction->named->pack);
    if (!expect_map(&checker, body, keys->reaction.name)) return false;
    reaction->slots = arena_array(&content->arena, member_count(&keys->reaction), sizeof(Slot));
    if (!spread_slots(content, &keys->reaction, reaction->named, reaction->slots)) return false;
    SiltValue *record = new_value(&checker, NULL, body);
    const SiltValue **items = give_items(&checker, record, member_count(&keys->reaction));
    if (!items || !check_sides(&checker, reaction, items)) return false;
    for (size_t i = 0; i < record->count; i++)
        if (i != RULE_A && i != RULE_B) items[i] = check_slot(&checker, reaction, i);
    if (checker.faults || content->arena.failed) return false;

    SiltRule *rule = &reaction->rule;
    rule->record = record;
    rule->chance = items[RULE_CHANCE]->number;
    for (size_t side = 0; side < 2; side++)
        rule->becomes[side] = items[RULE_BECOMES]->given ? items[RULE_BECOMES]->items[side] : keep;
    rule->conditions = list_clauses(content, &keys->conditions, items[RULE_WHEN]->items, true,
                                    &rule->condition_count);
    rule->effects =
        list_clauses(content, &keys->effects, items + RULE_KEYS, false, &rule->effect_count);
    return true;
}

void reactions_compile(Content *content) {
    Checker checker = checker_for(content, NULL);
    const SiltValue *keep = keep_product(&checker);
    const SiltRule **all = arena_array(&content->arena, content->written.count, sizeof(SiltRule *));
    if (!keep || !all) return;
    content->rules.all = all;
    for (size_t i = 0; i < content->written.count; i++) {
        Reaction *reaction = content->written.items[i];
        if (reaction->named->removal || !compile(content, reaction, keep)) continue;
        reaction->rule.index = content->rules.count;
        all[content->rules.count++] = &reaction->rule;
    }
}

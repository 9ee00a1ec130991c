/* Lays a patch over a record or a map member by member, so that what it leaves out stays. */
#include "content/checker.h"

static bool drops(const Node *node) {
    return node_is_null(node) && !node_is_blank(node);
}

/* A copy whose names keep their meaning, whichever pack's map it is put in. */
static const Node *signed_by(Arena *arena, const Node *node, const Pack *pack) {
    if (!node || node->pack) return node;
    Node *copy = arena_take(arena, sizeof *copy);
    if (!copy) return NULL;
    *copy = *node;
    copy->pack = pack;
    return copy;
}

static const SiltKeyDesc *desc_of_entry(const SiltKeyDesc *desc, const char *key) {
    if (desc->type == SILT_MAP) return desc->item;
    int index = member_index(desc, key);
    return index < 0 ? NULL : &desc->members[index];
}

/* `below` may be NULL. What is not a map is left as it is, for the checker to judge. */
static const Node *lay_over(Checker *checker, const SiltKeyDesc *desc, const Node *below,
                            const Node *patch) {
    if (!patch || !desc || (desc->type != SILT_RECORD && desc->type != SILT_MAP)) return patch;
    const Node *upper = spell_out(checker, desc, patch);
    const Node *lower = below ? spell_out(checker, desc, below) : NULL;
    bool is_map = upper->kind == NODE_MAP || (upper->kind == NODE_LIST && !node_count(upper));
    if (!is_map && !node_is_blank(upper)) return patch;
    if (lower && lower->kind != NODE_MAP) lower = NULL;
    if (!lower && !node_count(upper)) return patch;
    Arena *arena = checker->arena;
    Node *merged = node_new(arena, NODE_MAP, patch->place);
    if (!merged) return patch;
    merged->pack = patch->pack;
    for (size_t i = 0; lower && i < node_count(lower); i++)
        if (!node_find(upper, node_key(lower, i)->text))
            node_put(arena, merged, signed_by(arena, node_key(lower, i), below->pack),
                     signed_by(arena, node_item(lower, i), below->pack));
    for (size_t i = 0; i < node_count(upper); i++) {
        const Node *key = node_key(upper, i), *item = node_item(upper, i);
        const SiltKeyDesc *entry = desc_of_entry(desc, key->text);
        if (entry && drops(item)) continue;
        const Node *old = lower ? signed_by(arena, node_find(lower, key->text), below->pack) : NULL;
        node_put(arena, merged, signed_by(arena, key, patch->pack),
                 lay_over(checker, entry, old, signed_by(arena, item, patch->pack)));
    }
    return merged;
}

void patches_merge(Content *content, const SiltKeyDesc *desc, Slot *slot, const Slot *inherited) {
    if (!slot->patch_count) return;
    Checker checker = checker_for(content, slot->pack);
    const Slot *first = slot->layers[0].node ? &slot->layers[0] : inherited;
    const Node *node = first ? signed_by(checker.arena, first->node, first->pack) : NULL;
    for (const Slot *patch = slot->layers + 1; patch <= slot->layers + slot->patch_count; patch++)
        node = lay_over(&checker, desc, node, signed_by(checker.arena, patch->node, patch->pack));
    if (node) slot->node = node;
}

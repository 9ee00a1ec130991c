/* Products such as `$b.chops_into`, which make what a reactant's key names.
 *
 * A rule has one list of outcomes for all its reactants, and each outcome a table by reactant. So
 * the line from 0 to 1 is cut wherever any reactant's weights cut it, and each piece is an outcome.
 */
#include "content/checker.h"

enum { MOST_PIECES = 64 };
static const double SLIVER = 1e-12; /* of rounding */

const SiltKey *key_product_key(const Checker *checker, const char *text) {
    bool shaped = text[0] == '$' && text[1] && strchr("abAB", text[1]) && text[2] == '.';
    return shaped && checker->reaction ? content_find_key(checker->content, checker->pack, text + 3)
                                       : NULL;
}

/* What a value makes just past `from`. It lowers `to` to where that ends. */
static SiltMaterial outcome_past(const SiltValue *value, double from, double *to) {
    double end = 0;
    SiltMaterial material = value->material;
    for (size_t i = 0; i < value->count && end <= from + SLIVER; i++) {
        end += value->items[i]->number;
        material = value->items[i]->material;
    }
    if (end > from + SLIVER && end < *to) *to = end;
    return material < SILT_WORD ? material : SILT_KEEP;
}

static const Selector *narrow_to_holders(Checker *checker, const SiltKey *key, int side) {
    const Selector **reactants = &checker->reaction->sides[side];
    if (!*reactants) return NULL;
    Selection selection = (*reactants)->picks;
    Set holders = {0};
    FOR_EACH_IN (id, &selection.all)
        if (key->values[id]->given) set_add(&holders, id);
    selection_narrow(&selection, &holders);
    return *reactants = selector_share(checker->content, &selection);
}

bool key_product_expand(Checker *checker, const SiltValue *whole, const Node *name, List *items) {
    const SiltKey *key = key_product_key(checker, name->text);
    if (key->desc->type != SILT_MATERIAL && key->desc->type != SILT_PRODUCT)
        return refuse(checker, name, NULL, "the key \"%s\" holds no material", key->desc->name);
    int side = name->text[1] == 'b' || name->text[1] == 'B';
    const Selector *holders = narrow_to_holders(checker, key, side);
    double from = 0;
    for (int pieces = 0; holders && from < 1 - SLIVER; pieces++) {
        if (pieces == MOST_PIECES)
            return refuse(checker, name, "split the rule, or use rounder weights",
                          "the weights of \"%s\" make more than the limit of %d outcomes",
                          key->desc->name, MOST_PIECES);
        SiltValue *item = new_value(checker, whole->name, name);
        SiltMaterial *named = arena_array(checker->arena, SILT_MATERIAL_SLOTS, sizeof *named);
        if (!item || !named || !list_add(checker->arena, items, item)) return false;
        for (size_t id = 0; id < SILT_MATERIAL_SLOTS; id++) named[id] = SILT_KEEP;
        double to = 1;
        FOR_EACH_IN (id, &holders->picks.all) named[id] = outcome_past(key->values[id], from, &to);
        item->number = whole->number * (to - from);
        item->material = SILT_KEEP;
        item->named = named;
        item->named_side = side;
        from = to;
    }
    return holders != NULL;
}

/* Reads what a cell becomes: a material, a word, weights, or a name made from a reactant's. */
#include <stdio.h>

#include "base/text.h"
#include "content/checker.h"

/* For one pattern such as "$a_rust": what it names for each reactant. */
typedef struct Namesakes {
    Set tried, found;
    SiltMaterial materials[SILT_MATERIAL_SLOTS];
} Namesakes;

static const Material *stand_in(Checker *checker, const Material *material, const Node *name) {
    const Named *named = &material->named;
    if (!named->removal) return material;
    bool removed_later = checker->pack && checker->pack->order < named->remover->order;
    checker->outlived |= removed_later;
    if (named->target) return (const Material *)named->target;
    if (removed_later && checker->may_drop) return checker->content->by_id[SILT_EMPTY];
    char hint[NAME_ROOM];
    snprintf(hint, sizeof hint, "say what takes its place, as in `remove: {%s: empty}`",
             named->name);
    if (removed_later)
        refuse(checker, named->removal, hint, "\"%s\" cannot just be removed, since %s:%d makes it",
               named->name, name->place.file, name->place.line);
    else
        refuse(checker, name, hint, "\"%s\" is removed at %s:%d", named->name,
               named->removal->place.file, named->removal->place.line);
    return NULL;
}

bool check_material(Checker *checker, const SiltKeyDesc *desc, const Node *node, SiltValue *value) {
    if (!expect_scalar(checker, node, "a material's name")) return false;
    int word = choice_index(desc->choices, node->text);
    if (word >= 0) {
        value->material = (SiltMaterial)(SILT_WORD + word);
        return true;
    }
    const Material *material =
        scope_require(checker->content, &checker->content->materials, checker->pack, node);
    if (material) material = stand_in(checker, material, node);
    if (material) value->material = material->id;
    return material != NULL;
}

/* The reactant's own name is tried first, and then each of its ancestors'. */
static const Material *find_namesake(const Content *content, const Material *reactant,
                                     const char *pattern, const char *mark) {
    for (; reactant; reactant = reactant->parent) {
        char name[NAME_ROOM];
        snprintf(name, sizeof name, "%.*s%s%s", (int)(mark - pattern), pattern,
                 reactant->named.name, mark + 2);
        const Named *named = scope_find(&content->materials, reactant->named.pack, name);
        if (!named) named = scope_find(&content->materials, NULL, name);
        if (named && named->removal) named = named->target;
        if (named) return (const Material *)named;
    }
    return NULL;
}

static Namesakes *namesakes_for(Content *content, const char *pattern) {
    Namesakes *namesakes = table_get(&content->namesakes, pattern, strlen(pattern));
    if (namesakes) return namesakes;
    namesakes = arena_take(&content->arena, sizeof *namesakes);
    if (!namesakes) return NULL;
    for (size_t id = 0; id < SILT_MATERIAL_SLOTS; id++) namesakes->materials[id] = SILT_KEEP;
    return table_put(&content->arena, &content->namesakes, pattern, strlen(pattern), namesakes)
               ? namesakes
               : NULL;
}

/* Also narrows that side of the rule to the reactants for which there is such a material. */
static bool check_namesake(Checker *checker, const Node *node, const char *mark, SiltValue *value) {
    Content *content = checker->content;
    if (!checker->reaction || !mark[1] || !strchr("abAB", mark[1]))
        return refuse(checker, node, NULL,
                      "\"$\" belongs only in a reaction's `becomes`, as $a or $b");
    int side = mark[1] == 'b' || mark[1] == 'B';
    const Selector **reactants = &checker->reaction->sides[side];
    Namesakes *namesakes = namesakes_for(content, node->text);
    if (!namesakes || !*reactants) return false;
    Selection selection = (*reactants)->picks;
    FOR_EACH_IN (id, &selection.all) {
        if (set_has(&namesakes->tried, id)) continue;
        set_add(&namesakes->tried, id);
        const Material *found = find_namesake(content, content->by_id[id], node->text, mark);
        if (found) set_add(&namesakes->found, id);
        if (found) namesakes->materials[id] = found->id;
    }
    size_t example = set_next(&selection.all, 0);
    selection_narrow(&selection, &namesakes->found);
    *reactants = selector_share(content, &selection);
    value->material = SILT_KEEP;
    value->named = namesakes->materials;
    value->named_side = side;
    if (!*reactants || (*reactants)->size || example == SILT_MAX_MATERIALS) return *reactants;
    return !content->incomplete &&
           refuse(checker, node,
                  mark[2] == '.' ? "no material key has that name; to become what a field holds, "
                                   "write `set: {a: {material: $a.FIELD}}`"
                                 : NULL,
                  "\"%s\" names a material for no reactant: there is no \"%.*s%s%s\", for one",
                  node->text, (int)(mark - node->text), node->text,
                  content->by_id[example]->named.name, mark + 2);
}

static bool check_outcome(Checker *checker, const SiltKeyDesc *desc, const Node *name,
                          SiltValue *item) {
    const char *mark = strchr(name->text, '$');
    if (mark) return check_namesake(checker, name, mark, item);
    if (!names_match(name->text, "keep")) return check_material(checker, desc, name, item);
    item->material = SILT_KEEP;
    return true;
}

static bool check_weight(Checker *checker, const Node *name, const Node *node, double *weight) {
    static const SiltKeyDesc WEIGHT = {.type = SILT_NUMBER, .max = 1e15};
    const char *outer = checker->key;
    checker->key = name->text;
    SiltValue value = {0};
    const char *rest = text_number(node->text, &value.number);
    bool percent =
        rest && strcmp(rest, "%") == 0 && value.number >= 0 && value.number <= WEIGHT.max;
    bool good = percent || check_scalar(checker, &WEIGHT, node, &value);
    checker->key = outer;
    *weight = percent ? value.number / 100 : value.number;
    return good;
}

bool check_product(Checker *checker, const SiltKeyDesc *desc, const Node *node, SiltValue *value) {
    bool weighted = node->kind == NODE_MAP;
    if (!weighted &&
        !expect_scalar(checker, node, "a material, or weights such as {steam: 9, salt: 1}"))
        return false;
    size_t count = weighted ? node_count(node) : 1;
    List outcomes = {0};
    bool good = true;
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        const Node *name = weighted ? node_key(node, i) : node;
        SiltValue *item = new_value(checker, name->text, name);
        if (!item) return false;
        item->number = 1;
        bool by_key = key_product_key(checker, name->text) != NULL;
        if (!by_key) good &= check_outcome(checker, desc, name, item);
        if (weighted) good &= check_weight(checker, name, node_item(node, i), &item->number);
        if (item->number > 0)
            good &= by_key ? key_product_expand(checker, item, name, &outcomes)
                           : list_add(checker->arena, &outcomes, item);
        total += item->number;
    }
    SiltValue **items = (SiltValue **)outcomes.items;
    value->items = (const SiltValue *const *)items;
    value->count = outcomes.count;
    if (!good) return false;
    if (!value->count)
        return refuse(checker, node, NULL, "\"%s\" needs a weight above 0", checker->key);
    for (size_t i = 0; i < value->count; i++) items[i]->number /= total;
    value->material = items[0]->material;
    return true;
}

/* Works out which materials a selector picks. */
#include "content/checker.h"

static bool select_node(Checker *checker, const Node *node, Selection *selection);

static void set_join(Set *set, const Set *other) {
    for (size_t i = 0; i < SET_WORDS; i++) set->words[i] |= other->words[i];
}

void selection_narrow(Selection *selection, const Set *allowed) {
    for (size_t i = 0; i < SET_WORDS; i++) {
        selection->all.words[i] &= allowed->words[i];
        selection->kin.words[i] &= allowed->words[i];
        selection->exact.words[i] &= allowed->words[i];
    }
}

static void selection_join(Selection *selection, const Selection *other) {
    set_join(&selection->all, &other->all);
    set_join(&selection->kin, &other->kin);
    set_join(&selection->exact, &other->exact);
}

const Selector *selector_share(Content *content, const Selection *selection) {
    Selector *selector = table_get(&content->selectors, selection, sizeof *selection);
    if (selector) return selector;
    selector = arena_take(&content->arena, sizeof *selector);
    if (!selector) return NULL;
    selector->picks = *selection;
    selector->first = set_next(&selection->all, 0);
    selector->index = content->selector_count++;
    for (size_t i = 0; i < SET_WORDS; i++)
        selector->size += (size_t)__builtin_popcountll(selection->all.words[i]);
    bool kept = table_lend(&content->arena, &content->selectors, &selector->picks,
                           sizeof *selection, selector);
    return kept ? selector : NULL;
}

static void add_family(Set *set, const Material *material) {
    if (!material->named.removal) set_add(set, material->id);
    for (size_t i = 0; i < material->children.count; i++)
        add_family(set, material->children.items[i]);
}

static Material *find_material(Checker *checker, const Node *name) {
    if (!expect_scalar(checker, name, "a material's name")) return NULL;
    Material *material =
        scope_require(checker->content, &checker->content->materials, checker->pack, name);
    if (material && material->named.removal) checker->names_removed = true;
    return material;
}

/* A removed material's name picks nothing, not even what extends it. */
static const Selector *select_name(Checker *checker, const Node *name) {
    Material *material = find_material(checker, name);
    if (!material || material->selector) return material ? material->selector : NULL;
    Selection selection = {0};
    if (!material->named.removal) {
        set_add(&selection.exact, material->id);
        add_family(&selection.kin, material);
        selection.all = selection.kin;
    }
    material->selector = selector_share(checker->content, &selection);
    return material->selector;
}

static bool select_exactly(Checker *checker, const Node *name, Selection *selection) {
    const Selector *family = select_name(checker, name);
    if (!family) return false;
    const Set *exact = &family->picks.exact;
    selection_join(selection, &(Selection){*exact, *exact, *exact});
    return true;
}

static bool select_label(Checker *checker, const Scope *scope, const Pack *pack, const Node *name,
                         Selection *selection) {
    const Label *label = expect_scalar(checker, name, "a name")
                             ? scope_require(checker->content, scope, pack, name)
                             : NULL;
    if (label) set_join(&selection->all, &label->members);
    return label != NULL;
}

static bool select_move(Checker *checker, const Node *word, Selection *selection) {
    const SiltKey *move = checker->content->keys.move;
    if (!move) return refuse(checker, word, NULL, "no loaded plugin declares the key \"move\"");
    const SiltValue *value = check_value(checker, move->desc, word);
    if (value) set_join(&selection->all, &checker->content->by_move[(size_t)value->number]);
    return value != NULL;
}

static bool select_holders(Checker *checker, const Node *name, Selection *selection) {
    Content *content = checker->content;
    if (!expect_scalar(checker, name, "a key's name")) return false;
    int member = material_member(content, checker->pack, name->text);
    const SiltKeyDesc *members = content->keys.material.members;
    if (member < 0) {
        Guess guess = {.written = name->text};
        for (size_t i = 0; members[i].name; i++) guess_offer(&guess, members[i].name);
        return refuse(checker, name, guess_hint(&guess), "unknown key \"%s\"", name->text);
    }
    for (size_t id = 0; id < content->material_count; id++) {
        const Slot *slot = content->by_id[id]->slots[member];
        const SiltValue *flag = slot && members[member].type == SILT_FLAG
                                    ? check_value(checker, &members[member], slot->node)
                                    : NULL;
        if (slot && (!flag || flag->number != 0)) set_add(&selection->all, id);
    }
    return true;
}

static bool select_word(Checker *checker, size_t key, const Node *word, Selection *selection) {
    Content *content = checker->content;
    switch (key) {
    case SELECT_NAME: return select_node(checker, word, selection);
    case SELECT_EXACTLY: return select_exactly(checker, word, selection);
    case SELECT_TAG: return select_label(checker, &content->tags, NULL, word, selection);
    case SELECT_MOVE: return select_move(checker, word, selection);
    case SELECT_HAS: return select_holders(checker, word, selection);
    default: return select_label(checker, &content->elements, checker->pack, word, selection);
    }
}

/* Any of the words under one key will do. */
static bool select_key(Checker *checker, size_t key, const Node *words, Selection *selection) {
    if (node_is_blank(words)) return refuse_shape(checker, words, "a name or a list of names");
    bool good = true;
    for (size_t i = 0; i < node_each_count(words); i++)
        good &= select_word(checker, key, node_each(words, i), selection);
    return good;
}

static bool leave_out(Checker *checker, const Node *node, Selection *selection) {
    Selection excepted = {0};
    bool names_removed = checker->names_removed;
    bool good = select_node(checker, node, &excepted);
    checker->names_removed = names_removed;
    for (size_t i = 0; i < SET_WORDS; i++) excepted.all.words[i] = ~excepted.all.words[i];
    selection_narrow(selection, &excepted.all);
    return good;
}

/* All the keys of a map must hold. Only its name picks `empty`. */
static bool select_map(Checker *checker, const Node *node, Selection *selection) {
    size_t faults = checker->faults;
    const Node **members = spread_members(checker, &checker->content->keys.selector, node);
    if (!members) return false;
    Selection found = {0};
    size_t count = checker->content->material_count;
    memset(found.all.words, 0xFF, count / 64 * sizeof(uint64_t));
    for (size_t id = count / 64 * 64; id < count; id++) set_add(&found.all, id);
    if (!members[SELECT_NAME] && !members[SELECT_EXACTLY]) found.all.words[0] &= ~(uint64_t)1;

    bool good = true;
    for (size_t key = 0; key < SELECT_EXCEPT; key++) {
        if (!members[key]) continue;
        Selection part = {0};
        good &= select_key(checker, key, members[key], &part);
        set_join(&found.kin, &part.kin);
        set_join(&found.exact, &part.exact);
        selection_narrow(&found, &part.all);
    }
    selection_narrow(&found, &found.all);
    if (members[SELECT_EXCEPT]) good &= leave_out(checker, members[SELECT_EXCEPT], &found);
    selection_join(selection, &found);
    return good && checker->faults == faults;
}

/* Adds what the node picks to the selection. */
static bool select_node(Checker *checker, const Node *node, Selection *selection) {
    if (node->kind == NODE_MAP) return select_map(checker, node, selection);
    if (node->kind == NODE_LIST) return select_key(checker, SELECT_NAME, node, selection);
    const Selector *family = select_name(checker, node);
    if (family) selection_join(selection, &family->picks);
    return family != NULL;
}

/* Lists the elements that a sound selector picks with nothing more asked of their carriers. */
static void find_elements(Checker *checker, const Node *node, List *found) {
    Content *content = checker->content;
    for (size_t i = 0; node->kind == NODE_LIST && i < node_each_count(node); i++)
        find_elements(checker, node_each(node, i), found);
    const Node **members =
        node->kind == NODE_MAP ? spread_members(checker, &content->keys.selector, node) : NULL;
    for (size_t key = 0; members && key < SELECT_EXCEPT; key++)
        if ((members[key] != NULL) != (key == SELECT_ELEMENT)) return;
    for (size_t i = 0; members && i < node_each_count(members[SELECT_ELEMENT]); i++) {
        const Node *word = node_each(members[SELECT_ELEMENT], i);
        const Label *label = scope_require(content, &content->elements, checker->pack, word);
        const char *name = scope_report_name(content, &content->elements, &label->named);
        list_add(checker->arena, found, (void *)name);
    }
}

bool check_selector(Checker *checker, const Node *node, SiltValue *value) {
    const Selector *selector = NULL;
    if (node->kind == NODE_SCALAR) {
        selector = select_name(checker, node);
    } else {
        Selection selection = {0};
        if (select_node(checker, node, &selection))
            selector = selector_share(checker->content, &selection);
    }
    if (!selector) return false;
    List elements = {0};
    find_elements(checker, node, &elements);
    value->set = selector->picks.all.words;
    value->element_count = elements.count;
    value->elements = (const char *const *)elements.items;
    return true;
}

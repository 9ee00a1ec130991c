/* Compiles rules into a byte for each pair of materials.
 *
 * Rules with the same two sides are handled as one join. For each first material, the second
 * materials start as one group, which each join that touches the first splits by whether and how
 * closely its far side picks them. Materials picked by the same broad selectors share that part of
 * the work, and groups split by the same joins share one list of rules. */
#include <stdlib.h>

#include "content/model.h"

enum {
    MAX_SETS = 255,
    BROAD_SIZE = 16,      /* members from which a selector's work is worth sharing */
    CLOSENESS_LEVELS = 3, /* the exact name, an ancestor, a selector */
    /* Closeness can make several groups of one set of rules, but never this many. */
    HOPELESS_GROUPS = 8 * MAX_SETS,
    MEMOS_PER_RULE = 8,
    GROUPS_BETWEEN_CHECKS = 1 << 16,
};

typedef struct Join {
    const Selector *sides[2];
    List reactions;
} Join;

/* A join, as seen from one of its sides. */
typedef struct Touch {
    const Join *join;
    unsigned side;
} Touch;

/* A sum of random terms, which is the same for the same terms in any order. */
typedef struct Signature {
    uint64_t halves[2];
} Signature;

typedef struct MatchList {
    const SiltMatch *matches;
    size_t row; /* the last in which it was given a byte, from 1 */
    uint8_t byte;
} MatchList;

/* The list last made for a signature. One that is overwritten is only worked out again. */
typedef struct Memo {
    Signature signature;
    MatchList *list;
} Memo;

typedef struct Group {
    Signature signature;
    const Touch *touch; /* that split it from its parent */
    MatchList *list;
    uint64_t stamp; /* of the last pass that met it */
    uint32_t parent, children[CLOSENESS_LEVELS];
    uint8_t rank, byte;
} Group;

typedef struct Row {
    SiltMaterial material;
    Signature broad;
    List selectors; /* that pick it and are a side of some rule */
} Row;

typedef struct Entry {
    SiltMatch match;
    unsigned rank;
} Entry;

typedef struct Compiler {
    Content *content;
    Arena scratch;
    List *touches; /* by selector */
    Row *rows;
    Group *groups; /* 0 is the one with no rule */
    size_t group_count, group_room;
    uint64_t stamp;
    Memo *memos;
    size_t memo_count;
    Table by_matches;
    Entry *entries;
    size_t *entry_of; /* by rule */
    SiltMatch *matches;
    uint32_t shared[SILT_MAX_MATERIALS], group_of[SILT_MAX_MATERIALS];
} Compiler;

static unsigned closeness(const Selector *selector, size_t id) {
    return 2U - set_has(&selector->picks.kin, id) - set_has(&selector->picks.exact, id);
}

static void sign(Signature *signature, const void *thing, unsigned detail) {
    uint64_t seed = (uint64_t)(uintptr_t)thing * CLOSENESS_LEVELS * CLOSENESS_LEVELS + detail;
    signature->halves[0] += silt_mix(seed);
    signature->halves[1] += silt_mix(~seed);
}

/* ---- Joins ---- */

static bool add_touch(Compiler *compiler, const Join *join, unsigned side) {
    const Selector *selector = join->sides[side];
    List *touches = &compiler->touches[selector->index];
    Touch *touch = arena_take(&compiler->scratch, sizeof *touch);
    if (!touch || !list_add(&compiler->scratch, touches, touch)) return false;
    *touch = (Touch){join, side};
    if (touches->count > 1) return true;
    FOR_EACH_IN (id, &selector->picks.all) {
        Row *row = &compiler->rows[id];
        if (!list_add(&compiler->scratch, &row->selectors, (void *)selector)) return false;
        if (selector->size >= BROAD_SIZE) sign(&row->broad, selector, closeness(selector, id));
    }
    return true;
}

static bool join_rules(Compiler *compiler) {
    const SiltRules *rules = &compiler->content->rules;
    Table joins = {0};
    for (size_t i = 0; i < rules->count; i++) {
        const Reaction *reaction = (const Reaction *)rules->all[i];
        Join *join = table_get(&joins, reaction->sides, sizeof reaction->sides);
        if (!join) {
            join = arena_take(&compiler->scratch, sizeof *join);
            if (!join) return false;
            *join = (Join){.sides = {reaction->sides[0], reaction->sides[1]}};
            if (!table_lend(&compiler->scratch, &joins, join->sides, sizeof join->sides, join) ||
                !add_touch(compiler, join, 0) || !add_touch(compiler, join, 1))
                return false;
        }
        if (!list_add(&compiler->scratch, &join->reactions, (void *)reaction)) return false;
    }
    return true;
}

/* ---- Splitting ---- */

static bool refuse_row(Compiler *compiler, const Row *row) {
    const Material *material = compiler->content->by_id[row->material];
    return fault(compiler->content, material->named.place,
                 "let one rule serve many partners, through a tag or a list",
                 "\"%s\" is over the limit of %d different sets of rules for one material",
                 material->info.name, MAX_SETS);
}

static bool make_room(Compiler *compiler, size_t more) {
    if (compiler->group_count + more <= compiler->group_room) return true;
    size_t room = 2 * (compiler->group_count + more);
    Group *groups = realloc(compiler->groups, room * sizeof *groups);
    if (!groups) {
        compiler->scratch.failed = true;
        return false;
    }
    compiler->groups = groups;
    compiler->group_room = room;
    return true;
}

static uint32_t add_group(Compiler *compiler, uint32_t parent, const Touch *touch, unsigned near,
                          unsigned far) {
    Group *group = &compiler->groups[compiler->group_count];
    /* The closer side counts first. */
    unsigned rank = near < far ? near * CLOSENESS_LEVELS + far : far * CLOSENESS_LEVELS + near;
    *group = (Group){.signature = compiler->groups[parent].signature,
                     .touch = touch,
                     .parent = parent,
                     .rank = (uint8_t)rank};
    sign(&group->signature, touch, rank);
    return (uint32_t)compiler->group_count++;
}

static bool split(Compiler *compiler, const Touch *touch, unsigned near) {
    const Selector *others = touch->join->sides[!touch->side];
    if (!make_room(compiler, others->size)) return false;
    uint64_t stamp = ++compiler->stamp;
    for (size_t i = 0, id = others->first; i < others->size; i++) {
        if (i) id = set_next(&others->picks.all, id + 1);
        uint32_t parent = compiler->group_of[id];
        Group *group = &compiler->groups[parent];
        if (group->stamp != stamp) memset(group->children, 0, sizeof group->children);
        group->stamp = stamp;
        unsigned far = closeness(others, id);
        if (!group->children[far])
            group->children[far] = add_group(compiler, parent, touch, near, far);
        compiler->group_of[id] = group->children[far];
    }
    return true;
}

static size_t count_live_groups(Compiler *compiler) {
    size_t count = 0;
    uint64_t stamp = ++compiler->stamp;
    for (size_t id = 0; id < compiler->content->material_count; id++) {
        Group *group = &compiler->groups[compiler->group_of[id]];
        count += group->stamp != stamp;
        group->stamp = stamp;
    }
    return count;
}

static bool split_row(Compiler *compiler, const Row *row, bool broad) {
    size_t checked = compiler->group_count;
    for (size_t i = 0; i < row->selectors.count; i++) {
        const Selector *selector = row->selectors.items[i];
        if ((selector->size >= BROAD_SIZE) != broad) continue;
        const List *touches = &compiler->touches[selector->index];
        for (size_t k = 0; k < touches->count; k++) {
            if (!split(compiler, touches->items[k], closeness(selector, row->material)))
                return false;
            if (compiler->group_count < checked + GROUPS_BETWEEN_CHECKS) continue;
            checked = compiler->group_count;
            if (count_live_groups(compiler) > HOPELESS_GROUPS) return refuse_row(compiler, row);
        }
    }
    return true;
}

/* ---- Lists of rules ---- */

/* The closest first; among equals, the later pack, and then the order written. */
static int compare_entries(const void *left, const void *right) {
    const Entry *first = left;
    const Entry *second = right;
    if (first->rank != second->rank) return first->rank < second->rank ? -1 : 1;
    size_t first_pack = ((const Reaction *)first->match.rule)->named->pack->order;
    size_t second_pack = ((const Reaction *)second->match.rule)->named->pack->order;
    if (first_pack != second_pack) return first_pack > second_pack ? -1 : 1;
    return first->match.rule->index < second->match.rule->index ? -1 : 1;
}

static size_t gather_entries(Compiler *compiler, const Group *group) {
    size_t count = 0;
    for (; group->touch; group = &compiler->groups[group->parent]) {
        const List *reactions = &group->touch->join->reactions;
        for (size_t i = 0; i < reactions->count; i++) {
            const SiltRule *rule = reactions->items[i];
            size_t *index = &compiler->entry_of[rule->index];
            Entry *entry = &compiler->entries[*index];
            if (*index < count && entry->match.rule == rule) {
                entry->match = (SiltMatch){rule, .either = true};
                if (group->rank < entry->rank) entry->rank = group->rank;
            } else {
                *index = count++;
                compiler->entries[*index] = (Entry){{rule, group->touch->side, false}, group->rank};
            }
        }
    }
    qsort(compiler->entries, count, sizeof *compiler->entries, compare_entries);
    return count;
}

static MatchList *share_list(Compiler *compiler, size_t count) {
    Content *content = compiler->content;
    size_t size = count * sizeof(SiltMatch);
    memset(compiler->matches, 0, size); /* the padding is part of the key */
    for (size_t i = 0; i < count; i++) {
        compiler->matches[i].rule = compiler->entries[i].match.rule;
        compiler->matches[i].flipped = compiler->entries[i].match.flipped;
        compiler->matches[i].either = compiler->entries[i].match.either;
    }
    MatchList *list = table_get(&compiler->by_matches, compiler->matches, size);
    if (list) return list;
    list = arena_take(&compiler->scratch, sizeof *list);
    SiltMatch *matches = arena_array(&content->arena, count + 1, sizeof *matches);
    if (!list || !matches) return NULL;
    list->matches = memcpy(matches, compiler->matches, size);
    bool kept = table_lend(&compiler->scratch, &compiler->by_matches, matches, size, list) &&
                list_add(&content->arena, &content->match_lists, matches);
    return kept ? list : NULL;
}

static MatchList *list_for(Compiler *compiler, Group *group) {
    if (group->list) return group->list;
    Memo *memo = &compiler->memos[group->signature.halves[0] % compiler->memo_count];
    if (memcmp(&memo->signature, &group->signature, sizeof(Signature)) != 0)
        *memo = (Memo){group->signature, share_list(compiler, gather_entries(compiler, group))};
    group->list = memo->list;
    return group->list;
}

static bool write_row(Compiler *compiler, const Row *row, uint8_t *bytes,
                      const SiltMatch *const **sets) {
    Content *content = compiler->content;
    const SiltMatch *lists[MAX_SETS + 1] = {NULL};
    size_t count = 0;
    uint64_t stamp = ++compiler->stamp;
    for (size_t id = 0; id < content->material_count; id++) {
        if (!compiler->group_of[id]) continue;
        Group *group = &compiler->groups[compiler->group_of[id]];
        if (group->stamp != stamp) {
            MatchList *list = list_for(compiler, group);
            if (!list) return false;
            if (list->row != row->material + 1U) {
                if (count == MAX_SETS) return refuse_row(compiler, row);
                *list = (MatchList){list->matches, row->material + 1U, (uint8_t)++count};
                lists[count] = list->matches;
            }
            group->stamp = stamp;
            group->byte = list->byte;
        }
        bytes[id] = group->byte;
    }
    const SiltMatch **kept = arena_array(&content->arena, count + 1, sizeof(SiltMatch *));
    if (kept) *sets = memcpy(kept, lists, (count + 1) * sizeof(SiltMatch *));
    return kept != NULL;
}

/* ---- The table ---- */

static int compare_rows(const void *left, const void *right) {
    const Row *first = left;
    const Row *second = right;
    int order = memcmp(&first->broad, &second->broad, sizeof(Signature));
    return order ? order : first->material - second->material;
}

static void write_rows(Compiler *compiler, uint8_t *pairs, const SiltMatch *const **sets) {
    size_t count = compiler->content->material_count;
    size_t bytes = count * sizeof *compiler->group_of;
    size_t shared_count = 0;
    qsort(compiler->rows, count, sizeof(Row), compare_rows);
    for (size_t i = 0; i < count; i++) {
        const Row *row = &compiler->rows[i];
        if (i == 0 || memcmp(&row->broad, &row[-1].broad, sizeof(Signature)) != 0) {
            memset(compiler->group_of, 0, bytes);
            compiler->group_count = 1;
            if (!split_row(compiler, row, true)) return;
            memcpy(compiler->shared, compiler->group_of, bytes);
            shared_count = compiler->group_count;
        }
        memcpy(compiler->group_of, compiler->shared, bytes);
        compiler->group_count = shared_count;
        if (!split_row(compiler, row, false) ||
            !write_row(compiler, row, pairs + row->material * count, &sets[row->material]))
            return;
    }
}

void pairs_compile(Content *content) {
    size_t count = content->material_count;
    size_t rule_count = content->rules.count + 1;
    uint8_t *pairs = arena_take_aligned(&content->arena, count * count);
    const SiltMatch *const **sets = arena_array(&content->arena, count, sizeof *sets);
    content->rules.material_count = count;
    content->rules.pairs = pairs;
    content->rules.sets = sets;

    Compiler compiler = {.content = content};
    Arena *scratch = &compiler.scratch;
    compiler.touches = arena_array(scratch, content->selector_count, sizeof(List));
    compiler.memo_count = MEMOS_PER_RULE * rule_count;
    compiler.memos = arena_array(scratch, compiler.memo_count, sizeof(Memo));
    compiler.rows = arena_array(scratch, count, sizeof(Row));
    compiler.entries = arena_array(scratch, rule_count, sizeof(Entry));
    compiler.entry_of = arena_array(scratch, rule_count, sizeof(size_t));
    compiler.matches = arena_array(scratch, rule_count, sizeof(SiltMatch));
    if (pairs && sets && !scratch->failed && make_room(&compiler, 1) && join_rules(&compiler)) {
        compiler.groups[0] = (Group){0};
        for (size_t id = 0; id < count; id++) compiler.rows[id].material = (SiltMaterial)id;
        write_rows(&compiler, pairs, sets);
    }
    if (scratch->failed) content->arena.failed = true;
    free(compiler.groups);
    arena_free(scratch);
}

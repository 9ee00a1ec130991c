/* Part of plugin.h: the compiled reactions, and the clauses that a plugin adds to them. */
#ifndef SILT_PLUGIN_REACTIONS_H
#define SILT_PLUGIN_REACTIONS_H

#include "../types.h"

struct SiltSystem;

typedef struct SiltElement {
    const char *name;        /* as `carries` and selectors give it */
    const SiltValue *record; /* every key, by name */
    const SiltField *field;  /* top view: the amount dissolved in each cell */
} SiltElement;

typedef struct SiltPair {
    SiltPoint cell[2]; /* as the rule names them: a, then b */
    SiltMaterial material[2];
    const struct SiltRule *rule;
    /* Top view: the two are often in one cell, and a dissolved element's material is empty. */
    double amount; /* there, how many mm react at a `ratio` of 1; 0 for whole cells */
} SiltPair;

/* A key of a reaction, which the core checks and explains without knowing its physics. With `test`
 * it is a condition under `when`; otherwise it stands beside `chance`. */
typedef struct SiltClauseDesc {
    SiltKeyDesc key;
    const char *reads; /* the field that `test` depends on, besides `material` */
    /* [any], and reads only. */
    bool (*test)(const SiltHost *host, void *state, const SiltValue *value, const SiltPair *pair);
    /* [serial], once the cells have changed. NULL for a key that a system reads for itself. */
    void (*apply)(const SiltHost *host, void *state, const SiltValue *value, const SiltPair *pair);
    /* Optional: why no pair can ever meet these conditions (the whole `when`), or NULL. */
    const char *(*never)(const SiltValue *when);
    /* Optional and [serial]: the chance is met, and the cells have yet to change. False vetoes. */
    bool (*before)(const SiltHost *host, void *state, const SiltValue *value, const SiltPair *pair);
    /* Optional: where the fields that `test` reads depend on the value, calls listen() for each. */
    void (*listen)(const SiltHost *host, void *state, const SiltValue *value,
                   struct SiltSystem *system);
    /* Optional, for a key beside `chance`: whether it keeps the rule from ever firing on these two
     * materials, a and then b. For explanations only. */
    bool (*spares)(const SiltHost *host, void *state, const SiltValue *value,
                   const SiltMaterial pair[2]);
} SiltClauseDesc;

typedef struct SiltClause {
    const SiltClauseDesc *desc;
    const SiltHost *host; /* the declaring plugin's, with its state */
    void *state;
    const SiltValue *value;
} SiltClause;

typedef struct SiltRule {
    const SiltValue *record;     /* every key, by name */
    const SiltValue *becomes[2]; /* products for a and b */
    double chance;
    size_t condition_count, effect_count;
    const SiltClause *const *conditions; /* the given ones that have `test` */
    const SiltClause *const *effects;    /* the given ones that have `apply` or `before` */
    SiltPlace place;
    size_t index; /* in the list of all rules */
} SiltRule;

typedef struct SiltMatch {
    const SiltRule *rule; /* NULL ends a list */
    bool flipped;         /* the first material looked up is the rule's b */
    bool either;          /* each material fits both a and b */
} SiltMatch;

typedef struct SiltRules {
    size_t count;
    const SiltRule *const *all;
    size_t material_count;
    const uint8_t *pairs;                /* [first * material_count + second]; 0 is no rule */
    const SiltMatch *const *const *sets; /* [first][that byte]: the rules, in the order to try */
} SiltRules;

/* The rules between two materials, or NULL. */
static inline const SiltMatch *silt_matches(const SiltRules *rules, SiltMaterial first,
                                            SiltMaterial second) {
    if (first >= rules->material_count || second >= rules->material_count) return NULL;
    uint8_t set = rules->pairs[first * rules->material_count + second];
    return set ? rules->sets[first][set] : NULL;
}

#endif

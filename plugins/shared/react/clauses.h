/* Calls on the clauses that other plugins have put in a rule. */
#ifndef REACT_CLAUSES_H
#define REACT_CLAUSES_H

#include "silt/plugin.h"

static inline bool rule_is_met(const SiltPair *pair) {
    for (size_t i = 0; i < pair->rule->condition_count; i++) {
        const SiltClause *condition = pair->rule->conditions[i];
        if (!condition->desc->test(condition->host, condition->state, condition->value, pair))
            return false;
    }
    return true;
}

static inline bool rule_is_vetoed(const SiltPair *pair) {
    for (size_t i = 0; i < pair->rule->effect_count; i++) {
        const SiltClause *effect = pair->rule->effects[i];
        if (effect->desc->before &&
            !effect->desc->before(effect->host, effect->state, effect->value, pair))
            return true;
    }
    return false;
}

static inline void rule_apply_effects(const SiltPair *pair) {
    for (size_t i = 0; i < pair->rule->effect_count; i++) {
        const SiltClause *effect = pair->rule->effects[i];
        if (effect->desc->apply)
            effect->desc->apply(effect->host, effect->state, effect->value, pair);
    }
}

/* Has a system woken by whatever the rule's conditions read. */
static inline void rule_listen(const SiltHost *host, SiltSystem *system, const SiltRule *rule) {
    for (size_t i = 0; i < rule->condition_count; i++) {
        const SiltClause *condition = rule->conditions[i];
        const SiltClauseDesc *desc = condition->desc;
        if (desc->reads) host->listen(host, system, host->find_field(host, desc->reads));
        if (desc->listen) desc->listen(condition->host, condition->state, condition->value, system);
    }
}

#endif

/* What the tools for authors work out about rules, and how they put them into words. */
#ifndef SILT_RULES_H
#define SILT_RULES_H

#include "content/model.h"

/* ---- catalog.c ---- */

const SiltReactionInfo *reaction_info(Content *content, const SiltRule *rule);

/* ---- lint.c ---- */

/* Why, or NULL if it can. */
const char *rule_never_fires(const Content *content, const SiltRule *rule);
/* The name of the key that keeps a rule from firing on a pair, whichever way it fits; or NULL. */
const char *match_spared_by(const Content *content, const SiltMatch *match,
                            const SiltMaterial asked[2]);
/* Whether the earlier of two rules in a list fires whenever the later one could. */
bool match_shadows(Content *content, const SiltMatch *earlier, const SiltMatch *later);

/* ---- misses.c ---- */

/* Writes the rules that nearly join two materials, each with why it does not. */
void write_near_misses(Content *content, const SiltMaterial pair[2], const SiltWriter *writer);

/* ---- explain.c ---- */

/* One line: its two sides, products, chance and other keys, and its place. */
void write_rule(Content *content, const SiltRule *rule, const SiltWriter *writer);

#endif

/* Checks nodes against descriptors, and turns them into values. */
#ifndef SILT_CHECKER_H
#define SILT_CHECKER_H

#include "content/model.h"

typedef struct Checker {
    Content *content;
    Arena *arena;
    const Pack *pack;
    const char *key;    /* the one being read, for messages */
    size_t faults;      /* grows with each mistake, even one that is not reported again */
    Reaction *reaction; /* whose products are being read */
    bool may_drop;      /* what is being read can be dropped if a later pack removed a part of it */
    bool carriable;     /* the core reads the files that are named here, so saves carry them */
    bool names_removed; /* a selector named a removed material */
    bool outlived;      /* it would make a material that a later pack removed */
} Checker;

/* For what is kept as long as the content. */
static inline Checker checker_for(Content *content, const Pack *pack) {
    return (Checker){.content = content, .arena = &content->arena, .pack = pack, .key = "value"};
}

/* All that can fail here report why, and give NULL or false. */

/* ---- values.c ---- */

bool refuse(Checker *checker, const Node *node, const char *hint, const char *format, ...)
    SILT_PRINTF(4, 5);
/* Reports that the node is not what the key takes, such as "a number". */
bool refuse_shape(Checker *checker, const Node *node, const char *wanted);
bool expect_scalar(Checker *checker, const Node *node, const char *wanted);
/* A map, or nothing, which counts as an empty one. */
bool expect_map(Checker *checker, const Node *node, const char *key);
/* A map's values by member of the record, NULL where left out or optional and empty. Reports keys
 * that are not its. */
const Node **spread_members(Checker *checker, const SiltKeyDesc *record, const Node *node);
bool refuse_missing(Checker *checker, const SiltKeyDesc *record, const Node *node, size_t member);
/* A definition's keys by member of the record, each as it was last written. */
/* `slots` is zeroed, or NULL. False means no memory. */
bool spread_slots(Content *content, const SiltKeyDesc *record, const Named *named, Slot *slots);
/* `tick: creep` is short for `tick: {call: creep}`. So it is with any record whose one required
 * member is its first, or whose `item` points to its first. */
const Node *spell_out(Checker *checker, const SiltKeyDesc *desc, const Node *node);

SiltValue *new_value(Checker *checker, const char *name, const Node *node);
/* Gives a value `count` items, for the caller to fill in. */
const SiltValue **give_items(Checker *checker, SiltValue *value, size_t count);
/* With no node, gives the value of a key that was left out. */
const SiltValue *check_value(Checker *checker, const SiltKeyDesc *desc, const Node *node);
/* `defaults`, unless NULL, has a value or NULL for each member. */
SiltValue *check_record(Checker *checker, const SiltKeyDesc *desc, const Node *node,
                        const SiltValue *const *defaults);

/* ---- patches.c ---- */

/* Gives a patched record or map the members that its patches left out. `inherited` may be NULL. */
void patches_merge(Content *content, const SiltKeyDesc *desc, Slot *slot, const Slot *inherited);

/* ---- scalars.c ---- */

/* Reads any type that is written as one scalar and names no material. */
bool check_scalar(Checker *checker, const SiltKeyDesc *desc, const Node *node, SiltValue *value);
bool check_range(Checker *checker, const SiltKeyDesc *desc, const Node *node, SiltValue *value);
/* The index of a word among the choices, or -1. Reports nothing. */
int choice_index(const char *const *choices, const char *word);

/* ---- reach.c ---- */

bool check_path(Checker *checker, const Node *node, SiltValue *value);

/* ---- selectors.c ---- */

bool check_selector(Checker *checker, const Node *node, SiltValue *value);
const Selector *selector_share(Content *content, const Selection *selection);
/* Keeps only the members of `allowed`. */
void selection_narrow(Selection *selection, const Set *allowed);

/* ---- products.c ---- */

bool check_material(Checker *checker, const SiltKeyDesc *desc, const Node *node, SiltValue *value);
bool check_product(Checker *checker, const SiltKeyDesc *desc, const Node *node, SiltValue *value);

/* ---- key_products.c ---- */

/* The key in a rule's product such as "$b.chops_into"; NULL if the text is no such thing. */
const SiltKey *key_product_key(const Checker *checker, const char *text);
/* Adds the outcomes that share the weight of `whole`, and narrows the rule to the key's holders. */
bool key_product_expand(Checker *checker, const SiltValue *whole, const Node *name, List *items);

/* ---- scenes.c ---- */

bool check_scene(Checker *checker, const Node *node, const char *name, Scene *scene);
/* Reads only what a list of scenes shows, which needs no name looked up. */
void check_scene_info(Checker *checker, const Node *const *members, SiltSceneInfo *info);
/* The scene under a pack's `scene` key, or else the first under its `scenes`; or NULL. */
const Scene *main_scene(const Content *content, const Pack *pack);

#endif

/* A tree of text, lists and maps, as a YAML file or a script gives it. */
#ifndef SILT_NODE_H
#define SILT_NODE_H

#include "base/arena.h"
#include "silt/types.h"

typedef enum NodeKind { NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

/* Scalars are only text: numbers are written with a point, and flags as true or false. An empty
 * list also serves as an empty map, and the reverse. */
typedef struct Node {
    NodeKind kind;
    bool plain; /* written without quotes in YAML, so that "", "~" and "null" can mean nothing */
    bool commented_out; /* blank, but only since YAML took a value such as #fff for a comment */
    SiltPlace place;
    const char *text;        /* "" unless it is a scalar */
    List items;              /* Node; in a map each key, a scalar, is followed by its value */
    const struct Pack *pack; /* whose names it uses, where a patch has mixed several; else NULL */
} Node;

/* These give NULL or false if there is no memory, or if a node given to them is NULL. The text is
 * copied; the place's file name must last as long as the arena. */
Node *node_scalar(Arena *arena, const char *text, SiltPlace place);
Node *node_new(Arena *arena, NodeKind kind, SiltPlace place);
bool node_append(Arena *arena, Node *list, const Node *item);
bool node_put(Arena *arena, Node *map, const Node *key, const Node *value);

static inline size_t node_count(const Node *node) {
    return node->kind == NODE_MAP ? node->items.count / 2 : node->items.count;
}

static inline const Node *node_key(const Node *map, size_t index) {
    return map->items.items[2 * index];
}

/* An item of a list, or a value of a map. */
static inline const Node *node_item(const Node *node, size_t index) {
    return node->items.items[node->kind == NODE_MAP ? 2 * index + 1 : index];
}

/* Nothing at all was written. */
static inline bool node_is_blank(const Node *node) {
    return node->plain && !node->text[0];
}

/* Blank, or written as `null` or `~`. */
bool node_is_null(const Node *node);
/* The value of a map's key, in any spelling; NULL if there is none or the node is no map. */
const Node *node_find(const Node *map, const char *key);
/* The same for an optional key, which may be left empty or null to mean none. */
const Node *node_find_given(const Node *map, const char *key);

/* For where one bare item counts as a list of one, and nothing as a list of none. */
size_t node_each_count(const Node *node);
const Node *node_each(const Node *node, size_t index);

/* Writes it on one line, as YAML. */
void node_write(const Node *node, const SiltWriter *writer);

#endif

/* Builds, searches and prints trees of nodes. */
#include "content/node.h"

#include "base/names.h"
#include "base/text.h"
#include "silt/silt.h"

Node *node_new(Arena *arena, NodeKind kind, SiltPlace place) {
    Node *node = arena_take(arena, sizeof *node);
    if (node) *node = (Node){.kind = kind, .place = place, .text = ""};
    return node;
}

Node *node_scalar(Arena *arena, const char *text, SiltPlace place) {
    Node *node = node_new(arena, NODE_SCALAR, place);
    if (node) node->text = arena_text(arena, text);
    return node && node->text ? node : NULL;
}

bool node_append(Arena *arena, Node *list, const Node *item) {
    return list && item && list_add(arena, &list->items, (void *)item);
}

bool node_put(Arena *arena, Node *map, const Node *key, const Node *value) {
    return value && node_append(arena, map, key) && node_append(arena, map, value);
}

bool node_is_null(const Node *node) {
    return node->plain &&
           (!node->text[0] || strcmp(node->text, "~") == 0 || names_match(node->text, "null"));
}

const Node *node_find(const Node *map, const char *key) {
    for (size_t i = 0; map->kind == NODE_MAP && i < node_count(map); i++)
        if (key_matches(node_key(map, i)->text, key)) return node_item(map, i);
    return NULL;
}

const Node *node_find_given(const Node *map, const char *key) {
    const Node *node = node_find(map, key);
    return node && node_is_null(node) && !node->commented_out ? NULL : node;
}

size_t node_each_count(const Node *node) {
    if (node->kind == NODE_SCALAR) return !node_is_blank(node);
    return node->kind == NODE_LIST ? node_count(node) : node_count(node) > 0;
}

const Node *node_each(const Node *node, size_t index) {
    return node->kind == NODE_LIST ? node_item(node, index) : node;
}

void node_write(const Node *node, const SiltWriter *writer) {
    if (node->kind == NODE_SCALAR) {
        bool bare = node->text[0] && !strpbrk(node->text, "#,:[]{}\"'\n");
        if (bare) text_print(writer, "%s", node->text);
        else silt_quote(node->text, writer);
        return;
    }
    bool map = node->kind == NODE_MAP;
    text_print(writer, "%c", map ? '{' : '[');
    for (size_t i = 0; i < node->items.count; i++) {
        if (i) text_print(writer, "%c ", map && i % 2 ? ':' : ',');
        node_write(node->items.items[i], writer);
    }
    text_print(writer, "%c", map ? '}' : ']');
}

/* Arrays that grow. A zeroed one is empty, and free() on its `items` ends it. */
#ifndef COMMON_GROWING_H
#define COMMON_GROWING_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type */
#define GROWING(Type)                                                                              \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, room;                                                                        \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* Each of these is false, and leaves the array as it was, if there is no memory. */
#define grow_room(array, needed)                                                                   \
    ((needed) <= (array)->room ||                                                                  \
     grow_block(&(array)->items, &(array)->room, needed, sizeof *(array)->items))
#define grow_to(array, size) (grow_room(array, size) && ((array)->count = (size), true))
#define grow_by(array, ...)                                                                        \
    (grow_room(array, (array)->count + 1) &&                                                       \
     ((array)->items[(array)->count] = (__VA_ARGS__), ++(array)->count))

static inline bool grow_block(void *pointer, size_t *room, size_t needed, size_t item_bytes) {
    size_t larger = needed > 2 * *room ? needed : 2 * *room;
    void *items;
    memcpy(&items, pointer, sizeof items);
    items = reallocarray(items, larger, item_bytes);
    if (!items) return false;
    memcpy(pointer, &items, sizeof items);
    *room = larger;
    return true;
}

#endif

/* Arrays that grow. A zeroed one is empty, and free() on its `items` ends it. */
#ifndef SILT_SDK_ARRAY_H
#define SILT_SDK_ARRAY_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type */
#define ARRAY_OF(Type)                                                                             \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, room;                                                                        \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* Each of these is false, and leaves the array as it was, if there is no memory. */
#define array_reserve(array, needed)                                                               \
    ((needed) <= (array)->room ||                                                                  \
     array_grow(&(array)->items, &(array)->room, needed, sizeof *(array)->items))
#define array_resize(array, size) (array_reserve(array, size) && ((array)->count = (size), true))
#define array_push(array, ...)                                                                     \
    (array_reserve(array, (array)->count + 1) &&                                                   \
     ((array)->items[(array)->count] = (__VA_ARGS__), ++(array)->count))

static inline bool array_grow(void *pointer, size_t *room, size_t needed, size_t item_bytes) {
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

/* Memory that is freed all at once. */
#ifndef SILT_ARENA_H
#define SILT_ARENA_H

#include <stdbool.h>
#include <stddef.h>

/* Zero is an empty arena. */
typedef struct Arena {
    struct ArenaBlock *blocks, *maps; /* apart, since a leak check does not look into maps */
    char *next, *end;
    bool failed; /* some request could not be met */
} Arena;

/* These give zeroed memory, or NULL. Large blocks cost nothing until they are written. */
void *arena_take(Arena *arena, size_t size);
void *arena_take_aligned(Arena *arena, size_t size); /* to 64 bytes */
void *arena_array(Arena *arena, size_t count, size_t size);
char *arena_text(Arena *arena, const char *text);
char *arena_format(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));
void arena_free(Arena *arena);

/* A growing list of pointers, kept in an arena. Zero is an empty list. */
typedef struct List {
    void **items;
    size_t count, room;
} List;

bool list_add(Arena *arena, List *list, void *item);

#endif

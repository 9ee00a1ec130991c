/* Memory that is freed all at once. */
#include "base/arena.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/memory.h"

enum { BLOCK_BYTES = 64 * 1024, LINE_BYTES = 64, WORD_BYTES = 8 };

struct ArenaBlock {
    struct ArenaBlock *previous;
    size_t mapped; /* 0 if it came from malloc */
};

static char *align_up(char *at, size_t alignment) {
    return at + (-(uintptr_t)at & (alignment - 1));
}

static char *add_block(Arena *arena, size_t size, bool map) {
    size_t total = size + sizeof(struct ArenaBlock) + LINE_BYTES;
    struct ArenaBlock *block = NULL;
    if (total > size && map) {
        block = pages_take(total);
    } else if (total > size) {
        block = malloc(total);
        if (block && arena->blocks) memory_expect_writes(block, total);
        if (block) memset(block, 0, total);
    }
    if (!block) {
        arena->failed = true;
        return NULL;
    }
    struct ArenaBlock **list = map ? &arena->maps : &arena->blocks;
    *block = (struct ArenaBlock){*list, map ? total : 0};
    *list = block;
    return align_up((char *)(block + 1), LINE_BYTES);
}

#ifdef SILT_ADDRESS_CHECKS
/* A block for each piece: ASan then sees an overrun, and a test can make any one piece fail. */
static void *take_apart(Arena *arena, size_t size, size_t alignment) {
    size_t header = alignment > sizeof(struct ArenaBlock) ? alignment : sizeof(struct ArenaBlock);
    void *start = NULL;
    if (posix_memalign(&start, header, header + size) != 0) {
        arena->failed = true;
        return NULL;
    }
    struct ArenaBlock *block = memset(start, 0, header + size);
    block->previous = arena->blocks;
    arena->blocks = block;
    return (char *)start + header;
}
#endif

/* What is large is mapped, so that a table with room for every material costs only what is used. */
static void *take(Arena *arena, size_t size, size_t alignment) {
#ifdef SILT_ADDRESS_CHECKS
    if (size < 4 * BLOCK_BYTES) return take_apart(arena, size, alignment);
#endif
    if (size >= BLOCK_BYTES / 4) return add_block(arena, size, true);
    if (!arena->next || (size_t)(arena->end - arena->next) < size + alignment) {
        char *start = add_block(arena, BLOCK_BYTES, false);
        if (!start) return NULL;
        arena->next = start;
        arena->end = start + BLOCK_BYTES;
    }
    char *at = align_up(arena->next, alignment);
    arena->next = at + size;
    return at;
}

void *arena_take(Arena *arena, size_t size) {
    return take(arena, size, WORD_BYTES);
}

void *arena_take_aligned(Arena *arena, size_t size) {
    return take(arena, size, LINE_BYTES);
}

void *arena_array(Arena *arena, size_t count, size_t size) {
    return arena_take(arena, size && count > SIZE_MAX / size ? SIZE_MAX : count * size);
}

char *arena_text(Arena *arena, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = arena_take(arena, size);
    return copy ? memcpy(copy, text, size) : NULL;
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *text = length < 0 ? NULL : arena_take(arena, (size_t)length + 1);
    if (!text) return NULL;
    va_start(arguments, format);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    va_end(arguments);
    return text;
}

static void free_blocks(struct ArenaBlock *block) {
    while (block) {
        struct ArenaBlock *previous = block->previous;
        if (block->mapped) pages_free(block, block->mapped);
        else free(block);
        block = previous;
    }
}

void arena_free(Arena *arena) {
    Arena was = *arena;
    *arena = (Arena){0};
    free_blocks(was.blocks);
    free_blocks(was.maps);
}

bool list_add(Arena *arena, List *list, void *item) {
    if (list->count == list->room) {
        size_t room = list->room ? list->room * 2 : 4;
        void **items = arena_array(arena, room, sizeof *items);
        if (!items) return false;
        if (list->count) memcpy(items, list->items, list->count * sizeof *items);
        list->items = items;
        list->room = room;
    }
    list->items[list->count++] = item;
    return true;
}

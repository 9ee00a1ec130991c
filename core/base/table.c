/* Keeps uthash and its macros behind three calls. */
#include "base/table.h"

#include <xxhash.h>

#define HASH_FUNCTION(key, size, hash) ((hash) = (unsigned)XXH3_64bits(key, size))
#define uthash_malloc(size) arena_take(arena, size)
#define uthash_free(block, size) ((void)(block))
#include <uthash.h>

/* Each link of a chain is a cache miss, and uthash lets chains grow to 10 before it spreads them.
 */
#undef HASH_BKT_CAPACITY_THRESH
#define HASH_BKT_CAPACITY_THRESH 6U

typedef struct TableEntry {
    UT_hash_handle hh;
    void *value;
} TableEntry;

/* NOLINTNEXTLINE(readability-function-*): it counts what is inside the macro. */
static TableEntry *find(const Table *table, const void *key, size_t size) {
    TableEntry *entry = NULL;
    HASH_FIND(hh, table->entries, key, (unsigned)size, entry);
    return entry;
}

void *table_get(const Table *table, const void *key, size_t size) {
    const TableEntry *entry = find(table, key, size);
    return entry ? entry->value : NULL;
}

/* NOLINTNEXTLINE(readability-function-*): it counts what is inside the macro. */
bool table_lend(Arena *arena, Table *table, const void *key, size_t size, void *value) {
    TableEntry *entry = arena_take(arena, sizeof *entry);
    if (!entry) return false;
    entry->value = value;
    HASH_ADD_KEYPTR(hh, table->entries, key, (unsigned)size, entry);
    return entry->hh.tbl != NULL;
}

bool table_put(Arena *arena, Table *table, const void *key, size_t size, void *value) {
    TableEntry *entry = find(table, key, size);
    if (entry) {
        entry->value = value;
        return true;
    }
    void *copy = arena_take(arena, size);
    return copy && table_lend(arena, table, memcpy(copy, key, size), size, value);
}

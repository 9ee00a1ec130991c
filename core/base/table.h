/* A hash table from bytes to pointers, kept in an arena. */
#ifndef SILT_TABLE_H
#define SILT_TABLE_H

#include "base/arena.h"

/* Zero is an empty table. */
typedef struct Table {
    struct TableEntry *entries;
} Table;

void *table_get(const Table *table, const void *key, size_t size);
/* Copies the key, and replaces any value that it had. Use one arena for each table. */
bool table_put(Arena *arena, Table *table, const void *key, size_t size, void *value);
/* For a new key that stays where it is for as long as the table does. */
bool table_lend(Arena *arena, Table *table, const void *key, size_t size, void *value);

#endif

/* Per-material tables that simd.h can look up for 64 cells at once. */
#include "silt/sdk/simd/tables.h"

static bool can_permute_bytes(void) {
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx512vbmi");
#else
    return false;
#endif
}

static TableWays ways_for(const SiltKinds *kinds) {
    int count = (int)kinds->count, last = 0;
    if (count <= SILT_MAX_KINDS)
        return (TableWays){
            .groups = (count + TABLE_GROUP - 1) / TABLE_GROUP,
            .permutes = can_permute_bytes() ? (count + TABLE_PERMUTE - 1) / TABLE_PERMUTE : 0};
    for (int kind = 0; kind < count; kind++)
        if (kinds->materials[kind] < SILT_MAX_MATERIALS && kinds->materials[kind] > last)
            last = kinds->materials[kind];
    if (last >= MOST_PAGES * TABLE_PAGE) return (TableWays){0};
    return (TableWays){.pages = can_permute_bytes() ? last / TABLE_PAGE + 1 : 0,
                       .id_groups = last / TABLE_GROUP + 1};
}

static void take_steps(const uint8_t *entries, int groups, uint8_t *steps) {
    for (int i = 0; i < groups * TABLE_GROUP; i++)
        steps[i] = entries[i] ^ (i % TABLE_PERMUTE < TABLE_GROUP ? 0 : entries[i - TABLE_GROUP]);
}

void byte_table_refresh(ByteTable *table, const SiltKinds *kinds) {
    table->ways = ways_for(kinds);
    for (size_t kind = 0; table->ways.groups && kind < kinds->count; kind++)
        table->by_kind[kind] = table->by_material[kinds->materials[kind]];
    if (table->ways.groups) take_steps(table->by_kind, table->ways.groups, table->steps);
    else take_steps(table->by_material, table->ways.id_groups, table->steps);
}

void float_table_refresh(FloatTable *table, const SiltKinds *kinds) {
    table->ways = ways_for(kinds);
    for (size_t kind = 0; kind < kinds->count; kind++) {
        SiltMaterial id = kinds->materials[kind];
        uint8_t bytes[sizeof(float)];
        memcpy(bytes, &table->by_material[id], sizeof bytes);
        if (table->ways.groups) table->by_kind[kind] = table->by_material[id];
        for (size_t i = 0; i < sizeof bytes; i++)
            table->bytes[i][table->ways.groups ? kind : id] = bytes[i];
    }
    for (size_t i = 0; i < sizeof(float); i++)
        take_steps(table->bytes[i], TABLE_PERMUTE / TABLE_GROUP, table->steps[i]);
}

unsigned byte_table_present(const ByteTable *table, const SiltKinds *kinds) {
    unsigned bits = 0;
    for (size_t kind = 0; kind < kinds->count; kind++)
        bits |= table->by_material[kinds->materials[kind]];
    return bits;
}

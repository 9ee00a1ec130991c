/* Per-material tables that wide.h can look up for 64 cells at once. */
#include "common/tables.h"

static bool can_permute_bytes(void) {
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx512vbmi");
#else
    return false;
#endif
}

static TableWays ways_for(const SiltKinds *kinds) {
    int count = (int)kinds->count, pages = 0;
    if (count <= SILT_MAX_KINDS)
        return (TableWays){
            .groups = (count + TABLE_GROUP - 1) / TABLE_GROUP,
            .permutes = can_permute_bytes() ? (count + TABLE_PERMUTE - 1) / TABLE_PERMUTE : 0};
    for (int kind = 0; kind < count; kind++)
        if (kinds->materials[kind] < SILT_MAX_MATERIALS &&
            kinds->materials[kind] / TABLE_PAGE >= pages)
            pages = kinds->materials[kind] / TABLE_PAGE + 1;
    return (TableWays){.pages = can_permute_bytes() && pages <= MOST_PAGES ? pages : 0};
}

void byte_table_refresh(ByteTable *table, const SiltKinds *kinds) {
    table->ways = ways_for(kinds);
    for (size_t kind = 0; table->ways.groups && kind < kinds->count; kind++)
        table->by_kind[kind] = table->by_material[kinds->materials[kind]];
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
}

unsigned byte_table_present(const ByteTable *table, const SiltKinds *kinds) {
    unsigned bits = 0;
    for (size_t kind = 0; kind < kinds->count; kind++)
        bits |= table->by_material[kinds->materials[kind]];
    return bits;
}

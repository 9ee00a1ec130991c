/* Per-material tables that wide.h can look up for 64 cells at once. */
#include "common/tables.h"

static int parts_for(const SiltKinds *kinds, int entries) {
    return kinds->count > SILT_MAX_KINDS ? 0 : ((int)kinds->count + entries - 1) / entries;
}

static int permutes_for(const SiltKinds *kinds) {
#if defined(__x86_64__)
    if (!__builtin_cpu_supports("avx512vbmi")) return 0;
#endif
    return parts_for(kinds, TABLE_PERMUTE);
}

void byte_table_refresh(ByteTable *table, const SiltKinds *kinds) {
    table->groups = parts_for(kinds, TABLE_GROUP);
    table->permutes = permutes_for(kinds);
    for (size_t kind = 0; table->groups && kind < kinds->count; kind++)
        table->by_kind[kind] = table->by_material[kinds->materials[kind]];
}

void float_table_refresh(FloatTable *table, const SiltKinds *kinds) {
    table->groups = parts_for(kinds, TABLE_GROUP);
    table->permutes = permutes_for(kinds);
    for (size_t kind = 0; table->groups && kind < kinds->count; kind++) {
        uint8_t bytes[sizeof(float)];
        table->by_kind[kind] = table->by_material[kinds->materials[kind]];
        memcpy(bytes, &table->by_kind[kind], sizeof bytes);
        for (size_t i = 0; i < sizeof bytes; i++) table->bytes[i][kind] = bytes[i];
    }
}

unsigned byte_table_present(const ByteTable *table, const SiltKinds *kinds) {
    unsigned bits = 0;
    for (size_t kind = 0; kind < kinds->count; kind++)
        bits |= table->by_material[kinds->materials[kind]];
    return bits;
}

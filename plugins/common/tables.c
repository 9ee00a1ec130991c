/* Per-material tables that wide.h can look up for 64 cells at once. */
#include "common/tables.h"

static int groups_for(const SiltKinds *kinds, size_t most) {
    return kinds->count > most ? 0 : (int)(kinds->count + TABLE_GROUP - 1) / TABLE_GROUP;
}

void byte_table_refresh(ByteTable *table, const SiltKinds *kinds) {
    table->groups = groups_for(kinds, SILT_MAX_KINDS);
    for (size_t kind = 0; table->groups && kind < kinds->count; kind++)
        table->by_kind[kind] = table->by_material[kinds->materials[kind]];
}

void float_table_refresh(FloatTable *table, const SiltKinds *kinds) {
    table->groups = groups_for(kinds, FLOAT_TABLE_KINDS);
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

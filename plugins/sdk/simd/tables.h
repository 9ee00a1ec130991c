/* Per-material tables that simd.h can look up for 64 cells at once. */
#ifndef SILT_SDK_SIMD_TABLES_H
#define SILT_SDK_SIMD_TABLES_H

#include "silt/plugin.h"

enum {
    TABLE_GROUP = 16,    /* entries that one shuffle covers */
    TABLE_PERMUTE = 128, /* and one permute */
    TABLE_PAGE = 256,    /* materials whose ids share a high byte */
    MOST_PAGES = 4,
    TABLE_SLOTS = SILT_MAX_MATERIALS + TABLE_PERMUTE,
};

/* How a table may be looked up, given what is present. Each is 0 where that way will not do. */
typedef struct TableWays {
    int groups;    /* by kind, with shuffles */
    int permutes;  /* by kind, with permutes */
    int pages;     /* by material, with permutes */
    int id_groups; /* by material, with shuffles */
} TableWays;

/* `steps` hold each group of entries XORed with the group before it, starting afresh every
 * TABLE_PERMUTE. An entry is then the XOR of a shuffle of each group up to its own, and a shuffle
 * gives 0 for any later group, since the index less that group's first is negative.
 *
 * Fill in `by_material`, at least for the kinds present, and refresh it in configure(). */
typedef struct ByteTable {
    _Alignas(64) uint8_t by_kind[SILT_MAX_KINDS];
    uint8_t steps[MOST_PAGES * TABLE_PAGE]; /* by kind, or else by material */
    uint8_t by_material[TABLE_SLOTS];
    TableWays ways;
} ByteTable;

typedef struct FloatTable {
    _Alignas(64) float by_kind[SILT_MAX_KINDS];
    uint8_t steps[sizeof(float)][TABLE_PERMUTE]; /* for each byte, by kind */
    uint8_t bytes[sizeof(float)]
                 [TABLE_SLOTS]; /* a plane for each byte: by kind, or else by material */
    float by_material[SILT_MATERIAL_SLOTS];
    TableWays ways;
} FloatTable;

void byte_table_refresh(ByteTable *table, const SiltKinds *kinds);
void float_table_refresh(FloatTable *table, const SiltKinds *kinds);
/* Every bit that is set in the entry of some material that is present. */
unsigned byte_table_present(const ByteTable *table, const SiltKinds *kinds);

/* Where a cell's kind and material are: what a lookup needs. */
typedef struct Cells {
    const uint8_t *kind;
    const SiltMaterial *material;
} Cells;

static inline Cells cells_at(const SiltHost *host, int x, int y) {
    ptrdiff_t at = y * host->kind->stride + x;
    return (Cells){(const uint8_t *)host->kind->data + at,
                   (const SiltMaterial *)host->material->data + at};
}

static inline Cells cells_plus(Cells cells, ptrdiff_t offset) {
    return (Cells){cells.kind + offset, cells.material + offset};
}

/* A row of a SILT_ORDER_ROWS span, or the one just outside it as it was before the system began. */
static inline Cells cells_of_row(const SiltHost *host, const SiltSpan *span, int y) {
    int side = y < span->rect.y ? -1 : y >= span->rect.y + span->rect.height;
    if (!side) return cells_at(host, 0, y);
    return (Cells){host->beyond(host, span, host->kind, side),
                   host->beyond(host, span, host->material, side)};
}

#endif

/* Finds the surfaces of standing liquid: under gas, and flat stretches under a lighter liquid. */
#include "kernel.h"
#include "level.h"

typedef struct Tops {
    Mask under_gas, under_liquid;
} Tops;

WIDE_INLINE Tops tops_at(const SiltHost *host, const Motion *motion, int x, int y) {
    Cells own = cells_at(host, x, y), above = cells_at(host, x, y - 1);
    Mask liquid = mask_first(host->world->width - x) & ~cells_alike(&motion->classes, own, above);
    if (liquid) liquid &= bytes_bit(bytes_lookup(&motion->classes, own), BIT_LIQUID);
    if (liquid)
        liquid &=
            ~cells_airborne((const uint8_t *)motion->state->data + y * motion->state->stride + x);
    if (!liquid) return (Tops){0, 0};
    Bytes classes = bytes_lookup(&motion->classes, above);
    Tops tops = {liquid & bytes_bit(classes, BIT_GAS), liquid & bytes_bit(classes, BIT_LIQUID)};
    /* A body one cell high has nowhere lower to go, and spray is made of such. */
    if (tops.under_gas)
        tops.under_gas &= cells_alike(&motion->classes, own, cells_at(host, x, y + 1));
    /* A flat stretch may go on in the next tile, or come from the last. */
    Mask pairs = tops.under_liquid & tops.under_liquid >> 1, ends = 1 | (Mask)1 << (LANES - 1);
    if (!(tops.under_gas | (pairs & pairs >> (SIGHT - 2)) | (tops.under_liquid & ends)))
        return (Tops){0, 0};
    Mask heavier = cells_denser(motion, own, above);
    return (Tops){tops.under_gas & heavier, tops.under_liquid & heavier};
}

void WIDE(find_surfaces)(const SiltHost *host, const Motion *motion, const SiltSpan *span) {
    Leveller *leveller = motion->leveller;
    SiltRect rect = span->rect;
    int band = rect.y / SILT_TILE_HEIGHT, first = rect.x / LANES,
        end = (rect.x + rect.width + LANES - 1) / LANES;
    uint16_t *tile_rows = leveller->tile_rows + (ptrdiff_t)band * leveller->columns;
    memset(tile_rows + first, 0, (size_t)(end - first) * sizeof *tile_rows);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        Tops next = tops_at(host, motion, rect.x, y);
        for (int column = first; column < end; column++) {
            Tops own = next;
            next = tops_at(host, motion, (column + 1) * LANES, y);
            /* `spread` leaves a boundary between liquids in flat steps at least SIGHT wide, and
             * passing over anything rougher saves following every swirl of a mixture. */
            Mask pair[2] = {own.under_liquid, next.under_liquid}, flat = own.under_liquid;
            for (int by = 1; by < SIGHT; by++) flat &= mask_right(pair, by);
            if (!(own.under_gas | flat)) continue;
            leveller->surfaces[(ptrdiff_t)y * leveller->columns + column] = own.under_gas | flat;
            tile_rows[column] |= (uint16_t)(1U << (y - rect.y));
        }
    }
    bool any = false;
    for (int column = 0; column < leveller->columns; column++) any |= tile_rows[column] != 0;
    leveller->bands[band] = any;
}

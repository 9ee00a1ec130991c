/* Counts lifetimes down. A cell draws its own the first time that it is seen. */
#include "decay.h"
#include "silt/sdk/simd/simd.h"

/* Those whose whole life is one tick join `spent`. */
static void start_lives(const SiltHost *host, const Decay *decay, uint64_t key, CellList fresh,
                        CellList *spent) {
    const SiltMaterial *materials = host->material->data;
    uint16_t *left = decay->left->data;
    const ptrdiff_t stride = host->material->stride;
    const Life *lives = decay->lives;
    for (size_t i = 0; i < fresh.count; i++) {
        PackedCell spot = fresh.items[i];
        ptrdiff_t at = packed_index(spot, stride);
        left[at] = countdown_start(lives[materials[at]].ticks,
                                   silt_random(key, packed_x(spot), packed_y(spot), 0));
        if (!left[at]) spent->items[spent->count++] = spot;
    }
}

static void end_lives(const SiltHost *host, const Decay *decay, uint64_t key, CellList spent,
                      SiltChange *changes) {
    const SiltMaterial *materials = host->material->data;
    for (size_t i = 0; i < spent.count; i++) {
        PackedCell spot = spent.items[i];
        const Life *life = &decay->lives[materials[packed_index(spot, host->material->stride)]];
        changes[i] =
            packed_change(spot, product_draw(&life->becomes,
                                             silt_random(key, packed_x(spot), packed_y(spot), 0)));
    }
    host->become_all(host, changes, spent.count, SILT_REACTED);
}

void WIDE(age_rows)(const SiltHost *host, const Decay *decay, const SiltSpan *span) {
    SiltRect rect = span->rect;
    ptrdiff_t stride = host->kind->stride;
    bool fresh_memory = !host->in_use(host, decay->left, rect);
    char *scratch = span->scratch;
    RowMasks fresh = {scratch_take(&scratch, span, ROW_MASKS_PER_COLUMN), 0};
    RowMasks ending = {scratch_take(&scratch, span, ROW_MASKS_PER_COLUMN), 0};
    uint8_t *mortals = scratch_take(&scratch, span, 1);
    const ptrdiff_t chunks = (rect.width + LANES - 1) / LANES;
    Mask aged[SILT_MAX_SIDE / LANES];
    memset(aged, 0, (size_t)chunks * sizeof *aged);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        Cells cells = cells_at(host, rect.x, y);
        uint16_t *left = silt_cell(decay->left, rect.x, y);
        bytes_lookup_row(&decay->mortal, cells, chunks, mortals);
        if (rect.width % LANES)
            memset(mortals + rect.width, 0, (size_t)(LANES - rect.width % LANES));
        for (ptrdiff_t chunk = 0, x = 0; chunk < chunks; chunk++, x += LANES) {
            Mask mortal = bytes_bit(bytes_load(mortals + x), BIT_MORTAL);
            fetch_below(cells.kind + x, stride, 1);
            if (!mortal) continue;
            fetch_below(left + x, stride, sizeof *left);
            fetch_below(cells.material + x, stride, sizeof *cells.material);
            /* Reading fresh memory before writing it would cost a second fault, on every core. */
            if (fresh_memory) memset(left + x, 0, LANES * sizeof *left);
            aged[chunk] = mortal;
            Counting counting = words_count_down(left + x, 1);
            row_masks_add(&fresh, mortal & counting.idle, rect.x + (int)x, y);
            row_masks_add(&ending, mortal & counting.at_zero & ~counting.idle, rect.x + (int)x, y);
        }
    }
    for (int x = 0; x < rect.width; x += LANES)
        if (aged[x / LANES]) host->changed(host, decay->left, (SiltRect){rect.x + x, rect.y, 1, 1});
    uint64_t key = host->random_key(host, "decay");
    CellList spent = row_masks_spill(ending, scratch_take(&scratch, span, CELL_LIST_PER_COLUMN));
    start_lives(host, decay, key,
                row_masks_spill(fresh, scratch_take(&scratch, span, CELL_LIST_PER_COLUMN)), &spent);
    end_lives(host, decay, key, spent, (SiltChange *)scratch);
}

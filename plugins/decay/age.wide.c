/* Counts lifetimes down. A cell draws its own the first time that it is seen. */
#include "common/countdown.h"
#include "common/wide.h"
#include "decay/decay.h"

void WIDE(age_rows)(const SiltHost *host, const Decay *decay, const SiltSpan *span) {
    SiltRect rect = span->rect;
    uint64_t key = host->random_key(host, "decay");
    bool marked[SILT_MAX_SIDE / LANES] = {false};
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x += LANES) {
            Cells cells = cells_at(host, x, y);
            Mask mortal = mask_first(rect.x + rect.width - x) &
                          bytes_bit(bytes_lookup(&decay->mortal, cells), 0);
            if (!mortal) continue;
            if (!marked[x / LANES]) host->changed(host, decay->left, (SiltRect){x, y, 1, 1});
            marked[x / LANES] = true;
            uint16_t *left = silt_cell(decay->left, x, y);
            for (Mask fresh = mortal & words_zero(left); fresh;) {
                int lane = mask_take(&fresh);
                left[lane] =
                    countdown_start(decay->lifetime->values[cells.material[lane]]->items[TICKS],
                                    silt_random(key, x + lane, y, 0));
            }
            countdown_advance(left, (uint16_t)host->world->frames);
            for (Mask spent = mortal & words_zero(left); spent;) {
                int lane = mask_take(&spent);
                const SiltValue *becomes =
                    decay->lifetime->values[cells.material[lane]]->items[BECOMES];
                host->become(host, x + lane, y,
                             product_or_empty(becomes, silt_random(key, x + lane, y, 1)),
                             SILT_REACTED);
            }
        }
}

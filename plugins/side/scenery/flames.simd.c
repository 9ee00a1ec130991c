/* The classic fire of 37 levels: on each step a cell takes the level of one below it, a little to
 * either side, and may lose one.
 *
 * Nothing in the buffer is older than it has rows. So running that many steps up to any tick gives
 * the same picture as running from the start, and the buffer needs no place in a save. */
#include "scenery.h"

enum { HOTTEST = FLAME_LEVELS - 1, TALLEST_ROWS = 72, TIME_A_STEP = 2, FAINT_LEVELS = 7 };
enum { ROWS_ALIKE = 3 /* that share their luck on the way up, so that wisps stand upright */ };

static uint8_t *row_of(const Flames *flames, int row) {
    return flames->levels + (ptrdiff_t)row * flames->stride + FLAME_MARGIN;
}

/* What one row needs for one step. */
typedef struct Rise {
    uint32_t key, tongue_key;
    int birth;         /* the step on which this row's flame left the source */
    int cooling, wind; /* in levels a row, and as a chance; both out of WHOLE */
} Rise;

/* Smooth noise up to 255 that climbs with the flame. Where it is low, a tongue stays hot. */
static inline int draught_at(Rise rise, int x) {
    enum { WIDE_CELLS = 8, TALL_STEPS = 16 };
    int column = x / WIDE_CELLS, row = rise.birth / TALL_STEPS;
    uint32_t across = (uint32_t)(x % WIDE_CELLS * WHOLE / WIDE_CELLS), levels[2];
    for (int i = 0; i < 2; i++)
        levels[i] = color_mix(scatter(rise.tongue_key, column, row + i),
                              scatter(rise.tongue_key, column + 1, row + i), across);
    uint32_t up = (uint32_t)(rise.birth % TALL_STEPS * WHOLE / TALL_STEPS);
    return (int)channel(color_mix(levels[0], levels[1], up), 0);
}

static void rise_row(const uint8_t *restrict below, uint8_t *restrict levels, int count,
                     Rise rise) {
    enum { LEAST_DRAUGHT = 90, WANDER = 40 /* out of WHOLE, to each side */ };
    int upwind = rise.wind > 0 ? -1 : 1, gust = most(rise.wind, -rise.wind);
    for (int x = 0; x < count; x++) {
        uint32_t bits = scatter(rise.key, x, 0);
        int from = (channel(bits, 0) < WANDER) - (channel(bits, 0) >= WHOLE - WANDER);
        from += (int)channel(bits, 8) < gust ? upwind : 0;
        int level = 0, cooling = rise.cooling * (LEAST_DRAUGHT + 3 * draught_at(rise, x)) >> 8;
        for (int side = -FLAME_MARGIN; side <= FLAME_MARGIN; side++)
            level |= below[x + side] & -(from == side);
        levels[x] = (uint8_t)most(level - ((cooling + (int)channel(bits, 16)) >> 8), 0);
    }
}

/* From the top down, so that each row takes from the one below as it was. */
static void step(const Scenery *scenery, const Flames *flames, int number) {
    uint32_t key = key_for(scenery, FOR_FLAMES);
    Rise rise = {.tongue_key = ~key,
                 .cooling = HOTTEST * WHOLE * flames->zoom / flames->tall,
                 .wind = (int)(flames->wind * WHOLE)};
    for (int row = flames->rows - 1; row > 0; row--) {
        uint8_t *below = row_of(flames, row - 1);
        for (int i = 0; i < FLAME_MARGIN; i++) {
            below[-1 - i] = below[flames->columns - 1];
            below[flames->columns + i] = below[0];
        }
        rise.birth = number + FLAME_ROWS - row;
        rise.key = scatter(key, rise.birth / ROWS_ALIKE, row);
        rise_row(below, row_of(flames, row), flames->columns, rise);
    }
}

static void ink(const Scenery *scenery, const Flames *flames) {
    static const uint32_t stops[] = {0x300808, 0x741408, 0xBC340A, 0xE4600E,
                                     0xF08E1A, 0xF6BA34, 0xFAE070, 0xFFFCE8};
    uint32_t inks[FLAME_LEVELS];
    for (int level = 0; level < FLAME_LEVELS; level++)
        inks[level] = (uint32_t)(least(level, FAINT_LEVELS) * UINT8_MAX / FAINT_LEVELS) << 24 |
                      color_along(stops, sizeof stops / sizeof *stops, (float)level / HOTTEST);
    for (int row = 0; row < flames->rows; row++) {
        const uint8_t *levels = row_of(flames, row);
        uint32_t *out = flames->inks + (ptrdiff_t)row * scenery->stride;
        for (int part = 0; part < flames->zoom; part++)
            for (int x = part, column = 0; x < scenery->width; x += flames->zoom)
                out[x] = inks[levels[column++]];
    }
}

void WIDE(flames_advance)(Scenery *scenery) {
    Flames *flames = &scenery->flames;
    int tall = most(1, (int)(scenery->set[FIRE] * (float)scenery->horizon));
    uint64_t now = (uint64_t)scenery->time / TIME_A_STEP + FLAME_ROWS;
    bool same = flames->tall == tall && flames->wind == scenery->set[WIND];
    if (same && flames->step == now) return;
    flames->tall = tall;
    flames->wind = scenery->set[WIND];
    flames->zoom = (tall + TALLEST_ROWS - 1) / TALLEST_ROWS;
    flames->rows = tall / flames->zoom * FLAME_ROWS / TALLEST_ROWS;
    flames->columns = (scenery->width + flames->zoom - 1) / flames->zoom;
    flames->stride = flames->columns + 2 * FLAME_MARGIN;
    memset(row_of(flames, 0), HOTTEST, (size_t)flames->columns);
    /* Going back in time wraps round to a very large number. */
    if (!same || now - flames->step > (uint64_t)flames->rows)
        flames->step = now - (uint64_t)flames->rows;
    while (flames->step < now) step(scenery, flames, (int)++flames->step);
    ink(scenery, flames);
}

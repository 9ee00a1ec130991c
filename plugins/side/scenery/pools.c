/* Finds the reaches of water in each row, which of them fall, and the shore above the rest. */
#include "scenery.h"

enum { WIDEST_FALL = 12, FALL_CLEARANCE = 3 /* rows */ };

/* The first cell from x on that is, or is not, water. Eight are tried at once. */
static int next_change(const uint8_t *traits, int x, int end, bool water) {
    const uint64_t mask = WATER * 0x0101010101010101U, passed = water ? 0 : mask;
    for (uint64_t word; x + (int)sizeof word <= end; x += (int)sizeof word) {
        memcpy(&word, traits + x, sizeof word);
        if ((word & mask) != passed) break;
    }
    while (x < end && !(traits[x] & WATER) == water) x++;
    return x;
}

void pools_find_row(const Scenery *scenery, int y) {
    const uint8_t *traits = traits_row(scenery, y);
    Reach *reaches = reaches_of(scenery, y);
    int width = scenery->cells.right, count = 0;
    for (int from = next_change(traits, scenery->cells.left, width, true); from < width;) {
        int to = next_change(traits, from, width, false);
        reaches[count++] = (Reach){(uint16_t)from, (uint16_t)to, (uint16_t)y, false};
        from = next_change(traits, to, width, true);
    }
    scenery->reach_counts[y] = (uint16_t)count;
}

static bool has_air_beside(const Scenery *scenery, const Reach *reach, int y) {
    return (traits_at(scenery, reach->from - 1, y) | traits_at(scenery, reach->to, y)) & AIR;
}

/* A thin stream with air beside it, here and a little lower. A bump on a lake has none lower. */
static bool is_falling(const Scenery *scenery, const Reach *reach, int y) {
    int middle = (reach->from + reach->to) / 2;
    return reach->to - reach->from <= WIDEST_FALL && has_air_beside(scenery, reach, y) &&
           !(traits_at(scenery, middle, y + 1) & GROUND) &&
           (has_air_beside(scenery, reach, y + FALL_CLEARANCE) ||
            traits_at(scenery, middle, y + 1) & AIR);
}

static bool is_mostly_open(const Scenery *scenery, const Reach *reach, int y, int under_water) {
    int width = reach->to - reach->from, open = 0;
    if (2 * under_water >= width) return false;
    for (int x = reach->from; x < reach->to; x++) open += traits_row(scenery, y - 1)[x] & AIR;
    return 2 * open > width;
}

/* A reach takes the shore of the widest still one above it, so that a pool has one shore even
 * under a boat or a splash. One that lies mostly under air is a shore itself. */
static void join_row(const Scenery *scenery, int y) {
    const Reach *above = reaches_of(scenery, most(y - 1, 0));
    const Reach *end = above + (y > scenery->cells.top ? scenery->reach_counts[y - 1] : 0);
    Reach *reaches = reaches_of(scenery, y);
    for (Reach *reach = reaches; reach < reaches + scenery->reach_counts[y]; reach++) {
        reach->falling = is_falling(scenery, reach, y);
        while (above < end && above->to <= reach->from) above++;
        const Reach *widest = NULL;
        int covered = 0;
        for (const Reach *other = above; other < end && other->from < reach->to; other++) {
            if (other->falling) continue;
            covered += least(other->to, reach->to) - most(other->from, reach->from);
            if (!widest || other->to - other->from > widest->to - widest->from) widest = other;
        }
        if (widest && !is_mostly_open(scenery, reach, y, covered)) reach->shore = widest->shore;
    }
}

void pools_find_mirrored(const Scenery *scenery) {
    memset(scenery->mirrored, 0, (size_t)scenery->height * sizeof *scenery->mirrored);
    if (!(scenery->set[REFLECTION] > 0)) return;
    for (int y = scenery->drawn.top; y < scenery->drawn.bottom; y++)
        for (int i = 0; i < scenery->reach_counts[y]; i++)
            scenery->mirrored[mirrored_row(scenery, &reaches_of(scenery, y)[i], y)] = true;
}

void pools_join(const Scenery *scenery) {
    for (int y = scenery->cells.top; y < scenery->cells.bottom; y++) join_row(scenery, y);
}

/* Finds the edges and cells that may react, 64 at a time, and keeps their tiles awake. */
#include "react/scan.h"

#include "common/wide.h"

/* Proving that a tile may sleep means testing the conditions on all its edges, which is wasted
 * while matter moves there. So it is tried on one tick in this many. */
enum { TICKS_BETWEEN_NAPS = 4 };

typedef struct Scan {
    const SiltHost *host;
    Contact *contact;
    uint64_t key, lottery_key;
    bool may_nap;
    uint8_t exempt; /* the gate's bits that need no luck in the lottery */
} Scan;

static void keep_awake(const SiltHost *host, const SiltSystem *system, const SiltSpan *span,
                       const uint8_t *awake) {
    for (int x = 0; x < span->rect.width; x += LANES)
        if (awake[x / LANES])
            host->stay_awake(host, system, (SiltRect){span->rect.x + x, span->rect.y, 1, 1});
}

/* One more than the span is wide, for the edge to the right of its last cell. */
static void look_up_offers(const Gate *gate, Cells cells, int width, uint8_t *offers) {
    for (int x = 0; x < width; x += LANES)
        bytes_store(offers + x, bytes_lookup(&gate->offers, cells_plus(cells, x)));
    offers[width] = gate->offers.by_material[cells.material[width]];
}

WIDE_INLINE void scan_edges(const Scan *scan, SiltPoint first, Side side, Bytes shared, Mask inside,
                            uint8_t *awake) {
    Mask edges = bytes_overlap(shared, bytes_splat(UINT8_MAX)) & inside;
    if (!edges) return;
    if (!*awake)
        *awake = !scan->may_nap || contact_possible(scan->host, scan->contact, first, side, edges);
    if (!*awake) return;
    Mask lucky = edges;
    for (unsigned digit = 0; digit < SLOW_DIGITS; digit++)
        lucky &= silt_random(scan->lottery_key, first.x, first.y, side * SLOW_DIGITS + digit);
    edges &= lucky | bytes_overlap(shared, bytes_splat(scan->exempt));
    if (edges) contact_draw(scan->host, scan->contact, scan->key, first, side, edges, lucky);
}

void WIDE(scan_contacts)(const SiltHost *host, Contact *contact, const SiltSpan *span) {
    const Gate *gate = &contact->gate;
    const SiltRect rect = span->rect;
    const Scan scan = {host,
                       contact,
                       host->random_key(host, "react"),
                       host->random_key(host, "react.lottery"),
                       host->world->tick % TICKS_BETWEEN_NAPS == 0,
                       host->world->frames == 1 ? gate->quick : UINT8_MAX};
    int padded = rect.width + LANES;
    uint8_t *here = span->scratch, *below = here + padded, *awake = below + padded;
    memset(awake, 0, (size_t)padded / LANES);
    look_up_offers(gate, cells_at(host, rect.x, rect.y), rect.width, here);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        Cells cells = cells_at(host, rect.x, y);
        look_up_offers(gate, cells_at(host, rect.x, y + 1), rect.width, below);
        for (int x = 0; x < rect.width; x += LANES) {
            Bytes wants = bytes_lookup(&gate->wants, cells_plus(cells, x));
            SiltPoint first = {rect.x + x, y};
            Mask inside = mask_first(rect.width - x);
            scan_edges(&scan, first, SIDE_RIGHT, bytes_and(wants, bytes_load(here + x + 1)), inside,
                       &awake[x / LANES]);
            scan_edges(&scan, first, SIDE_BELOW, bytes_and(wants, bytes_load(below + x)), inside,
                       &awake[x / LANES]);
        }
        uint8_t *spent = here;
        here = below;
        below = spent;
    }
    keep_awake(host, contact->system, span, awake);
}

void WIDE(scan_solos)(const SiltHost *host, Solos *solos, const SiltSpan *span) {
    const SiltRect rect = span->rect;
    uint64_t key = host->random_key(host, "react.solo");
    uint8_t *awake = span->scratch;
    memset(awake, 0, (size_t)rect.width / LANES + 1);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = 0; x < rect.width; x += LANES) {
            Mask cells = bytes_bit(bytes_lookup(&solos->has_any, cells_at(host, rect.x + x, y)), 0);
            for (cells &= mask_first(rect.width - x); cells;) {
                SiltPoint cell = {rect.x + x + mask_take(&cells), y};
                awake[x / LANES] |= solos_draw(host, solos, key, cell, awake[x / LANES]);
            }
        }
    keep_awake(host, solos->system, span, awake);
}

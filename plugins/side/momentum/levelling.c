/* Rounding errors add up over a deep column, and would raise a comb of spikes on its surface. So
 * where a column will stand higher than its flow says, it passes movers to those beside it. */
#include <math.h>

#include "momentum.h"

enum {
    SHALLOWEST = 48,   /* movers in a column that can be far out */
    LARGEST_STEP = 64, /* cells between two parts of one surface */
    SWEEPS = 6,
};

static const float share = 0.3F; /* of the difference between two columns, in a sweep */

/* By a mover under pressure near the top of the pool on its floor, which will be at `level`. */
static void measure(Segment *segment) {
    if (segment->pool < SHALLOWEST || !segment->gas) return;
    int first = segment->filled - segment->pool + segment->pool / 32 + 2;
    for (int i = first > 0 ? first : 0; i + SHALLOWEST / 2 <= segment->filled; i++) {
        if (segment->particles[i].tag >> INDEX_BITS != GRIP_PRESSED) continue;
        segment->level = segment->top + segment->length - segment->filled + i;
        segment->excess = segment->particles[i].y - (float)segment->level +
                          (float)(segment->count - segment->filled);
        segment->deep = fabsf(segment->excess) < LARGEST_STEP;
        return;
    }
}

static bool pair_up(Momentum *momentum, Segment *left) {
    Segment *right = segment_at(momentum, (SiltPoint){left->x + 1, left->level});
    if (!right || !right->deep || abs(right->level - left->level) > LARGEST_STEP) return true;
    int top = left->level > right->level ? left->level : right->level;
    if (top + SHALLOWEST / 2 > left->top + left->length ||
        top + SHALLOWEST / 2 > right->top + right->length)
        return true;
    return array_push(&momentum->neighbours,
                      (Neighbours){.left = left, .right = right, .top = top});
}

static void diffuse(Neighbours *pairs, size_t count) {
    for (size_t i = 0; i < count; i++)
        pairs[i].step = share * (pairs[i].left->excess - pairs[i].right->excess);
    for (size_t i = 0; i < count; i++) {
        pairs[i].left->excess -= pairs[i].step;
        pairs[i].right->excess += pairs[i].step;
        pairs[i].flow += pairs[i].step;
    }
}

bool levelling_plan(Momentum *momentum) {
    momentum->neighbours.count = 0;
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < momentum->strips_in_use.count; i++) {
            const Strip *strip = &momentum->strips[momentum->strips_in_use.items[i]];
            for (size_t j = 0; j < strip->segments.count; j++) {
                Segment *segment = &strip->segments.items[j];
                if (!pass) measure(segment);
                else if (segment->deep && !pair_up(momentum, segment)) return false;
            }
        }
    for (int sweep = 0; sweep < SWEEPS; sweep++)
        diffuse(momentum->neighbours.items, momentum->neighbours.count);
    for (size_t i = 0; i < momentum->neighbours.count; i++) {
        Neighbours pair = momentum->neighbours.items[i];
        Transfer transfer = {pair.flow > 0 ? pair.left : pair.right,
                             pair.flow > 0 ? pair.right : pair.left, (int)fabsf(pair.flow),
                             pair.top};
        if (transfer.count && transfer.count < transfer.from->count &&
            transfer.to->count + transfer.count <= transfer.to->length &&
            !balance_plan(momentum, transfer))
            return false;
    }
    return true;
}

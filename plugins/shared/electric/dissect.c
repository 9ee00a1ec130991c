/* Cuts a set of cells in two along a diagonal. A diagonal crosses a wire in as few cells as any
 * line does, and diamonds hold twice the cells that squares do for the same border. */
#include <limits.h>
#include <math.h>

#include "network.h"

enum { BALANCE = 4 /* neither half gets more than all but one part in this many */ };

typedef struct Axis {
    int slope; /* which of a node's diagonals */
    int least, most;
} Axis;

static Axis longer_axis(const Diagonals *nodes, const int32_t *order, int count) {
    Axis axes[2] = {{0, INT_MAX, INT_MIN}, {1, INT_MAX, INT_MIN}};
    for (int i = 0; i < count; i++)
        for (int slope = 0; slope < 2; slope++) {
            int diagonal = nodes[order[i]].along[slope];
            axes[slope].least = diagonal < axes[slope].least ? diagonal : axes[slope].least;
            axes[slope].most = diagonal > axes[slope].most ? diagonal : axes[slope].most;
        }
    return axes[axes[1].most - axes[1].least > axes[0].most - axes[0].least];
}

/* The diagonal with the fewest cells for the pairs that it parts. The median is always allowed. */
static int cheapest_cut(const int32_t *tallies, int diagonals, int count) {
    int best = 0, most = count - count / BALANCE;
    double lowest = INFINITY;
    for (int cut = 0, before = 0; cut < diagonals && before <= most; before += tallies[cut++]) {
        int after = count - before - tallies[cut];
        double price = (tallies[cut] + 0.5) / ((before + 1.0) * (after + 1.0));
        if (after > most || price >= lowest) continue;
        lowest = price;
        best = cut;
    }
    return best;
}

/* Moves to the front the cells on one side of a diagonal, and counts them. */
static int bring_forward(const Diagonals *nodes, int32_t *order, int count, int slope, int cut,
                         int side) {
    int found = 0;
    for (int i = 0; i < count; i++) {
        int32_t node = order[i];
        /* With no branch: a node that stays is swapped with itself. */
        int moves = side * (nodes[node].along[slope] - cut) > 0, to = moves ? found : i;
        order[i] = order[to];
        order[to] = node;
        found += moves;
    }
    return found;
}

void dissect(const Diagonals *nodes, int32_t *order, int count, int32_t *tallies,
             int halves[HALVES]) {
    Axis axis = longer_axis(nodes, order, count);
    int diagonals = axis.most - axis.least + 1;
    memset(tallies, 0, (size_t)diagonals * sizeof *tallies);
    for (int i = 0; i < count; i++) tallies[nodes[order[i]].along[axis.slope] - axis.least]++;
    int cut = axis.least + cheapest_cut(tallies, diagonals, count);
    halves[0] = bring_forward(nodes, order, count, axis.slope, cut, -1);
    halves[1] = bring_forward(nodes, order + halves[0], count - halves[0], axis.slope, cut, 1);
}

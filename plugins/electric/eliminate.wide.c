/* The star-mesh transform on a dense mesh. Each entry gets its terms in one order, whatever the
 * width of the vectors. */
#include "electric/network.h"

enum { PIVOTS_AT_ONCE = 4 };

static inline void add_one(double *restrict row, const double *restrict pivot, double share,
                           int count) {
    for (int i = 0; i < count; i++) row[i] += share * pivot[i];
}

static inline void add_four(double *restrict row, const double *const *pivots, const double *shares,
                            int count) {
    const double *restrict a = pivots[0], *restrict b = pivots[1], *restrict c = pivots[2],
                           *restrict d = pivots[3];
    for (int i = 0; i < count; i++)
        row[i] += (shares[0] * a[i] + shares[1] * b[i]) + (shares[2] * c[i] + shares[3] * d[i]);
}

/* Hands a row its share of each earlier pivot that it is joined to. */
static void gather(double *mesh, int nodes, int row, int pivots, const double *ohms) {
    double *own = mesh + mesh_start(nodes, row), shares[PIVOTS_AT_ONCE];
    const double *sources[PIVOTS_AT_ONCE];
    int count = nodes + MESH_EXTRA - row - 1, waiting = 0;
    const double *link = mesh + mesh_row(nodes, 0) + row;
    for (int pivot = 0; pivot < pivots; link += nodes + MESH_EXTRA - 2 - pivot, pivot++) {
        if (*link == 0) continue;
        shares[waiting] = *link * ohms[pivot];
        sources[waiting++] = link + 1;
        if (waiting < PIVOTS_AT_ONCE) continue;
        add_four(own, sources, shares, count);
        waiting = 0;
    }
    for (int i = 0; i < waiting; i++) add_one(own, sources[i], shares[i], count);
}

void WIDE(eliminate)(double *mesh, int nodes, int pivots, double *ohms) {
    /* Anything less is as good as no link, and its reciprocal would overflow. */
    static const double least_siemens = 1e-200;
    for (int row = 0; row < nodes; row++) {
        gather(mesh, nodes, row, row < pivots ? row : pivots, ohms);
        if (row >= pivots) continue;
        double total = 0;
        for (ptrdiff_t i = mesh_start(nodes, row); i < mesh_start(nodes, row + 1) - 1; i++)
            total += mesh[i];
        ohms[row] = total > least_siemens ? 1 / total : 0;
    }
}

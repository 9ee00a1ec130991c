/* The star-mesh transform on a dense mesh. Each entry gets its terms in one order, whatever the
 * width of the vectors. */
#include "network.h"

enum { PIVOTS_AT_ONCE = 4, WORTH_PAIRING = 16 /* entries in a row */ };

/* How far a row has got through the pivots, and those that it has yet to add. */
typedef struct Gathering {
    int pivot, waiting;
    double shares[PIVOTS_AT_ONCE];
    const double *sources[PIVOTS_AT_ONCE];
} Gathering;

static inline void add_rest(double *restrict row, const Gathering *from, int count) {
    const double *restrict a = from->sources[0], *restrict b = from->sources[1],
                           *restrict c = from->sources[2], *shares = from->shares;
    if (from->waiting == 1)
        for (int i = 0; i < count; i++) row[i] += shares[0] * a[i];
    else if (from->waiting == 2)
        for (int i = 0; i < count; i++) row[i] = row[i] + shares[0] * a[i] + shares[1] * b[i];
    else if (from->waiting == 3)
        for (int i = 0; i < count; i++)
            row[i] = row[i] + shares[0] * a[i] + shares[1] * b[i] + shares[2] * c[i];
}

static inline double sum_of_four(const double *shares, double a, double b, double c, double d) {
    return (shares[0] * a + shares[1] * b) + (shares[2] * c + shares[3] * d);
}

static inline void add_four(double *restrict row, const Gathering *from, int count) {
    const double *restrict a = from->sources[0], *restrict b = from->sources[1],
                           *restrict c = from->sources[2], *restrict d = from->sources[3];
    for (int i = 0; i < count; i++) row[i] += sum_of_four(from->shares, a[i], b[i], c[i], d[i]);
}

/* The same for a row and the next, which is one shorter; the pivots are read once for both. */
static inline void add_four_twice(double *restrict row, double *restrict next,
                                  const Gathering *from, int count) {
    const double *restrict a = from[1].sources[0], *restrict b = from[1].sources[1],
                           *restrict c = from[1].sources[2], *restrict d = from[1].sources[3];
    *row++ += sum_of_four(from[0].shares, a[-1], b[-1], c[-1], d[-1]);
    for (int i = 0; i < count - 1; i++) {
        row[i] += sum_of_four(from[0].shares, a[i], b[i], c[i], d[i]);
        next[i] += sum_of_four(from[1].shares, a[i], b[i], c[i], d[i]);
    }
}

static inline void take_pivot(Gathering *into, const double *link, const double *ohms) {
    into->shares[into->waiting] = *link * ohms[into->pivot++];
    into->sources[into->waiting] = link + 1;
    into->waiting += *link != 0;
}

/* Hands a row its share of each earlier pivot that it is joined to. */
static inline void gather(double *mesh, int nodes, int row, int pivots, const double *ohms,
                          Gathering *from) {
    double *own = mesh + mesh_start(nodes, row);
    int count = nodes + MESH_EXTRA - row - 1;
    for (const double *link = mesh + mesh_row(nodes, from->pivot) + row; from->pivot < pivots;
         link += nodes + MESH_EXTRA - 1 - from->pivot) {
        take_pivot(from, link, ohms);
        if (from->waiting < PIVOTS_AT_ONCE) continue;
        add_four(own, from, count);
        from->waiting = 0;
    }
    add_rest(own, from, count);
}

/* Starts on a row and the next together, for as long as they are joined to the same pivots. */
static void gather_pair(double *mesh, int nodes, int row, int pivots, const double *ohms,
                        Gathering *from) {
    double *own = mesh + mesh_start(nodes, row), *next = mesh + mesh_start(nodes, row + 1);
    for (const double *link = mesh + mesh_row(nodes, 0) + row;
         from->pivot < pivots && (link[0] == 0) == (link[1] == 0);
         link += nodes + MESH_EXTRA - 1 - from->pivot) {
        for (int i = 0; i < 2; i++) take_pivot(from + i, link + i, ohms);
        if (from->waiting < PIVOTS_AT_ONCE) continue;
        add_four_twice(own, next, from, nodes + MESH_EXTRA - row - 1);
        from[0].waiting = from[1].waiting = 0;
    }
}

static double ohms_of(const double *mesh, int nodes, int row) {
    /* Anything less is as good as no link, and its reciprocal would overflow. */
    static const double least_siemens = 1e-200;
    double total = 0;
    for (ptrdiff_t i = mesh_start(nodes, row); i < mesh_start(nodes, row + 1) - 1; i++)
        total += mesh[i];
    return total > least_siemens ? 1 / total : 0;
}

void WIDE(eliminate)(double *mesh, int nodes, int pivots, double *ohms) {
    Gathering from[2] = {{0}};
    for (int row = 0; row < nodes; row++) {
        int earlier = row < pivots ? row : pivots;
        if (row % 2 == 0) {
            from[0].pivot = from[0].waiting = from[1].pivot = from[1].waiting = 0;
            if (nodes - row >= WORTH_PAIRING) gather_pair(mesh, nodes, row, earlier, ohms, from);
        }
        gather(mesh, nodes, row, earlier, ohms, &from[row % 2]);
        if (row < pivots) ohms[row] = ohms_of(mesh, nodes, row);
    }
}

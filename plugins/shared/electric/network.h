/* Solves a network of resistors whose nodes are cells.
 *
 * It is Gaussian elimination in nested-dissection order (George 1973), done as star-mesh
 * transforms: a node's total conductance is always a sum of positive terms, so no digits are lost
 * however unlike its conductances are. */
#ifndef ELECTRIC_NETWORK_H
#define ELECTRIC_NETWORK_H

#include "silt/dispatch.h"
#include "silt/plugin.h"

/* Opposite sides differ in their last bit. */
enum { LEFT, RIGHT, UP, DOWN, SIDES, NO_NODE = -1 };

typedef struct Node {
    int16_t x, y;
    bool held;  /* `volts` is given */
    bool wraps; /* one of its links crosses the edge of the world */
    int32_t links[SIDES];
    double siemens[SIDES]; /* above 0 for each link, and the same from both ends */
    double injected;       /* amperes that enter from outside the network */
    double volts;
} Node;

/* An array that keeps its memory from one use to the next. */
typedef struct Buffer {
    void *items;
    size_t count, capacity, ready_bytes;
} Buffer;

/* Adds room for `more` items and gives the first, or NULL if there is no memory. */
void *buffer_add(const SiltHost *host, Buffer *buffer, size_t more, size_t item_size);
void buffer_free(Buffer *buffer);

/* The memory with which one thread reduces its part of a network. */
typedef struct Work {
    Buffer places, tallies; /* of int32_t */
    Buffer fronts, members, factors, borders, meshes;
} Work;

/* A large network's two halves are reduced side by side, and then joined. */
enum { HALVES = 2, WORKS = HALVES + 1 };

/* A node's two diagonals, x + y and x - y, kept apart from it so that they stay in the cache. */
typedef struct Diagonals {
    int16_t along[2];
} Diagonals;

typedef struct Network {
    Buffer nodes, diagonals;
    Buffer order, ranks; /* of int32_t */
    Work works[WORKS];
} Network;

/* Fills in `volts`. In a part that is joined to no held node, one node is put at 0. False if there
 * is no memory. */
bool network_solve(const SiltHost *host, Network *network);
void network_free(Network *network);

/* dissect.c: sorts `count` node numbers into two halves and then the nodes that part them, and
 * gives the sizes of the halves. `tallies` has room for each diagonal of the largest world. */
void dissect(const Diagonals *nodes, int32_t *order, int count, int32_t *tallies,
             int halves[HALVES]);

/* ---- Meshes ----
 *
 * A mesh of n nodes holds the conductance between each two, as rows of a triangle. Each row ends
 * with two more numbers: the conductance to 0 V, and the current that is injected. */

enum { MESH_EXTRA = 2 };

/* Row `row` has its entry for node `column`, which must be a later one, at [this + column]. */
static inline ptrdiff_t mesh_row(ptrdiff_t nodes, ptrdiff_t row) {
    return row * (nodes + MESH_EXTRA - 1) - row * (row + 1) / 2 - 1;
}

/* Where a row's first entry is; for the row after the last, that is the size of the mesh. */
static inline ptrdiff_t mesh_start(ptrdiff_t nodes, ptrdiff_t row) {
    return mesh_row(nodes, row) + row + 1;
}

/* Takes out the first `pivots` nodes, leaving the later rows as an equivalent mesh. Gives one over
 * each pivot's total conductance, or 0 if it has none. */
WIDE_DECLARE(void, eliminate, (double *mesh, int nodes, int pivots, double *ohms));

#endif

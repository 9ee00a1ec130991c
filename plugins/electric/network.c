/* Reduces each half of a network to a mesh on its border, joins the two, takes out the nodes that
 * parted them, and at the end works back down for the voltages. Here a node goes by its rank: its
 * place in the order of elimination. */
#include "electric/network.h"

#include <stdlib.h>

enum { LEAF_NODES = 12, MOST_HALVES = 2 };

void *buffer_add(Buffer *buffer, size_t more, size_t item_size) {
    if (buffer->count + more >= buffer->capacity) {
        size_t capacity = 2 * (buffer->count + more) + 1;
        void *items = realloc(buffer->items, capacity * item_size);
        if (!items) return NULL;
        buffer->items = items;
        buffer->capacity = capacity;
    }
    buffer->count += more;
    return (char *)buffer->items + (buffer->count - more) * item_size;
}

void buffer_free(Buffer *buffer) {
    free(buffer->items);
    *buffer = (Buffer){0};
}

/* Nodes that were taken out together. In `members` it has the ranks of its border, and in `factors`
 * each pivot's ohms and then each pivot's row. */
typedef struct Front {
    int first, pivots, border;
} Front;

typedef struct Solver {
    Network *network;
    Node *nodes;
    int32_t *order, *ranks, *places, *tallies;
    void (*eliminate)(double *, int, int, double *);
} Solver;

/* ---- The border of a front ---- */

/* Adds a rank to a sorted list that may have it already. */
static int insert_rank(int32_t *list, int count, int32_t rank) {
    int at = count;
    while (at > 0 && list[at - 1] > rank) at--;
    if (at > 0 && list[at - 1] == rank) return count;
    for (int i = count; i > at; i--) list[i] = list[i - 1];
    list[at] = rank;
    return count + 1;
}

/* The ranks from `least` up that are in either of two sorted lists, which lie end to end. */
static int merge_ranks(const int32_t *lists, const int sizes[MOST_HALVES], int32_t least,
                       int32_t *out) {
    const int32_t *one = lists, *other = lists + sizes[0];
    const int32_t *one_end = other, *other_end = other + sizes[1];
    int count = 0;
    while (one < one_end || other < other_end) {
        int32_t rank = other == other_end || (one < one_end && *one < *other) ? *one : *other;
        one += one < one_end && *one == rank;
        other += other < other_end && *other == rank;
        if (rank >= least) out[count++] = rank;
    }
    return count;
}

static const int32_t *last_borders(const Network *network, const int sizes[MOST_HALVES]) {
    return (const int32_t *)network->borders.items + network->borders.count - sizes[0] - sizes[1];
}

static int32_t *find_border(const Solver *solver, Front *front, const int sizes[MOST_HALVES]) {
    Buffer *members = &solver->network->members;
    size_t room = (size_t)(sizes[0] + sizes[1] + SIDES * front->pivots);
    int32_t *border = buffer_add(members, room, sizeof *border);
    if (!border) return NULL;
    int end = front->first + front->pivots;
    int count = merge_ranks(last_borders(solver->network, sizes), sizes, end, border);
    for (int rank = front->first; rank < end; rank++)
        for (int side = 0; side < SIDES; side++) {
            int32_t other = solver->nodes[solver->order[rank]].links[side];
            if (other != NO_NODE && solver->ranks[other] >= end)
                count = insert_rank(border, count, solver->ranks[other]);
        }
    members->count -= room - (size_t)count;
    front->border = count;
    return border;
}

/* ---- The mesh of a front ---- */

static void add_links(const Solver *solver, const Front *front, double *mesh) {
    int size = front->pivots + front->border;
    for (int pivot = 0; pivot < front->pivots; pivot++) {
        const Node *node = &solver->nodes[solver->order[front->first + pivot]];
        ptrdiff_t row = mesh_row(size, pivot);
        mesh[row + size + 1] += node->injected;
        for (int side = 0; side < SIDES; side++) {
            int32_t other = node->links[side];
            if (other == NO_NODE) continue;
            if (solver->nodes[other].held) {
                mesh[row + size] += node->siemens[side];
                mesh[row + size + 1] += node->siemens[side] * solver->nodes[other].volts;
            } else if (solver->ranks[other] > front->first + pivot)
                mesh[row + solver->places[solver->ranks[other]]] += node->siemens[side];
        }
    }
}

/* Adds the mesh on top of the stack, which has `count` nodes, and drops it. */
static void add_half(const Solver *solver, int count, double *mesh, int size) {
    Network *network = solver->network;
    network->borders.count -= (size_t)count;
    network->meshes.count -= (size_t)mesh_start(count, count);
    int32_t *places = (int32_t *)network->borders.items + network->borders.count;
    const double *half = (const double *)network->meshes.items + network->meshes.count;
    for (int i = 0; i < count; i++) places[i] = solver->places[places[i]];
    for (int i = 0; i < count; i++) {
        ptrdiff_t row = mesh_row(size, places[i]);
        for (int j = i + 1; j < count; j++) mesh[row + places[j]] += *half++;
        for (int j = size; j < size + MESH_EXTRA; j++) mesh[row + j] += *half++;
    }
}

static bool push(Buffer *stack, const void *items, size_t count, size_t item_size) {
    void *top = buffer_add(stack, count, item_size);
    if (top) memcpy(top, items, count * item_size);
    return top;
}

/* Takes the front's pivots out from the two meshes on top of the stack, and leaves one there.
 * Gives the size of its border, or -1 if there is no memory. */
static int join(const Solver *solver, Front front, const int sizes[MOST_HALVES]) {
    Network *network = solver->network;
    const int32_t *border = find_border(solver, &front, sizes);
    int size = front.pivots + front.border;
    size_t whole = (size_t)mesh_start(size, size), kept = (size_t)mesh_start(size, front.pivots);
    double *ohms = buffer_add(&network->factors, (size_t)front.pivots + whole, sizeof *ohms);
    if (!border || !ohms) return -1;
    double *mesh = memset(ohms + front.pivots, 0, whole * sizeof *mesh);
    for (int i = 0; i < front.pivots; i++) solver->places[front.first + i] = i;
    for (int i = 0; i < front.border; i++) solver->places[border[i]] = front.pivots + i;
    add_links(solver, &front, mesh);
    add_half(solver, sizes[1], mesh, size);
    add_half(solver, sizes[0], mesh, size);
    solver->eliminate(mesh, size, front.pivots, ohms);
    network->factors.count -= whole - kept;
    bool pushed = push(&network->meshes, mesh + kept, whole - kept, sizeof *mesh) &&
                  push(&network->borders, border, (size_t)front.border, sizeof *border) &&
                  push(&network->fronts, &front, 1, sizeof front);
    return pushed ? front.border : -1;
}

/* Reduces a stretch of the order, which starts with two halves that only the rest join. */
static int reduce(const Solver *solver, int first, int count, const int halves[MOST_HALVES]) {
    Front front = {first + halves[0] + halves[1], count - halves[0] - halves[1], 0};
    for (int rank = front.first; rank < first + count; rank++)
        solver->ranks[solver->order[rank]] = rank;
    int sizes[MOST_HALVES] = {0};
    for (int half = 0; half < MOST_HALVES; first += halves[half++]) {
        if (!halves[half]) continue;
        int quarters[MOST_HALVES] = {0};
        if (halves[half] > LEAF_NODES)
            dissect(solver->nodes, solver->order + first, halves[half], solver->tallies, quarters);
        sizes[half] = reduce(solver, first, halves[half], quarters);
        if (sizes[half] < 0) return -1;
    }
    return join(solver, front, sizes);
}

/* ---- Working back ---- */

static void substitute(const Solver *solver, const Front *front, const int32_t *border,
                       const double *ohms, double *volts) {
    int size = front->pivots + front->border;
    const double *mesh = ohms + front->pivots;
    for (int i = 0; i < front->border; i++)
        volts[front->pivots + i] = solver->nodes[solver->order[border[i]]].volts;
    for (int pivot = front->pivots - 1; pivot >= 0; pivot--) {
        ptrdiff_t row = mesh_row(size, pivot);
        double amperes = mesh[row + size + 1];
        for (int i = size - 1; i > pivot; i--) amperes += mesh[row + i] * volts[i];
        volts[pivot] = amperes * ohms[pivot];
        solver->nodes[solver->order[front->first + pivot]].volts = volts[pivot];
    }
}

static bool work_back(const Solver *solver) {
    Network *network = solver->network;
    const int32_t *border = (const int32_t *)network->members.items + network->members.count;
    const double *factors = (const double *)network->factors.items + network->factors.count;
    for (size_t i = network->fronts.count; i-- > 0;) {
        const Front *front = (const Front *)network->fronts.items + i;
        int size = front->pivots + front->border;
        network->meshes.count = 0;
        double *volts = buffer_add(&network->meshes, (size_t)size, sizeof *volts);
        if (!volts) return false;
        border -= front->border;
        factors -= front->pivots + mesh_start(size, front->pivots);
        substitute(solver, front, border, factors, volts);
    }
    return true;
}

/* ---- The whole ---- */

#define ALL_WORK(network)                                                                          \
    {                                                                                              \
        &(network)->order, &(network)->ranks, &(network)->places, &(network)->tallies,             \
            &(network)->fronts, &(network)->members, &(network)->factors, &(network)->borders,     \
            &(network)->meshes, NULL                                                               \
    }

static int list_free_nodes(const Solver *solver, bool wraps, int count) {
    for (size_t i = 0; i < solver->network->nodes.count; i++)
        if (!solver->nodes[i].held && solver->nodes[i].wraps == wraps)
            solver->order[count++] = (int32_t)i;
    return count;
}

bool network_solve(Network *network, SiltSimd simd) {
    Buffer *work[] = ALL_WORK(network);
    for (Buffer **buffer = work; *buffer; buffer++) (*buffer)->count = 0;
    size_t total = network->nodes.count;
    Solver solver = {network,
                     network->nodes.items,
                     buffer_add(&network->order, total, sizeof(int32_t)),
                     buffer_add(&network->ranks, total, sizeof(int32_t)),
                     buffer_add(&network->places, total, sizeof(int32_t)),
                     buffer_add(&network->tallies, 2 * (size_t)SILT_MAX_SIDE, sizeof(int32_t)),
                     WIDE_PICK(simd, eliminate)};
    if (!solver.order || !solver.ranks || !solver.places || !solver.tallies ||
        !buffer_add(&network->borders, 0, sizeof(int32_t)) ||
        !buffer_add(&network->meshes, 0, sizeof(double)))
        return false;
    for (size_t i = 0; i < total; i++) solver.ranks[i] = NO_NODE;
    /* No diagonal cuts a link across the edge of the world, so those nodes are left till last. */
    int halves[MOST_HALVES] = {list_free_nodes(&solver, false, 0), 0};
    int count = list_free_nodes(&solver, true, halves[0]);
    return reduce(&solver, 0, count, halves) >= 0 && work_back(&solver);
}

void network_free(Network *network) {
    Buffer *work[] = ALL_WORK(network);
    for (Buffer **buffer = work; *buffer; buffer++) buffer_free(*buffer);
    buffer_free(&network->nodes);
}

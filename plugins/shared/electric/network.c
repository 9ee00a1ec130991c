/* Reduces each half of a network to a mesh on its border, joins the two, takes out the nodes that
 * parted them, and at the end works back down for the voltages. Here a node goes by its rank: its
 * place in the order of elimination. */
#include "network.h"

#include <stdlib.h>

enum { LEAF_NODES = 12, FETCHED_NODES = 64, NODES_WORTH_SHARING = 4096 };

/* Has the system make the pages that are about to be filled, which is quicker than a fault for
 * each. */
static void make_ready(const SiltHost *host, Buffer *buffer, size_t bytes, size_t item_size) {
    enum { STRETCH_BYTES = 256 << 10 };
    size_t end = bytes + STRETCH_BYTES;
    if (end > buffer->capacity * item_size) end = buffer->capacity * item_size;
    if (end >= STRETCH_BYTES)
        host->advise((char *)buffer->items + buffer->ready_bytes, end - buffer->ready_bytes,
                     SILT_WILL_FILL);
    buffer->ready_bytes = end;
}

void *buffer_add(const SiltHost *host, Buffer *buffer, size_t more, size_t item_size) {
    if (buffer->count + more >= buffer->capacity) {
        size_t capacity = 2 * (buffer->count + more) + 1;
        void *items = realloc(buffer->items, capacity * item_size);
        if (!items) return NULL;
        buffer->items = items;
        buffer->capacity = capacity;
    }
    buffer->count += more;
    if (buffer->count * item_size > buffer->ready_bytes)
        make_ready(host, buffer, buffer->count * item_size, item_size);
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
    const SiltHost *host;
    bool shared_out; /* to threads, which may not share it again */
    Network *network;
    Work *work;
    Node *nodes;
    int32_t *order, *ranks, *places, *tallies;
    void (*eliminate)(double *, int, int, double *);
} Solver;

#define WORK_BUFFERS(work)                                                                         \
    {                                                                                              \
        &(work)->places, &(work)->tallies, &(work)->fronts, &(work)->members, &(work)->factors,    \
            &(work)->borders, &(work)->meshes, NULL                                                \
    }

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
static int merge_ranks(const int32_t *lists, const int sizes[HALVES], int32_t least, int32_t *out) {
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

static const int32_t *last_borders(const Work *work, const int sizes[HALVES]) {
    return (const int32_t *)work->borders.items + work->borders.count - sizes[0] - sizes[1];
}

static int32_t *find_border(const Solver *solver, Front *front, const int sizes[HALVES]) {
    Buffer *members = &solver->work->members;
    size_t room = (size_t)(sizes[0] + sizes[1] + SIDES * front->pivots);
    int32_t *border = buffer_add(solver->host, members, room, sizeof *border);
    if (!border) return NULL;
    int end = front->first + front->pivots;
    int count = merge_ranks(last_borders(solver->work, sizes), sizes, end, border);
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
    Work *work = solver->work;
    work->borders.count -= (size_t)count;
    work->meshes.count -= (size_t)mesh_start(count, count);
    int32_t *places = (int32_t *)work->borders.items + work->borders.count;
    const double *half = (const double *)work->meshes.items + work->meshes.count;
    for (int i = 0; i < count; i++) places[i] = solver->places[places[i]];
    for (int i = 0; i < count; i++) {
        ptrdiff_t row = mesh_row(size, places[i]);
        for (int j = i + 1; j < count; j++) mesh[row + places[j]] += *half++;
        for (int j = size; j < size + MESH_EXTRA; j++) mesh[row + j] += *half++;
    }
}

static bool push(const SiltHost *host, Buffer *stack, const void *items, size_t count,
                 size_t item_size) {
    void *top = buffer_add(host, stack, count, item_size);
    if (top) memcpy(top, items, count * item_size);
    return top;
}

/* Takes the front's pivots out from the two meshes on top of the stack, and leaves one there.
 * Gives the size of its border, or -1 if there is no memory. */
static int join(const Solver *solver, Front front, const int sizes[HALVES]) {
    Work *work = solver->work;
    const int32_t *border = find_border(solver, &front, sizes);
    int size = front.pivots + front.border;
    size_t whole = (size_t)mesh_start(size, size), kept = (size_t)mesh_start(size, front.pivots);
    double *ohms =
        buffer_add(solver->host, &work->factors, (size_t)front.pivots + whole, sizeof *ohms);
    if (!border || !ohms) return -1;
    double *mesh = memset(ohms + front.pivots, 0, whole * sizeof *mesh);
    for (int i = 0; i < front.pivots; i++) solver->places[front.first + i] = i;
    for (int i = 0; i < front.border; i++) solver->places[border[i]] = front.pivots + i;
    add_links(solver, &front, mesh);
    add_half(solver, sizes[1], mesh, size);
    add_half(solver, sizes[0], mesh, size);
    solver->eliminate(mesh, size, front.pivots, ohms);
    work->factors.count -= whole - kept;
    bool pushed =
        push(solver->host, &work->meshes, mesh + kept, whole - kept, sizeof *mesh) &&
        push(solver->host, &work->borders, border, (size_t)front.border, sizeof *border) &&
        push(solver->host, &work->fronts, &front, 1, sizeof front);
    return pushed ? front.border : -1;
}

static int reduce(const Solver *solver, int first, int count, const int halves[HALVES]);

static int reduce_half(const Solver *solver, int first, int count) {
    int quarters[HALVES] = {0};
    /* Nodes lie in the order in which they were found, and so far apart. */
    for (int i = 0; count <= FETCHED_NODES && count > FETCHED_NODES / 4 && i < count; i++) {
        const Node *node = &solver->nodes[solver->order[first + i]];
        __builtin_prefetch(node);
        __builtin_prefetch(&node->volts);
    }
    if (count > LEAF_NODES)
        dissect(solver->network->diagonals.items, solver->order + first, count, solver->tallies,
                quarters);
    return count ? reduce(solver, first, count, quarters) : 0;
}

/* Gives the solver empty memory to work in. */
static bool take_up(Solver *solver, Work *work) {
    Buffer *buffers[] = WORK_BUFFERS(work);
    for (Buffer **buffer = buffers; *buffer; buffer++) (*buffer)->count = 0;
    solver->work = work;
    solver->places =
        buffer_add(solver->host, &work->places, solver->network->nodes.count, sizeof(int32_t));
    solver->tallies =
        buffer_add(solver->host, &work->tallies, 2 * (size_t)SILT_MAX_SIDE, sizeof(int32_t));
    return solver->places && solver->tallies &&
           buffer_add(solver->host, &work->borders, 0, sizeof(int32_t)) &&
           buffer_add(solver->host, &work->meshes, 0, sizeof(double));
}

typedef struct Fork {
    const Solver *solver;
    int first;
    const int *halves;
    int *sizes;
} Fork;

static void reduce_apart(void *user, int half, int worker) {
    (void)worker;
    const Fork *fork = user;
    Solver solver = *fork->solver;
    solver.shared_out = true;
    fork->sizes[half] =
        take_up(&solver, &solver.network->works[half])
            ? reduce_half(&solver, fork->first + half * fork->halves[0], fork->halves[half])
            : -1;
}

/* Reduces a stretch of the order, which starts with two halves that only the rest join. */
static int reduce(const Solver *solver, int first, int count, const int halves[HALVES]) {
    Front front = {first + halves[0] + halves[1], count - halves[0] - halves[1], 0};
    for (int rank = front.first; rank < first + count; rank++)
        solver->ranks[solver->order[rank]] = rank;
    int sizes[HALVES] = {0};
    bool apart = !solver->shared_out && halves[0] && halves[1] && count > NODES_WORTH_SHARING;
    if (apart)
        solver->host->parallel(solver->host, HALVES, reduce_apart,
                               &(Fork){solver, first, halves, sizes});
    for (int half = 0; half < HALVES; first += halves[half++]) {
        const Work *own = &solver->network->works[half];
        if (!apart) sizes[half] = reduce_half(solver, first, halves[half]);
        if (sizes[half] < 0 ||
            (apart && !(push(solver->host, &solver->work->meshes, own->meshes.items,
                             own->meshes.count, sizeof(double)) &&
                        push(solver->host, &solver->work->borders, own->borders.items,
                             own->borders.count, sizeof(int32_t)))))
            return -1;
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

/* It leaves no fronts, unless memory runs out. */
static void work_back(const Solver *solver, Work *work) {
    const int32_t *border = (const int32_t *)work->members.items + work->members.count;
    const double *factors = (const double *)work->factors.items + work->factors.count;
    for (size_t i = work->fronts.count; i-- > 0;) {
        const Front *front = (const Front *)work->fronts.items + i;
        int size = front->pivots + front->border;
        work->meshes.count = 0;
        double *volts = buffer_add(solver->host, &work->meshes, (size_t)size, sizeof *volts);
        if (!volts) return;
        border -= front->border;
        factors -= front->pivots + mesh_start(size, front->pivots);
        substitute(solver, front, border, factors, volts);
    }
    work->fronts.count = 0;
}

static void work_back_apart(void *user, int half, int worker) {
    (void)worker;
    const Solver *solver = user;
    if (solver->network->works[half].fronts.count) work_back(solver, &solver->network->works[half]);
}

/* ---- The whole ---- */

static int list_free_nodes(const Solver *solver, bool wraps, int count) {
    for (size_t i = 0; i < solver->network->nodes.count; i++)
        if (!solver->nodes[i].held && solver->nodes[i].wraps == wraps)
            solver->order[count++] = (int32_t)i;
    return count;
}

bool network_solve(const SiltHost *host, Network *network) {
    size_t total = network->nodes.count;
    network->order.count = network->ranks.count = network->diagonals.count = 0;
    Solver solver = {.host = host,
                     .network = network,
                     .nodes = network->nodes.items,
                     .order = buffer_add(host, &network->order, total, sizeof(int32_t)),
                     .ranks = buffer_add(host, &network->ranks, total, sizeof(int32_t)),
                     .eliminate = WIDE_PICK(host->world->simd, eliminate)};
    Diagonals *diagonals = buffer_add(host, &network->diagonals, total, sizeof *diagonals);
    if (!solver.order || !solver.ranks || !diagonals || !take_up(&solver, &network->works[HALVES]))
        return false;
    for (int half = 0; half < HALVES; half++) network->works[half].fronts.count = 0;
    for (size_t i = 0; i < total; i++) {
        const Node *node = &solver.nodes[i];
        diagonals[i] = (Diagonals){{(int16_t)(node->x + node->y), (int16_t)(node->x - node->y)}};
        solver.ranks[i] = NO_NODE;
    }
    /* No diagonal cuts a link across the edge of the world, so those nodes are left till last. */
    int halves[HALVES] = {list_free_nodes(&solver, false, 0), 0};
    if (reduce(&solver, 0, list_free_nodes(&solver, true, halves[0]), halves) < 0) return false;
    work_back(&solver, solver.work);
    if (network->works[0].fronts.count) host->parallel(host, HALVES, work_back_apart, &solver);
    for (int i = 0; i < WORKS; i++)
        if (network->works[i].fronts.count) return false;
    return true;
}

void network_free(Network *network) {
    for (Work *work = network->works; work < network->works + WORKS; work++) {
        Buffer *buffers[] = WORK_BUFFERS(work);
        for (Buffer **buffer = buffers; *buffer; buffer++) buffer_free(*buffer);
    }
    Buffer *own[] = {&network->nodes, &network->diagonals, &network->order, &network->ranks, NULL};
    for (Buffer **buffer = own; *buffer; buffer++) buffer_free(*buffer);
}

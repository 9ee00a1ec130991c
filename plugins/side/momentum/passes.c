/* Shares the pressure solver's passes among the threads. */
#include "poisson.h"

enum { CELLS_WORTH_SHARING = 12000, FEWEST_SLABS_A_PART = 6, MOST_PARTS = 64 };

static void do_slab(void *user, int index, int worker) {
    (void)worker;
    const Pass *pass = user;
    pass->work(pass, &pass->level->slabs.items[index]);
}

void poisson_run(Pass pass) {
    const SiltHost *host = pass.poisson->host;
    int count = (int)pass.level->slabs.count;
    if (pass.level->cells >= CELLS_WORTH_SHARING) host->parallel(host, count, do_slab, &pass);
    else
        for (int i = 0; i < count; i++) do_slab(&pass, i, 0);
}

void poisson_wrap(const Poisson *poisson, const Level *level, float *plane) {
    if (poisson->wraps) plane_repeat(plane, sizeof *plane, level->extent, 1);
}

/* Consecutive slabs. Those at either end wait for the parts beside them. */
typedef struct Part {
    int first, end;
    int first_done, end_done; /* by the second pass */
} Part;

typedef struct Pair {
    Pass first, second;
    Part parts[MOST_PARTS];
} Pair;

static void do_part(void *user, int index, int worker) {
    Pair *pair = user;
    const Slab *slabs = pair->first.level->slabs.items;
    const int count = (int)pair->first.level->slabs.count;
    Part part = pair->parts[index];
    int next = part.first;
    while (part.first && next < part.end && slabs[next].y <= slabs[part.first - 1].y + BLOCK_HEIGHT)
        next++;
    part.first_done = next;
    for (int i = part.first; i < part.end; i++) {
        do_slab(&pair->first, i, worker);
        while (next <= i && (i + 1 == count || slabs[next].y + BLOCK_HEIGHT < slabs[i + 1].y))
            do_slab(&pair->second, next++, worker);
    }
    part.end_done = next;
    pair->parts[index] = part;
}

static void do_ends(void *user, int index, int worker) {
    Pair *pair = user;
    Part part = pair->parts[index];
    for (int i = part.first; i < part.first_done; i++) do_slab(&pair->second, i, worker);
    for (int i = part.end_done; i < part.end; i++) do_slab(&pair->second, i, worker);
}

void poisson_run_both(Pass first, Pass second) {
    const SiltHost *host = first.poisson->host;
    const Level *level = first.level;
    if (first.poisson->wraps || level->cells < CELLS_WORTH_SHARING) {
        poisson_run(first);
        poisson_wrap(first.poisson, level, second.from);
        poisson_run(second);
        return;
    }
    Pair pair = {.first = first, .second = second};
    int count = (int)level->slabs.count, parts = count / FEWEST_SLABS_A_PART + 1;
    if (parts > 4 * host->world->threads) parts = 4 * host->world->threads;
    if (parts > MOST_PARTS) parts = MOST_PARTS;
    for (int i = 0; i < parts; i++)
        pair.parts[i] = (Part){.first = count * i / parts, .end = count * (i + 1) / parts};
    host->parallel(host, parts, do_part, &pair);
    host->parallel(host, parts, do_ends, &pair);
}

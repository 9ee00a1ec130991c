/* Finds the rooms that walls cut off from all wind. */
#include "air.h"

#include <stdlib.h>

/* Open cells side by side in a row. Runs that share an open face are joined into a tree. */
typedef struct Run {
    int from, to, parent;
    bool stirs; /* of a root: anything in the room does */
} Run;

typedef struct Plan {
    const Flow *flow;
    Run *runs;
    int *firsts; /* for each row, and one past the last: its first run */
} Plan;

static int root_of(const Plan *plan, int run) {
    Run *runs = plan->runs;
    while (runs[run].parent != run) run = runs[run].parent = runs[runs[run].parent].parent;
    return run;
}

static void join(const Plan *plan, int first, int second) {
    int kept = root_of(plan, first), other = root_of(plan, second);
    plan->runs[other].parent = kept;
    plan->runs[kept].stirs |= plan->runs[other].stirs;
}

static void find_runs(const Plan *plan, int y, const float *source) {
    const Flow *flow = plan->flow;
    ptrdiff_t stride = flow->grid.stride, row = y * stride;
    const float *left = flow->left_open + row, *top = flow->top_open + row;
    int count = plan->firsts[y], width = flow->grid.width;
    for (int x = 0; x < width; x++) {
        if (left[x] + left[x + 1] + top[x] + top[x + stride] == 0) continue;
        Run run = {.from = x, .parent = count};
        while (x + 1 < width && left[x + 1] > 0) x++;
        run.to = x + 1;
        for (int i = run.from; i < run.to && !run.stirs; i++) run.stirs = source[row + i] != 0;
        plan->runs[count++] = run;
    }
    plan->firsts[y + 1] = count;
    if (flow->grid.wraps_across && left[0] > 0) join(plan, plan->firsts[y], count - 1);
}

/* Two open cells, one above the other, always share an open face. */
static void join_rows(const Plan *plan, int upper, int lower) {
    int above = plan->firsts[upper], below = plan->firsts[lower];
    while (above < plan->firsts[upper + 1] && below < plan->firsts[lower + 1]) {
        const Run *first = &plan->runs[above], *second = &plan->runs[below];
        if (first->from < second->to && second->from < first->to) join(plan, above, below);
        if (first->to < second->to) above++;
        else below++;
    }
}

static void close_run(const Flow *flow, int y, const Run *run) {
    ptrdiff_t stride = flow->grid.stride, first = y * stride + run->from;
    size_t bytes = (size_t)(run->to - run->from) * sizeof(float);
    memset(flow->left_open + first, 0, bytes + sizeof(float));
    memset(flow->top_open + first, 0, bytes);
    memset(flow->top_open + first + stride, 0, bytes);
}

bool close_still_rooms(Flow *flow, const float *source) {
    int height = flow->grid.height;
    Plan plan = {flow, malloc((size_t)(flow->grid.width / 2 + 1) * (size_t)height * sizeof(Run)),
                 calloc((size_t)height + 1, sizeof(int))};
    bool possible = plan.runs && plan.firsts;
    for (int y = 0; possible && y < height; y++) {
        find_runs(&plan, y, source);
        if (y > 0) join_rows(&plan, y - 1, y);
    }
    if (possible && flow->grid.wraps_down) join_rows(&plan, height - 1, 0);
    for (int y = 0; possible && y < height; y++)
        for (int run = plan.firsts[y]; run < plan.firsts[y + 1]; run++)
            if (!plan.runs[root_of(&plan, run)].stirs) close_run(flow, y, &plan.runs[run]);
    free(plan.runs);
    free(plan.firsts);
    if (!possible) flow->host->report(flow->host, SILT_ERROR, (SiltPlace){0}, "out of memory");
    return possible;
}

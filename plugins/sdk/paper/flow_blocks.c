/* Keeps the set of blocks in which a layer moves, and shares passes over them among the threads. */
#include "silt/sdk/geometry/integers.h"
#include "silt/sdk/paper/flow.h"
#include "silt/sdk/solvers/coarse_field.h"

enum { BLOCKS_WORTH_SHARING = 96, WRAPPED_CELLS = 2 };

static bool wraps(const Flow *flow) {
    return flow->host->world->boundary == SILT_WRAP;
}

static SiltRect cells_of(const Flow *flow, int column, int band, int count) {
    return rect_overlap((SiltRect){column * BLOCK, band * BLOCK, count * BLOCK, BLOCK},
                        whole_world(flow->host));
}

/* Where the world wraps it looks further, since the last block may be only a cell thick. */
static void visit_round(Flow *flow, int column, int band, uint8_t lacking,
                        void (*visit)(Flow *, int, int)) {
    int reach = wraps(flow) ? 2 : 1;
    for (int down = band - reach; down <= band + reach; down++)
        for (int across = column - reach; across <= column + reach; across++) {
            bool inside = across >= 0 && across < flow->columns && down >= 0 && down < flow->bands;
            if (!inside && !wraps(flow)) continue;
            int x = inside ? across : wrapped(across, flow->columns);
            int y = inside ? down : wrapped(down, flow->bands);
            if (!(flow->marks[y * flow->columns + x] & lacking)) visit(flow, x, y);
        }
}

static void enlist(Flow *flow, int column, int band) {
    flow->marks[band * flow->columns + column] |= READY;
    flow->box = rect_union(flow->box, (SiltRect){column, band, 1, 1});
    flow->host->prepare(flow->host, cells_of(flow, column, band, 1));
    flow->assess(flow, cells_of(flow, column, band, 1), true);
    WIDE_PICK(flow->host->world->simd, restart_run)(flow, cells_of(flow, column, band, 1));
}

static void activate(Flow *flow, int column, int band) {
    flow->marks[band * flow->columns + column] |= ACTIVE;
    flow->active_blocks++;
    visit_round(flow, column, band, READY, enlist);
}

void blocks_activate_round(Flow *flow, int column, int band) {
    visit_round(flow, column, band, ACTIVE, activate);
}

bool blocks_spread(Flow *flow) {
    bool any = false;
    SiltRect box = flow->box;
    for (int band = box.y; band < box.y + box.height; band++)
        for (int column = box.x; column < box.x + box.width; column++) {
            uint8_t *mark = &flow->marks[band * flow->columns + column];
            if (!(*mark & MOVING)) continue;
            any = true;
            if (!(*mark & SPREAD)) blocks_activate_round(flow, column, band);
            *mark = (uint8_t)((*mark | SPREAD) & ~MOVING);
        }
    return any;
}

void blocks_keep(Flow *flow, uint8_t kept) {
    SiltRect box = flow->box;
    for (int band = box.y; band < box.y + box.height; band++) {
        flow->findings[band] = (Findings){0};
        for (int column = box.x; column < box.x + box.width; column++)
            flow->marks[band * flow->columns + column] &= kept;
    }
    flow->active_blocks = 0;
    if (!kept) flow->box = (SiltRect){0};
}

typedef struct Sweep {
    const Flow *flow;
    Pass *pass;
    int most_blocks;
} Sweep;

static void sweep_band(void *user, int index, int worker) {
    (void)worker;
    const Sweep *sweep = user;
    const Flow *flow = sweep->flow;
    int band = flow->box.y + index, end = flow->box.x + flow->box.width;
    const uint8_t *marks = flow->marks + (ptrdiff_t)band * flow->columns;
    for (int column = flow->box.x; column < end;) {
        int count = 0;
        while (count < sweep->most_blocks && column + count < end && marks[column + count] & ACTIVE)
            count++;
        if (count) sweep->pass(flow, cells_of(flow, column, band, count));
        column += count ? count : 1;
    }
}

void blocks_sweep(const Flow *flow, Pass *pass, int widest) {
    Sweep sweep = {flow, pass, widest / BLOCK};
    if (flow->active_blocks >= BLOCKS_WORTH_SHARING)
        flow->host->parallel(flow->host, flow->box.height, sweep_band, &sweep);
    else
        for (int index = 0; index < flow->box.height; index++) sweep_band(&sweep, index, 0);
}

/* Only what differs is written, so a plane that is not in use stays without memory. */
static void repeat(char *to, const char *from, size_t bytes) {
    if (memcmp(to, from, bytes) != 0) memcpy(to, from, bytes);
}

void plane_wrap(const Flow *flow, void *plane, size_t size) {
    if (!wraps(flow)) return;
    int width = flow->host->world->width, height = flow->host->world->height;
    ptrdiff_t cell = (ptrdiff_t)size, row = flow->stride * cell;
    for (int out = 1; out <= WRAPPED_CELLS; out++) {
        int left = wrapped(-out, width), right = width - 1 + out;
        for (char *at = plane; at < (char *)plane + height * row; at += row) {
            repeat(at - out * cell, at + left * cell, size);
            repeat(at + right * cell, at + right % width * cell, size);
        }
    }
    char *first = (char *)plane - WRAPPED_CELLS * cell;
    size_t bytes = (size_t)(width + 2 * WRAPPED_CELLS) * size;
    for (int out = 1; out <= WRAPPED_CELLS; out++) {
        int below = height - 1 + out;
        repeat(first - out * row, first + wrapped(-out, height) * row, bytes);
        repeat(first + below * row, first + below % height * row, bytes);
    }
}

/* Traces the edges of selected cells into loops, and simplifies them (Douglas and Peucker). */
#include <math.h>
#include <stdlib.h>

#include "modules/game/game.h"

/* Of a cell in the map. Bit d says that its edge which runs in direction d has been walked. */
enum { FILLED = 1 << 4 };

/* Clockwise on the screen, from rightward along a cell's top. */
static const SiltPoint headings[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
/* The corner of a cell at which each of those edges ends. */
static const SiltPoint edge_ends[] = {{1, 0}, {1, 1}, {0, 1}, {0, 0}};

typedef struct Tracing {
    SiltRect rect;
    uint8_t *map; /* with an empty cell to spare all round */
    SiltPoint *corners;
    size_t count, room;
} Tracing;

static uint8_t *mark_at(const Tracing *tracing, int x, int y) {
    return &tracing->map[(ptrdiff_t)(y + 1) * (tracing->rect.width + 2) + x + 1];
}

static bool add_corner(Tracing *tracing, SiltPoint cell, int heading) {
    if (tracing->count == tracing->room) {
        SiltPoint *more = realloc(tracing->corners, (2 * tracing->room + 64) * sizeof *more);
        if (!more) return false;
        tracing->corners = more;
        tracing->room = 2 * tracing->room + 64;
    }
    tracing->corners[tracing->count++] =
        (SiltPoint){tracing->rect.x + cell.x + edge_ends[heading].x,
                    tracing->rect.y + cell.y + edge_ends[heading].y};
    return true;
}

/* Keeps matter on its right. Cells that meet at a corner are joined, as a diagonal wall holds. */
static bool walk(Tracing *tracing, SiltPoint cell) {
    tracing->count = 0;
    for (int heading = 0; !(*mark_at(tracing, cell.x, cell.y) & 1 << heading);) {
        *mark_at(tracing, cell.x, cell.y) |= (uint8_t)(1 << heading);
        SiltPoint ahead = {cell.x + headings[heading].x, cell.y + headings[heading].y};
        int left = (heading + 3) % 4;
        SiltPoint across = {ahead.x + headings[left].x, ahead.y + headings[left].y};
        bool turns_left = *mark_at(tracing, across.x, across.y) & FILLED;
        if (!turns_left && *mark_at(tracing, ahead.x, ahead.y) & FILLED) {
            cell = ahead;
            continue;
        }
        if (!add_corner(tracing, cell, heading)) return false;
        if (turns_left) cell = across;
        heading = turns_left ? left : (heading + 1) % 4;
    }
    return true;
}

static double distance_from(SiltPoint point, SiltPoint from, SiltPoint to) {
    double dx = to.x - from.x, dy = to.y - from.y, x = point.x - from.x, y = point.y - from.y;
    double length = dx * dx + dy * dy;
    double along = length > 0 ? fmin(1, fmax(0, (x * dx + y * dy) / length)) : 0;
    x -= along * dx;
    y -= along * dy;
    return sqrt(x * x + y * y);
}

/* A loop that would be left with no area stays as it is. */
static bool simplify(Tracing *tracing, double tolerance) {
    SiltPoint *corners = tracing->corners;
    size_t count = tracing->count, kept = 0;
    bool *keeps = calloc(count + 1, sizeof *keeps);
    if (!keeps) return false;
    keeps[0] = keeps[count] = true;
    for (size_t from = 0; from < count;) {
        size_t to = from + 1, farthest = 0;
        while (!keeps[to]) to++;
        double most = tolerance;
        for (size_t i = from + 1; i < to; i++) {
            double distance = distance_from(corners[i], corners[from], corners[to % count]);
            if (distance <= most) continue;
            most = distance;
            farthest = i;
        }
        if (farthest) keeps[farthest] = true;
        else from = to, kept++;
    }
    if (kept >= 3) tracing->count = 0;
    for (size_t i = 0; kept >= 3 && i < count; i++)
        if (keeps[i]) corners[tracing->count++] = corners[i];
    free(keeps);
    return true;
}

static void fill_map(const SiltWorld *world, const SiltOutlineDesc *desc, const Tracing *tracing) {
    const SiltHost *core = &world->core->host;
    SiltService bodies = core->find_service(core, SILT_HANDLES_SERVICE, SILT_GAME_VERSION);
    const SiltHandleCalls *calls = desc->with_bodies ? NULL : bodies.calls;
    for (int y = 0; y < tracing->rect.height; y++)
        for (int x = 0; x < tracing->rect.width; x++) {
            SiltPoint cell = {tracing->rect.x + x, tracing->rect.y + y};
            if (is_selected(world, desc->selector, cell.x, cell.y) &&
                !(calls && calls->at(bodies.host, bodies.state, cell)))
                *mark_at(tracing, x, y) = FILLED;
        }
}

bool silt_outline(SiltWorld *world, const SiltOutlineDesc *desc) {
    Tracing tracing = {.rect = rect_in_world(world, desc->rect)};
    tracing.map = calloc((size_t)tracing.rect.width + 2, (size_t)tracing.rect.height + 2);
    bool good = tracing.map;
    if (good) fill_map(world, desc, &tracing);
    for (int y = 0; good && y < tracing.rect.height; y++)
        for (int x = 0; good && x < tracing.rect.width; x++) {
            bool starts = (*mark_at(&tracing, x, y) & (FILLED | 1)) == FILLED &&
                          !(*mark_at(&tracing, x, y - 1) & FILLED);
            if (!starts) continue;
            good = walk(&tracing, (SiltPoint){x, y}) &&
                   (!(desc->tolerance > 0) || simplify(&tracing, desc->tolerance));
            if (good) desc->loop(desc->user, tracing.corners, tracing.count);
        }
    free(tracing.map);
    free(tracing.corners);
    return good || world_no_memory_to(world, "trace the outlines");
}

/* The shapes that commands act on. */
#include "world/shapes.h"

#include <math.h>
#include <stdlib.h>

static const SiltValue *given(const SiltValue *arguments, const char *name) {
    const SiltValue *value = silt_member(arguments, name);
    return value && value->given ? value : NULL;
}

bool shape_check(SiltWorld *world, const SiltValue *arguments) {
    const SiltValue *first = NULL;
    for (int i = 0; i < SHAPE_KEY_COUNT; i++) {
        const SiltValue *shape = given(arguments, shape_keys[i].name);
        if (!shape || shape_keys[i].type != SILT_LIST) continue;
        if (first)
            return world_fail(world, shape->place,
                              "a command takes one shape, and this has both `%s` and `%s`",
                              first->name, shape->name);
        first = shape;
    }
    const SiltValue *width = given(arguments, "width"), *polygon = given(arguments, "polygon");
    const SiltValue *rect = given(arguments, "rect"), *circle = given(arguments, "circle");
    if (width && !given(arguments, "line"))
        return world_fail(world, width->place,
                          "`width` is the thickness of a `line`, and there is none");
    if (polygon && polygon->count % 2)
        return world_fail(world, polygon->place,
                          "each corner of a polygon needs an x and a y, and this has %zu numbers",
                          polygon->count);
    if (rect && (rect->items[2]->number < 0 || rect->items[3]->number < 0))
        return world_fail(world, rect->place,
                          "a rect is [x, y, width, height], and its size cannot be negative");
    if (circle && circle->items[2]->number < 0)
        return world_fail(world, circle->items[2]->place, "a radius cannot be negative");
    return true;
}

double length_in_cells(const SiltValue *value, int whole) {
    return value->percent ? value->number * whole / 100 : value->number;
}

/* Items of a list of x, y, x, y ... */
static double coordinate(const SiltState *state, const SiltValue *list, size_t index) {
    return length_in_cells(list->items[index], index % 2 ? state->height : state->width);
}

/* The same, where a percentage must name a cell. */
static double position(const SiltState *state, const SiltValue *list, size_t index) {
    double cells = coordinate(state, list, index);
    return list->items[index]->percent ? floor(cells) : cells;
}

static int clamped(double value, int most) {
    return value < 0 ? 0 : value > most ? most : (int)value;
}

typedef struct Cover {
    const SiltState *state;
    RowVisitor *row;
    void *user;
} Cover;

static void visit(const Cover *cover, int y, double from, double to) {
    int first = clamped(from, cover->state->width), end = clamped(to, cover->state->width);
    if (first < end) cover->row(cover->user, y, first, end);
}

/* Both edges are rounded the same way, so rectangles that meet leave no gap; and a thin one in a
 * small world is still a cell thick. */
static double far_edge(double start, double size) {
    return size > 0 ? fmax(floor(start + size), floor(start) + 1) : floor(start);
}

static void cover_rect(const Cover *cover, const SiltValue *rect) {
    const SiltState *state = cover->state;
    double x = coordinate(state, rect, 0), y = coordinate(state, rect, 1);
    int bottom = clamped(far_edge(y, coordinate(state, rect, 3)), state->height);
    for (int row = clamped(y, state->height); row < bottom; row++)
        visit(cover, row, x, far_edge(x, coordinate(state, rect, 2)));
}

/* ---- Circles and lines ---- */

bool shape_capsule(const SiltState *state, const SiltValue *arguments, Capsule *capsule) {
    /* Cells exactly on a line's edge count on one side only, so a width of 2 is two cells. */
    static const double tie_break = 0x1p-16;
    const SiltValue *circle = given(arguments, "circle"), *line = given(arguments, "line");
    int side = state->width < state->height ? state->width : state->height;
    if (circle)
        *capsule = (Capsule){position(state, circle, 0), position(state, circle, 1), 0, 0,
                             length_in_cells(circle->items[2], side)};
    if (line) {
        double x = position(state, line, 0), y = position(state, line, 1);
        double width = fmax(1, length_in_cells(silt_member(arguments, "width"), side));
        *capsule = (Capsule){x + tie_break, y + tie_break, position(state, line, 2) - x,
                             position(state, line, 3) - y, width / 2};
    }
    return circle || line;
}

double capsule_distance_squared(const Capsule *capsule, int x, int y) {
    double dx = x - capsule->x, dy = y - capsule->y;
    double span = capsule->dx * capsule->dx + capsule->dy * capsule->dy;
    double along = span > 0 ? fmin(1, fmax(0, (dx * capsule->dx + dy * capsule->dy) / span)) : 0;
    dx -= along * capsule->dx;
    dy -= along * capsule->dy;
    return dx * dx + dy * dy;
}

static void cover_capsule(const Cover *cover, const Capsule *capsule) {
    const SiltState *state = cover->state;
    double radius = capsule->radius, limit = radius * radius;
    int bottom = clamped(capsule->y + fmax(0, capsule->dy) + radius + 1, state->height);
    for (int y = clamped(capsule->y + fmin(0, capsule->dy) - radius, state->height); y < bottom;
         y++) {
        int from = clamped(capsule->x + fmin(0, capsule->dx) - radius, state->width);
        int to = clamped(capsule->x + fmax(0, capsule->dx) + radius + 1, state->width);
        while (from < to && capsule_distance_squared(capsule, from, y) > limit) from++;
        while (from < to && capsule_distance_squared(capsule, to - 1, y) > limit) to--;
        visit(cover, y, from, to);
    }
}

/* ---- Polygons ---- */

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* A cell is inside if its centre is, by the even-odd rule. */
static void cover_polygon(const Cover *cover, const SiltValue *corners) {
    const SiltState *state = cover->state;
    for (int y = 0; y < state->height; y++) {
        double crossings[MOST_CORNERS], middle = y + 0.5;
        size_t count = 0;
        for (size_t i = 0; i + 1 < corners->count; i += 2) {
            size_t next = (i + 2) % corners->count;
            double y0 = coordinate(state, corners, i + 1),
                   y1 = coordinate(state, corners, next + 1);
            if ((y0 <= middle) == (y1 <= middle)) continue;
            double x0 = coordinate(state, corners, i), x1 = coordinate(state, corners, next);
            crossings[count++] = x0 + (x1 - x0) * (middle - y0) / (y1 - y0);
        }
        qsort(crossings, count, sizeof *crossings, ascending);
        for (size_t i = 0; i + 1 < count; i += 2)
            visit(cover, y, crossings[i] + 0.5, crossings[i + 1] + 0.5);
    }
}

/* ---- Floods ---- */

typedef struct Run {
    int y, from, to;
} Run;

typedef struct Flood {
    SiltWorld *world;
    double material;
    Arena arena;
    uint8_t *seen; /* a bit for each cell */
    List runs;
} Flood;

/* On bare paper it is the most plentiful loose matter. */
static double material_seen(const SiltWorld *world, int x, int y) {
    double material = silt_get(world, &world->material->shown, x, y);
    SiltPortion most;
    bool loose = material == SILT_EMPTY && world->state.view == SILT_TOP &&
                 silt_portions(world, x, y, &most, 1);
    return loose ? most.material : material;
}

/* Marks a cell if it is of the flood's material and new. */
static bool claim(Flood *flood, int x, int y) {
    const SiltState *state = &flood->world->state;
    if (x < 0 || x >= state->width || y < 0 || y >= state->height) return false;
    int cell = y * state->width + x;
    if (flood->seen[cell / 8] >> cell % 8 & 1 ||
        material_seen(flood->world, x, y) != flood->material)
        return false;
    flood->seen[cell / 8] |= (uint8_t)(1 << cell % 8);
    return true;
}

static void add_run_through(Flood *flood, int x, int y) {
    if (!claim(flood, x, y)) return;
    Run *run = arena_take(&flood->arena, sizeof *run);
    if (!run || !list_add(&flood->arena, &flood->runs, run)) return;
    *run = (Run){y, x, x + 1};
    while (claim(flood, run->from - 1, y)) run->from--;
    while (claim(flood, run->to, y)) run->to++;
}

/* The whole region is found before any of it is visited, since visiting may change it. */
static void cover_flood(const Cover *cover, SiltWorld *world, const SiltValue *start) {
    const SiltState *state = cover->state;
    double x = floor(coordinate(state, start, 0)), y = floor(coordinate(state, start, 1));
    if (x < 0 || x >= state->width || y < 0 || y >= state->height) return;
    Flood flood = {.world = world, .material = material_seen(world, (int)x, (int)y)};
    flood.seen = arena_take(&flood.arena, (size_t)state->width * (size_t)state->height / 8 + 1);
    if (flood.seen) add_run_through(&flood, (int)x, (int)y);
    for (size_t i = 0; i < flood.runs.count; i++) {
        const Run *run = flood.runs.items[i];
        for (int at = run->from; at < run->to; at++) {
            add_run_through(&flood, at, run->y - 1);
            add_run_through(&flood, at, run->y + 1);
        }
    }
    if (flood.arena.failed) world_out_of_memory(world);
    for (size_t i = 0; i < flood.runs.count && !flood.arena.failed; i++) {
        const Run *run = flood.runs.items[i];
        visit(cover, run->y, run->from, run->to);
    }
    arena_free(&flood.arena);
}

void shape_cover(const SiltHost *host, const SiltValue *arguments, RowVisitor *row, void *user) {
    Cover cover = {host->world, row, user};
    const SiltValue *rect = given(arguments, "rect"), *polygon = given(arguments, "polygon"),
                    *flood = given(arguments, "flood");
    Capsule capsule;
    if (rect) cover_rect(&cover, rect);
    else if (polygon) cover_polygon(&cover, polygon);
    else if (flood) cover_flood(&cover, world_of(host), flood);
    else if (shape_capsule(host->world, arguments, &capsule)) cover_capsule(&cover, &capsule);
    else
        for (int y = 0; y < host->world->height; y++) row(user, y, 0, host->world->width);
}

/* Where a brush or sponge touches: a shape or a tapering curve, with the soft, uneven edge that
 * hairs leave on paper. */
#include <math.h>
#include <stdlib.h>

#include "wash.h"

enum {
    FARTHEST_CELLS = 100000,
    PIECES_A_SPAN = 12, /* straight pieces between one point of a path and the next */
    MARGIN = 3,         /* cells round the shape that its wandering edge may reach */
};

static const float wander_mm = 0.3F, most_wander_cells = 0.6F; /* as deviations */
static const float roughness = 0.1F; /* how far the tooth moves the edge, in cells */
static const float faintest_contact = 0.15F;

const SiltKeyDesc path_number = {.min = -FARTHEST_CELLS, .max = FARTHEST_CELLS};

typedef struct Footprint {
    const SiltState *world;
    int left, top, right, bottom; /* right and bottom are just outside it */
    float *covered;
} Footprint;

typedef struct Nib {
    double x, y, radius;
} Nib;

bool stroke_check(const SiltHost *host, const SiltValue *arguments, const SiltValue *path) {
    static const char *const shapes[] = {"rect", "circle", "line", "polygon", "flood"};
    const char *fault =
        path->count % POINT_NUMBERS ? "each point of a `path` needs an x, a y and a radius" : NULL;
    for (size_t i = POINT_NUMBERS - 1; !fault && i < path->count; i += POINT_NUMBERS)
        if (path->items[i]->number < 0) fault = "a radius in a `path` cannot be negative";
    for (size_t i = 0; path->given && i < sizeof shapes / sizeof *shapes; i++)
        if (silt_member(arguments, shapes[i])->given)
            fault = "a command takes a `path` or a shape, and this has both";
    if (fault) host->report(host, SILT_ERROR, path->place, "%s", fault);
    return !fault;
}

static int clamped(double value, int low, int high) {
    return value < low ? low : value > high ? high : (int)value;
}

static float *covered_at(const Footprint *print, int x, int y) {
    return &print->covered[(ptrdiff_t)(y - print->top) * (print->right - print->left) +
                           (x - print->left)];
}

/* With no memory yet, a footprint only grows to hold what it is given. */
static void mark_row(void *user, int y, int from, int to) {
    Footprint *print = user;
    for (int x = from; print->covered && x < to; x++) *covered_at(print, x, y) = 1;
    if (print->covered) return;
    if (from < print->left) print->left = from;
    if (to > print->right) print->right = to;
    if (y < print->top) print->top = y;
    if (y >= print->bottom) print->bottom = y + 1;
}

static void mark_piece(Footprint *print, Nib from, Nib to) {
    double reach = fmax(from.radius, to.radius) + 2, dx = to.x - from.x, dy = to.y - from.y;
    int left = clamped(fmin(from.x, to.x) - reach, 0, print->world->width);
    int right = clamped(fmax(from.x, to.x) + reach, 0, print->world->width);
    int top = clamped(fmin(from.y, to.y) - reach, 0, print->world->height);
    int bottom = clamped(fmax(from.y, to.y) + reach, 0, print->world->height);
    double length_squared = dx * dx + dy * dy,
           inverse = length_squared > 0 ? 1 / length_squared : 0;
    for (int y = top; y < bottom && left < right; y++) {
        if (!print->covered) mark_row(print, y, left, right);
        for (int x = left; print->covered && x < right; x++) {
            double along = fmin(1, fmax(0, ((x - from.x) * dx + (y - from.y) * dy) * inverse));
            double across = x - from.x - along * dx, down = y - from.y - along * dy;
            double radius = from.radius + along * (to.radius - from.radius);
            double inside = fmin(radius + 0.5 - sqrt(across * across + down * down), 2 * radius);
            *covered_at(print, x, y) = fmaxf(*covered_at(print, x, y), (float)fmin(1, inside));
        }
    }
}

/* One number of a Catmull-Rom curve, `share` of the way from a point to the next. */
static double curve(const SiltValue *path, int point, int number, double share) {
    double near[4];
    for (int i = 0; i < 4; i++) {
        int index = clamped(point - 1 + i, 0, (int)path->count / POINT_NUMBERS - 1);
        near[i] = path->items[index * POINT_NUMBERS + number]->number;
    }
    double slope = (near[2] - near[0]) / 2, next_slope = (near[3] - near[1]) / 2;
    double rise = near[2] - near[1];
    return near[1] + share * (slope + share * (3 * rise - 2 * slope - next_slope +
                                               share * (slope + next_slope - 2 * rise)));
}

static Nib nib_at(const SiltValue *path, int piece) {
    int point = piece / PIECES_A_SPAN;
    double share = (double)(piece % PIECES_A_SPAN) / PIECES_A_SPAN;
    return (Nib){curve(path, point, 0, share), curve(path, point, 1, share),
                 fmax(0, curve(path, point, 2, share))};
}

static void mark(const SiltHost *host, const SiltValue *arguments, const SiltValue *path,
                 Footprint *print) {
    if (!path->given) host->cover(host, arguments, mark_row, print);
    for (int piece = 0; piece < ((int)path->count / POINT_NUMBERS - 1) * PIECES_A_SPAN; piece++)
        mark_piece(print, nib_at(path, piece), nib_at(path, piece + 1));
}

/* A shape that runs off the sheet has no edge there. */
static float covered_near(const Footprint *print, int x, int y) {
    return *covered_at(print, clamped(x, print->left, print->right - 1),
                       clamped(y, print->top, print->bottom - 1));
}

static float contact_at(const Footprint *print, const Wash *wash, int x, int y) {
    float wander = fminf(most_wander_cells, wander_mm / (float)print->world->cell_mm);
    float across = wander * *texture_row(&wash->wobble[0], x, y);
    float down = wander * *texture_row(&wash->wobble[1], x, y);
    float left = floorf(across), top = floorf(down), rows[2];
    for (int i = 0; i < 2; i++) {
        float first = covered_near(print, x + (int)left, y + (int)top + i);
        float second = covered_near(print, x + (int)left + 1, y + (int)top + i);
        rows[i] = first + (second - first) * (across - left);
    }
    float covered = rows[0] + (rows[1] - rows[0]) * (down - top);
    return covered + roughness * *texture_row(&wash->tooth, x, y) * 4 * covered * (1 - covered);
}

bool stroke_cover(const SiltHost *host, const Wash *wash, const SiltValue *arguments,
                  const SiltValue *path, Touch *touch, void *user) {
    const SiltState *world = host->world;
    Footprint print = {world, world->width, world->height, 0, 0, NULL};
    mark(host, arguments, path, &print);
    if (print.left >= print.right) return true;
    print.left = clamped(print.left - MARGIN, 0, world->width);
    print.right = clamped(print.right + MARGIN, 0, world->width);
    print.top = clamped(print.top - MARGIN, 0, world->height);
    print.bottom = clamped(print.bottom + MARGIN, 0, world->height);
    print.covered = calloc((size_t)(print.right - print.left) * (size_t)(print.bottom - print.top),
                           sizeof *print.covered);
    if (!print.covered) {
        host->report(host, SILT_ERROR, arguments->place, "out of memory");
        return false;
    }
    mark(host, arguments, path, &print);
    host->prepare(host, (SiltRect){print.left, print.top, print.right - print.left,
                                   print.bottom - print.top});
    for (int y = print.top; y < print.bottom; y++)
        for (int x = print.left; x < print.right; x++) {
            float contact = contact_at(&print, wash, x, y);
            if (contact >= faintest_contact) touch(user, (SiltPoint){x, y}, fminf(1, contact));
        }
    free(print.covered);
    return true;
}

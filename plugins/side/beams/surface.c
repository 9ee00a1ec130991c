/* The slope of a surface that is drawn in cells.
 *
 * It follows the outline each way for as long as that stays within a cell of a straight line, and
 * fits a line to those points, or a circle if that fits a longer stretch. */
#include <math.h>

#include "beams.h"
#include "silt/sdk/matter/facing.h"

/* Points each way; and how many a walk goes round a corner before it notices. */
enum { REACH = 64, OVERSHOOT = 3, LEAST_CURVE_POINTS = 6 };
enum { PROBES = 4 };

/* How far the outline's points may lie from a fit, in cells. A true line's lie within half. */
static const double line_error = 0.62, curve_error = 0.75;

typedef struct Outline {
    const SiltHost *host;
    const Optics *optics, *own;
    SiltPoint start;
    int way;
    Vector points[2 * REACH + 1]; /* from the middle of the first edge, which is at [REACH] */
} Outline;

static bool is_inside(const Outline *outline, SiltPoint cell) {
    const SiltState *world = outline->host->world;
    if (cell.x < 0 || cell.y < 0 || cell.x >= world->width || cell.y >= world->height) return false;
    const Optics *other =
        &outline->optics[*(const SiltMaterial *)silt_cell(outline->host->material, cell.x, cell.y)];
    return other->index == outline->own->index && other->reflects == outline->own->reflects;
}

static double vector_cross(Vector one, Vector other) {
    return one.x * other.y - one.y * other.x;
}

/* How many points one side has before it turns back, and before it leaves a straight line. */
typedef struct Side {
    int all, straight;
} Side;

/* `hand` is 1 for clockwise, or -1. */
static Side walk(Outline *outline, int hand) {
    SiltPoint cell = outline->start, out = cell_toward((SiltPoint){0, 0}, outline->way, 1),
              first = out;
    Vector low = {0, 0}, high = {0, 0}; /* the directions that pass near every point so far */
    int count = 1, bend = 0;
    for (; count <= REACH; count++) {
        SiltPoint along = {-out.y * hand, out.x * hand};
        SiltPoint next = {cell.x + along.x, cell.y + along.y},
                  above = {next.x + out.x, next.y + out.y};
        if (is_inside(outline, above)) cell = above, out = (SiltPoint){-along.x, -along.y};
        else if (is_inside(outline, next)) cell = next;
        else out = along;
        Vector point = {cell.x - outline->start.x + (out.x - first.x) / 2.0,
                        cell.y - outline->start.y + (out.y - first.y) / 2.0};
        Vector last = outline->points[REACH + hand * (count - 1)];
        if (vector_dot(point, point) < vector_dot(last, last)) break;
        outline->points[REACH + hand * count] = point;
        if (!bend && (vector_cross(low, point) < 0 || vector_cross(point, high) < 0)) bend = count;
        Vector left = {point.x * count + point.y, point.y * count - point.x};
        Vector right = {point.x * count - point.y, point.y * count + point.x};
        if (vector_cross(low, left) >= 0) low = left;
        if (vector_cross(right, high) >= 0) high = right;
    }
    Side side = {count, bend ? bend : count};
    for (int *end = &side.all, i = 0; i < 2; i++, end = &side.straight)
        *end = *end > REACH ? REACH : *end > OVERSHOOT + 1 ? *end - OVERSHOOT : *end > 1;
    return side;
}

/* Fits by least squares across the chord, gives the clockwise tangent at the first edge, and
 * returns the greatest error. */
static double fit(const Outline *outline, int before, int after, bool curved, Vector *tangent) {
    const Vector *points = outline->points + REACH - before;
    int count = before + after + 1;
    Vector chord = {points[count - 1].x - points[0].x, points[count - 1].y - points[0].y};
    double length = sqrt(vector_dot(chord, chord));
    if (length == 0) return INFINITY;
    chord = (Vector){chord.x / length, chord.y / length};
    double u1 = 0, r1 = 0, v1 = 0, uu = 0, ur = 0, rr = 0, uv = 0, rv = 0;
    for (int i = 0; i < count; i++) {
        double u = vector_dot(chord, points[i]), v = vector_cross(chord, points[i]),
               r = u * u + v * v;
        u1 += u, r1 += r, v1 += v;
        uu += u * u, ur += u * r, rr += r * r, uv += u * v, rv += r * v;
    }
    /* The normal equations of v = a + b u + c (u² + v²), with a taken out. */
    uu -= u1 * u1 / count, ur -= u1 * r1 / count, rr -= r1 * r1 / count;
    uv -= u1 * v1 / count, rv -= r1 * v1 / count;
    double determinant = uu * rr - ur * ur;
    double c = curved && determinant > 0 ? (rv * uu - uv * ur) / determinant : 0;
    double b = (uv - c * ur) / uu, a = (v1 - b * u1 - c * r1) / count, worst = 0;
    for (int i = 0; i < count; i++) {
        double u = vector_dot(chord, points[i]), v = vector_cross(chord, points[i]);
        double error = fabs(v - (a + b * u + c * (u * u + v * v)));
        if (error > worst) worst = error;
    }
    *tangent = (Vector){chord.x - b * chord.y, chord.y + b * chord.x};
    return worst / sqrt(1 + b * b);
}

static int stretched(Side side, int level) {
    int length = level == 0 ? side.straight : level == 1 ? side.straight * 3 / 2 : side.all;
    return length < side.all ? length : side.all;
}

/* The longest arc that fits, if it is longer than `least` points. */
static bool fit_arc(const Outline *outline, Side before, Side after, int least, Vector *tangent) {
    enum { LEVELS = 3 };
    bool found = false;
    for (int i = LEVELS * LEVELS - 1; i >= 0; i--) {
        int back = stretched(before, i / LEVELS), on = stretched(after, i % LEVELS);
        Vector along = *tangent;
        if (back + on <= least || fit(outline, back, on, true, &along) > curve_error) continue;
        least = back + on;
        *tangent = along;
        found = true;
    }
    return found;
}

static Vector find_normal(const SiltHost *host, const Beams *beams, SiltPoint inside, int way) {
    Outline outline;
    outline.host = host;
    outline.optics = beams->optics;
    outline.own =
        &beams->optics[*(const SiltMaterial *)silt_cell(host->material, inside.x, inside.y)];
    outline.start = inside;
    outline.way = way;
    outline.points[REACH] = (Vector){0, 0};
    Side after = walk(&outline, 1), before = walk(&outline, -1);
    SiltPoint out = cell_toward((SiltPoint){0, 0}, way, 1);
    Vector tangent = {-out.y, out.x};
    int back = before.straight, on = after.straight;
    /* An arc must outdo a line by far, or it is only the line and a bit of a corner. */
    if (fit(&outline, back, on, false, &tangent) <= line_error)
        fit_arc(&outline, before, after, (back + on) * 5 / 4 + LEAST_CURVE_POINTS, &tangent);
    else if (!fit_arc(&outline, before, after, LEAST_CURVE_POINTS, &tangent))
        fit(&outline, back >= on ? back : 0, on >= back ? on : 0, false, &tangent);
    double length = sqrt(vector_dot(tangent, tangent));
    return (Vector){tangent.y / length, -tangent.x / length};
}

Vector surface_normal(const SiltHost *host, const Beams *beams, Normals *known, SiltPoint inside,
                      int way) {
    if (!known) return find_normal(host, beams, inside, way);
    uint32_t edge = 1 + (uint32_t)(inside.y * host->world->width + inside.x) * WAYS + (uint32_t)way;
    size_t slot = silt_mix(edge) % KNOWN_NORMALS;
    for (int probe = 0; probe < PROBES && known->edges[slot] && known->edges[slot] != edge; probe++)
        slot = (slot + 1) % KNOWN_NORMALS;
    if (known->edges[slot] != edge) known->normals[slot] = find_normal(host, beams, inside, way);
    known->edges[slot] = edge;
    return known->normals[slot];
}

/* Where two convex polygons touch: the axis of least overlap, and an edge clipped to an edge. */
#include "collide.h"

static const double skin = 0.1;    /* cells between pieces that count as touching */
static const double favour = 5e-3; /* cells: keeps a tie between two edges from flickering */

Polygon polygon_of(const cpVect *corners, int count, Edge *room) {
    for (int i = 0; i < count; i++)
        room[i] = (Edge){corners[i],
                         cpvnormalize(cpvrperp(cpvsub(corners[(i + 1) % count], corners[i])))};
    return (Polygon){.edges = room + count, .own = room, .count = count};
}

void polygon_place(Polygon *polygon, cpVect centre, cpVect turn) {
    cpBB box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < polygon->count; i++) {
        cpVect corner = cpvadd(centre, cpvrotate(turn, polygon->own[i].from));
        polygon->edges[i] = (Edge){corner, cpvrotate(turn, polygon->own[i].normal)};
        box = cpBBExpand(box, corner);
    }
    polygon->box = (cpBB){box.l - skin / 2, box.b - skin / 2, box.r + skin / 2, box.t + skin / 2};
}

static int after(const Polygon *polygon, int corner) {
    return corner + 1 < polygon->count ? corner + 1 : 0;
}

/* An edge of one polygon, and the corner of the other that lies deepest behind it. */
typedef struct Axis {
    int edge, corner;
    double gap;
} Axis;

/* As the edges turn, the deepest corner only goes onward. */
static Axis widest_gap(const Polygon *own, const Polygon *other, cpVect shift) {
    const Edge *corners = other->edges;
    Axis best = {.gap = -INFINITY};
    int deepest = 0;
    for (int i = 1; i < other->count; i++)
        if (cpvdot(cpvsub(corners[i].from, corners[deepest].from), own->edges->normal) < 0)
            deepest = i;
    for (int i = 0; i < own->count && best.gap <= skin; i++) {
        Edge edge = own->edges[i];
        double depth = cpvdot(corners[deepest].from, edge.normal);
        for (int steps = 0; steps < other->count; steps++) {
            double next = cpvdot(corners[after(other, deepest)].from, edge.normal);
            if (next > depth + 1e-9) break;
            deepest = after(other, deepest);
            depth = next;
        }
        double gap = depth + cpvdot(cpvsub(shift, edge.from), edge.normal);
        if (gap > best.gap) best = (Axis){i, deepest, gap};
    }
    return best;
}

static Manifold clip(const Polygon *own, const Polygon *other, cpVect shift, Axis axis) {
    Edge edge = own->edges[axis.edge];
    int before = (axis.corner ? axis.corner : other->count) - 1;
    int facing = cpvdot(cpvsub(other->edges[before].normal, other->edges[axis.corner].normal),
                        edge.normal) < 0
                     ? before
                     : axis.corner;
    cpVect along = cpvperp(edge.normal), origin = cpvsub(edge.from, shift);
    cpVect ends[] = {cpvsub(other->edges[facing].from, origin),
                     cpvsub(other->edges[after(other, facing)].from, origin)};
    double length = cpvdot(cpvsub(own->edges[after(own, axis.edge)].from, edge.from), along);
    double first = cpvdot(ends[0], along), last = cpvdot(ends[1], along);
    Manifold manifold = {.normal = edge.normal};
    if (first <= last || first < 0 || last > length) return manifold;
    for (int i = 0; i < MOST_CONTACTS; i++) {
        double across = cpfclamp(i ? last : first, 0, length);
        cpVect point = cpvlerp(ends[0], ends[1], (first - across) / (first - last));
        double gap = cpvdot(point, edge.normal);
        if (gap > skin) continue;
        manifold.points[manifold.count] =
            cpvadd(edge.from, cpvsub(point, cpvmult(edge.normal, gap / 2)));
        manifold.depths[manifold.count++] = skin - gap;
    }
    return manifold;
}

Manifold polygons_collide(const Polygon *first, const Polygon *second, cpVect shift) {
    Axis own = widest_gap(first, second, shift);
    if (own.gap > skin) return (Manifold){0};
    Axis other = widest_gap(second, first, cpvneg(shift));
    if (other.gap > skin) return (Manifold){0};
    if (other.gap <= own.gap + favour) return clip(first, second, shift, own);
    Manifold manifold = clip(second, first, cpvneg(shift), other);
    manifold.normal = cpvneg(manifold.normal);
    for (int i = 0; i < manifold.count; i++) manifold.points[i] = cpvadd(manifold.points[i], shift);
    return manifold;
}

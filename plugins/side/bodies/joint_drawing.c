/* Draws the joints over the cells. */
#include "bodies.h"
#include "silt/plugin/digest.h"

enum { JOINT_DEPTH = 20, ROPE_PIECES = 12, SPRING_BENDS = 10 };
enum { DARK = 0x23262e, STEEL = 0xd5dae2, BRASS = 0xf0b840, HEMP = 0xcfa96b, RAIL = 0x7d8694 };
static const double coil_radius = 2; /* cells */

typedef struct Pen {
    const SiltState *world;
    const SiltCanvas *canvas;
    uint32_t color;
} Pen;

static void dot(Pen pen, cpVect place) {
    SiltPoint cell = {(int)floor(place.x), (int)floor(place.y)};
    if (silt_locate(pen.world, &cell) && rect_holds(pen.canvas->rect, cell.x, cell.y))
        pen.canvas->pixels[cell.y * pen.canvas->stride + cell.x] = pen.color;
}

static void line(Pen pen, cpVect from, cpVect to) {
    int steps = (int)ceil(fmax(1, fmax(fabs(to.x - from.x), fabs(to.y - from.y))));
    for (int i = 0; i <= steps; i++) dot(pen, cpvlerp(from, to, (double)i / steps));
}

/* A bright middle in a dark rim, which shows on any material. */
static void stud(Pen pen, cpVect place, int radius, bool square) {
    Pen rim = {pen.world, pen.canvas, DARK};
    for (int y = -radius; y <= radius; y++)
        for (int x = -radius; x <= radius; x++)
            if (square || abs(x) + abs(y) < 2 * radius)
                dot(abs(x) == radius || abs(y) == radius ? rim : pen, cpvadd(place, cpv(x, y)));
}

/* Slack hangs as a parabola of about the rope's length. */
static void rope(Pen pen, cpVect from, cpVect to, double length) {
    double apart = cpvdist(from, to), slack = fmax(0, length - apart);
    double sag = sqrt(slack * (3 * apart + 2 * slack) / 8);
    cpVect last = from;
    for (int i = 1; i <= ROPE_PIECES; i++) {
        double share = (double)i / ROPE_PIECES;
        cpVect next = cpvadd(cpvlerp(from, to, share), cpv(0, 4 * sag * share * (1 - share)));
        line(pen, last, next);
        last = next;
    }
}

static void spring(Pen pen, cpVect from, cpVect to) {
    cpVect aside = cpvmult(cpvperp(cpvnormalize(cpvsub(to, from))), coil_radius), last = from;
    for (int i = 0; i < SPRING_BENDS; i++, aside = cpvneg(aside)) {
        cpVect next = cpvadd(cpvlerp(from, to, (i + 1.0) / (SPRING_BENDS + 1)), aside);
        line(pen, last, next);
        last = next;
    }
    line(pen, last, to);
}

static void draw_joint(const Bodies *bodies, const Joint *joint, const SiltCanvas *canvas) {
    const SiltState *world = bodies->host->world;
    cpVect from = joint_anchor(bodies, joint, 0), to = joint_anchor(bodies, joint, 1);
    double speed;
    Pen metal = {world, canvas, joint_motor(bodies, joint, &speed) ? BRASS : STEEL};
    bool compact = joint->kind == SILT_HINGE || joint->kind == SILT_WELD;
    if (joint->kind == SILT_ROPE) rope((Pen){world, canvas, HEMP}, from, to, joint->length);
    if (joint->kind == SILT_SPRING) spring(metal, from, to);
    if (joint->kind == SILT_SLIDER) line((Pen){world, canvas, RAIL}, from, to);
    if (!compact) stud(metal, to, 1, false);
    stud(metal, from, joint->kind == SILT_HINGE ? 2 : 1, joint->kind >= SILT_WELD);
}

static cpBB box_of_joint(const Bodies *bodies, const Joint *joint) {
    cpVect from = joint_anchor(bodies, joint, 0), to = joint_anchor(bodies, joint, 1);
    return cpBBNewForCircle(from, fmax(joint->length, cpvdist(from, to)) + 2 * coil_radius);
}

static bool may_cover(const SiltHost *host, cpBB box, SiltRect rect) {
    return host->world->boundary == SILT_WRAP ||
           cpBBIntersects(box, cpBBNew(rect.x, rect.y, rect.x + rect.width, rect.y + rect.height));
}

static void draw(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    const Bodies *bodies = state;
    for (size_t i = 0; i < bodies->joints.count; i++) {
        const Joint *joint = &bodies->joints.items[i];
        if (may_cover(host, box_of_joint(bodies, joint), canvas->rect))
            draw_joint(bodies, joint, canvas);
    }
}

static bool begin(const SiltHost *host, void *state) {
    (void)host;
    Bodies *bodies = state;
    for (size_t i = 0; i < bodies->joints.count; i++) {
        cpBB box = box_of_joint(bodies, &bodies->joints.items[i]);
        bodies->joints_drawn = i ? cpBBMerge(bodies->joints_drawn, box) : box;
    }
    bodies->drawings++;
    return bodies->joints.count;
}

/* Tiles near joints are drawn every time. */
static uint64_t digest(const SiltHost *host, void *state, const SiltLayerDesc *layer,
                       SiltRect tile) {
    (void)layer;
    const Bodies *bodies = state;
    return may_cover(host, bodies->joints_drawn, tile) ? bodies->drawings : 0;
}

bool joints_declare_layer(const SiltHost *host) {
    static const SiltLayerDesc layer = {
        .name = "joints", .depth = JOINT_DEPTH, .begin = begin, .draw = draw};
    static const SiltDigestCalls digests = {digest};
    return host->layer(host, &layer) &&
           host->provide(host, SILT_DIGEST_SERVICE, SILT_DIGEST_VERSION, 0, &digests);
}

/* Works out where each of a body's cells belongs.
 *
 * A turn is made of quarter turns and three shears. Each of those only slides whole rows or columns
 * along, so no two cells ever share a place, and none is left out. */
#include "bodies.h"

enum {
    FRACTION_BITS = 16,
    JAM_SHARE = 3 /* a body is stuck if one cell in so many is walled off */
};
static const double least_shown_move = 0.25; /* cells; so that a tremor does not flicker */

static int32_t fixed(double value) {
    return (int32_t)floor(value * (1 << FRACTION_BITS));
}

static void turn_cells(Body *body) {
    static const int cosines[] = {1, 0, -1, 0};
    double quarters = round(body->aimed.angle / M_PI_2),
           rest = body->aimed.angle - quarters * M_PI_2;
    int cosine = cosines[(int)quarters & 3], sine = cosines[((int)quarters + 3) & 3];
    cpVect origin =
        cpvsub(body->aimed.centre, cpvrotate(turn_of(body->aimed.angle), body->balance));
    int left = (int)floor(origin.x), top = (int)floor(origin.y);
    cpVect turn = turn_of(rest);
    double slant = -turn.y / (1 + turn.x), below = origin.y - top;
    int32_t across = fixed(slant), down = fixed(turn.y);
    int32_t first = fixed(0.5), second = fixed(below);
    int32_t third = fixed(origin.x - left - slant * (below - 0.5));
    for (size_t i = 0; i < body->count; i++) {
        int x = cosine * body->frame[i].x - sine * body->frame[i].y;
        int y = sine * body->frame[i].x + cosine * body->frame[i].y;
        x += (across * y + first) >> FRACTION_BITS;
        y += (down * x + second) >> FRACTION_BITS;
        x += ((across * y + third) >> FRACTION_BITS) + left;
        y += top;
        body->to[i] = (Site){(int16_t)x, (int16_t)y};
    }
}

static bool is_straight(const Bodies *bodies, Site from, Site to) {
    for (LineWalk way = line_walk_between((SiltPoint){from.x, from.y}, (SiltPoint){to.x, to.y});
         line_walk_step(&way);)
        if (in_world(bodies, way.at.x, way.at.y) &&
            is_ground(bodies, cell_index(bodies, way.at.x, way.at.y)))
            return false;
    return true;
}

/* Whether a cell can get there without passing through the ground. */
static bool is_clear(const Bodies *bodies, const Body *body, Site from, Site to) {
    if (rect_holds(body->box, to.x, to.y) &&
        bodies->owners[cell_index(bodies, to.x, to.y)] == body->number)
        return true;
    if (!in_world(bodies, to.x, to.y) && !beyond_open_edge(bodies->host->world, to.x, to.y))
        return false;
    Site corners[] = {{from.x, to.y}, {to.x, from.y}};
    for (int i = 0; i < 2; i++)
        if (is_straight(bodies, from, corners[i]) && is_straight(bodies, corners[i], to))
            return true;
    return is_straight(bodies, from, to);
}

/* Rounding can put a cell just inside the ground, which is no sign that the body is stuck. */
static bool is_on_the_surface(const Bodies *bodies, Site site) {
    int open = 0;
    for (int y = site.y - 1; y <= site.y + 1; y++)
        for (int x = site.x - 1; x <= site.x + 1; x++) {
            if (!in_world(bodies, x, y) || is_ground(bodies, cell_index(bodies, x, y))) continue;
            if (x == site.x && y == site.y) return false;
            open++;
        }
    return open;
}

/* Returns how many cells are walled off from their places. */
static size_t bar_cells(const Bodies *bodies, Body *body) {
    size_t walled_off = 0;
    memset(body->barred, 0, body->count);
    if (!body->around.walled && rect_within(sites_box(body->to, body->count), body->around.window))
        return 0;
    for (size_t i = 0; i < body->count; i++) {
        body->barred[i] = !is_clear(bodies, body, body->at[i], body->to[i]);
        walled_off += body->barred[i] && !is_on_the_surface(bodies, body->to[i]);
    }
    return walled_off;
}

static double turn_to_show(const Body *body) {
    return remainder(body->pose.angle - body->shown.angle, 2 * M_PI);
}

static double move_to_show(const Body *body) {
    return cpvdist(body->pose.centre, body->shown.centre) + fabs(turn_to_show(body)) * body->radius;
}

void body_aim(const Bodies *bodies, Body *body, int hops) {
    body->moving = move_to_show(body) >= least_shown_move;
    if (!body->moving) return;
    body->aimed = hops == 1
                      ? body->pose
                      : (Pose){cpvlerp(body->shown.centre, body->pose.centre, 1.0 / hops),
                               remainder(body->shown.angle + turn_to_show(body) / hops, 2 * M_PI)};
    turn_cells(body);
    if (bar_cells(bodies, body) * JAM_SHARE <= body->count) return;
    body->moving = false;
    body->pose = body->shown;
    body->velocity = cpvzero;
    body->spin = 0;
}

/* A hull or a cup that jumped by more than its thickness would let loose matter through. */
static int hops_of(const Body *body) {
    if (body->outline.pieces.count == 1 || !body->around.littered || !body->around.mixed) return 1;
    return (int)cpfclamp(ceil(move_to_show(body) / fmax(1, body_thickness(body) - 1)), 1,
                         FASTEST_BODY);
}

int island_hops(const Body *island) {
    int hops = 1;
    for (const Body *body = island; body; body = body->next)
        if (hops_of(body) > hops) hops = hops_of(body);
    return hops;
}

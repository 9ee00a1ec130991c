/* Works out where each of a body's cells belongs. */
#include "bodies.h"

enum { CALM_A_BOB = 12 };
enum { JAM_SHARE = 3 /* a body is stuck if one cell in so many is walled off */ };
static const double least_shown_move = 0.25; /* cells; so that a tremor does not flicker */
/* Each row that a floating body sinks by raises its pool, and would lift it back again. */
static const double least_bob = 0.56, least_move_afloat = 0.75;

static int32_t fixed(double value) {
    return (int32_t)floor(value * (1 << FRACTION_BITS));
}

Shear shear_of(const Body *body, Pose pose) {
    static const int cosines[] = {1, 0, -1, 0};
    double quarters = round(pose.angle / M_PI_2);
    cpVect turn = turn_of(pose.angle - quarters * M_PI_2);
    cpVect origin = cpvsub(pose.centre, cpvrotate(turn_of(pose.angle), body->balance));
    int left = (int)floor(origin.x), top = (int)floor(origin.y);
    double slant = -turn.y / (1 + turn.x), below = origin.y - top;
    return (Shear){
        .cosine = cosines[(int)quarters & 3],
        .sine = cosines[((int)quarters + 3) & 3],
        .left = left,
        .top = top,
        .across = fixed(slant),
        .down = fixed(turn.y),
        .offsets = {fixed(0.5), fixed(below), fixed(origin.x - left - slant * (below - 0.5))}};
}

/* Rounding may put a corner of the hold in the ground, from which its cargo would be squeezed out.
 * The body is then moved a cell away. Returns whether that was tried. */
static bool keep_hold_clear(const Bodies *bodies, Body *body) {
    const Surroundings *around = &body->around;
    if (body->cargo <= 0 || !around->ground.pieces.count) return false;
    Pose aimed = body->aimed;
    size_t least = hold_grounded(bodies, body, aimed),
           usual = hold_grounded(bodies, body, body->shown);
    if (least <= usual) return false;
    for (int i = 0; i < 9; i++) {
        static const cpVect ways[] = {{0, 0},  {0, -1},  {1, 0}, {-1, 0}, {0, 1},
                                      {1, -1}, {-1, -1}, {1, 1}, {-1, 1}};
        Pose moved = {cpvadd(aimed.centre, ways[i]), aimed.angle};
        size_t grounded = hold_grounded(bodies, body, moved);
        if (grounded >= least) continue;
        least = grounded;
        body->aimed = moved;
    }
    return true;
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

/* A body that is calm and yet goes on bobbing is given more room each time, so that it ends. */
static bool has_moved(Body *body) {
    if (body->around.bobbing_drag <= 0) return move_to_show(body) >= least_shown_move;
    double patience = body_calmness(body);
    double room =
        least_bob + cpfmax(0, (double)(body->calm - CALM_TICKS) / (MOST_CALM - CALM_TICKS));
    double rounding = 0.5 - (double)body->shear.offsets[1] / (1 << FRACTION_BITS);
    cpVect moved = cpvsub(body->pose.centre, body->shown.centre);
    bool bobbed =
        fabs(moved.y - rounding) >= room || fabs(turn_to_show(body)) * body->radius >= room;
    if (bobbed && body->calm >= CALM_TICKS)
        body->calm = (int)cpfmin(MOST_CALM, body->calm + CALM_A_BOB);
    return bobbed || fabs(moved.x) >= cpflerp(least_shown_move, least_move_afloat, patience);
}

bool body_aim(const Bodies *bodies, Body *body, int hops, Tracer *tracer) {
    body->moving = has_moved(body);
    if (!body->moving) return true;
    body->aimed = hops == 1
                      ? body->pose
                      : (Pose){cpvlerp(body->shown.centre, body->pose.centre, 1.0 / hops),
                               remainder(body->shown.angle + turn_to_show(body) / hops, 2 * M_PI)};
    if (keep_hold_clear(bodies, body) && hops == 1) body->pose = body->aimed;
    Shear shear = shear_of(body, body->aimed);
    for (size_t i = 0; i < body->count; i++) body->to[i] = shear_site(&shear, body->frame[i]);
    if (!tidy_outline(body, shear, tracer) || !hold_seal(body, tracer)) return body->moving = false;
    if (bar_cells(bodies, body) * JAM_SHARE <= body->count) return true;
    body->moving = false;
    body->pose = body->shown;
    body->velocity = cpvzero;
    body->spin = 0;
    return true;
}

/* A scoop or a paddle that jumped by more than its thickness would let loose matter through. */
static int hops_of(const Body *body) {
    if (body->hold.cells.count && hold_carries(body, HOLD_OPEN)) return 1;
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

bool body_lies_by_its_pose(const Body *body) {
    SiltRect near = rect_grown(body->box, (int)body->radius + LOOK_MARGIN);
    return rect_holds(near, (int)body->pose.centre.x, (int)body->pose.centre.y) &&
           rect_holds(near, (int)body->shown.centre.x, (int)body->shown.centre.y);
}

void body_follow_cells(Body *body) {
    if (!body->count || body_lies_by_its_pose(body)) return;
    body->shown.centre = cpv(body->at[0].x + 0.5, body->at[0].y + 0.5);
    body->pose = body->shown;
    body->shear = shear_of(body, body->shown);
}

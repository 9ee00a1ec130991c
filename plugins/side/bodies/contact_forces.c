/* What a body feels of the ground and the grains round it. */
#include "bodies.h"
#include "silt/sdk/matter/motion_state.h"

enum {
    SCENE_MARGIN = 2,   /* cells round a sleeping body in which a change wakes it */
    MOST_FOOTINGS = 64, /* beyond which some stand in for the rest */
    PACKED_DEPTH = 3,   /* cells of grains that bear a load, if nothing solid comes sooner */
    HEAVIEST_LOAD = 24, /* cells of grains that weigh on a face; a taller pile arches over it */
};
/* The column of their own kind, in cells, that packed grains hold up. As in soil, it grows with
 * depth. */
static const double bearing_at_surface = 40, bearing_a_cell_deeper = 30;
static const double sideways_bearing = 0.2; /* of that */
static const double facing_up = -0.3;       /* the downward part of a normal, at most */
static const double edge_thickness = 4 * LONGEST_BODY;

/* ---- Ground ---- */

static bool add_edges(const SiltState *world, Surroundings *around) {
    SiltRect window = around->window;
    double width = world->width, height = world->height, far = edge_thickness;
    bool near[] = {window.x == 0, window.x + window.width == world->width,
                   window.y + window.height == world->height,
                   window.y == 0 && world->boundary != SILT_OPEN_TOP};
    cpBB edges[] = {{-far, -far, 0, height + far},
                    {width, -far, width + far, height + far},
                    {-far, height, width + far, height + far},
                    {-far, -far, width + far, 0}};
    for (size_t i = 0; i < sizeof near / sizeof *near && world->boundary != SILT_OPEN &&
                       world->boundary != SILT_WRAP;
         i++)
        if (near[i] && !outline_add_box(&around->ground, edges[i])) return false;
    return true;
}

/* How many of the cells from this one rightward come before the seam. */
static int run_length(const Bodies *bodies, int32_t first, int wanted) {
    int left = bodies->wraps ? bodies->host->world->width - point_of(bodies, first).x : wanted;
    return left < wanted ? left : wanted;
}

/* Whether a cell that is no body's holds anything but these. It has no branch, so it vectorises. */
static bool holds_other(const SiltMaterial *materials, const uint16_t *owners, int length,
                        SiltMaterial one, SiltMaterial other) {
    uint16_t found = 0;
    for (int i = 0; i < length; i++)
        found |= (uint16_t)((materials[i] != one) & (materials[i] != other) & (owners[i] == 0));
    return found;
}

/* Marks the ground in the tracer, and returns all the sorts of matter that are in the window. */
static unsigned survey(const Bodies *bodies, Surroundings *around, Tracer *tracer) {
    SiltRect window = around->window;
    unsigned present = 0;
    SiltMaterial last = SILT_KEEP, before = SILT_KEEP; /* the loose matter that was met latest */
    around->walled = around->mixed = false;
    for (int y = 0; y < window.height; y++) {
        for (int x = 0, length; x < window.width; x += length) {
            int32_t first = cell_index(bodies, window.x + x, window.y + y);
            const SiltMaterial *materials =
                (const SiltMaterial *)bodies->host->material->data + first;
            const uint16_t *owners = bodies->owners + first;
            length = run_length(bodies, first, window.width - x);
            if (!holds_other(materials, owners, length, last, before)) continue;
            for (int i = 0; i < length; i++) {
                if (materials[i] == last || owners[i]) continue;
                unsigned matter = bodies->matter.by_material[materials[i]];
                present |= matter;
                if (matter & MATTER_SOLID) {
                    tracer->cells.items[y * window.width + x + i] = 1;
                    continue;
                }
                around->mixed |= last != SILT_KEEP;
                before = last;
                last = materials[i];
            }
        }
    }
    around->walled = present & MATTER_SOLID;
    around->littered = present & (MATTER_LIQUID | MATTER_GRAIN);
    return present;
}

/* ---- Grains ---- */

/* The cell that holds a point, or -1 if that is not in the window. */
static int32_t cell_at(const Bodies *bodies, const Body *body, cpVect point) {
    int x = (int)floor(point.x), y = (int)floor(point.y);
    return rect_holds(body->around.window, x, y) ? cell_index(bodies, x, y) : -1;
}

static bool is_settled_grain(const Bodies *bodies, int32_t cell) {
    return matter_in(bodies, cell) & MATTER_GRAIN && !((const uint8_t *)bodies->motion->data)[cell];
}

static bool is_packed(const Bodies *bodies, const Body *body, cpVect point, cpVect normal) {
    for (int depth = 1; depth < PACKED_DEPTH; depth++) {
        int32_t cell = cell_at(bodies, body, cpvadd(point, cpvmult(normal, depth)));
        if (cell < 0 || matter_in(bodies, cell) & MATTER_SOLID) break;
        if (!is_settled_grain(bodies, cell)) return false;
    }
    return true;
}

/* Grains that lie on the body itself cannot hold it back. */
static bool rides_on(const Bodies *bodies, const Body *body, cpVect point) {
    int x = (int)floor(point.x), y = (int)floor(point.y);
    for (; y < body->box.y + body->box.height && in_world(bodies, x, y); y++) {
        int32_t cell = cell_index(bodies, x, y);
        if (!(matter_in(bodies, cell) & MATTER_GRAIN)) return bodies->owners[cell] == body->number;
    }
    return false;
}

/* Looks ahead of a face, as far as it may go in a tick, for grains that will stop it. */
static bool find_footing(const Bodies *bodies, Body *body, cpVect arm, cpVect normal) {
    cpVect point = cpvadd(body->pose.centre, arm);
    double approach = cpvdot(cpvadd(body->velocity, cpvmult(cpvperp(arm), body->spin)), normal);
    for (int gap = 0; gap <= fmax(0, approach) + 1; gap++) {
        point = cpvadd(point, normal);
        int32_t cell = cell_at(bodies, body, point);
        if (cell < 0 || is_ground(bodies, cell)) break;
        if (!is_settled_grain(bodies, cell)) continue;
        if (!is_packed(bodies, body, point, normal) || rides_on(bodies, body, point)) break;
        double share = cpflerp(sideways_bearing, 1, fmax(0, normal.y));
        double bearing =
            bodies->density->numbers[material_in(bodies, cell)] * GRAVITY_CELLS_TICK2 * share;
        return array_push(&body->around.footings,
                          (Footing){cpvadd(arm, cpvmult(normal, 0.5)), normal, gap, bearing});
    }
    return true;
}

static void bear_load(const Bodies *bodies, Body *body, cpVect arm, cpVect normal, bool aboard) {
    cpVect point = cpvadd(cpvadd(body->pose.centre, arm), normal);
    int x = (int)floor(point.x), y = (int)floor(point.y);
    double mass = 0;
    for (int height = 0; height < HEAVIEST_LOAD && in_world(bodies, x, y - height); height++) {
        int32_t cell = cell_index(bodies, x, y - height);
        if (!height && bodies->owners[cell] == body->number) continue;
        /* Grains in flight are felt as blows. */
        if (!(matter_in(bodies, cell) & MATTER_GRAIN) ||
            (!aboard && ((const uint8_t *)bodies->motion->data)[cell] == DRIVEN))
            break;
        mass += bodies->density->numbers[material_in(bodies, cell)] * -normal.y;
    }
    body->around.force.y += mass * bodies_gravity(bodies);
    body->around.torque += mass * bodies_gravity(bodies) * arm.x;
    body->around.added_mass += mass;
}

static void bury_footings(Surroundings *around) {
    Footing *first = around->footings.items;
    double surface = INFINITY;
    for (size_t i = 0; i < around->footings.count; i++) surface = fmin(surface, first[i].arm.y);
    for (size_t i = 0; i < around->footings.count; i++)
        first[i].bearing *= bearing_at_surface + bearing_a_cell_deeper * (first[i].arm.y - surface);
}

static void thin_footings(Surroundings *around) {
    size_t count = around->footings.count;
    if (count <= MOST_FOOTINGS) return;
    for (size_t i = 0; i < MOST_FOOTINGS; i++) {
        around->footings.items[i] = around->footings.items[i * (count - 1) / (MOST_FOOTINGS - 1)];
        around->footings.items[i].bearing *= (double)count / MOST_FOOTINGS;
    }
    around->footings.count = MOST_FOOTINGS;
}

static bool feel_grains(const Bodies *bodies, Body *body) {
    cpVect turn = turn_of(body->pose.angle);
    for (const Face *face = body->faces.items; face < body->faces.items + body->faces.count;
         face++) {
        cpVect arm = arm_of(body, turn, face->cell),
               normal = cpvrotate(turn, cpv(face->x, face->y));
        bool aboard = hold_carries(body, face->hold);
        if (normal.y < facing_up) bear_load(bodies, body, arm, normal, aboard);
        else if (!aboard && !find_footing(bodies, body, arm, normal)) return false;
    }
    bury_footings(&body->around);
    thin_footings(&body->around);
    return true;
}

/* ---- All of it ---- */

bool body_feel(const Bodies *bodies, Body *body, Tracer *tracer) {
    Surroundings *around = &body->around;
    SiltRect window = around->window;
    around->force = cpv(0, body->mass * bodies_gravity(bodies));
    around->torque = around->added_mass = around->drag = around->drag_by_speed = 0;
    around->bobbing_drag = 0;
    around->current = cpvzero;
    around->footings.count = 0;
    outline_clear(&around->ground);
    if (!tracer_clear(tracer, window.width, window.height)) return false;
    unsigned present = survey(bodies, around, tracer);
    hold_weigh(bodies, body);
    body_feel_fluids(bodies, body, present & MATTER_LIQUID);
    return (!around->walled || outline_trace(&around->ground, tracer, cpv(window.x, window.y))) &&
           (!(present & MATTER_GRAIN) ||
            (bodies->velocities.calls && bodies_gravity(bodies) == 0) ||
            feel_grains(bodies, body)) &&
           add_edges(bodies->host->world, around);
}

uint64_t body_scene(const Bodies *bodies, const Body *body) {
    SiltRect rect = clipped(bodies, rect_grown(body->box, SCENE_MARGIN));
    uint64_t sum;
    memcpy(&sum, &bodies->gravity->value, sizeof sum);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = 0; x < rect.width; x++)
            sum += bodies->makes[material_in(bodies, cell_index(bodies, rect.x + x, y))] *
                   (uint64_t)(2 * x + 1);
        sum = silt_mix(sum);
    }
    return sum + body_fluid_scene(bodies, body);
}

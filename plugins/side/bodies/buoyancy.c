/* The lift and drag of liquid on a body.
 *
 * By Archimedes, row by row: all that lies between a body's two ends in a row stands where the
 * liquid beside those ends would be. So the air in a hull lifts it, and bilge water weighs. */
#include "bodies.h"
#include "silt/sdk/matter/motion_state.h"

enum {
    MOST_ROWS = 2 * LONGEST_BODY,
    UNKNOWN = -1,
};
static const double entrained = 0.5;        /* of the displaced liquid, which moves with the body */
static const double water_drag = 0.04;      /* of that liquid's momentum, lost in a tick */
static const double form_drag = 1;          /* and this much more, times speed over thickness */
static const double skin_drag = 0.15;       /* in its place, where the wake takes momentum */
static const double ripple_flow = 0.08;     /* cells a tick: any slower is no current */
static const float least_pressure = 0.002F; /* atmospheres */
static const double surface_inertia = 2; /* ticks²: keeps a feather from leaping off the water */

/* Ticks. A body displaces whole rows, and would bob for ever on the ripples that this makes, so
 * small bobbing is damped more the longer it lasts. */
static const double slowest_settling = 24;

typedef struct Row {
    int from, to;   /* the body's first and last cells */
    double density; /* of the liquid beside it */
} Row;

typedef struct Immersion {
    const Bodies *bodies;
    const Body *body;
    int top, count; /* there is a row above the body and one below */
    double viscosity;
    cpVect flow; /* of the liquid beside it, summed */
    int sounded;
    double displaced, lift, moment; /* masses, and mass times arm */
    Row rows[MOST_ROWS];
} Immersion;

/* Falling liquid bears no pressure, and so lifts nothing. */
static bool is_in_flight(const Bodies *bodies, int32_t cell) {
    return bodies->pressure && ((const uint8_t *)bodies->motion->data)[cell] == DRIVEN &&
           ((const float *)bodies->pressure->data)[cell] < least_pressure &&
           fabs(flow_in(bodies, cell).y) > 1;
}

/* The mean over a good way, or else a body would be lifted by its own splash. */
static double density_beside(Immersion *immersion, int x, int y, int step) {
    const Bodies *bodies = immersion->bodies;
    int cells = 0, farthest = immersion->body->around.mixed ? LOOK_MARGIN : 1;
    int sounded = 0;
    double mass = 0;
    cpVect flow = cpvzero;
    SiltMaterial liquid = SILT_EMPTY;
    for (int i = 0; i < LOOK_MARGIN && cells < farthest && in_world(bodies, x += step, y); i++) {
        int32_t cell = cell_index(bodies, x, y);
        if (bodies->owners[cell] && !cells) continue;
        unsigned matter = matter_in(bodies, cell);
        if (!(matter & MATTER_FLUID)) break;
        cells++;
        if (!(matter & MATTER_LIQUID) || is_in_flight(bodies, cell)) continue;
        liquid = material_in(bodies, cell);
        mass += bodies->density->numbers[liquid];
        sounded++;
        flow = cpvadd(flow, flow_in(bodies, cell));
    }
    immersion->sounded += sounded;
    immersion->flow = cpvadd(immersion->flow, flow);
    if (sounded) immersion->viscosity = bodies->viscosity->numbers[liquid];
    return cells ? mass / cells : UNKNOWN;
}

void body_row_ends(const Bodies *bodies, const Body *body, int y, int *from, int *to) {
    int left = body->box.x, right = left + body->box.width - 1;
    while (left < right && bodies->owners[cell_index(bodies, left, y)] != body->number) left++;
    while (left < right && bodies->owners[cell_index(bodies, right, y)] != body->number) right--;
    *from = left;
    *to = right;
}

static void find_ends(Immersion *immersion) {
    const Body *body = immersion->body;
    Row *rows = immersion->rows;
    for (int i = 1; i + 1 < immersion->count; i++) {
        int from, to;
        body_row_ends(immersion->bodies, body, immersion->top + i, &from, &to);
        rows[i] = rows[i + 1] = (Row){from, to, 0};
        if (i == 1) rows[0] = rows[1];
    }
}

/* A row that is hemmed in on both sides is taken to be like the one above it. */
static void sound_rows(Immersion *immersion) {
    double above = 0;
    for (int i = 0; i < immersion->count; i++) {
        Row *row = &immersion->rows[i];
        double left = density_beside(immersion, row->from, immersion->top + i, -1);
        double right = density_beside(immersion, row->to, immersion->top + i, 1);
        if (left >= 0 && right >= 0) above = (left + right) / 2;
        else if (left >= 0 || right >= 0) above = fmax(left, right);
        row->density = above;
    }
}

/* For a cell that is drawn in this row, but truly lies `lower` than that. */
static double density_at(const Row *row, double lower) {
    double beyond = lower > 0 ? row[1].density : row[-1].density;
    return beyond == row->density ? beyond : cpflerp(row->density, beyond, fmin(1, fabs(lower)));
}

/* Returns how much lower the cells lie than they are drawn, on the whole. */
static double lift_cells(Immersion *immersion) {
    const Body *body = immersion->body;
    cpVect turn = turn_of(body->pose.angle);
    double all_lower = 0, lift = 0, moment = 0;
    for (size_t i = 0; i < body->count; i++) {
        cpVect arm = arm_of(body, turn, i);
        double lower = body->pose.centre.y + arm.y - (body->at[i].y + 0.5);
        double density = density_at(&immersion->rows[body->at[i].y - immersion->top], lower);
        all_lower += lower;
        lift += density;
        moment += density * arm.x;
    }
    immersion->displaced = immersion->lift = lift;
    immersion->moment = moment;
    return all_lower / (double)body->count;
}

static void lift_hollows(Immersion *immersion, double lower) {
    const Bodies *bodies = immersion->bodies;
    for (int i = 1; i + 1 < immersion->count; i++) {
        const Row *row = &immersion->rows[i];
        double outside = density_at(row, lower);
        for (int x = row->from + 1; x < row->to; x++) {
            int32_t cell = cell_index(bodies, x, immersion->top + i);
            if (bodies->owners[cell] == immersion->body->number) continue;
            unsigned matter = matter_in(bodies, cell);
            if (matter & MATTER_SOLID && !bodies->owners[cell]) continue;
            double lift = outside;
            if (matter & MATTER_LIQUID) lift -= bodies->density->numbers[material_in(bodies, cell)];
            immersion->displaced += outside;
            immersion->lift += lift;
            immersion->moment += lift * (x + 0.5 - immersion->body->pose.centre.x);
        }
    }
}

/* The mass that sinking by one more cell would displace. */
static double waterline(const Immersion *immersion) {
    double mass = 0;
    for (const Row *row = immersion->rows + 1; row < immersion->rows + immersion->count; row++)
        mass += (row->density - row[-1].density) * (row->to - row->from + 1);
    return fmax(0, mass);
}

Load body_float(const Bodies *bodies, Body *body) {
    Immersion immersion;
    immersion.bodies = bodies;
    immersion.body = body;
    immersion.top = body->box.y - 1;
    immersion.count = body->box.height + 2;
    immersion.viscosity = 1;
    immersion.flow = cpvzero;
    immersion.sounded = 0;
    if (immersion.count > MOST_ROWS) return (Load){0};
    find_ends(&immersion);
    sound_rows(&immersion);
    lift_hollows(&immersion, lift_cells(&immersion));

    Surroundings *around = &body->around;
    double gravity = bodies_gravity(bodies), stiffness = gravity * waterline(&immersion);
    /* viscosity^(3/8), as for grains that sink. */
    double eighth_root = sqrt(sqrt(sqrt(immersion.viscosity)));
    around->added_mass += entrained * immersion.displaced + surface_inertia * stiffness;
    around->drag = water_drag * immersion.displaced * eighth_root * eighth_root * eighth_root;
    cpVect flow = cpvmult(immersion.flow, 1 / fmax(1, immersion.sounded));
    around->current = cpvlengthsq(flow) > ripple_flow * ripple_flow ? flow : cpvzero;
    around->bobbing_drag = stiffness * (1 + slowest_settling * body_calmness(body));
    around->drag_by_speed = (bodies->velocities.calls ? skin_drag : form_drag) *
                            immersion.displaced / body_thickness(body);
    return (Load){{0, -gravity * immersion.lift}, -gravity * immersion.moment};
}

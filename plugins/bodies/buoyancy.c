/* The lift and drag of liquid on a body.
 *
 * By Archimedes, row by row: all that lies between a body's two ends in a row stands where the
 * liquid beside those ends would be. So the air in a hull lifts it, and bilge water weighs. */
#include "bodies/bodies.h"

enum {
    MOST_ROWS = 2 * LONGEST_BODY,
    UNKNOWN = -1,
};
static const double entrained = 0.5;     /* of the displaced liquid, which moves with the body */
static const double water_drag = 0.04;   /* of that liquid's momentum, lost in a tick */
static const double form_drag = 1;       /* and this much more, times speed over thickness */
static const double surface_inertia = 2; /* ticks²: keeps a feather from leaping off the water */

/* Ticks. A body displaces whole rows, and would bob for ever on the ripples that this makes, so
 * small bobbing is damped more the longer it lasts. */
static const double slowest_settling = 24;

typedef struct Row {
    int from, to;   /* the body's first and last cells */
    double density; /* of the liquid beside it */
} Row;

typedef struct Sounding {
    const Bodies *bodies;
    const Body *body;
    int top, count; /* there is a row above the body and one below */
    double viscosity;
    double displaced, lift, moment; /* masses, and mass times arm */
    Row rows[MOST_ROWS];
} Sounding;

/* The mean over a good way, or else a body would be lifted by its own splash. */
static double density_beside(Sounding *sounding, int x, int y, int step) {
    const Bodies *bodies = sounding->bodies;
    int cells = 0, farthest = sounding->body->around.mixed ? LOOK_MARGIN : 1;
    double mass = 0;
    for (int i = 0; i < LOOK_MARGIN && cells < farthest && in_world(bodies, x += step, y); i++) {
        int32_t cell = cell_index(bodies, x, y);
        if (bodies->owners[cell] && !cells) continue;
        unsigned stuff = stuff_in(bodies, cell);
        if (!(stuff & STUFF_FLUID)) break;
        cells++;
        if (!(stuff & STUFF_LIQUID)) continue;
        mass += bodies->density->numbers[material_in(bodies, cell)];
        sounding->viscosity = bodies->viscosity->numbers[material_in(bodies, cell)];
    }
    return cells ? mass / cells : UNKNOWN;
}

static void find_ends(Sounding *sounding) {
    const Body *body = sounding->body;
    Row *rows = sounding->rows;
    for (int i = 1; i + 1 < sounding->count; i++) {
        const uint16_t *owners =
            sounding->bodies->owners + cell_index(sounding->bodies, 0, sounding->top + i);
        int from = body->box.x, to = from + body->box.width - 1;
        while (from < to && owners[from] != body->number) from++;
        while (from < to && owners[to] != body->number) to--;
        rows[i] = rows[i + 1] = (Row){from, to, 0};
        if (i == 1) rows[0] = rows[1];
    }
}

/* A row that is hemmed in on both sides is taken to be like the one above it. */
static void sound_rows(Sounding *sounding) {
    double above = 0;
    for (int i = 0; i < sounding->count; i++) {
        Row *row = &sounding->rows[i];
        double left = density_beside(sounding, row->from, sounding->top + i, -1);
        double right = density_beside(sounding, row->to, sounding->top + i, 1);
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
static double lift_cells(Sounding *sounding) {
    const Body *body = sounding->body;
    cpVect turn = cpvforangle(body->pose.angle);
    double all_lower = 0, lift = 0, moment = 0;
    for (size_t i = 0; i < body->count; i++) {
        cpVect arm = arm_of(body, turn, i);
        double lower = body->pose.centre.y + arm.y - (body->at[i].y + 0.5);
        double density = density_at(&sounding->rows[body->at[i].y - sounding->top], lower);
        all_lower += lower;
        lift += density;
        moment += density * arm.x;
    }
    sounding->displaced = sounding->lift = lift;
    sounding->moment = moment;
    return all_lower / (double)body->count;
}

static void lift_hollows(Sounding *sounding, double lower) {
    const Bodies *bodies = sounding->bodies;
    for (int i = 1; i + 1 < sounding->count; i++) {
        const Row *row = &sounding->rows[i];
        double outside = density_at(row, lower);
        for (int x = row->from + 1; x < row->to; x++) {
            int32_t cell = cell_index(bodies, x, sounding->top + i);
            if (bodies->owners[cell] == sounding->body->number) continue;
            unsigned stuff = stuff_in(bodies, cell);
            if (stuff & STUFF_SOLID && !bodies->owners[cell]) continue;
            double lift = outside;
            if (stuff & STUFF_LIQUID) lift -= bodies->density->numbers[material_in(bodies, cell)];
            sounding->displaced += outside;
            sounding->lift += lift;
            sounding->moment += lift * (x + 0.5 - sounding->body->pose.centre.x);
        }
    }
}

/* The mass that sinking by one more cell would displace. */
static double waterline(const Sounding *sounding) {
    double mass = 0;
    for (const Row *row = sounding->rows + 1; row < sounding->rows + sounding->count; row++)
        mass += (row->density - row[-1].density) * (row->to - row->from + 1);
    return fmax(0, mass);
}

void body_float(const Bodies *bodies, Body *body) {
    Sounding sounding;
    sounding.bodies = bodies;
    sounding.body = body;
    sounding.top = body->box.y - 1;
    sounding.count = body->box.height + 2;
    sounding.viscosity = 1;
    if (sounding.count > MOST_ROWS) return;
    find_ends(&sounding);
    sound_rows(&sounding);
    lift_hollows(&sounding, lift_cells(&sounding));

    Surroundings *around = &body->around;
    double gravity = bodies_gravity(bodies), stiffness = gravity * waterline(&sounding);
    /* viscosity^(3/8), as for grains that sink. */
    double eighth_root = sqrt(sqrt(sqrt(sounding.viscosity)));
    around->force.y -= gravity * sounding.lift;
    around->torque -= gravity * sounding.moment;
    around->added_mass += entrained * sounding.displaced + surface_inertia * stiffness;
    around->drag = water_drag * sounding.displaced * eighth_root * eighth_root * eighth_root +
                   stiffness * (1 + slowest_settling * body->calm / CALM_TICKS);
    around->drag_by_speed = form_drag * sounding.displaced / body_thickness(body);
}

/* Bounds the work that content can ask for at once, and lets a program call it off. */
#include "world/work.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "world/shapes.h"

enum {
    CELL_LIMIT_BITS = 30,
    /* A save cannot be edited to spread its steps out, so it may ask for minutes, though not hours.
     */
    SAVED_CELL_LIMIT_BITS = 36,
    STEP_CELLS = 256, /* what any step costs */
    MOST_INSTRUCTIONS = 400000000,
    INSTRUCTIONS_A_CELL = 100,
    CALL_INSTRUCTIONS = 16, /* what any call costs */
    INSTRUCTIONS_A_LOOK = 1 << 18,
};

#define CELLS_LIMIT "the limit of 2^%d cells for the steps of one tick"

void work_begin(SiltWorld *world) {
    world->work = (Work){.halted = world->work.halted};
    if (world->work.halted) work_halted(world);
}

bool work_halted(SiltWorld *world) {
    const SiltStopper *stopper = &world->desc.stopper;
    bool told = world->work.halted;
    world->work.halted = stopper->should_stop && stopper->should_stop(stopper->user);
    if (world->work.halted && !told)
        world_fail(world, (SiltPlace){0}, "stopped on request, with some work left undone");
    return world->work.halted;
}

/* ---- Systems ---- */

static double frames_a_tick(const SiltWorld *world) {
    return fmax(1, (double)frames_in_ticks(world, 1));
}

static bool pace_fits(const SiltWorld *world) {
    static const double most_updates = 0x1p31;
    return world_cell_count(world) * frames_a_tick(world) * world->substeps->value <= most_updates;
}

bool work_check_pace(SiltWorld *world, SiltPlace place) {
    return pace_fits(world) ||
           diagnose(&world->diagnostics, SILT_ERROR, place,
                    "raise `tick_rate` or lower `substeps`, as with --set",
                    "%.0f cells, %.0f frames and %.0f substeps are past the limit of 2^31 updates "
                    "in one tick",
                    world_cell_count(world), frames_a_tick(world), world->substeps->value);
}

/* The largest world fits at one frame a tick, whatever its substeps. */
bool work_fit_pace(SiltWorld *world, SiltPlace place) {
    SiltParam *rate = (SiltParam *)world->tick_rate;
    double asked = rate->value;
    while (!pace_fits(world) && frames_a_tick(world) > 1) rate->value++;
    if (rate->value != asked)
        diagnose(
            &world->diagnostics, SILT_WARNING, place, NULL,
            "`tick_rate` is raised from %.0f to %.0f, to keep within 2^31 updates in one tick; "
            "the same happens, in more ticks",
            asked, rate->value);
    return work_check_pace(world, place);
}

/* ---- Steps ---- */

static double span(double from, double to, int side) {
    return fmax(0, fmin(to, side) - fmax(from, 0));
}

/* The cells that are looked at to cover a shape: those of the box round it. */
static double shape_cost(const SiltState *state, const SiltValue *arguments) {
    const SiltValue *rect = silt_member(arguments, "rect");
    const SiltValue *polygon = silt_member(arguments, "polygon");
    const int sides[2] = {state->width, state->height};
    Capsule capsule;
    bool round = shape_capsule(state, arguments, &capsule);
    double cells = 1;
    for (size_t axis = 0; axis < 2; axis++) {
        double from = 0, to = sides[axis];
        if (rect->given) {
            from = length_in_cells(rect->items[axis], sides[axis]);
            to = from + length_in_cells(rect->items[axis + 2], sides[axis]);
        } else if (round) {
            double start = axis ? capsule.y : capsule.x, run = axis ? capsule.dy : capsule.dx;
            from = start + fmin(0, run) - capsule.radius;
            to = start + fmax(0, run) + capsule.radius;
        }
        for (size_t i = axis; i < polygon->count; i += 2) {
            double corner = length_in_cells(polygon->items[i], sides[axis]);
            from = i == axis ? corner : fmin(from, corner);
            to = i == axis ? corner : fmax(to, corner);
        }
        cells *= span(from, to, sides[axis]) + 1;
    }
    return cells + (double)polygon->count * state->height;
}

static int limit_bits(const SiltWorld *world) {
    return world->save_name ? SAVED_CELL_LIMIT_BITS : CELL_LIMIT_BITS;
}

static int64_t step_cost(SiltWorld *world, const Step *step) {
    const Command *command = step->command;
    double cells = command->desc.shaped ? shape_cost(&world->state, step->arguments)
                   : command->cost      ? command->cost(world, step->arguments)
                                        : world_cell_count(world);
    return STEP_CELLS + (int64_t)cells;
}

bool work_has_cells(const SiltWorld *world) {
    return world->work.cells <= INT64_C(1) << limit_bits(world);
}

bool work_take_step(SiltWorld *world, const Step *step) {
    if (!work_has_cells(world)) return false;
    world->work.cells += step_cost(world, step);
    return work_has_cells(world) || world_fail(world, step->arguments->place,
                                               "this step is past " CELLS_LIMIT, limit_bits(world));
}

/* Where a step begins to be due, or, with its cost negated, ends. */
typedef struct Edge {
    uint64_t tick;
    int64_t cost;
    const Step *step;
} Edge;

static int by_tick(const void *left, const void *right) {
    const Edge *first = left, *second = right;
    if (first->tick != second->tick) return first->tick < second->tick ? -1 : 1;
    return (first->cost > second->cost) - (first->cost < second->cost);
}

/* A step that repeats counts in every tick from its first to its last. At a low `tick_rate`
 * it comes due several times in one. */
bool work_check_scene(SiltWorld *world) {
    if (!work_check_pace(world, world->scene->info.place)) return false;
    const List *steps = &world->scene->steps;
    uint64_t frames = frames_in_ticks(world, 1);
    Edge *edges = calloc(2 * steps->count + 1, sizeof *edges);
    if (!edges) return world_out_of_memory(world);
    for (size_t i = 0; i < steps->count; i++) {
        const Step *step = steps->items[i];
        int64_t cost = step_cost(world, step);
        if (step->every && step->until - step->at > frames && frames > step->every)
            cost *= (int64_t)(frames / step->every);
        edges[2 * i] = (Edge){step->at, cost, step};
        edges[2 * i + 1] = (Edge){step->every ? step->until : step->at + 1, -cost, step};
    }
    qsort(edges, 2 * steps->count, sizeof *edges, by_tick);
    int64_t due = 0, most = 0;
    const Edge *edge = edges;
    while (edge->step && (due += edge->cost) <= INT64_C(1) << limit_bits(world)) {
        most = due > most ? due : most;
        edge++;
    }
    bool fits = !edge->step || world_fail(world, edge->step->arguments->place,
                                          "the steps at tick %" PRIu64 " are past " CELLS_LIMIT,
                                          edge->tick, limit_bits(world));
    if (fits && most > INT64_C(1) << CELL_LIMIT_BITS)
        diagnose(&world->diagnostics, SILT_WARNING, world->scene->info.place, NULL,
                 "this save's steps may go over %" PRId64
                 " cells in one tick, which can take minutes",
                 most);
    free(edges);
    return fits;
}

/* ---- Lua ---- */

void work_take_call(SiltWorld *world, int64_t instructions) {
    Work *work = &world->work;
    work->instructions += instructions + CALL_INSTRUCTIONS;
    if (work->instructions < work->next_look) return;
    work->next_look = work->instructions + INSTRUCTIONS_A_LOOK;
    work_halted(world);
}

const char *work_refuses_lua(const SiltWorld *world) {
    int64_t cells = (int64_t)world->state.width * world->state.height;
    return world->work.instructions > MOST_INSTRUCTIONS + INSTRUCTIONS_A_CELL * cells
               ? "Lua is past the limit, for one load or tick, of 400 million instructions and 100 "
                 "for each cell"
               : NULL;
}

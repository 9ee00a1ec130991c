/* The commands that make and remove joints, and their tools. */
#include "bodies.h"
#include "silt/sdk/geometry/points.h"

enum { KIND, AT, TO, MOTOR, LENGTH, STIFFNESS, STRENGTH, IF_ANY };

static bool refuse(const SiltHost *host, const SiltValue *value, SiltJointKind kind,
                   const char *takers) {
    host->report(host, SILT_ERROR, value->place, "a %s takes no \"%s\": that is for %s",
                 joint_kinds[kind], value->name, takers);
    return false;
}

static bool check_joint(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    const SiltValue *const *items = arguments->items;
    SiltJointKind kind = (SiltJointKind)items[KIND]->number;
    if (items[MOTOR]->given && !joint_takes_motor(kind))
        return refuse(host, items[MOTOR], kind, "a hinge or a slider");
    if (items[LENGTH]->given && kind != SILT_ROPE && kind != SILT_SPRING)
        return refuse(host, items[LENGTH], kind, "a rope or a spring");
    if (items[STIFFNESS]->given && kind != SILT_SPRING)
        return refuse(host, items[STIFFNESS], kind, "a spring");
    int fastest = kind == SILT_HINGE ? FASTEST_HINGE : FASTEST_BODY;
    if (fabs(items[MOTOR]->number) <= fastest) return true;
    host->report(host, SILT_ERROR, items[MOTOR]->place,
                 "a %s's motor goes at most %d %s a tick either way, not %g", joint_kinds[kind],
                 fastest, kind == SILT_HINGE ? "degrees" : "cells", items[MOTOR]->number);
    return false;
}

/* A drag may start at either end, and one that stays on a body joins it to the world. False if it
 * touches no body. */
static bool read_drag(const Bodies *bodies, SiltJoint *plan) {
    size_t cell;
    if (!body_near(bodies, plan->cells[0], &cell) ||
        (!bodies_number_at(bodies, plan->cells[0]) && bodies_number_at(bodies, plan->cells[1]))) {
        SiltPoint first = plan->cells[0];
        plan->cells[0] = plan->cells[1];
        plan->cells[1] = first;
    }
    const Body *body = body_near(bodies, plan->cells[0], &cell);
    plan->to_world |= body && body->number == bodies_number_at(bodies, plan->cells[1]);
    return body;
}

static bool run_joint(const SiltHost *host, void *state, const SiltValue *arguments) {
    const SiltValue *const *items = arguments->items;
    SiltPoint at = point_cell(host, items[AT]);
    SiltPoint to = items[TO]->given ? point_cell(host, items[TO]) : at;
    SiltJoint plan = {.kind = (SiltJointKind)items[KIND]->number,
                      .cells = {at, to},
                      .to_world = !items[TO]->given,
                      .axis = {to.x - at.x, to.y - at.y},
                      .length = items[LENGTH]->number,
                      .stiffness = items[STIFFNESS]->number,
                      .strength = items[STRENGTH]->number,
                      .driven = items[MOTOR]->given,
                      .motor = items[MOTOR]->number};
    if (items[IF_ANY]->number != 0) {
        if (!read_drag(state, &plan)) return true;
        plan.driven = plan.motor != 0;
    }
    memcpy(plan.anchors, plan.cells, sizeof plan.anchors);
    return joints_add(state, &plan, arguments->place);
}

static void cut_row(void *user, int y, int from, int to) {
    Bodies *bodies = user;
    for (size_t i = 0; i < bodies->joints.count; i++) {
        Joint *joint = &bodies->joints.items[i];
        joint->broken |= joint_is_in(bodies, joint, (SiltRect){from, y, to - from, 1});
    }
}

static bool run_unjoin(const SiltHost *host, void *state, const SiltValue *arguments) {
    host->cover(host, arguments, cut_row, state);
    joints_sweep(state);
    return true;
}

static const SiltKeyDesc joint_keys[] = {
    {.name = "kind",
     .type = SILT_CHOICE,
     .choices = joint_kinds,
     .required = true,
     .help = "A hinge turns about `at`, and a slider moves along the line from `at` to `to`."},
    {.name = "at", POINT_KEY, .required = true, .help = "[x, y] on a body."},
    {.name = "to",
     POINT_KEY,
     .help = "[x, y] on another body, or else in the world. If left out, it is the world at `at`."},
    {.name = "motor",
     .min = -1e9,
     .max = 1e9,
     .help = "Drives a hinge, in degrees a tick clockwise, up to 28; or a slider toward `to`, in "
             "cells a tick, up to 8. 0 is a brake."},
    {.name = "length",
     .unit = "cells",
     .max = 4 * SILT_MAX_SIDE,
     .help = "Of a rope, or of a spring at rest. By default, from `at` to `to`."},
    {.name = "stiffness",
     .max = 1e9,
     .help = "The cells of water whose weight stretches a spring by one cell. By default it sags "
             "6 cells under its body."},
    {.name = "strength",
     .max = 1e12,
     .help = "The cells of water whose weight breaks it. By default 1,000 times the `durability` "
             "of its weaker end."},
    {.name = "by_hand",
     .type = SILT_FLAG,
     .help = "For tools: the body may be at either end, a miss is no error, and a `motor` of 0 is "
             "none."},
    {0}};

static const SiltCommandDesc commands[] = {
    {.name = "joint",
     .help = "Joins a body to another, or to the world.",
     .arguments = joint_keys,
     .check = check_joint,
     .run = run_joint},
    {.name = "unjoin",
     .help = "Removes the joints that have an end in a shape.",
     .arguments = (const SiltKeyDesc[]){{0}},
     .shaped = true,
     .run = run_unjoin},
    {0}};

static const SiltKeyDesc hinge_options[] = {{.name = "motor",
                                             .unit = "degrees a tick",
                                             .min = -12,
                                             .max = 12,
                                             .help = "Clockwise; at 0 it turns freely."},
                                            {0}};

static const SiltKeyDesc slider_options[] = {
    {.name = "motor",
     .unit = "cells a tick",
     .min = -3,
     .max = 3,
     .help = "The way that you dragged; at 0 it slides freely."},
    {0}};

#define DRAGGED(kind) "joint: {kind: " kind ", at: [$x0, $y0], to: [$x, $y], by_hand: true"

static const SiltToolDesc tools[] = {
    {.name = "hinge",
     .icon = "O8 8 4.5 D8 8 1.4 M12.3 9.3 21 18 18 21 9.3 12.3",
     .rank = 47,
     .help = "Click on a body to pin it there, or drag from the pivot to a second body.",
     .gesture = SILT_DRAG,
     .options = hinge_options,
     .command = DRAGGED("hinge") ", motor: ${motor}}"},
    {.name = "weld",
     .icon = "M3 8 12 8 12 16 3 16 Z M12 8 21 8 21 16 12 16 M9 4 12 6.5 15 4 M9 20 12 17.5 15 20",
     .rank = 47,
     .help = "Drag from one body to another to fix them together, or click to fix one in place.",
     .gesture = SILT_DRAG,
     .command = DRAGGED("weld") "}"},
    {.name = "rope",
     .icon = "D4 5 1.8 M4 5 6 11 10 15 15 16.5 M15 13 21 13 21 20 15 20 Z",
     .rank = 47,
     .help = "Drag from a body to another, or to any place, to tie it there.",
     .gesture = SILT_DRAG,
     .command = DRAGGED("rope") "}"},
    {.name = "spring",
     .icon = "M2 12 5 12 7 7 10.5 17 13.5 7 17 17 19 12 22 12",
     .rank = 47,
     .help = "Drag from a body to another, or to any place, to put a spring between them.",
     .gesture = SILT_DRAG,
     .command = DRAGGED("spring") "}"},
    {.name = "slider",
     .icon = "M2 12 8 12 M16 12 22 12 M8 8 16 8 16 16 8 16 Z M2 9 2 15 M22 9 22 15",
     .rank = 47,
     .help = "Drag from a body along the line that it is to slide on.",
     .gesture = SILT_DRAG,
     .options = slider_options,
     .command = DRAGGED("slider") ", motor: ${motor}}"},
    {.name = "unjoin",
     .icon = "O6 17 3 O18 17 3 M8 14.5 17 3 M16 14.5 7 3",
     .rank = 47,
     .help = "Rub over the end of a joint to remove it.",
     .command = "unjoin: {line: [$x0, $y0, $x, $y], width: $width}"},
    {0}};

bool joints_declare_commands(const SiltHost *host) {
    return bodies_declare_each(host, commands, tools);
}

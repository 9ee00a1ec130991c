/* The commands that make and push bodies, and their tools. */
#include "bodies.h"
#include "silt/sdk/geometry/points.h"

enum { WIDEST_SHOVE = 4096 };
/* On one face at the centre, for each unit of strength and each cell of radius. */
static const double shove_impulse = 100;

#define VELOCITY_KEY                                                                               \
    .name = "velocity", .type = SILT_LIST, .min = 2, .max = 2, .unit = "cells a tick",             \
    .item = &(const SiltKeyDesc) {                                                                 \
        .min = -1e6, .max = 1e6                                                                    \
    }

static cpVect vector_of(const SiltValue *list) {
    return list->given ? cpv(list->items[0]->number, list->items[1]->number) : cpvzero;
}

/* ---- body ---- */

enum { BODY_MATERIAL, BODY_VELOCITY, BODY_SPIN };

typedef struct Gathering {
    Bodies *bodies;
    const SiltValue *material;
    SiltRect box;
    ARRAY_OF(SiltPoint) cells;
    bool failed;
} Gathering;

static void measure_row(void *user, int y, int from, int to) {
    Gathering *gathering = user;
    gathering->box = rect_union(gathering->box, (SiltRect){from, y, to - from, 1});
}

static void gather_row(void *user, int y, int from, int to) {
    Gathering *gathering = user;
    const Bodies *bodies = gathering->bodies;
    const SiltHost *host = bodies->host;
    for (int x = from; x < to && gathering->cells.count <= MOST_BODY_CELLS; x++) {
        unsigned matter = bodies->matter.by_material[(int)host->get(host, host->material, x, y)];
        bool takes = gathering->material->given || matter == MATTER_SOLID;
        if (!takes || bodies->owners[cell_index(bodies, x, y)]) continue;
        gathering->failed |= !array_push(&gathering->cells, (SiltPoint){x, y});
        gathering->box = rect_with(gathering->box, x, y);
    }
}

static bool check_body(const SiltHost *host, void *state, const SiltValue *arguments) {
    const SiltValue *material = arguments->items[BODY_MATERIAL];
    if (!material->given ||
        ((const Bodies *)state)->matter.by_material[material->material] & MATTER_SOLID)
        return true;
    host->report(host, SILT_ERROR, material->place,
                 "a body must be of a static material, and \"%s\" moves by itself",
                 host->world->material_names[material->material]);
    return false;
}

static bool is_within_limits(const Gathering *gathering, SiltPlace place) {
    const SiltHost *host = gathering->bodies->host;
    if (gathering->cells.count > MOST_BODY_CELLS || gathering->box.width > LONGEST_BODY ||
        gathering->box.height > LONGEST_BODY)
        host->report(host, SILT_ERROR, place,
                     "this is past the limit for a body of %d cells, or %d on a side",
                     MOST_BODY_CELLS, LONGEST_BODY);
    else if (gathering->bodies->count == MOST_BODIES)
        host->report(host, SILT_ERROR, place, "the world already has the limit of %d bodies",
                     MOST_BODIES);
    else return true;
    return false;
}

/* Frees the list. */
static bool form(Gathering *gathering, cpVect velocity, double spin, SiltPlace place) {
    const SiltHost *host = gathering->bodies->host;
    const SiltPoint *cells = gathering->cells.items;
    size_t count = gathering->cells.count;
    bool good = gathering->failed ? bodies_lack_memory(gathering->bodies)
                                  : !count || is_within_limits(gathering, place);
    if (good && count) {
        host->prepare(host, gathering->box);
        for (size_t i = 0; i < count && gathering->material->given; i++)
            host->become(host, cells[i].x, cells[i].y, gathering->material->material, SILT_CREATED);
        good = bodies_form(gathering->bodies, cells, count, velocity, spin) ||
               bodies_lack_memory(gathering->bodies);
    }
    free(gathering->cells.items);
    return good;
}

static bool run_body(const SiltHost *host, void *state, const SiltValue *arguments) {
    Gathering gathering = {.bodies = state, .material = arguments->items[BODY_MATERIAL]};
    host->cover(host, arguments, measure_row, &gathering);
    if (!bodies_review(state, gathering.box)) return bodies_lack_memory(state);
    gathering.box = (SiltRect){0};
    host->cover(host, arguments, gather_row, &gathering);
    return form(&gathering, vector_of(arguments->items[BODY_VELOCITY]),
                arguments->items[BODY_SPIN]->number * M_PI / 180, arguments->place);
}

bool bodies_form_from(Bodies *bodies, const SiltPoint *cells, size_t count, cpVect velocity,
                      double spin) {
    Gathering gathering = {.bodies = bodies, .material = &(SiltValue){0}};
    if (!bodies_review(bodies, whole_world(bodies->host))) return bodies_lack_memory(bodies);
    /* Each is marked as it is taken, so that none is taken twice. */
    for (size_t i = 0; i < count; i++) {
        size_t before = gathering.cells.count;
        if (rect_holds(whole_world(bodies->host), cells[i].x, cells[i].y))
            gather_row(&gathering, cells[i].y, cells[i].x, cells[i].x + 1);
        if (gathering.cells.count > before)
            bodies->owners[cell_index(bodies, cells[i].x, cells[i].y)] = OWNER_VISITED;
    }
    for (size_t i = 0; i < gathering.cells.count; i++)
        bodies->owners[cell_index(bodies, gathering.cells.items[i].x, gathering.cells.items[i].y)] =
            GROUND;
    return form(&gathering, velocity, spin, (SiltPlace){0});
}

/* ---- grab and throw ---- */

static bool run_grab(const SiltHost *host, void *state, const SiltValue *arguments) {
    Bodies *bodies = state;
    Hand *hand = &bodies->hand;
    SiltPoint from = point_cell(host, arguments->items[0]);
    if (!hand->number || hand->at.x != from.x || hand->at.y != from.y) {
        size_t cell = 0;
        const Body *body = body_near(bodies, from, &cell);
        *hand = (Hand){0};
        if (!body) return true;
        hand->number = body->number;
        hand->grip = cpv(body->frame[cell].x, body->frame[cell].y);
    }
    hand->at = point_cell(host, arguments->items[1]);
    /* A tool renews its hold once a tick, however long that is. */
    double frames_a_tick = ceil(60 / host->find_param(host, "tick_rate")->value);
    hand->until = host->world->tick + (uint64_t)fmax(frames_a_tick, arguments->items[2]->number);
    body_wake(bodies, bodies->slots[hand->number]);
    return true;
}

static bool run_throw(const SiltHost *host, void *state, const SiltValue *arguments) {
    size_t cell;
    Body *body = body_near(state, point_cell(host, arguments->items[0]), &cell);
    if (!body) return true;
    body->velocity = vector_of(arguments->items[1]);
    if (arguments->items[2]->given) body->spin = arguments->items[2]->number * M_PI / 180;
    body_limit(body, &body->velocity, &body->spin);
    body_wake(state, body);
    return true;
}

/* ---- shove ---- */

/* Whether no static cell lies between a place and a cell of a body, but that body's own. */
static bool is_in_sight(const Bodies *bodies, const Body *body, Site cell, SiltPoint place) {
    const SiltHost *host = bodies->host;
    for (LineWalk way = line_walk_between((SiltPoint){cell.x, cell.y}, place);
         line_walk_step(&way) && way.left;) {
        if (!in_world(bodies, way.at.x, way.at.y)) break;
        if (bodies->matter.by_material[(int)host->get(host, host->material, way.at.x, way.at.y)] &
                MATTER_SOLID &&
            bodies->owners[cell_index(bodies, way.at.x, way.at.y)] != body->number)
            return false;
    }
    return true;
}

/* Pressure pushes square on each face that is turned toward the centre. */
static void shove(Bodies *bodies, Body *body, SiltPoint place, double radius, double strength) {
    cpVect turn = turn_of(body->pose.angle), centre = cpv(place.x + 0.5, place.y + 0.5);
    cpVect impulse = cpvzero;
    double twist = 0;
    for (const Face *face = body->faces.items; face < body->faces.items + body->faces.count;
         face++) {
        cpVect arm = arm_of(body, turn, face->cell),
               normal = cpvrotate(turn, cpv(face->x, face->y));
        cpVect toward = cpvsub(centre, cpvadd(body->pose.centre, arm));
        double distance = cpvlength(toward), facing = cpvdot(toward, normal);
        if (facing <= 0 || distance >= radius ||
            !is_in_sight(bodies, body, body->at[face->cell], place))
            continue;
        cpVect push =
            cpvmult(normal, -shove_impulse * strength * (radius - distance) * facing / distance);
        impulse = cpvadd(impulse, push);
        twist += cpvcross(arm, push);
    }
    if (cpveql(impulse, cpvzero) && twist == 0) return;
    body_strike(body, impulse, twist);
    body_wake(bodies, body);
}

static bool run_shove(const SiltHost *host, void *state, const SiltValue *arguments) {
    Bodies *bodies = state;
    SiltPoint centre = point_cell(host, arguments->items[0]);
    double radius = arguments->items[1]->number;
    SiltRect rect = rect_grown((SiltRect){centre.x, centre.y, 1, 1}, (int)radius + 1);
    if (!bodies_review(bodies, rect)) return bodies_lack_memory(bodies);
    EACH_BODY(bodies, body)
    if (body_meets(bodies, body, rect)) {
        cpVect shift = seam_shift(bodies, cpvsub(cpv(centre.x, centre.y), body->pose.centre));
        shove(bodies, body, (SiltPoint){centre.x + (int)shift.x, centre.y + (int)shift.y}, radius,
              arguments->items[2]->number);
    }
    return true;
}

/* ---- Declarations ---- */

#define SPIN_KEY .name = "spin", .unit = "degrees a tick", .min = -360, .max = 360

static const SiltKeyDesc body_keys[] = {
    {.name = "material",
     .type = SILT_MATERIAL,
     .help = "A static material to make it of. If left out, it is made of what is there."},
    {VELOCITY_KEY, .help = "[x, y] to start with; at most 8 in all."},
    {SPIN_KEY, .help = "To start with, clockwise."},
    {0}};

static const SiltKeyDesc grab_keys[] = {
    {.name = "from",
     POINT_KEY,
     .required = true,
     .help = "[x, y] on a body; or the last grab's `to`, to keep hold."},
    {.name = "to", POINT_KEY, .required = true, .help = "[x, y] to pull that point to."},
    {.name = "ticks",
     .type = SILT_INTEGER,
     .min = 1,
     .max = 1e9,
     .fallback = 1,
     .help = "How long to hold on."},
    {0}};

static const SiltKeyDesc throw_keys[] = {
    {.name = "at", POINT_KEY, .required = true, .help = "[x, y] on a body."},
    {VELOCITY_KEY, .required = true, .help = "[x, y]; at most 8 in all."},
    {SPIN_KEY, .help = "Clockwise; by default it stays as it is."},
    {0}};

static const SiltKeyDesc shove_keys[] = {
    {.name = "center", POINT_KEY, .required = true, .help = "[x, y]."},
    {.name = "radius",
     .unit = "cells",
     .max = WIDEST_SHOVE,
     .required = true,
     .help = "Where the push has faded to nothing."},
    {.name = "strength", .max = 1e6, .fallback = 10, .help = "As for a blast."},
    {0}};

static const SiltCommandDesc body_commands[] = {
    {.name = "body",
     .help = "Makes a rigid body of each patch of static cells in a shape.",
     .arguments = body_keys,
     .shaped = true,
     .check = check_body,
     .run = run_body},
    {.name = "grab",
     .help = "Pulls a point of a body toward a place. When let go, it keeps its speed.",
     .arguments = grab_keys,
     .run = run_grab},
    {.name = "throw", .help = "Sets a body's velocity.", .arguments = throw_keys, .run = run_throw},
    {.name = "shove",
     .help = "Pushes the bodies in sight of a point away from it.",
     .arguments = shove_keys,
     .run = run_shove},
    {0}};

static const SiltToolDesc body_tools[] = {
    {.name = "body",
     .icon = "M3 11 19 5 20.8 9.7 4.8 15.7 Z O13.5 17.5 3.7",
     .rank = 50,
     .help = "Drag to make a rigid plank of the chosen solid, or click to make a ball.",
     .gesture = SILT_DRAG,
     .command = "body: {material: $material, line: [$x0, $y0, $x, $y], width: $width}"},
    {.name = "loosen",
     .icon = "M3 4 21 4 21 8 15 8 13 6.5 9 9 3 8 F M9 14 16 12.5 17.5 19.5 10.5 21 Z "
             "M5 12.5 5 17 M21 12 21 15",
     .rank = 49,
     .help = "Click on a solid to make that patch of it a rigid body.",
     .gesture = SILT_CLICK,
     .command = "body: {flood: [$x, $y]}"},
    {.name = "grab",
     .icon = "M7 12.5 A8.7 7.5 1.7 180 360 10.4 10.5 M10.4 7 "
             "A12.1 6.3 1.7 180 360 13.8 10.5 M13.8 7 A15.5 7 1.7 180 360 17.2 11 "
             "M17.2 9 "
             "A18.8 9 1.6 180 360 20.4 15 18 20.5 9 20.5 3.5 13 4.5 11.2 7 12.5",
     .rank = 48,
     .help = "Drag a rigid body about, and let go of it on the move to throw it.",
     .command = "grab: {from: [$x0, $y0], to: [$x, $y]}"},
    {0}};

bool bodies_declare_each(const SiltHost *host, const SiltCommandDesc *commands,
                         const SiltToolDesc *tools) {
    for (const SiltCommandDesc *command = commands; command->name; command++)
        if (!host->command(host, command)) return false;
    for (const SiltToolDesc *tool = tools; tool->name; tool++)
        if (!host->tool(host, tool)) return false;
    return true;
}

bool bodies_declare_commands(const SiltHost *host) {
    return bodies_declare_each(host, body_commands, body_tools);
}

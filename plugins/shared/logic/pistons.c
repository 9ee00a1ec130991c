/* Pistons: a rod grows from each cell of the front, and moves the row of matter ahead of it. */
#include <limits.h>

#include "logic.h"
#include "silt/sdk/matter/rigid.h"
#include "silt/sdk/matter/state.h"

enum { TICKS_A_CELL = 2, BLOCKED = -1 };

typedef struct Stroke {
    const SiltHost *host;
    Logic *logic;
    SiltMaterial rod;
    int way, load;
} Stroke;

static SiltPoint ahead(const Stroke *stroke, SiltPoint cell, int distance) {
    cell = cell_toward(cell, stroke->way, distance);
    silt_locate(stroke->host->world, &cell);
    return cell;
}

static int rod_length(const Stroke *stroke, SiltPoint face) {
    int length = 0;
    while (material_at(stroke->host, ahead(stroke, face, length + 1)) == stroke->rod) length++;
    return length;
}

static bool is_fixed(const Logic *logic, SiltMaterial material) {
    return material >= SILT_MAX_MATERIALS ||
           (logic->anchored && logic->anchored->numbers[material] != 0);
}

static int body_at(const SiltHost *host, SiltPoint cell) {
    SiltService bodies = silt_bodies_service(host);
    const SiltBodiesCalls *calls = bodies.calls;
    return calls ? calls->number_at(bodies.host, bodies.state, cell) : 0;
}

/* Brings a rigid body that is at the tip up to twice the rod's speed, so that it keeps ahead. */
static bool shove_body(const Stroke *stroke, SiltPoint tip) {
    SiltService bodies = silt_bodies_service(stroke->host);
    const SiltBodiesCalls *calls = bodies.calls;
    SiltPoint cell = ahead(stroke, tip, 1), way = cell_toward((SiltPoint){0, 0}, stroke->way, 1);
    int number = body_at(stroke->host, cell);
    SiltBodyState body;
    if (!number || !calls->read(bodies.host, bodies.state, number, &body)) return false;
    double impulse =
        (2.0 / TICKS_A_CELL - body.velocity.x * way.x - body.velocity.y * way.y) * body.mass;
    /* In line with its centre of mass, or a wide face would spin it. */
    if (impulse > 0)
        calls->push(bodies.host, bodies.state, number, (SiltPoint){(int)body.x, (int)body.y},
                    (SiltVelocity){impulse * way.x, impulse * way.y});
    return true;
}

/* How many cells lie between the rod's tip and the next liquid or gas, or BLOCKED. */
static int load_length(const Stroke *stroke, SiltPoint tip) {
    for (int length = 0; length <= stroke->load; length++) {
        SiltMaterial material = material_at(stroke->host, ahead(stroke, tip, length + 1));
        if (stroke->logic->states[material] & MATTER_FLUID) return length;
        if (is_fixed(stroke->logic, material) ||
            body_at(stroke->host, ahead(stroke, tip, length + 1)))
            break;
    }
    return BLOCKED;
}

static bool extend(const Stroke *stroke, SiltPoint tip) {
    const SiltHost *host = stroke->host;
    int load = load_length(stroke, tip);
    if (load == BLOCKED) return false;
    SiltPoint room = ahead(stroke, tip, load + 1);
    if (stroke->logic->states[material_at(host, room)] == MATTER_LIQUID &&
        !liquid_displace(host, stroke->logic, room))
        return false;
    for (int i = load; i > 0; i--)
        host->swap_cells(host, ahead(stroke, tip, i), ahead(stroke, tip, i + 1));
    SiltPoint next = ahead(stroke, tip, 1);
    host->become(host, next.x, next.y, stroke->rod, SILT_CREATED);
    return true;
}

/* What sticks to the tip is the unbroken row of its first material. */
static void retract(const Stroke *stroke, SiltPoint tip) {
    const SiltHost *host = stroke->host;
    SiltMaterial held = material_at(host, ahead(stroke, tip, 1));
    host->become(host, tip.x, tip.y, SILT_EMPTY, SILT_CREATED);
    if (stroke->logic->states[held] != MATTER_SOLID || is_fixed(stroke->logic, held) ||
        body_at(host, ahead(stroke, tip, 1)))
        return;
    for (int i = 0; i < stroke->load && material_at(host, ahead(stroke, tip, i + 1)) == held; i++)
        host->swap_cells(host, ahead(stroke, tip, i), ahead(stroke, tip, i + 1));
}

static Stroke stroke_of(const SiltHost *host, Logic *logic, const Element *piston,
                        const SiltValue *how) {
    return (Stroke){host, logic, how->items[PISTON_ROD]->material, piston->way,
                    (int)how->items[PISTON_LOAD]->number};
}

static bool has_rod(const Stroke *stroke, const Element *piston) {
    return stroke->rod != SILT_EMPTY && stroke->rod != piston->material;
}

bool piston_push(const SiltHost *host, Logic *logic, const Element *piston, const SiltValue *how) {
    Stroke stroke = stroke_of(host, logic, piston, how);
    if (!has_rod(&stroke, piston)) return false;
    if (host->world->tick % TICKS_A_CELL) return true;
    const SiltPoint *cells = cells_of_element(logic, piston), *end = cells + piston->cells;
    int shortest = INT_MAX;
    bool blocked = false, moved = false;
    /* The face moves as one: the rods that lag go first, and any one that is blocked stops them. */
    for (const SiltPoint *cell = cells; cell < end; cell++) {
        if (!is_face(host, logic, *cell, stroke.way)) continue;
        int length = rod_length(&stroke, *cell);
        if (length < shortest) blocked = false, shortest = length;
        if (length == shortest)
            blocked |= load_length(&stroke, ahead(&stroke, *cell, length)) == BLOCKED;
    }
    if (shortest >= how->items[PISTON_REACH]->number) return false;
    for (const SiltPoint *cell = cells; cell < end; cell++) {
        if (!is_face(host, logic, *cell, stroke.way) || rod_length(&stroke, *cell) != shortest)
            continue;
        SiltPoint tip = ahead(&stroke, *cell, shortest);
        moved |= blocked ? shove_body(&stroke, tip) : extend(&stroke, tip);
    }
    return moved;
}

bool piston_pull(const SiltHost *host, Logic *logic, const Element *piston, const SiltValue *how) {
    Stroke stroke = stroke_of(host, logic, piston, how);
    if (!has_rod(&stroke, piston)) return false;
    if (host->world->tick % TICKS_A_CELL) return true;
    const SiltPoint *cells = cells_of_element(logic, piston);
    bool moved = false;
    for (const SiltPoint *cell = cells; cell < cells + piston->cells; cell++) {
        int length = is_face(host, logic, *cell, stroke.way) ? rod_length(&stroke, *cell) : 0;
        if (length) retract(&stroke, ahead(&stroke, *cell, length));
        moved |= length > 0;
    }
    return moved;
}

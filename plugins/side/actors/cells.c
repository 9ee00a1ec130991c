/* Moves an actor's cells, and the loose matter in their way. That is only ever swapped. */
#include <stdlib.h>

#include "actors.h"
#include "silt/sdk/services.h"

enum {
    GRAIN_REACH = 3, /* cells through which it can push grains */
    LIQUID_REACH = 8,
    SEARCH_SIDE = 2 * (LARGEST_ACTOR + LIQUID_REACH) + 1,
    MOST_SEARCHED = 4096, /* cells */
};

static const double splashing_speed = 1.5; /* cells a tick */

/* A search for room, outward from one cell and never through anything static but the actor. */
typedef struct Search {
    SiltPoint from;
    int reach;       /* along each axis */
    unsigned wanted; /* states of matter; 0 for `empty` alone */
    SiltRect barred; /* no room is taken here */
    bool through_actor;
} Search;

/* Up first, and then the side that the tick favours, so that neither is favoured for long. */
static bool find_room(const Actors *actors, const Actor *actor, Search search, SiltPoint *room) {
    int flip = actors->host->world->tick % 2 ? 1 : -1, side = 2 * search.reach + 1;
    const SiltPoint ways[] = {{0, -1}, {flip, 0}, {-flip, 0}, {0, 1}};
    uint8_t seen[SEARCH_SIDE * SEARCH_SIDE / 8 + 1];
    SiltPoint queue[MOST_SEARCHED];
    memset(seen, 0, (size_t)(side * side / 8) + 1);
    queue[0] = search.from;
    for (size_t next = 0, count = 1; next < count; next++)
        for (const SiltPoint *way = ways; way < ways + 4; way++) {
            SiltPoint cell = {queue[next].x + way->x, queue[next].y + way->y};
            int dx = cell.x - search.from.x, dy = cell.y - search.from.y;
            int bit = (dy + search.reach) * side + dx + search.reach;
            if (abs(dx) > search.reach || abs(dy) > search.reach || seen[bit / 8] >> bit % 8 & 1)
                continue;
            seen[bit / 8] |= (uint8_t)(1 << bit % 8);
            SiltMaterial material = material_under(actors, cell);
            unsigned state = actors->matter.by_material[material];
            if (!rect_holds(search.barred, cell.x, cell.y) &&
                (material == SILT_EMPTY || state & search.wanted)) {
                *room = cell;
                return true;
            }
            bool own = material == actor->material && rect_holds(actor->box, cell.x, cell.y);
            if (count < MOST_SEARCHED && (state != MATTER_SOLID || (own && search.through_actor)))
                queue[count++] = cell;
        }
    return false;
}

/* Under water the room may be far off, straight up at the surface. */
static bool find_surface(const Actors *actors, const Actor *actor, SiltPoint cell,
                         SiltPoint *room) {
    for (cell.y = actor->box.y - 1; state_under(actors, cell) != MATTER_SOLID; cell.y--)
        if (material_under(actors, cell) == SILT_EMPTY) {
            *room = cell;
            return true;
        }
    return false;
}

void actor_embody(const Actors *actors, const Actor *actor) {
    const SiltHost *host = actors->host;
    SiltRect box = actor->box;
    int reach = LIQUID_REACH + (box.width > box.height ? box.width : box.height);
    bool may_be_room = true;
    EACH_CELL_OF(box, cell) {
        SiltMaterial material = material_under(actors, cell);
        if (actors->matter.by_material[material] == MATTER_SOLID) continue;
        SiltPoint room;
        if (material != SILT_EMPTY) {
            may_be_room =
                may_be_room && find_room(actors, actor, (Search){cell, reach, 0, box, true}, &room);
            if (!may_be_room && !find_surface(actors, actor, cell, &room)) continue;
            host->swap_cells(host, cell, room);
        }
        host->become(host, cell.x, cell.y, actor->material, SILT_CREATED);
    }
}

void actor_erase(const Actors *actors, const Actor *actor) {
    EACH_CELL_OF(actor->box, cell)
    if (material_under(actors, cell) == actor->material)
        actors->host->become(actors->host, cell.x, cell.y, SILT_EMPTY, SILT_REACTED);
}

static bool is_firm(const Actors *actors, SiltPoint cell) {
    unsigned state = state_under(actors, cell);
    return state == MATTER_SOLID ||
           (state == MATTER_GRAIN &&
            !(state_under(actors, (SiltPoint){cell.x, cell.y + 1}) & MATTER_FLUID));
}

bool cells_are_firm(const Actors *actors, SiltRect cells) {
    EACH_CELL_OF(cells, cell)
    if (is_firm(actors, cell)) return true;
    return false;
}

static bool push_grains(const Actors *actors, const Actor *actor, SiltRect edge, bool really) {
    SiltRect swept = rect_union(actor->box, edge);
    EACH_CELL_OF(edge, cell) {
        unsigned state = state_under(actors, cell);
        if (state & MATTER_FLUID) continue;
        SiltPoint room;
        if (state == MATTER_SOLID ||
            !find_room(actors, actor, (Search){cell, GRAIN_REACH, MATTER_FLUID, swept, false},
                       &room))
            return false;
        if (really) actors->host->swap_cells(actors->host, cell, room);
    }
    return true;
}

/* Liquid that would come out behind it in the open air goes to the nearest surface instead. */
static void raise_liquid(const Actors *actors, const Actor *actor, SiltPoint cell, SiltRect swept) {
    const SiltHost *host = actors->host;
    SiltPoint room;
    if (!find_room(actors, actor, (Search){cell, LIQUID_REACH, MATTER_GAS, swept, false}, &room))
        return;
    host->swap_cells(host, cell, room);
    if (actor->velocity_y < splashing_speed) return;
    uint64_t bits = silt_random(host->random_key(host, "splash"), cell.x, cell.y, 0);
    double speed = actor->velocity_y * (0.3 + 0.4 * silt_uniform(bits));
    double outward = 2 * room.x + 1 < 2 * actor->box.x + actor->box.width ? -0.4 : 0.4;
    silt_launch(silt_launch_service(host), room, (SiltVelocity){outward * speed, -speed},
                silt_mix(bits));
}

bool actor_advance(const Actors *actors, Actor *actor, SiltPoint way) {
    SiltRect edge = edge_beyond(actor->box, way), swept = rect_union(actor->box, edge);
    if ((way.y > 0 && cells_are_firm(actors, edge)) || !push_grains(actors, actor, edge, false) ||
        !push_grains(actors, actor, edge, true))
        return false;
    EACH_CELL_OF(edge, cell) {
        SiltPoint tail = {cell.x - way.x * actor->box.width, cell.y - way.y * actor->box.height};
        if (material_under(actors, tail) != actor->material) continue;
        if (state_under(actors, cell) == MATTER_LIQUID &&
            state_under(actors, (SiltPoint){tail.x - way.x, tail.y - way.y}) == MATTER_GAS)
            raise_liquid(actors, actor, cell, swept);
        actors->host->swap_cells(actors->host, cell, tail);
    }
    actor->box.x += way.x;
    actor->box.y += way.y;
    return true;
}

/* A cell's methods that reach past its neighbours: rays, searches, the wind, and throwing. */
#include <math.h>
#include <stdlib.h>

#include "modules/lua/engine.h"

enum { LOOK_COST = 2, LAUNCH_COST = 64 /* instructions */, WIDEST_SEARCH = 256 /* cells */ };

/* The first calls of two services, whose tables only grow. The SDK's services.h describes them. */
typedef struct Velocity {
    double x, y;
} Velocity;
typedef struct WindCalls {
    Velocity (*at)(const SiltHost *host, void *state, SiltPoint cell);
} WindCalls;
typedef struct LaunchCalls {
    void (*launch)(const SiltHost *host, void *state, SiltPoint cell, Velocity velocity,
                   uint64_t bits);
} LaunchCalls;

static double finite_argument(lua_State *lua, int index) {
    double number = luaL_checknumber(lua, index);
    luaL_argcheck(lua, isfinite((float)number), index, "it must be a finite number");
    return number;
}

static int cell_wind(lua_State *lua) {
    const SiltHost *host = engine_of(lua)->host;
    SiltPoint cell = check_cell(lua, 1);
    SiltService wind = host->find_service(host, "silt.wind", 1);
    const WindCalls *calls = wind.calls;
    Velocity velocity = calls ? calls->at(wind.host, wind.state, cell) : (Velocity){0, 0};
    lua_pushnumber(lua, velocity.x);
    lua_pushnumber(lua, velocity.y);
    return 2;
}

static int cell_launch(lua_State *lua) {
    static const double fastest = 1000; /* cells a tick; providers stop far short of it */
    const SiltHost *host = engine_of(lua)->host;
    SiltPoint cell = check_cell(lua, 1);
    Velocity velocity = {fmax(-fastest, fmin(fastest, finite_argument(lua, 2))),
                         fmax(-fastest, fmin(fastest, finite_argument(lua, 3)))};
    SiltService launch = host->find_service(host, "silt.launch", 1);
    const LaunchCalls *calls = launch.calls;
    sandbox_charge(lua, LAUNCH_COST);
    if (!calls) return 0;
    cell_note_fields(lua, cell);
    calls->launch(launch.host, launch.state, cell, velocity,
                  silt_random(host->random_key(host, "launch"), cell.x, cell.y, 0));
    return 0;
}

/* ---- Rays, after Amanatides and Woo ---- */

typedef struct Ray {
    const Engine *engine;
    const SiltValue *through; /* NULL: only what is empty */
} Ray;

static bool lets_through(const Ray *ray, SiltPoint cell) {
    SiltMaterial material = material_in(ray->engine, cell);
    return ray->through ? silt_selects(ray->through, material) : material == SILT_EMPTY;
}

static int push_ends(lua_State *lua, const SiltPoint *hit, SiltPoint last) {
    const SiltState *world = engine_of(lua)->host->world;
    SiltPoint stop = hit ? *hit : last;
    if (hit && silt_locate(world, &stop)) push_cell(lua, stop);
    else lua_pushnil(lua);
    silt_locate(world, &last);
    push_cell(lua, last);
    return 2;
}

static int cell_ray(lua_State *lua) {
    SiltPoint from = check_cell(lua, 1), at = from;
    double dx = finite_argument(lua, 2), dy = finite_argument(lua, 3);
    double length = sqrt(dx * dx + dy * dy);
    double reach = lua_isnoneornil(lua, 4) ? length : luaL_checknumber(lua, 4);
    reach = fmin(reach, 2 * SILT_MAX_SIDE);
    Ray ray = {engine_of(lua), lua_isnoneornil(lua, 5) ? NULL : selector_argument(lua, 5)};
    SiltPoint step = {dx < 0 ? -1 : 1, dy < 0 ? -1 : 1};
    while (length > 0) {
        sandbox_charge(lua, LOOK_COST);
        /* How far on its next column and row begin, both scaled by |dx dy| / length. */
        double columns = abs(at.x - from.x) + 0.5, rows = abs(at.y - from.y) + 0.5;
        double to_column = columns * fabs(dy), to_row = rows * fabs(dx);
        if ((to_column <= to_row ? columns / fabs(dx) : rows / fabs(dy)) * length > reach) break;
        SiltPoint next = {at.x + step.x * (to_column <= to_row),
                          at.y + step.y * (to_row <= to_column)};
        SiltPoint beside = {next.x, at.y};
        bool walled = to_column == to_row && !lets_through(&ray, beside) &&
                      !lets_through(&ray, (SiltPoint){at.x, next.y});
        if (walled || !lets_through(&ray, next))
            return push_ends(lua, walled ? &beside : &next, at);
        at = next;
    }
    return push_ends(lua, NULL, at);
}

/* ---- The nearest cell of a kind ---- */

typedef struct Search {
    const Engine *engine;
    const SiltValue *selector;
    SiltPoint from, best;
    int distance; /* squared, of the best */
    uint64_t key, lot;
} Search;

/* Of equally near cells one is drawn by lot, so that no side is favoured. */
static void consider(Search *search, int dx, int dy) {
    SiltPoint cell = {search->from.x + dx, search->from.y + dy};
    int distance = dx * dx + dy * dy;
    if (distance > search->distance ||
        !silt_selects(search->selector, material_in(search->engine, cell)))
        return;
    uint64_t lot = silt_random(search->key, dx, dy, 0) | 1;
    if (distance == search->distance && lot < search->lot) return;
    search->best = cell;
    search->distance = distance;
    search->lot = lot;
}

static int cell_nearest(lua_State *lua) {
    const SiltHost *host = engine_of(lua)->host;
    Search search = {engine_of(lua), .from = check_cell(lua, 1)};
    search.selector = selector_argument(lua, 2);
    double radius = luaL_checknumber(lua, 3);
    if (!(radius >= 0 && radius <= WIDEST_SEARCH))
        return luaL_error(lua, "a search's radius must be from 0 to %d", WIDEST_SEARCH);
    search.distance = (int)(radius * radius);
    search.key = silt_random(host->random_key(host, "nearest"), search.from.x, search.from.y, 0);
    for (int ring = 1; ring * ring <= search.distance; ring++) {
        sandbox_charge(lua, 8 * ring * LOOK_COST);
        for (int along = -ring; along < ring; along++) {
            consider(&search, along, -ring);
            consider(&search, ring, along);
            consider(&search, -along, ring);
            consider(&search, -ring, -along);
        }
    }
    if (search.lot && silt_locate(host->world, &search.best)) push_cell(lua, search.best);
    else lua_pushnil(lua);
    return 1;
}

const luaL_Reg cell_senses[] = {{"ray", cell_ray},
                                {"nearest", cell_nearest},
                                {"wind", cell_wind},
                                {"launch", cell_launch},
                                {NULL, NULL}};

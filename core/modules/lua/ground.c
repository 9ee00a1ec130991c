/* What a generator of ground needs: calls and noise that depend only on the seed and the place. */
#include <math.h>

#include "modules/lua/engine.h"

enum { NOISE_COST = 4 /* instructions */ };

static uint64_t bits_at_place(uint64_t key, int64_t x, int64_t y) {
    return silt_mix(silt_mix(key + (uint64_t)x * 0x9E3779B97F4A7C15U) + (uint64_t)y);
}

static int push_place(lua_State *lua, const void *user) {
    const SiltPoint *place = user;
    Engine *engine = engine_of(lua);
    engine->random_bits = bits_at_place(silt_mix(engine->world->state.seed) ^ engine->routine->seed,
                                        place->x, place->y);
    engine->random_ready = true;
    push_cell(lua, engine->cell);
    lua_pushinteger(lua, place->x);
    lua_pushinteger(lua, place->y);
    return 3;
}

void hooks_generate(Engine *engine, int id, SiltRect rect, SiltPoint origin) {
    Routine *routine = engine->routines.items[id - 1];
    for (int y = rect.y; y < rect.y + rect.height && !routine->off; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            routine_call(routine, (SiltPoint){x, y}, push_place,
                         &(SiltPoint){x + origin.x, y + origin.y}, true);
}

static double eased(double from, double to, double share) {
    return from + (to - from) * (share * share * (3 - 2 * share));
}

/* Value noise. */
int ground_noise(lua_State *lua) {
    static const double farthest = 1e15;
    require_running(lua, "silt.noise");
    sandbox_charge(lua, NOISE_COST);
    double x = luaL_checknumber(lua, 1), y = luaL_checknumber(lua, 2), rows[2];
    luaL_argcheck(lua, fabs(x) < farthest, 1, "out of range");
    luaL_argcheck(lua, fabs(y) < farthest, 2, "out of range");
    uint64_t key = silt_mix(silt_mix(engine_of(lua)->world->state.seed) +
                            (uint64_t)luaL_optinteger(lua, 3, 0));
    int64_t left = (int64_t)floor(x), top = (int64_t)floor(y);
    for (int row = 0; row < 2; row++)
        rows[row] = eased(silt_uniform(bits_at_place(key, left, top + row)),
                          silt_uniform(bits_at_place(key, left + 1, top + row)), x - (double)left);
    lua_pushnumber(lua, eased(rows[0], rows[1], y - (double)top));
    return 1;
}

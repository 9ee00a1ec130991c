/* Lua's `math`, with seeded random numbers and no call whose result varies by platform. */
#include <lualib.h>
#include <math.h>

#include "modules/lua/engine.h"
#include "modules/lua/numbers.h"

enum { RANDOM_SERIALS = 1 << 24 };

/* Each call of a routine draws from a stream of its own; loading has one fixed stream. */
static uint64_t next_random(Engine *engine) {
    if (engine->routine && !engine->random_ready) {
        uint64_t key = engine->host->random_key(engine->host, "script") ^ engine->routine->seed;
        engine->random_bits = silt_random(key, engine->cell.x, engine->cell.y,
                                          (unsigned)(engine->calls_in_pass % RANDOM_SERIALS));
        engine->random_ready = true;
    }
    engine->random_bits += 0x9E3779B97F4A7C15U;
    return silt_mix(engine->random_bits);
}

int maths_random(lua_State *lua) {
    uint64_t bits = next_random(engine_of(lua));
    int count = lua_gettop(lua);
    if (count == 0) return lua_pushnumber(lua, silt_uniform(bits)), 1;
    if (count == 1 && luaL_checkinteger(lua, 1) == 0)
        return lua_pushinteger(lua, (lua_Integer)bits), 1;
    lua_Integer least = count > 1 ? luaL_checkinteger(lua, 1) : 1;
    lua_Integer most = luaL_checkinteger(lua, count > 1 ? 2 : 1);
    luaL_argcheck(lua, least <= most, count > 1 ? 2 : 1, "interval is empty");
    uint64_t span = (uint64_t)most - (uint64_t)least + 1;
    lua_pushinteger(lua, (lua_Integer)((uint64_t)least + (span ? bits % span : bits)));
    return 1;
}

static int give(lua_State *lua, double result) {
    lua_pushnumber(lua, result);
    return 1;
}

static int maths_exp(lua_State *lua) {
    return give(lua, portable_exp(luaL_checknumber(lua, 1)));
}

static int maths_log(lua_State *lua) {
    double x = luaL_checknumber(lua, 1);
    if (lua_isnoneornil(lua, 2)) return give(lua, portable_log(x));
    double base = luaL_checknumber(lua, 2), result = portable_log(x) / portable_log(base);
    double whole = floor(result + 0.5);
    return give(lua, isfinite(whole) && portable_pow(base, whole) == x ? whole : result);
}

static int maths_sin(lua_State *lua) {
    return give(lua, portable_sin(luaL_checknumber(lua, 1)));
}

static int maths_cos(lua_State *lua) {
    return give(lua, portable_cos(luaL_checknumber(lua, 1)));
}

static int maths_tan(lua_State *lua) {
    double radians = luaL_checknumber(lua, 1);
    return give(lua, portable_sin(radians) / portable_cos(radians));
}

static int maths_asin(lua_State *lua) {
    double x = luaL_checknumber(lua, 1);
    return give(lua, portable_atan2(x, sqrt((1 - x) * (1 + x))));
}

static int maths_acos(lua_State *lua) {
    double x = luaL_checknumber(lua, 1);
    return give(lua, portable_atan2(sqrt((1 - x) * (1 + x)), x));
}

static int maths_atan(lua_State *lua) {
    return give(lua, portable_atan2(luaL_checknumber(lua, 1), luaL_optnumber(lua, 2, 1)));
}

void maths_open(lua_State *lua) {
    static const char *const exact[] = {
        "abs",        "ceil", "deg", "floor", "fmod", "huge",      "max",  "maxinteger", "min",
        "mininteger", "modf", "pi",  "rad",   "sqrt", "tointeger", "type", "ult"};
    static const luaL_Reg own[] = {
        {"exp", maths_exp},       {"log", maths_log},   {"sin", maths_sin},   {"cos", maths_cos},
        {"tan", maths_tan},       {"asin", maths_asin}, {"acos", maths_acos}, {"atan", maths_atan},
        {"random", maths_random}, {NULL, NULL}};
    luaL_newlib(lua, own);
    luaopen_math(lua);
    for (size_t i = 0; i < sizeof exact / sizeof *exact; i++) {
        lua_getfield(lua, -1, exact[i]);
        lua_setfield(lua, -3, exact[i]);
    }
    lua_pop(lua, 1);
    lua_setfield(lua, -2, "math");
}

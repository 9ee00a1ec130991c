/* Keeps routines from remembering anything outside cells and silt.state. Once loading is over, all
 * tables that a routine can reach are frozen, and its upvalues are checked after each call. */
#include <math.h>

#include "modules/lua/engine.h"

enum { VISIT_COST = 4 /* instructions */ };

/* Places on the stack, from the walk's base. */
enum { SEEN = 1, WAITING, UPVALUES, SLOTS, CURRENT };

typedef struct Walk {
    lua_State *lua;
    int base;
    lua_Integer waiting, upvalues;
} Walk;

/* Takes a value off the stack; true if the walk has not met it before. */
static bool is_new(const Walk *walk) {
    lua_State *lua = walk->lua;
    lua_pushvalue(lua, -1);
    bool seen = lua_rawget(lua, walk->base + SEEN) != LUA_TNIL;
    lua_pop(lua, 1);
    lua_pushboolean(lua, true);
    lua_rawset(lua, walk->base + SEEN);
    return !seen;
}

static void meet(Walk *walk, int index) {
    lua_State *lua = walk->lua;
    index = lua_absindex(lua, index);
    sandbox_charge(lua, VISIT_COST);
    if (!lua_istable(lua, index) && !lua_isfunction(lua, index)) return;
    lua_pushvalue(lua, index);
    if (!is_new(walk)) return;
    lua_pushvalue(lua, index);
    lua_rawseti(lua, walk->base + WAITING, ++walk->waiting);
}

/* Takes a table off the stack. */
static void meet_entries(Walk *walk) {
    lua_State *lua = walk->lua;
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        meet(walk, -1);
        meet(walk, -2);
    }
    lua_pop(lua, 1);
}

static void visit_table(Walk *walk, int table) {
    lua_State *lua = walk->lua;
    if (guard_of(lua, table) != GUARD_FROZEN)
        guard_table(lua, table, GUARD_FROZEN, guard_refuse_write);
    push_contents(lua, table);
    meet_entries(walk);
    lua_getmetatable(lua, table);
    lua_rawgeti(lua, -1, META_GIVEN);
    meet(walk, -1);
}

static void visit_function(Walk *walk, int function) {
    lua_State *lua = walk->lua;
    bool is_native = lua_iscfunction(lua, function);
    for (int slot = 1; lua_getupvalue(lua, function, slot); slot++, lua_settop(lua, function)) {
        if (is_native && lua_type(lua, -1) == LUA_TUSERDATA)
            luaL_error(lua,
                       "it holds an iterator made while loading, whose place no save would keep");
        if (is_native) continue;
        lua_pushlightuserdata(lua, lua_upvalueid(lua, function, slot));
        if (!is_new(walk)) continue;
        meet(walk, -1);
        lua_Integer number = ++walk->upvalues;
        lua_rawseti(lua, walk->base + UPVALUES, 2 * number);
        lua_pushvalue(lua, function);
        lua_rawseti(lua, walk->base + UPVALUES, 2 * number - 1);
        lua_pushinteger(lua, slot);
        lua_rawseti(lua, walk->base + SLOTS, number);
    }
}

void seal_routine(lua_State *lua, Routine *routine) {
    Engine *engine = routine->engine;
    Walk walk = {.lua = lua, .base = lua_gettop(lua)};
    for (int place = SEEN; place < CURRENT; place++) lua_newtable(lua);
    push_reference(lua, engine->state);
    is_new(&walk);
    push_reference(lua, routine->function);
    meet(&walk, -1);
    while (walk.waiting) {
        lua_settop(lua, walk.base + SLOTS);
        if (lua_rawgeti(lua, walk.base + WAITING, walk.waiting--) == LUA_TTABLE)
            visit_table(&walk, walk.base + CURRENT);
        else visit_function(&walk, walk.base + CURRENT);
    }
    uint8_t *slots =
        sandbox_need(lua, arena_take(&engine->world->arena, (size_t)walk.upvalues + 1));
    for (lua_Integer i = 0; i < walk.upvalues; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, walk.base + SLOTS, i + 1);
        slots[i] = (uint8_t)lua_tointeger(lua, -1);
    }
    lua_settop(lua, walk.base + UPVALUES);
    routine->upvalues = luaL_ref(lua, LUA_REGISTRYINDEX);
    routine->upvalue_slots = slots;
    routine->upvalue_count = (size_t)walk.upvalues;
    lua_settop(lua, walk.base);
}

static bool is_nan(lua_State *lua, int index) {
    return lua_type(lua, index) == LUA_TNUMBER && isnan(lua_tonumber(lua, index));
}

const char *seal_restore(lua_State *lua, const Routine *routine) {
    const char *changed = NULL;
    push_reference(lua, routine->upvalues);
    int list = lua_gettop(lua);
    for (size_t i = 0; i < routine->upvalue_count; i++, lua_settop(lua, list)) {
        lua_rawgeti(lua, list, 2 * (lua_Integer)i + 1);
        lua_getupvalue(lua, list + 1, routine->upvalue_slots[i]);
        lua_rawgeti(lua, list, 2 * (lua_Integer)i + 2);
        if (lua_rawequal(lua, -1, -2) || (is_nan(lua, -1) && is_nan(lua, -2))) continue;
        changed = lua_setupvalue(lua, list + 1, routine->upvalue_slots[i]);
    }
    lua_pop(lua, 1);
    return changed;
}

/* silt.state: takes only what a save can hold, and can take back a failed call's writes. */
#include <math.h>

#include "modules/lua/engine.h"

enum {
    TEXT_LIMIT_BYTES = 1 << 16,
    WRITE_COST = 8, /* instructions */
    UNDO_WIDTH = 3, /* a table, a key and the old value */
};

static void adopt(lua_State *lua, int index, int depth);

static void check_scalar(lua_State *lua, int index, const char *role) {
    int type = lua_type(lua, index);
    if (type == LUA_TNUMBER && isnan(lua_tonumber(lua, index)))
        sandbox_doom(lua, "silt.state cannot hold NaN");
    if (type == LUA_TSTRING && lua_rawlen(lua, index) > TEXT_LIMIT_BYTES)
        sandbox_doom(lua, "a string in silt.state is past the limit of 64 KiB");
    if (type != LUA_TNUMBER && type != LUA_TSTRING && type != LUA_TBOOLEAN)
        sandbox_doom(lua,
                     "silt.state cannot hold a %s as a %s; it takes numbers, strings, booleans and "
                     "tables of them",
                     type == LUA_TLIGHTUSERDATA ? "cell" : lua_typename(lua, type), role);
}

/* Adopts each entry of one table, and puts it in another or the same. */
static void adopt_entries(lua_State *lua, int from, int to, int depth) {
    for (lua_pushnil(lua); lua_next(lua, from);) {
        sandbox_charge(lua, WRITE_COST);
        check_scalar(lua, -2, "key");
        adopt(lua, lua_gettop(lua), depth + 1);
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, to);
    }
}

/* Makes a value fit for the state. A new table joins it as it is; a frozen one is copied. */
static void adopt(lua_State *lua, int index, int depth) {
    if (!lua_istable(lua, index)) {
        check_scalar(lua, index, "value");
        return;
    }
    Guard guard = guard_of(lua, index);
    if (guard == GUARD_STATE) return;
    if (depth > DEEPEST_TABLE)
        sandbox_doom(lua, "a table is nested past the limit of %d levels", DEEPEST_TABLE);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    int top = lua_gettop(lua);
    if (lua_getmetatable(lua, index) && lua_rawgeti(lua, -1, META_GIVEN) != LUA_TNIL)
        sandbox_doom(lua, "silt.state cannot hold a table that has a metatable");
    lua_settop(lua, top);
    if (guard == GUARD_FROZEN) lua_newtable(lua);
    else lua_pushvalue(lua, index);
    state_guard(lua);
    push_contents(lua, index);
    push_contents(lua, top + 1);
    adopt_entries(lua, top + 2, top + 3, depth);
    lua_copy(lua, top + 1, index);
    lua_settop(lua, top);
}

static int write_state(lua_State *lua) {
    enum { TABLE = 1, KEY, VALUE, CONTENTS, UNDO };
    Engine *engine = engine_of(lua);
    sandbox_charge(lua, WRITE_COST);
    check_scalar(lua, KEY, "key");
    if (!lua_isnil(lua, VALUE)) adopt(lua, VALUE, 0);
    push_contents(lua, TABLE);
    if (engine->routine) {
        push_reference(lua, engine->state_undo);
        lua_Integer start = (lua_Integer)engine->state_undo_count * UNDO_WIDTH;
        lua_pushvalue(lua, CONTENTS);
        lua_pushvalue(lua, KEY);
        lua_pushvalue(lua, KEY);
        lua_rawget(lua, CONTENTS);
        for (int part = UNDO_WIDTH; part > 0; part--) lua_rawseti(lua, UNDO, start + part);
        engine->state_undo_count++;
    }
    engine->state_touched = true;
    lua_pushvalue(lua, KEY);
    lua_pushvalue(lua, VALUE);
    lua_rawset(lua, CONTENTS);
    return 0;
}

void state_guard(lua_State *lua) {
    guard_table(lua, -1, GUARD_STATE, write_state);
}

void state_open(lua_State *lua) {
    Engine *engine = engine_of(lua);
    engine->state_undo = new_reference_table(lua);
    lua_newtable(lua);
    state_guard(lua);
    engine->state = luaL_ref(lua, LUA_REGISTRYINDEX);
}

int state_forget_writes(lua_State *lua) {
    Engine *engine = engine_of(lua);
    engine->state_undo_count = 0;
    lua_newtable(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, engine->state_undo);
    return 0;
}

int state_roll_back(lua_State *lua) {
    Engine *engine = engine_of(lua);
    push_reference(lua, engine->state_undo);
    int undo = lua_gettop(lua);
    for (size_t i = engine->state_undo_count; i-- > 0; lua_settop(lua, undo)) {
        for (int part = 1; part <= UNDO_WIDTH; part++)
            lua_rawgeti(lua, undo, (lua_Integer)i * UNDO_WIDTH + part);
        lua_rawset(lua, undo + 1);
    }
    return state_forget_writes(lua);
}

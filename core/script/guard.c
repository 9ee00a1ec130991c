/* Guarded tables. One keeps its identity but is left empty, so that every write to it goes to a
 * metamethod; its entries lie in a second table that no script can reach. */
#include "script/engine.h"

Guard guard_of(lua_State *lua, int index) {
    if (!lua_getmetatable(lua, index)) return GUARD_NONE;
    lua_rawgeti(lua, -1, META_GUARD);
    Guard guard = (Guard)lua_tointeger(lua, -1);
    lua_pop(lua, 2);
    return guard;
}

void push_contents(lua_State *lua, int index) {
    index = lua_absindex(lua, index);
    if (lua_getmetatable(lua, index)) {
        bool guarded = lua_rawgeti(lua, -1, META_CONTENTS) == LUA_TTABLE;
        lua_remove(lua, -2);
        if (guarded) return;
        lua_pop(lua, 1);
    }
    lua_pushvalue(lua, index);
}

static bool holds(lua_State *lua, lua_Integer position) {
    bool held = lua_rawgeti(lua, -1, position) != LUA_TNIL;
    lua_pop(lua, 1);
    return held;
}

/* Where a list has holes, Lua's `#` depends on its history, which a save does not keep. */
static int guarded_length(lua_State *lua) {
    push_contents(lua, 1);
    lua_Integer held = 0, missing = 1;
    while (missing < LUA_MAXINTEGER / 2 && holds(lua, missing)) held = missing, missing *= 2;
    while (missing - held > 1) {
        lua_Integer middle = held + (missing - held) / 2;
        *(holds(lua, middle) ? &held : &missing) = middle;
    }
    lua_pushinteger(lua, held);
    return 1;
}

/* For a table that had an __index of its own. */
static int index_then_inherit(lua_State *lua) {
    push_contents(lua, 1);
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, -2) != LUA_TNIL) return 1;
    lua_getmetatable(lua, 1);
    bool is_function = lua_rawgeti(lua, -1, META_INDEX) == LUA_TFUNCTION;
    if (is_function) lua_pushvalue(lua, 1);
    lua_pushvalue(lua, 2);
    if (is_function) lua_call(lua, 2, 1);
    else lua_gettable(lua, -2);
    return 1;
}

int guard_refuse_write(lua_State *lua) {
    const char *key = push_text_of(lua, 2);
    push_reference(lua, engine_of(lua)->sandbox.script->globals);
    const char *what = lua_rawequal(lua, 1, -1) ? "the global \"%s\" cannot be set: globals are"
                                                : "\"%s\" cannot be set: that table is";
    return sandbox_doom(lua,
                        "%s read-only once a script has loaded. What a hook must remember goes in "
                        "cell fields or silt.state, so that it survives a save",
                        lua_pushfstring(lua, what, key));
}

/* Pushes a new table, having moved another's entries to it. */
static void take_entries(lua_State *lua, int table) {
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, table);
    }
}

static void set_contents_aside(lua_State *lua, int table, int metatable) {
    take_entries(lua, table);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, metatable, META_CONTENTS);
    bool inherits = lua_getfield(lua, metatable, "__index") != LUA_TNIL;
    lua_rawseti(lua, metatable, META_INDEX);
    if (inherits) lua_pushcfunction(lua, index_then_inherit);
    lua_setfield(lua, metatable, "__index");
    lua_pushcfunction(lua, guarded_length);
    lua_setfield(lua, metatable, "__len");
}

void guard_table(lua_State *lua, int index, Guard guard, lua_CFunction on_write) {
    int table = lua_absindex(lua, index), metatable = lua_gettop(lua) + 1;
    luaL_checkstack(lua, 8, NULL);
    bool is_new = guard_of(lua, table) == GUARD_NONE;
    if (!lua_getmetatable(lua, table)) lua_createtable(lua, META_INDEX, 3);
    if (is_new) set_contents_aside(lua, table, metatable);
    lua_settop(lua, metatable);
    lua_pushinteger(lua, guard);
    lua_rawseti(lua, metatable, META_GUARD);
    lua_pushcfunction(lua, on_write);
    lua_setfield(lua, metatable, "__newindex");
    lua_setmetatable(lua, table);
}

/* Guarded tables. One keeps its identity but is left empty, so that every write to it goes to a
 * metamethod; its entries lie in a second table that no script can reach. */
#include "modules/lua/engine.h"

enum { INHERIT_COST = 4 /* instructions */ };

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
lua_Integer guard_length(lua_State *lua, int index) {
    push_contents(lua, index);
    lua_Integer held = 0, missing = 1;
    while (missing < LUA_MAXINTEGER / 2 && holds(lua, missing)) held = missing, missing *= 2;
    while (missing - held > 1) {
        lua_Integer middle = held + (missing - held) / 2;
        *(holds(lua, middle) ? &held : &missing) = middle;
    }
    lua_pop(lua, 1);
    return held;
}

static int guarded_length(lua_State *lua) {
    if (push_metamethod(lua, 1, "__len") == LUA_TNIL)
        return lua_pushinteger(lua, guard_length(lua, 1)), 1;
    lua_pushvalue(lua, 1);
    lua_call(lua, 1, 1);
    return 1;
}

/* For a table that a script has given a metatable. */
static int index_then_inherit(lua_State *lua) {
    push_contents(lua, 1);
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, -2) != LUA_TNIL) return 1;
    sandbox_charge(lua, INHERIT_COST);
    if (push_metamethod(lua, 1, "__index") == LUA_TNIL) return 1;
    bool is_function = lua_isfunction(lua, -1);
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

void guard_inherit(lua_State *lua, int table, int given) {
    lua_getmetatable(lua, table);
    int metatable = lua_gettop(lua);
    metatables_adopt(lua, metatable, given);
    if (lua_isnil(lua, given)) push_contents(lua, table);
    else lua_pushcfunction(lua, index_then_inherit);
    lua_setfield(lua, metatable, "__index");
    lua_pop(lua, 1);
}

/* The table gets a real metatable of its own, in place of any that it shared. */
static void set_contents_aside(lua_State *lua, int table) {
    int top = lua_gettop(lua);
    bool inherits = lua_getmetatable(lua, table);
    if (inherits) lua_rawgeti(lua, -1, META_GIVEN);
    lua_createtable(lua, META_SHADOW, 3);
    take_entries(lua, table);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, -3, META_CONTENTS);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, guarded_length);
    lua_setfield(lua, -2, "__len");
    lua_setmetatable(lua, table);
    if (inherits) guard_inherit(lua, table, top + 2);
    lua_settop(lua, top);
}

void guard_table(lua_State *lua, int index, Guard guard, lua_CFunction on_write) {
    int table = lua_absindex(lua, index);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    if (guard_of(lua, table) == GUARD_NONE) set_contents_aside(lua, table);
    lua_getmetatable(lua, table);
    lua_pushinteger(lua, guard);
    lua_rawseti(lua, -2, META_GUARD);
    lua_pushcfunction(lua, on_write);
    lua_setfield(lua, -2, "__newindex");
    lua_pop(lua, 1);
}

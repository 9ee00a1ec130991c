/* Metatables that are live, though Lua never acts on one that a script holds.
 *
 * A table that serves as a metatable is guarded, so that each write to it is seen. Its metamethods
 * are kept up to date in the real metatables: a shadow that all its plain tables share, and the own
 * one of each table that is itself guarded. */
#include "modules/lua/engine.h"

enum { SET_COST = 32, SHADOW_COST = 128, MIRROR_COST = 4 }; /* instructions */

/* The first three are the guard's own in a guarded table. For `^` and `..`, see source.c. */
enum { GUARD_EVENTS = 3 };
static const char *const mirrored[] = {
    "__index", "__newindex", "__len",  "__call", "__tostring", "__eq",  "__lt",   "__le",
    "__add",   "__sub",      "__mul",  "__div",  "__mod",      "__unm", "__idiv", "__band",
    "__bor",   "__bxor",     "__bnot", "__shl",  "__shr",      NULL};
/* These would run outside the budget, or show when garbage is collected. */
static const char *const refused[] = {"__gc", "__close", "__mode", NULL};

/* Pushes the metatable that a script gave a value, or nil. */
static int push_given(lua_State *lua, int index) {
    if (!lua_istable(lua, index) || !lua_getmetatable(lua, index))
        return lua_pushnil(lua), LUA_TNIL;
    int type = lua_rawgeti(lua, -1, META_GIVEN);
    lua_remove(lua, -2);
    return type;
}

static int push_entry(lua_State *lua, int table, const char *name) {
    push_contents(lua, table);
    lua_pushstring(lua, name);
    int type = lua_rawget(lua, -2);
    lua_remove(lua, -2);
    return type;
}

int push_metamethod(lua_State *lua, int index, const char *event) {
    if (push_given(lua, index) == LUA_TNIL) return LUA_TNIL;
    int type = push_entry(lua, -1, event);
    lua_remove(lua, -2);
    return type;
}

static int place_among(const char *const *names, const char *name) {
    for (int i = 0; names[i]; i++)
        if (strcmp(names[i], name) == 0) return i;
    return -1;
}

static void refuse_event(lua_State *lua, const char *event) {
    luaL_error(lua, "the metamethod %s is not allowed in scripts", event);
}

/* ---- Writing to a metatable ---- */

enum { TABLE = 1, KEY, VALUE };

static void mirror_write(lua_State *lua, int event) {
    lua_getmetatable(lua, TABLE);
    int own = lua_gettop(lua);
    if (lua_rawgeti(lua, own, META_SHADOW) == LUA_TTABLE) {
        lua_pushvalue(lua, VALUE);
        lua_setfield(lua, -2, mirrored[event]);
    }
    if (event < GUARD_EVENTS || lua_rawgeti(lua, own, META_HEIRS) == LUA_TNIL) return;
    int heirs = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, heirs); lua_settop(lua, heirs + 1)) {
        sandbox_charge(lua, MIRROR_COST);
        lua_rawgeti(lua, heirs + 1, META_GIVEN);
        if (!lua_rawequal(lua, -1, TABLE)) continue;
        lua_pushvalue(lua, VALUE);
        lua_setfield(lua, heirs + 1, mirrored[event]);
    }
}

static void write_raw(lua_State *lua) {
    const char *name = lua_type(lua, KEY) == LUA_TSTRING ? lua_tostring(lua, KEY) : "";
    bool may_be_event = name[0] == '_' && strlen(name) == lua_rawlen(lua, KEY);
    if (may_be_event && !lua_isnil(lua, VALUE) && place_among(refused, name) >= 0)
        refuse_event(lua, name);
    push_contents(lua, TABLE);
    lua_pushvalue(lua, KEY);
    lua_pushvalue(lua, VALUE);
    lua_rawset(lua, -3);
    int event = may_be_event ? place_among(mirrored, name) : -1;
    if (event >= 0) mirror_write(lua, event);
}

static int write_watched(lua_State *lua) {
    sandbox_charge(lua, MIRROR_COST);
    push_contents(lua, TABLE);
    lua_pushvalue(lua, KEY);
    bool is_new = lua_rawget(lua, -2) == LUA_TNIL;
    int handler = is_new ? push_metamethod(lua, TABLE, "__newindex") : LUA_TNIL;
    if (handler == LUA_TNIL) return write_raw(lua), 0;
    if (handler == LUA_TFUNCTION) lua_pushvalue(lua, TABLE);
    lua_pushvalue(lua, KEY);
    lua_pushvalue(lua, VALUE);
    if (handler == LUA_TFUNCTION) lua_call(lua, 3, 0);
    else lua_settable(lua, -3);
    return 0;
}

static int basic_rawset(lua_State *lua) {
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    luaL_checkany(lua, VALUE);
    lua_settop(lua, VALUE);
    Guard guard = guard_of(lua, TABLE);
    if (guard == GUARD_NONE) lua_rawset(lua, TABLE);
    else if (guard == GUARD_WATCHED) write_raw(lua);
    else lua_settable(lua, TABLE);
    lua_settop(lua, TABLE);
    return 1;
}

/* ---- Giving a table its metatable ---- */

/* Makes a real metatable stand for the given one, which may be nil, from some event on. */
static void mirror_all(lua_State *lua, int real, int given, int first) {
    for (const char *const *event = mirrored + first; *event; event++) {
        if (lua_isnil(lua, given)) lua_pushnil(lua);
        else push_entry(lua, given, *event);
        lua_setfield(lua, real, *event);
    }
    lua_pushvalue(lua, given);
    lua_rawseti(lua, real, META_GIVEN);
}

void metatables_adopt(lua_State *lua, int real, int given) {
    int top = lua_gettop(lua);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    mirror_all(lua, real, given, GUARD_EVENTS);
    if (!lua_isnil(lua, given) && guard_of(lua, given) == GUARD_WATCHED) {
        lua_getmetatable(lua, given);
        if (lua_rawgeti(lua, top + 1, META_HEIRS) == LUA_TNIL) lua_newtable(lua);
        lua_pushvalue(lua, real);
        lua_pushboolean(lua, true);
        lua_rawset(lua, -3);
        lua_rawseti(lua, top + 1, META_HEIRS);
    }
    lua_settop(lua, top);
}

/* Writes to silt.state are not mirrored, so a part of it is looked at afresh each time. */
static void push_shadow(lua_State *lua, int given) {
    Guard guard = guard_of(lua, given);
    if (guard == GUARD_NONE || guard == GUARD_STATE) sandbox_charge(lua, SHADOW_COST);
    if (guard == GUARD_NONE) guard_table(lua, given, GUARD_WATCHED, write_watched);
    lua_getmetatable(lua, given);
    int own = lua_gettop(lua);
    if (guard != GUARD_STATE && lua_rawgeti(lua, own, META_SHADOW) == LUA_TTABLE) return;
    for (const char *const *event = refused; *event; event++, lua_pop(lua, 1))
        if (push_entry(lua, given, *event) != LUA_TNIL) refuse_event(lua, *event);
    lua_createtable(lua, META_GIVEN, 1);
    mirror_all(lua, lua_gettop(lua), given, 0);
    if (guard == GUARD_STATE) return;
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, own, META_SHADOW);
}

static int basic_setmetatable(lua_State *lua) {
    enum { GIVEN = 2 };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    luaL_argexpected(lua, lua_isnil(lua, GIVEN) || lua_istable(lua, GIVEN), GIVEN, "nil or table");
    luaL_argcheck(lua, guard_of(lua, TABLE) <= GUARD_WATCHED, TABLE,
                  "read-only, or part of silt.state");
    if (push_metamethod(lua, TABLE, "__metatable") != LUA_TNIL)
        return luaL_error(lua, "cannot change a protected metatable");
    sandbox_charge(lua, SET_COST);
    lua_settop(lua, GIVEN);
    if (lua_istable(lua, GIVEN)) push_shadow(lua, GIVEN);
    if (guard_of(lua, TABLE) == GUARD_NONE) lua_setmetatable(lua, TABLE);
    else guard_inherit(lua, TABLE, GIVEN);
    lua_settop(lua, TABLE);
    return 1;
}

static int basic_getmetatable(lua_State *lua) {
    luaL_checkany(lua, 1);
    if (push_metamethod(lua, 1, "__metatable") == LUA_TNIL) push_given(lua, 1);
    return 1;
}

void metatables_open(lua_State *lua) {
    static const luaL_Reg own[] = {{"setmetatable", basic_setmetatable},
                                   {"getmetatable", basic_getmetatable},
                                   {"rawset", basic_rawset},
                                   {NULL, NULL}};
    luaL_setfuncs(lua, own, 0);
}

/* Lua's basic functions, in forms that repeat exactly and cannot outlast the budget. */
#include <lualib.h>
#include <math.h>
#include <stdlib.h>

#include "modules/lua/engine.h"

enum { SORT_COST = 16 /* instructions for each key */, PRINT_COST = 1000 };

/* ---- Text ---- */

static void unsign_nan(lua_State *lua, int index) {
    if (lua_type(lua, index) != LUA_TNUMBER || !isnan(lua_tonumber(lua, index))) return;
    lua_pushnumber(lua, copysign(NAN, 1));
    lua_replace(lua, index);
}

void unsign_nans(lua_State *lua) {
    for (int i = lua_gettop(lua); i > 0; i--) unsign_nan(lua, i);
}

void add_to_buffer(lua_State *lua, luaL_Buffer *buffer) {
    size_t length;
    unsign_nan(lua, lua_gettop(lua));
    lua_tolstring(lua, -1, &length);
    sandbox_charge(lua, (double)length / BYTES_AN_INSTRUCTION);
    if (luaL_bufflen(buffer) + length > STRING_LIMIT_BYTES)
        sandbox_doom(lua, "a string is past the limit of 1 MiB");
    luaL_addvalue(buffer);
}

const char *push_text_of(lua_State *lua, int index) {
    int type = lua_type(lua, index);
    if (type == LUA_TLIGHTUSERDATA) {
        SiltPoint cell = cell_of(lua, index);
        return lua_pushfstring(lua, "cell (%d, %d)", cell.x, cell.y);
    }
    if (type == LUA_TNUMBER && isnan(lua_tonumber(lua, index))) return lua_pushliteral(lua, "nan");
    if (type < LUA_TTABLE) return luaL_tolstring(lua, index, NULL);
    if (luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL)
        return lua_pushstring(lua, lua_typename(lua, type));
    lua_pop(lua, 1);
    return luaL_tolstring(lua, index, NULL);
}

static int basic_tostring(lua_State *lua) {
    luaL_checkany(lua, 1);
    push_text_of(lua, 1);
    return 1;
}

static void write_error(void *user, const char *text, size_t size) {
    (void)user;
    fwrite(text, 1, size, stderr);
}

/* Standard output is kept for results. */
static int basic_print(lua_State *lua) {
    int count = lua_gettop(lua);
    sandbox_charge(lua, PRINT_COST);
    for (int i = 1; i <= count; i++) {
        const char *text = push_text_of(lua, i);
        sandbox_charge(lua, (double)strlen(text));
        if (i > 1) fputc('\t', stderr);
        silt_show(text, strlen(text), &(SiltWriter){write_error, NULL});
        lua_pop(lua, 1);
    }
    fputc('\n', stderr);
    return 0;
}

/* ---- Keys in order: numbers, then strings, then booleans, then cells ---- */

typedef struct Key {
    int rank;
    bool is_whole;
    double number;
    lua_Integer whole;
    const char *text;
    size_t length;
} Key;

enum { RANK_NUMBER, RANK_STRING, RANK_BOOLEAN, RANK_CELL };

static Key key_at(lua_State *lua, int index) {
    Key key = {0};
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER:
        key.is_whole = lua_isinteger(lua, index);
        key.number = lua_tonumber(lua, index);
        key.whole = lua_tointeger(lua, index);
        break;
    case LUA_TSTRING:
        key.rank = RANK_STRING;
        key.text = lua_tolstring(lua, index, &key.length);
        break;
    case LUA_TBOOLEAN: key = (Key){.rank = RANK_BOOLEAN, .whole = lua_toboolean(lua, index)}; break;
    case LUA_TLIGHTUSERDATA:
        key = (Key){.rank = RANK_CELL, .whole = (lua_Integer)(uintptr_t)lua_touserdata(lua, index)};
        break;
    default:
        luaL_error(lua,
                   "cannot go through a table that has a %s as a key, since those have no order",
                   luaL_typename(lua, index));
    }
    size_t weight = 1 + key.length / BYTES_AN_INSTRUCTION;
    sandbox_charge(lua, (double)(SORT_COST * weight));
    return key;
}

static int compare_keys(const void *left, const void *right) {
    const Key *first = left, *second = right;
    if (first->rank != second->rank) return first->rank - second->rank;
    if (first->number != second->number) return first->number < second->number ? -1 : 1;
    if (first->rank != RANK_STRING)
        return (first->whole > second->whole) - (first->whole < second->whole);
    int order = memcmp(first->text, second->text,
                       first->length < second->length ? first->length : second->length);
    return order ? order : (first->length > second->length) - (first->length < second->length);
}

static void push_key(lua_State *lua, const Key *key) {
    if (key->rank == RANK_STRING) lua_pushlstring(lua, key->text, key->length);
    else if (key->rank == RANK_BOOLEAN) lua_pushboolean(lua, (int)key->whole);
    else if (key->rank == RANK_CELL) lua_pushlightuserdata(lua, (void *)(uintptr_t)key->whole);
    else if (key->is_whole) lua_pushinteger(lua, key->whole);
    else lua_pushnumber(lua, key->number);
}

lua_Integer push_sorted_keys(lua_State *lua, int index) {
    push_contents(lua, index);
    int table = lua_gettop(lua);
    size_t count = 0;
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) count++;
    Key *keys = lua_newuserdatauv(lua, count * sizeof *keys, 0);
    count = 0;
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) keys[count++] = key_at(lua, -2);
    qsort(keys, count, sizeof *keys, compare_keys);
    lua_createtable(lua, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        push_key(lua, &keys[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    lua_replace(lua, table);
    lua_settop(lua, table);
    return (lua_Integer)count;
}

static int basic_next(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    Key last = lua_isnil(lua, 2) ? (Key){.rank = -1} : key_at(lua, 2), best = {.rank = -1};
    push_contents(lua, 1);
    for (lua_pushnil(lua); lua_next(lua, 3); lua_pop(lua, 1)) {
        Key key = key_at(lua, -2);
        if (compare_keys(&key, &last) > 0 && (best.rank < 0 || compare_keys(&key, &best) < 0))
            best = key;
    }
    if (best.rank < 0) return lua_pushnil(lua), 1;
    push_key(lua, &best);
    lua_pushvalue(lua, -1);
    lua_rawget(lua, 3);
    return 2;
}

/* Its upvalues are the table, its keys, and how many of them have been given. */
static int next_pair(lua_State *lua) {
    lua_Integer *given = lua_touserdata(lua, lua_upvalueindex(3));
    push_contents(lua, lua_upvalueindex(1));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++*given) != LUA_TNIL) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, -3) != LUA_TNIL) return 2;
        lua_pop(lua, 2);
    }
    return 1;
}

static int basic_pairs(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (push_metamethod(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    lua_settop(lua, 1);
    push_sorted_keys(lua, 1);
    *(lua_Integer *)lua_newuserdatauv(lua, sizeof(lua_Integer), 0) = 0;
    lua_pushcclosure(lua, next_pair, 3);
    return 1;
}

/* ---- Errors ---- */

/* Calls what is on the stack after the first `kept` values. False leaves the error on top. */
static bool try_call(lua_State *lua, int kept) {
    int status = lua_pcall(lua, lua_gettop(lua) - kept - 1, LUA_MULTRET, 0);
    if (status == LUA_OK) return true;
    const Sandbox *sandbox = &engine_of(lua)->sandbox;
    if (status == LUA_ERRMEM)
        sandbox_doom(lua, "%s", sandbox->refusal ? sandbox->refusal : "out of memory");
    if (sandbox->doomed) lua_error(lua);
    sandbox_charge(lua, SORT_COST);
    return false;
}

static int basic_pcall(lua_State *lua) {
    luaL_checkany(lua, 1);
    bool done = try_call(lua, 0);
    luaL_checkstack(lua, 1, NULL);
    lua_pushboolean(lua, done);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

/* Lua would run the handler where the budget does not reach, so it is called afterwards. */
static int basic_xpcall(lua_State *lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 1);
    lua_copy(lua, 2, 1);
    lua_replace(lua, 2);
    bool done = try_call(lua, 1);
    luaL_checkstack(lua, 1, NULL);
    if (!done) {
        lua_pushvalue(lua, 1);
        lua_insert(lua, 2);
        try_call(lua, 1);
    }
    lua_pushboolean(lua, done);
    lua_replace(lua, 1);
    return lua_gettop(lua);
}

/* ---- Tables and chunks ---- */

static int basic_rawget(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    push_contents(lua, 1);
    lua_pushvalue(lua, 2);
    lua_rawget(lua, -2);
    return 1;
}

static int basic_rawlen(lua_State *lua) {
    luaL_argexpected(lua, lua_istable(lua, 1) || lua_type(lua, 1) == LUA_TSTRING, 1,
                     "table or string");
    if (lua_istable(lua, 1) && guard_of(lua, 1) != GUARD_NONE)
        lua_pushinteger(lua, guard_length(lua, 1));
    else lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, 1));
    return 1;
}

static int basic_load(lua_State *lua) {
    size_t size;
    unsign_nans(lua);
    const char *text = luaL_checklstring(lua, 1, &size);
    lua_settop(lua, 4);
    if (source_compile(lua, text, size, "=(load)") != LUA_OK) {
        lua_pushnil(lua);
        lua_insert(lua, -2);
        return 2;
    }
    if (lua_isnil(lua, 4)) push_reference(lua, engine_of(lua)->sandbox.script->globals);
    else lua_pushvalue(lua, 4);
    lua_setupvalue(lua, -2, 1);
    return 1;
}

void basics_open(lua_State *lua) {
    static const char *const harmless[] = {"assert", "error",    "ipairs", "rawequal",
                                           "select", "tonumber", "type",   "_VERSION"};
    static const luaL_Reg own[] = {{"tostring", basic_tostring}, {"print", basic_print},
                                   {"next", basic_next},         {"pairs", basic_pairs},
                                   {"pcall", basic_pcall},       {"xpcall", basic_xpcall},
                                   {"rawget", basic_rawget},     {"rawlen", basic_rawlen},
                                   {"load", basic_load},         {NULL, NULL}};
    luaL_setfuncs(lua, own, 0);
    metatables_open(lua);
    luaopen_base(lua);
    for (size_t i = 0; i < sizeof harmless / sizeof *harmless; i++) {
        lua_getfield(lua, -1, harmless[i]);
        lua_setfield(lua, -3, harmless[i]);
    }
    lua_pop(lua, 1);
}

/* Lua's `string`, `utf8` and `table`. They work in C, out of the budget's sight, so each call first
 * pays for the most that it could do. */
#include <lualib.h>
#include <math.h>

#include "modules/lua/engine.h"

/* Gives the cost in instructions, and may refuse or tidy the arguments. */
typedef double CostFunction(lua_State *lua);

static double length_of(lua_State *lua, int index) {
    return lua_type(lua, index) == LUA_TSTRING ? (double)lua_rawlen(lua, index) : 0;
}

static double cost_reading(lua_State *lua) {
    double bytes = 0;
    for (int i = lua_gettop(lua); i > 0; i--) bytes += length_of(lua, i) + BYTES_AN_INSTRUCTION;
    return bytes / BYTES_AN_INSTRUCTION;
}

static double cost_values(lua_State *lua, double count) {
    if (count > MOST_VALUES) luaL_error(lua, "past the limit of %d results", MOST_VALUES);
    return count;
}

static double cost_none(lua_State *lua) {
    (void)lua;
    return 0;
}

static double cost_bytes(lua_State *lua) {
    return lua_isnoneornil(lua, 3) ? 0 : cost_reading(lua) * BYTES_AN_INSTRUCTION;
}

static double cost_repeat(lua_State *lua) {
    double times = (double)luaL_checkinteger(lua, 2);
    if (times * (length_of(lua, 1) + length_of(lua, 3)) > STRING_LIMIT_BYTES)
        luaL_error(lua, "a string is past the limit of 1 MiB");
    return times / 4;
}

static double cost_format(lua_State *lua) {
    size_t length;
    const char *format = luaL_checklstring(lua, 1, &length), *end = format + length;
    for (const char *at = format; at < end; at++) {
        if (*at != '%') continue;
        at += 1 + strspn(at + 1, "-+ #.0123456789");
        if (at < end && *at == 'p') luaL_error(lua, "%%p is not allowed: addresses differ by run");
    }
    for (int i = lua_gettop(lua); i > 1; i--) {
        if (lua_type(lua, i) < LUA_TTABLE && !lua_islightuserdata(lua, i)) continue;
        push_text_of(lua, i);
        lua_replace(lua, i);
    }
    return cost_reading(lua) + (double)length;
}

/* A __len may answer differently each time, so every function here asks it once. */
static lua_Integer list_length(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    return luaL_len(lua, 1);
}

static double span_of(lua_Integer first, lua_Integer last) {
    return last < first ? 0 : (double)((lua_Unsigned)last - (lua_Unsigned)first) + 1;
}

static double cost_move(lua_State *lua) {
    lua_Integer first = luaL_checkinteger(lua, 2);
    return span_of(first, luaL_checkinteger(lua, 3));
}

static double cost_unpack(lua_State *lua) {
    lua_Integer first = luaL_optinteger(lua, 2, 1);
    lua_Integer last = lua_isnoneornil(lua, 3) ? list_length(lua) : luaL_checkinteger(lua, 3);
    lua_settop(lua, 2);
    lua_pushinteger(lua, last);
    return cost_values(lua, span_of(first, last));
}

typedef struct MeteredFunction {
    const char *name;
    CostFunction *cost;
} MeteredFunction;

/* Its upvalues are the MeteredFunction and Lua's own function, which needs none. */
static int call_metered(lua_State *lua) {
    const MeteredFunction *metered = lua_touserdata(lua, lua_upvalueindex(1));
    unsign_nans(lua);
    sandbox_charge(lua, metered->cost(lua));
    return lua_tocfunction(lua, lua_upvalueindex(2))(lua);
}

/* Pushes a library that holds only the listed functions. */
static void push_library(lua_State *lua, lua_CFunction open, const MeteredFunction *functions) {
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    lua_newtable(lua);
    for (; functions->name; functions++) {
        lua_pushlightuserdata(lua, (void *)functions);
        lua_getfield(lua, -3, functions->name);
        lua_pushcclosure(lua, call_metered, 2);
        lua_setfield(lua, -2, functions->name);
    }
    lua_remove(lua, -2);
}

/* ---- Lists ---- */

static void move_item(lua_State *lua, lua_Integer from, lua_Integer to) {
    sandbox_charge(lua, 1);
    lua_geti(lua, 1, from);
    lua_seti(lua, 1, to);
}

static int table_insert(lua_State *lua) {
    lua_Integer end = (lua_Integer)((lua_Unsigned)list_length(lua) + 1), place = end;
    if (lua_gettop(lua) == 3) {
        place = luaL_checkinteger(lua, 2);
        luaL_argcheck(lua, place >= 1 && place <= end, 2, "position out of bounds");
    } else if (lua_gettop(lua) != 2) {
        return luaL_error(lua, "wrong number of arguments to 'insert'");
    }
    for (; end > place; end--) move_item(lua, end - 1, end);
    lua_seti(lua, 1, place);
    return 0;
}

static int table_remove(lua_State *lua) {
    lua_Integer last = list_length(lua), place = luaL_optinteger(lua, 2, last);
    luaL_argcheck(lua, place == last || (place >= 1 && place - 1 <= last), 2,
                  "position out of bounds");
    lua_geti(lua, 1, place);
    for (; place < last; place++) move_item(lua, place + 1, place);
    lua_pushnil(lua);
    lua_seti(lua, 1, place);
    return 1;
}

static int table_concat(lua_State *lua) {
    unsign_nans(lua);
    lua_Integer length = list_length(lua);
    bool separated = luaL_optstring(lua, 2, NULL) != NULL;
    lua_Integer at = luaL_optinteger(lua, 3, 1), last = luaL_optinteger(lua, 4, length);
    sandbox_charge(lua, 4 * span_of(at, last));
    luaL_Buffer buffer;
    luaL_buffinit(lua, &buffer);
    for (; at <= last; at++) {
        lua_geti(lua, 1, at);
        if (!lua_isstring(lua, -1))
            return luaL_error(lua, "invalid value (%s) at index %I in table for 'concat'",
                              luaL_typename(lua, -1), (LUAI_UACINT)at);
        add_to_buffer(lua, &buffer);
        if (at == last) break;
        if (!separated) continue;
        lua_pushvalue(lua, 2);
        add_to_buffer(lua, &buffer);
    }
    luaL_pushresult(&buffer);
    return 1;
}

/* ---- table.sort: a merge sort, so that ties keep their order ---- */

enum { LIST = 1, COMPARISON, SOURCE, TARGET };

/* Whether the value on top of the stack goes before the one under it. */
static bool top_goes_first(lua_State *lua) {
    sandbox_charge(lua, 8 + length_of(lua, -1) / BYTES_AN_INSTRUCTION);
    if (lua_isnil(lua, COMPARISON)) return lua_compare(lua, -1, -2, LUA_OPLT);
    lua_pushvalue(lua, COMPARISON);
    lua_pushvalue(lua, -2);
    lua_pushvalue(lua, -4);
    lua_call(lua, 2, 1);
    bool first = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return first;
}

static void merge(lua_State *lua, lua_Integer start, lua_Integer middle, lua_Integer end) {
    for (lua_Integer to = start, left = start, right = middle; to < end; to++) {
        lua_rawgeti(lua, SOURCE, left);
        lua_rawgeti(lua, SOURCE, right);
        bool take_right = left == middle || (right < end && top_goes_first(lua));
        lua_remove(lua, take_right ? -2 : -1);
        lua_rawseti(lua, TARGET, to);
        *(take_right ? &right : &left) += 1;
    }
}

static int table_sort(lua_State *lua) {
    lua_Integer length = list_length(lua);
    sandbox_charge(lua, 2 * (double)length);
    lua_Integer end = length > 0 ? length + 1 : 1;
    if (!lua_isnoneornil(lua, COMPARISON)) luaL_checktype(lua, COMPARISON, LUA_TFUNCTION);
    lua_settop(lua, COMPARISON);
    lua_newtable(lua);
    lua_newtable(lua);
    for (lua_Integer i = 1; i < end; i++) {
        lua_geti(lua, LIST, i);
        lua_rawseti(lua, SOURCE, i);
    }
    for (lua_Integer width = 1; width < end - 1; width *= 2) {
        for (lua_Integer start = 1; start < end; start += 2 * width)
            merge(lua, start, start + width < end ? start + width : end,
                  start + 2 * width < end ? start + 2 * width : end);
        lua_insert(lua, SOURCE);
    }
    for (lua_Integer i = 1; i < end; i++) {
        lua_rawgeti(lua, SOURCE, i);
        lua_seti(lua, LIST, i);
    }
    return 0;
}

void libraries_open(lua_State *lua) {
    static const MeteredFunction string[] = {{"byte", cost_bytes},    {"char", cost_reading},
                                             {"format", cost_format}, {"len", cost_none},
                                             {"lower", cost_reading}, {"rep", cost_repeat},
                                             {"sub", cost_none},      {"reverse", cost_reading},
                                             {"upper", cost_reading}, {0}};
    static const MeteredFunction utf8[] = {{"char", cost_reading},   {"codepoint", cost_bytes},
                                           {"codes", cost_reading},  {"len", cost_reading},
                                           {"offset", cost_reading}, {0}};
    static const MeteredFunction table[] = {
        {"move", cost_move}, {"pack", cost_reading}, {"unpack", cost_unpack}, {0}};
    static const luaL_Reg lists[] = {{"concat", table_concat},
                                     {"insert", table_insert},
                                     {"remove", table_remove},
                                     {"sort", table_sort},
                                     {NULL, NULL}};
    static const char character[] = "[\0-\x7F\xC2-\xFD][\x80-\xBF]*";
    push_library(lua, luaopen_string, string);
    patterns_open(lua);
    /* Methods on strings must go the same way. No script can reach this metatable. */
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 2);
    lua_setfield(lua, -2, "string");

    push_library(lua, luaopen_utf8, utf8);
    lua_pushlstring(lua, character, sizeof character - 1);
    lua_setfield(lua, -2, "charpattern");
    lua_setfield(lua, -2, "utf8");

    push_library(lua, luaopen_table, table);
    luaL_setfuncs(lua, lists, 0);
    lua_setfield(lua, -2, "table");
}

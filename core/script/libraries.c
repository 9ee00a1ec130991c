/* Lua's `string`, `utf8` and `table`. They work in C, out of the budget's sight, so each call first
 * pays for the most that it could do. */
#include <lualib.h>
#include <math.h>

#include "script/engine.h"

/* Gives the cost in instructions, and may refuse or tidy the arguments. */
typedef double Toll(lua_State *lua);

enum { MATCH_STEPS_AN_INSTRUCTION = 64 };

static double length_of(lua_State *lua, int index) {
    return lua_type(lua, index) == LUA_TSTRING ? (double)lua_rawlen(lua, index) : 0;
}

static double toll_reading(lua_State *lua) {
    double bytes = 0;
    for (int i = lua_gettop(lua); i > 0; i--) bytes += length_of(lua, i) + BYTES_AN_INSTRUCTION;
    return bytes / BYTES_AN_INSTRUCTION;
}

static double toll_values(lua_State *lua, double count) {
    if (count > MOST_VALUES) luaL_error(lua, "past the limit of %d results", MOST_VALUES);
    return count;
}

static double toll_none(lua_State *lua) {
    (void)lua;
    return 0;
}

static double toll_bytes(lua_State *lua) {
    return lua_isnoneornil(lua, 3) ? 0 : toll_reading(lua) * BYTES_AN_INSTRUCTION;
}

static double toll_repeat(lua_State *lua) {
    double times = (double)luaL_checkinteger(lua, 2);
    if (times * (length_of(lua, 1) + length_of(lua, 3)) > STRING_LIMIT_BYTES)
        luaL_error(lua, "a string is past the limit of 1 MiB");
    return times / 4;
}

/* A pattern with k repeats can split n characters in C(n + k, k) ways, and each `?` doubles that.
 * Unless it is anchored, the place where it starts is one more repeat. */
static double toll_pattern(lua_State *lua) {
    size_t size, length;
    luaL_checklstring(lua, 1, &size);
    const char *pattern = luaL_checklstring(lua, 2, &length);
    double ways = (double)size + 1, repeats = 1;
    bool in_set = false;
    for (size_t i = 0; i < length; i++) {
        char letter = pattern[i];
        bool scans = !in_set && (letter == '*' || letter == '+' || letter == '-');
        if (letter == '%') {
            char next = pattern[++i];
            scans = !in_set && (next == 'b' || (next >= '1' && next <= '9'));
            if (scans && next == 'b') i += 2;
        } else if (letter == '[' || letter == ']') {
            in_set = letter == '[';
        }
        if (letter == '?' && !in_set) ways *= 2;
        if (scans) repeats++, ways *= ((double)size + repeats) / repeats;
    }
    return ways * (1 + (double)length / BYTES_AN_INSTRUCTION) / MATCH_STEPS_AN_INSTRUCTION;
}

static double toll_find(lua_State *lua) {
    if (!lua_toboolean(lua, 4)) return toll_pattern(lua);
    return length_of(lua, 1) * (1 + length_of(lua, 2) / MATCH_STEPS_AN_INSTRUCTION) /
           BYTES_AN_INSTRUCTION;
}

static double toll_substitute(lua_State *lua) {
    return toll_pattern(lua) +
           (length_of(lua, 1) + 1) * (1 + length_of(lua, 3) / BYTES_AN_INSTRUCTION);
}

static double toll_format(lua_State *lua) {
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
    return toll_reading(lua) + (double)length;
}

static double list_length(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    return (double)luaL_len(lua, 1);
}

/* How many items lie from one optional argument to the next. */
static double span_of(lua_State *lua, int first) {
    return luaL_optnumber(lua, first + 1, list_length(lua)) - luaL_optnumber(lua, first, 1) + 1;
}

static double toll_insert(lua_State *lua) {
    return lua_gettop(lua) > 2 ? list_length(lua) - luaL_checknumber(lua, 2) : 0;
}

static double toll_remove(lua_State *lua) {
    return lua_isnoneornil(lua, 2) ? 0 : list_length(lua) - luaL_checknumber(lua, 2);
}

static double toll_concat(lua_State *lua) {
    return span_of(lua, 3) * (4 + length_of(lua, 2) / BYTES_AN_INSTRUCTION);
}

static double toll_move(lua_State *lua) {
    return span_of(lua, 2);
}

static double toll_unpack(lua_State *lua) {
    return toll_values(lua, span_of(lua, 2));
}

typedef struct Tolled {
    const char *name;
    Toll *toll;
} Tolled;

/* Its upvalues are the Tolled and Lua's own function, which needs none. */
static int call_tolled(lua_State *lua) {
    const Tolled *tolled = lua_touserdata(lua, lua_upvalueindex(1));
    sandbox_charge(lua, tolled->toll(lua));
    return lua_tocfunction(lua, lua_upvalueindex(2))(lua);
}

/* Pushes a library that holds only the listed functions. */
static void push_library(lua_State *lua, lua_CFunction open, const Tolled *functions) {
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    lua_newtable(lua);
    for (; functions->name; functions++) {
        lua_pushlightuserdata(lua, (void *)functions);
        lua_getfield(lua, -3, functions->name);
        lua_pushcclosure(lua, call_tolled, 2);
        lua_setfield(lua, -2, functions->name);
    }
    lua_remove(lua, -2);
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
    sandbox_charge(lua, 2 * list_length(lua));
    lua_Integer end = luaL_len(lua, LIST) + 1;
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
    static const Tolled string[] = {{"byte", toll_bytes},     {"char", toll_reading},
                                    {"find", toll_find},      {"format", toll_format},
                                    {"gmatch", toll_pattern}, {"gsub", toll_substitute},
                                    {"len", toll_none},       {"lower", toll_reading},
                                    {"match", toll_pattern},  {"rep", toll_repeat},
                                    {"sub", toll_none},       {"reverse", toll_reading},
                                    {"upper", toll_reading},  {0}};
    static const Tolled utf8[] = {{"char", toll_reading},   {"codepoint", toll_bytes},
                                  {"codes", toll_reading},  {"len", toll_reading},
                                  {"offset", toll_reading}, {0}};
    static const Tolled table[] = {{"concat", toll_concat},
                                   {"insert", toll_insert},
                                   {"move", toll_move},
                                   {"pack", toll_reading},
                                   {"remove", toll_remove},
                                   {"unpack", toll_unpack},
                                   {0}};
    push_library(lua, luaopen_string, string);
    /* Methods on strings must go the same way. No script can reach this metatable. */
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 2);
    lua_setfield(lua, -2, "string");

    push_library(lua, luaopen_utf8, utf8);
    lua_setfield(lua, -2, "utf8");

    push_library(lua, luaopen_table, table);
    lua_pushcfunction(lua, table_sort);
    lua_setfield(lua, -2, "sort");
    lua_setfield(lua, -2, "table");
}

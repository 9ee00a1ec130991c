/* Compiles Lua text so that `^` gives the same result everywhere.
 *
 * Lua's own `^` calls the C library, and cannot be overridden for numbers. So `a ^ b` is compiled
 * as `a ^true^ b`, which groups as a ^ (true ^ b) and has the same precedence. Both steps then go
 * to a metamethod of booleans and threads: the first keeps b and gives the thread, which no script
 * can hold, and the second raises a to b. */
#include "modules/lua/engine.h"
#include "modules/lua/numbers.h"

enum { POWER_COST = 32 }; /* instructions */

/* True at the second step, with the operands at 1 and 2. False leaves the first step's result. */
static bool has_operands(lua_State *lua) {
    if (!lua_isthread(lua, 2)) {
        lua_copy(lua, 2, lua_upvalueindex(1));
        lua_pushthread(lua);
        return false;
    }
    lua_copy(lua, lua_upvalueindex(1), 2);
    lua_copy(lua, lua_upvalueindex(2), lua_upvalueindex(1));
    return true;
}

static int call_metamethod(lua_State *lua) {
    if (push_metamethod(lua, 1, "__pow") == LUA_TNIL &&
        push_metamethod(lua, 2, "__pow") == LUA_TNIL)
        return luaL_error(lua, "attempt to perform arithmetic on a %s value",
                          luaL_typename(lua, lua_isnumber(lua, 1) ? 2 : 1));
    lua_pushvalue(lua, 1);
    lua_pushvalue(lua, 2);
    lua_call(lua, 2, 1);
    return 1;
}

static int power_step(lua_State *lua) {
    if (!has_operands(lua)) return 1;
    if (!lua_isnumber(lua, 1) || !lua_isnumber(lua, 2)) return call_metamethod(lua);
    double exponent = lua_tonumber(lua, 2);
    if (exponent != 2 && exponent != 0.5) sandbox_charge(lua, POWER_COST);
    lua_pushnumber(lua, portable_pow(lua_tonumber(lua, 1), exponent));
    return 1;
}

void source_open(lua_State *lua) {
    static const luaL_Reg steps[] = {{"__pow", power_step}, {NULL, NULL}};
    lua_pushboolean(lua, true);
    lua_pushthread(lua);
    lua_newtable(lua);
    lua_pushboolean(lua, false); /* the operand that is kept */
    lua_pushboolean(lua, false); /* what then takes its place */
    luaL_setfuncs(lua, steps, 2);
    lua_pushvalue(lua, -1);
    lua_setmetatable(lua, -3);
    lua_setmetatable(lua, -3);
    lua_pop(lua, 2);
}

/* Each of these gives what follows the token that starts at `at`. */

static const char *skip_quoted(const char *at, const char *end) {
    char quote = *at++;
    while (at < end && *at != quote) at += *at == '\\' && at + 1 < end ? 2 : 1;
    return at < end ? at + 1 : end;
}

static const char *skip_equals(const char *at, const char *end) {
    while (at < end && *at == '=') at++;
    return at;
}

/* NULL if no long bracket opens here. */
static const char *skip_bracketed(const char *at, const char *end) {
    if (at == end || *at != '[') return NULL;
    const char *inside = skip_equals(at + 1, end);
    if (inside == end || *inside != '[') return NULL;
    for (const char *close = inside + 1; close < end; close++) {
        if (*close != ']') continue;
        const char *last = skip_equals(close + 1, end);
        if (last < end && *last == ']' && last - close == inside - at) return last + 1;
    }
    return end;
}

static const char *skip_token(const char *at, const char *end) {
    if (*at == '"' || *at == '\'') return skip_quoted(at, end);
    bool is_comment = *at == '-' && at + 1 < end && at[1] == '-';
    const char *after = skip_bracketed(is_comment ? at + 2 : at, end);
    if (after) return after;
    if (!is_comment) return at + 1;
    while (at < end && *at != '\n' && *at != '\r') at++;
    return at;
}

typedef struct Pieces {
    const char *at, *end;
} Pieces;

static const char *next_piece(lua_State *lua, void *user, size_t *size) {
    static const char power[] = "^true^";
    (void)lua;
    Pieces *pieces = user;
    const char *start = pieces->at;
    if (start < pieces->end && *start == '^') {
        pieces->at++;
        *size = sizeof power - 1;
        return power;
    }
    while (pieces->at < pieces->end && *pieces->at != '^')
        pieces->at = skip_token(pieces->at, pieces->end);
    *size = (size_t)(pieces->at - start);
    return start;
}

int source_compile(lua_State *lua, const char *text, size_t size, const char *chunk) {
    sandbox_charge(lua, (double)size);
    Pieces pieces = {text, text + size};
    return lua_load(lua, next_piece, &pieces, chunk, "t");
}

/* Compiles Lua text so that `^` and `..` give the same result everywhere.
 *
 * Lua's own `^` calls the C library, and cannot be overridden for numbers. So `a ^ b` is compiled
 * as `a ^true^ b`, which groups as a ^ (true ^ b) and has the same precedence. Both steps then go
 * to a metamethod of booleans and threads: the first keeps b and gives the thread, which no script
 * can hold, and the second raises a to b.
 *
 * `a .. b .. c` is compiled as `(true^true)(a, b, c, nil)`, which calls that thread; see concat.c.
 * The nil keeps the last operand to one value. */
#include "modules/lua/chains.h"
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
    lua_pushboolean(lua, false); /* the operand that is kept */
    lua_pushboolean(lua, false); /* what then takes its place */
    lua_pushcclosure(lua, power_step, 2);
    int power = lua_gettop(lua);
    lua_pushboolean(lua, true);
    lua_pushthread(lua);
    for (int holder = power + 1; holder <= power + 2; holder++) {
        lua_newtable(lua);
        lua_pushvalue(lua, power);
        lua_setfield(lua, -2, "__pow");
        if (lua_isthread(lua, holder)) {
            lua_pushcfunction(lua, concat_chain);
            lua_setfield(lua, -2, "__call");
        }
        lua_setmetatable(lua, holder);
    }
    lua_settop(lua, power - 1);
}

typedef struct Pieces {
    const char *text;
    uint8_t *marks; /* each is taken off once it has been served */
    size_t at, size;
} Pieces;

static const char *next_piece(lua_State *lua, void *user, size_t *size) {
    static const struct {
        uint8_t mark, replaced_bytes;
        const char *text;
    } rewrites[] = {{MARK_CHAIN_END, 0, ",nil)"},
                    {MARK_STATEMENT, 0, ";"},
                    {MARK_CHAIN_START, 0, "(true^true)("},
                    {MARK_JOIN, 2, ","},
                    {MARK_POWER, 1, "^true^"}};
    (void)lua;
    Pieces *pieces = user;
    for (size_t i = 0; i < sizeof rewrites / sizeof *rewrites; i++) {
        if (!(pieces->marks[pieces->at] & rewrites[i].mark)) continue;
        pieces->marks[pieces->at] ^= rewrites[i].mark;
        pieces->at += rewrites[i].replaced_bytes;
        *size = strlen(rewrites[i].text);
        return rewrites[i].text;
    }
    size_t start = pieces->at;
    while (pieces->at < pieces->size && !pieces->marks[pieces->at]) pieces->at++;
    *size = pieces->at - start;
    return pieces->text + start;
}

/* The text is compiled as written first, so that a mistake is reported in its own words. */
int source_compile(lua_State *lua, const char *text, size_t size, const char *chunk) {
    sandbox_charge(lua, 2 * (double)size);
    int status = luaL_loadbufferx(lua, text, size, chunk, "t");
    if (status != LUA_OK) return status;
    lua_pop(lua, 1);
    uint8_t *marks = memset(lua_newuserdatauv(lua, size + 1, 0), 0, size + 1);
    chains_mark(text, size, marks);
    status = lua_load(lua, next_piece, &(Pieces){text, marks, 0, size}, chunk, "t");
    lua_remove(lua, -2);
    return status;
}

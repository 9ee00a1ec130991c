/* What `..` does, once source.c has made each chain of them a call.
 *
 * Lua's own shows the sign of a NaN, which depends on the processor. And Debian's 5.4.4 keeps a
 * pointer into the stack across a `__concat` metamethod, which may move the stack and free that
 * memory. So Lua is never shown the metamethod, and joins only strings and numbers. */
#include "modules/lua/engine.h"

static void join_by_metamethod(lua_State *lua) {
    int right = lua_gettop(lua), left = right - 1;
    if (push_metamethod(lua, left, "__concat") == LUA_TNIL) {
        lua_pop(lua, 1);
        int culprit = lua_isstring(lua, left) ? right : left;
        if (push_metamethod(lua, right, "__concat") == LUA_TNIL)
            luaL_error(lua, "attempt to concatenate a %s value", luaL_typename(lua, culprit));
    }
    lua_insert(lua, left);
    lua_call(lua, 2, 1);
}

int concat_chain(lua_State *lua) {
    lua_pop(lua, 1);
    lua_remove(lua, 1);
    while (lua_gettop(lua) > 1) {
        unsign_nans(lua);
        int count = 0;
        while (count < lua_gettop(lua) && lua_isstring(lua, -1 - count)) count++;
        if (count >= 2) lua_concat(lua, count);
        else join_by_metamethod(lua);
    }
    return 1;
}

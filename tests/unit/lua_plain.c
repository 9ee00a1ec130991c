/* Scripts are Lua: what they compute is compared with the plain interpreter's library. */
#include <lauxlib.h>
#include <lualib.h>
#include <string.h>

#include "support/script.h"

static const char programs[] = SOURCE_DIR "/tests/fixtures/plain.lua";

/* With `programs` set, gives the text of one of them. */
#define SHOW                                                                                       \
    "local function show(name) local values = table.pack(programs[name]()) "                       \
    "for i = 1, values.n do values[i] = tostring(values[i]) end "                                  \
    "return table.concat(values, ', ') end\n"

/* Writes a script that runs each program again, and insists on what it gave here. */
static const char writer[] = SHOW
    "local lines = {'local programs = (function()', io.open(path):read('a'), 'end)()', shower}\n"
    "for name in pairs(programs) do lines[#lines + 1] = ([[do local got, wanted = show(%q), %q\n"
    "  local at = 1 while got ~= wanted and got:byte(at) == wanted:byte(at) do at = at + 1 end\n"
    "  assert(got == wanted, ('%s: %%q, not %%q'):format(got:sub(at, at + 60), "
    "wanted:sub(at, at + 60))) end]]):format(name, show(name), name) end\n"
    "return table.concat(lines, '\\n')";

static void holds(const char *lua) {
    silt_close(open_script(lua, "scene: {size: [1, 1]}"));
}

TEST(ordinary_programs_give_what_plain_lua_gives) {
    lua_State *lua = luaL_newstate();
    luaL_openlibs(lua);
    /* Plain Lua 5.4.4 can use a freed stack if the stack moves during a `__concat`. */
    lua_gc(lua, LUA_GCSTOP);
    assert_true(lua_checkstack(lua, 100000));
    assert_false(luaL_dofile(lua, programs));
    lua_setglobal(lua, "programs");
    lua_pushstring(lua, programs);
    lua_setglobal(lua, "path");
    lua_pushstring(lua, SHOW);
    lua_setglobal(lua, "shower");
    if (luaL_dostring(lua, writer)) fail_msg("%s", lua_tostring(lua, -1));
    holds(lua_tostring(lua, -1));
    lua_close(lua);
}

/* The C library's are within one unit in the last place, and nearly always the nearest. */
TEST(powers_are_good_to_the_last_digit) {
    char *lua = calloc(1, 1 << 18), *at = lua;
    at = stpcpy(at, "local off = 0 local function near(got, wanted) "
                    "assert(math.abs(got - wanted) <= 2^-52 * wanted) "
                    "if got ~= wanted then off = off + 1 end end\n");
    for (int i = 1; i <= 1000; i++) {
        double base = i * 0.0137, exponent = i % 3 ? (i % 97 - 48) * 2.71 : i % 61 - 30;
        at += sprintf(at, "near(%a ^ %a, %a)\n", base, exponent, pow(base, exponent));
    }
    stpcpy(at, "assert(off <= 10, off)");
    holds(lua);
    free(lua);
}

TEST(no_function_shows_the_sign_of_a_nan) {
    holds("for _, nan in ipairs{0 / 0, -(0 / 0)} do\n"
          "  for i, text in ipairs{tostring(nan), ('%f'):format(nan),\n"
          "      ('%s'):format(nan), ('%g'):format(nan), ('%a'):format(nan), table.concat{nan},\n"
          "      nan .. '', '' .. nan, '' .. nan .. '', load('local n = ... return n .. "
          "[[]]')(nan),\n"
          "      table.concat({'', ''}, nan), string.rep(nan, 1), string.lower(nan),\n"
          "      string.sub(nan, 1), string.match(nan, '.*'), (('x'):gsub('x', nan)),\n"
          "      (('x'):gsub('x', {x = nan})), (('x'):gsub('x', function() return nan end))} do\n"
          "    assert(text == 'nan', i .. text) end\n"
          "  assert(string.len(nan) == 3 and utf8.len(nan) == 3) end");
}

/* In some builds of Lua 5.4.4, `..` would go on using the stack that this outgrows. */
TEST(a_concat_metamethod_may_grow_the_stack) {
    holds("local function deep(n) return n == 0 and 0 or 1 + deep(n - 1) end\n"
          "local t = setmetatable({}, {__concat = function(_, right) return deep(3000) .. right "
          "end})\n"
          "assert('a' .. 'b' .. t .. 'c' == 'ab3000c')");
}

TEST(classes_inherit_as_deep_as_the_manual_says) {
    holds("local class = {root = 1}\n"
          "for _ = 1, 190 do class.__index = class class = setmetatable({}, class) end\n"
          "assert(class.root == 1)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ordinary_programs_give_what_plain_lua_gives),
        cmocka_unit_test(powers_are_good_to_the_last_digit),
        cmocka_unit_test(no_function_shows_the_sign_of_a_nan),
        cmocka_unit_test(a_concat_metamethod_may_grow_the_stack),
        cmocka_unit_test(classes_inherit_as_deep_as_the_manual_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

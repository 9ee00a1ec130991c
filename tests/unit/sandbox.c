/* The Lua sandbox: what scripts cannot reach, outlast or make differ from run to run. */
#include <locale.h>

#include "support/script.h"

static const char one_cell[] = "materials: {p: {fields: {n: 0}, hooks: {tick: go}}}\n"
                               "scene: {size: [1, 1], systems: [], steps: [{fill: {material: p}}]}";

/* Runs `body` as a tick hook on line 2, three times, after `start` has run on line 1 at load. */
static SiltWorld *run_hook(const char *start, const char *body) {
    char *lua = NULL;
    assert_true(asprintf(&lua, "%s\nreturn {go = function(cell) %s end}", start, body) > 0);
    SiltWorld *world = open_script(lua, one_cell);
    free(lua);
    run_ticks(world, 3);
    return world;
}

static void passes(const char *start, const char *body) {
    char *counted = NULL;
    assert_true(asprintf(&counted, "%s; cell.n = cell.n + 1", body) > 0);
    SiltWorld *world = run_hook(start, counted);
    if (value_at(world, "n", 0, 0) != 3) fail_msg("%s\n%s", body, reported());
    free(counted);
    silt_close(world);
}

static void stops(const char *start, const char *body, const char *cause) {
    SiltWorld *world = run_hook(start, body);
    if (silt_error_count(world) != 1) fail_msg("%s\n%s", body, reported());
    assert_contains(reported(), cause);
    assert_contains(reported(), "test.lua:");
    assert_contains(reported(), "switched off");
    silt_close(world);
}

static const char *load_error(const char *lua) {
    assert_null(try_script((SiltWorldDesc){.threads = 1}, lua, ""));
    return reported();
}

TEST(files_processes_and_native_code_are_out_of_reach) {
    passes("", "for _, name in ipairs{'io', 'os', 'package', 'dofile', 'loadfile', 'debug',"
               " 'coroutine', 'collectgarbage', 'warn'} do assert(_G[name] == nil, name) end "
               "assert(not string.dump and not ('').dump and not math.randomseed and not "
               "getmetatable(''))");
    passes("", "assert(load('return 2^3')() == 8 and load('return io')() == nil) "
               "assert(select(2, load('\\27Lua', 'x', 'b')):find('binary'))");
    assert_contains(load_error("\033LuaT"), "must be text");
}

TEST(endless_loops_end_however_they_are_wrapped) {
    static const char *const loops[] = {
        "while true do end",
        "::again:: goto again",
        "while true do pcall(function() while true do end end) end",
        "local function spin() while true do end end while true do xpcall(spin, spin) end",
        "local function deep() pcall(deep) pcall(deep) end deep()",
        "table.sort({3, 2, 1}, function() while true do end end)",
        "while true do load('while true do end')() end",
        "tostring(setmetatable({}, {__tostring = function() while true do end end}))"};
    for (size_t i = 0; i < sizeof loops / sizeof *loops; i++) stops("", loops[i], "budget");
    stops("", "local function more(...) return more(1, ...) end more()", "4096 values");
    stops("", "local function deep() return 1 + deep() end deep()", "stack overflow");
    assert_contains(load_error("\nwhile true do end"), "test.lua:2:");
}

TEST(work_that_is_done_in_c_is_paid_for) {
    static const char *const works[] = {
        "string.rep('a', 200):find(string.rep('a*', 20) .. 'b')",
        "string.rep('a', 40):match(string.rep('a?', 40) .. string.rep('a', 40))",
        "string.rep('a', 1e5):gsub('.-b', '')",
        "for _ in string.rep('(', 1e5):gmatch('%b()') do end",
        "string.rep('a', 1e6):find(string.rep('a', 5e5) .. 'b', 1, true)",
        "string.rep('', 1 << 60)",
        "table.move({}, 1, 1 << 60, 2)",
        "table.concat(setmetatable({}, {__index = type}), '', 1, 1 << 60)",
        "local t = {} for i = 1, 1e5 do table.insert(t, 1, i) end",
        ("local t = {} for i = 1, 1e5 do t[i] = i end "
         "while true do table.remove(t, 1) t[#t + 1] = 1 end"),
        "local t = {} for i = 1, 1e5 do t[i] = i end while true do next(t) end",
        "local s = string.rep('x', 5e5) while true do local _ = s .. s end",
        "local s = string.rep('x', 1e6) while true do s:upper() end",
        "local s, t = string.rep('x', 1e6), string.rep('x', 1e6) while s == t do end"};
    for (size_t i = 0; i < sizeof works / sizeof *works; i++) stops("", works[i], "budget");
    stops("", "table.unpack({}, 1, 1e7)", "4096 results");
    passes("", "assert(select(2, ('iron_ore'):match('^(%w+)_(%w+)$')) == 'ore') "
               "assert(('a b c'):gsub('%s', '-') == 'a-b-c' and ('%5.1f'):format(2) == '  2.0')");
}

TEST(many_calls_that_are_each_within_budget_cannot_freeze_a_tick) {
    SiltWorld *world =
        open_script("return {go = function() for _ = 1, 1e6 do end end}",
                    "materials: {p: {hooks: {tick: go}}}\n"
                    "scene: {size: [300, 300], systems: [], steps: [{fill: {material: p}}]}");
    run_ticks(world, 1);
    assert_contains(reported(), "budget");
    silt_close(world);
}

TEST(memory_is_capped) {
    stops("", "string.rep('x', 1e9)", "1 MiB");
    stops("", "local s = 'x' while true do pcall(function() s = s .. s end) end", "1 MiB");
    assert_contains(load_error("local t = {}\nfor i = 1, 1e7 do t[i] = {i, i, i, i} end"),
                    "64 MiB");
}

TEST(metamethods_that_would_outlive_or_mislead_the_budget_are_refused) {
    stops("", "setmetatable({}, {__gc = print})", "__gc");
    stops("", "local _ <close> = setmetatable({}, {__close = print})", "__close");
    stops("", "setmetatable({}, {__mode = 'k'})", "__mode");
    stops("", "table.insert(setmetatable({}, {__len = function() return 1 << 60 end}), 1, 1)",
          "budget");
    passes("", "local n = 0 local t = setmetatable({}, {__index = type, __len = function() "
               "n = n + 1 return n == 1 and 2 or 1 << 60 end}) "
               "for _, f in ipairs{table.concat, table.unpack, table.sort, table.remove} do n = 0 "
               "f(t) end");
    stops("", "local m = {} local t = setmetatable({}, m) m.__close = print local _ <close> = t",
          "__close");
}

TEST(classes_and_constant_tables_work_after_loading) {
    passes(
        "local Vector = {} Vector.__index = Vector "
        "function Vector.__add(a, b) return setmetatable({x = a.x + b.x}, Vector) end "
        "function Vector:twice() return self + self end "
        "local ONE, LIST = setmetatable({x = 1}, Vector), {5, 6, 7}",
        "assert(ONE:twice():twice().x == 4 and getmetatable(ONE) == Vector) "
        "assert(#LIST == 3 and table.concat(LIST) == '567' and select(3, table.unpack(LIST)) == 7) "
        "assert(rawget(LIST, 2) == 6 and next(LIST, 2) == 3)");
}

TEST(keys_come_in_one_order_and_ties_keep_theirs) {
    passes("", "local t = {pear = 1, [10] = 1, apple = 1, [2] = 1, [2.5] = 1, [true] = 1, Zoo = 1} "
               "local a, b = '', '' for k in pairs(t) do a = a .. tostring(k) .. ' ' end "
               "for k in next, t do b = b .. tostring(k) .. ' ' t[k] = nil end "
               "assert(a == '2 2.5 10 Zoo apple pear true ' and b == a and not next(t), a)");
    passes("", "local t = {} for i = 1, 500 do t[i] = {key = i * 7 % 5, place = i} end "
               "table.sort(t, function(a, b) return a.key < b.key end) "
               "for i = 2, #t do assert(t[i - 1].key * 1000 + t[i - 1].place < t[i].key * 1000 + "
               "t[i].place) end");
    stops("", "pairs({[{}] = 1})", "no order");
}

TEST(no_address_can_be_seen) {
    passes(
        "",
        "assert(tostring({}) == 'table' and tostring(print) == 'function' and tostring(0 / 0) == "
        "'nan') "
        "assert(('%s %s'):format({}, cell) == 'table cell (0, 0)' and ('%%p'):format() == '%p')");
    stops("", "string.format('%-8p', {})", "%p");
}

TEST(the_power_operator_keeps_its_meaning) {
    passes("",
           "assert(2^10 == 1024 and -2^2 == -4 and 2^3^2 == 512 and 2^-1 == 0.5 and '3'^2 == 9) "
           "assert(2 * 3^2 == 18 and (-8)^3 == -512 and 9^.5 == 3 and math.type(2^2) == 'float') "
           "--[==[ ]] ' ^ ]==] assert(#'^\\'^' == 3 and #[[^]] == 1) -- it's ^\n assert(1^1 == 1)");
    stops("", "local _ = 2^nil", "arithmetic on a nil");
}

TEST(maths_agrees_with_the_c_library_to_thirteen_digits) {
    char *lua = calloc(1, 1 << 16), *at = lua;
    at = stpcpy(at, "local function near(a, b) assert(math.abs(a - b) <= 1e-13 * math.abs(b), a .. "
                    "' ' .. b) end\n");
    for (int i = 0; i < 60; i++) {
        double x = (i - 29.7) * 0.83, unit = x / 25, size = exp(x);
        at +=
            sprintf(at,
                    "local x, unit, size = %a, %a, %a near(math.sin(x), %a) near(math.cos(x), %a) "
                    "near(math.tan(x), %a) near(math.exp(x), size) near(math.log(size), x) "
                    "near(math.atan(x, -3), %a) near(math.atan(x), %a) near(math.asin(unit), %a) "
                    "near(math.acos(unit), %a) near(size^unit, %a)\n",
                    x, unit, size, sin(x), cos(x), tan(x), atan2(x, -3), atan(x), asin(unit),
                    acos(unit), pow(size, unit));
    }
    stpcpy(
        at,
        "assert(math.log(1000, 10) == 3 and math.log(8, 2) == 3 and math.atan(1) * 4 == math.pi)");
    silt_close(open_script(lua, "scene: {}"));
    free(lua);
}

TEST(text_and_numbers_do_not_follow_the_locale) {
    if (shell("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8").status != 0) skip();
    setenv("LOCPATH", ".", 1);
    if (!setlocale(LC_ALL, "de_DE.UTF-8")) skip();
    passes("", "assert(tostring(0.5) == '0.5' and 0.5 .. '' == '0.5' and 'Z' < 'a' and not "
               "tonumber('0,5'))");
    (void)setlocale(LC_ALL, "C");
}

TEST(state_kept_anywhere_else_is_reported) {
    stops("total = 0", "total = total + 1", "the global \"total\"");
    stops("", "fresh = 1", "the global \"fresh\"");
    stops("", "rawset(_G, 'fresh', 1)", "the global \"fresh\"");
    stops("local calls = 0", "calls = calls + 1", "upvalue \"calls\"");
    stops("local calls = 0 local tools = {bump = function() calls = calls + 1 end}", "tools.bump()",
          "upvalue \"calls\"");
    stops("local seen = {inner = {}}", "pcall(function() seen.inner[1] = true end)", "read-only");
    stops("local list = {}", "table.insert(list, 1)", "read-only");
    stops("", "math.memo = 1", "read-only");
    stops("local it = setmetatable({}, {__index = {seen = {}}})", "it.seen[1] = 1", "read-only");
    stops("local it = setmetatable({}, {})", "getmetatable(it).__call = print", "read-only");
    stops("local n, M = 0, {} local it = setmetatable({}, M) function M.__call() n = n + 1 end",
          "it()", "upvalue \"n\"");
    stops("local part = {} silt.state.part = part", "part.n = 1", "read-only");
    assert_contains(load_error("local it = ('ab'):gmatch('.')\nreturn {go = function() it() end}"),
                    "iterator");
    passes("local total = 0 for i = 1, 4 do total = total + i end", "assert(total == 10)");
}

TEST(the_state_takes_only_what_a_save_can_hold) {
    stops("", "silt.state.f = print", "cannot hold a function");
    stops("", "silt.state.t = {{cell}}", "cannot hold a cell");
    stops("", "silt.state[{}] = 1", "as a key");
    stops("", "silt.state.n = 0 / 0", "NaN");
    stops("", "silt.state = {}", "cannot be set");
    passes("silt.state = {n = 0} local state, HOME = silt.state, {x = 1}",
           "state.n = state.n + 1 assert(silt.state.n == silt.tick + 1) "
           "state.home = HOME state.home.x = 2 assert(HOME.x == 1)");
}

TEST(mistakes_are_named_with_their_line_and_a_mend) {
    stops("", "cell.temprature = 5", "did you mean \"temperature\"?");
    stops("", "cell:become('watter')", "did you mean \"water\"?");
    stops("", "cell:is({tagg = 'metal'})", "did you mean \"tag\"?");
    stops("", "cell.at(1, 0)", "with a colon");
    stops("", "cell.material = 'sand'", "cell:become");
    stops("", "cell.n = 'many'", "finite number");
    stops("", "silt.command('fill', {materail = 'sand'})", "did you mean \"material\"?");
    stops("", "silt.material('late', {})", "only while the script loads");
    stops("local function inner() error('no luck') end", "inner()",
          "test.lua:1: in function 'inner'");
    assert_contains(reported(), "test.lua:1:1: error: the hook \"go\" failed");
    assert_contains(reported(), "test.lua:2: in the function from line 2");
    assert_contains(load_error("local a = 1\n  local = 2"), "test.lua:2:3: error:");
    assert_contains(load_error("\n\nsilt.material('odd', {denisty = 3})"), "test.lua:3:");
    assert_contains(load_error("silt.command('clear')"), "needs a running world");
    assert_contains(load_error("return 7"), "table of hooks");
    assert_contains(refusal("scripts: [absent.lua]"), "absent.lua");
}

TEST(a_script_saved_with_a_mark_and_crlf_loads) {
    silt_close(open_script("\xEF\xBB\xBF-- moss\r\nassert(2^2 == 4)\r\n", "scene: {}"));
}

TEST(one_script_cannot_disturb_another) {
    write_file("first.lua", "shared = 1 math.floor = nil string.rep = nil");
    write_file("second.lua",
               "assert(not shared and math.floor(1.5) == 1 and ('a'):rep(2) == 'aa')");
    silt_close(open_yaml("scripts: [first.lua, second.lua]"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_processes_and_native_code_are_out_of_reach),
        cmocka_unit_test(endless_loops_end_however_they_are_wrapped),
        cmocka_unit_test(work_that_is_done_in_c_is_paid_for),
        cmocka_unit_test(many_calls_that_are_each_within_budget_cannot_freeze_a_tick),
        cmocka_unit_test(memory_is_capped),
        cmocka_unit_test(metamethods_that_would_outlive_or_mislead_the_budget_are_refused),
        cmocka_unit_test(classes_and_constant_tables_work_after_loading),
        cmocka_unit_test(keys_come_in_one_order_and_ties_keep_theirs),
        cmocka_unit_test(no_address_can_be_seen),
        cmocka_unit_test(the_power_operator_keeps_its_meaning),
        cmocka_unit_test(maths_agrees_with_the_c_library_to_thirteen_digits),
        cmocka_unit_test(text_and_numbers_do_not_follow_the_locale),
        cmocka_unit_test(state_kept_anywhere_else_is_reported),
        cmocka_unit_test(the_state_takes_only_what_a_save_can_hold),
        cmocka_unit_test(mistakes_are_named_with_their_line_and_a_mend),
        cmocka_unit_test(a_script_saved_with_a_mark_and_crlf_loads),
        cmocka_unit_test(one_script_cannot_disturb_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

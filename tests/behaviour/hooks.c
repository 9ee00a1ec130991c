/* What scripts can do: define content, hook events, remember, and add commands. */
#include "support/script.h"

static long grown_moss(uint64_t seed) {
    SiltWorld *world =
        try_open((SiltWorldDesc){.scene.path = SOURCE_DIR "/tests/examples/glowmoss/glowmoss.yaml",
                                 .has_seed = true,
                                 .seed = seed});
    assert_non_null(world);
    run_ticks(world, 600);
    long count = count_of(world, "glowmoss");
    assert_int_equal(count_in(world, "glowmoss", (SiltRect){0, 49, 120, 1}),
                     count_of(world, "glowmoss"));
    /* It drinks 3 at a time, and only below 9. */
    for (int x = 0; x < 120; x++) assert_between(value_at(world, "sap", x, 49), 0, 11);
    assert_int_equal(silt_error_count(world), 0);
    silt_close(world);
    return count;
}

/* It starts as 4 cells, and stops once it is full and hemmed in by water, which is down to luck. */
TEST(glowmoss_drinks_and_creeps_over_stone) {
    long total = 0;
    for (uint64_t seed = 0; seed < 6; seed++) total += grown_moss(seed);
    assert_true(total > 6 * 8);
}

TEST(scripts_define_materials_and_reactions_and_derive_rules_from_records) {
    SiltWorld *world = open_script(
        "for i = 1, 3 do silt.material('brew' .. i, {move = 'liquid', density = 1000 * i, tags = "
        "{'brew'}}) end\n"
        "silt.material('sponge', {})\n"
        "silt.reaction{a = 'brew1', b = 'sponge', becomes = {'empty', 'keep'}, hook = function(_, "
        "b) b.temperature = 77 end}\n"
        "silt.derive('sponge', {tag = 'brew'}, function(a, b)\n"
        "  assert(a.name == 'sponge' and a.density == 1000 and a.move == 'static' and not a.burn)\n"
        "  assert(b.move == 'liquid' and b.viscosity == 1 and b.tags[1] == 'brew' and "
        "b.tags.brew)\n"
        "  if b.density > 2500 then return {becomes = {b.name, 'keep'}} end\n"
        "end)",
        "scene: {size: [8, 1], systems: [react], steps: [{map: {legend: {s: sponge, a: brew1, b: "
        "brew2, c: brew3, .: empty}, rows: [sa.sb.sc]}}]}");
    run_ticks(world, 1);
    assert_true(cell_is(world, 1, 0, "empty") && cell_is(world, 3, 0, "sponge") &&
                cell_is(world, 6, 0, "brew3"));
    assert_near(value_at(world, "temperature", 0, 0), 77, 0);
    silt_close(world);
}

TEST(a_veto_frees_the_cells_for_the_next_rule_and_for_other_neighbours) {
    SiltWorld *world =
        open_script("return {no = function(a, b) assert(a.material == 'p' and b.material ~= 'p') "
                    "return false end}",
                    "materials: {p: {}, q: {}, r: {}, s: {}}\n"
                    "reactions:\n"
                    "  - {a: p, b: q, becomes: [empty, empty], hook: no}\n"
                    "  - {a: p, b: r, becomes: [empty, empty], hook: no}\n"
                    "  - {a: p, b: r, becomes: [s, keep]}\n"
                    "scene: {size: [3, 50], systems: [react], steps: [{fill: {material: q}},"
                    " {fill: {material: p, rect: [1, 0, 1, 50]}}, {fill: {material: r, rect: [2, "
                    "0, 1, 50]}}]}");
    run_ticks(world, 1);
    assert_int_equal(count_of(world, "s"), 50);
    assert_int_equal(count_of(world, "empty"), 0);
    assert_int_equal(probe_value(world, "react.count"), 50);
    silt_close(world);
}

TEST(tick_hooks_run_in_cell_order_at_their_period_whatever_the_tick_rate) {
    for (int rate = 30; rate <= 120; rate *= 2) {
        char yaml[300];
        snprintf(yaml, sizeof yaml,
                 "materials: {p: {fields: {turn: 0}, hooks: {tick: {call: go, every: 10}}}}\n"
                 "scene: {size: [130, 35], systems: [], params: {tick_rate: %d}, steps: [{fill: "
                 "{material: p}}]}",
                 rate);
        SiltWorld *world = try_script((SiltWorldDesc){.threads = 3},
                                      "silt.state.n = 0 return {go = function(cell) cell.turn = "
                                      "silt.state.n silt.state.n = cell.turn + 1 end}",
                                      yaml);
        run_ticks(world, rate / 2);
        for (int y = 0; y < 35; y++)
            for (int x = 0; x < 130; x++)
                assert_near(value_at(world, "turn", x, y), (2 * 35 + y) * 130 + x, 0);
        silt_close(world);
    }
}

TEST(a_cell_that_hooks_move_about_has_one_turn_a_tick) {
    SiltWorld *world = open_script(
        "return {go = function(cell) cell.turns = cell.turns + 1 cell:swap(cell:at(silt.random(-1, "
        "1), silt.random(-1, 1))) end}",
        "materials: {p: {fields: {turns: 0}, hooks: {tick: go}}}\n"
        "scene: {size: [70, 20], boundary: wrap, systems: [], steps: [{fill: {mix: {p: 0.7}}}]}");
    long cells = count_of(world, "p");
    run_ticks(world, 10);
    assert_int_equal(count_of(world, "p"), cells);
    for (int y = 0; y < 20; y++)
        for (int x = 0; x < 70; x++)
            assert_near(value_at(world, "turns", x, y), 10 * cell_is(world, x, y, "p"), 0);
    silt_close(world);
}

TEST(cells_know_their_neighbours_and_their_materials_keys) {
    SiltWorld *world = open_script(
        "local HARD = {tag = 'hard'}\n"
        "return {go = function(cell)\n"
        "  assert(cell.x == 1 and cell.y == 0 and silt.width == 3 and silt.height == 2)\n"
        "  assert(not cell:at(0, -1) and not cell:at(1 << 40, 0) and cell:at(0, 0) == cell and "
        "silt.cell(1, 0) == cell)\n"
        "  assert(cell:count('q') == 3 and cell:count({exactly = 'q'}) == 2 and "
        "cell:count('empty') == 2)\n"
        "  assert(cell:count(HARD) == 1 and cell:count({tag = 'hard'}) == 1 and "
        "cell:count({'empty', 'r'}) == 3)\n"
        "  assert(cell:at(1, 1):is('Q') and cell:at(1, 1).material == 'r' and not cell:is('q'))\n"
        "  assert(cell.density == 123 and cell.move == 'static' and cell.temperature == 20)\n"
        "  cell:become('q')\n"
        "end}",
        "materials: {p: {density: 123, hooks: {tick: go}}, q: {}, r: {extends: q, tags: [hard]}}\n"
        "scene: {size: [3, 2], systems: [], steps: [{map: {legend: {p: p, q: q, r: r, .: empty}, "
        "rows: [qp., .qr]}}]}");
    run_ticks(world, 3);
    assert_string_equal(reported(), "");
    assert_true(cell_is(world, 1, 0, "q"));
    assert_int_equal(silt_awake_tiles(world), 0);
    silt_close(world);
}

TEST(hooks_hear_of_coming_landing_melting_and_going) {
    SiltWorld *world = open_script(
        "local function log(text) silt.state.log = (silt.state.log or '') .. text .. ';' end\n"
        "silt.define_command('expect', {arguments = {log = {type = 'text'}}, run = function(given) "
        "assert(silt.state.log == given.log, silt.state.log) end})\n"
        "return {made = function(cell) log('made ' .. cell.y) end,\n"
        "  landed = function(cell, floor) log('landed ' .. cell.y .. ' on ' .. floor.material) "
        "cell.temperature = 500 end,\n"
        "  melted = function(cell, was) log(was .. ' melted to ' .. cell.material) end,\n"
        "  gone = function(_, was) log(was .. ' gone') end}",
        "materials:\n"
        "  p: {move: sturdy, above: {temperature: 100, becomes: q}, hooks: {create: made, blocked: "
        "landed, transition: melted, destroy: gone}}\n"
        "  q: {}\n"
        "scene: {size: [1, 50], systems: [motion, phase], steps: [{fill: {material: q, rect: [0, "
        "49, 1, 1]}}, {fill: {material: p, rect: [0, 2, 1, 1]}}]}");
    run_ticks(world, 40);
    command(world, "expect: {log: 'made 2;landed 48 on q;p melted to q;p gone;'}");
    silt_close(world);
}

TEST(a_plugin_can_add_a_kind_of_hook) {
    const char *plugins[] = {BINARY_DIR "/tests/plugins/knock.so"};
    SiltWorld *world = try_script(
        (SiltWorldDesc){.plugins = plugins, .plugin_count = 1},
        "return {answer = function(cell) cell.heard = cell.heard + 1 return cell.heard > 1 end}",
        "materials: {door: {fields: {heard: 0}, hooks: {knock: answer}}}\n"
        "scene: {size: [1, 1], steps: [{fill: {material: door}}, {knock: {}}]}");
    assert_non_null(world);
    assert_near(value_at(world, "heard", 0, 0), 1, 0);
    command(world, "knock: {}");
    assert_true(cell_is(world, 0, 0, "empty"));
    silt_close(world);
}

TEST(a_chain_of_hooks_may_cross_the_world_but_not_go_on_for_ever) {
    SiltWorld *world = open_script(
        "return {spread = function(cell) local next = cell:at(1, 0) if next then next:become('p') "
        "end end,\n"
        "  flip = function(cell) cell:become(cell:is('q') and 'r' or 'q') end,\n"
        "  again = function() silt.command('clear') silt.command('fill', {material = 's', rect = "
        "{0, 0, 1, 1}}) end}",
        "materials: {p: {hooks: {create: spread}}, q: {hooks: {create: flip}}, r: {hooks: {create: "
        "flip}}, s: {hooks: {create: again}}}\n"
        "scene: {size: [2000, 1], systems: [], steps: [{fill: {material: p, rect: [0, 0, 1, "
        "1]}}]}");
    assert_int_equal(count_of(world, "p"), 2000);
    command(world, "fill: {material: q, rect: [0, 0, 1, 1]}");
    assert_contains(reported(), "endless chain");
    assert_int_equal(silt_error_count(world), 1);
    command(world, "fill: {material: s, rect: [0, 0, 1, 1]}");
    assert_int_equal(silt_error_count(world), 2);
    silt_close(world);
}

TEST(a_hook_that_fails_changes_nothing_and_the_world_goes_on) {
    SiltWorld *world = open_script(
        "silt.state.list = {1}\n"
        "return {bad = function(cell)\n"
        "  cell.n = 9 cell:swap(cell:at(1, 0)) cell:at(1, 0):become('r') cell.temperature = 900\n"
        "  silt.state.list[1] = nil silt.state.more = 1 silt.command('clear')\n"
        "  error('late') end,\n"
        "good = function(cell) assert(silt.state.list[1] == 1 and not silt.state.more) cell.n = "
        "cell.n + 1 end,\n"
        "never = function() error('called') end}",
        "materials: {p: {fields: {n: 1}, hooks: {tick: bad}}, q: {fields: {n: 0}, hooks: {tick: "
        "good}}, r: {fields: {m: 4}, hooks: {create: never}}}\n"
        "scene: {size: [2, 1], systems: [], steps: [{map: {legend: {p: p, q: q}, rows: [pq]}}, "
        "{set: {field: n, value: 5, rect: [0, 0, 1, 1]}}]}");
    double shade = value_at(world, "shade", 0, 0);
    run_ticks(world, 4);
    assert_int_equal(silt_error_count(world), 1);
    assert_true(cell_is(world, 0, 0, "p") && cell_is(world, 1, 0, "q"));
    assert_near(value_at(world, "n", 0, 0), 5, 0);
    assert_near(value_at(world, "m", 0, 0), 0, 0);
    assert_near(value_at(world, "shade", 0, 0), shade, 0);
    assert_near(value_at(world, "temperature", 1, 0), 20, 0);
    assert_near(value_at(world, "n", 1, 0), 4, 0);
    silt_close(world);
    assert_contains(shell_expect(1, SILT " run test.yaml --ticks 4 --json").out, "\"tick\": 4");
}

TEST(fields_move_with_matter_and_start_afresh_when_it_changes) {
    SiltWorld *world = open_yaml(
        "materials: {p: {move: sturdy, fields: {charge: 2}}, q: {fields: {Charge: 6}}, r: {}}\n"
        "scene: {size: [1, 40], systems: [motion], steps: [{fill: {material: p, rect: [0, 0, 1, "
        "1]}}]}");
    command(world, "set: {field: charge, value: 3.5, rect: [0, 0, 1, 1]}");
    run_ticks(world, 40);
    assert_near(value_at(world, "charge", 0, 39), 3.5, 0);
    assert_near(value_at(world, "charge", 0, 0), 0, 0);
    command(world, "fill: {material: q}");
    assert_near(value_at(world, "charge", 0, 39), 6, 0);
    command(world, "fill: {material: r}");
    assert_near(value_at(world, "charge", 0, 39), 0, 0);
    silt_close(world);
    assert_contains(
        refusal("materials: {p: {fields: {a: 0, b: 0, c: 0, d: 0, e: 0, f: 0, g: 0, h: 0, i: 0}}}"),
        "limit of 8");
    assert_contains(refusal("materials: {p: {fields: {x: 0}}}"), "cannot be named \"x\"");
}

TEST(any_number_of_field_names_work_and_may_be_a_plugins_too) {
    char *yaml = calloc(200, 100), *at = stpcpy(yaml, "materials:\n");
    for (int i = 0; i < 100; i++) at += sprintf(at, "  m%d: {fields: {u%d: 1, v%d: 2}}\n", i, i, i);
    stpcpy(at, "  p: {fields: {v99: 10, motion: 0.5}, hooks: {tick: go}}\n"
               "reactions: [{a: m99, b: p, becomes: [keep, keep], when: {a: {v99: {max: 4}}}, add: "
               "{a: {v99: 1}, b: {v99: 10}}}]\n"
               "scene: {size: [2, 1], systems: [react], steps: [{map: {legend: {m: m99, p: p}, "
               "rows: [mp]}}]}");
    SiltWorld *world =
        open_script("return {go = function(cell) local m = cell:at(-1, 0)\n"
                    "  cell.temperature = m.u99 * 1000 + m.v99 * 100 + cell.v99 + cell.motion end}",
                    yaml);
    run_ticks(world, 10);
    assert_near(value_at(world, "temperature", 1, 0), 1540.5, 0);
    silt_close(world);
    free(yaml);
}

TEST(a_script_adds_a_command_and_a_tool) {
    SiltWorld *world = open_script(
        "silt.define_command('stripes', {help = 'Paints stripes.', shaped = true,\n"
        "  arguments = {material = {type = 'material', required = true}, gap = {type = 'integer', "
        "default = 2, min = 1, max = 9},\n"
        "               way = {type = 'choice', choices = {'x', 'y'}, default = 'y'}},\n"
        "  run = function(given, cells)\n"
        "    for cell in cells do if cell[given.way] % given.gap == 0 then "
        "cell:become(given.material) end end\n"
        "    assert(given.gap ~= 7, 'unlucky')\n"
        "  end})\n"
        "silt.define_command('dot', {arguments = {center = {type = 'point'}}, run = "
        "function(given)\n"
        "  silt.command('stripes', {material = 'q', gap = 1, rect = {given.center[1], "
        "given.center[2], 1, 1}}) end})\n"
        "silt.define_tool('striper', {gesture = 'click', options = {gap = {type = 'integer', "
        "default = 3, min = 1, max = 9}},\n"
        "  command = 'stripes: {material: $material, gap: ${gap}, circle: [$x, $y, $radius]}'})",
        "materials: {p: {}, q: {}}\n"
        "scene: {size: [10, 10], systems: [], steps: [{stripes: {material: p, rect: [0, 0, 5, "
        "100%]}}]}");
    assert_int_equal(count_of(world, "p"), 25);
    uint64_t hash = silt_hash(world);
    assert_false(silt_command(world, "stripes: {material: q, gap: 0}"));
    assert_false(silt_command(world, "stripes: {material: q, gap: 7}"));
    assert_contains(reported(), "test.lua:6:5: error: the command \"stripes\" failed: unlucky");
    assert_int_equal(silt_hash(world), hash);
    command(world, "dot: {center: [8, 3]}");
    assert_true(cell_is(world, 8, 3, "q"));
    size_t tool = 0;
    while (strcmp(silt_tool_at(world, tool)->name, "striper") != 0) tool++;
    assert_int_equal(silt_tool_at(world, tool)->gesture, SILT_CLICK);
    assert_near(silt_tool_at(world, tool)->options[0].fallback, 3, 0);
    silt_close(world);
    assert_null(try_script((SiltWorldDesc){0}, "silt.define_command('Fill', {run = print})", ""));
    assert_contains(reported(), "already a command");
    assert_null(try_script((SiltWorldDesc){0},
                           "silt.define_command('c', {run = print, shape = true})", ""));
    assert_contains(reported(), "did you mean \"shaped\"?");
}

TEST(random_numbers_are_even_and_follow_the_seed) {
    double first[2];
    for (int seed = 0; seed < 2; seed++) {
        SiltWorld *world = try_script(
            (SiltWorldDesc){.has_seed = true, .seed = seed},
            "return {go = function(cell) cell.sum = cell.sum + silt.random() + math.random(6) end}",
            "materials: {p: {fields: {sum: 0}, hooks: {tick: go}}}\n"
            "scene: {size: [1000, 1], systems: [], steps: [{fill: {material: p}}]}");
        run_ticks(world, 12);
        double sum = 0, squares = 0;
        for (int x = 0; x < 1000; x++) {
            double off = value_at(world, "sum", x, 0) - 12 * (0.5 + 3.5);
            sum += off;
            squares += off * off;
        }
        /* Twelve independent draws, each with a variance of 1/12 + 35/12. */
        assert_near(sum / 1000, 0, 1);
        assert_near(squares / 1000, 36, 8);
        first[seed] = value_at(world, "sum", 0, 0);
        silt_close(world);
    }
    assert_true(first[0] != first[1]);
}

static const char colony_lua[] =
    "silt.state = {births = 0, doomed = true, ring = {}}\n"
    "silt.state.ring.next = silt.state.ring\n"
    "return {born = function(cell) local state = silt.state\n"
    "    state.births = state.births + 1 state.doomed = nil state['at ' .. cell.x % 5] = {cell.y, "
    "0.25, state.ring} end,\n"
    "  walk = function(cell) local state, to = silt.state, cell:at(silt.random(-1, 1), -1)\n"
    "    assert(not state.doomed and state.ring.next == state.ring)\n"
    "    for key, entry in pairs(state) do if key:find('^at') then assert(entry[3] == state.ring) "
    "cell.food = cell.food + entry[2] end end\n"
    "    if to and to:is('empty') then cell:swap(to) end end,\n"
    "  eat = function(ant, crumb) ant.food = ant.food + math.sin(silt.state.births) "
    "crumb.temperature = 50 return silt.random() < 0.5 end,\n"
    "  thud = function(cell) if silt.random() < 0.01 then silt.command('fill', {mix = {p = 0.2}, "
    "circle = {cell.x, cell.y - 5, 2}}) end end,\n"
    "  frail = function() assert(silt.tick ~= 10) silt.state.frail = silt.tick end}";

static const char colony_yaml[] =
    "materials:\n"
    "  p: {move: sturdy, fields: {food: 1}, hooks: {create: born, tick: {call: walk, every: 3}}}\n"
    "  q: {move: powder, hooks: {blocked: thud}}\n"
    "  r: {hooks: {tick: frail}}\n"
    "reactions: [{a: p, b: q, becomes: [keep, {p: 1, empty: 5}], chance: 0.1, hook: eat}]\n"
    "scene: {size: [200, 70], steps: [{fill: {mix: {p: 0.01, q: 0.2}, rect: [0, 0, 70%, 60%]}}, "
    "{fill: {material: r, rect: [199, 0, 1, 1]}}]}";

static uint64_t hash_after(SiltWorld *world, int ticks) {
    if (!world) fail_msg("%s", reported());
    run_ticks(world, ticks);
    uint64_t hash = silt_hash(world);
    silt_close(world);
    return hash;
}

TEST(hooks_give_one_hash_for_any_threads_and_sleep_and_across_a_save) {
    SiltWorld *world = open_script(colony_lua, colony_yaml);
    run_ticks(world, 25);
    assert_true(silt_save(world, "colony.silt"));
    assert_int_equal(silt_error_count(world), 1);
    uint64_t expected = hash_after(world, 25);
    static const SiltWorldDesc ways[] = {{.threads = 2},
                                         {.threads = 8},
                                         {.threads = 3, .no_sleep = true},
                                         {.simd = SILT_SIMD_SCALAR}};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++)
        assert_int_equal(hash_after(try_script(ways[i], colony_lua, colony_yaml), 50), expected);
    assert_int_equal(hash_after(try_open((SiltWorldDesc){.scene.path = "colony.silt"}), 25),
                     expected);
    assert_contains(reported(), "\"frail\" had failed before");
}

TEST(rewinding_brings_back_the_state_and_a_hook_that_failed_later) {
    SiltWorld *world = open_script(colony_lua, colony_yaml);
    assert_true(silt_keep_history(world, 1 << 26));
    run_ticks(world, 5);
    uint64_t early = silt_hash(world);
    run_ticks(world, 20);
    uint64_t late = silt_hash(world);
    assert_true(silt_seek(world, 5));
    assert_int_equal(silt_hash(world), early);
    run_ticks(world, 20);
    assert_int_equal(silt_error_count(world), 1);
    assert_int_equal(hash_after(world, 0), late);
}

TEST(the_state_is_in_the_hash_and_clear_resets_it) {
    SiltWorld *world = open_script("silt.state.n = 1 silt.define_command('bump', {run = function() "
                                   "silt.state.n = silt.state.n + 1 end})",
                                   "scene: {size: [4, 4]}");
    uint64_t fresh = silt_hash(world);
    command(world, "bump: {}");
    assert_int_not_equal(silt_hash(world), fresh);
    command(world, "clear: {}");
    assert_int_equal(hash_after(world, 0), fresh);
}

TEST(mending_a_script_switches_its_hook_back_on) {
    SiltWorld *world = open_script("silt.state.old = 1 return {go = function() silt.state.old = 2 "
                                   "if silt.tick > 0 then error('oops') end end}",
                                   "materials: {p: {hooks: {tick: go}}}\nscene: {size: [1, 1], "
                                   "systems: [], steps: [{fill: {material: p}}]}");
    run_ticks(world, 3);
    write_file("test.lua", "silt.state.new = 40 return {go = function(cell) cell.temperature = "
                           "silt.state.old + silt.state.new end}");
    SiltWorld *mended = silt_reload(world, NULL);
    silt_close(world);
    assert_non_null(mended);
    run_ticks(mended, 1);
    assert_near(value_at(mended, "temperature", 0, 0), 42, 0);
    silt_close(mended);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glowmoss_drinks_and_creeps_over_stone),
        cmocka_unit_test(scripts_define_materials_and_reactions_and_derive_rules_from_records),
        cmocka_unit_test(a_veto_frees_the_cells_for_the_next_rule_and_for_other_neighbours),
        cmocka_unit_test(tick_hooks_run_in_cell_order_at_their_period_whatever_the_tick_rate),
        cmocka_unit_test(a_cell_that_hooks_move_about_has_one_turn_a_tick),
        cmocka_unit_test(cells_know_their_neighbours_and_their_materials_keys),
        cmocka_unit_test(hooks_hear_of_coming_landing_melting_and_going),
        cmocka_unit_test(a_plugin_can_add_a_kind_of_hook),
        cmocka_unit_test(a_chain_of_hooks_may_cross_the_world_but_not_go_on_for_ever),
        cmocka_unit_test(a_hook_that_fails_changes_nothing_and_the_world_goes_on),
        cmocka_unit_test(fields_move_with_matter_and_start_afresh_when_it_changes),
        cmocka_unit_test(any_number_of_field_names_work_and_may_be_a_plugins_too),
        cmocka_unit_test(a_script_adds_a_command_and_a_tool),
        cmocka_unit_test(random_numbers_are_even_and_follow_the_seed),
        cmocka_unit_test(hooks_give_one_hash_for_any_threads_and_sleep_and_across_a_save),
        cmocka_unit_test(rewinding_brings_back_the_state_and_a_hook_that_failed_later),
        cmocka_unit_test(the_state_is_in_the_hash_and_clear_resets_it),
        cmocka_unit_test(mending_a_script_switches_its_hook_back_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

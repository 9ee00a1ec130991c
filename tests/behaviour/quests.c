/* Quests: goals, limits, progress that is kept, and the bundled ones with their solutions. */
#include "support/shell.h"

/* Nothing moves here, so only what a test places counts. */
#define QUEST(terms)                                                                               \
    "scene:\n  size: [20, 10]\n  systems: [heat]\n  quest: {task: Try it, " terms "}\n"
#define TEN_STONES "goals: [{count: stone, min: 10}]"
#define RATIONED QUEST(TEN_STONES ", hold: 30, amounts: {stone: 25}")

enum { JUDGED_EVERY = 10 };

static SiltWorld *open_quest(const char *text) {
    return open_yaml("%s", text);
}

static const SiltGoal *goal_after(SiltWorld *world, const char *step) {
    command(world, "%s", step);
    run_ticks(world, JUDGED_EVERY);
    return silt_quest(world)->goals;
}

static int64_t left_of(SiltWorld *world, const char *material) {
    return silt_quest_allowance(world, (SiltMaterial)silt_find_material(world, material));
}

static void assert_refused(SiltWorld *world, const char *step, const char *words) {
    uint64_t before = silt_hash(world);
    assert_false(silt_command(world, step));
    assert_contains(reported(), words);
    assert_true(silt_hash(world) == before);
}

/* ---- Goals ---- */

TEST(a_count_shows_its_progress_and_once_met_stays_met) {
    SiltWorld *world = open_quest(QUEST(TEN_STONES));
    assert_near(goal_after(world, "fill: {material: stone, rect: [0, 0, 4, 1]}")->progress, 0.4,
                1e-9);
    assert_false(silt_quest(world)->met);
    assert_true(goal_after(world, "fill: {material: stone, rect: [0, 0, 10, 1]}")->met);
    assert_false(goal_after(world, "fill: {material: empty}")->met);
    assert_true(silt_quest(world)->met);
    assert_int_equal(silt_quest(world)->met_tick, 20);
    assert_near(probe_value(world, "quest.met"), 1, 0);
    silt_close(world);
}

TEST(a_region_counts_only_its_own_cells) {
    SiltWorld *world = open_quest(QUEST("goals: [{count: stone, rect: [50%, 2, 4, 3], min: 99}]"));
    const SiltGoal *goal = goal_after(world, "fill: {material: stone, rect: [0, 0, 12, 10]}");
    assert_near(goal->value, 2 * 3, 0);
    assert_memory_equal(&goal->region, &((SiltRect){10, 2, 4, 3}), sizeof(SiltRect));
    silt_close(world);
}

TEST(a_region_seen_from_above_counts_loose_matter) {
    SiltWorld *world =
        open_quest("scene: {view: top, size: [20, 10], systems: [], quest: {task: T, "
                   "goals: [{count: water, rect: [0, 0, 5, 5], min: 99}]}}");
    assert_near(goal_after(world, "fill: {material: water, rect: [3, 3, 9, 5], depth: 1}")->value,
                4, 0);
    silt_close(world);
}

TEST(a_probe_and_a_ceiling_must_hold_together) {
    SiltWorld *world = open_quest(
        QUEST("goals: [{probe: heat.mean_temperature, min: 200}, {count: iron, max: 0}]"));
    assert_true(goal_after(world, "fill: {material: iron, temperature: 300}")->met);
    assert_false(silt_quest(world)->met);
    const SiltGoal *goals = goal_after(world, "fill: {material: stone, rect: [0, 0, 15, 10]}");
    assert_near(goals[1].progress, 0.75, 1e-9);
    goal_after(world, "fill: {material: stone, temperature: 300}");
    assert_true(silt_quest(world)->met);
    silt_close(world);
}

TEST(a_hold_starts_again_when_a_goal_is_lost) {
    SiltWorld *world = open_quest(QUEST(TEN_STONES ", hold: 40"));
    goal_after(world, "fill: {material: stone}");
    run_ticks(world, 20);
    assert_near(silt_quest(world)->held, 0.5, 0);
    goal_after(world, "fill: {material: empty}");
    goal_after(world, "fill: {material: stone}");
    run_ticks(world, 100);
    assert_int_equal(silt_quest(world)->met_tick, 50 + 40);
    silt_close(world);
}

TEST(lua_may_answer_with_a_number_or_a_boolean_and_a_failure_meets_nothing) {
    write_file("goals.lua", "return {\n"
                            "  tick = function() return silt.tick end,\n"
                            "  corner = function(cell) return cell:is('stone') end}\n");
    write_file("goals.yaml",
               "scripts: [goals.lua]\n" QUEST("goals: [{call: corner}, {call: tick, min: 20}]"));
    SiltWorld *world = try_open((SiltWorldDesc){.scene.path = "goals.yaml"});
    assert_false(silt_quest(world)->goals[0].met);
    const SiltGoal *goals = goal_after(world, "fill: {material: stone}");
    assert_true(goals[0].met && goals[1].value == 10 && !silt_quest(world)->met);
    assert_true(silt_save(world, "goals.silt"));
    silt_close(world);
    remove("goals.lua");
    world = try_open((SiltWorldDesc){.scene.path = "goals.silt"});
    run_ticks(world, 10);
    assert_true(silt_quest(world)->met);
    silt_close(world);

    write_file("goals.lua",
               "return {late = function() return silt.tick == 0 and 5 or nil + 1 end}");
    write_file("goals.yaml", "scripts: [goals.lua]\n" QUEST("goals: [{call: late, max: 0}]"));
    world = try_open((SiltWorldDesc){.scene.path = "goals.yaml"});
    run_ticks(world, 30);
    assert_contains(reported(), "goals.lua:1");
    assert_int_equal(silt_error_count(world), 1);
    assert_false(silt_quest(world)->met);
    silt_close(world);
}

/* ---- Limits ---- */

TEST(an_amount_runs_out_and_erasing_gives_none_back) {
    SiltWorld *world = open_quest(RATIONED);
    for (int again = 0; again < 3; again++)
        command(world, "fill: {material: stone, rect: [0, 0, 20, 1]}");
    assert_int_equal(left_of(world, "stone"), 5);
    command(world, "fill: {material: stone}");
    assert_int_equal(count_of(world, "stone"), 25);
    command(world, "fill: {material: empty}");
    command(world, "fill: {mix: {stone: 0.5}}");
    assert_int_equal(count_of(world, "stone"), 0);
    silt_close(world);
}

TEST(only_what_is_on_offer_can_be_used) {
    SiltWorld *world = open_quest(QUEST(TEN_STONES ", materials: [water], tools: [pour]"));
    command(world, "fill: {material: water, rect: [0, 0, 5, 5]}");
    command(world, "param: {name: picture.bloom, value: 0}");
    assert_int_equal(left_of(world, "water"), SILT_UNLIMITED);
    assert_int_equal(left_of(world, "salt_water"), 0);
    assert_refused(world, "fill: {material: stone}", "does not offer \"stone\"");
    assert_refused(world, "fill: {mix: {water: 0.5, sand: 0.5}}", "does not offer \"sand\"");
    assert_refused(world, "fill: {material: empty}", "the tool \"erase\"");
    assert_refused(world, "fill: {material: water, flood: [9, 9]}", "the tool \"fill\"");
    assert_refused(world, "fill: {material: water, temperature: 900}", "\"temperature\"");
    assert_refused(world, "map: {legend: {s: stone}, rows: [sss]}", "the command \"map\"");
    assert_refused(world, "param: {name: heat.ambient, value: 900}", "\"heat.ambient\"");
    assert_refused(world, "clear", "the command \"clear\"");
    silt_close(world);
}

TEST(a_tool_from_a_script_is_offered_by_name) {
    write_file("wand.lua", "for _, name in ipairs({'wand', 'rod'}) do\n"
                           "  silt.define_command(name, {run = function()\n"
                           "    silt.command('fill', {material = 'stone'}) end})\n"
                           "  silt.define_tool(name, {command = name .. ': {}'})\n"
                           "end\nreturn {}\n");
    write_file("wand.yaml",
               "scripts: [wand.lua]\n" QUEST(TEN_STONES ", materials: [], tools: [wand]"));
    SiltWorld *world = try_open((SiltWorldDesc){.scene.path = "wand.yaml"});
    assert_refused(world, "rod", "the command \"rod\"");
    assert_near(goal_after(world, "wand")->value, 200, 0);
    silt_close(world);
}

TEST(the_player_draws_only_in_the_area_and_spares_the_scene) {
    SiltWorld *world = open_quest(QUEST(
        TEN_STONES ", materials: [stone], area: [0, 0, 50%, 5]") "  steps: [{fill: {material: "
                                                                 "iron, rect: [0, 0, 20, 1]}},\n"
                                                                 "    {at: 5, fill: {material: "
                                                                 "gold, rect: [19, 9, 1, 1]}}]\n");
    command(world, "fill: {material: stone}");
    assert_int_equal(count_of(world, "stone"), 10 * 4);
    command(world, "fill: {material: empty}");
    run_ticks(world, 5);
    assert_int_equal(count_of(world, "iron"), 20);
    assert_int_equal(count_of(world, "gold"), 1);
    assert_int_equal(count_of(world, "stone"), 0);
    silt_close(world);
}

/* ---- Keeping ---- */

static SiltWorld *half_won(void) {
    SiltWorld *world = open_quest(RATIONED);
    assert_true(silt_keep_history(world, 16 << 20));
    run_ticks(world, 10);
    assert_true(silt_mark_undo(world));
    goal_after(world, "fill: {material: stone, rect: [0, 0, 12, 1]}");
    run_ticks(world, 10);
    return world;
}

static void assert_half_won(SiltWorld *world) {
    assert_int_equal(left_of(world, "stone"), 13);
    assert_near(silt_quest(world)->held, 1.0 / 3, 1e-9);
    assert_string_equal(silt_quest(world)->task, "Try it");
}

TEST(progress_survives_a_save_a_recording_and_a_reload) {
    SiltWorld *world = half_won();
    assert_true(silt_save(world, "half.silt") && silt_write_recording(world, "half.yaml"));
    SiltWorld *copies[] = {try_open((SiltWorldDesc){.scene.path = "half.silt"}),
                           try_open((SiltWorldDesc){.scene.path = "half.yaml"}),
                           silt_reload(world, NULL)};
    run_ticks(copies[1], 30);
    for (size_t i = 0; i < sizeof copies / sizeof *copies; i++) {
        assert_half_won(copies[i]);
        assert_true(silt_hash(copies[i]) == silt_hash(world));
        assert_refused(copies[i], "fill: {material: sand}", "does not offer");
        run_ticks(copies[i], 30);
        assert_int_equal(silt_quest(copies[i])->met_tick, 50);
        silt_close(copies[i]);
    }
    silt_close(world);
}

TEST(undo_rewind_and_reset_take_progress_with_them) {
    SiltWorld *world = half_won();
    run_ticks(world, 30);
    assert_true(silt_seek(world, 30));
    assert_half_won(world);
    assert_false(silt_quest(world)->met);
    assert_true(silt_seek(world, 60) && silt_quest(world)->met);
    assert_true(silt_undo(world));
    assert_true(left_of(world, "stone") == 25 && !silt_quest(world)->met);
    assert_true(silt_redo(world));
    assert_true(left_of(world, "stone") == 13 && silt_quest(world)->met);
    assert_true(silt_reset(world));
    assert_true(left_of(world, "stone") == 25 && !silt_quest(world)->met);
    assert_near(silt_quest(world)->goals[0].value, 0, 0);
    silt_close(world);
}

TEST(mistakes_are_named_with_their_place) {
    static const char *const cases[][2] = {
        {QUEST("goals: []"), "goals"},
        {QUEST("goals: [{min: 1}]"), "one of `count`, `probe` and `call`"},
        {QUEST("goals: [{count: sand, min: 2, max: 1}]"), "`min` is above `max`"},
        {QUEST("goals: [{probe: heat.mean_temperatur}]"), "heat.mean_temperature"},
        {QUEST("goals: [{probe: react.count, rect: [0, 0, 1, 1]}]"), "takes a shape"},
        {QUEST("goals: [{call: nowhere}]"), "nowhere"},
        {QUEST(TEN_STONES ", tools: [erace]"), "did you mean \"erase\""},
        {QUEST(TEN_STONES ", amounts: {snad: 5}"), "did you mean \"sand\""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_contains(refusal("%s", cases[i][0]), cases[i][1]);
        assert_contains(reported(), ":4:");
    }
}

TEST(the_report_has_goal_met_where_there_is_a_quest) {
    write_file("won.yaml", "%s", QUEST(TEN_STONES) "  steps: [{at: 5, fill: {material: stone}}]\n");
    assert_contains(shell_expect(0, SILT " run won.yaml --ticks 4 --json").out,
                    "\"goal_met\": false");
    assert_contains(shell_expect(0, SILT " run won.yaml --ticks 10 --json").out,
                    "\"goal_met\": true");
    const char *plain = shell_expect(0, SILT " run blank --ticks 0 --json").out;
    assert_null(strstr(plain, "goal_met"));
    assert_null(strstr(plain, "quest."));
}

/* ---- The bundled quests ---- */

/* A solution is the player's steps of a recording, so it goes on the end of the scene's own. */
static bool is_met(const SiltSceneInfo *scene, bool solved) {
    char solution[512] = "";
    if (solved)
        snprintf(solution, sizeof solution, "'%s/tests/solutions/%s.yaml'", SOURCE_DIR,
                 scene->name);
    const char *text = shell_expect(0, "cat '%s' %s", scene->place.file, solution).out;
    SiltWorld *world =
        try_open((SiltWorldDesc){.scene = {scene->place.file, text, strlen(text)}, .threads = 1});
    assert_non_null(world);
    while (silt_state(world)->tick < scene->ticks && !silt_quest(world)->met) run_ticks(world, 10);
    assert_string_equal(reported(), "");
    bool met = silt_quest(world)->met;
    silt_close(world);
    return met;
}

TEST(each_bundled_quest_is_met_by_its_solution_and_not_by_doing_nothing) {
    SiltWorld *base = open_yaml("scene: {size: [1, 1]}");
    int quests = 0;
    const SiltSceneInfo *scene;
    for (size_t i = 0; (scene = silt_scene_at(base, i)); i++) {
        if (!scene->is_quest) continue;
        quests++;
        if (is_met(scene, false)) fail_msg("%s is met by doing nothing", scene->name);
        if (!is_met(scene, true)) fail_msg("%s is not met by its solution", scene->name);
    }
    assert_true(quests >= 6);
    silt_close(base);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_count_shows_its_progress_and_once_met_stays_met),
        cmocka_unit_test(a_region_counts_only_its_own_cells),
        cmocka_unit_test(a_region_seen_from_above_counts_loose_matter),
        cmocka_unit_test(a_probe_and_a_ceiling_must_hold_together),
        cmocka_unit_test(a_hold_starts_again_when_a_goal_is_lost),
        cmocka_unit_test(lua_may_answer_with_a_number_or_a_boolean_and_a_failure_meets_nothing),
        cmocka_unit_test(an_amount_runs_out_and_erasing_gives_none_back),
        cmocka_unit_test(only_what_is_on_offer_can_be_used),
        cmocka_unit_test(a_tool_from_a_script_is_offered_by_name),
        cmocka_unit_test(the_player_draws_only_in_the_area_and_spares_the_scene),
        cmocka_unit_test(progress_survives_a_save_a_recording_and_a_reload),
        cmocka_unit_test(undo_rewind_and_reset_take_progress_with_them),
        cmocka_unit_test(mistakes_are_named_with_their_place),
        cmocka_unit_test(the_report_has_goal_met_where_there_is_a_quest),
        cmocka_unit_test(each_bundled_quest_is_met_by_its_solution_and_not_by_doing_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

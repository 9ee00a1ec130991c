/* Tools that come from outside the window: any number of them, and those of a reloaded plugin. */
#include "support/desktop.h"

/* Tool N puts chalk at (N, 0). The last has the highest rank, and their icons are nonsense. */
#define MANY_TOOLS                                                                                 \
    "local icons = { 'Z', 'M', '- . -', 'A 1 1 1 0 99999999999', ('O1 1 9 '):rep(99) .. 'M1 1 F' " \
    "}\n"                                                                                          \
    "for i = 1, 70 do\n"                                                                           \
    "  silt.define_tool('dot_' .. i, { gesture = 'click', icon = icons[i % 6],\n"                  \
    "    rank = i == 70 and 1000 or 0,\n"                                                          \
    "    command = 'fill: {material: chalk, rect: [' .. i .. ', 0, 1, 1]}' })\n"                   \
    "end\n"

TEST(seventy_more_tools_are_all_within_reach) {
    write_file("many.lua", "%s", MANY_TOOLS);
    Player *player = play_board("scripts: [many.lua]\n", "");
    keys("shift+1");
    drag(player, 1, 40, 20, 40, 20);
    keys("a");
    type_text("Dot 6");
    keys("Return");
    drag(player, 1, 40, 20, 40, 20);
    keys("a");
    type_text("dot 5");
    keys("Tab Right Return");
    drag(player, 1, 40, 20, 40, 20);
    SiltWorld *world = snapshot(player);
    assert_true(cell_is(world, 70, 0, "chalk") && cell_is(world, 6, 0, "chalk"));
    assert_true(cell_is(world, 50, 0, "chalk"));
    assert_int_equal(count_of(world, "chalk"), 3);
}

TEST(an_icon_that_is_not_a_path_is_refused) {
    write_file("icon.lua", "silt.define_tool('dot', { command = 'clear: {}', icon = 'dot.png' })");
    write_file("icon.yaml", "scripts: [icon.lua]");
    assert_contains(shell_expect(1, SILT " check icon.yaml").err, "has an `icon` with more in it");
}

/* Its one tool fills a row of this length, and its field outlasts it. */
static void compile_ruler(int length, const char *path) {
    write_file("ruler.c",
               "#include <silt/plugin.h>\n"
               "static bool declare(const SiltHost *host, void *state) {\n"
               "    return host->field(host, &(SiltFieldDesc){.name = \"mark\", .type = SILT_F32,\n"
               "                                              .help = \"A mark.\"}) &&\n"
               "           host->tool(host, &(SiltToolDesc){.name = \"ruler\", .rank = 1000,\n"
               "               .command = \"fill: {material: chalk, rect: [0, $y, %d, 1]}\"});\n"
               "}\n"
               "const SiltPlugin silt_plugin = {SILT_ABI, \"ruler\", .declare = declare};\n",
               length);
    shell_expect(0, "cc -shared -fPIC -I'" BINARY_DIR "/include' ruler.c -o %s", path);
}

TEST(a_plugin_that_is_built_again_reloads_and_half_of_one_does_not) {
    compile_ruler(10, "out/ruler.so");
    compile_ruler(30, "out/longer.so");
    Player *player = play_board("  steps: [{set: {field: mark, value: 7, rect: [3, 3, 1, 1]}}]\n",
                                "--plugin out/ruler.so");
    keys("shift+1");
    drag(player, 1, 40, 10, 40, 10);
    snapshot_with(player, "out/ruler.so");

    shell_expect(0, "head -c 6000 out/longer.so >out/ruler.so");
    await_words(player, "ruler.so");
    drag(player, 1, 40, 11, 40, 11);
    assert_int_equal(count_of(snapshot_with(player, "out/longer.so"), "chalk"), 10 + 10);

    shell_expect(0, "cat out/longer.so >out/ruler.so");
    await_words(player, "Reloaded");
    drag(player, 1, 40, 12, 40, 12);
    SiltWorld *world = snapshot_with(player, "out/longer.so");
    assert_int_equal(count_of(world, "chalk"), 10 + 10 + 30);
    assert_near(value_at(world, "mark", 3, 3), 7, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(seventy_more_tools_are_all_within_reach),
        WINDOW_TEST(an_icon_that_is_not_a_path_is_refused),
        WINDOW_TEST(a_plugin_that_is_built_again_reloads_and_half_of_one_does_not),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}

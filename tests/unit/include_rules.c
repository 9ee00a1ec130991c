/* scripts/check-includes on small made-up source trees. */
#include "support/shell.h"

#define CHECK "'" SOURCE_DIR "/scripts/check-includes' tree"

static void make_tree(void) {
    static const char *const headers[] = {"core/include/silt/silt.h",
                                          "core/base/arena.h",
                                          "core/world/world.h",
                                          "core/modules/save/save.h",
                                          "core/modules/history/history.h",
                                          "plugins/sdk/simd/simd.h",
                                          "plugins/sdk/paper/layers.h",
                                          "plugins/side/motion/motion.h",
                                          "plugins/top/film/film.h",
                                          "frontend/app/app.h",
                                          "frontend/cli/commands.h",
                                          "frontend/window/window.h"};
    remove_tree("tree");
    for (size_t i = 0; i < sizeof headers / sizeof *headers; i++) {
        char path[128];
        snprintf(path, sizeof path, "tree/%s", headers[i]);
        write_file(path, "#include <stddef.h>\n#include \"silt/silt.h\"\n");
    }
}

static Outcome check_include(const char *folder, const char *name) {
    char path[128];
    make_tree();
    snprintf(path, sizeof path, "tree/%s/new.c", folder);
    write_file(path, "/* A file. */\n#include %s\n", name);
    return shell(CHECK);
}

static void a_folder_may_include_itself_and_those_before_it(void **state) {
    static const char *const cases[][2] = {{"core/world", "\"base/arena.h\""},
                                           {"core/modules/history", "\"modules/save/save.h\""},
                                           {"core/api", "\"modules/history/history.h\""},
                                           {"plugins/top/film", "\"film.h\""},
                                           {"plugins/top/film", "<silt/sdk/paper/layers.h>"},
                                           {"frontend/window", "\"app/app.h\""}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Outcome outcome = check_include(cases[i][0], cases[i][1]);
        assert_string_equal(outcome.out, "");
        assert_int_equal(outcome.status, 0);
    }
}

static void a_wrong_include_fails_with_its_place(void **state) {
    static const char *const cases[][3] = {
        {"core/base", "\"world/world.h\"", "core/world/world.h"},
        {"core/base", "\"../world/world.h\"", "core/world/world.h"},
        {"core/world", "<modules/save/save.h>", "core/modules/save/save.h"},
        {"core/modules/save", "\"modules/history/history.h\"", "core/modules/history/history.h"},
        {"core/world", "\"silt/sdk/simd/simd.h\"", "plugins/sdk/simd/simd.h"},
        {"plugins/sdk/simd", "\"silt/sdk/paper/layers.h\"", "plugins/sdk/paper/layers.h"},
        {"plugins/top/film", "\"world/world.h\"", "core/world/world.h"},
        {"plugins/top/film", "\"../../side/motion/motion.h\"", "plugins/side/motion/motion.h"},
        {"frontend/app", "\"window/window.h\"", "frontend/window/window.h"},
        {"frontend/cli", "\"window/window.h\"", "frontend/window/window.h"},
        {"frontend/window", "\"cli/commands.h\"", "frontend/cli/commands.h"},
        {"frontend/cli", "\"base/arena.h\"", "core/base/arena.h"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char expected[256];
        snprintf(expected, sizeof expected, "%s/new.c:2: %s may not include %s\n", cases[i][0],
                 cases[i][0], cases[i][2]);
        Outcome outcome = check_include(cases[i][0], cases[i][1]);
        assert_string_equal(outcome.out, expected);
        assert_int_equal(outcome.status, 1);
    }
}

static void the_kernel_may_not_reach_a_module_through_a_public_call(void **state) {
    make_tree();
    write_file("tree/core/modules/save/save.c", "bool silt_save(SiltWorld *world) {\n}\n");
    write_file("tree/core/api/open.c", "void finish(void) {\n    silt_save(0);\n}\n");
    write_file("tree/core/world/a.c", "/* As silt_save() does. */\n");
    shell_expect(0, CHECK);
    write_file("tree/core/world/a.c", "void tick(void) {\n    silt_save(0);\n}\n");
    assert_string_equal(
        shell_expect(1, CHECK).out,
        "core/world/a.c:2: core/world may not call silt_save(), which is in core/modules/save\n");
}

static void a_new_folder_must_be_given_a_place(void **state) {
    static const char *const folders[] = {"core/extras", "core/modules/sound", "plugins/sdk/sound",
                                          "frontend/extras"};
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
        Outcome outcome = check_include(folders[i], "<stdio.h>");
        assert_non_null(strstr(outcome.out, "new.c: its folder has no place"));
        assert_int_equal(outcome.status, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_may_include_itself_and_those_before_it),
        cmocka_unit_test(a_wrong_include_fails_with_its_place),
        cmocka_unit_test(the_kernel_may_not_reach_a_module_through_a_public_call),
        cmocka_unit_test(a_new_folder_must_be_given_a_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

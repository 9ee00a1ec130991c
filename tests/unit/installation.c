/* An installation, moved after it was made, and what others build against it. */
#include "support/shell.h"

#define PREFIX "\"$PWD/moved here\""
#define INSTALLED PREFIX "/bin/silt"

/* Naming the component leaves alone the manifest of a real installation from this build. */
static int install(void **unused) {
    shell_expect(0,
                 "rm -rf first 'moved here' data work && mkdir work && cmake --install '" BINARY_DIR
                 "' --component Unspecified --prefix first && mv first " PREFIX);
    return 0;
}

TEST(it_holds_no_link_or_path_back_to_the_build) {
    assert_string_equal(shell_expect(0, "find " PREFIX " -type l ! -name 'libsilt.so*'").out, "");
    assert_contains(shell_expect(0, "ldd " INSTALLED).out, "/moved here/");
    const char *plugins = shell_expect(0, INSTALLED " list plugins --json | grep motion").out;
    assert_contains(plugins, "/moved here/");
    assert_contains(shell_expect(0, INSTALLED " list scenes --json | grep avalanche").out,
                    "/moved here/");
}

TEST(it_gives_the_same_world_as_the_build) {
    static const char HASH[] =
        "run volcano --size 80x45 --ticks 30 --json | grep -o '\"hash\": \"[0-9a-f]*'";
    shell_expect(0,
                 INSTALLED " %s >work/installed && " SILT
                           " %s >work/built && cmp work/installed work/built",
                 HASH, HASH);
}

TEST(it_can_run_a_benchmark) {
    write_file("work/tiny.yaml", "scene: {size: [8, 8]}");
    assert_contains(shell_expect(0, INSTALLED " bench corner work/tiny.yaml --quick").out,
                    "Medians of 3 rounds");
}

TEST(a_new_plugin_builds_and_loads_from_the_users_folder) {
    shell_expect(0, INSTALLED " new plugin 'work/Odd glow-2'");
    shell_expect(0, "cmake -G Ninja -S 'work/Odd glow-2' -B 'work/Odd glow-2/build' "
                    "-DCMAKE_C_FLAGS='-Wall -Wextra -Werror' -DCMAKE_PREFIX_PATH=" PREFIX
                    " && cmake --build 'work/Odd glow-2/build'");
    assert_contains(shell_expect(1, INSTALLED " check work/*/demo.yaml").err, "odd_glow_2_target");
    shell_expect(0,
                 INSTALLED " test work/*/demo.yaml --plugin 'work/Odd glow-2/build/Odd glow-2.so'");

    shell_expect(0, "mkdir -p \"$XDG_DATA_HOME/silt/plugins\" && cp work/*/build/*.so "
                    "\"$XDG_DATA_HOME/silt/plugins\"");
    assert_contains(shell_expect(0, INSTALLED " test work/*/demo.yaml").out, "2 passed");
    assert_contains(shell_expect(0, INSTALLED " list params").out, "odd_glow_2.rate");
    assert_contains(shell_expect(0, INSTALLED " list fields").out, "odd_glow_2_level");
    assert_contains(shell_expect(0, INSTALLED " schema").out, "odd_glow_2_target");
    write_file("work/typo.yaml", "materials: {goo: {color: \"#102030\", odd_glow_2_targt: 1}}");
    assert_contains(shell_expect(1, INSTALLED " check work/typo.yaml").err,
                    "did you mean \"odd_glow_2_target\"?");
    write_file("work/range.yaml", "materials: {goo: {color: \"#102030\", odd_glow_2_target: 7}}");
    assert_contains(shell_expect(1, INSTALLED " check work/range.yaml").err, "range.yaml:1:");

    shell_expect(0, "for flags in '--threads 1' '--threads 3 --no-sleep'; do " INSTALLED
                    " run work/*/demo.yaml $flags | grep -o 'hash .*'; done >work/hashes");
    assert_string_equal(shell_expect(0, "uniq -c work/hashes | cut -c7").out, "2\n");
    remove_tree("data");
}

TEST(a_program_builds_against_it_with_cmake_or_pkg_config) {
    write_file(
        "work/game/game.c",
        "#include <silt/silt.h>\n"
        "int main(void) {\n"
        "    SiltWorld *world = silt_open(&(SiltWorldDesc){sizeof(SiltWorldDesc), {\"table\"}});\n"
        "    bool found = world && silt_find_material(world, \"sand\") > 0;\n"
        "    silt_close(world);\n"
        "    return !found;\n"
        "}\n");
    write_file("work/game/CMakeLists.txt", "cmake_minimum_required(VERSION 3.18)\n"
                                           "project(game C)\n"
                                           "find_package(silt 0.1 REQUIRED)\n"
                                           "add_executable(game game.c)\n"
                                           "target_link_libraries(game silt::silt)\n");
    shell_expect(0, "cmake -G Ninja -S work/game -B work/game/build -DCMAKE_PREFIX_PATH=" PREFIX
                    " && cmake --build work/game/build && work/game/build/game");
    shell_expect(
        0, "ln -s " PREFIX " work/prefix && export PKG_CONFIG_PATH=work/prefix/lib/pkgconfig && "
           "cc work/game/game.c $(pkg-config --cflags --libs silt) -o work/plain && work/plain");
}

int main(void) {
    /* The test puts a plugin in this folder, which must never be a real user's. */
    char *folder = NULL;
    if (asprintf(&folder, "%s/tests/scratch/installation/data", BINARY_DIR) < 0) return 1;
    setenv("XDG_DATA_HOME", folder, 1);
    free(folder);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_holds_no_link_or_path_back_to_the_build),
        cmocka_unit_test(it_gives_the_same_world_as_the_build),
        cmocka_unit_test(it_can_run_a_benchmark),
        cmocka_unit_test(a_new_plugin_builds_and_loads_from_the_users_folder),
        cmocka_unit_test(a_program_builds_against_it_with_cmake_or_pkg_config),
    };
    return cmocka_run_group_tests(tests, install, NULL);
}

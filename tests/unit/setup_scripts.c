/* scripts/play and scripts/test on made-up machines, whose programs only note how they are called.
 */
#include "support/shell.h"

static void add_program(const char *name, const char *body) {
    char path[64];
    snprintf(path, sizeof path, "machine/%s", name);
    write_file(path, "#!/bin/sh\n%s\n", body);
    shell_expect(0, "chmod +x %s", path);
}

static void add_noter(const char *name) {
    add_program(name, "echo \"${0##*/} $*\" >>\"$CALLS\"");
}

/* It has all that playing needs but the libraries that match a shell pattern. */
static void make_machine(int user, const char *missing) {
    char body[128];
    remove_tree("machine");
    write_file("machine/calls", "%s", "");
    shell_expect(0, "for tool in bash env dirname readlink getconf; do ln -s \"$(command -v "
                    "$tool)\" machine; done");
    snprintf(body, sizeof body, "echo %d", user);
    add_program("id", body);
    snprintf(body, sizeof body, "case $2 in %s) exit 1;; esac", missing);
    add_program("pkg-config", body);
    add_program("find", "echo font");
    add_program("cc", "");
    add_program("ninja", "");
    add_noter("cmake");
    add_noter("ctest");
    add_noter("build/silt");
}

static Outcome run_script(int status, const char *script, const char *words) {
    return shell_expect(
        status,
        "CALLS=\"$PWD/machine/calls\" SILT_BUILD_DIR=machine/build PATH=\"$PWD/machine\" "
        "'" SOURCE_DIR "/scripts/%s' %s",
        script, words);
}

static const char *calls(void) {
    return shell_expect(0, "cat machine/calls").out;
}

TEST(with_nothing_missing_play_builds_and_passes_on_its_words) {
    make_machine(0, "cmocka");
    add_noter("apt-get");
    run_script(0, "play", "volcano --png 'my picture.png'");
    assert_null(strstr(calls(), "apt-get"));
    assert_contains(calls(), "--target silt_cli\nsilt play volcano --png my picture.png\n");
}

TEST(root_installs_just_what_is_missing_after_an_update) {
    make_machine(0, "cgif|sdl2");
    add_noter("apt-get");
    assert_contains(run_script(0, "play", "").err,
                    "Installing with apt-get: libcgif-dev libsdl2-dev\n");
    assert_contains(calls(),
                    "apt-get update -qq\n"
                    "apt-get install -y -qq --no-install-recommends libcgif-dev libsdl2-dev\n"
                    "cmake ");
}

TEST(other_users_go_through_sudo_or_are_told_what_to_run) {
    make_machine(1000, "cgif");
    add_noter("apt-get");
    assert_contains(run_script(1, "play", "").err, "install --no-install-recommends libcgif-dev");
    add_program("sudo", "exit 1");
    assert_contains(run_script(1, "play", "").err, "install --no-install-recommends libcgif-dev");
    assert_contains(run_script(1, "web", "").err, "nodejs npm emscripten");
    assert_string_equal(calls(), "");
    add_noter("sudo");
    assert_contains(run_script(0, "play", "").err, "Installing with sudo apt-get");
    assert_contains(calls(), "sudo apt-get update");
}

TEST(other_systems_are_given_the_packages) {
    make_machine(0, "lua5.4");
    assert_contains(run_script(1, "play", "").err, "\n  liblua5.4-dev\n");
    assert_string_equal(calls(), "");
}

TEST(a_failed_install_or_build_stops_the_script) {
    make_machine(0, "cgif");
    add_program("apt-get", "exit 100");
    run_script(100, "play", "");
    make_machine(0, "none");
    add_program("cmake", "exit 1");
    run_script(1, "play", "");
    assert_string_equal(calls(), "");
}

TEST(testing_needs_more_and_ends_with_the_status_of_ctest) {
    make_machine(0, "cmocka");
    add_noter("apt-get");
    add_program("ctest", "exit 8");
    assert_contains(run_script(8, "test", "").err, "libcmocka-dev");
    assert_contains(calls(), "-DSILT_TESTS=ON");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_nothing_missing_play_builds_and_passes_on_its_words),
        cmocka_unit_test(root_installs_just_what_is_missing_after_an_update),
        cmocka_unit_test(other_users_go_through_sudo_or_are_told_what_to_run),
        cmocka_unit_test(other_systems_are_given_the_packages),
        cmocka_unit_test(a_failed_install_or_build_stops_the_script),
        cmocka_unit_test(testing_needs_more_and_ends_with_the_status_of_ctest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

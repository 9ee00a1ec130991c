/* The public headers as users meet them: from C++, and by their own example. */
#include "support/shell.h"

#define PKG_CONFIG "export PKG_CONFIG_PATH='" BINARY_DIR "/lib/pkgconfig' && "
#define STRICT "-Wall -Wextra -Wpedantic -Werror"

TEST(the_plugin_that_opens_plugin_h_works) {
    shell_expect(0, "sed -n 's/^ \\*     //p' '" BINARY_DIR "/include/silt/plugin.h' >fade.c");
    shell_expect(
        0, PKG_CONFIG
        "cc -shared -Wall -Werror fade.c $(pkg-config --cflags --libs silt-plugin) -o fade.so");
    write_file("fade.yaml", "%s",
               "materials: {ghost: {color: '#ffffff', fades: 50%}}\n"
               "tests:\n"
               "  - name: a quarter is left after two ticks\n"
               "    scene: {size: [100, 100], steps: [{fill: {material: ghost}}]}\n"
               "    ticks: 2\n"
               "    expect: {ghost: {min: 2350, max: 2650}}\n");
    assert_contains(shell_expect(0, SILT " test fade.yaml --plugin ./fade.so").out, "1 passed");
}

TEST(a_cpp_program_runs_a_cpp_plugin) {
    remove_tree("cpp");
    shell_expect(0, "cmake -G Ninja -S '" SOURCE_DIR
                    "/tests/release/cpp' -B cpp -DCMAKE_CXX_FLAGS='" STRICT
                    "' -DCMAKE_PREFIX_PATH='" BINARY_DIR "' && cmake --build cpp");
    assert_string_equal(shell_expect(0, "cpp/program cpp/toaster.so").out, "70 20\n");
}

/* A name with C++ linkage would be mangled, and the library would lack it. */
TEST(every_call_of_the_library_links_from_cpp) {
    shell_expect(
        0, PKG_CONFIG
        "{ printf '#include <silt/%%s.h>\\n' game device && echo 'int main() {}' && '" SOURCE_DIR
        "/scripts/abi' --names | sed 's/.*/auto call_& = &;/'; } >all.cpp && grep -q "
        "call_silt_save all.cpp && c++ -std=c++11 " STRICT
        " all.cpp $(pkg-config --cflags --libs silt) -o all && ./all");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plugin_that_opens_plugin_h_works),
        cmocka_unit_test(a_cpp_program_runs_a_cpp_plugin),
        cmocka_unit_test(every_call_of_the_library_links_from_cpp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

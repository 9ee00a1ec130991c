/* A plugin, a pack and a save from version 0.1, which every later version must accept as they are.
 */
#include "support/keeping.h"

#define FIXTURES SOURCE_DIR "/tests/fixtures"
#define COMPILE "cc -std=c11 -Wall -Wextra -Werror -shared -fPIC '" FIXTURES "/rust.c' "

/* Built against the headers of its day, `old.so` is the binary that a user still has. */
static int compile(void **unused) {
    shell_expect(0, "tar -xf '" FIXTURES "/headers.tar.gz' && " COMPILE "-I. -o old.so && " COMPILE
                    "-I'" BINARY_DIR "/include' -o new.so");
    return 0;
}

TEST(the_pack_passes_its_tests_with_the_plugin_built_then_or_now) {
    assert_contains(shell_expect(0, SILT " test '" FIXTURES "/shipyard' --plugin ./old.so").out,
                    "3 passed");
    assert_contains(shell_expect(0, SILT " test '" FIXTURES "/shipyard' --plugin ./new.so").out,
                    "3 passed");
}

/* It is the pack's scene after 10 ticks. Four plates gain 0.5 a tick, and one lost 2 at tick 4. */
TEST(the_save_opens_and_carries_on) {
    SiltWorld *world =
        must_open((SiltWorldDesc){.scene.path = FIXTURES "/shipyard.silt",
                                  .packs = &(SiltSource){.path = FIXTURES "/shipyard"},
                                  .pack_count = 1,
                                  .plugins = (const char *[]){"./old.so"},
                                  .plugin_count = 1});
    assert_int_equal(silt_state(world)->tick, 10);
    assert_near(probe_value(world, "corrosion.total"), 4 * 5 - 2, 0);
    assert_near(probe_value(world, "corrosion.scrapes"), 1, 0);
    run_ticks(world, 90);
    assert_near(probe_value(world, "corrosion.total"), 4 * 50 - 2, 0);
    assert_near(value_at(world, "strokes", 10, 5), 100, 0);
    assert_int_equal(count_in(world, "rivet", (SiltRect){50, 19, 20, 1}), 5 + 3);
    assert_int_equal(count_in(world, "sand", (SiltRect){0, 15, 70, 5}), 6 * 4);
    assert_int_equal(silt_error_count(world), 0);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pack_passes_its_tests_with_the_plugin_built_then_or_now),
        cmocka_unit_test(the_save_opens_and_carries_on),
    };
    return cmocka_run_group_tests(tests, compile, NULL);
}

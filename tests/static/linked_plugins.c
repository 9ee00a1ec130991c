/* A static build has every bundled plugin, and its memory clears as it should. */
#include "support/keeping.h"

TEST(each_bundled_plugin_is_linked_in) {
    SiltWorld *world = open_yaml("scene: {size: [4, 4]}");
    char names[1024] = "";
    for (size_t i = 0; silt_plugin_at(world, i); i++) {
        assert_null(silt_plugin_at(world, i)->path);
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s\n",
                 silt_plugin_at(world, i)->name);
    }
    assert_string_equal(names, shell_expect(0, "cd '" SOURCE_DIR "/plugins' && ls */*/plugin.c | "
                                               "cut -d / -f 2 | LC_ALL=C sort")
                                   .out);
    silt_close(world);
}

/* Undo relies on cleared fields being zero, which no hash of a plain run shows. */
TEST(undo_leaves_nothing_behind) {
    SiltWorld *world =
        open_yaml("scene: {size: [300, 200], steps: [fill: {material: wall, rect: [0, 0, 1, 1]}]}");
    silt_keep_history(world, 64 << 20);
    uint64_t hash = silt_hash(world);
    silt_mark_undo(world);
    assert_true(silt_command(world, "fill: {material: sand}"));
    assert_true(silt_undo(world));
    assert_true(silt_command(world, "fill: {material: empty, rect: [150, 100, 1, 1]}"));
    assert_int_equal(value_at(world, "material", 151, 100), SILT_EMPTY);
    assert_int_equal(silt_hash(world), hash);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bundled_plugin_is_linked_in),
        cmocka_unit_test(undo_leaves_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Replays the inputs that once found faults, and writes sound ones in seeds/ to fuzz from. */
#include <glob.h>

#include "fuzz/targets.h"
#include "support/keeping.h"
#include "support/unpacked.h"

typedef bool Target(const uint8_t *bytes, size_t size);

static const char *const SCENES[] = {"side", "top", "volume"};

static void replay(Target *target, const char *pattern, bool sound) {
    glob_t found;
    if (glob(pattern, 0, NULL, &found) == GLOB_NOMATCH) return;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        size_t size;
        char *bytes = read_file(found.gl_pathv[i], &size);
        if (target((uint8_t *)bytes, size) != sound)
            fail_msg("%s is %s\n%s", found.gl_pathv[i], sound ? "refused" : "accepted", reported());
        free(bytes);
    }
    globfree(&found);
}

#define REPLAY(name)                                                                               \
    do {                                                                                           \
        replay(fuzz_##name, "seeds/" #name "/*", true);                                            \
        replay(fuzz_##name, SOURCE_DIR "/tests/fuzz/inputs/" #name "/refused_*", false);           \
        replay(fuzz_##name, SOURCE_DIR "/tests/fuzz/inputs/" #name "/accepted_*", true);           \
    } while (0)

TEST(content) {
    shell_expect(0,
                 "mkdir -p seeds/content && cd seeds/content && from='%s' && cp \"$from\"/*.yaml . "
                 "&& printf '%%s' '" PART_BREAK "' | cat - \"$from\"/side.lua >>side.yaml",
                 SOURCE_DIR "/tests/small/scenes");
    REPLAY(content);
}

TEST(saves) {
    for (size_t i = 0; i < sizeof SCENES / sizeof *SCENES; i++) {
        SiltWorld *world = open_path(SCENES[i]);
        if (silt_state(world)->view == SILT_VOLUME) command(world, "clear");
        else run_ticks(world, 2);
        must_save(world, "seed.silt");
        silt_close(world);
        size_t size;
        char path[64], *save = read_file("seed.silt", &size);
        if (i == 0) write_bytes("seeds/save/packed", save, size);
        uint8_t *unpacked = save_unpacked((uint8_t *)save, size, &size);
        snprintf(path, sizeof path, "seeds/save/%s", SCENES[i]);
        write_bytes(path, unpacked, size);
        free(unpacked);
        free(save);
    }
    REPLAY(save);
}

TEST(arrays) {
    const float values[12] = {0, 0.5F, 1, 2, 3, 0.25F};
    write_array("seeds/npy/floats", "<f4", "(3, 4)", values, sizeof values);
    write_array("seeds/npy/bytes", "|u1", "(3, 4)", "\0\1\2\3\4\5\6\7\0\1\2\3", 13);
    REPLAY(npy);
}

TEST(presets) {
    write_file("seeds/preset/few", "{\"heat.ambient\": -10, \"picture.style\": \"smooth\"}");
    SiltWorld *world = open_path("top");
    assert_true(silt_export_preset(world, "seeds/preset/all"));
    silt_close(world);
    REPLAY(preset);
}

TEST(landmarks) {
    shell_expect(0, "mkdir -p seeds/landmarks && printf '{\"t\": 0.5, \"hands\": [[%%s[0,1,0]]]}' "
                    "\"$(seq -f '[0.%%g,0.5,0],' 20)\" >seeds/landmarks/hand");
    REPLAY(landmarks);
}

int main(void) {
    allowance_set(60);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(content), cmocka_unit_test(saves),     cmocka_unit_test(arrays),
        cmocka_unit_test(presets), cmocka_unit_test(landmarks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

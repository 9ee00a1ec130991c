/* Replays the inputs that once found faults, and writes sound ones in seeds/ to fuzz from. */
#include <glob.h>
#include <png.h>

#include "app/stamp.h"
#include "fuzz/targets.h"
#include "support/invent.h"
#include "support/keeping.h"
#include "support/unpacked.h"

typedef bool Target(const uint8_t *bytes, size_t size);

static const char *const SCENES[] = {"side", "top", "volume", "works"};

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

static void write_unpacked(const char *path, const void *packed, size_t size) {
    uint8_t *unpacked = save_unpacked(packed, size, &size);
    write_bytes(path, unpacked, size);
    free(unpacked);
}

static void list_words(FILE *file, const SiltKeyDesc *key, int depth) {
    if (!key || depth > 6) return;
    for (size_t i = 0; key->choices && key->choices[i]; i++)
        fprintf(file, "\"%s\"\n", key->choices[i]);
    for (const SiltKeyDesc *member = key->members; member && member->name; member++) {
        fprintf(file, "\"%s: \"\n", member->name);
        list_words(file, member, depth + 1);
    }
    list_words(file, key->item, depth + 1);
}

/* libFuzzer's dictionary: every key, choice, command, parameter, field and material. */
TEST(words) {
    SiltWorld *world = open_path("works");
    FILE *file = fopen("words", "w");
    assert_non_null(file);
    list_words(file, silt_content_keys(world), 0);
    for (size_t i = 0; silt_field_at(world, i); i++)
        fprintf(file, "\"%s\"\n", silt_field_at(world, i)->desc->name);
    for (size_t i = 0; silt_material_at(world, i); i++)
        fprintf(file, "\"%s\"\n", silt_material_at(world, i)->name);
    fclose(file);
    silt_close(world);
    shell_expect(0, "sort -u -o words words && grep -c -e '\"pumps: ' -e '\"hinge' words | grep 2");
}

/* Packs that load, which between them give every key that the plugins declare. */
static void invent_packs(void) {
    static const char *const NAMES[] = {"m0", "m1", "water", "empty"};
    static Inventor inventor = {.materials = NAMES, .material_count = 4};
    inventor.world = must_open((SiltWorldDesc){.threads = 1});
    for (int kept = 0, tries = 0; kept < 12 && tries < 200; tries++) {
        inventor.used = 0;
        say(&inventor, "materials:\n  m0: ");
        invent_material(&inventor, NULL);
        say(&inventor, "\n  m1: ");
        invent_material(&inventor, " beams blast bodies logic momentum pressure radiation ");
        say(&inventor, "\nscene:\n  steps:\n    - fill: {mix: {m0: 0.2, m1: 0.2, water: 0.1, "
                       "copper: 0.1}, rect: [50, 20, 30, 20]}\n");
        SiltWorld *world = try_open((SiltWorldDesc){.scene = yaml_source(inventor.text)});
        char path[64];
        snprintf(path, sizeof path, "seeds/content/invented_%d", kept);
        if (world) write_file(path, "%s", inventor.text), kept++;
        silt_close(world);
    }
    silt_close(inventor.world);
}

TEST(content) {
    shell_expect(0,
                 "mkdir -p seeds/content && cd seeds/content && from='%s' && cp \"$from\"/*.yaml . "
                 "&& sed -i s/works.lua/side.lua/ works.yaml && for name in side works; do "
                 "printf '%%s' '" PART_BREAK "' | cat - \"$from/$name.lua\" >>$name.yaml; done",
                 SOURCE_DIR "/tests/small/scenes");
    invent_packs();
    REPLAY(content);
}

/* For each command that can be invented, a form of it that the scene accepts. */
TEST(commands) {
    static Inventor inventor;
    SiltWorld *world = inventor.world = open_path("works");
    assert_true(silt_keep_history(world, 1 << 26));
    const SiltCommandInfo *info = NULL;
    for (size_t i = 0; (info = silt_command_at(world, i)); i++) {
        if (!can_invent_command(world, info)) continue;
        char name[64], path[96];
        snprintf(name, sizeof name, " %s ", info->name);
        snprintf(path, sizeof path, "seeds/commands/%s", info->name);
        for (int tries = 0; tries < 200 && !file_exists(path); tries++)
            if (silt_command(world, invent_one_of(&inventor, name)))
                write_file(path, "%s\n", inventor.text);
        /* One that is always refused tests nothing, here or in the sweeps. */
        if (!file_exists(path) && !strstr(info->help, "Top view"))
            fail_msg("`%s` is never accepted: give it a hint in invent.c", info->name);
        assert_true(silt_reset(world));
    }
    silt_close(world);
    REPLAY(commands);
}

TEST(saves) {
    for (size_t i = 0; i < sizeof SCENES / sizeof *SCENES; i++) {
        SiltWorld *world = open_path(SCENES[i]);
        if (silt_state(world)->view == SILT_VOLUME) command(world, "clear");
        else run_ticks(world, i == 3 ? 8 : 2);
        must_save(world, "seed.silt");
        silt_close(world);
        size_t size;
        char path[64], *save = read_file("seed.silt", &size);
        if (i == 0) write_bytes("seeds/save/packed", save, size);
        snprintf(path, sizeof path, "seeds/save/%s", SCENES[i]);
        write_unpacked(path, save, size);
        free(save);
    }
    size_t size, page_size;
    uint8_t *paged = save_with_a_page(&size);
    write_bytes("seeds/save/paged", paged, size);
    const uint8_t *page = page_in(paged, size, &page_size);
    write_bytes("seeds/page/packed", page, page_size);
    write_unpacked("seeds/page/unpacked", page, page_size);
    free(paged);
    REPLAY(save);
    REPLAY(page);
}

TEST(recordings) {
    SiltWorld *worlds[] = {open_path("works"), open_yaml("scene: {size: [70, 20], endless: true}")};
    for (int i = 0; i < 2; i++) {
        command(worlds[i], "body: {material: wood, rect: [60, 2, 8, 3], spin: 5}");
        silt_tick(worlds[i]);
        command(worlds[i], "scroll: {by: [64, 0]}");
        command(worlds[i], "param: {name: tick_rate, value: 30}");
        silt_tick(worlds[i]);
        const char *path = i ? "seeds/recording/plain" : "seeds/recording/with_start";
        write_file(path, "%s", "");
        assert_true(silt_write_recording(worlds[i], path));
        silt_close(worlds[i]);
    }
    shell_expect(0, "cd seeds/recording && sed '1s/ends with/ends at/' plain >first_version");
    REPLAY(recording);
}

TEST(regions_and_stamps) {
    const SiltRect parts[] = {{0, 22, 20, 18}, {56, 0, 24, 32}, {24, 0, 28, 20}};
    SiltWorld *world = open_path("works");
    run_ticks(world, 3);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        char path[64];
        Clip clip;
        assert_true(clip_allocate(&clip, 2, 2, 1) && clip_keep_state(&clip, world, parts[i]));
        snprintf(path, sizeof path, "seeds/region/%zu", i);
        write_unpacked(path, clip.state, clip.state_size);
        char *json = json_to_string(stamp_to_json(&clip));
        if (i == 0) write_file("seeds/stamp/with_state", "%s", json);
        free(json);
        clip_free(&clip);
    }
    silt_close(world);
    write_file("seeds/stamp/cells", "{\"size\": [3, 2], \"materials\": [\"sand\", \"laser\", "
                                    "\"lost\"], \"runs\": [1, 0, 2, 1, 2, 2, 1, 3]}");
    REPLAY(region);
    REPLAY(stamp);
}

TEST(pictures) {
    static const png_uint_32 FORMATS[] = {PNG_FORMAT_GRAY, PNG_FORMAT_RGBA, PNG_FORMAT_LINEAR_RGB,
                                          PNG_FORMAT_RGBA_COLORMAP};
    uint16_t values[3 * 5 * 3];
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) values[i] = 0xF0F0 - 0x0101 * i;
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS; i++) {
        static const uint8_t palette[256 * 4] = {[0xF0 * 4 + 3] = 255};
        png_image image = {.version = PNG_IMAGE_VERSION,
                           .width = 5,
                           .height = 3,
                           .format = FORMATS[i],
                           .colormap_entries = 256};
        char path[64];
        snprintf(path, sizeof path, "seeds/picture/%zu", i);
        write_file(path, "%s", "");
        assert_true(png_image_write_to_file(&image, path, 0, values, 0, palette));
    }
    REPLAY(picture);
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
    remove_tree("seeds");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words),      cmocka_unit_test(content),
        cmocka_unit_test(commands),   cmocka_unit_test(saves),
        cmocka_unit_test(recordings), cmocka_unit_test(regions_and_stamps),
        cmocka_unit_test(pictures),   cmocka_unit_test(arrays),
        cmocka_unit_test(presets),    cmocka_unit_test(landmarks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Short ways to open files, and to save and record worlds. */
#include "support/keeping.h"

const char BUSY_SCENE[] = "scene:\n"
                          "  size: [100, 45]\n"
                          "  seed: 18446744073709551557\n"
                          "  params: {heat.ambient: 25.1}\n"
                          "  steps:\n"
                          "    - fill: {mix: {sand: 0.1, water: 0.1, oil: 0.1, wood: 0.1, lava: "
                          "0.02}, rect: [0, 0, 100%, 60%]}\n"
                          "    - {every: 7, fill: {mix: {sand: 0.5}, circle: [70, 5, 2]}}\n"
                          "    - {at: 100, fill: {material: ice, rect: [5, 5, 9, 3]}}\n"
                          "    - {at: 130, every: 3, until: 160, fill: {material: water, line: [9, "
                          "2, 30, 4], temperature: 90}}\n";

const char *const KEEPSAKE_PLUGIN[1] = {BINARY_DIR "/tests/plugins/keepsake.so"};

SiltWorld *must_open(SiltWorldDesc desc) {
    SiltWorld *world = try_open(desc);
    if (!world) fail_msg("%s", reported());
    return world;
}

SiltWorld *open_path(const char *path) {
    return must_open((SiltWorldDesc){.scene.path = path});
}

SiltWorld *open_with_pack(const char *path, const char *pack) {
    return must_open(
        (SiltWorldDesc){.scene.path = path, .packs = &(SiltSource){.path = pack}, .pack_count = 1});
}

void must_save(SiltWorld *world, const char *path) {
    if (!silt_save(world, path)) fail_msg("%s", reported());
}

void assert_recording_repeats(SiltWorld *world) {
    write_file("elsewhere/recording.yaml", "%s", "");
    if (!silt_write_recording(world, "recording.yaml")) fail_msg("%s", reported());
    assert_int_equal(rename("recording.yaml", "elsewhere/recording.yaml"), 0);
    SiltWorld *again = must_open((SiltWorldDesc){
        .scene.path = "elsewhere/recording.yaml", .plugins = KEEPSAKE_PLUGIN, .plugin_count = 1});
    run_ticks(again, (int)silt_scene(again)->ticks);
    assert_int_equal(silt_error_count(again), 0);
    assert_int_equal(silt_state(again)->tick, silt_state(world)->tick);
    assert_int_equal(silt_hash(again), silt_hash(world));
    silt_close(again);
}

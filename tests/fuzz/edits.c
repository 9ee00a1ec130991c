/* Puts bytes into a running world: as commands, a region, a stamp or a picture. */
#include <zlib.h>

#include "app/api.h"
#include "app/app.h"
#include "fuzz/promises.h"
#include "fuzz/targets.h"
#include "support/keeping.h"

enum { MOST_STEPS = 12, RUNS_OF_A_WORLD = 200, HISTORY_BYTES = 1 << 24, MOST_STAMP_SIDE = 256 };

/* Opening takes longer than a run, so one world serves many. It keeps their files and pages. */
static SiltWorld *works(void) {
    static SiltWorld *world;
    static uint64_t opening;
    static int runs;
    if (runs++ % RUNS_OF_A_WORLD == 0) {
        silt_close(world);
        world = must_open((SiltWorldDesc){.scene.path = "works", .threads = 1});
        require(silt_keep_history(world, HISTORY_BYTES), "history can be kept");
        opening = silt_hash(world);
    }
    require(silt_seek(world, 0) && silt_hash(world) == opening, "a rewind undoes everything");
    silt_tick(world);
    return world;
}

static bool give(SiltWorld *world, const char *step) {
    uint64_t hash = silt_hash(world);
    forget_reported();
    if (silt_command(world, step)) return true;
    require(strstr(reported(), "error: "), "a refusal says why");
    require(silt_hash(world) == hash, "a refused command changes nothing");
    return false;
}

static bool finish(SiltWorld *world, bool accepted, size_t size) {
    if (accepted) use(world);
    if (accepted && size % 4 == 0) require_save(world);
    return accepted;
}

bool fuzz_commands(const uint8_t *bytes, size_t size) {
    SiltWorld *world = works();
    char *text = strndup((const char *)bytes, size), *rest = text;
    bool any = false, all = true;
    /* A player's command may name any file, and these should name only their own. */
    for (char *slash = text; (slash = strpbrk(slash, "/\\")); slash++)
        if (slash - text < 7 || strncmp(slash - 7, "regions/", 8) != 0 || slash[1] == '.')
            *slash = '_';
    for (int i = 0; rest && *rest && i < MOST_STEPS; i++) {
        bool done = give(world, strsep(&rest, "\n"));
        if (done) silt_tick(world);
        any |= done, all &= done;
    }
    free(text);
    return finish(world, any, size) && all;
}

bool fuzz_region(const uint8_t *bytes, size_t size) {
    unsigned way = (unsigned)crc32(0, bytes, size);
    char step[128];
    snprintf(step, sizeof step,
             "paste: {file: fuzz.region, at: [%d, %d], turns: %u, mirror: %s, skip_empty: %s}",
             (int)(way >> 8 & 63) - 8, (int)(way >> 16 & 15) - 4, way & 3,
             way & 4 ? "true" : "false", way & 8 ? "true" : "false");
    uint8_t *region = as_packed(bytes, size, &size);
    write_bytes("fuzz.region", region, size);
    free(region);
    SiltWorld *world = works();
    return finish(world, give(world, step), size);
}

bool fuzz_stamp(const uint8_t *bytes, size_t size) {
    static App *app;
    if (!app) app = silt_app_new();
    SiltWorld *world = app->document.world = works();
    char *json = strndup((const char *)bytes, size);
    bool accepted = silt_app_take_stamp(app, json);
    free(json);
    const Clip *clip = &app->clipboard.clip;
    if (!accepted || clip->width > MOST_STAMP_SIDE || clip->height > MOST_STAMP_SIDE) return false;
    SiltImage preview = {0};
    turn_matter(&app->clipboard, (Turn)(size % 3));
    clip_draw(clip, world, &preview);
    free(preview.pixels);
    place_clip(&app->clipboard);
    return finish(world, true, size);
}

static void mend_png_checksums(uint8_t *png, size_t size) {
    enum { SIGNATURE = 8, FRAME = 12 };
    for (size_t at = SIGNATURE, length; at + FRAME <= size; at += length + FRAME) {
        length = (size_t)png[at] << 24 | png[at + 1] << 16 | png[at + 2] << 8 | png[at + 3];
        if (length > size - at - FRAME) return;
        unsigned long sum = crc32(0, png + at + 4, length + 4);
        for (int i = 0; i < 4; i++) png[at + 8 + length + i] = (uint8_t)(sum >> (24 - 8 * i));
    }
}

bool fuzz_picture(const uint8_t *bytes, size_t size) {
    static const char *const STEPS[] = {
        "picture: {file: fuzz.png, origin: [77, -1]}",
        "picture: {file: fuzz.png, size: [9, 5], fit: true, among: [sand, wood]}",
        "picture: {file: fuzz.png, legend: {'#c0c0c0': sand}, tolerance: 255}"};
    uint8_t *png = memcpy(malloc(size + 1), bytes, size);
    mend_png_checksums(png, size);
    write_bytes("fuzz.png", png, size);
    free(png);
    return give(works(), STEPS[size % 3]);
}

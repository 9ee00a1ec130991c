/* Uses a world, and aborts if it breaks a promise. */
#include "fuzz/promises.h"

#include "support/invent.h"
#include "support/unpacked.h"

enum { TICKS = 3, MOST_DEPTH = 32 };

static void discard(void *user, const char *text, size_t size) {
}

const SiltWriter NOWHERE = {discard, NULL};

void require(bool holds, const char *promise) {
    if (holds) return;
    fprintf(stderr, "Broken: %s\n%s", promise, reported());
    abort();
}

SiltWorld *open_or_explain(SiltWorldDesc desc) {
    static const char *const FEW_TRACERS[] = {"volume.tracers=50000"};
    desc.threads = 1;
    desc.settings = FEW_TRACERS;
    desc.setting_count = 1;
    SiltWorld *world = try_open(desc);
    require(world || strstr(reported(), "error: "), "a refusal says why");
    return world;
}

static bool is_small(const SiltState *state) {
    return state->width * state->height <= MOST_CELLS && state->depth <= MOST_DEPTH;
}

static void scroll_home(SiltWorld *world) {
    SiltPoint origin = origin_of(world);
    char step[64];
    snprintf(step, sizeof step, "scroll: {by: [%d, %d]}", -origin.x, -origin.y);
    if (origin.x || origin.y) silt_command(world, step);
}

void use(SiltWorld *world) {
    static uint32_t pixels[MOST_CELLS];
    const SiltState *state = silt_state(world);
    if (!is_small(state)) return;
    scroll_home(world);
    run_ticks(world, state->view == SILT_VOLUME ? 1 : TICKS);
    for (size_t i = 0; silt_probe_at(world, i); i++) silt_probe_value(world, i);
    silt_summarise(world, &NOWHERE);
    if (state->view != SILT_VOLUME)
        silt_draw(world, &(SiltImage){pixels, state->width, state->height, state->width});
}

static void write_to(void *stream, const char *bytes, size_t size) {
    fwrite(bytes, 1, size, stream);
}

void require_save(SiltWorld *world) {
    char *save = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&save, &size);
    require(silt_save_to(world, &(SiltWriter){write_to, stream}), "any world can be saved");
    fclose(stream);
    SiltWorld *again = try_open((SiltWorldDesc){.scene = {"again.silt", save, size}, .threads = 1});
    require(again, "a save opens");
    require(silt_hash(again) == silt_hash(world), "a save has its world's hash");
    silt_close(again);
    free(save);
}

uint8_t *as_packed(const uint8_t *bytes, size_t size, size_t *packed_size) {
    if (!size || bytes[0] != 0x89) return save_packed(bytes, size, packed_size);
    uint8_t *packed = memcpy(malloc(size), bytes, size);
    save_mend_checksum(packed, *packed_size = size);
    return packed;
}

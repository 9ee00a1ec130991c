/* Gives bytes to each of the engine's parsers, and then uses what it accepted. */
#include "fuzz/targets.h"

#include "base/npy.h"
#include "native/landmarks.h"
#include "support/shell.h"
#include "support/unpacked.h"

/* A large world is legal, but too slow to run here. */
enum { SIDE = 32, MOST_CELLS = 4096, TICKS = 3 };

static const char *const FEW_TRACERS[] = {"volume.tracers=50000"};

static void require(bool holds, const char *promise) {
    if (holds) return;
    fprintf(stderr, "Broken: %s\n%s", promise, reported());
    abort();
}

static void discard(void *user, const char *text, size_t size) {
}
static const SiltWriter NOWHERE = {discard, NULL};

static void use(SiltWorld *world) {
    static uint32_t pixels[MOST_CELLS];
    const SiltState *state = silt_state(world);
    if (state->width * state->height > MOST_CELLS || state->depth > SIDE) return;
    run_ticks(world, state->view == SILT_VOLUME ? 1 : TICKS);
    for (size_t i = 0; silt_probe_at(world, i); i++) silt_probe_value(world, i);
    silt_summarise(world, &NOWHERE);
    if (state->view != SILT_VOLUME)
        silt_draw(world, &(SiltImage){pixels, state->width, state->height, state->width});
}

static SiltWorld *open_or_explain(SiltWorldDesc desc) {
    desc.threads = 1;
    desc.settings = FEW_TRACERS;
    desc.setting_count = 1;
    SiltWorld *world = try_open(desc);
    require(world || strstr(reported(), "error: "), "a refusal says why");
    return world;
}

bool fuzz_content(const uint8_t *bytes, size_t size) {
    const uint8_t *end = memmem(bytes, size, PART_BREAK, strlen(PART_BREAK));
    const uint8_t *script = end ? end + strlen(PART_BREAK) : bytes + size;
    write_bytes("side.lua", script, bytes + size - script);
    SiltWorld *world = open_or_explain(
        (SiltWorldDesc){.scene = {"fuzz.yaml", bytes, end ? (size_t)(end - bytes) : size},
                        .width = SIDE,
                        .height = SIDE});
    if (!world) return false;
    const SiltState *state = silt_state(world);
    silt_lint(world);
    silt_explain(world, state->material_names[state->material_count - 1], NULL, &NOWHERE);
    use(world);
    require(silt_save_to(world, &NOWHERE), "any world can be saved");
    silt_close(world);
    return true;
}

bool fuzz_save(const uint8_t *bytes, size_t size) {
    uint8_t *save = NULL;
    if (size && bytes[0] == 0x89) {
        save = memcpy(malloc(size), bytes, size);
        save_mend_checksum(save, size);
    } else save = save_packed(bytes, size, &size);
    SiltWorld *world =
        open_or_explain((SiltWorldDesc){.scene = {"fuzz.silt", save, size}, .placeholders = true});
    free(save);
    if (!world) return false;
    use(world);
    silt_close(world);
    return true;
}

static SiltWorld *open_small(const char *view) {
    return open_yaml("scene: {view: %s, size: [4, 3], steps: [{fill: {mix: {water: 0.3, sand: 0.3, "
                     "fire: 0.2}}}, {blow: {spread: 1}}]}",
                     view);
}

static size_t element_count(const SiltField *field) {
    size_t count = 1;
    for (int axis = 0; axis < field->rank; axis++) count *= field->shape[axis];
    return count;
}

static bool load_each_field(const char *view, size_t count) {
    SiltWorld *world = open_small(view);
    bool accepted = false;
    const SiltField *field = NULL;
    for (size_t i = 0; (field = silt_field_at(world, i)); i++) {
        if (element_count(field) != count) continue;
        char step[128];
        snprintf(step, sizeof step, "load: {field: %s, file: fuzz.npy}", field->desc->name);
        accepted |= silt_command(world, step);
    }
    use(world);
    silt_close(world);
    return accepted;
}

bool fuzz_npy(const uint8_t *bytes, size_t size) {
    Npy array;
    if (npy_parse(bytes, size, &array)) return false;
    for (size_t i = 0; i < array.count; i++) npy_value(&array, i);
    if (array.rank < 2 || array.shape[0] > 4 || array.shape[1] > 5 || !array.count) return false;
    write_bytes("fuzz.npy", bytes, size);
    return load_each_field(size % 2 ? "top" : "side", array.count);
}

bool fuzz_preset(const uint8_t *bytes, size_t size) {
    /* One world serves until a preset is accepted. */
    static SiltWorld *world;
    static uint64_t hash;
    if (!world) hash = silt_hash(world = open_small(size % 2 ? "top" : "side"));
    write_bytes("fuzz.json", bytes, size);
    size_t errors = silt_error_count(world);
    bool accepted = silt_import_preset(world, "fuzz.json");
    require(accepted || silt_error_count(world) > errors, "a refusal says why");
    require(accepted || silt_hash(world) == hash, "a refused preset changes nothing");
    if (accepted) use(world);
    if (accepted || errors > MOST_CELLS) {
        silt_close(world);
        world = NULL;
    }
    return accepted;
}

bool fuzz_landmarks(const uint8_t *bytes, size_t size) {
    Landmarks line;
    if (landmarks_parse(bytes, size, &line)) return false;
    require(isfinite(line.seconds) && line.count <= MOST_HANDS, "a line has a time and 0-2 hands");
    for (size_t hand = 0; hand < line.count; hand++)
        for (int i = 0; i < HAND_LANDMARKS * 3; i++)
            require(isfinite(line.hands[hand][i / 3][i % 3]), "landmarks are finite");
    return true;
}

/* Gives bytes to each of the engine's parsers, and then uses what it accepted. */
#include "fuzz/targets.h"

#include "base/npy.h"
#include "fuzz/promises.h"
#include "native/landmarks.h"
#include "support/keeping.h"
#include "support/unpacked.h"

/* Over a tile wide, so that a scroll can leave part of the window in place. */
enum { WIDTH = 80, HEIGHT = 40, DEPTH = 32 };

bool fuzz_content(const uint8_t *bytes, size_t size) {
    const uint8_t *end = memmem(bytes, size, PART_BREAK, strlen(PART_BREAK));
    const uint8_t *script = end ? end + strlen(PART_BREAK) : bytes + size;
    write_bytes("side.lua", script, bytes + size - script);
    bool deep = memmem(bytes, size, "volume", strlen("volume"));
    SiltWorld *world = open_or_explain(
        (SiltWorldDesc){.scene = {"fuzz.yaml", bytes, end ? (size_t)(end - bytes) : size},
                        .width = deep ? DEPTH : WIDTH,
                        .height = deep ? DEPTH : HEIGHT});
    if (!world) return false;
    const SiltState *state = silt_state(world);
    silt_lint(world);
    silt_explain(world, state->material_names[state->material_count - 1], NULL, &NOWHERE);
    use(world);
    require_save(world);
    silt_close(world);
    return true;
}

static bool open_and_use(const char *name, const uint8_t *bytes, size_t size) {
    SiltWorld *world =
        open_or_explain((SiltWorldDesc){.scene = {name, bytes, size}, .placeholders = true});
    if (!world) return false;
    use(world);
    silt_close(world);
    return true;
}

bool fuzz_save(const uint8_t *bytes, size_t size) {
    uint8_t *save = as_packed(bytes, size, &size);
    bool accepted = open_and_use("fuzz.silt", save, size);
    free(save);
    return accepted;
}

bool fuzz_recording(const uint8_t *bytes, size_t size) {
    return open_and_use("fuzz.yaml", bytes, size);
}

/* The save is the same each time. With no budget, the page goes to disk and is read from there. */
bool fuzz_page(const uint8_t *bytes, size_t size) {
    static uint8_t *around;
    static size_t around_size;
    if (!around) around = save_with_a_page(&around_size);
    size_t old_size, before = (size_t)(page_in(around, around_size, &old_size) - around);
    uint8_t *page = as_packed(bytes, size, &size);
    size_t total = around_size - old_size + size;
    uint8_t *whole = malloc(total);
    memcpy(mempcpy(mempcpy(whole, around, before), page, size), around + before + old_size,
           total - before - size);
    uint8_t *save = save_packed(whole, total, &total);
    SiltWorld *world = open_or_explain((SiltWorldDesc){.scene = {"fuzz.silt", save, total}});
    free(page), free(whole), free(save);
    if (!world) return false;
    require(silt_save_to(world, &NOWHERE), "a damaged page does not stop a save");
    use(world);
    bool accepted = !silt_error_count(world);
    silt_close(world);
    return accepted;
}

uint8_t *save_with_a_page(size_t *size) {
    SiltWorld *world = open_path("works");
    run_ticks(world, 8);
    command(world, "scroll: {by: [64, 0]}");
    must_save(world, "paged.silt");
    silt_close(world);
    char *save = read_file("paged.silt", size);
    uint8_t *unpacked = save_unpacked((uint8_t *)save, *size, size);
    free(save);
    return unpacked;
}

const uint8_t *page_in(const uint8_t *save, size_t size, size_t *page_size) {
    const uint8_t *page = memmem(save, size, "\x89SILT", strlen("\x89SILT"));
    const uint8_t *end = memmem(page, save + size - page, PART_BREAK, strlen(PART_BREAK));
    *page_size = (end ? end : save + size) - page;
    return page;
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

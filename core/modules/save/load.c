/* The `load` command, which replaces a field with a NumPy array that saves then carry. */
#include <stdio.h>

#include "base/npy.h"
#include "modules/save/save.h"
#include "world/commands.h"

enum { LOAD_FIELD, LOAD_FILE, SHAPE_TEXT_BYTES = 64 };

static const SiltKeyDesc load_keys[] = {
    {.name = "field", .type = SILT_FIELD, .required = true, .help = "The field to replace."},
    {.name = "file",
     .type = SILT_PATH,
     .required = true,
     .help = "A .npy array of the field's shape, rows first."},
    {0},
};

static const char *shape_text(char *text, int rank, const size_t *shape) {
    int used = snprintf(text, SHAPE_TEXT_BYTES, "(");
    for (int i = 0; i < rank; i++)
        used +=
            snprintf(text + used, (size_t)(SHAPE_TEXT_BYTES - used), i ? ", %zu" : "%zu", shape[i]);
    snprintf(text + used, (size_t)(SHAPE_TEXT_BYTES - used), ")");
    return text;
}

static bool array_fits(const SiltHost *host, const Field *field, const SiltValue *file,
                       const Npy *array) {
    const SiltField *shown = &field->shown;
    size_t shape[NPY_MAX_RANK] = {0};
    for (int i = 0; i < shown->rank; i++) shape[i] = (size_t)shown->shape[i];
    char theirs[SHAPE_TEXT_BYTES], ours[SHAPE_TEXT_BYTES];
    if (!shown->rank || array->rank != shown->rank ||
        memcmp(shape, array->shape, sizeof shape) != 0)
        return world_fail(world_of(host), file->place,
                          "%s has the shape %s, and the field \"%s\" has %s, rows first",
                          file->text, shape_text(theirs, array->rank, array->shape),
                          shown->desc->name, shape_text(ours, shown->rank, shape));
    for (size_t i = 0; i < array->count; i++) {
        const char *holds = field_misfit(world_of(host), field, npy_value(array, i));
        if (holds)
            return world_fail(
                world_of(host), file->place,
                "element %zu of %s, in row %zu, does not fit: the field \"%s\" holds %s", i,
                file->text, i / (array->count / shape[0]), shown->desc->name, holds);
    }
    return true;
}

static void copy_array(const SiltHost *host, const Field *field, const Npy *array) {
    const SiltField *shown = &field->shown;
    size_t width = (size_t)host->world->width;
    for (size_t i = 0; i < array->count; i++)
        if (shown->desc->shaped)
            field_store(field, (ptrdiff_t)i, field_bits(field, npy_value(array, i)));
        else host->set(host, shown, (int)(i % width), (int)(i / width), npy_value(array, i));
    if (shown->desc->shaped)
        host->changed(host, shown, (SiltRect){0, 0, host->world->width, host->world->height});
}

static bool check_load(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    return field_check_writable(host, arguments->items[LOAD_FIELD]);
}

static bool run_load(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    const SiltValue *file = arguments->items[LOAD_FILE];
    const Field *field =
        (const Field *)silt_find_field(world_of(host), arguments->items[LOAD_FIELD]->text);
    size_t size = 0;
    const void *bytes = files_read(world_of(host), file, &size);
    if (!bytes) return false;
    Npy array;
    const char *fault = npy_parse(bytes, size, &array);
    if (fault)
        return world_fail(world_of(host), file->place, "cannot read %s: %s", file->text, fault);
    if (!array_fits(host, field, file, &array) || !field_commit(world_of(host), (Field *)field))
        return false;
    field_fetch(field, true);
    copy_array(host, field, &array);
    return true;
}

bool load_declare(const SiltHost *core) {
    static const FileFormat npy = {"a .npy array", "\x93NUMPY"};
    static const SiltCommandDesc load = {
        "load", "Replaces a field with a NumPy array.", load_keys, false, check_load, run_load};
    if (!core->command(core, &load)) return false;
    registry_find_command(&world_of(core)->registry, load.name)->file_format = &npy;
    return true;
}

/* The commands that set values: set, load, param and clear. */
#include <math.h>
#include <stdio.h>

#include "base/npy.h"
#include "modules/save/keeping.h"
#include "world/commands.h"
#include "world/shapes.h"

static Field *field_named(const SiltHost *host, const SiltValue *name) {
    return (Field *)silt_find_field(world_of(host), name->text);
}

static bool is_writable(const SiltHost *host, const SiltValue *name) {
    const Field *field = field_named(host, name);
    if (!field)
        return world_fail(world_of(host), name->place, "there is no field \"%s\"", name->text);
    return !field->shown.desc->derived ||
           world_fail(world_of(host), name->place,
                      "the field \"%s\" is worked out from others, and cannot be set", name->text);
}

/* ---- set ---- */

enum { SET_FIELD, SET_VALUE };

static const SiltKeyDesc set_keys[] = {
    {.name = "field", .type = SILT_FIELD, .required = true, .help = "The field to change."},
    {.name = "value", .type = SILT_NUMBER, .required = true, .help = "Its new value."},
    {0},
};

static bool check_set(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    const SiltValue *name = arguments->items[SET_FIELD], *value = arguments->items[SET_VALUE];
    if (!is_writable(host, name)) return false;
    const Field *field = field_named(host, name);
    if (field->shown.desc->type == SILT_ID)
        return world_fail(world_of(host), name->place,
                          "the field \"%s\" holds materials; place them with `fill`", name->text);
    const char *holds = field_misfit(world_of(host), field, value->number);
    return !holds || world_fail(world_of(host), value->place, "the field \"%s\" holds %s",
                                field->shown.desc->name, holds);
}

typedef struct Setter {
    const SiltHost *host;
    const Field *field;
    double value;
} Setter;

/* The element of a shaped field's axis in which a cell's near, or far, edge lies. */
static ptrdiff_t element_at(int cell, int cells, int elements, bool far) {
    return ((ptrdiff_t)cell * elements + (far ? cells - 1 : 0)) / cells;
}

/* A shaped field's first two axes are stretched over the world's rows and columns. In the volume
 * view the depth comes before them, and a shape goes through all of it. */
static void set_shaped_row(const Setter *setter, int y, int from, int to) {
    const SiltState *state = setter->host->world;
    const SiltField *shown = &setter->field->shown;
    if (!field_element_count(setter->field)) return;
    int down = state->view == SILT_VOLUME && shown->rank > 2, rows = shown->shape[down];
    int slices = down ? shown->shape[0] : 1, columns = shown->rank > 1 ? shown->shape[down + 1] : 1;
    ptrdiff_t stride = down ? shown->stride / rows : shown->stride, each = stride / columns;
    ptrdiff_t start = element_at(from, state->width, columns, false) * each;
    ptrdiff_t end = element_at(to, state->width, columns, true) * each;
    uint32_t bits = field_bits(setter->field, setter->value);
    for (ptrdiff_t slice = 0; slice < slices; slice++)
        for (ptrdiff_t row = element_at(y, state->height, rows, false);
             row < element_at(y + 1, state->height, rows, true); row++)
            for (ptrdiff_t at = start; at < end; at++)
                field_store(setter->field, (slice * rows + row) * stride + at, bits);
    setter->host->changed(setter->host, shown, (SiltRect){from, y, to - from, 1});
}

static void set_row(void *user, int y, int from, int to) {
    const Setter *setter = user;
    const SiltField *shown = &setter->field->shown;
    if (shown->desc->shaped) set_shaped_row(setter, y, from, to);
    else
        for (int x = from; x < to; x++) setter->host->set(setter->host, shown, x, y, setter->value);
}

static bool run_set(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    Setter setter = {host, field_named(host, arguments->items[SET_FIELD]),
                     arguments->items[SET_VALUE]->number};
    host->cover(host, arguments, set_row, &setter);
    return true;
}

/* ---- load ---- */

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
    return is_writable(host, arguments->items[LOAD_FIELD]);
}

static bool run_load(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    const SiltValue *file = arguments->items[LOAD_FILE];
    const Field *field = field_named(host, arguments->items[LOAD_FIELD]);
    size_t size = 0;
    const void *bytes = keeping_read_file(world_of(host), file, &size);
    if (!bytes) return false;
    Npy array;
    const char *fault = npy_parse(bytes, size, &array);
    if (fault)
        return world_fail(world_of(host), file->place, "cannot read %s: %s", file->text, fault);
    if (!array_fits(host, field, file, &array)) return false;
    copy_array(host, field, &array);
    return true;
}

/* ---- param and clear ---- */

enum { PARAM_NAME, PARAM_VALUE };

static const SiltKeyDesc param_keys[] = {
    {.name = "name", .type = SILT_TEXT, .required = true, .help = "The parameter."},
    {.name = "value", .type = SILT_TEXT, .required = true, .help = "Its new value."},
    {0},
};

static bool read_setting(const SiltHost *host, const SiltValue *arguments, Setting *setting) {
    const SiltValue *name = arguments->items[PARAM_NAME];
    return content_read_setting(world_of(host)->content, name->place, name->text,
                                arguments->items[PARAM_VALUE]->text, setting);
}

static bool check_param(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    Setting setting;
    return read_setting(host, arguments, &setting);
}

static bool run_param(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    Setting setting;
    if (!read_setting(host, arguments, &setting)) return false;
    double was = setting.param->value;
    setting.param->value = setting.value;
    SiltWorld *world = world_of(host);
    SiltPlace place = arguments->place;
    bool saved = world->save_name && place.file && strcmp(place.file, world->save_name) == 0;
    if (!(saved ? work_fit_pace(world, place) : work_check_pace(world, place))) {
        setting.param->value = was;
        return false;
    }
    world_configure(world);
    return true;
}

enum { CLEAR_STEPS };

static const SiltKeyDesc clear_keys[] = {
    {.name = "steps",
     .type = SILT_FLAG,
     .help = "Also end the scene's steps that are listed before this one; as a command, all."},
    {0},
};

static bool run_clear(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    SiltWorld *world = world_of(host);
    world_clear(world);
    if (arguments->items[CLEAR_STEPS]->number != 0 && world->steps_before > world->steps_ended)
        world->steps_ended = world->steps_before;
    return true;
}

bool declare_setting_commands(const SiltHost *host) {
    static const SiltCommandDesc commands[] = {
        {"set", "Sets a field over a shape.", set_keys, true, check_set, run_set},
        {"load", "Replaces a field with a NumPy array.", load_keys, false, check_load, run_load},
        {"param", "Changes a parameter.", param_keys, false, check_param, run_param},
        {"clear", "Empties the world, keeping only the boundary.", clear_keys, false, NULL,
         run_clear},
    };
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (!host->command(host, &commands[i])) return false;
    return true;
}

/* The commands that set values: set, param and clear. */
#include "world/commands.h"
#include "world/shapes.h"

static Field *field_named(const SiltHost *host, const SiltValue *name) {
    return (Field *)silt_find_field(world_of(host), name->text);
}

bool field_check_writable(const SiltHost *host, const SiltValue *name) {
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
    if (!field_check_writable(host, name)) return false;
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
    if (!field_commit(world_of(host), (Field *)setter.field)) return false;
    field_fetch(setter.field, true);
    host->cover(host, arguments, set_row, &setter);
    return true;
}

bool declare_set_command(const SiltHost *host) {
    return host->command(host, &(SiltCommandDesc){"set", "Sets a field over a shape.", set_keys,
                                                  true, check_set, run_set});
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

static double param_cost(SiltWorld *world, const SiltValue *arguments) {
    (void)arguments;
    enum { CELLS_PAID_AS_ONE = 64 };
    return world_cell_count(world) / CELLS_PAID_AS_ONE;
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

bool declare_world_commands(const SiltHost *host) {
    static const SiltCommandDesc param = {
        "param", "Changes a parameter.", param_keys, false, check_param, run_param};
    static const SiltCommandDesc clear = {
        "clear",  "Empties the world, keeping only the boundary.", clear_keys, false, NULL,
        run_clear};
    if (!host->command(host, &param) || !host->command(host, &clear)) return false;
    registry_find_command(&world_of(host)->registry, param.name)->cost = param_cost;
    return true;
}

/* A row of JSON for each material, reaction, scene, plugin, parameter, command, field and probe. */
#include <math.h>

#include "cli/catalogue.h"

#include "cli/commands.h"
#include "native/print_json.h"

static const struct {
    SiltView view;
    const char *name;
} VIEWS[] = {{SILT_SIDE, "side"}, {SILT_TOP, "top"}, {SILT_VOLUME, "volume"}};

static void put_text(json_t **row, const char *name, const char *text) {
    json_put(row, name, json_text(text));
}

static void put_place(json_t **row, SiltPlace place) {
    put_text(row, "file", place.file);
    json_put(row, "line", json_integer(place.line));
}

/* The material's plain keys, of whichever plugins. */
static void put_keys(json_t **row, const SiltWorld *world, size_t id) {
    const SiltKey *key;
    for (size_t i = 0; (key = silt_key_at(world, i)); i++) {
        const SiltValue *value = key->values[id];
        bool plain = key->desc->type <= SILT_CHOICE;
        if (plain && (value->given || value->number != 0 || key->desc->type == SILT_CHOICE) &&
            !json_object_get(*row, key->desc->name))
            json_put(row, key->desc->name, key_value(key->desc, value->number));
    }
}

static bool describe_material(SiltWorld *world, size_t index, json_t **row) {
    const SiltMaterialInfo *material = silt_material_at(world, index);
    if (!material) return false;
    json_t *tags = json_array();
    for (size_t i = 0; i < material->tag_count; i++) json_push(&tags, json_text(material->tags[i]));
    put_text(row, "name", material->name);
    json_put(row, "id", json_integer((json_int_t)index));
    put_text(row, "pack", material->pack);
    put_text(row, "category", material->category);
    put_text(row, "about", material->about);
    json_put(row, "tags", tags);
    json_put(row, "color", json_sprintf("#%06x", material->color));
    put_place(row, material->place);
    put_keys(row, world, index);
    return true;
}

static bool describe_reaction(SiltWorld *world, size_t index, json_t **row) {
    const SiltReactionInfo *reaction = silt_reaction_at(world, index);
    if (!reaction) return false;
    put_text(row, "name", reaction->name);
    put_text(row, "a", reaction->a);
    put_text(row, "b", reaction->b);
    put_text(row, "becomes", reaction->becomes);
    json_put(row, "chance", json_figure(reaction->chance));
    put_text(row, "when", reaction->when);
    put_text(row, "pack", reaction->pack);
    put_place(row, reaction->place);
    return true;
}

static bool describe_scene(SiltWorld *world, size_t index, json_t **row) {
    const SiltSceneInfo *scene = silt_scene_at(world, index);
    if (!scene) return false;
    json_t *size = json_pack("[ii]", scene->width, scene->height);
    if (scene->view == SILT_VOLUME) json_push(&size, json_integer(scene->depth));
    put_text(row, "name", scene->name);
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++)
        if (scene->view == VIEWS[i].view) put_text(row, "view", VIEWS[i].name);
    json_put(row, "size", size);
    json_put(row, "ticks", json_integer((json_int_t)scene->ticks));
    put_text(row, "about", scene->about);
    put_place(row, scene->place);
    return true;
}

static bool describe_plugin(SiltWorld *world, size_t index, json_t **row) {
    const SiltPluginInfo *plugin = silt_plugin_at(world, index);
    if (!plugin) return false;
    json_t *views = json_array();
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++)
        if (plugin->views & VIEWS[i].view) json_push(&views, json_text(VIEWS[i].name));
    put_text(row, "name", plugin->name);
    json_put(row, "views", views);
    put_text(row, "about", plugin->about);
    put_text(row, "path", plugin->path);
    return true;
}

static bool describe_param(SiltWorld *world, size_t index, json_t **row) {
    const SiltParam *param = silt_param_at(world, index);
    if (!param) return false;
    const SiltKeyDesc *key = param->desc;
    put_text(row, "name", key->name);
    json_put(row, "value", key_value(key, param->value));
    json_put(row, "default", key_value(key, key->fallback));
    json_put(row, "takes", key_in_words(key));
    if (key->min != 0 || key->max != 0) {
        json_put(row, "min", json_figure(key->min));
        json_put(row, "max", json_figure(key->max));
    }
    put_text(row, "plugin", param->owner);
    put_text(row, "help", key->help);
    return true;
}

static bool describe_command(SiltWorld *world, size_t index, json_t **row) {
    const SiltCommandInfo *command = silt_command_at(world, index);
    if (!command) return false;
    json_t *arguments = json_array();
    for (const SiltKeyDesc *key = command->arguments->members; key && key->name; key++)
        json_push(&arguments, json_text(key->name));
    put_text(row, "name", command->name);
    put_text(row, "plugin", command->owner);
    put_text(row, "help", command->help);
    json_put(row, "arguments", arguments);
    return true;
}

static bool describe_field(SiltWorld *world, size_t index, json_t **row) {
    static const char *const TYPES[] = {
        [SILT_U8] = "uint8", [SILT_U16] = "uint16", [SILT_F32] = "float32", [SILT_ID] = "material"};
    const SiltField *field = silt_field_at(world, index);
    if (!field) return false;
    put_text(row, "name", field->desc->name);
    put_text(row, "plugin", field->owner);
    put_text(row, "type", TYPES[field->desc->type]);
    put_text(row, "unit", field->desc->unit);
    double least = field->desc->min, most = field->desc->max;
    if (isinf(most)) json_put(row, "range", json_sprintf("at least %.10g", least));
    else if (least < most) json_put(row, "range", json_sprintf("%.10g to %.10g", least, most));
    json_put(row, "carried", json_boolean(field->desc->carried));
    json_put(row, "saved", json_boolean(!field->desc->derived));
    put_text(row, "help", field->desc->help);
    return true;
}

static bool describe_probe(SiltWorld *world, size_t index, json_t **row) {
    const SiltProbeInfo *probe = silt_probe_at(world, index);
    if (!probe) return false;
    put_text(row, "name", probe->name);
    put_text(row, "plugin", probe->owner);
    put_text(row, "unit", probe->unit);
    put_text(row, "help", probe->help);
    return true;
}

const Catalogue catalogues[] = {
    {"materials", describe_material, {"name", "category", "move", "density", "about"}},
    {"reactions", describe_reaction, {"a", "b", "becomes", "chance", "when"}},
    {"scenes", describe_scene, {"name", "view", "size", "ticks", "about"}},
    {"plugins", describe_plugin, {"name", "views", "about"}},
    {"params", describe_param, {"name", "value", "takes", "help"}},
    {"commands", describe_command, {"name", "plugin", "help"}},
    {"fields", describe_field, {"name", "plugin", "type", "unit", "carried", "help"}},
    {"probes", describe_probe, {"name", "unit", "help"}},
    {0},
};

const Catalogue *catalogue_named(const char *name) {
    for (const Catalogue *catalogue = catalogues; catalogue->name; catalogue++)
        if (strcmp(catalogue->name, name) == 0) return catalogue;
    return NULL;
}

static json_t *rows_in(const Catalogue *catalogue, SiltWorld *world) {
    json_t *rows = json_array();
    for (size_t index = 0;; index++) {
        json_t *row = json_object();
        if (!catalogue->describe(world, index, &row)) {
            json_decref(row);
            return rows;
        }
        json_push(&rows, row);
    }
}

static bool has_row(const json_t *rows, const json_t *row) {
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (json_equal(json_array_get(rows, i), row)) return true;
    return false;
}

static void ignore(void *user, const SiltDiagnostic *diagnostic) {
    (void)user, (void)diagnostic;
}

/* A world has only the probes that its scene can use, so these scenes show the rest. */
static void add_other_probes(json_t **rows, const Catalogue *probes, SiltWorldDesc desc) {
    static const char *const SCENES[] = {
        "scene: {size: [1, 1], endless: true, quest: {task: none, goals: [count: empty]}}",
        "scene: {size: [1, 1], view: top}", "scene: {size: [32, 32, 32], view: volume}"};
    desc.reporter.report = ignore; /* the first world has given the content's warnings */
    for (size_t i = 0; i < COUNT_OF(SCENES); i++) {
        desc.scene = (SiltSource){"probes.yaml", SCENES[i], strlen(SCENES[i])};
        SiltWorld *world = silt_open(&desc);
        json_t *more = world ? rows_in(probes, world) : NULL;
        for (size_t row = 0; row < json_array_size(more); row++)
            if (!has_row(*rows, json_array_get(more, row)))
                json_push(rows, json_incref(json_array_get(more, row)));
        json_decref(more);
        silt_close(world);
    }
}

json_t *catalogue_rows(const Catalogue *catalogue, SiltWorld *world, const SiltWorldDesc *desc) {
    json_t *rows = rows_in(catalogue, world);
    if (catalogue->describe == describe_probe) add_other_probes(&rows, catalogue, *desc);
    return rows;
}

int command_list(const Options *options) {
    const Catalogue *catalogue = catalogue_named(options->operands[0]);
    if (!catalogue) {
        wrong_usage("there is no list of \"%s\"; see `silt list --help`", options->operands[0]);
        suggest(options->operands[0], "", &catalogues->name, sizeof *catalogues);
        return STATUS_USAGE;
    }
    SiltWorld *world = silt_open(&options->world);
    if (!world) return STATUS_FAILED;
    json_t *rows = catalogue_rows(catalogue, world, &options->world);
    silt_close(world);
    return options->json ? print_json(rows) : print_table(rows, catalogue->columns);
}

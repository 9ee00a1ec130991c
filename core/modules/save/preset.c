/* Presets: every parameter, as one JSON object. */
#include <errno.h>
#include <stdlib.h>

#include "modules/save/emit.h"
#include "modules/save/save.h"

enum { PRESET_LIMIT_BYTES = 1 << 20 };

static bool is_word(const SiltParam *param) {
    return param->desc->type == SILT_CHOICE || param->desc->type == SILT_COLOR;
}

static bool write_json_text(const char *text, const SiltWriter *writer) {
    json_t *string = json_string(text);
    char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    if (quoted) writer->write(writer->user, quoted, strlen(quoted));
    bool written = quoted != NULL;
    free(quoted);
    json_decref(string);
    return written;
}

/* Numbers are not left to jansson, which would give 0.1 as 0.10000000000000001. */
static bool produce_preset(SiltWorld *world, void *user, const SiltWriter *writer) {
    (void)user;
    const SiltHost *host = &world->core->host;
    bool good = true;
    for (size_t i = 0; i < world->registry.params.count; i++) {
        const SiltParam *param = world->registry.params.items[i];
        char buffer[NUMBER_TEXT_BYTES];
        const char *value = param_as_text(param, buffer);
        host->print(writer, "%s\n  ", i ? "," : "{");
        good &= write_json_text(param->desc->name, writer);
        host->print(writer, ": %s", is_word(param) ? "" : value);
        if (is_word(param)) good &= write_json_text(value, writer);
    }
    host->print(writer, "\n}\n");
    return good || world_no_memory_to(world, "write the preset");
}

bool silt_export_preset(SiltWorld *world, const char *path) {
    return replace_file(world, path, produce_preset, NULL);
}

static json_t *read_preset(SiltWorld *world, const char *path) {
    static const char order_mark[] = "\xEF\xBB\xBF";
    Diagnostics *diagnostics = &world->diagnostics;
    Blob *text = blob_read_file(path, PRESET_LIMIT_BYTES);
    if (!text) {
        diagnose(diagnostics, SILT_ERROR, (SiltPlace){.file = path}, NULL,
                 "cannot read this preset: %s",
                 errno == EFBIG ? "it is over the limit of 1 MiB" : strerror(errno));
        return NULL;
    }
    const char *start = (const char *)text->bytes;
    size_t mark = sizeof order_mark - 1;
    size_t skip = text->size >= mark && memcmp(start, order_mark, mark) == 0 ? mark : 0;
    json_error_t error;
    json_t *preset = json_loadb(start + skip, text->size - skip, JSON_REJECT_DUPLICATES, &error);
    blob_release(text);
    if (json_is_object(preset)) return preset;
    SiltPlace place = {path, preset || error.line < 0 ? 0 : error.line,
                       preset || error.column < 0 ? 0 : error.column};
    diagnose(diagnostics, SILT_ERROR, place, "a preset looks like {\"substeps\": 2}",
             "this is not a preset: %s", preset ? "it holds a list" : error.text);
    json_decref(preset);
    return NULL;
}

static bool read_entry(SiltWorld *world, const char *path, const char *name, const json_t *value,
                       Setting *setting) {
    SiltPlace place = {.file = path};
    char buffer[NUMBER_TEXT_BYTES];
    const char *text = json_string_value(value);
    if (json_is_boolean(value)) text = json_is_true(value) ? "true" : "false";
    if (json_is_number(value)) text = number_as_text(json_number_value(value), buffer);
    if (text) return content_read_setting(world->content, place, name, text, setting);
    return diagnose(&world->diagnostics, SILT_ERROR, place, NULL,
                    "\"%s\" must be a number, text, true or false", name);
}

static bool apply(SiltWorld *world, const Setting *setting) {
    if (setting->param->value == setting->value) return true;
    SiltParam wanted = *setting->param;
    wanted.value = setting->value;
    char buffer[NUMBER_TEXT_BYTES];
    ByteBuffer gather = {0};
    SiltWriter writer = {byte_buffer_write, &gather};
    world->core->host.print(&writer, "param: {name: ");
    emit_text(wanted.desc->name, &writer);
    world->core->host.print(&writer, ", value: ");
    emit_text(param_as_text(&wanted, buffer), &writer);
    world->core->host.print(&writer, "}");
    Blob *step = byte_buffer_finish(&gather);
    bool done = step ? silt_command(world, (const char *)step->bytes)
                     : world_no_memory_to(world, "apply the preset");
    blob_release(step);
    return done;
}

bool silt_import_preset(SiltWorld *world, const char *path) {
    json_t *preset = read_preset(world, path), *value;
    if (!preset) return false;
    Setting *settings = calloc(json_object_size(preset) + 1, sizeof *settings);
    bool good = settings || world_no_memory_to(world, "read the preset");
    size_t count = 0;
    const char *name;
    json_object_foreach(preset, name, value) {
        if (settings) good &= read_entry(world, path, name, value, &settings[count++]);
    }
    for (size_t i = 0; good && i < count; i++) good = apply(world, &settings[i]);
    free(settings);
    json_decref(preset);
    return good;
}

/* Checked steps and parameters, put back into YAML. */
#include "modules/save/emit.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "modules/save/save.h"
#include "platform/files.h"

typedef struct Emitter {
    SiltWorld *world;
    const SiltWriter *writer;
    const Step *attaching; /* its command reads its file through files_read(); or NULL */
} Emitter;

const char *number_as_text(double number, char *buffer) {
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(buffer, NUMBER_TEXT_BYTES, "%.*g", digits, number);
        if (strtod(buffer, NULL) == number) break;
    }
    /* Whatever the locale put between the whole part and the fraction becomes a point. */
    char *point = buffer + strspn(buffer, "-0123456789");
    size_t length = strcspn(point, "0123456789e");
    if (length && point[length]) {
        memmove(point + 1, point + length, strlen(point + length) + 1);
        *point = '.';
    }
    return buffer;
}

const char *param_as_text(const SiltParam *param, char *buffer) {
    switch (param->desc->type) {
    case SILT_FLAG: return param->value != 0 ? "true" : "false";
    case SILT_CHOICE: return param->desc->choices[(size_t)param->value];
    case SILT_COLOR:
        snprintf(buffer, NUMBER_TEXT_BYTES, "#%06x", (unsigned)param->value);
        return buffer;
    default: return number_as_text(param->value, buffer);
    }
}

void emit_text(const char *text, const SiltWriter *writer) {
    static const char bare[] = "abcdefghijklmnopqrstuvwxyz0123456789_.+-/%";
    size_t length = strspn(text, bare);
    if (length && !text[length] && text[0] != '%' && strcmp(text, "-") != 0 &&
        strcmp(text, "null") != 0)
        writer->write(writer->user, text, length);
    else silt_quote(text, writer);
}

static void put(const Emitter *emitter, const char *text) {
    emitter->writer->write(emitter->writer->user, text, strlen(text));
}

static void put_number(const Emitter *emitter, double number) {
    char buffer[NUMBER_TEXT_BYTES];
    put(emitter, number_as_text(number, buffer));
}

static void put_material(const Emitter *emitter, const SiltKeyDesc *desc, SiltMaterial material) {
    if (material == SILT_KEEP) put(emitter, "keep");
    else if (material == SILT_EMPTY) put(emitter, "empty");
    else if (material >= SILT_WORD) emit_text(desc->choices[material - SILT_WORD], emitter->writer);
    else emit_text(content_exact_names(emitter->world->content)[material], emitter->writer);
}

static void put_product(const Emitter *emitter, const SiltKeyDesc *desc, const SiltValue *value) {
    if (value->count == 1) {
        put_material(emitter, desc, value->items[0]->material);
        return;
    }
    put(emitter, "{");
    for (size_t i = 0; i < value->count; i++) {
        put(emitter, i ? ", " : "");
        put_material(emitter, desc, value->items[i]->material);
        put(emitter, ": ");
        put_number(emitter, value->items[i]->number);
    }
    put(emitter, "}");
}

/* Names whichever are fewer: the materials that it selects, or those that it leaves out. */
static void put_selector(const Emitter *emitter, const SiltKeyDesc *desc, const SiltValue *value) {
    size_t count = emitter->world->state.material_count, chosen = 0, written = 0;
    for (size_t id = 0; id < count; id++) chosen += silt_selects(value, (SiltMaterial)id);
    bool leaving_out = 2 * chosen > count;
    put(emitter, leaving_out ? "{except: {exactly: [" : "{exactly: [");
    for (size_t id = 0; id < count; id++) {
        if (silt_selects(value, (SiltMaterial)id) == leaving_out) continue;
        put(emitter, written++ ? ", " : "");
        put_material(emitter, desc, (SiltMaterial)id);
    }
    put(emitter, leaving_out ? "]}}" : "]}");
}

/* A file that cannot be carried loses its path, so that no recording gains a reach that the save
 * behind it lacked. */
static void put_attached(const Emitter *emitter, const SiltValue *path) {
    Attachment *file = files_get(&emitter->world->save->files, path);
    bool carried = file && files_suit(file, emitter->attaching);
    if (carried) file->marked = true;
    put(emitter, carried ? file->name : "attached-none");
}

static void put_path(const Emitter *emitter, const char *path) {
    char whole[PATH_ROOM];
    emit_text(file_real_path(path, whole) ? whole : path, emitter->writer);
}

static void put_value(const Emitter *emitter, const SiltKeyDesc *desc, const SiltValue *value);

static void put_items(const Emitter *emitter, const SiltKeyDesc *desc, const SiltValue *value) {
    put(emitter, desc->type == SILT_LIST ? "[" : "{");
    for (size_t i = 0, written = 0; i < value->count; i++) {
        const SiltValue *item = value->items[i];
        if (desc->type == SILT_RECORD && !item->given) continue;
        put(emitter, written++ ? ", " : "");
        if (desc->type == SILT_MAP && desc->key) put_value(emitter, desc->key, item->key);
        else if (desc->type != SILT_LIST) emit_text(item->name, emitter->writer);
        put(emitter, desc->type == SILT_LIST ? "" : ": ");
        put_value(emitter, desc->type == SILT_RECORD ? &desc->members[i] : desc->item, item);
    }
    put(emitter, desc->type == SILT_LIST ? "]" : "}");
}

static void put_value(const Emitter *emitter, const SiltKeyDesc *desc, const SiltValue *value) {
    switch (desc->type) {
    case SILT_MATERIAL: put_material(emitter, desc, value->material); break;
    case SILT_PRODUCT: put_product(emitter, desc, value); break;
    case SILT_SELECTOR: put_selector(emitter, desc, value); break;
    case SILT_PATH:
        if (emitter->attaching) put_attached(emitter, value);
        else put_path(emitter, value->text);
        break;
    case SILT_RECORD:
    case SILT_LIST:
    case SILT_MAP: put_items(emitter, desc, value); break;
    case SILT_RANGE:
        put(emitter, "[");
        put_number(emitter, value->number);
        put(emitter, ", ");
        put_number(emitter, value->upper);
        put(emitter, "]");
        break;
    default: emit_text(value->text, emitter->writer);
    }
}

bool step_advance(Step *step, uint64_t tick) {
    if (step->at < tick && !step->every) return false;
    if (step->at < tick)
        step->at += (tick - step->at + step->every - 1) / step->every * step->every;
    return !step->every || step->at < step->until;
}

static uint64_t tick_as_frame(uint64_t tick, uint64_t now, uint64_t rate) {
    return tick <= now || tick > UINT64_MAX / 128 ? tick : now + (tick - now) * 60 / rate;
}

void step_ticks_to_frames(Step *step, uint64_t now, uint64_t rate) {
    step->at = tick_as_frame(step->at, now, rate);
    step->until = tick_as_frame(step->until, now, rate);
    if (step->until <= step->at) step->until = step->at + 1;
    if (step->every) step->every = (step->every * 60 - 1) / rate + 1;
}

void emit_step(SiltWorld *world, const Step *step, const SiltWriter *writer) {
    const SiltHost *host = &world->core->host;
    Emitter emitter = {world, writer, step_file(step) ? step : NULL};
    put(&emitter, "{");
    if (step->at) host->print(writer, "at: %" PRIu64 ", ", step->at);
    if (step->every) host->print(writer, "every: %" PRIu64 ", ", step->every);
    if (step->every && step->until != UINT64_MAX)
        host->print(writer, "until: %" PRIu64 ", ", step->until);
    if (step->player) put(&emitter, "player: true, ");
    emit_text(step->command->info.name, writer);
    put(&emitter, ": ");
    put_items(&emitter, step->command->info.arguments, step->arguments);
    put(&emitter, "}");
}

void emit_scene_key(SiltWorld *world, const SiltSceneKey *key, const SiltWriter *writer) {
    put_value(&(Emitter){world, writer, NULL}, key->desc, key->value);
}

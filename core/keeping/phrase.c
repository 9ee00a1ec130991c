/* Checked steps and parameters, put back into YAML. */
#include "keeping/phrase.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "keeping/keeper.h"

typedef struct Phrasing {
    SiltWorld *world;
    const SiltWriter *writer;
    const Step *attaching; /* its command reads its file through keeping_read_file(); or NULL */
} Phrasing;

const char *phrase_number(double number, char *buffer) {
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(buffer, PHRASE_NUMBER_BYTES, "%.*g", digits, number);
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

const char *phrase_param(const SiltParam *param, char *buffer) {
    switch (param->desc->type) {
    case SILT_FLAG: return param->value != 0 ? "true" : "false";
    case SILT_CHOICE: return param->desc->choices[(size_t)param->value];
    case SILT_COLOR:
        snprintf(buffer, PHRASE_NUMBER_BYTES, "#%06x", (unsigned)param->value);
        return buffer;
    default: return phrase_number(param->value, buffer);
    }
}

void phrase_text(const char *text, const SiltWriter *writer) {
    static const char bare[] = "abcdefghijklmnopqrstuvwxyz0123456789_.+-/%";
    size_t length = strspn(text, bare);
    if (length && !text[length] && text[0] != '%' && strcmp(text, "-") != 0 &&
        strcmp(text, "null") != 0)
        writer->write(writer->user, text, length);
    else silt_quote(text, writer);
}

static void put(const Phrasing *phrasing, const char *text) {
    phrasing->writer->write(phrasing->writer->user, text, strlen(text));
}

static void put_number(const Phrasing *phrasing, double number) {
    char buffer[PHRASE_NUMBER_BYTES];
    put(phrasing, phrase_number(number, buffer));
}

static void put_material(const Phrasing *phrasing, const SiltKeyDesc *desc, SiltMaterial material) {
    if (material == SILT_KEEP) put(phrasing, "keep");
    else if (material == SILT_EMPTY) put(phrasing, "empty");
    else if (material >= SILT_WORD)
        phrase_text(desc->choices[material - SILT_WORD], phrasing->writer);
    else phrase_text(content_exact_names(phrasing->world->content)[material], phrasing->writer);
}

static void put_product(const Phrasing *phrasing, const SiltKeyDesc *desc, const SiltValue *value) {
    if (value->count == 1) {
        put_material(phrasing, desc, value->items[0]->material);
        return;
    }
    put(phrasing, "{");
    for (size_t i = 0; i < value->count; i++) {
        put(phrasing, i ? ", " : "");
        put_material(phrasing, desc, value->items[i]->material);
        put(phrasing, ": ");
        put_number(phrasing, value->items[i]->number);
    }
    put(phrasing, "}");
}

/* Names whichever are fewer: the materials that it selects, or those that it leaves out. */
static void put_selector(const Phrasing *phrasing, const SiltKeyDesc *desc,
                         const SiltValue *value) {
    size_t count = phrasing->world->state.material_count, chosen = 0, written = 0;
    for (size_t id = 0; id < count; id++) chosen += silt_selects(value, (SiltMaterial)id);
    bool leaving_out = 2 * chosen > count;
    put(phrasing, leaving_out ? "{except: {exactly: [" : "{exactly: [");
    for (size_t id = 0; id < count; id++) {
        if (silt_selects(value, (SiltMaterial)id) == leaving_out) continue;
        put(phrasing, written++ ? ", " : "");
        put_material(phrasing, desc, (SiltMaterial)id);
    }
    put(phrasing, leaving_out ? "]}}" : "]}");
}

/* A file that cannot be carried loses its path, so that no recording gains a reach that the save
 * behind it lacked. */
static void put_attached(const Phrasing *phrasing, const SiltValue *path) {
    Attachment *file = files_get(&phrasing->world->keeping->files, path);
    bool carried = file && files_suit(file, phrasing->attaching);
    if (carried) file->marked = true;
    put(phrasing, carried ? file->name : "attached-none");
}

static void put_path(const Phrasing *phrasing, const char *path) {
    char *whole = realpath(path, NULL);
    phrase_text(whole ? whole : path, phrasing->writer);
    free(whole);
}

static void put_value(const Phrasing *phrasing, const SiltKeyDesc *desc, const SiltValue *value);

static void put_items(const Phrasing *phrasing, const SiltKeyDesc *desc, const SiltValue *value) {
    put(phrasing, desc->type == SILT_LIST ? "[" : "{");
    for (size_t i = 0, written = 0; i < value->count; i++) {
        const SiltValue *item = value->items[i];
        if (desc->type == SILT_RECORD && !item->given) continue;
        put(phrasing, written++ ? ", " : "");
        if (desc->type == SILT_MAP && desc->key) put_value(phrasing, desc->key, item->key);
        else if (desc->type != SILT_LIST) phrase_text(item->name, phrasing->writer);
        put(phrasing, desc->type == SILT_LIST ? "" : ": ");
        put_value(phrasing, desc->type == SILT_RECORD ? &desc->members[i] : desc->item, item);
    }
    put(phrasing, desc->type == SILT_LIST ? "]" : "}");
}

static void put_value(const Phrasing *phrasing, const SiltKeyDesc *desc, const SiltValue *value) {
    switch (desc->type) {
    case SILT_MATERIAL: put_material(phrasing, desc, value->material); break;
    case SILT_PRODUCT: put_product(phrasing, desc, value); break;
    case SILT_SELECTOR: put_selector(phrasing, desc, value); break;
    case SILT_PATH:
        if (phrasing->attaching) put_attached(phrasing, value);
        else put_path(phrasing, value->text);
        break;
    case SILT_RECORD:
    case SILT_LIST:
    case SILT_MAP: put_items(phrasing, desc, value); break;
    case SILT_RANGE:
        put(phrasing, "[");
        put_number(phrasing, value->number);
        put(phrasing, ", ");
        put_number(phrasing, value->upper);
        put(phrasing, "]");
        break;
    default: phrase_text(value->text, phrasing->writer);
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

void phrase_step(SiltWorld *world, const Step *step, const SiltWriter *writer) {
    const SiltHost *host = &world->core->host;
    Phrasing phrasing = {world, writer, keeping_step_file(step) ? step : NULL};
    put(&phrasing, "{");
    if (step->at) host->print(writer, "at: %" PRIu64 ", ", step->at);
    if (step->every) host->print(writer, "every: %" PRIu64 ", ", step->every);
    if (step->every && step->until != UINT64_MAX)
        host->print(writer, "until: %" PRIu64 ", ", step->until);
    if (step->player) put(&phrasing, "player: true, ");
    phrase_text(step->command->info.name, writer);
    put(&phrasing, ": ");
    put_items(&phrasing, step->command->info.arguments, step->arguments);
    put(&phrasing, "}");
}

void phrase_scene_key(SiltWorld *world, const SiltSceneKey *key, const SiltWriter *writer) {
    put_value(&(Phrasing){world, writer, NULL}, key->desc, key->value);
}

Blob *phrase_again(SiltWorld *world, const char *text) {
    Arena arena = {0};
    Gather gather = {0};
    Step step;
    bool read = content_read_step(world->content, &arena, "command", text, &step);
    if (read) phrase_step(world, &step, &(SiltWriter){gather_write, &gather});
    arena_free(&arena);
    return read ? gather_finish(&gather) : NULL;
}

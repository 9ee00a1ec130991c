/* Checks scenes, with their steps and parameters. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "content/checker.h"
#include "content/reader.h"

enum { DEFAULT_WIDTH = 320, DEFAULT_HEIGHT = 180, DEFAULT_VOLUME_SIDE = 64 };

/* ---- Steps ---- */

static uint64_t whole_or(const SiltValue *value, uint64_t fallback) {
    return value && value->given ? (uint64_t)value->number : fallback;
}

static bool check_timing(Checker *checker, const Node *const *members, Step *step) {
    const SiltKeyDesc *keys = checker->content->keys.step.members;
    const SiltValue *times[STEP_KEYS] = {NULL};
    bool good = true;
    for (size_t i = 0; i < STEP_KEYS; i++) {
        if (members[i]) times[i] = check_value(checker, &keys[i], members[i]);
        good &= !members[i] || times[i];
    }
    step->at = whole_or(times[STEP_AT], 0);
    step->every = whole_or(times[STEP_EVERY], 0);
    step->until = whole_or(times[STEP_UNTIL], UINT64_MAX);
    step->player = whole_or(times[STEP_PLAYER], 0);
    if (!good || !members[STEP_UNTIL]) return good;
    if (!step->every)
        return refuse(checker, members[STEP_UNTIL], "add `every: 1`",
                      "\"until\" ends a step that repeats, and this one does not");
    return step->until > step->at ||
           refuse(checker, members[STEP_UNTIL], NULL,
                  "this step never runs, since \"until\" is not after \"at\"");
}

/* `clear` is short for `clear: {}`. */
static const Node *spell_out_step(Checker *checker, const Node *node) {
    if (node->kind != NODE_SCALAR || node_is_blank(node)) return node;
    Node *map = node_new(checker->arena, NODE_MAP, node->place);
    const Node *nothing = node_new(checker->arena, NODE_MAP, node->place);
    return node_put(checker->arena, map, node, nothing) ? map : node;
}

static bool check_step(Checker *checker, const Node *node, Step *step) {
    const SiltKeyDesc *record = &checker->content->keys.step;
    size_t faults = checker->faults;
    const Node **members = spread_members(checker, record, spell_out_step(checker, node));
    if (!members) return false;
    bool spelt_well = checker->faults == faults;
    *step = (Step){0};
    check_timing(checker, members, step);
    for (size_t i = STEP_KEYS; record->members[i].name; i++) {
        if (!members[i]) continue;
        if (step->command)
            return refuse(checker, members[i], "start each step with its own dash",
                          "a step has one command, and this has both \"%s\" and \"%s\"",
                          step->command->info.name, record->members[i].name);
        step->command = checker->content->registry->commands.items[i - STEP_KEYS];
        checker->carriable = strcmp(step->command->info.owner, "core") == 0;
        SiltValue *arguments = (SiltValue *)check_value(checker, &record->members[i], members[i]);
        checker->carriable = false;
        if (arguments) arguments->place = node->place;
        step->arguments = arguments;
    }
    if (!step->command && spelt_well)
        refuse(checker, node, "such as `fill: {material: empty}`", "this step needs a command");
    return checker->faults == faults;
}

bool content_read_step_node(Content *content, Arena *arena, const Pack *pack, const Node *node,
                            Step *step) {
    Checker checker = checker_for(content, pack);
    checker.arena = arena;
    bool good = node && check_step(&checker, node, step);
    if (!node || arena->failed) return fault(content, (SiltPlace){0}, NULL, "out of memory");
    return good;
}

/* The one document in some YAML, or NULL with a report. */
static const Node *parse_one(Content *content, Arena *arena, const char *origin, const char *text,
                             const char *noun, const char *hint) {
    size_t errors = content->diagnostics->errors;
    SiltSource source = {arena_text(arena, origin), text, strlen(text)};
    List documents = {0};
    bool good = source.path && reader_parse(arena, content->diagnostics, &source, &documents);
    if (good && documents.count == 1) return documents.items[0];
    if (good) fault(content, (SiltPlace){origin, 0, 0}, hint, "there must be one %s here", noun);
    else if (content->diagnostics->errors == errors)
        fault(content, (SiltPlace){0}, NULL, "out of memory");
    return NULL;
}

bool content_read_step(Content *content, Arena *arena, const char *origin, const char *text,
                       Step *step) {
    Diagnostics *diagnostics = content->diagnostics;
    size_t sources = diagnostics->sources.count;
    size_t errors = diagnostics->errors;
    const Node *node =
        parse_one(content, arena, origin, text, "step", "such as `fill: {material: empty}`");
    bool good = node && content_read_step_node(content, arena, NULL, node, step);
    if (!good && diagnostics->errors == errors)
        fault(content, (SiltPlace){0}, NULL, "out of memory");
    diagnostics_drop_sources(diagnostics, sources);
    return diagnostics->errors == errors;
}

const SiltValue *content_read_text(Content *content, Arena *arena, const char *origin,
                                   const SiltKeyDesc *desc, const char *text) {
    size_t sources = content->diagnostics->sources.count;
    const Node *node = text ? parse_one(content, arena, origin, text, "value", NULL) : NULL;
    const SiltValue *value =
        node || !text ? content_read_value(content, arena, NULL, desc, node) : NULL;
    diagnostics_drop_sources(content->diagnostics, sources);
    return value;
}

/* ---- Parameters ---- */

static bool check_setting(Checker *checker, const char *name, const Node *key, const Node *node,
                          Setting *setting) {
    const SiltKeyDesc *record = &checker->content->keys.params;
    int index = member_index(record, name);
    if (index < 0) {
        Guess guess = {.written = name};
        for (const SiltKeyDesc *desc = record->members; desc->name; desc++)
            guess_offer(&guess, desc->name);
        return refuse(checker, key, guess.best ? guess_hint(&guess) : "see `silt list params`",
                      "unknown parameter \"%s\"", name);
    }
    const char *outer = checker->key;
    checker->key = record->members[index].name;
    SiltValue value = {0};
    bool good = check_scalar(checker, &record->members[index], node, &value);
    checker->key = outer;
    if (good) *setting = (Setting){checker->content->registry->params.items[index], value.number};
    return good;
}

bool content_read_setting(Content *content, SiltPlace place, const char *name, const char *value,
                          Setting *setting) {
    Checker checker = checker_for(content, NULL);
    const Node node = {.place = place, .text = value};
    return check_setting(&checker, name, &node, &node, setting);
}

/* Whether it is the name of a parameter, or what comes before the dot in one. */
static bool names_params(const Checker *checker, const char *name) {
    const SiltKeyDesc *record = &checker->content->keys.params;
    size_t length = strlen(name);
    for (const SiltKeyDesc *desc = record->members; desc->name; desc++)
        if (strncmp(desc->name, name, length) == 0 && desc->name[length] == '.') return true;
    return member_index(record, name) >= 0;
}

/* `heat: {cooling: 0}` is another way to write `heat.cooling: 0`. */
static void check_params(Checker *checker, const char *prefix, const Node *params, Scene *scene) {
    if (!params || !expect_map(checker, params, "params")) return;
    for (size_t i = 0; i < node_count(params); i++) {
        const Node *key = node_key(params, i);
        const Node *node = node_item(params, i);
        char name[NAME_ROOM];
        snprintf(name, sizeof name, "%s%s%s", prefix, *prefix ? "." : "", key->text);
        if (node->kind == NODE_MAP && node_count(node)) {
            check_params(checker, name, node, scene);
            continue;
        }
        if (node_is_null(node) && !node->commented_out && names_params(checker, name)) continue;
        Setting *setting = arena_take(checker->arena, sizeof *setting);
        if (!setting || !check_setting(checker, name, key, node, setting)) continue;
        for (size_t k = 0; k < scene->settings.count; k++)
            if (((const Setting *)scene->settings.items[k])->param == setting->param)
                refuse(checker, key, "keep one of the two", "duplicate key \"%s\"", name);
        list_add(checker->arena, &scene->settings, setting);
    }
}

/* ---- Scenes ---- */

static const SiltValue *scene_value(Checker *checker, const Node *const *members, size_t index) {
    return check_value(checker, &checker->content->keys.scene.members[index], members[index]);
}

static void check_size(Checker *checker, const Node *node, const SiltValue *size,
                       SiltSceneInfo *info) {
    bool volume = info->view == SILT_VOLUME;
    double sides[3] = {DEFAULT_WIDTH, DEFAULT_HEIGHT, 1};
    for (size_t i = 0; i < 3 && volume; i++) sides[i] = DEFAULT_VOLUME_SIDE;
    for (size_t i = 0; i < size->count; i++) {
        sides[i] = size->items[i]->number;
        if (sides[i] >= 1 && sides[i] <= SILT_MAX_SIDE) continue;
        refuse(checker, node_each(node, i), NULL,
               "a side must be from 1 cell to the limit of %d, not %s", SILT_MAX_SIDE,
               size->items[i]->text);
        return;
    }
    double cells = sides[0] * sides[1] * sides[2];
    if (size->count == 3 && !volume)
        refuse(checker, node, "add `view: volume`", "only the volume view has a third size");
    else if (cells > SILT_MAX_CELLS)
        refuse(checker, node, NULL,
               "this size has %.0f cells, which is over the limit of %d (2^26)", cells,
               SILT_MAX_CELLS);
    info->width = (int)sides[0];
    info->height = (int)sides[1];
    info->depth = (int)sides[2];
}

void check_scene_info(Checker *checker, const Node *const *members, SiltSceneInfo *info) {
    const SiltValue *about = scene_value(checker, members, SCENE_ABOUT);
    const SiltValue *guide = scene_value(checker, members, SCENE_GUIDE);
    const SiltValue *view = scene_value(checker, members, SCENE_VIEW);
    const SiltValue *size = scene_value(checker, members, SCENE_SIZE);
    const SiltValue *ticks = scene_value(checker, members, SCENE_TICKS);
    info->about = about ? about->text : "";
    info->guide = guide ? guide->text : "";
    info->view = (SiltView)(1U << whole_or(view, 0));
    info->ticks = ticks ? (uint64_t)ticks->number : 0;
    if (size && view) check_size(checker, members[SCENE_SIZE], size, info);
}

/* A double cannot hold every seed, so plain digits are read again. */
static uint64_t check_seed(Checker *checker, const Node *const *members) {
    const SiltValue *seed = scene_value(checker, members, SCENE_SEED);
    if (!seed) return 0;
    char *end = NULL;
    errno = 0;
    uint64_t exact = strtoull(seed->text, &end, 10);
    if (!*end && !errno) return exact;
    if (seed->number < (double)UINT64_MAX) return (uint64_t)seed->number;
    return refuse(checker, members[SCENE_SEED], NULL, "a seed must be below 2^64");
}

static void check_system(Checker *checker, const Node *name, Scene *scene) {
    const List *plugins = &checker->content->registry->plugins;
    Guess guess = {.written = name->text};
    if (!expect_scalar(checker, name, "names of plugins")) return;
    for (size_t i = 0; i < plugins->count; i++) {
        Plugin *plugin = plugins->items[i];
        if (!names_match(name->text, plugin->info.name)) continue;
        list_add(checker->arena, &scene->systems, plugin);
        return;
    }
    for (size_t i = 0; i < plugins->count; i++)
        guess_offer(&guess, ((const Plugin *)plugins->items[i])->info.name);
    refuse(checker, name, guess.best ? guess_hint(&guess) : "see `silt list plugins`",
           "unknown plugin \"%s\"", name->text);
}

bool check_scene(Checker *checker, const Node *node, const char *name, Scene *scene) {
    size_t faults = checker->faults;
    const Node **members = spread_members(checker, &checker->content->keys.scene, node);
    if (!members) return false;
    scene->info = (SiltSceneInfo){.name = name, .place = node->place};
    check_scene_info(checker, members, &scene->info);
    const SiltValue *cell = scene_value(checker, members, SCENE_CELL);
    scene->cell_mm = cell ? cell->number : 0;
    scene->seed = check_seed(checker, members);
    scene->boundary = (SiltBoundary)whole_or(scene_value(checker, members, SCENE_BOUNDARY), 0);
    check_params(checker, "", members[SCENE_PARAMS], scene);
    for (size_t i = 0; i < checker->content->registry->scene_keys.count; i++)
        list_add(checker->arena, &scene->keys,
                 (void *)scene_value(checker, members, SCENE_KEYS + i));

    const Node *systems = members[SCENE_SYSTEMS];
    scene->has_start = members[SCENE_START] != NULL;
    scene->has_systems = systems != NULL;
    checker->key = "systems";
    if (systems && node_is_blank(systems))
        refuse(checker, systems, "write [] for none, or leave the key out for all",
               "\"systems\" is empty, but takes a list of plugins");
    for (size_t i = 0; systems && i < node_each_count(systems); i++)
        check_system(checker, node_each(systems, i), scene);
    const Node *steps = members[SCENE_STEPS];
    for (size_t i = 0; steps && i < node_each_count(steps); i++) {
        Step *step = arena_take(checker->arena, sizeof *step);
        if (step && check_step(checker, node_each(steps, i), step))
            list_add(checker->arena, &scene->steps, step);
    }
    return checker->faults == faults;
}

const Scene *main_scene(const Content *content, const Pack *pack) {
    const Scene *first = NULL;
    for (size_t i = 0; i < content->scenes.all.count; i++) {
        const NamedScene *scene = content->scenes.all.items[i];
        if (scene->named.pack != pack) continue;
        if (scene->main) return &scene->scene;
        if (!first) first = &scene->scene;
    }
    return first;
}

void scenes_compile(Content *content) {
    for (size_t i = 0; i < content->scenes.all.count; i++) {
        NamedScene *scene = content->scenes.all.items[i];
        Checker checker = checker_for(content, scene->named.pack);
        check_scene(&checker, scene->named.body, scene->named.name, &scene->scene);
        list_add(&content->arena, &content->all_scenes, &scene->scene);
    }
}

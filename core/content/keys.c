/* Describes every key of a content file, for the checker, the schema and the reference. */
#include "content/model.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define MAX_WHOLE 9007199254740991.0 /* the last integer whose successor a double also holds */

enum { DEFAULT_TICKS = 600 };

static const char WHEN_PREFIX[] = "when.";

static const SiltKeyDesc TEXT = {.type = SILT_TEXT};
static const SiltKeyDesc PATH = {.type = SILT_PATH};
static const SiltKeyDesc PRODUCT = {.type = SILT_PRODUCT};
static const SiltKeyDesc AMOUNT = {.type = SILT_NUMBER, .max = 1e9};
static const SiltKeyDesc SIDE = {.type = SILT_INTEGER};

static const SiltKeyDesc CARRIES = {"carries", "The elements in it, each with its amount.",
                                    .type = SILT_MAP, .item = &AMOUNT};
static const SiltKeyDesc ALIASES = {
    "aliases",
    "Other names that people search for. They are not inherited, and no rule takes them.",
    .type = SILT_LIST, .item = &TEXT};

/* clang-format off */
static const SiltKeyDesc PACK[] = {
    {"id", "The name that other packs know it by.", .type = SILT_TEXT, .required = true},
    {"version", "Its version, such as 1.0.0.", .type = SILT_TEXT},
    {"about", "One line on what it holds.", .type = SILT_TEXT},
    {"requires", "Packs that load before it, and whose names it sees; by default base.",
     .type = SILT_LIST, .item = &TEXT},
    {"renamed", "Old names of its materials, each with the present one.",
     .type = SILT_MAP, .item = &TEXT},
    {0}};

static const SiltKeyDesc ELEMENT = {"about", "One line of help.", .type = SILT_TEXT};

static const SiltKeyDesc MATERIAL[MATERIAL_KEYS] = {
    {"extends", "A material whose keys and rules it inherits.", .type = SILT_MATERIAL},
    {"tags", "Labels for selectors, added to the inherited ones.",
     .type = SILT_LIST, .item = &TEXT},
    {"category", "Its group in the palette.", .type = SILT_TEXT},
    {"about", "One line of help.", .type = SILT_TEXT}};

static const SiltKeyDesc REACTION[RULE_KEYS] = {
    {"id", "A name by which other packs can patch or remove it.", .type = SILT_TEXT},
    {"about", "One line of help.", .type = SILT_TEXT},
    {"a", "One reactant.", .type = SILT_SELECTOR, .required = true},
    {"b", "The other reactant.", .type = SILT_SELECTOR, .required = true},
    {"becomes", "What a and b turn into; by default both are kept.",
     .type = SILT_LIST, .min = 2, .max = 2, .item = &PRODUCT},
    {"chance", "That one touching pair reacts in one tick.", .type = SILT_CHANCE, .fallback = 1},
    {"when", "Conditions, all of which must hold.", .type = SILT_RECORD}};

static const SiltKeyDesc SELECTOR[] = {
    {"name", "These materials, and what extends them.", .type = SILT_LIST, .item = &TEXT},
    {"exactly", "These materials alone.", .type = SILT_LIST, .item = &TEXT},
    {"tag", "Whatever has one of these tags.", .type = SILT_LIST, .item = &TEXT},
    {"element", "Whatever carries one of these elements.", .type = SILT_LIST, .item = &TEXT},
    {"move", "Whatever moves in one of these ways.", .type = SILT_LIST, .item = &TEXT},
    {"has", "Whatever gives one of these keys; for a flag, as true.",
     .type = SILT_LIST, .item = &TEXT},
    {"except", "Leaves these out.", .type = SILT_SELECTOR},
    {0}};

static const SiltKeyDesc STEP[STEP_KEYS] = {
    {"at", "Runs once this many ticks are done.", "ticks", SILT_INTEGER, .max = MAX_WHOLE},
    {"every", "Repeats at this interval.", "ticks", SILT_INTEGER, .min = 1, .max = MAX_WHOLE},
    {"until", "Stops repeating before this tick.", "ticks", SILT_INTEGER, .max = MAX_WHOLE},
    {"player", "It is the player's doing, so a quest's limits bind it.", .type = SILT_FLAG}};

static const char *const VIEWS[] = {"side", "top", "volume", NULL};
static const char *const BOUNDARIES[] = {"walls", "open_top", "open", "wrap", NULL};

static const SiltKeyDesc SCENE[SCENE_KEYS] = {
    {"about", "One line on what it shows.", .type = SILT_TEXT},
    {"guide", "Something to try in it.", .type = SILT_TEXT},
    {"view", "How the world is seen.", .type = SILT_CHOICE, .choices = VIEWS},
    {"size", "Width and height, and in the volume view depth; by default 320 by 180.", "cells",
     SILT_LIST, .min = 2, .max = 3, .item = &SIDE},
    {"cell", "The width of a cell in the top view.", "mm", SILT_NUMBER,
     .min = LEAST_CELL_MM, .max = MOST_CELL_MM, .fallback = 0.5},
    {"seed", "Chooses the random numbers.", .type = SILT_INTEGER, .max = (double)UINT64_MAX},
    {"ticks", "How long a run goes by default.", "ticks", SILT_INTEGER,
     .max = MAX_WHOLE, .fallback = DEFAULT_TICKS},
    {"boundary", "What lies at the edges.", .type = SILT_CHOICE, .choices = BOUNDARIES},
    {"systems", "Runs only these plugins; by default all that suit the view.",
     .type = SILT_LIST, .item = &TEXT},
    {"params", "Parameters, by their full names.", .type = SILT_RECORD},
    {"steps", "Commands, each with when it runs.", .type = SILT_LIST},
    {"start", "Written by recordings: the save that it begins from, as a file or in base64.", .type = SILT_TEXT}};

static const SiltKeyDesc BOUNDS[] = {
    {"min", "The least that passes.", .type = SILT_NUMBER},
    {"max", "The most that passes.", .type = SILT_NUMBER},
    {0}};

static const SiltKeyDesc TEST[] = {
    {"name", "What it shows, as a sentence.", .type = SILT_TEXT, .required = true},
    {"about", "More on why.", .type = SILT_TEXT},
    {"scene", "A scene, or the name of one; by default the pack's own.", .type = SILT_RECORD},
    {"ticks", "How long it runs; by default as long as its scene.", "ticks", SILT_INTEGER,
     .max = MAX_WHOLE},
    {"expect", "Counts of materials and values of probes: each a number, or min and max.",
     .type = SILT_MAP, .required = true}};

static const SiltKeyDesc TOP[TOP_KEYS] = {
    {"pack", "Makes this file or folder a named pack.", .type = SILT_RECORD, .members = PACK},
    {"keys", "Material keys of its own, by name.", .type = SILT_MAP, .item = &PACK_KEY_RECORD},
    {"materials", "Materials, by name.", .type = SILT_MAP},
    {"defaults", "Members of record keys, for all materials that have the key.",
     .type = SILT_RECORD},
    {"elements", "What materials can carry, by name.", .type = SILT_MAP},
    {"reactions", "What happens where two materials touch.", .type = SILT_LIST},
    {"scripts", "Lua files, each run once at load.", .type = SILT_LIST, .item = &PATH},
    {"patch", "New keys for materials and reactions, by name.", .type = SILT_MAP},
    {"remove", "Materials, each with what is made in its place; or a list of materials and "
     "reactions.", .type = SILT_MAP, .item = &TEXT},
    {"scene", "The scene that this pack opens with.", .type = SILT_RECORD},
    {"scenes", "Scenes, by name.", .type = SILT_MAP},
    {"tests", "Scenes to run, each with what it must end with.", .type = SILT_LIST}};
/* clang-format on */

size_t member_count(const SiltKeyDesc *record) {
    size_t count = 0;
    while (record->members && record->members[count].name) count++;
    return count;
}

int member_index(const SiltKeyDesc *record, const char *name) {
    const SiltKeyDesc *members = record->members;
    for (int i = 0; members && members[i].name; i++)
        if (members[i].name[0] == name[0] && strcmp(members[i].name, name) == 0) return i;
    for (int i = 0; members && members[i].name; i++)
        if (key_matches(name, members[i].name)) return i;
    return -1;
}

static SiltKeyDesc record_of(const char *name, const SiltKeyDesc *members) {
    return (SiltKeyDesc){.name = name, .type = SILT_RECORD, .members = members};
}

/* Makes a record with these members, and room for `spare` more. */
static SiltKeyDesc *start_record(Content *content, SiltKeyDesc *record, const char *name,
                                 const SiltKeyDesc *fixed, size_t count, size_t spare) {
    SiltKeyDesc *members = arena_array(&content->arena, count + spare + 1, sizeof *members);
    if (members && count) memcpy(members, fixed, count * sizeof *members);
    *record = record_of(name, members);
    return members;
}

static const SiltKey *add_core_key(Content *content, const SiltKeyDesc *desc) {
    SiltKey *key = arena_take(&content->arena, sizeof *key);
    if (!key || !list_add(&content->arena, &content->registry->keys, key)) return NULL;
    *key = (SiltKey){.desc = desc, .owner = "core"};
    return key;
}

static bool describe_materials(Content *content) {
    Keys *keys = &content->keys;
    List *declared = &content->registry->keys;
    keys->carries = add_core_key(content, &CARRIES);
    keys->aliases = add_core_key(content, &ALIASES);
    if (!keys->carries || !keys->aliases) return false;

    SiltKeyDesc *members = start_record(content, &keys->material, "a material", MATERIAL,
                                        MATERIAL_KEYS, declared->count);
    SiltKeyDesc *records =
        start_record(content, &keys->defaults, "defaults", NULL, 0, declared->count);
    if (!members || !records) return false;
    for (size_t i = 0; i < declared->count; i++) {
        const SiltKey *key = declared->items[i];
        if (member_index(&keys->material, key->desc->name) >= 0)
            return fault(content, (SiltPlace){0}, NULL,
                         "a plugin declares the material key \"%s\", which is taken",
                         key->desc->name);
        members[MATERIAL_KEYS + i] = *key->desc;
        if (key->desc->type == SILT_RECORD) *records++ = *key->desc;
        if (key->desc->type == SILT_CHOICE && strcmp(key->desc->name, "move") == 0)
            keys->move = key;
    }
    return true;
}

static bool describe_elements(Content *content) {
    const List *declared = &content->registry->element_keys;
    SiltKeyDesc *members =
        start_record(content, &content->keys.element, "an element", &ELEMENT, 1, declared->count);
    for (size_t i = 0; members && i < declared->count; i++) {
        const SiltKeyDesc *key = declared->items[i];
        if (member_index(&content->keys.element, key->name) >= 0)
            return fault(content, (SiltPlace){0}, NULL,
                         "a plugin declares the element key \"%s\", which is taken", key->name);
        members[1 + i] = *key;
    }
    return members;
}

static bool describe_reactions(Content *content) {
    Keys *keys = &content->keys;
    const List *clauses = &content->registry->clauses;
    SiltKeyDesc *members =
        start_record(content, &keys->reaction, "a reaction", REACTION, RULE_KEYS, clauses->count);
    SiltKeyDesc *conditions = start_record(content, &keys->when, "when", NULL, 0, clauses->count);
    if (!members || !conditions) return false;
    members[RULE_WHEN].members = conditions;
    for (size_t i = 0; i < clauses->count; i++) {
        Clause *clause = clauses->items[i];
        SiltKeyDesc key = clause->desc.key;
        bool prefixed = strncmp(key.name, WHEN_PREFIX, strlen(WHEN_PREFIX)) == 0;
        bool condition = prefixed || clause->desc.test;
        if (prefixed) key.name += strlen(WHEN_PREFIX);
        if (member_index(condition ? &keys->when : &keys->reaction, key.name) >= 0)
            return fault(content, (SiltPlace){0}, NULL,
                         "plugin %s declares the reaction key \"%s\", which is taken",
                         clause->plugin->info.name, key.name);
        if (condition) conditions[keys->conditions.count] = key;
        else members[RULE_KEYS + keys->effects.count] = key;
        if (!list_add(&content->arena, condition ? &keys->conditions : &keys->effects, clause))
            return false;
    }
    return true;
}

static bool add_scene_keys(Content *content, SiltKeyDesc *members) {
    const List *declared = &content->registry->scene_keys;
    for (size_t i = 0; i < declared->count; i++) {
        const SiltSceneKey *key = declared->items[i];
        if (member_index(&content->keys.scene, key->desc->name) >= 0)
            return fault(content, (SiltPlace){0}, NULL,
                         "plugin %s declares the scene key \"%s\", which is taken", key->owner,
                         key->desc->name);
        members[SCENE_KEYS + i] = *key->desc;
    }
    return true;
}

static bool describe_scenes(Content *content) {
    Keys *keys = &content->keys;
    const List *commands = &content->registry->commands;
    const List *params = &content->registry->params;
    SiltKeyDesc *step =
        start_record(content, &keys->step, "a step", STEP, STEP_KEYS, commands->count);
    SiltKeyDesc *settings = start_record(content, &keys->params, "params", NULL, 0, params->count);
    SiltKeyDesc *scene = start_record(content, &keys->scene, "a scene", SCENE, SCENE_KEYS,
                                      content->registry->scene_keys.count);
    SiltKeyDesc *test = start_record(content, &keys->test, "a test", TEST, COUNT(TEST), 0);
    if (!step || !settings || !scene || !test || !add_scene_keys(content, scene)) return false;
    for (size_t i = 0; i < commands->count; i++) {
        const SiltCommandInfo *info = &((const Command *)commands->items[i])->info;
        step[STEP_KEYS + i] = record_of(info->name, info->arguments->members);
        step[STEP_KEYS + i].help = info->help;
    }
    for (size_t i = 0; i < params->count; i++)
        settings[i] = *((const SiltParam *)params->items[i])->desc;
    scene[SCENE_PARAMS].members = settings;
    scene[SCENE_STEPS].item = &keys->step;
    test[TEST_SCENE].members = scene;
    test[TEST_EXPECT].item = &keys->bounds;
    return true;
}

static bool describe_file(Content *content) {
    Keys *keys = &content->keys;
    const List *sections = &content->registry->sections;
    SiltKeyDesc *top =
        start_record(content, &keys->file, "a content file", TOP, TOP_KEYS, sections->count);
    for (size_t i = 0; top && i < sections->count; i++) {
        const SiltKeyDesc *record = &((const RecordSection *)sections->items[i])->record;
        if (member_index(&keys->file, record->name) >= 0)
            return fault(content, (SiltPlace){0}, NULL,
                         "a plugin declares the section \"%s\", which is taken", record->name);
        top[TOP_KEYS + i] =
            (SiltKeyDesc){record->name, record->help, .type = SILT_MAP, .item = record};
    }
    return top != NULL;
}

bool keys_describe_packs(Content *content) {
    Keys *keys = &content->keys;
    keys->pack = record_of("pack", PACK);
    keys->selector = record_of("a selector", SELECTOR);
    keys->bounds = record_of("an expectation", BOUNDS);
    return describe_file(content) && describe_materials(content) && describe_elements(content) &&
           describe_reactions(content);
}

bool keys_describe_all(Content *content) {
    Keys *keys = &content->keys;
    SiltKeyDesc *top = (SiltKeyDesc *)keys->file.members;
    if (!describe_scenes(content)) return false;
    top[TOP_MATERIALS].item = &keys->material;
    top[TOP_DEFAULTS].members = keys->defaults.members;
    top[TOP_ELEMENTS].item = &keys->element;
    top[TOP_REACTIONS].item = &keys->reaction;
    top[TOP_PATCH].item = &keys->material;
    top[TOP_SCENE].members = keys->scene.members;
    top[TOP_SCENES].item = &keys->scene;
    top[TOP_TESTS].item = &keys->test;
    return true;
}

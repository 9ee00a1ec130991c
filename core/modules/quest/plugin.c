/* The built-in plugin through which a scene sets a quest: its key, its probes and its state. */
#include <inttypes.h>
#include <math.h>

#include "modules/quest/quest.h"

enum { LONGEST_HOLD_TICKS = 1000000000, FARTHEST_CELLS = 1000000 };

static const SiltKeyDesc any_material = {.type = SILT_MATERIAL}, any_text = {.type = SILT_TEXT};
static const SiltKeyDesc any_amount = {.type = SILT_INTEGER, .min = 1, .max = SILT_MAX_CELLS};
static const SiltKeyDesc any_length = {.type = SILT_LENGTH, .max = FARTHEST_CELLS};

/* clang-format off */
static const SiltKeyDesc goal_keys[GOAL_KEYS] = {
    {"about", "What to call it.", .type = SILT_TEXT},
    {"count", "Counts the cells of these materials, in the shape if there is one.", .type = SILT_SELECTOR},
    {"probe", "Reads this probe.", .type = SILT_TEXT},
    {"call", "Calls this Lua function with cell (0, 0), for a number or a boolean.", .type = SILT_HOOK},
    {"min", "The least that meets it; 1 if neither bound is given.", .type = SILT_NUMBER},
    {"max", "The most that meets it.", .type = SILT_NUMBER}};

static bool declare_key(const SiltHost *host, Quest *quest) {
    SiltKeyDesc members[GOAL_KEYS + SHAPE_KEY_COUNT + 1] = {0};
    memcpy(members, goal_keys, sizeof goal_keys);
    memcpy(members + GOAL_KEYS, shape_keys, sizeof shape_keys);
    const SiltKeyDesc goal = {.name = "a goal", .type = SILT_RECORD, .members = members};
    const SiltKeyDesc terms[] = {
        {"task", "What the player is to do, in a line.", .type = SILT_TEXT, .required = true},
        {"goals", "What must all be so at once.", .type = SILT_LIST, .min = 1, .max = MOST_GOALS,
         .required = true, .item = &goal},
        {"hold", "How long they must stay so.", "ticks", SILT_INTEGER, .max = LONGEST_HOLD_TICKS},
        {"materials", "What the player has without limit.", .type = SILT_LIST, .item = &any_material},
        {"amounts", "What the player has so many cells of.", .type = SILT_MAP, .item = &any_amount,
         .key = &any_material},
        {"tools", "The tools on offer; where anything else is limited, by default those that draw.",
         .type = SILT_LIST, .item = &any_text},
        {"area", "[x, y, width, height] in which the player may draw.", .type = SILT_LIST,
         .min = 4, .max = 4, .item = &any_length},
        {"over", "What the player may draw over or erase; by default gases and what is on offer.",
         .type = SILT_SELECTOR},
        {0}};
    quest->key = host->scene_key(host, &(SiltKeyDesc){
        "quest", "A goal, and limits on what the player may use.", .type = SILT_RECORD, .members = terms});
    return quest->key;
}
/* clang-format on */

static double read_met(const SiltHost *host, void *state) {
    (void)host;
    return ((const Quest *)state)->progress.won != 0;
}

static double read_progress(const SiltHost *host, void *state) {
    (void)state;
    const SiltQuest *quest = silt_quest(world_of(host));
    double sum = 0;
    for (size_t i = 0; quest && i < quest->goal_count; i++) sum += quest->goals[i].progress;
    return !quest ? 0 : quest->met ? 1 : sum / (double)quest->goal_count;
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltProbeDesc probes[] = {
        {"met", "1 once the scene's quest is met, and until then 0.", NULL, read_met},
        {"progress", "The mean progress of the quest's goals, from 0 to 1.", NULL, read_progress}};
    Quest *quest = state;
    quest->world = world_of(host);
    quest->world->quest = quest;
    const List *declared = &quest->world->registry.probes;
    for (size_t i = 0; i < sizeof probes / sizeof *probes; i++) {
        if (!host->probe(host, &probes[i])) return false;
        quest->own_probes[i] = declared->items[declared->count - 1];
    }
    return declare_key(host, quest);
}

static bool check(SiltWorld *world, const SiltValue *value, Quest *open) {
    if (!value || !value->given) return true;
    bool sound = goals_check(world, value->items[QUEST_GOALS], open);
    return limits_check(world, value->items) && sound;
}

/* Every scene that was read is checked and marked, and not only the open one. */
static bool check_others(const Quest *quest) {
    SiltWorld *world = quest->world;
    size_t place = 0;
    while (world->registry.scene_keys.items[place] != quest->key) place++;
    bool sound = true;
    Scene *scene;
    for (size_t i = 0; (scene = (Scene *)content_scene_at(world->content, i)); i++) {
        const SiltValue *value = place < scene->keys.count ? scene->keys.items[place] : NULL;
        scene->info.is_quest = value && value->given;
        if (scene != world->scene) sound &= check(world, value, NULL);
    }
    return sound;
}

static SiltRect area_of(const SiltState *state, const SiltValue *area) {
    int cells[4] = {0};
    for (size_t i = 0; i < area->count; i++)
        cells[i] =
            (int)floor(length_in_cells(area->items[i], i % 2 ? state->height : state->width) + 0.5);
    return (SiltRect){cells[0], cells[1], cells[2], cells[3]};
}

static bool start(const SiltHost *host, void *state) {
    Quest *quest = state;
    const SiltValue *value = quest->key->value;
    quest->own_probes[0]->unlisted = quest->own_probes[1]->unlisted = !value->given;
    bool sound = check(quest->world, value, quest);
    if (!check_others(quest) || !sound) return false;
    if (!value->given) return true;
    const SiltValue *const *terms = quest->terms = value->items;
    quest->shown = (SiltQuest){.task = terms[QUEST_TASK]->text,
                               .goal_count = terms[QUEST_GOALS]->count,
                               .goals = quest->goals,
                               .limits_materials =
                                   terms[QUEST_MATERIALS]->given || terms[QUEST_AMOUNTS]->given,
                               .area = area_of(host->world, terms[QUEST_AREA])};
    return true;
}

static void clear(const SiltHost *host, void *state) {
    (void)host;
    ((Quest *)state)->progress = (Progress){0};
}

/* ---- Saving: Progress is nothing but 64-bit words ---- */

enum { PROGRESS_WORDS = sizeof(Progress) / sizeof(uint64_t) };

static void save(const SiltHost *host, void *state, const SiltWriter *writer) {
    (void)host;
    const Quest *quest = state;
    if (!quest->terms) return;
    uint64_t words[PROGRESS_WORDS];
    char bytes[sizeof words];
    memcpy(words, &quest->progress, sizeof words);
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (char)(words[i / 8] >> i % 8 * 8);
    writer->write(writer->user, bytes, sizeof bytes);
}

static bool load(const SiltHost *host, void *state, const void *bytes, size_t size) {
    (void)host;
    uint64_t words[PROGRESS_WORDS] = {0};
    if (size != sizeof words) return false;
    for (size_t i = 0; i < size; i++)
        words[i / 8] |= (uint64_t)((const uint8_t *)bytes)[i] << i % 8 * 8;
    memcpy(&((Quest *)state)->progress, words, sizeof words);
    return true;
}

static void summarise(const SiltHost *host, void *state, const SiltWriter *writer) {
    (void)state;
    const SiltQuest *quest = silt_quest(world_of(host));
    if (!quest) return;
    host->print(writer, "Quest: %s\n", quest->task);
    for (const SiltGoal *goal = quest->goals; goal < quest->goals + quest->goal_count; goal++) {
        host->print(writer, "  %s: %g", goal->about, goal->value);
        if (isfinite(goal->least)) host->print(writer, ", of at least %g", goal->least);
        if (isfinite(goal->most)) host->print(writer, ", of at most %g", goal->most);
        host->print(writer, ".\n");
    }
    if (quest->met) host->print(writer, "It was met at tick %" PRIu64 ".\n", quest->met_tick);
    else host->print(writer, "It is not met yet.\n");
}

const SiltPlugin quest_plugin = {
    .abi = SILT_ABI,
    .name = "quest",
    .about = "A scene's goals, and its limits on what the player may use.",
    .views = SILT_SIDE | SILT_TOP | SILT_VOLUME,
    .state_size = sizeof(Quest),
    .declare = declare,
    .start = start,
    .clear = clear,
    .save = save,
    .load = load,
    .summarise = summarise,
};

const Observer quest_observer = {.before_command = limits_admit, .after_frame = quest_judge};

/* A quest's goals: checking them, measuring them, and telling how near they are. */
#include <math.h>

#include "base/names.h"
#include "modules/lua/script.h"
#include "modules/quest/quest.h"

enum { TICKS_A_JUDGEMENT = 10 };

/* ---- Checking ---- */

static bool has_shape(const SiltValue *goal) {
    for (size_t i = GOAL_KEYS; i < goal->count; i++)
        if (goal->items[i]->given) return true;
    return false;
}

static const Probe *require_probe(SiltWorld *world, const SiltValue *name) {
    Guess guess = {.written = name->text};
    for (size_t i = 0; i < world->registry.probes.count; i++) {
        const Probe *probe = world->registry.probes.items[i];
        if (probe->plugin->state == world->quest) continue;
        if (names_match(probe->info.name, name->text)) return probe;
        guess_offer(&guess, probe->info.name);
    }
    diagnose(&world->diagnostics, SILT_ERROR, name->place, guess_hint(&guess),
             "unknown probe \"%s\"", name->text);
    return NULL;
}

/* What a goal is called when it does not say. */
static const char *name_of(const SiltWorld *world, const SiltValue *const *keys) {
    if (keys[GOAL_ABOUT]->given) return keys[GOAL_ABOUT]->text;
    if (!keys[GOAL_COUNT]->given)
        return keys[keys[GOAL_CALL]->given ? GOAL_CALL : GOAL_PROBE]->text;
    for (size_t id = 0; id < world->state.material_count; id++)
        if (silt_selects(keys[GOAL_COUNT], (SiltMaterial)id))
            return world->state.material_names[id];
    return "cells";
}

static bool check_goal(SiltWorld *world, const SiltValue *value, SiltGoal *goal,
                       const Probe **probe) {
    const SiltValue *const *keys = value->items, *min = keys[GOAL_MIN], *max = keys[GOAL_MAX];
    if (keys[GOAL_COUNT]->given + keys[GOAL_PROBE]->given + keys[GOAL_CALL]->given != 1)
        return world_fail(world, value->place, "a goal has one of `count`, `probe` and `call`");
    if (!keys[GOAL_COUNT]->given && has_shape(value))
        return world_fail(world, value->place, "only a goal with `count` takes a shape");
    *goal = (SiltGoal){.about = name_of(world, keys),
                       .least = min->given   ? min->number
                                : max->given ? -HUGE_VAL
                                             : 1,
                       .most = max->given ? max->number : HUGE_VAL};
    if (goal->least > goal->most)
        return world_fail(world, min->place, "nothing can meet this, since `min` is above `max`");
    *probe = keys[GOAL_PROBE]->given ? require_probe(world, keys[GOAL_PROBE]) : NULL;
    return keys[GOAL_PROBE]->given ? *probe != NULL : shape_check(world, value);
}

bool goals_check(SiltWorld *world, const SiltValue *goals, Quest *quest) {
    bool sound = true;
    for (size_t i = 0; i < goals->count; i++) {
        SiltGoal goal = {0};
        const Probe *probe = NULL;
        sound &= check_goal(world, goals->items[i], &goal, &probe);
        if (!quest) continue;
        quest->goals[i] = goal;
        quest->probes[i] = probe;
        if (probe && !plugin_enabled(probe->plugin))
            diagnose(&world->diagnostics, SILT_WARNING, goals->items[i]->place,
                     "add it to `systems`", "this goal reads %s, but the plugin %s is switched off",
                     probe->info.name, probe->plugin->info.name);
    }
    return sound;
}

/* ---- Measuring ---- */

typedef struct Tally {
    const SiltWorld *world;
    const SiltValue *selector;
    uint64_t cells;
} Tally;

/* From above, a cell holds loose matter as well, and is empty only with none. */
static bool holds_any(const Tally *tally, int x, int y) {
    const SiltWorld *world = tally->world;
    SiltPortion loose[2 * SILT_MAX_PORTIONS];
    size_t count = world->state.view == SILT_TOP
                       ? silt_portions(world, x, y, loose, sizeof loose / sizeof *loose)
                       : 0;
    for (size_t i = 0; i < count; i++)
        if (silt_selects(tally->selector, loose[i].material)) return true;
    SiltMaterial material = (SiltMaterial)silt_get(world, &world->material->shown, x, y);
    return silt_selects(tally->selector, material) && (material != SILT_EMPTY || !count);
}

static void tally_row(void *user, int y, int from, int to) {
    Tally *tally = user;
    for (int x = from; x < to; x++) tally->cells += holds_any(tally, x, y);
}

static double count_cells(SiltWorld *world, const SiltValue *goal) {
    Tally tally = {world, goal->items[GOAL_COUNT], 0};
    if (has_shape(goal) || world->state.view == SILT_TOP) {
        shape_cover(&world->core->host, goal, tally_row, &tally);
        return (double)tally.cells;
    }
    uint64_t counts[SILT_MAX_MATERIALS];
    silt_counts(world, counts);
    for (size_t id = 0; id < world->state.material_count; id++)
        if (silt_selects(tally.selector, (SiltMaterial)id)) tally.cells += counts[id];
    return (double)tally.cells;
}

static double measure(const Quest *quest, size_t index) {
    const SiltValue *goal = quest->terms[QUEST_GOALS]->items[index], *call = goal->items[GOAL_CALL];
    const Probe *probe = quest->probes[index];
    if (call->given) return hooks_ask(quest->world->lua, (int)call->number);
    if (!probe) return count_cells(quest->world, goal);
    Plugin *plugin = probe->plugin;
    return plugin_enabled(plugin) ? probe->desc.read(&plugin->host, plugin->state) : NAN;
}

static bool meets(const SiltGoal *goal, double value) {
    return value >= goal->least && value <= goal->most;
}

static double miss_of(const SiltGoal *goal, double value) {
    return fmax(0, fmax(goal->least - value, value - goal->most));
}

void quest_judge(SiltWorld *world) {
    Quest *quest = world->quest;
    Progress *progress = &quest->progress;
    uint64_t now = world->frame + 1;
    if (!quest->terms || world->frame % TICKS_A_JUDGEMENT || progress->judged == now) return;
    progress->judged = now;
    bool all = true;
    for (size_t i = 0; i < quest->shown.goal_count; i++) {
        double value = measure(quest, i);
        /* Processors differ in the bits of a computed NaN, and these go into the hash. */
        progress->values[i] = isfinite(value) ? value : NAN;
        if (isfinite(value))
            progress->farthest[i] = fmax(progress->farthest[i], miss_of(&quest->goals[i], value));
        all &= meets(&quest->goals[i], progress->values[i]);
    }
    if (!all) progress->met_since = 0;
    else if (!progress->met_since) progress->met_since = now;
    if (all && !progress->won &&
        (double)(now - progress->met_since) >= quest->terms[QUEST_HOLD]->number)
        progress->won = world->state.tick + 1;
}

/* ---- Telling ---- */

static void widen(void *user, int y, int from, int to) {
    SiltRect *bounds = user;
    if (!bounds->width) *bounds = (SiltRect){from, y, to - from, 1};
    int right = bounds->x + bounds->width, bottom = bounds->y + bounds->height;
    if (from < bounds->x) bounds->x = from;
    if (y < bounds->y) bounds->y = y;
    bounds->width = (to > right ? to : right) - bounds->x;
    bounds->height = (y + 1 > bottom ? y + 1 : bottom) - bounds->y;
}

static void describe_goal(Quest *quest, size_t index) {
    const SiltValue *terms = quest->terms[QUEST_GOALS]->items[index];
    SiltGoal *goal = &quest->goals[index];
    double farthest = quest->progress.farthest[index];
    goal->value = quest->progress.judged ? quest->progress.values[index] : NAN;
    goal->met = meets(goal, goal->value);
    goal->progress = goal->met ? 1
                     : isfinite(goal->value) && farthest > 0
                         ? fmax(0, 1 - miss_of(goal, goal->value) / farthest)
                         : 0;
    if (!goal->region.width && has_shape(terms))
        shape_cover(&quest->world->core->host, terms, widen, &goal->region);
}

const SiltQuest *silt_quest(SiltWorld *world) {
    Quest *quest = world->quest;
    if (!quest->terms) return NULL;
    const Progress *progress = &quest->progress;
    SiltQuest *shown = &quest->shown;
    for (size_t i = 0; i < shown->goal_count; i++) describe_goal(quest, i);
    shown->met = progress->won != 0;
    shown->met_tick = shown->met ? progress->won - 1 : 0;
    double held = progress->met_since ? (double)(progress->judged - progress->met_since) : 0;
    shown->held = shown->met ? 1 : fmin(1, held / fmax(quest->terms[QUEST_HOLD]->number, 1));
    return shown;
}

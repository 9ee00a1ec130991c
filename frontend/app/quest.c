/* What a quest offers the player, and how its goals read. */
#include "app/quest.h"

#include <stdio.h>

bool quest_limits_materials(SiltWorld *world) {
    const SiltQuest *quest = silt_quest(world);
    return quest && quest->limits_materials;
}

int quest_material(const SiltWorld *world, size_t index) {
    for (size_t id = 1; id < silt_state(world)->material_count; id++)
        if (silt_quest_offers(world, (SiltMaterial)id) && index-- == 0) return (int)id;
    return -1;
}

/* A wide brush would spend a whole amount in a second. */
void quest_begin(Tools *tools) {
    static const double THRIFTY_BRUSH_CELLS = 4;
    if (quest_limits_materials(tools->document->world))
        tools->size = fmin(tools->size, THRIFTY_BRUSH_CELLS);
}

void goal_figure(const SiltGoal *goal, char *text, size_t size) {
    char value[NAME_SIZE] = "?", bound[NAME_SIZE];
    bool too_much = !isfinite(goal->least) || goal->value > goal->most;
    if (isfinite(goal->value)) format_number(value, sizeof value, goal->value);
    format_number(bound, sizeof bound, too_much ? goal->most : goal->least);
    snprintf(text, size, too_much ? "%s, at most %s" : "%s of %s", value, bound);
}

bool is_finished(const Document *document, const char *scene) {
    for (size_t i = 0; i < document->finished_count; i++)
        if (strcmp(document->finished_quests[i], scene) == 0) return true;
    return false;
}

void mark_finished(Document *document, const char *scene) {
    if (*scene && !is_finished(document, scene) && document->finished_count < MOST_FINISHED_QUESTS)
        copy_text(document->finished_quests[document->finished_count++], scene, NAME_SIZE);
}

bool announce_quest(Document *document) {
    const SiltQuest *quest = silt_quest(document->world);
    bool met = quest && quest->met, is_news = met && !document->quest_was_met;
    document->quest_was_met = met;
    if (!is_news) return false;
    announce(&document->notices, "Quest complete: %s", quest->task);
    mark_finished(document, silt_scene(document->world)->name);
    return true;
}

const SiltSceneInfo *next_quest(Document *document) {
    const SiltSceneInfo *scene, *first = NULL;
    bool passed = false;
    for (size_t i = 0; (scene = silt_scene_at(document->world, i)); i++) {
        bool is_open = strcmp(scene->name, silt_scene(document->world)->name) == 0;
        passed |= is_open;
        if (is_open || !scene->is_quest || is_finished(document, scene->name)) continue;
        if (passed) return scene;
        if (!first) first = scene;
    }
    return first;
}

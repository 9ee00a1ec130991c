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

void announce_quest(Document *document) {
    const SiltQuest *quest = silt_quest(document->world);
    bool met = quest && quest->met;
    if (met && !document->quest_was_met)
        announce(&document->notices, "Quest complete: %s", quest->task);
    document->quest_was_met = met;
}

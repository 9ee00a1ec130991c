/* What a quest offers the player, and how its goals read. */
#ifndef APP_QUEST_H
#define APP_QUEST_H

#include "app/tools.h"

bool quest_limits_materials(SiltWorld *world);
/* Each material on offer in turn, and -1 past the last. */
int quest_material(const SiltWorld *world, size_t index);
/* Call once a scene has opened. */
void quest_begin(Tools *tools);
/* "12 of 20", or "7, at most 5". */
void goal_figure(const SiltGoal *goal, char *text, size_t size);
/* Says so once, marks it as finished and gives true, when the quest has just been met. */
bool announce_quest(Document *document);
bool is_finished(const Document *document, const char *scene);
void mark_finished(Document *document, const char *scene);
/* The next listed after the open one that is not finished, going round; or NULL. */
const SiltSceneInfo *next_quest(Document *document);

#endif

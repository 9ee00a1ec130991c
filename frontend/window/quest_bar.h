/* A quest's goals: the bar that measures them, and their places in the world. */
#ifndef WINDOW_QUEST_BAR_H
#define WINDOW_QUEST_BAR_H

#include "app/viewport.h"
#include "window/ui.h"

/* Cuts its place from the top of the room, if the scene has a quest. */
void quest_bar(Ui *ui, Document *document, Box *room);
/* Outlines, on the world, where the player may draw and where goals are counted. */
void quest_marks(Ui *ui, Viewport *viewport);

#endif

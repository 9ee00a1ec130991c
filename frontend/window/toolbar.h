/* The column of tools. */
#ifndef WINDOW_TOOLBAR_H
#define WINDOW_TOOLBAR_H

#include "app/tools.h"
#include "window/ui.h"

typedef struct Toolbar {
    char overflow[NAME_SIZE]; /* the last tool chosen that the column had no place for */
    char search[64];          /* in the dialog of all tools */
} Toolbar;

/* Cuts its place from the left of the room, but is shown later, in its turn for Tab. */
Box toolbar_place(const Ui *ui, const SiltWorld *world, Box *room);
void toolbar_show(Ui *ui, Toolbar *toolbar, Tools *tools, Box rail);

#endif

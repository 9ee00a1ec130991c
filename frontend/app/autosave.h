/* When to autosave. Where the file goes is for each front end to say. */
#ifndef APP_AUTOSAVE_H
#define APP_AUTOSAVE_H

#include "app/basics.h"

typedef struct AutosaveTimer {
    double due; /* seconds; 0: the autosave is up to date */
    bool failing;
} AutosaveTimer;

void autosave_after_edit(AutosaveTimer *timer, double now);
/* For a world that holds unsaved work. */
void autosave_after_tick(AutosaveTimer *timer, double now);
/* Gives true once for each time that a save falls due. */
bool autosave_take_due(AutosaveTimer *timer, double now);
/* Call after trying. Gives whether to show a failure: only the first is, until a save works. */
bool autosave_record(AutosaveTimer *timer, bool written, double now);

#endif

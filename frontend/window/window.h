/* The playground, as the command line sees it. */
#ifndef WINDOW_WINDOW_H
#define WINDOW_WINDOW_H

#include "cli/options.h"

/* Not an exit status: there is no screen to open a window on, and nothing was loaded or run. */
enum { WINDOW_NO_DISPLAY = -1 };

/* Plays until the window is closed. Returns the exit status, or WINDOW_NO_DISPLAY. */
int window_play(const Options *options);

#endif

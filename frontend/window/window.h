/* The playground, as the command line sees it. */
#ifndef WINDOW_WINDOW_H
#define WINDOW_WINDOW_H

#include "cli/options.h"

/* Plays until the window is closed. Returns the exit status, or STATUS_NO_DISPLAY. */
int window_play(const Options *options);

#endif

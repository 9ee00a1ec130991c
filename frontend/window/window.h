/* The window, as the program's entry sees it. */
#ifndef WINDOW_WINDOW_H
#define WINDOW_WINDOW_H

#include "native/options.h"

/* Plays until the window is closed. Returns the exit status, or STATUS_NO_DISPLAY. */
int window_play(const Options *options);

#endif

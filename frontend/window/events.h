/* Turns SDL's events into the interface's own, one at a time and in order. */
#ifndef WINDOW_EVENTS_H
#define WINDOW_EVENTS_H

#include "window/state.h"

void handle_event(Window *window, const SDL_Event *event);
/* Matches the interface to the window's size, the screen's density and the text scale. */
bool fit_to_window(Window *window);

#endif

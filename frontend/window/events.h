/* Turns SDL's events into the interface's own, one at a time and in order. */
#ifndef WINDOW_EVENTS_H
#define WINDOW_EVENTS_H

#include "window/state.h"

void handle_event(Window *window, const SDL_Event *event);
/* Matches the interface to the window's size, the screen's density and the text scale. */
bool fit_to_window(Window *window);
/* Whether the desktop names an input method. One that it does not is found when it composes. */
bool input_method_is_set(void);
/* Call after each event and frame. An input method takes letter keys while text input is on. */
void suit_text_input(Window *window);

#endif

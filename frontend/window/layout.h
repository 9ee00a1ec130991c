/* Shares the window out among the bars, the side panel and the world. */
#ifndef WINDOW_LAYOUT_H
#define WINDOW_LAYOUT_H

#include "window/state.h"

/* Goes through the whole interface once, to answer an event or to draw. */
void interface_pass(Window *window, Input input, bool drawing);

#endif

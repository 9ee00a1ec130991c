/* Turns shortcuts into actions, and runs those that the window does in its own way. */
#ifndef WINDOW_DISPATCH_H
#define WINDOW_DISPATCH_H

#include "window/state.h"

void answer_shortcuts(Ui *ui, Gestures *gestures);
void run_action(Window *window, ActionName name);

#endif

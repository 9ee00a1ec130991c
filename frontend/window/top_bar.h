/* The top bar: the scene's name, undo and the file actions. */
#ifndef WINDOW_TOP_BAR_H
#define WINDOW_TOP_BAR_H

#include "window/capture.h"
#include "window/ui.h"

/* A button for an action, cut to its own width from one end of a bar. */
void bar_action(Ui *ui, Box *bar, bool from_right, ActionName name, Button button);
void top_bar(Ui *ui, Capture *capture, Box bar);

#endif

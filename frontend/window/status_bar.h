/* The status line: the cell under the pointer, and the clock. */
#ifndef WINDOW_STATUS_BAR_H
#define WINDOW_STATUS_BAR_H

#include "app/tools.h"
#include "app/viewport.h"
#include "window/ui.h"

void status_bar(Ui *ui, Tools *tools, Viewport *viewport, Box bar);

#endif

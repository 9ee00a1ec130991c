/* The View tab, which chooses how the world is shown. */
#ifndef WINDOW_VIEW_PANEL_H
#define WINDOW_VIEW_PANEL_H

#include "window/sidebar.h"
#include "window/stage.h"

void view_panel(Ui *ui, Sidebar *sidebar, Stage *stage, Viewport *viewport, Box *column);

#endif

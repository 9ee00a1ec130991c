/* The Materials tab: recent picks, every material by category, and a search through them. */
#ifndef WINDOW_PALETTE_PANEL_H
#define WINDOW_PALETTE_PANEL_H

#include "app/palette.h"
#include "window/sidebar.h"

void palette_panel(Ui *ui, Sidebar *sidebar, Palette *palette, Box panel);
void focus_material_search(Ui *ui, Sidebar *sidebar);

#endif

/* The Guide tab: a scene's steps with the controls that they name, and the world in words. */
#ifndef WINDOW_GUIDE_PANEL_H
#define WINDOW_GUIDE_PANEL_H

#include "app/palette.h"
#include "window/sidebar.h"

void guide_panel(Ui *ui, Sidebar *sidebar, Palette *palette, Box *column);
/* Prints the world in words, for a screen reader, and scrolls to the same on screen. */
void speak_summary(Ui *ui, Sidebar *sidebar, Palette *palette);

#endif

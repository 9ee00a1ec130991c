/* The Plot tab: counts and probes over time, and the time that each system takes. */
#ifndef WINDOW_PLOT_PANEL_H
#define WINDOW_PLOT_PANEL_H

#include "app/palette.h"
#include "app/plot.h"
#include "window/ui.h"

void plot_panel(Ui *ui, Palette *palette, Plot *plot, Box *column);

#endif

/* The bar with the options of the tool in hand. */
#ifndef WINDOW_OPTIONS_BAR_H
#define WINDOW_OPTIONS_BAR_H

#include "app/clipboard.h"
#include "app/palette.h"
#include "window/ui.h"

void options_bar(Ui *ui, Palette *palette, Clipboard *clipboard, Box bar);

#endif

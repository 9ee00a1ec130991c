/* A material's swatch, and the button that takes it up. */
#ifndef WINDOW_MATERIAL_CHIP_H
#define WINDOW_MATERIAL_CHIP_H

#include "app/palette.h"
#include "window/ui.h"

void paint_swatch(Ui *ui, SiltWorld *world, Box box, int material);
/* With a digit, it is a tile among the recent. */
void material_chip(Ui *ui, Palette *palette, Box box, int material, int digit);

#endif

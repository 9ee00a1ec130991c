/* The file in which the window remembers its settings. A damaged file counts as none. */
#ifndef WINDOW_PREFERENCES_H
#define WINDOW_PREFERENCES_H

#include "app/palette.h"
#include "window/ui.h"

void preferences_load(Ui *ui, Palette *palette);
void preferences_store(const Ui *ui, const Palette *palette);

#endif

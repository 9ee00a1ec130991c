/* Hands the gestures whatever event the widgets have left. */
#ifndef WINDOW_WORLD_INPUT_H
#define WINDOW_WORLD_INPUT_H

#include "app/gestures.h"
#include "window/ui.h"

void give_to_world(Ui *ui, Gestures *gestures);

#endif

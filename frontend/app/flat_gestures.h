/* Turns the pointer and the crosshair into strokes, drags and clicks in a flat world. */
#ifndef APP_FLAT_GESTURES_H
#define APP_FLAT_GESTURES_H

#include "app/gestures.h"

void flat_answer_pointer(Gestures *gestures, const WorldEvent *event);
/* Returns whether it used the key. */
bool flat_answer_key(Gestures *gestures, const WorldEvent *event);
/* A stroke that is held still goes on pouring. */
void flat_tick(Gestures *gestures);

#endif

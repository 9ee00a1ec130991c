/* Turns the pointer and the crosshair into orbits, and into tools aimed along rays, in a volume. */
#ifndef APP_VOLUME_GESTURES_H
#define APP_VOLUME_GESTURES_H

#include "app/gestures.h"

void volume_answer_pointer(Gestures *gestures, const WorldEvent *event);
/* Returns whether it used the key. */
bool volume_answer_key(Gestures *gestures, const WorldEvent *event);
/* The tool glides after the pointer, and stirs as it goes. */
void volume_tick(Gestures *gestures);

#endif

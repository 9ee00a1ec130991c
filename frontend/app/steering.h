/* The arrow keys as `steer_people`, while a material with the tag `steered` is in hand. */
#ifndef APP_STEERING_H
#define APP_STEERING_H

#include "app/input.h"
#include "app/palette.h"

typedef struct Steering {
    bool held[KEY_DOWN + 1];
} Steering;

/* Returns whether it used the key. Once the crosshair is shown, the arrows are left to that. */
bool steering_answer_key(Steering *steering, const Palette *palette, const WorldEvent *event);

#endif

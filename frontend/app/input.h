/* Pointer and key events, in the terms of no toolkit. */
#ifndef APP_INPUT_H
#define APP_INPUT_H

#include "app/geometry.h"

typedef enum InputKind {
    INPUT_NONE,
    INPUT_MOVE,
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_WHEEL,
    INPUT_KEY,
    INPUT_KEY_UP,
    INPUT_TEXT,
} InputKind;

enum { BUTTON_LEFT = 1, BUTTON_MIDDLE, BUTTON_RIGHT };
enum { WITH_SHIFT = 1, WITH_CTRL = 2, WITH_ALT = 4 };

/* The keys that act in the world. */
typedef enum Key {
    KEY_OTHER,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_ENTER,
    KEY_SPACE,
    KEY_TAB
} Key;

typedef struct WorldEvent {
    InputKind kind; /* INPUT_NONE says only where the pointer is */
    Point pointer;
    bool over; /* the pointer is on the world's area, and on no control */
    int button;
    double wheel; /* notches, away from the user */
    Key key;
    bool repeat;
    bool focused; /* the keyboard is the world's, and no control's */
} WorldEvent;

static inline Cell arrow_of(Key key) {
    return (Cell){(key == KEY_RIGHT) - (key == KEY_LEFT), (key == KEY_DOWN) - (key == KEY_UP)};
}

#endif

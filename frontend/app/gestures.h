/* Gives the pointer, fingers and keys to the world, whichever its view. */
#ifndef APP_GESTURES_H
#define APP_GESTURES_H

#include "app/clipboard.h"
#include "app/input.h"
#include "app/palette.h"
#include "app/steering.h"
#include "app/viewport.h"

/* The pointer over a volume. */
typedef struct Orbit {
    Point aim, tool, pressed_at; /* the pointer or crosshair, and the tool that glides after it */
    bool following;              /* the pointer was over the world at the last event */
    int button;                  /* that is held, or 0 */
} Orbit;

typedef struct Gestures {
    Document *document;
    Tools *tools;
    Palette *palette;
    Clipboard *clipboard;
    Viewport *viewport;
    Orbit orbit;
    Steering steering;
    bool by_finger; /* the last press or release came from a touch screen */
    bool pinching;  /* for the front end to clear when a finger lifts */
} Gestures;

/* Takes whatever event the controls have left. Returns whether it used a key. */
bool gestures_answer(Gestures *gestures, const WorldEvent *event);
/* Call for every press and release, even one that a control is about to take. */
void gestures_before_button(Gestures *gestures, bool by_finger);
/* Call after its release. A finger that has lifted points at nothing. */
void gestures_lift_finger(Gestures *gestures);
/* Two fingers pan and zoom. The second takes back what the first began to draw. */
void gestures_pinch(Gestures *gestures, Point centre, double factor);
/* Backs out of one thing: a gesture, placing, an error, the selection, or the crosshair. */
void gestures_escape(Gestures *gestures);
/* Call once a frame, before its ticks. */
void gestures_settle(Gestures *gestures);
/* Call after each tick. */
void gestures_tick(Gestures *gestures);

#endif

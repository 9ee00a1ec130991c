/* Plain data that games (game.h) and plugins (plugin/game.h) both use. */
#ifndef SILT_GAME_TYPES_H
#define SILT_GAME_TYPES_H

#include "types.h"

/* As bits. The comments give an event's `material`, `other` and `strength`. */
typedef enum SiltEventKind {
    SILT_EVENT_BLAST = 1,    /* what is at its centre; nothing; its radius in cells */
    SILT_EVENT_IGNITION = 2, /* what caught fire; nothing; its temperature as it burns */
    SILT_EVENT_PHASE = 4,    /* what it was; what it is now; 0 */
    SILT_EVENT_IMPACT = 8,   /* what hit; what it hit; the speed that it lost, in cells a tick */
    SILT_EVENT_SPLASH = 16,  /* what hit; the liquid; its speed in cells a tick */
    SILT_EVENT_DIG = 32,     /* what a command dug out; any rubble; 0 */
    SILT_ALL_EVENTS = 63,
} SiltEventKind;

typedef struct SiltGameEvent {
    SiltEventKind kind;
    int x, y;
    SiltMaterial material, other;
    uint32_t count; /* how many like it, near here, it stands for; the rest is of the strongest */
    double strength;
} SiltGameEvent;

/* A rigid body. Its handle lasts as long as it does, or its largest part if it breaks. */
typedef struct SiltBody {
    uint32_t handle;
    SiltRect box;
    size_t cells;
    double x, y;                   /* its centre of mass */
    double velocity_x, velocity_y; /* cells a tick */
    double angle, spin;            /* degrees clockwise, and the same a tick */
    double mass;                   /* a cell's is its density */
    bool asleep;
} SiltBody;

typedef enum SiltSide { SILT_LEFT = 1, SILT_RIGHT = 2, SILT_ABOVE = 4, SILT_BELOW = 8 } SiltSide;

typedef struct SiltTouch {
    SiltMaterial material;
    unsigned sides; /* SiltSide bits */
    int cells;
} SiltTouch;

enum { SILT_MAX_TOUCHES = 16, SILT_ACTOR_NAME_BYTES = 32 };

typedef struct SiltActor {
    char name[SILT_ACTOR_NAME_BYTES];
    SiltRect box;                  /* the cells that it fills */
    double x, y;                   /* the top left of that, with the fraction */
    double velocity_x, velocity_y; /* cells a tick */
    double walk, rise;             /* as it was last steered */
    unsigned blocked;              /* SiltSide bits: solid matter lies against that side */
    double wet;                    /* the share of its height that is in liquid */
    double hottest;                /* the highest temperature beside it */
    size_t touch_count;
    SiltTouch touches[SILT_MAX_TOUCHES]; /* all but `empty`, the most plentiful first */
} SiltActor;

#endif

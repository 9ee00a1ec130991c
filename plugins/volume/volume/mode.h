/* A mode, as YAML gives it, in cells and frames. A frame is a sixtieth of a second. */
#ifndef VOLUME_MODE_H
#define VOLUME_MODE_H

#include "silt/plugin.h"

enum { FRAMES_A_SECOND = 60, COLOR_STOPS = 3, CHANNELS = 3 };

typedef struct Mode {
    /* The flow. Pushes are in cells a frame, each frame. */
    float speed_limit, drag, noise, swirl, buoyancy;

    /* The tracers. */
    float pull[3]; /* by axis, the share of the way to the middle that they go in a frame */
    float rise, wobble;
    float shortest_life, longest_life;
    float at_stirrer, at_bed; /* shares of births */
    float reach, scatter;     /* of births from the stirrer, and from their own thread */
    int threads;

    /* The look. Colours are light: red, green and blue from 0 to 1. */
    float stops[COLOR_STOPS][CHANNELS], background[CHANNELS];
    float full_speed; /* has the last stop's colour */
    float trails, brightness, glow, haze, sparkle, rounding;
} Mode;

/* Declares the section `modes`, of which the parameter chooses one. */
const SiltSection *modes_declare(const SiltHost *host, const SiltParam *chooser);
/* `side` is the box's, in cells. */
Mode mode_read(const SiltValue *record, float side);

#endif

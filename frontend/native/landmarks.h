/* One line of a hand tracker's output: {"t": seconds, "hands": [[[x, y, z] x 21], ...]}. */
#ifndef NATIVE_LANDMARKS_H
#define NATIVE_LANDMARKS_H

#include <stddef.h>

enum { MOST_HANDS = 2, HAND_LANDMARKS = 21, LONGEST_HANDS_LINE = 1 << 16 };

/* In MediaPipe's order and coordinates: x and y run from 0 to 1 over the camera's picture. */
typedef struct Landmarks {
    double seconds;
    double aspect; /* the picture's width over its height, or 0 if the line does not say */
    size_t count;
    double hands[MOST_HANDS][HAND_LANDMARKS][3];
} Landmarks;

/* Gives NULL, or a constant text that says what is wrong. Other keys are passed over. */
const char *landmarks_parse(const void *bytes, size_t size, Landmarks *landmarks);

#endif

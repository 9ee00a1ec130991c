/* Places and directions in the box. */
#ifndef VOLUME_VECTOR_H
#define VOLUME_VECTOR_H

#include <math.h>

typedef struct Vector {
    float on[3]; /* x, y and z */
} Vector;

static inline Vector vector_of(double x, double y, double z) {
    return (Vector){{(float)x, (float)y, (float)z}};
}

/* start + step * times */
static inline Vector vector_along(Vector start, Vector step, float times) {
    for (int i = 0; i < 3; i++) start.on[i] += step.on[i] * times;
    return start;
}

static inline Vector vector_times(Vector vector, float times) {
    return vector_along((Vector){0}, vector, times);
}

static inline Vector vector_from(Vector from, Vector to) {
    return vector_along(to, from, -1);
}

/* The point `share` of the way from one to the other. */
static inline Vector vector_between(Vector from, Vector to, float share) {
    return vector_along(from, vector_from(from, to), share);
}

static inline float vector_dot(Vector a, Vector b) {
    return a.on[0] * b.on[0] + a.on[1] * b.on[1] + a.on[2] * b.on[2];
}

static inline Vector vector_cross(Vector a, Vector b) {
    return (Vector){{a.on[1] * b.on[2] - a.on[2] * b.on[1], a.on[2] * b.on[0] - a.on[0] * b.on[2],
                     a.on[0] * b.on[1] - a.on[1] * b.on[0]}};
}

static inline float vector_length(Vector vector) {
    return sqrtf(vector_dot(vector, vector));
}

static inline float vector_distance(Vector from, Vector to) {
    return vector_length(vector_from(from, to));
}

/* Shortened, if it is longer than that. */
static inline Vector vector_within(Vector vector, float longest) {
    float length = vector_length(vector);
    return length > longest ? vector_times(vector, longest / length) : vector;
}

/* Of length 1; or 0 if it has no direction. */
static inline Vector vector_unit(Vector vector) {
    float length = vector_length(vector);
    return vector_times(vector, length > 0 ? 1 / length : 0);
}

/* What is not a number becomes `low`. */
static inline float clamped(float value, float low, float high) {
    return value > low ? (value < high ? value : high) : low;
}

#endif

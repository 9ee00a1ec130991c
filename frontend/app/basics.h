/* The small helpers and limits that the whole front end shares. */
#ifndef APP_BASICS_H
#define APP_BASICS_H

#include <math.h>

#include "silt/silt.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum { NAME_SIZE = 160 /* bytes */ };

static inline double clamp(double value, double low, double high) {
    return fmax(low, fmin(value, high));
}

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

#endif

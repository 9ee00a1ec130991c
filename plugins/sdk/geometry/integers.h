/* Arithmetic on whole numbers. */
#ifndef SILT_SDK_GEOMETRY_INTEGERS_H
#define SILT_SDK_GEOMETRY_INTEGERS_H

static inline int least(int a, int b) {
    return a < b ? a : b;
}

static inline int most(int a, int b) {
    return a > b ? a : b;
}

static inline int within(int value, int low, int high) {
    return least(most(value, low), high);
}

/* From 0 to below `length`, whatever the position's sign. */
static inline int wrapped(int position, int length) {
    return (position % length + length) % length;
}

#endif

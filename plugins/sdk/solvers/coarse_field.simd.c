/* The scan of a coarse field's rows, which the compiler vectorises. */
#include "silt/sdk/solvers/coarse_field.h"

int32_t WIDE(largest_bits)(const float *values, int count) {
    int32_t largest = 0;
    for (int i = 0; i < count; i++) {
        int32_t bits;
        memcpy(&bits, values + i, sizeof bits);
        bits &= INT32_MAX;
        largest = bits > largest ? bits : largest;
    }
    return largest;
}

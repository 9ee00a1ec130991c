/* Sines and cosines of angles in whole turns, which are the same on every platform. */
#ifndef SILT_SDK_GEOMETRY_TRIG_H
#define SILT_SDK_GEOMETRY_TRIG_H

#include <math.h>

static const double RADIANS_A_TURN = 6.283185307179586;

/* Taylor's series over the quarter turn each side of 0; good to 1e-9. */
static inline double sine_of_turns(double turns) {
    double part = turns - floor(turns + 0.5);
    if (fabs(part) > 0.25) part = copysign(0.5, part) - part;
    double angle = part * RADIANS_A_TURN, sum = 1;
    static const double factors[] = {1.0 / 156, 1.0 / 110, 1.0 / 72, 1.0 / 42, 1.0 / 20, 1.0 / 6};
    for (int i = 0; i < 6; i++) sum = 1 - sum * angle * angle * factors[i];
    return angle * sum;
}

static inline double cosine_of_turns(double turns) {
    return sine_of_turns(turns + 0.25);
}

#endif

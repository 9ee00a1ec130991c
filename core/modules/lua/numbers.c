/* Each function brings its argument near zero, and sums a Taylor series there. */
#include "modules/lua/numbers.h"

#include <math.h>
#include <stdbool.h>

enum { EXP_TERMS = 16, LOG_TERMS = 13, SINE_TERMS = 10, ATAN_TERMS = 23 };

/* Constants in parts, the first ones so short that multiplying by a whole number is exact. */
static const double ln2[] = {0x1.62e42feep-1, 0x1.a39ef35793c76p-33};
static const double quarter_turn[] = {0x1.921fb544p+0, 0x1.0b4611a6p-34, 0x1.3198a2e037073p-69};

static const double exp_range = 750;     /* past it, the result is 0 or infinite */
static const double largest_angle = 1e6; /* radians, that `quarter_turn` reduces exactly */

double portable_exp(double x) {
    if (isnan(x)) return x;
    if (fabs(x) > exp_range) return x > 0 ? INFINITY : 0;
    double doublings = floor(x / M_LN2 + 0.5), rest = x - doublings * ln2[0] - doublings * ln2[1];
    double sum = 1;
    for (int n = EXP_TERMS; n > 0; n--) sum = 1 + sum * rest / n;
    return ldexp(sum, (int)doublings);
}

/* 1 + square / 3 + square² / 5 + ... */
static double odd_series(double square, int terms) {
    double sum = 0;
    for (int n = terms - 1; n >= 0; n--) sum = 1.0 / (2 * n + 1) + square * sum;
    return sum;
}

double portable_log(double x) {
    if (!(x > 0) || isinf(x)) return x == 0 ? -INFINITY : x > 0 ? x : NAN;
    int doublings;
    double fraction = frexp(x, &doublings);
    if (fraction < M_SQRT1_2) fraction *= 2, doublings--;
    double ratio = (fraction - 1) / (fraction + 1);
    return doublings * ln2[0] +
           (doublings * ln2[1] + 2 * ratio * odd_series(ratio * ratio, LOG_TERMS));
}

/* The sine of an angle and some quarter turns more. */
static double sine_after(double radians, int quarters) {
    if (!isfinite(radians)) return NAN;
    if (fabs(radians) > largest_angle) radians = fmod(radians, 2 * M_PI);
    double turns = floor(radians / M_PI_2 + 0.5), rest = radians;
    for (int part = 0; part < 3; part++) rest -= turns * quarter_turn[part];
    unsigned quadrant = (unsigned)((int)turns + quarters);
    bool is_cosine = quadrant & 1;
    double sum = 1;
    for (int n = 2 * SINE_TERMS - is_cosine; n > 0; n -= 2)
        sum = 1 - sum * rest * rest / (n * (n + 1));
    if (!is_cosine) sum *= rest;
    return quadrant & 2 ? -sum : sum;
}

double portable_sin(double radians) {
    return sine_after(radians, 0);
}

double portable_cos(double radians) {
    return sine_after(radians, 1);
}

/* For slopes from 0 to 1. */
static double gentle_atan(double slope) {
    double start = slope > M_SQRT2 - 1 ? M_PI_4 : 0;
    if (start > 0) slope = (slope - 1) / (slope + 1);
    return start + slope * odd_series(-slope * slope, ATAN_TERMS);
}

double portable_atan2(double y, double x) {
    if (isnan(x) || isnan(y)) return NAN;
    double rise = fabs(y), run = fabs(x);
    double angle = rise == run  ? (rise > 0 ? M_PI_4 : 0)
                   : rise < run ? gentle_atan(rise / run)
                                : M_PI_2 - gentle_atan(run / rise);
    return copysign(signbit(x) ? M_PI - angle : angle, y);
}

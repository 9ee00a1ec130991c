/* Powers, worked in pairs of doubles to some 75 bits and rounded once, so that a result which a
 * double can hold is exact. */
#include <math.h>
#include <stdbool.h>

#include "modules/lua/numbers.h"

/* The sum of two doubles; `low` is what `high` was too short to hold. */
typedef struct Wide {
    double high, low;
} Wide;

enum { EXP_TERMS = 20, WIDE_TERMS = 8, LARGEST_REPEAT = 64 /* a whole exponent that is squared */ };

static const Wide ln2 = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
static const double exp_range = 750; /* past it, the result is 0 or infinite */

static Wide wide(double x) {
    return (Wide){x, 0};
}

/* Knuth's sum, which loses nothing. */
static Wide sum_of(double a, double b) {
    double sum = a + b, from_b = sum - a;
    return (Wide){sum, (a - (sum - from_b)) + (b - from_b)};
}

static Wide add(Wide a, Wide b) {
    Wide sum = sum_of(a.high, b.high);
    return sum_of(sum.high, sum.low + a.low + b.low);
}

/* Into two parts of 26 bits, whose products are exact, as Dekker does. */
static Wide halves(double x) {
    double scaled = x * (0x1p27 + 1), high = scaled - (scaled - x);
    return (Wide){high, x - high};
}

static Wide times(Wide a, Wide b) {
    Wide p = halves(a.high), q = halves(b.high);
    double product = a.high * b.high;
    double lost = p.high * q.high - product + p.high * q.low + p.low * q.high + p.low * q.low;
    return sum_of(product, lost + (a.high * b.low + a.low * b.high));
}

static Wide divide(Wide a, Wide b) {
    double guess = a.high / b.high;
    return sum_of(guess, add(a, times(b, wide(-guess))).high / b.high);
}

/* For |x| up to ln 2 / 2. The first terms of the series are scaled to have whole coefficients. */
static Wide small_exp(Wide x) {
    double tail = 1, scale = 1;
    for (int n = EXP_TERMS; n > WIDE_TERMS; n--) tail = 1 + tail * x.high / n;
    Wide sum = wide(tail);
    for (int n = WIDE_TERMS; n > 0; n--) {
        scale *= n;
        sum = add(times(sum, x), wide(scale));
    }
    return divide(sum, wide(scale));
}

/* One step of Newton's method doubles the digits of portable_log(). */
static Wide wide_log(double x) {
    int doublings;
    double fraction = frexp(x, &doublings);
    if (fraction < M_SQRT1_2) fraction *= 2, doublings--;
    double guess = portable_log(fraction);
    Wide error = add(times(wide(fraction), small_exp(wide(-guess))), wide(-1));
    return add(times(ln2, wide(doublings)), add(wide(guess), error));
}

static double whole_power(double base, int exponent) {
    int doublings;
    Wide product = wide(1), square = wide(frexp(base, &doublings));
    for (int left = exponent < 0 ? -exponent : exponent; left; left /= 2) {
        if (left % 2) product = times(product, square);
        square = times(square, square);
    }
    return ldexp((exponent < 0 ? divide(wide(1), product) : product).high, doublings * exponent);
}

/* For a base that is not negative, and no NaN. */
static double positive_power(double base, double exponent) {
    if (base == 1) return 1;
    double limit = (base > 1) == (exponent > 0) ? INFINITY : 0;
    if (base == 0 || isinf(base)) return limit;
    if (exponent == 0.5) return sqrt(base);
    if (exponent == floor(exponent) && fabs(exponent) <= LARGEST_REPEAT)
        return whole_power(base, (int)exponent);
    Wide logarithm = wide_log(base);
    if (fabs(logarithm.high * exponent) > exp_range) return limit;
    logarithm = times(logarithm, wide(exponent));
    double doublings = floor(logarithm.high / M_LN2 + 0.5);
    return ldexp(small_exp(add(logarithm, times(ln2, wide(-doublings)))).high, (int)doublings);
}

double portable_pow(double base, double exponent) {
    if (exponent == 2) return base * base;
    if (exponent == 0 || base == 1) return 1;
    if (isnan(base) || isnan(exponent)) return NAN;
    if (base < 0 && isfinite(base) && exponent != floor(exponent)) return NAN;
    double size = positive_power(fabs(base), exponent);
    return signbit(base) && fabs(fmod(exponent, 2)) == 1 ? -size : size;
}

/* Elementary functions that give the same bits on every platform, since they use only the
 * operations that IEEE 754 rounds exactly. They are good to about 15 digits, and powers to the
 * last. */
#ifndef SILT_NUMBERS_H
#define SILT_NUMBERS_H

double portable_exp(double x);
double portable_log(double x);
double portable_pow(double base, double exponent);
double portable_sin(double radians);
double portable_cos(double radians);
double portable_atan2(double y, double x);

#endif

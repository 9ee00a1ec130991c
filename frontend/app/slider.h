/* How a key's values lie along a slider, and how they are typed. */
#ifndef APP_SLIDER_H
#define APP_SLIDER_H

#include "app/basics.h"

enum { LARGEST_COLOR = 0xFFFFFF };

/* How a slider's length is shared out among values. */
typedef struct SliderScale {
    double low, high, power;
    bool whole;
} SliderScale;

SliderScale slider_scale(const SiltKeyDesc *key);
/* A share is a place along the slider, from 0 to 1. */
double slider_share(SliderScale scale, double value);
double slider_value(SliderScale scale, double share);
/* A step is a hundredth of the length, and at least 1 for whole numbers. */
double slider_nudge(SliderScale scale, double value, int steps);
/* Whether a control for this key could give the value. */
bool key_accepts(const SiltKeyDesc *key, double value);
void format_value(char *text, size_t size, const SiltKeyDesc *key, double value);
/* False, with the value as it was, if the text is no value. It may change the text. */
bool parse_value(char *text, const SiltKeyDesc *key, double *value);

#endif

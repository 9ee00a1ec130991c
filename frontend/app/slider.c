/* How a key's values lie along a slider, and how they are typed. */
#include "app/slider.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/basics.h"
#include "app/names.h"

enum { NUDGES_END_TO_END = 100 };

static bool is_bounded(const SiltKeyDesc *key) {
    return key->min != 0 || key->max != 0;
}

/* A range far wider than its default is curved, to leave room for the values near that. */
SliderScale slider_scale(const SiltKeyDesc *key) {
    enum { WIDEST_SPAN = 100000, STEEPEST_POWER = 12 };
    SliderScale scale = {key->min, key->max, 1, key->type == SILT_INTEGER};
    double reach = 4 * fmax(1, fabs(key->fallback));
    if (key->type == SILT_CHANCE && !is_bounded(key)) scale.high = 1;
    else if (!is_bounded(key)) scale = (SliderScale){-reach, reach, 1, scale.whole};
    scale.low = fmax(scale.low, key->fallback - reach * WIDEST_SPAN);
    scale.high = fmin(scale.high, key->fallback + reach * WIDEST_SPAN);
    double share = (key->fallback - scale.low) / (scale.high - scale.low);
    if (share > 0 && share < 0.2) scale.power = fmin(STEEPEST_POWER, log(share) / log(1.0 / 3));
    return scale;
}

double slider_share(SliderScale scale, double value) {
    return pow(clamp((value - scale.low) / (scale.high - scale.low), 0, 1), 1 / scale.power);
}

static double exact_value_at(SliderScale scale, double share) {
    return scale.low + (scale.high - scale.low) * pow(clamp(share, 0, 1), scale.power);
}

/* Rounded to the power of ten that is just finer than one nudge. */
double slider_value(SliderScale scale, double share) {
    if (share <= 0 || share >= 1) return exact_value_at(scale, share);
    double value = exact_value_at(scale, share), nudge = 1.0 / NUDGES_END_TO_END;
    double step = (exact_value_at(scale, share + nudge) - exact_value_at(scale, share - nudge)) / 2;
    double unit = pow(10, floor(log10(fmax(step * 1.01, scale.whole ? 1 : 1e-12))));
    return clamp(round(value / unit) * unit, scale.low, scale.high);
}

double slider_nudge(SliderScale scale, double value, int steps) {
    double next =
        slider_value(scale, slider_share(scale, value) + (double)steps / NUDGES_END_TO_END);
    if (scale.whole && fabs(next - value) < 1) next = value + (steps > 0 ? 1 : -1);
    return clamp(next, scale.low, scale.high);
}

bool key_accepts(const SiltKeyDesc *key, double value) {
    bool whole = value == floor(value);
    size_t choices = 0;
    if (!isfinite(value)) return false;
    switch (key->type) {
    case SILT_FLAG: return value == 0 || value == 1;
    case SILT_COLOR: return whole && value >= 0 && value <= LARGEST_COLOR;
    case SILT_CHOICE:
        while (key->choices[choices]) choices++;
        return whole && value >= 0 && value < (double)choices;
    default: break;
    }
    if (key->type == SILT_INTEGER && !whole) return false;
    if (is_bounded(key)) return value >= key->min && value <= key->max;
    return key->type != SILT_CHANCE || (value >= 0 && value <= 1);
}

void format_value(char *text, size_t size, const SiltKeyDesc *key, double value) {
    if (key->type == SILT_COLOR) snprintf(text, size, "#%06x", (unsigned)value);
    else format_number(text, size, value);
}

/* Takes a decimal comma, a percentage and a fraction too. Text that is no value changes nothing. */
bool parse_value(char *text, const SiltKeyDesc *key, double *value) {
    char *end, *comma = strchr(text, ',');
    if (comma) *comma = '.';
    text += strspn(text, " #");
    double number = key->type == SILT_COLOR ? (double)strtoul(text, &end, 16) : strtod(text, &end);
    if (end == text) return false;
    if (*end == '/') {
        number /= strtod(end + 1, &end);
    } else if (*end == '%') {
        number /= 100;
        end++;
    }
    if (end[strspn(end, " ")] || !isfinite(number)) return false;
    if (key->type == SILT_COLOR) number = clamp(round(number), 0, LARGEST_COLOR);
    else if (is_bounded(key)) number = clamp(number, key->min, key->max);
    else if (key->type == SILT_CHANCE) number = clamp(number, 0, 1);
    *value = key->type == SILT_INTEGER ? round(number) : number;
    return true;
}

/* Keeps what is written to a field within what it can hold. */
#include <math.h>

#include "world/world.h"

/* Far enough below the largest float that sums and products of field values stay finite. */
static const double largest_value = 1e12;
/* How far past an end of its range a plugin's own arithmetic may leave a value. */
static const double rounding_slack = 1e-3;

static const char *own_limits(const Field *field, double value) {
    const SiltFieldDesc *desc = field->shown.desc;
    return desc->limits ? desc->limits(&field->plugin->host, field->plugin->state, value) : NULL;
}

const char *field_misfit(const SiltWorld *world, const Field *field, double value) {
    const char *limits = own_limits(field, value);
    if (limits) return limits;
    SiltScalar type = field->shown.desc->type;
    if (type == SILT_F32) return fabs(value) <= largest_value ? NULL : "finite numbers up to 1e12";
    bool whole = value == floor(value) && value >= 0;
    if (type == SILT_U8) return whole && value <= UINT8_MAX ? NULL : "whole numbers from 0 to 255";
    if (type == SILT_U16)
        return whole && value <= UINT16_MAX ? NULL : "whole numbers from 0 to 65535";
    return whole && value < (double)world->state.material_count ? NULL
                                                                : "the ids of loaded materials";
}

/* A float's place among all floats, in order. */
static int64_t rank_of(float value) {
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits < 0 ? -(bits & INT32_MAX) : bits;
}

static float ranked(int64_t rank) {
    int32_t bits = (int32_t)(rank < 0 ? -rank : rank);
    float value;
    memcpy(&value, &bits, sizeof value);
    return rank < 0 ? -value : value;
}

double field_nearest(const Field *field, double from, double value) {
    if (field->from_content) return value;
    value = field_clamp(field->shown.desc, fmax(-largest_value, fmin(largest_value, value)));
    if (!own_limits(field, value)) return value;
    /* `limits` only says yes or no, so its edge is found by bisection. */
    int64_t inside = rank_of((float)from), outside = rank_of((float)value);
    for (int64_t middle; (middle = inside + (outside - inside) / 2) != inside;)
        *(own_limits(field, ranked(middle)) ? &outside : &inside) = middle;
    return ranked(inside);
}

/* In a loop that vectorises, since nearly always they are. */
static bool are_floats_within(const SiltFieldDesc *desc, const float *values, size_t count) {
    float least = nextafterf((float)(desc->min - rounding_slack), INFINITY);
    float most = nextafterf((float)(desc->max + rounding_slack), -INFINITY);
    int within = 1;
    for (size_t i = 0; i < count; i++) within &= (values[i] >= least) & (values[i] <= most);
    return within;
}

void field_clamp_all(const Field *field, void *values, size_t count) {
    const SiltFieldDesc *desc = field->shown.desc;
    if (!field_has_range(desc)) return;
    if (desc->type == SILT_F32 && are_floats_within(desc, values, count)) return;
    Field array = *field;
    array.shown.data = values;
    for (ptrdiff_t at = 0; at < (ptrdiff_t)count; at++) {
        double value = field_load(&array, at);
        if (!(value >= desc->min - rounding_slack && value <= desc->max + rounding_slack))
            field_store(&array, at, isnan(value) ? field->fallback_bits : field_bits(field, value));
    }
}

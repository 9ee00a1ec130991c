/* The arguments that every command with a shape takes. */
#ifndef SILT_SHAPE_KEYS_H
#define SILT_SHAPE_KEYS_H

#include "silt/types.h"

enum { SHAPE_KEY_COUNT = 6, MOST_CORNERS = 512 /* of a polygon */ };

extern const SiltKeyDesc shape_keys[SHAPE_KEY_COUNT];

#endif

/* The arguments that every command with a shape takes. */
#include "registry/shape_keys.h"

enum { FARTHEST_CELLS = 1000000 };

static const SiltKeyDesc length = {
    .type = SILT_LENGTH, .min = -FARTHEST_CELLS, .max = FARTHEST_CELLS};

const SiltKeyDesc shape_keys[SHAPE_KEY_COUNT] = {
    {.name = "rect",
     .type = SILT_LIST,
     .item = &length,
     .min = 4,
     .max = 4,
     .help = "[x, y, width, height]. With no shape, the command acts everywhere."},
    {.name = "circle",
     .type = SILT_LIST,
     .item = &length,
     .min = 3,
     .max = 3,
     .help = "[x, y, radius]."},
    {.name = "line",
     .type = SILT_LIST,
     .item = &length,
     .min = 4,
     .max = 4,
     .help = "[x0, y0, x1, y1], with round ends."},
    {.name = "polygon",
     .type = SILT_LIST,
     .item = &length,
     .min = 6,
     .max = 2 * MOST_CORNERS,
     .help = "[x0, y0, x1, y1, ...], its corners in order."},
    {.name = "flood",
     .type = SILT_LIST,
     .item = &length,
     .min = 2,
     .max = 2,
     .help = "[x, y]: that cell, and all of the same material that are joined to it."},
    {.name = "width",
     .type = SILT_LENGTH,
     .max = FARTHEST_CELLS,
     .fallback = 1,
     .unit = "cells",
     .help = "The thickness of a line."},
};

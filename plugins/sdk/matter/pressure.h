/* The side view's field `pressure`, which `momentum` keeps in liquids and `blast` in gases. */
#ifndef SILT_SDK_MATTER_PRESSURE_H
#define SILT_SDK_MATTER_PRESSURE_H

#include <math.h>

#include "silt/plugin.h"

/* For declare(). All plugins that call it share one field. */
static inline const SiltField *pressure_declare(const SiltHost *host) {
    SiltFieldDesc pressure = {0};
    pressure.name = "pressure";
    pressure.help =
        "How much harder a liquid, or the gas in a sealed vessel, presses than the open air.";
    pressure.unit = "atmospheres";
    pressure.type = SILT_F32;
    pressure.carried = true;
    pressure.min = -1; /* a vacuum */
    pressure.max = INFINITY;
    return host->field(host, &pressure);
}

#endif

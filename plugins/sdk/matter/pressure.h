/* The side view's field `pressure`, which `momentum` keeps in liquids and the plugin `pressure` in
 * gases; and the service that makes gas. services.h says how services are found. */
#ifndef SILT_SDK_MATTER_PRESSURE_H
#define SILT_SDK_MATTER_PRESSURE_H

#include <math.h>

#include "silt/plugin.h"

/* For declare(). All plugins that call it share one field. */
static inline const SiltField *pressure_declare(const SiltHost *host) {
    SiltFieldDesc pressure = {0};
    pressure.name = "pressure";
    pressure.help = "How much harder a liquid or a gas presses than the calm open air.";
    pressure.unit = "atmospheres";
    pressure.type = SILT_F32;
    pressure.carried = true;
    pressure.min = -1; /* a vacuum */
    pressure.max = INFINITY;
    return host->field(host, &pressure);
}

#define SILT_GAS_SERVICE "silt.gas"
enum { SILT_GAS_VERSION = 1 };

typedef struct SiltGasCalls {
    void (*add)(const SiltHost *host, void *state, SiltPoint cell, double amount, double most);
} SiltGasCalls;

static inline SiltService silt_gas_service(const SiltHost *host) {
    return host->find_service(host, SILT_GAS_SERVICE, SILT_GAS_VERSION);
}

/* [serial] Forces so many cells of open air into a cell of gas, but stops where its pressure
 * reaches `most` atmospheres. Other cells take none. */
static inline void silt_add_gas(SiltService gas, SiltPoint cell, double amount, double most) {
    const SiltGasCalls *calls = (const SiltGasCalls *)gas.calls;
    if (calls) calls->add(gas.host, gas.state, cell, amount, most);
}

#endif

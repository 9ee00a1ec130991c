/* The services that bundled plugins provide, and that any plugin may call or provide in their
 * place.
 *
 * Find one in each call of a system or command, and then use it for as many cells as you like:
 *
 *     SiltService heat = silt_heat_service(host);
 *     silt_add_heat(heat, cell, 50);
 *
 * While no plugin that is switched on provides it, `calls` is NULL and these functions do nothing.
 * Bundled providers have rank 0 unless they say otherwise. Cells beyond an edge are ignored. */
#ifndef SILT_SDK_SERVICES_H
#define SILT_SDK_SERVICES_H

#include "silt/plugin.h"

/* In cells a tick: rightward and downward. */
typedef struct SiltVelocity {
    double x, y;
} SiltVelocity;

/* ---- Heat, from `heat` ---- */

#define SILT_HEAT_SERVICE "silt.heat"
enum { SILT_HEAT_VERSION = 1 };

typedef struct SiltHeatCalls {
    void (*add)(const SiltHost *host, void *state, SiltPoint cell, double heat);
} SiltHeatCalls;

static inline SiltService silt_heat_service(const SiltHost *host) {
    return host->find_service(host, SILT_HEAT_SERVICE, SILT_HEAT_VERSION);
}

/* [any] A heat of 1 warms a cell whose `heat_capacity` is 1 by a degree; on paper, a mm of such a
 * solid. Negative heat cools. A system that calls this lists "temperature" in its `writes`. */
static inline void silt_add_heat(SiltService heat, SiltPoint cell, double amount) {
    const SiltHeatCalls *calls = (const SiltHeatCalls *)heat.calls;
    if (calls) calls->add(heat.host, heat.state, cell, amount);
}

/* ---- Wind, from `air` ---- */

#define SILT_WIND_SERVICE "silt.wind"
enum { SILT_WIND_VERSION = 1 };

typedef struct SiltGust {
    SiltPoint centre;
    int radius; /* cells */
    SiltVelocity velocity;
    double spread; /* more wind, straight outward from the centre, in cells a tick */
} SiltGust;

typedef struct SiltWindCalls {
    SiltVelocity (*at)(const SiltHost *host, void *state, SiltPoint cell);
    bool (*blow)(const SiltHost *host, void *state, const SiltGust *gust);
} SiltWindCalls;

static inline SiltService silt_wind_service(const SiltHost *host) {
    return host->find_service(host, SILT_WIND_SERVICE, SILT_WIND_VERSION);
}

/* [any] A system that calls this lists "wind_u" and "wind_v" in its `reads`. */
static inline SiltVelocity silt_wind_at(SiltService wind, SiltPoint cell) {
    const SiltWindCalls *calls = (const SiltWindCalls *)wind.calls;
    SiltVelocity calm = {0, 0};
    return calls ? calls->at(wind.host, wind.state, cell) : calm;
}

/* [serial] Sets the wind over a circle, as the command `blow` does. False, with a report, if the
 * provider refuses. */
static inline bool silt_blow(SiltService wind, const SiltGust *gust) {
    const SiltWindCalls *calls = (const SiltWindCalls *)wind.calls;
    return !calls || calls->blow(wind.host, wind.state, gust);
}

/* ---- Pouring on paper, from `film` ---- */

#define SILT_POUR_SERVICE "silt.pour"
enum { SILT_POUR_VERSION = 1 };

typedef struct SiltPourCalls {
    bool (*pour)(const SiltHost *host, void *state, SiltPoint cell, SiltMaterial material,
                 double mm);
} SiltPourCalls;

static inline SiltService silt_pour_service(const SiltHost *host) {
    return host->find_service(host, SILT_POUR_SERVICE, SILT_POUR_VERSION);
}

/* [serial] Adds mm of a liquid or powder at the cell's temperature, as far as there is room, or
 * takes up to so much if `mm` is negative. False if that material cannot lie loose here. */
static inline bool silt_pour(SiltService pour, SiltPoint cell, SiltMaterial material, double mm) {
    const SiltPourCalls *calls = (const SiltPourCalls *)pour.calls;
    return calls && calls->pour(pour.host, pour.state, cell, material, mm);
}

/* ---- The velocity of loose matter, from `momentum` ---- */

#define SILT_VELOCITY_SERVICE "silt.velocity"
enum { SILT_VELOCITY_VERSION = 1 };

/* While it has a provider, `motion` leaves the cells whose state is DRIVEN to that. */
typedef struct SiltVelocityCalls {
    SiltVelocity (*at)(const SiltHost *host, void *state, SiltPoint cell);
    void (*push)(const SiltHost *host, void *state, SiltPoint cell, SiltVelocity more);
} SiltVelocityCalls;

static inline SiltService silt_velocity_service(const SiltHost *host) {
    return host->find_service(host, SILT_VELOCITY_SERVICE, SILT_VELOCITY_VERSION);
}

/* [any] 0 for what is at rest, and for anything but liquid and grains. */
static inline SiltVelocity silt_velocity_at(SiltService velocity, SiltPoint cell) {
    const SiltVelocityCalls *calls = (const SiltVelocityCalls *)velocity.calls;
    SiltVelocity still = {0, 0};
    return calls ? calls->at(velocity.host, velocity.state, cell) : still;
}

/* [any] Adds to the velocity of a liquid or a grain, as the command `push` does. */
static inline void silt_push(SiltService velocity, SiltPoint cell, SiltVelocity more) {
    const SiltVelocityCalls *calls = (const SiltVelocityCalls *)velocity.calls;
    if (calls) calls->push(velocity.host, velocity.state, cell, more);
}

/* ---- Launching a cell, from `momentum` (rank 10) or else `blast` ---- */

#define SILT_LAUNCH_SERVICE "silt.launch"
enum { SILT_LAUNCH_VERSION = 1 };

typedef struct SiltLaunchCalls {
    void (*launch)(const SiltHost *host, void *state, SiltPoint cell, SiltVelocity velocity,
                   uint64_t bits);
} SiltLaunchCalls;

static inline SiltService silt_launch_service(const SiltHost *host) {
    return host->find_service(host, SILT_LAUNCH_SERVICE, SILT_LAUNCH_VERSION);
}

/* [serial] Sets a liquid or a grain flying at this velocity; other matter stays where it is. `bits`
 * come from silt_random(), and round the velocity to what the provider can store. */
static inline void silt_launch(SiltService launch, SiltPoint cell, SiltVelocity velocity,
                               uint64_t bits) {
    const SiltLaunchCalls *calls = (const SiltLaunchCalls *)launch.calls;
    if (calls) calls->launch(launch.host, launch.state, cell, velocity, bits);
}

#endif

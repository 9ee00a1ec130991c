/* The wind service, by which other plugins read and set the wind. */
#include <math.h>
#include <stdio.h>

#include "air.h"
#include "silt/sdk/services.h"

enum { LONGEST_STEP = 160 /* bytes */ };

static SiltVelocity read_wind(const SiltHost *host, void *state, SiltPoint cell) {
    const Wind *wind = &((const Air *)state)->wind;
    if (!silt_locate(host->world, &cell) || !wind_is_ready(host, wind)) return (SiltVelocity){0};
    Velocity velocity = wind_at(wind, cell.x, cell.y);
    return (SiltVelocity){velocity.x, velocity.y};
}

/* Whole numbers are written alike in every locale. */
static int thousandths(double speed) {
    return (int)round(1000 * fmin(FASTEST_BLOW, fmax(-FASTEST_BLOW, speed)));
}

/* Only a command can have the core work out a shape. */
static bool blow(const SiltHost *host, void *state, const SiltGust *gust) {
    (void)state;
    char step[LONGEST_STEP];
    snprintf(step, sizeof step,
             "blow: {circle: [%d, %d, %d], velocity: [%de-3, %de-3], spread: %de-3}",
             gust->centre.x, gust->centre.y, gust->radius, thousandths(gust->velocity.x),
             thousandths(gust->velocity.y), thousandths(gust->spread));
    return host->run_command(host, step);
}

bool provide_wind(const SiltHost *host) {
    static const SiltWindCalls calls = {read_wind, blow};
    return host->provide(host, SILT_WIND_SERVICE, SILT_WIND_VERSION, 0, &calls);
}

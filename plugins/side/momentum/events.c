/* Tells a game of loose matter that hits something or plunges into liquid. */
#include <math.h>

#include "momentum.h"
#include "silt/plugin/game.h"

static const float gentle_speed = 1; /* cells a tick, below which there is no event */

void events_tell_hit(const Momentum *momentum, int x, int y) {
    const SiltHost *host = momentum->host;
    SiltPoint cell = {x, y}, ahead = cell;
    const SiltField *along = momentum->velocity_y;
    float across = *(const float *)silt_cell(momentum->velocity_x, x, y);
    float speed = *(const float *)silt_cell(along, x, y);
    if (fabsf(across) > fabsf(speed)) {
        along = momentum->velocity_x;
        speed = across;
    }
    if (fabsf(speed) < gentle_speed) return;
    *(along == momentum->velocity_x ? &ahead.x : &ahead.y) += speed < 0 ? -1 : 1;
    SiltMaterial other = (SiltMaterial)host->get(host, host->material, ahead.x, ahead.y);
    unsigned sort = momentum->classes.by_material[other];
    double lost = copysign(1, speed) * (speed - host->get(host, along, ahead.x, ahead.y));
    if (sort & BIT(SORT_GAS) || lost < gentle_speed) return;
    silt_emit(momentum->events, sort & BIT(SORT_LIQUID) ? SILT_EVENT_SPLASH : SILT_EVENT_IMPACT,
              cell, *(const SiltMaterial *)silt_cell(host->material, x, y), other, lost);
}

/* The air's probes, and its part of the summary. */
#include <math.h>

#include "air.h"
#include "silt/sdk/geometry/regions.h"

typedef struct Reading {
    double mean, fastest; /* in air cells a tick */
    Velocity velocity;    /* where it is fastest */
    SiltPoint place;
} Reading;

static Reading read_wind(const SiltHost *host, const Air *air) {
    Reading reading = {0};
    if (!wind_is_ready(host, &air->wind)) return reading;
    SiltRect whole = rect_coarser(whole_world(host), air->cell);
    SiltRect box = wind_box(host, &air->wind, whole, 0);
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++) {
            Velocity wind = wind_in(&air->wind, x, y);
            double speed = sqrt((double)wind.x * wind.x + (double)wind.y * wind.y);
            reading.mean += speed / whole.width / whole.height;
            if (speed > reading.fastest) reading = (Reading){reading.mean, speed, wind, {x, y}};
        }
    return reading;
}

static double fastest_speed(const SiltHost *host, void *state) {
    return read_wind(host, state).fastest;
}

static double mean_speed(const SiltHost *host, void *state) {
    return read_wind(host, state).mean;
}

bool air_declare_probes(const SiltHost *host) {
    static const SiltProbeDesc fastest = {"fastest", "The speed of the fastest wind.",
                                          "air cells a tick", fastest_speed};
    static const SiltProbeDesc mean = {"mean_speed", "The wind's mean speed over all air cells.",
                                       "air cells a tick", mean_speed};
    return host->probe(host, &fastest) && host->probe(host, &mean);
}

/* The nearest of the eight ways. */
static const char *heading_of(Velocity wind) {
    static const char *const words[3][3] = {{"up and left", "up", "up and right"},
                                            {"left", "nowhere", "right"},
                                            {"down and left", "down", "down and right"}};
    static const float tangent_of_a_sixteenth_turn = 0.41421356F;
    float across = fabsf(wind.y) * tangent_of_a_sixteenth_turn;
    float down = fabsf(wind.x) * tangent_of_a_sixteenth_turn;
    return words[1 + (wind.y > down) - (wind.y < -down)]
                [1 + (wind.x > across) - (wind.x < -across)];
}

void summarise_wind(const SiltHost *host, void *state, const SiltWriter *writer) {
    const Air *air = state;
    Reading reading = read_wind(host, air);
    if (!(reading.fastest > 0)) {
        host->print(writer, "The air is still.\n");
        return;
    }
    SiltRect whole = rect_coarser(whole_world(host), air->cell);
    int hundredths = (int)(fmin(reading.fastest, 1e6) * 100 + 0.5);
    host->print(
        writer, "The fastest flow is %d.%02d air cells a tick, at the %s, heading %s.\n",
        hundredths / 100, hundredths % 100,
        ninth_name(third_of(reading.place.x, whole.width), third_of(reading.place.y, whole.height)),
        heading_of(reading.velocity));
}

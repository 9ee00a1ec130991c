/* Draws each fast neutron as a pale streak, and each slow one as a soft blue glow. */
#include "radiation.h"
#include "silt/sdk/color.h"

enum { FAST_INK = 0xF0FFB0, SLOW_INK = 0x70D8FF, STREAK_CELLS = 3 };
/* Out of 256. */
enum { FAST_COVER = 170, SLOW_COVER = 110, HALO_COVER = 12 };

static void dab(const SiltCanvas *canvas, int x, int y, uint32_t ink, uint32_t cover) {
    if (x < 0 || y < 0 || x >= canvas->rect.width || y >= canvas->rect.height) return;
    uint32_t *pixel = &canvas->pixels[y * canvas->stride + x];
    *pixel = 0xFF000000 | color_mix(*pixel, ink, cover);
}

static bool begin(const SiltHost *host, void *state) {
    (void)host;
    return ((const Radiation *)state)->neutrons.count;
}

static void retouch(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    (void)host;
    const Radiation *radiation = state;
    for (size_t i = 0; i < radiation->neutrons.count; i++) {
        Neutron neutron = radiation->neutrons.items[i];
        for (int back = 0; !neutron.slow && back < STREAK_CELLS; back++)
            dab(canvas, (neutron.x - back * neutron.dx) / NEUTRON_UNIT,
                (neutron.y - back * neutron.dy) / NEUTRON_UNIT, FAST_INK, FAST_COVER >> back);
        for (int dy = -1; neutron.slow && dy <= 1; dy++)
            for (int dx = -1; dx <= 1; dx++)
                dab(canvas, neutron.x / NEUTRON_UNIT + dx, neutron.y / NEUTRON_UNIT + dy, SLOW_INK,
                    dx || dy ? HALO_COVER : SLOW_COVER);
    }
}

bool radiation_draw_declare(const SiltHost *host) {
    static const SiltLayerDesc layer = {
        .name = "neutrons", .depth = 15, .begin = begin, .retouch = retouch};
    return host->layer(host, &layer);
}

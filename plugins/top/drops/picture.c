/* Draws the drops that are in the air, each over its shadow. */
#include <math.h>

#include "drops.h"
#include "silt/plugin/game.h"
#include "silt/sdk/color.h"

static const uint32_t opaque = 0xFF000000, white = 0xFFFFFF;
static const double fall_cells = 40; /* the height from which a falling drop is first seen */

typedef struct Disc {
    double x, y, radius;
    uint32_t color;
    double cover;
} Disc;

static void paint(const SiltCanvas *canvas, Disc disc) {
    SiltRect rect = canvas->rect;
    int top = (int)fmax(rect.y, disc.y - disc.radius - 1),
        left = (int)fmax(rect.x, disc.x - disc.radius - 1);
    for (int y = top; y < rect.y + rect.height && y < disc.y + disc.radius + 1; y++)
        for (int x = left; x < rect.x + rect.width && x < disc.x + disc.radius + 1; x++) {
            double inside =
                disc.radius + 0.5 - sqrt((x - disc.x) * (x - disc.x) + (y - disc.y) * (y - disc.y));
            uint32_t *pixel = &canvas->pixels[y * canvas->stride + x];
            if (inside > 0)
                *pixel = opaque | color_mix(*pixel, disc.color,
                                            (uint32_t)(256 * disc.cover * fmin(1, inside)));
        }
}

/* A sphere of the drop's volume, in cells, and how high it is. */
static Disc disc_of(const Layers *layers, const Drop *drop, double *height) {
    double done = (drop->flown + 0.5) / drop->frames, cell_mm = layers->host->world->cell_mm;
    double seconds = drop->frames * (double)FRAME_SECONDS;
    *height = drop->falls ? fall_cells * (1 - done * done)
                          : GRAVITY_MM_S2 / 2 * seconds * seconds * done * (1 - done) / cell_mm;
    const SiltValue *inks = layers->color->values[drop->parcel.blend.materials[0]];
    double radius = cbrt(blend_total(&drop->parcel.blend) / cell_mm * 3 / (4 * M_PI));
    return (Disc){drop->from.x + (drop->to.x - drop->from.x) * done,
                  drop->from.y + (drop->to.y - drop->from.y) * done, radius,
                  inks->count ? (uint32_t)inks->items[0]->number : white, 0.9};
}

static bool begin(const SiltHost *host, void *state) {
    (void)host;
    return ((const Drops *)state)->count > 0;
}

static bool focus(const SiltHost *host, void *state, SiltRect cells) {
    (void)host, (void)state, (void)cells;
    return true;
}

static void retouch(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    (void)host;
    const Drops *drops = state;
    double height;
    for (int i = 0; i < drops->count; i++) {
        Disc disc = disc_of(&drops->layers, &drops->all[i], &height);
        paint(canvas, (Disc){disc.x + height * 0.3, disc.y + height * 0.3, disc.radius, 0, 0.15});
    }
    for (int i = 0; i < drops->count; i++) {
        Disc disc = disc_of(&drops->layers, &drops->all[i], &height);
        double offset = disc.radius * 0.35;
        paint(canvas, disc);
        paint(canvas, (Disc){disc.x - offset, disc.y - offset, disc.radius * 0.25, white, 0.6});
    }
}

bool declare_picture(const SiltHost *host) {
    static const SiltLayerDesc layer = {
        .name = "drops", .depth = 50, .begin = begin, .retouch = retouch};
    static const SiltFocusCalls calls = {focus};
    return host->layer(host, &layer) &&
           host->provide(host, SILT_FOCUS_SERVICE, SILT_GAME_VERSION, 0, &calls);
}

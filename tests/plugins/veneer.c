/* A plugin that draws green under the inks everywhere, and a red lamp over them on a field. */
#include "silt/plugin.h"

typedef struct Veneer {
    const SiltField *lamp;
} Veneer;

static void draw_under(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    SiltRect rect = canvas->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            canvas->pixels[y * canvas->stride + x] = 0x00C800;
}

static void draw_over(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    SiltRect rect = canvas->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            if (!*(const uint8_t *)silt_cell(((Veneer *)state)->lamp, x, y)) continue;
            canvas->pixels[y * canvas->stride + x] = 0xFF0000;
            if (canvas->light) canvas->light[y * canvas->stride + x] = 0xFF0000;
        }
}

static bool declare(const SiltHost *host, void *state) {
    ((Veneer *)state)->lamp =
        host->field(host, &(SiltFieldDesc){.name = "lamp", .type = SILT_U8, .help = "Lit."});
    return host->layer(
               host,
               &(SiltLayerDesc){.name = "lamps", .depth = 5, .field = "lamp", .draw = draw_over}) &&
           host->layer(host, &(SiltLayerDesc){.name = "baize", .depth = -5, .draw = draw_under});
}

const SiltPlugin silt_plugin = {.abi = SILT_ABI,
                                .name = "veneer",
                                .about = "Draws two layers.",
                                .state_size = sizeof(Veneer),
                                .declare = declare};

/* Retouching, and the copy of the picture from before it, which spares painting every tile again.
 */
#include <stdlib.h>

#include "modules/render/painter.h"

typedef struct Copying {
    const SiltImage *from, *to;
    SiltRect cells;
} Copying;

bool pixels_fit(Pixels *pixels, SiltRect cells, SiltImage *image, bool *kept) {
    size_t count = (size_t)cells.width * (size_t)cells.height;
    if (count > pixels->room || count < pixels->room / 4) {
        free(pixels->data);
        pixels->data = malloc(count * sizeof *pixels->data);
        pixels->room = pixels->data ? count : 0;
        *kept = false;
    }
    if (!pixels->data) return false;
    image->stride = cells.width;
    image->pixels = pixels->data - (cells.y * image->stride + cells.x);
    return true;
}

static void copy_band(void *user, int band, int worker) {
    (void)worker;
    const Copying *copying = user;
    const SiltRect cells = copying->cells;
    int top = cells.y + band * SILT_TILE_HEIGHT;
    for (int y = top; y < top + SILT_TILE_HEIGHT && y < cells.y + cells.height; y++)
        memcpy(&copying->to->pixels[y * copying->to->stride + cells.x],
               &copying->from->pixels[y * copying->from->stride + cells.x],
               (size_t)cells.width * sizeof(uint32_t));
}

void retouch_window(const SiltWorld *world, SiltRect cells, const SiltImage *painted,
                    const SiltImage *image) {
    const Picture *picture = world->picture;
    if (painted->pixels != image->pixels)
        pool_run(world->pool, picture->window.height, copy_band, &(Copying){painted, image, cells});
    SiltCanvas canvas = {cells, image->pixels, NULL, image->stride};
    for (size_t i = 0; i < picture->layer_count; i++) {
        const Layer *layer = picture->layers[i].layer;
        if (layer->desc.retouch)
            layer->desc.retouch(&layer->plugin->host, layer->plugin->state, &canvas);
    }
}

/* Draws the elements that have a colour, where they are in the paper. In standing liquid, the
 * liquids that carry them show it. */
#include "mixing.h"

enum { TINT_DEPTH = -25, CHANNELS = 3 };

/* The amount of an element that shows its colour on white. */
static const float showing_amount = 0.12F;

static bool begin(const SiltHost *host, void *state) {
    const Mixing *mixing = state;
    if (host->world->view != SILT_TOP) return false;
    SiltRect all = {0, 0, host->world->width, host->world->height};
    for (const Solute *solute = mixing->solutes; solute < mixing->solutes + mixing->solute_count;
         solute++)
        if (solute->color->given && host->in_use(host, solute->field, all)) return true;
    return false;
}

/* A filter that passes 1 / (1 + thickness × this), which is near Beer's law and needs no power. */
static uint32_t filtered(uint32_t pixel, const float *darkness, float thickness) {
    uint32_t shown = 0;
    for (int i = 0; i < CHANNELS; i++)
        shown |= (uint32_t)((float)(pixel >> 8 * i & 0xFF) / (1 + thickness * darkness[i]))
                 << 8 * i;
    return shown;
}

static void draw_solute(const Layers *layers, const Solute *solute, const SiltCanvas *canvas) {
    SiltRect rect = canvas->rect;
    float darkness[CHANNELS];
    for (int i = 0; i < CHANNELS; i++)
        darkness[i] = 256 / (float)(((uint32_t)solute->color->number >> 8 * i & 0xFF) + 1) - 1;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const float *amounts = floats_at(solute->field, 0, y);
        const float *depths = floats_at(layers->layer[LAYER_LIQUID].total, 0, y);
        uint32_t *pixels = canvas->pixels + y * canvas->stride;
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            if (!(amounts[x] > TRACE_MM)) continue;
            float soaked = depths[x] > 0 ? layers_soaked_mm(layers, (SiltPoint){x, y}) : 1;
            pixels[x] = filtered(pixels[x], darkness,
                                 amounts[x] * soaked / (soaked + depths[x]) / showing_amount);
        }
    }
}

static void draw(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    const Mixing *mixing = state;
    for (const Solute *solute = mixing->solutes; solute < mixing->solutes + mixing->solute_count;
         solute++)
        if (solute->color->given && host->in_use(host, solute->field, canvas->rect))
            draw_solute(&mixing->table.layers, solute, canvas);
}

bool tints_declare(const SiltHost *host) {
    static const SiltKeyDesc color = {
        .name = "color",
        .type = SILT_COLOR,
        .help =
            "Top view: how it tints the paper. A liquid that carries it leaves no other stain."};
    static const SiltLayerDesc layer = {
        .name = "tints", .depth = TINT_DEPTH, .draw = draw, .begin = begin, .steady = true};
    return host->element_key(host, &color) && host->layer(host, &layer);
}

/* Draws live wires and gates, devices that glow, and a bright lip on each device's front. */
#include "logic.h"
#include "silt/sdk/color.h"

enum { LIVE_INK = 0xFFD76A, WHITE = 0xFFFFFF };
/* Out of 256. */
enum {
    LIP_COVER = 110,
    WIRE_COVER = 220,
    WIRE_LIGHT = 90,
    GATE_COVER = 60,
    GATE_LIGHT = 130,
    WHOLE = 256
};

static bool begin(const SiltHost *host, void *state) {
    return census_expects(host, &((const Logic *)state)->census, MARK_DEVICE | MARK_FACES);
}

static void shine(const SiltCanvas *canvas, ptrdiff_t at, uint32_t color, uint32_t share) {
    if (canvas->light) canvas->light[at] = color_mix(canvas->light[at], color, share);
}

static void draw_cell(const SiltHost *host, const Logic *logic, const SiltCanvas *canvas,
                      SiltPoint cell, SiltMaterial material) {
    uint8_t marks = logic->census.marks[material];
    ptrdiff_t at = cell.y * canvas->stride + cell.x;
    uint32_t *pixel = &canvas->pixels[at];
    if (*(const uint8_t *)silt_cell(logic->signal, cell.x, cell.y)) {
        bool wire = marks & MARK_WIRE;
        shine(canvas, at, wire ? LIVE_INK : *pixel, wire ? WIRE_LIGHT : GATE_LIGHT);
        *pixel = color_mix(*pixel, wire ? LIVE_INK : WHITE, wire ? WIRE_COVER : GATE_COVER);
    }
    if (marks & MARK_FACES) {
        int way = facing_way(*(const uint16_t *)silt_cell(logic->facing, cell.x, cell.y));
        if (material_at(host, cell_toward(cell, way, 1)) != material)
            *pixel = color_mix(*pixel, WHITE, LIP_COVER);
    }
    const SiltValue *powered = logic->actions[POWERED]->values[material];
    if (powered->given && powered->items[ACTION_GLOWS]->given &&
        *(const uint8_t *)silt_cell(logic->powered, cell.x, cell.y)) {
        *pixel = (uint32_t)powered->items[ACTION_GLOWS]->number;
        shine(canvas, at, *pixel, WHOLE);
    }
}

static void draw(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    const Logic *logic = state;
    SiltRect rect = canvas->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const SiltMaterial *materials = silt_cell(host->material, 0, y);
        for (int x = rect.x; x < rect.x + rect.width; x++)
            if (logic->census.marks[materials[x]])
                draw_cell(host, logic, canvas, (SiltPoint){x, y}, materials[x]);
    }
}

bool logic_draw_declare(const SiltHost *host) {
    static const SiltLayerDesc layer = {
        .name = "signals", .depth = 11, .field = "material", .begin = begin, .draw = draw};
    return host->layer(host, &layer);
}

/* Paint and glue set: the part of the depth that is stiff grows until it is all that can be. */
#include <math.h>

#include "film.h"

enum { FRAMES_BETWEEN = 6 };

static void set_cell(const Film *film, SiltPoint cell) {
    const Layers *layers = &film->layers;
    Blend blend;
    layers_read(layers, LAYER_LIQUID, cell, &blend);
    float most = 0, grown = *floats_at(layers->set, cell.x, cell.y);
    for (int i = 0; i < blend.count; i++) {
        float seconds = film->sets->numbers[blend.materials[i]];
        if (seconds == 0) continue;
        most += blend.mm[i];
        grown += blend.mm[i] * (FRAMES_BETWEEN * FRAME_SECONDS) / seconds;
    }
    layers->host->set(layers->host, layers->set, cell.x, cell.y, fminf(most, grown));
}

/* A row is looked at closely only if something in it sets, or has set, or is a mixture. */
static bool row_may_set(const Film *film, SiltRect rect, int y) {
    const Layer *liquid = &film->layers.layer[LAYER_LIQUID];
    const SiltMaterial *first = materials_at(liquid->materials[0], rect.x, y);
    const SiltMaterial *second = materials_at(liquid->materials[1], rect.x, y);
    const float *set = floats_at(film->layers.set, rect.x, y);
    int varied = film->sets->numbers[first[0]] > 0;
    for (int i = 0; i < rect.width; i++)
        varied |= (first[i] ^ first[0]) | second[i] | (set[i] != 0);
    return varied;
}

static bool cell_may_set(const Film *film, int x, int y) {
    const Layer *liquid = &film->layers.layer[LAYER_LIQUID];
    for (int slot = 0; slot < liquid->slots; slot++) {
        SiltMaterial material = *materials_at(liquid->materials[slot], x, y);
        if (!material) break;
        if (film->sets->numbers[material] > 0) return true;
    }
    return *floats_at(film->layers.set, x, y) != 0;
}

static void run(const SiltHost *host, void *state, const SiltSpan *span) {
    (void)host;
    const Film *film = state;
    SiltRect rect = span->rect;
    for (int y = rect.y; film->layers.open && y < rect.y + rect.height; y++) {
        if (!row_may_set(film, rect, y)) continue;
        for (int x = rect.x; x < rect.x + rect.width; x++)
            if (cell_may_set(film, x, y)) set_cell(film, (SiltPoint){x, y});
    }
}

bool declare_setting(const SiltHost *host, Film *film) {
    static const SiltSystemDesc system = {.name = "set",
                                          .phase = SILT_PHASE_MOVE,
                                          .order = SILT_ORDER_ROWS,
                                          .repeat = SILT_EACH_FRAME,
                                          .period = FRAMES_BETWEEN,
                                          .reads = {"depth", "setting"},
                                          .writes = {"setting"},
                                          .run = run};
    film->setting = host->system(host, &system);
    return film->setting;
}

/* Draws gas as a soft veil of its own colour, in billows; and bubbles in a liquid. */
#include "fumes.h"
#include "silt/sdk/color.h"

enum { BILLOW_SALT = 40, HEAVY_DEPTH = 4, LIGHT_DEPTH = 30, FRAMES_A_CELL = 3 };

/* The mm of a wholly opaque gas that hide half of what lies under them. */
static const float half_hiding_mm[GAS_COUNT] = {12, 3};

static bool begin(const SiltHost *host, void *state) {
    static const Octave billows[] = {{8, 1}, {4, 0.6F}, {2, 0.25F}, {0, 0}};
    Fumes *fumes = state;
    return fumes->table.layers.open &&
           (fumes->billows.values || texture_make(host, &fumes->billows, BILLOW_SALT, billows));
}

/* Blocks are even, so the mean of the square round a cell slopes straight between their middles. */
static void smooth_row(const SiltField *field, SiltRect row, float *out) {
    float columns[SILT_TILE_WIDTH + BLOCK] = {0};
    for (int dy = -BLOCK / 2; dy < BLOCK / 2; dy++) {
        const float *mm = floats_at(field, row.x - BLOCK / 2, row.y + dy);
        for (int x = 0; x < SILT_TILE_WIDTH + BLOCK; x++) columns[x] += mm[x];
    }
    for (int x = 0; x < row.width; x++)
        out[x] = (columns[x] + columns[x + 1] + columns[x + 2] + columns[x + 3]) / (BLOCK * BLOCK);
}

static void draw_row(const Fumes *fumes, GasName name, SiltRect row, const SiltCanvas *canvas) {
    const Tabletop *table = &fumes->table;
    int drifted = (int)(table->layers.host->world->step / FRAMES_A_CELL % TEXTURE_PERIOD);
    const float *rising = texture_row(&fumes->billows, row.x, row.y + drifted);
    const float *crossing = texture_row(&fumes->billows, row.x + drifted / 2, -row.y);
    const SiltMaterial *materials = materials_at(table->gas_material[name], row.x, row.y);
    uint32_t *pixels = canvas->pixels + row.y * canvas->stride + row.x;
    float mm[SILT_TILE_WIDTH];
    smooth_row(table->gas_mm[name], row, mm);
    for (int x = 0; x < row.width; x++) {
        if (!materials[x]) continue;
        float billow = 1 + 0.25F * rising[x] + 0.15F * crossing[x];
        float thick = mm[x] * billow * billow * fumes->opacity->numbers[materials[x]];
        pixels[x] = color_mix(pixels[x], (uint32_t)table->layers.color->numbers[materials[x]],
                              (uint32_t)(200 * thick / (thick + half_hiding_mm[name])));
    }
}

static void draw_layer(const Fumes *fumes, GasName name, const SiltCanvas *canvas) {
    SiltRect rect = canvas->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x += SILT_TILE_WIDTH)
            draw_row(fumes, name, rect_overlap((SiltRect){x, y, SILT_TILE_WIDTH, 1}, rect), canvas);
}

static void draw_heavy(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    (void)host;
    draw_layer(state, GAS_HEAVY, canvas);
}

static void draw_light(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    (void)host;
    draw_layer(state, GAS_LIGHT, canvas);
}

/* Each square of two cells shows a bubble now and then, the oftener the more gas there is. */
static void draw_bubbles(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    enum { FRAMES_A_BUBBLE = 10, FROTH = 0xFFFFFF, RIM = 0x8A9096 };
    static const float half_frothing_mm = 1.5F;
    const SiltField *fizz = ((const Fumes *)state)->table.fizz;
    SiltRect rect = canvas->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            float mm = *floats_at(fizz, x, y);
            if (!(mm > 0)) continue;
            uint64_t age = host->world->step + silt_random(0, x / 2, y / 2, 0) % FRAMES_A_BUBBLE;
            double draw = silt_uniform(silt_random(age / FRAMES_A_BUBBLE, x / 2, y / 2, 1));
            if (draw * draw * (mm + half_frothing_mm) > 0.6 * mm) continue;
            uint32_t *pixel = &canvas->pixels[y * canvas->stride + x];
            *pixel = x & y & 1 ? color_mix(*pixel, RIM, 150) : color_mix(*pixel, FROTH, 220);
        }
}

bool fumes_draw_declare(const SiltHost *host) {
    static const SiltLayerDesc heavy = {
        .name = "gas", .depth = HEAVY_DEPTH, .field = "gas", .draw = draw_heavy, .begin = begin};
    static const SiltLayerDesc light = {
        .name = "haze", .depth = LIGHT_DEPTH, .field = "haze", .draw = draw_light, .begin = begin};
    static const SiltLayerDesc bubbles = {.name = "bubbles",
                                          .depth = HEAVY_DEPTH + 1,
                                          .field = "fizzing",
                                          .draw = draw_bubbles,
                                          .begin = begin};
    return host->layer(host, &bubbles) && host->layer(host, &heavy) && host->layer(host, &light);
}

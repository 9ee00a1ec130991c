/* The tint plugin: a colour of its own for any cell, as paint, a stain or a dye. */
#include <math.h>

#include "tint.h"

enum { CHANNEL_BITS = 8, COLOR_BITS = 24, WHITE = 0xFFFFFF };

/* Shifts each pixel by as much as the tint differs from its material, which keeps the grain. */
static void draw(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    const Tint *tint = state;
    SiltRect rect = canvas->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const float *held = silt_cell(tint->field, 0, y);
        const SiltMaterial *cells = silt_cell(host->material, 0, y);
        uint32_t *pixels = canvas->pixels + y * canvas->stride;
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            if (held[x] == 0 || cells[x] == SILT_EMPTY) continue;
            uint32_t pixel = pixels[x] & ~(uint32_t)WHITE;
            for (int shift = 0; shift < COLOR_BITS; shift += CHANNEL_BITS) {
                int level = tint_channel(pixels[x], shift) +
                            tint_channel((uint32_t)held[x], shift) -
                            tint_channel(tint->colors[cells[x]], shift);
                pixel |= (uint32_t)(level < 0 ? 0 : level > UINT8_MAX ? UINT8_MAX : level) << shift;
            }
            pixels[x] = pixel;
        }
    }
}

/* ---- Commands ---- */

enum { TINT_COLOR, TINT_OVER };

static void paint(const SiltHost *host, void *state, const SiltValue *color, SiltPoint cell) {
    const Tint *tint = state;
    if (host->get(host, host->material, cell.x, cell.y) != SILT_EMPTY)
        host->set(host, tint->field, cell.x, cell.y,
                  color->given ? tint_held((uint32_t)color->number) : 0);
}

typedef struct Painter {
    const SiltHost *host;
    void *state;
    const SiltValue *const *arguments;
} Painter;

static void paint_row(void *user, int y, int from, int to) {
    const Painter *painter = user;
    const SiltHost *host = painter->host;
    const SiltValue *over = painter->arguments[TINT_OVER];
    for (int x = from; x < to; x++)
        if (!over->given || silt_selects(over, (SiltMaterial)host->get(host, host->material, x, y)))
            paint(host, painter->state, painter->arguments[TINT_COLOR], (SiltPoint){x, y});
}

static bool run_tint(const SiltHost *host, void *state, const SiltValue *arguments) {
    host->cover(host, arguments, paint_row, &(Painter){host, state, arguments->items});
    return true;
}

static bool declare_commands(const SiltHost *host) {
    static const SiltKeyDesc arguments[] = {
        {"color", "The new colour; with none, the tint comes off.", .type = SILT_COLOR},
        {"over", "Tints only the cells that hold one of these.", .type = SILT_SELECTOR},
        {0}};
    static const SiltCommandDesc command = {.name = "tint",
                                            .help = "Colours the matter in a shape.",
                                            .arguments = arguments,
                                            .shaped = true,
                                            .run = run_tint};
    static const SiltFillDesc filled = {
        .key = {"tint", "Side view: the colour of the new cells.", .type = SILT_COLOR},
        .finish = paint};
    static const SiltToolDesc tool = {
        .name = "tint",
        .help = "Colours what is there. Dye spreads through a liquid.",
        .command = "tint: {color: $color, line: [$x0, $y0, $x, $y], width: $width}",
        .icon = "M4 4 17 4 17 9 4 9 Z M17 6 20 6 20 12 11 12 11 15 M10 15 12 15 12 21 10 21 F"};
    return host->command(host, &command) && host->fill_argument(host, &filled) &&
           host->tool(host, &tool);
}

/* ---- The plugin ---- */

static bool declare(const SiltHost *host, void *state) {
    static const SiltFieldDesc field = {.name = "tint",
                                        .help = "A cell's own colour, as 0xRRGGBB; 0 for none.",
                                        .unit = "colour",
                                        .type = SILT_F32,
                                        .max = WHITE,
                                        .carried = true,
                                        .keeps = SILT_MELTED,
                                        .sparse = true};
    static const SiltKeyDesc diffusion = {
        "diffusion", "How readily tint spreads through a still liquid; 0 stops it.",
        .type = SILT_CHANCE, .fallback = 0.25};
    static const SiltSystemDesc system = {.name = "spread",
                                          .phase = SILT_PHASE_AGE,
                                          .reach = 1,
                                          .reads = {"material", "tint"},
                                          .writes = {"tint"},
                                          .run = tint_spread};
    static const SiltLayerDesc layer = {.name = "tint", .depth = 1, .field = "tint", .draw = draw};
    Tint *tint = state;
    tint->field = host->field(host, &field);
    tint->diffusion = host->param(host, &diffusion);
    tint->spread = host->system(host, &system);
    if (!tint->field || !tint->diffusion || !tint->spread) return false;
    tint->spread->only_where = tint->field;
    return host->layer(host, &layer) && declare_commands(host);
}

static uint32_t mean_of(const SiltValue *inks) {
    uint32_t mean = 0;
    for (int shift = 0; inks->count && shift < COLOR_BITS; shift += CHANNEL_BITS) {
        size_t sum = 0;
        for (size_t i = 0; i < inks->count; i++)
            sum += (size_t)tint_channel((uint32_t)inks->items[i]->number, shift);
        mean |= (uint32_t)(sum / inks->count) << shift;
    }
    return mean;
}

/* Dye freezes and thaws with its liquid, and stays behind when that boils. */
static bool start(const SiltHost *host, void *state) {
    Tint *tint = state;
    const SiltKey *color = host->find_key(host, "color"), *move = host->find_key(host, "move");
    float *melted = host->allocate(host, SILT_MATERIAL_SLOTS * sizeof *melted);
    if (!melted) return false;
    SiltMaterial water = 0;
    for (size_t id = 0; id < host->world->material_count; id++) {
        const char *way = move ? move->values[id]->text : "";
        tint->colors[id] = mean_of(color->values[id]);
        melted[id] = id == SILT_EMPTY || strcmp(way, "gas") == 0 ? 0 : NAN;
        if (strcmp(way, "liquid") != 0) continue;
        bool wet = host->has_tag(host, (SiltMaterial)id, "wet");
        if (wet && !water) water = (SiltMaterial)id;
        tint->solvents[id] = wet ? water : (SiltMaterial)id;
    }
    host->set_initial(host, tint->field, SILT_MELTED, melted);
    return true;
}

static void configure(const SiltHost *host, void *state) {
    (void)host;
    Tint *tint = state;
    tint->spread->idle = tint->diffusion->value == 0;
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "tint",
    .about = "Cells take a colour of their own, which spreads through liquids.",
    .state_size = sizeof(Tint),
    .declare = declare,
    .start = start,
    .configure = configure,
    .stays_in_views = true,
};

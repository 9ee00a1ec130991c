/* Draws hot matter glowing, from dull red to yellow-white. */
#include "heat.h"
#include "silt/sdk/color.h"
#include "silt/sdk/matter/state.h"

enum { STOPS = 5 };

static void draw(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    const Heat *heat = state;
    if (heat->glow->value > 0) WIDE_PICK(host->world->simd, glow_canvas)(host, heat, canvas);
}

/* Hot gas barely shows, and what has a `glow` of its own keeps most of its inks. */
uint8_t glow_solidity(const SiltHost *host, size_t id) {
    enum { GAS = 20, GLOWING = 110 };
    if (matter_move(host, id) == MOVE_GAS) return GAS;
    return host->find_key(host, "glow")->numbers[id] > 0 ? GLOWING : UINT8_MAX;
}

bool declare_glow(const SiltHost *host, Heat *heat) {
    static const uint32_t colors[STOPS] = {0x8A1408, 0xE83C0C, 0xFF8A1E, 0xFFC850, 0xFFF4D0};
    static const int strengths[STOPS] = {0, 130, 150, 170, 210};
    static const SiltKeyDesc glow = {.name = "glow",
                                     .max = 1,
                                     .fallback = 1,
                                     .drawing = true,
                                     .help = "How strongly hot matter is drawn glowing."};
    enum { SHADES_A_STOP = GLOW_SHADES / (STOPS - 1) };
    for (int shade = 0; shade < GLOW_SHADES; shade++) {
        int stop = shade / SHADES_A_STOP, share = shade % SHADES_A_STOP * 256 / SHADES_A_STOP;
        int strength = strengths[stop] + (strengths[stop + 1] - strengths[stop]) * share / 256;
        heat->glows[shade] =
            (uint32_t)strength << 24 | color_mix(colors[stop], colors[stop + 1], (uint32_t)share);
    }
    heat->glow = host->param(host, &glow);
    return host->layer(
        host, &(SiltLayerDesc){.name = "glow", .depth = 10, .field = "temperature", .draw = draw});
}

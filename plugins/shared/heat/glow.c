/* Draws hot matter glowing, from dull red to yellow-white. */
#include "heat.h"
#include "silt/sdk/matter/state.h"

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
    static const SiltKeyDesc glow = {.name = "glow",
                                     .max = 1,
                                     .fallback = 1,
                                     .drawing = true,
                                     .help = "How strongly hot matter is drawn glowing."};
    heat->glow = host->param(host, &glow);
    return host->layer(
        host, &(SiltLayerDesc){.name = "glow", .depth = 10, .field = "temperature", .draw = draw});
}

/* The look plugin: draws the top view's paper, its stains, and the loose matter on it. */
#include "look.h"

enum { PAPER_DEPTH = -30, LOOSE_DEPTH = 1, MOTTLE_SALT = 20, SPECKLE_SALT, LUMP_SALT };

typedef void DrawTile(const Look *look, const SiltCanvas *canvas, SiltRect tile);

static void draw_tiles(const Look *look, const SiltCanvas *canvas, DrawTile *draw) {
    SiltRect rect = canvas->rect;
    for (int x = rect.x; x < rect.x + rect.width; x += SILT_TILE_WIDTH) {
        SiltRect tile = tile_from(look->layers.host->world, x, rect.y);
        draw(look, canvas, tile);
    }
}

static void paper(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    draw_tiles(state, canvas, WIDE_PICK(host->world->simd, draw_paper));
}

static void loose(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    draw_tiles(state, canvas, WIDE_PICK(host->world->simd, draw_loose));
}

static void tabulate_levels(Look *look) {
    for (unsigned level = 0; level < LEVELS; level++)
        look->light_of_level[level] = (float)light_of_level(level);
    for (int step = 0, level = 0; step < ROOT_STEPS; step++) {
        float root = (float)step / (ROOT_STEPS - 1);
        while (level + 1 < LEVELS &&
               2 * root * root > look->light_of_level[level] + look->light_of_level[level + 1])
            level++;
        look->level_of_root[step] = (float)level;
    }
}

static bool begin(const SiltHost *host, void *state) {
    /* Paper is sized unevenly, so a flat wash dries in clouds. */
    static const Octave clouds[] = {{26, 1}, {11, 0.9F}, {5.3, 0.75F}, {2.4, 0.45F}, {0, 0}};
    static const Octave lumps[] = {{5.3, 1}, {2.7, 0.35F}, {0, 0}};
    const Octave specks[] = {{host->world->cell_mm, 1}, {0, 0}};
    Look *look = state;
    if (look->ready || !look->layers.open) return look->ready;
    tabulate_levels(look);
    look->optics = optics_of_materials(host);
    return look->ready = look->optics && fibres_make(host, &look->fibres) &&
                         tooth_make(host, &look->tooth) &&
                         texture_make(host, &look->mottle, MOTTLE_SALT, clouds) &&
                         texture_make(host, &look->lumps, LUMP_SALT, lumps) &&
                         texture_make(host, &look->speckle, SPECKLE_SALT, specks);
}

static const SiltParam *strength(const SiltHost *host, const char *name, const char *help) {
    return host->param(
        host, &(SiltKeyDesc){.name = name, .max = 2, .fallback = 1, .drawing = true, .help = help});
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltKeyDesc tint = {
        .name = "tint",
        .max = 1000,
        .fallback = 1,
        .help = "Top view: how strong its colour is. At 1 a millimetre shows it; 0 is clear."};
    static const SiltKeyDesc sheet = {.name = "paper",
                                      .type = SILT_COLOR,
                                      .fallback = 0xF7F3E8,
                                      .drawing = true,
                                      .help = "The shade of white that the paper has."};
    static const SiltLayerDesc layers[] = {
        {.name = "paper", .depth = PAPER_DEPTH, .draw = paper, .begin = begin, .steady = true},
        {.name = "loose", .depth = LOOSE_DEPTH, .draw = loose, .begin = begin, .steady = true}};
    Look *look = state;
    look->paper = host->param(host, &sheet);
    look->roughness = strength(host, "roughness", "How much the paper's tooth and fibres show.");
    look->granulation = strength(host, "granulation", "How unevenly pigment lies in the paper.");
    look->gloss = strength(host, "gloss", "How brightly wet things shine.");
    host->key_default(host, host->find_key(host, "opacity"), optics_usual_opacity);
    return host->material_key(host, &tint) && host->layer(host, &layers[0]) &&
           host->layer(host, &layers[1]);
}

static bool start(const SiltHost *host, void *state) {
    Look *look = state;
    look->grain = host->find_key(host, "grain");
    look->yield_stress = host->find_key(host, "yield_stress");
    stain_find(host, &look->stain);
    return layers_open(&look->layers, host);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "look",
    .about = "Draws paper from above, with its stains, puddles and heaps.",
    .views = SILT_TOP,
    .stays_in_views = true,
    .state_size = sizeof(Look),
    .declare = declare,
    .start = start,
    .only_draws = true,
};

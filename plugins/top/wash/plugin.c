/* The wash plugin: water in the paper, and the colour that it carries. */
#include <math.h>

#include "silt/sdk/matter/shares.h"
#include "wash.h"

enum { WOBBLE_SALT = 10 };

static bool declare_fields(const SiltHost *host, Wash *wash) {
    static const SiltFieldDesc wetness = {.name = "wetness",
                                          .type = SILT_F32,
                                          .high = 1,
                                          SHARE_RANGE,
                                          .help = "Top view: how full of water the paper is."};
    static const SiltFieldDesc exposure = {
        .name = "exposure",
        .type = SILT_F32,
        .high = 1,
        .part_of = "wetness",
        SHARE_RANGE,
        .help = "Top view: how near wet paper is to its edge, where it dries faster."};
    wash->wetness = host->field(host, &wetness);
    wash->exposure = host->field(host, &exposure);
    return wash->wetness && wash->exposure && stain_declare(host, &wash->stain);
}

static void declare_params(const SiltHost *host, Wash *wash) {
    wash->drying = host->param(
        host,
        &(SiltKeyDesc){.name = "drying",
                       .max = 100,
                       .fallback = 1,
                       .help = "How fast paper dries. At 1 a second does a minute's drying."});
    wash->capacity = host->param(host, &(SiltKeyDesc){.name = "capacity",
                                                      .unit = "mm",
                                                      .min = 0.01,
                                                      .max = 2,
                                                      .fallback = 0.15,
                                                      .help = "The water that fills the paper."});
    wash->wicking = host->param(
        host, &(SiltKeyDesc){.name = "wicking",
                             .unit = "mm²/s",
                             .max = 50,
                             .fallback = 6,
                             .help = "How fast water spreads along the best of the fibres."});
    wash->bleeding =
        host->param(host, &(SiltKeyDesc){.name = "bleeding",
                                         .unit = "mm²/s",
                                         .max = 20,
                                         .fallback = 2.3,
                                         .help = "How fast pigment spreads over very wet paper."});
    wash->rim = host->param(
        host,
        &(SiltKeyDesc){.name = "rim",
                       .max = 20,
                       .fallback = 3.2,
                       .help = "How much more water leaves the edge of a wash than its middle."});
}

static double percent_wet(const SiltHost *host, void *state) {
    return 100 * share_in_use(host, ((const Wash *)state)->wetness);
}

static double percent_coloured(const SiltHost *host, void *state) {
    return 100 * share_in_use(host, ((const Wash *)state)->stain.planes[STAIN_TOTAL]);
}

static bool declare_probes(const SiltHost *host) {
    static const SiltProbeDesc probes[] = {
        {.name = "wet", .unit = "%", .help = "How much of the paper is wet.", .read = percent_wet},
        {.name = "coloured",
         .unit = "%",
         .help = "How much of the paper has pigment or dye in it.",
         .read = percent_coloured}};
    return host->probe(host, &probes[0]) && host->probe(host, &probes[1]);
}

static bool declare(const SiltHost *host, void *state) {
    static const char *const colorants[] = {"pigment", "dye", NULL};
    static const SiltKeyDesc colorant = {
        .name = "colorant",
        .type = SILT_CHOICE,
        .choices = colorants,
        .help = "Top view: pigment stays once it is dry. Dye runs again, and parts into colours."};
    static const SiltSystemDesc soaking = {.name = "soak",
                                           .phase = SILT_PHASE_MOVE + 20,
                                           .order = SILT_ORDER_ROWS,
                                           .repeat = SILT_EACH_FRAME,
                                           .period = SOAK_FRAMES,
                                           .reads = {"wetness", "depth", "temperature", "material",
                                                     "fuel", "absorption.red", "scattering.red"},
                                           .writes = {"wetness", "depth"},
                                           .run = soak_and_dry};
    static const SiltSystemDesc spreading = {.name = "spread",
                                             .phase = SILT_PHASE_MOVE + 21,
                                             .order = SILT_ORDER_WORLD,
                                             .repeat = SILT_EACH_FRAME,
                                             .reads = {"wetness", "depth", "material", "fuel",
                                                       "absorption.red", "scattering.red",
                                                       "ink.cyan"},
                                             .writes = {"wetness"},
                                             .run = spread};
    Wash *wash = state;
    host->material_key(host, &colorant);
    declare_params(host, wash);
    wash->soaking = host->system(host, &soaking);
    wash->spreading = host->system(host, &spreading);
    return declare_fields(host, wash) && declare_tools(host) && declare_dry_command(host) &&
           declare_probes(host);
}

static Paint paint_of(const Wash *wash, const Optics *optics, size_t id, bool stiff) {
    const Layers *layers = &wash->layers;
    Paint paint = {0};
    if (layers->layer_of[id] != LAYER_LIQUID || layers->watery[id] == 0) return paint;
    /* A paste or a glue goes in only once it is well watered down. */
    paint.drag = fmaxf(layers->viscosity->numbers[id], stiff ? 10 * THICKEST_DRAG : 0.1F);
    stain_of_liquid(layers, optics, (SiltMaterial)id, paint.brings);
    for (int i = 0; i < STAIN_DRY; i++) paint.amount += stain_weight(i) * paint.brings[i];
    return paint;
}

static bool mix_paints(const SiltHost *host, Wash *wash) {
    const Optics *optics = optics_of_materials(host);
    const SiltKey *yield_stress = host->find_key(host, "yield_stress");
    wash->paints = host->allocate(host, SILT_MATERIAL_SLOTS * sizeof *wash->paints);
    if (!optics || !wash->paints) return false;
    for (size_t id = 1; id < host->world->material_count; id++)
        wash->paints[id] = paint_of(wash, &optics[id], id,
                                    (yield_stress && yield_stress->numbers[id] > 0) ||
                                        (wash->sets && wash->sets->numbers[id] > 0));
    return true;
}

static bool start(const SiltHost *host, void *state) {
    static const Octave wobbles[] = {{19, 2.2F}, {9, 1.4F}, {4, 0.8F}, {2, 0.45F}, {0, 0}};
    Wash *wash = state;
    if (!layers_open(&wash->layers, host)) return false;
    wash->soaking->idle = wash->spreading->idle = !wash->layers.open;
    if (!wash->layers.open) return true;
    wash->fuel = host->find_field(host, "fuel");
    wash->sets = host->find_key(host, "sets");
    wash->spreading->only_where = wash->wetness;
    for (int i = 0; i < wash->layers.rider_count; i++)
        if (wash->layers.soaks[i]) host->listen(host, wash->spreading, wash->layers.riders[i]);
    return mix_paints(host, wash) && fibres_make(host, &wash->fibres) &&
           tooth_make(host, &wash->tooth) &&
           texture_make(host, &wash->wobble[0], WOBBLE_SALT, wobbles) &&
           texture_make(host, &wash->wobble[1], WOBBLE_SALT + 1, wobbles);
}

/* Wet paper that had come to rest may not be at rest under new parameters. */
static void configure(const SiltHost *host, void *state) {
    Wash *wash = state;
    double now[] = {wash->drying->value, wash->capacity->value, wash->wicking->value,
                    wash->bleeding->value, wash->rim->value};
    uint64_t digest = 0, before = wash->configured;
    for (size_t i = 0; i < sizeof now / sizeof *now; i++) {
        uint64_t bits;
        memcpy(&bits, &now[i], sizeof bits);
        digest = silt_mix(digest + bits + 1);
    }
    wash->configured = digest;
    if (!wash->layers.open || !before || before == digest) return;
    for (int y = 0; y < host->world->height; y += SILT_TILE_HEIGHT)
        for (int x = 0; x < host->world->width; x += SILT_TILE_WIDTH) {
            SiltRect tile = tile_from(host->world, x, y);
            if (!host->in_use(host, wash->wetness, tile)) continue;
            host->stay_awake(host, wash->soaking, tile);
            host->stay_awake(host, wash->spreading, rect_grown(tile, 1));
        }
}

static void summarise(const SiltHost *host, void *state, const SiltWriter *writer) {
    double wet = percent_wet(host, state), coloured = percent_coloured(host, state);
    if (wet + coloured == 0) return;
    host->print(writer, "Of the paper, %.0f%% is wet and %.0f%% is coloured.\n", wet, coloured);
    name_colours(host, &((const Wash *)state)->stain, writer);
}

static void stop(const SiltHost *host, void *state) {
    (void)host;
    patchwork_free(&((Wash *)state)->work);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "wash",
    .about = "Water soaks into paper, spreads through its fibres with its colour, and dries.",
    .views = SILT_TOP,
    .stays_in_views = true,
    .state_size = sizeof(Wash),
    .declare = declare,
    .start = start,
    .configure = configure,
    .stop = stop,
    .summarise = summarise,
};

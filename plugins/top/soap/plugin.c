/* The soap plugin: soap lowers a liquid's surface tension, and the surface runs away from it. */
#include <math.h>

#include "soap.h"

enum { STREAM_SALT = 30, FINGER_SALT };

/* A liquid with this much `tint` is a colouring, which a thin skin of it shows. */
static const float floating_tint = 5, water_kg_m3 = 1000;

static const char *cover_limits(const SiltHost *host, void *state, double value) {
    (void)host, (void)state;
    return value >= 0 && value <= 1e9 ? NULL : "amounts from 0 to a thousand million";
}

static const char *speed_limits(const SiltHost *host, void *state, double value) {
    (void)host, (void)state;
    return fabs(value) <= 2 * TOP_SPEED_MM_S ? NULL : "speeds of at most 90 mm/s";
}

static bool declare_fields(const SiltHost *host, Soap *soap) {
    static const char *const details[][2] = {
        [SKIM_X] = {"soap.flow_x", "Top view: the surface's speed across each cell's left edge."},
        [SKIM_Y] = {"soap.flow_y", "Top view: the surface's speed across each cell's top edge."},
        [EDDIES] = {"soap.eddies", "Top view: the speed of the eddies that it has left."}};
    soap->fields[COVER] = host->field(
        host, &(SiltFieldDesc){
                  .name = "soap",
                  .type = SILT_F32,
                  .rides = "depth",
                  .max = 1e9,
                  .limits = cover_limits,
                  .help = "Top view: soap on the surface. At 1 the tension has fallen half way."});
    bool declared = soap->fields[COVER];
    for (int plane = SKIM_X; declared && plane < SURFACE_PLANES; plane++)
        declared =
            (soap->fields[plane] = host->field(host, &(SiltFieldDesc){.name = details[plane][0],
                                                                      .help = details[plane][1],
                                                                      .type = SILT_F32,
                                                                      .unit = "mm/s",
                                                                      .part_of = "soap",
                                                                      .limits = speed_limits,
                                                                      .min = -2 * TOP_SPEED_MM_S,
                                                                      .max = 2 * TOP_SPEED_MM_S}));
    return declared;
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltKeyDesc fat = {
        .name = "fat",
        .max = 1,
        .help = "Top view: the share of a liquid that is fat, which binds soap."};
    static const SiltKeyDesc covers = {
        .name = "covers",
        .max = 1e6,
        .help = "Top view: it rises to a liquid's surface, and each unit makes this much `soap`."};
    static const SiltKeyDesc binding = {.name = "binding",
                                        .unit = "1/s",
                                        .max = 1000,
                                        .fallback = 25,
                                        .help =
                                            "How fast pure fat would take soap off the surface."};
    static const SiltKeyDesc curl = {.name = "curl",
                                     .max = 4,
                                     .fallback = 1,
                                     .help = "How strongly a moving surface breaks into eddies."};
    static const SiltSystemDesc system = {.name = "skim",
                                          .phase = SILT_PHASE_FORCE,
                                          .order = SILT_ORDER_WORLD,
                                          .repeat = SILT_EACH_FRAME,
                                          .reads = {"soap", "depth", "material"},
                                          .writes = {"soap", "depth", "heap"},
                                          .run = surface_run};
    static const SiltKeyDesc options[] = {
        {.name = "dose", .min = 1, .max = 200, .fallback = 40, .help = "How soapy it is."}, {0}};
    static const SiltToolDesc swab = {
        .name = "swab",
        .icon = "M20 3 12 13 D10.8 14.5 2.4 O4.5 19 2.2 O17.5 18.5 2.7 D11 21 1",
        .rank = 15,
        .help = "Touches a liquid with soap. Try it on milk with colours in it, or under pepper.",
        .command = "set: {field: soap, value: ${dose}, circle: [$x, $y, 3]}",
        .options = options};
    Soap *soap = state;
    soap->fat = host->material_key(host, &fat);
    soap->binding = host->param(host, &binding);
    soap->curl = host->param(host, &curl);
    soap->system = host->system(host, &system);
    return declare_fields(host, soap) && host->element_key(host, &covers) &&
           host->tool(host, &swab);
}

static bool find_sources(const SiltHost *host, Soap *soap) {
    const SiltElement *element;
    for (size_t i = 0; (element = host->element_at(host, i)); i++) {
        const SiltValue *covers = silt_member(element->record, "covers");
        if (!element->field || !(covers->number > 0)) continue;
        if (soap->source_count == MOST_SOURCES) {
            host->report(host, SILT_ERROR, covers->place,
                         "this is past the limit of %d elements with `covers`", MOST_SOURCES);
            return false;
        }
        soap->sources[soap->source_count++] = (Source){element->field, (float)covers->number};
        host->listen(host, soap->system, element->field);
    }
    return true;
}

/* In order of name, since ids depend on the order in which content was loaded. */
static void add_floater(Soap *soap, SiltMaterial material) {
    const char *const *names = soap->layers.host->world->material_names;
    int at = soap->floater_count++;
    for (; at > 0 && strcmp(names[soap->floaters[at - 1]], names[material]) > 0; at--)
        soap->floaters[at] = soap->floaters[at - 1];
    soap->floaters[at] = material;
}

static void sort_materials(const SiltHost *host, Soap *soap) {
    const Layers *layers = &soap->layers;
    const SiltKey *tint = host->find_key(host, "tint"),
                  *yields = host->find_key(host, "yield_stress");
    for (size_t id = 0; id < host->world->material_count; id++) {
        size_t source = id ? id : layers->layer[LAYER_LIQUID].plain;
        bool paste = yields && yields->numbers[source] > 0, oily = layers->watery[source] == 0;
        bool light = layers->density->numbers[source] < water_kg_m3;
        soap->fats[id] = soap->fat->numbers[source];
        /* The layer that the surface drags along thickens as the root of the viscosity. */
        soap->eases[id] = paste ? 0 : 1 / sqrtf(fmaxf(1, layers->viscosity->numbers[source]));
        bool colours = !paste && (oily ? light : tint && tint->numbers[source] >= floating_tint);
        if (layers->layer_of[id] == LAYER_LIQUID ? colours
                                                 : layers->layer_of[id] == LAYER_GRAINS && light)
            add_floater(soap, (SiltMaterial)id);
    }
}

static bool start(const SiltHost *host, void *state) {
    static const Octave eddies[] = {{12, 1}, {7.3, 0.4F}, {0, 0}}, fingers[] = {{3.1, 1}, {0, 0}};
    Soap *soap = state;
    if (!layers_open(&soap->layers, host)) return false;
    soap->system->idle = !soap->layers.open;
    if (!soap->layers.open) return true;
    sort_materials(host, soap);
    return find_sources(host, soap) && texture_make(host, &soap->stream, STREAM_SALT, eddies) &&
           texture_make(host, &soap->fingers, FINGER_SALT, fingers);
}

static void stop(const SiltHost *host, void *state) {
    (void)host;
    stock_free(&((Soap *)state)->workspace);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "soap",
    .about = "Soap pulls a liquid's surface outward, with the colours and pepper on it.",
    .views = SILT_TOP,
    .stays_in_views = true,
    .state_size = sizeof(Soap),
    .declare = declare,
    .start = start,
    .stop = stop,
};

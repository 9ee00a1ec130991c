/* The beams plugin: what it declares, and what it tells users. */
#include "beams.h"
#include "silt/sdk/matter/state.h"

/* The Fraunhofer F and C lines, between which the Abbe number is measured, in micrometres. */
static const double blue_um = 0.4861, red_um = 0.6563;
/* What a cell of fully opaque gas or liquid absorbs. */
static const double fluid_absorbs = 0.2;

static double usual_absorption(const SiltHost *host, void *state, SiltMaterial id) {
    const Beams *beams = state;
    if (id == SILT_EMPTY || beams->refracts->values[id]->given) return 0;
    if (!(matter_state(host, id) & MATTER_FLUID)) return 1;
    const SiltKey *key = host->find_key(host, "opacity");
    double opacity = key ? key->numbers[id] : 1;
    return fluid_absorbs * opacity * opacity;
}

static double read_absorbed(const SiltHost *host, void *state) {
    const Beams *beams = state;
    double sum = 0;
    for (int y = 0; y < host->world->height; y++) {
        if (!host->in_use(host, beams->light, (SiltRect){0, y, host->world->width, 1})) continue;
        for (int x = 0; x < host->world->width; x++) sum += host->get(host, beams->light, x, y);
    }
    return sum;
}

static void declare_keys(const SiltHost *host, Beams *beams) {
    static const SiltKeyDesc beam_members[] = {
        {.name = "power",
         .min = 1e-6,
         .max = 1e6,
         .required = true,
         .help = "Of each cell's ray, as the heat that it gives in a tick."},
        {.name = "wavelength",
         .unit = "nm",
         .min = 380,
         .max = 750,
         .help = "Its colour; white if left out."},
        {0}};
    static const SiltKeyDesc beam = {.name = "beam",
                                     .type = SILT_RECORD,
                                     .members = beam_members,
                                     .help = "Each cell of its front shines the way that it faces; "
                                             "if it has `powered`, only with power."};
    static const SiltKeyDesc refracts_members[] = {
        {.name = "index",
         .min = 1,
         .max = 10,
         .required = true,
         .help = "Its refractive index, at 589 nm."},
        {.name = "abbe",
         .min = 1,
         .max = 1000,
         .help =
             "Its Abbe number: the lower, the more it parts colours. If left out, it parts none."},
        {0}};
    static const SiltKeyDesc refracts = {.name = "refracts",
                                         .type = SILT_RECORD,
                                         .members = refracts_members,
                                         .help = "It is clear, and bends light."};
    static const SiltKeyDesc reflects = {
        .name = "reflects", .max = 1, .help = "The share of a beam that its surface turns back."};
    static const SiltKeyDesc absorbs = {
        .name = "absorbs",
        .max = 1,
        .help = "The share of a beam that each cell takes. By default 0 if it refracts, 1 if it is "
                "solid, or else by `opacity`."};
    beams->beam = host->material_key(host, &beam);
    beams->refracts = host->material_key(host, &refracts);
    beams->reflects = host->material_key(host, &reflects);
    beams->absorbs = host->material_key(host, &absorbs);
    host->key_default(host, beams->absorbs, usual_absorption);
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltFieldDesc light = {
        "light", "The power of the beams that a solid cell or a grain absorbs.", .type = SILT_F32,
        .max = 1e12};
    static const SiltKeyDesc heating = {.name = "heating",
                                        .max = 100,
                                        .fallback = 1,
                                        .help = "Multiplies the heat that absorbed light gives."};
    static const SiltProbeDesc absorbed = {"absorbed", "The sum of `light`.", NULL, read_absorbed};
    Beams *beams = state;
    declare_keys(host, beams);
    beams->light = host->field(host, &light);
    beams->heating = host->param(host, &heating);
    return host->probe(host, &absorbed) && beams_systems_declare(host, beams) &&
           beams_draw_declare(host);
}

static bool start(const SiltHost *host, void *state) {
    Beams *beams = state;
    beams->facing = host->find_field(host, "facing");
    beams->powered_key = host->find_key(host, "powered");
    beams->powered = beams->powered_key ? host->find_field(host, "powered") : NULL;
    beams->sweep->only_where = beams->light;
    beams->optics[SILT_EMPTY] = (Optics){.index = 1, .fluid = true};
    for (size_t id = 1; id < host->world->material_count; id++) {
        const SiltValue *refracts = beams->refracts->values[id];
        double index = refracts->given ? refracts->items[REFRACTS_INDEX]->number : 1;
        double abbe = refracts->given ? refracts->items[REFRACTS_ABBE]->number : 0;
        double spread = abbe > 0 ? (index - 1) / abbe : 0;
        beams->optics[id] = (Optics){
            .index = (float)index,
            .dispersion = (float)(spread / (1 / (blue_um * blue_um) - 1 / (red_um * red_um))),
            .reflects = beams->reflects->numbers[id],
            .absorbs = beams->absorbs->numbers[id],
            .fluid = matter_state(host, id) & MATTER_FLUID};
        beams->census.marks[id] = beams->beam->values[id]->given ? MARK_LAMP : 0;
        if (index != 1 || beams->optics[id].reflects > 0) beams->census.marks[id] |= MARK_SURFACE;
    }
    beams->normals = host->allocate(host, sizeof *beams->normals);
    return beams->normals && census_start(host, &beams->census);
}

static void configure(const SiltHost *host, void *state) {
    Beams *beams = state;
    beams->shine->idle = !beams->lit.count && !census_expects(host, &beams->census, MARK_LAMP);
    census_need(host, &beams->census, beams->survey, !beams->shine->idle);
}

static void clear(const SiltHost *host, void *state) {
    (void)host;
    Beams *beams = state;
    census_forget(&beams->census);
    beams->lit.count = 0;
}

static void stop(const SiltHost *host, void *state) {
    (void)host;
    Beams *beams = state;
    free(beams->lamps.items);
    free(beams->absorbed.items);
    free(beams->lit.items);
    free(beams->was_lit.items);
    free(beams->segments.items);
}

static void explain(const SiltHost *host, void *state, SiltMaterial material,
                    const SiltWriter *writer) {
    const Beams *beams = state;
    const SiltValue *beam = beams->beam->values[material],
                    *refracts = beams->refracts->values[material];
    if (beam->given)
        host->print(writer, "shines with a power of %g (%s:%d)\n", beam->items[BEAM_POWER]->number,
                    beam->place.file, beam->place.line);
    if (refracts->given)
        host->print(writer, "bends light, with an index of %g (%s:%d)\n",
                    refracts->items[REFRACTS_INDEX]->number, refracts->place.file,
                    refracts->place.line);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "beams",
    .about = "Beams of light that reflect, refract, part into colours and heat what they strike.",
    .state_size = sizeof(Beams),
    .declare = declare,
    .start = start,
    .configure = configure,
    .clear = clear,
    .stop = stop,
    .explain = explain,
};

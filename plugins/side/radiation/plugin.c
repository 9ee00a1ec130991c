/* The radiation plugin: what it declares, and what it tells users. */
#include <math.h>

#include "radiation.h"

/* The density, in kg/m³, at which ordinary matter would capture every neutron in one cell. */
static const double opaque_density = 200000;

static double usual_capture(const SiltHost *host, void *state, SiltMaterial id) {
    (void)state;
    const SiltKey *density = host->find_key(host, "density");
    return density && id != SILT_EMPTY ? fmin(density->numbers[id] / opaque_density, 1) : 0;
}

/* 1 - 2^(-1 / half_life), by its series, since libm's varies. */
static double chance_a_tick(double half_life) {
    enum { TERMS = 18 };
    double rate = 0.6931471805599453 / half_life, sum = 0;
    for (int n = TERMS; n > 0; n--) sum = rate / n * (1 - sum);
    return sum;
}

static double read_fissions(const SiltHost *host, void *state) {
    (void)host;
    return (double)((const Radiation *)state)->fission_count;
}

static double read_decays(const SiltHost *host, void *state) {
    (void)host;
    return (double)((const Radiation *)state)->decay_count;
}

static double read_neutrons(const SiltHost *host, void *state) {
    (void)host;
    return (double)((const Radiation *)state)->neutrons.count;
}

/* clang-format off */
#define YIELD_KEYS \
    {.name = "becomes", .type = SILT_PRODUCT, .help = "What the cell turns into; by default it stays."}, \
    {.name = "neutrons", .max = 16, .help = "How many fast neutrons come out, on average."}, \
    {.name = "heat", .max = 1e6, .help = "Given to the cell."}
/* clang-format on */

static void declare_keys(const SiltHost *host, Radiation *radiation) {
    static const SiltKeyDesc decays_members[] = {
        YIELD_KEYS,
        {.name = "half_life",
         .unit = "ticks",
         .min = 1,
         .max = 1e12,
         .required = true,
         .help = "The time in which half of its cells decay."},
        {0}};
    static const SiltKeyDesc fissile_members[] = {
        YIELD_KEYS,
        {.name = "fast",
         .type = SILT_CHANCE,
         .help = "That a fast neutron splits a cell that it crosses."},
        {.name = "slow", .type = SILT_CHANCE, .help = "The same for a slow one."},
        {.name = "doppler",
         .unit = "°C-like",
         .min = 1,
         .max = 1e6,
         .help = "As it warms from 0 to this, more and then all of the slow neutrons that would "
                 "split it are only captured."},
        {0}};
    static const SiltKeyDesc keys[] = {
        {.name = "decays",
         .type = SILT_RECORD,
         .members = decays_members,
         .help = "It is radioactive."},
        {.name = "fissile",
         .type = SILT_RECORD,
         .members = fissile_members,
         .help = "Neutrons split it."},
        {.name = "captures",
         .type = SILT_CHANCE,
         .help = "That a cell swallows a neutron. By default its density over 200,000."},
        {.name = "moderates",
         .type = SILT_CHANCE,
         .help = "That a cell slows a neutron, and turns it."},
        {.name = "scatters", .type = SILT_CHANCE, .help = "That a cell only turns it."}};
    radiation->decays = host->material_key(host, &keys[0]);
    radiation->fissile = host->material_key(host, &keys[1]);
    radiation->captures = host->material_key(host, &keys[2]);
    radiation->moderates = host->material_key(host, &keys[3]);
    radiation->scatters = host->material_key(host, &keys[4]);
    host->key_default(host, radiation->captures, usual_capture);
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltProbeDesc probes[] = {{"fissions", "So far.", NULL, read_fissions},
                                           {"decays", "So far.", NULL, read_decays},
                                           {"neutrons", "In flight.", NULL, read_neutrons}};
    declare_keys(host, state);
    for (size_t i = 0; i < sizeof probes / sizeof *probes; i++)
        if (!host->probe(host, &probes[i])) return false;
    return radiation_systems_declare(host, state) && radiation_draw_declare(host);
}

static bool start(const SiltHost *host, void *state) {
    Radiation *radiation = state;
    radiation->temperature = host->find_field(host, "temperature");
    radiation->sections[SILT_EMPTY].clear = true;
    for (size_t id = 1; id < host->world->material_count; id++) {
        const SiltValue *decays = radiation->decays->values[id],
                        *fissile = radiation->fissile->values[id];
        CrossSections *sections = &radiation->sections[id];
        *sections = (CrossSections){.captures = radiation->captures->numbers[id],
                                    .moderates = radiation->moderates->numbers[id],
                                    .scatters = radiation->scatters->numbers[id]};
        for (int slow = 0; fissile->given && slow < 2; slow++)
            sections->splits[slow] = (float)fissile->items[FISSILE_FAST + slow]->number;
        if (!decays->given) continue;
        radiation->decay_chances[id] = chance_a_tick(decays->items[DECAYS_HALF_LIFE]->number);
        radiation->census.marks[id] = MARK_UNSTABLE;
    }
    return census_start(host, &radiation->census);
}

static void clear(const SiltHost *host, void *state) {
    (void)host;
    Radiation *radiation = state;
    census_forget(&radiation->census);
    radiation->neutrons.count = 0;
    radiation->fission_count = radiation->decay_count = 0;
}

static void stop(const SiltHost *host, void *state) {
    (void)host;
    free(((Radiation *)state)->neutrons.items);
}

static void explain(const SiltHost *host, void *state, SiltMaterial material,
                    const SiltWriter *writer) {
    const Radiation *radiation = state;
    const SiltValue *decays = radiation->decays->values[material],
                    *fissile = radiation->fissile->values[material];
    if (decays->given)
        host->print(writer, "has a half-life of %g ticks (%s:%d)\n",
                    decays->items[DECAYS_HALF_LIFE]->number, decays->place.file,
                    decays->place.line);
    if (fissile->given)
        host->print(writer, "is split by neutrons, and gives %g more (%s:%d)\n",
                    fissile->items[YIELD_NEUTRONS]->number, fissile->place.file,
                    fissile->place.line);
}

static void summarise(const SiltHost *host, void *state, const SiltWriter *writer) {
    const Radiation *radiation = state;
    if (radiation->neutrons.count)
        host->print(writer, "Neutrons in flight: %zu. Fissions so far: %.0f.\n",
                    radiation->neutrons.count, (double)radiation->fission_count);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "radiation",
    .about = "Stylised half-lives, and neutrons that split nuclei, slow down and are absorbed.",
    .state_size = sizeof(Radiation),
    .declare = declare,
    .start = start,
    .configure = radiation_configure,
    .clear = clear,
    .stop = stop,
    .save = radiation_save,
    .load = radiation_load,
    .explain = explain,
    .summarise = summarise,
};

/* The drops plugin: liquid and grains that fly through the air, and the marks that they leave. */
#include "drops.h"

static double count_drops(const SiltHost *host, void *state) {
    (void)host;
    return ((const Drops *)state)->count;
}

static double airborne_volume(const SiltHost *host, void *state) {
    const Drops *drops = state;
    double mm = 0;
    for (int i = 0; i < drops->count; i++) mm += blend_total(&drops->all[i].parcel.blend);
    return mm * host->world->cell_mm * host->world->cell_mm;
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltKeyDesc longest = {
        .name = "longest",
        .min = 1,
        .max = 10,
        .fallback = 4,
        .help = "The most that a stain's length can be, over its width."};
    static const SiltKeyDesc spatter = {
        .name = "spatter",
        .max = 2,
        .fallback = 1,
        .help = "Scales the tails and satellites; 0 leaves a plain ellipse."};
    static const SiltProbeDesc count = {
        .name = "count", .help = "Drops in the air.", .read = count_drops};
    static const SiltProbeDesc volume = {
        .name = "volume", .unit = "mm³", .help = "What they hold.", .read = airborne_volume};
    Drops *drops = state;
    drops->longest = host->param(host, &longest);
    drops->spatter = host->param(host, &spatter);
    return declare_flight(host, drops) && declare_dropper(host) && declare_hammer(host) &&
           declare_picture(host) && host->probe(host, &count) && host->probe(host, &volume);
}

static bool start(const SiltHost *host, void *state) {
    Drops *drops = state;
    drops->thinnest = host->find_param(host, "film.thinnest");
    drops->yield_stress = host->find_key(host, "yield_stress");
    return layers_open(&drops->layers, host);
}

static void configure(const SiltHost *host, void *state) {
    (void)host;
    drops_keep_awake(state);
}

static void clear(const SiltHost *host, void *state) {
    (void)host;
    ((Drops *)state)->count = 0;
}

static void summarise(const SiltHost *host, void *state, const SiltWriter *writer) {
    const Drops *drops = state;
    if (drops->count) host->print(writer, "Drops in the air: %d.\n", drops->count);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "drops",
    .about = "Drops fly, land, and leave stains that show the way they came.",
    .views = SILT_TOP,
    .stays_in_views = true,
    .state_size = sizeof(Drops),
    .declare = declare,
    .start = start,
    .configure = configure,
    .clear = clear,
    .save = drops_save,
    .load = drops_load,
    .summarise = summarise,
};

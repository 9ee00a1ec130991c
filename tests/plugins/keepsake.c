/* A plugin with one of each kind of state that a save must keep. */
#include "silt/plugin.h"

enum { TALLIES = 4 };

typedef struct Keepsake {
    const SiltField *wear, *first_seen, *tallies;
    const SiltParam *rate;
    uint8_t beats[4]; /* a little-endian count of ticks */
} Keepsake;

static void beat(const SiltHost *host, void *state, const SiltSpan *span) {
    Keepsake *keepsake = state;
    for (size_t i = 0; i < sizeof keepsake->beats && ++keepsake->beats[i] == 0;) i++;
    ((float *)keepsake->tallies->data)[host->world->tick % TALLIES] += (float)keepsake->rate->value;
    host->changed(host, keepsake->tallies, span->rect);
    int y = host->world->height - 1;
    host->set(host, keepsake->wear, 0, y, host->get(host, keepsake->wear, 0, y) + 1);
    if (host->get(host, keepsake->first_seen, 1, y) == SILT_EMPTY)
        host->set(host, keepsake->first_seen, 1, y, host->get(host, host->material, 1, y));
}

static double count_beats(const SiltHost *host, void *state) {
    const uint8_t *beats = ((Keepsake *)state)->beats;
    return beats[0] | beats[1] << 8 | beats[2] << 16;
}

static bool declare(const SiltHost *host, void *state) {
    Keepsake *keepsake = state;
    keepsake->wear = host->field(
        host, &(SiltFieldDesc){.name = "wear", .type = SILT_U16, .fallback = 7, .help = "Ticks."});
    keepsake->first_seen = host->field(
        host, &(SiltFieldDesc){.name = "first_seen", .type = SILT_ID, .help = "A material."});
    keepsake->tallies = host->field(
        host,
        &(SiltFieldDesc){.name = "tallies", .type = SILT_F32, .shaped = true, .help = "Sums."});
    keepsake->rate = host->param(
        host,
        &(SiltKeyDesc){.name = "rate", .max = 10, .fallback = 1, .help = "Added to a tally."});
    SiltSystem *system = host->system(host, &(SiltSystemDesc){.name = "beat",
                                                              .phase = SILT_PHASE_LATE,
                                                              .order = SILT_ORDER_WORLD,
                                                              .run = beat});
    if (system) system->always = true;
    return system && host->probe(host, &(SiltProbeDesc){
                                           .name = "beats", .help = "Ticks.", .read = count_beats});
}

static bool start(const SiltHost *host, void *state) {
    return host->shape_field(host, ((Keepsake *)state)->tallies, 2, (int[]){2, TALLIES / 2});
}

static void clear(const SiltHost *host, void *state) {
    memset(((Keepsake *)state)->beats, 0, sizeof((Keepsake *)state)->beats);
}

static void save(const SiltHost *host, void *state, const SiltWriter *writer) {
    const Keepsake *keepsake = state;
    if (count_beats(host, state) > 0)
        writer->write(writer->user, (const char *)keepsake->beats, sizeof keepsake->beats);
}

static bool load(const SiltHost *host, void *state, const void *bytes, size_t size) {
    Keepsake *keepsake = state;
    if (size == sizeof keepsake->beats) memcpy(keepsake->beats, bytes, size);
    return size == sizeof keepsake->beats;
}

static void summarise(const SiltHost *host, void *state, const SiltWriter *writer) {
    host->print(writer, "The keepsake has beaten %d times.\n", (int)count_beats(host, state));
}

const SiltPlugin silt_plugin = {.abi = SILT_ABI,
                                .name = "keepsake",
                                .about = "Counts ticks in every way that it can.",
                                .state_size = sizeof(Keepsake),
                                .declare = declare,
                                .start = start,
                                .clear = clear,
                                .save = save,
                                .load = load,
                                .summarise = summarise};

/* The decay plugin: matter that lasts only so long. */

#include "decay.h"

static void age(const SiltHost *host, void *state, const SiltSpan *span) {
    WIDE_PICK(host->world->simd, age_rows)(host, state, span);
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltKeyDesc members[] = {
        {.name = "ticks",
         .type = SILT_RANGE,
         .min = 1,
         .max = LONGEST_COUNTDOWN,
         .required = true,
         .help = "How long it lasts: a number, or [least, most]."},
        {.name = "becomes", .type = SILT_PRODUCT, .help = "What is left; by default, empty."},
        {0},
    };
    static const SiltKeyDesc lifetime = {.name = "lifetime",
                                         .type = SILT_RECORD,
                                         .members = members,
                                         .help = "It changes by itself after a time."};
    static const SiltFieldDesc left = {.name = "lifetime",
                                       .type = SILT_U16,
                                       .unit = "ticks",
                                       .carried = true,
                                       .help = "How long a cell has left."};
    /* First in the tick, so that what a rule makes lasts as long as what a command places. */
    static const SiltSystemDesc system = {.name = "age",
                                          .phase = SILT_PHASE_HEAT / 2,
                                          .order = SILT_ORDER_ROWS,
                                          .reads = {"material", "lifetime"},
                                          .writes = {"material", "lifetime"},
                                          .scratch_per_column = AGE_SCRATCH_PER_COLUMN,
                                          .run = age};
    Decay *decay = state;
    decay->lifetime = host->material_key(host, &lifetime);
    decay->left = host->field(host, &left);
    decay->age = host->system(host, &system);
    return true;
}

static bool start(const SiltHost *host, void *state) {
    Decay *decay = state;
    decay->lives = host->allocate(host, host->world->material_count * sizeof *decay->lives);
    if (!decay->lives) return false;
    for (size_t id = 0; id < host->world->material_count; id++) {
        const SiltValue *lifetime = decay->lifetime->values[id];
        decay->mortal.by_material[id] = (uint8_t)(lifetime->given << BIT_MORTAL);
        if (lifetime->given)
            decay->lives[id] = (Life){product_compile(lifetime->items[BECOMES]),
                                      countdown_compile(lifetime->items[TICKS])};
    }
    decay->age->always = decay->mortal.by_material[SILT_EMPTY];
    return true;
}

static void configure(const SiltHost *host, void *state) {
    Decay *decay = state;
    byte_table_refresh(&decay->mortal, host->kinds);
    decay->age->idle = !byte_table_present(&decay->mortal, host->kinds);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "decay",
    .about = "Matter with a lifetime changes when it runs out.",
    .state_size = sizeof(Decay),
    .declare = declare,
    .start = start,
    .configure = configure,
};

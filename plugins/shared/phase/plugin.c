/* The phase plugin: melting, boiling, condensing and freezing. */
#include <math.h>

#include "phase.h"
#include "silt/sdk/matter/temperature.h"

static void scan(const SiltHost *host, void *state, const SiltSpan *span) {
    WIDE_PICK(host->world->simd, scan_rows)(host, state, span);
}

static bool declare(const SiltHost *host, void *state) {
    static const char *const words[] = {"origin", NULL};
    static const SiltKeyDesc members[] = {
        {.name = "temperature", TEMPERATURE_KEY, .required = true, .help = "The threshold."},
        {.name = "becomes",
         .type = SILT_PRODUCT,
         .choices = words,
         .required = true,
         .help = "What it turns into; `origin` is whatever turned into this."},
        {.name = "latent",
         .max = HOTTEST_DEGREES,
         .help = "Heat taken in, or given back, at the threshold before it changes."},
        {.name = "otherwise",
         .type = SILT_PRODUCT,
         .help = "For a cell that has no origin; by default it stays as it is."},
        {0},
    };
    static const SiltKeyDesc above = {.name = "above",
                                      .type = SILT_RECORD,
                                      .members = members,
                                      .help = "What happens when it gets hot."};
    static const SiltKeyDesc below = {.name = "below",
                                      .type = SILT_RECORD,
                                      .members = members,
                                      .help = "What happens when it gets cold."};
    static const SiltFieldDesc latent = {
        .name = "latent",
        .type = SILT_F32,
        .carried = true,
        .sparse = true,
        .help = "Latent heat paid so far: positive toward `above`, negative toward `below`."};
    static const SiltFieldDesc origin = {.name = "origin",
                                         .type = SILT_ID,
                                         .carried = true,
                                         .sparse = true,
                                         .keeps = SILT_MELTED,
                                         .help = "What a cell was before it melted."};
    static const SiltSystemDesc system = {.name = "change",
                                          .phase = SILT_PHASE_CHANGE,
                                          .order = SILT_ORDER_ROWS,
                                          .views = SILT_SIDE,
                                          .reads = {"material", "temperature", "latent", "origin"},
                                          .writes = {"material", "temperature", "latent", "origin"},
                                          .scratch_per_column =
                                              CELL_LIST_PER_COLUMN + ROW_MASKS_PER_COLUMN,
                                          .run = scan};
    Phase *phase = state;
    phase->ways[ABOVE] = host->material_key(host, &above);
    phase->ways[BELOW] = host->material_key(host, &below);
    phase->latent = host->field(host, &latent);
    phase->origin = host->field(host, &origin);
    phase->change = host->system(host, &system);
    return amounts_declare(host, &phase->amounts);
}

/* Cutting a float short takes it toward 0; where that is outward, the next is taken. */
static uint32_t bound_of(float threshold, Way way) {
    uint32_t bits;
    memcpy(&bits, &threshold, sizeof bits);
    return (bits >> BOUND_BITS) + (bits & UINT16_MAX && (threshold < 0) == (way == ABOVE));
}

static bool start(const SiltHost *host, void *state) {
    Phase *phase = state;
    phase->temperature = host->find_field(host, "temperature");
    phase->extras = host->find_field(host, "extras");
    phase->capacity = host->find_key(host, "heat_capacity");
    for (Way way = ABOVE; way <= BELOW; way++)
        for (size_t id = 0; id < SILT_MATERIAL_SLOTS; id++) {
            const SiltValue *rule =
                id < host->world->material_count ? phase->ways[way]->values[id] : NULL;
            if (rule && rule->given) phase->prices[way][id] = rule->items[LATENT]->number;
            phase->thresholds[way][id] = rule && rule->given ? (float)rule->items[THRESHOLD]->number
                                         : way == ABOVE      ? INFINITY
                                                             : -INFINITY;
        }
    for (size_t id = 0; id < SILT_MATERIAL_SLOTS; id++) {
        uint32_t both = bound_of(phase->thresholds[ABOVE][id], ABOVE) << BOUND_BITS |
                        bound_of(phase->thresholds[BELOW][id], BELOW);
        memcpy(&phase->bounds.by_material[id], &both, sizeof both);
    }
    return phase->temperature && phase->capacity && amounts_start(host, &phase->amounts);
}

static bool changes_at(const Phase *phase, SiltMaterial id, double degrees) {
    return degrees > phase->thresholds[ABOVE][id] || degrees < phase->thresholds[BELOW][id];
}

static void configure(const SiltHost *host, void *state) {
    Phase *phase = state;
    bool ever = false, untouched = false;
    for (size_t i = 0; i < host->kinds->count; i++) {
        SiltMaterial id = host->kinds->materials[i];
        ever |= changes_at(phase, id, INFINITY) || changes_at(phase, id, -INFINITY);
        untouched |= changes_at(phase, id, phase->temperature->fallback);
    }
    /* It is never idle, since a command can put latent heat into any cell. */
    const SiltField *cause = !ever ? phase->latent : untouched ? NULL : phase->temperature;
    *phase->change =
        (SiltSystem){.always = changes_at(phase, SILT_EMPTY, phase->temperature->fallback),
                     .only_where = cause,
                     .or_where = phase->latent};
    float_table_refresh(&phase->bounds, host->kinds);
}

static void lint_pair(const SiltHost *host, const Phase *phase, SiltMaterial cold,
                      SiltMaterial hot) {
    const SiltValue *up = phase->ways[ABOVE]->values[cold], *down = phase->ways[BELOW]->values[hot];
    const char *const *names = host->world->material_names;
    if (!down->given || down->items[THRESHOLD]->number <= up->items[THRESHOLD]->number) return;
    if (names_product(down->items[BECOMES], cold) || names_product(down->items[BECOMES], ORIGIN))
        host->report(host, SILT_WARNING, up->place,
                     "\"%s\" and \"%s\" flip back and forth at any temperature from %s to %s; the "
                     "way back must start no higher than the way there",
                     names[cold], names[hot], up->items[THRESHOLD]->text,
                     down->items[THRESHOLD]->text);
}

static void lint(const SiltHost *host, void *state) {
    const Phase *phase = state;
    for (size_t id = 0; id < host->world->material_count; id++) {
        const SiltValue *above = phase->ways[ABOVE]->values[id], *products = above->items[BECOMES];
        if (phase->thresholds[BELOW][id] > phase->thresholds[ABOVE][id])
            host->report(
                host, SILT_WARNING, above->place,
                "\"%s\" lasts at no temperature, since its `below` is higher than its `above`",
                host->world->material_names[id]);
        for (size_t i = 0; i < products->count; i++)
            if (products->items[i]->material < SILT_MAX_MATERIALS)
                lint_pair(host, phase, (SiltMaterial)id, products->items[i]->material);
    }
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "phase",
    .about = "Matter melts, boils, condenses and freezes, with latent heat.",
    .views = SILT_SIDE | SILT_TOP,
    .state_size = sizeof(Phase),
    .declare = declare,
    .start = start,
    .configure = configure,
    .lint = lint,
};

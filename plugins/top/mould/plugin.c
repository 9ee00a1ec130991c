/* The mould plugin: colonies on food, on a slow clock that `skip` can wind on. */
#include <math.h>
#include <stdio.h>

#include "mould.h"
#include "silt/sdk/matter/shares.h"

enum { LOBE_SALT = 41, FUZZ_SALT, MOST_HOURS = 24 * 366 * 10 };

static const double seconds_an_hour = 3600;

/* Counted from tick 0, so that rounding to whole seconds does not add up. */
static double slow_seconds(const Mould *mould, uint64_t frames) {
    return floor((double)frames * mould->rate->value * seconds_an_hour / 60);
}

static void grow(const SiltHost *host, void *state, const SiltSpan *span) {
    Mould *mould = state;
    uint64_t now = host->world->step;
    if (mould->layers.open)
        colonies_grow(mould, span->rect,
                      slow_seconds(mould, now + MOULD_FRAMES) - slow_seconds(mould, now));
}

static bool is_on(const SiltHost *host, const char *name) {
    const SiltParam *enabled = host->find_param(host, name);
    return enabled && enabled->value != 0;
}

static bool skip(const SiltHost *host, void *state, const SiltValue *arguments) {
    Mould *mould = state;
    if (!mould->layers.open) {
        host->report(host, SILT_ERROR, arguments->place,
                     "`skip` works on paper, and needs `view: top`");
        return false;
    }
    long long seconds = (long long)(arguments->items[0]->number * seconds_an_hour + 0.5);
    SiltRect whole = {0, 0, host->world->width, host->world->height};
    if (is_on(host, "mould.enabled") && !colonies_grow(mould, whole, (double)seconds)) return false;
    char step[64];
    snprintf(step, sizeof step, "dry: {hours: %llde-6}",
             seconds * 1000000 / (long long)seconds_an_hour);
    return !is_on(host, "wash.enabled") || host->run_command(host, step);
}

static bool erase(const SiltHost *host, void *state, const SiltValue *keeps, SiltPoint cell,
                  SiltMaterial material) {
    const Mould *mould = state;
    if (!mould->layers.open || material != SILT_EMPTY || keeps->number != 0) return false;
    const SiltField *fields[] = {mould->cover, mould->species, mould->age, mould->soaked_food};
    for (size_t i = 0; i < sizeof fields / sizeof(SiltField *); i++)
        host->set(host, fields[i], cell.x, cell.y, 0);
    return false;
}

static bool declare_fields(const SiltHost *host, Mould *mould) {
    mould->cover = host->field(
        host,
        &(SiltFieldDesc){.name = "mould",
                         .type = SILT_F32,
                         .high = 1,
                         SHARE_RANGE,
                         .help = "Top view: how thick the mould is, from 0 at a colony's edge."});
    mould->species =
        host->field(host, &(SiltFieldDesc){.name = "mould.species",
                                           .type = SILT_U8,
                                           .part_of = "mould",
                                           .max = SPECIES - 1,
                                           .help = "Top view: which kind of mould it is."});
    mould->age = host->field(
        host, &(SiltFieldDesc){.name = "mould.age",
                               .type = SILT_F32,
                               .unit = "s",
                               .part_of = "mould",
                               AMOUNT_RANGE,
                               .help = "Top view: at a colony's centre, how long it has grown."});
    mould->soaked_food = host->field(
        host,
        &(SiltFieldDesc){.name = "mould.food",
                         .type = SILT_U8,
                         .high = UINT8_MAX,
                         .help = "Top view: the best liquid food that has lain here, out of 255."});
    return mould->cover && mould->species && mould->age && mould->soaked_food;
}

#define HOURS_KEY .name = "hours", .unit = "h", .help = "How much slow time passes."

static bool declare_commands(const SiltHost *host) {
    static const SiltKeyDesc arguments[] = {{HOURS_KEY, .max = MOST_HOURS, .required = true}, {0}};
    static const SiltKeyDesc options[] = {
        {HOURS_KEY, .type = SILT_INTEGER, .min = 1, .max = 168, .fallback = 24}, {0}};
    static const SiltCommandDesc command = {
        .name = "skip",
        .help = "Top view: hours pass at once. Mould grows, and what would have dried dries.",
        .arguments = arguments,
        .run = skip};
    static const SiltToolDesc tool = {.name = "wait",
                                      .icon = "O12 12 8.5 M12 7 12 12 15.5 14",
                                      .rank = 10,
                                      .help =
                                          "Click to let hours pass: puddles dry, and food moulds.",
                                      .command = "skip: {hours: ${hours}}",
                                      .gesture = SILT_CLICK,
                                      .options = options};
    static const SiltFillDesc eraser = {
        .key = {.name = "keep_mould",
                .type = SILT_FLAG,
                .help =
                    "Top view: filling with `empty` leaves soaked-in food, and the mould on it."},
        .take = erase};
    return host->command(host, &command) && host->tool(host, &tool) &&
           host->fill_argument(host, &eraser);
}

static double percent_covered(const SiltHost *host, void *state) {
    return 100 * share_in_use(host, ((const Mould *)state)->cover);
}

static double usual_nourishment(const SiltHost *host, void *state, SiltMaterial id) {
    (void)state;
    return host->has_tag(host, id, "food");
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltKeyDesc nourishes = {.name = "nourishes",
                                          .max = 1,
                                          .help = "Top view: how readily mould takes hold on it. "
                                                  "By default 1 for what is tagged `food`."};
    static const SiltKeyDesc preserves = {
        .name = "preserves",
        .max = 1e6,
        .help = "Top view: mould stops where this, times the amount in a cell, comes to 1."};
    static const SiltKeyDesc rate = {.name = "rate",
                                     .unit = "h/s",
                                     .max = 1000,
                                     .fallback = 0.25,
                                     .help = "Hours of slow time in each second of play."};
    static const SiltSystemDesc system = {
        .name = "grow",
        .phase = SILT_PHASE_AGE,
        .order = SILT_ORDER_WORLD,
        .repeat = SILT_EACH_FRAME,
        .period = MOULD_FRAMES,
        .reads = {"mould", "mould.food", "material", "depth", "heap", "wetness", "temperature"},
        .writes = {"mould", "mould.food"},
        .run = grow};
    static const SiltProbeDesc covered = {.name = "covered",
                                          .unit = "%",
                                          .help = "How much of the sheet is mouldy.",
                                          .read = percent_covered};
    Mould *mould = state;
    mould->nourishes = host->material_key(host, &nourishes);
    host->key_default(host, mould->nourishes, usual_nourishment);
    mould->rate = host->param(host, &rate);
    mould->system = host->system(host, &system);
    return host->element_key(host, &preserves) && declare_fields(host, mould) &&
           declare_commands(host) && declare_drawing(host) && host->probe(host, &covered);
}

static bool find_preservers(const SiltHost *host, Mould *mould) {
    const SiltElement *element;
    for (size_t i = 0; (element = host->element_at(host, i)); i++) {
        const SiltValue *strength = silt_member(element->record, "preserves");
        if (!element->field || !(strength->number > 0)) continue;
        if (mould->preserver_count == MOST_PRESERVERS) {
            host->report(host, SILT_ERROR, strength->place,
                         "this is past the limit of %d elements with `preserves`", MOST_PRESERVERS);
            return false;
        }
        mould->preservers[mould->preserver_count++] =
            (Preserver){element->field, (float)strength->number};
        host->listen(host, mould->system, element->field);
        for (size_t id = 1; id < host->world->material_count; id++) {
            const SiltValue *carried =
                silt_member(mould->layers.carries->values[id], element->name);
            if (carried) mould->preserves[id] += (float)(carried->number * strength->number);
        }
    }
    return true;
}

static bool start(const SiltHost *host, void *state) {
    static const Octave lobes[] = {{6, 1}, {2.6, 0.6F}, {0, 0}};
    const Octave hairs[] = {{host->world->cell_mm, 1}, {1.2, 0.6F}, {0, 0}};
    Mould *mould = state;
    if (!layers_open(&mould->layers, host)) return false;
    mould->system->idle = !mould->layers.open;
    mould->last_rate = mould->rate->value;
    if (!mould->layers.open) return true;
    for (size_t id = 1; id < host->world->material_count; id++)
        mould->foods[id] = mould->nourishes->numbers[id];
    return find_preservers(host, mould) && texture_make(host, &mould->lobes, LOBE_SALT, lobes) &&
           texture_make(host, &mould->fuzz, FUZZ_SALT, hairs);
}

/* While the clock stands, colonies sleep. */
static void configure(const SiltHost *host, void *state) {
    Mould *mould = state;
    if (mould->layers.open && mould->last_rate == 0 && mould->rate->value > 0)
        host->stay_awake(host, mould->system,
                         (SiltRect){0, 0, host->world->width, host->world->height});
    mould->last_rate = mould->rate->value;
}

static void summarise(const SiltHost *host, void *state, const SiltWriter *writer) {
    double covered = percent_covered(host, state);
    if (covered > 0) host->print(writer, "Mould covers %.1f%% of the sheet.\n", covered);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "mould",
    .about = "Colonies of mould grow on food, over hours that pass quickly or are skipped.",
    .views = SILT_TOP,
    .stays_in_views = true,
    .state_size = sizeof(Mould),
    .declare = declare,
    .start = start,
    .configure = configure,
    .summarise = summarise,
};

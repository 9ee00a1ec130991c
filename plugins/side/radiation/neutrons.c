/* One tick of radiation: nuclei decay, and each neutron flies on a cell at a time (Monte Carlo). */
#include "radiation.h"
#include "silt/sdk/geometry/trig.h"

enum { FAST_CELLS_A_TICK = 3, FETCHED_AHEAD = 8 /* neutrons */ };

typedef struct Reactor {
    const SiltHost *host;
    Radiation *radiation;
    SiltService heat;
    size_t gone; /* neutrons that have ended in this tick, and are still in the list */
} Reactor;

static void survey(const SiltHost *host, void *state, const SiltSpan *span) {
    census_take(host, &((Radiation *)state)->census, span->rect);
}

static uint64_t next_bits(uint64_t *bits) {
    return *bits = silt_mix(*bits + 0x9E3779B97F4A7C15U);
}

static void head_anywhere(Neutron *neutron, uint64_t *bits) {
    double turns = silt_uniform(next_bits(bits));
    neutron->dx = (int16_t)(cosine_of_turns(turns) * NEUTRON_UNIT);
    neutron->dy = (int16_t)(sine_of_turns(turns) * NEUTRON_UNIT);
}

static void split_or_decay(Reactor *reactor, SiltPoint cell, const SiltValue *yield,
                           uint64_t *bits) {
    Radiation *radiation = reactor->radiation;
    int count = (int)(yield->items[YIELD_NEUTRONS]->number + silt_uniform(next_bits(bits)));
    for (int i = 0; i < count && radiation->neutrons.count - reactor->gone < MOST_NEUTRONS; i++) {
        Neutron neutron = {.x = cell.x * NEUTRON_UNIT + NEUTRON_UNIT / 2,
                           .y = cell.y * NEUTRON_UNIT + NEUTRON_UNIT / 2};
        head_anywhere(&neutron, bits);
        if (!array_push(&radiation->neutrons, neutron))
            reactor->host->report(reactor->host, SILT_ERROR, (SiltPlace){0},
                                  "there is not enough memory for a neutron");
    }
    if (yield->items[YIELD_HEAT]->number > 0)
        silt_add_heat(reactor->heat, cell, yield->items[YIELD_HEAT]->number);
    if (yield->items[YIELD_BECOMES]->given)
        reactor->host->become(reactor->host, cell.x, cell.y,
                              silt_pick(yield->items[YIELD_BECOMES], next_bits(bits))->material,
                              SILT_REACTED);
}

static void decay_in(Reactor *reactor, SiltRect tile, uint64_t key) {
    Radiation *radiation = reactor->radiation;
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        const SiltMaterial *materials = silt_cell(reactor->host->material, 0, y);
        for (int x = tile.x; x < tile.x + tile.width; x++) {
            double chance = radiation->decay_chances[materials[x]];
            if (chance == 0) continue;
            uint64_t bits = silt_random(key, x, y, 0);
            if (silt_uniform(bits) >= chance) continue;
            radiation->decay_count++;
            split_or_decay(reactor, (SiltPoint){x, y}, radiation->decays->values[materials[x]],
                           &bits);
        }
    }
}

static SiltMaterial material_under(const SiltHost *host, int x, int y) {
    return *(const SiltMaterial *)silt_cell(host->material, x / NEUTRON_UNIT, y / NEUTRON_UNIT);
}

/* False if it has left the world. */
static bool move_on(const SiltState *world, Neutron *neutron) {
    int width = world->width * NEUTRON_UNIT, height = world->height * NEUTRON_UNIT;
    neutron->x += neutron->dx;
    neutron->y += neutron->dy;
    if (neutron->x >= 0 && neutron->y >= 0 && neutron->x < width && neutron->y < height)
        return true;
    neutron->x = (neutron->x + width) % width;
    neutron->y = (neutron->y + height) % height;
    return world->boundary == SILT_WRAP;
}

/* Whether it would pass between two cells that capture everything, as a slanting wall's do. */
static bool slips_through(const Reactor *reactor, Neutron from, Neutron to) {
    const CrossSections *sections = reactor->radiation->sections;
    return from.x / NEUTRON_UNIT != to.x / NEUTRON_UNIT &&
           from.y / NEUTRON_UNIT != to.y / NEUTRON_UNIT &&
           sections[material_under(reactor->host, from.x, to.y)].captures == 1 &&
           sections[material_under(reactor->host, to.x, from.y)].captures == 1;
}

/* Hot fuel captures more (Doppler broadening), which is what keeps a reactor steady. */
static bool too_hot_to_split(const Reactor *reactor, Neutron neutron, SiltMaterial material,
                             uint64_t *bits) {
    const SiltField *temperature = reactor->radiation->temperature;
    const SiltValue *doppler =
        reactor->radiation->fissile->values[material]->items[FISSILE_DOPPLER];
    return neutron.slow && doppler->given && temperature &&
           silt_uniform(next_bits(bits)) * doppler->number <
               reactor->host->get(reactor->host, temperature, neutron.x / NEUTRON_UNIT,
                                  neutron.y / NEUTRON_UNIT);
}

/* False if that is the end of it. */
static bool fly(Reactor *reactor, Neutron *neutron, uint64_t bits) {
    Radiation *radiation = reactor->radiation;
    for (int left = neutron->slow ? 1 : FAST_CELLS_A_TICK; left > 0; left--) {
        Neutron from = *neutron;
        if (!move_on(reactor->host->world, neutron) || slips_through(reactor, from, *neutron))
            return false;
        SiltMaterial material = material_under(reactor->host, neutron->x, neutron->y);
        const CrossSections *sections = &radiation->sections[material];
        if (sections->clear) continue;
        double lot = silt_uniform(next_bits(&bits));
        if ((lot -= sections->splits[neutron->slow]) < 0) {
            if (too_hot_to_split(reactor, *neutron, material, &bits)) return false;
            radiation->fission_count++;
            split_or_decay(reactor,
                           (SiltPoint){neutron->x / NEUTRON_UNIT, neutron->y / NEUTRON_UNIT},
                           radiation->fissile->values[material], &bits);
            return false;
        }
        if ((lot -= sections->captures) < 0) return false;
        neutron->slow |= (lot -= sections->moderates) < 0;
        if (lot < sections->scatters) head_anywhere(neutron, &bits);
    }
    return ++neutron->age < NEUTRON_LIFE_TICKS;
}

/* Neutrons lie all over the world, so each would wait for memory. Its way is within the margin. */
static void fetch_way(const SiltHost *host, Neutron neutron) {
    for (int left = neutron.slow ? 1 : FAST_CELLS_A_TICK; left >= 0; left--)
        __builtin_prefetch(silt_cell(host->material, (neutron.x + left * neutron.dx) / NEUTRON_UNIT,
                                     (neutron.y + left * neutron.dy) / NEUTRON_UNIT));
}

/* Those that are born in this tick fly from the next. */
static void fly_all(Reactor *reactor) {
    Radiation *radiation = reactor->radiation;
    uint64_t key = reactor->host->random_key(reactor->host, "neutron");
    size_t flying = radiation->neutrons.count, kept = 0;
    for (size_t i = 0; i < radiation->neutrons.count; i++) {
        Neutron neutron = radiation->neutrons.items[i];
        if (i + FETCHED_AHEAD < flying)
            fetch_way(reactor->host, radiation->neutrons.items[i + FETCHED_AHEAD]);
        if (i >= flying || fly(reactor, &neutron, silt_random(key, 0, 0, (unsigned)i)))
            radiation->neutrons.items[kept++] = neutron;
        else reactor->gone++;
    }
    radiation->neutrons.count = kept;
    reactor->gone = 0;
}

static void step(const SiltHost *host, void *state, const SiltSpan *span) {
    (void)span;
    Radiation *radiation = state;
    Reactor reactor = {host, radiation, silt_heat_service(host), 0};
    uint64_t key = host->random_key(host, "half_life");
    bool unstable = false;
    for (int i = 0; i < radiation->census.count; i++) {
        if (!radiation->census.tiles[i].marks) continue;
        decay_in(&reactor, census_rect(host, &radiation->census, i), key);
        unstable = true;
    }
    fly_all(&reactor);
    if (unstable || radiation->neutrons.count)
        host->stay_awake(host, radiation->step, (SiltRect){0, 0, 1, 1});
}

void radiation_configure(const SiltHost *host, void *state) {
    Radiation *radiation = state;
    bool unstable = census_expects(host, &radiation->census, MARK_UNSTABLE);
    if (!unstable) census_forget(&radiation->census);
    census_need(host, &radiation->census, radiation->survey, unstable);
    radiation->step->idle = !unstable && !radiation->neutrons.count;
    if (radiation->neutrons.count) host->stay_awake(host, radiation->step, (SiltRect){0, 0, 1, 1});
}

bool radiation_systems_declare(const SiltHost *host, Radiation *radiation) {
    static const SiltSystemDesc systems[] = {{.name = "nuclei",
                                              .phase = SILT_PHASE_HEAT - 6,
                                              .order = SILT_ORDER_ROWS,
                                              .reads = {"material"},
                                              .run = survey},
                                             {.name = "neutrons",
                                              .phase = SILT_PHASE_HEAT - 5,
                                              .order = SILT_ORDER_WORLD,
                                              .reads = {"material"},
                                              .writes = {"material", "temperature"},
                                              .run = step}};
    radiation->survey = host->system(host, &systems[0]);
    radiation->step = host->system(host, &systems[1]);
    return radiation->survey && radiation->step;
}

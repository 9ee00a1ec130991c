/* Spores take hold, colonies age, and each covers the food within its radius. */
#include <math.h>

#include "mould.h"
#include "silt/sdk/solvers/patch.h"

enum { SPORE_SALT = 40 };

static const double spore_spacing_mm = 8, seconds_an_hour = 3600;
/* The share of spores that take hold on the best food. */
static const double dry_chance = 0.25, damp_chance = 0.85;
/* The least and most for one colony. */
static const double lag_hours[2] = {8, 30}, growth_hours[2] = {60, 160}, largest_mm[2] = {4, 12};
/* Deviations of the outline: lobes as a share of the distance, and fuzz in mm. */
static const float lobe_share = 0.055F, fuzz_mm = 0.24F, most_deviations = 3;

typedef struct Colony {
    int x, y;
    float radius_mm;
    uint8_t species;
} Colony;

typedef struct Growth {
    const Mould *mould;
    SiltRect box;
    int count;
} Growth;

typedef struct Spore {
    uint64_t key;
    int column, row;
} Spore;

enum { DRAW_X, DRAW_Y, DRAW_HOLD, DRAW_LAG, DRAW_GROWTH, DRAW_SIZE, DRAW_SPECIES };

static double drawn(Spore spore, unsigned serial) {
    return silt_uniform(silt_random(spore.key, spore.column, spore.row, serial));
}

static double drawn_between(Spore spore, unsigned serial, const double range[2]) {
    return range[0] + (range[1] - range[0]) * drawn(spore, serial);
}

static int spacing_of(const SiltState *world) {
    return (int)fmax(1, floor(spore_spacing_mm / world->cell_mm + 0.5));
}

static bool takes_hold(const Mould *mould, Spore spore, SiltPoint cell, float food) {
    const Layers *layers = &mould->layers;
    bool damp = *floats_at(layers->layer[LAYER_LIQUID].total, cell.x, cell.y) > 0 ||
                (layers->wetness && *floats_at(layers->wetness, cell.x, cell.y) > 0);
    return drawn(spore, DRAW_HOLD) < food * (damp ? damp_chance : dry_chance);
}

/* Ages are whole seconds, which a float holds exactly, so time may be added in any pieces. Gives
 * the radius if the colony has grown, and otherwise 0. */
static float age_colony(const Mould *mould, Spore spore, SiltPoint cell, double seconds) {
    const SiltHost *host = mould->layers.host;
    double age = *floats_at(mould->age, cell.x, cell.y);
    float food = food_at(mould, cell.x, cell.y);
    if (food == 0) {
        if (age != 0) host->set(host, mould->age, cell.x, cell.y, 0);
        return 0;
    }
    double lag = floor(drawn_between(spore, DRAW_LAG, lag_hours) * seconds_an_hour);
    double growth = floor(drawn_between(spore, DRAW_GROWTH, growth_hours) * seconds_an_hour);
    if (age >= lag + growth || is_hostile(mould, cell.x, cell.y) ||
        (age == 0 && !takes_hold(mould, spore, cell, food)))
        return 0;
    if (mould->rate->value > 0)
        host->stay_awake(host, mould->system, (SiltRect){cell.x, cell.y, 1, 1});
    if (seconds == 0) return 0;
    age = fmin(age + seconds, lag + growth);
    host->set(host, mould->age, cell.x, cell.y, age);
    return (float)(drawn_between(spore, DRAW_SIZE, largest_mm) * sqrt(fmax(0, age - lag) / growth));
}

static bool may_hold_food(const Mould *mould, SiltRect rect) {
    const SiltHost *host = mould->layers.host;
    return host->in_use(host, host->material, rect) || host->in_use(host, mould->cover, rect) ||
           host->in_use(host, mould->soaked_food, rect) ||
           host->in_use(host, mould->layers.layer[LAYER_GRAINS].total, rect);
}

static SiltRect reach_of(const Colony *colony, const SiltState *world) {
    float farthest_mm =
        (colony->radius_mm + most_deviations * fuzz_mm) / (1 - most_deviations * lobe_share);
    return rect_grown((SiltRect){colony->x, colony->y, 1, 1}, (int)(farthest_mm / world->cell_mm));
}

static void age_colonies(Mould *mould, Growth *growth, double seconds) {
    const SiltState *world = mould->layers.host->world;
    SiltRect box = growth->box;
    int spacing = spacing_of(world);
    Spore spore = {.key = silt_mix(world->seed + silt_mix(SPORE_SALT))};
    for (spore.row = box.y / spacing; spore.row * spacing < box.y + box.height; spore.row++)
        for (spore.column = box.x / spacing; spore.column * spacing < box.x + box.width;
             spore.column++) {
            SiltPoint cell = {(int)((spore.column + drawn(spore, DRAW_X)) * spacing),
                              (int)((spore.row + drawn(spore, DRAW_Y)) * spacing)};
            if (cell.x >= world->width || cell.y >= world->height ||
                !may_hold_food(mould, (SiltRect){cell.x, cell.y, 1, 1}))
                continue;
            float radius_mm = age_colony(mould, spore, cell, seconds);
            if (radius_mm > 0)
                mould->grown[growth->count++] = (Colony){
                    cell.x, cell.y, radius_mm, (uint8_t)(drawn(spore, DRAW_SPECIES) * SPECIES)};
        }
}

/* Where colonies overlap, a cell goes to the one whose edge passed it longest ago. */
static void cover_row(const Mould *mould, const Colony *colony, SiltRect row) {
    const SiltHost *host = mould->layers.host;
    float cell_mm = (float)host->world->cell_mm, down = (float)(row.y - colony->y),
          covers[SILT_TILE_WIDTH];
    const float *lobes = texture_row(&mould->lobes, row.x, row.y);
    const float *fuzz = texture_row(&mould->fuzz, row.x, row.y);
    for (int i = 0; i < row.width; i++) {
        float across = (float)(row.x + i - colony->x);
        float away = sqrtf(across * across + down * down) * cell_mm * (1 + lobe_share * lobes[i]);
        float inside = colony->radius_mm - away + fuzz_mm * fuzz[i];
        covers[i] = inside / (fabsf(inside) + HALF_GROWN_MM);
    }
    float *cover = floats_at(mould->cover, row.x, row.y);
    uint8_t *species = silt_cell(mould->species, row.x, row.y);
    bool changed = false;
    for (int i = 0; i < row.width; i++) {
        if (covers[i] <= cover[i] || food_at(mould, row.x + i, row.y) == 0 ||
            is_hostile(mould, row.x + i, row.y))
            continue;
        cover[i] = covers[i];
        species[i] = colony->species;
        changed = true;
    }
    if (changed) host->changed(host, mould->cover, row);
}

static void cover_rect(const Mould *mould, const Colony *colony, SiltRect rect) {
    for (int x = rect.x, end = rect.x + rect.width, next; x < end; x = next) {
        next = (x | (SILT_TILE_WIDTH - 1)) + 1;
        SiltRect row = {x, rect.y, (next < end ? next : end) - x, 1};
        for (bool fed = may_hold_food(mould, row); fed && row.y < rect.y + rect.height; row.y++)
            cover_row(mould, colony, row);
    }
}

static void cover_band(void *user, int band, int worker) {
    (void)worker;
    const Growth *growth = user;
    const SiltState *world = growth->mould->layers.host->world;
    SiltRect strip = tile_from(world, 0, band * SILT_TILE_HEIGHT);
    strip.width = world->width;
    int wraps = world->boundary == SILT_WRAP;
    for (int i = 0; i < growth->count; i++)
        for (int down = -wraps; down <= wraps; down++)
            for (int across = -wraps; across <= wraps; across++) {
                Colony colony = growth->mould->grown[i];
                colony.x += across * world->width;
                colony.y += down * world->height;
                SiltRect rect = rect_overlap(reach_of(&colony, world), strip);
                if (rect.height > 0) cover_rect(growth->mould, &colony, rect);
            }
}

static void survey_band(void *user, int index, int worker) {
    (void)worker;
    const Growth *growth = user;
    SiltRect box = growth->box;
    for (int x = box.x; x < box.x + box.width; x += SILT_TILE_WIDTH)
        food_survey(growth->mould, tile_from(growth->mould->layers.host->world, x,
                                             box.y + index * SILT_TILE_HEIGHT));
}

static void prepare_food(const Mould *mould, SiltRect box) {
    const SiltHost *host = mould->layers.host;
    for (int y = box.y; y < box.y + box.height; y += SILT_TILE_HEIGHT)
        for (int x = box.x; x < box.x + box.width; x += SILT_TILE_WIDTH) {
            SiltRect tile = tile_from(host->world, x, y);
            if (may_hold_food(mould, tile) ||
                host->in_use(host, mould->layers.layer[LAYER_LIQUID].total, tile))
                host->prepare(host, tile);
        }
}

static int bands_in(int height) {
    return (height + SILT_TILE_HEIGHT - 1) / SILT_TILE_HEIGHT;
}

bool colonies_grow(Mould *mould, SiltRect box, double seconds) {
    const SiltHost *host = mould->layers.host;
    const SiltState *world = host->world;
    size_t spores = (size_t)(world->width / spacing_of(world) + 1) *
                    (size_t)(world->height / spacing_of(world) + 1);
    if (!mould->grown && !(mould->grown = host->allocate(host, spores * sizeof *mould->grown)))
        return false;
    Growth growth = {mould, box, 0};
    prepare_food(mould, box);
    host->parallel(host, bands_in(box.height), survey_band, &growth);
    age_colonies(mould, &growth, seconds);
    if (growth.count) host->parallel(host, bands_in(world->height), cover_band, &growth);
    return true;
}

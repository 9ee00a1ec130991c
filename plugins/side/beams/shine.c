/* One tick of light: what absorbs it is warmed, and solids note it in the field `light`. */
#include "beams.h"
#include "silt/sdk/services.h"

static void survey(const SiltHost *host, void *state, const SiltSpan *span) {
    census_take(host, &((Beams *)state)->census, span->rect);
}

static int by_cell(const void *one, const void *other) {
    int32_t a = ((const Spot *)one)->cell, b = ((const Spot *)other)->cell;
    return (a > b) - (a < b);
}

/* The order of a sum must not be left to qsort(). */
static int by_cell_and_power(const void *one, const void *other) {
    float a = ((const Spot *)one)->power, b = ((const Spot *)other)->power;
    int order = by_cell(one, other);
    return order ? order : (a > b) - (a < b);
}

static SiltPoint cell_of(const SiltHost *host, Spot spot) {
    return (SiltPoint){spot.cell % host->world->width, spot.cell / host->world->width};
}

static bool is_lit(const Beams *beams, int32_t cell) {
    return beams->lit.count &&
           bsearch(&(Spot){cell, 0}, beams->lit.items, beams->lit.count, sizeof(Spot), by_cell);
}

static void merge_spots(Spots *spots) {
    if (!spots->count) return;
    qsort(spots->items, spots->count, sizeof(Spot), by_cell_and_power);
    size_t last = 0;
    for (size_t i = 1; i < spots->count; i++)
        if (spots->items[i].cell == spots->items[last].cell)
            spots->items[last].power += spots->items[i].power;
        else spots->items[++last] = spots->items[i];
    spots->count = last + 1;
}

static bool deposit(const SiltHost *host, Beams *beams) {
    SiltService heat = silt_heat_service(host);
    bool warms = heat.calls && beams->heating->value > 0;
    for (size_t i = 0; i < beams->absorbed.count; i++) {
        Spot spot = beams->absorbed.items[i];
        SiltPoint cell = cell_of(host, spot);
        if (warms) silt_add_heat(heat, cell, spot.power * beams->heating->value);
        const SiltMaterial *material = silt_cell(host->material, cell.x, cell.y);
        if (!beams->optics[*material].fluid && !array_push(&beams->lit, spot)) return false;
    }
    if (warms && beams->absorbed.count)
        host->stay_awake(host, beams->shine, (SiltRect){0, 0, 1, 1});
    return true;
}

static void write_light(const SiltHost *host, const Beams *beams, Spot spot) {
    SiltPoint cell = cell_of(host, spot);
    if (host->get(host, beams->light, cell.x, cell.y) != spot.power)
        host->set(host, beams->light, cell.x, cell.y, spot.power);
}

static void shine(const SiltHost *host, void *state, const SiltSpan *span) {
    (void)span;
    Beams *beams = state;
    if (census_changed(&beams->census))
        memset(beams->normals->edges, 0, sizeof beams->normals->edges);
    Spots spare = beams->was_lit;
    beams->was_lit = beams->lit;
    beams->lit = spare;
    beams->lit.count = beams->absorbed.count = 0;
    if (!beams_find_lamps(host, beams, true) || !beams_trace(host, beams, &beams->absorbed, NULL) ||
        !deposit(host, beams))
        host->report(host, SILT_ERROR, (SiltPlace){0},
                     "there is not enough memory to trace the beams");
    merge_spots(&beams->lit);
    for (size_t i = 0; i < beams->lit.count; i++) write_light(host, beams, beams->lit.items[i]);
    for (size_t i = 0; i < beams->was_lit.count; i++)
        if (!is_lit(beams, beams->was_lit.items[i].cell))
            write_light(host, beams, (Spot){beams->was_lit.items[i].cell, 0});
}

/* Darkens what a save, a paste or `set` has left lit. */
static void sweep(const SiltHost *host, void *state, const SiltSpan *span) {
    const Beams *beams = state;
    SiltRect rect = span->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const float *light = silt_cell(beams->light, 0, y);
        for (int x = rect.x; x < rect.x + rect.width; x++)
            if (light[x] != 0 && !is_lit(beams, y * host->world->width + x))
                host->set(host, beams->light, x, y, 0);
    }
}

/* Light comes before circuits, so that solar cells and sensors answer in the same tick. */
bool beams_systems_declare(const SiltHost *host, Beams *beams) {
    static const SiltSystemDesc systems[] = {{.name = "lamps",
                                              .phase = SILT_PHASE_HEAT - 32,
                                              .order = SILT_ORDER_ROWS,
                                              .reads = {"material"},
                                              .run = survey},
                                             {.name = "beams",
                                              .phase = SILT_PHASE_HEAT - 31,
                                              .order = SILT_ORDER_WORLD,
                                              .reads = {"material", "facing", "powered", "light"},
                                              .writes = {"light", "temperature"},
                                              .run = shine},
                                             {.name = "shade",
                                              .phase = SILT_PHASE_HEAT - 30,
                                              .order = SILT_ORDER_TILES,
                                              .reads = {"light"},
                                              .writes = {"light"},
                                              .run = sweep}};
    beams->survey = host->system(host, &systems[0]);
    beams->shine = host->system(host, &systems[1]);
    beams->sweep = host->system(host, &systems[2]);
    return beams->survey && beams->shine && beams->sweep;
}

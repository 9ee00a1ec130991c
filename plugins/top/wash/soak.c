/* Standing liquid soaks into the paper; and the clocks, quick and slow, by which the paper dries.
 */
#include <math.h>

#include "wash.h"

/* Still water in a room, in mm an hour. In play, a second does the drying of a minute. */
static const double evaporation_mm_an_hour = 0.25, hours_a_second = 1.0 / 60;
/* For water to fill dry paper. Others take longer by their viscosity. */
static const double soak_seconds = 0.15;
static const double seconds_an_hour = 3600;
enum { MOST_HOURS = 24 * 366 * 10 };

static Interval spell_of(const SiltHost *host, const Wash *wash, double hours, double seconds) {
    /* A grid gives exposures of r, r², r³ ... inward; this makes their sum the same on any grid. */
    double cells = EDGE_MM / host->world->cell_mm, half = 1 + 0.5 / (cells * cells);
    double ratio = 1 / (half + sqrt(half * half - 1));
    return (Interval){host, wash,
                      .dries = (float)(evaporation_mm_an_hour * hours * wash->drying->value /
                                       wash->capacity->value),
                      .edge = (float)(wash->rim->value * cells * (1 - ratio) / ratio),
                      .soaks = (float)(seconds / soak_seconds)};
}

/* Gives a bit for each plane that it changed. */
static inline unsigned stain_with(const Wash *wash, SiltPoint cell, const Paint *paint, float mm) {
    if (paint->amount == 0) return 0;
    unsigned planes = 1U << STAIN_TOTAL;
    *floats_at(wash->stain.planes[STAIN_TOTAL], cell.x, cell.y) += paint->amount * mm;
    for (int i = 0; i < STAIN_DRY; i++) {
        if (paint->brings[i] == 0) continue;
        *floats_at(wash->stain.planes[i], cell.x, cell.y) += paint->brings[i] * mm;
        planes |= 1U << i;
    }
    return planes;
}

static float lesser(float one, float other) {
    return one < other ? one : other;
}

/* The mm that go in, of so many with this mean drag, where there is room for so much wetness. */
static float soaked_mm(const Interval *interval, float mm, float drag, float room) {
    if (drag == 0 || drag > THICKEST_DRAG) return 0;
    return lesser(mm,
                  lesser(room, interval->soaks / drag) * (float)interval->wash->capacity->value);
}

/* Liquids that mix with water go in together, and leave any others standing. Gives the mm taken. */
static float soak_blend(const Interval *interval, SiltPoint cell, float room, unsigned *planes) {
    const Wash *wash = interval->wash;
    Blend blend;
    float total = layers_read(&wash->layers, LAYER_LIQUID, cell, &blend), watery = 0, drag = 0;
    bool oily = false;
    for (int i = 0; i < blend.count; i++) {
        float own = wash->paints[blend.materials[i]].drag;
        watery += own > 0 ? blend.mm[i] : 0;
        drag += own * blend.mm[i];
        oily |= own == 0;
    }
    float taken = watery > 0 ? soaked_mm(interval, oily ? watery : total, drag / watery, room) : 0;
    if (taken == 0) return 0;
    float share = lesser(1, taken / watery);
    for (int i = 0; i < blend.count; i++) {
        const Paint *paint = &wash->paints[blend.materials[i]];
        if (paint->drag == 0) continue;
        *planes |= stain_with(wash, cell, paint, blend.mm[i] * share);
        blend.mm[i] -= blend.mm[i] * share;
    }
    if (oily) layers_write(&wash->layers, LAYER_LIQUID, cell, &blend);
    else *floats_at(wash->layers.layer[LAYER_LIQUID].total, cell.x, cell.y) = total - taken;
    return taken;
}

void soak_row(const Interval *interval, SiltRect row, const float *losses) {
    const SiltHost *host = interval->host;
    const Wash *wash = interval->wash;
    const Layer *liquid = &wash->layers.layer[LAYER_LIQUID];
    const SiltMaterial *first = materials_at(liquid->materials[0], row.x, row.y);
    const SiltMaterial *second = materials_at(liquid->materials[1], row.x, row.y);
    float *depth = floats_at(liquid->total, row.x, row.y),
          *wetness = floats_at(wash->wetness, row.x, row.y);
    float per_mm = 1 / (float)wash->capacity->value;
    bool obstructed = is_obstructed(host, wash, row), any = false;
    unsigned planes = 0;
    for (int x = 0; x < row.width; x++) {
        SiltPoint cell = {row.x + x, row.y};
        float room = 1 - wetness[x] + losses[x], taken;
        if (!(depth[x] > 0) || (room < DEAD_BAND_WETNESS && losses[x] == 0) ||
            (obstructed && !has_paper(wash, cell)))
            continue;
        if (first[x] && !second[x]) {
            taken = soaked_mm(interval, depth[x], wash->paints[first[x]].drag, room);
            if (taken > 0) planes |= stain_with(wash, cell, &wash->paints[first[x]], taken);
            depth[x] -= taken;
        } else taken = soak_blend(interval, cell, room, &planes);
        wetness[x] += taken * per_mm;
        any |= taken > 0;
    }
    if (!any) return;
    host->changed(host, liquid->total, row);
    host->changed(host, wash->wetness, row);
    for (; planes; planes &= planes - 1)
        host->changed(host, wash->stain.planes[__builtin_ctz(planes)], row);
}

static bool holds_anything_wet(const Interval *interval, SiltRect tile) {
    const SiltHost *host = interval->host;
    const Wash *wash = interval->wash;
    return host->in_use(host, wash->wetness, tile) ||
           host->in_use(host, wash->layers.layer[LAYER_LIQUID].total, tile) ||
           host->in_use(host, wash->stain.planes[STAIN_ABSORBS], tile) ||
           host->in_use(host, wash->stain.planes[STAIN_SCATTERS], tile);
}

void soak_and_dry(const SiltHost *host, void *state, const SiltSpan *span) {
    const Wash *wash = state;
    if (!wash->layers.open) return;
    double seconds = SOAK_FRAMES * (double)FRAME_SECONDS;
    Interval interval = spell_of(host, wash, seconds * hours_a_second, seconds);
    interval.temperature = wash->layers.temperature;
    for (int x = span->rect.x; x < span->rect.x + span->rect.width; x += SILT_TILE_WIDTH) {
        SiltRect tile = tile_from(host->world, x, span->rect.y);
        if (holds_anything_wet(&interval, tile))
            WIDE_PICK(host->world->simd, dry_tile)(&interval, tile);
    }
}

/* ---- Hours at once, in which anything hot would soon have cooled ---- */

typedef struct Wait {
    Interval interval;
    float seconds;
} Wait;

static void set_paints(const Wait *wait, SiltRect tile) {
    const Wash *wash = wait->interval.wash;
    const SiltHost *host = wait->interval.host;
    for (int y = tile.y; y < tile.y + tile.height; y++)
        for (int x = tile.x; x < tile.x + tile.width; x++) {
            Blend blend;
            float total = layers_read(&wash->layers, LAYER_LIQUID, (SiltPoint){x, y}, &blend);
            float setting = 0, gain = 0;
            for (int i = 0; i < blend.count; i++) {
                float takes = wash->sets->numbers[blend.materials[i]];
                setting += takes > 0 ? blend.mm[i] : 0;
                gain += takes > 0 ? blend.mm[i] * wait->seconds / takes : 0;
            }
            if (gain == 0) continue;
            float before = *floats_at(wash->layers.set, x, y);
            host->set(host, wash->layers.set, x, y,
                      fmaxf(before, fminf(fminf(total, setting), before + gain)));
        }
}

static void wait_in_band(void *user, int band, int worker) {
    (void)worker;
    const Wait *wait = user;
    const SiltHost *host = wait->interval.host;
    const Wash *wash = wait->interval.wash;
    for (int x = 0; x < host->world->width; x += SILT_TILE_WIDTH) {
        SiltRect tile = tile_from(host->world, x, band * SILT_TILE_HEIGHT);
        if (!holds_anything_wet(&wait->interval, tile)) continue;
        WIDE_PICK(host->world->simd, dry_tile)(&wait->interval, tile);
        if (wash->sets && host->in_use(host, wash->layers.layer[LAYER_LIQUID].total, tile))
            set_paints(wait, tile);
    }
}

static bool dry(const SiltHost *host, void *state, const SiltValue *arguments) {
    const Wash *wash = state;
    double hours = arguments->items[0]->number, seconds = hours * seconds_an_hour;
    if (!wash->layers.open || hours == 0) return true;
    Wait wait = {spell_of(host, wash, hours, seconds), (float)seconds};
    int bands = (host->world->height + SILT_TILE_HEIGHT - 1) / SILT_TILE_HEIGHT;
    for (int band = 0; band < bands; band++)
        for (int x = 0; x < host->world->width; x += SILT_TILE_WIDTH) {
            SiltRect tile = tile_from(host->world, x, band * SILT_TILE_HEIGHT);
            if (holds_anything_wet(&wait.interval, tile)) host->prepare(host, tile);
        }
    host->parallel(host, bands, wait_in_band, &wait);
    return true;
}

bool declare_dry_command(const SiltHost *host) {
    static const SiltKeyDesc arguments[] = {{.name = "hours",
                                             .unit = "h",
                                             .max = MOST_HOURS,
                                             .fallback = 24,
                                             .help = "How long the sheet is left."},
                                            {0}};
    static const SiltCommandDesc command = {
        .name = "dry",
        .help = "Top view: dries and sets, where it lies, what would in that time.",
        .arguments = arguments,
        .run = dry};
    return host->command(host, &command);
}

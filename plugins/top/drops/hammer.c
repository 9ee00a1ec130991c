/* The `hammer` command and its tool. What lies under the head is squeezed out sideways as drops. */
#include "drops.h"
#include "silt/sdk/geometry/points.h"
#include "silt/sdk/geometry/trig.h"
#include "silt/sdk/paper/rays.h"
#include "silt/sdk/solvers/coarse_field.h"

enum { HAMMER_CENTER, HAMMER_RADIUS, HAMMER_SPEED };
enum { SECTORS = 24, MOST_IN_A_SECTOR = 16 };

/* A share of an even stain's depth stays under the head. */
static const double share_left = 0.9;
static const double typical_stain_mm2 = 12;
/* The flattest and steepest throws, in turns. Without drag, a drop lands as steeply as it left. */
static const double lowest_throw = 10.0 / 360, highest_throw = 65.0 / 360;

typedef struct Blow {
    Drops *drops;
    SiltPoint centre;
    double radius, speed;
    uint64_t key;
    unsigned draws;
    double headings[SECTORS][2];
    Parcel parcels[SECTORS];    /* what was squeezed out toward each */
    SiltPoint sources[SECTORS]; /* the outermost cell that gave any */
    double reaches[SECTORS];
} Blow;

static double draw(Blow *blow) {
    return silt_uniform(silt_random(blow->key, 0, 0, blow->draws++));
}

static void squeeze_cell(Blow *blow, LayerName name, SiltPoint cell, float mm) {
    const Layers *layers = &blow->drops->layers;
    SiltPoint reached = ray_reach(layers, blow->centre, cell);
    if (reached.x != cell.x || reached.y != cell.y) return;
    double dx = cell.x - blow->centre.x + draw(blow) - 0.5,
           dy = cell.y - blow->centre.y + draw(blow) - 0.5;
    double best = -INFINITY;
    int sector = 0;
    for (int i = 0; i < SECTORS; i++) {
        double reach = dx * blow->headings[i][0] + dy * blow->headings[i][1];
        if (reach > best) best = reach, sector = i;
    }
    Parcel lifted;
    layers_scoop(layers, name, cell, mm, &lifted);
    if (!blow->parcels[sector].blend.count || best > blow->reaches[sector]) {
        blow->sources[sector] = cell;
        blow->reaches[sector] = best;
    }
    parcel_add(layers, &blow->parcels[sector], &lifted, 1);
}

static void squeeze(Blow *blow, LayerName name) {
    const Layers *layers = &blow->drops->layers;
    SiltRect box = rect_grown((SiltRect){blow->centre.x, blow->centre.y, 1, 1}, (int)blow->radius);
    box = rect_overlap(box, whole_world(layers->host));
    double left = share_left * blow->drops->thinnest->value;
    memset(blow->parcels, 0, sizeof blow->parcels);
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++) {
            double dx = x - blow->centre.x, dy = y - blow->centre.y;
            double mm = *floats_at(layers->layer[name].total, x, y) - left;
            bool solid = name == LAYER_LIQUID && layers_is_set(layers, (SiltPoint){x, y});
            if (mm > left / 64 && dx * dx + dy * dy <= blow->radius * blow->radius && !solid)
                squeeze_cell(blow, name, (SiltPoint){x, y}, (float)mm);
        }
}

/* `size` is the drop's volume over that of the largest; small drops are thrown fastest. */
static void throw_drop(Blow *blow, int sector, double share, double size) {
    const Layers *layers = &blow->drops->layers;
    Drop drop = {.from = blow->sources[sector],
                 .seed = silt_random(blow->key, 1, 0, blow->draws++)};
    parcel_add(layers, &drop.parcel, &blow->parcels[sector], (float)share);
    if (!drop.parcel.blend.count) return;
    double turn = (sector + (draw(blow) - 0.5) * 1.5) / SECTORS, lift = draw(blow);
    double angle = lowest_throw + (highest_throw - lowest_throw) * lift * lift;
    double speed = blow->speed * (0.12 + 0.98 * draw(blow)) * (1.2 - 0.5 * sqrt(size));
    drop.heading[0] = cosine_of_turns(turn);
    drop.heading[1] = sine_of_turns(turn);
    drop.steepness = sine_of_turns(angle);
    double seconds = 2 * speed * drop.steepness / GRAVITY_MM_S2;
    drop.frames = (int)fmin(LONGEST_FLIGHT_FRAMES, 1 + seconds / FRAME_SECONDS);
    double stretch = stain_stretch(blow->drops, drop.steepness);
    double cells = blend_total(&drop.parcel.blend) / stain_depth_mm(blow->drops, &drop.parcel);
    drop.radius = fmax(0.5, fmin(WIDEST_DROP_CELLS, sqrt(cells / (M_PI * stretch))));
    double range = fmin(SILT_MAX_SIDE,
                        speed * cosine_of_turns(angle) * seconds / layers->host->world->cell_mm +
                            drop.radius * stretch * 0.8);
    drop.to = ray_reach(layers, drop.from,
                        (SiltPoint){drop.from.x + (int)(drop.heading[0] * range),
                                    drop.from.y + (int)(drop.heading[1] * range)});
    drops_launch(blow->drops, &drop);
}

/* Into a few large drops and many small ones. */
static void break_up(Blow *blow, int sector) {
    const Parcel *parcel = &blow->parcels[sector];
    if (!parcel->blend.count) return;
    double cell_mm = blow->drops->layers.host->world->cell_mm;
    double mm2 =
        blend_total(&parcel->blend) * cell_mm * cell_mm / stain_depth_mm(blow->drops, parcel);
    int count = (int)fmin(MOST_IN_A_SECTOR, 3 + 2 * mm2 / typical_stain_mm2);
    double sizes[MOST_IN_A_SECTOR], sum = 0;
    for (int i = 0; i < count; i++) {
        double width = draw(blow);
        width = 0.12 + 0.88 * width * width;
        sum += sizes[i] = width * width;
    }
    for (int i = 0; i < count; i++) throw_drop(blow, sector, sizes[i] / sum, sizes[i]);
}

static bool run(const SiltHost *host, void *state, const SiltValue *arguments) {
    Drops *drops = state;
    if (!layers_require(&drops->layers, host, arguments) || !drops_reserve(drops)) return false;
    double centre[2];
    point_read(host, arguments->items[HAMMER_CENTER], centre);
    Blow blow = {.drops = drops,
                 .centre = {(int)floor(centre[0] + 0.5), (int)floor(centre[1] + 0.5)},
                 .radius = arguments->items[HAMMER_RADIUS]->number,
                 .speed = arguments->items[HAMMER_SPEED]->number,
                 .key = host->random_key(host, "hammer")};
    if (layers_blocked(&drops->layers, blow.centre)) return true;
    for (int i = 0; i < SECTORS; i++) {
        blow.headings[i][0] = cosine_of_turns((double)i / SECTORS);
        blow.headings[i][1] = sine_of_turns((double)i / SECTORS);
    }
    for (int name = 0; name < LAYER_COUNT; name++) {
        squeeze(&blow, (LayerName)name);
        for (int sector = 0; sector < SECTORS; sector++) break_up(&blow, sector);
    }
    return true;
}

#define SPEED_KEY                                                                                  \
    {                                                                                              \
        .name = "speed", .unit = "mm/s", .min = 100, .max = 2000, .fallback = 700,                 \
        .help = "About how fast the fastest drops leave."                                          \
    }

bool declare_hammer(const SiltHost *host) {
    static const SiltKeyDesc arguments[] = {
        {.name = "center", POINT_KEY, .required = true, .help = "[x, y] where it strikes."},
        {.name = "radius", .unit = "cells", .max = 256, .fallback = 16, .help = "Of its head."},
        SPEED_KEY,
        {0}};
    static const SiltKeyDesc options[] = {SPEED_KEY, {0}};
    static const SiltCommandDesc command = {
        .name = "hammer",
        .help = "Top view: strikes the paper, and throws what lay there outward in drops.",
        .arguments = arguments,
        .run = run};
    static const SiltToolDesc tool = {
        .name = "hammer",
        .icon = "M12 3.5 20.5 12 17.5 15 9 6.5 F M13 11 4 20",
        .rank = 70,
        .help = "Strike a blob or a heap, and spatter it over the sheet.",
        .command = "hammer: {center: [$x, $y], radius: $radius, speed: ${speed}}",
        .gesture = SILT_CLICK,
        .options = options};
    return host->command(host, &command) && host->tool(host, &tool);
}

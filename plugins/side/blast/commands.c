/* The commands `blast` and `dig`, and their tools. */
#include "blast.h"
#include "silt/plugin/game.h"
#include "silt/sdk/geometry/points.h"
#include "silt/sdk/matter/temperature.h"

enum { BLAST_CENTER, BLAST_RADIUS, BLAST_STRENGTH, BLAST_HEAT, BLAST_FLAME };

static double radius_of(const SiltState *world, const SiltValue *arguments) {
    const SiltValue *radius = arguments->items[BLAST_RADIUS];
    return radius->percent ? radius->number * fmin(world->width, world->height) / 100
                           : radius->number;
}

static bool run_blast(const SiltHost *host, void *state, const SiltValue *arguments) {
    const SiltValue *const *items = arguments->items;
    Explosion explosion = {.centre = point_cell(host, items[BLAST_CENTER]),
                           .radius = radius_of(host->world, arguments),
                           .strength = items[BLAST_STRENGTH]->number,
                           .heat = items[BLAST_HEAT]->number,
                           .flame = items[BLAST_FLAME]->given ? items[BLAST_FLAME] : NULL};
    if (explosion.radius <= WIDEST_BLAST) return blast_go_off(state, &explosion);
    host->report(host, SILT_ERROR, items[BLAST_RADIUS]->place,
                 "this radius is %.0f cells, past the limit for a blast of %d", explosion.radius,
                 WIDEST_BLAST);
    return false;
}

typedef struct Digging {
    const Blast *blast;
    double strength;
    uint64_t key;
    SiltService events;
} Digging;

static void dig_row(void *user, int y, int from, int to) {
    const Digging *digging = user;
    const Blast *blast = digging->blast;
    for (SiltPoint cell = {from, y}; cell.x < to; cell.x++) {
        SiltMaterial material = material_at(blast, cell);
        if (blast->matter.by_material[material] & MATTER_FLUID ||
            digging->strength <= blast->durabilities[material])
            continue;
        blast_break(blast, cell, SILT_EMPTY, digging->key);
        SiltMaterial rubble = material_at(blast, cell);
        if (rubble != material)
            silt_emit(digging->events, SILT_EVENT_DIG, cell, material, rubble, 0);
    }
}

static bool run_dig(const SiltHost *host, void *state, const SiltValue *arguments) {
    host->cover(host, arguments, dig_row,
                &(Digging){state, arguments->items[0]->number, host->random_key(host, "blast.dig"),
                           silt_events_service(host, SILT_EVENT_DIG)});
    return true;
}

#define STRENGTH_HELP .help = "It breaks what has a lower `durability` than this."
#define STRENGTH_OPTION .name = "strength", .type = SILT_INTEGER, .min = 1, .max = 60, STRENGTH_HELP

static const SiltKeyDesc blast_keys[] = {
    {.name = "center", POINT_KEY, .required = true, .help = "[x, y]."},
    {.name = "radius",
     .type = SILT_LENGTH,
     .unit = "cells",
     .max = WIDEST_BLAST,
     .fallback = 12,
     .help = "How far it reaches. It shoves bodies twice as far."},
    {.name = "strength", .max = STRONGEST_BLAST, .fallback = 16, STRENGTH_HELP},
    {.name = "heat",
     .unit = "degrees",
     .max = HOTTEST_DEGREES,
     .fallback = 900,
     .help = "How far above ambient it takes the gas at its centre."},
    {.name = "flame",
     .type = SILT_PRODUCT,
     .help = "What it puts into the empty cells near its centre."},
    {0}};

static const SiltKeyDesc dig_keys[] = {
    {.name = "strength", .max = STRONGEST_BLAST, .fallback = 10, STRENGTH_HELP}, {0}};

static const SiltKeyDesc blast_options[] = {{STRENGTH_OPTION, .fallback = 20},
                                            {.name = "radius",
                                             .type = SILT_INTEGER,
                                             .unit = "cells",
                                             .min = 2,
                                             .max = 100,
                                             .fallback = 18,
                                             .help = "How far it reaches."},
                                            {0}};

static const SiltKeyDesc dig_options[] = {{STRENGTH_OPTION, .fallback = 10}, {0}};

bool blast_declare_commands(const SiltHost *host) {
    static const SiltCommandDesc blast = {
        .name = "blast",
        .help = "An explosion: it breaks, throws, heats and shoves what is in sight of its centre.",
        .arguments = blast_keys,
        .run = run_blast};
    static const SiltCommandDesc dig = {
        .name = "dig",
        .help = "Breaks the solids in a shape to rubble, and takes away those that leave none.",
        .arguments = dig_keys,
        .shaped = true,
        .run = run_dig};
    static const SiltToolDesc blaster = {
        .name = "blast",
        .icon = "M12 2.5 14 8.5 20 5 17 11 22 14 16 15.5 17 21.5 12 17.5 7 21.5 8 15.5 2 13.5 7.5 "
                "11 4.5 5 10 8.5 Z "
                "D12 13 1.8",
        .rank = 70,
        .help = "Click to set off an explosion.",
        .gesture = SILT_CLICK,
        .options = blast_options,
        .command = "blast: {center: [$x, $y], radius: ${radius}, strength: ${strength}}"};
    static const SiltToolDesc digger = {
        .name = "dig",
        .icon = "M17 3 21 7 M19 5 11 13 M8 10 14 16 10 20 3.5 20.5 4 14 F",
        .rank = 69,
        .help = "Digs through solids that are weaker than it is.",
        .options = dig_options,
        .command = "dig: {strength: ${strength}, line: [$x0, $y0, $x, $y], width: $width}"};
    return host->command(host, &blast) && host->command(host, &dig) && host->tool(host, &blaster) &&
           host->tool(host, &digger);
}

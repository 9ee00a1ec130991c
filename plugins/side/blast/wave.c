/* One explosion: how far it reaches, and what it does there.
 *
 * Rays go out from the centre until they meet something that holds. Only when all have been cast
 * does anything change, so rubble casts no shadow. */
#include <stdio.h>

#include "blast.h"
#include "silt/plugin/game.h"

enum { UNSEEN, SWEPT, HOLDS };
enum {
    DRAW_RUBBLE,
    DRAW_FLAME,
    DRAW_FLAME_KIND,
    DRAW_SPEED,
    DRAW_SCATTER,
    DRAW_ROUNDING,
    DRAW_CRUSH
};
enum { SHOVE_RADII = 2, LONGEST_STEP = 160 /* bytes */ };

static const double usual_strength = 16, usual_heat = 900;
static const double flash_at_centre = 400; /* it is at its brightest from 255 up */
static const double throw_radii = 3.5;     /* how far a blast of usual strength throws, at most */
static const double rim_speed = 0.55;      /* of that at the centre */
static const double slowest_share = 0.45;  /* of the fastest, among cells side by side */
static const double scatter = 0.25;        /* radians either way, roughly */
static const double venting = 3;           /* how strongly the way out steers what is thrown */
static const double lift = 0.35, lift_in_liquid = 1.2; /* and the sky, under gravity */
static const double heat_into_matter = 0.15; /* of what gas gets, at a heat capacity of 1 */
static const double fireball = 0.8;          /* of the radius */
static const double wind_a_strength = 0.5, strongest_wind = 40; /* cells a tick */
/* In atmospheres. A wall that the blast leaves standing holds this, and so does any pane. */
static const double shock_a_strength = 0.04, strongest_shock = 1;

typedef struct Wave {
    Blast *blast;
    const Explosion *explosion;
    int reach, side;
    uint8_t *marks; /* at the centre */
    uint64_t key;
    SiltVelocity way_out; /* toward the side where there is most gas; at most about 1 long */
    double speed;
    int solids[WIDEST_BLAST + 1], swept; /* the first by whole cells from the centre */
    double cavity;                       /* its radius */
    SiltService launch, gas;
} Wave;

/* ---- Reach ---- */

static uint8_t meet(const Wave *wave, SiltPoint offset) {
    const Blast *blast = wave->blast;
    SiltPoint cell = {wave->explosion->centre.x + offset.x, wave->explosion->centre.y + offset.y};
    if (!silt_locate(blast->host->world, &cell)) return SWEPT;
    SiltMaterial material = material_at(blast, cell);
    return blast->matter.by_material[material] & MATTER_GAS ||
                   wave->explosion->strength > blast->durabilities[material]
               ? SWEPT
               : HOLDS;
}

static void cast_ray(const Wave *wave, SiltPoint toward) {
    double limit = wave->explosion->radius * wave->explosion->radius;
    LineWalk way = line_walk_between((SiltPoint){0, 0}, toward);
    do {
        if (way.at.x * way.at.x + way.at.y * way.at.y > limit) return;
        uint8_t *mark = &wave->marks[way.at.y * wave->side + way.at.x];
        if (*mark == UNSEEN) *mark = meet(wave, way.at);
        if (*mark == HOLDS) return;
    } while (line_walk_step(&way));
}

static void cast_rays(const Wave *wave) {
    for (int along = -wave->reach; along <= wave->reach; along++)
        for (int end = -wave->reach, ends = 2; ends--; end = -end) {
            cast_ray(wave, (SiltPoint){along, end});
            cast_ray(wave, (SiltPoint){end, along});
        }
}

typedef void Effect(Wave *wave, SiltPoint cell, SiltPoint offset, bool swept);

static void for_each_reached(Wave *wave, Effect *effect) {
    SiltPoint centre = wave->explosion->centre;
    for (int y = -wave->reach; y <= wave->reach; y++)
        for (int x = -wave->reach; x <= wave->reach; x++) {
            uint8_t mark = wave->marks[y * wave->side + x];
            SiltPoint cell = {centre.x + x, centre.y + y};
            if (mark != UNSEEN && silt_locate(wave->blast->host->world, &cell))
                effect(wave, cell, (SiltPoint){x, y}, mark == SWEPT);
        }
}

/* ---- Effects ---- */

static uint64_t draw(const Wave *wave, SiltPoint cell, unsigned purpose) {
    return silt_random(wave->key, cell.x, cell.y, purpose);
}

static double length_of(double x, double y) {
    return sqrt(x * x + y * y);
}

static void seek_way_out(Wave *wave, SiltPoint cell, SiltPoint offset, bool swept) {
    if (!swept || !(matter_at(wave->blast, cell) & MATTER_GAS)) return;
    double volume = (double)wave->side * wave->side * wave->side / 12; /* a half disc's moment */
    wave->way_out.x += offset.x / volume;
    wave->way_out.y += offset.y / volume;
}

static void count_solid(Wave *wave, SiltPoint cell, SiltPoint offset, bool swept) {
    wave->swept += swept;
    if (swept && matter_at(wave->blast, cell) & MATTER_SOLID)
        wave->solids[(int)length_of(offset.x, offset.y)]++;
}

/* Rubble that has no room to fly is pressed into the walls, from the centre out. */
static void size_cavity(Wave *wave) {
    for_each_reached(wave, count_solid);
    double excess = -(1 - wave->blast->cavity->value) * wave->swept;
    for (int ring = 0; ring <= wave->reach; ring++) excess += wave->solids[ring];
    for (int ring = 0; ring <= wave->reach && excess > 0; ring++) {
        wave->cavity = ring + (excess < wave->solids[ring] ? excess / wave->solids[ring] : 1);
        excess -= wave->solids[ring];
    }
}

static bool is_crushed(const Wave *wave, SiltPoint cell, SiltPoint offset) {
    return floor(length_of(offset.x, offset.y)) + silt_uniform(draw(wave, cell, DRAW_CRUSH)) <
           wave->cavity;
}

/* What is driven into the ground comes back out, so all of it leans toward the open side. */
static void fling(const Wave *wave, SiltPoint cell, SiltPoint offset, double nearness) {
    double distance = fmax(1, length_of(offset.x, offset.y));
    double openness = length_of(wave->way_out.x, wave->way_out.y);
    double steer = openness > 0 ? fmin(1.2, venting * sqrt(openness)) / openness : 0;
    double x = offset.x / distance + wave->way_out.x * steer;
    double y = offset.y / distance + wave->way_out.y * steer -
               (matter_at(wave->blast, cell) & MATTER_LIQUID ? lift_in_liquid : lift) *
                   fmin(1, wave->blast->gravity->value);
    double aside = scatter * (2 * silt_uniform(draw(wave, cell, DRAW_SCATTER)) - 1);
    double share = slowest_share + (1 - slowest_share) * silt_uniform(draw(wave, cell, DRAW_SPEED));
    double speed = wave->speed * share * (rim_speed + (1 - rim_speed) * nearness);
    speed /= fmax(length_of(x, y), 1e-9);
    SiltVelocity velocity = {(x - y * aside) * speed, (y + x * aside) * speed};
    uint64_t bits = draw(wave, cell, DRAW_ROUNDING);
    /* The command runs even while this plugin is switched off, and its throws then wait. */
    if (wave->launch.calls) silt_launch(wave->launch, cell, velocity, bits);
    else blast_throw(wave->blast, cell, velocity, bits);
}

/* Blasts that overlap do not add up their heat. */
static void warm(const Wave *wave, SiltPoint cell, SiltMaterial material, double nearness) {
    const Blast *blast = wave->blast;
    const SiltHost *host = blast->host;
    if (!blast->temperature) return;
    double degrees = wave->explosion->heat * nearness;
    if (!(blast->matter.by_material[material] & MATTER_GAS))
        degrees *= heat_into_matter / fmax(1, blast->heat_capacity->numbers[material]);
    degrees += blast->temperature->fallback;
    if (degrees > host->get(host, blast->temperature, cell.x, cell.y))
        host->set(host, blast->temperature, cell.x, cell.y, degrees);
}

void blast_break(const Blast *blast, SiltPoint cell, SiltMaterial otherwise, uint64_t key) {
    SiltMaterial material = material_at(blast, cell);
    const SiltValue *product = blast->breaks_into->values[material];
    SiltMaterial rubble =
        product->given ? silt_pick(product, silt_random(key, cell.x, cell.y, DRAW_RUBBLE))->material
                       : otherwise;
    if (rubble != material) blast->host->become(blast->host, cell.x, cell.y, rubble, SILT_REACTED);
}

static void light(const Wave *wave, SiltPoint cell, double nearness) {
    const SiltHost *host = wave->blast->host;
    double bright = flash_at_centre * nearness * fmin(1, wave->explosion->heat / usual_heat);
    if (bright > host->get(host, wave->blast->flash, cell.x, cell.y))
        host->set(host, wave->blast->flash, cell.x, cell.y, bright);
}

static void kindle(const Wave *wave, SiltPoint cell, double nearness) {
    const SiltValue *flame = wave->explosion->flame;
    if (flame && silt_uniform(draw(wave, cell, DRAW_FLAME)) < 2 * (nearness - 1 + fireball))
        wave->blast->host->become(wave->blast->host, cell.x, cell.y,
                                  silt_pick(flame, draw(wave, cell, DRAW_FLAME_KIND))->material,
                                  SILT_CREATED);
}

static void strike(Wave *wave, SiltPoint cell, SiltPoint offset, bool swept) {
    const Blast *blast = wave->blast;
    const Explosion *explosion = wave->explosion;
    double nearness = 1 - length_of(offset.x, offset.y) / (explosion->radius + 1);
    SiltMaterial material = material_at(blast, cell);
    unsigned matter = blast->matter.by_material[material];
    if (matter & MATTER_EXPLODES && blast_shock(blast, cell, explosion->strength)) return;
    if (swept && material != SILT_EMPTY) {
        blast_break(blast, cell, matter & MATTER_SOLID ? SILT_EMPTY : SILT_KEEP, wave->key);
        material = material_at(blast, cell);
        bool loose = blast->matter.by_material[material] & (MATTER_LIQUID | MATTER_GRAIN);
        if (loose && matter & MATTER_SOLID && is_crushed(wave, cell, offset))
            blast->host->become(blast->host, cell.x, cell.y, material = SILT_EMPTY, SILT_REACTED);
        else if (loose) fling(wave, cell, offset, nearness);
    }
    if (material == SILT_EMPTY) kindle(wave, cell, nearness);
    if (!swept) return;
    warm(wave, cell, material, nearness);
    light(wave, cell, nearness);
    double shock = fmin(strongest_shock, shock_a_strength * explosion->strength) * nearness;
    silt_add_gas(wave->gas, cell, shock, shock);
}

/* Whole numbers are written alike in every locale. */
static void tell_other_plugins(const Blast *blast, const Explosion *explosion) {
    char step[LONGEST_STEP];
    int x = explosion->centre.x, y = explosion->centre.y, radius = (int)ceil(explosion->radius);
    if (blast->bodies && blast->bodies->value != 0) {
        snprintf(step, sizeof step, "shove: {center: [%d, %d], radius: %d, strength: %de-2}", x, y,
                 SHOVE_RADII * radius, (int)(100 * explosion->strength));
        blast->host->run_command(blast->host, step);
    }
    double spread = floor(100 * fmin(strongest_wind, wind_a_strength * explosion->strength)) / 100;
    silt_blow(silt_wind_service(blast->host),
              &(SiltGust){.centre = explosion->centre, .radius = radius, .spread = spread});
}

bool blast_go_off(Blast *blast, const Explosion *explosion) {
    const SiltState *world = blast->host->world;
    Wave wave = {.blast = blast, .explosion = explosion, .reach = (int)explosion->radius};
    int shorter = world->width < world->height ? world->width : world->height;
    /* Otherwise it would meet itself. */
    if (world->boundary == SILT_WRAP && wave.reach > (shorter - 1) / 2)
        wave.reach = (shorter - 1) / 2;
    wave.side = 2 * wave.reach + 1;
    if (!array_resize(&blast->marks, (size_t)wave.side * (size_t)wave.side))
        return blast_lacks_memory(blast);
    silt_emit(silt_events_service(blast->host, SILT_EVENT_BLAST), SILT_EVENT_BLAST,
              explosion->centre, material_at(blast, explosion->centre), SILT_EMPTY,
              explosion->radius);
    memset(blast->marks.items, UNSEEN, blast->marks.count);
    wave.marks = blast->marks.items + blast->marks.count / 2;
    wave.key = silt_random(blast->host->random_key(blast->host, "blast.wave"), explosion->centre.x,
                           explosion->centre.y, 0);
    /* A throw at 45 degrees goes speed² / gravity. */
    wave.speed = sqrt(GRAVITY_CELLS_TICK2 * throw_radii * explosion->radius *
                      sqrt(explosion->strength / usual_strength)) /
                 rim_speed;
    wave.launch = silt_launch_service(blast->host);
    wave.gas = silt_gas_service(blast->host);
    cast_rays(&wave);
    for_each_reached(&wave, seek_way_out);
    size_cavity(&wave);
    for_each_reached(&wave, strike);
    tell_other_plugins(blast, explosion);
    return true;
}

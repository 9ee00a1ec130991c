/* Follows rays from cell to cell (Amanatides and Woo 1987), as they reflect, refract and fade. */
#include <math.h>

#include "beams.h"
#include "silt/sdk/geometry/trig.h"
#include "silt/sdk/matter/facing.h"

enum {
    MOST_LAMPS = 4096,
    /* Work is counted in cells travelled, and shared equally among the lamps. */
    WORK_A_TICK = 1 << 22,
    MOST_WORK_A_LAMP = 1 << 15,
    SURFACE_WORK = 256,
    MOST_WAITING = 2 * COLOURS,
    LONGEST_GRAZE = 16, /* cells of a mirror's own steps that a ray may cut as it leaves */
    LAMP_GRAZE = 3,
};

static const double faintest_share = 1.0 / 512; /* of a lamp's power */
static const double shown_fading = 0.85;        /* after which a new segment starts */
static const double yellow_nm = 589;

typedef struct Ray {
    Vector origin, heading;
    SiltPoint cell;
    double power, nanometres;
    const Optics *medium;
} Ray;

typedef struct Tracer {
    const SiltHost *host;
    const Beams *beams;
    Spots *absorbed;
    Segments *segments;
    Ray waiting[MOST_WAITING];
    int waiting_count, work;
    double faintest;
    SiltPoint lamp;
    bool failed;
} Tracer;

/* A ray on its way. The distance to each edge of a cell is worked out from the origin, so leaping
 * over an empty tile changes nothing. */
typedef struct Walk {
    int cell[2], step[2];
    double origin[2], heading[2], inverse[2], distance;
    int axis; /* of the last step */
} Walk;

static double distance_out(const Walk *walk, int axis, int cell) {
    if (!walk->step[axis]) return INFINITY;
    return (cell + (walk->step[axis] > 0) - walk->origin[axis]) * walk->inverse[axis];
}

static Walk walk_of(const Ray *ray) {
    Walk walk = {.cell = {ray->cell.x, ray->cell.y},
                 .origin = {ray->origin.x, ray->origin.y},
                 .heading = {ray->heading.x, ray->heading.y}};
    for (int axis = 0; axis < 2; axis++) {
        walk.step[axis] = (walk.heading[axis] > 1e-9) - (walk.heading[axis] < -1e-9);
        walk.inverse[axis] = walk.step[axis] ? 1 / walk.heading[axis] : 0;
    }
    return walk;
}

static void step_on(Walk *walk) {
    double across = distance_out(walk, 0, walk->cell[0]),
           down = distance_out(walk, 1, walk->cell[1]);
    walk->axis = down < across;
    walk->distance = walk->axis ? down : across;
    walk->cell[walk->axis] += walk->step[walk->axis];
}

/* The last column and row of this tile, the way that the ray goes. A ray's length counts as work,
 * so it must end at the world's edge however it gets there. */
static void find_last(const SiltState *world, const Walk *walk, int last[2]) {
    static const int sizes[2] = {SILT_TILE_WIDTH, SILT_TILE_HEIGHT};
    const int sides[2] = {world->width, world->height};
    for (int axis = 0; axis < 2; axis++) {
        last[axis] = walk->cell[axis] / sizes[axis] * sizes[axis] +
                     (walk->step[axis] > 0 ? sizes[axis] - 1 : 0);
        if (last[axis] >= sides[axis]) last[axis] = sides[axis] - 1;
    }
}

/* Goes to the last cell that the ray crosses in this tile. */
static void leap(const SiltState *world, Walk *walk) {
    int last[2];
    find_last(world, walk, last);
    double outs[2] = {distance_out(walk, 0, last[0]), distance_out(walk, 1, last[1])};
    int axis = outs[1] < outs[0], other = !axis, step = walk->step[other];
    walk->cell[axis] = last[axis];
    int cell = (int)(walk->origin[other] + outs[axis] * walk->heading[other]) - step;
    if ((cell - walk->cell[other]) * step <= 0) cell = walk->cell[other];
    while (other ? distance_out(walk, 1, cell) < outs[0] : distance_out(walk, 0, cell) <= outs[1])
        cell += step;
    walk->cell[other] = cell;
}

/* Goes on within this tile for as long as the next cell holds the same material. */
static void glide(const SiltHost *host, Walk *walk) {
    const SiltField *materials = host->material;
    int x = walk->cell[0], y = walk->cell[1], last[2];
    find_last(host->world, walk, last);
    const SiltMaterial *here = silt_cell(materials, x, y), material = *here;
    double across = distance_out(walk, 0, x), down = distance_out(walk, 1, y);
    for (;;) {
        if (down < across) {
            here += walk->step[1] * materials->stride;
            if (y == last[1] || *here != material) break;
            down = distance_out(walk, 1, y += walk->step[1]);
        } else {
            here += walk->step[0];
            if (x == last[0] || *here != material) break;
            across = distance_out(walk, 0, x += walk->step[0]);
        }
    }
    walk->cell[0] = x;
    walk->cell[1] = y;
}

static Vector place_of(const Walk *walk) {
    return (Vector){walk->origin[0] + walk->distance * walk->heading[0],
                    walk->origin[1] + walk->distance * walk->heading[1]};
}

static void note_segment(Tracer *tracer, Vector from, Vector to, double power, double nanometres) {
    if (tracer->segments)
        tracer->failed |= !array_push(tracer->segments, (Segment){{(float)from.x, (float)from.y},
                                                                  {(float)to.x, (float)to.y},
                                                                  (float)power,
                                                                  (float)nanometres});
}

static void absorb(Tracer *tracer, Ray *ray, SiltPoint cell, double share) {
    if (share == 0) return;
    if (tracer->absorbed)
        tracer->failed |=
            !array_push(tracer->absorbed, (Spot){cell.y * tracer->host->world->width + cell.x,
                                                 (float)(ray->power * share)});
    ray->power *= 1 - share;
}

static void queue_ray(Tracer *tracer, Ray ray) {
    if (ray.power >= tracer->faintest && tracer->waiting_count < MOST_WAITING)
        tracer->waiting[tracer->waiting_count++] = ray;
}

/* Cauchy's equation. */
static double index_at(const Optics *optics, double nanometres) {
    if (nanometres == 0) return optics->index;
    return fmax(1,
                optics->index + optics->dispersion * 1e6 *
                                    (1 / (nanometres * nanometres) - 1 / (yellow_nm * yellow_nm)));
}

/* Where a ray meets a surface. The normal points back at the ray. */
typedef struct Hit {
    Vector place, normal;
    SiltPoint before, beyond;
    const Optics *optics; /* beyond */
} Hit;

static Ray reflected(Ray ray, const Hit *hit) {
    double twice = 2 * vector_dot(ray.heading, hit->normal);
    ray.heading =
        (Vector){ray.heading.x - twice * hit->normal.x, ray.heading.y - twice * hit->normal.y};
    ray.origin = hit->place;
    ray.cell = hit->before;
    return ray;
}

/* Snell's law, or total internal reflection. */
static Ray refracted(Ray ray, const Hit *hit) {
    double ratio = index_at(ray.medium, ray.nanometres) / index_at(hit->optics, ray.nanometres);
    double cosine = -vector_dot(ray.heading, hit->normal),
           square = 1 - ratio * ratio * (1 - cosine * cosine);
    if (square < 0) return reflected(ray, hit);
    double along = ratio * cosine - sqrt(square);
    ray.heading = (Vector){ratio * ray.heading.x + along * hit->normal.x,
                           ratio * ray.heading.y + along * hit->normal.y};
    ray.origin = hit->place;
    ray.cell = hit->before;
    ray.medium = hit->optics;
    return ray;
}

static void refract(Tracer *tracer, Ray ray, const Hit *hit) {
    if (ray.nanometres != 0 || ray.medium->dispersion == hit->optics->dispersion) {
        queue_ray(tracer, refracted(ray, hit));
        return;
    }
    ray.power /= COLOURS;
    for (int i = 0; i < COLOURS; i++) {
        ray.nanometres = VIOLET_NM + (RED_NM - VIOLET_NM) * i / (COLOURS - 1.0);
        queue_ray(tracer, refracted(ray, hit));
    }
}

/* Fills in the normal. False if the ray only cuts the steps of a surface that it is leaving. */
static bool meets(Tracer *tracer, const Walk *walk, Hit *hit, bool from_within) {
    int way = walk->axis ? (walk->step[1] > 0 ? WAY_DOWN : WAY_UP)
                         : (walk->step[0] > 0 ? WAY_RIGHT : WAY_LEFT);
    /* A picture may be drawn after a change that the census has yet to see. */
    Normals *known = tracer->segments ? NULL : tracer->beams->normals;
    tracer->work -= SURFACE_WORK;
    hit->normal = from_within ? surface_normal(tracer->host, tracer->beams, known, hit->before, way)
                              : surface_normal(tracer->host, tracer->beams, known, hit->beyond,
                                               way_opposite(way));
    if (from_within) hit->normal = (Vector){-hit->normal.x, -hit->normal.y};
    return hit->normal.x * walk->heading[0] + hit->normal.y * walk->heading[1] < 0;
}

typedef struct Journey {
    Ray ray;
    Walk walk;
    const Optics *last; /* of the cell before */
    int grazed;
} Journey;

static bool is_own_lamp(const Tracer *tracer, SiltPoint cell, SiltMaterial material) {
    return tracer->beams->census.marks[material] & MARK_LAMP &&
           abs(cell.x - tracer->lamp.x) + abs(cell.y - tracer->lamp.y) < LAMP_GRAZE;
}

/* Deals with the cell that the walk has entered. False if the ray ends there, or turns. */
static bool enter(Tracer *tracer, Journey *journey, SiltMaterial material) {
    const Walk *walk = &journey->walk;
    const Optics *optics = &tracer->beams->optics[material], *last = journey->last;
    Ray *ray = &journey->ray;
    SiltPoint cell = {walk->cell[0], walk->cell[1]};
    Hit hit = {.place = place_of(walk), .before = cell, .beyond = cell, .optics = optics};
    *(walk->axis ? &hit.before.y : &hit.before.x) -= walk->step[walk->axis];
    if (is_own_lamp(tracer, cell, material)) return true;
    journey->last = optics;
    if (optics->reflects > 0 && last->reflects != optics->reflects) {
        journey->grazed = !meets(tracer, walk, &hit, false);
        if (!journey->grazed) {
            Ray back = reflected(*ray, &hit);
            back.power *= optics->reflects;
            queue_ray(tracer, back);
            ray->power -= back.power;
        }
    }
    if (optics->reflects == 0) journey->grazed = 0;
    if (journey->grazed && journey->grazed++ < LONGEST_GRAZE) return true;
    if (optics->absorbs < 1 && optics->index != ray->medium->index &&
        optics->index != last->index && meets(tracer, walk, &hit, last->index > optics->index)) {
        refract(tracer, *ray, &hit);
        return false;
    }
    absorb(tracer, ray, cell, optics->absorbs);
    return ray->power >= tracer->faintest;
}

static void follow(Tracer *tracer, Ray ray) {
    const SiltHost *host = tracer->host;
    const Optics *optics = tracer->beams->optics;
    Journey journey = {
        ray, walk_of(&ray),
        &optics[*(const SiltMaterial *)silt_cell(host->material, ray.cell.x, ray.cell.y)], 0};
    Walk *walk = &journey.walk;
    Vector shown = ray.origin;
    double shown_power = ray.power;
    for (int tile = -1;;) {
        step_on(walk);
        int x = walk->cell[0], y = walk->cell[1];
        if (x < 0 || y < 0 || x >= host->world->width || y >= host->world->height) break;
        int now = y / SILT_TILE_HEIGHT * tracer->beams->census.columns + x / SILT_TILE_WIDTH;
        bool bare = now != tile && !host->in_use(host, host->material, (SiltRect){x, y, 1, 1});
        SiltMaterial material =
            bare ? SILT_EMPTY : *(const SiltMaterial *)silt_cell(host->material, x, y);
        tile = now;
        if (journey.last != &optics[material] || optics[material].absorbs > 0 ||
            optics[material].reflects > 0) {
            if (walk->distance > tracer->work || !enter(tracer, &journey, material)) break;
            if (journey.ray.power < shown_power * shown_fading) {
                note_segment(tracer, shown, place_of(walk), shown_power, ray.nanometres);
                shown = place_of(walk);
                shown_power = journey.ray.power;
            }
        }
        if (bare) leap(host->world, walk);
        else if (journey.last == &optics[material] && optics[material].absorbs == 0 &&
                 optics[material].reflects == 0)
            glide(host, walk);
    }
    tracer->work -= 1 + (int)walk->distance;
    note_segment(tracer, shown, place_of(walk), shown_power, ray.nanometres);
}

static Vector heading_at(const SiltHost *host, const Beams *beams, SiltPoint cell) {
    double turns =
        beams->facing ? host->get(host, beams->facing, cell.x, cell.y) / FACING_DEGREES : 0;
    return (Vector){sine_of_turns(turns), -cosine_of_turns(turns)};
}

bool beams_trace(const SiltHost *host, const Beams *beams, Spots *absorbed, Segments *segments) {
    Tracer tracer = {.host = host, .beams = beams, .absorbed = absorbed, .segments = segments};
    for (size_t i = 0; i < beams->lamps.count && !tracer.failed; i++) {
        SiltPoint lamp = tracer.lamp = beams->lamps.items[i];
        const SiltValue *beam =
            beams->beam->values[(int)host->get(host, host->material, lamp.x, lamp.y)];
        double power = beam->items[BEAM_POWER]->number;
        tracer.work = (int)fmin((double)WORK_A_TICK / (double)beams->lamps.count, MOST_WORK_A_LAMP);
        tracer.faintest = power * faintest_share;
        tracer.waiting_count = 0;
        queue_ray(&tracer, (Ray){{lamp.x + 0.5, lamp.y + 0.5},
                                 heading_at(host, beams, lamp),
                                 lamp,
                                 power,
                                 beam->items[BEAM_WAVELENGTH]->number,
                                 &beams->optics[SILT_EMPTY]});
        while (tracer.waiting_count && tracer.work > 0)
            follow(&tracer, tracer.waiting[--tracer.waiting_count]);
    }
    return !tracer.failed;
}

/* Only the cells of a lump's front shine. */
static bool shines(const SiltHost *host, const Beams *beams, SiltPoint cell,
                   SiltMaterial material) {
    if (beams->powered && beams->powered_key->values[material]->given &&
        host->get(host, beams->powered, cell.x, cell.y) == 0)
        return false;
    Vector heading = heading_at(host, beams, cell);
    int x = cell.x + (heading.x > 0.5) - (heading.x < -0.5),
        y = cell.y + (heading.y > 0.5) - (heading.y < -0.5);
    return x >= 0 && y >= 0 && x < host->world->width && y < host->world->height &&
           host->get(host, host->material, x, y) != material;
}

bool beams_find_lamps(const SiltHost *host, Beams *beams, bool by_census) {
    beams->lamps.count = 0;
    for (int i = 0; i < beams->census.count; i++) {
        if (by_census && !(beams->census.tiles[i].marks & MARK_LAMP)) continue;
        SiltRect tile = census_rect(host, &beams->census, i);
        if (!host->in_use(host, host->material, tile)) continue;
        for (SiltPoint cell = {0, tile.y}; cell.y < tile.y + tile.height; cell.y++) {
            const SiltMaterial *row = silt_cell(host->material, 0, cell.y);
            for (cell.x = tile.x; cell.x < tile.x + tile.width; cell.x++)
                if (beams->census.marks[row[cell.x]] & MARK_LAMP &&
                    beams->lamps.count < MOST_LAMPS && shines(host, beams, cell, row[cell.x]) &&
                    !array_push(&beams->lamps, cell))
                    return false;
        }
    }
    return true;
}

/* The mark that a drop leaves: an ellipse whose width over its length is the sine of the angle of
 * impact, with a tail and satellites thrown on ahead. */
#include "drops.h"
#include "silt/sdk/geometry/trig.h"
#include "silt/sdk/paper/rays.h"
#include "silt/sdk/solvers/coarse_field.h"

enum { MOST_BLOTS = 16, SAMPLES = 4 /* along each side of a cell on an outline */ };

static const double grain_stain_mm = 0.3;
/* Of the depth at which a paste's edge would give way. */
static const double paste_margin = 0.7;
static const double least_stretch_for_a_tail = 1.2;
static const double clear_cells = 2.5; /* between the ellipse and anything cast off it */

/* An ellipse, in cells along and across the heading. It narrows ahead by `taper`. */
typedef struct Blot {
    double along, across, half_length, half_width, taper;
} Blot;

typedef struct Mark {
    const Layers *layers;
    const Drop *drop;
    Blot blots[MOST_BLOTS];
    int count;
    unsigned draws;
    bool walled; /* there may be a wall near enough to shelter some cells */
} Mark;

double stain_stretch(const Drops *drops, double steepness) {
    return 1 / fmax(steepness, 1 / drops->longest->value);
}

double stain_depth_mm(const Drops *drops, const Parcel *parcel) {
    const Layers *layers = &drops->layers;
    if (parcel->layer == LAYER_GRAINS) return grain_stain_mm;
    double root = 0;
    for (int i = 0; i < parcel->blend.count; i++) {
        SiltMaterial material = parcel->blend.materials[i];
        double yield_mm = drops->yield_stress->numbers[material] /
                          layers->density->numbers[material] / GRAVITY_MM_S2 * 1e6;
        root += sqrt(yield_mm) * parcel->blend.mm[i] / blend_total(&parcel->blend);
    }
    return fmax(drops->thinnest->value * 0.98,
                paste_margin * root * sqrt(2 * layers->host->world->cell_mm));
}

static double draw(Mark *mark) {
    return silt_uniform(silt_random(mark->drop->seed, 0, 0, mark->draws++));
}

/* A glancing drop casts off a streak that thins to a point, and a bead beyond that. */
static void add_tail(Mark *mark, double stretch, double spatter) {
    const Blot *body = &mark->blots[0];
    double half_length = spatter * body->half_width * (stretch - 1) * (0.2 + 0.1 * draw(mark));
    double half_width = fmax(0.6, body->half_width * 0.11);
    if (half_length < 1) return;
    double start = body->half_length + clear_cells;
    mark->blots[mark->count++] = (Blot){start + half_length, 0, half_length, half_width, 0.6};
    mark->blots[mark->count++] =
        (Blot){start + 2 * half_length + clear_cells, 0, half_width * 1.5, half_width, 0};
}

/* All round a drop that falls straight, and in a narrower fan the more it glances. */
static void add_satellites(Mark *mark, double stretch, double spatter) {
    const Blot body = mark->blots[0];
    int count =
        (int)(spatter * fmin(body.half_width * 0.6, 6) * (0.6 + 0.8 * draw(mark)) / sqrt(stretch));
    for (int i = 0; i < count && mark->count < MOST_BLOTS; i++) {
        double turn = (draw(mark) - 0.5) / (stretch * stretch), far = draw(mark);
        double radius = 0.6 + body.half_width * 0.07 * draw(mark);
        double beyond = clear_cells + radius + body.half_width * 0.7 * far * far;
        mark->blots[mark->count++] =
            (Blot){(body.half_length + beyond) * cosine_of_turns(turn),
                   (body.half_width + beyond) * sine_of_turns(turn), radius, radius, 0};
    }
}

static Mark mark_of(const Drops *drops, const Drop *drop) {
    double stretch = stain_stretch(drops, drop->steepness), spatter = drops->spatter->value;
    Mark mark = {.layers = &drops->layers, .drop = drop, .count = 1};
    mark.blots[0] = (Blot){0, 0, drop->radius * stretch, drop->radius, 0};
    if (stretch >= least_stretch_for_a_tail) add_tail(&mark, stretch, spatter);
    if (!drop->domed) add_satellites(&mark, stretch, spatter);
    return mark;
}

/* The square of the distance from a blot's middle, where its outline is at 1. */
static double remoteness(const Mark *mark, const Blot *blot, double x, double y) {
    const double *heading = mark->drop->heading;
    /* Centred on a corner, a stain of a whole radius is just twice that many cells wide. */
    if (mark->drop->radius >= 2) x += 0.5, y += 0.5;
    double along = (x * heading[0] + y * heading[1] - blot->along) / blot->half_length;
    double across = (y * heading[0] - x * heading[1] - blot->across) / blot->half_width;
    across *= 1 + blot->taper * (along + 1) / 2;
    return along * along + across * across;
}

/* How much a cell gets, in proportion: nothing unless most of it is inside. */
static double weight_at(const Mark *mark, const Blot *blot, int x, int y) {
    double middle = remoteness(mark, blot, x, y), rim = 1.5 / blot->half_width;
    if (middle > (1 + rim) * (1 + rim)) return 0;
    int inside = SAMPLES * SAMPLES;
    for (int i = 0; i < SAMPLES * SAMPLES && sqrt(middle) > 1 - rim; i++) {
        int column = i % SAMPLES, row = i / SAMPLES;
        inside -= remoteness(mark, blot, x + (column + 0.5) / SAMPLES - 0.5,
                             y + (row + 0.5) / SAMPLES - 0.5) > 1;
    }
    if (middle > 1 && 2 * inside <= SAMPLES * SAMPLES) return 0;
    double covered = fmax(0.5, (double)inside / (SAMPLES * SAMPLES));
    if (!mark->drop->domed) return covered;
    return covered * (blot == mark->blots ? sqrt(fmax(0.01, 1 - middle)) : 0.1);
}

/* The cells round a blot, from the drop's middle. */
static SiltRect box_of(const Mark *mark, const Blot *blot) {
    const double *heading = mark->drop->heading;
    double x = blot->along * heading[0] - blot->across * heading[1];
    double y = blot->along * heading[1] + blot->across * heading[0];
    int wide =
        (int)(blot->half_length * fabs(heading[0]) + blot->half_width * fabs(heading[1])) + 3;
    int high =
        (int)(blot->half_length * fabs(heading[1]) + blot->half_width * fabs(heading[0])) + 3;
    return (SiltRect){(int)x - wide, (int)y - high, 2 * wide + 1, 2 * high + 1};
}

static bool is_sheltered(const Mark *mark, SiltPoint cell) {
    if (layers_blocked(mark->layers, cell)) return true;
    if (!mark->walled) return false;
    SiltPoint reached = ray_reach(mark->layers, mark->drop->to, cell);
    return reached.x != cell.x || reached.y != cell.y;
}

/* Sums the weights of the cells that it reaches; and with a share for each unit, pours on them. */
static double spread(const Mark *mark, bool on_open_paper, double share) {
    double sum = 0;
    for (const Blot *blot = mark->blots; blot < mark->blots + mark->count; blot++) {
        SiltRect box = box_of(mark, blot);
        for (int y = box.y; y < box.y + box.height; y++)
            for (int x = box.x; x < box.x + box.width; x++) {
                double weight = weight_at(mark, blot, x, y);
                SiltPoint cell = {mark->drop->to.x + x, mark->drop->to.y + y};
                if (weight == 0 || (!on_open_paper && is_sheltered(mark, cell))) continue;
                sum += weight;
                if (share > 0)
                    layers_pour(mark->layers, cell, &mark->drop->parcel, (float)(weight * share));
            }
    }
    return sum;
}

double stain_area(const Drops *drops, const Drop *drop) {
    Mark mark = mark_of(drops, drop);
    return spread(&mark, true, 0);
}

/* A wall may have been built where a drop was to land. It comes down on the near side. */
static bool find_footing(const Layers *layers, Drop *drop) {
    int steps = __builtin_abs(drop->from.x - drop->to.x) + __builtin_abs(drop->from.y - drop->to.y);
    SiltPoint aimed = drop->to;
    for (int step = 1; step <= steps && layers_blocked(layers, drop->to); step++)
        drop->to = (SiltPoint){aimed.x + (int)((int64_t)(drop->from.x - aimed.x) * step / steps),
                               aimed.y + (int)((int64_t)(drop->from.y - aimed.y) * step / steps)};
    return !layers_blocked(layers, drop->to);
}

void stain_leave(const Drops *drops, const Drop *drop) {
    const SiltHost *host = drops->layers.host;
    Drop landed = *drop;
    if (!find_footing(&drops->layers, &landed)) return;
    Mark mark = mark_of(drops, &landed);
    for (int i = 0; i < mark.count; i++) {
        SiltRect box = rect_union(box_of(&mark, &mark.blots[i]), (SiltRect){0, 0, 1, 1});
        box.x += landed.to.x;
        box.y += landed.to.y;
        mark.walled |= host->in_use(host, host->material, box);
    }
    spread(&mark, false, 1 / spread(&mark, false, 0));
}

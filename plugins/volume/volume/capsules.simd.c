/* Turns tracers into capsules in the picture, and adds their light. */
#include "picture.h"
#include "tracers_simd.h"

_Static_assert(LONGEST + 2 * THICKEST < BAND_PATCHES * PATCH, "a capsule may span three bands");

enum { LINE_BYTES = 64 };
enum { X, Y, DX, DY, PER_LENGTH, PER_RADIUS, RED, PARTS = RED + CHANNELS };

typedef struct Projected {
    _Alignas(64) float part[PARTS][BATCH];
    uint32_t across[BATCH], down[BATCH]; /* the first patch, and above it the last */
    int32_t band[2][BATCH];              /* MOST_BANDS for none */
} Projected;

/* What is the same for every tracer of an exposure. */
typedef struct Lens {
    Vector size, eye, right, down, forward;
    float focal_length, distance, side, frames, light;
    float width, height; /* in pixels */
    Mode mode;
    float greys[COLOR_STOPS]; /* the weakest channel of each */
} Lens;

static Vector vector_of_doubles(const double *parts) {
    return vector_of(parts[0], parts[1], parts[2]);
}

static float grey_of(const float light[CHANNELS]) {
    return fminf(light[0], fminf(light[1], light[2]));
}

static Lens lens_of(const Exposure *exposure) {
    const float(*stops)[CHANNELS] = exposure->volume->mode.stops;
    const Volume *volume = exposure->volume;
    const SiltCamera *camera = exposure->camera;
    return (Lens){box_size(volume),
                  vector_of_doubles(camera->eye),
                  vector_of_doubles(camera->right),
                  vector_of_doubles(camera->down),
                  vector_of_doubles(camera->forward),
                  (float)camera->focal_length,
                  (float)camera->distance,
                  volume->side,
                  exposure->frames * STRETCH,
                  exposure->weight * volume->mode.brightness * TOTAL_LIGHT / (float)volume->born,
                  (float)camera->width,
                  (float)camera->height,
                  volume->mode,
                  {grey_of(stops[0]), grey_of(stops[1]), grey_of(stops[2])}};
}

WIDE_INLINE Floats dot(const Floats vector[AXES], Vector way) {
    return vector[0] * way.on[0] + vector[1] * way.on[1] + vector[2] * way.on[2];
}

/* How much of its light a tracer shows, by its age and its place. */
WIDE_INLINE Floats presence(const Lens *lens, const Floats at[AXES], const Batch *batch, int i) {
    Floats age = floats_load(batch->motion[MOTION_AGE] + i);
    Ints sourced = floats_load(batch->motion[MOTION_SOURCED] + i) > 0;
    Floats gap = floats_splat(lens->side), squares = {0};
    for (int axis = 0; axis < AXES; axis++) {
        Floats out = at[axis] * (2 / lens->size.on[axis]) - 1;
        gap = floats_min(gap, floats_min(at[axis], lens->size.on[axis] - at[axis]));
        squares += out * out;
    }
    Floats clear = floats_share(gap * (1 / (WALL_FADE * lens->side)));
    Floats round = floats_share(BALL_MIDDLE - squares * BALL_FALL);
    Floats shine = floats_select(sourced, floats_splat(1), floats_splat(lens->mode.haze)) +
                   floats_where(trait(traits_of(batch->first + i), TRAIT_SPARKLE) < SPARKLING,
                                floats_splat(lens->mode.sparkle));
    return floats_share(age * (1 / FADE_IN)) * floats_share((1 - age) * (1 / FADE_OUT)) * clear *
           clear * (1 + (round * round - 1) * lens->mode.rounding) * shine;
}

/* Patches from one pixel to another, as the first and the last in one word. */
WIDE_INLINE void store_span(uint32_t *to, Floats first, Floats last, float side, Ints ends[2]) {
    Floats most = floats_splat(side - 1);
    ends[0] = __builtin_convertvector(floats_clamp(first + 0.5F, (Floats){0}, most), Ints) >> 2;
    ends[1] = __builtin_convertvector(floats_clamp(last - 0.5F, (Floats){0}, most), Ints) >> 2;
    Ints word = ends[0] | ends[1] << 16;
    memcpy(to, &word, sizeof word);
}

WIDE_INLINE void store_bounds(const Lens *lens, Projected *out, int i, Floats radius, Ints shown) {
    Ints ends[2];
    for (int axis = X; axis <= Y; axis++) {
        Floats head = floats_load(out->part[axis] + i);
        Floats tail = head + floats_load(out->part[DX + axis] + i);
        Floats first = floats_min(head, tail) - radius, last = floats_max(head, tail) + radius;
        float side = axis == X ? lens->width : lens->height;
        shown &= (last > 0.5F) & (first < side - 0.5F);
        store_span((axis == X ? out->across : out->down) + i, first, last, side, ends);
    }
    Ints top = ends[0] / BAND_PATCHES, bottom = ends[1] / BAND_PATCHES,
         twice = shown & (bottom > top);
    top = (top & shown) | (MOST_BANDS & ~shown);
    bottom = (bottom & twice) | (MOST_BANDS & ~twice);
    memcpy(out->band[0] + i, &top, sizeof top);
    memcpy(out->band[1] + i, &bottom, sizeof bottom);
}

WIDE_INLINE Floats along_stops(float first, float second, float third, const Floats shares[2]) {
    return first + (second - first) * shares[0] + (third - second) * shares[1];
}

/* Opposite hues would mix to grey, so a mixture keeps no more grey than its stops have. */
WIDE_INLINE void store_light(const Lens *lens, Projected *out, int i, Floats speed, Floats level) {
    const float(*stops)[CHANNELS] = lens->mode.stops;
    Floats place = speed * (2 / lens->mode.full_speed), light[CHANNELS], grey = floats_splat(1);
    Floats shares[2] = {floats_share(place), floats_share(place - 1)};
    for (int k = 0; k < 2; k++) shares[k] *= shares[k];
    for (int c = 0; c < CHANNELS; c++) {
        light[c] = along_stops(stops[0][c], stops[1][c], stops[2][c], shares);
        grey = floats_min(grey, light[c]);
    }
    grey -= along_stops(lens->greys[0], lens->greys[1], lens->greys[2], shares);
    for (int c = 0; c < CHANNELS; c++)
        floats_store(out->part[RED + c] + i, level * floats_max(light[c] - grey, (Floats){0}));
}

WIDE_INLINE void project(const Lens *lens, const Batch *batch, int i, Projected *out) {
    Floats at[AXES], from_eye[AXES], velocity[AXES], squares = {0};
    for (int axis = 0; axis < AXES; axis++) {
        at[axis] = floats_clamp(floats_load(batch->at[axis] + i), (Floats){0},
                                floats_splat(lens->size.on[axis]));
        from_eye[axis] = at[axis] - lens->eye.on[axis];
        velocity[axis] = floats_within(floats_load(batch->motion[axis] + i), lens->side);
        squares += velocity[axis] * velocity[axis];
    }
    Floats depth = dot(from_eye, lens->forward), per_depth = 1 / depth;
    Floats scale = lens->focal_length * per_depth,
           receding = dot(velocity, lens->forward) * per_depth;
    Floats across = dot(from_eye, lens->right), below = dot(from_eye, lens->down);
    Floats dx = (across * receding - dot(velocity, lens->right)) * scale * lens->frames;
    Floats dy = (below * receding - dot(velocity, lens->down)) * scale * lens->frames;
    Floats length = floats_max(floats_sqrt(dx * dx + dy * dy), floats_splat(TOO_FAINT));
    Floats kept = floats_min(LONGEST / length, floats_splat(1));
    Floats behind = depth - lens->distance;
    Floats radius = floats_clamp((TRACER_RADIUS * lens->side + BLUR * floats_abs(behind)) * scale,
                                 floats_splat(THINNEST), floats_splat(THICKEST));
    length *= kept;
    /* The integral of the profile that capsules_draw() gives. */
    Floats area = radius * (radius * ((float)M_PI / 3) + length * (16.0F / 15));
    Floats level = presence(lens, at, batch, i) *
                   floats_max(1 - behind * (DEPTH_DIMMING / lens->side), floats_splat(DIMMEST)) *
                   (scale * scale * (lens->side * lens->side * lens->light) / area);
    floats_store(out->part[X] + i, across * scale + lens->width / 2);
    floats_store(out->part[Y] + i, below * scale + lens->height / 2);
    floats_store(out->part[DX] + i, dx * kept);
    floats_store(out->part[DY] + i, dy * kept);
    floats_store(out->part[PER_LENGTH] + i, 1 / (length * length));
    floats_store(out->part[PER_RADIUS] + i, 1 / (radius * radius));
    store_light(lens, out, i, floats_sqrt(squares), level);
    store_bounds(lens, out, i, radius, level > TOO_FAINT);
}

WIDE_INLINE void copy_capsule(const Projected *projected, int i, Capsule *capsule) {
    const float(*part)[BATCH] = projected->part;
    uint32_t across = projected->across[i], down = projected->down[i];
    *capsule = (Capsule){part[X][i],
                         part[Y][i],
                         part[DX][i],
                         part[DY][i],
                         part[PER_LENGTH][i],
                         part[PER_RADIUS][i],
                         {part[RED][i], part[RED + 1][i], part[RED + 2][i]},
                         (uint16_t)across,
                         (uint16_t)(across >> 16),
                         (uint16_t)down,
                         (uint16_t)(down >> 16)};
}

WIDE_INLINE void fetch_early(const Capsule *first, const Capsule *end) {
    for (const char *line = (const char *)first; line < (const char *)end; line += LINE_BYTES)
        __builtin_prefetch(line);
}

void WIDE(capsules_make)(const Exposure *exposure, const Batch *batch, Sorted *sorted) {
    const Lens lens = lens_of(exposure);
    Projected projected;
    for (int i = 0; i < BATCH; i += FLOAT_LANES) {
        /* They are written in no order that the processor could foresee. */
        fetch_early(&sorted->capsules[i], &sorted->capsules[i + FLOAT_LANES]);
        project(&lens, batch, i, &projected);
    }
    /* Each entry is a tracer, and above it a band. */
    uint32_t entries[2 * BATCH + 1];
    int count = 0;
    for (int i = 0; i < batch->count; i++)
        for (int k = 0; k < 2; k++) {
            entries[count] = (uint32_t)(i | projected.band[k][i] << 16);
            count += projected.band[k][i] < MOST_BANDS;
        }
    uint16_t next[MOST_BANDS + 2] = {0};
    for (int e = 0; e < count; e++) next[(entries[e] >> 16) + 1]++;
    int bands = exposure->volume->film->bands;
    for (int band = 0; band < bands; band++)
        next[band + 1] = (uint16_t)(next[band + 1] + next[band]);
    memcpy(sorted->starts, next, (size_t)(bands + 1) * sizeof *next);
    for (int e = 0; e < count; e++)
        copy_capsule(&projected, entries[e] & 0xFFFF, &sorted->capsules[next[entries[e] >> 16]++]);
}

/* ---- Drawing ---- */

/* The light falls smoothly from the capsule's line to nothing at its radius. */
WIDE_INLINE void add_to_patch(const Capsule *capsule, float *patch, int column, int row) {
    static const float xs[PATCH_PIXELS] = {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3};
    static const float ys[PATCH_PIXELS] = {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
    for (int i = 0; i < PATCH_PIXELS; i += FLOAT_LANES) {
        Floats x = floats_load(xs + i) + (0.5F - capsule->x) + (float)(column * PATCH);
        Floats y = floats_load(ys + i) + (0.5F - capsule->y) + (float)(row * PATCH);
        Floats along =
            floats_share((x * capsule->dx + y * capsule->dy) * capsule->per_length_squared);
        x -= along * capsule->dx;
        y -= along * capsule->dy;
        Floats cover = floats_max(1 - (x * x + y * y) * capsule->per_radius_squared, (Floats){0});
        cover *= cover;
        for (int c = 0; c < CHANNELS; c++) {
            float *light = patch + c * PATCH_PIXELS + i;
            floats_store(light, floats_load(light) + cover * capsule->light[c]);
        }
    }
}

void WIDE(capsules_draw)(const Film *given, const Sorted *sorted, int count, int band) {
    const Film film = *given;
    int first_row = band * BAND_PATCHES, last_row = first_row + BAND_PATCHES - 1;
    for (int b = 0; b < count; b++) {
        /* A batch's run is too short for the processor to notice by itself. */
        const Sorted *batch = &sorted[b], *next = batch + (b + 1 < count);
        __builtin_prefetch(&(next + (b + 2 < count))->starts[band]);
        fetch_early(&next->capsules[next->starts[band]], &next->capsules[next->starts[band + 1]]);
        for (int i = batch->starts[band], end = batch->starts[band + 1]; i < end; i++) {
            const Capsule capsule = batch->capsules[i];
            int top = capsule.top > first_row ? capsule.top : first_row;
            int bottom = capsule.bottom < last_row ? capsule.bottom : last_row;
            for (int row = top; row <= bottom; row++)
                for (int column = capsule.left; column <= capsule.right; column++)
                    add_to_patch(&capsule, patch_at(&film, column, row), column, row);
        }
    }
}

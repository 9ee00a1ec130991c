/* The lives of tracers: how many there are, and where each is born. */
#include "tracers.h"

#include <stdlib.h>

#include "flow.h"
#include "silt/sdk/geometry/trig.h"

/* Shares of the box's side. */
static const float BED_RADIUS = 0.4F, BED_HEIGHT = 0.1F;
static const double THREAD_TURNS_A_SECOND = 0.05, COAL_TURNS_A_SECOND = 0.25;

/* What a frame's births have in common. */
typedef struct Spawner {
    const Volume *volume;
    uint64_t key;
    Coal coals[COALS];
} Spawner;

/* A tracer's own run of random numbers. */
typedef struct RandomStream {
    uint64_t state;
} RandomStream;

static float roll(RandomStream *stream) {
    stream->state = silt_mix(stream->state + 1);
    return (float)(stream->state >> 40) * 0x1p-24F;
}

static Vector anywhere(const Volume *volume, RandomStream *stream) {
    Vector place = box_size(volume);
    for (int i = 0; i < AXES; i++) place.on[i] *= roll(stream);
    return place;
}

/* Thickest in the middle, and thinning out to `radius` along each axis. */
static Vector scattered(Vector centre, float radius, RandomStream *stream) {
    for (int i = 0; i < AXES; i++) {
        float first = roll(stream);
        centre.on[i] += (first - roll(stream)) * radius;
    }
    return centre;
}

double threads_turned(const Volume *volume) {
    return THREAD_TURNS_A_SECOND * volume->frame / FRAMES_A_SECOND;
}

/* Threads start evenly over a slowly turning sphere, as the seeds of a sunflower lie on a disc. */
static Vector thread_start(const Volume *volume, int thread) {
    double height = (2 * thread + 1.0) / volume->mode.threads - 1,
           girth = sqrt(1 - height * height);
    double turns = thread * GOLDEN_TURN + threads_turned(volume);
    return vector_of(girth * cosine_of_turns(turns), height, girth * sine_of_turns(turns));
}

static Vector beside_stirrer(const Volume *volume, RandomStream *stream) {
    const Stirring *stirring = &volume->stirring;
    const Mode *mode = &volume->mode;
    bool second = stirring->hands[1].frames_left > 0 &&
                  (stirring->hands[0].frames_left <= 0 || roll(stream) < 0.5F);
    const Stirrer *stirrer = &stirring->stirrers[second];
    Vector centre = vector_between(stirrer->was, stirrer->at, roll(stream));
    if (!mode->threads) return scattered(centre, mode->reach, stream);
    int thread = (int)(roll(stream) * (double)mode->threads);
    return scattered(vector_along(centre, thread_start(volume, thread), mode->reach), mode->scatter,
                     stream);
}

/* Of two coals, the one that glows more. */
static Vector on_bed(const Spawner *spawner, RandomStream *stream) {
    int first = (int)(roll(stream) * (double)COALS), second = (int)(roll(stream) * (double)COALS);
    int coal = spawner->coals[first].glow > spawner->coals[second].glow ? first : second;
    float nearness = roll(stream);
    return scattered(spawner->coals[coal].at,
                     COAL_RADIUS * spawner->volume->side * 2 * nearness * nearness, stream);
}

static void rebirth(const Spawner *spawner, Batch *batch, int i) {
    const Volume *volume = spawner->volume;
    RandomStream stream = {silt_random(spawner->key, batch->first + i, 0, 0)};
    float lot = roll(&stream) - volume->mode.at_stirrer;
    Vector place = inside_box(volume, lot < 0                     ? beside_stirrer(volume, &stream)
                                      : lot < volume->mode.at_bed ? on_bed(spawner, &stream)
                                                                  : anywhere(volume, &stream));
    for (int axis = 0; axis < AXES; axis++) batch->at[axis][i] = place.on[axis];
    for (int row = 0; row < MOTION_ROWS; row++) batch->motion[row][i] = 0;
    batch->motion[MOTION_SOURCED][i] = lot < volume->mode.at_bed;
}

static void step_job(void *user, int job, int worker) {
    (void)worker;
    const Spawner *spawner = user;
    const Volume *volume = spawner->volume;
    SiltSimd simd = volume->host->world->simd;
    Batch batch;
    for (int i = job * JOB_BATCHES; i < (job + 1) * JOB_BATCHES && i < batches_in(volume->born);
         i++) {
        WIDE_PICK(simd, batch_read)(volume, i, &batch);
        WIDE_PICK(simd, batch_move)(volume, &batch, 1);
        for (int k = 0; k < batch.count; k++)
            if (batch.motion[MOTION_AGE][k] >= 1) rebirth(spawner, &batch, k);
        WIDE_PICK(simd, batch_write)(volume, &batch);
    }
}

/* Each coal brightens and dims in its own time. */
void coals_find(const Volume *volume, Coal coals[COALS]) {
    Vector size = box_size(volume);
    double seconds = (double)volume->frame / FRAMES_A_SECOND;
    for (int i = 0; i < COALS; i++) {
        RandomStream stream = {silt_random(volume->host->world->seed, i, 0, 0)};
        double out = BED_RADIUS * sqrt((i + (double)roll(&stream)) / COALS),
               turns = i * GOLDEN_TURN;
        Vector coal =
            vector_of(size.on[0] * (0.5 + out * cosine_of_turns(turns)),
                      size.on[1] - BED_HEIGHT * volume->side * (1.6 - 0.6 * out / BED_RADIUS),
                      size.on[2] * (0.5 + out * sine_of_turns(turns)));
        double pace = COAL_TURNS_A_SECOND * (0.5 + roll(&stream));
        float glow = 0.5F + 0.5F * (float)sine_of_turns(roll(&stream) + pace * seconds);
        coals[i] = (Coal){coal, glow};
    }
}

/* They warm the fluid over them as they glow. */
static void tend_coals(Spawner *spawner) {
    const Volume *volume = spawner->volume;
    coals_find(volume, spawner->coals);
    for (const Coal *coal = spawner->coals; coal < spawner->coals + COALS; coal++) {
        Push warmth = {coal->at, coal->at, COAL_WARMTH_RADIUS * volume->side,
                       .dye = COAL_DYE * coal->glow * coal->glow};
        WIDE_PICK(volume->host->world->simd, flow_push)(volume, &warmth);
    }
}

void tracers_step(Volume *volume, uint64_t key) {
    const SiltHost *host = volume->host;
    Spawner spawner = {.volume = volume, .key = key};
    if (volume->mode.at_bed > 0) tend_coals(&spawner);
    host->parallel(host, jobs_in(batches_in(volume->born)), step_job, &spawner);
}

/* ---- How many ---- */

static bool has_shape(const SiltField *field, int rows, int columns) {
    return field->rank == 2 && field->shape[0] == rows && field->shape[1] == columns;
}

static bool holds(const Volume *volume, int count) {
    return has_shape(volume->places, count, AXES) && has_shape(volume->motion, MOTION_ROWS, count);
}

/* Gives a field new rows, each of which starts with `kept` floats of the old one's. */
static bool reshape(const SiltHost *host, const SiltField *field, const int shape[2], int rows,
                    size_t kept) {
    float *held = malloc(((size_t)rows * kept + 1) * sizeof *held);
    if (!held) host->report(host, SILT_ERROR, (SiltPlace){0}, "out of memory");
    for (int row = 0; held && kept && row < rows; row++)
        memcpy(held + (size_t)row * kept, (float *)field->data + row * field->stride,
               kept * sizeof *held);
    bool shaped = held && host->shape_field(host, field, 2, shape);
    for (int row = 0; shaped && row < rows; row++)
        memcpy((float *)field->data + row * field->stride, held + (size_t)row * kept,
               kept * sizeof *held);
    free(held);
    return shaped;
}

/* New ones start anywhere, and at any age, so that they do not all die together. */
static void sow(Volume *volume, int count) {
    uint64_t key = silt_mix(silt_mix(volume->host->world->seed) + volume->frame);
    float *places = volume->places->data,
          *ages = (float *)volume->motion->data + MOTION_AGE * count;
    for (int i = volume->born; i < count; i++) {
        RandomStream stream = {silt_random(key, i, 0, 0)};
        Vector place = anywhere(volume, &stream);
        memcpy(places + i * AXES, place.on, sizeof place.on);
        ages[i] = roll(&stream);
    }
    volume->born = count;
}

bool tracers_resize(Volume *volume) {
    int count = (int)volume->count->value;
    if (count != volume->born) device_fetch(volume, true);
    if (!holds(volume, volume->born)) volume->born = 0;
    if (!holds(volume, count)) {
        size_t kept = (size_t)(volume->born = volume->born < count ? volume->born : count);
        if (!reshape(volume->host, volume->places, (int[]){count, AXES}, 1, kept * AXES) ||
            !reshape(volume->host, volume->motion, (int[]){MOTION_ROWS, count}, MOTION_ROWS, kept))
            return false;
    }
    sow(volume, count);
    return true;
}

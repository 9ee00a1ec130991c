/* A frame of the picture: the light fades, the tracers add to it, and it is developed.
 *
 * Where no earlier frame can be built on, the trails are made by following each tracer back through
 * the present flow. So a world that nobody looks at pays nothing, and one frame is enough. */
#include "picture.h"

#include "gpu.h"

enum {
    ROUND_BATCHES = 512,  /* drawn at a time, which bounds the memory that capsules take */
    LONGEST_EXPOSURE = 6, /* frames */
    TRACED_EXPOSURES = 12,
};
static const float FAINTEST_TRAIL = 0.05F;

typedef struct Round {
    Exposure exposure;
    int first, count; /* batches */
    Batch *traced;    /* NULL if they are drawn just where they are */
    bool going_back;
    float kept; /* of the light that is there */
} Round;

typedef struct Developing {
    const Volume *volume;
    const SiltFrame *frame;
    float glow;
} Developing;

static SiltSimd simd_of(const Volume *volume) {
    return volume->host->world->simd;
}

static bool lay_out(const Volume *volume, const SiltCamera *camera) {
    Film *film = volume->film;
    if (film->light) return true;
    film->columns = (camera->width + PATCH - 1) / PATCH;
    film->rows = (camera->height + PATCH - 1) / PATCH;
    film->bands = (film->rows + BAND_PATCHES - 1) / BAND_PATCHES;
    film->glow_stride = (film->columns / BLOCK_LINE + 1) * BLOCK_LINE + GLOW_MARGIN;
    size_t light = (size_t)(film->columns * film->rows * PATCH_FLOATS);
    size_t plane = (size_t)(film->glow_stride * (film->rows + 2 * GLOW_MARGIN));
    float **groups[] = {film->sums, film->near, film->far, film->spare};
    size_t planes = CHANNELS * sizeof groups / sizeof *groups;
    stock_free(&film->workspace);
    if (!stock_reserve(volume->host, &film->workspace, light + planes * plane)) return false;
    film->light = film->workspace.next;
    for (size_t i = 0; i < planes; i++)
        groups[i / CHANNELS][i % CHANNELS] =
            film->light + light + i * plane + GLOW_MARGIN * film->glow_stride;
    return true;
}

static void make_job(void *user, int job, int worker) {
    (void)worker;
    const Round *round = user;
    const Volume *volume = round->exposure.volume;
    SiltSimd simd = simd_of(volume);
    Batch own;
    for (int i = job * JOB_BATCHES; i < (job + 1) * JOB_BATCHES && i < round->count; i++) {
        Batch *batch = round->traced ? &round->traced[i] : &own;
        if (round->going_back) WIDE_PICK(simd, batch_move)(volume, batch, -round->exposure.frames);
        else WIDE_PICK(simd, batch_read)(volume, round->first + i, batch);
        Sorted *sorted = (Sorted *)volume->film->sorted.next + i;
        WIDE_PICK(simd, capsules_make)(&round->exposure, batch, sorted);
    }
}

/* The middle bands hold the most, so they go first. */
static void draw_job(void *user, int job, int worker) {
    (void)worker;
    const Round *round = user;
    const Film *film = round->exposure.volume->film;
    SiltSimd simd = simd_of(round->exposure.volume);
    int band = film->bands / 2 + (job % 2 ? -(job + 1) / 2 : job / 2);
    if (round->kept < 1) WIDE_PICK(simd, light_fade)(film, band, round->kept);
    WIDE_PICK(simd, capsules_draw)(film, (const Sorted *)film->sorted.next, round->count, band);
}

static float power(float base, int exponent) {
    float result = 1;
    while (exponent-- > 0) result *= base;
    return result;
}

/* The slider's default leaves the choice to the mode. */
static float kept_a_frame(const Volume *volume) {
    const SiltParam *trails = volume->trails;
    return trails->value == trails->desc->fallback ? volume->mode.trails : (float)trails->value;
}

static Shot plan_shot(const Volume *volume, bool afresh) {
    const Film *film = volume->film;
    uint32_t passed = volume->frame - film->frame;
    Shot shot = {passed > 0, (int)passed, .glow = volume->mode.glow * (float)volume->bloom->value};
    if (afresh || !film->exposed || passed > LONGEST_EXPOSURE || (!passed && film->restyled)) {
        int length = 1;
        while (power(kept_a_frame(volume), length) > FAINTEST_TRAIL) length++;
        shot.frames = (length + TRACED_EXPOSURES - 1) / TRACED_EXPOSURES;
        if (shot.frames > LONGEST_EXPOSURE) shot.frames = LONGEST_EXPOSURE;
        shot.exposures = (length + shot.frames - 1) / shot.frames;
    }
    shot.kept = power(kept_a_frame(volume), shot.frames);
    return shot;
}

static bool expose(const Volume *volume, const SiltCamera *camera, const Shot *shot) {
    int exposures = shot->exposures;
    if (exposures > 1) flow_find_nodes(volume);
    const SiltHost *host = volume->host;
    Film *film = volume->film;
    int batches = batches_in(volume->born);
    size_t most = (size_t)(batches < ROUND_BATCHES ? batches : ROUND_BATCHES);
    if (!stock_reserve(host, &film->sorted, most * sizeof(Sorted) / sizeof(float)) ||
        (exposures > 1 &&
         !stock_reserve(host, &film->traced, most * sizeof(Batch) / sizeof(float))))
        return false;
    float kept = shot->kept;
    Round round = {.exposure = {volume, camera, (float)shot->frames, 0},
                   .traced = exposures > 1 ? (Batch *)film->traced.next : NULL,
                   .kept = exposures > 1 ? 0 : kept};
    for (; round.first < batches; round.first += ROUND_BATCHES) {
        round.count = batches - round.first < ROUND_BATCHES ? batches - round.first : ROUND_BATCHES;
        for (int i = 0; i < exposures; i++) {
            round.going_back = i > 0;
            round.exposure.weight = (1 - kept) * power(kept, i);
            host->parallel(host, jobs_in(round.count), make_job, &round);
            host->parallel(host, film->bands, draw_job, &round);
            round.kept = 1;
        }
    }
    return true;
}

static void sum_job(void *user, int band, int worker) {
    (void)worker;
    const Volume *volume = ((const Developing *)user)->volume;
    WIDE_PICK(simd_of(volume), light_sum)(volume->film, band);
}

static void spread_job(void *user, int channel, int worker) {
    (void)worker;
    const Volume *volume = ((const Developing *)user)->volume;
    WIDE_PICK(simd_of(volume), light_spread)(volume->film, channel);
}

static void develop_job(void *user, int band, int worker) {
    (void)worker;
    const Developing *developing = user;
    const Volume *volume = developing->volume;
    WIDE_PICK(simd_of(volume), light_develop)
    (volume->film, &volume->mode, developing->glow, developing->frame, band);
}

static bool render_on_cpu(const Volume *volume, const SiltFrame *frame) {
    const SiltHost *host = volume->host;
    Shot shot = plan_shot(volume, frame->afresh);
    if (!lay_out(volume, &frame->camera)) return false;
    bool exposed = !shot.exposures || expose(volume, &frame->camera, &shot);
    Developing developing = {volume, frame, shot.glow};
    host->parallel(host, volume->film->bands, sum_job, &developing);
    host->parallel(host, CHANNELS, spread_job, &developing);
    host->parallel(host, volume->film->bands, develop_job, &developing);
    return exposed;
}

static bool render_on_gpu(Volume *volume, const SiltFrame *frame) {
    Shot shot = plan_shot(volume, frame->afresh);
    if (gpu_render(volume->device.gpu, &shot, frame)) return true;
    device_fall_back(volume);
    return render_on_cpu(volume, frame);
}

void picture_render(const SiltHost *host, void *state, const SiltFrame *frame) {
    Volume *volume = state;
    if (!volume->flow || !volume_ready(volume)) return;
    if (!volume->film) volume->film = host->allocate(host, sizeof *volume->film);
    Film *film = volume->film;
    if (!film) return;
    if (film->width != frame->camera.width || film->height != frame->camera.height) {
        film->width = frame->camera.width;
        film->height = frame->camera.height;
        film->light = NULL;
        film->exposed = false;
    }
    film->exposed =
        volume->device.gpu ? render_on_gpu(volume, frame) : render_on_cpu(volume, frame);
    film->frame = volume->frame;
    film->restyled = false;
}

void picture_forget(const Volume *volume) {
    if (volume->film) volume->film->exposed = false;
}

void picture_restyle(const Volume *volume) {
    if (volume->film) volume->film->restyled = true;
}

void volume_picture_free(Volume *volume) {
    if (!volume->film) return;
    stock_free(&volume->film->workspace);
    stock_free(&volume->film->sorted);
    stock_free(&volume->film->traced);
}

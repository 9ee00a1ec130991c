/* An animated GIF that plays at the world's own pace. */
#include <cgif.h>
#include <errno.h>
#include <stdlib.h>

#include "native/quantizer.h"
#include "native/sampler.h"

enum {
    DEFAULT_EVERY = 3,  /* 20 frames a second, which hundredths give exactly */
    SHORTEST_DELAY = 2, /* hundredths of a second; viewers slow anything shorter right down */
    LONGEST_DELAY = 50, /* so that sparse frames make a time-lapse */
};

struct Gif {
    Sampler sampler;
    CGIF *encoder;
    SiltImage frame;
    const char *show;
    uint32_t *before; /* the last frame; at first zero, which no drawn pixel is */
    uint8_t *indices;
    uint64_t ticks; /* shown so far */
    Quantizer quantizer;
};

static int keep_bytes(void *sampler, const uint8_t *bytes, size_t size) {
    sampler_keep(sampler, bytes, size);
    return 0;
}

static void gif_free(Gif *gif) {
    sampler_close(&gif->sampler);
    free(gif->frame.pixels);
    free(gif->before);
    free(gif->indices);
    free(gif);
}

static bool start_encoder(Gif *gif) {
    size_t pixels = (size_t)gif->frame.width * (size_t)gif->frame.height;
    gif->frame.pixels = malloc(pixels * sizeof *gif->frame.pixels);
    gif->before = calloc(pixels, sizeof *gif->before);
    gif->indices = malloc(pixels);
    if (!gif->frame.pixels || !gif->before || !gif->indices) return false;
    gif->encoder = cgif_newgif(&(CGIF_Config){
        .attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
        .width = (uint16_t)gif->frame.width,
        .height = (uint16_t)gif->frame.height,
        .pWriteFn = keep_bytes,
        .pContext = &gif->sampler,
    });
    return gif->encoder;
}

Gif *gif_start(SiltWorld *world, const char *path, int scale, const char *show, int every,
               Failure *failure) {
    Gif *gif = calloc(1, sizeof *gif);
    if (!gif) {
        cannot_write(failure, path, "%s", strerror(ENOMEM));
        return NULL;
    }
    gif->show = show;
    if (frame_size(world, scale, path, &gif->frame, failure) &&
        sampler_open(&gif->sampler, path, every ? every : DEFAULT_EVERY, failure) &&
        (start_encoder(gif) || cannot_write(failure, path, "%s", strerror(ENOMEM))))
        return gif;
    gif_free(gif);
    return NULL;
}

/* In hundredths of a second, with the rounding carried from frame to frame. */
static uint16_t next_delay(Gif *gif, const SiltWorld *world) {
    uint64_t rate = (uint64_t)silt_find_param(world, "tick_rate")->value;
    uint64_t before = gif->ticks * 100 / rate;
    gif->ticks += gif->sampler.every;
    uint64_t delay = gif->ticks * 100 / rate - before;
    return delay < SHORTEST_DELAY  ? SHORTEST_DELAY
           : delay > LONGEST_DELAY ? LONGEST_DELAY
                                   : (uint16_t)delay;
}

static void add_frame(Gif *gif, SiltWorld *world) {
    if (!frame_draw(world, &gif->frame, gif->show, true)) {
        gif->sampler.error = ENOMEM;
        return;
    }
    uint32_t *drawn = gif->frame.pixels;
    size_t pixels = (size_t)gif->frame.width * (size_t)gif->frame.height;
    quantize(&gif->quantizer, drawn, gif->before, pixels, gif->indices);
    gif->frame.pixels = gif->before;
    gif->before = drawn;
    /* Pixels that have not changed are left transparent, which makes still parts cost nothing. */
    CGIF_FrameConfig frame = {
        .pLocalPalette = (uint8_t *)gif->quantizer.colors,
        .numLocalPaletteEntries = (uint16_t)(gif->quantizer.count + 1),
        .transIndex = (uint8_t)gif->quantizer.count,
        .pImageData = gif->indices,
        .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE | CGIF_FRAME_ATTR_HAS_SET_TRANS,
        .delay = next_delay(gif, world),
    };
    if (cgif_addframe(gif->encoder, &frame) != CGIF_OK) gif->sampler.error = ENOMEM;
}

void gif_sample(Gif *gif, SiltWorld *world) {
    if (sampler_due(&gif->sampler)) add_frame(gif, world);
}

static bool copy_spool(FILE *file, const void *user) {
    const Sampler *sampler = user;
    char block[1 << 16];
    size_t size;
    while ((size = fread(block, 1, sizeof block, sampler->spool)) > 0)
        if (fwrite(block, 1, size, file) != size) return false;
    return !ferror(sampler->spool);
}

bool gif_finish(Gif *gif, SiltWorld *world, Failure *failure) {
    if (sampler_behind(&gif->sampler)) add_frame(gif, world);
    if (cgif_close(gif->encoder) != CGIF_OK && !gif->sampler.error) gif->sampler.error = ENOMEM;
    bool written = sampler_deliver(&gif->sampler, copy_spool, &gif->sampler, failure);
    gif_free(gif);
    return written;
}

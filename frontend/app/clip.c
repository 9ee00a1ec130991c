/* A rectangle of matter, by name, so that it can go into any world. */
#include "app/clip.h"

#include <stdlib.h>

#include "app/picture.h"

bool clip_allocate(Clip *clip, int width, int height, size_t most_names) {
    *clip = (Clip){.width = width,
                   .height = height,
                   .cells = calloc((size_t)width * (size_t)height, sizeof *clip->cells),
                   .names = calloc(most_names + 1, sizeof *clip->names),
                   .name_count = 1};
    if (clip->cells && clip->names) return true;
    clip_free(clip);
    return false;
}

bool clip_keep_state(Clip *clip, SiltWorld *world, SiltRect area) {
    SiltRegion *region = silt_copy(world, area);
    if (!region) return false;
    const void *bytes = silt_region_bytes(region, &clip->state_size);
    clip->view = silt_state(world)->view;
    clip->state = malloc(clip->state_size);
    if (clip->state) memcpy(clip->state, bytes, clip->state_size);
    silt_region_free(region);
    return clip->state != NULL;
}

void clip_free(Clip *clip) {
    free(clip->state);
    for (size_t i = 0; clip->names && i < clip->name_count; i++) free(clip->names[i]);
    free(clip->names);
    free(clip->cells);
    *clip = (Clip){0};
}

/* A paste mirrors first and then rotates, so a later mirror reverses the rotation. */
static SiltPaste turned(SiltPaste how, Turn turn) {
    int turns = turn == TURN_CLOCKWISE ? how.turns + 1 : (turn == TURN_FLIP ? 4 : 6) - how.turns;
    return (SiltPaste){.mirror = how.mirror != (turn != TURN_CLOCKWISE), .turns = turns % 4};
}

bool turn_clip(Clip *clip, Turn turn) {
    int width = clip->width, height = clip->height;
    uint16_t *cells = calloc((size_t)width * (size_t)height, sizeof *cells);
    if (!cells) return false;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int to = turn == TURN_FLIP    ? y * width + width - 1 - x
                     : turn == TURN_UPEND ? (height - 1 - y) * width + x
                                          : x * height + height - 1 - y;
            cells[to] = clip->cells[y * width + x];
        }
    }
    free(clip->cells);
    clip->cells = cells;
    clip->turn = turned(clip->turn, turn);
    if (turn == TURN_CLOCKWISE) {
        clip->width = height;
        clip->height = width;
    }
    return true;
}

bool clip_draw(const Clip *clip, const SiltWorld *world, SiltImage *image) {
    static const uint32_t ALPHA = 0xD8000000u, RGB = 0xFFFFFFu;
    if (!image_resize(image, clip->width, clip->height)) return false;
    uint32_t colors[SILT_MAX_MATERIALS] = {0};
    for (size_t i = 1; i < clip->name_count; i++) {
        int material = silt_find_material(world, clip->names[i]);
        if (material >= 0)
            colors[i] = ALPHA | (silt_material_at(world, (size_t)material)->color & RGB);
    }
    for (int i = 0; i < clip->width * clip->height; i++) image->pixels[i] = colors[clip->cells[i]];
    return true;
}

/* What the picture declares: the keys that give a material its look, and the drawing parameters. */
#include "modules/render/picture.h"

#include <stdlib.h>

#include "modules/render/painter.h"

enum { MAX_INKS = 64 };

static bool declare_keys(const SiltHost *core, Picture *picture) {
    static const SiltKeyDesc ink = {.name = "ink", .type = SILT_COLOR};
    picture->color = core->material_key(
        core, &(SiltKeyDesc){.name = "color",
                             .type = SILT_LIST,
                             .item = &ink,
                             .min = 1,
                             .max = MAX_INKS,
                             .help = "Its colour, or several inks of which each cell takes one."});
    picture->glow = core->material_key(
        core, &(SiltKeyDesc){.name = "glow",
                             .max = 1,
                             .help = "How much light it gives off, in its own ink."});
    picture->grain = core->material_key(
        core, &(SiltKeyDesc){.name = "grain",
                             .max = 1,
                             .fallback = 0.3,
                             .help = "How much its brightness differs from cell to cell."});
    picture->opacity = core->material_key(
        core, &(SiltKeyDesc){.name = "opacity",
                             .max = 1,
                             .fallback = 1,
                             .help = "Below 1, what lies behind it shows through."});
    picture->flicker = core->material_key(
        core, &(SiltKeyDesc){.name = "flicker",
                             .max = 1,
                             .help = "The share of ticks on which a cell takes a new ink."});
    return picture->color && picture->glow && picture->grain && picture->opacity &&
           picture->flicker;
}

static bool declare_params(const SiltHost *core, Picture *picture) {
    static const char *const styles[] = {"pixel", "smooth", NULL};
    picture->style = core->param(
        core, &(SiltKeyDesc){.name = "picture.style",
                             .type = SILT_CHOICE,
                             .choices = styles,
                             .drawing = true,
                             .help = "Whether enlarged cells are squares or have round outlines."});
    picture->bloom =
        core->param(core, &(SiltKeyDesc){.name = "picture.bloom",
                                         .max = 2,
                                         .fallback = 1,
                                         .drawing = true,
                                         .help = "How strongly light spreads from what glows."});
    picture->grain_scale =
        core->param(core, &(SiltKeyDesc){.name = "picture.grain",
                                         .max = 2,
                                         .fallback = 1,
                                         .drawing = true,
                                         .help = "Multiplies the grain of every material."});
    picture->relief = core->param(
        core, &(SiltKeyDesc){.name = "picture.relief",
                             .max = 1,
                             .fallback = 0.5,
                             .drawing = true,
                             .help = "How much top edges are lit and undersides shaded."});
    return picture->style && picture->bloom && picture->grain_scale && picture->relief;
}

bool picture_declare(const SiltHost *core) {
    Picture *picture = core->allocate(core, sizeof *picture);
    world_of(core)->picture = picture;
    if (picture) picture->core = core;
    return picture && declare_keys(core, picture) && declare_params(core, picture) &&
           import_declare(core) && camera_declare(core, &picture->camera);
}

void picture_free(SiltWorld *world) {
    if (!world->picture) return;
    arena_free(&world->picture->memory);
    free(world->picture->cache.data);
    free(world->picture->backup.data);
}

void silt_picture_size(const SiltWorld *world, int *width, int *height) {
    const CameraParams *camera = &world->picture->camera;
    bool deep = world->state.view == SILT_VOLUME;
    *width = deep ? (int)camera->width->value : world->state.width;
    *height = deep ? (int)camera->height->value : world->state.height;
}

bool picture_fits(SiltWorld *world, const SiltImage *image) {
    int width, height;
    silt_picture_size(world, &width, &height);
    if (image->pixels && image->width == width && image->height == height) return true;
    return diagnose(&world->diagnostics, SILT_ERROR, (SiltPlace){0}, NULL,
                    "the picture needs an image of %d by %d pixels, and this one has %d by %d",
                    width, height, image->pixels ? image->width : 0,
                    image->pixels ? image->height : 0);
}

const Kernels *picture_kernels(const SiltWorld *world) {
    return WIDE_PICK(world->state.simd, picture_kernel_table)();
}

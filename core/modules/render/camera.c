/* The camera of the volume view, and the frames that layers render through it. */
#include <math.h>

#include "modules/render/painter.h"

enum { LEAST_SIDE_PIXELS = 64, MOST_SIDE_PIXELS = 3840 };
/* The eye keeps this many of the box's longest sides from its middle, so it is never inside. */
static const double DISTANCE_SIDES = 2.1;
/* At a zoom of 1, the share of the picture's height that such a side takes at the middle. */
static const double SIDE_SHARE = 0.8;

/* clang-format off */
static const SiltKeyDesc KEYS[] = {
    {"camera.width", "The width of the volume view's picture.", "pixels", SILT_INTEGER,
     LEAST_SIDE_PIXELS, MOST_SIDE_PIXELS, 960, .drawing = true},
    {"camera.height", "The height of the volume view's picture.", "pixels", SILT_INTEGER,
     LEAST_SIDE_PIXELS, MOST_SIDE_PIXELS, 540, .drawing = true},
    {"camera.yaw", "How far round the box the camera stands.", "degrees", SILT_NUMBER,
     -180, 180, 0, .drawing = true},
    {"camera.pitch", "How far above the box the camera stands.", "degrees", SILT_NUMBER,
     -89, 89, 0, .drawing = true},
    {"camera.zoom", "How much the camera magnifies.", NULL, SILT_NUMBER,
     0.4, 4, 1, .drawing = true},
    {"camera.drift", "How fast the camera circles the box by itself.", "degrees a second",
     SILT_NUMBER, -30, 30, 0, .drawing = true},
};
/* clang-format on */

bool camera_declare(const SiltHost *core, CameraParams *camera) {
    const SiltParam **params[] = {&camera->width, &camera->height, &camera->yaw,
                                  &camera->pitch, &camera->zoom,   &camera->drift};
    for (size_t i = 0; i < sizeof params / sizeof *params; i++)
        if (!(*params[i] = core->param(core, &KEYS[i]))) return false;
    return true;
}

bool silt_camera(const SiltWorld *world, SiltCamera *camera) {
    const SiltState *state = &world->state;
    const CameraParams *params = &world->picture->camera;
    if (state->view != SILT_VOLUME) return false;
    double seconds = (double)world->frame / 60;
    double yaw = (params->yaw->value + params->drift->value * seconds) * M_PI / 180;
    double pitch = params->pitch->value * M_PI / 180;
    double sides[3] = {state->width, state->height, state->depth};
    *camera = (SiltCamera){
        .right = {cos(yaw), 0, sin(yaw)},
        .down = {sin(yaw) * sin(pitch), cos(pitch), -cos(yaw) * sin(pitch)},
        .forward = {-sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch)},
        .distance = DISTANCE_SIDES * fmax(sides[0], fmax(sides[1], sides[2])),
    };
    silt_picture_size(world, &camera->width, &camera->height);
    camera->focal_length = params->zoom->value * SIDE_SHARE * DISTANCE_SIDES * camera->height;
    for (int i = 0; i < 3; i++)
        camera->eye[i] = sides[i] / 2 - camera->distance * camera->forward[i];
    return true;
}

const SiltRect *camera_render(SiltWorld *world, const SiltImage *image, size_t *count) {
    Picture *picture = world->picture;
    SiltFrame frame = {
        .pixels = image->pixels, .stride = image->stride, .afresh = !picture->current};
    silt_camera(world, &frame.camera);
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < frame.camera.width; x++) frame.pixels[y * frame.stride + x] = OPAQUE;
    size_t errors = world->diagnostics.errors;
    for (size_t i = 0; i < world->registry.layers.count; i++) {
        const Layer *layer = world->registry.layers.items[i];
        if (layer->desc.render && plugin_enabled(layer->plugin))
            layer->desc.render(&layer->plugin->host, layer->plugin->state, &frame);
    }
    picture->current = world->diagnostics.errors == errors;
    picture->whole = (SiltRect){0, 0, image->width, image->height};
    *count = picture->current;
    return picture->current ? &picture->whole : NULL;
}

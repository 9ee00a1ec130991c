/* Reads the picture of a top view as linear light. */
#include "support/pixels.h"

void smooth_the_paper(SiltWorld *world) {
    command(world, "param: {name: look.roughness, value: 0}");
    command(world, "param: {name: look.granulation, value: 0}");
    command(world, "param: {name: look.paper, value: '#ffffff'}");
}

uint32_t *pixels_of(SiltWorld *world) {
    int width, height;
    silt_picture_size(world, &width, &height);
    uint32_t *pixels = calloc((size_t)width * height, sizeof *pixels);
    assert_non_null(pixels);
    assert_true(silt_draw(world, &(SiltImage){pixels, width, height, width}));
    return pixels;
}

static double linear(uint32_t bits) {
    double level = (bits & 0xFF) / 255.0;
    return level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
}

Light light_of(uint32_t pixel) {
    return (Light){linear(pixel >> 16), linear(pixel >> 8), linear(pixel)};
}

Light light_at(SiltWorld *world, int x, int y) {
    uint32_t *pixels = pixels_of(world);
    Light light = light_of(pixels[y * silt_state(world)->width + x]);
    free(pixels);
    return light;
}

// What every shader starts with: the box, and how a grid lies in an atlas of its slices.
precision highp float;
precision highp int;
precision highp sampler2D;

#include "../tuning.h"

const ivec3 X = ivec3(1, 0, 0), Y = ivec3(0, 1, 0), Z = ivec3(0, 0, 1);

uniform ivec3 size; // of the box, in cells
uniform float side; // the mean of those

// A tile is the texels of one slice.
vec4 atlas_at(sampler2D atlas, ivec2 tile, ivec3 at) {
    uint slice = uint(at.z), columns = uint(ATLAS_COLUMNS);
    return texelFetch(atlas, at.xy + ivec2(slice % columns, slice / columns) * tile, 0);
}

ivec3 atlas_place(vec2 fragment, ivec2 tile) {
    ivec2 slice = ivec2(fragment / vec2(tile));
    return ivec3(ivec2(fragment) - slice * tile, slice.y * ATLAS_COLUMNS + slice.x);
}

float share(float value) {
    return clamp(value, 0.0, 1.0);
}

float squared(float value) {
    return value * value;
}

// Shortened, if it is longer than that.
vec3 within(vec3 vector, float longest) {
    return vector * (longest / max(length(vector), longest));
}

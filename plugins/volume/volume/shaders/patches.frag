#version 300 es
// The mean light of each patch of pixels.
#include "common.glsl"
#include "light.glsl"

uniform sampler2D light;

out vec4 mean;

void main() {
    vec3 sum = vec3(0);
    for (int y = 0; y < PATCH; y++)
        for (int x = 0; x < PATCH; x++)
            sum += light_at(light, ivec2(gl_FragCoord.xy) * PATCH + ivec2(x, y));
    mean = vec4(sum / float(PATCH * PATCH), 1.0);
}

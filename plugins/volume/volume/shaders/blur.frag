#version 300 es
// Weights of 1, 4, 6, 4 and 1 each way. There are few patches, so one pass costs less than two.
#include "common.glsl"
#include "light.glsl"

const float WEIGHTS[5] = float[](1.0, 4.0, 6.0, 4.0, 1.0);

uniform sampler2D patches;
uniform int apart;

out vec4 blurred;

void main() {
    vec3 sum = vec3(0);
    for (int y = 0; y < 5; y++)
        for (int x = 0; x < 5; x++)
            sum += light_at(patches, ivec2(gl_FragCoord.xy) + (ivec2(x, y) - 2) * apart) *
                   (WEIGHTS[x] * WEIGHTS[y]);
    blurred = vec4(sum / 256.0, 1.0);
}

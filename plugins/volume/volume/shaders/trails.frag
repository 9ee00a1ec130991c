#version 300 es
// Adds an exposure to the light, which blending fades.
#include "common.glsl"

// The weights of all exposures sum to 1, so with this the light never overflows a half float.
const float BRIGHTEST = 30000.0;

uniform sampler2D exposure;
uniform float weight, kept;

out vec4 added;

void main() {
    added = vec4(min(texelFetch(exposure, ivec2(gl_FragCoord.xy), 0).rgb, BRIGHTEST) * weight, kept);
}

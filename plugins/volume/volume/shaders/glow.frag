#version 300 es
// The glow and the background, at the top left corner of each patch.
#include "common.glsl"
#include "light.glsl"

uniform sampler2D near_glow, far_glow;
uniform float strength;
uniform vec3 background;

out vec4 corner;

void main() {
    ivec2 here = ivec2(gl_FragCoord.xy);
    vec3 sum = vec3(0);
    for (int i = 0; i < 4; i++) {
        ivec2 at = here - ivec2(i & 1, i >> 1);
        sum += light_at(near_glow, at) * NEAR_GLOW + light_at(far_glow, at) * FAR_GLOW;
    }
    vec2 patches = vec2(textureSize(near_glow, 0));
    vec2 offset = (2.0 * vec2(here) - patches) / patches.y;
    float dimming = 1.0 + dot(offset, offset) * VIGNETTE;
    corner = vec4(sum * (strength / 4.0) + background / squared(dimming), 1.0);
}

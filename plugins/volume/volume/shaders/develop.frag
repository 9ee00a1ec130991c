#version 300 es
// Maps light to colours, as in light.simd.c. Blue comes first, so that a pixel is 0xFFRRGGBB.
#include "common.glsl"

uniform sampler2D light, glow;

out vec4 pixel;

vec3 glow_at(vec2 point) {
    ivec2 at = ivec2(point);
    vec2 part = fract(point);
    return mix(mix(texelFetch(glow, at, 0), texelFetch(glow, at + X.xy, 0), part.x),
               mix(texelFetch(glow, at + Y.xy, 0), texelFetch(glow, at + 1, 0), part.x), part.y).rgb;
}

// Bayer's order, which hides the steps in dark gradients.
float dither(ivec2 at) {
    int unlike = at.x ^ at.y;
    return float((unlike & 1) << 3 | (at.y & 1) << 2 | unlike & 2 | at.y >> 1 & 1) / 16.0;
}

// x / (1 + x) rises like the light at first, and never quite reaches white.
void main() {
    ivec2 here = ivec2(gl_FragCoord.xy);
    vec3 x = texelFetch(light, here, 0).rgb + glow_at(gl_FragCoord.xy / float(PATCH));
    float spill = (x.r + x.g + x.b) * SPILL;
    x += spill * share(spill * 8.0);
    x *= 1.0 + x * SHOULDER;
    pixel = vec4(floor(sqrt(x / (1.0 + x)).bgr * 255.0 + dither(here)) / 255.0, 1.0);
}

#version 300 es
// Sums the curl noise's waves along y or z.
#include "common.glsl"
#include "waves.glsl"

uniform int axis;

out vec4 sum;

void main() {
    ivec2 here = ivec2(gl_FragCoord.xy);
    int texel = here.x % WAVE_TEXELS, y = here.x / WAVE_TEXELS, z = here.y;
    sum = vec4(0);
    for (int wave = 0; wave < WAVES; wave++)
        sum += amplitudes_at(texel, axis == 1 ? wave : y, axis == 1 ? z : wave) *
               waves_at(texel / WAVE_GROUPS, axis, axis == 1 ? y : z, wave / 4)[wave % 4];
}

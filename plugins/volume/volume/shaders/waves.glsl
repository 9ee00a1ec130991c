// The tables of the curl noise; see noise.h.
const int WAVE_GROUPS = WAVES / 4;

// A row for each cell along each axis in turn: its sines, and then its cosines.
uniform sampler2D waves;
// A row for each z, with WAVE_TEXELS for each y. Either is a wave until it has been summed over.
uniform sampler2D amplitudes;

// Four waves along an axis, for a component of the velocity.
vec4 waves_at(int component, int along, int cell, int group) {
    int first = along * (textureSize(waves, 0).y / 3);
    return texelFetch(waves, ivec2(group + (component == along ? 0 : WAVE_GROUPS), first + cell), 0);
}

vec4 amplitudes_at(int texel, int y, int z) {
    return texelFetch(amplitudes, ivec2(y * WAVE_TEXELS + texel, z), 0);
}

// Reads light, which is dark beyond the picture.

vec3 light_at(sampler2D plane, ivec2 at) {
    ivec2 kept = clamp(at, ivec2(0), textureSize(plane, 0) - 1);
    return texelFetch(plane, kept, 0).rgb * float(kept == at);
}

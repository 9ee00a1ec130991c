#version 300 es
// What flows into each cell, which is the source of the pressure.
#include "common.glsl"
#include "flow.glsl"
#include "quads.glsl"

out vec4 source;

float inflow(int x, ivec3 quad) {
    ivec3 at = min(ivec3(x, quad.yz), size - 1);
    vec3 gains = low_faces(at) - high_faces(at);
    return gains.x + gains.y + gains.z;
}

void main() {
    ivec3 at = quad_here(size);
    ivec4 x = columns_of(at.x);
    source = inside_only(size, at,
                         vec4(inflow(x.x, at), inflow(x.y, at), inflow(x.z, at), inflow(x.w, at)));
}

#version 300 es
// Sums a row of cells for the probes: its speeds, and the squares of its source and its residual.
#include "common.glsl"
#include "flow.glsl"
#include "quads.glsl"
#include "level.glsl"

uniform sampler2D solution;

out vec4 sums;

vec4 solution_at(ivec3 at) {
    return quad_at(solution, cells, at);
}

void main() {
    sums = vec4(0);
    for (ivec3 at = ivec3(0, gl_FragCoord.xy); at.x < size.x; at.x++)
        sums.x += length(low_faces(at) + high_faces(at)) * 0.5;
    for (ivec3 at = ivec3(0, gl_FragCoord.xy); at.x < quad_tile(cells).x; at.x++) {
        vec4 given = quad_at(source, cells, at), left = residual_at(at, vec3(1));
        sums.yz += vec2(dot(given, given), dot(left, left));
    }
}

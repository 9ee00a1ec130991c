#version 300 es
// A red sweep and a black one in one pass: from a solution of 0, the red needs only the source.
#include "common.glsl"
#include "quads.glsl"
#include "level.glsl"

uniform vec3 weights;

out vec4 swept;

vec4 solution_at(ivec3 at) {
    return quad_at(source, cells, at) * relaxation(at, weights, RED);
}

void main() {
    ivec3 at = quad_here(cells);
    at.z = min(at.z, cells.z - 1);
    swept = solution_at(at) + residual_at(at, weights) * relaxation(at, weights, BLACK);
}

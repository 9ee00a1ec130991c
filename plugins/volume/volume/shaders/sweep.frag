#version 300 es
// One sweep of the solver, or its residual. `kind` is a SweepKind.
#include "common.glsl"
#include "quads.glsl"
#include "level.glsl"

uniform sampler2D solution;
uniform vec3 weights;
uniform int kind;

out vec4 swept;

vec4 solution_at(ivec3 at) {
    return quad_at(solution, cells, at);
}

void main() {
    ivec3 at = quad_here(cells);
    at.z = min(at.z, cells.z - 1);
    swept = residual_at(at, weights);
    if (kind <= BLACK) swept = solution_at(at) + swept * relaxation(at, weights, kind);
    else if (kind == JACOBI) swept = solution_at(at) + swept * (1.0 / 6.0);
}

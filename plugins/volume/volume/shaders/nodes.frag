#version 300 es
// The velocity at each corner of a cell, which tracers read; see flow_nodes in flow.simd.c.
#include "common.glsl"
#include "flow.glsl"

out vec4 node;

// The four faces that touch a corner. By a wall, those that are there count twice.
float sum_round(sampler2D plane, ivec3 along, ivec3 at) {
    ivec3 first = along.zxy, second = along.yzx, last = size - 1 + along;
    return plane_at(plane, clamp(at, ivec3(0), last)) +
           plane_at(plane, clamp(at - first, ivec3(0), last)) +
           (plane_at(plane, clamp(at - second, ivec3(0), last)) +
            plane_at(plane, clamp(at - first - second, ivec3(0), last)));
}

float smoothed(sampler2D plane, ivec3 along, ivec3 at) {
    return (sum_round(plane, along, at - along) + 2.0 * sum_round(plane, along, at) +
            sum_round(plane, along, at + along)) * (1.0 / 16.0);
}

void main() {
    ivec3 at = cell_here();
    vec3 means = vec3(smoothed(flow_u, X, at), smoothed(flow_v, Y, at), smoothed(flow_w, Z, at));
    node = vec4(mix(vec3(0), means, greaterThan(min(at, size - at), ivec3(0))), 0.0);
}

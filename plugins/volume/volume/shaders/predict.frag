#version 300 es
// Semi-Lagrangian advection, which is also the first half of MacCormack's.
#include "common.glsl"
#include "flow.glsl"
#include "give_flow.glsl"
#include "advect.glsl"

uniform bool has_dye;

vec4 predicted(ivec3 at) {
    return vec4(upstream(flow_u, X, at).value, upstream(flow_v, Y, at).value,
                upstream(flow_w, Z, at).value,
                has_dye ? upstream(flow_dye, ivec3(0), at).value : plane_at(flow_dye, at));
}

void main() {
    ivec3 at = cell_here();
    give_flow(at, is_inside(at) ? predicted(at) : vec4(0));
}

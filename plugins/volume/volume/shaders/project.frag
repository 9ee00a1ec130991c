#version 300 es
// Takes the pressure's gradient off the flow. The dye fades, and coals add to it.
#include "common.glsl"
#include "flow.glsl"
#include "give_flow.glsl"
#include "quads.glsl"

uniform sampler2D pressure;
uniform bool projects, has_dye;
uniform vec2 bed;          // the heights between which coals are felt
uniform vec4 coals[COALS]; // place and glow

float pressure_at(ivec3 at) {
    at = max(at, 0);
    return quad_at(pressure, size, ivec3(at.x >> 2, at.yz))[at.x & 3];
}

float warmth_at(vec3 place) {
    float sum = 0.0, reach = COAL_WARMTH_RADIUS * side;
    for (int i = 0; i < COALS && place.y > bed.x && place.y < bed.y; i++) {
        vec3 offset = place - coals[i].xyz;
        sum += squared(max(1.0 - dot(offset, offset) / squared(reach), 0.0) * coals[i].w);
    }
    return sum * COAL_DYE;
}

vec4 projected(ivec3 at) {
    vec4 flow = flow_at(at);
    if (projects)
        flow.xyz -=
            pressure_at(at) - vec3(pressure_at(at - X), pressure_at(at - Y), pressure_at(at - Z));
    if (has_dye) {
        float warmth = warmth_at(vec3(at) + 0.5);
        flow.w *= DYE_KEPT_A_FRAME;
        if (warmth > 0.0) flow.w = min(flow.w + warmth, MOST_DYE);
    }
    return tamed(flow);
}

void main() {
    ivec3 at = cell_here();
    give_flow(at, is_inside(at) ? projected(at) : vec4(0));
}

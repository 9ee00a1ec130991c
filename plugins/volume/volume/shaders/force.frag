#version 300 es
// MacCormack's correction; and then drag, noise, swirl, lift and the speed limit.
#include "common.glsl"
#include "flow.glsl"
#include "give_flow.glsl"
#include "advect.glsl"
#include "waves.glsl"

uniform sampler2D predicted_u, predicted_v, predicted_w, predicted_dye;
uniform bool corrects;
uniform float drag, noise, swirl, buoyancy, speed_limit;

// Half of the error of going there and back is taken off, within the values first met.
float corrected(sampler2D from, sampler2D predicted, ivec3 faces, ivec3 at) {
    Found met = upstream(from, faces, at);
    float back = look(predicted, faces, vec3(at) + velocity_at(at, faces)).value;
    return clamp(met.value + (plane_at(from, at) - back) * 0.5, met.low, met.high);
}

vec3 carried(ivec3 at) {
    if (!corrects)
        return vec3(plane_at(predicted_u, at), plane_at(predicted_v, at), plane_at(predicted_w, at));
    return vec3(corrected(flow_u, predicted_u, X, at), corrected(flow_v, predicted_v, Y, at),
                corrected(flow_w, predicted_w, Z, at));
}

float noise_at(int component, ivec3 at) {
    float sum = 0.0;
    for (int group = 0; group < WAVE_GROUPS; group++)
        sum += dot(amplitudes_at(component * WAVE_GROUPS + group, at.y, at.z),
                   waves_at(component, 0, at.x, group));
    return sum;
}

// A push round the upright axis, which is 1 at the edge of its core.
vec3 swirl_at(ivec3 at) {
    vec3 offset = (vec3(at) + 0.5 - vec3(size) * 0.5) / (SWIRL_CORE * side);
    return vec3(-offset.z, 0.0, offset.x) * (2.0 / (1.0 + dot(offset, offset)));
}

vec4 forced(ivec3 at) {
    float dye = plane_at(predicted_dye, at);
    float dye_above = at.y > 0 ? plane_at(predicted_dye, at - Y) : 0.0;
    vec3 velocity = carried(at) * (1.0 - drag) + swirl_at(at) * swirl +
                    vec3(noise_at(0, at), noise_at(1, at), noise_at(2, at)) * noise;
    velocity.y -= (dye + dye_above) * 0.5 * buoyancy;
    return vec4(within(velocity, speed_limit), dye);
}

void main() {
    ivec3 at = cell_here();
    give_flow(at, is_inside(at) ? forced(at) : vec4(0));
}

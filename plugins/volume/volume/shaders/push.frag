#version 300 es
// Pushes on the flow, one after another, as in push.simd.c.
#include "common.glsl"
#include "flow.glsl"
#include "give_flow.glsl"

const int FROM = 0, TO = 1, VELOCITY = 2, TURNING = 3, VECTORS = 6;

uniform int count;
uniform vec3 vectors[PUSHES_A_PASS * VECTORS];
uniform vec3 amounts[PUSHES_A_PASS]; // radius, grip and dye

// The offset from the segment; and a weight that is 1 on it, and falls smoothly to 0 at the radius.
vec4 weigh(int push, vec3 place) {
    vec3 from = vectors[push * VECTORS + FROM], line = vectors[push * VECTORS + TO] - from;
    float squares = dot(line, line);
    float along = squares > SHORTEST_SQUARED ? share(dot(place - from, line) / squares) : 0.0;
    vec3 offset = place - from - along * line;
    return vec4(offset, squared(max(1.0 - dot(offset, offset) / squared(amounts[push].x), 0.0)));
}

float pushed(int push, int axis, vec3 place, float value) {
    vec4 near = weigh(push, place);
    float wanted = vectors[push * VECTORS + VELOCITY][axis] +
                   dot(near.xyz, vectors[push * VECTORS + TURNING + axis]);
    return value + (wanted - value) * (near.w * amounts[push].y);
}

vec4 push_cell(ivec3 at) {
    vec4 flow = flow_at(at);
    vec3 corner = vec3(at);
    for (int i = 0; i < count; i++) {
        float dye = weigh(i, corner + 0.5).w * amounts[i].z;
        flow = tamed(vec4(pushed(i, 0, corner + vec3(0.0, 0.5, 0.5), flow.x),
                          pushed(i, 1, corner + vec3(0.5, 0.0, 0.5), flow.y),
                          pushed(i, 2, corner + vec3(0.5, 0.5, 0.0), flow.z),
                          dye > 0.0 ? min(flow.w + dye, MOST_DYE) : flow.w));
    }
    return flow;
}

void main() {
    ivec3 at = cell_here();
    give_flow(at, is_inside(at) ? push_cell(at) : vec4(0));
}

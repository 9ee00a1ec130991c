#version 300 es
// Carries each tracer through the nodes, as in tracers.simd.c, and gives the old a new life.
#include "common.glsl"
#include "tracer.glsl"
#include "random.glsl"
#include "births.glsl"

const int WHIRLS = 3;

uniform sampler2D nodes;
uniform float frames; // below 0, they go back in time
uniform vec2 lives;   // the shortest and the longest
uniform vec3 pull;
uniform float rise, wobble, speed_limit;
uniform vec4 whirls[WHIRLS]; // centre and radius
uniform float whirl_pulls[WHIRLS];

layout(location = 0) out vec4 place;
layout(location = 1) out vec4 motion;

vec3 between(vec3 first, vec3 second, float part) {
    return first + (second - first) * part;
}

vec3 edge_at(ivec3 at, float part) {
    return between(atlas_at(nodes, size.xy + 1, at).xyz, atlas_at(nodes, size.xy + 1, at + Z).xyz,
                   part);
}

vec3 flow_at(vec3 point) {
    point = clamp(point, vec3(0), vec3(size));
    ivec3 at = min(ivec3(point), size - 1);
    vec3 part = point - vec3(at);
    return between(between(edge_at(at, part.z), edge_at(at + Y, part.z), part.y),
                   between(edge_at(at + X, part.z), edge_at(at + X + Y, part.z), part.y), part.x);
}

// A sine's likeness in two parabolas.
vec3 sway(vec3 turns) {
    vec3 part = fract(turns) - 0.5;
    return part * (0.5 - abs(part)) * 16.0;
}

vec3 whirled(vec3 at) {
    vec3 sum = vec3(0);
    for (int i = 0; i < WHIRLS; i++) {
        vec3 offset = at - whirls[i].xyz;
        if (whirl_pulls[i] > 0.0)
            sum -= offset * whirl_pulls[i] *
                   squared(share(1.0 - dot(offset, offset) / squared(whirls[i].w)));
    }
    return sum;
}

void main() {
    ivec2 here = ivec2(gl_FragCoord.xy);
    int tracer = here.y * TRACER_COLUMNS + here.x;
    vec4 was = texelFetch(places, here, 0), moved = texelFetch(motions, here, 0);
    Traits traits = traits_of(tracer);
    float life = lives.x + (lives.y - lives.x) * traits.life, age = share(was.w);
    float swung = age * life * (SLOWEST_SWAY + SWAY_SPREAD * traits.pace);
    vec3 at = clamp(was.xyz, vec3(0), vec3(size));
    // The flow is read half way along the move, as the last velocity foretells it.
    vec3 velocity = flow_at(was.xyz + moved.xyz * (frames * 0.5)) +
                    sway(swung + traits.phase * vec3(1, 3, 5)) * wobble -
                    (at - vec3(size) * 0.5) * pull - vec3(0, rise, 0) + whirled(at);
    motion = vec4(within(velocity, speed_limit), moved.w);
    place = vec4(clamp(at + motion.xyz * frames, vec3(0), vec3(size)), age + frames / life);
    if (place.w >= 1.0) {
        vec4 born = birth(tracer);
        place = vec4(born.xyz, 0.0);
        motion = vec4(0.0, 0.0, 0.0, born.w);
    }
}

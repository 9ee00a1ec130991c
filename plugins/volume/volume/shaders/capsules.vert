#version 300 es
// A corner of the rectangle round a tracer's capsule, as capsules.simd.c shapes and colours it.
#include "common.glsl"
#include "tracer.glsl"

const float PI = 3.141592654;

uniform int count;
uniform vec3 eye, right, down, forward;
uniform float focal_length, focus;
uniform vec2 picture; // its size
uniform float frames; // that the exposure lasts
uniform vec3 stops[3];
uniform float full_speed, brightness, haze, sparkle, rounding;

// The same at each corner. Some GPUs round a corner to a sixteenth of a pixel, which would show.
out vec4 line;  // where it starts, in pixels; and its direction, over the radius
out vec4 light; // and the line's length, in radii

float least(vec3 parts) {
    return min(parts.x, min(parts.y, parts.z));
}

// How much of its light a tracer shows, by its age and its place.
float presence(int tracer, vec3 at, float age, bool sourced) {
    vec3 outward = at * 2.0 / vec3(size) - 1.0;
    float clearance = share(least(min(at, vec3(size) - at)) / (WALL_FADE * side));
    float ball = share(BALL_MIDDLE - dot(outward, outward) * BALL_FALL);
    float shine = (sourced ? 1.0 : haze) + (traits_of(tracer).sparkle < SPARKLING ? sparkle : 0.0);
    return share(age / FADE_IN) * share((1.0 - age) / FADE_OUT) * squared(clearance) *
           (1.0 + (ball * ball - 1.0) * rounding) * shine;
}

vec4 stop(int index) {
    return vec4(stops[index], least(stops[index]));
}

// Opposite hues would mix to grey, so a mixture keeps no more grey than its stops have.
vec3 colour_of(float speed) {
    float place = speed * 2.0 / full_speed;
    vec4 mixture = stop(0) + (stop(1) - stop(0)) * squared(share(place)) +
                   (stop(2) - stop(1)) * squared(share(place - 1.0));
    return max(mixture.rgb - (least(mixture.rgb) - mixture.a), 0.0);
}

void main() {
    int number = gl_InstanceID * CAPSULE_RUN + (gl_VertexID >> 2), tracer = min(number, count - 1);
    ivec2 texel = ivec2(uint(tracer) % uint(TRACER_COLUMNS), uint(tracer) / uint(TRACER_COLUMNS));
    vec4 place = texelFetch(places, texel, 0), motion = texelFetch(motions, texel, 0);
    vec3 at = clamp(place.xyz, vec3(0), vec3(size)), velocity = clamp(motion.xyz, -side, side);
    mat3 axes = mat3(right, down, forward);
    vec3 seen = (at - eye) * axes, going = velocity * axes;
    float scale = focal_length / seen.z, behind = seen.z - focus;
    vec2 tail = (seen.xy * (going.z / seen.z) - going.xy) * (scale * frames * STRETCH);
    vec2 way = length(tail) > TOO_FAINT ? normalize(tail) : vec2(1, 0);
    float span = min(length(tail), float(LONGEST));
    float radius =
        clamp((TRACER_RADIUS * side + BLUR * abs(behind)) * scale, float(THINNEST), float(THICKEST));
    // The integral of the profile that capsules.frag gives.
    float area = radius * (radius * (PI / 3.0) + span * (16.0 / 15.0));
    float level = presence(tracer, at, place.w, motion.w > 0.0) *
                  max(1.0 - behind * DEPTH_DIMMING / side, DIMMEST) * squared(scale * side) *
                  brightness * TOTAL_LIGHT / (float(count) * area);
    line = vec4(seen.xy * scale + picture * 0.5, way / radius);
    light = vec4(colour_of(length(velocity)) * level, span / radius);
    vec2 corner = seen.xy * scale + way * ((gl_VertexID & 2) == 0 ? -radius : span + radius) +
                  vec2(-way.y, way.x) * ((gl_VertexID & 1) == 0 ? -radius : radius);
    bool shown = number < count && level > TOO_FAINT;
    gl_Position = vec4(shown ? corner * 2.0 / picture : vec2(2), 0.0, 1.0);
}

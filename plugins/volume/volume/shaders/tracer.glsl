// Reads a tracer.
uniform sampler2D places;  // and its age, from 0 at birth to 1
uniform sampler2D motions; // its velocity, and 1 if it came from a stirrer or a coal

// Four numbers from 0 to 1 that never change, as in tracers_simd.h.
struct Traits {
    float life, phase, pace, sparkle;
};

Traits traits_of(int tracer) {
    uint bits = uint(tracer) * 0x9E3779B1u;
    bits = (bits ^ bits >> 15) * 0x85EBCA77u;
    vec4 parts = vec4(uvec4(bits ^ bits >> 16) >> uvec4(0, 8, 16, 24) & 0xFFu) * (1.0 / 255.0);
    return Traits(parts.x, parts.y, parts.z, parts.w);
}

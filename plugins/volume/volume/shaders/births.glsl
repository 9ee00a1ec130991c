// Where a tracer is born, as in tracers.c. The rolls come in the same order.
const float RADIANS_A_TURN = 6.283185307;
const uint GOLDEN_BITS = 0x61C88647u; // GOLDEN_TURN, in 2^32nds

uniform uvec2 key;
uniform float at_stirrer, at_bed, reach, scatter, threads_turned;
uniform int threads;
uniform vec3 stirrers[4]; // where each was, and is
uniform ivec2 hands_seen;
uniform vec4 coals[COALS]; // place and glow

struct Cloud {
    vec3 centre;
    float radius;
};

vec3 thread_start(int thread) {
    float height = float(2 * thread + 1) / float(threads) - 1.0;
    float turns = float(uint(thread) * GOLDEN_BITS) * (1.0 / 4294967296.0) + threads_turned;
    float angle = (turns - round(turns)) * RADIANS_A_TURN, girth = sqrt(1.0 - height * height);
    return vec3(girth * cos(angle), height, girth * sin(angle));
}

Cloud beside_stirrer() {
    int which = hands_seen.y;
    if (hands_seen == ivec2(1)) which = int(roll() < 0.5);
    vec3 centre = mix(stirrers[2 * which], stirrers[2 * which + 1], roll());
    if (threads == 0) return Cloud(centre, reach);
    return Cloud(centre + thread_start(roll_below(threads)) * reach, scatter);
}

// Of two coals, the one that glows more.
Cloud on_bed() {
    vec4 first = coals[roll_below(COALS)];
    vec4 second = coals[roll_below(COALS)];
    return Cloud(first.w > second.w ? first.xyz : second.xyz,
                 COAL_RADIUS * side * 2.0 * squared(roll()));
}

// Its place, and 1 if that is by a stirrer or a coal.
vec4 birth(int tracer) {
    start_stream(key, tracer);
    float lot = roll() - at_stirrer;
    bool sourced = lot < at_bed;
    Cloud cloud = Cloud(vec3(0), 0.0);
    if (lot < 0.0) cloud = beside_stirrer();
    else if (sourced) cloud = on_bed();
    vec3 place = cloud.centre;
    for (int axis = 0; axis < 3; axis++) {
        float first = roll();
        if (sourced) place[axis] += (first - roll()) * cloud.radius;
        else place[axis] = first * float(size[axis]);
    }
    return vec4(clamp(place, vec3(0), vec3(size)), sourced);
}

// Reads the flow. A cell holds the velocity on its three low faces, and its dye. Walls hold 0.
uniform sampler2D flow_u, flow_v, flow_w, flow_dye;

ivec3 cell_here() {
    return atlas_place(gl_FragCoord.xy, size.xy + 1);
}

bool is_inside(ivec3 at) {
    return all(lessThan(at, size));
}

float plane_at(sampler2D plane, ivec3 at) {
    return atlas_at(plane, size.xy + 1, at).x;
}

vec3 low_faces(ivec3 at) {
    return vec3(plane_at(flow_u, at), plane_at(flow_v, at), plane_at(flow_w, at));
}

vec3 high_faces(ivec3 at) {
    return vec3(plane_at(flow_u, at + X), plane_at(flow_v, at + Y), plane_at(flow_w, at + Z));
}

vec4 flow_at(ivec3 at) {
    return vec4(low_faces(at), plane_at(flow_dye, at));
}

vec4 tamed(vec4 values) {
    return mix(vec4(0), clamp(values, -WILDEST, WILDEST), greaterThan(abs(values), vec4(FAINTEST)));
}

// Looks along the flow, as the SDK's block_advect does. `faces` is X, Y or Z; or 0, for centres.

// Keeps a point short of the last value, so that the cell round it has no corner outside.
const float SHORT_OF_END = 1.0 / 1024.0;

vec3 velocity_at(ivec3 at, ivec3 faces) {
    ivec3 back = max(at - faces, 0);
    vec3 mean = ((low_faces(at) + high_faces(at)) + (low_faces(back) + high_faces(back))) * 0.25;
    return mix(mean, low_faces(at), bvec3(faces));
}

vec4 square_at(sampler2D plane, ivec3 at) {
    return vec4(plane_at(plane, at), plane_at(plane, at + X), plane_at(plane, at + Y),
                plane_at(plane, at + X + Y));
}

struct Found {
    float value, low, high; // the last two are of the corners round the point
};

Found look(sampler2D plane, ivec3 faces, vec3 point) {
    point = clamp(point, vec3(0), vec3(size - 1 + faces) - SHORT_OF_END);
    ivec3 first = ivec3(point);
    vec3 part = point - vec3(first);
    vec4 near = square_at(plane, first), far = square_at(plane, first + Z);
    vec4 edges = near + (far - near) * part.z, low = min(near, far), high = max(near, far);
    vec2 ends = edges.xy + (edges.zw - edges.xy) * part.y;
    return Found(ends.x + (ends.y - ends.x) * part.x, min(min(low.x, low.y), min(low.z, low.w)),
                 max(max(high.x, high.y), max(high.z, high.w)));
}

Found upstream(sampler2D plane, ivec3 faces, ivec3 at) {
    return look(plane, faces, vec3(at) - velocity_at(at, faces));
}

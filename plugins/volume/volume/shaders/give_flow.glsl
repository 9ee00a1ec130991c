// Writes a cell of the flow, with the walls at 0.
layout(location = 0) out float new_u;
layout(location = 1) out float new_v;
layout(location = 2) out float new_w;
layout(location = 3) out float new_dye;

void give_flow(ivec3 at, vec4 values) {
    new_u = at.x > 0 ? values.x : 0.0;
    new_v = at.y > 0 ? values.y : 0.0;
    new_w = at.z > 0 ? values.z : 0.0;
    new_dye = values.w;
}

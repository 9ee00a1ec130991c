#version 300 es
// The flow's four planes in one, to be read back.
#include "common.glsl"
#include "flow.glsl"

out vec4 gathered;

void main() {
    gathered = flow_at(cell_here());
}

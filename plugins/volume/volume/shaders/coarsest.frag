#version 300 es
// All that is left of a cycle from the coarsest level down, as one matrix.
#include "common.glsl"
#include "quads.glsl"

uniform sampler2D source;
uniform sampler2D responses; // a row for each cell of the source, and a column for each quad
uniform ivec3 cells;

out vec4 solved;

vec4 response(int quad, int cell) {
    return texelFetch(responses, ivec2(quad, cell), 0);
}

void main() {
    ivec3 at = quad_here(cells);
    int quads = quad_tile(cells).x;
    int own = (min(at.z, cells.z - 1) * cells.y + at.y) * quads + at.x, cell = 0;
    solved = vec4(0);
    for (int z = 0; z < cells.z; z++)
        for (int y = 0; y < cells.y; y++)
            for (int x = 0; x < quads; x++, cell += 4)
                solved += mat4(response(own, cell), response(own, cell + 1), response(own, cell + 2),
                               response(own, cell + 3)) * quad_at(source, cells, ivec3(x, y, z));
}

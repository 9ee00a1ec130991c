#version 300 es
// From one level of the solver to the next. Both span the box, so odd sides do not nest. A coarse
// cell takes the mean of what it covers; a fine one interpolates, and adds that to its solution.
#include "common.glsl"
#include "quads.glsl"

uniform sampler2D given, solution;
uniform ivec3 cells, given_cells;
uniform bool refines;

out vec4 made;

// Where cells lie along an axis among the given ones: their middles, or else their two ends.
struct Span {
    vec4 low, high;
};

Span span_of(ivec4 index, int axis) {
    float count = float(given_cells[axis]), ratio = count / float(cells[axis]);
    vec4 low = vec4(min(index, cells[axis] - 1)) * ratio;
    vec4 middle = clamp(low + 0.5 * ratio - 0.5, 0.0, count - 1.0);
    if (refines) return Span(middle, middle + 1.0);
    return Span(low, low + ratio);
}

// A span of one cell that starts at a middle overlaps its two cells as interpolation weighs them.
vec4 weights_of(Span span, int index) {
    vec4 covered = min(span.high, float(index + 1)) - max(span.low, float(index));
    return max(covered, 0.0) / (span.high - span.low);
}

void main() {
    ivec3 at = quad_here(cells);
    Span across = span_of(columns_of(at.x), 0), down = span_of(ivec4(at.y), 1);
    Span away = span_of(ivec4(at.z), 2);
    ivec3 first = ivec3(across.low.x, down.low.x, away.low.x);
    ivec3 last = min(ivec3(ceil(vec3(across.high.w, down.high.x, away.high.x))), given_cells) - 1;
    vec4 sum = refines ? quad_at(solution, cells, at) : vec4(0);
    for (int quad = first.x / 4; quad <= last.x / 4; quad++) {
        vec4 row = vec4(0);
        for (int z = first.z; z <= last.z; z++)
            for (int y = first.y; y <= last.y; y++)
                row += quad_at(given, given_cells, ivec3(quad, y, z)) *
                       (weights_of(down, y).x * weights_of(away, z).x);
        ivec4 x = columns_of(quad);
        sum += mat4(weights_of(across, x.x), weights_of(across, x.y), weights_of(across, x.z),
                    weights_of(across, x.w)) * row;
    }
    made = inside_only(cells, at, sum);
}

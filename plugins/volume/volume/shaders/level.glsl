// One level of the solver, as in the SDK's block_solve. The shader defines solution_at().

// Red-black sweeps smooth best in three dimensions when they go a little too far.
const float OVER_RELAXATION = 1.2;
const int RED = 0, BLACK = 1, JACOBI = 2;

uniform ivec3 cells;
uniform sampler2D source;

vec4 solution_at(ivec3 at);

vec4 has_left(ivec3 at) {
    return vec4(greaterThan(columns_of(at.x), ivec4(0)));
}

vec4 has_right(ivec3 at) {
    return vec4(lessThan(columns_of(at.x), ivec4(cells.x - 1)));
}

// `weights` are 1 over the square of a cell's sides. Beyond a wall a cell finds itself.
vec4 residual_at(ivec3 at, vec3 weights) {
    ivec3 last = ivec3(quad_tile(cells), cells.z) - 1;
    vec4 own = solution_at(at);
    vec4 left = vec4(solution_at(max(at - X, 0)).w, own.xyz) - own;
    vec4 right = vec4(own.yzw, solution_at(min(at + X, last)).x) - own;
    vec4 down = (solution_at(max(at - Y, 0)) - own) + (solution_at(min(at + Y, last)) - own);
    vec4 away = (solution_at(max(at - Z, 0)) - own) + (solution_at(min(at + Z, last)) - own);
    return inside_only(cells, at,
                       quad_at(source, cells, at) + down * weights.y + away * weights.z +
                           (left * has_left(at) + right * has_right(at)) * weights.x);
}

// The share of its residual that each cell gains in a sweep of one colour.
vec4 relaxation(ivec3 at, vec3 weights, int colour) {
    vec2 others = vec2(greaterThan(at.yz, ivec2(0))) + vec2(lessThan(at.yz, cells.yz - 1));
    vec4 diagonal = (has_left(at) + has_right(at)) * weights.x + dot(others, weights.yz);
    float odd = float((at.y + at.z + colour) & 1);
    return vec2(1.0 - odd, odd).xyxy * OVER_RELAXATION / diagonal;
}

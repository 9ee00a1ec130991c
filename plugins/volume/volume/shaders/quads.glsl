// The solver's grids, in which a texel is a quad: four cells along x. Those outside hold 0.

ivec2 quad_tile(ivec3 grid) {
    return ivec2((grid.x + 3) / 4, grid.y);
}

ivec3 quad_here(ivec3 grid) {
    return atlas_place(gl_FragCoord.xy, quad_tile(grid));
}

vec4 quad_at(sampler2D plane, ivec3 grid, ivec3 at) {
    return atlas_at(plane, quad_tile(grid), at);
}

ivec4 columns_of(int quad) {
    return 4 * quad + ivec4(0, 1, 2, 3);
}

vec4 inside_only(ivec3 grid, ivec3 at, vec4 values) {
    return mix(vec4(0), values, lessThan(columns_of(at.x), ivec4(grid.x)));
}

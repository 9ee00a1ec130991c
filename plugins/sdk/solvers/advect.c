/* Runs the passes of advection. */
#include "silt/sdk/solvers/advect.h"

void advect(const Advection *advection) {
    const Grid *grid = advection->grid;
    Lattice lattice = advection->lattice;
    SiltSimd simd = grid->host->world->simd;
    int rows = lattice_rows(grid, lattice), depth = ADVECT_FARTHEST + 1;
    grid_border(grid, advection->u, AT_LEFT_FACES, 1, BORDER_REPEAT);
    grid_border(grid, advection->v, AT_TOP_FACES, 1, BORDER_REPEAT);
    if (advection->open) grid_border(grid, advection->open, lattice, depth, BORDER_REPEAT);
    for (int i = 0; i < advection->count; i++)
        grid_border(grid, advection->from[i], lattice, depth, BORDER_REPEAT);
    grid_share(grid, rows, WIDE_PICK(simd, advect_predict), advection);
    if (advection->method == ADVECT_SEMI_LAGRANGIAN) return;
    for (int i = 0; i < advection->count; i++)
        grid_border(grid, advection->scratch[i], lattice, depth, BORDER_REPEAT);
    grid_share(grid, rows, WIDE_PICK(simd, advect_correct), advection);
}

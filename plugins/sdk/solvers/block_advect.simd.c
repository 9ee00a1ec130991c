/* The kernels of advection in three dimensions. */
#include "silt/sdk/solvers/block_advect.h"
#include "silt/sdk/solvers/grid_simd.h"

enum { PREDICTED, LOWEST, HIGHEST, CORNERS = 8 };
/* Keeps a point short of the last value, so that the cell round it has no corner outside. */
static const float SHORT_OF_END = 1.0F / 1024;

/* The points of one vector. */
typedef struct Here {
    ptrdiff_t at;
    Floats index[AXES];
    Ints inside;
} Here;

/* The values round a point, with x changing fastest, and how far it is from the first. */
typedef struct Stencil {
    Floats corner[CORNERS], share[AXES];
} Stencil;

WIDE_INLINE Here here_at(const Block *block, int x, int y, int z) {
    return (Here){block_row(block, y, z) + x,
                  {floats_counting() + (float)x, floats_splat((float)y), floats_splat((float)z)},
                  lanes_below(block->size[0] - x)};
}

WIDE_INLINE Floats velocity_at(const BlockAdvection *advection, int axis, ptrdiff_t at) {
    const ptrdiff_t *step = advection->block->step;
    const float *face = advection->velocity[axis] + at;
    if (advection->faces == axis) return floats_load(face);
    Floats own = floats_between(face, step[axis]);
    if (advection->faces == AT_CENTRES) return own;
    return (own + floats_between(face - step[advection->faces], step[axis])) * 0.5F;
}

/* Where no point has moved by a whole cell, its corners are among the 27 neighbours. Choosing from
 * those is several times quicker than gathering, and gives the same values. */
WIDE_INLINE void choose_corners(const Block *block, const float *centre, const Ints back[AXES],
                                Floats *corner) {
    Floats squares[3][4];
    for (int k = 0; k < 3; k++) {
        Floats pairs[3][2];
        for (int j = 0; j < 3; j++) {
            const float *row = centre + block_row(block, j - 1, k - 1);
            pairs[j][0] = floats_select(back[0], floats_load(row - 1), floats_load(row));
            pairs[j][1] = floats_select(back[0], floats_load(row), floats_load(row + 1));
        }
        for (int c = 0; c < 4; c++)
            squares[k][c] = floats_select(back[1], pairs[c / 2][c % 2], pairs[c / 2 + 1][c % 2]);
    }
    for (int c = 0; c < CORNERS; c++)
        corner[c] = floats_select(back[2], squares[c / 4][c % 4], squares[c / 4 + 1][c % 4]);
}

/* `way` is -1 to look upstream, and 1 to look downstream. */
WIDE_INLINE Stencil stencil_of(const BlockAdvection *advection, const float *plane,
                               const Here *here, float way) {
    const Block *block = advection->block;
    Stencil stencil;
    Floats first[AXES], farthest = {0};
    Ints back[AXES];
    for (int axis = 0; axis < AXES; axis++) {
        float last = (float)(block->size[axis] - (axis != advection->faces)) - SHORT_OF_END;
        Floats point = here->index[axis] + way * velocity_at(advection, axis, here->at);
        point = floats_clamp(point, (Floats){0}, floats_splat(last));
        first[axis] = __builtin_convertvector(__builtin_convertvector(point, Ints), Floats);
        stencil.share[axis] = point - first[axis];
        back[axis] = first[axis] < here->index[axis];
        farthest = floats_max(farthest, floats_abs(first[axis] - here->index[axis] + 0.5F));
    }
    if (!floats_signs((farthest > 1) & here->inside)) {
        choose_corners(block, plane + here->at, back, stencil.corner);
        return stencil;
    }
    /* The sum is exact, since a plane has fewer than 2^24 floats. */
    Ints places = __builtin_convertvector(
        first[0] + first[1] * (float)block->step[1] + first[2] * (float)block->step[2], Ints);
    for (int c = 0; c < CORNERS; c++)
        stencil.corner[c] =
            floats_gather(plane + block_row(block, c / 2 % 2, c / 4) + c % 2, places);
    return stencil;
}

WIDE_INLINE Floats blend(Floats first, Floats second, Floats share) {
    return first + (second - first) * share;
}

WIDE_INLINE Floats interpolate(const Stencil *stencil) {
    const Floats *corner = stencil->corner, *share = stencil->share;
    Floats edge[4];
    for (int c = 0; c < 4; c++) edge[c] = blend(corner[c], corner[c + 4], share[2]);
    return blend(blend(edge[0], edge[2], share[1]), blend(edge[1], edge[3], share[1]), share[0]);
}

void WIDE(block_predict)(const void *work, int z) {
    const Block block = *((const BlockAdvection *)work)->block;
    BlockAdvection advection = *(const BlockAdvection *)work;
    advection.block = &block;
    bool corrected = advection.method == ADVECT_MACCORMACK;
    float *to = corrected ? advection.scratch[PREDICTED] : advection.to;
    for (int y = 0; y < block.size[1]; y++)
        for (int x = 0; x < block.size[0]; x += FLOAT_LANES) {
            Here here = here_at(&block, x, y, z);
            Stencil stencil = stencil_of(&advection, advection.from, &here, -1);
            floats_store(to + here.at, floats_where(here.inside, interpolate(&stencil)));
            if (!corrected) continue;
            Floats low = stencil.corner[0], high = low;
            for (int c = 1; c < CORNERS; c++) {
                low = floats_min(low, stencil.corner[c]);
                high = floats_max(high, stencil.corner[c]);
            }
            floats_store(advection.scratch[LOWEST] + here.at, floats_where(here.inside, low));
            floats_store(advection.scratch[HIGHEST] + here.at, floats_where(here.inside, high));
        }
}

/* Half of the error of going there and back is taken off, within the values first met. */
void WIDE(block_correct)(const void *work, int z) {
    const Block block = *((const BlockAdvection *)work)->block;
    BlockAdvection advection = *(const BlockAdvection *)work;
    advection.block = &block;
    const float *predicted = advection.scratch[PREDICTED];
    for (int y = 0; y < block.size[1]; y++)
        for (int x = 0; x < block.size[0]; x += FLOAT_LANES) {
            Here here = here_at(&block, x, y, z);
            Stencil stencil = stencil_of(&advection, predicted, &here, 1);
            Floats error = floats_load(advection.from + here.at) - interpolate(&stencil);
            Floats value = floats_clamp(floats_load(predicted + here.at) + error * 0.5F,
                                        floats_load(advection.scratch[LOWEST] + here.at),
                                        floats_load(advection.scratch[HIGHEST] + here.at));
            floats_store(advection.to + here.at, floats_where(here.inside, value));
        }
}

/* The kernels of the solver in three dimensions. */
#include "silt/sdk/solvers/block_solve.h"
#include "silt/sdk/solvers/grid_simd.h"

/* Red-black sweeps smooth best in three dimensions when they go a little too far. */
static const float OVER_RELAXATION = 1.2F;

static float neighbours_along(int index, int size) {
    return (float)((index > 0) + (index < size - 1));
}

WIDE_INLINE void sweep_slice(const BlockLevel *level, SweepKind kind, int z) {
    const Block block = level->block;
    const float across = level->weight[0], down = level->weight[1], away = level->weight[2];
    const float *source = level->source, *solution = level->solution;
    float *spare = level->spare, sideways[BLOCK_MOST_ROW];
    for (int x = 0; x < block.step[1]; x++)
        sideways[x] = across * neighbours_along(x, block.size[0]);
    for (int y = 0; y < block.size[1]; y++) {
        float upright =
            down * neighbours_along(y, block.size[1]) + away * neighbours_along(z, block.size[2]);
        Ints chosen = ints_from_bits((y + z + (int)kind) % 2 ? 0xAAAAU : 0x5555U);
        for (int x = 0; x < block.size[0]; x += FLOAT_LANES) {
            ptrdiff_t at = block_row(&block, y, z) + x;
            const float *cell = solution + at;
            Floats own = floats_load(cell), diagonal = floats_load(sideways + x) + upright;
            Floats round =
                (floats_load(cell - 1) + floats_load(cell + 1)) * across +
                (floats_load(cell - block.step[1]) + floats_load(cell + block.step[1])) * down +
                (floats_load(cell - block.step[2]) + floats_load(cell + block.step[2])) * away;
            Floats value = floats_load(source + at) + (round - own * diagonal);
            if (kind == SWEEP_JACOBI) value = own + value * (1.0F / (2 * AXES));
            else if (kind != SWEEP_RESIDUAL)
                value = own + floats_where(chosen, value * OVER_RELAXATION / diagonal);
            floats_store(spare + at, floats_where(lanes_below(block.size[0] - x), value));
        }
    }
}

void WIDE(block_sweep)(const void *work, int z) {
    const Sweep *sweep = work;
    switch (sweep->kind) {
    case SWEEP_RED: sweep_slice(sweep->level, SWEEP_RED, z); break;
    case SWEEP_BLACK: sweep_slice(sweep->level, SWEEP_BLACK, z); break;
    case SWEEP_JACOBI: sweep_slice(sweep->level, SWEEP_JACOBI, z); break;
    case SWEEP_RESIDUAL: sweep_slice(sweep->level, SWEEP_RESIDUAL, z); break;
    }
}

/* A column is summed by itself, so that the order does not depend on the width of a vector. */
void WIDE(block_measure)(const void *work, int z) {
    const Measure *measure = work;
    const Block *block = measure->block;
    double sum = 0;
    for (int x = 0; x < block->size[0]; x += FLOAT_LANES) {
        Floats squares = {0};
        for (int y = 0; y < block->size[1]; y++) {
            Floats value = floats_load(measure->plane + block_row(block, y, z) + x);
            squares += value * value;
        }
        for (int lane = 0; lane < FLOAT_LANES; lane++) sum += squares[lane];
    }
    measure->squares[z] = sum;
}

/* The rows that make one of the other level's, blended but still at their own width. */
static void blend_rows(const Transfer *transfer, int y, int z, float *blended) {
    const Block *block = transfer->from_block;
    const Taps *down = &transfer->taps[1], *away = &transfer->taps[2];
    const float *rows[BLOCK_TAPS * BLOCK_TAPS];
    float weights[BLOCK_TAPS * BLOCK_TAPS];
    int count = 0;
    for (int k = 0; k < away->count; k++)
        for (int j = 0; j < down->count; j++) {
            weights[count] = down->weight[j][y] * away->weight[k][z];
            if (weights[count] == 0) continue;
            rows[count++] =
                transfer->from + block_row(block, down->first[y] + j, away->first[z] + k);
        }
    for (int x = 0; x < block->size[0]; x += FLOAT_LANES) {
        Floats sum = {0};
        for (int i = 0; i < count; i++) sum += floats_load(rows[i] + x) * weights[i];
        floats_store(blended + x, sum);
    }
}

/* Values at places that rise, and lie within two vectors of the first. */
WIDE_INLINE Floats pick_near(const float *row, Ints places) {
    const float *first = row + places[0];
#if defined(WIDE_AVX512)
    return _mm512_permutex2var_ps(floats_load(first), (__m512i)(places - places[0]),
                                  floats_load(first + FLOAT_LANES));
#else
    return floats_gather(first, places - places[0]);
#endif
}

void WIDE(block_transfer)(const void *work, int z) {
    const Transfer *transfer = work;
    const Block block = *transfer->to_block;
    const Taps *across = &transfer->taps[0];
    float blended[BLOCK_MOST_ROW + 2 * BLOCK_LINE] = {0};
    for (int y = 0; y < block.size[1]; y++) {
        blend_rows(transfer, y, z, blended);
        float *row = transfer->to + block_row(&block, y, z);
        for (int x = 0; x < block.size[0]; x += FLOAT_LANES) {
            Floats sum = transfer->adding ? floats_load(row + x) : (Floats){0};
            Ints places = (Ints)floats_load((const float *)across->first + x);
            for (int t = 0; t < across->count; t++)
                sum += pick_near(blended + t, places) * floats_load(across->weight[t] + x);
            floats_store(row + x, floats_where(lanes_below(block.size[0] - x), sum));
        }
    }
}

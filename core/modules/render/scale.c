/* Scales a finished drawing, up in the world's style or down by averaging. */
#include "modules/render/painter.h"

typedef struct Scaling {
    const SiltImage *from, *to;
    const Kernels *kernels;
    uint32_t background;
} Scaling;

static void repeat_row(void *user, int row, int worker) {
    (void)worker;
    const SiltImage *from = ((Scaling *)user)->from, *to = ((Scaling *)user)->to;
    int top = first_scaled(row, from->height, to->height);
    int bottom = first_scaled(row + 1, from->height, to->height);
    const uint32_t *cells = from->pixels + row * from->stride;
    uint32_t *first = to->pixels + top * to->stride;
    /* The centre of pixel x lies at (2x + 1) from / 2 to, which is stepped without dividing. */
    int64_t remainder = from->width, whole = 2 * (int64_t)to->width;
    for (int x = 0; x < to->width; x++, remainder += 2 * (int64_t)from->width) {
        if (remainder >= whole) {
            remainder -= whole;
            cells++;
        }
        first[x] = *cells;
    }
    for (int y = top + 1; y < bottom; y++)
        memcpy(to->pixels + y * to->stride, first, (size_t)to->width * sizeof *first);
}

static void smooth_row(void *user, int row, int worker) {
    (void)worker;
    const Scaling *scaling = user;
    scaling->kernels->smooth(scaling->from, scaling->to, row, scaling->background);
}

static void soften_row(void *user, int row, int worker) {
    (void)worker;
    const Scaling *scaling = user;
    scaling->kernels->soften(scaling->from, scaling->to, row);
}

/* The cells that one pixel covers: at least one. */
static void cells_under(int pixel, int from, int to, int *first, int *end) {
    *first = (int)((int64_t)pixel * from / to);
    *end = (int)((int64_t)(pixel + 1) * from / to);
    if (*end == *first) ++*end;
}

static void average_row(void *user, int row, int worker) {
    (void)worker;
    const SiltImage *from = ((Scaling *)user)->from, *to = ((Scaling *)user)->to;
    int top, bottom, left, right;
    cells_under(row, from->height, to->height, &top, &bottom);
    for (int column = 0; column < to->width; column++) {
        cells_under(column, from->width, to->width, &left, &right);
        int64_t sums[3] = {0}, count = (int64_t)(bottom - top) * (right - left);
        for (int y = top; y < bottom; y++)
            for (int x = left; x < right; x++)
                for (int c = 0; c < 3; c++)
                    sums[c] += channel_of(from->pixels[y * from->stride + x], c);
        uint32_t color = OPAQUE;
        for (int c = 0; c < 3; c++) color |= (uint32_t)((sums[c] + count / 2) / count) << 8 * c;
        to->pixels[row * to->stride + column] = color;
    }
}

void silt_scale(const SiltWorld *world, const SiltImage *from, const SiltImage *to) {
    if (from->width <= 0 || from->height <= 0 || to->width <= 0 || to->height <= 0) return;
    Scaling scaling = {from, to, picture_kernels(world), inks_average(world, SILT_EMPTY)};
    bool larger = to->width > from->width || to->height > from->height;
    if (to->width < from->width || to->height < from->height)
        pool_run(world->pool, to->height, average_row, &scaling);
    else if (larger && world->picture->style->value == STYLE_SMOOTH)
        pool_run(world->pool, from->height, world->state.view == SILT_TOP ? soften_row : smooth_row,
                 &scaling);
    else pool_run(world->pool, from->height, repeat_row, &scaling);
}

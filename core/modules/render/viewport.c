/* Draws any rectangle of a flat world into an image of any size. */
#include <math.h>
#include <stdlib.h>

#include "modules/render/painter.h"
#include "silt/game.h"

enum {
    SMOOTHING_REACH = 2, /* cells */
    /* Past both of these it is drawn as a map, so that the cost follows the image. */
    MOST_CELLS_A_PIXEL = 16,
    CELLS_ALWAYS_DRAWN = 1 << 22,
    MOST_SMOOTHED_ZOOM = 64,
};

static const double farthest = 1e9, narrowest = 1e-6; /* cells */

/* The cells that a column or row of pixels shows; none if it is outside the world. */
typedef struct Span {
    int first, end;
} Span;

typedef struct Sampling {
    const SiltWorld *world;
    const SiltImage *to;
    SiltImage from; /* by the world's coordinates; with no pixels, the materials' inks are used */
    Span *columns, *rows;
    bool averages;
} Sampling;

/* Returns whether any pixel takes in more than one cell. */
static bool lay_spans(Span *spans, int pixels, double start, double length, int cells) {
    double step = length / pixels;
    for (int i = 0; i < pixels; i++) {
        double middle = start + (i + 0.5) * step, reach = step > 1 ? step / 2 - 0.5 : 0;
        int first = (int)fmax(0, fmin(cells, middle - reach));
        int end =
            (int)fmin(cells, fmax(first + 1, floor(middle + reach + (step > 1 ? 1e-6 : 0)) + 1));
        spans[i] = middle >= 0 && middle < cells ? (Span){first, end} : (Span){0};
    }
    return step > 1;
}

static uint32_t map_ink(const SiltWorld *world, int x, int y) {
    SiltPortion portion = {(SiltMaterial)silt_get(world, &world->material->shown, x, y), 0};
    if (portion.material == SILT_EMPTY && world->state.view == SILT_TOP)
        silt_portions(world, x, y, &portion, 1);
    const Picture *picture = world->picture;
    if (!picture->mixed[portion.material]) return silt_material_at(world, portion.material)->color;
    return picture->inks[portion.material * SHADES + (uint8_t)(x * 7 + y * 13)];
}

/* A map takes two cells each way, and a drawing every one. */
static uint32_t mean_of(const Sampling *sampling, Span across, Span down) {
    const SiltImage *from = &sampling->from;
    int right = from->pixels ? 1 : (across.end - across.first + 1) / 2;
    int below = from->pixels ? 1 : (down.end - down.first + 1) / 2;
    uint64_t sums[3] = {0}, count = 0;
    for (int y = down.first + below / 2; y < down.end; y += below)
        for (int x = across.first + right / 2; x < across.end; x += right, count++) {
            uint32_t color =
                from->pixels ? from->pixels[y * from->stride + x] : map_ink(sampling->world, x, y);
            for (int c = 0; c < 3; c++) sums[c] += (uint64_t)channel_of(color, c);
        }
    uint32_t color = OPAQUE;
    for (int c = 0; count && c < 3; c++)
        color |= (uint32_t)((sums[c] + count / 2) / count) << 8 * c;
    return color;
}

static void sample_row(void *user, int row, int worker) {
    (void)worker;
    const Sampling *sampling = user;
    const Span *columns = sampling->columns, down = sampling->rows[row];
    uint32_t *pixels = sampling->to->pixels + row * sampling->to->stride;
    int width = sampling->to->width;
    if (sampling->averages || !down.end) {
        for (int x = 0; x < width; x++) pixels[x] = mean_of(sampling, columns[x], down);
        return;
    }
    const uint32_t *cells = sampling->from.pixels + down.first * sampling->from.stride;
    for (int x = 0; x < width; x++) pixels[x] = columns[x].end ? cells[columns[x].first] : OPAQUE;
}

/* `from` is as in a Sampling, and has this size. */
static bool sample(SiltWorld *world, SiltImage from, SiltViewport view, const SiltImage *to) {
    Span *spans = calloc((size_t)to->width + (size_t)to->height, sizeof *spans);
    if (!spans) return world_no_memory_to(world, "draw the viewport");
    Sampling sampling = {world, to, from, spans, spans + to->width, !from.pixels};
    sampling.averages |= lay_spans(sampling.columns, to->width, view.x, view.width, from.width);
    sampling.averages |= lay_spans(sampling.rows, to->height, view.y, view.height, from.height);
    pool_run(world->pool, to->height, sample_row, &sampling);
    free(spans);
    return true;
}

static SiltImage part_of(SiltImage whole, SiltRect rect) {
    return (SiltImage){whole.pixels + rect.y * whole.stride + rect.x, rect.width, rect.height,
                       whole.stride};
}

/* Smooths whole cells to about the zoom that is wanted, and takes the viewport from that. */
static bool sample_smoothly(SiltWorld *world, SiltImage from, SiltRect cells, SiltViewport view,
                            const SiltImage *to) {
    SiltImage part = part_of(from, cells);
    int width = (int)fmax(cells.width, floor(cells.width * (to->width / view.width)));
    int height = (int)fmax(cells.height, floor(cells.height * (to->height / view.height)));
    SiltImage smooth = {calloc((size_t)width * (size_t)height, sizeof(uint32_t)), width, height,
                        width};
    if (!smooth.pixels) return world_no_memory_to(world, "draw the viewport");
    silt_scale(world, &part, &smooth);
    double across = (double)width / cells.width, down = (double)height / cells.height;
    bool done = sample(world, smooth,
                       (SiltViewport){(view.x - cells.x) * across, (view.y - cells.y) * down,
                                      view.width * across, view.height * down},
                       to);
    free(smooth.pixels);
    return done;
}

static bool scale_to(SiltWorld *world, SiltImage from, SiltRect cells, SiltViewport view,
                     const SiltImage *to) {
    SiltRect whole = {(int)view.x, (int)view.y, (int)view.width, (int)view.height};
    if (whole.x == view.x && whole.y == view.y && whole.width == view.width &&
        whole.height == view.height && whole.x >= 0 && whole.y >= 0 &&
        view.x + view.width <= from.width && view.y + view.height <= from.height) {
        SiltImage part = part_of(from, whole);
        silt_scale(world, &part, to);
        return true;
    }
    double across = to->width / view.width, down = to->height / view.height;
    if (world->picture->style->value == STYLE_SMOOTH && fmin(across, down) > 1 &&
        fmax(across, down) <= MOST_SMOOTHED_ZOOM)
        return sample_smoothly(world, from, cells, view, to);
    return sample(world, from, view, to);
}

static SiltRect cells_round(const SiltState *state, SiltViewport view) {
    int left = (int)fmax(0, floor(view.x) - SMOOTHING_REACH);
    int top = (int)fmax(0, floor(view.y) - SMOOTHING_REACH);
    int right = (int)fmin(state->width, ceil(view.x + view.width) + SMOOTHING_REACH);
    int bottom = (int)fmin(state->height, ceil(view.y + view.height) + SMOOTHING_REACH);
    return left < right && top < bottom ? (SiltRect){left, top, right - left, bottom - top}
                                        : (SiltRect){0};
}

static bool check_viewport(SiltWorld *world, SiltViewport view, const SiltImage *image) {
    if (world->state.view == SILT_VOLUME)
        return world_fail(world, (SiltPlace){0}, "a volume has a camera in place of a viewport");
    if (!image->pixels || image->width < 1 || image->height < 1)
        return world_fail(world, (SiltPlace){0}, "the image has no pixels");
    return (fabs(view.x) <= farthest && fabs(view.y) <= farthest && view.width >= narrowest &&
            view.height >= narrowest && view.width <= farthest && view.height <= farthest) ||
           world_fail(world, (SiltPlace){0},
                      "a viewport needs a size above 0, and numbers up to 1e9; this is %g by %g at "
                      "(%g, %g)",
                      view.width, view.height, view.x, view.y);
}

static bool is_as_last_shown(const Picture *picture, SiltViewport view, const SiltImage *image) {
    const SiltImage *last = &picture->shown_in;
    const double *was = picture->shown;
    return last->pixels == image->pixels && last->width == image->width &&
           last->height == image->height && was[0] == view.x && was[1] == view.y &&
           was[2] == view.width && was[3] == view.height;
}

bool silt_redraw_viewport(SiltWorld *world, SiltViewport viewport, const SiltImage *image,
                          bool *changed) {
    Picture *picture = world->picture;
    *changed = false;
    if (!check_viewport(world, viewport, image)) return false;
    SiltRect cells = cells_round(&world->state, viewport);
    double area = (double)cells.width * cells.height;
    bool as_map =
        !cells.width || (area > CELLS_ALWAYS_DRAWN &&
                         area > (double)image->width * image->height * MOST_CELLS_A_PIXEL);
    SiltImage from = {NULL, world->state.width, world->state.height, 0};
    size_t changes = 0;
    if (as_map ? !draw_inks_only(world) : !draw_cached(world, cells, &from, &changes)) return false;
    if (!as_map && !changes && is_as_last_shown(picture, viewport, image)) return true;
    *changed = as_map ? sample(world, from, viewport, image)
                      : scale_to(world, from, cells, viewport, image);
    picture->shown_in = *changed ? *image : (SiltImage){0};
    memcpy(picture->shown, &viewport, sizeof picture->shown);
    return *changed;
}

bool silt_draw_viewport(SiltWorld *world, SiltViewport viewport, const SiltImage *image) {
    bool changed;
    world->picture->shown_in.pixels = NULL;
    return silt_redraw_viewport(world, viewport, image, &changed);
}

/* Finds cells by a selector: along a ray, in a rectangle, and nearest to a point. */
#include <math.h>

#include "modules/game/game.h"

bool silt_select(SiltWorld *world, const char *text, SiltSelector *selector) {
    static const SiltKeyDesc key = {.name = "selector", .type = SILT_SELECTOR};
    Arena arena = {0};
    const SiltValue *value = content_read_text(world->content, &arena, "selector", &key, text);
    if (value) *selector = (SiltSelector){0};
    for (size_t id = 0; value && id < world->state.material_count; id++)
        selector->bits[id / 64] |= (uint64_t)silt_selects(value, (SiltMaterial)id) << id % 64;
    arena_free(&arena);
    return value;
}

static SiltMaterial material_in(const SiltWorld *world, int x, int y) {
    return (SiltMaterial)silt_get(world, &world->material->shown, x, y);
}

/* ---- Rays ---- */

/* One axis of a ray; `t` runs from 0 at its start to 1 at its end. */
typedef struct Axis {
    double start, span;
    int cells, cell;
} Axis;

/* Narrows a range of t to where the ray is within the world. */
static bool clip_axis(const Axis *axis, double *enter, double *leave, const Axis **crossed) {
    if (axis->span == 0) return axis->start >= 0 && axis->start < axis->cells;
    double near = -axis->start / axis->span, far = (axis->cells - axis->start) / axis->span;
    if (fmin(near, far) > *enter) *crossed = axis;
    *enter = fmax(*enter, fmin(near, far));
    *leave = fmin(*leave, fmax(near, far));
    return *enter <= *leave;
}

static double next_border(const Axis *axis) {
    return axis->span == 0 ? INFINITY : (axis->cell + (axis->span > 0) - axis->start) / axis->span;
}

static int normal_along(const Axis *axis, const Axis *crossed) {
    return axis != crossed ? 0 : axis->span > 0 ? -1 : 1;
}

/* It steps from cell to cell across edges, never corners, so it cannot slip through a diagonal. */
bool silt_trace(const SiltWorld *world, const SiltSelector *selector, double from_x, double from_y,
                double to_x, double to_y, SiltRayHit *hit) {
    Axis axes[2] = {{from_x, to_x - from_x, world->state.width, 0},
                    {from_y, to_y - from_y, world->state.height, 0}};
    const Axis *crossed = NULL;
    double length = sqrt(axes[0].span * axes[0].span + axes[1].span * axes[1].span), t = 0, end = 1;
    if (!isfinite(length) || !clip_axis(&axes[0], &t, &end, &crossed) ||
        !clip_axis(&axes[1], &t, &end, &crossed))
        return false;
    for (Axis *axis = axes; axis < axes + 2; axis++)
        axis->cell = (int)fmin(axis->cells - 1, fmax(0, axis->start + t * axis->span));
    while (t <= end) {
        int x = axes[0].cell, y = axes[1].cell;
        if (is_selected(world, selector, x, y)) {
            *hit = (SiltRayHit){x,
                                y,
                                material_in(world, x, y),
                                t * length,
                                normal_along(&axes[0], crossed),
                                normal_along(&axes[1], crossed)};
            return true;
        }
        Axis *axis = &axes[next_border(&axes[1]) < next_border(&axes[0])];
        t = next_border(axis);
        axis->cell += axis->span > 0 ? 1 : -1;
        crossed = axis;
        if (axis->cell < 0 || axis->cell >= axis->cells) break;
    }
    return false;
}

bool silt_ray_cast(const SiltWorld *world, double from_x, double from_y, double to_x, double to_y,
                   SiltHit *hit) {
    SiltRayHit found;
    if (!silt_trace(world, NULL, from_x, from_y, to_x, to_y, &found)) return false;
    *hit = (SiltHit){found.x, found.y, found.material, found.distance};
    return true;
}

/* ---- Areas ---- */

static SiltRect cells_between(const SiltWorld *world, double left, double top, double right,
                              double bottom) {
    left = fmax(left, 0);
    top = fmax(top, 0);
    right = fmin(right, world->state.width);
    bottom = fmin(bottom, world->state.height);
    if (left >= right || top >= bottom) return (SiltRect){0};
    return (SiltRect){(int)left, (int)top, (int)(right - left), (int)(bottom - top)};
}

SiltRect rect_in_world(const SiltWorld *world, SiltRect rect) {
    return cells_between(world, rect.x, rect.y, (double)rect.x + rect.width,
                         (double)rect.y + rect.height);
}

size_t silt_query(const SiltWorld *world, const SiltSelector *selector, SiltRect rect,
                  SiltPoint *cells, size_t room) {
    size_t count = 0;
    rect = rect_in_world(world, rect);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            if (!is_selected(world, selector, x, y)) continue;
            if (count < room) cells[count] = (SiltPoint){x, y};
            count++;
        }
    return count;
}

static bool nearest_within(const SiltWorld *world, const SiltSelector *selector, double x, double y,
                           double radius, SiltHit *hit) {
    SiltRect rect = cells_between(world, floor(x - radius), floor(y - radius), ceil(x + radius),
                                  ceil(y + radius));
    double best = INFINITY;
    for (int row = rect.y; row < rect.y + rect.height; row++)
        for (int column = rect.x; column < rect.x + rect.width; column++) {
            double dx = column + 0.5 - x, dy = row + 0.5 - y, squared = dx * dx + dy * dy;
            if (squared > radius * radius || squared >= best ||
                !is_selected(world, selector, column, row))
                continue;
            best = squared;
            *hit = (SiltHit){column, row, material_in(world, column, row), sqrt(squared)};
        }
    return best < INFINITY;
}

/* It looks twice as far each time, so what is near is found quickly whatever the radius. */
bool silt_find_nearest(const SiltWorld *world, const SiltSelector *selector, double x, double y,
                       double radius, SiltHit *hit) {
    if (!isfinite(x) || !isfinite(y) || !(radius >= 0)) return false;
    radius = fmin(radius, fabs(x) + fabs(y) + world->state.width + world->state.height);
    for (double reach = 4; reach < radius;) {
        if (nearest_within(world, selector, x, y, reach, hit)) return true;
        reach *= 2;
    }
    return nearest_within(world, selector, x, y, radius, hit);
}

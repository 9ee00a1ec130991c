/* Rectangles of cells, which are empty with no width, and straight ways between cells. */
#ifndef SILT_SDK_GEOMETRY_RECTS_H
#define SILT_SDK_GEOMETRY_RECTS_H

#include <math.h>

#include "silt/plugin.h"

static inline SiltRect whole_world(const SiltHost *host) {
    return (SiltRect){0, 0, host->world->width, host->world->height};
}

static inline bool rect_holds(SiltRect rect, int x, int y) {
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline bool rect_within(SiltRect inner, SiltRect outer) {
    return rect_holds(outer, inner.x, inner.y) &&
           rect_holds(outer, inner.x + inner.width - 1, inner.y + inner.height - 1);
}

static inline SiltRect rect_grown(SiltRect rect, int by) {
    if (!rect.width) return rect;
    return (SiltRect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

/* All zero if no cell lies between these edges. */
static inline SiltRect rect_between(int left, int top, int right, int bottom) {
    if (left >= right || top >= bottom) return (SiltRect){0};
    return (SiltRect){left, top, right - left, bottom - top};
}

static inline SiltRect rect_overlap(SiltRect a, SiltRect b) {
    int left = a.x > b.x ? a.x : b.x, top = a.y > b.y ? a.y : b.y;
    int right = a.x + a.width < b.x + b.width ? a.x + a.width : b.x + b.width;
    int bottom = a.y + a.height < b.y + b.height ? a.y + a.height : b.y + b.height;
    return rect_between(left, top, right, bottom);
}

/* The least that holds both. An empty one is left out. */
static inline SiltRect rect_union(SiltRect a, SiltRect b) {
    if (!a.width || !b.width) return a.width ? a : b;
    int left = a.x < b.x ? a.x : b.x, top = a.y < b.y ? a.y : b.y;
    int right = a.x + a.width > b.x + b.width ? a.x + a.width : b.x + b.width;
    int bottom = a.y + a.height > b.y + b.height ? a.y + a.height : b.y + b.height;
    return rect_between(left, top, right, bottom);
}

static inline SiltRect rect_with(SiltRect rect, int x, int y) {
    return rect_union(rect, (SiltRect){x, y, 1, 1});
}

/* A straight way from one cell to another in steps along the axes, so that it cannot slip through
 * a diagonal wall. */
typedef struct LineWalk {
    SiltPoint at, step;
    int64_t across, down, error;
    int left; /* steps */
} LineWalk;

static inline LineWalk line_walk_between(SiltPoint from, SiltPoint to) {
    int dx = to.x - from.x, dy = to.y - from.y, across = dx < 0 ? -dx : dx,
        down = dy < 0 ? -dy : dy;
    return (LineWalk){from,         {dx < 0 ? -1 : 1, dy < 0 ? -1 : 1}, across, down, across - down,
                      across + down};
}

/* Takes a step; false at the end. */
static inline bool line_walk_step(LineWalk *way) {
    if (!way->left) return false;
    way->left--;
    if (way->error > 0) {
        way->at.x += way->step.x;
        way->error -= 2 * way->down;
    } else {
        way->at.y += way->step.y;
        way->error += 2 * way->across;
    }
    return true;
}

#endif

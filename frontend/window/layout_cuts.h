/* Lays out rectangles by cutting pieces off their sides. */
#ifndef WINDOW_LAYOUT_CUTS_H
#define WINDOW_LAYOUT_CUTS_H

#include "app/geometry.h"

static inline Box cut_left(Box *box, double width) {
    Box piece = {box->x, box->y, fmin(width, box->width), box->height};
    box->x += piece.width;
    box->width -= piece.width;
    return piece;
}

static inline Box cut_right(Box *box, double width) {
    width = fmin(width, box->width);
    box->width -= width;
    return (Box){box->x + box->width, box->y, width, box->height};
}

static inline Box cut_top(Box *box, double height) {
    Box piece = {box->x, box->y, box->width, fmin(height, box->height)};
    box->y += piece.height;
    box->height -= piece.height;
    return piece;
}

static inline Box cut_bottom(Box *box, double height) {
    height = fmin(height, box->height);
    box->height -= height;
    return (Box){box->x, box->y + box->height, box->width, height};
}

#endif

/* Points and rectangles on the screen, and the cells of a world. */
#ifndef APP_GEOMETRY_H
#define APP_GEOMETRY_H

#include "app/basics.h"

typedef struct Cell {
    int x, y;
} Cell;

typedef struct Point {
    double x, y;
} Point;

typedef struct Box {
    double x, y, width, height;
} Box;

static inline Box inset(Box box, double x, double y) {
    return (Box){box.x + x, box.y + y, fmax(0, box.width - 2 * x), fmax(0, box.height - 2 * y)};
}

static inline Point middle(Box box) {
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

static inline Box around(Point point, double width, double height) {
    return (Box){point.x - width / 2, point.y - height / 2, width, height};
}

static inline Box centred(Box box, double width, double height) {
    return around(middle(box), width, height);
}

/* The largest box of these proportions that fits. */
static inline Box fitted(Box box, double width, double height) {
    double scale = fmin(box.width / width, box.height / height);
    return centred(box, width * scale, height * scale);
}

static inline Box overlap(Box a, Box b) {
    double x = fmax(a.x, b.x), y = fmax(a.y, b.y);
    return (Box){x, y, fmax(0, fmin(a.x + a.width, b.x + b.width) - x),
                 fmax(0, fmin(a.y + a.height, b.y + b.height) - y)};
}

static inline bool contains(Box box, Point point) {
    return point.x >= box.x && point.y >= box.y && point.x < box.x + box.width &&
           point.y < box.y + box.height;
}

#endif

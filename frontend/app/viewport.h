/* Where the world lies on the screen: panning and zooming a flat one, and orbiting a volume. */
#ifndef APP_VIEWPORT_H
#define APP_VIEWPORT_H

#include "app/document.h"
#include "app/geometry.h"

/* Places on the screen are in points. */
typedef struct Viewport {
    Document *document;
    Box area, world;   /* the room that there is, and where the whole world lies in or beyond it */
    double density;    /* pixels to a point */
    bool edge_to_edge; /* the fitted world has no margin */
    double zoom;       /* 1 fits the world to the area */
    Point focus;       /* the point in the middle of the area, as shares of the world's sides */
    Point turn;        /* degrees that a volume's camera has yet to go round */
    double closer;     /* and the logarithm of what it has yet to zoom by */
} Viewport;

/* Lays the world out in the area. */
void viewport_place(Viewport *viewport, Box area, double density, bool edge_to_edge);
/* The same, in the area that it has, after the world or the zoom has changed. */
void viewport_settle(Viewport *viewport);
void viewport_pan(Viewport *viewport, double dx, double dy);
/* What is under `about` stays there. */
void viewport_zoom(Viewport *viewport, double factor, Point about);
void viewport_fit(Viewport *viewport);
/* In cells, with their fractions. It may lie outside the world. */
Point cell_under(const Viewport *viewport, Point point);
Box box_of_cells(const Viewport *viewport, SiltRect cells);
/* Where a part lies, if a grid of this size fills `whole`. */
Box part_of(Box whole, int width, int height, SiltRect part);
/* The pixels of the picture that are in the area. */
SiltRect visible_part(const Viewport *viewport);

/* A parameter such as "camera.zoom". */
double camera_value(const SiltWorld *world, const char *name);
void camera_zoom(Viewport *viewport, double factor);
/* Goes round the box, for a drag of so many points. */
void camera_turn(Viewport *viewport, double dx, double dy);
/* Moves the camera, once for all the events since the last frame. */
void camera_settle(Viewport *viewport);

#endif

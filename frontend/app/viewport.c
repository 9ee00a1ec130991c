/* Where the world lies on the screen: panning and zooming a flat one, and orbiting a volume. */
#include "app/viewport.h"

#include "app/parameters.h"

enum { LARGEST_CELL_POINTS = 48, MARGIN = 6 };
static const double DEGREES_A_POINT = 0.35;
/* A whole number of pixels to a cell is worth losing this much of the size for. */
static const double SNAP_SHARE = 0.93;
static const double CROPPED_SHARE = 0.25;

static void move_camera(Document *document, const char *name, double value) {
    const SiltParam *param = silt_find_param(document->world, name);
    value = clamp(round(value * 1000) / 1000, param->desc->min, param->desc->max);
    if (value != param->value) set_parameter(document, param, value);
}

double camera_value(const SiltWorld *world, const char *name) {
    return silt_find_param(world, name)->value;
}

void camera_zoom(Viewport *viewport, double factor) {
    viewport->closer += log(factor);
    viewport->document->changed = true;
}

void camera_turn(Viewport *viewport, double dx, double dy) {
    viewport->turn.x += dx * DEGREES_A_POINT;
    viewport->turn.y += dy * DEGREES_A_POINT;
    viewport->document->changed = true;
}

void camera_settle(Viewport *viewport) {
    Document *document = viewport->document;
    if (has_camera(document->world) && viewport->turn.x != 0)
        move_camera(document, "camera.yaw",
                    remainder(camera_value(document->world, "camera.yaw") - viewport->turn.x, 360));
    if (has_camera(document->world) && viewport->turn.y != 0)
        move_camera(document, "camera.pitch",
                    camera_value(document->world, "camera.pitch") + viewport->turn.y);
    if (has_camera(document->world) && viewport->closer != 0)
        move_camera(document, "camera.zoom",
                    camera_value(document->world, "camera.zoom") * exp(viewport->closer));
    viewport->turn = (Point){0, 0};
    viewport->closer = 0;
}

/* A world that fits is centred; a larger one may not leave a gap at an edge. */
static double keep_in_view(double focus, double world, double area) {
    double half = (area / 2 - MARGIN) / world;
    return half >= 0.5 ? 0.5 : clamp(focus, half, 1 - half);
}

void viewport_settle(Viewport *viewport) {
    int width, height;
    silt_picture_size(viewport->document->world, &width, &height);
    if (has_camera(viewport->document->world)) {
        /* What a camera looks at is in the middle, so the picture's sides may be cut off. */
        viewport->world =
            fitted(inset(viewport->area, -viewport->area.width * CROPPED_SHARE, 0), width, height);
        return;
    }
    double density = viewport->density, margin = viewport->edge_to_edge ? 0 : MARGIN;
    double pixels =
        fitted(inset(viewport->area, margin, margin), width, height).width * density / width;
    if (floor(pixels) >= pixels * SNAP_SHARE) pixels = floor(pixels);
    double fit = fmax(pixels / density, 1e-6);
    viewport->zoom = clamp(viewport->zoom, 1, fmax(1, LARGEST_CELL_POINTS / fit));
    Box world = {0, 0, width * fit * viewport->zoom, height * fit * viewport->zoom};
    viewport->focus = (Point){keep_in_view(viewport->focus.x, world.width, viewport->area.width),
                              keep_in_view(viewport->focus.y, world.height, viewport->area.height)};
    world.x =
        round((middle(viewport->area).x - viewport->focus.x * world.width) * density) / density;
    world.y =
        round((middle(viewport->area).y - viewport->focus.y * world.height) * density) / density;
    viewport->world = world;
}

void viewport_place(Viewport *viewport, Box area, double density, bool edge_to_edge) {
    viewport->area = area;
    viewport->density = density;
    viewport->edge_to_edge = edge_to_edge;
    viewport_settle(viewport);
}

void viewport_fit(Viewport *viewport) {
    viewport->zoom = 1;
    if (has_camera(viewport->document->world))
        camera_zoom(viewport, 1 / camera_value(viewport->document->world, "camera.zoom"));
}

Point cell_under(const Viewport *viewport, Point point) {
    const SiltState *state = silt_state(viewport->document->world);
    Box world = viewport->world;
    return (Point){(point.x - world.x) / world.width * state->width,
                   (point.y - world.y) / world.height * state->height};
}

Box part_of(Box whole, int width, int height, SiltRect part) {
    double across = whole.width / width, down = whole.height / height;
    return (Box){whole.x + part.x * across, whole.y + part.y * down, part.width * across,
                 part.height * down};
}

Box box_of_cells(const Viewport *viewport, SiltRect cells) {
    const SiltState *state = silt_state(viewport->document->world);
    return part_of(viewport->world, state->width, state->height, cells);
}

void viewport_pan(Viewport *viewport, double dx, double dy) {
    if (has_camera(viewport->document->world)) {
        camera_turn(viewport, dx, dy);
        return;
    }
    viewport->focus.x -= dx / viewport->world.width;
    viewport->focus.y -= dy / viewport->world.height;
    viewport_settle(viewport);
    viewport->document->changed = true;
}

void viewport_zoom(Viewport *viewport, double factor, Point about) {
    if (has_camera(viewport->document->world)) {
        camera_zoom(viewport, factor);
        return;
    }
    Box before = viewport->world;
    viewport->zoom *= factor;
    viewport_settle(viewport);
    double grown = viewport->world.width / before.width;
    viewport_pan(viewport, about.x - (about.x - before.x) * grown - viewport->world.x,
                 about.y - (about.y - before.y) * grown - viewport->world.y);
}

SiltRect visible_part(const Viewport *viewport) {
    Box seen = overlap(viewport->world, viewport->area);
    int width, height;
    silt_picture_size(viewport->document->world, &width, &height);
    double across = width / viewport->world.width, down = height / viewport->world.height;
    int x = (int)clamp((seen.x - viewport->world.x) * across, 0, width - 1);
    int y = (int)clamp((seen.y - viewport->world.y) * down, 0, height - 1);
    return (SiltRect){x, y, (int)clamp(ceil(seen.width * across) + 1, 1, width - x),
                      (int)clamp(ceil(seen.height * down) + 1, 1, height - y)};
}

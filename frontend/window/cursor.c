/* The brush's outline, the shape being dragged, the clip in hand, and the crosshair. */
#include "window/cursor.h"

#include <stdlib.h>

SDL_Texture *clip_texture(Painter *painter, const Clip *clip, const SiltWorld *world) {
    SiltImage image = {0};
    SDL_Texture *texture = clip_draw(clip, world, &image) ? texture_from(painter, &image) : NULL;
    free(image.pixels);
    return texture;
}

void cursor_free(Cursor *cursor) {
    if (cursor->clip_texture) SDL_DestroyTexture(cursor->clip_texture);
    cursor->clip_texture = NULL;
}

static SDL_Texture *clip_preview(Ui *ui, Cursor *cursor, Clipboard *clipboard) {
    if (cursor->clip_version != clipboard->version) cursor_free(cursor);
    cursor->clip_version = clipboard->version;
    if (!cursor->clip_texture)
        cursor->clip_texture =
            clip_texture(&ui->painter, &clipboard->clip, clipboard->document->world);
    return cursor->clip_texture;
}

/* Every mark is light with a dark edge, to show against any matter. */
static void mark_box(Painter *painter, Box box) {
    paint_outline(painter, inset(box, -2, -2), 0, 1, COLOR_SHADE);
    paint_outline(painter, inset(box, -1, -1), 0, 1, COLOR_WHITE);
}

static void mark_circle(Painter *painter, Point centre, double radius) {
    paint_circle(painter, centre, radius + 2, COLOR_SHADE);
    paint_circle(painter, centre, radius + 1, COLOR_WHITE);
}

static void mark_line(Painter *painter, Point from, Point to, double radius) {
    double length = fmax(hypot(to.x - from.x, to.y - from.y), 1e-9);
    Point side = {(from.y - to.y) / length, (to.x - from.x) / length};
    for (int i = 0; i < 4; i++) {
        double reach = (radius + (i < 2 ? 1.5 : 0.5)) * (i % 2 ? -1 : 1);
        paint_line(painter, (Point){from.x + side.x * reach, from.y + side.y * reach},
                   (Point){to.x + side.x * reach, to.y + side.y * reach},
                   i < 2 ? COLOR_SHADE : COLOR_WHITE);
    }
    mark_circle(painter, from, radius);
}

static void mark_crosshair(Painter *painter, Point at, double gap, Color color) {
    enum { ARM = 9 };
    double reach = gap + ARM / 2.0;
    for (int i = 0; i < 4; i++) {
        double way = i % 2 ? -reach : reach;
        Box arm = i < 2 ? around((Point){at.x + way, at.y}, ARM, 2)
                        : around((Point){at.x, at.y + way}, 2, ARM);
        paint_box(painter, inset(arm, -1, -1), COLOR_SHADE);
        paint_box(painter, arm, color);
    }
}

void draw_cursor(Ui *ui, Cursor *cursor, Clipboard *clipboard, Viewport *viewport, Orbit *orbit) {
    Gesture *gesture = &clipboard->tools->gesture;
    Selection *selection = &clipboard->tools->selection;
    Painter *painter = &ui->painter;
    if (selection->cells.width) mark_box(painter, box_of_cells(viewport, selection->cells));
    if (has_camera(clipboard->document->world) && gesture->crosshair)
        mark_crosshair(painter, orbit->tool, 4, COLOR_FOCUS);
    if (!gesture->aimed) return;
    Tool tool = tool_in_hand(clipboard->tools);
    Box cell = box_of_cells(viewport, (SiltRect){gesture->at.x, gesture->at.y, 1, 1});
    Point from = middle(box_of_cells(viewport, (SiltRect){gesture->from.x, gesture->from.y, 1, 1}));
    double radius = brush_radius(clipboard->tools, tool) * cell.width;
    if (selection->placing) {
        Box box = box_of_cells(viewport, placed_cells(clipboard));
        paint_texture(painter, clip_preview(ui, cursor, clipboard), NULL, box);
        mark_box(painter, box);
    } else if (gesture->active && (tool.kind == TOOL_BOX || tool.kind == TOOL_SELECT)) {
        mark_box(painter, box_of_cells(viewport, dragged_cells(gesture)));
    } else if (gesture->active && tool.kind == TOOL_CIRCLE) {
        mark_circle(painter, from, dragged_radius(gesture) * cell.width);
    } else if (tool.kind != TOOL_PAN) {
        if (gesture->active && tool.desc->gesture == SILT_DRAG)
            mark_line(painter, from, middle(cell), radius);
        if (radius > 0) mark_circle(painter, middle(cell), radius);
        else mark_box(painter, cell);
    }
    if (gesture->crosshair)
        mark_crosshair(painter, middle(cell), cell.width / 2 + 3,
                       ui->focus ? COLOR_FAINT : COLOR_FOCUS);
}

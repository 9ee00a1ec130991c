/* Line icons, traced at whatever size the screen needs. */
#include "app/icons.h"
#include "window/ui.h"

enum { GRID = 24, MOST_STROKES = 256, ARC_STEP_DEGREES = 15, LARGEST_NUMBER = 720 };
static const double PEN_RADIUS = 0.9; /* grid units */

typedef struct Stroke {
    Point from, to;
    double radius;
    bool bounds_fill;
} Stroke;

typedef struct Drawing {
    Stroke strokes[MOST_STROKES];
    int count, path_start;
    Point pen;
    double scale; /* pixels to a grid unit */
} Drawing;

/* A plugin's path may be anything, so a missing number is 0, and a stray sign is passed over. */
static double read_number(const char **path) {
    const char *start = *path + strspn(*path, " ");
    char *end;
    double number = SDL_strtod(start, &end);
    *path = end > start ? end : start + (*start && !SDL_isalpha(*start));
    return clamp(number, -LARGEST_NUMBER, LARGEST_NUMBER);
}

static Point read_point(const char **path) {
    double x = read_number(path);
    return (Point){x, read_number(path)};
}

static void stroke_to(Drawing *drawing, Point to, double radius) {
    if (drawing->count < MOST_STROKES)
        drawing->strokes[drawing->count++] = (Stroke){drawing->pen, to, radius, false};
    drawing->pen = to;
}

static void arc(Drawing *drawing, Point centre, double radius, Point degrees) {
    int steps = (int)fmax(1, ceil(fabs(degrees.y - degrees.x) / ARC_STEP_DEGREES));
    for (int i = 0; i <= steps; i++) {
        double angle = (degrees.x + (degrees.y - degrees.x) * i / steps) * M_PI / 180;
        stroke_to(drawing, (Point){centre.x + radius * cos(angle), centre.y + radius * sin(angle)},
                  PEN_RADIUS);
    }
}

static void read_round(Drawing *drawing, char verb, const char **path) {
    Point centre = read_point(path);
    double radius = read_number(path);
    if (verb == 'A') {
        arc(drawing, centre, radius, read_point(path));
    } else if (verb == 'O') {
        drawing->pen = (Point){centre.x + radius, centre.y};
        arc(drawing, centre, radius, (Point){0, 360});
    } else {
        drawing->pen = centre;
        stroke_to(drawing, centre, radius);
    }
}

static void read_path(Drawing *drawing, const char *path) {
    while (drawing->count < MOST_STROKES && *(path += strspn(path, " "))) {
        char verb = SDL_isalpha(*path) ? *path++ : 'L';
        if (verb == 'M') {
            drawing->pen = read_point(&path);
            drawing->path_start = drawing->count;
        } else if (verb == 'L') {
            stroke_to(drawing, read_point(&path), PEN_RADIUS);
        } else if (verb == 'Z' || verb == 'F') {
            stroke_to(drawing, drawing->strokes[drawing->path_start].from, PEN_RADIUS);
            for (int i = drawing->path_start; i < drawing->count; i++)
                drawing->strokes[i].bounds_fill = verb == 'F';
        } else {
            read_round(drawing, verb, &path);
        }
    }
}

static double drawing_cover(const void *shape, Point pixel) {
    const Drawing *drawing = shape;
    double nearest = GRID;
    bool inside = false;
    for (int i = 0; i < drawing->count; i++) {
        const Stroke *stroke = &drawing->strokes[i];
        double dx = stroke->to.x - stroke->from.x, dy = stroke->to.y - stroke->from.y;
        double x = pixel.x / drawing->scale - stroke->from.x;
        double y = pixel.y / drawing->scale - stroke->from.y;
        double along = clamp((x * dx + y * dy) / fmax(dx * dx + dy * dy, 1e-9), 0, 1);
        nearest = fmin(nearest, hypot(x - along * dx, y - along * dy) - stroke->radius);
        if (stroke->bounds_fill && (y < 0) != (y < dy) && x < dx * y / dy) inside = !inside;
    }
    return inside ? 1 : 0.5 - nearest * drawing->scale;
}

static void paint_initial(Painter *painter, Box box, Color color, const char *name) {
    char initial[8];
    snprintf(initial, sizeof initial, "%.*s", (int)character_after(name, 0), name);
    initial[0] = (char)SDL_toupper((unsigned char)initial[0]);
    paint_outline(painter, box, box.width / 3, 1.4, color);
    paint_text(painter, box, FONT_BOLD, ALIGN_CENTRE, color, initial);
}

void paint_drawing(Painter *painter, Box box, double size, Color color, const char *path,
                   const char *name) {
    if (!paint_shows(painter, box)) return;
    box = centred(box, size, size);
    if (!path) path = icon_path(name);
    if (!path) {
        paint_initial(painter, box, color, name);
        return;
    }
    int side = (int)lround(size * painter->scale);
    char key[48];
    snprintf(key, sizeof key, "icon %d %x", side, id_of(0, path));
    Sprite *sprite = sprite_named(painter, key);
    if (!sprite) return;
    if (!sprite->width) {
        Drawing drawing = {.scale = (double)side / GRID};
        read_path(&drawing, path);
        sprite_trace(painter, sprite, side, drawing_cover, &drawing);
    }
    sprite_draw(painter, sprite, (Point){box.x, box.y}, color);
}

void paint_icon(Painter *painter, Box box, double size, Color color, const char *name) {
    paint_drawing(painter, box, size, color, NULL, name);
}

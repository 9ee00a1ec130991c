/* Line icons, traced at whatever size the screen needs. */
#include "window/ui.h"

enum { GRID = 24, MOST_STROKES = 256, ARC_STEP_DEGREES = 15, LARGEST_NUMBER = 720 };
static const double PEN_RADIUS = 0.9; /* grid units */

/* They are written as the `icon` of a SiltToolDesc is. */
static const struct {
    const char *name, *path;
} ICONS[] = {
    {"paint", "D12 12 2.4 D12 5.5 1.3 D17.6 8.7 1.3 D17.6 15.3 1.3 D12 18.5 1.3 D6.4 15.3 1.3 "
              "D6.4 8.7 1.3 D17 3.6 .8 D21.6 12 .8 D17 20.4 .8 D7 20.4 .8 D2.4 12 .8 D7 3.6 .8"},
    {"pour", "M12 3 A12 14.5 6.3 -35 215 F"},
    {"erase", "M9 20 3.5 14.5 14 4 21 11 12 20 Z M8.5 9.5 15.5 16.5 M12 20 20 20"},
    {"line", "M5 19 19 5 D5 19 2.2 D19 5 2.2"},
    {"box", "M4 6 20 6 20 18 4 18 Z"},
    {"circle", "O12 12 8"},
    {"fill", "M10.5 4.5 18 12 10.5 19.5 3 12 Z M3 12 18 12 10.5 19.5 F M10.5 4.5 8 2 "
             "M20.5 16 A20.5 19.5 1.2 -30 210 F"},
    {"replace", "M4 8 19 8 M15 4 19 8 15 12 M20 16 5 16 M9 12 5 16 9 20"},
    {"pick", "M13 8 5 16 4 20 8 19 16 11 M11.5 6.5 17.5 12.5 M14 7 A18 6 2.1 225 405 17 10 F"},
    {"select", "M4 8 4 4 8 4 M16 4 20 4 20 8 M20 16 20 20 16 20 M8 20 4 20 4 16 M11.5 4 12.5 4 "
               "M11.5 20 12.5 20 M4 11.5 4 12.5 M20 11.5 20 12.5"},
    {"pan", "M12 3 12 21 M3 12 21 12 M9 6 12 3 15 6 M9 18 12 21 15 18 M6 9 3 12 6 15 "
            "M18 9 21 12 18 15"},
    {"orbit", "D12 12 3 M16.2 4.6 A12 12 8.5 -60 230 M2.5 5.5 6.5 5.5 6.5 9.5"},
    {"tools", "D5 12 2 D12 12 2 D19 12 2"},
    {"play", "M8 5 19 12 8 19 F"},
    {"pause", "M7 5.5 9 5.5 9 18.5 7 18.5 F M15 5.5 17 5.5 17 18.5 15 18.5 F"},
    {"step", "M6 6 14.5 12 6 18 F M18 6 18 18"},
    {"stop", "M7 7 17 7 17 17 7 17 F"},
    {"undo", "M4 9 A14.5 14 5 -90 90 9 19 M8 5 4 9 8 13"},
    {"redo", "M20 9 A9.5 14 5 270 90 15 19 M16 5 20 9 16 13"},
    {"reset", "M4 9 A12.3 12 8 215 520 M4 4 4 9 9 9"},
    {"clear", "M4 7 20 7 M6 7 7 20 17 20 18 7 M9 7 9.5 4 14.5 4 15 7 M10.2 11 10.3 16 "
              "M13.8 11 13.7 16"},
    {"save", "M12 4 12 15 M7.5 10.5 12 15 16.5 10.5 M4 15 4 20 20 20 20 15"},
    {"folder", "M3 5 9.5 5 12 8 21 8 21 19 3 19 Z"},
    {"file", "M6 3 14 3 19 8 19 21 6 21 Z M13.5 3 13.5 8.5 19 8.5"},
    {"picture", "M3 5 21 5 21 19 3 19 Z M3 17 9 11 14 16 16.5 13.5 21 17.5 D16 9 1.5"},
    {"film", "M3 5 21 5 21 19 3 19 Z M10 9 15 12 10 15 F"},
    {"table", "M4 5 20 5 20 19 4 19 Z M4 10 20 10 M10 5 10 19"},
    {"record", "O12 12 8.5 D12 12 4"},
    {"scenes", "M4 4 10 4 10 10 4 10 Z M14 4 20 4 20 10 14 10 Z M4 14 10 14 10 20 4 20 Z "
               "M14 14 20 14 20 20 14 20 Z"},
    {"materials", "D12 6.5 3 D8 13 3 D16 13 3 M3 19.5 21 19.5"},
    {"rules", "M4 7 20 7 M4 17 20 17 D9 7 3 D15 17 3"},
    {"view", "M2.5 12 A12 17 11 210 330 21.5 12 A12 7 11 30 150 Z D12 12 3"},
    {"plot", "M4 4 4 20 20 20 M7.5 15 11.5 10 14.5 13 20 6"},
    {"guide", "M12 6.5 8 5 3 5 3 18 8 18 12 19.5 16 18 21 18 21 5 16 5 Z M12 6.5 12 19.5"},
    {"help", "O12 12 9.3 M9.2 9.6 A12 9.6 2.8 180 410 12 13 12 13.6 D12 17 1.15"},
    {"panel", "M3 5 21 5 21 19 3 19 Z M15 5 15 19"},
    {"search", "O10.5 10.5 6 M15 15 20 20"},
    {"close", "M6 6 18 18 M18 6 6 18"},
    {"check", "M5 12.5 10 17.5 19 7"},
    {"warning", "M12 3.5 21.5 20 2.5 20 Z M12 10 12 14 D12 17 1.1"},
    {"left", "M15 6 9 12 15 18"},
    {"right", "M9 6 15 12 9 18"},
    {"up", "M6 15 12 9 18 15"},
    {"down", "M6 9 12 15 18 9"},
    {"plus", "M6 12 18 12 M12 6 12 18"},
    {"minus", "M6 12 18 12"},
    {"fit", "M4 9 4 4 9 4 M15 4 20 4 20 9 M20 15 20 20 15 20 M9 20 4 20 4 15"},
    {"copy", "M9 9 20 9 20 20 9 20 Z M5.5 15 4 15 4 4 15 4 15 5.5"},
    {"cut", "O7 17.5 2.7 O17 17.5 2.7 M8.7 15.2 17 4 M15.3 15.2 7 4"},
    {"paste", "M8.5 5 5 5 5 21 19 21 19 5 15.5 5 M9 3.5 15 3.5 15 7 9 7 Z"},
    {"flip", "M9.5 6 9.5 18 3 18 F M14.5 6 14.5 18 21 18 Z"},
    {"upend", "M6 9.5 18 9.5 18 3 F M6 14.5 18 14.5 18 21 Z"},
    {"rotate", "M20 9 A11.7 12 8 325 20 M20 4 20 9 15 9"},
    {"stamp", "M10 13 A12 6.5 3.3 125 415 14 13 19 13 19 17 5 17 5 13 Z M5 20.5 19 20.5"},
    {"logo", "M2.5 20 9.5 11.5 12 10.3 14.5 11.5 21.5 20 F D12 6.2 1.25 D12 2.4 1"},
};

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

static const char *path_of(const char *name) {
    for (size_t i = 0; i < SDL_arraysize(ICONS); i++)
        if (strcmp(ICONS[i].name, name) == 0) return ICONS[i].path;
    return NULL;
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
    if (!path) path = path_of(name);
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

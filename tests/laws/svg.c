/* Draws a plot as SVG. */
#include "laws/law.h"

enum { WIDTH = 720, HEIGHT = 340, LEFT = 64, RIGHT = 480, TOP = 40, BOTTOM = 290 };

static const char *const inks[] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                   "#e69f00", "#56b4e9", "#555555"};

/* `low` and `high` are logarithms on a logarithmic axis. */
typedef struct Axis {
    double low, high, from, to;
    bool log;
} Axis;

static void take_in(Axis *axis, double value) {
    if (axis->log) value = log10(value);
    if (!isfinite(value)) return;
    axis->low = fmin(axis->low, value);
    axis->high = fmax(axis->high, value);
}

static void pad(Axis *axis) {
    double margin = fmax(axis->high - axis->low, 1e-9) * 0.06;
    axis->low -= margin;
    axis->high += margin;
}

static double place(const Axis *axis, double value) {
    double share = ((axis->log ? log10(value) : value) - axis->low) / (axis->high - axis->low);
    return axis->from + share * (axis->to - axis->from);
}

static void write_text(FILE *file, double x, double y, const char *style, const char *text) {
    fprintf(file, "<text x='%.1f' y='%.1f' %s>", x, y, style);
    for (; text && *text; text++)
        if (strchr("<>&", *text)) fprintf(file, "&#%d;", *text);
        else fputc(*text, file);
    fputs("</text>\n", file);
}

static void write_tick(FILE *file, const Axis *axis, bool across, double value) {
    double at = place(axis, value);
    if (at < fmin(axis->from, axis->to) || at > fmax(axis->from, axis->to)) return;
    char label[32];
    snprintf(label, sizeof label, "%g", value);
    if (across) fprintf(file, "<path d='M%.1f %dV%d' stroke='#e4e4e4'/>\n", at, TOP, BOTTOM);
    else fprintf(file, "<path d='M%d %.1fH%d' stroke='#e4e4e4'/>\n", LEFT, at, RIGHT);
    if (across) write_text(file, at, BOTTOM + 16, "text-anchor='middle'", label);
    else write_text(file, LEFT - 6, at + 4, "text-anchor='end'", label);
}

static void write_ticks(FILE *file, const Axis *axis, bool across) {
    static const double rounds[] = {1, 2, 5, 10};
    if (axis->log) {
        for (int power = (int)floor(axis->low); power <= axis->high; power++)
            for (int i = 0; i < (axis->high - axis->low > 3.5 ? 1 : 3); i++)
                write_tick(file, axis, across, rounds[i] * pow(10, power));
        return;
    }
    double rough = (axis->high - axis->low) / 8, unit = pow(10, floor(log10(rough)));
    int round = 0;
    while (round < 3 && rounds[round] * unit < rough) round++;
    unit *= rounds[round];
    for (long i = (long)ceil(axis->low / unit); i * unit <= axis->high; i++)
        write_tick(file, axis, across, i * unit);
}

static void write_series(FILE *file, const Axis *x, const Axis *y, const Point *first,
                         const Point *end, int number) {
    const char *ink = inks[number % (sizeof inks / sizeof *inks)];
    fprintf(file, "<polyline fill='none' stroke='%s' points='", ink);
    for (const Point *point = first; point < end; point++)
        fprintf(file, "%.1f,%.1f ", place(x, point->x), place(y, point->expected));
    fprintf(file, "'/>\n<g fill='%s'>\n", ink);
    for (const Point *point = first; point < end; point++)
        fprintf(file, "<circle cx='%.1f' cy='%.1f' r='3'/>\n", place(x, point->x),
                place(y, point->measured));
    fprintf(file, "<circle cx='%d' cy='%d' r='3'/>\n</g>\n", RIGHT + 16, TOP + 32 + 18 * number);
    write_text(file, RIGHT + 26, TOP + 36 + 18 * number, "", first->series);
}

void plot_write(const Plot *plot, FILE *file) {
    Axis x = {INFINITY, -INFINITY, LEFT, RIGHT, plot->log_x};
    Axis y = {INFINITY, -INFINITY, BOTTOM, TOP, plot->log_y};
    const Point *end = plot->points + plot->count;
    for (const Point *point = plot->points; point < end; point++) {
        take_in(&x, point->x);
        take_in(&y, point->measured);
        take_in(&y, point->expected);
    }
    pad(&x);
    pad(&y);
    fprintf(
        file,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
        "font-family='sans-serif' font-size='12'>\n<rect width='%d' height='%d' fill='#fff'/>\n",
        WIDTH, HEIGHT, WIDTH, HEIGHT);
    write_ticks(file, &x, true);
    write_ticks(file, &y, false);
    fprintf(file, "<path d='M%d %dV%dH%d' fill='none' stroke='#000'/>\n", LEFT, TOP, BOTTOM, RIGHT);
    write_text(file, LEFT, TOP - 16, "font-size='14' font-weight='bold'", plot->title);
    write_text(file, (LEFT + RIGHT) / 2.0, BOTTOM + 36, "text-anchor='middle'", plot->x_label);
    write_text(file, -(TOP + BOTTOM) / 2.0, 18, "text-anchor='middle' transform='rotate(-90)'",
               plot->y_label);
    char key[64];
    snprintf(key, sizeof key, "Dots: measured. Lines: %s.", plot_basis(plot));
    write_text(file, RIGHT + 12, TOP + 12, "fill='#555'", key);
    int number = 0;
    for (const Point *first = plot->points, *next = first; first < end; first = next) {
        while (next < end && strcmp(next->series, first->series) == 0) next++;
        write_series(file, &x, &y, first, next, number++);
    }
    fputs("</svg>\n", file);
}

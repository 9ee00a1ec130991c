/* The colours in the paper, in words. */
#include <math.h>

#include "wash.h"

enum { RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET, PINK, BROWN, BLACK, GREY, WHITE, NAMES };
enum { PRIMARIES = 3 };

static const char *const names[NAMES] = {"red",  "orange", "yellow", "green", "blue", "violet",
                                         "pink", "brown",  "black",  "grey",  "white"};
/* Where each hue ends on the colour wheel. Past the last it is red again. */
static const double ends_degrees[] = {16, 42, 68, 170, 255, 310, 345};
static const double least_chroma = 0.08, lightest_black = 0.3, lightest_grey = 0.85,
                    lightest_brown = 0.72, screen_gamma = 2.2;

/* What a primary shows, from 0 to 1 as on a screen: wet colour over dry, over white. */
static double level_at(const SiltHost *host, const Stain *stain, SiltPoint cell, int primary) {
    static const int bands[PRIMARIES] = {BAND_RED, BAND_GREEN, BAND_BLUE};
    const SiltField *const *planes = stain->planes;
    int band = bands[primary], x = cell.x, y = cell.y;
    double absorbs = host->get(host, planes[STAIN_ABSORBS + band], x, y) +
                     host->get(host, planes[STAIN_DYE + primary], x, y);
    double scatters = host->get(host, planes[STAIN_SCATTERS + band], x, y);
    double under = 1 - host->get(host, planes[STAIN_DRY + band], x, y);
    /* What a thick coat would show, by Kubelka and Munk, and how far this one is from being so. */
    double depth = sqrt(fmax(0, absorbs * (absorbs + 2 * scatters)));
    double thick = scatters > 0 ? scatters / (scatters + absorbs + depth) : 0;
    double through = exp(-2 * depth) / (1 + scatters);
    return pow(fmax(0, thick + (under - thick) * through), 1 / screen_gamma);
}

static int name_of(double red, double green, double blue) {
    double lightest = fmax(red, fmax(green, blue));
    double chroma = lightest - fmin(red, fmin(green, blue));
    if (lightest < lightest_black) return BLACK;
    if (chroma < least_chroma) return lightest < lightest_grey ? GREY : WHITE;
    double sixths = lightest == red     ? (green - blue) / chroma + 6
                    : lightest == green ? (blue - red) / chroma + 2
                                        : (red - green) / chroma + 4;
    double degrees = fmod(60 * sixths, 360);
    for (int hue = RED; hue <= PINK; hue++)
        if (degrees < ends_degrees[hue])
            return hue == ORANGE && lightest < lightest_brown ? BROWN : hue;
    return RED;
}

static void count_row(const SiltHost *host, const Stain *stain, SiltRect row, double *cells) {
    for (SiltPoint cell = {row.x, row.y}; cell.x < row.x + row.width; cell.x++)
        if (host->get(host, stain->planes[STAIN_TOTAL], cell.x, cell.y) > 0)
            cells[name_of(level_at(host, stain, cell, 0), level_at(host, stain, cell, 1),
                          level_at(host, stain, cell, 2))]++;
}

/* White is left out, since it cannot be told from the paper; and so is a mere trace. */
void name_colours(const SiltHost *host, const Stain *stain, const SiltWriter *writer) {
    double cells[NAMES] = {0}, total = 0;
    for (int y = 0; y < host->world->height; y++)
        for (int x = 0; x < host->world->width; x += SILT_TILE_WIDTH) {
            SiltRect row = tile_from(host->world, x, y);
            row.height = 1;
            if (host->in_use(host, stain->planes[STAIN_TOTAL], row))
                count_row(host, stain, row, cells);
        }
    for (int name = 0; name < WHITE; name++) total += cells[name];
    if (total == 0) return;
    for (const char *before = "The colour in it is ";; before = ", ") {
        int commonest = 0;
        for (int name = 1; name < WHITE; name++)
            if (cells[name] > cells[commonest]) commonest = name;
        double percent = 100 * cells[commonest] / total;
        if (percent < 1) break;
        host->print(writer, "%s%.0f%% %s", before, percent, names[commonest]);
        cells[commonest] = 0;
    }
    host->print(writer, ".\n");
}

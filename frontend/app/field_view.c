/* False-colour views by name: of a field, or of the vector NAME that NAME_x and NAME_y make up. */
#include "app/field_view.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const uint32_t NOTHING = 0xFF0A0C14, MATTER = 0xFF30343E, WHITE = 0xFFFFFFFF;

enum {
    STREAK_SPACING = 8 /* cells */,
    OUTLIERS_IN = 100 /* one value in so many may be off the scale */
};

/* A side view's values for each cell, rows first. */
typedef struct Sheet {
    const SiltImage *image;
    size_t count;
    SiltMaterial *materials;
    float *x, *y;
} Sheet;

static bool is_float_in_cells(const SiltField *field) {
    return field && field->desc->type == SILT_F32 && !field->desc->shaped;
}

static const SiltField *part_of_vector(const SiltWorld *world, const char *name, size_t length,
                                       char axis) {
    char part[NAME_SIZE];
    if (silt_state(world)->view != SILT_SIDE || length + 3 > sizeof part) return NULL;
    snprintf(part, sizeof part, "%.*s_%c", (int)length, name, axis);
    const SiltField *field = silt_find_field(world, part);
    return is_float_in_cells(field) ? field : NULL;
}

bool is_vector_view(const SiltWorld *world, const char *name) {
    return !silt_find_field(world, name) && part_of_vector(world, name, strlen(name), 'x') &&
           part_of_vector(world, name, strlen(name), 'y');
}

bool view_name(const SiltWorld *world, const SiltField *field, char name[NAME_SIZE]) {
    const char *own = field->desc->name, *end = strrchr(own, '_');
    if (end && (!strcmp(end, "_x") || !strcmp(end, "_y"))) {
        snprintf(name, NAME_SIZE, "%.*s", (int)(end - own), own);
        if (is_vector_view(world, name)) return end[1] == 'x';
    }
    snprintf(name, NAME_SIZE, "%s", own);
    return true;
}

bool view_in_use(const SiltWorld *world, const SiltField *field) {
    char name[NAME_SIZE];
    view_name(world, field, name);
    if (!is_vector_view(world, name)) return silt_field_in_use(world, field);
    return silt_field_in_use(world, part_of_vector(world, name, strlen(name), 'x')) ||
           silt_field_in_use(world, part_of_vector(world, name, strlen(name), 'y'));
}

static uint32_t blend(uint32_t from, uint32_t to, double share) {
    uint32_t color = 0;
    for (int shift = 0; shift < 32; shift += 8)
        color |=
            (uint32_t)((from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share + 0.5)
            << shift;
    return color;
}

uint32_t heading_color(double x, double y) {
    return blend(x < 0 ? 0xFF38A8FF : 0xFFFF9030, y < 0 ? 0xFF70F070 : 0xFFF050C8,
                 fabs(y) / (fabs(x) + fabs(y)));
}

static uint32_t *pixel_at(const SiltImage *image, size_t cell) {
    return image->pixels + (ptrdiff_t)cell / image->width * image->stride +
           (ptrdiff_t)cell % image->width;
}

static uint32_t backdrop(const Sheet *sheet, size_t cell) {
    return sheet->materials[cell] == SILT_EMPTY ? NOTHING : MATTER;
}

/* The least of 1, 2, 5, 10 and so on that nearly all values of one sign stay within, so that a
 * spike does not darken the rest, and the scale holds still. 0 if hardly any have that sign. */
static double round_span(const Sheet *sheet, int sign) {
    enum { STEPS = 36 };
    double spans[STEPS] = {0, 0.002, 0.005, 0.01};
    for (int i = 4; i < STEPS; i++) spans[i] = 10 * spans[i - 3];
    size_t beyond[STEPS] = {0}, nonzero = 0;
    for (size_t cell = 0; cell < sheet->count; cell++) {
        nonzero += sheet->x[cell] != 0;
        for (int i = 0; i < STEPS && sign * (double)sheet->x[cell] > spans[i]; i++) beyond[i]++;
    }
    int step = 0;
    while (step + 1 < STEPS && beyond[step] > nonzero / OUTLIERS_IN) step++;
    return spans[step];
}

static void draw_amounts(const Sheet *sheet, SiltLegend *legend) {
    legend->low = 0 - round_span(sheet, -1);
    legend->high = round_span(sheet, 1);
    if (legend->high == legend->low) legend->high = 1;
    /* The ramp's darkest end would be lost against the backdrop. */
    for (int i = 0; i < 256; i++) legend->ramp[i] = legend->ramp[40 + i * 215 / 255];
    for (size_t cell = 0; cell < sheet->count; cell++) {
        double share = (sheet->x[cell] - legend->low) / (legend->high - legend->low);
        *pixel_at(sheet->image, cell) = sheet->x[cell] == 0
                                            ? backdrop(sheet, cell)
                                            : legend->ramp[lround(fmin(1, fmax(0, share)) * 255)];
    }
}

/* A line that brightens toward where the vector points, so that its heading is seen without hue. */
static void draw_streak(const Sheet *sheet, int x, int y, double longest) {
    const SiltImage *image = sheet->image;
    size_t cell = (size_t)y * (size_t)image->width + (size_t)x;
    double across = sheet->x[cell], down = sheet->y[cell], length = hypot(across, down);
    if (!(length > 0 && isfinite(length))) return;
    int steps = (int)(sqrt(fmin(1, length / longest)) * (STREAK_SPACING - 1));
    for (int i = 1; i <= steps && steps > 1; i++) {
        double along = (i - steps / 2.0) / length;
        long column = x + lround(across * along), row = y + lround(down * along);
        if (column < 0 || row < 0 || column >= image->width || row >= image->height) continue;
        uint32_t *pixel = image->pixels + row * image->stride + column;
        *pixel = blend(*pixel, WHITE, i == steps ? 1 : 0.6 * i / steps);
    }
}

static void draw_vectors(const Sheet *sheet, SiltLegend *legend) {
    legend->high = fmax(fabs(legend->low), fabs(legend->high));
    legend->low = 0;
    for (int i = 0; i < 256; i++) legend->ramp[i] = blend(MATTER, WHITE, sqrt(i / 255.0));
    for (size_t cell = 0; cell < sheet->count; cell++) {
        double x = sheet->x[cell], y = sheet->y[cell], length = sqrt(x * x + y * y);
        *pixel_at(sheet->image, cell) =
            length > 0 && isfinite(length)
                ? blend(MATTER, heading_color(x, y), sqrt(fmin(1, length / legend->high)))
                : backdrop(sheet, cell);
    }
    for (int y = STREAK_SPACING / 2; y < sheet->image->height; y += STREAK_SPACING)
        for (int x = STREAK_SPACING / 2; x < sheet->image->width; x += STREAK_SPACING)
            draw_streak(sheet, x, y, legend->high);
}

/* Such as pressure: most cells have none, and the matter there shows where the rest lie. */
static bool is_open_amount(const SiltWorld *world, const SiltField *field) {
    return silt_state(world)->view == SILT_SIDE && is_float_in_cells(field) &&
           field->fallback == 0 && field->desc->low == field->desc->high;
}

bool draw_view(SiltWorld *world, const char *name, const SiltImage *image, SiltLegend *legend) {
    bool vector = is_vector_view(world, name);
    const SiltField *first =
        vector ? part_of_vector(world, name, strlen(name), 'x') : silt_find_field(world, name);
    if (!first || !silt_draw_field(world, first, image, legend)) return false;
    const SiltState *state = silt_state(world);
    if ((!vector && !is_open_amount(world, first)) || image->width != state->width ||
        image->height != state->height)
        return true;
    size_t count = (size_t)image->width * (size_t)image->height;
    Sheet sheet = {image, count, malloc(count * sizeof(SiltMaterial)),
                   malloc(count * sizeof(float)), vector ? malloc(count * sizeof(float)) : NULL};
    bool read = sheet.materials && sheet.x && (sheet.y || !vector) &&
                silt_read(world, silt_find_field(world, "material"), NULL, sheet.materials) &&
                silt_read(world, first, NULL, sheet.x) &&
                (!vector ||
                 silt_read(world, part_of_vector(world, name, strlen(name), 'y'), NULL, sheet.y));
    if (read && vector) draw_vectors(&sheet, legend);
    else if (read) draw_amounts(&sheet, legend);
    free(sheet.materials);
    free(sheet.x);
    free(sheet.y);
    return read;
}

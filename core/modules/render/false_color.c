/* Draws one field in false colour. */
#include <math.h>

#include "modules/render/painter.h"

enum { LEVELS = 256, NOT_A_NUMBER = 0xFF00FF, MAX_COMPONENTS = 4 };

/* Lightness rises all the way, so the order of values can be read without seeing hue. */
static const uint32_t stops[] = {0x0A0C24, 0x2B2A78, 0x7A3494, 0xC8466C,
                                 0xF2823C, 0xFBCB58, 0xFFFBDC};

/* A field as a plane of values. A short last axis is a vector, shown by its length; of any other
 * further axes, the middle slice is shown. */
typedef struct FieldSlice {
    const SiltWorld *world;
    const SiltField *field;
    int width, height, components;
    size_t first;
    const SiltImage *image;
    const SiltLegend *legend;
} FieldSlice;

static FieldSlice sheet_of(const SiltWorld *world, const SiltField *field) {
    FieldSlice plane = {.world = world, .field = field, .height = 1, .components = 1};
    int rank = field->rank;
    if (rank > 2 && field->shape[rank - 1] <= MAX_COMPONENTS)
        plane.components = field->shape[--rank];
    if (rank > 0 && (field->data || !field->desc->shaped)) plane.width = field->shape[--rank];
    if (rank > 0 && plane.width) plane.height = field->shape[--rank];
    size_t slice = (size_t)plane.width * (size_t)plane.height * (size_t)plane.components;
    while (rank-- > 0) {
        plane.first += slice * (size_t)(field->shape[rank] / 2);
        slice *= (size_t)field->shape[rank];
    }
    return plane;
}

static double element(const SiltField *field, ptrdiff_t index) {
    if (field->desc->type == SILT_F32) return ((const float *)field->data)[index];
    if (field->desc->type == SILT_U8) return ((const uint8_t *)field->data)[index];
    return ((const uint16_t *)field->data)[index];
}

static double value_of(const FieldSlice *plane, int x, int y) {
    const SiltField *field = plane->field;
    const Tiles *tiles = &plane->world->tiles;
    if (((const Field *)field)->locate) return silt_get(plane->world, field, x, y);
    if (!field->desc->shaped)
        return tile_bit(tiles, tiles->prepared, x / SILT_TILE_WIDTH, y / SILT_TILE_HEIGHT)
                   ? element(field, y * field->stride + x)
                   : field->fallback;
    if (!plane->width || !plane->height) return field->fallback;
    ptrdiff_t index =
        (ptrdiff_t)plane->first + ((ptrdiff_t)y * plane->width + x) * plane->components;
    if (plane->components == 1) return element(field, index);
    double squares = 0;
    for (int c = 0; c < plane->components; c++)
        squares += element(field, index + c) * element(field, index + c);
    return sqrt(squares);
}

static void fit_to_data(const FieldSlice *plane, SiltLegend *legend) {
    double low = INFINITY, high = -INFINITY;
    for (int y = 0; y < plane->height; y++)
        for (int x = 0; x < plane->width; x++) {
            double value = value_of(plane, x, y);
            if (!isfinite(value)) continue;
            if (value < low) low = value;
            if (value > high) high = value;
        }
    legend->low = low <= high ? low : plane->field->fallback;
    legend->high = low < high ? high : legend->low + 1;
}

static void fill_legend(const FieldSlice *plane, SiltLegend *legend) {
    const SiltFieldDesc *desc = plane->field->desc;
    *legend = (SiltLegend){.field = plane->field, .low = desc->low, .high = desc->high};
    if (!(desc->low < desc->high)) fit_to_data(plane, legend);
    int spans = (int)(sizeof stops / sizeof *stops) - 1;
    for (int level = 0; level < LEVELS; level++) {
        double place = (double)level * spans / (LEVELS - 1);
        int stop = level == LEVELS - 1 ? spans - 1 : (int)place;
        legend->ramp[level] = OPAQUE | color_between(stops[stop], stops[stop + 1], place - stop);
    }
}

static void draw_row(void *user, int y, int worker) {
    (void)worker;
    const FieldSlice *plane = user;
    const SiltImage *image = plane->image;
    const SiltLegend *legend = plane->legend;
    double scale = (LEVELS - 1) / (legend->high - legend->low);
    int row = (int)((int64_t)y * plane->height / image->height);
    uint32_t *pixels = image->pixels + y * image->stride;
    for (int x = 0; x < image->width; x++) {
        int column =
            plane->width == image->width ? x : (int)((int64_t)x * plane->width / image->width);
        double level = (value_of(plane, column, row) - legend->low) * scale + 0.5;
        if (isnan(level)) pixels[x] = OPAQUE | NOT_A_NUMBER;
        else pixels[x] = legend->ramp[level < 0 ? 0 : level >= LEVELS ? LEVELS - 1 : (int)level];
    }
}

bool silt_draw_field(SiltWorld *world, const SiltField *field, const SiltImage *image,
                     SiltLegend *legend) {
    if (!field)
        return diagnose(&world->diagnostics, SILT_ERROR, (SiltPlace){0}, NULL,
                        "there is no such field to draw");
    if (!picture_fits(world, image)) return false;
    SiltLegend unwanted;
    if (!legend) legend = &unwanted;
    field_fetch((const Field *)field, false);
    FieldSlice plane = sheet_of(world, field);
    fill_legend(&plane, legend);
    plane.image = image;
    plane.legend = legend;
    pool_run(world->pool, image->height, draw_row, &plane);
    world->picture->current = false;
    return true;
}

/* Draws one field in false colour. */
#include <math.h>

#include "picture/painter.h"

enum { LEVELS = 256, NOT_A_NUMBER = 0xFF00FF, MAX_COMPONENTS = 4 };

/* Lightness rises all the way, so the order of values can be read without seeing hue. */
static const uint32_t stops[] = {0x0A0C24, 0x2B2A78, 0x7A3494, 0xC8466C,
                                 0xF2823C, 0xFBCB58, 0xFFFBDC};

/* A field as a sheet of values. A short last axis is a vector, shown by its length; of any other
 * further axes, the middle slice is shown. */
typedef struct Sheet {
    const SiltWorld *world;
    const SiltField *field;
    int width, height, components;
    size_t first;
    const SiltImage *image;
    const SiltLegend *legend;
} Sheet;

static Sheet sheet_of(const SiltWorld *world, const SiltField *field) {
    Sheet sheet = {.world = world, .field = field, .height = 1, .components = 1};
    int rank = field->rank;
    if (rank > 2 && field->shape[rank - 1] <= MAX_COMPONENTS)
        sheet.components = field->shape[--rank];
    if (rank > 0 && (field->data || !field->desc->shaped)) sheet.width = field->shape[--rank];
    if (rank > 0 && sheet.width) sheet.height = field->shape[--rank];
    size_t slice = (size_t)sheet.width * (size_t)sheet.height * (size_t)sheet.components;
    while (rank-- > 0) {
        sheet.first += slice * (size_t)(field->shape[rank] / 2);
        slice *= (size_t)field->shape[rank];
    }
    return sheet;
}

static double element(const SiltField *field, ptrdiff_t index) {
    if (field->desc->type == SILT_F32) return ((const float *)field->data)[index];
    if (field->desc->type == SILT_U8) return ((const uint8_t *)field->data)[index];
    return ((const uint16_t *)field->data)[index];
}

static double value_of(const Sheet *sheet, int x, int y) {
    const SiltField *field = sheet->field;
    const Tiles *tiles = &sheet->world->tiles;
    if (((const Field *)field)->locate) return silt_get(sheet->world, field, x, y);
    if (!field->desc->shaped)
        return tile_bit(tiles, tiles->prepared, x / SILT_TILE_WIDTH, y / SILT_TILE_HEIGHT)
                   ? element(field, y * field->stride + x)
                   : field->fallback;
    if (!sheet->width || !sheet->height) return field->fallback;
    ptrdiff_t index =
        (ptrdiff_t)sheet->first + ((ptrdiff_t)y * sheet->width + x) * sheet->components;
    if (sheet->components == 1) return element(field, index);
    double squares = 0;
    for (int c = 0; c < sheet->components; c++)
        squares += element(field, index + c) * element(field, index + c);
    return sqrt(squares);
}

static void fit_to_data(const Sheet *sheet, SiltLegend *legend) {
    double low = INFINITY, high = -INFINITY;
    for (int y = 0; y < sheet->height; y++)
        for (int x = 0; x < sheet->width; x++) {
            double value = value_of(sheet, x, y);
            if (!isfinite(value)) continue;
            if (value < low) low = value;
            if (value > high) high = value;
        }
    legend->low = low <= high ? low : sheet->field->fallback;
    legend->high = low < high ? high : legend->low + 1;
}

static void fill_legend(const Sheet *sheet, SiltLegend *legend) {
    const SiltFieldDesc *desc = sheet->field->desc;
    *legend = (SiltLegend){.field = sheet->field, .low = desc->low, .high = desc->high};
    if (!(desc->low < desc->high)) fit_to_data(sheet, legend);
    int spans = (int)(sizeof stops / sizeof *stops) - 1;
    for (int level = 0; level < LEVELS; level++) {
        double place = (double)level * spans / (LEVELS - 1);
        int stop = level == LEVELS - 1 ? spans - 1 : (int)place;
        legend->ramp[level] = OPAQUE | color_between(stops[stop], stops[stop + 1], place - stop);
    }
}

static void draw_row(void *user, int y, int worker) {
    (void)worker;
    const Sheet *sheet = user;
    const SiltImage *image = sheet->image;
    const SiltLegend *legend = sheet->legend;
    double scale = (LEVELS - 1) / (legend->high - legend->low);
    int row = (int)((int64_t)y * sheet->height / image->height);
    uint32_t *pixels = image->pixels + y * image->stride;
    for (int x = 0; x < image->width; x++) {
        int column =
            sheet->width == image->width ? x : (int)((int64_t)x * sheet->width / image->width);
        double level = (value_of(sheet, column, row) - legend->low) * scale + 0.5;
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
    Sheet sheet = sheet_of(world, field);
    fill_legend(&sheet, legend);
    sheet.image = image;
    sheet.legend = legend;
    pool_run(world->pool, image->height, draw_row, &sheet);
    world->picture->current = false;
    return true;
}

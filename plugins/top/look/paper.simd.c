/* Draws a tile of paper: its tooth and fibres, what has dried in it, its dyes and its wet paint. */
#include "light.h"

/* Changes of brightness, for each deviation of the texture. */
static const float tooth_shading = 0.02F, fibre_shading = 0.075F;
/* Changes in the thickness of pigment, for each deviation: it settles in hollows and in clouds. */
static const float hollow_gain = 0.085F, cloud_gain = 0.15F;
/* Water in the pores lets light further in, so wet paper is darker, and a little bluer. */
static const float wet_dimming[BANDS] = {0.16F, 0.145F, 0.14F, 0.13F};
/* Past this wetness there is a film on the surface, and the tooth glints through it. */
static const float glints_from = 0.35F, glint_slope = 1.6F, glint_light = 0.07F;

typedef struct Sheet {
    bool dried, dyed, painted, wet;
    float white[BANDS];
} Sheet;

static Sheet survey_tile(const Look *look, SiltRect tile) {
    const SiltHost *host = look->layers.host;
    const SiltField *const *planes = look->stain.planes;
    Sheet sheet = {.wet = look->layers.wetness && host->in_use(host, look->layers.wetness, tile)};
    if (planes[0]) {
        sheet.dried = host->in_use(host, planes[STAIN_DRY], tile);
        sheet.dyed = host->in_use(host, planes[STAIN_DYE], tile);
        sheet.painted = host->in_use(host, planes[STAIN_ABSORBS], tile) ||
                        host->in_use(host, planes[STAIN_SCATTERS], tile);
    }
    Floats white[BANDS];
    bands_of(look, (Ints){0} + (int32_t)look->paper->value, white);
    for (int band = 0; band < BANDS; band++) sheet.white[band] = white[band][0];
    return sheet;
}

static void add_colour(const Look *look, const Sheet *sheet, int x, int y, Floats shown[BANDS]) {
    const SiltField *const *planes = look->stain.planes;
    for (int band = 0; sheet->dried && band < BANDS; band++)
        shown[band] = floats_unit(1 - field_floats(planes[STAIN_DRY + band], x, y));
    if (sheet->dyed) {
        Floats dyes[DYES];
        for (int i = 0; i < DYES; i++) dyes[i] = field_floats(planes[STAIN_DYE + i], x, y);
        dye_over(dyes, shown);
    }
    for (int band = 0; sheet->painted && band < BANDS; band++)
        shown[band] = kubelka_munk(field_floats(planes[STAIN_ABSORBS + band], x, y),
                                   field_floats(planes[STAIN_SCATTERS + band], x, y), shown[band]);
    /* A layer that is thicker by a share t shows R^(1 + t), which is near R (1 + t ln R). */
    Floats thicker =
        (float)look->granulation->value * (cloud_gain * texture_floats(&look->mottle, x, y) -
                                           hollow_gain * texture_floats(&look->tooth, x, y));
    for (int band = 0; band < BANDS; band++)
        shown[band] += thicker * 2.5F * shown[band] * (shown[band] - 1) /
                       (1 + 1.5F * floats_sqrt(shown[band]));
}

static void add_water(const Look *look, int x, int y, Floats facing, Floats shown[BANDS]) {
    Floats wetness = field_floats(look->layers.wetness, x, y), soaked = floats_sqrt(wetness);
    Floats glint = (float)look->gloss->value * glint_light *
                   floats_unit(4 * (wetness - glints_from)) * floats_unit(facing - glint_slope);
    glint = floats_where(field_floats(look->layers.layer[LAYER_LIQUID].total, x, y) == 0, glint);
    for (int band = 0; band < BANDS; band++)
        shown[band] = shown[band] * (1 - wet_dimming[band] * soaked) + glint;
}

void WIDE(draw_paper)(const Look *look, const SiltCanvas *canvas, SiltRect tile) {
    Sheet sheet = survey_tile(look, tile);
    float roughness = (float)look->roughness->value;
    for (int y = tile.y; y < tile.y + tile.height; y++)
        for (int x = tile.x, end = tile.x + tile.width; x < end; x += FLOAT_LANES) {
            Floats shown[BANDS];
            for (int band = 0; band < BANDS; band++) shown[band] = floats_splat(1);
            if (sheet.dried || sheet.dyed || sheet.painted) add_colour(look, &sheet, x, y, shown);
            Floats facing =
                texture_floats(&look->tooth, x + 1, y + 1) - texture_floats(&look->tooth, x, y);
            Floats lit =
                1 + roughness * (tooth_shading * facing +
                                 fibre_shading * (texture_floats(&look->fibres, x, y) - 1));
            for (int band = 0; band < BANDS; band++) shown[band] *= lit * sheet.white[band];
            if (sheet.wet) add_water(look, x, y, facing, shown);
            pixels_store(&canvas->pixels[y * canvas->stride + x], pixels_of(look, shown), end - x);
        }
}

/* Draws a tile's heaps and then its liquids: their colour, their slopes, gloss and shadows. */
#include "light.h"
#include "silt/sdk/paper/layers_simd.h"

enum { SHADOW_CELLS = 8, OPTICS_FLOATS = sizeof(Optics) / sizeof(float) };

/* Toward the lamp, as parts of a unit vector: to the left and as much upward, and off the sheet. */
static const float lamp_aside = 0.45F, lamp_above = 0.77F;
static const float ambient = 0.42F; /* the share of light that comes from all round */
static const float shadow_dimming = 0.3F, shadow_from = 0.12F, shadow_softness = 0.6F;
/* Liquid shades the paper less than a heap does, since most let light through. */
static const float liquid_shadow = 0.6F;
/* The slope, to the left and as much upward, that mirrors the lamp; and how near counts. */
static const float mirror_slope = 0.22F, highlight_width = 0.12F;
static const float highlight_light = 0.7F, haze_light = 0.16F, lamp_light = 1.25F;
static const float glossless_when_set = 0.7F;
/* A clear liquid is a lens: dark on the side toward the lamp, with a bright arc on the other. */
static const float lens_darkening = 0.55F, lens_brightening = 0.45F, edge_darkening = 0.25F;
/* Ripples of this slope are drawn half as boldly as the steepest. */
static const float ripple_slope = 0.1F, ripple_shading = 0.09F;
/* Even a clear liquid takes a little light, and most of the red. */
static const float clear_dimming[BANDS] = {0.11F, 0.05F, 0.03F, 0.01F};
static const float half_body_mm = 0.08F; /* the depth at which a film looks half a puddle */
static const float meniscus_slope = 0.17F, covering_share = 0.55F;
/* Bumps in the surface, as a deviation in mm: of any liquid, and more of a stiff paste. */
static const float waviness = 0.008F, lumpiness = 0.24F, half_lumpy_pa = 15;
static const float water_kg_m3 = 1000;
static const float solid_mm = 1.5F; /* how tall a solid is taken to be, for its shadow */
static const float speckle_thickness = 0.3F, speckle_brightness = 0.2F, heap_brightness = 0.96F;

/* FLOAT_LANES cells in a row. */
typedef struct Run {
    const Look *look;
    int x, y;
    float per_cell; /* turns a difference in mm between neighbours into a slope */
    bool solids;    /* there may be some near */
} Run;

typedef struct Coat {
    Floats absorbs[BANDS], scatters[BANDS];
} Coat;

WIDE_INLINE Ints ids_at(const SiltField *field, const Run *run) {
    return ids_load(materials_at(field, run->x, run->y));
}

/* Mostly, the cells that matter all hold one material. */
static void add_material(const Optics *optics, Ints ids, Floats mm, Coat *coat) {
    unsigned present = floats_signs(mm > 0);
    if (!present) return;
    int first = ids[__builtin_ctz(present)];
    bool alike = !(floats_signs(ids != first) & present);
    for (int band = 0; band < BANDS; band++) {
        coat->absorbs[band] +=
            mm * (alike ? floats_splat(optics[first].absorbs[band])
                        : floats_gather(&optics->absorbs[band], ids * OPTICS_FLOATS));
        coat->scatters[band] +=
            mm * (alike ? floats_splat(optics[first].scatters[band])
                        : floats_gather(&optics->scatters[band], ids * OPTICS_FLOATS));
    }
}

static Coat coat_of(const Run *run, const Layer *layer, Floats mm) {
    Coat coat = {0};
    Floats rest = mm;
    Ints listed = mm > 0;
    for (int slot = 1; slot < layer->slots; slot++) {
        Ints ids = ids_at(layer->materials[slot], run);
        listed &= ids != 0;
        if (!floats_signs(listed)) break;
        Floats part = floats_where(listed, mm * field_floats(layer->shares[slot], run->x, run->y));
        add_material(run->look->optics, ids, part, &coat);
        rest -= part;
    }
    Ints first = ids_at(layer->materials[0], run);
    add_material(run->look->optics, first | ((first == 0) & layer->plain),
                 floats_max(rest, floats_splat(0)), &coat);
    return coat;
}

WIDE_INLINE Floats height_at(const Run *run, int dx, int dy, float liquid) {
    const Layer *layers = run->look->layers.layer;
    return field_floats(layers[LAYER_GRAINS].total, run->x + dx, run->y + dy) +
           liquid * field_floats(layers[LAYER_LIQUID].total, run->x + dx, run->y + dy);
}

/* How the surface rises to the right and downward, by Scharr's weights. */
static void find_slopes(const Run *run, float liquid, Floats slopes[2]) {
    Floats falling = height_at(run, 1, 1, liquid) - height_at(run, -1, -1, liquid);
    Floats rising = height_at(run, 1, -1, liquid) - height_at(run, -1, 1, liquid);
    Floats across = height_at(run, 1, 0, liquid) - height_at(run, -1, 0, liquid);
    Floats down = height_at(run, 0, 1, liquid) - height_at(run, 0, -1, liquid);
    slopes[0] = (10 * across + 3 * (falling + rising)) * (run->per_cell / 32);
    slopes[1] = (10 * down + 3 * (falling - rising)) * (run->per_cell / 32);
}

/* Lambert's law, as a multiple of what a level surface shows. */
WIDE_INLINE Floats diffuse_light(const Floats slopes[2]) {
    Floats facing = (1 + (slopes[0] + slopes[1]) * (lamp_aside / lamp_above)) /
                    floats_sqrt(1 + slopes[0] * slopes[0] + slopes[1] * slopes[1]);
    return ambient + (1 - ambient) * floats_max(facing, floats_splat(0));
}

WIDE_INLINE Floats shading_height(const Run *run, int step) {
    Floats height = height_at(run, -step, -step, liquid_shadow);
    if (!run->solids || run->x + FLOAT_LANES <= step || run->y < step) return height;
    const Layers *layers = &run->look->layers;
    Ints solid =
        lanes_blocked(layers, (run->y - step) * layers->host->material->stride + run->x - step);
    return height + floats_where(solid & ~lanes_below(step - run->x), floats_splat(solid_mm));
}

/* How much of the lamp is hidden by what stands between, from 0 to 1. */
static Floats shadow_at(const Run *run) {
    Floats own = shading_height(run, 0), steepest = floats_splat(0);
    for (int step = 1; step <= SHADOW_CELLS; step += 1 + step / 2)
        steepest =
            floats_max(steepest, (shading_height(run, step) - own) * (run->per_cell / (float)step));
    return floats_unit((steepest * (lamp_aside / lamp_above) - shadow_from) *
                       (1 / shadow_softness));
}

static void add_heap(const Run *run, Floats mm, Floats shown[BANDS]) {
    const Look *look = run->look;
    const Layer *layer = &look->layers.layer[LAYER_GRAINS];
    Floats speck = texture_floats(&look->speckle, run->x, run->y), slopes[2];
    Floats lumps = 1 + speckle_thickness * texture_floats(&look->speckle, run->x + 37, run->y + 91);
    Coat coat = coat_of(run, layer, mm * lumps * lumps);
    find_slopes(run, 0, slopes);
    Floats grain = floats_gather(look->grain->numbers, ids_at(layer->materials[0], run));
    Floats lit = diffuse_light(slopes) * (heap_brightness + speckle_brightness * grain * speck);
    Floats cover = 1 - floats_decay(coat.absorbs[BAND_GREEN] + coat.scatters[BAND_GREEN]);
    for (int band = 0; band < BANDS; band++)
        shown[band] = kubelka_munk(coat.absorbs[band], coat.scatters[band], shown[band]) *
                      (1 + cover * (lit - 1));
}

WIDE_INLINE Floats body_of(Floats mm) {
    return mm / (mm + half_body_mm);
}

WIDE_INLINE Floats depth_at(const Run *run, int dx, int dy) {
    return field_floats(run->look->layers.layer[LAYER_LIQUID].total, run->x + dx, run->y + dy);
}

/* The film has no meniscus and no lumps, but the eye looks for them: both are added to its slope.
 * Gives the share of the cell that is covered, which is below 1 at a steep edge. */
static Floats round_off(const Run *run, Floats mm, Floats slopes[2]) {
    const Look *look = run->look;
    const SiltField *first = look->layers.layer[LAYER_LIQUID].materials[0];
    Floats stiffness = floats_gather(look->yield_stress->numbers, ids_at(first, run));
    Floats lumpy = waviness + lumpiness * stiffness / (stiffness + half_lumpy_pa);
    Ints at_edge = {0};
    Floats deepest = mm, here = texture_floats(&look->lumps, run->x, run->y);
    for (int axis = 0; axis < 2; axis++) {
        int dx = !axis, dy = axis;
        Floats before = depth_at(run, -dx, -dy), after = depth_at(run, dx, dy);
        Floats near = body_of(after) - body_of(before);
        Floats far =
            body_of(depth_at(run, 2 * dx, 2 * dy)) - body_of(depth_at(run, -2 * dx, -2 * dy));
        slopes[axis] +=
            meniscus_slope * (near + far) +
            lumpy * run->per_cell * (texture_floats(&look->lumps, run->x + dx, run->y + dy) - here);
        deepest = floats_max(deepest, floats_max(before, after));
        at_edge |= floats_min(before, after) == 0;
    }
    return floats_where(mm > 0, floats_select(at_edge, floats_unit(mm / (covering_share * deepest)),
                                              floats_splat(1)));
}

static Floats highlight(const Run *run, Floats mm, const Floats slopes[2]) {
    const Look *look = run->look;
    Floats along = 0.5F * (slopes[0] + slopes[1]) - mirror_slope;
    Floats aside = 0.5F * (slopes[0] - slopes[1]);
    /* A steep edge passes through the mirroring slope within one cell, so it glints as well. */
    Floats widened = 1 / (1 + 3 * floats_max(along, floats_splat(0)));
    Floats off = (along * along + 0.4F * aside * aside) * widened * widened *
                 (1 / (highlight_width * highlight_width));
    Floats lamp = floats_unit(2 * (1 - off)), haze = 1 / (1 + off);
    Floats set = floats_where(mm > 0, field_floats(look->layers.set, run->x, run->y) / mm);
    return (float)look->gloss->value * (highlight_light * lamp * lamp + haze_light * haze * haze) *
           (1 - glossless_when_set * floats_unit(set));
}

static void add_liquid(const Run *run, Floats mm, Floats shown[BANDS]) {
    Coat coat = coat_of(run, &run->look->layers.layer[LAYER_LIQUID], mm);
    Floats slopes[2];
    find_slopes(run, 1, slopes);
    Floats covered = round_off(run, mm, slopes), body = body_of(mm);
    Floats toward = 0.5F * (slopes[0] + slopes[1]);
    Floats tilt = toward / (floats_abs(toward) + ripple_slope);
    Floats steep = slopes[0] * slopes[0] + slopes[1] * slopes[1];
    Floats lens = 1 - floats_select(tilt > 0, lens_darkening * tilt, lens_brightening * tilt) -
                  edge_darkening * steep / (steep + ripple_slope);
    Floats scatters = coat.scatters[BAND_RED] + coat.scatters[BAND_BLUE];
    Floats lit = diffuse_light(slopes) + ripple_shading * tilt, cloudy = scatters / (scatters + 1);
    Floats light = 1 + floats_sqrt(body) * (lens + cloudy * (lit - lens) - 1);
    Floats shine = highlight(run, mm, slopes) * body;
    for (int band = 0; band < BANDS; band++) {
        Floats under = shown[band] * (1 - clear_dimming[band] * body);
        Floats colour = kubelka_munk(coat.absorbs[band], coat.scatters[band], under) * light;
        shown[band] += covered * (colour + shine * (lamp_light - colour) - shown[band]);
    }
}

/* Grains that are lighter than water lie on top of it. */
static void add_layers(const Run *run, Floats grains, Floats liquid, Floats shown[BANDS]) {
    const Layers *layers = &run->look->layers;
    Ints first = ids_at(layers->layer[LAYER_GRAINS].materials[0], run);
    Ints afloat = floats_by_id(layers->density->numbers, first) < water_kg_m3;
    if (any_lane(~afloat & (grains > 0))) add_heap(run, floats_where(~afloat, grains), shown);
    if (any_lane(liquid > 0)) add_liquid(run, liquid, shown);
    if (any_lane(afloat & (grains > 0))) add_heap(run, floats_where(afloat, grains), shown);
}

void WIDE(draw_loose)(const Look *look, const SiltCanvas *canvas, SiltRect tile) {
    const SiltHost *host = look->layers.host;
    const SiltField *heap = look->layers.layer[LAYER_GRAINS].total;
    const SiltField *depth = look->layers.layer[LAYER_LIQUID].total;
    SiltRect casters = {tile.x - SHADOW_CELLS, tile.y - SHADOW_CELLS, tile.width + SHADOW_CELLS,
                        tile.height + SHADOW_CELLS};
    bool solids = host->in_use(host, host->material, casters);
    if (!solids && !host->in_use(host, heap, casters) && !host->in_use(host, depth, casters))
        return;
    for (int y = tile.y; y < tile.y + tile.height; y++)
        for (int x = tile.x, end = tile.x + tile.width; x < end; x += FLOAT_LANES) {
            Run run = {look, x, y, 1 / (float)host->world->cell_mm, solids};
            Floats grains = field_floats(heap, x, y), liquid = field_floats(depth, x, y);
            Floats shadow = shadow_at(&run), shown[BANDS];
            Ints touched = (grains > 0) | (liquid > 0) | (shadow > 0);
            if (!floats_signs(touched)) continue;
            uint32_t *pixels = &canvas->pixels[y * canvas->stride + x];
            Ints before = pixels_load(pixels, end - x);
            bands_of(look, before, shown);
            add_layers(&run, grains, liquid, shown);
            for (int band = 0; band < BANDS; band++) shown[band] *= 1 - shadow_dimming * shadow;
            pixels_store(pixels, (touched & pixels_of(look, shown)) | (~touched & before), end - x);
        }
}

/* One step of water moving through a tile of paper, with all that it carries.
 *
 * Water flows down its gradient, faster where there is more of it. To enter dry or damp paper it
 * must first pass an entry wetness, which the fibres set: so the front is sharp and ragged, and a
 * wash that is not too wet keeps its edge. */
#include "silt/sdk/paper/kubelka.h"
#include "silt/sdk/solvers/patch_simd.h"
#include "wash.h"

/* In paper of average mass, and their change for each unit more. Fibres draw water along. */
static const float entry_wetness = 0.62F, entry_slope = -0.28F;
static const float permeability = 0.7F, permeability_slope = 0.66F;
/* Below this mean wetness, an edge conducts in proportion to it. */
static const float conducts_fully = 0.6F;
/* Pigment bleeds from the first wetness on, and at full speed from the second. */
static const float bleeds_from = 0.33F, bleeds_fully = 0.75F;
/* The bias of bleeding, for each deviation that the stream function changes across a cell. */
static const float current_strength = 5;
static const float least_wetness = 1e-6F, least_exposure = 1.0F / 256, least_cargo_flux = 1e-7F;

typedef struct Paper {
    Patch wetness, permeability;
    Patch entry;                /* the wetness that a neighbour needs to send water here */
    Patch flux[2], bleeding[2]; /* across each cell's left edge, and its top edge */
    Patch lean[2];              /* how far the current biases bleeding, from -1 to 1 */
    Patch gain;                 /* of `pigment` */
    bool stirred;               /* some flux or bleeding is not 0 */
} Paper;

static void survey(Paper *paper, int height) {
    EACH_PATCH_VECTOR (at, height) {
        Floats mass = patch_floats(&paper->permeability, at), excess = mass - 1;
        Floats wet = patch_floats(&paper->wetness, at);
        Floats when_dry = entry_wetness + entry_slope * excess;
        Floats damp = wet * (1 / DAMP_WETNESS);
        Floats entry = when_dry + (DAMP_WETNESS - when_dry) * damp * damp;
        patch_put(&paper->entry, at, floats_max(entry, wet));
        patch_put(&paper->permeability, at,
                  floats_where(mass > 0, permeability + permeability_slope * excess));
    }
}

WIDE_INLINE Floats push(Floats from, Floats entry) {
    return floats_where(from - entry >= DEAD_BAND_WETNESS, from - entry);
}

static void find_fluxes(Paper *paper, const Spreading *spreading, int height) {
    Ints stirred = {0};
    float wicks = spreading->wicks, bleeds = spreading->bleeds;
    for (int axis = 0; axis < 2; axis++)
        EACH_PATCH_EDGE (at, axis, height) {
            int before = at - patch_step(axis);
            Floats one = patch_floats(&paper->wetness, before);
            Floats other = patch_floats(&paper->wetness, at), least = floats_min(one, other);
            Floats open = floats_min(patch_floats(&paper->permeability, before),
                                     patch_floats(&paper->permeability, at));
            Floats flux = wicks * open * floats_unit((0.5F / conducts_fully) * (one + other)) *
                          (push(one, patch_floats(&paper->entry, at)) -
                           push(other, patch_floats(&paper->entry, before)));
            Floats bleeding =
                bleeds * open * least *
                floats_unit((least - bleeds_from) * (1 / (bleeds_fully - bleeds_from)));
            patch_put(&paper->flux[axis], at, flux);
            patch_put(&paper->bleeding[axis], at, bleeding);
            stirred |= (flux != 0) | (bleeding != 0);
        }
    paper->stirred = floats_signs(stirred);
}

/* Wet paper cockles, and its surface water creeps along the contours of the bumps. Pigment bleeds
 * faster with that current and slower against it, but never toward where there is more. */
static void find_currents(Paper *paper, const Spreading *spreading, SiltRect rect) {
    const SiltState *world = spreading->host->world;
    const Texture *stream = &spreading->wash->wobble[0];
    for (int y = 0; y <= rect.height; y++) {
        int row = (rect.y + y) % world->height;
        const float *own = texture_row(stream, rect.x, row);
        const float *below = texture_row(stream, rect.x, row + 1);
        for (int x = 0; x <= SILT_TILE_WIDTH; x += FLOAT_LANES) {
            Floats here = floats_load(own + x);
            patch_put(&paper->lean[0], patch_at(x, y), floats_load(below + x) - here);
            if (x < SILT_TILE_WIDTH)
                patch_put(&paper->lean[1], patch_at(x, y), here - floats_load(own + x + 1));
        }
        if (rect.x + rect.width == world->width) /* in a wrapping world, the same edge as x = 0 */
            paper->lean[0].cells[patch_at(rect.width, y)] =
                *texture_row(stream, 0, row + 1) - *texture_row(stream, 0, row);
    }
    for (int axis = 0; axis < 2; axis++)
        EACH_PATCH_EDGE (at, axis, rect.height)
            patch_put(&paper->lean[axis], at,
                      floats_within(current_strength * patch_floats(&paper->lean[axis], at), 1));
}

/* What a unit of an amount comes to for each unit of water. An element is also in standing water.
 */
static void find_dilution(const Paper *paper, const Spreading *spreading, SiltRect rect,
                          bool element, Patch *dilution) {
    const Wash *wash = spreading->wash;
    bool flooded = element && patch_read(dilution, spreading->host,
                                         wash->layers.layer[LAYER_LIQUID].total, rect);
    float per_mm = 1 / (float)wash->capacity->value;
    EACH_PATCH_VECTOR (at, rect.height) {
        Floats water = patch_floats(&paper->wetness, at);
        if (flooded) water += patch_floats(dilution, at) * per_mm;
        patch_put(dilution, at, floats_where(water > least_wetness, 1 / water));
    }
}

static void find_cargo_fluxes(const Paper *paper, const Patch *strength, Transported transported,
                              int height, Patch moved[2]) {
    for (int axis = 0; axis < 2; axis++)
        EACH_PATCH_EDGE (at, axis, height) {
            Floats one = patch_floats(strength, at - patch_step(axis));
            Floats other = patch_floats(strength, at), flux = patch_floats(&paper->flux[axis], at);
            Floats carried = transported.drift * flux * floats_select(flux > 0, one, other) +
                             transported.bleeds * patch_floats(&paper->bleeding[axis], at) *
                                 ((one - other) +
                                  patch_floats(&paper->lean[axis], at) * floats_abs(one - other));
            patch_put(&moved[axis], at,
                      floats_where(floats_abs(carried) >= least_cargo_flux, carried));
        }
}

static void carry(Paper *paper, const Spreading *spreading, const PatchTile *tile) {
    Patch strength, dilution, moved[2];
    int diluted = -1; /* whether `dilution` is ready for elements, or for colour */
    bool coloured = false;
    SiltRect rect = tile->rect;
    for (int i = 0; i < spreading->cargo_count; i++) {
        Transported transported = spreading->transported[i];
        if (!patch_load(&strength, tile, transported.plane)) continue;
        bool element = transported.weight == 0;
        if (diluted < 0) find_currents(paper, spreading, rect);
        if (diluted != element) find_dilution(paper, spreading, rect, element, &dilution);
        diluted = element;
        EACH_PATCH_VECTOR (at, rect.height)
            patch_put(&strength, at, patch_floats(&strength, at) * patch_floats(&dilution, at));
        find_cargo_fluxes(paper, &strength, transported, rect.height, moved);
        patch_gather(moved, rect.height, &strength);
        patch_add(spreading->host, tile->work->planes[transported.plane], rect, &strength);
        if (element) continue;
        EACH_PATCH_CELL (at, rect.height) {
            Floats gain = transported.weight * patch_floats(&strength, at);
            patch_put(&paper->gain, at, coloured ? patch_floats(&paper->gain, at) + gain : gain);
        }
        coloured = true;
    }
    if (coloured)
        patch_add(spreading->host, spreading->wash->stain.planes[STAIN_TOTAL], rect, &paper->gain);
}

/* One sweep toward e = EDGE_MM² ∇²e in the wet, with e = 1 over dry paper. */
static void air(const Paper *paper, const Spreading *spreading, const PatchTile *tile) {
    Patch felt, exposure;
    SiltRect rect = tile->rect;
    bool any = patch_load(&felt, tile, spreading->exposure_plane);
    EACH_PATCH_VECTOR (at, rect.height) {
        Floats dry = floats_where(patch_floats(&paper->permeability, at) > 0, floats_splat(1));
        patch_put(&felt, at,
                  floats_select(patch_floats(&paper->wetness, at) > 0,
                                any ? patch_floats(&felt, at) : floats_splat(0), dry));
    }
    float share = spreading->screening / (1 + 4 * spreading->screening);
    EACH_PATCH_CELL (at, rect.height) {
        Floats mean =
            share *
            ((patch_floats(&felt, at - 1) + patch_floats(&felt, at + 1)) +
             (patch_floats(&felt, at - PATCH_STRIDE) + patch_floats(&felt, at + PATCH_STRIDE)));
        Ints wet = patch_floats(&paper->wetness, at) > 0;
        patch_put(&exposure, at, floats_where(wet & (mean >= least_exposure), mean));
    }
    patch_store(spreading->host, spreading->wash->exposure, rect, &exposure, false);
}

/* Paper under a wide puddle is evenly wet, and with nothing to carry it has nothing to do. */
static bool is_settled(Paper *paper, const Spreading *spreading, const PatchTile *tile) {
    if (spreading->cargo_count) return false;
    const Patch *wetness = &paper->wetness;
    Ints uneven = {0};
    for (int axis = 0; axis < 2; axis++)
        EACH_PATCH_EDGE (at, axis, tile->rect.height) {
            Floats least =
                floats_min(patch_floats(wetness, at), patch_floats(wetness, at - patch_step(axis)));
            int column = at % PATCH_STRIDE - PATCH_MARGIN;
            uneven |= (least < 1 - DEAD_BAND_WETNESS / 2) &
                      lanes_below(tile->rect.width + !axis - column);
        }
    return !floats_signs(uneven) && !patch_load(&paper->gain, tile, spreading->exposure_plane);
}

void WIDE(spread_tile)(void *user, const PatchTile *tile) {
    const Spreading *spreading = user;
    SiltRect rect = tile->rect;
    Paper paper;
    if (!patch_load(&paper.wetness, tile, 0) || is_settled(&paper, spreading, tile)) return;
    read_fibres(spreading->host, spreading->wash, rect, &paper.permeability);
    survey(&paper, rect.height);
    if (spreading->screening > 0) air(&paper, spreading, tile);
    find_fluxes(&paper, spreading, rect.height);
    if (!paper.stirred) return;
    carry(&paper, spreading, tile);
    patch_gather(paper.flux, rect.height, &paper.gain);
    patch_add(spreading->host, spreading->wash->wetness, rect, &paper.gain);
}

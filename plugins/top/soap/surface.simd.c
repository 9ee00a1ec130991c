/* The liquid's surface as a sheet with momentum, pulled toward where its tension is higher. */
#include "rows.h"
#include "silt/sdk/paper/kubelka.h"
#include "silt/sdk/solvers/slopes.h"

/* The greatest fall in tension, over the mass of the layer that the surface drags along. */
static const float pull_mm2_s2 = 8000;
static const float drag_seconds = 0.12F; /* in which the liquid below stops the surface */
static const float full_depth_mm = 1;    /* over less liquid, the paper holds the surface back */
static const float rising_a_second = 1.2F, dissolving_a_second = 0.05F;
static const float eddy_seconds = 1.6F, eddy_spread_mm2_s = 3.5F, most_eddy_spread = 0.24F;
static const float least_cover = 1e-3F, least_speed_mm_s = 0.05F;

WIDE_INLINE Floats above(Floats floats, float least) {
    return floats_where(floats_abs(floats) >= least, floats);
}

static Floats rise(const Surface *surface, Spot spot, Ints wet) {
    const Soap *soap = surface->soap;
    Floats risen = {0};
    for (const Source *source = soap->sources; source < soap->sources + soap->source_count;
         source++) {
        Floats held = spot_field(spot, source->field), left = held;
        Ints rising = wet & (held > 0);
        if (!any_lane(rising)) continue;
        left = floats_select(
            rising,
            above(held * (1 - rising_a_second * FRAME_SECONDS), least_cover / source->covers),
            held);
        if (floats_update((float *)source->field->data + spot.field, left, spot.count))
            surface->grid.host->changed(surface->grid.host, source->field, spot_cells(spot));
        risen += (held - left) * source->covers;
    }
    return risen;
}

void WIDE(load_rows)(const void *work, Rows rows) {
    const Surface *surface = work;
    const Soap *soap = surface->soap;
    const Layer *liquid = &soap->layers.layer[LAYER_LIQUID];
    EACH_SPOT (surface, rows) {
        Floats depth = spot_field(spot, liquid->total);
        Floats ease = layer_mean(liquid, soap->eases, spot.field);
        Ints wet = (depth >= SHALLOWEST_MM) & ~lanes_blocked(&soap->layers, spot.field);
        ease = floats_where(wet & (ease > 0), ease * floats_unit(depth * (1 / full_depth_mm)));
        Floats loss = dissolving_a_second +
                      (float)soap->binding->value * layer_mean(liquid, soap->fats, spot.field);
        Floats cover = spot_field(spot, soap->fields[COVER]) + rise(surface, spot, wet);
        spot_put(spot, surface->ease, ease);
        spot_put(spot, surface->planes[COVER],
                 floats_select(wet, above(cover / (1 + loss * FRAME_SECONDS), least_cover), cover));
        for (int plane = SKIM_X; plane < SURFACE_PLANES; plane++)
            spot_put(spot, surface->planes[plane], spot_field(spot, soap->fields[plane]));
        for (int axis = 0; axis < 2; axis++) spot_put(spot, surface->travel[axis], floats_splat(0));
    }
}

/* Half of the greatest fall comes at a cover of 1. */
void WIDE(press_rows)(const void *work, Rows rows) {
    const Surface *surface = work;
    EACH_SPOT (surface, rows) {
        Floats cover = floats_load(surface->planes[COVER] + spot.at);
        spot_put(spot, surface->pressure, cover / (1 + cover));
    }
}

void WIDE(drive_rows)(const void *work, Rows rows) {
    const Surface *surface = work;
    const ptrdiff_t steps[2] = {1, surface->grid.stride};
    float per_mm = 1 / (float)surface->grid.host->world->cell_mm, seconds = surface->seconds;
    float kept = 1 / (1 + seconds / drag_seconds);
    EACH_SPOT (surface, rows)
        for (int axis = 0; axis < 2; axis++) {
            ptrdiff_t at = spot.at, before = at - steps[axis], aside = steps[!axis];
            const float *own = surface->planes[SKIM_X + axis],
                        *other = surface->planes[SKIM_Y - axis];
            const float *pressure = surface->pressure;
            Floats ease =
                floats_min(floats_load(surface->ease + at), floats_load(surface->ease + before));
            Floats push = (floats_load(pressure + before) - floats_load(pressure + at)) * per_mm;
            Floats speed = kept * (floats_load(own + at) + seconds * pull_mm2_s2 * ease * push);
            Floats cross =
                0.5F * (floats_between(other + at, aside) + floats_between(other + before, aside));
            Floats whole = floats_sqrt(speed * speed + cross * cross) * (1 / TOP_SPEED_MM_S);
            speed = floats_where(
                ease > 0, above(speed / floats_max(whole, floats_splat(1)), least_speed_mm_s));
            spot_put(spot, surface->next[axis], speed);
            spot_put(spot, surface->travel[axis],
                     floats_load(surface->travel[axis] + at) + speed * (seconds * per_mm));
        }
}

/* What crosses the edge before `amount`, upwind with a limited slope. */
WIDE_INLINE Floats crossing(const float *amount, ptrdiff_t step, Floats courant) {
    Floats before = floats_load(amount - step), after = floats_load(amount);
    Ints forward = courant > 0;
    Floats beyond = floats_select(forward, before - floats_load(amount - 2 * step),
                                  floats_load(amount + step) - after);
    Floats slope = limited_slope(beyond, after - before) * 0.5F * (1 - floats_abs(courant));
    return floats_where(courant != 0,
                        courant * floats_select(forward, before + slope, after - slope));
}

void WIDE(advect_rows)(const void *work, Rows rows) {
    const Surface *surface = work;
    const ptrdiff_t steps[2] = {1, surface->grid.stride};
    EACH_SPOT (surface, rows) {
        const float *amount = surface->amount + spot.at;
        Floats gain = {0};
        for (int axis = 0; axis < 2; axis++) {
            const float *courant = surface->courant[axis] + spot.at;
            Floats in = floats_within(floats_load(courant) * surface->courant_scale, MOST_COURANT);
            Floats out = floats_within(floats_load(courant + steps[axis]) * surface->courant_scale,
                                       MOST_COURANT);
            if (any_lane((in != 0) | (out != 0)))
                gain +=
                    above(crossing(amount, steps[axis], in), surface->least_flux) -
                    above(crossing(amount + steps[axis], steps[axis], out), surface->least_flux);
        }
        spot_put(spot, surface->next[0], floats_max(floats_load(amount) + gain, floats_splat(0)));
    }
}

/* Eddies are fed by the surface's speed, spread a little, and outlast it. */
void WIDE(stir_rows)(const void *work, Rows rows) {
    const Surface *surface = work;
    ptrdiff_t stride = surface->grid.stride;
    float cell_mm = (float)surface->grid.host->world->cell_mm;
    float spread = eddy_spread_mm2_s * FRAME_SECONDS / (cell_mm * cell_mm);
    spread = spread < most_eddy_spread ? spread : most_eddy_spread;
    EACH_SPOT (surface, rows) {
        const float *eddies = surface->planes[EDDIES] + spot.at;
        Floats across = floats_between(surface->planes[SKIM_X] + spot.at, 1);
        Floats down = floats_between(surface->planes[SKIM_Y] + spot.at, stride);
        Floats own = floats_load(eddies), speed = floats_sqrt(across * across + down * down);
        Floats round = (floats_load(eddies - 1) + floats_load(eddies + 1)) +
                       (floats_load(eddies - stride) + floats_load(eddies + stride));
        own += spread * (round - 4 * own) + (speed - own) * (FRAME_SECONDS / eddy_seconds);
        spot_put(
            spot, surface->next[0],
            floats_where(floats_load(surface->ease + spot.at) > 0, above(own, least_speed_mm_s)));
    }
}

/* It is 0 at any corner of a cell with no surface, so nothing swirls into a wall. */
void WIDE(swirl_rows)(const void *work, Rows rows) {
    const Surface *surface = work;
    ptrdiff_t stride = surface->grid.stride;
    EACH_SPOT (surface, rows) {
        const float *eddies = surface->planes[EDDIES] + spot.at;
        Floats least =
            floats_min(floats_min(floats_load(eddies), floats_load(eddies - 1)),
                       floats_min(floats_load(eddies - stride), floats_load(eddies - stride - 1)));
        spot_put(spot, surface->swirl,
                 least * floats_load(texture_row(&surface->soap->stream, spot.x, spot.y)));
    }
}

void WIDE(store_rows)(const void *work, Rows rows) {
    const Surface *surface = work;
    const SiltField *const *fields = surface->soap->fields;
    EACH_SPOT (surface, rows) {
        bool changed = false;
        for (int plane = 0; plane < SURFACE_PLANES; plane++)
            changed |= floats_update((float *)fields[plane]->data + spot.field,
                                     floats_load(surface->planes[plane] + spot.at), spot.count);
        if (changed)
            surface->grid.host->changed(surface->grid.host, fields[COVER], spot_cells(spot));
    }
}

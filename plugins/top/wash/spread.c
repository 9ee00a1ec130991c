/* Plans each frame's spreading: how many steps it takes, what is carried, and where water may go.
 */
#include <math.h>

#include "wash.h"

/* In cells² a step. Past these, a cell could give away more than it has. */
static const double fastest_wicking = 0.21, fastest_bleeding = 0.08;
/* Each dye's retention factor: the share of its time that it spends in the water. */
static const float dye_drifts[DYES] = {0.9F, 0.35F, 0.1F};
/* Pigment floats on a wet surface and is stirred there. What is dissolved stays among the fibres.
 */
static const float dissolved_bleeds = 0.1F;

static float fibre_at(const void *user, int x, int y) {
    return *fibres_row(&((const Wash *)user)->fibres, x, y);
}

static float open_fibre_at(const void *user, int x, int y) {
    return has_paper(user, (SiltPoint){x, y}) ? fibre_at(user, x, y) : 0;
}

void read_fibres(const SiltHost *host, const Wash *wash, SiltRect rect, Patch *fibres) {
    bool obstructed = is_obstructed(host, wash, rect_grown(rect, 1));
    memset(fibres, 0, sizeof *fibres);
    for (int y = 0; y < rect.height; y++) {
        float *row = &fibres->cells[patch_at(0, y)];
        memcpy(row, fibres_row(&wash->fibres, rect.x, rect.y + y),
               (size_t)rect.width * sizeof *row);
        for (int x = 0; obstructed && x < rect.width; x++)
            if (!has_paper(wash, (SiltPoint){rect.x + x, rect.y + y})) row[x] = 0;
    }
    patch_fill_halo(fibres, host->world, rect, obstructed ? open_fibre_at : fibre_at, wash);
}

static void load_cargo(Spreading *spreading, Patchwork *work, const SiltField *field, SiltRect box,
                       Transported transported) {
    transported.plane = patchwork_enlist(work, field, box);
    if (transported.plane >= 0) spreading->transported[spreading->cargo_count++] = transported;
}

static void list_cargo(Spreading *spreading, Wash *wash, SiltRect box) {
    spreading->cargo_count = 0;
    for (int i = 0; i < STAIN_DRY; i++) {
        float drift = i < STAIN_DYE ? 1 : dye_drifts[i - STAIN_DYE];
        load_cargo(spreading, &wash->work, wash->stain.planes[i], box,
                   (Transported){.drift = drift,
                                 .bleeds = i < STAIN_DYE ? 1 : drift * dissolved_bleeds,
                                 .weight = stain_weight(i)});
    }
    for (int i = 0; i < wash->layers.rider_count; i++)
        if (wash->layers.soaks[i])
            load_cargo(spreading, &wash->work, wash->layers.riders[i], box,
                       (Transported){.drift = 1, .bleeds = dissolved_bleeds});
}

void spread(const SiltHost *host, void *state, const SiltSpan *span) {
    Wash *wash = state;
    if (!wash->layers.open) return;
    double cell_mm = host->world->cell_mm, scale = FRAME_SECONDS / (cell_mm * cell_mm);
    double wicks = wash->wicking->value * scale, bleeds = wash->bleeding->value * scale;
    double needed = fmax(1, ceil(fmax(wicks / fastest_wicking, bleeds / fastest_bleeding)));
    Spreading spreading;
    spreading.host = host;
    spreading.wash = wash;
    spreading.wicks = (float)(wicks / needed);
    spreading.bleeds = (float)(bleeds / needed);

    Patchwork *work = &wash->work;
    work->host = host;
    work->step = WIDE_PICK(host->world->simd, spread_tile);
    work->user = &spreading;
    work->plane_count = 0;
    if (patchwork_enlist(work, wash->wetness, span->rect) < 0) return;
    spreading.exposure_plane = patchwork_enlist(work, wash->exposure, span->rect);
    list_cargo(&spreading, wash, span->rect);
    for (int step = 0; step < fmin(needed, PATCH_MOST_STEPS); step++) {
        bool airs = step == 0 && wash->drying->value > 0;
        spreading.screening = airs ? (float)(EDGE_MM * EDGE_MM / (cell_mm * cell_mm)) : 0;
        patchwork_step(work, span->rect);
    }
}

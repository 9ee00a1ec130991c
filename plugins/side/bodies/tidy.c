/* Smooths the outline of a body that has turned.
 *
 * Shearing leaves each cell up to one and a half cells from where it belongs, which makes spikes
 * and notches. Cells of the skin go from the one to the other, by how much of each the body covers.
 */
#include "bodies.h"

enum {
    FULL = 16 * 15, /* the cover of a cell deep inside; a straight edge lies at half of it */
    TAKEN = UINT8_MAX,
    FARTHEST = 6,                  /* cells that a spike may go */
    A_SIDE = FULL / 3,             /* what it is worth to have one more neighbour */
    LEAST_GAIN = FULL / 16,        /* so that none hops to and fro */
    LEAST_COVER = FULL * 38 / 100, /* or a small ball would become a square */
    WEIGHT_BITS = 8,
};
static const double least_stair = 0.5; /* cells at its rim; with less, it lies as it was drawn */

static bool is_deep(const uint8_t *cell, int width) {
    return cell[-1] && cell[1] && cell[-width] && cell[width];
}

/* Thin parts and the lining of a hold have no cell to spare. */
static bool can_spare(const uint8_t *cell, int width) {
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++)
            if (cell[y * width + x] && is_deep(cell + y * width + x, width)) return true;
    return false;
}

bool tidy_prepare(Body *body, const Tracer *tracer, SiltRect box) {
    Cover *cover = &body->cover;
    const uint8_t *cells = tracer->cells.items;
    cover->box = rect_grown(box, 1);
    int width = cover->box.width;
    size_t count = (size_t)width * (size_t)cover->box.height;
    if (!array_resize(&cover->shares, count)) return false;
    memset(cover->shares.items, 0, count);
    for (size_t i = 0; i < body->count; i++) {
        uint8_t *share = cover->shares.items + (body->frame[i].y - cover->box.y) * width +
                         body->frame[i].x - cover->box.x;
        for (int y = -1; y <= 1; y++)
            for (int x = -1; x <= 1; x++)
                share[y * width + x] += (uint8_t)((2 - abs(x)) * (2 - abs(y)) * (FULL / 16));
    }
    const Face *face = body->faces.items, *end = face + body->faces.count;
    while (face < end) {
        uint16_t cell = face->cell;
        bool lines_hold = false;
        for (; face < end && face->cell == cell; face++) lines_hold |= face->hold;
        Site place = body->frame[cell];
        if (!lines_hold &&
            can_spare(cells + (place.y - box.y) * box.width + place.x - box.x, box.width) &&
            !array_push(&cover->skin, cell))
            return false;
    }
    return true;
}

typedef struct Tidying {
    const Body *body;
    Shear shear;
    SiltRect box;
    uint8_t *chart;   /* TAKEN, or the cover of a cell that one may go to, or 0 */
    int64_t turn[2];  /* in fixed point, as is the next */
    int64_t start[2]; /* the middle of the chart's first cell, in the grid of shares */
} Tidying;

static uint8_t *charted(const Tidying *tidying, Site site) {
    return &tidying
                ->chart[(site.y - tidying->box.y) * tidying->box.width + site.x - tidying->box.x];
}

static int taken_sides(const uint8_t *cell, int width) {
    return (cell[-1] == TAKEN) + (cell[1] == TAKEN) + (cell[-width] == TAKEN) +
           (cell[width] == TAKEN);
}

static int cover_at(const Tidying *tidying, Site site) {
    enum { ONE = 1 << WEIGHT_BITS, FINER_BITS = FRACTION_BITS - WEIGHT_BITS };
    const Cover *cover = &tidying->body->cover;
    int dx = site.x - tidying->box.x, dy = site.y - tidying->box.y, width = cover->box.width;
    int x =
        (int)((tidying->start[0] + tidying->turn[0] * dx + tidying->turn[1] * dy) >> FINER_BITS);
    int y =
        (int)((tidying->start[1] - tidying->turn[1] * dx + tidying->turn[0] * dy) >> FINER_BITS);
    if (x < 0 || y < 0 || x / ONE >= width - 1 || y / ONE >= cover->box.height - 1) return 0;
    const uint8_t *near = cover->shares.items + y / ONE * width + x / ONE;
    int upper = near[0] * (ONE - x % ONE) + near[1] * (x % ONE);
    int lower = near[width] * (ONE - x % ONE) + near[width + 1] * (x % ONE);
    return (upper * (ONE - y % ONE) + lower * (y % ONE)) / (ONE * ONE);
}

static bool is_hold(const Tidying *tidying, Site site) {
    const Hold *hold = &tidying->body->hold;
    return hold->cells.count && hold_kind(hold, shear_undo(&tidying->shear, site.x, site.y));
}

/* The outline never grows longer, so a straight side gets no bumps. */
static void resettle(const Tidying *tidying, Site *site) {
    uint8_t *own = charted(tidying, *site);
    int width = tidying->box.width, sides = taken_sides(own, width);
    if (sides > 2) return;
    int share = cover_at(tidying, *site);
    if (sides == 2 && share > FULL / 2) return;
    int best = share + A_SIDE * sides + LEAST_GAIN;
    Site from = *site;
    *own = 0;
    int reach = sides < 2 ? FARTHEST : FARTHEST / 2;
    for (int y = -reach; y <= reach; y++)
        for (int x = -reach; x <= reach; x++) {
            const uint8_t *cell = own + y * width + x;
            if (*cell < LEAST_COVER || *cell == TAKEN) continue;
            int beside = taken_sides(cell, width), worth = *cell + A_SIDE * beside;
            if (beside < sides || worth <= best) continue;
            best = worth;
            *site = (Site){(int16_t)(from.x + x), (int16_t)(from.y + y)};
        }
    *charted(tidying, *site) = TAKEN;
}

static void find_notches(const Tidying *tidying, Site site) {
    static const Site sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (const Site *side = sides; side < sides + 4; side++) {
        Site near = {(int16_t)(site.x + side->x), (int16_t)(site.y + side->y)};
        uint8_t *cell = charted(tidying, near);
        if (!*cell && taken_sides(cell, tidying->box.width) > 1 && !is_hold(tidying, near))
            *cell = (uint8_t)cover_at(tidying, near);
    }
}

bool tidy_outline(Body *body, Shear shear, Tracer *tracer) {
    const Cover *cover = &body->cover;
    const double unit = 1 << FRACTION_BITS;
    /* Cells that have just left the world are mended away after this step. */
    if (!cover->skin.count || body->changed || abs(shear.down) * body->radius < least_stair * unit)
        return true;
    SiltRect box = rect_grown(sites_box(body->to, body->count), FARTHEST + 2);
    if (!tracer_clear(tracer, box.width, box.height)) return false;
    cpVect turn = turn_of(body->aimed.angle);
    cpVect start =
        cpvadd(cpvunrotate(cpvsub(cpv(box.x + 0.5, box.y + 0.5), body->aimed.centre), turn),
               cpvsub(body->balance, cpv(cover->box.x, cover->box.y)));
    Tidying tidying = {body,
                       shear,
                       box,
                       tracer->cells.items,
                       {(int64_t)(turn.x * unit), (int64_t)(turn.y * unit)},
                       {(int64_t)(start.x * unit), (int64_t)(start.y * unit)}};
    for (size_t i = 0; i < body->count; i++) *charted(&tidying, body->to[i]) = TAKEN;
    for (size_t i = 0; i < cover->skin.count; i++)
        find_notches(&tidying, body->to[cover->skin.items[i]]);
    for (size_t i = 0; i < cover->skin.count; i++)
        resettle(&tidying, &body->to[cover->skin.items[i]]);
    return true;
}

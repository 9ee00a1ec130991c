/* Draws liquid in under a body that rises, from the surface round it.
 *
 * Otherwise the air that the body covers above would come out beneath it. */
#include "mover.h"

static bool holds(const Mover *mover, Site site, unsigned matter) {
    const Bodies *bodies = mover->bodies;
    int32_t cell = cell_index(bodies, site.x, site.y);
    return !(bodies->owners[cell] & ~OWNER_VISITED) && matter_in(bodies, cell) & matter;
}

static Site moved(Site site, int x, int y) {
    return (Site){(int16_t)(site.x + x), (int16_t)(site.y + y)};
}

/* How many cells a body has left between itself and the liquid here. */
static int gap_over(const Mover *mover, SiltRect area, Site site) {
    for (int gap = 0; --site.y >= area.y; gap++) {
        int owner = *owner_at(mover, site) & ~OWNER_VISITED;
        if (!(owner & OWNER_LIFTED) && owner != OWNER_REFILLED)
            return owner & OWNER_NUMBER ? gap : 0;
    }
    return 0;
}

static bool is_by_a_body_or_gas(const Mover *mover, SiltRect area, Site site) {
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++) {
            Site near = moved(site, x, y);
            if (rect_holds(area, near.x, near.y) &&
                (*owner_at(mover, near) & ~OWNER_VISITED || holds(mover, near, MATTER_GAS)))
                return true;
        }
    return false;
}

/* Goes along the skin and the surface of the liquid, and lists the gaps over it in `load`. */
static void explore(Mover *mover, const Body *body, SiltRect area) {
    for (size_t next = 0; next < mover->queue.count; next++) {
        Site site = mover->queue.items[next];
        for (int i = 1, gap = gap_over(mover, area, site); i <= gap; i++)
            if (*owner_at(mover, moved(site, 0, -i)) == (body->number | OWNER_LIFTED))
                mover->load.items[mover->load.count++] = moved(site, 0, -i);
        const Site ways[] = {
            {(int16_t)mover->handed, 0}, {(int16_t)-mover->handed, 0}, {0, -1}, {0, 1}};
        for (const Site *way = ways; way < ways + 4; way++) {
            Site near = moved(site, way->x, way->y);
            if (rect_holds(area, near.x, near.y) && !*owner_at(mover, near) &&
                holds(mover, near, MATTER_LIQUID) && is_by_a_body_or_gas(mover, area, near))
                search_visit(mover, near);
        }
    }
}

/* Leaves only the surface in the queue, and gives its highest row. */
static int keep_surface(Mover *mover, SiltRect area) {
    size_t count = mover->queue.count, kept = 0;
    int top = INT16_MAX;
    search_forget(mover);
    for (size_t i = 0; i < count; i++) {
        Site site = mover->queue.items[i];
        if (site.y == area.y || !holds(mover, moved(site, 0, -1), MATTER_GAS)) continue;
        mover->queue.items[kept++] = site;
        top = site.y < top ? site.y : top;
    }
    mover->queue.count = kept;
    return top;
}

static int by_rows_leftward(const void *first, const void *second) {
    const Site *one = first, *other = second;
    return one->y != other->y ? one->y - other->y : other->x - one->x;
}

/* The surface's cell takes the gap's place among those that are to be filled. */
static void draw_in(Mover *mover, Body *body, Site from, Site gap) {
    uint16_t *source = owner_at(mover, from), *sink = owner_at(mover, gap);
    *source = *sink;
    *sink = OWNER_REFILLED;
    mover_add(mover, (int32_t)(source - mover->bodies->owners),
              (int32_t)(sink - mover->bodies->owners));
    mover->area = rect_with(mover->area, from.x, from.y);
    mover_list_vacancy(mover, body, from);
}

/* From the highest and nearest first, and only ever downward. */
static void fill_gaps(Mover *mover, Body *body, SiltRect area) {
    Site *gaps = mover->load.items;
    qsort(gaps, mover->load.count, sizeof *gaps,
          mover->handed > 0 ? sites_by_rows : by_rows_leftward);
    for (int level = keep_surface(mover, area);
         mover->load.count && level < gaps[mover->load.count - 1].y; level++)
        for (size_t i = 0; i < mover->queue.count && mover->load.count; i++) {
            Site *surface = &mover->queue.items[i];
            if (surface->y != level || level >= gaps[mover->load.count - 1].y ||
                !holds(mover, *surface, MATTER_LIQUID))
                continue;
            draw_in(mover, body, *surface, gaps[--mover->load.count]);
            surface->y++;
        }
    mover->queue.count = mover->load.count = 0;
}

void suction_draw(Mover *mover, Body *body) {
    if (!body->around.mixed || !body->around.littered || bodies_gravity(mover->bodies) <= 0) return;
    SiltRect area = search_area(mover, body);
    for (size_t i = 0; i < body->count; i++) {
        if (*owner_at(mover, body->at[i]) != (body->number | OWNER_LIFTED)) continue;
        Site below = moved(body->at[i], 0, 1);
        if (rect_holds(area, below.x, below.y) && !*owner_at(mover, below) &&
            holds(mover, below, MATTER_LIQUID) && gap_over(mover, area, below))
            search_visit(mover, below);
    }
    explore(mover, body, area);
    fill_gaps(mover, body, area);
}

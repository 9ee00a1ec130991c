/* A body's hold: the hollows that would keep a liquid. What is in it rides along with the body. */
#include "bodies.h"

enum { SIDES = 4, MOUTH_ROWS = 2, WALL = HOLD_SEALED + 1 };
static const Site sides[SIDES] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}}; /* the last is down */
static const double steepest_tilt = 1; /* radians, past which an open hold carries nothing */
static const double least_jolt = 0.1;  /* cells a tick */

/* ---- Finding it ---- */

/* From a corner of the grid, which is outside. */
static void flood(Hold *hold, int32_t *queue, int ways, uint8_t mark) {
    SiltRect box = hold->box;
    size_t found = 0;
    queue[found++] = box.width * box.height - 1;
    hold->grid.items[queue[0]] = mark;
    for (size_t i = 0; i < found; i++)
        for (const Site *side = sides; side < sides + ways; side++) {
            int x = queue[i] % box.width + side->x, y = queue[i] / box.width + side->y;
            if (x < 0 || y < 0 || x >= box.width || y >= box.height) continue;
            uint8_t *cell = &hold->grid.items[y * box.width + x];
            if (*cell <= mark || *cell == WALL) continue;
            *cell = mark;
            queue[found++] = y * box.width + x;
        }
}

/* An open hold's top rows. Liquid drains from all that lies above them. */
static void mark_mouth(Hold *hold) {
    uint8_t *grid = hold->grid.items;
    size_t width = (size_t)hold->box.width, count = hold->grid.count;
    for (size_t i = 0; i < count; i++)
        for (size_t row = 1; grid[i] == HOLD_NONE && row <= MOUTH_ROWS && i + row * width < count &&
                             grid[i + row * width] == HOLD_OPEN;
             row++)
            grid[i + row * width] = HOLD_MOUTH;
}

static bool list_hold(Hold *hold) {
    for (int i = 0; i < (int)hold->grid.count; i++) {
        uint8_t *cell = &hold->grid.items[i];
        if (*cell == WALL) *cell = HOLD_NONE;
        Site place = {(int16_t)(hold->box.x + i % hold->box.width),
                      (int16_t)(hold->box.y + i / hold->box.width)};
        if (*cell && !array_push(&hold->cells, (HoldCell){place, *cell})) return false;
    }
    return true;
}

static unsigned kind_at(const Hold *hold, int x, int y) {
    if (!hold->cells.count || !rect_holds(hold->box, x, y)) return HOLD_NONE;
    return hold->grid.items[(y - hold->box.y) * hold->box.width + x - hold->box.x];
}

unsigned hold_kind(const Hold *hold, Site place) {
    return kind_at(hold, place.x, place.y);
}

bool hold_find(Body *body, const Tracer *tracer, SiltRect box) {
    Hold *hold = &body->hold;
    size_t count = tracer->cells.count;
    if (body->outline.pieces.count == 1) return true;
    int32_t *queue = calloc(count, sizeof *queue);
    bool good = queue && array_resize(&hold->grid, count);
    hold->box = box;
    for (size_t i = 0; good && i < count; i++)
        hold->grid.items[i] = tracer->cells.items[i] ? WALL : HOLD_SEALED;
    if (good) {
        flood(hold, queue, SIDES, HOLD_OPEN);
        flood(hold, queue, SIDES - 1, HOLD_NONE);
        mark_mouth(hold);
        good = list_hold(hold);
    }
    free(queue);
    for (Face *face = body->faces.items; good && face < body->faces.items + body->faces.count;
         face++)
        face->hold = (uint8_t)kind_at(hold, body->frame[face->cell].x + face->x,
                                      body->frame[face->cell].y + face->y);
    return good && array_reserve(&hold->cargo, hold->cells.count) &&
           array_reserve(&hold->spare, hold->cells.count);
}

unsigned hold_at(const Body *body, int x, int y) {
    if (!body->hold.cells.count) return HOLD_NONE;
    return hold_kind(&body->hold, shear_undo(&body->shear, x, y));
}

/* What is poured on a wheel that is fixed to the world does not go round with it. */
bool hold_carries(const Body *body, unsigned kind) {
    return kind == HOLD_SEALED ||
           (kind && !body->pinned && fabs(body->shown.angle) < steepest_tilt);
}

/* ---- Its cargo ---- */

/* The cell where a part of the hold is now, or -1 if nothing there is carried. */
static int32_t cargo_cell(const Bodies *bodies, const Body *body, HoldCell part, Site *site) {
    *site = shear_site(&body->shear, part.place);
    if (!hold_carries(body, part.kind) || !in_world(bodies, site->x, site->y)) return -1;
    int32_t cell = cell_index(bodies, site->x, site->y);
    return bodies->owners[cell] || matter_in(bodies, cell) & MATTER_SOLID ? -1 : cell;
}

void hold_weigh(const Bodies *bodies, Body *body) {
    Surroundings *around = &body->around;
    double mass = 0;
    around->liquid = around->liquid_moment = 0;
    for (size_t i = 0; around->littered && i < body->hold.cells.count; i++) {
        Site site;
        int32_t cell = cargo_cell(bodies, body, body->hold.cells.items[i], &site);
        if (cell < 0 || matter_in(bodies, cell) & MATTER_GAS) continue;
        double density = bodies->density->numbers[material_in(bodies, cell)];
        mass += density;
        if (!(matter_in(bodies, cell) & MATTER_LIQUID)) continue;
        around->liquid += density;
        around->liquid_moment += density * (site.x + 0.5 - body->shown.centre.x);
    }
    around->added_mass += around->liquid;
    /* What has come aboard must be brought up to speed. */
    if (body->cargo >= 0 && mass > body->cargo)
        body->velocity.x *= (body->mass + body->cargo) / (body->mass + mass);
    body->cargo = mass;
}

void hold_jolt(const Bodies *bodies, const Body *body) {
    double jolt = body->entered.x - body->velocity.x;
    for (size_t i = 0;
         fabs(jolt) > least_jolt && body->around.liquid > 0 && i < body->hold.cells.count; i++) {
        Site site;
        int32_t cell = cargo_cell(bodies, body, body->hold.cells.items[i], &site);
        if (cell >= 0 && matter_in(bodies, cell) & MATTER_LIQUID)
            silt_push(bodies->velocities, point_of(bodies, cell), (SiltVelocity){jolt, 0});
    }
}

void hold_load(const Bodies *bodies, Body *body) {
    Hold *hold = &body->hold;
    Shear next = shear_of(body, body->aimed);
    hold->cargo.count = hold->spare.count = 0;
    for (size_t i = 0; i < hold->cells.count; i++) {
        HoldCell part = hold->cells.items[i];
        Cargo cargo = {.to = shear_site(&next, part.place)};
        int32_t cell = cargo_cell(bodies, body, part, &cargo.from);
        if (cell >= 0) {
            bodies->owners[cell] = (uint16_t)(body->number | OWNER_LIFTED);
            hold->cargo.items[hold->cargo.count++] = cargo;
        } else if (hold_carries(body, part.kind)) {
            hold->spare.items[hold->spare.count++] = cargo.to;
        }
    }
}

/* ---- Keeping it tight ---- */

enum { OUTSIDE, HULL, INSIDE };

typedef struct Chart {
    SiltRect box;
    uint8_t *cells;
} Chart;

static uint8_t *charted(Chart chart, Site site) {
    return &chart.cells[(site.y - chart.box.y) * chart.box.width + site.x - chart.box.x];
}

static bool lines_the_hold(Chart chart, Site site) {
    const uint8_t *cell = charted(chart, site);
    return cell[-1] == INSIDE || cell[1] == INSIDE || cell[-chart.box.width] == INSIDE ||
           cell[chart.box.width] == INSIDE;
}

static void plug(Body *body, Chart chart, Site gap) {
    Site *best = NULL;
    int nearest = INT32_MAX;
    for (size_t i = 0; i < body->faces.count; i++) {
        if (body->faces.items[i].cell >= body->count) continue; /* some have just left the world */
        Site *site = &body->to[body->faces.items[i].cell];
        int dx = site->x - gap.x, dy = site->y - gap.y;
        if (dx * dx + dy * dy >= nearest || lines_the_hold(chart, *site)) continue;
        best = site;
        nearest = dx * dx + dy * dy;
    }
    if (!best) return;
    *charted(chart, *best) = OUTSIDE;
    *charted(chart, *best = gap) = HULL;
}

/* Shearing opens gaps in a hull one cell thick. It also leaves cells at the corners of each stair
 * that touch nothing inside, and those can be spared to stop the gaps. */
bool hold_seal(Body *body, Tracer *tracer) {
    const Hold *hold = &body->hold;
    if (!hold->cells.count) return true;
    SiltRect box = rect_grown(sites_box(body->to, body->count), 2 * MOUTH_ROWS + 2);
    if (!tracer_clear(tracer, box.width, box.height)) return false;
    Chart chart = {box, tracer->cells.items};
    SiltRect inner = rect_grown(box, -2);
    Shear shear = shear_of(body, body->aimed);
    for (size_t i = 0; i < body->count; i++) *charted(chart, body->to[i]) = HULL;
    for (int pass = 0; pass < 2; pass++)
        for (const HoldCell *part = hold->cells.items; part < hold->cells.items + hold->cells.count;
             part++) {
            Site site = shear_site(&shear, part->place);
            if (!rect_holds(inner, site.x, site.y)) continue;
            *charted(chart, site) = INSIDE;
            for (int i = 0; pass && part->kind != HOLD_MOUTH && i < SIDES; i++) {
                Site beside = {(int16_t)(site.x + sides[i].x), (int16_t)(site.y + sides[i].y)};
                if (*charted(chart, beside) == OUTSIDE) plug(body, chart, beside);
            }
        }
    return true;
}

size_t hold_grounded(const Bodies *bodies, const Body *body, Pose pose) {
    const Hold *hold = &body->hold;
    Shear shear = shear_of(body, pose);
    size_t count = 0;
    for (const HoldCell *part = hold->cells.items; part < hold->cells.items + hold->cells.count;
         part++) {
        Site site = shear_site(&shear, part->place);
        count += in_world(bodies, site.x, site.y)
                     ? is_ground(bodies, cell_index(bodies, site.x, site.y))
                     : !beyond_open_edge(bodies->host->world, site.x, site.y);
    }
    return count;
}

void hold_free(Hold *hold) {
    free(hold->grid.items);
    free(hold->cells.items);
    free(hold->cargo.items);
    free(hold->spare.items);
}

/* A tick of air, after Stam's "Stable fluids" (1999): advect, add forces, diffuse and project.
 *
 * It works on a copy of the box in which there is wind or anything to raise one, and writes the
 * fields only at the end. That box depends on the state alone, never on which tiles are awake. */
#include <math.h>

#include "silt/sdk/geometry/integers.h"
#include "silt/sdk/solvers/advect.h"
#include "silt/sdk/solvers/multigrid.h"
#include "stages.h"

enum {
    FLOW_PLANES = 4 + SPARE_PLANES,
    BOX_MARGIN = 16,                /* air cells round the wind, which is more than it can travel */
    CELLS_DONE_WHOLE = 1 << 14,     /* a grid up to this is not worth a box */
    CELLS_WORTH_A_STRIDE = 1 << 15, /* a larger box takes several ticks in one step */
    TICKS_BETWEEN_CALMS = 32,
};

/* In air cells a tick. Wind that is dying stops when none is faster, and a box leaves it out. */
static const float calm_speed = 1.0F / 512;
/* In a wind that is faint all over, a box leaves out only what is below this share of it. */
static const float faint_share = 1.0F / 256;
/* An explicit step is stable up to 1/4, and beside walls damps the roughest error up to this. */
static const double most_viscosity_a_step = 0.2;
/* Of the energy in the pressure's gradient, what a solve that stops early is sure to have taken. */
static const double surely_projected = 0.9;
/* Air that is added must have somewhere to go. */
static const float least_screening_with_sources = 1e-3F;

static const Stages *stages_of(const Flow *flow) {
    return WIDE_PICK(flow->host->world->simd, air_stages)();
}

static void run_stage(const Flow *flow, RowWork *kernel, Stage stage) {
    stage.flow = flow;
    grid_share(&flow->grid, flow->grid.height + 1, kernel, &stage);
}

static SiltRect all_air(const SiltHost *host, const Air *air) {
    return rect_coarser(whole_world(host), air->cell);
}

bool flow_fit(const SiltHost *host, Air *air) {
    int cell = wind_cell(&air->wind), old = air->cell;
    float scale = (float)old / (float)cell;
    if (cell != old) air->busy = (SiltRect){0};
    air->cell = cell;
    return coarse_refit(host, air->wind.u, AT_LEFT_FACES, 1, cell, old, scale) &&
           coarse_refit(host, air->wind.v, AT_TOP_FACES, 1, cell, old, scale) &&
           coarse_refit(host, air->pressure, AT_CELLS, 1, cell, 0, 0);
}

void flow_release(Air *air) {
    stock_free(&air->planes);
    stock_free(&air->levels);
}

/* ---- Where there is work ---- */

static bool encloses(SiltRect outer, SiltRect inner) {
    return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
           inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

/* Adds to a box the tiles that drive the air; or, if `any` will do, at most the first of them. */
static SiltRect with_drivers(const SiltHost *host, const Air *air, SiltRect awake, SiltRect box,
                             bool any) {
    for (int y = awake.y; y < awake.y + awake.height; y += SILT_TILE_HEIGHT) {
        SiltRect band = {awake.x, y, awake.width, 1};
        if (!(air->present & CLASS(FAN)) && !may_be_heated(host, air, band)) continue;
        for (int x = awake.x; x < awake.x + awake.width; x += SILT_TILE_WIDTH) {
            if (any && box.width) return box;
            SiltRect tile =
                rect_overlap((SiltRect){x, y, SILT_TILE_WIDTH, SILT_TILE_HEIGHT}, awake);
            SiltRect under = rect_coarser(tile, air->cell);
            if (!encloses(box, under) &&
                WIDE_PICK(host->world->simd, tile_drives_air)(host, air, tile))
                box = rect_union(box, under);
        }
    }
    return box;
}

static bool has_lid(const SiltHost *host, const Air *air) {
    return air->settings.lid->value != 0 && air->settings.viscosity->value > 0 &&
           host->world->boundary == SILT_WALLS;
}

/* Of all the wind, however faint. */
typedef struct Extent {
    SiltRect box;
    float largest; /* on any face; not finite if any is not */
} Extent;

static Extent extent_of_wind(const SiltHost *host, const Air *air, SiltRect within) {
    SiltRect box = wind_box(host, &air->wind, within, 0);
    float u = coarse_largest(host, air->wind.u, rect_grown(box, 1));
    float v = coarse_largest(host, air->wind.v, rect_grown(box, 1));
    return (Extent){box, u > v || isnan(u) ? u : v};
}

static bool is_time_for_calm(uint64_t step) {
    return step % TICKS_BETWEEN_CALMS == TICKS_BETWEEN_CALMS - 1;
}

static SiltRect choose_box(const SiltHost *host, const Air *air, SiltRect awake, Extent wind) {
    SiltRect whole = all_air(host, air);
    bool dies = air->settings.dissipation->value < 1;
    bool boxed = dies && whole.width * whole.height > CELLS_DONE_WHOLE;
    if (has_lid(host, air)) return whole;
    if (dies && wind.largest < calm_speed && is_time_for_calm(host->world->step))
        wind.box = (SiltRect){0};
    if (boxed && wind.box.width)
        wind.box =
            wind_box(host, &air->wind, wind.box, fminf(calm_speed, wind.largest * faint_share));
    SiltRect box = with_drivers(host, air, awake, wind.box, !boxed);
    return boxed || !box.width ? box : whole;
}

static void clear_round(const SiltHost *host, const Air *air, SiltRect stirred, SiltRect kept) {
    SiltRect u = {kept.x, kept.y, kept.width ? kept.width + 1 : 0, kept.height};
    SiltRect v = {kept.x, kept.y, kept.width, kept.height + 1};
    coarse_clear(air->wind.u, rect_grown(stirred, 1), u);
    coarse_clear(air->wind.v, rect_grown(stirred, 1), v);
    coarse_clear(air->pressure, stirred, kept);
    wind_changed(host, &air->wind, stirred);
}

/* ---- Stages ---- */

static bool take_planes(Flow *flow) {
    const Grid *grid = &flow->grid;
    Workspace *workspace = &flow->air->planes;
    if (!stock_reserve(flow->host, workspace, FLOW_PLANES * grid_plane_floats(grid))) return false;
    flow->u = grid_take_plane(grid, workspace);
    flow->v = grid_take_plane(grid, workspace);
    flow->left_open = grid_take_plane(grid, workspace);
    flow->top_open = grid_take_plane(grid, workspace);
    for (int i = 0; i < SPARE_PLANES; i++) flow->spare[i] = grid_take_plane(grid, workspace);
    return true;
}

/* Past an open edge of the world a plane repeats itself, and past any other edge of the box it is
 * 0, unless that wraps. */
static void border_openness(const Flow *flow, float *plane, Lattice lattice) {
    const Grid *grid = &flow->grid;
    SiltBoundary boundary = flow->host->world->boundary;
    SiltRect whole = all_air(flow->host, flow->air), box = flow->box;
    int columns = lattice_columns(grid, lattice), rows = lattice_rows(grid, lattice);
    size_t row_bytes = (size_t)columns * sizeof *plane;
    grid_border(grid, plane, lattice, 1, BORDER_ZERO);
    if ((boundary == SILT_OPEN || boundary == SILT_OPEN_TOP) && box.y == 0)
        memcpy(plane - grid->stride, plane, row_bytes);
    if (boundary != SILT_OPEN) return;
    if (box.y + box.height == whole.height)
        memcpy(plane + rows * grid->stride, plane + (rows - 1) * grid->stride, row_bytes);
    for (float *row = plane; row < plane + rows * grid->stride; row += grid->stride) {
        if (box.x == 0) row[-1] = row[0];
        if (box.x + box.width == whole.width) row[columns] = row[columns - 1];
    }
}

/* Whether some cell of a plane is 0; or, if not `zero`, is anything else. */
static bool holds(const Grid *grid, const float *plane, bool zero) {
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            if ((plane[y * grid->stride + x] == 0) == zero) return true;
    return false;
}

/* Where the world wraps, the first and last faces are one. */
static void join_ends(const Flow *flow) {
    const Grid *grid = &flow->grid;
    for (int y = 0; grid->wraps_across && y < grid->height; y++) {
        float *row = flow->u + y * grid->stride;
        row[0] = row[grid->width] = (row[0] + row[grid->width]) / 2;
    }
    float *last = flow->v + grid->height * grid->stride;
    for (int x = 0; grid->wraps_down && x < grid->width; x++)
        flow->v[x] = last[x] = (flow->v[x] + last[x]) / 2;
}

static void gather(Flow *flow) {
    const SiltHost *host = flow->host;
    const Air *air = flow->air;
    SiltRect cells = rect_finer(host, flow->box, air->cell);
    host->prepare(host, rect_grown(cells, air->cell));
    if (air->present & CLASS(FAN))
        flow->fans = WIDE_PICK(host->world->simd, find_fans)(host, air, cells);
    flow->open = flow->spare[0];
    if (may_be_heated(host, air, cells)) flow->heat = flow->spare[SPARE_PLANES - 1];
    grid_share(&flow->grid, flow->grid.height, WIDE_PICK(host->world->simd, survey_rows), flow);
    if (flow->heat) grid_border(&flow->grid, flow->heat, AT_CELLS, 0, BORDER_REPEAT);
    border_openness(flow, flow->open, AT_CELLS);
    flow->obstructed =
        air->present & (CLASS(WALL) | CLASS(BULK)) && holds(&flow->grid, flow->open, true);
    run_stage(flow, stages_of(flow)->gather, (Stage){0});
    join_ends(flow);
    flow->open = NULL;
}

/* Leaves the wind as it was in the first two spare planes. */
static void advect_wind(Flow *flow) {
    Advection advection = {.grid = &flow->grid,
                           .method = (AdvectMethod)flow->air->settings.advection->value,
                           .u = flow->u,
                           .v = flow->v,
                           .count = 1,
                           .scratch = {flow->spare[2]},
                           .more_ticks = flow->ticks - 1};
    for (int axis = 0; axis < 2; axis++) {
        advection.lattice = axis ? AT_TOP_FACES : AT_LEFT_FACES;
        advection.open = !flow->obstructed ? NULL : axis ? flow->top_open : flow->left_open;
        advection.from[0] = axis ? flow->v : flow->u;
        advection.to[0] = flow->spare[axis];
        advect(&advection);
    }
    trade_planes(&flow->u, &flow->spare[0]);
    trade_planes(&flow->v, &flow->spare[1]);
}

static void border_wind(const Flow *flow) {
    grid_border(&flow->grid, flow->u, AT_LEFT_FACES, 1, BORDER_REPEAT);
    grid_border(&flow->grid, flow->v, AT_TOP_FACES, 1, BORDER_REPEAT);
}

/* Bernoulli: air drawn in from rest loses u²/2 of pressure. `inward` is the ticks, with the sign of
 * the way in. */
static void brake_inflow(float *faces, ptrdiff_t step, int count, float inward) {
    for (int i = 0; i < count; i++, faces += step) *faces /= 1 + fmaxf(*faces * inward, 0) / 2;
}

/* Where wind dies, the air outside an open edge is still. Otherwise a draught would feed itself. */
static void brake_at_open_edges(const Flow *flow) {
    const Grid *grid = &flow->grid;
    SiltBoundary boundary = flow->host->world->boundary;
    float ticks = (float)flow->ticks;
    if (boundary == SILT_OPEN || boundary == SILT_OPEN_TOP)
        brake_inflow(flow->v, 1, grid->width, ticks);
    if (boundary != SILT_OPEN) return;
    brake_inflow(flow->v + grid->height * grid->stride, 1, grid->width, -ticks);
    brake_inflow(flow->u, grid->stride, grid->height, ticks);
    brake_inflow(flow->u + grid->width, grid->stride, grid->height, -ticks);
}

/* Confinement may give back the energy that the method has lost, and advection may add none, so
 * wind that nothing drives dies at least by the dissipation. But a fan, or air without dissipation,
 * may truly draw wind in at an open edge. */
static void limit_energy(const Flow *flow, Stage *push) {
    Energies parts[GRID_MOST_PARTS] = {0}, sum = {0};
    run_stage(flow, stages_of(flow)->weigh,
              (Stage){.first = push->first, .second = push->second, .energies = parts});
    for (int i = 0; i < flow->host->world->threads; i++)
        sum = (Energies){sum.before + parts[i].before, sum.after + parts[i].after,
                         sum.work + parts[i].work, sum.force + parts[i].force,
                         sum.projected + parts[i].projected};
    double lost = (double)(sum.before - sum.after), work = (double)sum.work,
           force = (double)sum.force;
    if (lost < 0 && push->amount < 1 && !flow->fans.width)
        push->kept = (float)sqrt((double)sum.before / (double)sum.after);
    /* Jacobi's pressure lags, and so does not tell what it took. */
    const Settings *settings = &flow->air->settings;
    if (settings->solver->value == SOLVER_MULTIGRID)
        lost =
            fmax(lost, 0) + (double)sum.projected * settings->projection->value * surely_projected;
    /* The share s at which 2 s work + s² force = lost. */
    if (lost > 0 && force > 0)
        push->confined = (float)fmin(1, (sqrt(work * work + force * lost) - work) / force);
}

static void add_forces(Flow *flow) {
    const Settings *settings = &flow->air->settings;
    Stage push = {.amount = kept_over((float)settings->dissipation->value, flow->ticks), .kept = 1};
    if (settings->vorticity->value > 0 && 2 * flow->fastest > confined_from_speed) {
        push.first = flow->spare[2];
        push.second = flow->spare[3];
        border_wind(flow);
        run_stage(flow, stages_of(flow)->confine,
                  (Stage){.amount = (float)settings->vorticity->value * (float)flow->ticks,
                          .first = push.first,
                          .second = push.second});
        grid_border(&flow->grid, push.first, AT_CELLS, 0, BORDER_ZERO);
        grid_border(&flow->grid, push.second, AT_CELLS, 0, BORDER_ZERO);
    }
    if (flow->fastest > 0 && (push.first || push.amount < 1)) limit_energy(flow, &push);
    run_stage(flow, stages_of(flow)->push, push);
    if (push.amount < 1) brake_at_open_edges(flow);
}

static void diffuse(Flow *flow) {
    double viscosity = flow->air->settings.viscosity->value * flow->ticks;
    int steps = (int)ceil(viscosity / most_viscosity_a_step);
    if (!steps) return;
    border_openness(flow, flow->left_open, AT_LEFT_FACES);
    border_openness(flow, flow->top_open, AT_TOP_FACES);
    for (int step = 0; step < steps; step++) {
        border_wind(flow);
        run_stage(flow, stages_of(flow)->diffuse,
                  (Stage){.amount = (float)(viscosity / steps),
                          .first = flow->spare[0],
                          .second = flow->spare[1]});
        trade_planes(&flow->u, &flow->spare[0]);
        trade_planes(&flow->v, &flow->spare[1]);
    }
}

static bool solve_pressure(Flow *flow, const Poisson *problem) {
    const Settings *settings = &flow->air->settings;
    if (settings->solver->value == SOLVER_MULTIGRID) {
        /* Rounding alone leaves a divergence of a few parts in ten million of the wind. */
        Tolerance tolerance = {.share = 0.005,
                               .share_if_slow = 0.025,
                               .negligible = flow->fastest * 5e-7 + 1e-15,
                               .quick_cycles = 4,
                               .most_cycles = 40};
        return multigrid_solve(problem, tolerance, &flow->air->levels);
    }
    for (int y = 0; y < flow->grid.height; y++)
        memcpy(flow->pressure + y * flow->grid.stride,
               coarse_at(flow->air->pressure, flow->box.x, flow->box.y + y),
               (size_t)flow->grid.width * sizeof(float));
    jacobi_solve(problem, (int)settings->iterations->value);
    return true;
}

static bool project(Flow *flow) {
    const Settings *settings = &flow->air->settings;
    bool from_above = flow->host->world->view != SILT_SIDE;
    float *added = from_above ? flow->heat : NULL;
    Poisson problem = {.grid = &flow->grid,
                       .left_weights = flow->left_open,
                       .top_weights = flow->top_open,
                       .screening = (float)settings->screening->value,
                       .source = flow->spare[0],
                       .solution = flow->pressure = flow->spare[1],
                       .scratch = {flow->spare[2], flow->spare[3], flow->spare[4]},
                       .rows_alike = !flow->obstructed};
    if (added && holds(&flow->grid, added, false))
        problem.screening = fmaxf(problem.screening, least_screening_with_sources);
    run_stage(flow, stages_of(flow)->converge, (Stage){.first = problem.source, .second = added});
    if (flow->obstructed && !close_still_rooms(flow, problem.source)) return false;
    if (!solve_pressure(flow, &problem)) return false;
    run_stage(flow, stages_of(flow)->project,
              (Stage){.amount = (float)settings->projection->value});
    return true;
}

static float fastest_speed(const Flow *flow) {
    float squares[GRID_MOST_PARTS] = {0}, largest = 0;
    run_stage(flow, stages_of(flow)->measure, (Stage){.largest = squares});
    for (int part = 0; part < flow->host->world->threads; part++)
        largest = fmaxf(largest, squares[part]);
    return sqrtf(largest);
}

/* ---- The tick ---- */

static void refuse(const SiltHost *host, Air *air) {
    if (!air->refusing)
        host->report(host, SILT_ERROR, (SiltPlace){0},
                     "tick %llu would give the air a value that is not finite, so the air stays as "
                     "it was; look for what writes wind_u, wind_v or air_pressure",
                     (unsigned long long)host->world->tick + 1);
    air->refusing = true;
    flow_release(air);
}

/* Gives the fastest speed that results; or NAN, having reported why there is none. */
static float simulate(Flow *flow) {
    if (!take_planes(flow)) return NAN;
    gather(flow);
    if (flow->ticks) {
        if (flow->fastest > 0) advect_wind(flow);
        add_forces(flow);
        if (flow->fans.width) fans_blow(flow);
        diffuse(flow);
    }
    return project(flow) ? fastest_speed(flow) : NAN;
}

/* Wind that is fast must not be left to wait, nor be traced further than advection can. */
static int longest_stride(float fastest) {
    if (fastest <= 1.0F / 64) return LONGEST_STRIDE;
    return fastest <= 1.0F / 8 ? 4 : 2 * fastest <= ADVECT_FARTHEST ? 2 : 1;
}

/* The method is stable at any step, so much air may take several ticks at once. But not if it may
 * be stilled in one of them, or if its pressure takes time to act. */
static int ticks_to_take(const Flow *flow) {
    const Settings *settings = &flow->air->settings;
    bool rigid = settings->solver->value == SOLVER_MULTIGRID && settings->projection->value == 1 &&
                 settings->screening->value == 0 && flow->host->world->view == SILT_SIDE;
    if (!rigid || flow->fastest == 0 || flow->box.width * flow->box.height <= CELLS_WORTH_A_STRIDE)
        return 1;
    int ticks = 1, longest = longest_stride(flow->fastest);
    while (ticks < longest && !is_time_for_calm(flow->host->world->step + (uint64_t)ticks)) ticks++;
    return ticks;
}

/* Of the wind in a box that holds it all. */
static uint32_t checksum(const SiltHost *host, Air *air, SiltRect box) {
    uint32_t parts[GRID_MOST_PARTS] = {0}, sum = 0;
    Flow flow = {host, air, box, .grid = {host, .width = box.width, .height = box.height}};
    if (box.width) run_stage(&flow, stages_of(&flow)->check, (Stage){.sums = parts});
    for (int part = 0; part < host->world->threads; part++) sum += parts[part];
    return sum;
}

/* The wind stays as the last step left it. */
static void coast(const SiltHost *host, Air *air, SiltRect awake, float fastest) {
    air->fastest = fastest;
    air->carry->idle = fastest == 0;
    host->stay_awake(host, air->flow, awake);
    if (air->busy.width) wind_changed(host, &air->wind, air->busy);
}

void flow_run(const SiltHost *host, void *state, const SiltSpan *span) {
    Air *air = state;
    if (!flow_fit(host, air)) return;
    SiltRect stirred = air->busy, awake = rect_coarser(span->rect, air->cell);
    if (host->in_use(host, air->wind.u, span->rect) ||
        host->in_use(host, air->wind.v, span->rect) ||
        host->in_use(host, air->pressure, span->rect))
        stirred = rect_union(stirred, awake);
    Extent wind = extent_of_wind(host, air, stirred);
    stirred = rect_union(wind.box, coarse_box(host, air->pressure, stirred, 0));
    air->busy = stirred;
    if (!isfinite(wind.largest)) {
        refuse(host, air);
        host->stay_awake(host, air->flow, span->rect);
        return;
    }
    int ahead = air->ahead;
    air->ahead = 0;
    if (ahead && air->checksum == checksum(host, air, wind.box)) {
        air->ahead = ahead - 1;
        coast(host, air, span->rect, fminf(wind.largest, FASTEST_WIND));
        return;
    }
    Flow flow = {host, air, choose_box(host, air, span->rect, wind),
                 .fastest = fminf(wind.largest, FASTEST_WIND)};
    float speed = 0;
    if (flow.box.width) {
        flow.grid = grid_round(host, &flow.box, BOX_MARGIN, air->cell);
        host->stay_awake(host, air->flow,
                         rect_finer(host, rect_union(flow.box, stirred), air->cell));
        flow.ticks = ahead ? 0 : ticks_to_take(&flow);
        speed = simulate(&flow);
    }
    if (isinf(speed)) refuse(host, air);
    if (!isfinite(speed)) return;
    air->refusing = false;
    if (stirred.width) clear_round(host, air, stirred, flow.box);
    air->busy = flow.box;
    air->fastest = speed;
    air->carry->idle = speed == 0;
    if (!flow.box.width) {
        flow_release(air);
        return;
    }
    /* Slowing all of the wind alike adds no divergence. The last factor allows for rounding. */
    float scale = speed > FASTEST_WIND ? FASTEST_WIND / speed * (1 - 0x1p-22F) : 1;
    run_stage(&flow, stages_of(&flow)->deliver, (Stage){.amount = scale});
    if (speed == 0) return;
    /* Wind that was set in between waits no longer than its speed allows. */
    air->ahead = ahead ? least(ahead, longest_stride(flow.fastest)) - 1 : flow.ticks - 1;
    if (air->ahead) air->checksum = checksum(host, air, flow.box);
    wind_changed(host, &air->wind, flow.box);
    host->changed(host, air->pressure, rect_finer(host, flow.box, air->cell));
}

/* Pressure: liquid passes through its own body from its highest surface to its lowest.
 *
 * Every surface of a body lies on its outline, so following that costs its perimeter and not its
 * area. The cells of a body share edges, so no outline crosses a diagonal wall. What the liquid
 * trades places with must have a way back too: `empty` goes anywhere, but any other fluid only
 * along a stretch of the outline that it covers without a break. */
#include "level.h"

#include <stdlib.h>

enum {
    FULL_HEAD = 4,    /* cells of difference in level at which a body moves as fast as it can */
    DEEP_CELLS = 3,   /* anything shallower is a stream or puddle, which must be seen to flow */
    SURGE_CELLS = 3,  /* how far along the ground a body's side may reach */
    MOST_ROUNDS = 6,  /* in one step, each taking a layer off */
    HEAD_A_ROUND = 2, /* cells of difference in level that earn one more */
    FIRST_ROOM = 256,
};

typedef enum Side { UP, RIGHT, DOWN, LEFT } Side;
static const SiltPoint steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

/* One side of one cell of a body, which faces something else. */
typedef struct Face {
    SiltPoint cell;
    Side side;
} Face;

typedef struct Body {
    const SiltHost *host;
    const Motion *motion;
    Leveller *leveller;
    const SiltMaterial *materials;
    const uint8_t *states;
    ptrdiff_t stride;
    bool wraps;
    uint64_t key;
    int round;
    SiltMaterial liquid;
    SiltMaterial cover; /* what lies on the surface from which the outline is followed */
    float pressure;     /* of that cover */
} Body;

bool level_start(const SiltHost *host, Motion *motion) {
    Leveller *leveller = motion->leveller = host->allocate(host, sizeof *leveller);
    if (!leveller) return false;
    size_t height = (size_t)host->world->height, bands = height / SILT_TILE_HEIGHT + 1;
    leveller->columns = (host->world->width + LANES - 1) / LANES;
    size_t columns = (size_t)leveller->columns;
    leveller->surfaces = host->allocate(host, columns * height * sizeof(Mask));
    leveller->visited = host->allocate(host, columns * height * sizeof(Mask));
    leveller->tile_rows = host->allocate(host, columns * bands * sizeof(uint16_t));
    leveller->bands = host->allocate(host, bands * sizeof(bool));
    leveller->row_starts = host->allocate(host, (height + 2) * sizeof(uint32_t));
    return leveller->surfaces && leveller->visited && leveller->tile_rows && leveller->bands &&
           leveller->row_starts;
}

void level_clear(const SiltHost *host, const Motion *motion) {
    Leveller *leveller = motion->leveller;
    size_t bands = (size_t)host->world->height / SILT_TILE_HEIGHT + 1;
    memset(leveller->tile_rows, 0, (size_t)leveller->columns * bands * sizeof(uint16_t));
    memset(leveller->bands, 0, bands * sizeof(bool));
}

void level_stop(const Motion *motion) {
    Leveller *leveller = motion->leveller;
    if (!leveller) return;
    Points *lists[] = {&leveller->sources, &leveller->sinks, &leveller->sorted,
                       &leveller->marks,   &leveller->moves, &leveller->again};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) free(lists[i]->items);
}

static bool make_room(Leveller *leveller, Points *points, size_t count) {
    if (count <= points->room) return true;
    size_t room = 2 * count + FIRST_ROOM;
    SiltPoint *items = realloc(points->items, room * sizeof *items);
    if (items) *points = (Points){items, points->count, room};
    leveller->out_of_memory |= !items;
    return items;
}

static inline bool add_point(Leveller *leveller, Points *points, SiltPoint point) {
    if (points->count == points->room && !make_room(leveller, points, points->count + 1))
        return false;
    points->items[points->count++] = point;
    return true;
}

/* ---- Following an outline ---- */

static inline SiltPoint next_to(const Body *body, SiltPoint cell, Side side) {
    cell = (SiltPoint){cell.x + steps[side].x, cell.y + steps[side].y};
    if (__builtin_expect(body->wraps, 0))
        cell.x = (cell.x + body->host->world->width) % body->host->world->width;
    return cell;
}

/* A body does not go round from the bottom to the top, where levels would have no meaning. */
static inline SiltMaterial material_at(const Body *body, SiltPoint cell) {
    if (body->wraps && (cell.y < 0 || cell.y >= body->host->world->height)) return SILT_EDGE_WALL;
    return body->materials[cell.y * body->stride + cell.x];
}

static inline bool is_in(const Body *body, SiltPoint cell) {
    return material_at(body, cell) == body->liquid &&
           !is_airborne(body->states[cell.y * body->stride + cell.x]);
}

/* `turn` is 1 for clockwise and 3 for the other way. */
static inline Face next_face(const Body *body, Face face, unsigned turn) {
    Side along = (face.side + turn) % 4;
    SiltPoint ahead = next_to(body, face.cell, along);
    if (!is_in(body, ahead)) return (Face){face.cell, along};
    SiltPoint corner = next_to(body, ahead, face.side);
    return is_in(body, corner) ? (Face){corner, (along + 2) % 4} : (Face){ahead, face.side};
}

static bool is_light_gas(const Body *body, SiltMaterial material) {
    const Motion *motion = body->motion;
    return motion->classes.by_material[material] & CLASS(GAS) && material != SILT_EDGE_OPEN &&
           motion->densities[material] < motion->densities[body->liquid];
}

/* Whether what a face meets is one with the cover; all gases mingle. */
static inline bool is_cover(const Body *body, SiltMaterial material) {
    return material == body->cover || (body->cover != SILT_EMPTY && is_light_gas(body, material) &&
                                       is_light_gas(body, body->cover));
}

static Mask *visited_word(const Leveller *leveller, SiltPoint cell) {
    return &leveller->visited[(ptrdiff_t)cell.y * leveller->columns + cell.x / LANES];
}

static void surge(const Body *body, SiltPoint cell, Side side) {
    for (int cells = 1; body->round && cells < SURGE_CELLS; cells++) {
        if (is_cover(body, material_at(body, next_to(body, cell, DOWN)))) return;
        cell = next_to(body, cell, side);
        if (!is_cover(body, material_at(body, cell))) return;
        add_point(body->leveller, &body->leveller->sinks, cell);
    }
}

static float pressure_at(const Body *body, SiltPoint cell) {
    const SiltField *field = body->motion->overpressure;
    if (!field) return 0;
    return body->wraps ? (float)body->host->get(body->host, field, cell.x, cell.y)
                       : *(const float *)silt_cell(field, cell.x, cell.y);
}

/* Notes a face that meets the cover; false if it meets something else. */
static inline bool note_face(const Body *body, Face face) {
    Leveller *leveller = body->leveller;
    SiltPoint outside = next_to(body, face.cell, face.side);
    SiltMaterial met = material_at(body, outside);
    /* Levels under different pressures are not meant to be the same. */
    if (!is_cover(body, met) || pressure_at(body, outside) != body->pressure) return false;
    if (face.side != DOWN) add_point(leveller, &leveller->sinks, outside);
    if (face.side == LEFT || face.side == RIGHT) surge(body, outside, face.side);
    if (face.side != UP) return true;
    add_point(leveller, &leveller->sources, face.cell);
    if ((met == SILT_EMPTY) != (body->cover == SILT_EMPTY)) return true;
    Mask *word = visited_word(leveller, face.cell);
    if (*word || add_point(leveller, &leveller->marks, face.cell))
        *word |= (Mask)1 << face.cell.x % LANES;
    return true;
}

/* Returns whether it came right round. */
static bool follow(const Body *body, Face start, unsigned turn) {
    for (Face face = next_face(body, start, turn);; face = next_face(body, face, turn)) {
        if (face.cell.x == start.cell.x && face.cell.y == start.cell.y && face.side == start.side)
            return true;
        if (!note_face(body, face) && body->cover != SILT_EMPTY) return false;
    }
}

/* ---- Pairing the highest surfaces with the lowest ---- */

static bool is_deep(const Body *body, SiltPoint cell) {
    for (int depth = 1, wet = 1; depth < 2 * DEEP_CELLS; depth++) {
        SiltMaterial below = material_at(body, (SiltPoint){cell.x, cell.y + depth});
        if (below != body->liquid && !(body->motion->classes.by_material[below] & CLASS(POWDER)))
            return false;
        if ((wet += below == body->liquid) == DEEP_CELLS) return true;
    }
    return false;
}

/* Sorts by row, downward from `first` or upward from it, and shuffles within each row. */
static void sort_by_row(const Body *body, Points *points, int first, int rows, int direction) {
    Leveller *leveller = body->leveller;
    uint32_t *starts = leveller->row_starts;
    if (!make_room(leveller, &leveller->sorted, points->count)) return;
    memset(starts, 0, (size_t)(rows + 1) * sizeof *starts);
    for (size_t i = 0; i < points->count; i++)
        starts[(points->items[i].y - first) * direction + 1]++;
    for (int row = 1; row < rows; row++) starts[row] += starts[row - 1];
    SiltPoint *sorted = leveller->sorted.items;
    for (size_t i = 0; i < points->count; i++)
        sorted[starts[(points->items[i].y - first) * direction]++] = points->items[i];
    for (size_t i = 0, row_start = 0; i < points->count; i++) {
        if (sorted[i].y != sorted[row_start].y) row_start = i;
        uint64_t dice = (uint32_t)silt_random(body->key, sorted[i].x, sorted[i].y, 0);
        size_t other = row_start + (size_t)(dice * (i - row_start + 1) >> 32);
        if (other != i) points->items[i] = points->items[other];
        points->items[other] = sorted[i];
    }
}

static void pair_surfaces(const Body *body) {
    Leveller *leveller = body->leveller;
    Points *sources = &leveller->sources, *sinks = &leveller->sinks;
    int lowest = -1, highest = INT32_MAX;
    for (size_t i = 0; i < sinks->count; i++)
        if (sinks->items[i].y > lowest) lowest = sinks->items[i].y;
    size_t kept = 0;
    for (size_t i = 0; i < sources->count; i++) {
        SiltPoint cell = sources->items[i];
        if (cell.y >= lowest || (lowest - cell.y >= DEEP_CELLS && !is_deep(body, cell))) continue;
        sources->items[kept++] = cell;
        if (cell.y < highest) highest = cell.y;
    }
    sources->count = kept;
    if (!kept) return;
    kept = 0;
    for (size_t i = 0; i < sinks->count; i++)
        if (sinks->items[i].y > highest) sinks->items[kept++] = sinks->items[i];
    sinks->count = kept;
    body->host->stay_awake(body->host, body->motion->level,
                           (SiltRect){sources->items[0].x, sources->items[0].y, 1, 1});
    sort_by_row(body, sources, highest, lowest - highest, 1);
    sort_by_row(body, sinks, lowest, lowest - highest, -1);

    if (body->cover == SILT_EMPTY && lowest - highest > HEAD_A_ROUND * (body->round + 1))
        add_point(leveller, &leveller->again, sources->items[0]);
    const Motion *motion = body->motion;
    double pace = motion->fluidity[body->liquid] * motion->gravity->value *
                  motion->dispersion->value / motion->dispersion->desc->fallback;
    for (size_t i = 0; i < sources->count && i < sinks->count; i++) {
        SiltPoint from = sources->items[i], to = sinks->items[i];
        if (to.y <= from.y) break;
        double head = to.y - from.y < FULL_HEAD ? (double)(to.y - from.y) / FULL_HEAD : 1;
        if (silt_uniform(silt_random(body->key, from.x, from.y, 1)) < head * pace &&
            add_point(leveller, &leveller->moves, from))
            add_point(leveller, &leveller->moves, to);
    }
}

static void level_from(Body *body, SiltPoint cell) {
    body->liquid = material_at(body, cell);
    body->cover = material_at(body, next_to(body, cell, UP));
    if (!(body->motion->classes.by_material[body->liquid] & CLASS(LIQUID)) || !is_in(body, cell) ||
        body->cover == body->liquid || body->cover >= SILT_MAX_MATERIALS)
        return;
    body->leveller->sources.count = body->leveller->sinks.count = 0;
    body->pressure = pressure_at(body, next_to(body, cell, UP));
    Face start = {cell, UP};
    note_face(body, start);
    if (!follow(body, start, 1)) follow(body, start, 3);
    pair_surfaces(body);
}

/* Two outlines may have chosen the same cell, and then only the first has it. */
static void make_moves(Body *body) {
    const Motion *motion = body->motion;
    Leveller *leveller = body->leveller;
    const Points *moves = &leveller->moves;
    for (size_t i = 0; i + 1 < moves->count; i += 2) {
        SiltPoint from = moves->items[i], to = moves->items[i + 1];
        Mask *first = visited_word(leveller, from), *second = visited_word(leveller, to);
        if ((*first >> from.x % LANES | *second >> to.x % LANES) & 1) continue;
        *first |= (Mask)1 << from.x % LANES;
        *second |= (Mask)1 << to.x % LANES;
        body->host->set(body->host, motion->state, from.x, from.y, 0);
        body->host->swap_cells(body->host, from, to);
    }
}

static void forget(const Leveller *leveller, Points *points) {
    for (size_t i = 0; i < points->count; i++) *visited_word(leveller, points->items[i]) = 0;
    points->count = 0;
}

static void level_band(Body *body, int band) {
    const Leveller *leveller = body->leveller;
    for (int column = 0; column < leveller->columns; column++)
        for (Mask rows = leveller->tile_rows[(ptrdiff_t)band * leveller->columns + column]; rows;) {
            int y = band * SILT_TILE_HEIGHT + mask_take(&rows);
            ptrdiff_t word = (ptrdiff_t)y * leveller->columns + column;
            for (Mask cells = leveller->surfaces[word]; (cells &= ~leveller->visited[word]);)
                level_from(body, (SiltPoint){column * LANES + mask_take(&cells), y});
        }
}

/* Goes back to the bodies that are far from level, by a cell that was on top of each. */
static void level_again(Body *body) {
    Points *again = &body->leveller->again;
    size_t count = again->count;
    again->count = 0;
    for (size_t i = 0; i < count; i++) {
        SiltPoint cell = again->items[i];
        if (material_at(body, cell) == SILT_EMPTY) cell.y++;
        bool on_top = material_at(body, next_to(body, cell, UP)) == SILT_EMPTY;
        if (on_top && !(*visited_word(body->leveller, cell) >> cell.x % LANES & 1))
            level_from(body, cell);
    }
}

static void end_round(Body *body) {
    Leveller *leveller = body->leveller;
    forget(leveller, &leveller->marks);
    if (!leveller->out_of_memory) make_moves(body);
    forget(leveller, &leveller->moves);
}

void level_bodies(const SiltHost *host, void *state) {
    const Motion *motion = state;
    Leveller *leveller = motion->leveller;
    if (motion->gravity->value == 0) return;
    Body body = {.host = host,
                 .motion = motion,
                 .leveller = leveller,
                 .materials = host->material->data,
                 .states = motion->state->data,
                 .stride = host->material->stride,
                 .wraps = host->world->boundary == SILT_WRAP,
                 .key = host->random_key(host, "motion.level")};
    for (int band = 0; band * SILT_TILE_HEIGHT < host->world->height; band++)
        if (leveller->bands[band]) level_band(&body, band);
    end_round(&body);
    for (body.round = 1; body.round < MOST_ROUNDS && leveller->again.count; body.round++) {
        body.key = silt_mix(body.key);
        level_again(&body);
        end_round(&body);
    }
    leveller->again.count = 0;
    if (leveller->out_of_memory)
        host->report(host, SILT_ERROR, (SiltPlace){0}, "out of memory while levelling liquids");
    leveller->out_of_memory = false;
}

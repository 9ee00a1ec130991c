/* Changes to matter: moving cells, and turning them into something else. */
#include "world/matter.h"

#include <math.h>

static void sort_by_cause(SiltWorld *world) {
    Movers *movers = world->movers;
    for (int cause = 0; cause < CAUSE_COUNT; cause++) {
        movers->reset[cause] = movers->initial[cause] = 0;
        for (int bit = 0; bit < FIELD_BITS; bit++) {
            const Field *field = movers->fields[bit];
            if (!field || field == world->material || field == world->kind || field == world->shade)
                continue;
            if (!(field->shown.desc->keeps >> cause & 1)) movers->reset[cause] |= field->bit;
            if (field->initial[cause]) movers->initial[cause] |= field->bit;
        }
    }
}

bool matter_open(SiltWorld *world) {
    Movers *movers = world->movers = arena_take(&world->arena, sizeof *movers);
    if (!movers) return false;
    for (size_t i = 0; i < world->registry.fields.count; i++) {
        const Field *field = world->registry.fields.items[i];
        if (!field->shown.desc->carried) continue;
        *(field->size == 1   ? &movers->bytes
          : field->size == 2 ? &movers->words
                             : &movers->floats) |= field->bit;
        movers->data[__builtin_ctzll(field->bit)] = field->shown.data;
        movers->fields[__builtin_ctzll(field->bit)] = field;
    }
    movers->swap = WIDE_PICK(world->state.simd, swap_masked);
    sort_by_cause(world);
    return true;
}

static void set_initial(const SiltHost *host, const SiltField *field, unsigned causes,
                        const float *by_material) {
    for (int cause = 0; cause < CAUSE_COUNT; cause++)
        if (causes >> cause & 1) ((Field *)field)->initial[cause] = by_material;
    if (world_of(host)->movers) sort_by_cause(world_of(host));
}

/* ---- Becoming ---- */

/* Gives the cell's carried fields their values for a new material; returns those written. */
static uint64_t renew_fields(const Movers *movers, uint64_t in_use, ptrdiff_t at,
                             SiltMaterial material, int cause) {
    uint64_t changed = 0;
    for (uint64_t rest = (in_use & movers->reset[cause]) | movers->initial[cause]; rest;
         rest &= rest - 1) {
        const Field *field = movers->fields[__builtin_ctzll(rest)];
        float value = field->initial[cause] ? field->initial[cause][material] : NAN;
        if (isnan(value) && !(movers->reset[cause] & field->bit)) continue;
        uint32_t bits = isnan(value) ? field->fallback_bits : field_bits(field, value);
        /* The old value is not read, since waiting for it costs more than all the rest. */
        if (bits == field->fallback_bits && !(in_use & field->bit)) continue;
        field_store(field, at, bits);
        changed |= field->bit;
    }
    return changed;
}

static void become(const SiltHost *host, int x, int y, SiltMaterial material, SiltCause cause) {
    SiltWorld *world = world_of(host);
    SiltPoint cell = {x, y};
    if (material >= world->state.material_count || !silt_locate(&world->state, &cell)) return;
    int column = cell.x / SILT_TILE_WIDTH, band = cell.y / SILT_TILE_HEIGHT;
    tile_surround(world, column, band);
    ptrdiff_t at = cell.y * world->material->shown.stride + cell.x;
    SiltMaterial *id = (SiltMaterial *)world->material->shown.data + at;
    uint8_t *shade = (uint8_t *)world->shade->shown.data + at;
    if (material == SILT_EMPTY) *shade = 0;
    else if (cause == SILT_CREATED || *id == SILT_EMPTY)
        *shade = (uint8_t)silt_random(silt_mix(world->state.seed) + world->state.tick, cell.x,
                                      cell.y, 0);
    hooks_note_change(&world->scripting, cell, *id, material, cause);
    *id = material;
    ((uint8_t *)world->kind->shown.data)[at] = kind_of(world, material);
    uint64_t in_use = word_get(&tile_at(&world->tiles, column, band)->in_use);
    int index = cause == SILT_MELTED ? 2 : cause == SILT_REACTED;
    tile_mark(&world->tiles, column, band,
              world->material->bit | world->kind->bit | world->shade->bit |
                  renew_fields(world->movers, in_use, at, material, index));
}

/* ---- Moving ---- */

/* Marks two tiles as trading cells, and returns the fields that either has anything in. */
static inline uint64_t trade(SiltWorld *world, SiltPoint first, SiltPoint second) {
    const Movers *movers = world->movers;
    Tiles *tiles = &world->tiles;
    int columns[2] = {(int)((unsigned)first.x / SILT_TILE_WIDTH),
                      (int)((unsigned)second.x / SILT_TILE_WIDTH)};
    int bands[2] = {(int)((unsigned)first.y / SILT_TILE_HEIGHT),
                    (int)((unsigned)second.y / SILT_TILE_HEIGHT)};
    const Tile *one = tile_at(tiles, columns[0], bands[0]),
               *other = tile_at(tiles, columns[1], bands[1]);
    uint64_t fields = (word_get(&one->in_use) | word_get(&other->in_use)) &
                      (movers->bytes | movers->words | movers->floats);
    if (fields & ~(word_get(&one->changed) & word_get(&other->changed)))
        for (int i = 0; i < 2; i++) {
            tile_surround(world, columns[i], bands[i]);
            tile_mark(tiles, columns[i], bands[i], fields);
        }
    return fields;
}

static void swap_cells(const SiltHost *host, SiltPoint first, SiltPoint second) {
    SiltWorld *world = world_of(host);
    bool first_inside = silt_locate(&world->state, &first),
         second_inside = silt_locate(&world->state, &second);
    if (first_inside && second_inside) {
        ptrdiff_t stride = world->material->shown.stride;
        swap_pair(world->movers, trade(world, first, second), first.y * stride + first.x,
                  second.y * stride + second.x);
        return;
    }
    SiltPoint inside = first_inside ? first : second, outside = first_inside ? second : first;
    if (silt_get(world, host->material, outside.x, outside.y) == SILT_EDGE_OPEN)
        become(host, inside.x, inside.y, SILT_EMPTY, SILT_CREATED);
}

static uint64_t lanes_below(int count) {
    return count >= 64 ? ~(uint64_t)0 : count <= 0 ? 0 : ((uint64_t)1 << count) - 1;
}

/* The cells of a mask that lie in the world when it starts at (x, y). */
static uint64_t lanes_inside(const SiltState *state, int x, int y) {
    return y < 0 || y >= state->height ? 0 : lanes_below(state->width - x) & ~lanes_below(-x);
}

/* Swaps the pairs that cross an edge one by one, and returns the rest. */
static uint64_t swap_at_edge(const SiltHost *host, int x, int y, uint64_t mask, int dx, int dy) {
    uint64_t inside = lanes_inside(host->world, x, y) & lanes_inside(host->world, x + dx, y + dy);
    for (uint64_t rest = mask & ~inside; rest; rest &= rest - 1) {
        int from = x + __builtin_ctzll(rest);
        swap_cells(host, (SiltPoint){from, y}, (SiltPoint){from + dx, y + dy});
    }
    return mask & inside;
}

static void swap(const SiltHost *host, int x, int y, uint64_t mask, int dx, int dy) {
    SiltWorld *world = world_of(host);
    const SiltState *state = &world->state;
    if ((x | y | (x + dx) | (y + dy)) < 0 ||
        x + (dx > 0 ? dx : 0) + SILT_TILE_WIDTH > state->width ||
        y + (dy > 0 ? dy : 0) >= state->height)
        mask = swap_at_edge(host, x, y, mask, dx, dy);
    if (!mask) return;
    SiltPoint from = {x, y}, to = {x + dx + __builtin_ctzll(mask), y + dy};
    uint64_t fields = trade(world, from, to);
    int last = x + dx + 63 - __builtin_clzll(mask);
    if ((last ^ to.x) >= SILT_TILE_WIDTH) {
        /* The cells go to two tiles, and what is in use in the second may reach the first. */
        fields |= trade(world, from, (SiltPoint){last, to.y});
        trade(world, from, to);
    }
    ptrdiff_t stride = world->material->shown.stride;
    world->movers->swap(world->movers, fields, y * stride + x, dy * stride + dx, mask);
}

void matter_bind(SiltHost *host) {
    host->set_initial = set_initial;
    host->become = become;
    host->swap = swap;
    host->swap_cells = swap_cells;
}

/* Reading and writing the values of fields. */
#include <math.h>

#include "registry/services.h"
#include "silt/plugin/device.h"
#include "world/matter.h"

enum { LINE_BYTES = 64 };

/* ---- Values ---- */

double field_load(const Field *field, ptrdiff_t at) {
    const void *data = field->shown.data;
    if (field->size == 1) return ((const uint8_t *)data)[at];
    if (field->size == 2) return ((const uint16_t *)data)[at];
    return ((const float *)data)[at];
}

static uint32_t bits_at(const Field *field, ptrdiff_t at) {
    const void *data = field->shown.data;
    if (field->size == 1) return ((const uint8_t *)data)[at];
    if (field->size == 2) return ((const uint16_t *)data)[at];
    uint32_t bits;
    memcpy(&bits, (const float *)data + at, sizeof bits);
    return bits;
}

void field_store(const Field *field, ptrdiff_t at, uint32_t bits) {
    void *data = field->shown.data;
    if (field->size == 1) ((uint8_t *)data)[at] = (uint8_t)bits;
    else if (field->size == 2) ((uint16_t *)data)[at] = (uint16_t)bits;
    else memcpy((float *)data + at, &bits, sizeof bits);
}

static void fill_run(void *start, size_t size, size_t count, uint32_t bits) {
    if (size == 1) memset(start, (int)bits, count);
    for (size_t i = 0; size == 2 && i < count; i++) ((uint16_t *)start)[i] = (uint16_t)bits;
    for (size_t i = 0; size == 4 && i < count; i++) memcpy((char *)start + i * 4, &bits, 4);
}

void field_fill(const Field *field, SiltRect rect, uint32_t bits) {
    for (int y = rect.y; y < rect.y + rect.height; y++)
        fill_run(silt_cell(&field->shown, rect.x, y), field->size, (size_t)rect.width, bits);
}

static bool rows_are_plain(const Field *field, const char *row, ptrdiff_t stride, SiltRect rect) {
    uint32_t plain[SILT_TILE_WIDTH];
    fill_run(plain, field->size, SILT_TILE_WIDTH, field->fallback_bits);
    for (int y = 0; y < rect.height; y++, row += stride * (ptrdiff_t)field->size)
        for (int x = 0; x < rect.width; x += SILT_TILE_WIDTH) {
            int count = rect.width - x < SILT_TILE_WIDTH ? rect.width - x : SILT_TILE_WIDTH;
            if (memcmp(row + (size_t)x * field->size, plain, (size_t)count * field->size) != 0)
                return false;
        }
    return true;
}

bool field_is_plain(const Field *field, SiltRect rect) {
    return rows_are_plain(field, silt_cell(&field->shown, rect.x, rect.y), field->shown.stride,
                          rect);
}

size_t field_element_count(const Field *field) {
    size_t count = field->shown.rank > 0;
    for (int i = 0; i < field->shown.rank; i++) count *= (size_t)field->shown.shape[i];
    return count;
}

void field_fetch(const Field *field, bool to_change) {
    const SiltDeviceCalls *calls =
        field->shown.desc->shaped ? service_of(field->plugin, SILT_DEVICE_SERVICE) : NULL;
    if (calls) calls->fetch(&field->plugin->host, field->plugin->state, &field->shown, to_change);
}

/* ---- Opening ---- */

bool fields_open(SiltWorld *world) {
    return fields_assign_bits(world) && fields_reserve(world);
}

static bool shape_field(const SiltHost *host, const SiltField *shown, int rank, const int *shape) {
    Field *field = (Field *)shown;
    double count = 1;
    bool sound = shown->desc->shaped && rank >= 1 && rank <= 4;
    for (int i = 0; sound && i < rank; i++) {
        count *= shape[i];
        sound = shape[i] >= 0 && count <= INT32_MAX;
    }
    if (!sound)
        return world_fail(world_of(host), (SiltPlace){plugin_of(host)->info.path, 0, 0},
                          "the field \"%s\" cannot take that shape", shown->desc->name);
    Arena memory = {0};
    void *data = arena_take_aligned(&memory, (size_t)count * field->size + LINE_BYTES);
    if (!data) return world_out_of_memory(world_of(host));
    if (field->fallback_bits) fill_run(data, field->size, (size_t)count, field->fallback_bits);
    arena_free(&field->memory);
    field->memory = memory;
    field->shown.data = data;
    field->shown.rank = rank;
    memmove(field->shown.shape, shape, (size_t)rank * sizeof *shape);
    field->shown.stride = 1;
    for (int i = 1; i < rank; i++) field->shown.stride *= shape[i];
    return true;
}

/* ---- Cells ---- */

static inline bool is_prepared(const SiltWorld *world, int x, int y) {
    const Tiles *tiles = &world->tiles;
    unsigned column = (unsigned)x / SILT_TILE_WIDTH, band = (unsigned)y / SILT_TILE_HEIGHT;
    const TileWord *word = &tiles->prepared[band * (unsigned)tiles->words + column / 64];
    return atomic_load_explicit(word, memory_order_acquire) >> column % 64 & 1;
}

static SiltMaterial edge_at(const SiltState *state, SiltPoint cell) {
    bool above = cell.y < 0 && cell.x >= 0 && cell.x < state->width;
    return state->boundary == SILT_OPEN || (state->boundary == SILT_OPEN_TOP && above)
               ? SILT_EDGE_OPEN
               : SILT_EDGE_WALL;
}

/* False if a cell in the world is sure to be at the fallback, and may have no memory. */
static inline bool may_hold(const SiltWorld *world, const SiltField *field, SiltPoint cell) {
    const uint8_t *extras = world->extras->shown.data;
    return is_prepared(world, cell.x, cell.y) &&
           (!field->extra_bit || extras[cell.y * field->stride + cell.x] & field->extra_bit);
}

double silt_get(const SiltWorld *world, const SiltField *field, int x, int y) {
    SiltPoint cell = {x, y};
    if (!silt_locate(&world->state, &cell))
        return field == &world->material->shown ? edge_at(&world->state, cell) : field->fallback;
    if (!(field = field_home(world, field, cell))) return 0;
    if (field->desc->shaped || !may_hold(world, field, cell)) return field->fallback;
    return field_load((const Field *)field, cell.y * field->stride + cell.x);
}

double field_sample(const SiltWorld *world, const Field *field, SiltPoint cell) {
    const SiltField *shown = &field->shown;
    if (shown->desc->sample)
        return shown->desc->sample(&field->plugin->host, field->plugin->state, cell.x, cell.y);
    if (!field_element_count(field)) return shown->fallback;
    if (shown->rank != 2) return NAN;
    ptrdiff_t row = (ptrdiff_t)cell.y * shown->shape[0] / world->state.height;
    ptrdiff_t column = (ptrdiff_t)cell.x * shown->shape[1] / world->state.width;
    return field_load(field, row * shown->stride + column);
}

static void read_alias(const SiltWorld *world, const SiltField *field, SiltRect area, float *out) {
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            *out++ = (float)silt_get(world, field, x, y);
}

static bool lies_inside(const SiltState *state, SiltRect rect) {
    return rect.x >= 0 && rect.y >= 0 && rect.width >= 0 && rect.height >= 0 &&
           rect.width <= state->width - rect.x && rect.height <= state->height - rect.y;
}

bool silt_read(const SiltWorld *world, const SiltField *field, const SiltRect *rect, void *out) {
    const Field *own = (const Field *)field;
    if (field->desc->shaped && !rect) {
        field_fetch(own, false);
        if (field->data) memcpy(out, field->data, field_element_count(own) * own->size);
        return true;
    }
    SiltRect area = rect ? *rect : (SiltRect){0, 0, world->state.width, world->state.height};
    if (field->desc->shaped || !lies_inside(&world->state, area))
        return world_fail((SiltWorld *)world, (SiltPlace){0},
                          "that rectangle is not within the field \"%s\"", field->desc->name);
    if (own->locate) return read_alias(world, field, area, out), true;
    char *to = out;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x, end = area.x + area.width; x < end;) {
            int next = (x | (SILT_TILE_WIDTH - 1)) + 1;
            size_t count = (size_t)((next < end ? next : end) - x);
            if (is_prepared(world, x, y)) memcpy(to, silt_cell(field, x, y), count * own->size);
            else fill_run(to, own->size, count, own->fallback_bits);
            to += count * own->size;
            x = next;
        }
    return true;
}

static void mark(SiltWorld *world, uint64_t fields, SiltRect rect) {
    SiltRect under = tiles_under(world, rect);
    for (int band = under.y; band < under.y + under.height; band++)
        for (int column = under.x; column < under.x + under.width; column++)
            tile_mark(&world->tiles, column, band, fields);
}

/* The derived field that changes along with this one. */
static uint64_t companion_of(const SiltWorld *world, const Field *field) {
    return field == world->material ? world->kind->bit
           : field->shown.extra_bit ? world->extras->bit
                                    : 0;
}

static void note_extras(const Field *field, const void *row, uint8_t *restrict extras, int count) {
    const uint32_t plain = field->fallback_bits;
    const uint8_t bit = field->shown.extra_bit;
    if (field->size == 1)
        for (int x = 0; x < count; x++) extras[x] |= ((const uint8_t *)row)[x] != plain ? bit : 0;
    else if (field->size == 2)
        for (int x = 0; x < count; x++) extras[x] |= ((const uint16_t *)row)[x] != plain ? bit : 0;
    else
        for (ptrdiff_t x = 0; x < count; x++) {
            uint32_t bits;
            memcpy(&bits, (const float *)row + x, sizeof bits);
            extras[x] |= bits != plain ? bit : 0;
        }
}

/* Zeros are left out, since several aliases may stand for one field. */
static void write_alias(SiltWorld *world, const Field *field, SiltRect rect, const float *values,
                        ptrdiff_t stride) {
    const SiltHost *host = &world->core->host;
    for (int y = 0; y < rect.height; y++)
        for (int x = 0; x < rect.width; x++)
            if (values[y * stride + x] != 0)
                host->set(host, &field->shown, rect.x + x, rect.y + y, values[y * stride + x]);
}

void field_write(SiltWorld *world, Field *field, SiltRect rect, const void *values,
                 ptrdiff_t stride) {
    if (field->locate) {
        write_alias(world, field, rect, values, stride);
        return;
    }
    bool matter = field == world->material;
    if (!fields_ready(world) || !field_commit(world, field)) return;
    tiles_prepare(world, rect);
    for (int y = 0; y < rect.height; y++) {
        void *row = silt_cell(&field->shown, rect.x, rect.y + y);
        memcpy(row, (const char *)values + y * stride * (ptrdiff_t)field->size,
               (size_t)rect.width * field->size);
        uint8_t *kinds = silt_cell(&world->kind->shown, rect.x, rect.y + y);
        for (int x = 0; matter && x < rect.width; x++)
            kinds[x] = kind_of(world, ((const SiltMaterial *)row)[x]);
        if (field->shown.extra_bit)
            note_extras(field, row, silt_cell(&world->extras->shown, rect.x, rect.y + y),
                        rect.width);
    }
    mark(world, field->bit | companion_of(world, field), rect);
}

static double get(const SiltHost *host, const SiltField *field, int x, int y) {
    return silt_get(world_of(host), field, x, y);
}

static void set(const SiltHost *host, const SiltField *shown, int x, int y, double value) {
    SiltWorld *world = world_of(host);
    SiltPoint cell = {x, y};
    const Field *field = (const Field *)(shown = field_home(world, shown, cell));
    if (!field || shown->desc->shaped || field == world->kind || field == world->extras ||
        !silt_locate(&world->state, &cell))
        return;
    uint32_t bits = field_bits(field, value);
    if (shown->desc->type == SILT_ID && bits >= world->state.material_count) return;
    if (field == world->material) {
        host->become(host, x, y, (SiltMaterial)bits, SILT_CREATED);
        return;
    }
    ptrdiff_t at = cell.y * shown->stride + cell.x;
    uint32_t before = may_hold(world, shown, cell) ? bits_at(field, at) : field->fallback_bits;
    if (!isfinite((float)value) || before == bits) return;
    int column = (int)((unsigned)cell.x / SILT_TILE_WIDTH),
        band = (int)((unsigned)cell.y / SILT_TILE_HEIGHT);
    if ((!tile_is_surrounded(&world->tiles, column, band) && !tile_surround(world, column, band)) ||
        (field_is_pending(field) && !field_commit(world, (Field *)field)))
        return;
    field_store(field, at, bits);
    if (shown->extra_bit) matter_note_sparse(world, field, cell, bits != field->fallback_bits);
    tile_mark(&world->tiles, column, band, field->bit | companion_of(world, field));
}

static void changed(const SiltHost *host, const SiltField *field, SiltRect rect) {
    mark(world_of(host), ((const Field *)field)->bit, rect);
}

static bool in_use(const SiltHost *host, const SiltField *field, SiltRect rect) {
    const SiltWorld *world = world_of(host);
    if (world->state.boundary == SILT_WRAP && !lies_inside(&world->state, rect)) return true;
    SiltRect under = tiles_under(world, rect);
    for (int band = under.y; band < under.y + under.height; band++)
        for (int column = under.x; column < under.x + under.width; column++)
            if (word_get(&tile_at(&world->tiles, column, band)->in_use) &
                ((const Field *)field)->bit)
                return true;
    return false;
}

static void prepare(const SiltHost *host, SiltRect rect) {
    tiles_prepare(world_of(host), rect);
}

static void set_fallback(const SiltHost *host, const SiltField *field, double value) {
    if (!world_of(host)->schedule) field_set_fallback((Field *)field, value);
}

void fields_bind(SiltHost *host) {
    host->shape_field = shape_field;
    host->set_fallback = set_fallback;
    host->get = get;
    host->set = set;
    host->changed = changed;
    host->in_use = in_use;
    host->prepare = prepare;
}

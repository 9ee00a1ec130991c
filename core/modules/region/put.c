/* Puts a region into a world: mirrored, turned and cut to fit. */
#include "modules/region/unpack.h"
#include "world/commands.h"

typedef struct Putting {
    SiltWorld *world;
    Unpacked region;
    SiltPlacement placement;
    const char *name;
} Putting;

/* Where one field's new values come from. */
typedef struct Source {
    const void *values; /* NULL: `bits` in every cell */
    uint32_t bits;
    bool negated;
} Source;

static int larger(int a, int b) {
    return a > b ? a : b;
}

SiltRect region_overlap(SiltRect a, SiltRect b) {
    int x = larger(a.x, b.x), y = larger(a.y, b.y);
    int width = -larger(-a.x - a.width, -b.x - b.width) - x;
    int height = -larger(-a.y - a.height, -b.y - b.height) - y;
    return width > 0 && height > 0 ? (SiltRect){x, y, width, height} : (SiltRect){0};
}

static SiltPlacement place(const SiltState *state, const Unpacked *region, const SiltPaste *how) {
    static const int cosines[] = {1, 0, -1, 0}, sines[] = {0, 1, 0, -1};
    int turns = (how->turns % 4 + 4) % 4, flip = how->mirror ? -1 : 1;
    SiltRect to = {how->at.x, how->at.y, turns % 2 ? region->height : region->width,
                   turns % 2 ? region->width : region->height};
    return (SiltPlacement){.width = region->width,
                           .height = region->height,
                           .to = to,
                           .inside =
                               region_overlap(to, (SiltRect){0, 0, state->width, state->height}),
                           .mirror = how->mirror,
                           .turns = turns,
                           .xx = cosines[turns] * flip,
                           .xy = -sines[turns],
                           .yx = sines[turns] * flip,
                           .yy = cosines[turns]};
}

/* On paper a cell with no solid may hold liquid or pigment, though warmth alone is nothing. */
static bool find_empty_cells(Putting *putting) {
    const SiltWorld *world = putting->world;
    Unpacked *region = &putting->region;
    ptrdiff_t count = (ptrdiff_t)region->width * region->height;
    uint8_t *skip = arena_take(&region->arena, (size_t)count);
    if (!skip) return world_no_memory_to(putting->world, "paste the region");
    memset(skip, 1, (size_t)count);
    for (const RegionField *each = region->fields; each < region->fields + region->field_count;
         each++) {
        const Field *field = each->field;
        bool tells = field == world->material || region->partial ||
                     (world->state.view == SILT_TOP && !field->shown.desc->carried);
        for (ptrdiff_t i = 0; tells && each->values && i < count; i++)
            skip[i] &= bits_load(each->values, field->size, i) == each->fallback;
    }
    putting->placement.skip = skip;
    return true;
}

/* The other half of a vector, if this field is NAME_x or NAME_y. */
static const Field *partner_of(const SiltWorld *world, const Field *field, bool *is_x) {
    const char *name = field->shown.desc->name;
    size_t length = strlen(name);
    if (field->shown.desc->type != SILT_F32 || length < 3 || name[length - 2] != '_') return NULL;
    *is_x = name[length - 1] == 'x';
    if (!*is_x && name[length - 1] != 'y') return NULL;
    for (size_t i = 0; i < world->registry.fields.count; i++) {
        const Field *other = world->registry.fields.items[i];
        const SiltFieldDesc *desc = other->shown.desc;
        if (desc->type == SILT_F32 && other->plugin == field->plugin &&
            strncmp(desc->name, name, length - 1) == 0 &&
            strcmp(desc->name + length - 1, *is_x ? "y" : "x") == 0)
            return other;
    }
    return NULL;
}

static Source source_of(const Putting *putting, const Field *field) {
    const SiltPlacement *placement = &putting->placement;
    bool is_x = false, negated = false;
    const Field *from = field, *partner = partner_of(putting->world, field, &is_x);
    if (partner) {
        if (placement->turns % 2) from = partner;
        negated = (is_x ? placement->xx + placement->xy : placement->yx + placement->yy) < 0;
    }
    const RegionField *given = unpacked_field(&putting->region, from);
    return given ? (Source){given->values, given->fallback, negated}
                 : (Source){NULL, field->fallback_bits, false};
}

/* Lays the source over the old values of some cells. Returns whether any differs. */
static inline __attribute__((always_inline)) bool
overlay(const SiltPlacement *placement, Source source, size_t size, SiltRect rect, void *cells) {
    const uint32_t sign = source.negated ? UINT32_C(1) << 31 : 0;
    const ptrdiff_t step = placement->xx + (ptrdiff_t)placement->xy * placement->width;
    bool differs = false;
    for (int y = 0, at = 0; y < rect.height; y++) {
        SiltPoint first = silt_source_cell(placement, (SiltPoint){rect.x, rect.y + y});
        ptrdiff_t from = (ptrdiff_t)first.y * placement->width + first.x;
        if (step == 1 && source.values && !sign && !placement->skip) {
            char *to = (char *)cells + (size_t)at * size;
            const char *row = (const char *)source.values + (size_t)from * size;
            differs = differs || memcmp(to, row, (size_t)rect.width * size) != 0;
            memcpy(to, row, (size_t)rect.width * size);
            at += rect.width;
            continue;
        }
        for (int x = 0; x < rect.width; x++, at++, from += step) {
            if (placement->skip && placement->skip[from]) continue;
            uint32_t bits = source.values ? bits_load(source.values, size, from) : source.bits;
            bits ^= bits ? sign : 0; /* -0 would hash differently */
            differs |= bits != bits_load(cells, size, at);
            bits_store(cells, size, at, bits);
        }
    }
    return differs;
}

/* Tiles that stay as they were are not written, so they take no memory and stay asleep. */
static void put_field(const Putting *putting, Field *field) {
    SiltWorld *world = putting->world;
    const SiltPlacement *placement = &putting->placement;
    Source source = source_of(putting, field);
    bool plain = !source.values && source.bits == field->fallback_bits;
    SiltRect tiles = tiles_under(world, placement->inside);
    for (int band = tiles.y; band < tiles.y + tiles.height; band++)
        for (int column = tiles.x; column < tiles.x + tiles.width; column++) {
            if (plain && !(word_get(&tile_at(&world->tiles, column, band)->in_use) & field->bit))
                continue;
            union {
                float numbers[SILT_TILE_WIDTH * SILT_TILE_HEIGHT];
                uint16_t halves[SILT_TILE_WIDTH * SILT_TILE_HEIGHT];
            } cells;
            SiltRect rect = region_overlap(tile_rect(world, column, band), placement->inside);
            silt_read(world, &field->shown, &rect, &cells);
            if (field->size == 1   ? overlay(placement, source, 1, rect, &cells)
                : field->size == 2 ? overlay(placement, source, 2, rect, &cells)
                                   : overlay(placement, source, 4, rect, &cells))
                field_write(world, field, rect, &cells, rect.width);
        }
}

/* An alias finds its field by the material in a cell, so aliases come last. */
static void put_fields(const Putting *putting) {
    const List *fields = &putting->world->registry.fields;
    for (size_t i = 0; i < fields->count; i++) {
        Field *field = fields->items[i];
        if (!field->shown.desc->derived && !field->shown.desc->shaped && !field->locate)
            put_field(putting, field);
    }
    for (size_t i = 0; i < putting->region.field_count; i++)
        if (putting->region.fields[i].field->locate)
            put_field(putting, putting->region.fields[i].field);
}

static double value_of(const RegionField *given, ptrdiff_t at) {
    if (given->field->size == sizeof(float)) return ((const float *)given->values)[at];
    return bits_load(given->values, given->field->size, at);
}

/* A partial region is written as `set` and `fill` would write it. */
static void set_values(const Putting *putting, const RegionField *given) {
    const SiltHost *host = &putting->world->core->host;
    const SiltPlacement *placement = &putting->placement;
    const SiltField *field = &given->field->shown;
    SiltRect rect = placement->inside;
    for (SiltPoint cell = {0, rect.y}; given->values && cell.y < rect.y + rect.height; cell.y++)
        for (cell.x = rect.x; cell.x < rect.x + rect.width; cell.x++) {
            if (!silt_replaces(placement, cell)) continue;
            SiltPoint from = silt_source_cell(placement, cell);
            double value = value_of(given, (ptrdiff_t)from.y * placement->width + from.x);
            if (field != host->material) host->set(host, field, cell.x, cell.y, value);
            else if (host->get(host, field, cell.x, cell.y) != value)
                place_plainly(host, cell, (SiltMaterial)value);
        }
}

static bool values_fit(const Putting *putting, const RegionField *given) {
    const Unpacked *region = &putting->region;
    for (int i = 0; given->values && i < region->width * region->height; i++) {
        const char *holds = field_misfit(putting->world, given->field, value_of(given, i));
        if (holds)
            return world_fail(putting->world, (SiltPlace){.file = putting->name},
                              "the field \"%s\" holds %s", given->field->shown.desc->name, holds);
    }
    return true;
}

static bool get_ready(const Putting *putting) {
    SiltWorld *world = putting->world;
    const Unpacked *region = &putting->region;
    for (size_t i = 0; i < region->state_count; i++) {
        const Plugin *plugin = world->registry.plugins.items[i];
        const SiltRegionCalls *calls = region_calls(plugin);
        const Blob *state = region->states[i];
        if (state && calls && calls->check &&
            !calls->check(&plugin->host, plugin->state, &putting->placement, state->bytes,
                          state->size))
            return region_damaged(world, putting->name, plugin->info.name);
    }
    bool good = fields_ready(world);
    for (const RegionField *each = region->fields;
         good && each < region->fields + region->field_count; each++)
        good = (!region->partial || values_fit(putting, each)) &&
               ((!each->values && each->fallback == each->field->fallback_bits) ||
                field_commit(world, each->field));
    return good;
}

static bool put_whole(const Putting *putting) {
    const List *plugins = &putting->world->registry.plugins;
    for (size_t i = 0; i < plugins->count; i++) {
        const Plugin *plugin = plugins->items[i];
        const SiltRegionCalls *calls = region_calls(plugin);
        if (calls && calls->vacate)
            calls->vacate(&plugin->host, plugin->state, &putting->placement);
    }
    put_fields(putting);
    bool good = true;
    for (size_t i = 0; i < plugins->count; i++) {
        const Plugin *plugin = plugins->items[i];
        const SiltRegionCalls *calls = region_calls(plugin);
        const Blob *state = putting->region.states[i];
        if (calls && calls->paste)
            good &= calls->paste(&plugin->host, plugin->state, &putting->placement,
                                 state ? state->bytes : NULL, state ? state->size : 0);
    }
    return good || world_no_memory_to(putting->world, "paste the region");
}

static bool put(Putting *putting, const SiltPaste *how, SiltRect only) {
    putting->placement = place(&putting->world->state, &putting->region, how);
    putting->placement.inside = region_overlap(putting->placement.inside, only);
    if ((how->skip_empty && !find_empty_cells(putting)) || !get_ready(putting)) return false;
    if (!putting->placement.inside.width) return true;
    if (!putting->region.partial) return put_whole(putting);
    for (size_t i = 0; i < putting->region.field_count; i++)
        set_values(putting, &putting->region.fields[i]);
    return true;
}

bool region_put(SiltWorld *world, const Archive *region, const SiltPaste *how, const char *name) {
    return region_put_within(world, region, how, (SiltRect){0, 0, SILT_MAX_SIDE, SILT_MAX_SIDE},
                             name);
}

bool region_put_within(SiltWorld *world, const Archive *region, const SiltPaste *how, SiltRect only,
                       const char *name) {
    Putting putting = {.world = world, .name = name};
    bool good = region_unpack(world, region, name, &putting.region) && put(&putting, how, only);
    unpacked_free(&putting.region);
    return good;
}

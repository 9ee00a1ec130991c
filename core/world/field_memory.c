/* The memory of fields: reserved when a world opens, and committed when they may be written. */
#include "platform/memory.h"
#include "world/matter.h"

enum {
    LINE_BYTES = 64,
    /* Rows a multiple of this apart, or planes that all start alike, share too few cache sets. */
    AWKWARD_STRIDE = 512,
    PLANE_STAGGER_BYTES = 5 * LINE_BYTES,
    MEBIBYTE = 1 << 20,
};

/* ---- Reserving ---- */

static size_t plane_bytes(const SiltWorld *world, const Field *field) {
    return (size_t)field->shown.stride * (size_t)(world->state.height + 2 * SILT_MARGIN_Y) *
           field->size;
}

static char *first_line(void *pages) {
    return pages ? (char *)pages + (-(uintptr_t)pages % LINE_BYTES) : NULL;
}

/* Where a reservation costs as much as memory, sparse planes that are unused read the same zeros.
 */
static bool can_borrow(const Field *field) {
    const SiltFieldDesc *desc = field->shown.desc;
    return !pages_reserve_is_free() && desc->sparse && !desc->carried && !field->fallback_bits;
}

typedef struct Zeros {
    char *start;
    size_t size;
} Zeros;

static char *borrow(SiltWorld *world, Field *field, size_t bytes, Zeros *zeros) {
    if (bytes > zeros->size) {
        size_t size = bytes + world->registry.fields.count * PLANE_STAGGER_BYTES;
        *zeros = (Zeros){arena_take_aligned(&world->arena, size), size};
    }
    field->borrowed = true;
    field->reserved_bytes = bytes;
    return field->reserved = zeros->start;
}

static char *reserve(Field *field, size_t bytes) {
#ifdef SILT_ADDRESS_CHECKS
    /* ASan sees an overrun only of what comes from the heap. */
    if (bytes < MEBIBYTE / 4) {
        field->committed = true;
        return arena_take_aligned(&field->memory, bytes);
    }
#endif
    field->reserved = pages_reserve(bytes);
    field->reserved_bytes = bytes;
    return first_line(field->reserved);
}

static bool reserve_plane(SiltWorld *world, Field *field, size_t index, Zeros *zeros) {
    const SiltState *state = &world->state;
    SiltField *shown = &field->shown;
    shown->stride =
        (ptrdiff_t)world->tiles.columns * SILT_TILE_WIDTH + (ptrdiff_t)2 * SILT_MARGIN_X;
    if (shown->stride % AWKWARD_STRIDE == 0) shown->stride += SILT_TILE_WIDTH;
    shown->rank = 2;
    shown->shape[0] = state->height;
    shown->shape[1] = state->width;
    size_t row_bytes = (size_t)shown->stride * field->size;
    size_t lead = row_bytes + (index + 1) * PLANE_STAGGER_BYTES;
    size_t bytes = LINE_BYTES + lead + plane_bytes(world, field) + row_bytes;
    char *plane = can_borrow(field) ? borrow(world, field, bytes, zeros) : reserve(field, bytes);
    if (!plane) return false;
    shown->data = plane + lead + SILT_MARGIN_Y * row_bytes + SILT_MARGIN_X * field->size;
    return true;
}

bool fields_reserve(SiltWorld *world) {
    Zeros zeros = {0};
    for (size_t i = 0; i < world->registry.fields.count; i++) {
        Field *field = world->registry.fields.items[i];
        if (!field->shown.desc->shaped && !reserve_plane(world, field, i, &zeros))
            return world_out_of_memory(world);
    }
    return true;
}

/* ---- Committing ---- */

static bool stop_borrowing(Field *field) {
    void *own = field->borrowed ? pages_reserve(field->reserved_bytes) : NULL;
    if (!own) return !field->borrowed;
    field->shown.data = first_line(own) + ((char *)field->shown.data - (char *)field->reserved);
    field->reserved = own;
    field->borrowed = false;
    return true;
}

static bool commit(Field *field) {
    if (!stop_borrowing(field) || !pages_commit(field->reserved, field->reserved_bytes))
        return false;
    atomic_store_explicit(&field->committed, true, memory_order_release);
    return true;
}

static bool refuse(SiltWorld *world, uint64_t bytes) {
    return world_fail(
        world, (SiltPlace){0},
        "out of memory: the fields of this world of %d by %d cells need %llu MiB more",
        world->state.width, world->state.height,
        (unsigned long long)(bytes + MEBIBYTE - 1) / MEBIBYTE);
}

bool field_commit(SiltWorld *world, Field *field) {
    return !field_is_pending(field) || commit(field) || refuse(world, field->reserved_bytes);
}

/* The parts of the core call field_commit() before they write, and so does set(). */
static bool may_write(const SiltWorld *world, const Plugin *plugin, const Field *field) {
    return !plugin->built_in && !field->borrowed &&
           (!plugin->calls.stays_in_views || plugin_enabled(plugin) ||
            plugin->info.views & world->state.view);
}

/* Whether something may write the field with no chance to fail first. */
static bool is_needed(const SiltWorld *world, const Field *field) {
    if (field == world->material || field == world->kind || field == world->shade ||
        field == world->extras || field->fallback_bits ||
        (field->shown.desc->carried && field->bit & world->movers->started))
        return true;
    for (size_t i = 0; i < field->holders.count; i++)
        if (may_write(world, field->holders.items[i], field)) return true;
    return false;
}

bool fields_commit(SiltWorld *world) {
    const List *fields = &world->registry.fields;
    uint64_t wanted = 0;
    bool granted = true;
    for (size_t i = 0; i < fields->count; i++) {
        Field *field = fields->items[i];
        if (!field_is_pending(field) || !is_needed(world, field)) continue;
        wanted += field->reserved_bytes;
        granted = granted && stop_borrowing(field) &&
                  pages_commit(field->reserved, field->reserved_bytes);
    }
    for (size_t i = 0; wanted && i < fields->count; i++) {
        Field *field = fields->items[i];
        if (!field_is_pending(field) || !is_needed(world, field)) continue;
        if (granted) field->committed = true;
        else pages_uncommit(field->reserved, field->reserved_bytes);
    }
    world->writable = granted;
    return granted || refuse(world, wanted);
}

bool field_lend(const SiltHost *host, const SiltField *shown) {
    SiltWorld *world = world_of(host);
    Field *field = (Field *)shown;
    bool known = false;
    for (size_t i = 0; i < field->holders.count; i++)
        known |= field->holders.items[i] == plugin_of(host);
    if (!known) field_fetch(field, true);
    if (!known && !list_add(&world->arena, &field->holders, plugin_of(host)))
        return world_out_of_memory(world);
    return !world->writable || !may_write(world, plugin_of(host), field) ||
           field_commit(world, field);
}

/* ---- Huge pages ---- */

/* Whether the rows in a huge page are nearly all resident, so that joining them costs no memory. */
static bool fills_page(const SiltWorld *world, const Field *field, const char *page) {
    const Tiles *tiles = &world->tiles;
    ptrdiff_t band_bytes = field->shown.stride * (ptrdiff_t)field->size * SILT_TILE_HEIGHT;
    ptrdiff_t offset = page - (const char *)field->shown.data;
    int first = (int)(offset / band_bytes), last = (int)((offset + HUGE_PAGE_BYTES) / band_bytes);
    for (int band = first < 0 ? 0 : first; band <= last && band < tiles->bands; band++) {
        int used = 0;
        for (int column = 0; column < tiles->columns; column++)
            used += (word_get(&tile_at(tiles, column, band)->in_use) & field->bit) != 0;
        if (4 * used < 3 * tiles->columns) return false;
    }
    return true;
}

void fields_join_pages(SiltWorld *world) {
    enum { FRAMES_A_ROUND = 16 };
    const List *fields = &world->registry.fields;
    for (size_t i = world->frame % FRAMES_A_ROUND; i < fields->count; i += FRAMES_A_ROUND) {
        Field *field = fields->items[i];
        if (!field->reserved || field->shown.desc->sparse ||
            !(world->tiles.in_use_anywhere & field->bit))
            continue;
        for (size_t index = 0; index < field->reserved_bytes / HUGE_PAGE_BYTES && index < 64;
             index++) {
            char *page = (char *)field->reserved + index * HUGE_PAGE_BYTES;
            if (field->joined >> index & 1 || !fills_page(world, field, page)) continue;
            field->joined |= (uint64_t)1 << index;
            memory_join_pages(page);
            return;
        }
    }
}

/* ---- Clearing and freeing ---- */

void fields_clear(SiltWorld *world) {
    for (size_t i = 0; i < world->registry.fields.count; i++) {
        Field *field = world->registry.fields.items[i];
        if (!field->shown.data || field_is_pending(field)) continue;
        field->joined = 0;
        if (!field->shown.desc->shaped)
            pages_zero(silt_cell(&field->shown, -SILT_MARGIN_X, -SILT_MARGIN_Y),
                       plane_bytes(world, field));
        else if (field->fallback_bits)
            field_fill(field, (SiltRect){0, 0, (int)field_element_count(field), 1},
                       field->fallback_bits);
        else pages_zero(field->shown.data, field_element_count(field) * field->size);
    }
}

void fields_free(SiltWorld *world) {
    for (size_t i = 0; i < world->registry.fields.count; i++) {
        Field *field = world->registry.fields.items[i];
        arena_free(&field->memory);
        if (!field->borrowed) pages_free(field->reserved, field->reserved_bytes);
    }
}

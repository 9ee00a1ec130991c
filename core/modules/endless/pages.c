/* Frozen regions by name: compressed, in memory up to a budget, and on disk past it. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <xxhash.h>

#include "modules/endless/endless.h"
#include "modules/endless/outside.h"
#include "modules/save/save.h"
#include "modules/save/state.h"

enum { LARGEST_PAGE_BYTES = 1 << 26 };

/* ---- The store ---- */

static Page *find(const Pages *pages, uint64_t name) {
    Page *page = table_get(&pages->by_name, &name, sizeof name);
    return page && !page->lost ? page : NULL;
}

static bool write_out(Pages *pages, Page *page) {
    Hole *hole = NULL;
    for (size_t i = 0; !hole && i < pages->hole_count; i++)
        if (pages->holes[i].size >= page->size) hole = &pages->holes[i];
    page->at = hole ? hole->at : pages->file.size;
    if (!scratch_write(&pages->file, page->at, page->bytes->bytes, page->size)) return false;
    if (hole) *hole = (Hole){hole->at + page->size, hole->size - page->size};
    return true;
}

/* What cannot be written stays in memory, and is tried again with the next page. */
static void fit_budget(Endless *endless) {
    Pages *pages = &endless->pages;
    for (; pages->held > pages->budget; pages->written++) {
        Page *page = pages->all.items[pages->written];
        bool written = write_out(pages, page);
        if (!written && !pages->disk_failed)
            endless->host->report(endless->host, SILT_WARNING, (SiltPlace){0},
                                  "cannot write the page file in %s: %s; the world stays in memory",
                                  scratch_folder(), strerror(errno));
        pages->disk_failed |= !written;
        if (!written) return;
        pages->held -= page->size;
        blob_release(page->bytes);
        page->bytes = NULL;
    }
}

/* Lets go of the bytes, which may be NULL. */
static bool add(Endless *endless, uint64_t name, Blob *bytes) {
    Pages *pages = &endless->pages;
    Page *page = bytes ? arena_take(&pages->arena, sizeof *page) : NULL;
    if (!page || !list_add(&pages->arena, &pages->all, page)) return blob_release(bytes), false;
    *page = (Page){.name = name, .bytes = bytes, .size = bytes->size};
    pages->held += page->size;
    pages->added += page->size;
    fit_budget(endless);
    return table_put(&pages->arena, &pages->by_name, &name, sizeof name, page);
}

static Blob *bytes_of(const Pages *pages, const Page *page) {
    if (!page || page->bytes) return page ? blob_hold(page->bytes) : NULL;
    Blob *bytes = blob_new(page->size);
    if (!bytes || scratch_read(&pages->file, page->at, bytes->bytes, page->size)) return bytes;
    blob_release(bytes);
    return NULL;
}

static void ignore(void *user, const SiltDiagnostic *diagnostic) {
    (void)user, (void)diagnostic;
}

/* The caller knows which part of the world it is, and so makes the report. */
static Archive *as_region(const Blob *bytes) {
    Diagnostics unheard = {.reporter = {ignore, NULL}};
    Archive *region = bytes ? archive_read(bytes->bytes, bytes->size, NULL, &unheard) : NULL;
    diagnostics_free(&unheard);
    return region;
}

Archive *pages_open(Endless *endless, uint64_t name) {
    Page *page = find(&endless->pages, name);
    Blob *bytes = bytes_of(&endless->pages, page);
    Archive *region = as_region(bytes);
    blob_release(bytes);
    if (page) page->lost = !region;
    return region;
}

void pages_close(Pages *pages) {
    for (size_t i = 0; i < pages->all.count; i++)
        blob_release(((Page *)pages->all.items[i])->bytes);
    for (size_t i = 0; i < pages->lease_count; i++) blob_release(pages->leases[i]);
    free(pages->leases);
    scratch_close(&pages->file);
    arena_free(&pages->arena);
}

/* ---- Names ---- */

static uint64_t text_hash(const char *text) {
    return text ? XXH3_64bits(text, strlen(text)) : 0;
}

/* Ids change with the packs that are loaded, so materials count by name. */
static uint64_t materials_hash(const json_t *names, const Blob *planes, size_t fallback) {
    uint64_t by_id[SILT_MATERIAL_SLOTS];
    for (size_t id = SILT_MAX_MATERIALS; id < SILT_MATERIAL_SLOTS; id++) by_id[id] = id;
    for (size_t i = 0; i < json_array_size(names); i++) {
        const json_t *entry = json_array_get(names, i);
        by_id[json_integer_value(json_array_get(entry, 0))] =
            text_hash(json_string_value(json_array_get(entry, 1)));
    }
    uint64_t sum = by_id[fallback];
    for (size_t i = 0, count = planes ? planes->size / 2 : 0; i < count; i++)
        sum += silt_mix(by_id[planes->bytes[i] | planes->bytes[count + i] << 8] + i);
    return sum;
}

static uint64_t entry_hash(const Archive *region, const json_t *entry) {
    const Blob *values = archive_blob(region, json_object_get(entry, "values"));
    const json_t *names = json_object_get(entry, "materials");
    uint64_t fallback = (uint64_t)json_integer_value(json_object_get(entry, "fallback"));
    uint64_t contents = names    ? materials_hash(names, values, (size_t)fallback)
                        : values ? XXH3_64bits_withSeed(values->bytes, values->size, fallback)
                                 : fallback;
    return silt_mix(silt_mix(contents) + text_hash(text_in(entry, "name")));
}

/* As in the world's hash, a field that is merely declared does not count. */
static bool is_untouched(const SiltWorld *world, const json_t *entry) {
    const Field *field = json_object_get(entry, "values") ? NULL : state_field(world, entry);
    return field && field->fallback_bits == field_bits(field, field->shown.desc->fallback);
}

/* Taken before compression, whose bytes may differ from one library to the next. */
static uint64_t name_of(const SiltWorld *world, const Archive *region, SiltRect rect) {
    static const char *const lists[] = {"fields", "plugins"};
    uint64_t sum = silt_mix((uint64_t)rect.width << 32 | (uint64_t)rect.height);
    for (size_t list = 0; list < 2; list++) {
        json_t *entries = json_object_get(json_object_get(region->manifest, "region"), lists[list]);
        for (size_t i = 0; i < json_array_size(entries); i++)
            if (!is_untouched(world, json_array_get(entries, i)))
                sum += entry_hash(region, json_array_get(entries, i));
    }
    return sum;
}

/* A gathered blob has up to twice the room that it needs. */
static Blob *file_of(Archive *region) {
    ByteBuffer gather = {0};
    if (!archive_write(region, NULL, &(SiltWriter){byte_buffer_write, &gather}))
        gather.failed = true;
    Blob *roomy = byte_buffer_finish(&gather);
    Blob *file = roomy ? blob_copy(roomy->bytes, roomy->size) : NULL;
    blob_release(roomy);
    return file;
}

/* A copy on disk is read before it is trusted with a second place. */
static bool is_kept(Endless *endless, uint64_t name) {
    const Page *page = find(&endless->pages, name);
    if (page && !page->bytes) archive_release(pages_open(endless, name));
    return page && !page->lost;
}

bool pages_freeze(Endless *endless, SiltRect rect, uint64_t *name) {
    Archive *region = region_take(endless->world, rect);
    if (!region) return false;
    *name = name_of(endless->world, region, rect);
    bool kept = is_kept(endless, *name) || add(endless, *name, file_of(region));
    archive_release(region);
    return kept || world_no_memory_to(endless->world, "scroll");
}

/* ---- Saves ---- */

static bool read_atlas(const Archive *save, Atlas *atlas) {
    const json_t *plugins = state_part(save, "plugins");
    for (size_t i = 0; i < json_array_size(plugins); i++) {
        const json_t *entry = json_array_get(plugins, i);
        if (strcmp(text_in(entry, "name"), endless_plugin.name) != 0) continue;
        Blob *bytes = blob_open(archive_blob(save, json_object_get(entry, "values")), NULL);
        bool good = bytes && atlas_read(atlas, bytes->bytes, bytes->size);
        blob_release(bytes);
        return good;
    }
    return true;
}

/* So that a world which opens the save makes a placeholder for each that it lacks. */
static bool note_materials(const Archive *region, json_t *colors) {
    const json_t *fields = json_object_get(json_object_get(region->manifest, "region"), "fields");
    int failed = 0;
    for (size_t f = 0; f < json_array_size(fields); f++) {
        const json_t *names = json_object_get(json_array_get(fields, f), "materials");
        for (size_t i = 0; i < json_array_size(names); i++) {
            const json_t *triple = json_array_get(names, i);
            const char *name = json_string_value(json_array_get(triple, 1));
            if (name && json_array_get(triple, 2))
                failed |= json_object_set(colors, name, json_array_get(triple, 2));
        }
    }
    return !failed;
}

static bool attach(Endless *endless, Piece piece, Archive *save, json_t *pages, json_t *colors) {
    char name[sizeof "0123456789abcdef"];
    snprintf(name, sizeof name, "%016" PRIx64, piece.page);
    if (json_object_get(pages, name)) return true;
    Archive *region = pages_open(endless, piece.page);
    if (!region) {
        endless->host->report(endless->host, SILT_WARNING, (SiltPlace){0},
                              "the page of the cells [%d, %d, %d, %d] is damaged, and is not saved",
                              piece.rect.x, piece.rect.y, piece.rect.width, piece.rect.height);
        return true;
    }
    bool noted = note_materials(region, colors);
    archive_release(region);
    const Page *page = find(&endless->pages, piece.page);
    return noted &&
           !json_object_set_new(pages, name, archive_add(save, bytes_of(&endless->pages, page)));
}

bool pages_attach(void *endless, Archive *save) {
    Atlas atlas = {0};
    bool good = read_atlas(save, &atlas) &&
                (!atlas.piece_count ||
                 (!json_object_set_new(save->manifest, "pages", json_object()) &&
                  !json_object_set_new(save->manifest, "paged_materials", json_object())));
    for (size_t i = 0; good && i < atlas.piece_count; i++)
        good = attach(endless, atlas.pieces[i], save, json_object_get(save->manifest, "pages"),
                      json_object_get(save->manifest, "paged_materials"));
    atlas_free(&atlas);
    return good;
}

/* One that is not sound is found out, and reported, when it is needed. */
bool pages_admit(void *user, const Archive *save) {
    Endless *endless = user;
    const char *text;
    json_t *number;
    json_object_foreach(json_object_get(save->manifest, "pages"), text, number) {
        uint64_t name = strtoull(text, NULL, 16);
        Blob *packed = archive_blob(save, number);
        if (!packed || packed->size > LARGEST_PAGE_BYTES) continue;
        if (!is_kept(endless, name) && !add(endless, name, blob_open(packed, NULL)))
            return world_fail(endless->world, (SiltPlace){0},
                              "a page of this save is damaged, or there is no memory for it");
        find(&endless->pages, name)->pinned |= !save->lease;
    }
    return true;
}

bool endless_carry(const SiltWorld *old, SiltWorld *fresh) {
    const Pages *pages = &((const Endless *)old->save->pages.state)->pages;
    Endless *endless = fresh->save->pages.state;
    for (size_t i = 0; i < pages->all.count; i++) {
        const Page *page = pages->all.items[i];
        Blob *bytes =
            page->lost || find(&endless->pages, page->name) ? NULL : bytes_of(pages, page);
        if (bytes && !add(endless, page->name, bytes)) return world_no_memory_to(fresh, "reload");
        if (bytes) find(&endless->pages, page->name)->pinned = page->pinned;
    }
    for (size_t i = 0; i < pages->lease_count; i++)
        if (!pages_share_lease(&endless->pages, pages->leases[i]))
            return world_no_memory_to(fresh, "reload");
    return true;
}

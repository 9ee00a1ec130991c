/* The public calls on regions. Each change goes through a command, with its bytes as the file. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "modules/region/unpack.h"
#include "modules/save/save.h"

enum { STEP_BYTES = 256 };

struct SiltRegion {
    int width, height;
    size_t size;
    uint8_t bytes[];
};

/* Lets go of the archive, which may be NULL after a report. */
static Blob *as_file(SiltWorld *world, Archive *archive) {
    if (!archive) return NULL;
    ByteBuffer gather = {0};
    if (!archive_write(archive, world->pool, &(SiltWriter){byte_buffer_write, &gather}))
        gather.failed = true;
    archive_release(archive);
    Blob *file = byte_buffer_finish(&gather);
    if (!file) world_no_memory_to(world, "copy the region");
    return file;
}

/* Lets go of the file. `rest` is the command's other arguments. */
static bool run_with_file(SiltWorld *world, const char *command, Blob *file, const char *rest) {
    const Attachment *attached = file ? files_lend(&world->save->files, file) : NULL;
    blob_release(file);
    Arena arena = {0};
    const char *step =
        attached ? arena_format(&arena, "%s: {file: %s, %s}", command, attached->name, rest) : NULL;
    bool done = step ? silt_command(world, step) : world_no_memory_to(world, "change the world");
    arena_free(&arena);
    return done;
}

static bool paste_file(SiltWorld *world, Blob *file, const SiltPaste *how) {
    char rest[STEP_BYTES];
    snprintf(rest, sizeof rest, "at: [%d, %d], mirror: %s, turns: %d, skip_empty: %s", how->at.x,
             how->at.y, how->mirror ? "true" : "false", how->turns % 4,
             how->skip_empty ? "true" : "false");
    return run_with_file(world, "core:paste", file, rest);
}

/* ---- Writing a field ---- */

static bool load_array(SiltWorld *world, const Field *field, const void *values) {
    static const char *const types[] = {
        [SILT_U8] = "|u1", [SILT_U16] = "<u2", [SILT_F32] = "<f4", [SILT_ID] = "<u2"};
    static const char opening[] = "\x93NUMPY\x01\x00\x76"; /* with its zero: 118 bytes of header */
    enum { HEADER_BYTES = 0x76 };
    const SiltField *shown = &field->shown;
    ByteBuffer file = {0}, rest = {0};
    SiltWriter writer = {byte_buffer_write, &file};
    char header[HEADER_BYTES];
    int used = snprintf(header, sizeof header, "{'descr': '%s', 'fortran_order': False, 'shape': (",
                        types[shown->desc->type]);
    for (int i = 0; i < shown->rank; i++)
        used += snprintf(header + used, sizeof header - (size_t)used, "%d,", shown->shape[i]);
    byte_buffer_write(&file, opening, sizeof opening);
    text_print(&writer, "%s%-*s\n", header, HEADER_BYTES - 1 - used, ")}");
    byte_buffer_write(&file, values, field_element_count(field) * field->size);
    writer.user = &rest;
    text_print(&writer, "field: ");
    silt_quote(shown->desc->name, &writer);
    Blob *text = byte_buffer_finish(&rest), *array = byte_buffer_finish(&file);
    if (!text) blob_release(array);
    bool done = run_with_file(world, "load", text ? array : NULL, text ? (char *)text->bytes : "");
    blob_release(text);
    return done;
}

static bool values_fit(SiltWorld *world, const Field *field, SiltRect rect, const void *values) {
    Field array = *field;
    array.shown.data = (void *)values;
    for (int i = 0; i < rect.width * rect.height; i++) {
        const char *holds = field_misfit(world, field, field_load(&array, i));
        if (holds)
            return world_fail(world, (SiltPlace){0},
                              "%g, for the cell (%d, %d), does not fit: the field \"%s\" holds %s",
                              field_load(&array, i), rect.x + i % rect.width,
                              rect.y + i / rect.width, field->shown.desc->name, holds);
    }
    return true;
}

bool silt_write(SiltWorld *world, const SiltField *field, const SiltRect *rect,
                const void *values) {
    const Field *own = (const Field *)field;
    const SiltFieldDesc *desc = field->desc;
    if (desc->derived)
        return world_fail(world, (SiltPlace){0},
                          "the field \"%s\" is worked out from others, and cannot be set",
                          desc->name);
    if (desc->shaped)
        return rect ? world_fail(world, (SiltPlace){0},
                                 "the field \"%s\" has a shape of its own: write the whole of it",
                                 desc->name)
                    : load_array(world, own, values);
    SiltRect area = rect ? *rect : (SiltRect){0, 0, world->state.width, world->state.height};
    if (!region_check_rect(world, area) || !values_fit(world, own, area, values)) return false;
    Blob *file = as_file(world, region_of_values(world, own, area, values));
    return file && paste_file(world, file, &(SiltPaste){.at = {area.x, area.y}});
}

/* ---- Regions ---- */

static SiltRegion *region_new(SiltWorld *world, int width, int height, const void *bytes,
                              size_t size) {
    SiltRegion *region = malloc(sizeof *region + size);
    if (!region) return world_no_memory_to(world, "hold the region"), NULL;
    *region = (SiltRegion){width, height, size};
    memcpy(region->bytes, bytes, size);
    return region;
}

SiltRegion *silt_copy(SiltWorld *world, SiltRect rect) {
    Blob *file = as_file(world, region_take(world, rect));
    SiltRegion *region =
        file ? region_new(world, rect.width, rect.height, file->bytes, file->size) : NULL;
    blob_release(file);
    return region;
}

bool silt_paste(SiltWorld *world, const SiltRegion *region, const SiltPaste *how) {
    return paste_file(world, blob_copy(region->bytes, region->size), how);
}

void silt_region_free(SiltRegion *region) {
    free(region);
}

void silt_region_size(const SiltRegion *region, int *width, int *height) {
    *width = region->width;
    *height = region->height;
}

const void *silt_region_bytes(const SiltRegion *region, size_t *size) {
    *size = region->size;
    return region->bytes;
}

bool silt_region_materials(SiltWorld *world, const SiltRegion *region, SiltMaterial *out) {
    Archive *archive = archive_read(region->bytes, region->size, NULL, &world->diagnostics);
    Unpacked unpacked = {0};
    bool good = archive && region_unpack(world, archive, NULL, &unpacked);
    const RegionField *given = good ? unpacked_field(&unpacked, world->material) : NULL;
    size_t size = (size_t)region->width * (size_t)region->height * sizeof *out;
    if (given && given->values) memcpy(out, given->values, size);
    else if (good) memset(out, 0, size);
    unpacked_free(&unpacked);
    archive_release(archive);
    return good;
}

SiltRegion *silt_region_open(SiltWorld *world, SiltSource source) {
    SiltPlace place = {.file = source.path};
    Blob *file = source.bytes ? NULL : blob_read_file(source.path, FILE_LIMIT_BYTES);
    if (file) source = (SiltSource){source.path, file->bytes, file->size};
    if (!source.bytes)
        return world_fail(world, place, "cannot read this region: %s", strerror(errno)), NULL;
    Archive *archive = archive_read(source.bytes, source.size, source.path, &world->diagnostics);
    SiltRegion *region = NULL;
    int width, height;
    if (archive && region_measure(archive, &width, &height))
        region = region_new(world, width, height, source.bytes, source.size);
    else if (archive) world_fail(world, place, "this is not a region");
    archive_release(archive);
    blob_release(file);
    return region;
}

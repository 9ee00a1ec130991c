/* Keeps the parts of a recording that have ended, and writes each part to a file of its own. */
#include "modules/history/parts.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "base/text.h"
#include "content/reader.h"
#include "modules/history/base64.h"
#include "modules/history/history.h"
#include "platform/files.h"

/* A larger start goes in a file of its own, to keep the recording within a YAML file's limit. */
enum { INLINE_LIMIT_BYTES = 5 << 20 };

/* ---- Keeping ---- */

static Part **end_of(Parts *parts) {
    Part **link = &parts->oldest;
    while (*link) link = &(*link)->next;
    return link;
}

bool parts_end_one(SiltWorld *world) {
    History *history = world->history;
    const Timeline *timeline = &history->timeline;
    if (!history->parts.wanted ||
        (timeline->last == timeline->base && timeline->tick == world->state.tick))
        return true;
    Part *part = recording_part(world);
    if (!part) return false;
    Blob *packed = blob_pack(part->scene, NULL);
    if (packed) {
        blob_release(part->scene);
        part->scene = packed;
    }
    *end_of(&history->parts) = part;
    return true;
}

bool parts_move(SiltWorld *from, SiltWorld *to) {
    Parts *old = &from->history->parts, *fresh = &to->history->parts;
    if (!parts_end_one(from)) return false;
    *end_of(old) = fresh->oldest;
    *fresh = *old;
    old->oldest = NULL;
    return true;
}

void parts_free(Part *oldest) {
    for (Part *next; oldest; oldest = next) {
        next = oldest->next;
        blob_release(oldest->scene);
        blob_release(oldest->start);
        free(oldest);
    }
}

bool silt_keep_recording(SiltWorld *world, SiltWorld *before) {
    world->history->parts.wanted = true;
    if (!before || before == world) return true;
    before->history->parts.wanted = true;
    return parts_move(before, world);
}

/* ---- Writing ---- */

typedef struct Writing {
    Arena arena;
    const Part *part;
    const char *follows;    /* the file of the part before, or NULL */
    const char *start_file; /* NULL if the start is in the recording itself */
} Writing;

static const char *without_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* Makes an empty file whose name nothing had: STEM.NUMBER + ENDING, with no number for 0. If that
 * fails for another cause, the attempt to fill it will say why. */
static const char *claim_name(Arena *arena, const char *stem, unsigned *number,
                              const char *ending) {
    for (;; ++*number) {
        const char *path = *number ? arena_format(arena, "%s.%u%s", stem, *number, ending)
                                   : arena_format(arena, "%s%s", stem, ending);
        if (!path || file_create_new(path) || errno != EEXIST) return path;
    }
}

/* What goes beside a pipe or a device goes in the current folder. */
static const char *name_for_neighbours(const char *path) {
    FileKind kind = file_facts(path).kind;
    bool is_stream =
        strcmp(path, "/dev/stdout") == 0 || (kind != FILE_ABSENT && kind != FILE_REGULAR);
    return is_stream ? "recording.yaml" : path;
}

static bool produce_start(SiltWorld *world, void *user, const SiltWriter *writer) {
    (void)world;
    const Blob *start = user;
    writer->write(writer->user, (const char *)start->bytes, start->size);
    return true;
}

static bool produce_part(SiltWorld *world, void *user, const SiltWriter *writer) {
    const Writing *writing = user;
    const Part *part = writing->part;
    Blob *scene = blob_open(part->scene, NULL);
    if (!scene) return world_no_memory_to(world, "write the recording");
    if (part->from_gpu)
        text_print(writer, "# A recording from a GPU, whose result is its own. `silt run` repeats "
                           "its steps, but not its hash.\n");
    else
        text_print(writer, RECORDING_OPENING ", and ends with the hash %016" PRIx64 ".\n",
                   part->hash);
    if (writing->follows) {
        text_print(writer, "# The part before it is ");
        silt_quote(without_folder(writing->follows), writer);
        text_print(writer, ".\n");
    }
    writer->write(writer->user, (const char *)scene->bytes, scene->size);
    blob_release(scene);
    if (writing->start_file) {
        text_print(writer, "  start: ");
        silt_quote(without_folder(writing->start_file), writer);
        text_print(writer, "\n");
    } else if (part->start) {
        text_print(writer, "  start: |\n");
        base64_write(part->start, "    ", writer);
    }
    return true;
}

/* Base64, in indented lines, takes less than twice the room. */
static bool start_fits_inline(const Part *part) {
    return part->start->size <= INLINE_LIMIT_BYTES &&
           part->scene->size + 2 * part->start->size <= FILE_MAX_BYTES;
}

static bool write_part(SiltWorld *world, Writing *writing, const Part *part, const char *path) {
    writing->part = part;
    writing->start_file = NULL;
    bool written = true;
    if (part->start && !start_fits_inline(part)) {
        writing->start_file =
            claim_name(&writing->arena, name_for_neighbours(path), &(unsigned){0}, ".start.silt");
        if (!writing->start_file) return world_no_memory_to(world, "write the recording");
        written = replace_file(world, writing->start_file, produce_start, part->start);
    }
    written = written && replace_file(world, path, produce_part, writing);
    if (written) writing->follows = path;
    else if (writing->start_file) file_remove(writing->start_file);
    return written;
}

/* One that fails does not stop the rest. */
static bool write_ended_parts(SiltWorld *world, Writing *writing, const char *path) {
    const char *dot = strrchr(without_folder(path), '.');
    const char *ending = dot ? dot : path + strlen(path);
    const char *stem = arena_format(&writing->arena, "%.*s", (int)(ending - path), path);
    unsigned number = 1;
    bool written = true;
    for (const Part *part = world->history->parts.oldest; part; part = part->next, number++) {
        const char *name = stem ? claim_name(&writing->arena, stem, &number, ending) : NULL;
        if (!name) return world_no_memory_to(world, "write the recording");
        if (write_part(world, writing, part, name)) continue;
        file_remove(name);
        written = false;
    }
    return written;
}

bool silt_write_recording(SiltWorld *world, const char *path) {
    Writing writing = {0};
    bool written = write_ended_parts(world, &writing, name_for_neighbours(path));
    Part *last = recording_part(world);
    written &= last && write_part(world, &writing, last, path);
    parts_free(last);
    arena_free(&writing.arena);
    return written;
}

size_t silt_recording_parts(const SiltWorld *world) {
    size_t count = 1;
    for (const Part *part = world->history->parts.oldest; part; part = part->next) count++;
    return count;
}

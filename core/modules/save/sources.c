/* The content that a save names, and the content that it carries. */
#include "modules/save/sources.h"

#include <errno.h>

#include "base/names.h"
#include "content/reader.h"
#include "modules/save/migrate.h"
#include "modules/save/placeholders.h"
#include "modules/save/state.h"

enum { ALL_SOURCES_LIMIT_BYTES = 256 << 20 };

json_t *sources_name(const char *name, size_t size, const char *otherwise) {
    errno = 0;
    json_t *text = json_stringn(name, size);
    return text || errno == ENOMEM ? text : json_string(otherwise);
}

/* Without its folder, which is nobody else's business. */
static json_t *file_name(const char *path) {
    size_t end = strlen(path);
    while (end > 1 && path[end - 1] == '/') end--;
    const char *slash = memrchr(path, '/', end);
    const char *name = slash ? slash + 1 : path;
    return sources_name(name, (size_t)(path + end - name), "file");
}

static json_t *add_files(Archive *archive, const List *files) {
    json_t *entries = json_array();
    for (size_t i = 0; i < files->count; i++) {
        const SiltSource *file = files->items[i];
        json_t *number = archive_add(archive, blob_copy(file->bytes, file->size));
        json_t *entry = json_pack("{s:o,s:o}", "name", file_name(file->path), "values", number);
        if (json_array_append_new(entries, entry) == 0) continue;
        json_decref(entries);
        return NULL;
    }
    return entries;
}

bool sources_add(const SiltWorld *world, Archive *archive, Sources which) {
    json_t *sources = json_array(), *names = json_array();
    int failed = 0;
    for (size_t i = 0; content_pack_text(world->content, i); i++) {
        const PackText *pack = content_pack_text(world->content, i);
        bool made_up = pack->id && strcmp(pack->id, PLACEHOLDER_PACK) == 0;
        if (!pack->defines || (made_up && which != SOURCES_ALL)) continue;
        json_t *entry = json_pack("{s:s*,s:o}", "id", pack->id, "name", file_name(pack->path));
        bool carried = pack->of_scene || which == SOURCES_ALL;
        if (carried)
            failed |= json_object_set_new(entry, "files", add_files(archive, &pack->files)) |
                      json_object_set_new(entry, "scripts", add_files(archive, &pack->scripts));
        failed |= json_array_append_new(carried ? sources : names, entry);
    }
    return !(json_object_set_new(archive->manifest, "sources", sources) |
             json_object_set_new(archive->manifest, "packs", names) | failed);
}

bool sources_are_bundled(const SiltWorld *world) {
    for (size_t i = 0; content_pack_text(world->content, i); i++)
        if (content_pack_text(world->content, i)->defines) return false;
    return true;
}

static bool read_files(const Archive *archive, const json_t *entries, Arena *arena, List *files,
                       size_t *total) {
    for (size_t i = 0; i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        Blob *packed = archive_blob(archive, json_object_get(entry, "values"));
        if (!packed || packed->size > FILE_MAX_BYTES) return false;
        *total += packed->size;
        Blob *blob = *total <= ALL_SOURCES_LIMIT_BYTES ? blob_open(packed, NULL) : NULL;
        SiltSource *file = arena_take(arena, sizeof *file);
        void *bytes = blob && file ? arena_take(arena, blob->size + 1) : NULL;
        if (bytes)
            *file = (SiltSource){text_in(entry, "name"), memcpy(bytes, blob->bytes, blob->size),
                                 blob->size};
        blob_release(blob);
        if (!bytes || !migrate_carried_file(arena, file) || !list_add(arena, files, file))
            return false;
    }
    return true;
}

bool sources_read(const Archive *archive, Arena *arena, Carried *carried) {
    const json_t *sources = json_object_get(archive->manifest, "sources");
    size_t total = 0;
    if (json_array_size(sources) > SILT_MAX_MATERIALS) return false;
    for (size_t i = 0; i < json_array_size(sources); i++) {
        const json_t *entry = json_array_get(sources, i);
        PackText *pack = arena_take(arena, sizeof *pack);
        if (!pack || !list_add(arena, &carried->packs, pack)) return false;
        pack->id = json_string_value(json_object_get(entry, "id"));
        pack->path = text_in(entry, "name");
        if (!read_files(archive, json_object_get(entry, "files"), arena, &pack->files, &total) ||
            !read_files(archive, json_object_get(entry, "scripts"), arena, &pack->scripts, &total))
            return false;
    }
    return true;
}

bool sources_have(const SiltWorld *world, const json_t *entry) {
    const char *id = json_string_value(json_object_get(entry, "id"));
    bool found = false;
    for (size_t i = 0; !found && content_pack_text(world->content, i); i++) {
        const PackText *pack = content_pack_text(world->content, i);
        json_t *name = id || pack->id ? NULL : file_name(pack->path);
        found = id ? pack->id && names_match(pack->id, id)
                   : json_equal(name, json_object_get(entry, "name"));
        json_decref(name);
    }
    return found;
}

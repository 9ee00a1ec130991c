/* Finds YAML files on disk, and reads each one once. */
#include <errno.h>
#include <stdlib.h>

#include "content/model.h"
#include "content/reader.h"
#include "platform/files.h"

enum { MAX_FOLDER_LEVELS = 8 };

bool path_exists(const char *path) {
    return file_facts(path).kind != FILE_ABSENT;
}

bool path_is_folder(const char *path) {
    return file_facts(path).kind == FILE_FOLDER;
}

const char *path_beside(Arena *arena, const char *file, const char *path) {
    const char *slash = file && path[0] != '/' ? strrchr(file, '/') : NULL;
    return arena_format(arena, "%.*s%s", slash ? (int)(slash - file) + 1 : 0, slash ? file : "",
                        path);
}

static const char *yaml_ending(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && (names_match(dot, ".yaml") || names_match(dot, ".yml")) ? dot : NULL;
}

bool content_is_yaml_name(const char *name) {
    return name[0] != '.' && yaml_ending(name);
}

const char *path_stem(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *ending = yaml_ending(name);
    const char *stem = ending ? arena_format(arena, "%.*s", (int)(ending - name), name) : name;
    return stem ? stem : name;
}

static int compare_paths(const void *first, const void *second) {
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

typedef struct Listing {
    Arena *arena;
    const char *folder;
    List *paths;
} Listing;

static void list_entry(void *user, const char *name) {
    const Listing *listing = user;
    const char *joint = listing->folder[strlen(listing->folder) - 1] == '/' ? "" : "/";
    char *path = arena_format(listing->arena, "%s%s%s", listing->folder, joint, name);
    if (path && (yaml_ending(name) || path_is_folder(path)))
        list_add(listing->arena, listing->paths, path);
}

bool folder_list(Content *content, const char *folder, List *paths) {
    size_t first = paths->count;
    if (!folder_each(folder, list_entry, &(Listing){&content->arena, folder, paths})) return false;
    if (paths->count > first)
        qsort(paths->items + first, paths->count - first, sizeof *paths->items, compare_paths);
    return true;
}

static void refuse_path(Content *content, const char *path) {
    fault(content, (SiltPlace){path, 0, 0}, NULL, "cannot read it: %s",
          errno == EAGAIN ? "it is not a regular file, and nothing is writing to it"
                          : strerror(errno));
    content->incomplete = true;
}

/* Reads at most a byte past the limit, which is enough to be refused. A pipe has no size to ask,
 * nor have the files of /proc. */
static bool read_bytes(const char *path, Arena *scratch, SiltSource *source) {
    InputFile file;
    if (!file_open(&file, path)) return false;
    bool sized =
        file.facts.kind == FILE_REGULAR && file.facts.size && file.facts.size < FILE_MAX_BYTES;
    size_t room = sized ? (size_t)file.facts.size : FILE_MAX_BYTES + 1;
    char *bytes = arena_take(scratch, room);
    *source = (SiltSource){path, bytes, 0};
    file_await_writer(&file);
    bool good = bytes && file_read(&file, bytes, room, &source->size);
    file_close(&file);
    if (file.facts.kind != FILE_PIPE || source->size || !bytes) return good;
    errno = EAGAIN;
    return false;
}

static SiltSource keep_text(Content *content, SiltSource source) {
    void *bytes =
        source.size <= FILE_MAX_BYTES ? arena_take(&content->arena, source.size + 1) : NULL;
    source.bytes = bytes ? memcpy(bytes, source.bytes, source.size) : NULL;
    return source;
}

/* A carried pack's scripts are matched to its entries by their order, and never sought on disk. */
const SiltSource *files_read_script(Content *content, Pack *pack, const SiltValue *path) {
    const List *carried = pack->carried ? &pack->carried->scripts : NULL;
    size_t index = pack->text.scripts.count;
    Arena scratch = {0};
    SiltSource source = {0}, *kept = arena_take(&content->arena, sizeof *kept);
    if (!carried) list_add(&content->arena, &content->files, (void *)path->text);
    if (carried && index < carried->count) source = *(const SiltSource *)carried->items[index];
    errno = ENOENT;
    if (carried ? !source.bytes : !read_bytes(path->text, &scratch, &source))
        fault(content, path->place, NULL, "cannot read the script %s: %s", path->text,
              strerror(errno));
    else if (source.size > FILE_MAX_BYTES)
        fault(content, path->place, NULL, "the script %s is over the limit of %d MiB", path->text,
              FILE_MAX_MIB);
    else if (kept) *kept = keep_text(content, (SiltSource){path->text, source.bytes, source.size});
    arena_free(&scratch);
    return kept && kept->bytes && list_add(&content->arena, &pack->text.scripts, kept) ? kept
                                                                                       : NULL;
}

static File *parse_file(Content *content, SiltSource source) {
    File *file = arena_take(&content->arena, sizeof *file);
    source.path = arena_text(&content->arena, source.path ? source.path : "memory");
    if (!file || !source.path) return NULL;
    file->path = source.path;
    file->in_memory = source.bytes != NULL;
    Arena scratch = {0};
    if (!file->in_memory) list_add(&content->arena, &content->files, (void *)file->path);
    if (!file->in_memory && !read_bytes(file->path, &scratch, &source))
        refuse_path(content, file->path);
    else if (!reader_parse(&content->arena, content->diagnostics, &source, &file->documents))
        content->incomplete = true;
    else file->text = keep_text(content, source);
    arena_free(&scratch);
    return file;
}

/* A file is known by its inode, since links and "./" give it many paths. */
static File *find_file(Content *content, const char *path, const FileFacts *facts) {
    const uint64_t key[2] = {facts->identity[0], facts->identity[1]};
    File *file = table_get(&content->files_by_inode, key, sizeof key);
    if (file) return file;
    file = parse_file(content, (SiltSource){.path = path});
    if (file) table_put(&content->arena, &content->files_by_inode, key, sizeof key, file);
    return file;
}

static void add_once(Content *content, List *files, File *file) {
    for (size_t i = 0; i < files->count; i++)
        if (files->items[i] == file) return;
    if (file) list_add(&content->arena, files, file);
}

/* The folders on the way down, so that a link back to one of them is not followed. */
typedef struct Descent {
    const struct Descent *above;
    const char *source; /* the path at the top */
    FileFacts facts;
    int level;
} Descent;

static bool gather_path(Content *content, const char *path, const Descent *above, List *files) {
    Descent here = {.above = above,
                    .source = above ? above->source : path,
                    .level = above ? above->level + 1 : 0};
    if (above && !reach_permits(content, here.source, path, (SiltPlace){here.source, 0, 0})) {
        content->incomplete = true;
        return false;
    }
    here.facts = file_facts(path);
    if (here.facts.kind == FILE_ABSENT) {
        refuse_path(content, path);
        return true;
    }
    if (here.facts.kind != FILE_FOLDER) {
        add_once(content, files, find_file(content, path, &here.facts));
        return true;
    }
    for (; above; above = above->above)
        if (memcmp(above->facts.identity, here.facts.identity, sizeof here.facts.identity) == 0)
            return true;
    List paths = {0};
    if (here.level > MAX_FOLDER_LEVELS)
        fault(content, (SiltPlace){path, 0, 0}, NULL,
              "a pack's folders nest deeper than the limit of %d", MAX_FOLDER_LEVELS);
    else if (!folder_list(content, path, &paths)) refuse_path(content, path);
    else list_add(&content->arena, &content->folders, arena_text(&content->arena, path));
    bool within = true;
    for (size_t i = 0; i < paths.count; i++)
        within &= gather_path(content, paths.items[i], &here, files);
    return within;
}

bool files_gather(Content *content, const SiltSource *source, List *files) {
    if (!source->bytes) return gather_path(content, source->path ? source->path : "", NULL, files);
    add_once(content, files, parse_file(content, *source));
    return true;
}

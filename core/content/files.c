/* Finds YAML files on disk, and reads each one once. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "content/model.h"
#include "content/reader.h"

enum { MAX_FOLDER_LEVELS = 8, PIPE_PATIENCE_MILLISECONDS = 500 };

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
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

bool folder_list(Content *content, const char *folder, List *paths) {
    DIR *listing = opendir(folder);
    if (!listing) return false;
    size_t first = paths->count;
    const char *joint = folder[strlen(folder) - 1] == '/' ? "" : "/";
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        if (entry->d_name[0] == '.') continue;
        char *path = arena_format(&content->arena, "%s%s%s", folder, joint, entry->d_name);
        if (path && (yaml_ending(entry->d_name) || path_is_folder(path)))
            list_add(&content->arena, paths, path);
    }
    closedir(listing);
    if (paths->count > first)
        qsort(paths->items + first, paths->count - first, sizeof *paths->items, compare_paths);
    return true;
}

static void refuse_path(Content *content, const char *path) {
    char reason[NAME_ROOM];
    fault(content, (SiltPlace){path, 0, 0}, NULL, "cannot read it: %s",
          errno == EAGAIN ? "it is not a regular file, and nothing is writing to it"
                          : strerror_r(errno, reason, sizeof reason));
    content->incomplete = true;
}

/* A pipe is waited for only if it has a writer, or soon gets one; a device never is. */
static bool await_writer(int descriptor) {
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !S_ISFIFO(status.st_mode)) return false;
    poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, PIPE_PATIENCE_MILLISECONDS);
    return fcntl(descriptor, F_SETFL, 0) == 0;
}

/* Reads at most a byte past the limit, which is enough to be refused. A pipe has no size to ask. */
static bool read_bytes(const char *path, Arena *scratch, SiltSource *source) {
    size_t room = FILE_MAX_BYTES + 1;
    char *bytes = arena_take(scratch, room);
    int descriptor = bytes ? open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY) : -1;
    if (descriptor < 0) return false;
    *source = (SiltSource){path, bytes, 0};
    bool is_pipe = await_writer(descriptor);
    ssize_t count = 1;
    while (source->size < room && (count > 0 || (count < 0 && errno == EINTR))) {
        count = read(descriptor, bytes + source->size, room - source->size);
        if (count > 0) source->size += (size_t)count;
    }
    bool unfed = is_pipe && !source->size;
    int cause = unfed ? EAGAIN : errno;
    close(descriptor);
    errno = cause;
    return count >= 0 && !unfed;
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
    char reason[NAME_ROOM];
    Arena scratch = {0};
    SiltSource source = {0}, *kept = arena_take(&content->arena, sizeof *kept);
    if (!carried) list_add(&content->arena, &content->files, (void *)path->text);
    if (carried && index < carried->count) source = *(const SiltSource *)carried->items[index];
    errno = ENOENT;
    if (carried ? !source.bytes : !read_bytes(path->text, &scratch, &source))
        fault(content, path->place, NULL, "cannot read the script %s: %s", path->text,
              strerror_r(errno, reason, sizeof reason));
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
static File *find_file(Content *content, const char *path, const struct stat *status) {
    uint64_t key[2] = {status->st_dev, status->st_ino};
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
    struct stat status;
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
    if (stat(path, &here.status) != 0) {
        refuse_path(content, path);
        return true;
    }
    if (!S_ISDIR(here.status.st_mode)) {
        add_once(content, files, find_file(content, path, &here.status));
        return true;
    }
    for (; above; above = above->above)
        if (above->status.st_ino == here.status.st_ino &&
            above->status.st_dev == here.status.st_dev)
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

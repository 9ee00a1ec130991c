/* What this process knows of the user's files: which it has read, and how each was when last seen.
 */
#include "native/file_guard.h"

#include <fcntl.h>
#include <jansson.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "silt/plugin.h"

enum { MOST_LINKS = 40 };

/* Keyed by the paths that resolve() gives. */
static json_t *inputs, *versions;
/* Memory ran out, so any file might be an input, or have changed. */
static bool forgetful;

/* As realpath(), but a file that is not there yet, or a link to one, has a path too. */
static void resolve(const char *path, char whole[PATH_MAX]) {
    char next[2 * PATH_MAX], folder[PATH_MAX], target[PATH_MAX];
    snprintf(next, PATH_MAX, "%s", path);
    for (int links = 0; links < MOST_LINKS; links++) {
        if (realpath(next, whole)) return;
        snprintf(target, sizeof target, "%.*s", PATH_MAX - 1, next);
        if (!realpath(dirname(target), folder)) break;
        ssize_t length = readlink(next, target, sizeof target - 1);
        if (length < 0) {
            if (snprintf(whole, PATH_MAX, "%s/%s", folder, basename(next)) < PATH_MAX) return;
            break;
        }
        snprintf(next, sizeof next, "%s/%.*s", *target == '/' ? "" : folder, (int)length, target);
    }
    snprintf(whole, PATH_MAX, "%s", path);
}

bool same_file(const char *first, const char *second) {
    struct stat one, other;
    bool first_is_there = stat(first, &one) == 0, second_is_there = stat(second, &other) == 0;
    if (first_is_there != second_is_there) return false;
    if (first_is_there)
        return !S_ISCHR(one.st_mode) && one.st_dev == other.st_dev && one.st_ino == other.st_ino;
    char wholes[2][PATH_MAX];
    resolve(first, wholes[0]);
    resolve(second, wholes[1]);
    return strcmp(wholes[0], wholes[1]) == 0;
}

static void note(json_t **notes, const char *path, json_t *value) {
    char whole[PATH_MAX];
    resolve(path, whole);
    if (!*notes) *notes = json_object();
    forgetful |= json_object_set_new_nocheck(*notes, whole, value) != 0;
}

void note_input(const char *path) {
    if (file_version(path)) note(&inputs, path, json_true());
}

static void note_visited(void *user, const char *path) {
    (void)user;
    note_input(path);
}

void note_inputs_of(const SiltWorld *world) {
    silt_each_input(world, note_visited, NULL);
}

bool is_input(const char *path) {
    if (!file_version(path)) return false;
    for (void *at = json_object_iter(inputs); at; at = json_object_iter_next(inputs, at))
        if (same_file(path, json_object_iter_key(at))) return true;
    return forgetful;
}

/* The inode shows a replacement even where the clock is too coarse to. */
uint64_t file_version(const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode)) return 0;
    uint64_t version = silt_mix(silt_mix(facts.st_ino) + (uint64_t)facts.st_size);
    version = silt_mix(version + (uint64_t)facts.st_mtim.tv_sec);
    return silt_mix(version + (uint64_t)facts.st_mtim.tv_nsec) >> 1 | 1;
}

void note_version(const char *path, uint64_t version) {
    note(&versions, path, json_integer((json_int_t)version));
}

bool has_changed(const char *path) {
    char whole[PATH_MAX];
    resolve(path, whole);
    const json_t *seen = json_object_get(versions, whole);
    uint64_t version = file_version(path);
    return version && (seen ? (uint64_t)json_integer_value(seen) != version : forgetful);
}

bool claim_name(const char *path) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file >= 0) close(file);
    return file >= 0;
}

/* Finds the XDG folders, and lists and names the files in them. */
#include "native/folders.h"

#include "native/file_guard.h"
#include "native/output.h"

#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct {
    const char *variable, *under_home, *name;
} FOLDERS[] = {
    [FOLDER_SETTINGS] = {"XDG_CONFIG_HOME", ".config", "silt"},
    [FOLDER_AUTOSAVE] = {"XDG_DATA_HOME", ".local/share", "silt/autosave"},
    [FOLDER_SAVES] = {"XDG_DATA_HOME", ".local/share", "silt/saves"},
    [FOLDER_KEPT] = {"XDG_DATA_HOME", ".local/share", "silt/kept"},
    [FOLDER_STAMPS] = {"XDG_DATA_HOME", ".local/share", "silt/stamps"},
    [FOLDER_PACKS] = {"XDG_DATA_HOME", ".local/share", "silt/packs"},
    [FOLDER_THUMBNAILS] = {"XDG_CACHE_HOME", ".cache", "silt/thumbnails"},
};

bool join_path(char *path, const char *folder, const char *name) {
    char joined[PATH_MAX];
    int length = snprintf(joined, sizeof joined, "%s/%s", strcmp(folder, "/") ? folder : "", name);
    if (length >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(path, joined, (size_t)length + 1);
    return true;
}

bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool make_folders(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    return mkdir(path, S_IRWXU) == 0 || is_folder(path);
}

bool user_folder(Folder folder, char *path) {
    const char *base = getenv(FOLDERS[folder].variable), *home = getenv("HOME");
    if (!base || *base != '/') {
        errno = ENOENT;
        if (!home || !*home || !join_path(path, home, FOLDERS[folder].under_home)) return false;
        base = path;
    }
    return join_path(path, base, FOLDERS[folder].name) && make_folders(path);
}

bool is_in_user_folder(const char *path, Folder folder) {
    char whole[PATH_MAX], base[PATH_MAX];
    if (!realpath(path, whole)) snprintf(whole, sizeof whole, "%s", path);
    return user_folder(folder, base) && same_file(dirname(whole), base);
}

bool claim_dated_path(char *path, Folder folder, const char *stem, const char *extension) {
    enum { LONGEST_STEM = 120 };
    char base[PATH_MAX], date[32], name[NAME_MAX];
    if (!user_folder(folder, base)) return false;
    struct tm local;
    time_t moment = time(NULL);
    do {
        if (!localtime_r(&moment, &local)) return false;
        strftime(date, sizeof date, "%Y-%m-%d %H.%M.%S", &local);
        snprintf(name, sizeof name, "%.*s %s%s", LONGEST_STEM, stem, date, extension);
        for (char *slash; (slash = strchr(name, '/'));) *slash = '-';
        if (!join_path(path, base, name)) return false;
        if (claim_name(path)) return true;
        moment++;
    } while (errno == EEXIST);
    return false;
}

void drop_date(char *stem) {
    size_t length = strlen(stem), date = strlen(" 2030-01-31 14.05.09");
    if (length > date && strspn(stem + length - date, "0123456789-. ") == date)
        stem[length - date] = '\0';
}

bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

void file_stem(char *stem, size_t size, const char *path) {
    size_t end = strlen(path);
    while (end > 1 && path[end - 1] == '/') end--;
    const char *slash = memrchr(path, '/', end), *name = slash ? slash + 1 : path;
    const char *dot = memrchr(name, '.', (size_t)(path + end - name));
    snprintf(stem, size, "%.*s", (int)((dot && dot > name ? dot : path + end) - name), name);
}

static int by_name(const void *first, const void *second) {
    const Entry *a = first, *b = second;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder
                                        : strcasecmp(a->name, b->name);
}

static int by_age(const void *first, const void *second) {
    const Entry *a = first, *b = second;
    return (a->modified < b->modified) - (a->modified > b->modified);
}

static void add_entry(Listing *listing, const char *folder, const char *name) {
    char path[PATH_MAX];
    struct stat status;
    if (*name == '.' || !join_path(path, folder, name) || stat(path, &status) != 0) return;
    char *copy = strdup(path);
    if (!copy) return;
    listing->entries[listing->count++] =
        (Entry){copy, strrchr(copy, '/') + 1, S_ISDIR(status.st_mode),
                (double)status.st_mtim.tv_sec + (double)status.st_mtim.tv_nsec * 1e-9};
}

static Listing list(const char *folder, const char *extension,
                    int (*order)(const void *, const void *)) {
    struct dirent **names;
    int count = scandir(folder, &names, NULL, NULL);
    if (count < 0) return (Listing){0};
    Listing listing = {calloc((size_t)count + 1, sizeof(Entry)), 0};
    for (int i = 0; i < count; i++) {
        if (listing.entries && (!extension || has_extension(names[i]->d_name, extension)))
            add_entry(&listing, folder, names[i]->d_name);
        free(names[i]);
    }
    free(names);
    if (listing.entries) qsort(listing.entries, listing.count, sizeof(Entry), order);
    return listing;
}

Listing list_folder(const char *folder) {
    return list(folder, NULL, by_name);
}

Listing list_user_files(Folder folder, const char *extension) {
    char path[PATH_MAX];
    return user_folder(folder, path) ? list(path, extension, by_age) : (Listing){0};
}

void listing_free(Listing *listing) {
    for (size_t i = 0; i < listing->count; i++) free(listing->entries[i].path);
    free(listing->entries);
    *listing = (Listing){0};
}

static bool dump_json(FILE *file, const void *value) {
    return json_dumpf(value, file, JSON_INDENT(1)) == 0 && fputc('\n', file) != EOF;
}

bool write_json_file(const char *path, json_t *value, Failure *failure) {
    if (!value) return cannot_write(failure, path, "out of memory");
    bool written = output_write(path, dump_json, value, failure);
    json_decref(value);
    return written;
}

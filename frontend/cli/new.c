/* `silt new`: a pack or plugin to start from, copied from the templates and named after its folder.
 */
#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/commands.h"
#include "native/output.h"

enum { MAX_NAME = 40, MAX_FILES = 3 };

typedef struct Start Start;

typedef struct Template {
    const char *kind;
    /* In the template's folder, unless it has one. One that begins with NAME takes the name. */
    const char *files[MAX_FILES];
    void (*advise)(const Start *start);
} Template;

struct Start {
    const Template *template;
    const char *folder;
    char name[MAX_NAME + 1]; /* @NAME@: safe in C, Lua, YAML and CMake */
    char file[NAME_MAX + 1]; /* @FILE@: the shared object's, as near to the folder's as is safe */
    char source[PATH_MAX], target[PATH_MAX]; /* of the file in hand */
};

/* ---- Names ---- */

/* The folder's own name, even if it was given as "." or with a slash at the end. */
static void own_name(const char *folder, char name[NAME_MAX + 1]) {
    char whole[PATH_MAX];
    if (!realpath(folder, whole)) snprintf(whole, sizeof whole, "%s", folder);
    size_t length = strlen(whole);
    while (length > 0 && whole[length - 1] == '/') whole[--length] = '\0';
    const char *slash = strrchr(whole, '/');
    snprintf(name, NAME_MAX + 1, "%.*s", NAME_MAX, slash ? slash + 1 : whole);
}

/* Keeps letters and digits, in lower case, with one underscore for each run of anything else. */
static void plain_name(const char *text, char *name, size_t most) {
    size_t length = 0;
    for (; *text && length < most; text++) {
        if (isalnum((unsigned char)*text)) name[length++] = (char)tolower((unsigned char)*text);
        else if (length > 0 && name[length - 1] != '_') name[length++] = '_';
    }
    name[length - (length > 0 && name[length - 1] == '_')] = '\0';
}

static bool is_taken(const char *name) {
    char plugin[PATH_MAX];
    return strcmp(name, "base") == 0 || strcmp(name, "core") == 0 || strcmp(name, "script") == 0 ||
           strcmp(name, "picture") == 0 ||
           (bundled_path(plugin, "../../lib/silt/plugins/%s.so", name) &&
            access(plugin, F_OK) == 0);
}

static void choose_names(Start *start) {
    static const char PREFIX[] = "my_";
    char plain[MAX_NAME + 2 - sizeof PREFIX];
    own_name(start->folder, start->file);
    plain_name(start->file, plain, sizeof plain - 1);
    bool usable = isalpha((unsigned char)*plain) && !is_taken(plain);
    snprintf(start->name, sizeof start->name, "%s%s", usable ? "" : PREFIX,
             *plain ? plain : start->template->kind);
    bool safe = isalnum((unsigned char)*start->file) || *start->file & 0x80;
    for (const char *letter = start->file; *letter; letter++)
        safe &= isalnum((unsigned char)*letter) || *letter & 0x80 || strchr("-_.+ ", *letter);
    if (!safe) snprintf(start->file, sizeof start->file, "%s", start->name);
}

/* ---- Files ---- */

static bool take_file(Start *start, const char *file) {
    static const char BLANK[] = "NAME";
    const char *last = strrchr(file, '/') ? strrchr(file, '/') + 1 : file;
    bool named = strncmp(last, BLANK, strlen(BLANK)) == 0;
    int length = snprintf(start->target, PATH_MAX, "%s/%s%s", start->folder,
                          named ? start->name : "", last + (named ? strlen(BLANK) : 0));
    if (length >= PATH_MAX) return failed("the folder's path is too long"), false;
    return last == file
               ? bundled_path(start->source, "templates/%s/%s", start->template->kind, file)
               : bundled_path(start->source, "%s", file);
}

static bool fill_blanks(FILE *out, const void *user) {
    const Start *start = user;
    const char *const blanks[][2] = {{"@NAME@", start->name}, {"@FILE@", start->file}};
    FILE *in = fopen(start->source, "r");
    if (!in) return false;
    char *text = NULL;
    size_t capacity;
    bool read = getdelim(&text, &capacity, '\0', in) > 0;
    fclose(in);
    for (const char *next = text; read && *next;) {
        size_t i = 0;
        while (i < COUNT_OF(blanks) && strncmp(next, blanks[i][0], strlen(blanks[i][0])) != 0) i++;
        if (i == COUNT_OF(blanks)) {
            fputc(*next++, out);
        } else {
            fputs(blanks[i][1], out);
            next += strlen(blanks[i][0]);
        }
    }
    free(text);
    return read;
}

static bool make_folders(const char *folder) {
    char path[PATH_MAX];
    for (size_t length = 1; length < PATH_MAX && folder[length - 1]; length++) {
        if (folder[length] && folder[length] != '/') continue;
        snprintf(path, sizeof path, "%.*s", (int)length, folder);
        if (mkdir(path, 0777) != 0 && errno != EEXIST) return false;
    }
    return true;
}

static int write_files(Start *start) {
    const char *const *files = start->template->files;
    for (size_t i = 0; i < MAX_FILES && files[i]; i++) {
        if (!take_file(start, files[i])) return STATUS_FAILED;
        if (lstat(start->target, &(struct stat){0}) == 0)
            return failed("%s is there already, so nothing was written", start->target);
    }
    if (!make_folders(start->folder))
        return failed("cannot make %s: %s", start->folder, strerror(errno));
    for (size_t i = 0; i < MAX_FILES && files[i]; i++) {
        Failure failure;
        if (!take_file(start, files[i]) ||
            !export_told(output_write(start->target, fill_blanks, start, &failure), &failure))
            return STATUS_FAILED;
        printf("Wrote %s\n", start->target);
    }
    return STATUS_DONE;
}

/* ---- What to do next ---- */

/* Prints text, and then the pieces of a path as one word for a shell. */
static void say(const char *text, const char *const *pieces) {
    bool plain = true;
    for (const char *const *piece = pieces; *piece; piece++)
        for (const char *letter = *piece; *letter; letter++)
            plain &= isalnum((unsigned char)*letter) || strchr("-_./+", *letter);
    printf("%s%s%s", text, plain ? "" : "'", **pieces == '-' ? "./" : "");
    for (; *pieces; pieces++)
        for (const char *letter = *pieces; *letter; letter++)
            if (*letter == '\'') fputs("'\\''", stdout);
            else putchar(*letter);
    fputs(plain ? "" : "'", stdout);
}

#define SAY(text, ...) say(text, (const char *const[]){__VA_ARGS__, NULL})

static void advise_on_pack(const Start *start) {
    SAY("\nTry it:\n  silt play ", start->folder, "/", start->name, ".yaml");
    SAY("\n  silt check ", start->folder);
    SAY("\n  silt test ", start->folder);
    puts("\nTo have it in every world, move the folder into ~/.local/share/silt/packs.");
}

static void advise_on_plugin(const Start *start) {
    char relative[PATH_MAX], prefix[PATH_MAX];
    bool found = bundled_path(relative, "../..") && realpath(relative, prefix);
    SAY("\nBuild and try it:\n  cmake -S ", start->folder);
    SAY(" -B ", start->folder, "/build");
    SAY(" -DCMAKE_PREFIX_PATH=", found ? prefix : "PREFIX");
    SAY("\n  cmake --build ", start->folder, "/build");
    SAY("\n  silt play ", start->folder, "/demo.yaml");
    SAY(" --plugin ", start->folder, "/build/", start->file, ".so");
    puts("\nTo have it in every world, copy that .so into ~/.local/share/silt/plugins.");
}

static const Template TEMPLATES[] = {
    {"pack", {"NAME.yaml", "NAME.lua", "scripts/hooks/silt.d.lua"}, advise_on_pack},
    {"plugin", {"NAME.c", "CMakeLists.txt", "demo.yaml"}, advise_on_plugin},
    {0},
};

int command_new(const Options *options) {
    const char *kind = options->operands[0];
    Start start = {.template = TEMPLATES, .folder = options->operands[1]};
    while (start.template->kind && strcmp(start.template->kind, kind) != 0) start.template ++;
    if (!start.template->kind) {
        wrong_usage("`silt new` makes a pack or a plugin, not \"%s\"", kind);
        suggest(kind, "", &TEMPLATES->kind, sizeof *TEMPLATES);
        return STATUS_USAGE;
    }
    choose_names(&start);
    int status = write_files(&start);
    if (status == STATUS_DONE) start.template->advise(&start);
    return status;
}

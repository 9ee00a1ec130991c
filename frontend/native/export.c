/* The files that a command line asks for: checked before a run, and written after it. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/field_view.h"
#include "native/console.h"
#include "native/file_guard.h"
#include "native/output.h"

/* The paths of all but the dumps. The first two hold work that could not be made again. */
enum { SAVE_FILE, WORK_FILES = 2, NAMED_FILES = 5 };

static const char *path_at(const Options *options, size_t index) {
    const char *named[NAMED_FILES] = {options->save, options->record, options->png, options->gif,
                                      options->csv};
    return index < NAMED_FILES ? named[index] : options->dumps[index - NAMED_FILES].path;
}

static bool named_before(const Options *options, size_t end, const char *path) {
    for (size_t i = 0; i < end; i++)
        if (path_at(options, i) && same_file(path, path_at(options, i))) return true;
    return false;
}

bool export_names(const Options *options, const char *path) {
    return named_before(options, NAMED_FILES + options->dump_count, path);
}

/* Whether the scene is a save, which --save may replace, is known only once it is open. */
int export_check_paths(const Options *options) {
    const char *scene = options->world.scene.path, *hands = options->hands;
    if (hands && strcmp(hands, "-") == 0) hands = "/dev/stdin";
    if (hands) note_input(hands);
    for (size_t i = 0; i < NAMED_FILES + options->dump_count; i++) {
        const char *path = path_at(options, i);
        if (!path) continue;
        if (named_before(options, i, path)) return wrong_usage("%s is named for two outputs", path);
        if (i != SAVE_FILE && file_version(path) && same_file(path, scene))
            return wrong_usage("%s is the scene, and would be replaced", path);
        if (hands && same_file(path, hands))
            return wrong_usage("%s holds the hands, and would be replaced", path);
        Failure failure;
        if (!output_possible(path, &failure)) return failed("%s", failure.text);
        if (i < WORK_FILES && strcmp(path, "/dev/stdout") != 0)
            note_version(path, file_version(path));
    }
    return STATUS_DONE;
}

static const SiltField *named_field(const SiltWorld *world, const char *flag, const char *name) {
    const SiltField *field = silt_find_field(world, name);
    if (field) return field;
    failed("%s: there is no field \"%s\"; `silt list fields` shows them", flag, name);
    size_t count = 0;
    while (silt_field_at(world, count)) count++;
    const char **names = calloc(count + 1, sizeof *names);
    if (!names) return NULL;
    for (size_t i = 0; i < count; i++) names[i] = silt_field_at(world, i)->desc->name;
    suggest(name, "", names, sizeof *names);
    free((void *)names);
    return NULL;
}

bool export_told(bool written, const Failure *failure) {
    if (!written) failed("%s", failure->text);
    return written;
}

int export_check_world(const SiltWorld *world, const Options *options) {
    note_inputs_of(world);
    for (size_t i = 0; i < NAMED_FILES + options->dump_count; i++) {
        const char *path = path_at(options, i);
        if (path && is_input(path))
            return wrong_usage("%s is read by this run, and would be replaced", path);
    }
    Failure failure;
    SiltImage frame;
    bool possible =
        !options->png ||
        export_told(frame_size(world, options->scale, options->png, &frame, &failure), &failure);
    for (size_t i = 0; i < options->dump_count; i++)
        possible &= named_field(world, "--dump", options->dumps[i].field) != NULL;
    if (options->show && !is_vector_view(world, options->show))
        possible &= named_field(world, "--show", options->show) != NULL;
    return possible ? STATUS_DONE : STATUS_FAILED;
}

/* castle-2.silt, for castle.silt. */
static bool claim_name_beside(const char *path, char beside[PATH_MAX]) {
    const char *dot = strrchr(path, '.');
    if (!dot || strchr(dot, '/')) dot = path + strlen(path);
    for (unsigned number = 2;; number++) {
        errno = ENAMETOOLONG;
        if (snprintf(beside, PATH_MAX, "%.*s-%u%s", (int)(dot - path), path, number, dot) >=
            PATH_MAX)
            return false;
        if (claim_name(beside)) return true;
        if (errno != EEXIST) return false;
    }
}

bool export_work(SiltWorld *world, const char *path, bool (*write)(SiltWorld *, const char *)) {
    note_inputs_of(world);
    const char *cause = is_input(path)      ? "holds something else that this run has used"
                        : has_changed(path) ? "has changed on disk since this run began"
                                            : NULL;
    if (!cause) return write(world, path);
    char beside[PATH_MAX];
    struct stat facts;
    if (!claim_name_beside(path, beside))
        failed("%s %s, and nothing can be written beside it: %s", path, cause, strerror(errno));
    else if (write(world, beside))
        failed("%s %s, so it is left alone; wrote %s instead", path, cause, beside);
    else if (stat(beside, &facts) == 0 && facts.st_size == 0) unlink(beside);
    return false;
}

bool export_last_state(SiltWorld *world, const Options *options) {
    Failure failure;
    note_inputs_of(world);
    bool written = !options->save || export_work(world, options->save, silt_save);
    if (options->png)
        written &= export_told(
            export_png(world, options->png, options->scale, options->show, &failure), &failure);
    for (const Dump *dump = options->dumps; dump < options->dumps + options->dump_count; dump++) {
        const SiltField *field = named_field(world, "--dump", dump->field);
        written &= field && export_told(export_field(world, field, dump->path, &failure), &failure);
    }
    return written;
}

/* The files that a command line asks for: checked before a run, and written after it. */
#include <stdlib.h>
#include <sys/stat.h>

#include "cli/commands.h"
#include "cli/output.h"

/* The paths of all but the dumps; those of the first two may also be the scene's. */
enum { STATE_FILES = 2, NAMED_FILES = 5 };

static const char *path_at(const Options *options, size_t index) {
    const char *named[NAMED_FILES] = {options->save, options->record, options->png, options->gif,
                                      options->csv};
    return index < NAMED_FILES ? named[index] : options->dumps[index - NAMED_FILES].path;
}

static bool same_file(const char *first, const char *second) {
    struct stat one, other;
    if (stat(first, &one) != 0 || stat(second, &other) != 0) return strcmp(first, second) == 0;
    return S_ISREG(one.st_mode) && one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

int export_check_paths(const Options *options) {
    for (size_t i = 0; i < NAMED_FILES + options->dump_count; i++) {
        const char *path = path_at(options, i);
        if (!path) continue;
        for (size_t j = 0; j < i; j++)
            if (path_at(options, j) && same_file(path, path_at(options, j)))
                return wrong_usage("%s is named for two outputs", path);
        if (i >= STATE_FILES && same_file(path, options->world.scene.path))
            return wrong_usage("%s is the scene, and would be replaced", path);
        if (options->hands && same_file(path, options->hands))
            return wrong_usage("%s holds the hands, and would be replaced", path);
        Failure failure;
        if (!output_possible(path, &failure)) return failed("%s", failure.text);
    }
    return STATUS_DONE;
}

static const SiltField *dumped_field(const SiltWorld *world, const Dump *dump) {
    const SiltField *field = silt_find_field(world, dump->field);
    if (field) return field;
    failed("--dump: there is no field \"%s\"; `silt list fields` shows them", dump->field);
    size_t count = 0;
    while (silt_field_at(world, count)) count++;
    const char **names = calloc(count + 1, sizeof *names);
    if (!names) return NULL;
    for (size_t i = 0; i < count; i++) names[i] = silt_field_at(world, i)->desc->name;
    suggest(dump->field, "", names, sizeof *names);
    free((void *)names);
    return NULL;
}

bool export_told(bool written, const Failure *failure) {
    if (!written) failed("%s", failure->text);
    return written;
}

bool export_check_world(const SiltWorld *world, const Options *options) {
    Failure failure;
    SiltImage frame;
    bool possible =
        !options->png ||
        export_told(frame_size(world, options->scale, options->png, &frame, &failure), &failure);
    for (size_t i = 0; i < options->dump_count; i++)
        possible &= dumped_field(world, &options->dumps[i]) != NULL;
    return possible;
}

bool export_last_state(SiltWorld *world, const Options *options) {
    Failure failure;
    bool written = !options->save || silt_save(world, options->save);
    if (options->png)
        written &= export_told(export_png(world, options->png, options->scale, &failure), &failure);
    for (const Dump *dump = options->dumps; dump < options->dumps + options->dump_count; dump++) {
        const SiltField *field = dumped_field(world, dump);
        written &= field && export_told(export_field(world, field, dump->path, &failure), &failure);
    }
    return written;
}

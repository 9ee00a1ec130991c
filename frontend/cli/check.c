/* `silt check`, `test`, `explain` and `schema`: the tools for those who write content. */
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/commands.h"

static const char BUNDLED_PACK[] = "base";

/* The content that a command's operands name, and what has been said about it. */
typedef struct Subject {
    const Options *options;
    SiltWorldDesc desc;
    size_t errors, warnings;
} Subject;

static bool names_bundled_pack(const char *operand) {
    return strcmp(operand, BUNDLED_PACK) == 0 && access(operand, F_OK) != 0;
}

static void count_diagnostic(void *user, const SiltDiagnostic *diagnostic) {
    Subject *subject = user;
    ++*(diagnostic->severity == SILT_ERROR ? &subject->errors : &subject->warnings);
    /* Keeps it in order with the results where both streams go to one file. */
    fflush(stdout);
    fprintf(stderr, "%s\n", diagnostic->text);
}

/* Loads the operands as packs, after those of --pack, and has `use` work on the world. */
static int with_operands(const Options *options, int (*use)(Subject *, SiltWorld *)) {
    Subject subject = {.options = options, .desc = options->world};
    SiltWorldDesc *desc = &subject.desc;
    SiltSource *packs = calloc(desc->pack_count + options->operand_count + 1, sizeof *packs);
    if (!packs) return out_of_memory();
    memcpy(packs, desc->packs, desc->pack_count * sizeof *packs);
    for (size_t i = 0; i < options->operand_count; i++)
        if (!names_bundled_pack(options->operands[i]))
            packs[desc->pack_count++].path = options->operands[i];
    desc->packs = packs;
    desc->reporter = (SiltReporter){count_diagnostic, &subject};

    SiltWorld *world = silt_open(desc);
    int status = use(&subject, world);
    if (world) silt_close(world);
    free(packs);
    return status;
}

static int lint(Subject *subject, SiltWorld *world) {
    if (world) silt_lint(world);
    printf("%zu error%s, %zu warning%s\n", subject->errors, plural(subject->errors),
           subject->warnings, plural(subject->warnings));
    return world && subject->errors == 0 ? STATUS_DONE : STATUS_FAILED;
}

int command_check(const Options *options) {
    return with_operands(options, lint);
}

/* Whether the file is the one that the path names, or in that folder. */
static bool lies_within(const char *file, const char *path) {
    char inner[PATH_MAX], outer[PATH_MAX];
    if (!file) return false;
    size_t given = strlen(path);
    if (strncmp(file, path, given) == 0 && (!file[given] || file[given] == '/')) return true;
    if (!realpath(file, inner) || !realpath(path, outer)) return false;
    size_t length = strlen(outer);
    return strncmp(inner, outer, length) == 0 && (!inner[length] || inner[length] == '/');
}

static bool is_wanted(const Options *options, const SiltTestInfo *test) {
    for (size_t i = 0; i < options->operand_count; i++) {
        const char *operand = options->operands[i];
        if (names_bundled_pack(operand) ? strcmp(test->pack, BUNDLED_PACK) == 0
                                        : lies_within(test->place.file, operand))
            return true;
    }
    return options->operand_count == 0;
}

static bool passes(const Subject *subject, size_t index) {
    SiltWorldDesc desc = subject->desc;
    desc.test = index + 1;
    SiltWorld *world = silt_open(&desc);
    if (!world) return false;
    bool passed = silt_run_test(world) && silt_error_count(world) == 0;
    silt_close(world);
    return passed;
}

static int run_tests(Subject *subject, SiltWorld *world) {
    if (!world) return STATUS_FAILED;
    size_t passed = 0, failures = 0;
    const SiltTestInfo *test;
    for (size_t i = 0; (test = silt_test_at(world, i)); i++) {
        if (!is_wanted(subject->options, test)) continue;
        bool good = passes(subject, i);
        ++*(good ? &passed : &failures);
        print_shown(stdout, "%s  %s\n", good ? "ok  " : "FAIL", test->name);
    }
    if (passed + failures == 0) fputs("silt: warning: that content has no `tests:`\n", stderr);
    printf("%zu passed, %zu failed\n", passed, failures);
    return failures ? STATUS_FAILED : STATUS_DONE;
}

int command_test(const Options *options) {
    return with_operands(options, run_tests);
}

int command_explain(const Options *options) {
    SiltWorld *world = silt_open(&options->world);
    if (!world) return STATUS_FAILED;
    SiltWriter out = shown_writer(stdout);
    const char *second = options->operand_count > 1 ? options->operands[1] : NULL;
    bool explained = silt_explain(world, options->operands[0], second, &out);
    silt_close(world);
    return explained ? STATUS_DONE : STATUS_FAILED;
}

int command_schema(const Options *options) {
    SiltWorld *world = silt_open(&options->world);
    if (!world) return STATUS_FAILED;
    SiltWriter out = shown_writer(stdout);
    bool written = silt_write_schema(world, &out);
    silt_close(world);
    return written ? STATUS_DONE : STATUS_FAILED;
}

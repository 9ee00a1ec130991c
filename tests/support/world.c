/* Short ways to open, run and read a world. */
#include "support/world.h"

static char diagnostics[1 << 16];

void check_between(double value, double low, double high, const char *name, const char *file,
                   int line) {
    if (value >= low && value <= high) return;
    print_error("%s is %.9g, not from %.9g to %.9g\n", name, value, low, high);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part)) return;
    print_error("\"%s\" is not in:\n%s\n", part, text);
    _fail(file, line);
}

static void keep_diagnostic(void *user, const SiltDiagnostic *diagnostic) {
    size_t used = strlen(diagnostics);
    snprintf(diagnostics + used, sizeof diagnostics - used, "%s\n", diagnostic->text);
}

const char *reported(void) {
    return diagnostics;
}

void forget_reported(void) {
    diagnostics[0] = '\0';
}

int first_seed(void) {
    const char *seed = getenv("SILT_TEST_SEED");
    return seed ? (int)strtol(seed, NULL, 10) : 0;
}

int test_rounds(int usual) {
    const char *asked = getenv("SILT_TEST_ROUNDS");
    return asked ? (int)strtol(asked, NULL, 10) : SANITIZED ? (usual + 4) / 5 : usual;
}

SiltWorld *try_open(SiltWorldDesc desc) {
    allowance_check();
    forget_reported();
    desc.size = sizeof desc;
    desc.no_user_folders = true;
    desc.reporter = (SiltReporter){keep_diagnostic, NULL};
    return silt_open(&desc);
}

SiltSource yaml_source(const char *text) {
    return (SiltSource){"test.yaml", text, strlen(text)};
}

static SiltWorld *open_formatted(const char *format, va_list arguments) {
    char *text = NULL;
    assert_true(vasprintf(&text, format, arguments) >= 0);
    SiltWorld *world = try_open((SiltWorldDesc){.scene = yaml_source(text), .threads = 1});
    free(text);
    return world;
}

SiltWorld *open_yaml(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    SiltWorld *world = open_formatted(format, arguments);
    va_end(arguments);
    if (!world) fail_msg("%s", diagnostics);
    return world;
}

const char *refusal(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    SiltWorld *world = open_formatted(format, arguments);
    va_end(arguments);
    assert_null(world);
    return diagnostics;
}

void run_ticks(SiltWorld *world, int ticks) {
    for (int i = 0; i < ticks; i++) silt_tick(world);
}

void command(SiltWorld *world, const char *format, ...) {
    char *step = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&step, format, arguments);
    va_end(arguments);
    assert_true(length >= 0);
    bool done = silt_command(world, step);
    free(step);
    if (!done) fail_msg("%s", diagnostics);
}

long count_in(SiltWorld *world, const char *material, SiltRect rect) {
    int id = silt_find_material(world, material);
    if (id < 0) fail_msg("no material is named %s", material);
    const SiltField *field = silt_find_field(world, "material");
    long count = 0;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            count += silt_get(world, field, x, y) == id;
    return count;
}

long count_of(SiltWorld *world, const char *material) {
    static uint64_t counts[SILT_MAX_MATERIALS];
    int id = silt_find_material(world, material);
    if (id < 0) fail_msg("no material is named %s", material);
    silt_counts(world, counts);
    return id < 0 ? 0 : (long)counts[id];
}

bool cell_is(SiltWorld *world, int x, int y, const char *material) {
    return count_in(world, material, (SiltRect){x, y, 1, 1}) == 1;
}

double value_at(SiltWorld *world, const char *field, int x, int y) {
    const SiltField *found = silt_find_field(world, field);
    if (!found) fail_msg("no field is named %s", field);
    return silt_get(world, found, x, y);
}

double probe_value(SiltWorld *world, const char *name) {
    for (size_t i = 0; silt_probe_at(world, i); i++)
        if (strcmp(silt_probe_at(world, i)->name, name) == 0) return silt_probe_value(world, i);
    fail_msg("no probe is named %s", name);
    return NAN;
}

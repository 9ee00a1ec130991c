/* Runs the laws, and prints how far each is from what was expected. */
#include <limits.h>

#include "laws/law.h"

enum { MOST_LAWS = 64 };

typedef struct Law {
    const char *name;
    void (*measure)(Plot *);
    Plot *plot;
} Law;

static Law laws[MOST_LAWS];
static size_t law_count;
static const char *folder;
static int misses;

void law_enrol(const char *name, void (*measure)(Plot *), Plot *plot) {
    if (law_count == MOST_LAWS) abort();
    laws[law_count++] = (Law){name, measure, plot};
}

const char *plot_basis(const Plot *plot) {
    static const char *const words[] = {[BY_LAW] = "theory",
                                        [BY_TUNING] = "tuned target",
                                        [BY_RULE] = "built-in rule",
                                        [FOR_COMPARISON] = "not matched"};
    return words[plot->basis];
}

void plot_series(Plot *plot, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(plot->series, sizeof plot->series, format, arguments);
    va_end(arguments);
}

void plot_point(Plot *plot, double x, double measured, double expected, double margin) {
    assert_true(plot->count < MOST_POINTS);
    assert_true(isfinite(margin) || plot->basis == FOR_COMPARISON);
    Point *point = &plot->points[plot->count++];
    *point = (Point){.x = x, .measured = measured, .expected = expected};
    memcpy(point->series, plot->series, sizeof point->series);
    bool missed = !(fabs(measured - expected) <= margin);
    misses += missed;
    printf("%-36s at %-8.4g measured %-9.4g %s %-9.4g", plot->series, x, measured, plot_basis(plot),
           expected);
    if (expected != 0) printf(" %+.1f%%", 100 * (measured / expected - 1));
    puts(missed ? "  MISSED" : "");
}

static void check_law(void **state) {
    const Law *law = *state;
    misses = 0;
    law->measure(law->plot);
    assert_true(law->plot->count > 0);
    if (folder) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/%s.svg", folder, law->name);
        FILE *file = fopen(path, "w");
        if (!file) fail_msg("cannot write %s", path);
        plot_write(law->plot, file);
        assert_int_equal(fclose(file), 0);
    }
    assert_int_equal(misses, 0);
}

static void run_law(void **state) {
    allowance_run(check_law, state);
}

int main(int count, char **arguments) {
    int next = 1;
    if (count > 2 && strcmp(arguments[1], "--plots") == 0) {
        folder = arguments[2];
        next = 3;
    }
    if (next < count) cmocka_set_test_filter(arguments[next]);
    struct CMUnitTest tests[MOST_LAWS];
    for (size_t i = 0; i < law_count; i++)
        tests[i] = (struct CMUnitTest){laws[i].name, run_law, .initial_state = &laws[i]};
    return _cmocka_run_group_tests("laws", tests, law_count, NULL, NULL);
}

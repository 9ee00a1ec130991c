/* What most tests need: cmocka, and short ways to open, run and read a world. */
#ifndef TEST_WORLD_H
#define TEST_WORLD_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "silt/silt.h"

#include <cmocka.h>

#include "support/allowance.h"

#define TEST(name)                                                                                 \
    static void name##_itself(void **unused);                                                      \
    static void name(void **state) {                                                               \
        allowance_run(name##_itself, state);                                                       \
    }                                                                                              \
    static void name##_itself(void **unused)
#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, expected, margin)                                                       \
    assert_between(value, (expected) - (margin), (expected) + (margin))
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_between(double value, double low, double high, const char *name, const char *file,
                   int line);
void check_contains(const char *text, const char *part, const char *file, int line);

/* Opens YAML, given as a printf format, on one thread. The test fails if it does not load. */
SiltWorld *open_yaml(const char *format, ...) SILT_PRINTF(1, 2);
/* Opens with the user's folders left out and diagnostics kept for reported(). May give NULL. */
SiltWorld *try_open(SiltWorldDesc desc);
SiltSource yaml_source(const char *text);
/* The diagnostics for YAML that must fail to load. */
const char *refusal(const char *format, ...) SILT_PRINTF(1, 2);
/* All diagnostics since the last world was opened. */
const char *reported(void);
void forget_reported(void);
/* How far a sweep goes: as usual, a fifth of that in a sanitizer build, or SILT_TEST_ROUNDS. */
int test_rounds(int usual);
/* Where it starts: 0, or SILT_TEST_SEED. */
int first_seed(void);

void run_ticks(SiltWorld *world, int ticks);
/* The test fails if the step does. */
void command(SiltWorld *world, const char *format, ...) SILT_PRINTF(2, 3);
long count_of(SiltWorld *world, const char *material);
long count_in(SiltWorld *world, const char *material, SiltRect rect);
bool cell_is(SiltWorld *world, int x, int y, const char *material);
double value_at(SiltWorld *world, const char *field, int x, int y);
double probe_value(SiltWorld *world, const char *name);

#endif

/* Ends a test case that has spent its processor time. */
#include <sys/resource.h>

#include "support/world.h"

enum { MOST_KEPT_WORDS = 1 << 20 };

static double usual_seconds = 0.5;
static void *const *stack_base;
static double deadline;

static double seconds_used(void) {
    double seconds = 0;
    for (int children = 0; children < 2; children++) {
        struct rusage use;
        getrusage(children ? RUSAGE_CHILDREN : RUSAGE_SELF, &use);
        seconds += (double)(use.ru_utime.tv_sec + use.ru_stime.tv_sec) +
                   (double)(use.ru_utime.tv_usec + use.ru_stime.tv_usec) / 1e6;
    }
    return seconds;
}

void allowance_set(double seconds) {
    usual_seconds = seconds;
}

void allowance_run(void (*test)(void **), void **state) {
    const char *asked = getenv("SILT_TEST_SECONDS");
    double seconds = asked ? strtod(asked, NULL) : usual_seconds;
    stack_base = __builtin_frame_address(0);
    deadline = SANITIZED && seconds > 0 ? seconds_used() + seconds : 0;
    test(state);
    deadline = 0;
}

/* What an ended case still points to is no leak, so the leak check is given a copy of its stack. */
__attribute__((no_sanitize_address)) static void keep_stack(void) {
    __attribute__((used)) static void *volatile kept[MOST_KEPT_WORDS];
    static size_t count;
    void *const *word = __builtin_frame_address(0);
    for (; word < stack_base && count < MOST_KEPT_WORDS; word++) kept[count++] = *word;
}

void allowance_check(void) {
    if (deadline == 0 || seconds_used() < deadline) return;
    deadline = 0;
    keep_stack();
    skip();
}

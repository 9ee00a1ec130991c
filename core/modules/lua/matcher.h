/* Matches Lua's patterns, and charges the budget for each step that it takes. */
#ifndef SILT_MATCHER_H
#define SILT_MATCHER_H

#include "modules/lua/engine.h"

enum { MOST_CAPTURES = 32, CAPTURE_OPEN = -1, CAPTURE_POSITION = -2 };

typedef struct Capture {
    const char *start;
    ptrdiff_t length; /* or one of the two marks */
} Capture;

/* Both texts must be Lua's strings, which end in a zero. */
typedef struct Matcher {
    lua_State *lua;
    const char *text, *text_end, *pattern, *pattern_end;
    size_t unpaid; /* steps */
    int depth, count;
    Capture captures[MOST_CAPTURES];
} Matcher;

/* The end of a match that starts at `at`, or NULL. */
const char *matcher_try(Matcher *matcher, const char *at);
/* Notes steps that were taken. They are paid for in batches, and the rest by matcher_pay(). */
void matcher_spend(Matcher *matcher, size_t steps);
void matcher_pay(Matcher *matcher);

#endif

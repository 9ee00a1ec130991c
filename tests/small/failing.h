/* Stands in for malloc and its kin throughout the program, so that any one call can be made to
 * fail. For one thread. */
#ifndef TEST_FAILING_H
#define TEST_FAILING_H

#include <stddef.h>

/* Counts calls afresh, and fails the one with this number, from 1. With 0, none fails. */
void failing_arm(long which);
/* Stops counting and failing. */
void failing_pause(void);
long failing_count(void);
/* Only for comparing with itself. */
size_t failing_memory_in_use(void);

#endif

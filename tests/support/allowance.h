/* Code runs ten times slower under sanitizers, so there each test case has an allowance of
 * processor time. Once it is spent, the case ends as skipped at its next tick, world or command.
 * SILT_TEST_SECONDS sets the allowance, and 0 lifts it. Other builds have none. */
#ifndef TEST_ALLOWANCE_H
#define TEST_ALLOWANCE_H

#ifdef SILT_SANITIZED
enum { SANITIZED = 1 };
#define silt_tick(world) (allowance_check(), silt_tick(world))
#else
enum { SANITIZED = 0 };
#endif

/* For a program whose cases find the most under sanitizers: more than the usual half second. */
void allowance_set(double seconds);
void allowance_run(void (*test)(void **), void **state);
void allowance_check(void);

#endif

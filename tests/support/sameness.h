/* Checks that a scene gives one result however it is run. */
#ifndef TEST_SAMENESS_H
#define TEST_SAMENESS_H

#include "support/world.h"

/* Compares hashes across threads, instruction sets, sleep, and a save and load part way through. */
void assert_one_result(const char *yaml, int ticks);

#endif

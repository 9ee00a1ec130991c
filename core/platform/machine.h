/* What this processor can do. */
#ifndef SILT_MACHINE_H
#define SILT_MACHINE_H

#include "silt/silt.h"

SiltSimd machine_best_simd(void);
/* One for each core that this process may use, up to a number that still pays. */
int machine_threads(void);

#endif

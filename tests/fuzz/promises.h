/* What the fuzz targets share: using a world, and aborting if it breaks a promise. */
#ifndef FUZZ_PROMISES_H
#define FUZZ_PROMISES_H

#include "support/world.h"

/* A larger world is legal, but too slow to run here. */
enum { MOST_CELLS = 4096 };

extern const SiltWriter NOWHERE;

void require(bool holds, const char *promise);
/* NULL only with an error. */
SiltWorld *open_or_explain(SiltWorldDesc desc);
/* Scrolls it back to its start, and runs, probes and draws it. */
void use(SiltWorld *world);
/* It can be saved, and the save opens with the same hash. */
void require_save(SiltWorld *world);

/* A save or a region, to free(): packed if it is not, or else with its checksum made right. */
uint8_t *as_packed(const uint8_t *bytes, size_t size, size_t *packed_size);

#endif

/* For programs: whether a world may run on a GPU, and whether it does.
 *
 * A GPU's result is its own: it differs from the CPU's, and from another GPU's. So a world keeps to
 * the CPU unless the program allows otherwise, or a parameter such as `volume.device` insists. */
#ifndef SILT_DEVICE_H
#define SILT_DEVICE_H

#include "silt.h"

SILT_BEGIN_C

/* Whether this machine has one that Silt can use. A software driver does not count. */
SILT_EXPORT bool silt_has_gpu(void);
/* Lets a device of `auto` take it, from the next tick or drawing on. A world that was opened from a
 * recording keeps to the CPU all the same. A world from silt_reload() must be told again. */
SILT_EXPORT void silt_allow_gpu(SiltWorld *world, bool allowed);
/* "gpu" while any plugin runs on one, and otherwise "cpu". */
SILT_EXPORT const char *silt_device(const SiltWorld *world);

SILT_END_C

#endif

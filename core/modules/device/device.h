/* GPUs: the service by which plugins reach one, and what a program may say and ask about that. */
#ifndef SILT_MODULE_DEVICE_H
#define SILT_MODULE_DEVICE_H

#include "world/world.h"

bool device_declare(const SiltHost *core);
/* From now on silt_allow_gpu() allows nothing, so that the world repeats a run. */
void device_keep_exact(SiltWorld *world);
/* Whether any of its state may have come from a GPU since it opened. */
bool device_was_gpu(const SiltWorld *world);

#endif

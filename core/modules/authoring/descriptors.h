/* Checks the names that descriptors hold as text, once every plugin has started. A name that
 * nothing declares may belong to a plugin that is absent, so it is taken for a mistake only where a
 * declared name is near it, or where no other plugin could supply it. */
#ifndef SILT_DESCRIPTORS_H
#define SILT_DESCRIPTORS_H

#include "world/world.h"

/* A mistake in a tool gets this severity; one that leaves a plugin working is always a warning. */
bool descriptors_check(SiltWorld *world, SiltSeverity of_tools);
/* The core's lint(): tells of the unknown names that descriptors_check() let pass. */
void descriptors_lint(const SiltHost *core, void *state);

#endif

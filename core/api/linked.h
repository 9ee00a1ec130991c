/* The bundled plugins, in a static build. */
#ifndef SILT_LINKED_H
#define SILT_LINKED_H

#include "silt/plugin.h"

/* Ends with NULL. core/static.cmake writes the table that takes the place of linked.c. */
extern const SiltPlugin *const linked_plugins[];

#endif

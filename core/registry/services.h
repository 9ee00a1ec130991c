/* Services: tables of functions that plugins offer one another by name. */
#ifndef SILT_SERVICES_H
#define SILT_SERVICES_H

#include "silt/plugin.h"

/* Fills in the host's provide() and find_service(). */
struct Plugin;

/* The table that one plugin gave under this name, even if it is switched off; or NULL. */
const void *service_of(const struct Plugin *plugin, const char *name);

void services_bind(SiltHost *host);

#endif

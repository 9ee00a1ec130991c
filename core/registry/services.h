/* Services: tables of functions that plugins offer one another by name. */
#ifndef SILT_SERVICES_H
#define SILT_SERVICES_H

#include "silt/plugin.h"

/* Fills in the host's provide() and find_service(). */
void services_bind(SiltHost *host);

#endif

/* Part of plugin.h: tables of functions that plugins offer one another by name.
 *
 * A header declares the name, the version and the table; <silt/sdk/services.h> has the bundled
 * ones. A table only grows at the end, and its version counts up from 1 when it does. Any other
 * change takes a new name. */
#ifndef SILT_PLUGIN_SERVICES_H
#define SILT_PLUGIN_SERVICES_H

#include "../types.h"

/* Each function of the table takes `host` and `state` first. */
typedef struct SiltService {
    const void *calls;    /* the table; NULL if no plugin that is switched on provides it */
    const SiltHost *host; /* the provider's, with its state */
    void *state;
} SiltService;

#endif

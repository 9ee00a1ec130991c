/* Part of plugin.h: top-level keys that a plugin adds to content files. */
#ifndef SILT_PLUGIN_SECTIONS_H
#define SILT_PLUGIN_SECTIONS_H

#include "../types.h"

/* A top-level key of content files that holds named records, such as `modes`. The core adds the
 * member `extends`, which names an earlier record. A name given again changes that record. */
typedef struct SiltSection {
    size_t count;
    const SiltValue *const *records; /* in the order first given; ready once content has loaded */
} SiltSection;

#endif

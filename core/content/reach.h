/* Which files content may read. */
#ifndef SILT_REACH_H
#define SILT_REACH_H

#include "silt/silt.h"

#define REACH_HINT "move it beside the content, or pass --allow-read with its folder"

/* Why the content in `source`, a YAML file or a pack's folder, may not read `path`; or NULL.
 * Content with no source has no folder. A path that leads nowhere passes, for its reader to report.
 */
const char *reach_refusal(const SiltWorldDesc *desc, const char *source, const char *path);

/* A checked SILT_PATH may be sought on disk only if this holds; otherwise a save must carry it. */
static inline bool reach_has_disk(const SiltValue *path) {
    return path->number != 0;
}

#endif

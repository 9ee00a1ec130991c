/* The kernels of the flow. */
#ifndef VOLUME_FLOW_H
#define VOLUME_FLOW_H

#include "volume.h"

WIDE_DECLARE(void, flow_push, (const Volume *volume, const Push *push));

/* The passes of a frame in order, each given the Volume. Dye is carried only where a mode lifts it.
 */
WIDE_DECLARE(void, flow_take, (const void *volume, int z));
WIDE_DECLARE(void, flow_force, (const void *volume, int z));
WIDE_DECLARE(void, flow_diverge, (const void *volume, int z));
WIDE_DECLARE(void, flow_project, (const void *volume, int z));
WIDE_DECLARE(void, flow_give, (const void *volume, int z));
WIDE_DECLARE(void, flow_nodes, (const void *volume, int z));

static inline bool has_dye(const Volume *volume) {
    return volume->mode.buoyancy != 0;
}

/* A row of a field of faces or cells, which has no padding. */
static inline float *field_row(const SiltField *field, int y, int z) {
    return (float *)field->data + ((ptrdiff_t)z * field->shape[1] + y) * field->shape[2];
}

#endif

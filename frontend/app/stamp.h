/* Stamps: clips that are kept, for use in any world.
 *
 * One is JSON: `size`, `materials` by name, and `runs`, which pair a length with a material,
 * counted from 1, or with 0 for empty. From version 2 it also has `state`, the bytes of a region
 * in hexadecimal, and that region's `view`. */
#ifndef APP_STAMP_H
#define APP_STAMP_H

#include "app/clip.h"
#include "app/json.h"

/* Of a clip that has not been turned. NULL if memory ran out. */
json_t *stamp_to_json(const Clip *clip);
/* Frees the value, which may be NULL. False, with an empty clip, if it is no stamp. */
bool stamp_from_json(Clip *clip, json_t *stamp);

#endif

/* Where a material's cells lie. */
#include "support/whereabouts.h"

#include <limits.h>

Whereabouts whereabouts(SiltWorld *world, const char *material) {
    const SiltState *state = silt_state(world);
    const SiltField *field = silt_find_field(world, "material");
    int id = silt_find_material(world, material);
    assert_true(id >= 0);
    Whereabouts found = {.left = INT_MAX, .top = INT_MAX, .right = -1, .bottom = -1};
    for (int y = 0; y < state->height; y++)
        for (int x = 0; x < state->width; x++) {
            if (silt_get(world, field, x, y) != id) continue;
            found.count++;
            found.x += x;
            found.y += y;
            if (x < found.left) found.left = x;
            if (x > found.right) found.right = x;
            if (y < found.top) found.top = y;
            found.bottom = y;
        }
    found.x /= (double)found.count;
    found.y /= (double)found.count;
    return found;
}

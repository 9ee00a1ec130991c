/* What a world keeps of its past, from first use to closing. */
#include "keeping/keeper.h"

Keeping *keeping_of(SiltWorld *world) {
    if (!world->keeping)
        world->keeping = world->core->host.allocate(&world->core->host, sizeof(Keeping));
    return world->keeping;
}

void keeping_free(SiltWorld *world) {
    if (world->keeping) files_free(&world->keeping->files);
}

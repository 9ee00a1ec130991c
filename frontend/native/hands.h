/* --hands: lines of landmarks from a file or a pipe, given to a world as the command `hands`. */
#ifndef NATIVE_HANDS_H
#define NATIVE_HANDS_H

#include "silt/silt.h"

typedef struct HandFeed HandFeed;

/* `path` is "-" for stdin. With `may_be_live`, anything but a plain file is never waited for, and
 * its newest line counts; otherwise a line counts once the world's clock reaches its `t`. Gives
 * NULL, having told stderr, if it cannot be read or the world has no use for it. */
HandFeed *hands_open(const char *path, const SiltWorld *world, bool may_be_live);
/* Call before each tick. Each of these does nothing with NULL. */
void hands_feed(HandFeed *feed, SiltWorld *world);
/* Call now and then while no ticks run, so that a live stream does not back up. */
void hands_drain(HandFeed *feed);
/* Tells stderr what was skipped in silence. */
void hands_close(HandFeed *feed);

#endif

/* The parts of a recording. Each is one timeline, as a scene that runs by itself. */
#ifndef SILT_PARTS_H
#define SILT_PARTS_H

#include "modules/save/blob.h"
#include "world/world.h"

/* How a recording that repeats exactly begins. */
#define RECORDING_OPENING "# A recording. `silt run` repeats it"

typedef struct Part {
    struct Part *next;
    uint64_t hash; /* at which it ends */
    bool from_gpu; /* so no other run need end there */
    Blob *scene;   /* YAML, all but its `start`; it may be packed */
    Blob *start;   /* a save, or NULL if it needs none */
} Part;

typedef struct Parts {
    bool wanted;  /* since silt_keep_recording() */
    Part *oldest; /* of those that have ended */
} Parts;

/* Call before the timeline starts afresh: keeps it as a part, if parts are wanted and anything
 * happened in it. False, with a report, if it could not be kept. */
bool parts_end_one(SiltWorld *world);
/* Ends one world's part, and hands all that it has to the world that takes its place. */
bool parts_move(SiltWorld *from, SiltWorld *to);
void parts_free(Part *oldest);

/* ---- recording.c ---- */

/* The world's timeline up to now, or NULL with a report. */
Part *recording_part(SiltWorld *world);

#endif

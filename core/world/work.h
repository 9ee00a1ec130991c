/* Bounds the work that content can ask for at once, and lets a program call it off. */
#ifndef SILT_WORK_H
#define SILT_WORK_H

#include "content/content.h"

/* What has been spent since a load, its opening steps, a tick or a command began. It is counted and
 * never timed, so a limit is met at the same point on every machine. */
typedef struct Work {
    int64_t cells, instructions;
    int64_t next_look; /* in instructions: when next to ask the program whether to stop */
    bool halted;       /* the program said so, when it was last asked */
} Work;

void work_begin(SiltWorld *world);
/* Asks the program whether to give up, and reports the first yes. */
bool work_halted(SiltWorld *world);

/* Pays for a step that is about to run. Past the limit it reports, and gives false. */
bool work_take_step(SiltWorld *world, const Step *step);
bool work_has_cells(const SiltWorld *world);
/* Reports a size, `tick_rate` and `substeps` that together are past the limit for one tick. */
bool work_check_pace(SiltWorld *world, SiltPlace place);
/* For a save, which cannot be edited: raises `tick_rate` until they fit, and says so. */
bool work_fit_pace(SiltWorld *world, SiltPlace place);
/* Reports that limit, or a scene that has more than the limit due in one tick. */
bool work_check_scene(SiltWorld *world);

/* Pays for one call of Lua. */
void work_take_call(SiltWorld *world, int64_t instructions);
/* Why no more Lua may run for now, or NULL. */
const char *work_refuses_lua(const SiltWorld *world);

#endif

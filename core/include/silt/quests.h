/* Part of silt.h: the goals and limits that a scene's `quest` sets.
 *
 * The limits bind silt_command(), and steps marked `player`. Progress is simulated state: it is in
 * the hash, and is saved, undone and replayed with the cells. */
#ifndef SILT_QUESTS_H
#define SILT_QUESTS_H

#include "types.h"

SILT_BEGIN_C

typedef struct SiltWorld SiltWorld;

typedef struct SiltGoal {
    const char *about;
    double value;       /* when it was last measured; NAN if it could not be */
    double least, most; /* infinite where there is no bound */
    double progress;    /* from 0, the farthest that it has been, to 1 */
    bool met;
    SiltRect region; /* round the shape that it counts in; of no width if it has none */
} SiltGoal;

typedef struct SiltQuest {
    const char *task;
    size_t goal_count;
    const SiltGoal *goals;
    double held; /* the share of `hold` for which every goal has been met */
    bool met;    /* once it is, it stays so */
    uint64_t met_tick;
    bool limits_materials;
    SiltRect area; /* where the player may draw; of no width if anywhere */
} SiltQuest;

enum { SILT_UNLIMITED = -1 };

/* NULL if the scene has none. It lasts until the world next changes. */
SILT_EXPORT const SiltQuest *silt_quest(SiltWorld *world);
/* These three allow everything where there is no quest. */
SILT_EXPORT bool silt_quest_offers(const SiltWorld *world, SiltMaterial material);
SILT_EXPORT bool silt_quest_allows_tool(const SiltWorld *world, const char *name);
/* How many more cells of it the player may place, or SILT_UNLIMITED. */
SILT_EXPORT int64_t silt_quest_allowance(const SiltWorld *world, SiltMaterial material);

SILT_END_C

#endif

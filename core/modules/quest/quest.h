/* Quests, as the rest of the core and this folder's own files see them. */
#ifndef SILT_QUEST_H
#define SILT_QUEST_H

#include "world/shapes.h"

enum { MOST_GOALS = 8, MOST_AMOUNTS = 64 };

/* The members of the key `quest`, and of each goal, before its shape. */
/* clang-format off */
enum { QUEST_TASK, QUEST_GOALS, QUEST_HOLD, QUEST_MATERIALS, QUEST_AMOUNTS, QUEST_TOOLS, QUEST_AREA, QUEST_OVER };
enum { GOAL_ABOUT, GOAL_COUNT, GOAL_PROBE, GOAL_CALL, GOAL_MIN, GOAL_MAX, GOAL_KEYS };
/* clang-format on */

/* All that is state. Each tick here is one more than the true one, and 0 means never. */
typedef struct Progress {
    uint64_t judged, met_since, won;
    double values[MOST_GOALS];
    double farthest[MOST_GOALS]; /* the most by which each has missed */
    uint64_t spent[MOST_AMOUNTS];
} Progress;

typedef struct Quest {
    SiltWorld *world;
    const SiltSceneKey *key;
    const SiltValue *const *terms; /* by QUEST_ member; NULL if the scene has no quest */
    const Probe *probes[MOST_GOALS];
    Probe *own_probes[2];
    SiltGoal goals[MOST_GOALS];
    SiltQuest shown;
    Progress progress;
} Quest;

/* A built-in plugin. It declares the scene key `quest`. */
extern const SiltPlugin quest_plugin;
/* Holds the player's commands to the limits, and judges the goals. */
extern const Observer quest_observer;

/* ---- goals.c ---- */

/* Reports what the descriptors cannot. With `quest` it also sets up that quest's goals. */
bool goals_check(SiltWorld *world, const SiltValue *goals, Quest *quest);
/* Measures the goals, if that is due at this tick and has not been done. */
void quest_judge(SiltWorld *world);

/* ---- limits.c ---- */

bool limits_check(SiltWorld *world, const SiltValue *const *terms);
/* Reports a step of the player's that the limits forbid. Of any other, it rations the cells. */
bool limits_admit(SiltWorld *world, const Step *step);

#endif

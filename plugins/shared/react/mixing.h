/* Reactions in the top view, where the same rules act on the amounts that share a cell.
 *
 * Threads first list where each rule can act, a tile at a time. The rules are then applied one
 * after another on one thread, each to what the last has left, so nothing goes below zero. */
#ifndef REACT_MIXING_H
#define REACT_MIXING_H

#include "silt/dispatch.h"
#include "silt/sdk/paper/stain.h"
#include "silt/sdk/paper/tabletop.h"
#include "silt/sdk/simd/masks.h"

/* Less than this of anything is not there. */
#define TRACE_MM 1e-6F

/* Where a reactant is. The first two are LayerNames, and the next two GasNames plus IN_GAS. */
typedef enum Where {
    IN_LIQUID,
    IN_GRAINS,
    IN_GAS,
    IN_HAZE,
    DISSOLVED,
    AS_SOLID,
    AS_PAPER,  /* `empty`: the sheet and the air over it, which never run out */
    AS_BESIDE, /* and the three after it: the solid in the next cell, by `compass` */
} Where;

typedef struct Reactant {
    Where where;
    SiltMaterial material; /* empty for an element */
    int element;           /* its index, if it is dissolved */
} Reactant;

/* One rule, and the cells of a tile in which it can act on two reactants. */
typedef struct ReactionCandidate {
    const SiltRule *rule;
    Reactant sides[2];
    float ratios[2], strengths[2]; /* the latter is the amount that counts in each mm */
    int turn;                      /* its place among the rules for this pair */
    Mask rows[SILT_TILE_HEIGHT];
} ReactionCandidate;

typedef struct WorkList {
    ReactionCandidate *candidates;
    size_t count, capacity;
    bool failed; /* for want of memory */
} WorkList;

typedef struct Use {
    const SiltRule *rule;
    int side;
} Use;

typedef struct Solute {
    const char *name;
    const SiltField *field;
    const SiltValue *color, *dries_to;
    Use *uses; /* the rules that name it */
    size_t use_count;
} Solute;

typedef struct Mixing {
    Tabletop table;
    Stain stain;
    const SiltRules *rules;
    const float *const *resistance; /* by rule: by material, or NULL */
    const SiltValue *(*sides)[2];   /* by rule: the selectors a and b */
    uint64_t *count;
    SiltSystem *system, *settling;
    const SiltParam *diffusion;
    Solute solutes[MOST_RIDERS];
    int solute_count;
    WorkList *work_lists; /* for each tile */
    int columns, tile_count;
} Mixing;

/* The cell that a reactant is in, for a reaction in this one. */
SiltPoint reactant_cell(const SiltState *world, const Reactant *reactant, SiltPoint cell);

static inline SiltPair candidate_pair(const SiltState *world, const ReactionCandidate *candidate,
                                      SiltPoint cell) {
    const Reactant *sides = candidate->sides;
    return (SiltPair){
        {reactant_cell(world, &sides[0], cell), reactant_cell(world, &sides[1], cell)},
        {sides[0].material, sides[1].material},
        candidate->rule,
        0};
}

/* mixing.c. `mixing` must be the first member of the plugin's state. */
bool mixing_declare(const SiltHost *host, Mixing *mixing);
bool mixing_start(const SiltHost *host, Mixing *mixing, const float *const *resistance,
                  uint64_t *count);
void mixing_stop(Mixing *mixing);
/* Whether a pair's cell holds a third thing that is selected. False outside the top view. */
bool mixing_holds(const Mixing *mixing, const SiltValue *selector, const SiltPair *pair);

/* ---- present.simd.c ---- */

enum { MOST_PRESENT = 512 };

typedef struct Present {
    Reactant reactant;
    Mask rows[SILT_TILE_HEIGHT];
} Present;

/* Lists all that a tile holds, and where. Returns how many. */
WIDE_DECLARE(int, find_present, (const Mixing *mixing, SiltRect tile, Present *present));

/* candidates.c: fills in a tile's work list. */
void plan_candidates(const Mixing *mixing, SiltRect tile, WorkList *work_list);

/* portions.c: lets a rule act in one cell. */
void run_candidate(const Mixing *mixing, const ReactionCandidate *candidate, SiltPoint cell,
                   uint64_t key);

/* solutes.c and tints.c: what elements do by themselves, and how they look. */
bool solutes_declare(const SiltHost *host, Mixing *mixing);
bool tints_declare(const SiltHost *host);

static inline const SiltValue *side_of(const Mixing *mixing, const SiltRule *rule, int side) {
    return mixing->sides[rule->index][side];
}

#endif

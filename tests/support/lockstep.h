/* One scene, run in several ways at once, with the hashes compared after every tick. A difference
 * fails the test, and prints the scene and its commands. */
#ifndef TEST_LOCKSTEP_H
#define TEST_LOCKSTEP_H

#include "support/world.h"

enum { LOCKSTEP_WAYS = 4 };

/* Keep it on the stack, where the leak check finds the worlds of a case that is cut short. */
typedef struct Lockstep {
    SiltWorld *worlds[LOCKSTEP_WAYS]; /* the first is run in the ordinary way */
    const char *yaml;
    char log[1 << 15];
    size_t logged;
} Lockstep;

/* YAML, or a scene's name. The text must last until the closing. */
void lockstep_open(Lockstep *lockstep, const char *yaml);
/* It may be refused, and must then change nothing. */
void lockstep_command(Lockstep *lockstep, const char *step);
/* Replaces one of the worlds with a save of itself. */
void lockstep_reopen(Lockstep *lockstep);
/* Gives that world alone a command and some ticks, and undoes them. */
void lockstep_undo(Lockstep *lockstep, const char *step);
void lockstep_tick(Lockstep *lockstep);
void lockstep_close(Lockstep *lockstep);

#endif

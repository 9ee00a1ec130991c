/* Names match whatever their case, with space, `-` and `_` alike; and the nearest is suggested. */
#ifndef SILT_NAMES_H
#define SILT_NAMES_H

#include <stdbool.h>
#include <stddef.h>

enum {
    NAME_MAX_BYTES = 120, /* of a name that content defines */
    NAME_ROOM = 1024,     /* holds any pack:name, folded */
    MOST_RIVALS = 2,
};

/* Writes the one spelling that all spellings of a name share, and returns its length. */
size_t name_fold(const char *name, char folded[NAME_ROOM]);
bool names_match(const char *first, const char *second);
/* As names_match(), but also takes British spellings for a declared key or word. */
bool key_matches(const char *written, const char *declared);

/* Finds the likeliest of the names that it is offered. Start it with only `written` set. */
typedef struct Guess {
    const char *written;
    const char *best;
    const char *rivals[MOST_RIVALS]; /* just as near */
    size_t distance, rival_count;
    char hint[NAME_ROOM];
} Guess;

void guess_offer(Guess *guess, const char *name);
/* `did you mean "water"?`, or NULL if nothing came near. It lasts as long as the guess. */
const char *guess_hint(Guess *guess);

#endif

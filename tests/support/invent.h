/* Seeded random content and commands, made from what the plugins declare. */
#ifndef TEST_INVENT_H
#define TEST_INVENT_H

#include "support/world.h"

/* A number below `sides`. */
unsigned roll(uint64_t *dice, unsigned sides);

typedef struct Inventor {
    uint64_t dice;
    SiltWorld *world;             /* whose declarations and size are used */
    const char *const *materials; /* to choose among; with none, all of the world's */
    size_t material_count;
    char text[1 << 14];
    size_t used;
} Inventor;

/* Each of these adds to the text. Values fit their keys, though a whole may still be refused. */
void say(Inventor *inventor, const char *format, ...) SILT_PRINTF(2, 3);
void invent_value(Inventor *inventor, const SiltKeyDesc *key);
/* A material's record, with some of the keys of these plugins; or, with NULL, of any. */
void invent_material(Inventor *inventor, const char *owners);

/* These replace the text, and return it. */
const char *invent_fill(Inventor *inventor, const char *material);
/* A command of a plugin that is on, or a change to one of its parameters. */
const char *invent_command(Inventor *inventor);
/* One of these commands, given as " push throw ". At least one must be on. */
const char *invent_one_of(Inventor *inventor, const char *names);

/* Whether invent_command() ever gives it in this world. */
bool can_invent_command(const SiltWorld *world, const SiltCommandInfo *command);
/* How far it has scrolled: 0 unless it is endless. */
SiltPoint origin_of(SiltWorld *world);

#endif

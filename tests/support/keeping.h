/* Short ways to open files, and to save and record worlds. */
#ifndef TEST_KEEPING_H
#define TEST_KEEPING_H

#include "support/shell.h"

/* Falling, burning and pouring, with random commands, on a size that is no multiple of a tile. */
extern const char BUSY_SCENE[];
extern const char *const KEEPSAKE_PLUGIN[1];

/* The test fails if these do not open. */
SiltWorld *must_open(SiltWorldDesc desc);
SiltWorld *open_path(const char *path);
SiltWorld *open_with_pack(const char *path, const char *pack);

void must_save(SiltWorld *world, const char *path);
/* Writes the world's recording, runs it from another folder, and compares the hashes. */
void assert_recording_repeats(SiltWorld *world);

#endif

/* What this process knows of the user's files: which it has read, and how each was when last seen.
 * For the main thread alone. */
#ifndef NATIVE_FILE_GUARD_H
#define NATIVE_FILE_GUARD_H

#include "silt/silt.h"

/* Under any spelling, whether or not the file is there yet. A device, such as /dev/null or a
 * terminal, holds nothing that could be lost, and is the same as nothing. */
bool same_file(const char *first, const char *second);

/* No output may replace an input. */
void note_input(const char *path);
void note_inputs_of(const SiltWorld *world);
bool is_input(const char *path);

/* Differs whenever the file has been written; 0 if there is no regular file. */
uint64_t file_version(const char *path);
/* Call with the version that this process read or wrote, or that it was told to replace. */
void note_version(const char *path, uint64_t version);
/* Whether something else has written the file since. */
bool has_changed(const char *path);

/* Makes an empty file, unless the name is taken. On failure errno says why. */
bool claim_name(const char *path);

#endif

/* Running commands and handling files, as a user would. Paths are from the test's own folder. */
#ifndef TEST_SHELL_H
#define TEST_SHELL_H

#include "support/world.h"

/* For a command's format, quoted: shell(SILT " run " EXAMPLES "/brine.yaml"). */
#define SILT "'" BINARY_DIR "/silt'"
#define EXAMPLES "'" SOURCE_DIR "/tests/examples'"

/* The texts last until the next command. */
typedef struct Outcome {
    int status; /* 128 plus the signal, if one ended it */
    const char *out, *err;
} Outcome;

/* Runs a line of sh, given as a printf format, with nothing on stdin. */
Outcome shell(const char *format, ...) SILT_PRINTF(1, 2);
/* The same, but the test fails, showing the output, unless the status is this one. */
Outcome shell_expect(int status, const char *format, ...) SILT_PRINTF(2, 3);

/* These make missing folders. */
void write_file(const char *path, const char *format, ...) SILT_PRINTF(2, 3);
void write_bytes(const char *path, const void *bytes, size_t size);
/* A .npy file, with NumPy's words for its type and shape: "<f4" and "(3, 4)". */
void write_array(const char *path, const char *type, const char *shape, const void *values,
                 size_t size);
/* The bytes, with a zero after them, to free(). `size` may be NULL. The file must exist. */
char *read_file(const char *path, size_t *size);
bool file_exists(const char *path);
/* Removes a file or a whole folder, such as an earlier run left, if it is there. */
void remove_tree(const char *path);

#endif

/* A file with no name in the temporary folder, which is gone when the program is. */
#ifndef SILT_PLATFORM_SCRATCH_H
#define SILT_PLATFORM_SCRATCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Zero is one that is not made yet. A failure sets errno. */
typedef struct ScratchFile {
    bool open;
    int handle;
    uint64_t size;
} ScratchFile;

const char *scratch_folder(void);
/* Writes all of the bytes, or leaves `size` as it was. */
bool scratch_write(ScratchFile *file, uint64_t at, const void *bytes, size_t size);
void scratch_shorten(ScratchFile *file, uint64_t size);
bool scratch_read(const ScratchFile *file, uint64_t at, void *bytes, size_t size);
void scratch_close(ScratchFile *file);

#endif

/* Wraps the C library's allocator, or ASan's, and the mapping of memory. */
#include "small/failing.h"

#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "silt/types.h"

#ifdef SILT_ADDRESS_CHECKS
/* ASan allocates behind the stand-ins too, so there leaks are left to its own check. */
#define REAL(name) __interceptor_##name
enum { COUNTED_HERE = 0 };
#else
#define REAL(name) __libc_##name
enum { COUNTED_HERE = 1 };
#endif

void *REAL(malloc)(size_t size);
void *REAL(calloc)(size_t count, size_t size);
void *REAL(realloc)(void *block, size_t size);
void *REAL(memalign)(size_t alignment, size_t size);
void REAL(free)(void *block);

static long armed, calls;
static bool counting;
static size_t blocks, mapped_bytes;

void failing_arm(long which) {
    armed = which;
    calls = 0;
    counting = true;
}

void failing_pause(void) {
    counting = false;
}

long failing_count(void) {
    return calls;
}

size_t failing_memory_in_use(void) {
    return blocks + mapped_bytes;
}

static bool fails(void) {
    if (!counting || ++calls != armed) return false;
    errno = ENOMEM;
    return true;
}

static void *counted(void *block) {
    blocks += COUNTED_HERE && block;
    return block;
}

SILT_EXPORT void *malloc(size_t size) {
    return fails() ? NULL : counted(REAL(malloc)(size));
}

SILT_EXPORT void *calloc(size_t count, size_t size) {
    return fails() ? NULL : counted(REAL(calloc)(count, size));
}

SILT_EXPORT void *realloc(void *block, size_t size) {
    if (!block) return malloc(size);
    blocks -= COUNTED_HERE && !size;
    return size && fails() ? NULL : REAL(realloc)(block, size);
}

SILT_EXPORT void *aligned_alloc(size_t alignment, size_t size) {
    return fails() ? NULL : counted(REAL(memalign)(alignment, size));
}

SILT_EXPORT int posix_memalign(void **block, size_t alignment, size_t size) {
    return (*block = aligned_alloc(alignment, size)) ? 0 : ENOMEM;
}

SILT_EXPORT void free(void *block) {
    blocks -= COUNTED_HERE && block;
    REAL(free)(block);
}

SILT_EXPORT void *mmap(void *at, size_t size, int access, int flags, int file, off_t offset) {
    if (fails()) return MAP_FAILED;
    void *start = (void *)syscall(SYS_mmap, at, size, access, flags, file, offset);
    if (start != MAP_FAILED) mapped_bytes += size;
    return start;
}

SILT_EXPORT int munmap(void *start, size_t size) {
    mapped_bytes -= size;
    return (int)syscall(SYS_munmap, start, size);
}

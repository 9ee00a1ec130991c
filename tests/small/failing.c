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

SILT_EXPORT void *calloc(size_t nmemb, size_t size) {
    return fails() ? NULL : counted(REAL(calloc)(nmemb, size));
}

SILT_EXPORT void *realloc(void *ptr, size_t size) {
    if (!ptr) return malloc(size);
    blocks -= COUNTED_HERE && !size;
    return size && fails() ? NULL : REAL(realloc)(ptr, size);
}

SILT_EXPORT void *aligned_alloc(size_t alignment, size_t size) {
    return fails() ? NULL : counted(REAL(memalign)(alignment, size));
}

SILT_EXPORT int posix_memalign(void **memptr, size_t alignment, size_t size) {
    return (*memptr = aligned_alloc(alignment, size)) ? 0 : ENOMEM;
}

SILT_EXPORT void free(void *ptr) {
    blocks -= COUNTED_HERE && ptr;
    REAL(free)(ptr);
}

SILT_EXPORT void *mmap(void *addr, size_t len, int prot, int flags, int fd, off_t offset) {
    if (fails()) return MAP_FAILED;
    void *start = (void *)syscall(SYS_mmap, addr, len, prot, flags, fd, offset);
    if (start != MAP_FAILED && !(flags & MAP_FIXED)) mapped_bytes += len;
    return start;
}

SILT_EXPORT int munmap(void *addr, size_t len) {
    mapped_bytes -= len;
    return (int)syscall(SYS_munmap, addr, len);
}

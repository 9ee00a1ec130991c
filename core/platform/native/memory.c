/* Memory, by mapping pages. */
#include "platform/memory.h"

#include <malloc.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    BYTES_WORTH_POPULATING = 32 << 10,
    BYTES_WORTH_REMAPPING = 16 << 10,
};

static void *map(size_t size, int access) {
    void *pages = mmap(NULL, size, access, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

static size_t page_bytes(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

/* What cannot be written counts toward neither the commit limit nor `ulimit -d`. A reservation that
 * could hold a huge page starts at one. */
void *pages_reserve(size_t size) {
    if (size < HUGE_PAGE_BYTES) return map(size, PROT_READ);
    size += -size % page_bytes();
    char *pages = map(size + HUGE_PAGE_BYTES, PROT_READ);
    if (!pages) return NULL;
    size_t head = -(uintptr_t)pages % HUGE_PAGE_BYTES;
    if (head) munmap(pages, head);
    munmap(pages + head + size, HUGE_PAGE_BYTES - head);
    return pages + head;
}

bool pages_reserve_is_free(void) {
    return true;
}

bool pages_commit(void *pages, size_t size) {
    return mprotect(pages, size, PROT_READ | PROT_WRITE) == 0;
}

void pages_uncommit(void *pages, size_t size) {
    (void)mprotect(pages, size, PROT_READ);
}

void *pages_take(size_t size) {
    return map(size, PROT_READ | PROT_WRITE);
}

void pages_free(void *pages, size_t size) {
    if (pages) munmap(pages, size);
}

typedef struct Stretch {
    char *start;
    size_t size;
} Stretch;

static Stretch whole_pages(char *start, size_t size, size_t page) {
    size_t head = -(uintptr_t)start & (page - 1);
    return size > head ? (Stretch){start + head, (size - head) & ~(page - 1)} : (Stretch){start, 0};
}

/* Maps fresh pages over the old. To MADV_DONTNEED some systems say yes and do nothing. */
void pages_zero(void *start, size_t size) {
    Stretch whole = whole_pages(start, size, page_bytes());
    if (whole.size < BYTES_WORTH_REMAPPING ||
        mmap(whole.start, whole.size, PROT_READ | PROT_WRITE,
             MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED, -1, 0) == MAP_FAILED)
        whole.size = 0;
    size_t head = (size_t)(whole.start - (char *)start);
    memset(start, 0, head);
    memset(whole.start + whole.size, 0, size - head - whole.size);
}

void memory_expect_writes(void *start, size_t size) {
#ifdef MADV_POPULATE_WRITE
    if (size < BYTES_WORTH_POPULATING) return;
    Stretch whole = whole_pages(start, size, page_bytes());
    if (whole.size) madvise(whole.start, whole.size, MADV_POPULATE_WRITE);
#else
    (void)start, (void)size;
#endif
}

void memory_expect_sweeps(void *start, size_t size) {
    Stretch whole = whole_pages(start, size, HUGE_PAGE_BYTES);
    if (whole.size) madvise(whole.start, whole.size, MADV_HUGEPAGE);
}

void memory_join_pages(void *start) {
    enum { COLLAPSE = 25 /* Linux 6.1 has it, but the C library may not yet name it */ };
    madvise(start, HUGE_PAGE_BYTES, COLLAPSE);
}

void memory_trim(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

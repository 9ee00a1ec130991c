/* Large stretches of memory, straight from the system. */
#ifndef SILT_PLATFORM_MEMORY_H
#define SILT_PLATFORM_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

enum { HUGE_PAGE_BYTES = 2 << 20 };

/* Zeros that may be read, but not written until pages_commit(); or NULL. Where the system can tell
 * address space from memory, they cost only the first. */
void *pages_reserve(size_t size);
/* Whether this system can. */
bool pages_reserve_is_free(void);
/* Asks for the memory behind a whole reservation. False, with nothing changed, if there is none. */
bool pages_commit(void *pages, size_t size);
/* Undoes that, for pages that have not been written. */
void pages_uncommit(void *pages, size_t size);
/* Reserves and commits at once. */
void *pages_take(size_t size);
void pages_free(void *pages, size_t size);
/* Zeroes any part of committed pages, without making resident what was not. */
void pages_zero(void *start, size_t size);

/* Hints, for memory from anywhere. They change only speed and what is resident. */

/* All of it is about to be written. Asking for its pages at once beats a fault for each. */
void memory_expect_writes(void *start, size_t size);
/* It will be swept from end to end many times, which is quicker with huge pages. */
void memory_expect_sweeps(void *start, size_t size);
/* The same for one huge page's worth, from a multiple of that, which is in use already. */
void memory_join_pages(void *start);
/* Much has been passed to free(), and will not be wanted again soon. */
void memory_trim(void);

#endif

/* Emscripten's C library declares this, and does not define it. */
#include <errno.h>
#include <stdlib.h>

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
void *reallocarray(void *pointer, size_t count, size_t size) {
    size_t bytes;
    if (!__builtin_mul_overflow(count, size, &bytes)) return realloc(pointer, bytes);
    errno = ENOMEM;
    return NULL;
}

/* Finds the operators in Lua text that source.c compiles in its own way. */
#ifndef SILT_CHAINS_H
#define SILT_CHAINS_H

#include <stddef.h>
#include <stdint.h>

/* What lies at a byte of the text. A chain is `a .. b .. c`, and ends just before its mark. */
enum {
    MARK_POWER = 1,
    MARK_JOIN = 2,
    MARK_CHAIN_START = 4,
    MARK_CHAIN_END = 8,
    MARK_STATEMENT = 16, /* one that follows a chain, and starts with a parenthesis */
};

/* The text must compile. `marks` has size + 1 bytes, all 0. */
void chains_mark(const char *text, size_t size, uint8_t *marks);

#endif

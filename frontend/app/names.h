/* Copying, hashing and showing names, and showing numbers. */
#ifndef APP_NAMES_H
#define APP_NAMES_H

#include "app/basics.h"

/* The hash of a name. It is never 0. */
typedef uint32_t Id;

Id id_of(Id seed, const char *text);
/* As much as fits in `size` bytes without cutting a UTF-8 character in two. */
void copy_text(char *to, const char *from, size_t size);
/* Of an ASCII letter; anything else stays as it is. */
char capital(char letter);
/* Four significant digits, and never an exponent for an everyday size. */
void format_number(char *text, size_t size, double value);
/* "gas_diffusion" as "Gas diffusion". */
void format_label(char *text, size_t size, const char *name);

#endif

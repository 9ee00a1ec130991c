/* Letter case and accents in every script, whatever the locale. */
#ifndef SILT_UNICODE_H
#define SILT_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

/* The one letter that stands for all cases of a letter beyond ASCII. */
uint32_t unicode_fold(uint32_t letter);
/* Takes the last accent off a folded letter. False if it has none. */
bool unicode_split(uint32_t letter, uint32_t *base, uint32_t *mark);
/* Accents on one letter are put in this order. 0 for what is not an accent. */
unsigned unicode_mark_order(uint32_t letter);

#endif

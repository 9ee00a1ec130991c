/* What a world has loaded and declared, as rows of JSON, for `silt list` and the reference. */
#ifndef CLI_CATALOGUE_H
#define CLI_CATALOGUE_H

#include "app/json.h"

typedef struct Catalogue {
    const char *name;
    /* Adds the members of one row; false past the last. */
    bool (*describe)(SiltWorld *world, size_t index, json_t **row);
    const char *columns[8]; /* those that a table shows; ends with NULL */
} Catalogue;

/* Ends with an entry that has no name. */
extern const Catalogue catalogues[];

const Catalogue *catalogue_named(const char *name);
/* `desc` is what the world was opened with. */
json_t *catalogue_rows(const Catalogue *catalogue, SiltWorld *world, const SiltWorldDesc *desc);

/* What a key accepts, in words: "number (0 to 1)". */
json_t *key_in_words(const SiltKeyDesc *key);
/* A number as that key's values are written: a flag, a choice's word, a colour. */
json_t *key_value(const SiltKeyDesc *key, double number);
/* What leaving the key out means, or null where the descriptor does not say. */
json_t *key_default(const SiltKeyDesc *key);

#endif

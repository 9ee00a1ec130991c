/* How well a name and its description answer what was typed. */
#ifndef APP_SEARCH_H
#define APP_SEARCH_H

#include "app/basics.h"

/* The least is the best. */
typedef enum Match {
    MATCH_WHOLE,
    MATCH_ALIAS,
    MATCH_START,
    MATCH_PART,
    MATCH_ABOUT,
    MATCH_NONE
} Match;

/* Case does not count, and a space stands for _ and - too. */
Match match_text(const char *name, const char *about, const char *search);
/* Also looks in its aliases, tags and category. */
Match match_material(const char *name, const SiltMaterialInfo *info, const SiltValue *aliases,
                     const char *search);
/* The name or alias for which, or for a word of which, what was typed may be a slip; or NULL. */
const char *misspelt_name(const char *name, const SiltValue *aliases, const char *search);

#endif

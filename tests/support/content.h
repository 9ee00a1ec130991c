/* Short ways to load several files of content and ask about them. */
#ifndef TEST_CONTENT_H
#define TEST_CONTENT_H

#include "support/world.h"

/* Loads texts as the packs 1.yaml, 2.yaml and so on, in place of the last that it loaded. */
#define load_packs(...) try_packs((const char *const[]){__VA_ARGS__, NULL}, true)
/* The diagnostics for packs that must fail to load. */
#define refused_packs(...) (try_packs((const char *const[]){__VA_ARGS__, NULL}, false), reported())
#define assert_lacks(text, part)                                                                   \
    do {                                                                                           \
        const char *whole = (text);                                                                \
        if (strstr(whole, part)) fail_msg("\"%s\" is in:\n%s", part, whole);                       \
    } while (0)

SiltWorld *try_packs(const char *const *texts, bool should_load);
/* For cmocka: closes what load_packs() gave. */
int close_packs(void **unused);

SiltMaterial id_of(SiltWorld *world, const char *material);
const SiltValue *key_of(SiltWorld *world, const char *material, const char *key);
bool reacts(SiltWorld *world, const char *first, const char *second);
/* The text lasts until the next call. `second` may be NULL. */
const char *explained(SiltWorld *world, const char *first, const char *second);
int occurrences(const char *text, const char *part);

#endif

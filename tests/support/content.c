/* Short ways to load several files of content and ask about them. */
#include "support/content.h"

static SiltWorld *loaded;

int close_packs(void **unused) {
    if (loaded) silt_close(loaded);
    loaded = NULL;
    return 0;
}

SiltWorld *try_packs(const char *const *texts, bool should_load) {
    static const char *const NAMES[] = {"1.yaml", "2.yaml", "3.yaml", "4.yaml"};
    SiltSource sources[sizeof NAMES / sizeof *NAMES];
    size_t count = 0;
    for (; texts[count]; count++)
        sources[count] = (SiltSource){NAMES[count], texts[count], strlen(texts[count])};
    close_packs(NULL);
    loaded = try_open((SiltWorldDesc){.packs = sources, .pack_count = count, .threads = 1});
    if (should_load && !loaded) fail_msg("%s", reported());
    if (!should_load && loaded) fail_msg("this loaded:\n%.2000s", texts[count - 1]);
    return loaded;
}

SiltMaterial id_of(SiltWorld *world, const char *material) {
    int id = silt_find_material(world, material);
    if (id < 0) fail_msg("no material is named %s", material);
    return (SiltMaterial)id;
}

const SiltValue *key_of(SiltWorld *world, const char *material, const char *key) {
    assert_non_null(silt_find_key(world, key));
    return silt_find_key(world, key)->values[id_of(world, material)];
}

bool reacts(SiltWorld *world, const char *first, const char *second) {
    bool forward = silt_reacts(world, id_of(world, first), id_of(world, second));
    assert_int_equal(forward, silt_reacts(world, id_of(world, second), id_of(world, first)));
    return forward;
}

static void append(void *user, const char *text, size_t size) {
    fwrite(text, 1, size, user);
}

const char *explained(SiltWorld *world, const char *first, const char *second) {
    static char *text;
    size_t size = 0;
    free(text);
    FILE *stream = open_memstream(&text, &size);
    assert_non_null(stream);
    bool done = silt_explain(world, first, second, &(SiltWriter){append, stream});
    fclose(stream);
    if (!done) fail_msg("%s", reported());
    return text;
}

int occurrences(const char *text, const char *part) {
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) count++;
    return count;
}

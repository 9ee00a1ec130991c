/* Small runs of bundled scenes end at the hashes in tests/fixtures/hashes.txt, so that no result
 * changes by accident. It shows that runs agree, not that they are right. */
#include <inttypes.h>
#include <string.h>

#include "support/shell.h"

#define TABLE SOURCE_DIR "/tests/fixtures/hashes.txt"

enum { MAX_TABLE = 8192 };

static int take_number(char **line) {
    assert_non_null(*line);
    return (int)strtol(strsep(line, " x"), NULL, 10);
}

/* Runs a line's scene, and writes the line as it should be. */
static void rerun(char *line, FILE *fresh) {
    const char *name = strsep(&line, " ");
    SiltWorldDesc desc = {.scene.path = name};
    desc.width = take_number(&line);
    desc.height = take_number(&line);
    desc.depth = take_number(&line);
    int ticks = take_number(&line);
    SiltWorld *world = try_open(desc);
    if (!world) fail_msg("%s does not open: %s", name, reported());
    for (int tick = 0; tick < ticks; tick++) silt_tick(world);
    fprintf(fresh, "%s %dx%dx%d %d %016" PRIx64 "\n", name, desc.width, desc.height, desc.depth,
            ticks, silt_hash(world));
    silt_close(world);
}

TEST(every_scene_ends_at_its_pinned_hash) {
    char *table = read_file(TABLE, NULL), text[MAX_TABLE], *rest = table;
    FILE *fresh = fmemopen(text, sizeof text, "w");
    assert_non_null(fresh);
    for (char *line; (line = strsep(&rest, "\n"));)
        if (*line == '#') fprintf(fresh, "%s\n", line);
        else if (*line) rerun(line, fresh);
    fclose(fresh);
    free(table);
    write_file(getenv("SILT_REFRESH_HASHES") ? TABLE : "hashes.txt", "%s", text);
    if (getenv("SILT_REFRESH_HASHES")) return;
    Outcome outcome = shell("diff '" TABLE "' hashes.txt");
    if (outcome.status != 0)
        fail_msg("results changed; if that is meant, run "
                 "`SILT_REFRESH_HASHES=1 scripts/test -R pinned_hashes`:\n%s",
                 outcome.out);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_scene_ends_at_its_pinned_hash)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

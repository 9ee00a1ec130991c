/* Made-up content of any size, shaped like a large real pack: families that extend a parent, tags,
 * changes of phase, and rules among the new materials and with a few common ones. */
#include <stdlib.h>

#include "bench/bench.h"

enum {
    FAMILY = 8,           /* a parent and those that extend it */
    TAG_MEMBERS = 40,     /* materials that share a tag */
    TAG_RULE_PERIOD = 50, /* one rule in this many names a tag */
    BUNDLED_PERIOD = 100, /* and one in this many a bundled material, by how it moves */
};

static void write_material(FILE *out, size_t index, size_t count) {
    static const char *const MOVES[] = {"static", "powder", "liquid", "gas"};
    fprintf(out, "  crowd_%zu:\n    about: Material %zu of the crowd.\n    color: \"#%06zx\"\n",
            index, index, index * 40503 % 0x1000000);
    fprintf(out, "    density: %zu\n", 500 + index * 37 % 5000);
    if (index % FAMILY) {
        fprintf(out, "    extends: crowd_%zu\n", index - index % FAMILY);
        return;
    }
    fprintf(out, "    move: %s\n    tags: [group_%zu]\n    conductivity: 0.%zu\n",
            MOVES[index / FAMILY % COUNT_OF(MOVES)], index / TAG_MEMBERS, 1 + index % 9);
    fprintf(out, "    above: {temperature: %zu, becomes: crowd_%zu}\n", 300 + index % 900,
            (index + FAMILY) % count);
}

static void write_rule(FILE *out, size_t index, size_t count) {
    static const char *const COMMON[] = {"liquid", "powder"};
    size_t first = index % count,
           second = (first + 1 + index / count * 101 + index * 7 % 97) % count;
    fprintf(out, "  - {a: crowd_%zu, b: ", first);
    if (index % BUNDLED_PERIOD == 1 && index < count)
        fprintf(out, "{move: %s}", COMMON[index / BUNDLED_PERIOD % COUNT_OF(COMMON)]);
    else if (index % TAG_RULE_PERIOD == 0) fprintf(out, "{tag: group_%zu}", second / TAG_MEMBERS);
    else fprintf(out, "crowd_%zu", second);
    fprintf(out, ", becomes: [crowd_%zu, keep], chance: 1/%zu%s}\n", (first + 13) % count,
            2 + index % 200, index % 10 == 3 ? ", when: {above: 80}" : "");
}

char *synthetic_pack(size_t materials, size_t rules, size_t *size) {
    char *text = NULL;
    FILE *out = open_memstream(&text, size);
    if (!out) return NULL;
    fputs("pack: {id: crowd}\nmaterials:\n", out);
    for (size_t i = 0; i < materials; i++) write_material(out, i, materials);
    fputs("reactions:\n", out);
    for (size_t i = 0; i < rules; i++) write_rule(out, i, materials);
    if (fclose(out) == 0) return text;
    free(text);
    return NULL;
}

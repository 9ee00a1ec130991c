/* Fixed palettes, and the table of the nearest ink to every colour. */
#include <limits.h>

#include "scenery.h"

enum { FROM_SCENE, NO_PALETTE, FIRST_BUNDLED, INK_LEVELS = 1 << INK_BITS };

const char *const palette_names[] = {"scene", "none", "meadow", "ember",
                                     "tide",  "moss", "ink",    NULL};

typedef struct Inks {
    int count;
    uint32_t colors[MOST_INKS];
} Inks;

/* clang-format off */
static const Inks bundled[] = {
    {32, {0x0A0C18, 0x161C34, 0x26304E, 0x3C4868, 0x5C6884, 0x8892A8, 0xBCC6D4, 0xF6F6EE,
          0x163C64, 0x24609C, 0x4488CC, 0x84B8E8, 0x16382E, 0x2C6440, 0x569C4C, 0xA8D060,
          0x2E2028, 0x583828, 0x8C5C38, 0xC09458, 0xE8C888, 0x781C20, 0xC83C22, 0xF47424,
          0xFCB444, 0xFFECA8, 0x40285C, 0x7C3C70, 0xBC586C, 0xE89C94, 0x403E46, 0x6C6A72}},
    {12, {0x0C0814, 0x20142C, 0x3C2044, 0x602C54, 0x8C3854, 0xBC4848, 0xE46838, 0xF89440,
          0xFCC060, 0xFFF0B4, 0x34344C, 0x686078}},
    {12, {0x060A16, 0x0E182C, 0x182A46, 0x264264, 0x3C6088, 0x6088AC, 0x98B8D0, 0xE4F0F8,
          0x4C2C2C, 0xA44828, 0xF08C34, 0xFFDC88}},
    {4, {0x122418, 0x38583A, 0x84A058, 0xDCE8A8}},
    {2, {0x14121C, 0xF0EADC}},
};
/* clang-format on */

bool palette_declare(const SiltHost *host, Scenery *scenery) {
    static const SiltKeyDesc ink = {.name = "ink", .type = SILT_COLOR};
    scenery->palette.key = host->scene_key(
        host, &(SiltKeyDesc){.name = "palette",
                             .type = SILT_LIST,
                             .item = &ink,
                             .min = 2,
                             .max = MOST_INKS,
                             .help = "Inks to which the scenery keeps every pixel."});
    return scenery->palette.key;
}

bool palette_wanted(const Scenery *scenery) {
    int choice = (int)scenery->set[PALETTE];
    return choice == FROM_SCENE ? scenery->palette.key->value->given : choice != NO_PALETTE;
}

/* Squared, with green weighed most and blue least, as the eye does. The weights add up to 9. */
static int distance(uint32_t first, uint32_t second) {
    static const int weights[3] = {2, 4, 3};
    int sum = 0;
    for (int c = 0; c < 3; c++) {
        int apart = (int)channel(first, 8 * c) - (int)channel(second, 8 * c);
        sum += weights[c] * apart * apart;
    }
    return sum;
}

static uint32_t nearest_ink(const Inks *inks, uint32_t color, int except) {
    int best = 0, shortest = INT_MAX;
    for (int i = 0; i < inks->count; i++) {
        int apart = distance(inks->colors[i], color);
        if (i == except || apart >= shortest) continue;
        best = i;
        shortest = apart;
    }
    return inks->colors[best];
}

typedef struct Matching {
    const Inks *inks;
    uint32_t *nearest;
} Matching;

static void match_plane(void *user, int red, int worker) {
    (void)worker;
    enum { STEP = WHOLE / INK_LEVELS, MIDDLE = STEP / 2 * 0x010101 };
    const Matching *matching = user;
    uint32_t *out = matching->nearest + (ptrdiff_t)red * INK_LEVELS * INK_LEVELS;
    for (int green = 0; green < INK_LEVELS; green++)
        for (int blue = 0; blue < INK_LEVELS; blue++) {
            uint32_t color = (uint32_t)((red << 16 | green << 8 | blue) * STEP + MIDDLE);
            *out++ = nearest_ink(matching->inks, color, -1) | OPAQUE;
        }
}

static int mean_gap(const Inks *inks) {
    float sum = 0;
    for (int i = 0; i < inks->count; i++)
        sum += sqrtf((float)distance(inks->colors[i], nearest_ink(inks, inks->colors[i], i)) / 9);
    return (int)(sum / (float)inks->count);
}

void palette_prepare(Scenery *scenery) {
    Palette *palette = &scenery->palette;
    int choice = (int)scenery->set[PALETTE];
    if (palette->made_for == 1 + choice) return;
    if (!palette->nearest)
        palette->nearest = frame_memory(scenery, 1 << 3 * INK_BITS, sizeof *palette->nearest);
    if (!palette->nearest) return;
    const SiltValue *given = palette->key->value;
    Inks own = {.count = (int)given->count};
    for (size_t i = 0; i < given->count; i++) own.colors[i] = (uint32_t)given->items[i]->number;
    const Inks *inks = choice == FROM_SCENE ? &own : &bundled[choice - FIRST_BUNDLED];
    scenery->host->parallel(scenery->host, INK_LEVELS, match_plane,
                            &(Matching){inks, palette->nearest});
    palette->gap = mean_gap(inks);
    palette->made_for = 1 + choice;
}

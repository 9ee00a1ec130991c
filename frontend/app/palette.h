/* The materials on offer: by category, the recent ones, the one in hand, and a search. */
#ifndef APP_PALETTE_H
#define APP_PALETTE_H

#include "app/tools.h"

typedef struct PaletteEntry {
    int id;
    const char *name;
    const SiltMaterialInfo *info;
    bool is_starter, leads; /* leads: its category comes first */
} PaletteEntry;

/* Names outlast a reload; ids do not. */
typedef struct RecentMaterials {
    char chosen[NAME_SIZE], names[QUICK_SLOTS][NAME_SIZE];
    uint64_t used_at[QUICK_SLOTS]; /* the palette's count of choices at the time */
} RecentMaterials;

typedef struct Palette {
    Document *document;
    Tools *tools;
    RecentMaterials side_recent, top_recent, *recent; /* the last is whichever suits the world */
    uint64_t choices;
    SiltMaterial material;
    PaletteEntry *sorted; /* the category with most starters, then by category and name */
    size_t count;
} Palette;

/* Call whenever the world has been replaced. */
void palette_fill(Palette *palette);
const char *category_of(const SiltMaterialInfo *info);
/* Where the category ends that starts at this place in `sorted`. */
size_t category_end(const Palette *palette, size_t first);
/* Fills up to SILT_MAX_MATERIALS ids, the best first, and gives their number. */
size_t palette_search(const Palette *palette, const char *search, int *found);
/* Also takes up a tool that uses a material, if the one in hand does not. */
void choose_material(Palette *palette, int material);
/* The material under a digit, counted from 0, or -1. */
int recent_material(const Palette *palette, size_t slot);
void choose_recent(Palette *palette, size_t slot);
/* "Reacts with ...", as a sentence. */
void describe_partners(const SiltWorld *world, Text *words, int material);

#endif

/* The materials on offer: by category, the recent ones, the one in hand, and a search. */
#include "app/palette.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "app/quest.h"

enum { MOST_PARTNERS = 12 };

const char *category_of(const SiltMaterialInfo *info) {
    return *info->category ? info->category : "other";
}

static int by_category(const void *first, const void *second) {
    const PaletteEntry *a = first, *b = second;
    if (a->leads != b->leads) return a->leads ? -1 : 1;
    int order = strcasecmp(category_of(a->info), category_of(b->info));
    return order ? order : strcasecmp(a->info->name, b->info->name);
}

static bool has_tag(const SiltMaterialInfo *info, const char *tag) {
    for (size_t i = 0; i < info->tag_count; i++)
        if (strcmp(info->tags[i], tag) == 0) return true;
    return false;
}

size_t category_end(const Palette *palette, size_t first) {
    const char *category = category_of(palette->sorted[first].info);
    size_t end = first;
    while (end < palette->count &&
           strcasecmp(category_of(palette->sorted[end].info), category) == 0)
        end++;
    return end;
}

static void sort_palette(Palette *palette) {
    qsort(palette->sorted, palette->count, sizeof *palette->sorted, by_category);
    size_t most = 0, leader = 0, leader_end = 0;
    for (size_t first = 0, end; first < palette->count; first = end) {
        size_t starters = 0;
        end = category_end(palette, first);
        for (size_t i = first; i < end; i++) starters += palette->sorted[i].is_starter;
        if (starters > most) most = starters, leader = first, leader_end = end;
    }
    for (size_t i = leader; i < leader_end; i++) palette->sorted[i].leads = true;
    qsort(palette->sorted, palette->count, sizeof *palette->sorted, by_category);
}

static int slot_of(const Palette *palette, const char *name) {
    for (int slot = 0; slot < QUICK_SLOTS; slot++)
        if (strcmp(palette->recent->names[slot], name) == 0) return slot;
    return -1;
}

int recent_material(const Palette *palette, size_t slot) {
    if (quest_limits_materials(palette->document->world))
        return quest_material(palette->document->world, slot);
    const char *name = palette->recent->names[slot];
    return *name ? silt_find_material(palette->document->world, name) : -1;
}

/* Free slots go to the starters, the commonest in this world first, and then as in the
 * palette; or, from the side, as loaded, which puts the basics in order of use. */
static void fill_free_slots(Palette *palette) {
    size_t count = silt_state(palette->document->world)->material_count;
    uint64_t *counts = calloc(count, sizeof *counts);
    if (!counts) return;
    silt_counts(palette->document->world, counts);
    bool from_the_side = silt_state(palette->document->world)->view == SILT_SIDE;
    for (size_t slot = 0; slot < QUICK_SLOTS; slot++) {
        if (recent_material(palette, slot) > SILT_EMPTY) continue;
        const PaletteEntry *best = NULL;
        for (const PaletteEntry *item = palette->sorted; item < palette->sorted + palette->count;
             item++)
            if (item->is_starter && slot_of(palette, item->name) < 0 &&
                (!best || counts[item->id] > counts[best->id] ||
                 (from_the_side && counts[item->id] == counts[best->id] && item->id < best->id)))
                best = item;
        copy_text(palette->recent->names[slot], best ? best->name : "", NAME_SIZE);
    }
    free(counts);
}

void palette_fill(Palette *palette) {
    const SiltState *state = silt_state(palette->document->world);
    bool from_above = state->view == SILT_TOP;
    palette->recent = from_above ? &palette->top_recent : &palette->side_recent;
    free(palette->sorted);
    palette->sorted = calloc(state->material_count, sizeof *palette->sorted);
    palette->count = 0;
    for (size_t id = 1; palette->sorted && id < state->material_count; id++) {
        if (!silt_quest_offers(palette->document->world, (SiltMaterial)id)) continue;
        const SiltMaterialInfo *info = silt_material_at(palette->document->world, id);
        palette->sorted[palette->count++] =
            (PaletteEntry){(int)id, state->material_names[id], info,
                           has_tag(info, from_above ? "top_starter" : "starter"), false};
    }
    if (palette->sorted) sort_palette(palette);
    if (!quest_limits_materials(palette->document->world)) fill_free_slots(palette);
    int material = *palette->recent->chosen
                       ? silt_find_material(palette->document->world, palette->recent->chosen)
                       : -1;
    if (material < 0 || !silt_quest_offers(palette->document->world, (SiltMaterial)material))
        material = recent_material(palette, 0);
    if (material < 0) material = palette->count ? palette->sorted[0].id : SILT_EMPTY;
    palette->material = (SiltMaterial)material;
    copy_text(palette->recent->chosen, state->material_names[material], NAME_SIZE);
}

/* One that is already among the recent stays in its place, so that its digit does too. */
void choose_material(Palette *palette, int material) {
    Tools *tools = palette->tools;
    palette->material = (SiltMaterial)material;
    copy_text(palette->recent->chosen,
              silt_state(palette->document->world)->material_names[material], NAME_SIZE);
    int slot = slot_of(palette, palette->recent->chosen);
    if (slot < 0) {
        slot = QUICK_SLOTS - 1;
        for (int i = slot; i >= 0; i--)
            if (palette->recent->used_at[i] < palette->recent->used_at[slot] ||
                !*palette->recent->names[i])
                slot = i;
        memcpy(palette->recent->names[slot], palette->recent->chosen, NAME_SIZE);
    }
    palette->recent->used_at[slot] = ++palette->choices;
    if (tool_uses(tool_chosen(tools), "$material")) return;
    char before[NAME_SIZE];
    memcpy(before, tools->before, NAME_SIZE);
    choose_tool(tools, before);
}

void choose_recent(Palette *palette, size_t slot) {
    int material = recent_material(palette, slot);
    if (material >= 0) choose_material(palette, material);
}

void describe_partners(const SiltWorld *world, Text *words, int material) {
    const SiltState *state = silt_state(world);
    size_t found = 0;
    for (size_t other = 1; other < state->material_count; other++) {
        if (!silt_reacts(world, (SiltMaterial)material, (SiltMaterial)other) ||
            ++found > MOST_PARTNERS)
            continue;
        char name[NAME_SIZE];
        format_label(name, sizeof name, state->material_names[other]);
        *name = *state->material_names[other];
        text_add(words, "%s%s", found == 1 ? "Reacts with " : ", ", name);
    }
    if (found > MOST_PARTNERS) text_add(words, " and %zu more", found - MOST_PARTNERS);
    text_add(words, found ? "." : "No reactions on contact.");
}

/* The nearest name of all comes first. */
static size_t search_misspelt(const Palette *palette, const SiltKey *aliases, const char *search,
                              int *found) {
    const char *names[SILT_MAX_MATERIALS + 1];
    size_t count = 0;
    for (const PaletteEntry *item = palette->sorted; item < palette->sorted + palette->count;
         item++) {
        names[count] = misspelt_name(item->name, aliases->values[item->id], search);
        if (names[count]) found[count++] = item->id;
    }
    names[count] = NULL;
    const char *nearest = silt_nearest(search, names);
    for (size_t i = 1; nearest && i < count; i++) {
        if (names[i] != nearest) continue;
        int best = found[i];
        memmove(found + 1, found, i * sizeof *found);
        found[0] = best;
    }
    return count;
}

size_t palette_search(const Palette *palette, const char *search, int *found) {
    unsigned char matches[SILT_MAX_MATERIALS];
    const SiltKey *aliases = silt_find_key(palette->document->world, "aliases");
    for (size_t i = 0; i < palette->count; i++)
        matches[i] = (unsigned char)match_material(palette->sorted[i].name, palette->sorted[i].info,
                                                   aliases->values[palette->sorted[i].id], search);
    size_t count = 0;
    for (Match rank = MATCH_WHOLE; rank < MATCH_NONE; rank++)
        for (size_t i = 0; i < palette->count; i++)
            if (matches[i] == rank) found[count++] = palette->sorted[i].id;
    return count ? count : search_misspelt(palette, aliases, search, found);
}

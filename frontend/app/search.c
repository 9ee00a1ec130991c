/* How well a name and its description answer what was typed. */
#include "app/search.h"

#include <string.h>

#include "app/basics.h"
#include "app/names.h"

static void fold(char *folded, const char *text) {
    copy_text(folded, text + strspn(text, " "), NAME_SIZE);
    for (char *at = folded; *at; at++)
        if (*at == '_' || *at == '-') *at = ' ';
}

Match match_text(const char *name, const char *about, const char *search) {
    char folded[NAME_SIZE], wanted[NAME_SIZE];
    fold(folded, name);
    fold(wanted, search);
    const char *found = strcasestr(folded, wanted);
    if (found == folded) return folded[strlen(wanted)] ? MATCH_START : MATCH_WHOLE;
    return found ? MATCH_PART : strcasestr(about, wanted) ? MATCH_ABOUT : MATCH_NONE;
}

Match match_material(const char *name, const SiltMaterialInfo *info, const SiltValue *aliases,
                     const char *search) {
    char wanted[NAME_SIZE];
    fold(wanted, search);
    Match found = match_text(name, info->about, wanted);
    for (size_t i = 0; i < aliases->count; i++) {
        Match alias = match_text(aliases->items[i]->text, "", wanted);
        Match rank = alias == MATCH_WHOLE ? MATCH_ALIAS : MATCH_PART;
        if (alias <= MATCH_START && rank < found) found = rank;
    }
    if (found != MATCH_NONE) return found;
    for (size_t i = 0; i < info->tag_count; i++)
        if (strcasestr(info->tags[i], wanted)) return MATCH_ABOUT;
    return strcasestr(info->category, wanted) ? MATCH_ABOUT : MATCH_NONE;
}

const char *misspelt_name(const char *name, const SiltValue *aliases, const char *search) {
    const char *near = silt_nearest(search, (const char *[]){name, NULL});
    for (size_t i = 0; i < aliases->count; i++)
        near = silt_nearest(search, (const char *[]){aliases->items[i]->text, near, NULL});
    char words[NAME_SIZE], *rest = words;
    fold(words, name);
    for (const char *word; !near && (word = strsep(&rest, " "));)
        if (silt_nearest(search, (const char *[]){word, NULL})) near = name;
    return near;
}

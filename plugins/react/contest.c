/* Gives each cell to at most one change, by lot, so that no side or place is favoured. */
#include "react/contest.h"

#include <stdlib.h>

enum { FIRST_ROOM = 16, WORD_BITS = 64 };

bool contest_start(const SiltHost *host, Contest *contest) {
    contest->width = host->world->width;
    contest->height = host->world->height;
    size_t words = (size_t)contest->width * (size_t)contest->height / WORD_BITS + 1;
    contest->rows = host->allocate(host, (size_t)contest->height * sizeof *contest->rows);
    contest->claimed = host->allocate(host, words * sizeof(uint64_t));
    contest->disputed = host->allocate(host, words * sizeof(uint64_t));
    return contest->rows && contest->claimed && contest->disputed;
}

void contest_stop(Contest *contest) {
    for (int y = 0; contest->rows && y < contest->height; y++) free(contest->rows[y].entries);
    free((void *)contest->rivals);
}

/* Doubles an array. On failure it reports, and returns NULL with the array as it was. */
static void *grow(const SiltHost *host, void *items, size_t *room, size_t item_size) {
    size_t wanted = *room ? 2 * *room : FIRST_ROOM;
    void *grown = realloc(items, wanted * item_size);
    if (grown) *room = wanted;
    else host->report(host, SILT_ERROR, (SiltPlace){0}, "out of memory: a reaction was left out");
    return grown;
}

void contest_enter(const SiltHost *host, Contest *contest, int row, const Entry *entry) {
    EntryRow *list = &contest->rows[row];
    if (list->count == list->room) {
        Entry *grown = grow(host, list->entries, &list->room, sizeof *entry);
        if (!grown) return;
        list->entries = grown;
    }
    list->entries[list->count++] = *entry;
}

static int cell_number(const Contest *contest, SiltPoint cell) {
    return cell.y * contest->width + cell.x;
}

static bool is_marked(const uint64_t *map, int number) {
    return map[number / WORD_BITS] >> (number % WORD_BITS) & 1;
}

static void mark(uint64_t *map, int number, bool on) {
    uint64_t bit = (uint64_t)1 << (number % WORD_BITS);
    map[number / WORD_BITS] = on ? map[number / WORD_BITS] | bit : map[number / WORD_BITS] & ~bit;
}

static bool either_marked(const Contest *contest, const uint64_t *map, const Entry *entry) {
    return is_marked(map, cell_number(contest, entry->cell[0])) ||
           is_marked(map, cell_number(contest, entry->cell[1]));
}

static void mark_both(const Contest *contest, uint64_t *map, const Entry *entry, bool on) {
    for (int i = 0; i < 2; i++) mark(map, cell_number(contest, entry->cell[i]), on);
}

#define FOR_EACH_ENTRY(contest, entry)                                                             \
    for (EntryRow *row = (contest)->rows; row < (contest)->rows + (contest)->height; row++)        \
        for (Entry * (entry) = row->entries; (entry) && (entry) < row->entries + row->count;       \
             (entry)++)

static void find_disputes(Contest *contest) {
    FOR_EACH_ENTRY(contest, entry) {
        for (int i = 0; i < 2; i++) {
            int number = cell_number(contest, entry->cell[i]);
            if (is_marked(contest->claimed, number)) mark(contest->disputed, number, true);
        }
        mark_both(contest, contest->claimed, entry, true);
    }
}

/* Most entries have no rival, and win without being sorted. */
static void gather_rivals(const SiltHost *host, Contest *contest) {
    contest->rival_count = 0;
    FOR_EACH_ENTRY(contest, entry) {
        entry->won = !either_marked(contest, contest->disputed, entry);
        if (entry->won) continue;
        mark_both(contest, contest->claimed, entry, false);
        if (contest->rival_count == contest->rival_room) {
            void *grown = grow(host, (void *)contest->rivals, &contest->rival_room, sizeof entry);
            if (!grown) continue;
            contest->rivals = grown;
        }
        contest->rivals[contest->rival_count++] = entry;
    }
}

static int by_luck(const void *left, const void *right) {
    uint64_t first = (*(Entry *const *)left)->luck, second = (*(Entry *const *)right)->luck;
    return (first > second) - (first < second);
}

static bool claim(Contest *contest, Entry *entry) {
    if (entry->won || either_marked(contest, contest->claimed, entry)) return false;
    mark_both(contest, contest->claimed, entry, true);
    entry->won = true;
    return true;
}

void contest_finish(const SiltHost *host, Contest *contest, EntryApply *apply, void *state) {
    find_disputes(contest);
    gather_rivals(host, contest);
    if (contest->rival_count)
        qsort((void *)contest->rivals, contest->rival_count, sizeof *contest->rivals, by_luck);
    for (size_t i = 0; i < contest->rival_count; i++) claim(contest, contest->rivals[i]);

    bool any_freed = false;
    FOR_EACH_ENTRY(contest, entry) {
        if (!entry->won || apply(host, state, entry)) continue;
        mark_both(contest, contest->claimed, entry, false);
        any_freed = true;
    }
    for (size_t i = 0; any_freed && i < contest->rival_count; i++) {
        Entry *entry = contest->rivals[i];
        if (claim(contest, entry) && !apply(host, state, entry))
            mark_both(contest, contest->claimed, entry, false);
    }

    FOR_EACH_ENTRY(contest, entry) {
        mark_both(contest, contest->claimed, entry, false);
        mark_both(contest, contest->disputed, entry, false);
    }
    for (int y = 0; y < contest->height; y++) contest->rows[y].count = 0;
}

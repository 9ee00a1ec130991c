/* Gives each cell to at most one change, by lot, so that no side or place is favoured. */
#include "react/contest.h"

#include <stdlib.h>

enum {
    FIRST_ROOM = 16,
    BUCKETS_A_RIVAL = 4,
    ROWS_A_JOB = 64,
    CHANGES_AT_ONCE = 256,
    WORTH_SHARING = 256 /* entries */
};

typedef enum Mark { UNMARKED, WANTED = 1, DISPUTED = 2, TAKEN = 4 } Mark;

bool contest_start(const SiltHost *host, Contest *contest) {
    contest->width = host->world->width;
    contest->row_count = host->world->height * LISTS_A_ROW;
    contest->rows = host->allocate(host, (size_t)contest->row_count * sizeof *contest->rows);
    contest->marks = host->allocate(host, (size_t)contest->width * (size_t)host->world->height);
    return contest->rows && contest->marks;
}

void contest_stop(Contest *contest) {
    for (int y = 0; contest->rows && y < contest->row_count; y++) free(contest->rows[y].entries);
    free(contest->rivals);
}

static void report_no_memory(const SiltHost *host) {
    host->report(host, SILT_ERROR, (SiltPlace){0}, "out of memory: reactions were left out");
}

void contest_enter(const SiltHost *host, Contest *contest, int row, unsigned which,
                   const Entry *entry) {
    EntryRow *list = &contest->rows[row * LISTS_A_ROW + (int)which];
    if (list->count == list->room) {
        size_t room = list->room ? 2 * list->room : FIRST_ROOM;
        Entry *grown = realloc(list->entries, room * sizeof *grown);
        if (!grown) {
            report_no_memory(host);
            return;
        }
        *list = (EntryRow){grown, list->count, room};
    }
    list->entries[list->count++] = *entry;
}

/* One block holds the rivals, the same sorted, and their buckets. */
static bool make_room(Contest *contest, size_t count) {
    if (count <= contest->rival_room) return true;
    size_t room = 2 * count;
    Rival *block = malloc(room * (2 * sizeof(Rival) + BUCKETS_A_RIVAL * sizeof(uint32_t)));
    if (!block) return false;
    free(contest->rivals);
    contest->rivals = block;
    contest->sorted = block + room;
    contest->bucket_ends = (uint32_t *)(block + 2 * room);
    contest->rival_room = room;
    return true;
}

static Rival rival_of(const Contest *contest, Entry *entry) {
    const SiltPoint *cell = entry->cell;
    return (Rival){entry->luck,
                   {cell[0].y * contest->width + cell[0].x, cell[1].y * contest->width + cell[1].x},
                   entry};
}

static bool either_has(const Contest *contest, const Rival *rival, Mark mark) {
    return (contest->marks[rival->cell[0]] | contest->marks[rival->cell[1]]) & mark;
}

static void mark_both(Contest *contest, const Rival *rival, Mark mark) {
    contest->marks[rival->cell[0]] = contest->marks[rival->cell[1]] = (uint8_t)mark;
}

#define FOR_EACH_ENTRY(contest, entry)                                                             \
    for (EntryRow *row = (contest)->rows; row < (contest)->rows + (contest)->row_count; row++)     \
        for (Entry * (entry) = row->entries; row->count && (entry) < row->entries + row->count;    \
             (entry)++)

/* Most entries have no rival, and win without being sorted. */
static void gather_rivals(Contest *contest) {
    FOR_EACH_ENTRY(contest, entry) {
        Rival rival = rival_of(contest, entry);
        uint8_t *first = &contest->marks[rival.cell[0]], *second = &contest->marks[rival.cell[1]];
        uint8_t before = *second;
        *first = *first ? DISPUTED : WANTED;
        *second = before ? DISPUTED : WANTED;
    }
    contest->rival_count = 0;
    FOR_EACH_ENTRY(contest, entry) {
        Rival rival = rival_of(contest, entry);
        entry->won = !either_has(contest, &rival, DISPUTED);
        contest->rivals[contest->rival_count] = rival;
        contest->rival_count += !entry->won;
    }
}

/* Luck is spread evenly, so dealing by it into more buckets than rivals leaves little to sort. */
static void sort_rivals(Contest *contest) {
    uint64_t count = contest->rival_count, buckets = count * BUCKETS_A_RIVAL;
    uint32_t *ends = contest->bucket_ends, sum = 0;
    const Rival *rivals = contest->rivals;
    Rival *sorted = contest->sorted;
    memset(ends, 0, buckets * sizeof *ends);
    for (size_t i = 0; i < count; i++) ends[(rivals[i].luck >> 32) * buckets >> 32]++;
    for (size_t i = 0; i < buckets; i++) ends[i] = sum += ends[i];
    for (size_t i = 0; i < count; i++)
        sorted[--ends[(rivals[i].luck >> 32) * buckets >> 32]] = rivals[i];
    for (size_t i = 1; i < count; i++) {
        Rival rival = sorted[i];
        size_t at = i;
        for (; at > 0 && sorted[at - 1].luck > rival.luck; at--) sorted[at] = sorted[at - 1];
        sorted[at] = rival;
    }
}

static bool claim(Contest *contest, const Rival *rival) {
    if (either_has(contest, rival, TAKEN) || rival->entry->won) return false;
    mark_both(contest, rival, TAKEN);
    rival->entry->won = true;
    return true;
}

typedef struct Beginning {
    const SiltHost *host;
    const Contest *contest;
    EntryBegin *begin;
} Beginning;

static void begin_rows(void *user, int job, int worker) {
    (void)worker;
    const Beginning *all = user;
    SiltChange changes[CHANGES_AT_ONCE + 1];
    size_t count = 0;
    for (int y = job * ROWS_A_JOB; y < (job + 1) * ROWS_A_JOB && y < all->contest->row_count; y++)
        for (size_t i = 0; i < all->contest->rows[y].count; i++) {
            Entry *entry = &all->contest->rows[y].entries[i];
            SiltMaterial products[2];
            if (!entry->won || !all->begin(entry, products)) continue;
            entry->begun = true;
            for (int side = 0; side < 2; side++)
                if (products[side] != SILT_KEEP && products[side] != entry->material[side])
                    changes[count++] = (SiltChange){(uint16_t)entry->cell[side].x,
                                                    (uint16_t)entry->cell[side].y, products[side]};
            if (count < CHANGES_AT_ONCE) continue;
            all->host->become_all(all->host, changes, count, SILT_REACTED);
            count = 0;
        }
    all->host->become_all(all->host, changes, count, SILT_REACTED);
}

static void begin_winners(Beginning all, size_t entries) {
    int jobs = (all.contest->row_count + ROWS_A_JOB - 1) / ROWS_A_JOB;
    if (entries >= WORTH_SHARING) all.host->parallel(all.host, jobs, begin_rows, &all);
    else
        for (int job = 0; job < jobs; job++) begin_rows(&all, job, 0);
}

static void choose_winners(Contest *contest) {
    gather_rivals(contest);
    sort_rivals(contest);
    /* With no branch, since which will win is a matter of luck. */
    uint8_t *marks = contest->marks;
    bool lost;
    for (size_t i = 0; i < contest->rival_count; i++) {
        const Rival rival = contest->sorted[i];
        uint8_t free = ~(marks[rival.cell[0]] | marks[rival.cell[1]]) & TAKEN;
        marks[rival.cell[0]] |= free;
        marks[rival.cell[1]] |= free;
        bool *outcomes[2] = {&lost, &rival.entry->won};
        *outcomes[free != 0] = true;
    }
}

static void apply_winners(const SiltHost *host, Contest *contest, EntryApply *apply, void *state) {

    bool any_freed = false;
    Rival *winners = contest->rivals; /* which `sorted` has copied */
    size_t count = 0;
    FOR_EACH_ENTRY(contest, entry) {
        winners[count].entry = entry;
        count += entry->won;
    }
    for (size_t i = 0; i < count; i++) {
        if (apply(host, state, winners[i].entry)) continue;
        Rival rival = rival_of(contest, winners[i].entry);
        mark_both(contest, &rival, UNMARKED);
        any_freed = true;
    }
    for (size_t i = 0; any_freed && i < contest->rival_count; i++) {
        const Rival *rival = &contest->sorted[i];
        if (claim(contest, rival) && !apply(host, state, rival->entry))
            mark_both(contest, rival, UNMARKED);
    }
}

static void clear_marks(Contest *contest, size_t entries) {
    enum { BYTES_AN_ENTRY = 64 /* that memset() clears in the time that one takes */ };
    size_t cells = (size_t)contest->width * (size_t)(contest->row_count / LISTS_A_ROW);
    if (cells < entries * BYTES_AN_ENTRY) memset(contest->marks, UNMARKED, cells);
    else FOR_EACH_ENTRY(contest, entry) {
            Rival rival = rival_of(contest, entry);
            mark_both(contest, &rival, UNMARKED);
        }
}

void contest_finish(const SiltHost *host, Contest *contest, EntryBegin *begin, EntryApply *apply,
                    void *state) {
    size_t count = 0;
    for (int y = 0; y < contest->row_count; y++) count += contest->rows[y].count;
    if (!count) return;
    if (make_room(contest, count)) {
        choose_winners(contest);
        if (begin) begin_winners((Beginning){host, contest, begin}, count);
        apply_winners(host, contest, apply, state);
        clear_marks(contest, count);
    } else {
        report_no_memory(host);
    }
    for (int y = 0; y < contest->row_count; y++) contest->rows[y].count = 0;
}

/* Gives each cell to at most one change, by lot, so that no side or place is favoured. */
#include "contest.h"

#include <stdlib.h>

enum {
    FIRST_ROOM = 16,
    PARTITION_ROWS = 32,
    CHANGES_AT_ONCE = 128,
    WORTH_SHARING = 256 /* entries */
};

/* Some rows of the world, whose entries one thread settles as far as it can without the rest. */
typedef struct Partition {
    EntryRow *rows, *end;
    size_t first, count; /* in `claims` */
    bool failed;
} Partition;

static int partition_count(const Contest *contest) {
    return (contest->height + PARTITION_ROWS - 1) / PARTITION_ROWS;
}

static int rows_in(const Contest *contest, int partition) {
    int left = contest->height - partition * PARTITION_ROWS;
    return left < PARTITION_ROWS ? left : PARTITION_ROWS;
}

bool contest_start(const SiltHost *host, Contest *contest) {
    const SiltState *world = host->world;
    *contest = (Contest){.width = world->width, .height = world->height};
    contest->rows = host->allocate(host, (size_t)world->height * LISTS_A_ROW * sizeof(EntryRow));
    contest->partitions =
        host->allocate(host, (size_t)partition_count(contest) * sizeof(Partition));
    contest->taken = host->allocate(host, (size_t)world->width * (size_t)world->height);
    contest->arbiters = host->allocate(host, (size_t)world->threads * sizeof(Arbiter));
    if (!contest->rows || !contest->partitions || !contest->taken || !contest->arbiters)
        return false;
    contest->arbiter_count = world->threads;
    for (int i = 0; i < partition_count(contest); i++) {
        Partition *partition = &contest->partitions[i];
        partition->rows = contest->rows + i * PARTITION_ROWS * LISTS_A_ROW;
        partition->end = partition->rows + rows_in(contest, i) * LISTS_A_ROW;
    }
    return true;
}

void contest_stop(Contest *contest) {
    for (int i = 0; contest->rows && i < contest->height * LISTS_A_ROW; i++)
        free(contest->rows[i].entries);
    for (int i = 0; i < contest->arbiter_count; i++) free(contest->arbiters[i].slots);
    free(contest->claims);
}

static void report_no_memory(const SiltHost *host) {
    host->report(host, SILT_ERROR, (SiltPlace){0}, "out of memory: reactions were left out");
}

bool contest_grow(const SiltHost *host, EntryRow *list) {
    size_t room = list->room ? 2 * list->room : FIRST_ROOM;
    Entry *grown = realloc(list->entries, room * sizeof *grown);
    if (grown) *list = (EntryRow){grown, list->count, room};
    else report_no_memory(host);
    return grown;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `entry` is declared here */
#define EACH_ENTRY(partition, entry)                                                               \
    for (const EntryRow *row = (partition)->rows; row < (partition)->end; row++)                   \
        for (Entry *entry = row->entries, *past = row->count ? entry + row->count : entry;         \
             entry != past; entry++)
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct Finishing {
    const SiltHost *host;
    Contest *contest;
    const Outcomes *outcomes;
    bool shared;
} Finishing;

static void each_partition(Finishing *all, void (*job)(void *, int, int)) {
    int count = partition_count(all->contest);
    if (all->shared) all->host->parallel(all->host, count, job, all);
    else
        for (int index = 0; index < count; index++) job(all, index, 0);
}

static inline Claim claim_of(const Contest *contest, Entry *entry) {
    const SiltPoint *cell = entry->cell;
    return (Claim){entry->luck,
                   {(uint32_t)(cell[0].y * contest->width + cell[0].x),
                    (uint32_t)(cell[1].y * contest->width + cell[1].x)},
                   &entry->won};
}

static Entry *entry_of(const Claim *claim) {
    return (Entry *)((char *)claim->won - offsetof(Entry, won));
}

/* ---- Choosing ---- */

/* Gives each partition its place among the claims, and returns how many there are in all. */
static size_t count_entries(const Contest *contest) {
    size_t count = 0;
    for (int i = 0; i < partition_count(contest); i++) {
        Partition *partition = &contest->partitions[i];
        partition->first = count;
        for (const EntryRow *row = partition->rows; row < partition->end; row++)
            count += row->count;
        partition->count = count - partition->first;
    }
    return count;
}

static bool make_room(Contest *contest, size_t count) {
    if (count <= contest->claim_room) return true;
    Claim *claims = malloc(2 * count * sizeof *claims);
    if (!claims) return false;
    free(contest->claims);
    contest->claims = claims;
    contest->claim_room = 2 * count;
    return true;
}

/* An entry reaches no further than the next row, so only its first and last are in others' reach.
 */
static void settle_partition(void *user, int index, int worker) {
    const Finishing *all = user;
    const Contest *contest = all->contest;
    Partition *partition = &contest->partitions[index];
    partition->failed = false;
    if (!partition->count) return;
    Claim *claims = contest->claims + partition->first, *next = claims;
    EACH_ENTRY (partition, entry) *next++ = claim_of(contest, entry);
    int inner = rows_in(contest, index) - 2;
    if (!all->shared || inner <= 0) return;
    CellRange range = {(uint32_t)((index * PARTITION_ROWS + 1) * contest->width),
                       (uint32_t)(inner * contest->width)};
    size_t count = partition->count;
    partition->failed = !arbitrate(&contest->arbiters[worker], claims, &count, range);
    partition->count = count;
}

static bool choose_winners(Finishing *all) {
    const Contest *contest = all->contest;
    each_partition(all, settle_partition);
    size_t count = 0;
    for (int i = 0; i < partition_count(contest); i++) {
        const Partition *partition = &contest->partitions[i];
        if (partition->failed) return false;
        memmove(contest->claims + count, contest->claims + partition->first,
                partition->count * sizeof(Claim));
        count += partition->count;
    }
    return arbitrate(&contest->arbiters[0], contest->claims, &count, (CellRange){0, UINT32_MAX});
}

/* ---- Changing ---- */

/* Leaves the partition's winners at its place among the claims, in the order of their cells. */
static void begin_partition(void *user, int index, int worker) {
    (void)worker;
    const Finishing *all = user;
    const SiltHost *host = all->host;
    Partition *partition = &all->contest->partitions[index];
    Claim *winners = all->contest->claims + partition->first;
    size_t count = 0;
    EACH_ENTRY (partition, entry) {
        winners[count].won = &entry->won;
        count += entry->won;
    }
    partition->count = count;
    for (size_t done = 0; done < count;) {
        SiltChange changes[2][CHANGES_AT_ONCE];
        size_t counts[2] = {0, 0};
        for (size_t end = done + CHANGES_AT_ONCE; done < end && done < count; done++) {
            Entry *entry = entry_of(&winners[done]);
            entry->begun = all->outcomes->begin(entry);
            for (int side = 0; side < 2 && entry->begun; side++) {
                SiltMaterial product = entry->products[side];
                changes[side][counts[side]] = (SiltChange){(uint16_t)entry->cell[side].x,
                                                           (uint16_t)entry->cell[side].y, product};
                counts[side] += (product != SILT_KEEP) & (product != entry->material[side]);
            }
        }
        for (int side = 0; side < 2; side++)
            host->become_all(host, changes[side], counts[side], all->outcomes->causes[side]);
    }
}

static void set_taken(const Contest *contest, Claim claim, bool taken) {
    contest->taken[claim.cell[0]] = contest->taken[claim.cell[1]] = taken;
}

static bool is_taken(const Contest *contest, Claim claim) {
    return contest->taken[claim.cell[0]] || contest->taken[claim.cell[1]];
}

static int by_luck(const void *left, const void *right) {
    const Claim *first = left, *second = right;
    return (first->luck > second->luck) - (first->luck < second->luck);
}

/* Those that lost only to entries that came to nothing get their turn, the luckiest first. */
static void apply_runners_up(const Finishing *all) {
    const Contest *contest = all->contest;
    const Partition whole = {.rows = contest->rows,
                             .end = contest->rows + contest->height * LISTS_A_ROW};
    EACH_ENTRY (&whole, entry)
        if (entry->won && !entry->vetoed) set_taken(contest, claim_of(contest, entry), true);
    size_t count = 0;
    EACH_ENTRY (&whole, entry)
        if (!entry->won && !is_taken(contest, claim_of(contest, entry)))
            contest->claims[count++] = claim_of(contest, entry);
    qsort(contest->claims, count, sizeof(Claim), by_luck);
    for (const Claim *claim = contest->claims; claim < contest->claims + count; claim++)
        if (!is_taken(contest, *claim) &&
            all->outcomes->apply(all->host, all->outcomes->state, entry_of(claim)))
            set_taken(contest, *claim, true);
    EACH_ENTRY (&whole, entry) set_taken(contest, claim_of(contest, entry), false);
}

/* Applies the winners that have begun, or the rest. Gives how many it passed over. */
static size_t apply_some(const Finishing *all, bool begun, bool *any_vetoed) {
    enum { ENTRIES_AHEAD = 8 /* they may be in another core's cache */ };
    const Contest *contest = all->contest;
    size_t passed = 0;
    for (int index = 0; index < partition_count(contest); index++) {
        const Partition *partition = &contest->partitions[index];
        const Claim *winners = contest->claims + partition->first;
        for (size_t i = 0; i < partition->count; i++) {
            if (i + ENTRIES_AHEAD < partition->count)
                __builtin_prefetch(winners[i + ENTRIES_AHEAD].won);
            Entry *entry = entry_of(&winners[i]);
            if (entry->begun != begun) passed++;
            else if (!all->outcomes->apply(all->host, all->outcomes->state, entry))
                *any_vetoed = entry->vetoed = true;
        }
    }
    return passed;
}

/* What has begun is finished before any hook can move its cells. */
static void apply_winners(const Finishing *all) {
    bool any_vetoed = false;
    if (apply_some(all, true, &any_vetoed)) apply_some(all, false, &any_vetoed);
    if (any_vetoed) apply_runners_up(all);
}

void contest_finish(const SiltHost *host, Contest *contest, const Outcomes *outcomes) {
    size_t count = count_entries(contest);
    if (!count) return;
    Finishing all = {host, contest, outcomes, count >= WORTH_SHARING};
    if (make_room(contest, count) && choose_winners(&all)) {
        each_partition(&all, begin_partition);
        if (outcomes->apply) apply_winners(&all);
    } else {
        report_no_memory(host);
    }
    for (int i = 0; i < contest->height * LISTS_A_ROW; i++)
        if (contest->rows[i].count) contest->rows[i].count = 0;
}

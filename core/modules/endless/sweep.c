/* Drops the pages that nothing can bring back, and finds the room that they leave on disk. */
#include <stdlib.h>

#include "modules/endless/outside.h"

enum { LEAST_SWEPT_BYTES = 64 << 10 };

/* One that only this list holds has outlived its archives. */
static void end_leases(Pages *pages) {
    size_t kept = 0;
    for (size_t i = 0; i < pages->lease_count; i++)
        if (pages->leases[i]->holders > 1) pages->leases[kept++] = pages->leases[i];
        else blob_release(pages->leases[i]);
    pages->lease_count = kept;
}

bool pages_share_lease(Pages *pages, Blob *lease) {
    Blob **more = realloc(pages->leases, (pages->lease_count + 1) * sizeof *more);
    if (more) (pages->leases = more)[pages->lease_count++] = blob_hold(lease);
    return more;
}

bool pages_lease(void *user, Archive *present) {
    Endless *endless = user;
    const Atlas *atlas = &endless->atlas;
    end_leases(&endless->pages);
    if (!atlas->piece_count) return true;
    Blob *lease = present->lease = blob_new(atlas->piece_count * sizeof(uint64_t));
    for (size_t i = 0; lease && i < atlas->piece_count; i++)
        memcpy(lease->bytes + i * sizeof(uint64_t), &atlas->pieces[i].page, sizeof(uint64_t));
    return lease && pages_share_lease(&endless->pages, lease);
}

static void mark(const Pages *pages, const void *name) {
    Page *page = table_get(&pages->by_name, name, sizeof(uint64_t));
    if (page) page->marked = true;
}

/* Gives whether any is left unmarked. */
static bool mark_all(Pages *pages, const Atlas *atlas) {
    Page **all = (Page **)pages->all.items;
    for (size_t i = 0; i < pages->all.count; i++) all[i]->marked = all[i]->pinned;
    for (size_t i = 0; i < atlas->piece_count; i++) mark(pages, &atlas->pieces[i].page);
    end_leases(pages);
    for (size_t i = 0; i < pages->lease_count; i++)
        for (size_t at = 0; at < pages->leases[i]->size; at += sizeof(uint64_t))
            mark(pages, pages->leases[i]->bytes + at);
    bool any = false;
    pages->added = pages->kept = 0;
    for (size_t i = 0; i < pages->all.count; i++) {
        any |= !all[i]->marked;
        pages->kept += all[i]->marked ? all[i]->size : 0;
    }
    return any;
}

/* Copies the marked pages to a store with an arena of its own. */
static bool copy_marked(const Pages *old, Pages *fresh) {
    for (size_t i = 0; i < old->all.count; i++) {
        const Page *page = old->all.items[i];
        if (!page->marked) continue;
        Page *copy = arena_take(&fresh->arena, sizeof *copy);
        if (!copy || !list_add(&fresh->arena, &fresh->all, copy) ||
            !table_put(&fresh->arena, &fresh->by_name, &page->name, sizeof page->name, copy))
            return false;
        *copy = *page;
        fresh->written += !page->bytes;
        fresh->held += page->bytes ? page->size : 0;
    }
    return (fresh->holes = arena_array(&fresh->arena, fresh->written + 1, sizeof(Hole)));
}

static int by_place(const void *first, const void *second) {
    uint64_t one = ((const Hole *)first)->at, other = ((const Hole *)second)->at;
    return (one > other) - (one < other);
}

/* Lists the stretches that are taken, and turns that into the gaps between them. */
static void find_holes(Pages *pages) {
    for (size_t i = 0; i < pages->written; i++) {
        const Page *page = pages->all.items[i];
        pages->holes[i] = (Hole){page->at, page->size};
    }
    qsort(pages->holes, pages->written, sizeof(Hole), by_place);
    uint64_t end = 0;
    for (size_t i = 0; i < pages->written; i++) {
        Hole taken = pages->holes[i];
        if (taken.at > end) pages->holes[pages->hole_count++] = (Hole){end, taken.at - end};
        end = taken.at + taken.size;
    }
    scratch_shorten(&pages->file, end);
}

void pages_sweep(Endless *endless) {
    Pages *pages = &endless->pages;
    if (pages->added < LEAST_SWEPT_BYTES + pages->kept / 2 || !mark_all(pages, &endless->atlas))
        return;
    Pages fresh = *pages;
    fresh.arena = (Arena){0};
    fresh.by_name = (Table){0};
    fresh.all = (List){0};
    fresh.written = fresh.held = fresh.hole_count = 0;
    if (!copy_marked(pages, &fresh)) {
        arena_free(&fresh.arena);
        return;
    }
    for (size_t i = 0; i < pages->all.count; i++) {
        const Page *page = pages->all.items[i];
        if (!page->marked) blob_release(page->bytes);
    }
    arena_free(&pages->arena);
    *pages = fresh;
    find_holes(pages);
}

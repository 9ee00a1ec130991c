/* What lies outside the window, and the parts of the module that keep it.
 *
 * The state is an atlas: which page holds each rectangle that has been seen. Pages never change and
 * are named by their contents, so a snapshot or a hash needs only the atlas. */
#ifndef SILT_OUTSIDE_H
#define SILT_OUTSIDE_H

#include "base/table.h"
#include "modules/region/region.h"
#include "platform/scratch.h"

enum { FARTHEST_ORIGIN = 1 << 29, PAGE_SIDE = 256, OWNER_NAME_BYTES = 64 };

/* Places in these are the world's, and not the window's. */
typedef struct Piece {
    SiltRect rect;    /* the part of the page that is still outside */
    SiltPoint corner; /* of the page */
    uint64_t page;
} Piece;

/* Such as a body or an actor. Its cells are kept with the ground. */
typedef struct Thing {
    char owner[OWNER_NAME_BYTES];
    SiltRect box;
    Blob *bytes;
} Thing;

typedef struct Atlas {
    SiltPoint origin;
    Piece *pieces;
    Thing *things;
    size_t piece_count, piece_room, thing_count, thing_room;
} Atlas;

typedef struct Page {
    uint64_t name;
    Blob *bytes; /* a region's file; NULL once it is on disk */
    uint64_t at;
    size_t size;
    bool lost;
    bool pinned; /* it came in a save, to which a reset goes back */
    bool marked; /* during a sweep */
} Page;

/* A stretch of the page file that is free. */
typedef struct Hole {
    uint64_t at, size;
} Hole;

typedef struct Pages {
    Arena arena;
    Table by_name;
    List all;       /* from the oldest */
    size_t written; /* how many of those have gone to disk */
    size_t held, budget;
    ScratchFile file;
    bool disk_failed;

    uint64_t added, kept; /* bytes since the last sweep, and those that it left */
    Hole *holes;          /* in the arena */
    size_t hole_count;
    Blob **leases; /* lists of names, each shared with the archives that need those pages */
    size_t lease_count;
} Pages;

typedef struct Endless {
    SiltWorld *world;
    const SiltHost *host;
    const SiltSceneKey *endless, *generate, *budget;
    Probe *probes[2];
    bool beginning;
    Atlas atlas;
    Pages pages;
} Endless;

static inline SiltRect rect_moved(SiltRect rect, int dx, int dy) {
    return (SiltRect){rect.x + dx, rect.y + dy, rect.width, rect.height};
}

static inline SiltRect window_of(const Endless *endless) {
    return (SiltRect){0, 0, endless->world->state.width, endless->world->state.height};
}

/* ---- atlas.c: false means no memory, or bad bytes ---- */

/* What is left of a rectangle without another: up to four. Gives how many. */
int rect_without(SiltRect rect, SiltRect hole, SiltRect parts[4]);
bool atlas_add_piece(Atlas *atlas, Piece piece);
/* Takes over its bytes. */
bool atlas_add_thing(Atlas *atlas, const Thing *thing);
void atlas_free(Atlas *atlas);
void atlas_write(const Atlas *atlas, const SiltWriter *writer);
bool atlas_read(Atlas *atlas, const void *bytes, size_t size);

/* ---- pages.c ---- */

/* Keeps these cells of the window, and gives the page's name. False with a report. */
bool pages_freeze(Endless *endless, SiltRect rect, uint64_t *name);
/* Its region, or NULL if it is missing or damaged. */
Archive *pages_open(Endless *endless, uint64_t name);
void pages_close(Pages *pages);
/* A save's PageCalls. */
bool pages_attach(void *endless, Archive *save);
bool pages_admit(void *endless, const Archive *save);

/* ---- sweep.c ---- */

/* A save's PageCalls. */
bool pages_lease(void *endless, Archive *present);
bool pages_share_lease(Pages *pages, Blob *lease);
/* Once enough have been added, drops the pages that neither the atlas nor a lease names. */
void pages_sweep(Endless *endless);

/* ---- things.c ---- */

/* Takes every thing from its plugin into the atlas; or, with a report, none. */
bool things_lift(Endless *endless);
/* Gives back those that are wholly in the window. */
void things_return(Endless *endless);

/* ---- slide.c ---- */

/* Moves the window's contents by whole tiles, and empties what that uncovers. False, with a report
 * and no change, if there is no memory. */
bool window_slide(SiltWorld *world, SiltPoint by);

/* ---- scroll.c ---- */

bool scroll_declare(const SiltHost *host);

#endif

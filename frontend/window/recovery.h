/* Keeps unsaved work in files: while the window runs, when it leaves a world, and after a crash. */
#ifndef WINDOW_RECOVERY_H
#define WINDOW_RECOVERY_H

#include <limits.h>

#include "app/document.h"

typedef struct Recovery {
    Document *document;
    char path[PATH_MAX], lock_path[PATH_MAX];
    int lock; /* a descriptor that is locked while this window lives, or -1 */
} Recovery;

typedef void (*OrphanFound)(void *user, const char *name, const char *path);

/* Moves what crashed windows left behind among the kept worlds, and tells of each. */
void recover_orphans(OrphanFound found, void *user);
void recovery_end(Recovery *recovery);
void autosave_if_due(Recovery *recovery);
void autosave_forget(Recovery *recovery);
/* Puts unsaved work among the kept worlds. False if it could not. */
bool keep_unsaved_work(Document *document);

#endif

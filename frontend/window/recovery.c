/* Keeps work that has not been saved.
 *
 * Each window writes a file of its own, and holds a lock beside it that the system drops however
 * the process ends. A lock that can be taken therefore marks the work of a window that crashed. */
#include "window/recovery.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "native/folders.h"

static bool save_beside(char *path, const char *lock_path) {
    int length = (int)(strlen(lock_path) - strlen(".lock"));
    return snprintf(path, PATH_MAX, "%.*s.silt", length, lock_path) < PATH_MAX;
}

/* The lock file holds the world's name. */
static void keep_orphan(int lock, const char *path, OrphanFound found, void *user) {
    char name[NAME_SIZE] = "", kept[PATH_MAX];
    if (pread(lock, name, sizeof name - 1, 0) <= 0) snprintf(name, sizeof name, "world");
    bool named = claim_dated_path(kept, FOLDER_KEPT, name, ".silt");
    if (!named || rename(path, kept) != 0) {
        if (named) unlink(kept);
        snprintf(kept, sizeof kept, "%s", path);
    }
    found(user, name, kept);
}

void recover_orphans(OrphanFound found, void *user) {
    Listing locks = list_user_files(FOLDER_AUTOSAVE, ".lock");
    for (size_t i = 0; i < locks.count; i++) {
        char path[PATH_MAX];
        int lock = open(locks.entries[i].path, O_RDWR | O_CLOEXEC);
        if (lock < 0) continue;
        if (flock(lock, LOCK_EX | LOCK_NB) == 0 && save_beside(path, locks.entries[i].path)) {
            if (access(path, F_OK) == 0) keep_orphan(lock, path, found, user);
            if (access(path, F_OK) != 0) unlink(locks.entries[i].path);
        }
        close(lock);
    }
    listing_free(&locks);
}

/* The file is locked before it gets the name that other windows look for. */
static bool claim(Recovery *recovery) {
    char folder[PATH_MAX], unnamed[PATH_MAX];
    if (!user_folder(FOLDER_AUTOSAVE, folder) || !join_path(unnamed, folder, "XXXXXX"))
        return false;
    int lock = mkostemp(unnamed, O_CLOEXEC);
    if (lock < 0) return false;
    if (flock(lock, LOCK_EX) == 0 &&
        snprintf(recovery->lock_path, PATH_MAX, "%s.lock", unnamed) < PATH_MAX &&
        save_beside(recovery->path, recovery->lock_path) &&
        rename(unnamed, recovery->lock_path) == 0) {
        recovery->lock = lock;
        return true;
    }
    unlink(unnamed);
    close(lock);
    return false;
}

static void report_folder(Notices *notices) {
    char text[MESSAGE_SIZE];
    snprintf(text, sizeof text, "cannot write in Silt's own folders: %s", strerror(errno));
    report_problem(notices, text);
}

static bool write_autosave(Recovery *recovery) {
    const char *name = recovery->document->name;
    if ((recovery->lock < 0 && !claim(recovery)) ||
        pwrite(recovery->lock, name, strlen(name) + 1, 0) < 0) {
        report_folder(&recovery->document->notices);
        return false;
    }
    return silt_save(recovery->document->world, recovery->path);
}

void autosave_if_due(Recovery *recovery) {
    Document *document = recovery->document;
    Notices *notices = &document->notices;
    AutosaveTimer *autosave = &document->autosave;
    if (!autosave_take_due(autosave, document->now) || !document->unsaved) return;
    notices->muted = autosave->failing;
    bool written = write_autosave(recovery);
    notices->muted = false;
    if (autosave_record(autosave, written, document->now))
        title_problem(notices, "Autosave failed");
}

void autosave_forget(Recovery *recovery) {
    if (recovery->lock >= 0) unlink(recovery->path);
    recovery->document->autosave.due = 0;
}

/* Work that could not be kept leaves its last autosave, for the next start to offer. */
void recovery_end(Recovery *recovery) {
    if (recovery->lock < 0) return;
    if (!recovery->document->unsaved) {
        unlink(recovery->path);
        unlink(recovery->lock_path);
    }
    close(recovery->lock);
}

bool keep_unsaved_work(Document *document) {
    if (!document->unsaved) return true;
    char path[PATH_MAX];
    if (!claim_dated_path(path, FOLDER_KEPT, document->name, ".silt")) {
        report_folder(&document->notices);
        return false;
    }
    if (!silt_save(document->world, path)) {
        unlink(path);
        return false;
    }
    document->unsaved = false;
    announce(&document->notices, "Kept the unsaved world as %s", path);
    return true;
}

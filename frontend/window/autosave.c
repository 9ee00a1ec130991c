/* Keeps work that has not been saved: while the window runs, when it leaves a world, and after it
 * has died.
 *
 * Each window writes a file of its own, and holds a lock beside it that the system drops however
 * the process ends. A lock that can be taken therefore marks the work of a window that crashed. */
#include "window/app.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

static const double RETRY_SECONDS = 30;

static bool save_beside(char *path, const char *lock_path) {
    int length = (int)(strlen(lock_path) - strlen(".lock"));
    return snprintf(path, PATH_MAX, "%.*s.silt", length, lock_path) < PATH_MAX;
}

/* The lock file holds the world's name. */
static void offer_orphan(App *app, int lock, const char *path) {
    Question question = {
        .title = "Restore your world?", .yes = "Restore", .no = "Not now", .then = restore_world};
    char name[NAME_SIZE] = "", kept[PATH_MAX];
    if (pread(lock, name, sizeof name - 1, 0) <= 0) snprintf(name, sizeof name, "world");
    bool named = claim_dated_path(kept, FOLDER_KEPT, name, ".silt");
    if (!named || rename(path, kept) != 0) {
        if (named) unlink(kept);
        snprintf(kept, sizeof kept, "%s", path);
    }
    snprintf(question.path, sizeof question.path, "%s", kept);
    snprintf(question.text, sizeof question.text,
             "Silt stopped before “%s” was saved. Either way, it is kept under Scenes.", name);
    if (app->dialog == DIALOG_NONE) ask(app, &question);
}

static void rescue_orphans(App *app) {
    Listing locks = list_user_files(FOLDER_AUTOSAVE, ".lock");
    for (size_t i = 0; i < locks.count; i++) {
        char path[PATH_MAX];
        int lock = open(locks.entries[i].path, O_RDWR | O_CLOEXEC);
        if (lock < 0) continue;
        if (flock(lock, LOCK_EX | LOCK_NB) == 0 && save_beside(path, locks.entries[i].path)) {
            if (access(path, F_OK) == 0) offer_orphan(app, lock, path);
            if (access(path, F_OK) != 0) unlink(locks.entries[i].path);
        }
        close(lock);
    }
    listing_free(&locks);
}

/* The file is locked before it gets the name that other windows look for. */
static bool claim(Autosave *autosave) {
    char folder[PATH_MAX], unnamed[PATH_MAX];
    if (!user_folder(FOLDER_AUTOSAVE, folder) || !join_path(unnamed, folder, "XXXXXX"))
        return false;
    int lock = mkostemp(unnamed, O_CLOEXEC);
    if (lock < 0) return false;
    if (flock(lock, LOCK_EX) == 0 &&
        snprintf(autosave->lock_path, PATH_MAX, "%s.lock", unnamed) < PATH_MAX &&
        save_beside(autosave->path, autosave->lock_path) &&
        rename(unnamed, autosave->lock_path) == 0) {
        autosave->lock = lock;
        return true;
    }
    unlink(unnamed);
    close(lock);
    return false;
}

void autosave_start(App *app) {
    app->autosave.lock = -1;
    rescue_orphans(app);
}

void autosave_soon(App *app, double seconds) {
    double due = app->ui.now + seconds;
    if (app->autosave.due == 0 || due < app->autosave.due) app->autosave.due = due;
}

static void report_folder(App *app) {
    char text[MESSAGE_SIZE];
    snprintf(text, sizeof text, "cannot write in Silt's own folders: %s", strerror(errno));
    report_problem(app, text);
}

static bool write_autosave(App *app) {
    Autosave *autosave = &app->autosave;
    const char *name = app->session.name;
    if ((autosave->lock < 0 && !claim(autosave)) ||
        pwrite(autosave->lock, name, strlen(name) + 1, 0) < 0) {
        report_folder(app);
        return false;
    }
    return silt_save(app->world, autosave->path);
}

/* A failure is shown once, until a save works again. */
void autosave_if_due(App *app) {
    Autosave *autosave = &app->autosave;
    if (autosave->due == 0 || app->ui.now < autosave->due) return;
    autosave->due = 0;
    if (!app->session.unsaved) return;
    app->notices.muted = autosave->failing;
    bool written = write_autosave(app);
    app->notices.muted = false;
    if (!written && !autosave->failing) title_problem(app, "Autosave failed");
    autosave->failing = !written;
    if (!written) autosave_soon(app, RETRY_SECONDS);
}

void autosave_forget(App *app) {
    if (app->autosave.lock >= 0) unlink(app->autosave.path);
    app->autosave.due = 0;
}

/* Work that could not be kept leaves its last autosave, for the next start to offer. */
void autosave_end(App *app) {
    Autosave *autosave = &app->autosave;
    if (autosave->lock < 0) return;
    if (!app->session.unsaved) {
        unlink(autosave->path);
        unlink(autosave->lock_path);
    }
    close(autosave->lock);
}

bool keep_unsaved_work(App *app) {
    if (!app->session.unsaved) return true;
    char path[PATH_MAX];
    if (!claim_dated_path(path, FOLDER_KEPT, app->session.name, ".silt")) {
        report_folder(app);
        return false;
    }
    if (!silt_save(app->world, path)) {
        unlink(path);
        return false;
    }
    app->session.unsaved = false;
    announce(app, "Kept the unsaved world as %s", path);
    return true;
}

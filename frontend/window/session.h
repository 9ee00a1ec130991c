/* Which world is open in the window: opening, running, reloading and leaving it. */
#ifndef WINDOW_SESSION_H
#define WINDOW_SESSION_H

#include <limits.h>

#include "app/app.h"
#include "app/new_world.h"
#include "native/hands.h"
#include "window/capture.h"
#include "window/dialog.h"
#include "window/recovery.h"
#include "window/sidebar.h"

typedef struct Session {
    const Options *options;
    App *app;
    Document *document; /* the app's */
    Dialog *dialog;
    Sidebar *sidebar;
    Recovery recovery;
    Capture capture;
    HandFeed *hands;

    char scene[PATH_MAX];     /* the name or path that was opened */
    char save_path[PATH_MAX]; /* where Save writes without asking; empty until it is known */
    SiltSource *packs;        /* those of the command line, then those opened since */
    size_t pack_count;
    /* Worlds are counted from 1. The file of --save holds one of them, or none (0) so far. */
    unsigned worlds_opened, exit_save_holder;
    double next_look;      /* for files that have changed */
    double next_quit_look; /* during long work */
    WorldSize asked_size;  /* of the scene that waits on a question */
    bool asked_to_quit, quitting;
} Session;

bool session_start(Session *session);
void session_end(Session *session);
/* Asks whether to restore what a window that crashed left behind. */
void offer_crashed_work(Session *session);
/* Runs the ticks that have fallen due, or goes to the tick that the rewind bar asks for. */
void session_advance(Session *session);
void session_tick(Session *session);
void reload_if_changed(Session *session);
void request_quit(Session *session);

/* How to open a scene with this window's packs and plugins, reporting nothing. */
SiltWorldDesc session_desc(const Session *session, const char *scene);
/* Each keeps any unsaved work first. A failure leaves the open world as it is. */
void open_scene(Session *session, const char *scene);
void open_sized_scene(Session *session, const char *scene, WorldSize size);
/* A scene by name, with the file that defines it. */
void open_listed_scene(Session *session, const char *name, const char *file);
/* A save, scene, pack, picture or preset. */
void open_anything(Session *session, const char *path);

#endif

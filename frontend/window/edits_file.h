/* The material editor's pack in the user's folder: finding, writing and loading it. */
#ifndef WINDOW_EDITS_FILE_H
#define WINDOW_EDITS_FILE_H

#include "app/edits.h"
#include "window/session.h"

typedef struct EditsFile {
    Edits edits;
    char path[PATH_MAX];
    char *text; /* what the file held when last seen; NULL if it was not there */
} EditsFile;

/* Takes up the latest pack of edits, or the next free name if that was changed by hand. */
bool edits_open(EditsFile *file, Session *session);
/* Writes any changes and reloads the world. Those that do not load are taken back. */
void edits_apply(EditsFile *file, Session *session);
void edits_close(EditsFile *file);

#endif

/* The dialog that chooses a file, by a list or by a typed name or path. */
#ifndef WINDOW_FILE_DIALOG_H
#define WINDOW_FILE_DIALOG_H

#include <limits.h>

#include "native/folders.h"
#include "window/session.h"

/* What a file is being chosen for. */
typedef struct FileRequest {
    const char *title, *verb;
    const char *extension; /* of the file to write; NULL to open one */
    void (*then)(Session *session, const char *path);
} FileRequest;

typedef struct FileChooser {
    Dialog *dialog;
    Session *session;
    const FileRequest *request;
    char folder[PATH_MAX], name[PATH_MAX], last_folder[PATH_MAX];
    Listing listing;
    bool remembers; /* the folder, for the next request */
} FileChooser;

/* Opens the dialog in a folder; or, with NULL, in the one last used. */
void choose_file(FileChooser *chooser, const FileRequest *request, const char *folder);
void file_dialog(FileChooser *chooser);

#endif

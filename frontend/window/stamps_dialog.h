/* The stamps in the user's folder: keeping one, and the dialog that offers them. */
#ifndef WINDOW_STAMPS_DIALOG_H
#define WINDOW_STAMPS_DIALOG_H

#include "app/clipboard.h"
#include "window/dialog.h"

typedef struct Stamp {
    char *path;
    Clip clip;
    SDL_Texture *texture;
} Stamp;

typedef struct Stamps {
    Dialog *dialog;
    Clipboard *clipboard;
    Stamp *items; /* only while the dialog is open */
    size_t count;
} Stamps;

void keep_stamp(Clipboard *clipboard);
void stamps_open(Stamps *stamps);
void stamps_dialog(Stamps *stamps);
void stamps_free(Stamps *stamps);

#endif

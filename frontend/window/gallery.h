/* The dialog that chooses a scene or a save. */
#ifndef WINDOW_GALLERY_H
#define WINDOW_GALLERY_H

#include <limits.h>

#include "window/session.h"

/* Zero until the dialog is shown. */
typedef struct Gallery {
    bool started;
    struct Card *cards;
    size_t count;
    SiltWorldDesc desc;
    Id content; /* the version of the packs that its scenes are drawn with */
    char opened[PATH_MAX];
    SDL_Thread *thread;
    SDL_atomic_t stopping;
} Gallery;

void gallery_dialog(Gallery *gallery, Session *session);
void gallery_free(Gallery *gallery);

#endif

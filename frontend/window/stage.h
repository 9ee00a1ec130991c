/* The world's picture on the screen, with what is laid over it. */
#ifndef WINDOW_STAGE_H
#define WINDOW_STAGE_H

#include "window/cursor.h"

typedef struct Stage {
    SiltImage scaled;
    SDL_Texture *texture;
    Cell texture_size;
    SiltRect uploaded; /* the part of the picture that is in the texture */
    double uploaded_factor;
    bool uploaded_whole; /* it was cut from a whole picture, and not drawn as a viewport */
    bool shows_tiles;
    Cursor cursor;
} Stage;

void stage_show(Ui *ui, Stage *stage, Clipboard *clipboard, Viewport *viewport, Orbit *orbit,
                Box area);
/* It can be shown again afterwards. */
void stage_free(Stage *stage);

#endif

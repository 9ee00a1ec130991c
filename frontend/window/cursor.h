/* The brush's outline, the shape being dragged, the clip in hand, and the crosshair. */
#ifndef WINDOW_CURSOR_H
#define WINDOW_CURSOR_H

#include "app/gestures.h"
#include "window/ui.h"

typedef struct Cursor {
    SDL_Texture *clip_texture;
    unsigned clip_version;
} Cursor;

void draw_cursor(Ui *ui, Cursor *cursor, Clipboard *clipboard, Viewport *viewport, Orbit *orbit);
void cursor_free(Cursor *cursor);
/* A new texture, or NULL. */
SDL_Texture *clip_texture(Painter *painter, const Clip *clip, const SiltWorld *world);

#endif

/* The material editor, which takes the palette's place. */
#ifndef WINDOW_EDITOR_PANEL_H
#define WINDOW_EDITOR_PANEL_H

#include "window/edits_file.h"

typedef struct Editor {
    EditsFile file;
    Scroll scroll;
    bool shows_all_keys;
    char typed[3][NAME_SIZE]; /* a new reaction's partner and products */
    double chance;            /* of that reaction; 0 until it is set */
} Editor;

void editor_panel(Ui *ui, Editor *editor, Palette *palette, Box panel);

#endif

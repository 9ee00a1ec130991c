/* The selection, and copying, turning and placing matter. */
#ifndef APP_CLIPBOARD_H
#define APP_CLIPBOARD_H

#include "app/clip.h"
#include "app/tools.h"

typedef struct Clipboard {
    Document *document;
    Tools *tools;
    Clip clip;
    unsigned version; /* grows whenever the clip changes */
} Clipboard;

/* Selects those of them that are in the world. */
void select_cells(Tools *tools, SiltRect cells);
void select_all(Tools *tools);
/* Says so, and gives false, if nothing is selected. */
bool read_selection(Clipboard *clipboard, Clip *clip);
bool copy_selection(Clipboard *clipboard);
void delete_selection(Clipboard *clipboard);
/* Moves a clip in, and leaves the caller's empty. */
void clipboard_take(Clipboard *clipboard, Clip *clip);
/* Says so, and gives false, if nothing has been copied. */
bool start_placing(Clipboard *clipboard);
/* Where the clip would land. */
SiltRect placed_cells(const Clipboard *clipboard);
void place_clip(Clipboard *clipboard);
/* Turns the clip that is being placed, or else the selection where it lies, or else the brush. */
void turn_matter(Clipboard *clipboard, Turn turn);

#endif

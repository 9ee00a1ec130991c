/* The dialog that lists every tool, with a search. */
#ifndef WINDOW_TOOLS_DIALOG_H
#define WINDOW_TOOLS_DIALOG_H

#include "window/dialog.h"
#include "window/toolbar.h"

void tools_open(Dialog *dialog, Toolbar *toolbar);
void tools_dialog(Dialog *dialog, Toolbar *toolbar, Tools *tools);

#endif

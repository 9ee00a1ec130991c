/* The help overlay, made from the tables that the keys themselves are read from. */
#ifndef WINDOW_HELP_DIALOG_H
#define WINDOW_HELP_DIALOG_H

#include "window/dialog.h"

void help_dialog(Dialog *dialog, SiltWorld *world);

#endif

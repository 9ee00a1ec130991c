/* The File menu. */
#ifndef WINDOW_MENU_H
#define WINDOW_MENU_H

#include "window/capture.h"
#include "window/dialog.h"

void menu_dialog(Dialog *dialog, Capture *capture);

#endif

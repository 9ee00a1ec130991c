/* The dialog that starts an empty world. */
#ifndef WINDOW_NEW_WORLD_DIALOG_H
#define WINDOW_NEW_WORLD_DIALOG_H

#include "window/session.h"

void new_world_dialog(Session *session);

#endif

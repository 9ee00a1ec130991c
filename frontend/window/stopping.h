/* Hears a request to quit while a long tick or load keeps the window from its events. */
#ifndef WINDOW_STOPPING_H
#define WINDOW_STOPPING_H

#include "window/session.h"

/* For worlds that the window's own thread opens. */
SiltStopper stopper_of(Session *session);

#endif

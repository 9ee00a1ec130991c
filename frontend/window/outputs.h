/* The files that the command line asks the window for. */
#ifndef WINDOW_OUTPUTS_H
#define WINDOW_OUTPUTS_H

#include "window/session.h"

bool exports_start(Session *session);
/* Writes them. False if any could not be written. */
bool exports_end(Session *session);
void announce_recording(Document *document, const char *path);

#endif

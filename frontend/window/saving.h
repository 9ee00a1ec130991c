/* Saves the world where the user says, and keeps any file that would be lost to a write. */
#ifndef WINDOW_SAVING_H
#define WINDOW_SAVING_H

#include "window/session.h"

/* False, with a report, if the file is an input or another output. */
bool may_write(Session *session, const char *path, bool is_save);
/* Asks first if something else has changed the file. */
void save_world(Session *session, const char *path);
/* Says which file holds the open world: "" for none. */
void set_save_path(Session *session, const char *path);
/* Keeps the command line's outputs off the open world's save, and --save off another world's. */
void spare_saves_at_exit(const Session *session);

#endif

/* The File menu's actions: each asks for a file, then reads or writes it. */
#ifndef WINDOW_FILE_ACTIONS_H
#define WINDOW_FILE_ACTIONS_H

#include "window/file_dialog.h"

void choose_save(FileChooser *chooser);
void choose_file_to_open(FileChooser *chooser);
void choose_picture(FileChooser *chooser);
void toggle_animation(FileChooser *chooser);
void toggle_table(FileChooser *chooser);
void choose_recording(FileChooser *chooser);
void choose_preset(FileChooser *chooser);

#endif

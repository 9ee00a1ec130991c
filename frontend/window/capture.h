/* The animation and the table that are being made as the world runs. */
#ifndef WINDOW_CAPTURE_H
#define WINDOW_CAPTURE_H

#include <limits.h>

#include "app/document.h"
#include "native/export.h"

typedef struct Capture {
    Document *document;
    Gif *gif;
    Csv *csv;
    char gif_path[PATH_MAX], csv_path[PATH_MAX];
    bool failed; /* one could not be finished, which the exit status must show */
} Capture;

bool start_gif(Capture *capture, const char *path, int scale, const char *show, int every);
bool start_csv(Capture *capture, const char *path, int every);
/* Call after each tick. */
void capture_sample(Capture *capture);
void finish_animation(Capture *capture);
void finish_table(Capture *capture);
/* Finishes whichever are being made. */
void capture_finish(Capture *capture);
/* Gives `written` back. */
bool report_if_unwritten(Notices *notices, bool written, const Failure *failure);

#endif

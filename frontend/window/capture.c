/* The animation and the table that are being made as the world runs. */
#include "window/capture.h"

#include <stdio.h>

#include "native/file_guard.h"

bool report_if_unwritten(Notices *notices, bool written, const Failure *failure) {
    if (written) return true;
    report_problem(notices, failure->text);
    title_problem(notices, "The file was not written");
    return false;
}

bool start_gif(Capture *capture, const char *path, int scale, const char *show, int every) {
    Failure failure;
    capture->gif = gif_start(capture->document->world, path, scale, show, every, &failure);
    snprintf(capture->gif_path, sizeof capture->gif_path, "%s", path);
    if (capture->gif) gif_sample(capture->gif, capture->document->world);
    return report_if_unwritten(&capture->document->notices, capture->gif, &failure);
}

bool start_csv(Capture *capture, const char *path, int every) {
    Failure failure;
    capture->csv = csv_start(path, every, &failure);
    snprintf(capture->csv_path, sizeof capture->csv_path, "%s", path);
    if (capture->csv) csv_sample(capture->csv, capture->document->world);
    return report_if_unwritten(&capture->document->notices, capture->csv, &failure);
}

void finish_animation(Capture *capture) {
    Failure failure;
    if (report_if_unwritten(&capture->document->notices,
                            gif_finish(capture->gif, capture->document->world, &failure), &failure))
        announce(&capture->document->notices, "Wrote the animation");
    else capture->failed = true;
    capture->gif = NULL;
}

void finish_table(Capture *capture) {
    Failure failure;
    if (report_if_unwritten(&capture->document->notices,
                            csv_finish(capture->csv, capture->document->world, &failure), &failure))
        announce(&capture->document->notices, "Wrote the counts");
    else capture->failed = true;
    capture->csv = NULL;
}

void capture_finish(Capture *capture) {
    note_inputs_of(capture->document->world);
    if (capture->gif) finish_animation(capture);
    if (capture->csv) finish_table(capture);
}

void capture_sample(Capture *capture) {
    if (capture->gif) gif_sample(capture->gif, capture->document->world);
    if (capture->csv) csv_sample(capture->csv, capture->document->world);
}

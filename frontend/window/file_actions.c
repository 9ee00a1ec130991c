/* The File menu's actions: each asks for a file, then reads or writes it. */
#include "window/file_actions.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "window/outputs.h"
#include "window/saving.h"

enum { PICTURE_SIDE_PIXELS = 1280, ANIMATION_SIDE_PIXELS = 640 };

/* That of --scale, or else the largest whole one that keeps the picture within a side. */
static int scale_within(const Options *options, const SiltWorld *world, int side) {
    int width, height;
    silt_picture_size(world, &width, &height);
    return options->scale ? options->scale : SDL_max(1, side / SDL_max(width, height));
}

static bool write_field_view(Document *document, const char *path, int scale, Failure *failure) {
    const SiltImage *shown = &document->picture.image;
    SiltImage image = {0};
    bool written = image_resize(&image, shown->width * scale, shown->height * scale);
    if (written) silt_scale(document->world, shown, &image);
    else snprintf(failure->text, sizeof failure->text, "out of memory");
    written = written && export_image(&image, path, failure);
    free(image.pixels);
    return written;
}

static void write_picture(Session *session, const char *path) {
    Failure failure;
    int scale = scale_within(session->options, session->document->world, PICTURE_SIDE_PIXELS);
    bool written = *session->document->picture.field && session->document->picture.image.pixels
                       ? write_field_view(session->document, path, scale, &failure)
                       : export_png(session->document->world, path, scale, NULL, &failure);
    if (report_if_unwritten(&session->document->notices, written, &failure))
        announce(&session->document->notices, "Wrote %s", path);
}

static void start_animation(Session *session, const char *path) {
    if (start_gif(&session->capture, path,
                  scale_within(session->options, session->document->world, ANIMATION_SIDE_PIXELS),
                  NULL, session->options->every))
        announce(&session->document->notices, "Filming. Press %s to finish.",
                 ACTIONS[DO_ANIMATION].keys);
}

static void start_table(Session *session, const char *path) {
    if (start_csv(&session->capture, path, session->options->every))
        announce(&session->document->notices, "Counting. Press %s to finish.",
                 ACTIONS[DO_TABLE].keys);
}

static void write_recording(Session *session, const char *path) {
    if (silt_write_recording(session->document->world, path))
        announce_recording(session->document, path);
}

static void write_preset(Session *session, const char *path) {
    if (silt_export_preset(session->document->world, path))
        announce(&session->document->notices, "Wrote %s", path);
}

static void browse_saves(FileChooser *chooser, const FileRequest *request) {
    Session *session = chooser->session;
    char folder[PATH_MAX];
    char *slash = strrchr(session->save_path, '/');
    if (slash)
        snprintf(folder, sizeof folder, "%.*s/", (int)(slash - session->save_path),
                 session->save_path);
    choose_file(chooser, request, slash || user_folder(FOLDER_SAVES, folder) ? folder : NULL);
}

void choose_save(FileChooser *chooser) {
    static const FileRequest SAVE = {"Save the world", "Save", ".silt", save_world};
    browse_saves(chooser, &SAVE);
}

void choose_file_to_open(FileChooser *chooser) {
    static const FileRequest OPEN = {"Open a save, scene, pack, picture or preset", "Open", NULL,
                                     open_anything};
    choose_file(chooser, &OPEN, NULL);
}

void choose_picture(FileChooser *chooser) {
    static const FileRequest PICTURE = {"Export a picture", "Export", ".png", write_picture};
    choose_file(chooser, &PICTURE, NULL);
}

void toggle_animation(FileChooser *chooser) {
    static const FileRequest ANIMATION = {"Film an animation from now on", "Start", ".gif",
                                          start_animation};
    if (chooser->session->capture.gif) finish_animation(&chooser->session->capture);
    else choose_file(chooser, &ANIMATION, NULL);
}

void toggle_table(FileChooser *chooser) {
    static const FileRequest TABLE = {"Log counts and probes from now on", "Start", ".csv",
                                      start_table};
    if (chooser->session->capture.csv) finish_table(&chooser->session->capture);
    else choose_file(chooser, &TABLE, NULL);
}

void choose_recording(FileChooser *chooser) {
    static const FileRequest RECORDING = {"Export all that you did, as a scene", "Export", ".yaml",
                                          write_recording};
    choose_file(chooser, &RECORDING, NULL);
}

void choose_preset(FileChooser *chooser) {
    static const FileRequest PRESET = {"Export every parameter", "Export", ".json", write_preset};
    choose_file(chooser, &PRESET, NULL);
}
